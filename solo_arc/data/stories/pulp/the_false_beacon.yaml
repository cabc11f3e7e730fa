cases:
  the_false_beacon:
    shape: dispute
    title: The False Beacon
    thing: the hundred hearth gods
    deed: wrecked the airship Halcyon
    goal: find who lured the Halcyon into the sea, and clear her captain
    threat: the inquiry closes and the reprisals begin
    feat: the Halcyon inquiry
    offer: "{Patron} was aboard the Halcyon when she flew into the sea, and heard the beacon that told her to."
    brief: >-
      "It was the first thing that {faction} and {rival} ever did together," says {patron}. "A hundred little hearth gods, going home. We followed the beam down through fog, and there was no aerodrome.
      They held us up, you know. One each, all night. Now each side says that the other did it, and both are blaming {victim}, who had the wheel."
    scene:
      name: the beacon hut
      text: The transmitter is stone cold. Through the window you can see the Halcyon's ribs, standing out of the bay. Along the shelf a hundred small clay figures are drying, under seal, as evidence.
      again: Another survivor has been in, and left one of them a biscuit.
      things:
        transmitter: It was switched off that night, and another one, somewhere on the water, took up the tune.
        ribs: Cormorants have the promenade deck.
        figures: They were nine miles from home, and could have gone on. They have lost most of their paint.
      search: Take the back off the transmitter
      found: Down among the valves is {prize}.
    gossip:
      - '"The stewardess had one with a chipped ear. It kept bumping her, so that she would not go to sleep."'
      - '"{Victim} was the last off, and has not spoken since, except to ask for the count."'
      - '"That is what comes of co-operation."'
    motives:
      - name: salvage
        object: a salvage contract, dated too early
        note: "{Antagonist} wrecked the Halcyon for the salvage, having bought the rights two days before."
        use: Ask {antagonist} to tell the court when the salvage rights were bought
        works: The date is given in a smaller and smaller voice. Somebody at the back asks for it again.
        fails: '"I buy them for all the ships," says {antagonist}. "I am a pessimist."'
      - name: the hundred and first
        object: a packing list with one line struck out
        note: "{Antagonist} wrecked the Halcyon in revenge for a much-loved little god, which was left off her to save weight and has since been sold."
        use: Ask {antagonist} about the little god that was left behind
        works: '"Eleven ounces," says {antagonist}. "They took a piano." And then it all comes out.'
        fails: "{Antagonist} has never heard of it, and has bitten through a lip."
    means:
      - name: the fist
        object: a strip of Morse tape
        note: Whoever sent the false signal to {victim} has a habit of hurrying the last dot.
        use: Keep {antagonist} waiting, until those fingers tap out their hurried last dot
        works: Those fingers begin to drum on the rail. Every wireless operator in the room looks up.
        fails: "{Antagonist} sits on both hands."
      - name: the rowing boat
        object: a boatman's bill for acid burns
        note: The false beacon was worked from a rowing boat, which pulled away from {victim}'s people while they were in the water.
        use: Have the hearth gods brought in to pick out the rower
        works: They saw who was in the boat. With a small, dry sound, a hundred clay heads turn away from home, and towards {antagonist}.
        fails: They are worn out, and only lean.
    kit:
      name: Halcyon lifeboat whistle
      text: It was blown all night. No door in this port is shut to one.
      use: Wear the whistle up the steps
      works: The crowd goes quiet and opens, and the sentries present arms.
    who:
      ask: Who sent the false signal?
      subject: the false signal
      intro: '"The wavelength was secret, and changed that afternoon. Three people were in the hut when it was chalked up."'
      when: on the night of the fog
      trace: {object: the main switch, note: "Whoever turned off the true beacon on {victim} left {trace} at the switch."}
      alibis:
        - {says: '"At the aerodrome, with the band. They played for two hours, at the fog."', was: waiting with the band}
        - {says: '"Lost. I spent the night going round one statue."', was: thoroughly lost}
        - {says: '"Cutting sandwiches for the reception. Four hundred. We took them down to the beach, afterwards."', was: cutting sandwiches}
      witness: '"When we all ran down to launch the boats, one was just coming in. {Culprit} got out of it, and walked up the beach against the crowd."'
      sighting: "{Witness} saw {culprit} row ashore and walk away, as everyone else put out to the wreck."
      cornered: '"She was meant to settle on the sandbank," says {culprit}. "I had the wrong year''s tide table."'
      disproof: {object: a coastguard's log, note: "The coastguard logged {liar} standing on the mole, alone, when the Halcyon struck."}
      reason: out of shame at not going into the water
      confession: '"I could hear them, and I could not make my legs go," says {liar}. "I was still there when {culprit} rowed past under me, and dropped a wireless set over the side."'
      admission: "{Liar} stood frozen on the mole, and saw {culprit} row past and drop a wireless set overboard."
      decide: Counsel for each side has a speech ready, blaming the other. The judge asks whether you have anything shorter.
      right: Both counsel sit down. The judge writes the name, blots it, and orders {culprit} to attend in the afternoon.
      wrong: "{Accused} is cleared in four minutes, and handed a glass of water. You are asked to stand down, and the finding is pilot's error."
    questions:
      - ask: Who else heard the false beacon?
        subject: the second bearing
        claim: the false beacon was logged by {answer}
        told: The false beacon had been logged by {answer}.
        intro: '"The court will not believe that there was one without an independent log. Three people along this coast own a set. One sent in a page, unsigned, and the clerk has mislaid it."'
        answers:
          - name: the mission sister
            about: The mission sister heads every page with a small cross.
            choose: Call the mission sister
            trace: {object: a copied page of a wireless log, note: "The unsigned log that would clear {victim} has a little cross at the top."}
          - name: the schoolboy
            about: The schoolboy keeps a crystal set under the bedclothes, and writes on squared paper.
            choose: Call the schoolboy
            trace: {object: a copied page of a wireless log, note: "The unsigned log that would clear {victim} has long division on the back."}
          - name: the rum smuggler
            about: The rum smuggler listens for the revenue cutter, with a glass always at his elbow.
            choose: Call the rum smuggler
            trace: {object: a copied page of a wireless log, note: "The unsigned log that would clear {victim} has a sticky brown ring on it."}
        witness: '"It was {answer} who raised the alarm, ten minutes before she struck. Nobody has asked how."'
        lie: '"Ask {wrong}," says {liar}. "Nobody else has a set worth the name."'
        disproof: {object: a repair shop ticket, note: "A ticket proves that the set owned by {wrong} was in pieces on the night that {victim} came down."}
        reason: to shield a friend with no wireless licence
        confession: '"It was {answer}, who has no licence," says {liar}. "It is a five-pound fine. It seems a small thing, now that I say it."'
        decide: The judge has a boat to catch, and will hear one more witness. {Antagonist} is watching you choose.
        right: The log is read out by {answer}, bearing by bearing. {Victim} was dead on the beam the whole way down.
        wrong:
          text: Your witness heard nothing all night, and describes it fully. In the gallery, {answer} has half risen, and is being pulled down again.
          goal: get the right witness to the stand
          approaches:
            - Speak to the gallery about the night in the water | Persuasion | The hand on the sleeve lets go. | It takes a long time, and the judge hears the log with his coat on.
            - Work the bearing yourself, on the wall | Navigation | You get so near that a voice from the gallery cannot help correcting you. | You place the beacon in Tibet, and are corrected amid laughter.
    plan:
      - sign: Somebody has paid for petrol to be left at {place}, and told each side that it belongs to the other.
        way_in: Get to the petrol first
        done: There has been a small fire at {place}, and each side has brought a photographer.
        after: It smells of wet ash here, and people stand in two groups.
        obstacle:
          text: Twenty cans stand in a row, with a candle burning down on the middle one. There is not much candle.
          goal: prevent the fire
          approaches:
            - Shoot out the flame from here | Shooting | It vanishes with a chirp. | You hole a can, and the smell gets a good deal worse.
            - Walk up to it without making a draught | Composure | You pinch it out with a second to spare. | Your knees go back without you.
      - sign: "{Target} is at {place} with something in a wet sack, which is said to have been dredged out of the bay."
        way_in: Meet {target} and the sack
        done: "{Target} was fetched from {place} by an ambulance that no hospital owns."
        after: There is a puddle here, with some seaweed, and nobody standing in it.
        obstacle:
          kind: social
          text: A doctor whom nobody sent for has diagnosed delayed shock, and is filling a syringe.
          goal: get {target} away from the doctor
          approaches:
            - Ask him what is in it | First Aid | You offer to let him have it first, and he remembers another patient. | He tells you in Latin, and the crowd is satisfied.
            - Upset the stretcher party | fight 2 porter as stretcher-bearer | They leave in their own ambulance. | You are very nearly given the injection.
    late: The judge has been heard rehearsing his summing-up. In two warehouses, crates marked AGRICULTURAL are being opened.
    approach:
      kind: social
      text: Over lunch both sides have packed the courthouse steps with large men, to make sure that the other brings no more surprises.
      goal: get into the court
      approaches:
        - Go in with the press | Forgery | Your card says Poultry World, and you get a seat in front. | You are let in by a man who has been reading your card aloud.
        - Form up the survivors and march | Leadership | Nobody cares to be the one who stops them. | You get through in a scrimmage, and are cautioned from the bench.
    showdown:
      kind: social
      text: '{Antagonist} takes the stand in a black armband. "Nobody was drowned, after all. Is it worth a scandal? One pilot, who is finished anyway." In the dock, {victim} nods.'
      goal: get the truth on the record
      approaches:
        - Take {antagonist} through the night, minute by minute | Investigation, difficult | At 2.14 you are told that the screaming was not so loud as people say. It could be heard from only one place. | Every minute has been dusted.
        - Call the passenger list, and have them stand | Persuasion, difficult | By the sixtieth name {antagonist} is begging you to stop, and will say anything, even the truth. | The judge rules that it may be taken as read.
        - Head off the dash for the window | fight antagonist | The shorthand writer puts "Witness withdrew the remark." | You go through the exhibits table.
    won: Both sides lend a ship, and {victim} is asked to take her. It is nine miles. A hundred passengers go too, each with somebody small on their lap, and each carries that one to its own door.
    partly: "{Antagonist} is over the frontier by dark, and the finding is left open. The gods go home by lorry. {Victim} gets a job on a ferry, and is thought very careful."
    lost: The finding is pilot's error, and the two sides fall to burning each other's sheds. The evidence is kept in a cupboard, pending an appeal.
