cases:
  windfall:
    shape: mystery
    title: Windfall
    thing: the mango tree
    deed: stole the only mango tree in the low city
    goal: find who took the mango tree, and bring it home
    threat: it is shipped out of the city
    feat: the affair of the mango tree
    offer: A tree has been stolen from the bottom of a light well, sixty floors deep. {Patron} had a share in a mango.
    brief: >-
      "It gets eleven minutes of sun a day," says {patron}. "We pass them down with mirrors. Nineteen years, and this year it fruited. Seven mangoes, among
      four hundred flats. Now there is a hole. {Victim} grew it from the stone, and has gone to bed facing the wall."
    scene:
      name: the light well
      text: Sixty floors of mirrors lean out of sixty floors of windows, all aimed at a hole in the ground. Beside it are a bench and a rota. At noon the hole lights up.
      again: They are still doing the mirrors. Nobody has liked to be the first to stop.
      things:
        mirrors: Shaving mirrors, hubcaps, a polished leg.
        hole: Neatly dug, well out from the roots. It was somebody who cared.
        bench: Ten minutes each, for looking.
        rota: Who gets which slice has been settled for months. The stones were to go to the newly married.
      search: Sieve the loose earth
      found: The sieve comes up with a worm, which is carried off in triumph, and {prize}.
    gossip:
      - '"A friend of mine was down for a piece of the skin."'
      - '"I have had Mango flavour. They say that it is nothing like. They say it is like being forgiven."'
      - '"Nobody in that building had ever locked a door. They have all been out buying locks."'
    motives:
      - name: the collector
        object: an offer on thick cream paper
        note: "{Antagonist} longs for a good window, and a collector has offered a flat with one in exchange for the tree."
        use: Ask {antagonist} what will be worth looking at from the collector's window
        works: "{Antagonist} starts to answer, and finds that it was always the tree."
        fails: '"Weather," says {antagonist}. "From the dry side."'
      - name: the slice
        object: an early draft of the rota
        note: "{Antagonist} carried water to the tree all summer, was given no slice on the rota, and is selling it out of spite. It was only a typing error."
        use: Tell {antagonist} that being left off the rota was a typing error
        works: '"Nobody thought that I did not deserve one?" You say that nobody thought at all. It is a great comfort. {Antagonist} lets go of the trunk.'
        fails: '"Four hundred people read that list," says {antagonist}, "and not one missed me."'
    means:
      - name: the stretcher
        object: a hospital blanket full of soil
        note: The tree went out past {patron}'s door on a stretcher, under a blanket, booked as a tall patient.
        use: Tell the crew that their cargo came by stretcher, and is infectious
        works: It is still wearing the hospital bracelet. The crew will not have it aboard at any price, and {antagonist} has no other boat.
        fails: They have carried worse, and show you the rash.
      - name: the window cradle
        object: a frayed sling with bark in it
        note: The tree was winched sixty floors up past {patron}'s window, in a cleaner's cradle whose brake is going.
        use: Shout to {antagonist} that the brake on the cradle is going
        works: The sack is still sitting in it, and it drops a foot. {Antagonist} throws both arms round the tree, and screams at them to bring it back in.
        fails: The brake holds, for the first time in its life.
    kit:
      name: Plant inspector's armband
      text: There has been nothing to inspect for years, so nobody knows what one looks like.
      use: Put on the armband, and ask about weevils
      works: The dockers stand well back, and one asks you to look at his lunch.
    who:
      ask: Who dug up the tree?
      subject: the digging
      intro: '"There is a gate, and the combination is changed weekly. It is given to that week''s three waterers, and no one else."'
      when: during the cup final
      trace:
        object: the standpipe
        note: The thief stopped to give {victim}'s tree a drink for the journey, and left {trace} at the standpipe.
      alibis:
        - {says: '"Watching the match. I knew the score, we all did, but I like to see them try."', was: glued to a screen}
        - {says: '"In the bath. It is the one night when there is any pressure."', was: in the bath}
        - {says: '"Doing a shift for a friend who likes football."', was: covering a friend's shift}
      witness: '"I happened to glance into one of the mirrors, and there in it, very small, was {culprit} with a spade."'
      sighting: "{Witness} saw {culprit} in a mirror, at the foot of the light well with a spade, during the cup final."
      cornered: '"Things in mirrors are the other way round," says {culprit}. "I might have been putting it in."'
      disproof:
        object: a scrap of the gate's printout
        note: The log of the light well's gate has {liar} going in at kick-off, and coming out a minute later. The rest is torn off.
      reason: to hide having licked a mango
      confession: '"I licked one," says {liar}. "I did not bite. I was hiding on the stairs afterwards, hating myself, when {culprit} came down with a spade."'
      admission: "{Liar} crept in to lick a mango, and afterwards saw {culprit} arrive with a spade."
      decide: It is nearly noon. Four hundred households are at their windows, and have agreed to turn the mirrors on whichever door you name.
      right: The door lights up like the end of the world. It is ajar, and there is a trail of earth. {Culprit} has gone to see the cargo off.
      wrong: "{Accused} stands in the glare for eleven minutes, saying nothing, and is taken away that night. Some weeks later a picture of the tree appears in a magazine."
    questions:
      - ask: Where is the tree being kept alive?
        subject: the tree
        claim: the tree is at {answer}
        told: The tree had been hidden at {answer}.
        intro: '"It will drop its fruit without its sun, or something as strong. I know of three places on the docks with lamps like that."'
        answers:
          - name: the tanning parlour
            about: Everything in the tanning parlour is slick with coconut oil.
            choose: Raid the tanning parlour
            trace: {object: a long green leaf, note: "A leaf from {victim}'s tree has turned up, slick with coconut oil."}
          - name: the squid dock
            about: The squid dock has fishing lamps, and is splashed all over with ink.
            choose: Raid the squid dock
            trace: {object: a long green leaf, note: "A leaf from {victim}'s tree has turned up, spotted with black ink."}
          - name: the advert studio
            about: The advert studio is deep in plastic snow, left over from a winter sale.
            choose: Raid the advert studio
            trace: {object: a long green leaf, note: "A leaf from {victim}'s tree has turned up, with plastic snow stuck to it."}
        witness: '"There is a bee outside {answer}. An actual bee. People are queueing up to be stung."'
        lie: '"I smelt it at {wrong}," says {liar}. "Unmistakable. I know mangoes very well. I have had dozens."'
        disproof:
          object: a disconnection notice
          note: The power to {wrong} was cut off a week before {victim}'s tree was taken, and it has been dark ever since.
        reason: to seem a judge of mangoes
        confession: '"I have never had one," says {liar}. "I have seen a picture of a pear. But there is a smell at {answer} that made me cry, and I do not know why."'
        decide: A launch is coming for the tree on the night tide, and {antagonist} will be there to be paid.
        right: You can smell {answer} from the end of the street. Grown men are standing about with their eyes shut.
        wrong:
          kind: chase
          text: There is nothing here with a leaf on it. Across the basin, over {answer}, a crane has started to swing.
          goal: get across the basin
          approaches:
            - Run over the moored boats | Acrobatics | Nineteen boats, one dinner party, no splash. | The last boat is a reflection. You arrive dripping, and expected.
            - Borrow a harbour scooter | Driving | You skip across like a stone. | It plays a jingle all the way over.
    plan:
      - sign: Someone has reported an outbreak of fruit at {place}, and the sprayers are coming for every pot plant.
        way_in: Head off the sprayers
        done: The sprayers have done {place}. They got two chilli plants, some cress and a child's bean.
        after: There are empty yoghurt pots everywhere, and nobody wants to be seen with you.
        obstacle:
          kind: social
          text: Three figures in hoods are pumping up their tanks. A small boy is standing in front of a jam jar.
          goal: save the pot plants
          approaches:
            - Swear that they are all plastic | Deception | The foreman feels a leaf, and says that you can always tell. They go. | One of them is wilting, which plastic seldom does.
            - Switch their tanks for the tea urn | Stealth | Everything gets a good feed. | You are caught with the urn, and have to pour.
      - sign: "{Target} took a cutting from the tree last spring, and has been boasting of it at {place}. The tree's buyer wants there to be only one."
        way_in: Get to {target} and the cutting
        done: "{Target} has been taken from {place}, pot and all, to be kept somewhere until the sale is through."
        after: There is a ring of damp where {target} used to stand a pot.
        obstacle:
          text: A freight drone has {target} by the belt, and is taking up the slack. {Target} could get free by using both hands, and will not put down the pot.
          goal: bring {target} down
          approaches:
            - Talk the drone into a failed delivery | Drone Piloting | It puts {target} down, and leaves a card. | It upgrades {target} to express.
            - Jump, and add your weight | Athletics, harm | It beeps about excess baggage, and lets go of you both. | You come away with a shoe, from some height.
    late: Word comes that a launch has been booked for the night tide. Mangoes do not wait.
    approach:
      kind: social
      text: Six dockers have been hired to keep people away. They have never seen a fruit tree before, and keep turning round.
      goal: get past the dockers
      approaches:
        - Tell them that it attacks when ripe | Deception | They withdraw to a safe distance, which is a pub. | One of them has a book. You push through during the argument.
        - Slip by while they are gazing | Stealth | A leaf moves, and they all say "Ooh." You could have brought a band. | You tread on a twig. It is the only one in the district, and they all know the sound from films.
    showdown:
      text: The tree hangs over the water with its roots in a sack and seven mangoes swinging. {Antagonist} has one hand on the trunk and the other on the release. "Stay back. They bruise."
      goal: get the tree back on the quay
      approaches:
        - Take over the crane | Hacking, difficult | You set it down like a sleeping baby, on the side away from {antagonist}. | It swings out, and back. Seven mangoes and your heart go with it.
        - Ring the building, and have the mirrors turned on {antagonist} from the roof | Leadership, difficult | From a kilometre off, four hundred mirrors find the harbour light and put it in {antagonist}'s eyes. You walk over and take the lever. | They get the wrong quay, and blind a customs officer.
        - Tackle {antagonist}, away from the fruit | fight antagonist | You both fight on tiptoe, and you win. | You pull a punch to spare a mango. {Antagonist} does not.
    won: It is back in its hole by noon, and {victim} is carried down in the bed. The cutting is done by a surgeon. Your piece is the size of a stamp, and for some time afterwards you do not want to talk.
    spared: The building sentences {antagonist} to hold a mirror every noon, with a slice of next year's for good behaviour.
    partly: The tree comes home, but {antagonist} has gone off in the launch with a hatful. That leaves two, among four hundred flats. They are made into a very weak drink, and everybody has some.
    lost: The tree stands in a lobby now, and a man comes on Fridays to take off the fruit, which is a slip hazard. At noon the mirrors still light up the hole.
