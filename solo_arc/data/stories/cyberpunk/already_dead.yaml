cases:
  already_dead:
    shape: mystery
    title: Already Dead
    thing: the dead tenant's eye
    deed: killed somebody who was already dead
    goal: find who killed {victim}, and the eye that saw it
    threat: the eye is wiped and resold
    feat: the second death of {victim}
    offer: "{Victim} died six years ago for tax reasons, and again on Monday. {Patron} minds about the second time."
    brief: >-
      "I rang the adjusters," says {patron}. "They said that {victim} has been dead for six years, and they can do me for storing remains.
      So it is not a murder. It is litter. But the left eye is gone, and that model keeps its last hour. Somebody knew that."
    scene:
      name: the room behind the water tank
      text: It is not on any plan. There is a camp bed, a kettle, and a tomato plant leaning towards a crack of light. The certificate hangs over the bed in a nice frame.
      again: Somebody has watered the tomato.
      things:
        bed: Made. {Victim} had not had a forecast in six years, and slept like a child.
        kettle: Two cups are set out beside it. It was somebody who got the good cup.
        tomato: One fruit, nearly ready. There is a date ringed on the wall.
        certificate: '"Peacefully, of a falling crane."'
      search: Take the room apart gently
      found: Pushed down into the tomato's pot is {prize}.
    gossip:
      - '"My cousin went to the first funeral, and does not know what you wear to the second."'
      - '"{Victim} mended my fan and would not take anything. Said the dead have no expenses."'
      - '"No ambulance came early. That is what gets me. Nobody knew."'
    motives:
      - name: the payout
        object: a six-year-old settlement slip
        note: "{Antagonist} was paid for {victim}'s first death, and would have had to give it all back, for {victim} had filled in the form to come alive."
        use: Tell {antagonist} that {victim} meant to stay dead, and the payout was safe
        works: You say that the form was never going to be sent. {Antagonist} asks you to repeat that, and stops the wipe.
        fails: '"It was filled in," says {antagonist}. "It had a stamp on."'
      - name: the vacancy
        object: an application to the Afterlife Social Club
        note: "{Antagonist} is hunted by creditors, and wanted {victim} gone so as to take over the death certificate and hide behind it."
        use: Tell {antagonist} what life behind a death certificate is like
        works: One room, one kettle, and listening to the stairs. By the end {antagonist} has unclamped the eye, and is holding it out to you.
        fails: '"It sounds so quiet," says {antagonist}.'
    means:
      - name: the magnet
        object: a speaker magnet wrapped in a tea towel
        note: "{Victim}'s second-hand pacemaker was stopped with a magnet, by somebody close enough for a hug."
        use: Say that you know about the magnet, and offer {antagonist} a hug
        works: "{Antagonist} backs away from you as far as the wall, and slides down it."
        fails: '"I am not a hugger," says {antagonist}, quite steadily.'
      - name: the tea
        object: an empty ampoule of limb coolant
        note: There was limb coolant in {victim}'s tea. It tastes of sugar, which {victim} could seldom afford.
        use: Tell {antagonist} that you know what sweetened the tea, and ask whether {victim} said thank you
        works: '"Twice," says {antagonist}, and after that cannot go on with anything.'
        fails: '"I take mine black," says {antagonist}.'
    kit:
      name: Trade-in voucher
      text: Good for ten per cent off, when you bring in your old eyes.
      use: Present the voucher, and squint
      works: The night man shows you straight through to the back, and asks you not to bump into anything.
    who:
      ask: Who killed {victim}?
      subject: the killing
      intro: '"The dead do not give out their address. I had it, and three others, who took turns bringing the shopping."'
      when: during Monday's power cut
      trace:
        object: the visitor's stool
        note: Whoever sat down to tea with {victim} on Monday left {trace} by the visitor's stool.
      alibis:
        - {says: '"In a lift, between floors. I got to know a man called Dennis."', was: stuck in a lift}
        - {says: '"Eating everything in my fridge before it turned. It was a kind of party."', was: emptying the fridge}
        - {says: '"On the Sea Wall. It is the only time you get stars."', was: looking at the stars}
      witness: '"I had borrowed some goggles that see heat. In the power cut I watched {culprit} climb to the water tank. There were two warm people up there, and then one and a bit."'
      sighting: "{Witness} saw {culprit} climb to {victim}'s room during Monday's power cut."
      cornered: '"It was pitch dark," says {culprit}. "I could hardly find the ladder." There is a pause.'
      disproof:
        object: a charger with a name scratched on it
        note: "The log in {liar}'s charger shows that it was plugged into {victim}'s secret battery, on the landing, all through Monday's power cut."
      reason: to hide stealing current from the dead
      confession: '"I was on the landing, pinching current," says {liar}. "I do it every cut. {Culprit} stepped right over me, going up. I kept quiet, for nine per cent of a battery."'
      admission: "{Liar} was stealing current on {victim}'s landing, and saw {culprit} go up."
      decide: The adjusters will not look into it, so the dead have come, two hundred of them, and stand on the stairs with their hats off. They would like a name, and can get it ten years for littering.
      right: The name goes down the stairs in a whisper. At the bottom a door bangs. {Culprit} has gone to see that the eye is wiped tonight.
      wrong: The dead call in their favours, and {accused} is taken up for littering. It takes a month to be sure that you were mistaken. The eye is in a banker by then.
    questions:
      - ask: Which refurbisher has the eye?
        subject: the eye
        claim: the eye is at {answer}
        told: The eye had been taken to {answer}.
        intro: '"You cannot just smash one. It uploads. It has to be wiped on a proper bench, and three shops do that without asking whose."'
        answers:
          - name: Second Sight
            about: Second Sight is over a smokehouse, and everything from it reeks of kippers.
            choose: Go to Second Sight
            trace: {object: a repair ticket for one left eye, note: "The repair ticket for {victim}'s eye reeks of kippers."}
          - name: Peepers
            about: Peepers is on a barge that ships water, and its paperwork is always sodden.
            choose: Go to Peepers
            trace: {object: a repair ticket for one left eye, note: "The repair ticket for {victim}'s eye has been soaked in bilge water."}
          - name: the Iris Boutique
            about: The Iris Boutique gilds the edge of everything, even its bills.
            choose: Go to the Iris Boutique
            trace: {object: a repair ticket for one left eye, note: "The repair ticket for {victim}'s eye has a gilt edge."}
        witness: '"There is a brown one in the tray at {answer}, waiting its turn. It looked at me as if I had come about the fan."'
        lie: '"It is at {wrong}," says {liar}. "Say that I sent you. Do be sure to say."'
        disproof:
          object: an engineer's call-out slip
          note: The wiping bench at {wrong} burnt out a week before {victim} died, and the shop has taken in nothing since.
        reason: to earn a referral fee
        confession: '"I get two credits for everyone I send," says {liar}. "I say it whatever I am asked. The one that you want went to {answer}."'
        decide: The shops run their wipes at midnight, when current is cheap. {Antagonist} will be there to see it done.
        right: The shutter is down at {answer}, with a line of blue light under it.
        wrong:
          kind: chase
          text: Four hundred eyes look up from the trays, and none is the one. The owner says that the brown went to {answer}. It is eight minutes to midnight.
          goal: reach the right shop by midnight
          approaches:
            - Take the ambulance that is waiting for you | Driving | It was not expecting you in the front. You make it in six. | It insists on the siren, and announces you by name.
            - Ring ahead as the power company | Deception | They put off the wipe until the rate drops. You walk. | They ask for the account number, and are listening out for you when you arrive.
    plan:
      - sign: A cleaning crew has been booked for {place}, to remove every sign that {victim} was ever there.
        way_in: Turn away the cleaners
        done: The cleaners have been through {place}. Six years of {victim}'s small repairs have been put back to broken.
        after: Everything smells of bleach, and something has started to rattle again.
        obstacle:
          kind: social
          text: They have a steam lance and an anonymous work order. They are on piece rates, and already have the pressure up.
          goal: stop the cleaning
          approaches:
            - Declare the place a grave | Law | Graves are another union. They coil up the hose. | They ask which part, and clean round it.
            - Cross two wires in the lance | Electronics | It produces a thin, cool mist. They go off to complain. | It has never worked so well.
      - sign: Somebody has filed a notice of {target}'s death, at {place}, dated tomorrow.
        way_in: Keep {target} out of the hearse
        done: A hearse called at {place} for {target}, who was heard arguing as far as the corner.
        after: There is a wreath where {target} used to be. The card is blank.
        obstacle:
          text: Two gig undertakers have {target} by the elbows. They agree that there is a lot of movement, but the app says to collect.
          goal: get the collection cancelled
          approaches:
            - Amend the notice to next century | Forgery | They apologise, and leave a brochure. | The app wants a code, which has been sent to the deceased's killer.
            - Tip them into their own box | fight 2 gig_guard as undertaker | You sit on the lid until they cancel. | You are folded up and put to one side.
    late: It is past eleven, and the eye is in a queue for the bench. There is no more time for asking.
    approach:
      kind: stealth
      text: The shop's burglar alarm is its stock. Every shelf is lined with eyes, all switched on.
      goal: cross the shop unseen
      approaches:
        - Wait until they blink | Observation | They are all on one circuit. You cross in eleven blinks. | One has a squint. You get through with a bell ringing.
        - Push an update to the lot | Hacking | Every pupil turns into a little hourglass. | They all open wider, and follow you to the back room.
    showdown:
      kind: social
      text: The eye is clamped on the bench, where the wipe is warming up, and the bar says eighty per cent. {Antagonist} has hung a handkerchief over the pupil. "You cannot kill the dead," you are told. "I looked it up."
      goal: stop the wipe
      approaches:
        - Throw the last hour onto the shop's big screen | Electronics, difficult | A door opens, three metres high, and {victim}'s voice says how nice. {Antagonist} pulls the plug, to make it stop. | You get an eye test. The bar says ninety.
        - Take off the handkerchief, and say nothing | Intimidation, difficult | It looks at {antagonist}. It takes about nine seconds. | {Antagonist} puts it back.
        - Get between {antagonist} and the bench | fight antagonist | You knock the clamp open with three per cent to go. | You go into a shelf, and everything rolls about looking at you.
    won: The hour is shown to the dead, and {patron} leaves before the end. They bury {victim} in the grave that has had the name on it for six years. The tomato is cut into two hundred pieces.
    partly: "{Antagonist} is out by the back, and the wipe has taken the end of the hour. What is left is forty minutes of {victim} tidying up for a visitor. {Patron} keeps it."
    lost: The city's records show that nothing happened to {victim} on Monday. The room is let to another of the dead, who does not care for tomatoes.
