cases:
  majority_share:
    shape: rescue
    title: Majority Share
    antagonist: recall_chief
    thing: the title deed to {victim}
    deed: repossessed a whole person
    goal: get {victim} back in one piece
    threat: "{victim} is broken up for parts"
    feat: the repossession of {victim}
    offer: "{Victim} got a new hip, and has been declared fifty-one per cent leased. {Patron} says that they have come and taken the lot."
    brief: >-
      "It was the hip that did it," says {patron}. "Forty-nine per cent, you are a customer. Fifty-one, you are stock with some meat on.
      {Antagonist} bought up the leases and sent a van. They will take out what is theirs, and I am to bring a container for the remainder."
    scene:
      name: the dance studio
      text: "{Victim} taught the tango here, to people learning new legs. The mirror is cracked at about the height of a heel. A receipt has been left on the piano, and one shoe on the floor."
      again: The six o'clock class has turned up anyway, and is holding the wall.
      things:
        mirror: Four of them had a try. You can follow the steps.
        receipt: '"Collected, one assembly. Some talking."'
        piano: It plays by itself, and has been told to stop, and keeps starting.
        shoe: Resoled eleven times. It has outlasted three of {victim}'s feet.
      search: Follow the scuff marks across the floor
      found: Kicked under the piano, with some style, is {prize}.
    gossip:
      - '"A friend of mine has been weighed. Forty-six, and eating everything in sight."'
      - '"{Victim} had my cousin walking in a week and showing off in two."'
      - '"They count fillings, you know. They count contact lenses."'
    motives:
      - name: the ankles
        object: a fitting appointment card
        note: "{Antagonist} has never been able to dance, and took {victim} for the ankles. The fitting is booked."
        use: Tell {antagonist} that dancing is not in the ankles
        works: You say that they are the cheapest model made, and that lessons are four credits. {Antagonist} asks, not looking at you, which evenings.
        fails: '"That is what people with ankles say," says {antagonist}.'
      - name: the precedent
        object: a list of ninety thousand names, with percentages
        note: "{Antagonist} wants {victim} as a test case for repossessing ninety thousand others, and has not noticed being one of them."
        use: Give {antagonist}'s own percentage, and ask who will be repossessed next
        works: '"Fifty-three?" says {antagonist}, and counts, touching each place. The machine is switched off rather fast.'
        fails: '"I am up to date with my payments," says {antagonist}.'
    means:
      - name: the scales
        object: a calibration weight, drilled hollow
        note: "{Antagonist} had {victim} weighed on crooked scales. The true figure is forty-nine and a half."
        use: Say that the scales were crooked, and demand a reweighing
        works: The table has its own scales. It thinks, folds its knives, and addresses {victim} as a valued customer.
        fails: "{Antagonist} rests a thumb on the table, quite openly."
      - name: the override
        object: a remote control with one worn button
        note: "When force failed, {antagonist} walked {victim} into the van by remote control, on a channel that every leased limb obeys."
        use: Turn {antagonist}'s remote-control channel on the whole room
        works: Every leased leg that is not strapped down walks to the wall and stands facing it. You have all the time you need.
        fails: The piano starts up, a long way off.
    kit:
      name: Returns label
      text: Prepaid. It goes on the forehead.
      use: Stick on the label and lie on the belt
      works: You are scanned, found to be faulty, and conveyed directly to the right room.
    who:
      ask: Who told {antagonist} about the hip?
      subject: the tip-off
      intro: '"It was done on the quiet, at the vet''s. Only three people came with grapes. One of them went for the finder''s fee."'
      when: on Wednesday at closing time
      trace:
        object: the medicine cupboard
        note: Whoever took the hip's serial number from {victim}'s cupboard left {trace} on the shelf.
      alibis:
        - {says: '"Queueing for water. I can describe the back in front of me."', was: in the water queue}
        - {says: '"Having an update. I do not remember a thing, and my left side is in Portuguese."', was: having an update}
        - {says: '"At my aunt''s, being told about my cousin."', was: visiting an aunt}
      witness: '"There is a booth by the studio where you inform on people. It has a little curtain. At closing time on Wednesday, {culprit} went straight from the one to the other."'
      sighting: "{Witness} saw {culprit} go from the studio to the informers' booth on Wednesday at closing time."
      cornered: '"It was sixty credits," says {culprit}. "I mean, I believe that it is."'
      disproof:
        object: the studio's private appointment book
        note: "{Liar} was booked into the studio's back room on Wednesday at closing time."
      reason: to hide taking dancing lessons
      confession: '"I practise in the back, with a mop," says {liar}. "It is for a wedding. I saw {culprit} in the mirror, at the cupboard, copying something down."'
      admission: "{Liar} was secretly practising the tango, and saw {culprit} copy a number from {victim}'s cupboard."
      decide: Whoever took the fee had to go and collect it, and has seen how the staff get in. You could put it to one of the three.
      right: '"I thought that they would only take the hip," says {culprit}, and draws you the staff entrance on the back of the sixty credits.'
      wrong: "{Accused} hears you out, and then shows you a pawn ticket. It is what paid for the hip. You are no wiser, and a good deal smaller."
      why: "{Culprit} wanted the sixty credits, and thought that they would only take the hip."
    questions:
      - ask: Which depot is holding {victim}?
        subject: the depot
        claim: "{victim} is on a shelf at {answer}"
        told: "{Victim} had been taken to {answer}."
        intro: '"There are three depots, and the tracking page only says that my loved one is on its way."'
        answers:
          - name: the Cold Store
            about: The Cold Store packs everything in blue freezer gel.
            choose: Break into the Cold Store
            trace: {object: a dancing shoe with HELP scratched on the sole, note: "{Victim}'s other shoe has passed through several hands since it left the depot, and is still smeared with blue gel."}
          - name: the Bonded Hulk
            about: The Bonded Hulk is so rusty that it stains whatever touches it.
            choose: Board the Bonded Hulk
            trace: {object: a dancing shoe with HELP scratched on the sole, note: "{Victim}'s other shoe has passed through several hands since it left the depot, and is still brown with rust."}
          - name: the Fulfilment Centre
            about: The Fulfilment Centre is knee deep in foam packing beads.
            choose: Break into the Fulfilment Centre
            trace: {object: a dancing shoe with HELP scratched on the sole, note: "{Victim}'s other shoe has passed through several hands since it left the depot, and is still full of foam beads."}
        witness: '"A man I know does nights at {answer}. He has come home with beautiful posture. He says that one of the crates keeps correcting him."'
        lie: '"It is {wrong}," says {liar}. "And while you are in there, if you should see a thumb, with a little scar."'
        disproof:
          object: a depot stock sheet
          note: The stock sheet for {wrong} shows nothing over two kilos, and so no {victim}.
        reason: in the hope of getting a friend's thumb back
        confession: '"I only wanted somebody to look," says {liar}. "It is a friend''s, who had it from a baby. The van went to {answer}."'
        decide: Dismantling is done on the night shift, and {antagonist} likes to attend. There is no time to tour the depots.
        right: From somewhere deep inside {answer} comes a heel, tapping. Slow, slow, quick, quick, slow.
        wrong:
          kind: chase
          text: It is all elbows, to the roof. A docket on the wall shows one assembly, talking, at {answer}, and the transfer van is just pulling out.
          goal: catch the transfer van
          approaches:
            - Jump for the tailgate | Athletics, harm | You ride over in comfort, on a heap of calves. | You are towed most of the way, and the driver radios it in.
            - Book yourself as an urgent part | Hacking | The van reverses for you. | You get there, by way of the third depot, marked SUSPICIOUS.
    plan:
      - sign: "{Antagonist} has sent a weighing team to {place}, to see who else is over half."
        way_in: Spoil the weighing
        done: Eleven people at {place} have been tagged on the ear, for collection later.
        after: People here are going about without their arms, to keep the figure down.
        obstacle:
          kind: puzzle
          text: They have set up an arch, and are herding everyone through it. It calls out each percentage like a darts score.
          goal: stop the arch from finding anyone
          approaches:
            - Get at the back of the arch | Electronics | It finds everybody to be a hundred per cent ham. The team packs up. | It finds you, and says so.
            - Insist that the team go through first | Law | The foreman looks at his own two hands, and declares it a holiday. | They have a note.
      - sign: "{Target} has been getting up a petition for {victim} at {place}, and {antagonist} has bought the lease on {target}'s inner ear."
        way_in: Catch {target} before the collectors do
        done: "{Target} fell over at {place}, and was helped into a van."
        after: The petition is still here, with a line running off the edge of the page.
        obstacle:
          text: "{Target} is walking in a tight curve, which ends at the open doors of a van. A repo surgeon is waiting there with a blanket."
          goal: keep {target} out of the van
          approaches:
            - Unlock the ear with a hairpin | Surgery | {Target} straightens out, and misses the van by a foot. | The curve is now anticlockwise, which buys you one lap.
            - Shut the surgeon in the van | fight repo_surgeon | You bang twice on the side, and it drives off. | You are laid on the blanket, and given a quote.
    late: "{Patron} forwards you a message. The remainder will be ready for collection from six."
    approach:
      kind: stealth
      text: The aisles are patrolled by something made of leftover arms. It goes along the top of the racks, feeling each crate.
      goal: get through the racks
      approaches:
        - Keep still among the stock | Composure | It pats your face, finds no label, and tidies you to the far side. | It tickles. You reach the end of the aisle just ahead of it, making a good deal of noise.
        - Throw it something to catch | Athletics | All the arms want it. You leave them fighting. | It throws it back, through a window, and you run.
    showdown:
      text: "{Victim} is strapped to a steel table, marked out in dotted lines and complaining about the music. Six blades are unfolding overhead. \"I only want what is mine,\" says {antagonist}."
      goal: get {victim} off the table
      approaches:
        - Cut two per cent of leased parts out of {victim}, quickly | Surgery, difficult | Two leased ribs ring in the dish. The table finds a person on it, and screams for a supervisor. | You nick a toe, and it is an original.
        - Call a shareholders' meeting of {victim} | Law, difficult | The minority has a right to be heard, and no asset can be sold while it is talking. {Victim} can talk for ever. | {Antagonist} votes the hip, and closes the meeting.
        - Go over the table at {antagonist} | fight antagonist | You hit the red button with the nearest part of {antagonist}. | You land in the bin for remainders.
    won: "{Victim} walks out, dotted lines and all, and takes the next six o'clock class. {Patron} is feeding up the original parts on dumplings, and hopes for a safe majority by spring."
    partly: "{Antagonist} gets away with the left leg in a golf bag. {Victim} now teaches from a stool, with a stick, and is said to be more frightening than ever."
    lost: "{Patron} brings a container. Some months later a stranger at a tram stop does a small, perfect step, and looks down in surprise."
