cases:
  the_siege_of_castle_peppercorn:
    shape: rescue
    title: The Siege of Castle Peppercorn
    antagonist: reeve
    thing: the peppercorn
    deed: laid siege to a castle to stop it paying its rent
    goal: hold Castle Peppercorn until the rent is paid
    threat: the castle falls into arrears
    feat: the siege of Castle Peppercorn
    offer: Castle Peppercorn is down to its last peppercorn, and there is an army outside. {Patron} is recruiting anybody.
    brief: >-
      "One peppercorn a year, on the day, and we have six hundred evicted people living in the bailey," says {patron}. "Somebody has put the whole store
      in the soup. There is one left, and {victim} is locked in the keep with it. If {antagonist} gets in before quarter day, it is the road for the lot. Meanwhile we may come and go, if we sign the enemy's book."
    scene:
      name: the castle pepper room
      text: The iron door stands open on bare shelves. A cauldron has been dragged in as evidence. Through the arrow slit you can see tents, pitched in columns, with a total.
      again: Somebody has tried the soup again, and is lying down.
      things:
        door: Three locks, all opened politely.
        shelves: Two centuries of rent in hand, and now a ring in the dust.
        cauldron: Pea. It can be felt on the face from here.
        slit: The besiegers are building something, and keeping the receipts.
      search: Strain the soup
      found: At the bottom, with a ham bone, is {prize}.
    gossip:
      - '"One woman in the bailey has been evicted four times. She had just put up a shelf."'
      - '"I will say that it was a memorable soup."'
      - '"They say {victim} has it in one cheek, and has not dared sleep."'
    motives:
      - name: the round number
        object: an account book, ruled off but for one line
        note: Every other holding in the county has been late at least once, and {antagonist} wants the castle late too, so as to close the book.
        use: Ask what {antagonist} will do when the book is closed
        works: "{Antagonist} turns to the page after the last, and looks at it. The retreat is sounded, until next year."
        fails: '"Check it," says {antagonist}, with longing.'
      - name: the mother in the bailey
        object: a letter, returned unopened nine times
        note: "{Antagonist}'s own mother is among the evicted in the castle, telling everybody who evicted her, and {antagonist} wants it cleared to stop her."
        use: Send down to the bailey for {antagonist}'s mother
        works: She comes up the stairs one at a time, using the full name. The army looks tactfully at the view.
        fails: She sends word that she has no child, and is in the middle of a wash.
    means:
      - name: the army's term
        object: a contract for the hire of three hundred scarecrows
        note: "{Antagonist}'s army is hired from the farms, and must be back in the fields at the first sight of a crow."
        use: Caw for a crow, to call {antagonist}'s scarecrows back to work
        works: One comes. Three hundred soldiers put their arms out sideways and hop home, and {antagonist} has no siege.
        fails: You get pigeons, which are not in the contract.
      - name: the prevented tender
        object: a judgment in an old case about a drawbridge
        note: If {antagonist} so much as touches the peppercorn, the law counts it as received.
        use: Have {victim} throw the peppercorn at {antagonist}, since a touch is payment
        works: It bounces off the forehead with a tiny click. In law it is now received, and has only to be handed in.
        fails: "{Antagonist} has brought an umbrella, and you call off the throw."
    kit:
      name: Flask of the soup
      text: Stoppered, wired, and carried at arm's length.
      use: Uncork the soup upwind
      works: The front rank sneezes itself to chaff, and you walk through the gap with your eyes shut.
    who:
      ask: Who put the pepper in the soup?
      subject: the soup
      intro: '"Three locks, and three people trusted to dust the keys."'
      when: in the hour before dinner
      trace:
        object: the handle of the great pepper mill
        note: Whoever ground up the store that {victim} guarded left {trace} on the handle of the mill.
      alibis:
        - {says: '"Before dinner I was on the wall, being rude to the enemy. It was my turn."', was: insulting the enemy}
        - {says: '"Counting arrows. It did not take long, so I did it again."', was: counting arrows}
        - {says: '"I was telling the children that it is all a sort of fair."', was: minding the children}
      witness: '"{Culprit} came out of the kitchen with streaming eyes, and sat by me. Everybody else took a spoonful. {Culprit} said that it was a fast day."'
      sighting: "{Witness} saw {culprit} come from the kitchen with streaming eyes, and then refuse the soup."
      cornered: '"I was promised that nobody would ever ask me for rent again," says {culprit}. "Think of it."'
      disproof:
        object: the cook's list of who was in the larder
        note: The cook's list has {liar} in the larder in the hour before dinner.
      reason: to hide stealing food in a siege
      confession: '"It was one sausage," says {liar}. "I think of it constantly. I was behind the larder door with it when {culprit} came into the kitchen and began to grind."'
      admission: "{Liar} was hiding in the larder with a sausage, and watched {culprit} grind the pepper into the soup."
      decide: The captain of the garrison, all nine of it, would like to know if there is anyone who should not be given a wall.
      right: "{Culprit} is shown a bowl and a spoon, and at once gives up the enemy's plans and a way round behind them."
      wrong: "{Accused} is struck off the watch list, protesting. That is one fewer on the walls, and somebody is still signalling."
      why: "{Culprit} had been promised never to be asked for rent again."
    questions:
      - ask: Where will the assault come?
        subject: the assault
        claim: the assault will come at {answer}
        told: The enemy's plan was to come in at {answer}.
        intro: '"We can man one place properly. {Antagonist} never buys anything that is not going to be used, if that helps."'
        answers:
          - name: the moat wall
            about: The moat wall can be reached only by something that floats.
            choose: Man the moat wall
            trace: {object: a page of the enemy's expenses, note: "{Antagonist} has claimed for sixty pigs' bladders, inflated."}
          - name: the Giddy Tower
            about: The Giddy Tower is ninety feet high, and has one window, at the top.
            choose: Man the Giddy Tower
            trace: {object: a page of the enemy's expenses, note: "{Antagonist} has claimed for nine short ladders and a great deal of string."}
          - name: the old drain
            about: The old drain is pitch dark, and smells as you would think.
            choose: Man the old drain
            trace: {object: a page of the enemy's expenses, note: "{Antagonist} has claimed for forty candles and forty clothes pegs."}
        witness: '"They are bound to give notice, you know. It is pinned up at {answer}, very small."'
        lie: '"They will come at {wrong}," says {liar}. "Put everybody there. Put the big ones there."'
        disproof:
          object: an enemy engineer's report
          note: "{Antagonist}'s engineer has ruled out {wrong} on grounds of cost."
        reason: from fright at keeping watch alone
        confession: '"I am down to watch {wrong}, all by myself," says {liar}. "I only wanted company. I saw them measuring {answer}."'
        decide: It is the last night of the quarter. The captain has nine soldiers, six hundred lodgers and one question.
        right: When the first straw head appears at {answer}, two hundred grandmothers are waiting for it.
        wrong:
          kind: chase
          text: You guard it superbly. Then a child tugs your sleeve, and says that there are men coming in at {answer}.
          goal: get the defenders across the castle
          approaches:
            - Turn six hundred people round | Leadership | They have had practice at leaving in a hurry. | They bring their furniture, from habit.
            - Go ahead by the washing lines | Acrobatics, harm | You arrive feet first, in somebody's nightshirt. | You arrive by way of the cobbles, and late.
    plan:
      - sign: "{Antagonist} has found out that bread is reaching the castle from {place}, and is sending a party."
        way_in: Save the castle's bread
        done: The bread has been seized at {place}. In the castle there is nothing now but the soup.
        after: There are crumbs here, each with a seal on it.
        obstacle:
          text: Two hundred loaves are waiting under a sheet, and a tipstaff is lifting the corner.
          goal: get the loaves away
          approaches:
            - Say that they are ammunition | Deception | He taps one, and has to agree. Ammunition is another department. | He finds a currant.
            - See off the party | fight 2 tipstaff | They retire, and not a loaf is the worse. | You are bound over, with actual rope.
      - sign: "{Antagonist} wants a hostage, and has filled in the form with {target}'s name and the address of {place}."
        way_in: Get {target} away before the form is served
        done: "{Target} was served at {place}, and is now in a tent somewhere, being kept as a deposit."
        after: A receipt for {target} has been left under a stone.
        obstacle:
          kind: stealth
          text: A process server is working through the place with a paper held out in front. It only has to touch.
          goal: keep the paper off {target}
          approaches:
            - Keep {target} always just behind him | Stealth | It is like a dance. In an hour the writ expires. | He stops to tie his shoe, and you very nearly walk {target} into the paper.
            - Pin the paper to a post | Archery | The post is duly served, and is led away. | He has a copy.
    late: A trumpet sounds outside, and a voice announces that this is a final reminder.
    approach:
      text: Some of them have got through, and the stair of the keep is packed with straw soldiers, all going up.
      goal: get to the top of the keep
      approaches:
        - Go up over their heads | Climbing | It is like climbing a rick. | You sink in, and are delivered at the top with the rest.
        - Ask loudly who has a light | Intimidation | The stair empties, by the windows. | They are damp, and know it. You have to burrow to the top.
    showdown:
      text: The sky is going grey. {Antagonist} has the last door off its hinges, and is advancing on {victim} with a pair of tongs and a small mill.
      goal: keep the peppercorn whole until sunrise
      approaches:
        - Hide it under three cups, and shuffle them | Sleight of Hand, difficult | {Antagonist} cannot leave a thing unaccounted for, and is still lifting cups when the sun comes in. | {Antagonist} has audited fairgrounds, and taps the right one. You barely get it back to {victim}.
        - Ring for morning, early | Bell Ringing, difficult | Every cock in the county takes your word for it, and so does the hill. | It is plainly the bell for compline.
        - Get between them, and stay there | fight antagonist | You are still there when the light touches your back. | The tongs have a surprising reach.
    won: "{Victim} carries it down on a cushion and drops it in the slot. The hill takes it without remark, as it has 998 times. In the bailey, somebody starts putting up a second shelf."
    spared: "{Antagonist}, being an official, is sent back to the office with a bill for one door."
    partly: "{Antagonist} withdraws in good order, with a chip off the peppercorn. The hill accepts the rest, and takes a tower in proportion. It is more crowded than ever, and nobody leaves."
    lost: It makes a very small noise, being ground. By noon there are six hundred people on the road, and they are good at it, which is the worst thing to see.
