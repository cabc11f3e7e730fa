cases:
  the_signing_pen:
    shape: heist
    title: The Pen That Signed
    antagonist: last_witness
    thing: the pen that signed the Lease
    deed: drew up a surrender of the whole country
    goal: steal the pen that signed the Lease
    threat: the country is signed away early
    feat: the attempt on the first pen
    offer: "{Patron} has learned that the world may end on Friday, some months ahead of time, for want of a thief."
    brief: >-
      "The Lease can be given up early," says {patron}. "It only needs the same pen. {Antagonist} has had it all along, and is tired, and has ordered ink.
      I know that it is only a few months. But {victim} is to be married in them, and there are leeks in."
    scene:
      name: the ink maker's shop
      text: Oak galls steep in a row of crocks. On the counter is an order, in a hand that went out of use six hundred years ago. The ink maker has gone to bed with her face to the wall.
      again: The crocks are a shade blacker.
      things:
        crocks: She has been making it as slowly as she can.
        galls: From the oak under which the Lease was signed. It has been asked for nothing since.
        order: '"One thimbleful, permanent. No further supplies will be required. {Antagonist}."'
        counter: It was paid for in a coin with a hill on both sides.
      search: Go through the shop's spike of old orders
      found: A long way down is {prize}.
    gossip:
      - '"Friday? But that is market day."'
      - '"I had only just got used to it being next year."'
      - '"Imagine being a thousand. I have heard everything twice as it is."'
    motives:
      - name: the forgotten face
        object: a locket, rubbed blank
        note: "{Antagonist} cannot die until the Lease ends, and wants to go before quite forgetting the face of a first love."
        use: Offer to write down the face that {antagonist} is forgetting
        works: A chipped tooth, a way of squinting. You need something to write with, and {antagonist}, still talking, passes it over.
        fails: '"Brown eyes," says {antagonist}. "Or that was the horse." The grip tightens.'
      - name: the term of years
        object: a first draft, with one figure altered
        note: The hills offered the land for ever, and it was {antagonist}, a young clerk, who suggested 999 years as tidier, and who would sooner end them than watch them run out.
        use: Forgive {antagonist} for the 999 years, and say that it was a long time
        works: '"It seemed so much," says {antagonist}. "Was it enough for anything?" You name a few things. The pen is laid down.'
        fails: '"It might have been for ever," says {antagonist}. "I cannot stay to watch."'
    means:
      - name: the second witness
        object: a page of the law of surrenders
        note: "{Antagonist}'s surrender needs a witness, and nobody may witness their own hand."
        use: Shut your eyes, and refuse to be the witness that the surrender needs
        works: You stand there in the dark. After a long time something light is put into your hand, and a voice says "Pedant."
        fails: There is a goose under the bench. {Antagonist} has had time to think of things.
      - name: the living quill
        object: a pedigree of geese, nine yards long
        note: "{Antagonist}'s pen came from the first goose, and still flies to anyone who calls as a goose girl does."
        use: Call "Dilly, dilly, dilly" to the pen, as a goose girl would
        works: The pen stands up, shakes itself, and comes across the porch at a waddle.
        fails: It stirs. {Antagonist} puts a thumb on its neck.
    kit:
      name: Newfangled whistle
      text: Tin, with a sliding end, invented last week. Nobody a thousand years old has seen one.
      use: Send the whistle rolling down the gallery
      works: All the old days turn to look at it, and you go by behind their backs.
    questions:
      - ask: Which door of the old house has been forgotten?
        subject: the forgotten door
        claim: the forgotten door is {answer}
        told: The door that {antagonist} had forgotten was {answer}.
        intro: '"{Antagonist} has been adding to that house for ten centuries, and locks only what comes to mind. One of the old doors has slipped."'
        answers:
          - name: the falconer's door
            about: The falconer's door has a key with a bird on it.
            choose: Try the falconer's door
            trace: {object: an old key with a label, note: "A key with a bird on it is labelled, in {antagonist}'s hand, WHAT IS THIS FOR."}
          - name: the plague door
            about: The plague door has a key in the shape of a cross.
            choose: Try the plague door
            trace: {object: an old key with a label, note: "A cross-shaped key is labelled, in {antagonist}'s hand, WHAT IS THIS FOR."}
          - name: the nursery door
            about: The nursery door has a key made small, for a child's hand.
            choose: Try the nursery door
            trace: {object: an old key with a label, note: "A very small key is labelled, in {antagonist}'s hand, WHAT IS THIS FOR."}
        witness: '"The cats use {answer}. It has been on the swing for as long as anyone can tell me."'
        lie: '"Go by {wrong}," says {liar}, and does not wish you luck.'
        disproof:
          object: a locksmith's account, four centuries long
          note: "{Antagonist} had a new lock put on {wrong} only last month."
        reason: from a private wish to have the waiting over
        confession: '"I lie awake counting the days," says {liar}. "I thought, Friday, and then I could stop. But I saw a lamb this morning. It is {answer}."'
        decide: The house goes back from the road like a cliff, brick, then timber, then wattle, then a sort of nest.
        right: Behind a curtain of ivy, {answer} opens at a touch.
        wrong:
          text: It is locked, and the step gives way. You are in a trap for wolves, from when there were wolves. Overhead you can hear {answer} creaking in the wind.
          goal: get out of the wolf pit
          approaches:
            - Climb the stakes | Climbing, harm | They have gone to cork, and make good handholds. | One was replaced recently. You get out, with a yell.
            - Dig through to the cellar | Athletics | You come out behind some wine that has turned to stone. | You come out through a dresser, with all its plates.
      - ask: Which of the three pens is the true one?
        subject: the three pens
        claim: the true pen is {answer}
        told: The true pen was {answer}.
        intro: '"There are three on the desk, to puzzle thieves. Whichever it is will have left its character on the Lease."'
        answers:
          - name: the grey quill
            about: The grey quill has a split nib, and draws every line double.
            choose: Take the grey quill
            trace: {object: a tracing of the first signature, note: "In the signature that {antagonist} witnessed, every line is double."}
          - name: the white quill
            about: The white quill spits, and leaves a spray of dots.
            choose: Take the white quill
            trace: {object: a tracing of the first signature, note: "The signature that {antagonist} witnessed stands in a spray of tiny dots."}
          - name: the brown quill
            about: The brown quill holds little ink, and runs dry in the middle of a word.
            choose: Take the brown quill
            trace: {object: a tracing of the first signature, note: "The signature that {antagonist} witnessed fades out halfway, and starts again."}
        witness: '"I knew a maid who did for that house. She was let dust anything but {answer}."'
        lie: '"It is {wrong}," says {liar}. "I have it from the family that lent it. We are very close."'
        disproof:
          object: a stationer's receipt
          note: "{Antagonist} bought {wrong} eleven years ago, for a halfpenny."
        reason: to keep up a grand connection
        confession: '"They were not at the signing," says {liar}. "They were in turnips. The old pictures all show {answer}."'
        decide: Three pens lie on the desk, and there are slow feet in the passage.
        right: You pick up {answer}, and for a moment feel every field in the country, like toes.
        wrong:
          kind: puzzle
          text: It is just a feather. It was also holding down a spring, and a cage is closing over the desk, where {answer} still lies.
          goal: beat the cage
          approaches:
            - Snatch between the bars | Sleight of Hand | You lose a cuff, and nothing else. | You get it out at the third grab, to the sound of a gong.
            - Jam the works | Repair | It was built before screws, and a spoon does it. | It jams open, screaming, and you take the pen and run.
    plan:
      - sign: "{Antagonist} is settling up, and has sent a servant to {place}, to tell people that they may stop."
        way_in: Keep things going at {place}
        done: People at {place} have put their coats on, and are waiting for the end.
        after: Nobody here likes to start anything, even a sentence with much in it.
        obstacle:
          kind: social
          text: A polite old servant is going round with dust sheets. People are letting him. It is a relief to be told.
          goal: get people to carry on
          approaches:
            - Put a very slow stew on | Leadership | It will not be ready until Saturday. Somebody fetches an onion. | They watch you kindly, with their hands in their laps.
            - Tell him that he has the wrong Friday | Deception | He has been wrong by a century before, and goes home to check. | He has it tattooed.
      - sign: "{Antagonist} wants one tenant to hand back with the keys, for form's sake, and has sent a litter to {place} for {target}."
        way_in: Stop the litter
        done: "{Target} has been carried off from {place} to represent mankind."
        after: People are a little hurt that it was {target}.
        obstacle:
          kind: chase
          text: Four scarecrows in antique livery have shut {target} in a litter, and are trotting away with it.
          goal: get {target} out
          approaches:
            - Run alongside and work the catch | Running | {Target} rolls out. They go on, pleased at how light mankind is. | They change step, and you get the pole in your ear.
            - Take the legs off the back pair | fight 2 strawman | The front pair go round in a circle until they come undone. | You are trampled, very lightly, at length.
    late: The ink has been delivered. All over the country, dogs are coming indoors.
    approach:
      kind: strange
      text: The way out is by the long gallery, where {antagonist} keeps the old days. They stand about in the dusk, thousands of them, and they are all so much nicer than now.
      goal: get down the gallery
      approaches:
        - Keep your mind on breakfast | Composure | Tomorrow's, with an egg. It gets you to the end. | You stop in an afternoon with your mother in it, and leave only when a door bangs.
        - Notice what is wrong with them | Observation | Nobody in them has toothache. After that they are only pictures. | You are looking closely at a May morning when you walk into the gong at the far end.
    showdown:
      text: "{Antagonist} is sitting in the porch with the paper ready and the ink uncorked, and has the pen out of your hand as one takes a thing from a baby. \"I have met you forty times,\" you are told. \"You generally say something about hope.\""
      goal: get the pen before it is dipped
      approaches:
        - Say something that has never been said | Deception, difficult | It concerns a ferret. {Antagonist} laughs, with a noise like a tomb opening, and drops the pen. | {Antagonist} finishes it for you.
        - Find a fault in the deed | Clausecraft, difficult | It surrenders a kingdom that has since changed its name. {Antagonist} lets the pen roll off the table. | It has been through nine hundred drafts.
        - Fight for the pen | fight antagonist | {Antagonist} knows every move ever taught, and you were never taught that one. | You are beaten by a method thought to be lost.
    won: Friday comes, with drizzle, and then Saturday. The pen is put in a jar with some others at the parish school. {Victim} signs the marriage register with it, and nobody says a word.
    spared: "{Antagonist} agrees to see the Lease out, and is given a seat at the wedding, near the door."
    partly: "{Antagonist} gets down one letter before the nib breaks, and walks away into the rain. It costs the country a fortnight. {Victim} brings the wedding forward."
    lost: The hills acknowledge receipt, and will take possession as soon as is convenient, which with hills may be months. But nothing sown after that Friday comes up, and {victim} is married without flowers.
