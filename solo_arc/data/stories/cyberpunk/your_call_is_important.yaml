cases:
  your_call_is_important:
    shape: heist
    title: Your Call Is Important
    antagonist: head_of_claims
    thing: the master of {victim}'s voice
    deed: put the late {victim}'s voice to work collecting debts
    goal: steal the master of {victim}'s voice
    threat: it is licensed to every Mutual for ever
    feat: the attempt on the arrears voice
    offer: "{Patron} gets a call every night from the late {victim}, about arrears, and would like it to stop."
    brief: >-
      "{Victim} took me in when nobody else would," says {patron}, "and sold the voice to pay for the hospice. We thought it would be lifts.
      {Antagonist} put it on the arrears line. It rings at three and says that it is not angry, only disappointed. There is one master. This week it gets copied."
    scene:
      name: the kitchen on the ninetieth floor
      text: There are two chairs, and one has a cardigan on it. The phone has been put in a saucepan with the lid on. Across the way, the call centre's tower fills the window.
      again: The saucepan is buzzing.
      things:
        cardigan: It has a cough sweet in the pocket.
        phone: Two hundred and six missed calls, from HOME.
        saucepan: It does not help. It only makes it sound as if {victim} is in the next room.
        window: Forty floors with no lights on. The voices do not need them.
      search: Go through the hospice papers
      found: In the envelope marked NOTHING TO WORRY ABOUT is {prize}.
    gossip:
      - '"It asked if I was eating properly. I paid on the spot."'
      - '"I stay a little behind on purpose. Nobody else rings."'
      - '"The real {victim} swore like a dredger. They have taken that out."'
    motives:
      - name: the private line
        object: an itemised phone bill
        note: "{Antagonist} has never been praised, and keeps {victim}'s voice at work so as to ring it every night and be told that it is proud."
        use: Tell {antagonist} what the real {victim} would have said, instead of being proud
        works: It is short, and has a dredger in it. {Antagonist} takes it like a slap, says "Yes, that is fair," and lets go.
        fails: '"I prefer the current version," says {antagonist}.'
      - name: the target
        object: a final written warning
        note: "{Antagonist} is one bad quarter from the arrears list, and uses {victim}'s voice because nothing else makes people pay."
        use: Ask {antagonist} whose voice will ring about the arrears, after one bad quarter
        works: "{Antagonist} had a mother too, and knows which shelf she is on. You are helped to carry the cylinder to the door."
        fails: '"That is why it is not going to come to that," says {antagonist}.'
    means:
      - name: the consent form
        object: a consent form with a wandering signature
        note: "{Antagonist} got {victim}'s consent on the last night, and it can be withdrawn by saying so in {victim}'s voice."
        use: Make the cylinder say that {victim}'s consent is withdrawn
        works: It says so, kindly, from every speaker in the building. The locks take it as an order from the owner.
        fails: "{Antagonist} coughs over the last word."
      - name: the outtakes
        object: an engineer's tag marked DO NOT UNMUTE
        note: "{Antagonist} had nine hours of {victim}'s swearing muted on the master, and one switch would bring it all back."
        use: Switch {victim}'s swearing back on, with the buyers listening
        works: Forty thousand debtors are told what {victim} thinks of {antagonist}. The buyers ring off. It is worth nothing now, except to you.
        fails: A filter turns it all into "valued customer".
    kit:
      name: Audition slip
      text: Warm, tired voices wanted. The dying preferred.
      use: Show the slip, and cough
      works: You are hurried across to the lifts in a wheelchair, in case you should go off before your audition.
    questions:
      - ask: Which door of the call centre has a deaf lock?
        subject: the way in
        claim: the deaf lock is on {answer}
        told: The deaf lock was on {answer}.
        intro: '"Every door there listens, and knows a stranger by the breathing. But one has been deafened by the noise next to it, and they are too mean to replace it."'
        answers:
          - name: the roof door
            about: The roof door is right under the harbour foghorn.
            choose: Go in by the roof door
            trace: {object: a locksmith's report, note: "The lock that {antagonist} will not replace was deafened by one enormous note, in misty weather."}
          - name: the basement door
            about: The basement door opens beside the Loop Line tracks.
            choose: Go in by the basement door
            trace: {object: a locksmith's report, note: "The lock that {antagonist} will not replace was deafened by wheels, screeching every four minutes."}
          - name: the yard door
            about: The yard door faces an infants' playground.
            choose: Go in by the yard door
            trace: {object: a locksmith's report, note: "The lock that {antagonist} will not replace was deafened by small children."}
        witness: '"The cleaners all use {answer}. You can say anything to it. One of them tells it about her marriage."'
        lie: '"It is {wrong}," says {liar}, not meeting your eye. "Go at three. Make plenty of noise."'
        disproof:
          object: an arrest sheet
          note: Last week the lock on {wrong} reported a moth to {antagonist}, by its wingbeat.
        reason: for fear of losing the nightly call
        confession: '"It says goodnight at the end," says {liar}. "I know that it is not for me. Oh, go on. It is {answer}."'
        decide: It is ten to three. The whole tower is clearing its throat.
        right: You sneeze, right in front of {answer}. It says "Pardon?" and opens.
        wrong:
          kind: chase
          text: '"I do not know that breathing," says the lock, and starts to shout. Your only chance is to get round to {answer}.'
          goal: reach the deaf door ahead of the guards
          approaches:
            - Run round without breathing | Running | You are inside before the spots clear. | You arrive whooping, and every door on the way passes it on.
            - Ask the lock to hold | Deception | You hum the music. It waits, and you stroll round. | It asks for your supervisor. You get in with boots on the stairs.
      - ask: What name is the master filed under?
        subject: the master
        claim: the voice is filed as {answer}
        told: "{Victim}'s voice was filed as {answer}."
        intro: '"They do not keep the names. There are three in the top safe, each with something dubbed in, too faint to hear down a phone."'
        answers:
          - name: Hearth Four
            about: Hearth Four has had a kettle dubbed in behind it.
            choose: Take Hearth Four
            trace: {object: a sound engineer's job sheet, note: "The engineer who worked on {victim}'s voice billed for an hour of boiling water."}
          - name: Porchlight
            about: Porchlight has had crickets dubbed in behind it.
            choose: Take Porchlight
            trace: {object: a sound engineer's job sheet, note: "The engineer who worked on {victim}'s voice billed for a jar of live insects."}
          - name: Sunday Best
            about: Sunday Best has had church bells dubbed in behind it.
            choose: Take Sunday Best
            trace: {object: a sound engineer's job sheet, note: "The engineer who worked on {victim}'s voice billed for a morning up a belfry."}
        witness: '"I got a crossed line once, and heard them load it. ''Put {answer} on the widows,'' they said, and there was {victim}."'
        lie: '"Take {wrong}," says {liar}. "You will know it at once. It has a little whistle on the S."'
        disproof:
          object: a catalogue of voices
          note: The catalogue shows that {wrong} was on sale ten years before {victim} fell ill.
        reason: to get an uncle stolen instead
        confession: '"That one is my uncle," says {liar}. "He does parking fines. I thought, if somebody was going anyway. Yours is {answer}."'
        decide: Three glass cylinders stand in the safe, each murmuring. Lifting one will lock in the others.
        right: You put your ear to {answer}. It asks whether you have brought a coat.
        wrong:
          text: A total stranger tells you that it expected better of you. The bars are coming down over {answer}.
          goal: get the right cylinder out
          approaches:
            - Snatch it under the bars | Sleight of Hand, harm | It costs you a cuff. | You have it, and the bars have had some of you, and a bell is going.
            - Short the motor | Electronics | The bars stop, a cylinder's width up. | They fly open, along with every alarm shutter in the tower.
    plan:
      - sign: "{Antagonist} has heard that there is a plot, and is sending a loudspeaker van to {place} to ask who knows anything."
        way_in: Silence the loudspeaker van
        done: The voice told everyone at {place} that it would not be cross if they owned up. They all did.
        after: People here are red-eyed, and have told somebody all about you.
        obstacle:
          kind: social
          text: '"I only want to know who it was," says {victim}''s voice, at a hundred and ten decibels. Lips are trembling all round you.'
          goal: stop people from confessing
          approaches:
            - Speed up the playback | Hacking | Nobody ever owned up to a chipmunk. | You slow it down. Now it sounds ill.
            - Get everybody to answer back | Leadership | Somebody yells "You are not my real mum," and the spell is broken. | They tell you not to speak to it like that.
      - sign: "{Target} has started getting calls at {place}, asking for a little chat somewhere quiet."
        way_in: Get {target} off the phone
        done: "{Target} walked out of {place} with the phone to one ear, saying \"I know, I know,\" and got into a car."
        after: "{Target}'s number now goes to a recording, and the recording is very good."
        obstacle:
          kind: social
          text: "{Target} is drifting towards a grey car, nodding. The voice is saying that everyone is waiting, and that dinner is on the table."
          goal: break off the call
          approaches:
            - Have {target} ask it what is for dinner | Insight | It offers a range of flexible options. {Target} hangs up, shaking. | It guesses fish pie, and is right.
            - Shoot the aerial off the car | Shooting | The line goes dead in the middle of "darling". | You get the wing mirror. The voice asks who your rough friend is.
    late: The buyers' engineers have arrived at the tower with a crate of blanks. It is tonight or never.
    approach:
      kind: stealth
      text: The way out crosses the calling floor, where ten thousand dead parents are talking in the dark. They notice anyone who seems to be in trouble.
      goal: cross the calling floor
      approaches:
        - Walk as if you were doing fine | Composure | One or two say that you look tired. You keep going. | One of them has just the voice. You answer it, and the lights come on.
        - Put them through to each other | Hacking | They all ask each other why they never ring. | They hold a conference about you, and call {antagonist}.
    showdown:
      kind: social
      text: "{Antagonist} is waiting at the lifts, and gets one hand on the cylinder. \"There is nobody in it, you know.\" Between you, it asks if you two cannot play nicely."
      goal: leave with the master
      approaches:
        - Demand to cancel the contract, and refuse every offer | Composure, difficult | You refuse six offers and a free month. After the seventh, under its own terms, the firm has to let go. | You hesitate at the free month.
        - Switch it for the flask in your coat | Sleight of Hand, difficult | The doors close on {antagonist}, holding some tea. | The flask does not ask if anyone is cold. {Antagonist} notices.
        - Fight {antagonist} for it, not nicely | fight antagonist | It says that it hopes you are both proud of yourselves. You are, a bit. | You go down, and it tells you that you have only yourself to blame.
    won: "{Patron} sets the cylinder on the chair with the cardigan, and has it say one thing, too low for you to hear. Then it goes off the Sea Wall. The next night the saucepan is silent, and {patron} sleeps through."
    spared: "{Antagonist} is moved to a small desk downstairs, and has to ask people for money in person."
    partly: You have the master, but {antagonist} has got away with a few seconds of it. The calls stop. There is a lift in the Annex that says "Mind how you go," and {patron} takes the stairs.
    lost: By the new year {victim} is the voice of fines, evictions and the speaking clock. {Patron} has the phone cut off, gets rid of the clock, and says that it is a saving.
