cases:
  whose_net:
    shape: dispute
    title: Whose Net
    thing: the seam
    deed: cut out the piece of net where the baby landed
    goal: find who cut the net, and settle whose the baby is
    threat: both sides come for the baby at once
    feat: the case of the baby in the seam
    offer: "{Patron} says that a live baby has blown in, exactly where two nets join, and that somebody has taken a knife to the evidence."
    brief: >-
      "In a cool box, fast asleep," says {patron}. "Neither we nor {rival} have had a child born in six years, and she hit the seam.
      The dent would have shown whose side. Now it has been cut out, and each says that the other did it. {Victim} has her in a locked pantry, and is running out of goat."
    scene:
      name: the seam
      text: Two great nets meet at a post, one tarred and one plain. A hole the size of a door has been cut across the join. The cool box sits below it, and on each side somebody has begun a cradle.
      again: Both cradles have grown. One now has a carved duck.
      things:
        nets: They were laced together by two friends, who could not see that it would ever matter.
        hole: Whoever made it tied off every strand, so that it should not run.
        box: It was padded with a wedding dress, and taped from outside. On the lid is written SHE LIKES BEING SUNG TO.
        cradle: Each is being made in full view of the other, with a good deal of hammering.
      search: Comb the foot of the net
      found: In the drift of fluff along the bottom rope is {prize}.
    gossip:
      - '"She got hold of my finger. I am not saying that it is legally binding."'
      - '"Somebody out west taped that lid down, and then stood there. I keep thinking about it."'
      - '"{Victim} has been sent forty bootees, and no two of them a pair."'
    motives:
      - name: the buyer
        object: a letter on thick paper, asking about weight and eye colour
        note: "{Antagonist} has promised the baby to a rich couple at the Dam, and cut the net so that neither side could prove a claim."
        use: Tell the court what {antagonist} is to be paid for the baby
        works: It is a corner room, with a window. Both sides hear the figure in silence, and then move their benches together, facing {antagonist}.
        fails: '"I have only heard of a home where she would never be cold," says {antagonist}. "Which of you can say that?"'
      - name: the lost child
        object: a tiny harness, never worn
        note: "{Antagonist} once put a baby brother in a box as a wall came down, never heard more, and cut the net in the hope of keeping this child instead."
        use: Tell {antagonist} that somebody may have opened the brother's box too
        works: '"And fought over him?" says {antagonist}. "Like this? Do you think so?" You say that you are sure of it. The piece of net is drawn out from under a coat.'
        fails: '"Nobody wrote," says {antagonist}. "I put the address."'
    means:
      - name: pinking shears
        object: a snippet of net with a zigzag end
        note: The seam was cut with pinking shears, which {patron} says will have left the same zigzag on all their owner's sewing.
        use: Ask the court to look for the zigzag on {antagonist}'s hems
        works: Every edge on {antagonist} is a neat zigzag. The judge lays a cut strand against a cuff, and it goes home.
        fails: "{Antagonist} has been up all night, hemming."
      - name: the drugged watch
        object: a flask with poppy dregs and two kinds of cup
        note: The sentries of both {faction} and {rival} were put to sleep at the seam by one flask of soup.
        use: Have both sentries say who brought the drugged soup
        works: Neither would admit to having slept, until each hears that the other did. Then two arms point at {antagonist}.
        fails: Both sentries swear that they never closed an eye.
    kit:
      name: Can of goat's milk
      text: Wrapped in a sock. There is no door that it will not open this week.
      use: Hold up the milk
      works: Two hundred armed people flatten themselves against the walls, and hiss at you to hurry before it turns.
    who:
      ask: Who cut the net?
      subject: the cutting
      intro: '"We each put a sentry on it, and let nobody near but three whom we all trusted, who were to measure the dent in the morning. The sentries say that they saw nothing."'
      when: on the night of the catch
      trace:
        object: the tied-off strands
        note: Whoever cut the net between {faction} and {rival} left {trace} in one of the knots.
      alibis:
        - {says: '"I was out after a goat. Any goat. A lot of people were."', was: hunting for a goat}
        - {says: '"Knitting. I had never done it before, but one felt that one should."', was: learning to knit}
        - {says: '"Outside the pantry, listening to her breathe. There was a queue."', was: queueing at the pantry door}
      witness: '"{Culprit} passed me before dawn, coming from the seam, very stout, with a corner of mesh hanging out behind. And was the usual shape again at breakfast."'
      sighting: "{Witness} saw {culprit} leave the seam before dawn, with net stuffed under a coat."
      cornered: '"I feel the cold," says {culprit}, and then, "Is she all right? Has she been winded?"'
      disproof:
        object: a kite tag with an address of Upwind, Anywhere
        note: A kite tag in {liar}'s writing is headed "At the seam, the night she came".
      reason: out of embarrassment at a hopeless errand
      confession: '"I went to fly a kite with SHE IS SAFE on it," says {liar}. "I know. It can only be seen from the east. While I was being a fool, I saw {culprit} up the net."'
      admission: "{Liar} was at the seam, trying to signal to the baby's mother, and saw {culprit} up the net."
      decide: The judge of nets has been fetched, in a barrow, and wants to know before the hearing whom you mean to accuse.
      right: '"{Culprit}," says the judge. "Well, I never trust a neutral. But that must be shown in court, and I will not sit until somebody gives me a rule."'
      wrong: "{Accused} is searched to the skin, and has only a rattle, half whittled. Each side decides that you were hired by the other, and the judge has the barrow turned for home."
    questions:
      - ask: Which old ruling would let both sides keep her?
        subject: the old ruling
        claim: the ruling that shares a catch is {answer}
        told: The one old ruling that shared a catch was {answer}.
        intro: '"There have been three catches on a seam before. In two, one side took all. The other was shared, and kept whole, but nobody can remember which."'
        answers:
          - name: the Case of the Ewe
            about: The Case of the Ewe was over a sheep, who had to be sheared.
            choose: Cite the Case of the Ewe
            trace: {object: a worn old rota, note: "An old rota, which {patron} half remembers, has two lees taking turns with the shears."}
          - name: the Case of the Swarm
            about: The Case of the Swarm was over bees, who had to be smoked.
            choose: Cite the Case of the Swarm
            trace: {object: a worn old rota, note: "An old rota, which {patron} half remembers, has two lees taking turns with the veil and smoker."}
          - name: the Case of the Clock
            about: The Case of the Clock was over a grandfather clock, which had to be wound.
            choose: Cite the Case of the Clock
            trace: {object: a worn old rota, note: "An old rota, which {patron} half remembers, has two lees taking turns with the winding key."}
        witness: '"I knew the usher for {answer}. Week and week about, it was, and a door knocked through. He said that he never saw two sides so disappointed."'
        lie: '"You want {wrong}," says {liar}. "Shared down the middle. It is well known."'
        disproof:
          object: a page of the net court's minutes
          note: The minutes kept for {faction} show that in {wrong} the winner took all, and the loser paid for lunch.
        reason: for the sake of peace and quiet
        confession: '"If she is shared, she will be carried to and fro past everybody, howling, for years. I do like things quiet. It is {answer}."'
        decide: The judge is ninety, and good for one precedent a day. You must send in the name of it.
        right: Word comes back that at the mention of {answer} the judge opened both eyes.
        wrong:
          text: The clerk reads your paper, and asks if you really want her given outright to one side, by the toss of a hubcap. He had thought that you would cite {answer}. But it has gone in now.
          goal: get your paper back
          approaches:
            - Change it on the judge's tray | Sleight of Hand | You straighten the napkin, and the law with it. | You get the new one on, and the old one off, and the judge's egg in your sleeve.
            - Argue that it was cited by way of contrast | Negotiation | The clerk has not heard anything so slippery for years, and asks if you have thought of the law. | He allows it, and tells everyone why.
    plan:
      - sign: A story is being put about at {place} that {rival} would raise the baby as a kite lookout, for her lightness.
        way_in: Stop the story
        done: The story has been all round {place}, and has come back with a kite in it already built. Somebody's net has been slashed.
        after: People here have picked a side, and want to know yours before they will say anything.
        obstacle:
          kind: social
          text: A hired rememberer is telling it, with actions. He has got to the part where the string is let out, and people are picking up stones.
          goal: spoil the story
          approaches:
            - Take over, and give it a different end | Storytelling | In yours, both sides hold the string. They put down the stones to blow their noses. | His has more in it about falling.
            - Ask him what she looks like | Insight | He says golden curls. Everybody here knows that she is as bald as a knee. | He says "Like all our hopes," and gets a round of applause.
      - sign: "{Target} has the only goat still in milk, and somebody has been asking at {place} where the two of them sleep."
        way_in: Sit up with {target} and the goat
        done: "{Target} and the goat have both vanished from {place}. The baby is on barley water, and each side blames the other."
        after: There is a peg here with a chewed rope on it, and no sign of {target}.
        obstacle:
          text: At two in the morning a turnip comes round the corner on a string. The goat follows it, and {target}, who is tied to the goat, follows asleep.
          goal: keep {target} and the goat
          approaches:
            - Make the goat a better offer | Animal Handling | She prefers your hat. The turnip waits for a while, and withdraws. | She takes your offer, and then resumes the turnip.
            - Follow the string | fight 2 wrecker | There are two at the end of it, who do not know who paid them. | There is a sack at the end of it, and you are the first in.
    late: "{Victim} has flown a nappy from the pantry vent. It is the signal that the door will not hold much longer."
    approach:
      kind: physical
      text: Both sides have packed the passage to the court, with net poles and mallets. They are fighting in total silence, so as not to wake her.
      goal: get through the quiet riot
      approaches:
        - Slip between the blows | Dodge | It is like crossing a dance. Nobody so much as grunts. | You take a mallet on the funny bone, and say so. A thin wail goes up, and everyone knows whose fault it is.
        - Start a lullaby in Hand | Leadership | It spreads from the back. They sway, with their weapons, and you walk through. | The two sides have different words to it. You are squeezed into court like a pip.
    showdown:
      kind: social
      text: The baby is on the table, as Exhibit A, eating her label. {Antagonist} has risen, as a neutral, to say with sorrow that neither side is fit, and to offer to take charge of her meanwhile. The judge is nodding, or asleep.
      goal: show the court what {antagonist} did
      approaches:
        - Have {antagonist} tie a knot beside those from the hole | Ropework, difficult | You take the court through it, turn by turn. They all know their knots, and are there before you. | {Antagonist} ties a granny, on purpose.
        - Ask both sides to do what the lid says | Persuasion, difficult | They sing, aloud, in front of each other. {Antagonist} gets as far as the second verse, and then asks to make a statement. | Nobody will be the first to use a voice.
        - Stand between {antagonist} and the table | fight antagonist | The piece of net falls out in the struggle. Exhibit A laughs for the first time. | You are fined for contempt, where you lie.
    won: The piece is recovered, and laid back in its hole, and the dent is dead centre. She is to be shared, week about, and a door is knocked through. They call her Seam. By four she has two of everything, and is a tyrant.
    spared: "{Antagonist} is sentenced to wash the nappies for both sides, and is never left alone with her."
    partly: "{Antagonist} gets out with the piece of net, so nobody will ever know. She is shared, on bad terms, and handed over each Sunday with a list of complaints. She thrives on it."
    lost: Both sides come for her at once, and in the scrimmage somebody carries her out to safety, and keeps going. She is said to be doing well, somewhere. The two cradles are used for onions.
