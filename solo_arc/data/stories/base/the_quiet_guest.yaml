cases:
  the_quiet_guest:
    shape: rescue
    open: hero
    title: The Quiet Guest
    thing: the unsent letters
    deed: shut {victim} away, and had the letters kept back
    goal: reach {victim}, whom {antagonist} has hidden away
    threat: "{victim} is taken somewhere farther and quieter"
    feat: the trouble at the House of Rest
    offer: "{Patron} has found a sack of letters that were never sent. Every one is addressed to you."
    brief: >-
      "They were put out for pulping, behind the House of Rest," says {patron}. "From {victim}. I read the last, forgive me. It says, they tell me you are dead, so I shall stop now.
      {Antagonist} runs the place, and has noticed that the sack is gone."
    scene:
      name: the pulping shed
      text: The letters are laid out in order along a bench, beside the sack. Behind them a vat turns other people's words to porridge.
      again: You had not meant to read any more of them.
      things:
        letters: The early ones are angry. The middle ones tell you little jokes. The late ones are short.
        sack: It is stencilled UNSETTLING.
        vat: Now and then a word comes to the top.
      search: Shake out the sack
      found: Caught in the bottom seam is {prize}.
    gossip:
      - '"It is a lovely place. Nobody who goes there ever wants to leave, they tell me."'
      - '"Families pay by the year, and extra for no news."'
      - '"You never hear a sound from it. I used to think that was nice."'
    motives:
      - name: the fees
        object: a receipt for another year's quiet
        note: Somebody unnamed pays {antagonist} handsomely to keep {victim} out of the world.
        use: Say that the payments for {victim} have stopped
        works: The tenderness goes out of {antagonist}'s face like water from a basin. You are asked to clear the room by noon.
        fails: '"They came this morning," says {antagonist}.'
      - name: the one who left
        object: a discharge paper edged in black
        note: "{Antagonist} once let a guest go home, who was dead in a week, and for fear of another has let nobody go since."
        use: Promise that {victim} will not end like the guest who went home
        works: '"You must leave a light on," says {antagonist} at last. "And no fish." You are given the key.'
        fails: '"That is what the sister said," says {antagonist}.'
    means:
      - name: your death notice
        object: a notice of your own death
        note: "{Antagonist} forged a notice of your death, so that {victim} would give up trying to leave."
        use: Read your own death notice aloud, with comments
        works: At the second comment there is a crash from within, as of somebody throwing a tray. The next crash is the lock.
        fails: "{Antagonist} calls through the door that it is only the dream again."
      - name: evening cup
        object: a recipe for the evening cup
        note: "{Antagonist} keeps the guests mild with a drugged cup, and the staff believe that it is a tonic."
        use: Say that the evening cup is drugged, and dare {antagonist} to drink it
        works: The attendants wait. {Antagonist} does not drink, and goes on not drinking, and one of them hands you the keys.
        fails: "{Antagonist} drains it, having taken it nightly for years."
    kit:
      name: Attendant's felt slippers
      text: In the House of Rest, anyone who makes no noise belongs.
      use: Put on the slippers
      works: You glide past, and are handed a pile of towels.
    who:
      ask: Who kept back the letters?
      subject: the letters
      intro: '"Three people call at the House and were trusted with its post. The rest of the week''s went out. One of them picked yours from the bag."'
      when: on the last post day
      trace:
        object: the knot of the sack
        note: Whoever tied up {victim}'s letters for pulping left {trace} in the knot.
      alibis:
        - {says: '"I missed that day. I had a cold, and they do not allow sneezing."', was: at home with a cold}
        - {says: '"Helping a friend to move. He has a great many stones."', was: helping a friend to move}
        - {says: '"At my dancing lesson. I would rather that went no further."', was: at a dancing lesson}
      witness: '"{Culprit} sat on the step with the post bag, and put one letter in a different pocket."'
      sighting: "{Witness} saw {culprit} take one letter out of the House's post."
      cornered: '"I was told that answers only upset them," says {culprit}. "I read them all. I feel I know you."'
      disproof:
        object: a gate pass for the House of Rest
        note: A gate pass puts {liar} at the House of Rest on the last post day.
      reason: to hide having put a friend in the House
      confession: '"I put a friend in there. I tell people he is travelling," says {liar}. "I saw {culprit} at the post bag."'
      admission: "{Liar}, visiting a friend in secret, saw {culprit} picking through the post."
      decide: Whoever kept the letters knows the House. You could put one letter into one hand, and watch.
      right: "{Culprit} knows it by heart, and tells you about the garden door without being asked."
      wrong: "{Accused} reads it, and weeps, and has plainly never seen it before. When the time comes, you will have to find your own way in."
      why: "{Culprit} had been told by {antagonist} that answers only upset the guests, and believed it."
    questions:
      - ask: Which room is {victim} in?
        subject: the room
        claim: "{victim} is in {answer}"
        told: "{Victim} was kept in {answer}."
        intro: '"There are three wings, with no way between them. It saves the guests from making friends."'
        answers:
          - name: the Fountain Wing
            about: In the Fountain Wing one hears water falling, day and night.
            choose: Try the Fountain Wing
            trace: {object: a stray page of a letter, note: "{Victim} writes of lying awake and listening to something splash."}
          - name: the Aviary Wing
            about: The Aviary Wing is lined with caged finches.
            choose: Try the Aviary Wing
            trace: {object: a stray page of a letter, note: "{Victim} writes of saving crumbs for a small prisoner across the passage."}
          - name: the Kitchen Wing
            about: The Kitchen Wing lies over the ovens, and its floors are hot.
            choose: Try the Kitchen Wing
            trace: {object: a stray page of a letter, note: "{Victim} writes of never once having had cold feet here."}
        witness: '"There is one in {answer} who used to ask every day if there was any post. Stopped, lately."'
        lie: '"Oh, {wrong}, certainly," says {liar}. "I know that House like my own."'
        disproof:
          object: the House's laundry list
          note: The laundry list names every guest in {wrong}, and {victim} is not among them.
        reason: to seem important
        confession: '"I have never been past the hall. I only heard a maid say {answer}, and I thought a maid must be wrong."'
        decide: A covered stretcher is to leave tonight. Three staircases go up from the hall.
        right: From the stairs you can see, far along {answer}, a door with a packed bag outside it. It is a very small bag.
        wrong:
          text: The guests here turn mild, hopeful faces to you, and none is the one. An old woman whispers that you want {answer}.
          goal: cross to the right wing
          approaches:
            - Go along the outside ledge | Climbing, harm | Guests wave as you pass. | You come in through a skylight, with the skylight.
            - Ask the guests to make some noise | Leadership | They are out of practice, but magnificent. | One says boo. You run for it anyway.
    plan:
      - sign: Notices are going up at {place}, describing you as a guest who has wandered off.
        way_in: Deal with the notices
        done: Everybody at {place} has been asked to be kind to you, and to send for the attendants.
        after: People smile at you here, and edge away.
        obstacle:
          kind: social
          text: An attendant is pasting them up. The notice says that you will deny it, and may claim to be looking for someone.
          goal: prove that you are not a runaway guest
          approaches:
            - Be tremendously calm | Composure | The attendant loses his temper first, and people draw conclusions. | The notice mentions the calm.
            - Alter the description | Sleight of Hand | They are now looking for the attendant. | You are found defacing notices, which it also mentions.
      - sign: "{Antagonist} has been heard at {place}, saying how tired {target} looks."
        way_in: Keep {target} from being sent for a rest
        done: "{Target} has been helped away from {place}, for a good long rest."
        after: Everyone here is trying to look well.
        obstacle:
          text: Two large, soft-spoken attendants are tucking {target} into a blanket with straps.
          goal: get {target} out of the blanket
          approaches:
            - Declare it to be catching | First Aid | You name the spots so well that one of them finds some. | They have both had it.
            - Disturb the peace, by force | fight 2 minion as attendant | They go down without a sound, from training. | You are soothed against a wall.
    late: Word comes that the covered stretcher is at the House. They are oiling the gate so that it will not wake anyone.
    approach:
      kind: stealth
      text: The night attendant sits at the head of the stairs, and can hear a guest think of getting up.
      goal: pass the night attendant
      approaches:
        - Move only when the pages turn | Stealth | It is a long book, and a gripping one. | Your knee cracks like a plank. You take the rest at a run.
        - Ask when anyone last relieved her | Insight | She is asleep before you have finished offering. | She lets you by, smiling, and pulls a cord.
    showdown:
      kind: social
      text: '{Antagonist} is at the door, with a finger to the lips. "It took so long to get over you," you are told. "Would you really start all that again?"'
      goal: get to {victim}
      approaches:
        - Answer the letters through the door, in order | Persuasion, difficult | You have reached the fourth when a voice says that you have that wrong, and {antagonist} gives up the key. | Your throat closes. It is very thick, that door.
        - Walk on, and deal with the lock | Lockpicking, difficult | It was only ever meant for people who had given up. | {Antagonist} lays a cool hand over the keyhole.
        - Move {antagonist} aside | fight antagonist | It is the loudest thing that has ever happened here. | The carpet is so deep that you hardly feel it.
    won: '{Victim} looks at you for a long time, and then pinches you, hard. "You never wrote," says {victim}. You leave by the front, slamming every door, and other doors begin to open behind you.'
    partly: "{Antagonist} slips away with the register of guests. {Victim} comes out on your arm, and for weeks will wake you in the night, only to check."
    lost: By the time that you see the room, the bed is made and nobody has heard of its guest. You leave a letter on the pillow, and another at every such house you come to. One day somebody will forget to keep it from {victim}.
