cases:
  the_weather_tooth:
    shape: rescue
    title: The Weather Tooth
    antagonist: forecaster
    thing: the weather tooth
    deed: carried off {victim} for the sake of a tooth
    goal: bring {victim} home with the tooth still in
    threat: the dentist arrives
    feat: the business of the weather tooth
    offer: "{Patron} has lost a neighbour whose toothache foretells the Lulls, and knows who has sent for a dentist."
    brief: >-
      "A day before every Lull, {victim} swells up and screams," says {patron}. "We have not lost a soul to the Backhand in twelve years, and it has all been free.
      {Antagonist} sells forecasts. Last night the bed was empty, and now I hear that a dentist is being hauled up from the coast."
    scene:
      name: the sufferer's hut
      text: It is the snuggest hut in the lee, and full of presents. A bell rope hangs over the bed. One wall is a calendar, marked with twelve years of agonies, and a pot of soup has gone cold by the door.
      again: Another present has been left, in case.
      things:
        presents: Scarves, cushions, and a great deal of toffee. The lee has its reasons for the toffee.
        rope: It has been tied up out of reach, by somebody who knew that it was there.
        calendar: Forty-four Lulls, and not one missed. By the spacing, another is about due.
        soup: Sieved twice. It was brought lukewarm, as {victim} has to have it.
      search: Strip the bed
      found: Pushed down inside the hot-water bottle's cover is {prize}.
    gossip:
      - '"We always ask after the tooth. I do not know that anyone has asked after {victim}."'
      - '"I have not dared to put the washing out."'
      - '"{Antagonist} charges a sack of meal for the week, and two more for the day."'
    motives:
      - name: the dead instruments
        object: a barograph chart, ruled perfectly flat
        note: "{Antagonist}'s instruments all failed two years ago, and every forecast since has been got by spying on {victim}'s cheek. It would be safer to own the tooth."
        use: Ask {antagonist}, before the guards, for a forecast from the instruments
        works: "{Antagonist} glances at {victim}'s cheek. It is only a flicker, but the guards have been paid in forecasts, and they put down their sticks."
        fails: '"Windy," says {antagonist}, and it is hard to argue.'
      - name: the missed Lull
        object: a list of nineteen names, in a forecaster's writing
        note: "{Antagonist} was once forty minutes out, which killed nineteen people, and wants the tooth so as never to be wrong again."
        use: Tell {antagonist} that missing a Lull by forty minutes was a good try
        works: Nobody has ever mentioned it except to curse. {Antagonist} begins to explain about the pressure, and the pliers slide to the floor.
        fails: '"It was thirty-eight," says {antagonist}, white to the lips.'
    means:
      - name: the gas
        object: a tag from a cylinder of laughing gas
        note: "{Antagonist} took {victim} away with laughing gas, and the cylinder has a valve that will not stay shut."
        use: Kick the leaky gas cylinder, and hold your breath
        works: "{Antagonist} orders you shot, and finds it the funniest thing that anyone has ever said. You wheel the chair out past the helpless guards."
        fails: It gives one small hiss. {Antagonist} smiles, briefly, and is annoyed.
      - name: the promise of a cure
        object: a card offering Painless Relief, Tell Nobody
        note: "{Victim} was got out of bed quietly with {antagonist}'s promise of a filling, and knows nothing about the pliers."
        use: Tell {victim} that it is to be pliers, and no filling
        works: "{Victim} twists round to look, and then, with the sound side of the mouth, bites {antagonist} to the bone. The way to the door is clear."
        fails: "{Victim} has cotton wool in both ears, and smiles at you."
    kit:
      name: Dental nurse's tunic
      text: Pale green, with a watch pinned on upside down. People back away from it.
      use: Put on the tunic, and ask who is next
      works: The guards shut their mouths tight, and point the way with their eyes.
    who:
      ask: Who let the Forecaster's people in?
      subject: the unbarred door
      intro: '"Somebody tied up the bell and drew the bar. Three people take turns to bring the soup, and nobody else has been inside."'
      when: at soup time last night
      trace:
        object: the knot in the bell rope
        note: Whoever tied up {victim}'s bell rope left {trace} in the knot.
      alibis:
        - {says: '"It was not my night. I was out chasing my own shutter."', was: chasing a shutter}
        - {says: '"At the toffee boiling. Somebody has to stand by with the bucket."', was: at the toffee boiling}
        - {says: '"Having grit taken out of my ear. There was a seed in there, and it had started."', was: having an ear cleared}
      witness: '"{Culprit} was at the hut door last night, showing a lamp to the west. Three long, one short. I thought, that is a lot of fuss about soup."'
      sighting: "{Witness} saw {culprit} signalling west with a lamp from {victim}'s door."
      cornered: '"Have you ever heard it?" says {culprit}. "The screaming? And everyone outside, looking pleased?"'
      disproof:
        object: a toffee tin with a name inside the lid
        note: A tin with {liar}'s name in it holds one of {victim}'s poultices, labelled as fresh from the bin at soup time last night.
      reason: to hide a trade in relics
      confession: '"I sell the old poultices," says {liar}. "As charms. I was at the bin when {culprit} opened the door and let four strangers in."'
      admission: "{Liar} was robbing {victim}'s bin for relics, and saw {culprit} let four strangers in."
      decide: One of the three has been through the Forecaster's fence to arrange it, and so knows how. You could have a word.
      right: '"I was told that it would stop hurting," says {culprit}. "That was all I wanted." You are drawn a map of the fence, with the dead stretch marked.'
      wrong: "{Accused} has carried that soup in all weathers without spilling it, and says so at some length. You have learned nothing."
      why: "{Culprit} could not bear the screaming, and had been promised that the tooth would stop hurting."
    questions:
      - ask: Where is {victim} being held?
        subject: the outstation
        claim: "{victim} is held at {answer}"
        told: "{Victim} had been taken to {answer}."
        intro: '"{Antagonist} has three outstations. {Victim} gets through a face flannel every hour, and the old ones will be blowing about, with whatever they have picked up."'
        answers:
          - name: the radar ball
            about: The radar ball is moulting white fibreglass.
            choose: Climb to the radar ball
            trace: {object: a knotted face flannel, note: "One of {victim}'s flannels is prickly with white fibreglass."}
          - name: the balloon shed
            about: The balloon shed is littered with shreds of orange rubber.
            choose: Make for the balloon shed
            trace: {object: a knotted face flannel, note: "One of {victim}'s flannels is tangled with a shred of orange rubber."}
          - name: the rain gauge hut
            about: The rain gauge hut stands to its sills in black peat.
            choose: Wade to the rain gauge hut
            trace: {object: a knotted face flannel, note: "One of {victim}'s flannels is stiff with black peat."}
        witness: '"A guard from {answer} came by, wanting to borrow a sieve. He asked how lukewarm is lukewarm."'
        lie: '"I heard moaning from {wrong}," says {liar}. "I would know it anywhere."'
        disproof:
          object: a ration docket from the Weather Station
          note: "{Antagonist}'s ration dockets show that no food or water has gone to {wrong} since the winter."
        reason: to get a turn with the dentist
        confession: '"It is {answer}. But I have had an abscess since Easter, and if you get there first they will send the dentist back."'
        decide: The dentist cannot be far off now, and the outstations are a long crawl apart.
        right: From downwind of {answer} there comes, unmistakably, a smell of cloves.
        wrong:
          text: The place is deserted. Then a howl comes down the Wind from {answer}. It is the high one, that every child in the lee knows, and means that a Lull is only minutes off.
          goal: use the Lull to cross the moor
          approaches:
            - Wait for it, and run upright | Running | A mile in dead silence, like a person in a picture. You are behind a rock when the Backhand comes. | The Backhand does the last hundred yards for you, and you arrive against the fence.
            - Judge how long it will last | Weather Sense | You walk it, with a minute in hand. | You lose your nerve early, and lie in a ditch through ten minutes of perfect calm.
    plan:
      - sign: "{Antagonist}'s agent has come to {place} to take down the warning bell, since there is now nobody to ring it."
        way_in: Keep the warning bell up
        done: The warning bell has gone from {place}. In its stead there is a list of prices.
        after: Nobody here will go more than a yard from something to hold.
        obstacle:
          kind: social
          text: The agent has a spanner, a receipt, and an introductory offer. People are reading the offer.
          goal: send the agent away without the bell
          approaches:
            - Read out the small print | Investigation | The Backhand is extra. The agent is shown the way east. | It is very small, and the grit has been at it.
            - Get up there and sit on the bell | Climbing | You can stay there longer than he is paid to. | He has greased the bracket.
      - sign: "{Target} has been heard at {place} to mention a knee that plays up before a Lull. {Antagonist} has heard it too."
        way_in: Get {target} and the knee out of sight
        done: "{Target} has been taken from {place} in a padded crate, for tests."
        after: Since {target} went, everybody here is in perfect health, and says so at once.
        obstacle:
          text: Two orderlies have {target} sitting on a box, and are tapping the knee with a little hammer and writing things down.
          goal: get {target} discharged
          approaches:
            - Give a second opinion | First Aid | You find that it is a common knee, which foretells only stairs. They cross it off. | You press the wrong spot, and the Wind happens to drop a tone.
            - Take away the hammer | fight 2 wall_man as orderly | Their own reflexes turn out to be poor. | It is a small hammer, but they know where to put it.
    late: Word comes that a cart has reached the top of the Haul, and somebody has got down from it with a small black bag.
    approach:
      kind: stealth
      text: The fence has a windmill of its own, and spits blue at every blown straw. There is one gate, with a guard box.
      goal: get inside the live fence
      approaches:
        - Earth it with a bedstead | Electronics | There is a smell of toast, and the fence is just a fence. | You get through, with your hair on end and every bell ringing.
        - Be delivered as a patient | Deception | You stuff a sock in your cheek and groan. They think that you are the spare. | They ask which side, and you change your mind. You have to run for it, inwards.
    showdown:
      kind: social
      text: "{Victim} is tilted back in a barber's chair, wearing a bib. Behind it, {antagonist} has got tired of waiting, and has the pliers out, and a jar with a label ready. \"It will work just as well in here,\" you are told."
      goal: get {victim} out of the chair
      approaches:
        - Prove that it is no use without the nerve | First Aid, difficult | You draw it on the bib. {Antagonist} has never been able to resist a correct diagram, and is still checking it when you leave. | "Then I shall take the nerve too," says {antagonist}.
        - Open the west shutter | Athletics, difficult | Thirty years of charts rise up and leave, and {antagonist} goes after them with both arms out. | It has been painted shut by a professional.
        - Fight {antagonist} for the pliers | fight antagonist | A tooth does come out, in the end. It is not {victim}'s. | You are laid on the floor, and asked to rinse.
    won: At home, {patron} does what nobody has thought of doing, and asks whether {victim} would like it out. {Victim} thinks for a whole day, and says after the harvest, perhaps. There is now a rota for holding the hand.
    partly: "{Antagonist} gets away with half the tooth, in the jar. The other half still works, but gives only ten minutes' notice. {Victim} is sleeping much better, and the lee is learning to run."
    lost: "{Victim} is let go a week later, free of pain, and cannot face coming home. The tooth does nothing in the jar. The next Lull falls on a washing day."
