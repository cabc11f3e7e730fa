cases:
  under_seal:
    shape: heist
    open: plot
    title: Under Seal
    thing: the sealed chest
    deed: impounded what everyone needed
    goal: save the district
    threat: the last chance has gone by
    feat: the raid on the bonded store
    offer: "{Patron} knows what has to be done, and who has locked up the means of doing it."
    brief: >-
      "You must {goal} before {threat}," says {patron}. "It can be done. {Victim} worked out how, and got everything needful into one chest.
      Then {antagonist} had the chest impounded, for safety. It is in the bonded store, and {victim} has been queuing ever since. They say six weeks."
    scene:
      name: the abandoned workroom
      text: A clean oblong on the floor shows where the chest stood. The wall is covered in workings, and a receipt has been nailed to the door.
      again: Somebody has added a day to the tally on the wall.
      things:
        floor: It took four to lift it, and one of them was sorry. There is a coin left on the sill.
        workings: They go round three walls, and end at knee height with the word YES.
        receipt: One chest, contents urgent. Keep this portion.
      search: Look behind the bench
      found: The bailiffs missed {prize}.
    gossip:
      - '"A cheese of mine went into the bonded store. I get a bill for its keep."'
      - '"{Antagonist} says there is no cause for alarm, and is certainly sleeping well."'
      - '"Somebody ought to do something. Oh, is it you?"'
    motives:
      - name: the wager
        object: a bundle of contracts, dated ahead
        note: "{Antagonist} is doing it for money, having signed contracts that will pay a fortune if you fail."
        use: Tell the porters that {antagonist} has bet on disaster
        works: The porters live here. They tip {antagonist} off the chest, and bring it over to you.
        fails: '"Prudence," says {antagonist}, and doubles their pay.'
      - name: the rescuer
        object: the draft of a modest speech
        note: "{Antagonist} means to let the worst happen, and then step in with the chest and be loved."
        use: Offer {antagonist} all the credit for saving the day
        works: '"In writing?" says {antagonist}, and takes one end of the chest.'
        fails: '"They would not be grateful enough yet," says {antagonist}.'
    means:
      - name: void order
        object: the counterfoil of a seizure order
        note: The order by which {antagonist} took the chest was signed by an official who had been dead two days.
        use: Ask after the health of the dead official who signed the order
        works: The storekeeper is fetched. He went to that funeral, and cuts the seals himself.
        fails: '"He was always behind with his work," says {antagonist}.'
      - name: the hoist
        object: a rigger's warning, marked LATER
        note: The floor under the chest that {antagonist} took is a loading hatch, and drops to the street if one pin is drawn.
        use: Draw the pin that holds up the floor under the chest
        works: "{Antagonist} leaps clear. You and the chest sink from view, with some dignity."
        fails: It has been painted in.
    kit:
      name: Stocktaker's board
      text: At the sight of it, anyone who works in a store remembers something to do elsewhere.
      use: Raise the board, and start counting
      works: By the time you reach nine the storekeeper has woken, unlocked the cage, and gone to see about something.
    questions:
      - ask: Which delivery goes in unsearched?
        subject: the deliveries
        claim: nobody searches {answer}
        told: The guards never searched {answer}.
        intro: '"Three loads go in each night. The guards have an understanding with one, and take a little off the top."'
        answers:
          - name: the pickle barrels
            about: The pickle barrels can be smelled a street away, for the vinegar.
            choose: Go in with the pickle barrels
            trace: {object: a gate guard's napkin, note: "The napkin in which {antagonist}'s guard takes home his bribe reeks of vinegar."}
          - name: the sugar sacks
            about: The sugar sacks make everything near them sticky.
            choose: Go in with the sugar sacks
            trace: {object: a gate guard's napkin, note: "The napkin in which {antagonist}'s guard takes home his bribe is sticky and sweet."}
          - name: the pepper bales
            about: Nobody can go near the pepper bales without sneezing.
            choose: Go in with the pepper bales
            trace: {object: a gate guard's napkin, note: "The napkin in which {antagonist}'s guard takes home his bribe makes you sneeze."}
        witness: '"They put a spike through everything but {answer}. For that, they look at the ceiling."'
        lie: '"Go with {wrong}," says {liar}. "Safe as a cradle."'
        disproof:
          object: a merchant's claim for damages
          note: A merchant complains that {wrong} are run through with spikes every night.
        reason: to protect a little smuggling
        confession: '"It is {answer}. I send a few things that way myself, and you will take up all the room."'
        decide: The three loads are drawn up outside, and their porters have gone for a drink.
        right: You ride in among {answer}. A hand comes in, takes its usual, and pats the rest.
        wrong:
          text: A spike comes in under your arm. Through the hole you watch {answer} being waved by.
          goal: survive the search
          approaches:
            - Be where the spike is not | Dodge, harm | Five thrusts, and you are passed as sound. | The goods are heard to swear, and to run inside.
            - Climb out and congratulate them | Deception | It was a test, and they have passed. | They want it in writing, and you have to bolt.
      - ask: Where in the store is the chest?
        subject: the chest
        claim: the chest is in {answer}
        told: The chest was in {answer}.
        intro: '"It is a mile of shelves in there. It will have been classed as one of three things."'
        answers:
          - name: the Perishables bay
            about: Everything in the Perishables bay is tagged with a round ticket.
            choose: Make for Perishables
            trace: {object: the stub of the chest's ticket, note: "The ticket on {victim}'s chest was cut without any corners."}
          - name: the Dangerous Goods bay
            about: Everything in the Dangerous Goods bay is tagged with a triangle.
            choose: Make for Dangerous Goods
            trace: {object: the stub of the chest's ticket, note: "The ticket on {victim}'s chest was cut with three corners."}
          - name: the Unclaimed bay
            about: Everything in the Unclaimed bay is tagged with a square.
            choose: Make for Unclaimed
            trace: {object: the stub of the chest's ticket, note: "The ticket on {victim}'s chest was cut with four corners."}
        witness: '"A porter I know did his back in {answer}, on a chest that he was told he had not seen."'
        lie: '"It went to {wrong}," says {liar}. "I was nowhere near, but it did."'
        disproof:
          object: a stock return
          note: The stock return shows that nothing has gone into {wrong} for a month.
        reason: out of shame at having helped to carry it
        confession: '"It was a day''s pay. I did not ask what it was. We put it in {answer}."'
        decide: The aisles go off in three directions, and the round comes by every quarter of an hour.
        right: A fresh trolley track runs through the dust, straight into {answer}.
        wrong:
          text: Nothing here but somebody's cheese. Far off, in {answer}, a trolley squeaks.
          goal: cross the store
          approaches:
            - Go along the top of the shelves | Acrobatics | You cross in nine long strides. | The shelves go down behind you, one after another.
            - Work out the short cut from the numbering | Investigation | It is mad, but consistent. | You come out in the guards' washroom, and go through.
    plan:
      - sign: A speaker of {antagonist}'s is at {place}, explaining that nothing is wrong and that nothing can be done.
        way_in: Answer the speaker
        done: The volunteers at {place} have gone home, half reassured and half in despair.
        after: Nobody here sees the point.
        obstacle:
          kind: social
          text: The speaker has a chart and a lovely voice. People are putting down their tools.
          goal: keep the volunteers
          approaches:
            - Ask where the speaker's own family is | Insight | A long way off, it emerges. The tools are picked up. | The speaker is an orphan, and gets sympathy.
            - Give everyone a job | Leadership | It is hard to despair while holding one end of something. | They would like to hear the rest of the talk.
      - sign: Bailiffs have come to {place} with an order describing {target} as goods.
        way_in: Contest the seizure of {target}
        done: "{Target} has been removed from {place}, and a receipt left."
        after: They have put the receipt where {target} used to be.
        obstacle:
          text: One bailiff is tying a ticket to {target}'s wrist, while the other brings up the trolley.
          goal: get {target} released
          approaches:
            - Claim a prior lien | Negotiation | They respect that, and withdraw. | They ask to see your portion.
            - Upset the trolley | fight 2 minion as bailiff | They are last seen on it, going downhill. | You are stamped.
    late: "{Antagonist} has sent for porters. The chest is to be moved tonight, and nobody will say where."
    approach:
      kind: stealth
      text: A wire cage closes off the bay, and the storekeeper sleeps against its door.
      goal: get into the cage
      approaches:
        - Unfasten a panel | Repair | It comes away like a page. | It comes away like a dropped harp.
        - Wake him, and say what the chest is for | Persuasion | He has grandchildren. He goes back to sleep, on purpose. | He lets you in, and then thinks of his pension.
    showdown:
      kind: social
      text: '{Antagonist} is sitting on the chest, with two porters waiting. "Your application," you are told, "is being considered."'
      goal: get the chest
      approaches:
        - Give the porters their orders | Leadership, difficult | They tip {antagonist} off, gently, and ask where to. | They look to see who is holding the wages.
        - Say that the contents are leaking | Deception, difficult | You have never seen anyone stand up so fast, or keep going so long. | {Antagonist} feels underneath, and smiles.
        - Knock {antagonist} off the chest | fight antagonist | The application is granted. | You are filed under a shelf.
    won: The chest is opened, and {victim} has thought of everything, including sandwiches. There is just time to {goal}, and it is done.
    partly: "{Antagonist} gets away, and half of what was in the chest is spoiled. With the other half, and everybody's bare hands, you manage to {goal}."
    lost: You are still outside a locked door when {threat}. Six weeks later the application is approved.
