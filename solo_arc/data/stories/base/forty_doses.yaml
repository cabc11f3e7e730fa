cases:
  forty_doses:
    shape: journey
    title: Forty Doses
    thing: the medicine chest
    deed: cornered the cure
    goal: carry {thing} to the outpost
    threat: the fever reaches its ninth day
    feat: the run with the medicine chest
    offer: "{Patron} has the only forty doses that {antagonist} has not bought, and forty people who need them."
    brief: >-
      "It turns on the ninth day, one way or the other," says {patron}. "This is the sixth. {Victim} is nursing the whole outpost alone, and the last message to get here was just the names.
      {Antagonist} owns every other drop, and is waiting for the price to ripen. Keep it cool. Keep it upright. Do not be nice to anybody."
    scene:
      name: the dispensary
      text: The shelves are bare. The chest sits on the counter in a wet blanket, with the list pinned to its lid.
      again: Somebody wets the blanket again. Nobody says anything.
      things:
        shelves: It was all bought in one morning, a week before anyone was ill.
        chest: It clinks if you so much as think of running.
        list: Forty names, youngest first. {Victim} is not on it, and has had the cough since Sunday.
      search: Go through the messages from the outpost
      found: Between two of the worst is {prize}.
    gossip:
      - '"A friend of mine is out there. She only went to help with a wedding."'
      - '"It is not against any law. I asked."'
      - '"Stand a bit further off, would you? It is nothing personal."'
    motives:
      - name: borrowed money
        object: a loan agreement with a date ringed
        note: "{Antagonist} bought up the cure to make the outpost sign over its land, and did it all on borrowed money."
        use: Bring up the loan, and offer {antagonist} help in getting out of it
        works: You watch the sum being done. It comes out a little better than being torn to pieces, and the table is moved.
        fails: '"Help," says {antagonist}, as if you had spat.'
      - name: the eleventh name
        object: an old letter, returned unopened
        note: "{Antagonist} wants a fortune to tempt a runaway sister home, and does not know that she is at the outpost, eleventh on the list."
        use: Tell {antagonist} whose sister is eleventh on the list
        works: "{Antagonist} takes the other handle of the chest, and screams at you to hurry."
        fails: '"I have no sister," says {antagonist}, but has gone grey.'
    means:
      - name: spoiled stock
        object: a storeman's warning, marked IGNORE
        note: "{Antagonist}'s hoard was kept beside a boiler, and has gone bad."
        use: Say that the hoard has gone bad, and ask to see a bottle
        works: It has gone like old milk. There is nothing to sell, and the guards can see it.
        fails: "{Antagonist} has brought the one good bottle."
      - name: guards' wages
        object: a guard's contract, in small print
        note: "{Antagonist} has not dosed the hired guards, and has told them that the fever is not catching."
        use: Tell the guards that it is catching, and ask whether their heads ache
        works: Now that you mention it, they do. They all go home to lie down.
        fails: They have all been drinking, and expect it.
    kit:
      name: Yellow fever flag
      text: It clears a road faster than cavalry.
      use: Raise the flag and cough
      works: The picket finds that it can do its duty from much further away.
    questions:
      - ask: Which route is cool enough for the medicine?
        subject: the route
        claim: the cool route is {answer}
        told: The cool route was {answer}.
        intro: '"Three routes, and at this season two are like ovens. The butter carrier knows which, and has been paid to go on holiday."'
        answers:
          - name: the culvert
            about: The culvert is crawling with small white snails.
            choose: Go by the culvert
            trace: {object: the butter carrier's cloth, note: "The cloth in which butter got safely to {victim} has a white snail in it."}
          - name: the old workings
            about: The old workings drip with rusty water.
            choose: Go by the old workings
            trace: {object: the butter carrier's cloth, note: "The cloth in which butter got safely to {victim} is spotted with rust."}
          - name: the high catwalk
            about: The high catwalk runs under the roosts of a thousand birds.
            choose: Go by the high catwalk
            trace: {object: the butter carrier's cloth, note: "The cloth in which butter got safely to {victim} is streaked with bird lime."}
        witness: '"I came through {answer} last week, and wished I had brought a coat."'
        lie: '"Go by {wrong}," says {liar}. "And rest at the first house. Put the chest down. Have a sleep."'
        disproof: {object: a pedlar's letter, note: "A pedlar's complaint to {patron} says that a whole load of candles melted on the way through {wrong}."}
        reason: to steal one dose for a neighbour's healthy child, just in case
        confession: '"It is {answer}. I only wanted one," says {liar}. "He is not even ill. I keep feeling his head."'
        decide: The blanket is nearly dry. Whichever you take, it is a long way to the next water.
        right: A cold breath meets you from {answer}. The bottles mist over.
        wrong:
          text: The heat comes up through your boots, and the first cork begins to creep. It should have been {answer}.
          goal: keep the medicine cool
          approaches:
            - Give the blanket your drinking water | Composure, harm | You cannot speak by the end, but the chest is cold. | You save it, and have to lie for hours where you fall.
            - Rig a fan from the lid | Repair | It looks ridiculous, and works. | It works while you stand still, so you do a lot of that.
      - ask: Which gate will {victim} open?
        subject: the gate
        claim: "{victim} is waiting at {answer}"
        told: The gate that {victim} watched was {answer}.
        intro: '"The outpost has barred itself in, and {victim} has strength to watch one gate. The message saying which has gone astray."'
        answers:
          - name: the mill gate
            about: Chaff blows about the mill gate all day.
            choose: Make for the mill gate
            trace: {object: a note thrown over a wall, note: "A note from {victim}, saying only THIS GATE, has chaff in its folds."}
          - name: the kiln gate
            about: The ground at the kiln gate is all broken tile.
            choose: Make for the kiln gate
            trace: {object: a note thrown over a wall, note: "A note from {victim}, saying only THIS GATE, was weighted with a piece of tile."}
          - name: the orchard gate
            about: Windfall plums lie rotting at the orchard gate.
            choose: Make for the orchard gate
            trace: {object: a note thrown over a wall, note: "A note from {victim}, saying only THIS GATE, is stained with plum juice."}
        witness: '"There is a lantern at {answer} all night. It dips now and then, and jerks up again."'
        lie: '"It is {wrong}," says {liar}. "I was there. I went right up to it."'
        disproof: {object: a carpenter's tally, note: "A tally shows that {victim} had {wrong} nailed shut on the first day."}
        reason: to hide having run from the sick
        confession: '"It is {answer}. I know because I left by it," says {liar}. "I said I was going for help."'
        decide: There is the outpost, with no smoke rising. {Antagonist}'s people are spreading out along the wall.
        right: The number of the sick is chalked on {answer}, large enough to read from here. It is still forty.
        wrong:
          text: You knock, and nobody comes. Far round the wall, at {answer}, a lantern is being waved.
          goal: get round the wall
          approaches:
            - Run without clinking | Acrobatics | You go like a waiter at a wedding. | You sound like a milk cart, and heads turn.
            - Keep to the ditch | Stealth | They walk over you twice. | You are seen for the last fifty yards.
    plan:
      - sign: It is being said at {place} that the traveller with the chest is carrying the fever.
        way_in: Face the frightened crowd
        done: They have burnt the spare bedding at {place}, in case you should sleep in it.
        after: People here talk to you through cloths.
        obstacle:
          kind: social
          text: They have long poles, so as to drive you off without touching.
          goal: calm them
          approaches:
            - Explain how it is really caught | First Aid | They put down the poles, and go to boil things. | They all discover the symptoms.
            - Read them the list | Persuasion | At the sixth name a woman cries out, and it is over. | They shout so as not to hear.
      - sign: "{Antagonist} has learned that {target} has been leaving water out for you at {place}."
        way_in: Warn {target}
        done: "{Target} has been taken from {place} and put in quarantine, nobody knows where."
        after: A cross has been chalked where {target} used to be.
        obstacle:
          text: Two people in masks are telling {target} to say ah, and have a sack ready.
          goal: get {target} away from the false doctors
          approaches:
            - Ask for their diagnosis | Insight | They give two different ones, and retire to confer. | They have learnt a long word.
            - Put the chest down carefully, and hit them | fight 2 minion as masked doctor | They need a real one. | You fall away from the chest, at least.
    late: It is the evening of the eighth day. You tighten the straps.
    approach:
      kind: stealth
      text: A picket lies across the way to the gate, searching everyone for bottles.
      goal: get the chest through the picket
      approaches:
        - Bring it as a small coffin | Deception | They take off their hats. | It clinks. You are through, and running.
        - Go when the watch changes | Observation | There is a gap of one yawn. | You are half a yawn late.
    showdown:
      kind: social
      text: '{Antagonist} has set up a table before the gate, with a contract and a pen. "They were just about to sign. I will give you more for that box than you will earn in your life."'
      goal: get the chest through the gate
      approaches:
        - Tell the guards what they are standing in front of | Leadership, difficult | One lays down a cudgel and picks up the table, with {antagonist}'s elbows still on it. | They look at their boots, which are new.
        - Haggle, while edging round | Negotiation, difficult | You have got the price up to a palace when the gate opens behind you. | {Antagonist} edges too.
        - Clear the way | fight antagonist | The contract blows away along the wall. | You wrap yourself round the chest, and take it on the back.
    won: Forty doses go into forty people. Then you turn all the bottles upside down over one spoon, and wait, and there is just enough for {victim}.
    spared: "{Antagonist} has broken no law that anyone can find, and stays on in the district, being served last in every shop."
    partly: "{Antagonist} gets away, and some of the bottles are broken. {Victim} halves the doses and sits up three more nights. They all live, though some will always be short of breath."
    lost: The outpost signs, and what it gets in return is no use by then. {Victim} sends {patron} the list again, shorter.
