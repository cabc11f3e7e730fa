cases:
  the_tortoise_did_it:
    shape: mystery
    title: The Tortoise Did It
    thing: the Ninth Tortoise
    deed: killed {victim}, and let a stone tortoise take the blame
    goal: find who killed {victim}, and clear the Tortoise
    threat: the Tortoise is broken up for road metal
    feat: the defence of the Ninth Tortoise
    offer: "{Patron} has taken up the defence in a murder case. The accused weighs three hundredweight and is made of basalt."
    brief: >-
      "{Victim}, the collector, was found in a locked study, under it," says {patron}. "The police say that it is the curse. If that stands, every homesick thing in the country goes to the crusher.
      But the accused does four inches a month. I put it to you that {victim} could have got out of the way."
    scene:
      name: the locked study
      text: A chalk outline lies on the carpet, wider than you expected. Above it runs a gallery of books. A groove in the parquet shows three years of the Tortoise's progress towards the door.
      again: The constable has been moved on to a smaller chair.
      things:
        outline: One arm is flung out towards the desk, where a pen has been left uncapped.
        gallery: It is up fourteen steps. The Tortoise has never managed the edge of the rug.
        groove: Somebody has been moving the furniture out of its way, and leaving it lettuce.
        door: Locked from inside. But then there is a French window, which the police think unsporting.
      search: Go over the study with a lens
      found: Inside the globe, with the whisky, is {prize}.
    gossip:
      - '"They have it in the condemned cell. It has started for the door again, poor thing."'
      - '"I always said that it had a sly look. They hold a grudge, the slow ones."'
      - '"{Victim} had been very odd lately. Almost pleasant."'
    motives:
      - name: the old will
        object: a solicitor's letter, steamed open
        note: "{Victim} had just signed a deed sending the whole collection home. {Antagonist}, who got it all under the old will, killed to keep it."
        use: Tell {antagonist} what that inheritance is like to live with
        works: Four hundred things, all weeping, every night, for life. {Antagonist} had thought only of the insurance value, and holds out the deed.
        fails: '"I shall live at the Ritz," says {antagonist}.'
      - name: the curse trade
        object: the prospectus of a curse-removal company
        note: "{Antagonist} secretly sells protection against curses, and killed for the advertisement. It would be bad for trade if the collection went home."
        use: Tell {antagonist} that this curse is real, and the Tortoise has turned round in its cell
        works: For the first time in three years it is not facing home. You say whom it is facing. {Antagonist} asks to be locked up somewhere with stairs.
        fails: '"I make them up," says {antagonist}. "I ought to know."'
    means:
      - name: block and tackle
        object: a pulley with basalt dust in it
        note: The Tortoise was hoisted to the gallery with a block and tackle, and dropped when {victim} sat down.
        use: Ask {antagonist} to take off those gloves, and show what the rope did
        works: Three hundredweight leaves a rope burn like a signed confession.
        fails: '"Tennis," says {antagonist}.'
      - name: the paperweight
        object: a glass paperweight, recently washed
        note: "{Victim} was killed with a paperweight, and the Tortoise was wheeled over the body afterwards on a tea trolley."
        use: Hold up the paperweight that did it, and shake it
        works: Snow falls on a little chalet. {Antagonist} has been seeing that every night, and screams at you to stop.
        fails: '"A present from Davos," reads {antagonist}. "How nice."'
    kit:
      name: Barrister's wig
      text: It has a tin lining, having been made for the colonial circuit.
      use: Put on the wig, and ask the watchman for his name
      works: He does not want to be a witness. He unlocks the gate, and takes the dog for a walk.
    who:
      ask: Who killed {victim}?
      subject: the murder
      intro: '"There were three guests at dinner. Over the nuts, {victim} promised them a surprise in the morning. I do wish people would not."'
      when: at ten past eleven
      trace: {object: the rail of the gallery, note: "Whoever killed {victim} waited in the gallery, and left {trace} on the rail."}
      alibis:
        - {says: '"In the billiard room, alone. I made a break of ninety, naturally."', was: playing billiards alone}
        - {says: '"In my bath. I thought that the thud was the geyser."', was: in the bath}
        - {says: '"Down by the lake, listening to the nightingale. Or it may have been a frog."', was: down by the lake}
      witness: '"I was in the lane. {Culprit} came out of the French window at a quarter past, bent double, with one hand on the small of the back."'
      sighting: "{Witness} saw {culprit} hobble out of the study just after the murder, with a strained back."
      cornered: '"I have never lifted anything in my life," says {culprit}, rising indignantly, and stays like that.'
      disproof: {object: a lettuce with a bootlace round it, note: "The gardener saw {liar} at the study door with a lettuce, at ten past eleven."}
      reason: out of embarrassment at feeding a statue
      confession: '"I know that it does not eat them. It is the thought," says {liar}. "The door was locked, so I looked through the keyhole, and there was {culprit}."'
      admission: "{Liar} brought the Tortoise a lettuce, and saw {culprit} through the keyhole."
      decide: The inspector has one pair of handcuffs, and has been unable to get them on the Tortoise.
      right: The inspector turns to {culprit}'s chair. There is a cushion in it, wearing a hat.
      wrong: "{Accused} is locked up as the accomplice. The inspector always thought that the Tortoise must have had help."
    questions:
      - ask: Where did {victim} hide the deed of gift?
        subject: the deed
        claim: the deed is inside {answer}
        told: The deed of gift had been hidden inside {answer}.
        intro: '"{Victim} signed something that night, and posted it into one of three pieces that went off to be crated. The killer will want it. The diary might say which, but the page is gone."'
        answers:
          - name: the temple drum
            about: The temple drum beats by itself at sunrise.
            choose: Go after the temple drum
            trace: {object: a leaf from a diary, note: "{Victim} wrote, \"I have left it with the one who wakes me.\""}
          - name: the rain jar
            about: The rain jar is always wet, and has ruined three carpets.
            choose: Go after the rain jar
            trace: {object: a leaf from a diary, note: "{Victim} wrote, \"I have left it with the one who cries, so I wrapped it in oilskin.\""}
          - name: the lacquer chest
            about: The lacquer chest snaps its lid at anyone who comes near.
            choose: Go after the lacquer chest
            trace: {object: a leaf from a diary, note: "{Victim} wrote, \"I have left it with the one who bites.\""}
        witness: '"I saw {victim} at the window that evening, whispering to {answer} and tucking something in."'
        lie: '"It is in {wrong}," says {liar}. "There is no need to go poking in the others."'
        disproof: {object: a customs X-ray plate, note: "An X-ray that {patron} sent for shows nothing inside {wrong} but a moth."}
        reason: to protect a hiding place for love letters
        confession: '"It is in {answer}. So are some letters," says {liar}. "You need not read the ones that begin Bunny."'
        decide: The three crates are on three lorries, going three ways. {Antagonist} has taken the fast car.
        right: Through the railings of the goods yard you see the lorry with {answer}, and its driver tied to the wheel.
        wrong:
          text: You are in it up to the shoulder, and there is nothing there. Far below on the coast road goes the lorry with {answer}, making for the goods yard.
          goal: get after the other lorry
          approaches:
            - Leave out the hairpins | Driving, harm | It is more of a fall than a drive, but you come out on the right road. | You arrive with the steering wheel.
            - Telephone the level crossing, as a general | Deception | The gates stay shut until you have it in sight again. | The keeper salutes, and tells everyone that you are coming.
    plan:
      - sign: A voice has been moaning at {place} that the Tortoise will strike again. A crowd is collecting, with hammers.
        way_in: Expose the voice
        done: The crowd from {place} has gone through the town, smashing everything older than itself.
        after: People here have bandaged thumbs, and will not meet your eye.
        obstacle:
          kind: strange
          text: It seems to come from underfoot, and says "Woe" with a slight click every four seconds.
          goal: find where the voice comes from
          approaches:
            - Follow the wire | Investigation | You turn the record over, and doom gives way to a rumba. | It leads to a doorbell.
            - Answer it in the Tortoise's own language | Languages | It does not know a word, and the crowd begins to titter. | The crowd decides that you are in it together.
      - sign: "{Target} has offered to tell the court how slow the Tortoise is, and now a conjuror has turned up at {place}, looking for one particular volunteer."
        way_in: Keep {target} from volunteering
        done: "{Target} went into a conjuror's cabinet at {place}, and the conjuror has left town."
        after: Some of the audience are still waiting for the second half of the trick.
        obstacle:
          text: A conjuror with a broken nose has asked for a volunteer, and is pointing at {target}. His cabinet is addressed to Marseilles.
          goal: keep {target} out of the cabinet
          approaches:
            - Do the trick better | Sleight of Hand | When the door is opened, it is the conjuror who has gone to Marseilles. | You produce a pigeon, which is no help.
            - Volunteer, loudly and drunk | Disguise | You are so hard to get rid of that {target} goes home. | You are sawn in half, as a stopgap.
    late: A steamroller has been sent for. It is the only thing that the Tortoise could outrun, and it will not be let.
    approach:
      kind: physical
      text: The goods yard is locked, and patrolled by a mastiff that has been kept on short commons.
      goal: get into the goods yard
      approaches:
        - Address the mastiff as an equal | Animal Handling | It shows you the hole that it uses. | You get in, but it keeps the seat of your trousers, and tells the neighbourhood.
        - Ride in on a shunting truck | Athletics | You step off at the very spot. | You arrive with the buffers, like the crack of doom.
    showdown:
      kind: social
      text: '{Antagonist} stands on an open wagon with the deed and a box of matches. "Three years it had been crossing that room. I simply gave it a lift." The train begins to move.'
      goal: save the deed and stop {antagonist}
      approaches:
        - Shoot out each match as it is struck | Shooting, difficult | There were only five in the box. | You miss, and only the draught saves the deed.
        - Say "Tunnel," quite quietly, to make {antagonist} duck | Deception, difficult | {Antagonist} drops flat, and you pick up the deed. There is no tunnel. | {Antagonist} knows the line.
        - Settle it along the roofs | fight antagonist | It ends at the guard's van, with you on top. | A water crane picks you off, and puts you back two wagons down.
    won: The Tortoise leaves the court without a stain on its character, and declines a lift. The deed is proved, and four hundred things go home by sea. The Tortoise is expected at the docks in 2790, and a berth has been booked.
    partly: "{Antagonist} drops off at a bridge, with half the deed. The Tortoise is acquitted, and everything from A to M goes home."
    lost: There is a short stretch of the coast road that is darker than the rest. Every year it has to be moved back from the sea.
