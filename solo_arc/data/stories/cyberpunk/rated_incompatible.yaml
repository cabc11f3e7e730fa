cases:
  rated_incompatible:
    shape: dispute
    title: Rated Incompatible
    thing: the marriage simulation
    deed: doctored a forecast to wreck a wedding
    goal: find who doctored the simulation, and save the wedding
    threat: the truce runs out with the bar
    feat: the wedding of {victim}
    offer: A wedding was to end a nine-year feud, until the guests were shown how it would turn out. {Patron} smells editing.
    brief: >-
      "It is traditional," says {patron}. "After the soup, you screen the marriage. Our {victim} and their eldest, to make peace between {faction} and {rival}.
      And there was year six, four metres high, with the poisoning. Each side says that the other planned it. Those two cannot even share out a bill unkindly."
    scene:
      name: the banqueting suite
      text: The tables have been turned on their sides, in two rows. The cake stands between them, with a bullet in the third tier. On the screen, year six is still paused.
      again: Somebody has crawled out under a white napkin and taken some cake.
      things:
        tables: The place cards show who is behind which.
        cake: The two little figures on top have been moved to opposite edges.
        screen: A hand is tipping something into a cup. If you look closely, it has six fingers.
      search: Go through the wedding presents
      found: Inside the fourth rice cooker is {prize}.
    gossip:
      - '"They showed my aunt''s, and it was forty years of him looking for his glasses. She went ahead."'
      - '"I have bought the hat. Somebody is getting married or buried."'
      - '"They met in a hostage exchange, you know. Going opposite ways. Both turned round."'
    motives:
      - name: the feud money
        object: a commission statement
        note: "{Antagonist} takes two per cent on every funeral in the feud, from both sides, and the wedding would have put a stop to it."
        use: Go through {antagonist}'s commission aloud, funeral by funeral
        works: At each name, somebody stands up. By the twelfth, {antagonist} is the only person in the room still sitting down.
        fails: '"Somebody has to do the sandwiches," says {antagonist}, and there are nods.'
      - name: the other simulation
        object: a worn ticket for the Simulation Suites
        note: "{Antagonist} wanted the wedding stopped for love of {victim}, who has no idea, and has paid two hundred times to watch a simulated marriage."
        use: Ask {antagonist} whether {victim} is really happy, in those two hundred simulations
        works: '"Nearly," says {antagonist}. "I keep running it again." Then {antagonist} turns to the room, and says that there is something to confess.'
        fails: '"We have a dog," says {antagonist}, through clenched teeth.'
    means:
      - name: the soap opera
        object: a cassette of an old serial
        note: The poisoning shown at {victim}'s banquet is episode 412 of an old serial, with new faces and hands pasted on.
        use: Say that the poisoning is out of an old serial, and hum the theme tune
        works: Every grandmother present sits bolt upright and shouts the name of the real poisoner. They know who borrowed the tape, too.
        fails: You hum the wrong theme tune. They all sing it anyway.
      - name: the false answers
        object: a compatibility questionnaire
        note: The false reel was run off cheaply from a forged questionnaire, which gives {victim}'s hobby as toxicology and spells it with a K.
        use: Bring up the forged questionnaire, and dare {antagonist} to spell toxicology
        works: "{Antagonist} gets as far as the K. Both families have heard it."
        fails: It turns out that nobody present can spell it.
    kit:
      name: Wedding photographer's waistcoat
      text: Whoever wears it may tell anybody at all where to stand.
      use: Put on the waistcoat, and ask for both families
      works: They put down their guns and shuffle together, tall ones at the back. You have the floor.
    who:
      ask: Who doctored the simulation?
      subject: the doctoring
      intro: '"It came sealed, and sat in the projection box. We could not agree on a guard, so we drew three names from a hat and gave each a key."'
      when: during the speeches
      trace:
        object: the projector
        note: Whoever changed the reel at {victim}'s banquet left {trace} inside the projector.
      alibis:
        - {says: '"At table nine, laughing where indicated."', was: at table nine}
        - {says: '"Outside, holding an uncle''s head."', was: outside with a sick uncle}
        - {says: '"In the cloakroom, putting tickets on the larger guns."', was: minding the cloakroom}
      witness: '"I look anywhere but at a best man. I was looking at the little window at the back, and {culprit} was in it, biting through some tape."'
      sighting: "{Witness} saw {culprit} at work in the projection box during the speeches."
      cornered: '"I only went up to get away from the one about the goat," says {culprit}. "And that tape was bitten already."'
      disproof:
        object: a caterer's incident slip
        note: A waiter found {liar} under the projection stairs during the speeches, with a bag.
      reason: to hide stealing the buffet
      confession: '"It was ninety prawns," says {liar}. "They were only going to waste. I was packing them under the stairs, and {culprit} went up over my head with a reel."'
      admission: "{Liar} was bagging prawns under the stairs, and saw {culprit} carry a reel up to the projection box."
      decide: The two grandmothers have met in the ladies' room, which is neutral. They will take one name, through the door.
      right: A tap runs for some time. Then a voice says that {culprit} is to be given a seat at the parley, a nice one, a long way from the exit.
      wrong: "{Accused} is put in the cake trolley and sent down the stairs. It relieves nobody's feelings for long. By midnight both sides have collected their coats, and the larger guns."
    questions:
      - ask: Which is the couple's real future?
        subject: the real simulation
        claim: the true reel is {answer}
        told: The true reel was {answer}.
        intro: '"The Suites ran three couples that day, and have lost the labels. Show the wrong marriage and we are finished. The operator would remember something about ours."'
        answers:
          - name: the laundrette reel
            about: In the laundrette reel, two people fold sheets together for fifty years.
            choose: Screen the laundrette reel
            trace: {object: the operator's notepad, note: "The operator who ran {victim}'s real future wrote, \"Never saw so much soap.\""}
          - name: the houseboat reel
            about: In the houseboat reel, two people bail, and laugh, and bail.
            choose: Screen the houseboat reel
            trace: {object: the operator's notepad, note: "The operator who ran {victim}'s real future wrote, \"Felt seasick, but they seem to like it.\""}
          - name: the triplets reel
            about: In the triplets reel, nobody sits down for eighteen years.
            choose: Screen the triplets reel
            trace: {object: the operator's notepad, note: "The operator who ran {victim}'s real future wrote, \"Three of everything, poor souls.\""}
        witness: '"I know the cleaner at the Suites, who watched theirs being run. It was {answer}. She stayed for the credits."'
        lie: '"Theirs is {wrong}," says {liar}. "It is certainly not anybody else''s."'
        disproof:
          object: a receipt from the Simulation Suites
          note: A receipt shows that {wrong} was run for {liar}, and has nothing to do with {victim}.
        reason: out of fright at being so happy
        confession: '"It is mine," says {liar}. "With somebody at the tram stop. I have not even said good morning yet. Theirs is {answer}."'
        decide: There are three cans, and the truce has time for one. {Antagonist}'s nice seat turns out to be next to the light switch.
        right: You hold a few frames of {answer} to the lamp. There is {victim}, stouter, being handed a cup of tea and drinking it without a thought.
        wrong:
          text: Quite the wrong two people are growing old on the test screen. The porter has already left with {answer}, for the furnace.
          goal: get the right reel back
          approaches:
            - Beat him down the service stairs | Running | You take it out of his hands at the furnace door. | You get it out with tongs. The thirties are a bit scorched, and the room has been kept waiting.
            - Ring down and say that it is a rude one | Streetwise | He has put it carefully aside. | He brings it up, with all the kitchen staff, and it is a poor start.
    plan:
      - sign: The presents are being returned. Somebody has sent one to {place} in the name of {rival}, and it is ticking.
        way_in: Deal with the ticking present
        done: A fondue set has gone off at {place}. Nobody is dead, but both sides have sent for their cousins.
        after: There are little forks stuck in everything, at head height.
        obstacle:
          kind: puzzle
          text: It is beautifully wrapped. People are standing round it, too polite to open something addressed to another.
          goal: make the present safe
          approaches:
            - Go in under the bow | Electronics, harm | It is the ribbon that is the wire. You even save the paper. | It spits a fork at you, and ticks faster.
            - Get the shop to take it back | Negotiation | A drone collects it. There is a distant thud, and you receive a credit note. | Not without the receipt.
      - sign: "{Target} has been passing notes between the couple, at {place}. A wedding car has been ordered there, by nobody."
        way_in: Keep {target} out of the wedding car
        done: "{Target} was last seen leaving {place} in a white car, hammering on the window. People threw rice."
        after: With {target} gone, each of the couple thinks that the other has stopped writing.
        obstacle:
          kind: chase
          text: Two ushers have put a bag over {target}'s head, with a veil on it. The car is already moving, trailing cans.
          goal: stop the car
          approaches:
            - Hook the cans round something solid | Athletics | The back axle stays, and so does {target}. | You are left holding an old boot. Luckily, the car stalls.
            - Shout that you know of an impediment | Leadership | Everybody closes in to hear it. The ushers run. | Everybody says "Aah," and waves.
    late: Word comes that the barman has started putting towels over the taps. When he has done, the truce is over.
    approach:
      kind: social
      text: The parley is guests only. The door is held by one aunt from each side, with a list, and they have not agreed on a name yet.
      goal: get past the aunts
      approaches:
        - Be a cousin of both | Deception | They each recall you as a horrible child. You are kissed, and let in. | They work it out, and follow you in to tell everyone.
        - Go in under the tea trolley | Stealth | You emerge at the top table, with the biscuits. | A wheel squeaks. You make your entrance on all fours.
    showdown:
      kind: social
      text: The true reel is running, and it is very dull and sweet. Some guns have been lowered. Then {antagonist} brings up the lights, and asks who would rather believe this, from a stranger, than what they saw with their own eyes.
      goal: get both families to believe it
      approaches:
        - Run the two reels side by side, and count fingers | Investigation, difficult | Five, five, five, six. Somebody asks who threaded the projector, and all the heads turn. | One of the uncles has six, and takes offence.
        - Ask who here was ever rated compatible | Persuasion, difficult | Not a hand. An old man says "Eleven per cent," and his wife says "Nine." They push {antagonist} off the light switch. | One couple was, and will not stop going on about it.
        - Take {antagonist} outside | fight antagonist | It is felt that it would not have been a proper wedding without one. | You are put through the cake.
    won: They are married at four in the morning, among the overturned tables. {Victim} asks for the reel to be stopped before the end, and for the rest to be a surprise.
    partly: "{Antagonist} slips out during the argument, and half the guests still think that there was something in it. The couple elope up the Stalk. The two sides now have a grievance in common, which is a start."
    lost: The feud resumes at five past twelve. Years later {victim} and the other one pass on an escalator, going opposite ways, and neither turns round.
