cases:
  the_closed_clip:
    shape: mystery
    title: The Closed Clip
    thing: the wall book
    deed: sent {victim} down the Wind
    goal: find who killed {victim}, and recover the wall book
    threat: the killer sails east with the book
    feat: the inquiry into the closed clip
    offer: "{Patron} does not believe that the most careful person in the lee blew away by accident."
    brief: >-
      "They are calling it carelessness," says {patron}. "{Victim} inspected our wall for twenty years, and clipped on to use the privy.
      The clip is still on the ring, screwed shut. And the wall book has gone, with every crack in it. Without that we do not know where to put the winter's mortar."
    scene:
      name: the inspection ledge
      text: A shelf runs along the top of the wall, a yard below the Wind. One clip hangs from a ring, with a foot of webbing on it. Chalk marks go along the stones and stop. A sandwich is wedged in a crack.
      again: The clip is still tapping on the stone. Nobody will be the one to take it off.
      things:
        clip: Shut, locked and oiled. Whatever failed, it was not {victim}.
        webbing: It did not fray. It has parted straight across, as nothing does by wear.
        marks: Tick, tick, tick, and half of a tick.
        sandwich: One bite is gone. It had been cut into squares.
      search: Feel along the gutter of the ledge
      found: Where the Wind could not get a finger under it is {prize}.
    gossip:
      - '"{Victim} once reported a baby for an unsecured hat."'
      - '"Nobody liked {victim}. We just all slept well."'
      - '"They have asked at the nets, as far as the coast. One boot."'
    motives:
      - name: the hollow stretch
        object: a receipt for forty sacks of cement, sold on
        note: "{Antagonist} was given cement to mend the wall behind the nursery, and sold it, and used painted porridge. {Victim} was a day from finding out."
        use: Ask {antagonist} which stretch is porridge, for the children's sake
        works: '"Third buttress," says {antagonist} at once. "Low down. I have not slept." After that there seems no point in keeping the book.'
        fails: '"It has held so far," says {antagonist}. "It was good porridge."'
      - name: the condemned house
        object: an order to quit, signed and twice underlined
        note: "{Antagonist} was avenging an old friend, who died within a week of being turned out of a house that {victim} had condemned. The house is still standing."
        use: Have {antagonist} look up the friend's house in the book
        works: The entry says "I was wrong about this one. Must go and say so." It is dated the last morning. {Antagonist} sits down on the deck.
        fails: '"I know what it says," says {antagonist}, and will not look.'
    means:
      - name: battery acid
        object: a paintbrush with its bristles eaten away
        note: "{Victim}'s webbing was painted with battery acid, which leaves it looking like new."
        use: Claim to have put the same acid on {antagonist}'s own harness
        works: You have not. But {antagonist} looks down at the straps, which look like new, and lies flat and begs to be tied to something.
        fails: "{Antagonist} sniffs a strap, and smiles."
      - name: the false strap
        object: an offcut of grey paper, woven like webbing
        note: A few inches of {victim}'s safety strap were replaced with plaited paper, beautifully done.
        use: Plait a paper strap like the killer's, and have the crew try it
        works: Each of them pulls it, and it parts, and they hand on the halves. When it gets to the last, there is no one there who will move a step for {antagonist}.
        fails: The Wind has it out of the first one's hand.
    kit:
      name: Inspector's chalk
      text: A cross made with it means that a thing is unsafe. Nobody has ever dared to rub one off.
      use: Chalk a cross on the cart
      works: The crew get down as one, and stand well back. Dead or not, that is {victim}'s chalk.
    who:
      ask: Who killed {victim}?
      subject: the killing
      intro: '"That harness was tested every night, and hung in the drying room. On the last night, only three other people had pegs there."'
      when: on the night before the fall
      trace:
        object: the stump of the strap
        note: Whoever tampered with {victim}'s harness left {trace} caught in the stitching.
      alibis:
        - {says: '"I hung up my things and went to the shadow play. It was the one about the kite."', was: at the shadow play}
        - {says: '"Down the cistern, with a scrubbing brush. It was my turn. Smell me."', was: scrubbing the cistern}
        - {says: '"Writing to a friend. It takes all evening, when nothing has happened."', was: writing a letter}
      witness: '"I looked in at the drying room window, and {culprit} was there with a harness across both knees. A double one. I thought, that is kind, and nobody is kind to {victim}."'
      sighting: "{Witness} saw {culprit} working on {victim}'s double harness, the night before the fall."
      cornered: '"It had fallen off its peg," says {culprit}. "I picked it up. For half an hour." One hand has crept round to check a buckle.'
      disproof:
        object: the drying room's blanket list
        note: The blanket list shows that {liar} drew bedding in the drying room on the night before the fall.
      reason: to hide having stolen some warmth
      confession: '"It is the only warm room there is," says {liar}. "I get in behind the coats, which is not allowed. I saw {culprit} take down that harness, and I kept quiet, because of being asked what I was doing there."'
      admission: "{Liar} was keeping warm behind the coats, against the rules, and saw {culprit} take down {victim}'s harness."
      decide: It is the first law, and there is one penalty. {Patron} takes you somewhere quiet, because a thing like this has to be said aloud.
      right: They go for {culprit} with a lamp, and find the bed stripped and the ballast gone. Anyone who gets on the east road is beyond all law in an hour.
      wrong: "{Accused} is put outside on the short rope, to wait for the vote, and the vote is for the lock-up. In the morning there are wheel marks going east, and nobody thinks to count the beds."
    questions:
      - ask: Which cart will the killer leave on?
        subject: the passage east
        claim: a secret passage has been booked on {answer}
        told: The killer had booked a secret passage on {answer}.
        intro: '"Whoever it is will run. Three carts sail this week, from three different slips, and each skipper takes the fare in one thing only."'
        answers:
          - name: the Merry Widow
            about: The skipper of the Merry Widow takes fares in honey.
            choose: Stop the Merry Widow
            trace: {object: a pawnbroker's slip, note: "Somebody has pawned {victim}'s spirit level for three jars of honey."}
          - name: the Second Thoughts
            about: The skipper of the Second Thoughts takes fares in sewing needles.
            choose: Stop the Second Thoughts
            trace: {object: a pawnbroker's slip, note: "Somebody has pawned {victim}'s spirit level for a paper of sewing needles."}
          - name: the Baby On Board
            about: The skipper of the Baby On Board takes fares in inner tubes.
            choose: Stop the Baby On Board
            trace: {object: a pawnbroker's slip, note: "Somebody has pawned {victim}'s spirit level for two inner tubes."}
        witness: '"They have taken eleven stone of turnips off {answer}, and put nothing on. That is a passenger who does not want to be on the list."'
        lie: '"It will be {wrong}," says {liar}. "Have it held. Have it searched for days."'
        disproof:
          object: a loader's ticket
          note: A loader's ticket shows that {wrong} is packed to the hatches with onions, and has turned away every passenger.
        reason: to keep a dear friend from sailing away
        confession: '"My best friend has signed on that one. I thought, if it was impounded. They never come back, you know. It is {answer} that has the passenger."'
        decide: The slips are on three sides of the big junction, and none of the skippers will wait. Somewhere {antagonist} is sitting on a bag.
        right: They are singling up the chains on {answer}, and there is one more pair of goggles aboard than there are crew.
        wrong:
          text: The skipper turns out the whole hold for you, and it is onions. Across the junction, the sail of {answer} is going up.
          goal: get across the junction
          approaches:
            - Borrow the skipper's dinghy | Sailing | It is a pram with a sheet on it, and it does forty. | You go twice round the roundabout, and everybody has time to see who you are.
            - Take the flyover, and drop | Acrobatics, harm | You land on a heap of sails, a few yards off. | You land on the place where the sails were.
    plan:
      - sign: Somebody has given some children a sweet apiece to wash off {victim}'s chalk marks at {place}.
        way_in: Save the chalk marks
        done: Everything at {place} is beautifully clean. Nobody now knows which parts were unsafe.
        after: People here will not lean on anything, and are in no mood for visitors.
        obstacle:
          kind: social
          text: There are nine of them, with wet rags, working fast. They had their orders from a mitten round a door.
          goal: stop the washing
          approaches:
            - Swear them in as deputy inspectors | Leadership | They go over every mark again, harder, and report you for a loose bootlace. | They ask what you pay, and it is less than a sweet.
            - Copy the marks ahead of the rags | Observation | You get the last one on your sleeve as it is wiped. | You have the crosses, but not where they were.
      - sign: "{Target} has started going round {place} with a lamp, looking at everybody's straps and asking who has been near them."
        way_in: Check {target}'s own straps
        done: "{Target}'s rope parted at {place}. A net has signalled a live catch, but some stranger got there first, and signed for it."
        after: Everyone here is wearing two ropes, and nobody mentions {target}.
        obstacle:
          kind: physical
          text: "{Target} has just stepped out into the open, and turns to wave. Even from here you can see the strap getting longer."
          goal: reach {target} before the strap goes
          approaches:
            - Let a loop blow down to {target} | Ropework | It drops over head and arm just as the strap lets go. You are both sick. | It falls a yard short, and streams there.
            - Dive for it | Athletics, harm | You get a wrist, and a bolt, and are for a moment the longest that you have ever been. | You get a mitten. The strap has a few threads left.
    late: The sweepers' kite is up. The east road is clear, and anything with a sail will be gone within the hour.
    approach:
      kind: social
      text: The crew have been told that you are a wrecker. They stand along the rail with boathooks, and one has a mallet over the last pin.
      goal: get aboard
      approaches:
        - Tell them that their passenger tampered with a harness | Signalling | You sign it once, large. Every one of them looks down at a buckle, and a ladder is dropped. | They catch only the word for tampering, and think that it is a threat. You board through the boathooks.
        - Come up through the axles | Stealth | You rise out of the turnips, behind them all. | You put your head up through the wrong hatch, and it is trodden on. The rest of you follows, noisily.
    showdown:
      kind: social
      text: "{Antagonist} has backed to the stern, and is holding the wall book out over the rail by one cover. Its pages are roaring. \"Twenty years of other people's faults,\" you hear. \"Did you never want to?\""
      goal: get the wall book back whole
      approaches:
        - Say, in {victim}'s manner, that {antagonist}'s clip is undone | Deception, difficult | Nobody from that lee could help looking. You take the book as it swings inboard. | {Antagonist} has checked it nine times since breakfast.
        - Put the helm over, and bring the stern into shelter | Sailing, difficult | The cart slews on its chain. The book is thrown, and drops on the deck like any book. | The chain snubs. A page goes, but it was only the dedication.
        - Rush the stern | fight antagonist | You end with a knee on {antagonist}, and an elbow on the book. | You go over the side, and climb back. Your strap, at least, holds.
    won: The mortar goes where the book says. On the last page is a list headed People Who Do Not Check Their Clips, and it is everybody, with notes on how to remind each one without giving offence. They had had no idea that {victim} was trying.
    partly: "{Antagonist} goes east with the covers, and you are left with the middle. It will do for most of the wall. They cut {victim}'s name on the ledge, and under it, NOT CARELESS."
    lost: The book is never seen again. They put the mortar where it looks to be needed, and all winter people lie awake, listening to the places where it does not.
