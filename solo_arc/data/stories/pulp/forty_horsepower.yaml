cases:
  forty_horsepower:
    shape: rescue
    title: Forty Horsepower
    antagonist: engineer
    thing: the longing engine
    deed: harnessed a homesick waiter to an engine
    goal: get {victim} out of {antagonist}'s engine
    threat: the engine is run at full throttle
    feat: the affair of the longing engine
    offer: "{Patron} says that a waiter has been kidnapped, and that the street lights have been brighter ever since."
    brief: >-
      "{Victim} comes from an island that was blown up for a harbour," says {patron}. "Never mentions it. But the soup always leaned that way. Then somebody told {antagonist}, who came in to dine with a meter.
      Idols give two horsepower, it seems. {Victim} gave forty, and that was while thinking about something else."
    scene:
      name: the Café des Exilés
      text: Every chair faces a different country. A tray lies on the floor, and by the kitchen door hangs a small, bad picture of an island.
      again: The lamps flare up, and everyone looks at their plates.
      things:
        chair: The regulars have worn grooves, edging homeward.
        tray: It was set down in mid-kidnap, by somebody who did not want to spill a customer's order.
        picture: It is off a tin of sardines. {Victim} has no other.
      search: Look behind the service door
      found: On the spike with the night's bills is {prize}.
    gossip:
      - '"My electric fan has started sighing."'
      - '"{Victim} never once had to ask what I wanted."'
      - '"They say that it will bring down the price of current. One has to think of that."'
    motives:
      - name: no reading
        object: a meter card with a flat line
        note: "{Antagonist} has never been homesick, and took {victim} in order to take the feeling apart and see what it is."
        use: Ask {antagonist}, who has never missed it, where home is
        works: '"We moved a good deal," says {antagonist}. "There was a laboratory, once, with a tree." The needle twitches. {Antagonist} stares at it, and forgets you.'
        fails: '"An inefficiency," says {antagonist}, "that I was spared."'
      - name: the contract
        object: a War Ministry letter
        note: "{Antagonist} needs {victim} to prove the engine to a ministry, which will order ten thousand, and a war to supply the refugees."
        use: Tell the mechanics about the ministry's order, and its war
        works: Every one of them is from somewhere. They put down their oilcans, and one pulls the main switch.
        fails: You cannot be heard above the flywheel.
    means:
      - name: the lantern slides
        object: a cracked slide of a harbour
        note: "{Antagonist} keeps the engine running by showing {victim} lantern slides of the island."
        use: Pass off a slide of Wolverhampton as the island
        works: The flywheel falters, and comes to rest with a sort of shudder.
        fails: Something about the gasworks reminds {victim} of the headland.
      - name: table six
        object: a round robin from the regulars
        note: "{Victim} had begun to feel a little at home in the café, and has never kept table six waiting."
        use: Tell {victim} that table six is waiting, back at the café
        works: '"Coming," says {victim}. The pull swings right round towards the café, and strips every gear.'
        fails: "{Victim} is too far out to sea to hear."
    kit:
      name: Meter reader's cap
      text: Even a secret laboratory has to let him in.
      use: Come to read the meter
      works: They show you through, and hope that you will not notice it going backwards.
    who:
      ask: Who told {antagonist} about the waiter?
      subject: the finder's fee
      intro: '"We all kept it dark. But on the island''s saint''s day {victim} bent every spoon in the house, and three customers saw it."'
      when: after closing time
      trace: {object: the café telephone, note: "Whoever rang {antagonist} from the café left {trace} by the telephone."}
      alibis:
        - {says: '"I went straight on to the Blue Ibis, and was thrown out of it."', was: on the way out of a club}
        - {says: '"On the mole, looking at the sea. We all do it."', was: looking at the sea}
        - {says: '"Queueing at the consulate. One has to start the night before."', was: queueing for a visa}
      witness: '"I passed the café after closing, and a window was open. {Culprit} was on the telephone with a bent spoon, spelling out the name of {victim}."'
      sighting: "{Witness} heard {culprit} spell out {victim}'s name on the telephone."
      cornered: '"It was the price of a ticket," says {culprit}. "There is a place that I miss too, you see, and it is still there."'
      disproof: {object: a washer-up's time sheet, note: "A time sheet shows that {liar} was in the café scullery until two."}
      reason: to hide washing dishes for meals
      confession: '"I lost my purse, and was too proud to send for money," says {liar}. "{Victim} arranged it. And through the hatch I heard {culprit} ask about a fee."'
      admission: "{Liar} was washing up in secret, and heard {culprit} ask {antagonist} for a fee."
      decide: Whoever it was went to the works to be paid, and was let in by a back way.
      right: "{Culprit} takes out a steamer ticket, looks at it for a time, and draws you a plan on the back."
      wrong: "{Accused} calls you something in one language, and then in two more. Whoever it was has been warned."
      why: "{Culprit} was homesick too, and told {antagonist} for the price of a steamer ticket."
    questions:
      - ask: Where is the engine?
        subject: the engine
        claim: the engine is in {answer}
        told: The engine had been built in {answer}.
        intro: '"Three buildings in town have foundations that would stand it. {Victim} will try to send word, and will apologise for the trouble."'
        answers:
          - name: the old sugar mill
            about: Everything in the old sugar mill is sticky with molasses.
            choose: Raid the old sugar mill
            trace: {object: a leaf from a waiter's pad, note: "A note from {victim}, regretting the delay, is sticky with molasses."}
          - name: the submarine pen
            about: The submarine pen is hung with green weed.
            choose: Raid the submarine pen
            trace: {object: a leaf from a waiter's pad, note: "A note from {victim}, regretting the delay, has green weed dried on it."}
          - name: the cotton press
            about: The air in the cotton press is thick with white fluff.
            choose: Raid the cotton press
            trace: {object: a leaf from a waiter's pad, note: "A note from {victim}, regretting the delay, is furred with white fluff."}
        witness: '"I walked past {answer} last night and found myself crying for a goat. I never had a goat."'
        lie: '"It is in {wrong}," says {liar}. "I should leave it until the weekend."'
        disproof: {object: a surveyor's report, note: "A surveyor went all over {wrong} the day after {victim} was taken, and found it empty."}
        reason: to keep an old lady in free electricity
        confession: '"It is {answer}. I have run a wire to an old lady over the road," says {liar}. "It is the first time she has been warm."'
        decide: All over town the bulbs are beginning to sing.
        right: Round {answer} the air smells of wild thyme, and there is none for a thousand miles.
        wrong:
          text: It is dark and empty. A cable as thick as your leg goes out of the window, on poles, towards {answer}.
          goal: follow the cable
          approaches:
            - Slide down it on your belt | Acrobatics, harm | You arrive with your hair on end, and an urge to see your old school. | You light up at every pole.
            - Chase it by motorcycle | Driving | It goes through a laundry, and so do you. | It crosses the canal, and you do so in two stages.
    plan:
      - sign: "{Antagonist}'s men are at {place} with a meter, testing foreigners."
        way_in: Wreck the survey
        done: Everybody at {place} who comes from somewhere else has been given a number.
        after: People here are trying hard to look as if they liked it.
        obstacle:
          kind: social
          text: They play each person a few bars on an accordion, and write down the reading.
          goal: spoil the readings
          approaches:
            - Get everyone complaining about the old country | Leadership | The drains, the priests, the aunts. The needle drops to nothing. | Somebody mentions the bread, and it bends.
            - Reverse the leads | Repair | The meter shows that its operator wants to go back to Leeds. He does. | It bites you.
      - sign: "{Target} was heard humming an old song at {place}, and the engine needs a spare."
        way_in: Stop {target} from being collected
        done: "{Target} has been taken from {place} in a van with rubber tyres."
        after: Nobody here hums.
        obstacle:
          text: Two men in rubber aprons are walking backwards in front of {target}, holding a dish of something like Mother used to make.
          goal: break the spell
          approaches:
            - Taste it, and say what is missing | Insight | {Target} agrees that it is nothing like, and wakes up. | It is perfect. You follow it some way yourself.
            - Upset the dish, and the men | fight 2 porter | It is served over their heads. | They are insulated.
    late: Every lamp in the city turns the colour of a sunset over water. They have opened the throttle.
    approach:
      kind: strange
      text: The last passage runs beside the main shaft, and the longing comes off it like heat. The guards wear lead hats.
      goal: get along the passage
      approaches:
        - Think hard about where you are now | Composure | You get through on the thought of your wet socks. | You are found sobbing about a kitchen, and marched in.
        - Acquire a lead hat | Sleight of Hand | Its owner sets off at once for Cork. | It drops on your foot, and you go in hopping and announced.
    showdown:
      kind: social
      text: '{Victim} is strapped in a chair, wired to a forty-foot flywheel. "It was all going to waste," says {antagonist}, one hand on the lever. "Would you have people be unhappy for nothing?"'
      goal: stop the engine and free {victim}
      approaches:
        - Ask how the governor works | Deception, difficult | {Antagonist} takes it off to show you. | {Antagonist} gives you an offprint.
        - Drop something in the gears | Demolitions, difficult | The flywheel leaves through the wall, and is last seen making for the sea. | The gears thank you, and swallow it.
        - Get {antagonist} off that lever | fight antagonist | You throw it back, and the whole town goes comfortably dark. | You are earthed.
    won: The café is lit by candles that week. {Victim} is made to sit down and be waited on, and is asked about the island, and talks until four. In the morning the soup is level.
    partly: "{Antagonist} escapes with the drawings. {Victim} is back at work next day, a little absent, and has forgotten the name of the headland."
    lost: The lights burn splendidly for nine days. Then {victim} looks in at the café, quite cheerful, asks what the picture is of, and is not seen again.
