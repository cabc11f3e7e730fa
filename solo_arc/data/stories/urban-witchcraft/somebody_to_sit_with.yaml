cases:
  somebody_to_sit_with:
    shape: mystery
    title: Somebody to Sit With
    thing: the flask
    deed: put {victim} in a flask
    goal: find who exorcised {victim}, and unscrew the flask
    threat: the flask goes cold
    feat: the affair on Ward Nine
    offer: "{Patron} wants to report a murder. The victim was already dead, and the police are making a lot of that."
    brief: >-
      "Nobody has died alone on Ward Nine since the war," says {patron}. "If there is no family, {victim} comes and sits. Dead, of course, but very good.
      On Wednesday somebody did an exorcism, into a vacuum flask. There is a man in bed six with nobody. He is hanging on, out of politeness."
    scene:
      name: the side room on Ward Nine
      text: A chair is drawn up to the empty bed, inside a scuffed ring of salt. Some knitting has dropped on the lino. The window is open two inches.
      again: A nurse has put her head in, from habit, to say goodnight to the chair.
      things:
        chair: Green vinyl. The arm nearest the bed has been worn through by a hand with no weight.
        bed: The pillow is always turned to face the chair, though it is not in the procedures.
        salt: It is from little canteen sachets, about two hundred of them. Somebody had a long time to think better of it.
        knitting: It is a scarf, a row for each person. It goes under the bed and some way down the corridor.
        window: It is left like that for leaving by.
      search: Go through the bedside locker
      found: Behind the barley water is {prize}.
    gossip:
      - '"Sat with my uncle, and nobody could stand my uncle."'
      - '"{Victim} never said anything, you know. That was the beauty of it."'
      - '"Those flasks say twenty-four hours, but it is never more than lukewarm."'
    motives:
      - name: the visitor
        object: a wad of hospital parking tickets
        note: Somebody dear to {antagonist} is on Ward Nine, and {antagonist} shut {victim} away in the belief that she cannot die until somebody comes to sit.
        use: Explain that {victim} does not bring death, only waits with people
        works: '"I thought that if there was nobody to fetch her," says {antagonist}, and stops. You are handed the flask, and asked what time visiting ends.'
        fails: '"She has had a good week," says {antagonist}. "Explain that."'
      - name: the last words
        object: a will, with a doubtful signature
        note: Only {victim} heard {antagonist}'s dying uncle leave the house to somebody else, and {antagonist} wants that witness gone before the Coroner asks.
        use: Point out that {victim} has never repeated anybody's last words
        works: Eighty years of last words, and not one passed on. {Antagonist} had not imagined such a person, and sets the flask down.
        fails: '"Nobody has been under oath before," says {antagonist}.'
    means:
      - name: the bell
        object: a call button, with its wire cut
        note: Somebody lured {victim} to an empty bed by ringing a call bell, which {victim} has never been able to ignore.
        use: Ring for {victim} with the call button
        works: Somebody is wanted. The stopper unscrews itself from the inside, briskly.
        fails: The flask rocks, but {antagonist} has both thumbs on the top.
      - name: the tea
        object: a tartan plastic cup
        note: Somebody baited {victim} with a cup of tea, and drank from it too, and can do no harm while holding the unfinished cup.
        use: Hand {antagonist} the unfinished cup of tea
        works: There is still a mouthful in the bottom. Until that is gone {antagonist} can do no harm, and cannot so much as keep hold of the flask.
        fails: It has dried to a ring on the way here.
    kit:
      name: Bunch of grapes
      text: Nobody carrying grapes has ever been asked their business.
      use: Carry the grapes in front of you
      works: The dead stand aside with lowered eyes. One of them takes a grape.
    who:
      ask: Who carried out the exorcism?
      subject: the exorcism
      intro: '"The hospital door is on a buzzer after nine. Matron let in three visitors, and did not see any of them out."'
      when: on Wednesday night
      trace:
        object: the arm of the chair
        note: Whoever leaned over {victim} left {trace} on the arm of the chair.
      alibis:
        - {says: '"Fighting the drinks machine. It had my pound, and it knew that it had."', was: fighting the drinks machine}
        - {says: '"In the chapel. I am not religious, but it has the only decent radiator."', was: in the chapel}
        - {says: '"Lost. I followed the yellow line, and it just went round."', was: lost in the corridors}
      witness: '"I was passing the side room window, and there was {culprit}, tightening a flask. And it was knocking. Not hard. As if it did not like to disturb anyone."'
      sighting: "{Witness} saw {culprit} through the side room window on Wednesday night, with a flask that knocked."
      cornered: '"It was soup," says {culprit}. You ask what kind. "Quiet," says {culprit}, and cannot go on.'
      disproof:
        object: a night nurse's bed count
        note: The bed count for Wednesday has one too many, and the extra patient answered to the name of {liar}.
      reason: to hide having shammed for company
      confession: '"I get into the spare bed sometimes," says {liar}. "Somebody comes and tucks it in. I had my eyes nearly shut when {culprit} went past, tearing open salt."'
      admission: "{Liar} was lying in a spare bed to be tucked in, and saw {culprit} go by with the salt."
      decide: Matron has the telephone in her hand, and one call's worth of favour with the Coroner. She raises her eyebrows.
      right: '"I gave {culprit} a biscuit," says Matron, and dials. By the time that anyone goes round, the house is dark and a flask-shaped gap is on the shelf.'
      wrong: The Coroner has {accused} locked up, and opens every flask in the house. They hold tea. Somewhere else, the right one is knocking more slowly.
    questions:
      - ask: Where has the flask been left?
        subject: the flask
        claim: the flask is at {answer}
        told: The flask had been left at {answer}.
        intro: '"You would want it to go cold quickly, and not be heard. In this town that is one of three places."'
        answers:
          - name: the ice rink
            about: The ice rink plays the same waltz all day and night.
            choose: Go to the ice rink
            trace: {object: a stethoscope from Ward Nine, note: "Through the ward's stethoscope you can still hear {victim}, and behind that a waltz."}
          - name: the fish dock
            about: The fish dock is never free of screaming gulls.
            choose: Go to the fish dock
            trace: {object: a stethoscope from Ward Nine, note: "Through the ward's stethoscope you can still hear {victim}, and behind that gulls."}
          - name: the dairy
            about: At the dairy, bottles chink along the line from dusk to dawn.
            choose: Go to the dairy
            trace: {object: a stethoscope from Ward Nine, note: "Through the ward's stethoscope you can still hear {victim}, and behind that a chinking of glass."}
        witness: '"I was by {answer}, feeling low, and all at once I had the idea that it would be all right and I need not talk."'
        lie: '"I saw it at {wrong}," says {liar}, to the floor. "There is no rush, I should think."'
        disproof:
          object: a stocktaker's report
          note: A stocktaker has been over every inch of {wrong} for {patron}, and there is no flask.
        reason: to keep a comfort for one more night
        confession: '"I found it by accident, at {answer}," says {liar}. "It is chained up, I could not have brought it. I just go and sit. I have not felt so well in years."'
        decide: The man in bed six has asked what time it is, twice. There is not much night left for wrong turnings.
        right: At {answer}, the night watchman is asleep with a look of being understood.
        wrong:
          text: It is only cold here. As you realise that it must be {answer}, the steel door swings shut behind you, and the fans start.
          goal: get out of the cold room
          approaches:
            - Take the latch apart | Repair | It comes off in three pieces, and you run. | Your fingers stop working, and you have to wait for a cleaner.
            - Put your shoulder to it | Athletics, harm | The frost cracks, and lets you out. | It opens on the ninth go. Your shoulder went on the fifth.
    plan:
      - sign: Leaflets have appeared at {place}, saying that the dead carry germs and should be reported. A van is due.
        way_in: Turn away the fumigators
        done: They have sprayed {place}, and its shyest old presences have gone to live with relatives.
        after: It smells of pine here, and somebody who used to look over your shoulder has gone. It is horribly lonely.
        obstacle:
          kind: social
          text: Two men in paper suits are unreeling a hose. They were booked by phone and paid in cash, and it is all the same to them.
          goal: stop the spraying
          approaches:
            - Tell them that the dead here are a protected species | Bureaucracy | They had bats once, and have never got over it. They reel in. | They ask for the Latin name.
            - Tell the older one who is standing behind him | Divination | He asks whether she still has the blue coat. Then he turns off the pump. | You get somebody else's mother.
      - sign: "{Target} has been asking questions at {place}, and has now been sent a very nice hot-water bottle by a well-wisher."
        way_in: Warn {target} about the present
        done: "{Target} unscrewed the stopper at {place}. A courier collected the bottle, which was heavier, and complaining."
        after: There is wrapping paper lying about, and no {target}.
        obstacle:
          kind: strange
          text: The stopper is already out. The bottle is breathing in, and {target}'s outline has begun to lean towards it like steam.
          goal: keep {target} out of the bottle
          approaches:
            - Call {target} by name, three times, crossly | Exorcism | The outline snaps back, and asks what it has done. | You needed the middle name.
            - Jam your thumb in the neck | Athletics, harm | It sucks, gags and goes flat. | It has you up to the elbow before you can pull free.
    late: Matron has rung. The man in bed six has stopped asking the time.
    approach:
      kind: strange
      text: Everybody that {victim} ever sat with has come, and they are standing in the way in their dressing gowns. There are thousands. They do not know how to help, and will not leave.
      goal: get through the mourners
      approaches:
        - Ask them to go and put the kettle on for {victim} | Leadership | They had not thought of that. They go off in a long, soft shuffle. | They all begin to tell you what {victim} was like, and it carries.
        - Hold your breath and walk through | Composure, harm | It is like a long corridor of wet sheets. | You have nine hundred last moments, and come out on your knees.
    showdown:
      kind: moral
      text: "{Antagonist} has unchained the flask, and sits on a crate, nursing it in a lapful of ice. The knocking has slowed to about one a minute. \"It does not hurt,\" says {antagonist}. \"I looked it up.\""
      goal: get the flask open
      approaches:
        - Sit down next to {antagonist}, and say nothing | Insight, difficult | It is much harder than it looks. After a long time, you hear the stopper turn. | You last four minutes, and then make a point.
        - Call {victim} up through the steel | Exorcism, difficult | You say the rite backwards, ending with hello. The stopper flies out. | It is a very good flask.
        - Snatch the flask | fight antagonist | Ice goes everywhere, and the flask rolls into your hand, just warm. | You slip, and the floor is as cold as it looked.
    won: At ten to four the chair by bed six creaks. The man says, "Oh, there you are," though they have never met. At five past there is one more row on the scarf.
    spared: The Coroner lets {antagonist} off with a year of Sundays, pushing the tea trolley on Ward Nine.
    partly: "{Antagonist} is gone, and {victim} pours out very faint, and can only manage two nights a week. The porters have drawn up a rota for the other five."
    lost: The man in bed six goes while the nurse is fetching a pillow. It is how it happens in most hospitals. Somebody takes the chair for the day room.
