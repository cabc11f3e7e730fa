cases:
  the_debatable_hay:
    shape: dispute
    title: The Debatable Hay
    thing: the hay
    deed: mowed the Debatable Meadow
    goal: find who mowed the Debatable Meadow, and get the two rivers to terms
    threat: both rivers rise
    feat: the hearing of the two rivers
    offer: Somebody has cut the hay that two rivers have been quarrelling over for six centuries. {Patron} is moving the furniture upstairs.
    brief: >-
      "We stood surety for the Sull, and {rival} for the Wend," says {patron}. "Neither side to touch a blade. Now it has been mown in one night,
      and each says the other did it, and the rivers are getting up. They have put {victim} in the stocks, at the low end of the village."
    scene:
      name: the Debatable Meadow
      text: Forty acres of stubble lie between two rivers, both bank-high and dead silent. One haycock has been left, with a whetstone on top.
      again: The meadow is narrower than it was.
      things:
        stubble: Six hundred years of larks are walking about in it, stunned.
        rivers: They are not looking at each other.
        haycock: It smells so sweet that you remember being four.
        whetstone: Worn through in a single night.
      search: Pull the haycock apart
      found: There is no needle, but there is {prize}.
    gossip:
      - '"I am for the Sull, and I could not tell you why."'
      - '"The water in the parish well has started pacing."'
      - '"One mouthful of that hay, they say, and a horse can see God."'
    motives:
      - name: the high ground
        object: a deed to a barren hilltop
        note: "{Antagonist} wants a flood, having bought the only ground for miles that would stay dry, and marked it out in building plots."
        use: Tell the rivers about {antagonist}'s dry building plots
        works: Both rivers turn and look thoughtfully at the hilltop. {Antagonist} confesses while it is still a hilltop.
        fails: '"I like a view," says {antagonist}.'
      - name: the drowned brother
        object: a boy's clog, with a water line
        note: "{Antagonist}'s brother drowned where the rivers meet, and neither will own to it. The mowing was revenge, to set them at each other."
        use: Ask both rivers to own to the drowned brother, by name
        works: They say his name together. It is all that {antagonist} wanted, and the rest comes out with the tears.
        fails: The rivers refer you to each other. "You see?" says {antagonist}.
    means:
      - name: the hired scythes
        object: a bill for thirty self-acting scythes
        note: The meadow that {victim} is blamed for was cut by hired scythes, which still come to their hirer's whistle.
        use: Goad {antagonist} into whistling up the hired scythes
        works: You wonder aloud who here cannot whistle. Thirty scythes hop out of the reeds and rub against {antagonist}'s legs.
        fails: "{Antagonist} is eating a dry biscuit."
      - name: the borrowed night
        object: an almanac with an extra night pasted in
        note: The mowing that {victim} is blamed for was done in a borrowed night, slipped into Midsummer Eve, and the borrower must sleep it back.
        use: Spin out your speech until {antagonist} must sleep back the borrowed night
        works: At your nineteenthly, the debt falls due. {Antagonist} goes over like a sack, with a bill sticking out of one ear.
        fails: Eleven people fall asleep.
    kit:
      name: Phial of both waters
      text: Drawn where the rivers meet. Neither can refuse to hear whoever holds it.
      use: Hold up the phial
      works: The water stands back on either hand, and so do the ushers.
    who:
      ask: Who mowed the meadow?
      subject: the mowing
      intro: '"The only dry way on is the umpires'' plank, and until this week only the three umpires knew where it was kept."'
      when: on Midsummer Eve
      trace:
        object: the handrail of the umpires' plank
        note: The mower for whom {victim} is blamed left {trace} on the handrail of the plank.
      alibis:
        - {says: '"Midsummer Eve? Jumping the bonfire. I can show you the place."', was: jumping the bonfire}
        - {says: '"In the church porch, watching for next year''s dead. It was everybody, so I came away late."', was: watching in the church porch}
        - {says: '"Gathering fern seed. You would not have seen me."', was: gathering fern seed}
      witness: '"I met {culprit} coming from the meadow at dawn on Midsummer Day, sneezing, and green to the knees."'
      sighting: "{Witness} met {culprit} coming from the meadow at dawn, sneezing and stained with grass."
      cornered: '"I have never been near it," says {culprit}, and sneezes out a buttercup.'
      disproof:
        object: a stocking, with a finder's ticket
        note: "The stocking is {liar}'s, and its ticket says that it was handed in, wet, from the meadow bank on Midsummer Eve."
      reason: to hide having bathed in both rivers
      confession: '"I swim in both," whispers {liar}. "Each thinks it is the only one. I was up to my neck when {culprit} crossed the plank."'
      admission: "{Liar} was bathing secretly on Midsummer Eve, and saw {culprit} cross to the meadow."
      decide: Both sides are on the dyke with hay forks. They will put them down for one name.
      right: You say it, and the forks waver. {Culprit} demands to be heard by the rivers themselves, and sets off for the water.
      wrong: "{Accused} is handed to the rivers, who taste, and hand {accused} back. Now they have been lied to as well."
    questions:
      - ask: Which old settlement will both rivers honour?
        subject: the settlement
        claim: the settlement that binds is {answer}
        told: The settlement that both rivers had sealed was {answer}.
        intro: '"It has been settled three times. Only one of the three was ever sealed by both rivers, and nobody remembers which."'
        answers:
          - name: the Bishop's Award
            about: The Bishop's Award, which gives each river alternate years, was written on purple vellum.
            choose: Plead the Bishop's Award
            trace: {object: a torn corner with two watermarks, note: "The settlement that {patron} needs, with both rivers' seals on it, has lost a corner of purple vellum."}
          - name: the Otters' Peace
            about: The Otters' Peace, which gives the meadow to the larks, was scratched on birch bark.
            choose: Plead the Otters' Peace
            trace: {object: a torn corner with two watermarks, note: "The settlement that {patron} needs, with both rivers' seals on it, has lost a corner of birch bark."}
          - name: the Widow's Bargain
            about: The Widow's Bargain, which gives one the grass and the other the dew, was stitched on linen.
            choose: Plead the Widow's Bargain
            trace: {object: a torn corner with two watermarks, note: "The settlement that {patron} needs, with both rivers' seals on it, has lost a corner of stitched linen."}
        witness: '"I knew an old woman who used to recite {answer} when the water was high. It went down every time, both sides."'
        lie: '"It is {wrong}," says {liar}. "I have written a short book about it."'
        disproof:
          object: a returned deed, still dripping
          note: The Wend sent back {wrong} without reading it, so it is of no use to {patron}.
        reason: to protect a pamphlet that took eleven drafts
        confession: '"I found out in the tenth draft," says {liar}. "It is {answer}. But I had done the index."'
        decide: You must call out your plea from the bank. A river likes one argument, and takes a second badly.
        right: At the first words of {answer}, both rivers drop an inch, like people hearing a song from their youth.
        wrong:
          kind: social
          text: The Wend throws a dead branch at you. An old trout puts its head out and mouths the name of {answer}.
          goal: change your plea
          approaches:
            - Call it a preamble | Law | You were only showing what the rivers did not agree. They are impressed by your thoroughness. | They allow it, and come up to your waist to hear better.
            - Apologise from the knees | Persuasion | Rivers like a thing that goes downward. | You are forgiven, coldly, in the face.
    plan:
      - sign: Somebody is leaving wisps of the stolen hay at {place}, where {rival} will be sure to find them.
        way_in: Clear away the planted hay
        done: The hay was found at {place}, and there has been a fight with rakes.
        after: There are broken rakes about, and people are sitting in two groups.
        obstacle:
          kind: puzzle
          text: The stuff has been tucked into every cranny, and can be smelt a long way off. A search party is on its way.
          goal: get rid of every wisp
          approaches:
            - Borrow a donkey | Animal Handling | It finds the lot, and stands afterwards with a look of revelation. | It takes one mouthful and lies down to think.
            - Follow the planter's footprints | Tracking | Fourteen stops, fourteen wisps. | They lead you round in a ring, and back to the smell.
      - sign: "A mat has been put down at {place}, and {target} has had a note saying to stand on it, alone, for a private word."
        way_in: Keep {target} off the mat
        done: "{Target} stood on a mat at {place}, and was last seen going downstream in a barrel, objecting."
        after: Each side says that the other has {target}.
        obstacle:
          text: There is a mat, and {target} is about to stand on it. A rope runs from its corners to somewhere out of sight.
          goal: keep {target} out of the net
          approaches:
            - Dive and shove | Athletics, harm | The net goes up with a hat in it. | You miss, and find the counterweight with your head.
            - Find the far end of the rope | Observation | There is a hired lad on it, who is glad to be told to go home. | You follow a washing line.
    late: Both rivers are over their banks, and have touched behind the smithy. It is now or by boat.
    approach:
      kind: social
      text: The hearing is on a raft. Both parties are packed along the dyke, shouting, and nobody is being let through who has not picked a side.
      goal: get onto the raft
      approaches:
        - Out-shout them | Leadership | You call for everyone who can swim to keep talking. It goes quiet. | You get there by being thrown.
        - Swim out | Swimming | Each river takes you for the other's, and gives you a wide berth. | Both claim you. You board in two instalments.
    showdown:
      kind: social
      text: The rivers stand up on either side of the raft, brown and attentive. {Antagonist} is speaking, very reasonably, on how no self-respecting water could overlook such a thing.
      goal: turn the rivers from the flood
      approaches:
        - Show that cut grass grows again, and can be fought over afresh | Negotiation, difficult | Neither had thought of that. They had been afraid that it was over. | {Antagonist} asks which of them is going to back down first.
        - Ask {antagonist} to deny it with one hand in the water | Insight, difficult | The hand will not go in. Both rivers notice. | {Antagonist} has a cold, and a note to say so.
        - Claim trial by combat | fight antagonist | The rivers accept the verdict, and decline the loser. | The raft is slippery, and the law is not on your side of it.
    won: The rivers go down overnight, leaving a carp in the font. {Victim} is let out with wet ankles. By September there is new grass, and both banks are happily not speaking.
    partly: The rivers settle for the low street, and {antagonist} gets away on a door. {Victim} is floated out, stocks and all, and is found in good spirits at the weir.
    lost: It is called the Debatable Lake now. {Victim} was got off in time, and will row you out and show you the chimneys.
