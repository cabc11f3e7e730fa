cases:
  proof_of_life:
    shape: heist
    title: Proof of Life
    antagonist: late_founder
    thing: the living wristband
    deed: let another serve twenty years for a murder that never happened
    goal: steal the wristband that proves {antagonist} alive
    threat: "{victim}'s last appeal is closed"
    feat: the mausoleum job
    offer: "{Victim} has done twenty years for murdering {antagonist}, who has just had a swimming pool put in. {Patron} wants a tomb robbed."
    brief: >-
      "A really good death needs a murderer," says {patron}. "They used the driver. So {victim} pedals off the damages, and {antagonist} lives in the mausoleum, untaxed.
      Photographs are no use. The arbiter accepts one proof of life, a wristband. It is in there somewhere, still showing a pulse."
    scene:
      name: the cemetery tea stall
      text: From the counter you can see the mausoleum, five storeys of black marble with a light on upstairs. A grocery van is at the gate. There is a chart on the tea stall's wall, in twenty years of different pens.
      again: Somebody in the mausoleum is running a bath.
      things:
        mausoleum: It said NOT DEAD BUT SLEEPING, until the lawyers saw it.
        van: The offerings to the departed are semi-skimmed this week.
        chart: Every coming and going. {Patron} has the keeping of it now, and has drunk a great deal of tea.
        counter: A visiting order is propped against the sugar. Ten minutes, through glass, in June.
      search: Go through the mausoleum's bins
      found: Under the peelings of the deceased is {prize}.
    gossip:
      - '"I have seen the ghost. It was doing lengths."'
      - '"{Victim} gets a card from the victim every New Year."'
      - '"Only the rich could make being murdered into a saving."'
    motives:
      - name: the forecast
        object: a forecast, never unsealed
        note: "{Antagonist} staged the murder to avoid being told the real date of death, which the wristband still knows."
        use: Offer to read {antagonist} the real date of death
        works: You tilt the band to the light, and draw breath. {Antagonist} runs, with a finger in each ear, singing.
        fails: '"I have had that part taped over," says {antagonist}, but does not come any closer for a moment.'
      - name: the loneliness
        object: a visitors' book with no entries
        note: "{Antagonist} was lonely, and staged the murder to see who would come to the grave, which only {victim} ever asked to do."
        use: Tell {antagonist} that {victim} still wants to visit, and asks after the bad knee
        works: '"It is worse in the wet," says {antagonist}. "Nobody else ever..." The way to the door is left clear.'
        fails: '"Staff always do," says {antagonist}.'
    means:
      - name: the cremation order
        object: a prepaid funeral plan
        note: "{Antagonist}'s will orders that any remains found on the premises be cremated at once, and the house still has it on file."
        use: Report {antagonist} to the house as remains, due for cremation
        works: Soft music starts. Six padded arms come out of the wall, and {antagonist} has to shout "I am alive!" on the record.
        fails: The house says that it is sorry for your loss, and will get to it on Monday.
      - name: the heirs
        object: a letter from an impatient nephew
        note: Everything that {antagonist} owns passed by will to a nephew, who has not been told that the mausoleum is his.
        use: Ring the nephew, and tell him whose house this is
        works: He changes the locks from his bed. {Antagonist} is asked by the ceiling to leave the property.
        fails: It goes to his voicemail. He is at a casino.
    kit:
      name: Mourner's veil
      text: Full length, with a wreath. The staff are under orders to encourage any sign of grief.
      use: Lower the veil, and sob
      works: You are the first that they have had. The guards line the stairs, and one runs to tell {antagonist} the good news.
    questions:
      - ask: Which delivery goes into the mausoleum unsearched?
        subject: the deliveries
        claim: the guards never search {answer}
        told: The delivery that the guards never searched was {answer}.
        intro: '"Three things go in every night. The guards probe two, and one they cannot bear to touch. I have never been near enough to see which."'
        answers:
          - name: the flower cart
            about: The flower cart trails clouds of pollen.
            choose: Hide in the flower cart
            trace: {object: a guard's sick note, note: "{Antagonist}'s gate guard is excused from searching one delivery, on account of hay fever."}
          - name: the ice wagon
            about: The ice wagon is kept at forty below.
            choose: Hide in the ice wagon
            trace: {object: a guard's sick note, note: "{Antagonist}'s gate guard is excused from searching one delivery, on account of chilblains."}
          - name: the lobster tank
            about: The lobster tank is full, and they have not been banded.
            choose: Hide in the lobster tank
            trace: {object: a guard's sick note, note: "{Antagonist}'s gate guard is excused from searching one delivery, having been nipped to the bone."}
        witness: '"The guard sticks a sword through everything else, but he waves {answer} by from inside his hut."'
        lie: '"Get into {wrong}," says {liar}. "You will be perfectly comfortable. Well, you will be quick."'
        disproof:
          object: a sheet of packing, full of slits
          note: Packing from {wrong} shows that {antagonist}'s guards run it through eleven times a night.
        reason: to protect a small trade in the dead's leftovers
        confession: '"I get soap out that way," says {liar}. "Hardly used. It is a nice little sideline, so wipe your feet. It is {answer}."'
        decide: The three deliveries are drawn up at the lights, and the lights are about to change.
        right: It is a horrible ten minutes, but {answer} rolls through the gate without slowing.
        wrong:
          kind: stealth
          text: A blade comes in beside your ear, and goes out again. He is working along in rows. Just behind, {answer} is being waved on.
          goal: change vehicles
          approaches:
            - Drop out underneath, and roll | Stealth | He stabs the place where you were with real feeling. | You make it, leaving a piece of coat on his sword. He takes it indoors to show someone.
            - Bend round the next few | Acrobatics, harm | You spell most of the alphabet, and hop across when he stops for breath. | You say "Ow." You get across, but he is thinking about it.
      - ask: Where is the wristband hidden?
        subject: the wristband
        claim: the wristband is inside {answer}
        told: The wristband had been hidden inside {answer}.
        intro: '"It cannot be switched off, and it beats, with the owner. They will have put it inside something heavy. There are three monuments in the hall."'
        answers:
          - name: the bronze urn
            about: The bronze urn rings like a bell at the least tap.
            choose: Open the bronze urn
            trace: {object: a housemaid's notice, note: "{Antagonist}'s maid has left because something in the hall goes ding, seventy times a minute."}
          - name: the weeping angel
            about: The weeping angel stands in a basin of still water.
            choose: Open the weeping angel
            trace: {object: a housemaid's notice, note: "{Antagonist}'s maid has left because something in the hall makes ripples, seventy times a minute."}
          - name: the eternal flame
            about: The eternal flame is the only light in the hall.
            choose: Open the eternal flame
            trace: {object: a housemaid's notice, note: "{Antagonist}'s maid has left because the light in the hall flickers, seventy times a minute."}
        witness: '"Somebody I know went in once to do the carpets. When the deceased takes the stairs, {answer} speeds up."'
        lie: '"It is in {wrong}," says {liar}. "You will need to smash it. Really go at it."'
        disproof:
          object: a monumental mason's drawing
          note: The mason's drawing shows that {wrong} has no room inside for anything, whatever {antagonist} was charged.
        reason: to get a bad piece of work destroyed
        confession: '"I posed for the base of it," says {liar}. "It was for a bet, and they have given me such a bottom. The band is in {answer}."'
        decide: The hall is all echoes, and the beat seems to come from everywhere. Force the wrong thing, and you will wake the house.
        right: You reach into {answer}, and something warm taps your palm. Seventy-one. Seventy-two. Upstairs, somebody has heard a noise.
        wrong:
          text: It is solid, and an organ has begun to play. Behind you {answer} is going like a hammer, and sinking into the floor.
          goal: get the wristband before it sinks
          approaches:
            - Jam the works with a wreath | Repair | The wire holds. You help yourself. | It minces the wreath. You go in to the shoulder, and get it as the sirens start.
            - Ride it down | Athletics | You are up out of the hole with it before the slab shuts. | You come out by way of the boiler room, with the band, and with a great deal of clanging.
    plan:
      - sign: The appeal papers are being kept at {place}, and {antagonist} has arranged for them to be haunted.
        way_in: Lay the ghost
        done: A wailing figure has cleared {place}, and twenty years of {victim}'s appeal papers have blown into the harbour.
        after: People here have put down salt, and will not discuss the dead.
        obstacle:
          kind: strange
          text: "{Antagonist}, three metres tall and slightly transparent, is pointing at people and naming their credit scores. Somebody solid is edging towards the files."
          goal: expose the haunting
          approaches:
            - Find the projector | Observation | You make a rabbit with your hand, and it eats the ghost's head. | You walk through it, and it tells everyone yours.
            - Ask the spirit for its tax reference | Law | It vanishes with a shriek. | It refers you to its accountants.
      - sign: "{Target} has agreed to swear to seeing {antagonist} eat a sandwich. A mason has been sent to {place}, with a quantity of bricks."
        way_in: Get {target} out from behind the bricks
        done: "{Target} has been added to the family vault, with a week's food. There was a short service at {place}."
        after: There is some mortar on the ground, and {target}'s statement, unsigned.
        obstacle:
          text: "{Target} has been put in a handsome crate, on a trailer, and bricked in to the chin. The mason says that it is only until after the hearing."
          goal: get {target} out
          approaches:
            - Push it over while the mortar is wet | Athletics | It goes like a row of books. The mason says that it would have been fine by morning. | It is quick-setting, and he is good.
            - Ask whether he has been paid, and by whom | Negotiation | He looks at the signature, and at the date of death, and starts taking bricks off. | Cash, in advance.
    late: The arbiter's list closes at dawn, and {victim} is the last name on it. The deliveries are on their way.
    approach:
      kind: stealth
      text: The only way out is through the gallery of mourners, two rows of marble figures with their heads bowed. Some of them are guards, in flour.
      goal: get down the gallery
      approaches:
        - See which ones are breathing | Observation | You go from stone to stone, like crossing a stream. | You lean on one to get your breath, and it says "Oi." You run.
        - Go as a statue, a little at a time | Composure | It takes an hour. One of them whispers that you are new. | The thing in your pocket beats, and gives you away at the far end.
    showdown:
      text: "{Antagonist} is at the front door in a bathrobe, with a sword off the wall. In your hand the band reads a hundred and thirty. \"Whatever I do to you,\" says {antagonist}, \"I have the most wonderful alibi.\""
      goal: get the wristband out of the tomb
      approaches:
        - Snap it back on its owner's wrist | Sleight of Hand, difficult | It says "Welcome back," and begins on twenty years of notifications. Every adjuster in the city gets the address. | You get it round the sword, and have to snatch it back.
        - Read the pulse, and move when it jumps | Insight, difficult | It tells you each stroke a moment early. You walk round {antagonist} and out into the rain. | The pulse drops to sixty. {Antagonist} has begun to enjoy this.
        - Fight the deceased | fight antagonist | For a corpse, {antagonist} makes a great fuss about a nosebleed. | You are laid out on a very good slab.
    won: The arbiter watches the band for a full minute, counting. {Victim} is let off the bicycle that afternoon, and walks to the tea stall with the knees coming up high. {Patron} takes down the chart.
    partly: The band is enough to free {victim}, but {antagonist} has gone abroad in a coffin with a minibar. The conviction is amended to an attempt, with time served.
    lost: The appeal is closed. {Victim} has nineteen years to go, and the current from that row of bicycles, as it happens, heats the pool.
