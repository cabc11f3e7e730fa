cases:
  the_wrecking_of_dolores:
    shape: dispute
    title: The Wrecking of Dolores
    thing: the old pump
    deed: wrecked the pump that two sides shared
    goal: find who wrecked Dolores, and get the spare shaft fitted
    threat: the spring tide reaches {districts}
    feat: the quarrel over Dolores
    offer: Somebody has wrecked the pump that keeps {districts} dry. {Patron} wants the shouting stopped before the tide comes.
    brief: >-
      "Her name is Dolores," says {patron}. "Sixty years she has kept the sea out. We have the care of her, for {faction}, and the only spare shaft is with {rival}.
      Each says the other did it. Whoever mends her admits liability, so nobody will. {Victim} lives in a basement, on a ventilator."
    scene:
      name: the engine hall
      text: Dolores is three storeys high, and silent. Her shaft has sheared, and marigolds are heaped against the flywheel. On the wall is a gauge, where the water has climbed to the first mark.
      again: The gauge is wetter. Somebody has brought her a blanket.
      things:
        dolores: Green, with brass eyebrows. People who grew up here cannot sleep for the quiet.
        shaft: As thick as a man, and twisted like a wrung towel.
        marigolds: Two heaps, with a chalk line between them.
        gauge: The marks are ANKLES, BEDS, BABIES and ROOF.
      search: Wade round behind the flywheel
      found: Turning slowly in the sump is {prize}.
    gossip:
      - '"There was a mullet in somebody''s kitchen this morning. Looking round, like a buyer."'
      - '"My cousin is with {rival}. Was my cousin."'
      - '"Both lots have sent a lawyer. Neither has sent a bucket."'
    motives:
      - name: the marina
        object: a brochure for waterside living
        note: "{Antagonist} has bought every fourth floor in {districts}, and needs the streets flooded so as to sell them as moorings."
        use: Describe {antagonist}'s marina to the hearing, in the words of the brochure
        works: At "a vibrant former community", both sides turn their chairs to face the same way. {Antagonist} stops talking.
        fails: '"Is it a crime to believe in the area?" says {antagonist}.'
      - name: the night shift
        object: a child's hard hat, dented
        note: "{Antagonist} wanted revenge for a sister, who was killed greasing Dolores at the age of twelve. Both sides called it wear and tear."
        use: Ask {antagonist} for the dead sister's name, for the minutes
        works: It has never been written down anywhere. {Antagonist} spells it for the clerk, and then, since the clerk is waiting, tells the rest.
        fails: '"Now you want it," says {antagonist}.'
    means:
      - name: the ribbon
        object: a chewed length of tether ribbon
        note: Dolores was choked with Stalk ribbon, fed into her intake by hand, which {patron} says would slice any glove.
        use: Say that the ribbon cut whoever fed it in, and demand to see every palm
        works: Sixty pairs of hands go up. {Antagonist}'s stay under the table until there is no point.
        fails: "{Antagonist}'s have been very nicely repaired."
      - name: the false tide
        object: a float switch with a fishing weight on it
        note: Dolores was tricked into running dry at full speed. Only the wrecker was there to hear her shaft go, but {patron} has it on her own tape.
        use: Play the tape of her running dry, and stare at {antagonist}
        works: Nobody else in the room knows when the crack is coming. {Antagonist} flinches just before it.
        fails: It upsets everybody equally.
    kit:
      name: Interested party's lanyard
      text: It says INTERESTED. Few people in the city can claim as much.
      use: Put on the lanyard
      works: You are given a seat, a glass of water and four minutes.
    who:
      ask: Who wrecked Dolores?
      subject: the wrecking
      intro: '"On Sundays her door opens for her godparents and nobody else, not even me. There are only three of those."'
      when: at low water on Sunday
      trace:
        object: the inspection hatch
        note: "{Patron} wiped Dolores down on Saturday night, so it was the wrecker who left {trace} inside her inspection hatch."
      alibis:
        - {says: '"Out on the mud with everybody else, digging for phones."', was: digging on the mudflats}
        - {says: '"On hold. I was ninth in the queue, and I was not going to lose that."', was: on hold to a Mutual}
        - {says: '"At the pictures. It was the one where the rich man learns something."', was: at the pictures}
      witness: '"Everybody touches her door for luck, going by. On Sunday {culprit} came out of it, and did not."'
      sighting: "{Witness} saw {culprit} leave the engine hall at low water on Sunday."
      cornered: '"She was on her last legs in any case," says {culprit}. "You could see that, from inside."'
      disproof:
        object: a flood-insurance proposal, timed and signed
        note: "{Liar} signed for flood cover at the kiosk opposite the engine hall, at low water on Sunday."
      reason: to hide a loss of faith in Dolores
      confession: '"I was buying flood cover," says {liar}. "Me, her own godparent. I had my collar up. I saw {culprit} go in, and I thought, there is somebody who still believes."'
      admission: "{Liar} was secretly buying flood cover across the street, and saw {culprit} go in to Dolores."
      decide: The arbiter's clerk needs a name for the box marked Third Party. There is room for one, and no way of rubbing out.
      right: The clerk types it, and {culprit} is summoned to the hearing. That settles who. It does not yet get anyone to pick up a spanner.
      wrong: "{Accused} has friends on one side and creditors on the other, and the name only gives them something new to throw. The hearing is adjourned until after the tide."
    questions:
      - ask: Which clause lets her be mended with nobody liable?
        subject: the clause
        claim: the clause still in force is {answer}
        told: The clause still in force was {answer}.
        intro: '"Her first policy had three ways to mend her without blame. Two have been struck out since. I know that the live one was used once, and there was a fee."'
        answers:
          - name: the Salvage Clause
            about: The Salvage Clause treats her as a shipwreck, and its fee is paid in rum.
            choose: Plead the Salvage Clause
            trace: {object: an old repair receipt, note: "When {patron}'s people last mended Dolores without blame, the fee was a bottle of rum."}
          - name: the Samaritan Clause
            about: The Samaritan Clause treats her as an injured stranger, and its fee is a pint of blood.
            choose: Plead the Samaritan Clause
            trace: {object: an old repair receipt, note: "When {patron}'s people last mended Dolores without blame, the fee was a pint of blood."}
          - name: the Relic Clause
            about: The Relic Clause treats her as a holy object, and its fee is paid in candles.
            choose: Plead the Relic Clause
            trace: {object: an old repair receipt, note: "When {patron}'s people last mended Dolores without blame, the fee was twelve candles."}
        witness: '"I once met the woman who did the striking out, with a ruler. She left {answer}. She said that they would never read that far."'
        lie: '"You want {wrong}," says {liar}. "I have read the whole policy, you know. Twice."'
        disproof:
          object: a notice of amendment
          note: A notice that never reached {patron} shows that {wrong} was struck out nine years ago.
        reason: to hide never having read the policy
        confession: '"I have never got past page one," says {liar}. "The wristband reads it to me, and I drop off. But I have heard the old greasers swear by {answer}."'
        decide: Pleas are filed downstairs, one per party. {Antagonist} has already gone up, and taken a seat near the door.
        right: The clerk looks up {answer}, blows on it, and says with surprise that it is still warm.
        wrong:
          kind: social
          text: The clerk shows you a neat red line. Just below it, untouched, is {answer}, and your form has already gone into the slot.
          goal: change your plea
          approaches:
            - Claim the cooling-off period | Law | You have fourteen seconds, and use twelve. | It is allowed, with costs, and the other side is sent a copy.
            - Fish the form back out | Sleight of Hand | It comes up on a piece of gum. | You amend it with your arm stuck in the slot, in front of everybody.
    plan:
      - sign: Somebody is handing out free iron bars at {place}, with a leaflet about {rival}.
        way_in: Stop the handing out of iron bars
        done: There has been a battle at {place}. Nineteen are hurt, and both sides now have a song.
        after: There is glass underfoot, and people ask whose side you are on before they say hello.
        obstacle:
          kind: social
          text: A hired youth has a barrow of bars and a target to meet. People are trying them for weight.
          goal: get the bars out of people's hands
          approaches:
            - Mention the price of scrap | Streetwise | The mob sets off at a run, for the scrapyard. | It is down this week. They would sooner have the fight.
            - Start them driving the bars in, for a dyke | Leadership | In ten minutes they are too tired to hate anyone. | It does wonders for their swing.
      - sign: "{Target} has been carrying messages between the two sides. Somebody has been oiling a drain cover at {place}."
        way_in: Get to {target} before the drain does
        done: "{Target} has vanished from {place}, and each side says that the other has taken a hostage."
        after: Nobody carries messages now. Sometimes there is a knocking in the pipes.
        obstacle:
          text: The cover tips, and {target} goes down to the armpits. Somebody underneath has hold of both ankles.
          goal: pull {target} out
          approaches:
            - Take the wrists and pull | Athletics | {Target} comes out like a cork, without shoes. | You get the jacket. The rest is still holding on to the rim.
            - Shout down that the sluice is opening | Deception | There is a splashing, going away. | A voice says that it has the timetable.
    late: Word comes that the gauge is halfway to BEDS. The arbiter is sitting now, and will not sit again.
    approach:
      kind: social
      text: The hearing is on the second floor. Both sides' heavies are on the stairs, agreed for once that nobody else is going up.
      goal: get into the hearing
      approaches:
        - Tell each lot that the other wants you kept out | Deception | You are more or less carried in. | They compare notes. You arrive without a sleeve, and out of order.
        - Go up the outside | Climbing | You step in at the window during the apologies for absence. | You come in with the gutter, and it is minuted.
    showdown:
      kind: social
      text: The sea is slapping at the steps outside. Both sides have their pens out when {antagonist} rises to ask, only as a friend, whether the one who signs first will not look rather guilty.
      goal: get both sides to sign
      approaches:
        - Cross-examine {antagonist} | Law, difficult | Your sixth question is what her dials read when she stopped. {Antagonist} corrects you. | {Antagonist} cannot recall, at length.
        - Have them both sign on a count of three | Negotiation, difficult | You say "two", and they both cheat. | On three, each looks at the other's pen.
        - Remove {antagonist} from the meeting | fight antagonist | It is carried unanimously. | You are ruled out of order, face down in the minutes.
    won: Forty from each side carry the shaft in, up to their knees. Dolores coughs, thinks about it, and takes up the beat. All over {districts} people fall asleep where they stand, and {victim} does not even wake.
    partly: She is running by dawn, a tide too late for the ground floors, and {antagonist} has left by boat. {Victim} was carried upstairs, bed and all, by two people who are still not speaking.
    lost: The sea comes into {districts} without any fuss, and stays. Neither side was ever found liable. At low water you can see her eyebrows.
