cases:
  the_name_in_the_seam:
    shape: rescue
    open: hero
    title: The Name in the Seam
    thing: the book of debts
    deed: kept the debtors sewing behind a locked door, and put them up for sale
    goal: bring {victim} out of {antagonist}'s workrooms
    threat: the debtors are sold on and scattered
    feat: the affair of the workrooms
    offer: "{Patron} bought a cheap coat, and found your name stitched inside the seam."
    brief: >-
      "So I went back and looked at the others," says {patron}. "It is in all of them. Hundreds. Your name, and then ALIVE, and who it is from. It is {victim}.
      They are made by debtors, for {antagonist}, behind a locked door. And the whole workroom has just been sold."
    scene:
      name: the coat stall
      text: Grey coats hang in rows, all turned inside out. The stitches are very small. A packing crate stands empty behind the counter.
      again: Somebody has bought one, and is walking about with your name.
      things:
        coats: The oldest has faded. It has been going on for as long as you have been looking.
        stitches: They begin clumsy and get better, which is the hardest part to see.
        crate: The sender's mark has been planed off.
      search: Go through every pocket
      found: In the fortieth is {prize}.
    gossip:
      - '"You go in owing ten, and after a year of work you owe thirty."'
      - '"I had one of those for months. I thought it was the maker."'
      - '"I did wonder how they could do them for the price."'
    motives:
      - name: born inside
        object: a child's work ticket, very old
        note: "{Antagonist} was once left in a debtors' workroom, was never sent for, and out of bitterness lets nobody else be fetched."
        use: Ask who {antagonist} used to wait for, in that other workroom
        works: '"Nobody comes," says {antagonist}. "Nobody ever actually comes." But you have, and the key is put down on the bench.'
        fails: '"I got out by working," says {antagonist}. "I recommend it."'
      - name: the creditor
        object: a final demand on heavy paper
        note: "{Antagonist} is selling the workroom to pay a debt, and has not noticed being listed in the sale with the other hands."
        use: Tell {antagonist} whose name is last on the bill of sale
        works: "{Antagonist} gets it out, reads it twice, and is suddenly in favour of open doors."
        fails: '"A clerk''s error," says {antagonist}, sweating.'
    means:
      - name: true accounts
        object: a page of the real accounts
        note: By {antagonist}'s own figures, {victim} and all the rest owe nothing at all.
        use: Call through the door what each of them really owes
        works: Nothing. Nothing. Nothing. You hear bench after bench stand up. So does {antagonist}, and turns the key.
        fails: "{Antagonist} rings the work bell over you, and habit does the rest."
      - name: the cut hinge
        object: a bundle of needles, worn to stubs
        note: "{Victim} and the others have been scraping at the workroom's top hinge, night after night."
        use: Put your shoulder to the hinge that they have been scraping at
        works: What is left of it gives way all at once, and there is no longer a door to argue about.
        fails: It needed another week.
    kit:
      name: Buyer's sample book
      text: Forty shades of grey, and an air of authority.
      use: Open the sample book, and ask to see the stock
      works: You are bowed through, and offered a drink.
    who:
      ask: Who told {antagonist} about the stitching?
      subject: the informer
      intro: '"The sale was hurried through the morning after I found it. I had shown three people. I am so sorry. I was excited."'
      when: on the evening of the find
      trace:
        object: the rail where a coat is missing
        note: Whoever took a stitched coat to {antagonist} left {trace} on the rail.
      alibis:
        - {says: '"At home, unpicking my own coat. Wouldn''t you?"', was: at home unpicking a coat}
        - {says: '"Having a tooth out. I can show you the tooth."', was: having a tooth drawn}
        - {says: '"At supper with the neighbours, being asked about my prospects."', was: at supper with neighbours}
      witness: '"{Culprit} went in at {antagonist}''s door that evening wearing two coats, and came out in one."'
      sighting: "{Witness} saw {culprit} go in at {antagonist}'s door in two coats, and come out in one."
      cornered: '"They take a month off my own debt for anything useful," says {culprit}. "A month."'
      disproof:
        object: a begging letter, dated and returned
        note: A returned letter shows that {liar} was at {antagonist}'s door that evening.
      reason: out of shame at borrowing
      confession: '"I went to ask for a loan. Knowing what I knew," says {liar}. "{Culprit} was shown in ahead of me, in two coats."'
      admission: "{Liar} went to {antagonist} for a loan, and saw {culprit} shown in, wearing two coats."
      decide: One of the three has been inside, and knows the way. You could ask, if you are sure.
      right: "{Culprit} cannot look at you, but draws the way in on the back of your hand."
      wrong: '"I cried when I saw that stitching," says {accused}, and turns away. When the time comes, you will have to find your own way in.'
      why: "{Culprit} owed {antagonist} money, and told about the stitching to get a month taken off the debt."
    questions:
      - ask: Where is {victim} kept?
        subject: the workroom
        claim: "{victim} is kept in {answer}"
        told: "{Victim} was kept in {answer}."
        intro: '"{Antagonist} has three buildings, and not a window among them."'
        answers:
          - name: the dye cellar
            about: The damp in the dye cellar turns everything blue.
            choose: Go down to the dye cellar
            trace: {object: a cuff with your name in it, note: "A cuff that {victim} stitched this week is blotched with blue."}
          - name: the old bakehouse
            about: The old bakehouse still sheds soot from every wall.
            choose: Go to the old bakehouse
            trace: {object: a cuff with your name in it, note: "A cuff that {victim} stitched this week has soot worked into the thread."}
          - name: the soap loft
            about: The soap loft smells overpoweringly of cloves.
            choose: Go up to the soap loft
            trace: {object: a cuff with your name in it, note: "A cuff that {victim} stitched this week smells of cloves."}
        witness: '"Sixty dinners a day go into {answer}, if you call them dinners. Somebody in there gets the others singing."'
        lie: '"They are in {wrong}," says {liar}. "Everybody knows that."'
        disproof:
          object: a surveyor's report
          note: A surveyor reports that {wrong} has stood disused since last year.
        reason: to protect a trade in smuggled bread
        confession: '"I drop bread down a pipe for the families, at {answer}. If you fail, they will find my pipe."'
        decide: The buyer's porters are on their way. You can reach one door before they do.
        right: Through the wall of {answer} comes a small, steady sound. It is sixty needles.
        wrong:
          text: Bare benches. Outside, a line of porters with a long chain is going by towards {answer}.
          goal: get ahead of the porters
          approaches:
            - Give them directions | Deception | They thank you, and march off to the drains. | They know the way, and send a runner to report you.
            - Go over the top of the stores | Climbing | You drop down well ahead. | You drop down just ahead, and loudly.
    plan:
      - sign: "{Antagonist}'s people are at {place}, pulling grey coats off people's backs."
        way_in: Save the coats
        done: Every stitched coat at {place} has been burnt, and the proof with it.
        after: People here are cold, and connect it with you.
        obstacle:
          text: The heap is waist high, and somebody is coming with a light.
          goal: keep the coats from the fire
          approaches:
            - Show the owners what is in the seams | Leadership | They read it, and put their coats back on, and fold their arms. | They are too frightened to look.
            - Scatter the burners | fight 2 minion as burner | They leave in their shirtsleeves. | You are added to the heap, briefly.
      - sign: A collector has bought up a small debt of {target}'s, and has brought it to {place}.
        way_in: Get between {target} and the collector
        done: "{Target} has been taken from {place} for the price of a pair of shoes."
        after: Everyone here is quietly adding up what they owe.
        obstacle:
          kind: social
          text: The collector has a paper, and a grey smock in {target}'s size.
          goal: keep {target} out of the workrooms
          approaches:
            - Find the flaw in the paper | Investigation | It is not due until tomorrow. The collector is mortified. | It is a beautiful piece of work.
            - Pass a hat round | Persuasion | It comes back heavy, and the collector has to take it. | It comes back with a button.
    late: The buyer has arrived early. It is now, or it is all that searching again.
    approach:
      kind: stealth
      text: The tally keeper sits at the inner gate, counting everyone in and nobody out.
      goal: get through the inner gate
      approaches:
        - Come as a debtor | Deception | It is terribly easy to get in. | You stand too straight. You are let in, and a bell is rung.
        - Ride in under the cloth | Stealth | You are tipped out softly on the far side. | You are tipped out at somebody's feet, and run.
    showdown:
      kind: social
      text: '{Antagonist} stands before the workroom door with the key. "Everyone here signed," you are told. Behind the door, one needle has stopped. Somebody has heard your voice.'
      goal: get the door open
      approaches:
        - Call to them all to push | Leadership, difficult | Sixty people lean. {Antagonist} has just time to step aside. | One pair of fists beats on the door, alone.
        - Get the key while you argue | Sleight of Hand, difficult | {Antagonist} is still talking when the lock turns. | It is on a chain.
        - Go through {antagonist} | fight antagonist | You pick up the key, and at the second try your hand is steady enough. | You go down a yard from the door.
    won: They come out blinking, and the last but one is {victim}. You had a speech ready. {Victim} turns back your cuff, and says that whoever sewed that should be ashamed, and then cannot say anything.
    partly: "{Antagonist} gets away with the book of debts, and will begin again somewhere. But {victim} has hold of your sleeve, and does not let go even to eat."
    lost: When at last you see the workroom, the benches are empty. On one lies a coat, half made, with the first letter of your name. Wherever {victim} has been taken, there will be thread.
