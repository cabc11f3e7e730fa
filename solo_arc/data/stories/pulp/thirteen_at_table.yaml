cases:
  thirteen_at_table:
    shape: heist
    title: Thirteen at Table
    antagonist: magnate
    thing: the temple door
    deed: dined for years off a temple door
    goal: steal the Cabinet's dining table
    threat: the door is sawn into twelve souvenirs
    feat: the attempt on the Cabinet's table
    offer: "{Patron} would like you to steal a table, nineteen feet long, while people are eating off it."
    brief: >-
      "There is a town whose festival ends when the temple door is shut," says {patron}. "It was taken on the last night, in 1868. They have been dancing ever since, in shifts. {Victim} has had the drum for forty years.
      They are so tired. And at the next dinner {antagonist} is going to cut it up, and give everyone a piece."
    scene:
      name: the caterer's pantry
      text: A seating plan is pinned over the sink, beside the menu. On the draining board lies a bronze hinge as long as your arm, which the town has sent along with {patron}.
      again: You notice that {patron}, who was only there a week, is still tapping one foot.
      things:
        plan: Twelve chairs, and no names. Number Seven cannot have shellfish.
        menu: Eleven courses, each the last of its kind. The saw comes in with the cheese.
        hinge: It has been oiled every week for sixty-six years.
      search: Go through the caterer's orders
      found: Between the ortolans and the ice is {prize}.
    gossip:
      - '"I went there on holiday. So gay, I thought, and then I saw their eyes."'
      - '"They say it slams, in the middle of the soup."'
      - '"{Victim} was promised that it would only be until midnight."'
    motives:
      - name: the knocking
        object: a nerve specialist's report
        note: "{Antagonist} hears somebody knocking on the table from underneath, and is having it cut up out of sheer terror."
        use: Tell {antagonist} that you can hear the knocking too, and say "Come in"
        works: '"Take it," says {antagonist}, from on top of the sideboard. "Take it before they do."'
        fails: "{Antagonist} has had four brandies against just this."
      - name: the election
        object: a count of votes on a napkin
        note: "{Antagonist} is cutting up the door to buy votes and stay in the chair, and has promised the middle panel to five different members."
        use: Ask the members which of them is getting the middle panel for a vote
        works: Five people say "I am." Nobody notices the table leave.
        fails: They are too well bred to discuss it before the port.
    means:
      - name: the castors
        object: a furniture maker's invoice
        note: "{Antagonist} had the door mounted on castors, and it will bolt for home, cords and all, if the brake is let off."
        use: Drop your napkin, and let off the brake on the castors
        works: The members are left sitting round a rectangle of carpet, holding their forks.
        fails: Number Four has a foot on it.
      - name: the last figure
        object: a page of drum notation
        note: "{Victim} has written out the closing beat of the festival, at which the door has always swung to."
        use: Play the closing beat on a dish cover
        works: The table stands up on end, shedding eleven courses, and shuts in {antagonist}'s face.
        fails: You drop a beat, and it only rattles the spoons.
    kit:
      name: Sommelier's chain
      text: Whoever wears it may go anywhere, provided that it is with a pained expression.
      use: Put on the chain, and look at a cork
      works: The valet asks humbly what you think, and you walk past him, not yet ready to say.
    questions:
      - ask: Which tradesman is let in unsearched?
        subject: the tradesmen
        claim: the one who is never searched is {answer}
        told: The one tradesman who was never searched was {answer}.
        intro: '"Three vans call on the night, and any of the drivers would lend us a coat. One has been coming so long that they wave him through."'
        answers:
          - name: the oyster man
            about: The oyster man can be smelt round a corner.
            choose: Go as the oyster man
            trace: {object: a permanent pass, note: "The only permanent pass that {antagonist} ever signed smells like low tide."}
          - name: the piano tuner
            about: The piano tuner hums, and doodles crotchets on everything.
            choose: Go as the piano tuner
            trace: {object: a permanent pass, note: "The only permanent pass that {antagonist} ever signed has a bar of music scribbled on it."}
          - name: the orchid grower
            about: The orchid grower packs everything in damp moss.
            choose: Go as the orchid grower
            trace: {object: a permanent pass, note: "The only permanent pass that {antagonist} ever signed has moss in the fold."}
        witness: '"They had the boots off an archbishop at that gate. And {answer} drove by, eating an apple."'
        lie: '"Go as {wrong}," says {liar}. "And do be as rude as you like."'
        disproof: {object: a letter of complaint, note: "In a letter to {antagonist}, {wrong} complains of being searched down to the truss."}
        reason: to win a friend the contract
        confession: '"It is {answer}. Only a friend of mine has been after that other order for years," says {liar}, "and one good scandal would do it."'
        decide: Three coats hang on the pantry door. Cars are already arriving, with their blinds down.
        right: You are {answer}, and the gateman asks after your chest without looking up.
        wrong:
          text: '"Out you get," says the gateman, pulling on a rubber glove. In the mirror you see {answer} being waved through.'
          goal: get a six-foot crowbar past the search
          approaches:
            - Explain that it is a tool of the trade | Deception | He had no idea that it was such heavy work, but he makes a note. | He keeps it, lets you by, and telephones the house.
            - Pass it round behind him as he goes | Sleight of Hand | It is like a minuet. He is left vaguely uneasy. | It rings on the cobbles for what seems like a minute. You drive on without it.
      - ask: Which room are they dining in?
        subject: the dining room
        claim: the dinner is in {answer}
        told: The real dinner was held in {answer}.
        intro: '"They have three dining rooms, and two get a dummy table, with waxworks. It is not easy to tell from the conversation."'
        answers:
          - name: the Aquarium Room
            about: The Aquarium Room is under the harbour, and is reached by ninety steps down.
            choose: Make for the Aquarium Room
            trace: {object: a footman's letter of notice, note: "A footman has told {antagonist} that he will not carry soup down all those stairs again."}
          - name: the Balloon Room
            about: The Balloon Room is moored above the roof, and sways.
            choose: Make for the Balloon Room
            trace: {object: a footman's letter of notice, note: "A footman has told {antagonist} that laying the real table makes him seasick."}
          - name: the Polar Room
            about: The Polar Room is kept below freezing, for the sake of the mammoth.
            choose: Make for the Polar Room
            trace: {object: a footman's letter of notice, note: "A footman has told {antagonist} that laying the real table has given him chilblains."}
        witness: '"The wax fruit went to two of them. The real pineapple went to {answer}."'
        lie: '"It is {wrong}," says {liar}. "I have dined there myself."'
        disproof: {object: a waxworker's bill, note: "{Antagonist} has been billed for twelve dummies, delivered to {wrong}."}
        reason: to hide having dined with waxworks and not noticed
        confession: '"It is {answer}. I was asked once, and put in the other," says {liar}. "I thought that they were such good listeners."'
        decide: A gong sounds, from three directions. A man goes by with a saw on a cushion, too quickly to follow.
        right: From {answer} comes a slam, a crash of glass, and a voice saying that it does that.
        wrong:
          text: You have held up the company for some moments before a nose drops into the soup. The lock clicks behind you. So it is {answer}.
          goal: get out of the decoy room
          approaches:
            - Leave by the dumb waiter | Climbing | You travel with the sprouts, and only the cook screams. | You stick between floors, and are rung for repeatedly before you arrive.
            - Take a chair and keep still | Composure | The guards count thirteen, shrug, and leave the door open. | One of them tries to straighten your head. You leave at a run.
    plan:
      - sign: "{Antagonist} has offered to buy {place}, simply in case you should want something there."
        way_in: Upset the sale
        done: "{Antagonist} has bought {place}, and put up a notice about you."
        after: Everyone here has a new cap, and has been told to look for you.
        obstacle:
          kind: social
          text: A lawyer is laying banknotes on a box, one at a time, and has been for twenty minutes.
          goal: stop the sale
          approaches:
            - Turn up an older title deed | Forgery | The place proves to belong to a saint, who is not selling. | The lawyer buys that too.
            - Bid against him, with nothing | Gambling | You take him past his limit, and he goes off to cable for instructions. | He asks to see the colour of it.
      - sign: "{Target} has spoken up for the dancers, and has just been challenged to a duel at {place} by a total stranger."
        way_in: Act as {target}'s second
        done: "{Target} went off from {place} in a closed carriage, to choose pistols, and it kept going."
        after: A glove is lying here, which nobody likes to pick up.
        obstacle:
          text: The stranger says that {target} has insulted his mother, and consults a card for her name.
          goal: get {target} out of the duel
          approaches:
            - Find a flaw in the challenge | Etiquette | It was the left glove. He must go home and begin again in a year. | He does it over, on you.
            - Take {target}'s place | fight duellist as stranger | Honour is satisfied, and sent home in a cab. | You are pinked, and rather more than pinked.
    late: Word comes from the caterer that the dinner has been put forward, and the cheese is already breathing.
    approach:
      kind: social
      text: Outside the doors stands the President's valet, who knows every face on the staff and has a way of removing spots.
      goal: get past the valet
      approaches:
        - Go in under the boar's head | Stealth | You are set down on the sideboard, with parsley. | The boar sneezes. You are in, but so is the valet's suspicion.
        - Arrive as Number Twelve, whom nobody has seen | Disguise | He takes your hat. | He announces you, in a tone.
    showdown:
      kind: social
      text: '{Antagonist} has set the saw to the carving, among the fruit. "I do not even like it," you are told. "But they want it so much. You cannot buy that. Well, you can."'
      goal: get the door out of the house
      approaches:
        - Cut the cords that hold it down | Fencing, difficult | Six strokes, at a run, among the decanters. It leaves for home with you aboard. | You do five, and it merely bucks.
        - Stake yourself against it, on one card | Gambling, difficult | {Antagonist} has never owned an agent, and cannot resist. It is the two of clubs against your three. | {Antagonist} asks for a new pack, and buys the factory.
        - Go up the table at {antagonist} | fight antagonist | The President is left in the trifle, and the motion is carried out. | You are brushed off with the crumbs.
    won: It is hung at dusk, with a wine stain on it, and shut. {Victim} puts down the sticks. Eleven thousand people lie down where they are, and you tiptoe about for two days, putting coats over them.
    spared: "{Antagonist} cannot report the theft without saying where the table came from, and now dines alone, off a tray."
    partly: "{Antagonist} gets away with one corner. The door shuts, but there is a draught, and every year somebody has to go on tapping one foot."
    lost: Twelve people have a new coffee table. Far away, {victim} changes hands, and the dancers form up for the next figure.
