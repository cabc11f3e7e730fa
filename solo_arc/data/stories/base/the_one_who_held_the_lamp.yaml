cases:
  the_one_who_held_the_lamp:
    shape: mystery
    open: hero
    title: The One Who Held the Lamp
    thing: the written confession
    deed: "{had you turned out of your first home|blackened your name when you were starting out|burned the letter that would have changed your life}"
    goal: find out who {deed}
    threat: the last proof is destroyed
    feat: the affair of the deathbed confession
    offer: "{Patron} sat up with a dying stranger, who talked all night about you."
    brief: >-
      "I only went in to do the pillows," says {patron}. "The name was {victim}. Once held the lamp for the one who {deed}. Could not say who out loud, but wrote it all down
      at the end. I dozed off, and by morning {victim} was dead and the pages were gone. I was to tell you sorry. There."
    scene:
      name: the sickroom
      text: The bed has been stripped. A chair is still drawn up to it, and on the shelf is a lamp that nobody was allowed to light.
      again: Somebody has been in to ask about the bed.
      things:
        bed: There is ink on the mattress. It took a long time to write.
        chair: "{Patron} spent nine nights in it, for a stranger."
        lamp: It is old, and has been carried from lodging to lodging. {Victim} preferred the dark.
      search: Look down behind the bed
      found: Where a hand might have let it fall is {prize}.
    gossip:
      - '"{Victim} used to ask after you. I thought you must be related."'
      - '"So you are the one who wants to know. I had pictured somebody smaller."'
      - '"Let it lie, I would. But then I never have."'
    motives:
      - name: old envy
        object: a list of everything that you ever had
        note: "It was done out of envy: {antagonist} had watched your life from outside, and knew that this would hurt you."
        use: Ask {antagonist} whether hurting you cured the envy
        works: '"For about a day," says {antagonist}, and holds out the pages.'
        fails: '"You never even noticed me," says {antagonist}. "You are noticing now."'
      - name: the fee
        object: a receipt that does not say what for
        note: "It was done for money: a stranger paid {antagonist} about a month's rent."
        use: Count out on the floor what {antagonist} was paid
        works: It makes such a small pile. {Antagonist} cannot stop looking at it, and you take the pages from a slack hand.
        fails: '"It was a lot, then," says {antagonist}.'
    means:
      - name: sleeping drops
        object: a small brown bottle, empty
        note: The drink at {victim}'s bedside was drugged, so that {patron} would sleep through the theft.
        use: Bluff that {patron} never touched the drugged drink, and saw it all
        works: Then there is a witness, and no use in burning anything. {Antagonist} sits down.
        fails: '"I heard the snoring," says {antagonist}.'
      - name: the blotter
        object: a blotter covered in backward writing
        note: Half of {victim}'s confession can be read from the blotter, in a mirror, though not the name.
        use: Recite what was on the blotter, as if you had it all
        works: You have only half. {Antagonist} cries out that the rest was not like that, and thrusts the pages at you to prove it.
        fails: '"Go on," says {antagonist}, and you cannot.'
    kit:
      name: Mourner's armband
      text: People step back from it, and lower their voices.
      use: Put on the armband, and come about the funeral
      works: The doorkeeper bares his head and shows you through.
    who:
      ask: Who {deed}?
      subject: the stolen pages
      intro: '"I was foolish enough to mention the writing. Three people heard me, and only one could have had a reason to care."'
      when: on the last night
      trace:
        object: the edge of the mattress
        note: Whoever took the confession from under {victim} left {trace} on the mattress.
      alibis:
        - {says: '"I was in the water queue. Ask anyone with a bucket."', was: in the water queue}
        - {says: '"Walking. I walk at night. It is cheaper than lying awake."', was: out walking}
        - {says: '"At a naming feast. I was given the baby to hold, and could not leave."', was: at a naming feast}
      witness: '"{Culprit} came out of that sickroom in the small hours, and stood under the light, reading. I never saw a face change so."'
      sighting: "{Witness} saw {culprit} leave the sickroom on the last night, reading."
      cornered: '"I never meant it to go so far," says {culprit}. You had only asked about the sickroom.'
      disproof:
        object: the sick-house night book
        note: The night book has {liar} signing in on the night that {victim} died.
      reason: to hide an illness
      confession: '"I go for treatment. Nobody knows," says {liar}. "I hid behind a screen when {culprit} came by with the pages."'
      admission: "{Liar}, who is secretly ill, saw {culprit} carry the pages out of the sickroom."
      decide: You have suspected so many people that it is strange to have room for only one.
      right: You say it, and it is only a name. {Culprit} has left a meal on the table, and is making for wherever the pages are hidden.
      wrong: You say it to {accused}, before everyone, and are believed. Only as they close in do you see the plain bewilderment. Somewhere else, paper is burning.
    questions:
      - ask: Where were the pages put?
        subject: the confession
        claim: the confession is in {answer}
        told: The confession was hidden in {answer}.
        intro: '"They name others too, so they are worth keeping until you get close. There are three places near enough."'
        answers:
          - name: the salt store
            about: Everything in the salt store grows a white crust.
            choose: Go to the salt store
            trace: {object: the wrapper from the confession, note: "The wrapper that came off {victim}'s pages in their hiding place is crusted white."}
          - name: the pump room
            about: The pump room drips black oil on all who enter.
            choose: Go to the pump room
            trace: {object: the wrapper from the confession, note: "The wrapper that came off {victim}'s pages in their hiding place is spotted with black oil."}
          - name: the blanket loft
            about: The blanket loft is alive with moths.
            choose: Go to the blanket loft
            trace: {object: the wrapper from the confession, note: "The wrapper that came off {victim}'s pages in their hiding place is full of moths."}
        witness: '"I have heard somebody in {answer}, turning pages. The same few, over and over."'
        lie: '"It will be {wrong}," says {liar}, not looking at you. "Take your time."'
        disproof:
          object: a cleaner's worksheet
          note: A worksheet shows that {wrong} was stripped to the walls this morning, and held nothing.
        reason: for fear of what you would do
        confession: '"It is {answer}. I heard the pages going. Then I saw your face, and I thought, somebody will get killed."'
        decide: "{Antagonist} has a few minutes' start, and paper burns in one."
        right: There is a line of light under the door of {answer}. You notice that your hands are steady.
        wrong:
          text: Nobody. Then you smell a first, trial wisp of smoke, from the direction of {answer}.
          goal: get there before it catches
          approaches:
            - Run as you have never run | Running | For once you are fast enough. | You fall, get up, and arrive with no breath to speak.
            - Raise a cry of fire | Leadership | The crowd opens a lane for you. | The crowd comes too, and you arrive at the back of it.
    plan:
      - sign: Somebody is telling them at {place} that {victim} was raving, and that you are not much better.
        way_in: Answer the story that is going round
        done: At {place} it is now well known that brooding has turned your mind.
        after: People here speak to you slowly, and move the knives.
        obstacle:
          kind: social
          text: A person with a sorrowful voice is explaining you to a crowd, as a friend of the family.
          goal: make them believe you
          approaches:
            - Tell it yourself, without raising your voice | Composure | It takes four sentences. The friend of the family slips away. | Your voice goes, at the usual place.
            - Ask the friend what you look like | Insight | You are described at length, to your face, wrongly. | The friend has been well coached.
      - sign: "{Target} has remembered something that {victim} once let slip, and has said so aloud at {place}."
        way_in: Get to {target} first
        done: "{Target} was fetched away from {place} in your name, and has not come back."
        after: They ask you what you wanted with {target}.
        obstacle:
          text: Two strangers have {target} by the elbows, and are saying that you sent them.
          goal: get {target} away from them
          approaches:
            - Introduce yourself | Intimidation | They let go as if the elbows were hot. | They say that you are an impostor, and keep hold.
            - Break their hold | fight 2 minion as stranger | They run, in different directions. | You are put on your back with one free hand.
    late: Word comes that {victim}'s funeral has begun. After today nobody will have a reason to remember anything.
    approach:
      kind: social
      text: A doorkeeper has been paid to keep out one person, and has been given a very exact description.
      goal: get through the last door
      approaches:
        - Tell him why you have come | Persuasion | He listens, and goes to look at something else. | He is sorry, and lets you by, and shouts a warning for his fee.
        - Find another way in | Climbing | There is a hatch, and it is quiet. | There is a hatch, and it shrieks.
    showdown:
      kind: social
      text: '{Antagonist} is holding the pages over a lamp. It ought to be a worse face. "I always thought it would be you," you are told. "I used to practise what to say."'
      goal: get the truth out of {antagonist}'s hands
      approaches:
        - Say what it cost, and leave nothing out | Composure, difficult | Somewhere in the middle of it, the arm comes away from the lamp. | It comes out as noise. A corner of the paper browns.
        - Snatch the pages | Sleight of Hand, difficult | They are hot, and whole. | You get a blank corner and a blister.
        - Attack, as you have imagined doing | fight antagonist | It is shorter than you imagined, and you stop when it is over. | You never imagined losing.
    won: The pages are read out where everyone can hear. It was {antagonist} who {deed}, and now nobody can say otherwise. That night you light {victim}'s lamp, and sleep.
    partly: "{Antagonist} is gone, with half the pages. But you know now who {deed}, and every other face in the crowd is only a face."
    lost: There is some ash, and you go through it. Whatever you learn now, you will never be able to prove. {Patron} stays with you, being good at that.
