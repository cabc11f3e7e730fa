cases:
  the_only_mender:
    shape: rescue
    title: The Only One Who Knows Where to Kick It
    thing: the old engine
    deed: carried off the engine minder
    goal: bring {victim} back to the old engine
    threat: the old engine stops for good
    feat: the affair of the old engine
    offer: "{Patron} wants to know whether you can hear that knocking. The only person who can stop it has been kidnapped."
    brief: >-
      "It pumps, it heats, it grinds, we do not know what else," says {patron}. "{Victim} is the only one who can mind it, and has never written down a word.
      Now {antagonist} has a new one to sell us, on terms, and {victim} has been taken away in a carpet. There. It never used to do that."
    scene:
      name: the engine room
      text: The engine goes up into the dark, patched with spoons and bootlaces. A stool stands beside it, and a mug is walking slowly along a pipe.
      again: There is a new noise, like somebody being asked to lend money.
      things:
        engine: There is a bright dent at boot height. Several people have tried, and it knows the difference.
        stool: It has been knocked over, and set up again by somebody hopeful.
        mug: "{Victim} can tell the pressure by where it has got to."
      search: Look in the places where tools get left
      found: In a tin marked MISC is {prize}.
    gossip:
      - '"Most people never noticed it until it changed. Now nobody can sleep."'
      - '"We did mean to have somebody standing by."'
      - '"The new one comes in a choice of colours."'
    motives:
      - name: the apprentice
        object: a torn indenture
        note: "{Antagonist} was once {victim}'s apprentice, never had a word of praise, and means to show who is the better engineer."
        use: Beg {victim} to give {antagonist} one word of praise
        works: There is a long pause behind the door. "You were not bad," says a voice. {Antagonist} bursts into tears.
        fails: '"Over-tightened everything," says a voice behind the door.'
      - name: the terms
        object: page nine of a contract
        note: "{Antagonist} wants the old engine stopped so as to sell the new. By page nine, one missed payment forfeits every home that it serves."
        use: Tell the hired hands what page nine would do to their homes
        works: They had only got as far as page two. One of them has the spare key.
        fails: '"That is a standard clause," says {antagonist}, and they nod.'
    means:
      - name: the hollow engine
        object: a bill for paint and plywood
        note: "{Antagonist}'s new engine is an empty case, and {victim} is being made to build the inside."
        use: Open the new engine, and show that it is hollow
        works: Inside is a boy, humming. {Antagonist} has nothing further to say.
        fails: It has been painted shut.
      - name: pipe code
        object: a card of taps and pauses
        note: "{Victim} has tapped a message down the pipes. Every joint within reach is loosened, and two taps will be the signal."
        use: Give {victim} the signal, with two taps on a pipe
        works: Two taps answer. Then the whole wall lets go, in steam, and the door with it.
        fails: You have apparently asked for more soup.
    kit:
      name: Important-looking spanner
      text: It fits nothing. It is for being let in with.
      use: Show the spanner, and say it is about the leak
      works: There is always a leak. They are glad that somebody has come.
    who:
      ask: Who let the kidnappers in?
      subject: the open door
      intro: '"The door bolts on the inside, and {victim} opens it only to people who bring lunch. There are three on the rota."'
      when: at lunchtime
      trace: {object: the door bolt, note: "Whoever drew the bolt on {victim} left {trace} beside it."}
      alibis:
        - {says: '"It was not my day. I ate my own lunch, for once."', was: eating lunch alone}
        - {says: '"I was at the demonstration. They gave us a little flag."', was: watching the new engine}
        - {says: '"Asleep, with a pillow over my head."', was: asleep under a pillow}
      witness: '"{Culprit} took in the lunch, and then stood holding the door for a carpet."'
      sighting: "{Witness} saw {culprit} hold the engine room door for two people with a carpet."
      cornered: '"I can hear it from my bed," says {culprit}. "All night. They said the new one would only hum."'
      disproof: {object: a page of sketches of the engine, note: "Dated sketches show that {liar} was in the engine room that lunchtime."}
      reason: to hide a longing to be an engine minder
      confession: '"After my turn I stay on, behind the flywheel, and watch. I did not like to ask," says {liar}. "It was {culprit} who drew the bolt."'
      admission: "{Liar} was secretly studying the engine, and saw {culprit} let the kidnappers in."
      decide: Whoever drew the bolt has had dealings with {antagonist}, and knows the back way.
      right: "{Culprit} has not slept any better, and tells you about the coal hole."
      wrong: '"All those sandwiches," says {accused}, "and this is what I get." When the time comes, you will have to find your own way in.'
      why: "{Culprit} could not sleep for the old engine, and drew the bolt because {antagonist} promised a quieter one."
    questions:
      - ask: Where is {victim} being held?
        subject: the carpet
        claim: the carpet was carried into {answer}
        told: "{Victim} was held in {answer}."
        intro: '"{Antagonist} rents three places. And {victim} will be mending things, wherever it is. It is not a thing that can be helped."'
        answers:
          - name: the showroom
            about: The showroom is hung all over with red ribbon.
            choose: Go to the showroom
            trace: {object: a guard's mended watch, note: "A guard's watch has been mended in {victim}'s style, with a scrap of red ribbon."}
          - name: the bottle works
            about: The bottle works is knee deep in corks.
            choose: Go to the bottle works
            trace: {object: a guard's mended watch, note: "A guard's watch has been mended in {victim}'s style, with a sliver of cork."}
          - name: the piano store
            about: The piano store is full of dead pianos, shedding their keys.
            choose: Go to the piano store
            trace: {object: a guard's mended watch, note: "A guard's watch has been mended in {victim}'s style, with a chip of piano key."}
        witness: '"The door of {answer} has always squeaked. Yesterday it stopped."'
        lie: '"I saw it go into {wrong}," says {liar}. "Wriggling."'
        disproof: {object: a tenant's list of complaints, note: "Every tap in {wrong} is still dripping, so {victim} cannot be there."}
        reason: to get a mangle mended first
        confession: '"It is {answer}. I have been passing things in at the window," says {liar}. "I only needed one more day."'
        decide: The knocking has become a limp. It will not stand many mistakes.
        right: From inside {answer} a cross voice is telling somebody that that is not how you tie a person up.
        wrong:
          text: Nobody is here. But when you lean on a pipe, it is tapping, and it runs towards {answer}.
          goal: follow the pipe
          approaches:
            - Trace it through the junctions | Repair | It takes you straight there, by a way that nobody guards. | You visit several bathrooms, and word gets ahead.
            - Crawl along on top of it | Acrobatics, harm | It is warm, and quick. | Part of it is the hot one.
    plan:
      - sign: A salesman has set up at {place}, with a pen and free buns.
        way_in: Spoil the salesman's pitch
        done: Half the people at {place} have signed for the new engine.
        after: People here have little flags, and call you backward.
        obstacle:
          kind: social
          text: He has a model that lights up, and has got to the part about your children's future.
          goal: stop the signing
          approaches:
            - Ask what happens when it breaks | Investigation | He says that it never will, and loses everyone over thirty. | He is glad that you asked.
            - Improve the model | Repair | It is still burning when he leaves. | It works better.
      - sign: "{Target} has been boasting at {place} of having once seen where {victim} kicks it."
        way_in: Keep {target} out of a carpet
        done: "{Target} has left {place}, horizontally, in a carpet."
        after: Nobody here admits to knowing anything about anything.
        obstacle:
          text: Two removal men have unrolled something in {target}'s path, and are standing at the corners.
          goal: save {target}
          approaches:
            - Pull the carpet | Athletics | Both go over, and you roll them up. | It is {target} who goes over, and gets up none the wiser.
            - Send them to another address | Deception | They apologise, and go to kidnap a statue. | They have it in writing.
    late: Far and near, the knocking stops. Everyone stands still. Then it starts again, much slower.
    approach:
      kind: stealth
      text: The guards are in a good mood, since everything they own has been mended, and are unusually alert.
      goal: get past the guards
      approaches:
        - Use the newly oiled window | Stealth | It opens like a thought. | The window is silent. You are not.
        - Ask how they will manage when the heat goes | Persuasion | They look at each other, and then at the ceiling, for some time. | One lets you by, and one goes to tell.
    showdown:
      kind: social
      text: '{Antagonist} stands between the new engine and a locked door, with some hired hands looking on. "A whole people, hanging on one boot. I am only what was going to happen anyway."'
      goal: get {victim} out
      approaches:
        - Agree, and offer a place on the repair committee | Negotiation, difficult | {Antagonist} asks whether there would be a badge, and you have the key before you have to answer. | {Antagonist} does not want a place, but the lot.
        - Get the door off while you argue | Lockpicking, difficult | A voice through the keyhole tells you that you are doing it wrong, and then how. | The lock has just been mended.
        - Stop {antagonist} by force | fight antagonist | As with the engine, it is all in knowing where. | You are stopped, with one tap.
    won: "{Victim} walks in, listens, and kicks. The old hum comes up through everybody's feet. Next morning there is a second stool, and a queue of people who want to learn."
    partly: "{Antagonist} gets away with the deposits. {Victim} saves about two thirds of the engine, and you all find out what the other third did."
    lost: The silence wakes everyone. By the time that {victim} is let go, there is nothing to kick, and the first payment is due.
