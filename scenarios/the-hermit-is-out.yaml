format: 2
title: The Hermit Is Out
blurb: Upper Solace keeps its hill for as long as it keeps a hermit. You have until six to find him.
rules: arc
minutes: 25
house_rules: {sp_bonus_cap: 0}
hero: odile

vars: {hour: 0, pence: 4, pried: false, settled: false, advice: Persevere}
show: {pence: Pence}
clocks:
  afternoon: {name: Noon to six, size: 6, value: hour}

conditions:
  knows_all_three: knows("garrow") and knows("lisle") and knows("bet")
  broke: pence < 2
  can_hire: not along("bet") and not pried

triggers:
  pegs:
    if: hour >= 2 and not settled
    text: The church strikes two. All over the hill, men have begun knocking in small red pegs.
  engine:
    if: hour >= 4 and not settled
    text: Four o'clock. A steam drill comes up the valley road, shaking the plums off the trees.
  last_hour:
    if: hour >= 5 and not settled
    text: Five strikes. The rooks have talked it over and are leaving. You have one hour.
  time_up: {if: hour >= 6 and not settled, goto: six}

choices:
  back:
    text: Go back to the square
    also: [leave, go out, go outside, return to the square]
    in: [stall, laundry, pawnshop]
    then: {goto: square}
  ears:
    text: Ask Bet what has rubbed her ears so red
    also: [ask Bet if she is the hermit, accuse Bet, "Bet, are you the hermit?", try the beard on Bet]
    in: [square, cave, ledge, cell]
    if: along("bet") and has("beard") and not knows("bet")
    then:
      text: >-
        Bet looks at the beard for some time. "Wednesdays and Saturdays," she says. "I got a note,
        asking would I mind. I can never think what to say, so I don't, and after a bit they say it
        themselves." She rubs an ear. "He does the other days. He's much better."
      learn: bet
  wait:
    text: Wait for an hour
    also: [wait, kill time, sit and wait for the hermit]
    in: [square, stall, cave]
    unlisted: true
    then:
      text: "{shuffle: An hour goes by, with no hermit in it.|You wait. It is the one thing here that is free.}"
      add: {hour: 1}

pools:
  callers: [boy, farmer, {scene: stranger, weight: 2}]

items:
  certificate:
    name: The certificate
    also: [the form, my papers, the paperwork]
    text: '"I found the hermit IN / OUT (delete one)." The Commissioners have left no room for remarks.'
    stays: true
  beard:
    name: The hermit's beard
    also: [the false beard, the whiskers, the wire, the hooks]
    text: A yard of real grey hair, sewn to a wire. It is starched, and smells of mothballs and donkey.
    stays: true
  candle:
    name: Candle
    also: [the light]
    text: Pawned by a man who had given up reading.
    stays: true
  bun:
    name: Currant bun
    also: [the cake, the currant]
    text: The currant is on the underside.
    stays: true

clues:
  beard: The hermit's beard comes off. It is real hair, and its hooks have been bent to fit three heads.
  garrow: Mrs Garrow is the hermit on Mondays and Thursdays, and thinks that he does the rest.
  lisle: Mr Lisle is the hermit on Tuesdays and Fridays, and thinks that he does the rest.
  bet: Bet is the hermit on Wednesdays and Saturdays, and thinks that he does the rest.
  newcomer: Tolliver turned up seven years ago on May Day, with a very white chin, and has never been up the hill.
  tally: The real hermit left seven years ago on May Day. He was just popping down for a cup of tea.
  deed: The deed asks for "a hermit". It nowhere says that it must be the same one.
  bangs: Mr Snell of the quarry company is terrified of bangs, and longs for somewhere quiet.
  tolliver: Tolliver of the tea stall is the hermit. He found out that he liked people.

cast:
  tolliver:
    name: Mr Tolliver
    pronoun: he
    also: [the tea man, the stallholder, the tea seller]
    look:
      - Small, bright and shaved to a shine. He looks at each customer like a man shown the sea.
      - {if: 'knows("tally")', text: He ducks whenever he turns round. There is nothing there to duck.}
    greeting:
      - if: knows("tolliver")
        text: '"Ask me anything," he says. "The cave, the notes, the goat. I''m making the most of it."'
        else: '"Talk? I should think so! The hermit, the neighbours, myself. Pick one, I''ll get to the others."'
    replies:
      other: '"There, now," says Tolliver, delighted. "That''s a thing a person said to me."'
      insult: '"Go on," says Tolliver warmly. "What else?"'
      health: '"Asked how I am! Third time today!"'
      farewell: '"Must you?" He asks everyone, and always means it.'
    shrugs:
      - '"No idea," says Tolliver, and is good for ten minutes on it.'
      - '"Now that I don''t know. Isn''t it nice, though, being asked?"'
    topics:
      himself:
        also: [who are you, his past, where he came from, his chin, how long have you been here]
        text: '"Seven years last May Day. Stopped for one cup, and ended up with the urn. They called me Snowdrop, my chin was that white. And do you know, I''ve never once been up that hill?"'
        learn: newcomer
      hermit:
        also: [where is the hermit, the missing man, his advice]
        text:
          - if: knows("tolliver")
            text: '"Nineteen years I told them all to consider the stones. I''d considered them. There''s nothing in it."'
            else: '"Never met him face to face. He used to be no good at all, they say, but he''s come on wonderfully."'
      cave:
        also: [the hill, the path, the cell]
        text: '"Mind the drip, second step in, on the left." He wipes a clean cup. "I should imagine."'
      goat:
        also: [Temptation, the ledge]
        text: '"Temptation? She''ll do anything for a bun. Comes down at night and stares at my shutters, I can''t think why."'
      garrow:
        also: [Mrs Garrow, the laundress, the laundry]
        text: '"Heart of gold, and keeps it where you''d keep gold. Shuts Mondays and Thursdays. Mondays! A laundry!"'
      lisle:
        also: [Mr Lisle, the pawnbroker, the quarrel]
        text: '"He and Mrs Garrow haven''t spoken in twenty years. I don''t know how people can waste it."'
      bet:
        also: [the carrier, the donkey girl, the guide]
        text: '"Best climber in the parish. I had eleven words out of her at Christmas."'
      snell:
        also: [Mr Snell, the quarry, the company]
        text: '"I dropped a tray on Friday and found him under the counter."'
      notes:
        also: [the letters, the stand-ins, why them, why did you pick them]
        text:
          - if: knows("tolliver")
            text: '"I picked the three who never had anyone to talk to. I knew the look."'
            else: '"Notes? I''m more of a talker," he says, and for a moment isn''t.'
    told:
      beard: '"Comes off, does it?" His hand goes to his chin. "Is it being kept nice?"'
      garrow: '"I hear Mondays are very fine," he says, with what looks like pride.'
      lisle: '"And never charges. It must be agony."'
      bet: '"People come down from a Wednesday quite rinsed."'
      deed: '"Not the same one?" The tea goes on pouring after the cup is full.'
      tally: {if: not knows("tolliver"), text: You say it quietly., goto: urn, else: '"I did mean to be ten minutes."'}
    shown:
      beard: He picks a burr out of it and parts it, without looking, on the correct side.
      certificate: '"In or out," he reads. "They don''t leave much room for a person, do they?"'
  garrow:
    name: Mrs Garrow
    pronoun: she
    also: [the laundress, the washerwoman, the widow]
    look: Forearms like a bargee's, and a mouth like a buttonhole. There is a red groove behind each ear.
    greeting:
      - if: knows("garrow")
        text: '"You know what you know," she says. "Mondays, the hermit, that man over the way. Be quick."'
        else: '"If it''s work, there''s the mangle. If it''s the hermit or the neighbours, I don''t gossip. Ask."'
    replies:
      other: '"That won''t get it ironed," says Mrs Garrow.'
      insult: '"I''ve seen your collar," says Mrs Garrow, and leaves it there.'
      wants: '"A dry Tuesday."'
    shrugs: ['"Not my load," says Mrs Garrow.', She shakes out a sheet with a crack. That was the answer.]
    topics:
      herself:
        also: [who are you, her life, her husband]
        text: '"Widow. He went in the night, and left the bed unmade."'
      hermit:
        also: [where is the hermit, his advice, the cave]
        text:
          - if: knows("garrow")
            text: '"I''d have gone up today, only it''s fraud with an inspector. I thought he''d want to do you himself."'
            else: '"I see him Tuesdays, on a private matter. He sighs a good deal. Smells of mothballs."'
      mondays:
        also: [Thursdays, why she shuts, opening hours, the card, her days off]
        text:
          - if: knows("garrow")
            text: '"I call them my lamb. Farmers, even. I don''t know where it comes from."'
            else: '"I have my feet done." She dares you to look at them.'
      lisle:
        also: [Mr Lisle, the pawnbroker, the quarrel, the man over the way]
        text:
          - if: knows("garrow")
            text: '"Comes up every Thursday and talks about a certain laundress. And me sat there in a beard, not able to say a thing."'
            else: '"He valued my wedding ring at fourpence. He was right, and I''ve not spoken to him since."'
      tolliver:
        also: [Mr Tolliver, the tea man, the tea stall]
        text: '"Turned up seven years ago, May Day, brown as a boot with a chin like lard. Never been up the hill. Never drawn breath."'
        learn: newcomer
      ears:
        also: [the grooves, the red marks]
        text: '"Spectacles," says Mrs Garrow, who can see a gravy spot across the square.'
      work:
        also: [a job, wages, money, earning]
        text: '"Twopence an hour at the mangle. Up to fourpence, with what comes out of the pockets."'
      snell:
        also: [Mr Snell, the quarry, the company]
        text: '"Chews his cuffs. And it''ll be dust on every sheet from here to Judgment."'
      bet: {also: [the carrier, the donkey girl], text: '"A good girl. Wipes her feet and the donkey''s."'}
    told:
      beard: '"Does it," she says. "I expect it washes better."'
      lisle:
        if: not knows("garrow")
        text: '"Tuesdays? But I go up Tuesdays. I told him how I..." She sits down in the basket. "I only do Mondays and Thursdays. I thought the rest was holy."'
        learn: garrow
        else: '"Tuesdays," she says, and irons one cuff until it smokes. "Then he knows. And he said, give it time."'
      bet: '"That child? I''d thought he was in a trance."'
      tolliver: '"Him? Nineteen years of silence?" She considers. "Well, it had to go somewhere."'
    shown:
      beard: '"You''re creasing it," she snaps, and then, "whatever it is."'
      certificate: '"That''s been folded damp."'
  lisle:
    name: Mr Lisle
    pronoun: he
    also: [the pawnbroker, the shopkeeper, the broker]
    look: A long, unredeemed man. He wears his hair over his ears, and there is a grey strand on his cuff a yard long.
    greeting:
      - if: knows("lisle")
        text: '"You have me at a discount," he says. "The hermit, my Tuesdays, the lady. Ask."'
        else: '"Candles, twopence," he sighs. "Remarks on the hermit or my neighbours, no commercial value."'
    replies:
      other: '"I could not lend on it," says Mr Lisle.'
      sympathy: '"Thank you. I have a drawer of that."'
      health: '"Some wear, consistent with age."'
    shrugs: ['"It has not been brought in," says Mr Lisle.', He turns the question over and looks for a hallmark.]
    topics:
      himself:
        also: [who are you, his life, his trade]
        text: '"I know what everything is worth. It has not made me popular at weddings."'
      hermit:
        also: [where is the hermit, his advice, the cave]
        text:
          - if: knows("lisle")
            text: '"I stayed away today. One does not put a reproduction before an expert."'
            else: '"I consult him on Thursdays. A great soul. He calls me his lamb."'
      tuesdays:
        also: [Fridays, why he shuts, opening hours, the sign, stocktaking, the grey hair]
        text:
          - if: knows("lisle")
            text: '"They tell me that they are worthless, and I give them a proper valuation. It is always more than they thought."'
            else: '"Stocktaking," he says. You look at the stock. It would take about a minute.'
      garrow:
        also: [Mrs Garrow, the laundress, the quarrel, the lady]
        text:
          - if: knows("lisle")
            text: '"She comes on Tuesdays, and speaks of a certain pawnbroker. I advise patience. I could bite through the beard."'
            else: '"I said fourpence. I meant that she deserved a better ring. I was about to go on."'
      tolliver:
        also: [Mr Tolliver, the tea man, the tea stall]
        text: '"He came seven years ago on May Day, with a white chin, and pawned a wooden bowl. He has never been up the hill, nor back for the bowl."'
        learn: newcomer
      snell:
        also: [Mr Snell, the quarry, the company, the deed]
        text: '"He waves that deed a good deal. In my experience, people who wave a thing have not read the back."'
      bet: {also: [the carrier, the donkey girl], text: '"Solid all through. One so seldom sees it."'}
      prices:
        also: [what is for sale, what do you sell, money]
        text: '"The candle is twopence. For fourpence I part with anything in the tray, however I may feel."'
    told:
      beard: '"Hand-sewn, too," he says. "I would guess."'
      garrow:
        if: not knows("lisle")
        text: '"Thursdays," he whispers. "I have been telling her about herself for seven years. And I, on Tuesdays and Fridays..." He hooks two fingers behind his ears.'
        learn: lisle
        else: '"Her lamb," he says. He goes into the back, and you hear him sit on a concertina.'
      bet: '"Six days, between three. It leaves very little for the original."'
      tolliver: '"Then I have had a holy relic in the window at three halfpence."'
    shown:
      beard: '"Nine shillings," he says at once. "It tickles on the left. It looks as though it would."'
      certificate: '"Worth one hill, or nothing. I do not like to handle such things."'
  bet:
    name: Bet Harrow
    blurb: Carries things up the hill
    pronoun: she
    also: [the carrier, the guide, the girl, the donkey girl]
    sp: 3
    stats: {physical: 65, agility: 50, intellect: 45, charisma: 35}
    skills: {Climbing: {value: 85, stat: physical}, Wrestling: {value: 55, stat: physical}, Dodge: 40}
    attack: Wrestling
    look:
      - Twenty-five, and built like a gatepost, with a coil of rope and very red ears.
      - {if: pried, text: She is looking at where you would be if you were somebody else.}
    greeting:
      - {if: pried, text: '"No," says Bet.'}
      - {if: along("bet"), text: 'Bet shortens her stride. "Ask, then. Hermit. Goat. That book."'}
      - else: '"Hill''s twopence," says Bet. "I do the steep bits. And the goat."'
    replies:
      other: Bet nods, and puts it somewhere safe.
      apology: '"Tell them," says Bet. "Not me."'
      help: '"{along("bet"): Am.|{pried: Did.|Twopence.}}"'
    shrugs: ['Bet waits, until you feel that you probably knew already.', '"Couldn''t say," says Bet, and doesn''t.']
    topics:
      herself:
        also: [who are you, her job, her life]
        text: '"I carry things.{along("bet"): " A good way further on, she adds, "Up, mostly.}"'
      hermit:
        also: [where is the hermit, his advice]
        text:
          - if: knows("bet")
            text: '"I go Fridays. He said I was solid all through." The ears deepen. "Nobody''d said."'
            else: '"Shuts Sundays. Inspector never came on a Sunday before."'
      goat:
        also: [Temptation, the ledge, the fight]
        text: '"Temptation. He used to wrestle with her. {along("bet"): I''ll take the front end.|Take a bun.}"'
      book:
        also: [the book of troubles, that book, reading the book]
        text: '"{pried: You know what''s in it.|What people tell him goes in the book. It''s not for reading. Open it and I go home.}"'
      cell:
        also: [the upper cell, the cave, the hill, the climb]
        text: '"Cave''s for callers. He lives above, past the goat. Never been in. Dark. Want a candle."'
      tolliver: {also: [Mr Tolliver, the tea man], text: '"Does my share of the talking. I do his of the hill."'}
      garrow: {also: [Mrs Garrow, the laundress], text: '"Out of breath, Mondays."'}
      lisle: {also: [Mr Lisle, the pawnbroker], text: '"Mud on his boots, Fridays."'}
      snell: {also: [Mr Snell, the quarry], text: '"Wants to make it flat." She shakes her head. "Then where''d you go up?"'}
    told:
      garrow: '"Thought it came back clean," says Bet.'
      lisle: '"So that was Mr Lisle." She thinks. "Still counts."'
      tally: '"Long cup," says Bet.'
      tolliver: '"Goat knew," says Bet.'
    shown:
      beard: Her hands go up to her ears before she can stop them.
      bun: '"Save it for the goat."'
  snell:
    name: Mr Snell
    pronoun: he
    also: [the agent, the quarryman, the company man, the stranger]
    look: A neat grey man with chewed cuffs. There is cotton wool in his ears, and more in his pocket for later.
    greeting: '"Snell, Consolidated Gravel. I am authorised to discuss the deed, the quarry and the time. Softly, if you would."'
    replies:
      other: '"The Company notes your remark," says Snell.'
      threat: '"Will it be loud?"'
      health: '"The Company is in excellent health."'
    shrugs: ['"That would be Head Office."', '"I am not authorised to know," says Snell, with some relief.']
    topics:
      himself:
        also: [who are you, his job, the cotton wool, his cuffs]
        text:
          - if: knows("bangs")
            text: '"I have no personal feelings. If anybody in a cave has told you otherwise, it was in confidence."'
            else: '"Thirty-one hills, and never a day off." A door bangs, and he is briefly somewhere else.'
      deed:
        also: [the trust, the terms, the law, the paper]
        text: '"No hermit at six on inspection day, and the hill is ours. There are eleven more pages, but I understand them to be ornamental."'
      quarry:
        also: [the company, gravel, the blasting, the drill, the pegs]
        text: '"The hill will not be lost. It will be on a great many paths."'
      hermit:
        also: [where is the hermit, the cave]
        text: '"Three inspectors have found him in. One put him at five foot two, one at six foot three, and one could not get a word out of him."'
      time:
        also: [what time is it, the deadline, his watch]
        text: '"{hour >= 6: Six, all but the striking|{Words(6 - hour)} {plural(6 - hour, "hour")} to go}," says Snell, without looking.'
      town:
        also: [Upper Solace, the people, the neighbours]
        text: '"It is very quiet," he says wistfully. "We shall soon see to that."'
    told:
      beard: '"A beard is not a hermit. We had a ruling on that."'
      deed: '"Which page?" He does not look. "You may raise it at six, if you have anyone to raise it about."'
      bangs: '"It is the waiting for them," he whispers. "I mean, no comment."'
      tolliver: '"Then he is out. He is the most out that I have ever seen."'
    shown:
      certificate: '"You may sign it OUT at any time. I have a pen with a very quiet nib."'
      beard: He strokes it once. "It must muffle things beautifully."
  goat:
    name: Temptation
    blurb: The hermit's goat
    pronoun: she
    also: [the goat, the nanny goat, the animal]
    sp: 4
    yields_at: 2
    stats: {agility: 50}
    skills: {Butting: {value: 55, stat: physical}, Dodge: 25}
    attack: Butting
    look: Yellow-eyed and well nourished. There is a scrap of striped awning on one horn.
    greeting: She says one syllable, and it is not negotiable.
    shrugs: [Temptation chews., She looks through you at something edible.]
    shown:
      bun: {if: not knows("tally"), text: Temptation yields to it., take: bun, goto: cell}
      beard: She sniffs it, and gazes down at the square like a wife at a harbour.

start: coach
scenes:
  coach:
    title: Upper Solace, Sunday noon
    text: >
      The town of Upper Solace holds its hill on one condition, which is that
      there is a hermit in it. Every so often the Commissioners send someone to
      look. The coach sets you down with a certificate, and {words(pence)} {plural(pence, "penny", "pence")}
      for expenses.

      A grey man is waiting by the milestone. "Inspector {hero}? Snell,
      Consolidated Gravel. I have saved you a walk. The cave is empty, and if it
      is empty at six the hill is ours. You could sign now."
    tip: >-
      Numbers will see you through, but people say more if you ask: try "ask Snell about the hermit".
      Talk is free. Whatever takes an hour says so.
    people: [snell]
    things:
      hill: {name: the hill, also: [cave], look: 'Green, steep and unsuspecting, with a dark dot near the top.'}
      milestone: {name: the milestone, look: 'UPPER SOLACE. ONE HERMIT. Beneath, smaller: TEAS.'}
      coach: {name: the coach, also: [driver, horses], look: It is already turning round. It calls again at seven.}
      town: {name: the town, also: [Upper Solace], look: 'Forty roofs, all with their backs to the hill like calves against a cow.'}
    choices:
      look:
        text: Say that you will look for yourself
        also: [refuse, refuse to sign, go into town, go to the square]
        then: {text: '"As you wish," says Snell, and follows you in, carrying a folding table.', goto: square}

  square:
    title: The square
    on_enter: {heal: 5}
    text:
      - if: visits("square") == 1
        text: >
          A tea stall with a striped awning, a laundry, and a pawnshop with its back half turned to
          the laundry. Snell sets up his table by the pump and lays out the deed.
      - "\nIt is {hour == 0:noon|{words(hour)} o'clock}."
      - if: hour < 2
        text: "{cycle: Pilgrims sit along the trough, with their troubles on their knees.|The pilgrims shuffle up one.}"
      - if: hour >= 2 and hour < 4
        text: "{cycle: A line of red pegs crosses the square, and one pilgrim's hat.|A man is chalking a number on the pump.}"
      - else: "{cycle: The steam drill stands panting by the trough.|The pilgrims have gone, and the drill is drinking their water.}"
      - {if: can_hire, text: 'Bet Harrow, the carrier, leans on her donkey at the foot of the path.'}
      - {if: along("bet"), text: "{shuffle: Bet waits, like weather.|Bet nods to the donkey.|Bet stands on your windy side.}"}
      - {if: pried, text: Bet is grooming the far side of the donkey.}
    people: [snell, bet]
    things:
      pump:
        name: the pump
        also: [trough, water]
        look: Given by a grateful pilgrim, who had been told to drink more water.
        use: {also: [drink, work the pump], text: It tastes of hill.}
      pilgrims:
        name: the pilgrims
        also: [queue, crowd, pilgrim, hat]
        look: They are early for Monday, and comparing notes. Monday is best for grief, it seems, and Tuesday for self-respect.
        use: {also: [talk to the pilgrims, ask the pilgrims about the hermit], text: '"He''s taller on Fridays," says one. "It''s the fasting."'}
      donkey: {name: the donkey, look: 'Her collar says NO HIRE WEDS OR SATS.', use: {also: [pat the donkey], text: She bears it.}}
      deed: {name: the deed, also: [table, pages], look: 'Twelve pages, and only the first has thumbmarks. Going through it would take an hour{knows("tolliver"):.|, and first you need a hermit to argue about.}', take: Snell puts a flask on it.}
      pegs: {name: the pegs, also: [chalk, number], look: "{hour < 2: Still in their sack, under Snell's table.|Everything on one side of them is to be gravel.}", take: They have plenty more.}
      drill: {name: the steam drill, also: [engine], look: "{hour < 4: A smudge of smoke, far down the valley.|It is called Perseverance. Snell keeps the pump between them.}"}
      path: {name: the path, also: [hill, cave], look: An hour up and no time at all down.}
      shops: {name: the shops, also: [laundry, pawnshop, stall, awning], look: 'Each has a face at it, looking at the hill, and expecting somebody else to do something.'}
    choices:
      hill:
        text: Climb to the cave
        also: [go up the hill, take the path, visit the hermit, go to the cave]
        stakes: takes an hour
        if: not knows("tally")
        then:
          text: '{along("bet"): Bet goes ahead, holding brambles aside. "Ask things," she says. "If you want."|The path goes up like a bill.}'
          add: {hour: 1}
          goto: cave
      stall: {text: Go to the tea stall, also: [visit Tolliver, see the tea man, get some tea], then: {goto: stall}}
      laundry: {text: Go to the laundry, also: [visit Mrs Garrow, look for work], then: {goto: laundry}}
      pawnshop: {text: Go to the pawnshop, also: [visit Mr Lisle, go shopping], then: {goto: pawnshop}}
      hire:
        text: Hire Bet as a guide, for twopence
        also: [pay Bet, take Bet along, ask Bet to come with me]
        if: can_hire and pence >= 2
        then:
          text: '"Right," says Bet, and tells the donkey. "One rule. There''s a book up there. We don''t read it."'
          add: {pence: -2}
          join: bet
      deed:
        text: Go through the deed for a way to spare Tolliver
        also: [read the deed, study the deed, read the small print, look for a loophole]
        stakes: takes an hour
        if: knows("tolliver") and not knows("deed") and hour < 5
        then:
          text: >-
            It provides for the hermit's straw, his water and his eventual bones. On every page it
            says "a hermit". You go through it again for a "the", and there is not one.
          add: {hour: 1}
          learn: deed
      sign:
        text: Sign the certificate OUT
        also: [give up, sign for Snell]
        unlisted: true
        then: {goto: gravel}

  stall:
    title: The tea stall
    text:
      - if: knows("tolliver")
        text: Tolliver is polishing the urn, and saying goodbye to the cups by name.
        else: >-
          {"An inspector! Sit down, I'm Tolliver, have you come far, what was it like, who else was
          on the coach?" He has an urn, a plate of buns and a painted board, and he does not appear to
          breathe in.|"Back again!" cries Tolliver from behind the urn, as if you had been at sea.}
    people: [tolliver]
    things:
      urn: {name: the urn, also: [cups, counter], look: 'It mutters all day. He says that it is company, for the gaps between customers.'}
      buns: {name: the buns, also: [plate], look: Twopence each. One has a hoofprint.}
      board: {name: the painted board, also: [sign], look: 'TEAS, BUNS, CONVERSATION. The T has a little hook to it, like a shepherd''s crook.'}
      awning: {name: the awning, also: [shutters], look: 'Striped, and eaten along one edge to about the height of a goat.'}
    choices:
      unmask:
        text: Ask Tolliver if he has finished his cup of tea
        also: [accuse Tolliver, you are the hermit, "you're the hermit, aren't you", tell Tolliver that he is the hermit]
        if: knows("tally") and not knows("tolliver")
        then: {goto: urn}
      again:
        text: Have another word behind the urn
        also: [talk about six o'clock, go behind the urn]
        if: knows("tolliver")
        then: {goto: urn}
      chat:
        text: "{Let him tell you about himself|Hear it all again}"
        also: [listen to Tolliver]
        if: not knows("tally")
        then:
          text: >-
            "Seven years I've been here, last May Day. Snowdrop, they called me, my chin was that
            white. Never been up the hill, isn't that shocking? You want Mrs Garrow for that, or Mr
            Lisle, they're forever up there. Never the same day, mind."
          learn: newcomer
      bun:
        text: Buy a bun, for twopence
        also: [buy a cake, order a bun]
        if: pence >= 2 and not has("bun") and not knows("tally")
        then: {text: '"If you meet a goat," says Tolliver, "say it''s from a friend."', add: {pence: -2}, give: bun}
      tea:
        text: Have a cup of tea
        also: [buy tea, drink tea, order tea]
        unlisted: true
        then: {text: '"On the house. Oh, the first cup I had here! I''d have given up anything for it."'}

  laundry:
    title: The laundry
    text: >-
      {Steam, sheets, and a mangle the size of a pony. Somewhere in it Mrs Garrow is hitting a shirt.
      A card on the door says CLOSED MONDAYS AND THURSDAYS.|Mrs Garrow has moved on to another shirt.
      The mangle waits.}
    people: [garrow]
    things:
      mangle: {name: the mangle, look: 'It pays twopence an hour, and whatever it squeezes out of the pockets.'}
      sheets: {name: the sheets, also: [steam, washing, line, basket], look: Behind the last sheet hangs a sackcloth robe. Somebody has put a crease in the sleeves.}
      robe: {name: the robe, also: [sackcloth], look: The hem has been let down and taken up so often that it has a hinge.}
      shirt: {name: the shirt, look: It is marked LISLE. It has had a button sewn on with extraordinary tenderness.}
      card: {name: the card, also: [door, notice], look: About seven years faded.}
    choices:
      press:
        text: Ask her who starches a hermit's beard
        also: [accuse Mrs Garrow, confront her, ask if she is the hermit]
        stakes: an hour, if she takes it badly
        if: has("beard") and not knows("garrow")
        check: {skill: Persuasion, stat: charisma}
        success:
          text: >-
            She puts down the shirt. "It was limp," she says. Then: "Mondays and Thursdays. There was
            a note under the door, seven years back, would I mind, and tell nobody. It's only to give
            him a rest. He does the other days himself."
          learn: garrow
        failure: {text: '"Hold this," she says. It is one end of a sheet. There are forty more.', add: {hour: 1}}
      mangle:
        text: "{Turn the mangle|Turn the mangle again}, for wages"
        also: [work, earn some money, ask for a job, use the mangle]
        stakes: takes an hour
        if: broke
        locked: She takes on only the penniless.
        then:
          text: "{cycle: You flatten the nightshirts of the whole parish.|You do the vicar twice.}"
          add: {hour: 1, pence: 2 * 1d2}

  pawnshop:
    title: The pawnshop
    text: >-
      {The bell gives one low note. Mr Lisle stands among the things that people could do without. There is a
      concertina, a wooden bowl, a candle, a tray of oddments. A sign says STOCKTAKING TUESDAYS AND
      FRIDAYS.|Mr Lisle looks up from the tray, and marks you down a little.}
    people: [lisle]
    things:
      concertina: {name: the concertina, look: It sighs when he does., use: {also: [play the concertina], text: '"That is the only note," says Mr Lisle.'}}
      bowl: {name: the wooden bowl, look: 'Worn thin by years of one spoon. The ticket says "Tolliver".'}
      tray: {name: the tray of oddments, also: [oddments, spectacle case, case], look: 'Fourpence each. At the back is a spectacle case, put there by someone who wished it out of sight and could not leave it unpriced.'}
      wax: {name: the candle, look: Twopence. One careful owner.}
      sign: {name: the sign, also: [bell, notice], look: It has been up for seven years. He has about thirty things.}
    choices:
      bluff:
        text: Tell him that the beard smells of his mothballs
        also: [accuse Mr Lisle, confront him, ask if he is the hermit]
        stakes: an hour, if he denies it
        if: has("beard") and not knows("lisle")
        check: {skill: Persuasion, stat: charisma}
        success:
          text: >-
            "One cannot leave good hair lying about," he says, and shuts his eyes. "Tuesdays and
            Fridays. I had a note. I am merely a copy, Inspector. You should see him on a Thursday."
          learn: lisle
        failure: {text: He takes you through everything else in the county that smells of mothballs., add: {hour: 1}}
      case:
        text: Buy the spectacle case that he keeps nudging out of sight, for fourpence
        also: [buy the case, buy something from the tray]
        if: has("beard") and not knows("lisle") and pence >= 4
        then:
          text: >-
            He has never refused a marked price. Inside is a note: "Could you possibly do Tuesdays and
            Fridays? Tell nobody. The Hermit." "He does the rest," says Mr Lisle. "May I keep the note?"
          add: {pence: -4}
          learn: lisle
      candle:
        text: Buy the candle, for twopence
        also: [buy a light, pay for the candle]
        if: not has("candle") and not knows("tally") and pence >= 2
        then: {text: '"It will only get shorter," he warns you.', add: {pence: -2}, give: candle}

  cave:
    title: The cave
    on_enter: {give: beard, learn: beard}
    text:
      - if: visits("cave") == 1
        text: >
          A stool, an alms dish, a drip, and a fat book tied shut with string. The
          hermit is out. His beard is in: it is hanging on a nail.

          It is real hair, a yard long, with a wire hook for each ear, and the hooks
          have been bent to three different widths. You take it as evidence. Outside,
          a rock face goes up to a ledge and a small black doorway.
        else: The stool, the book, the drip.
      - {if: along("bet"), text: "{once: Bet steps round the drip without looking.}"}
    things:
      stool: {name: the stool, also: [seat], look: There are three pairs of heel marks in front of it. The furthest belong to someone very long.}
      dish: {name: the alms dish, also: [alms], look: Empty. Callers leave what they think it was worth.}
      drip: {name: the drip, also: [water], look: 'Second step in, on the left. It finds your neck.'}
      book: {name: the book, also: [string, troubles], look: 'The cover says TROUBLES, and under that, PRIVATE, underlined in three different inks.', take: It is as heavy as you would expect. You leave it.}
      nail: {name: the nail, look: 'Polished by use. Scratched beside it: PLEASE LEAVE THE BEARD AS YOU WOULD WISH TO FIND IT.'}
      rock: {name: the rock face, also: [ledge, doorway, cliff], look: Thirty feet. Something with horns is looking over the top.}
    choices:
      climb:
        text: Climb the rock face to the ledge
        also: [go up, scale the cliff, climb to the doorway]
        stakes: a fall costs an hour
        if: not knows("tally")
        check: {skill: Climbing, stat: physical, modifier: -10}
        success: {text: '{along("bet"): The rope is made fast, and the rest is being luggage.|You arrive chin first.}', goto: ledge}
        failure: {text: 'The way down is through a gorse bush, and the way out of that takes longer.', add: {hour: 1}}
      sit:
        text: Put on the beard and see who is coming
        also: [wear the beard, be the hermit, sit on the stool, pretend to be the hermit]
        once: true
        if: knows("tally")
        then: {text: It is warm in there. You get to the stool just in time., call: callers}
      pry:
        text: Untie the book and read it
        also: [read the book, open the book, cut the string]
        stakes: it is marked private
        if: not pried and not knows_all_three and not knows("tally")
        then:
          text: >-
            Everything that the town has ever been ashamed of, each week on a fresh page so that nobody
            need look back. Mondays and Thursdays are set out like a laundry list. Tuesdays and
            Fridays are numbered like pawn tickets. Wednesdays and Saturdays say "Listened. B." It is
            an hour before you can stop, and you wish that you had not seen about the vicar.
          set: {pried: true}
          add: {hour: 1}
          learn: [garrow, lisle, bet]
          cases:
            - if: along("bet")
              text: '"My mum''s in there," says Bet. She puts down the rope and goes home without it.'
              leave: bet
            - text: Far below, Bet Harrow is shading her eyes. She can see the string.
      down:
        text: Go down to the square
        also: [go back, leave, return to town, go to the laundry, go to the pawnshop, go to the tea stall]
        then:
          random:
            - {weight: 3, text: "{shuffle: Down is quicker.|You come down in long, undignified strides.}", goto: square}
            - {text: 'A pilgrim sees the beard under your arm, and takes off his hat to it.', goto: square}

  boy:
    title: A small caller
    text: >-
      A boy of eight comes in with a slate. "I know you're shut," he says, "but I've to have a motto
      by Monday. One word. It's got to last me."
    things:
      boy: {name: the boy, also: [child, caller], look: He has the look of someone who will take it literally.}
      slate: {name: the slate, look: 'MY MOTTO, it says, and then a long clean space.'}
    choices:
      word:
        text: Give him a word
        also: [give him a motto, advise the boy, answer him]
        ask: {into: advice, prompt: "What is the word?"}
        then:
          text: '"{advice}," he says, writing. "You''re different again today." He leaves a conker.'
          return: true

  farmer:
    title: A large caller
    text: >-
      A farmer fills the doorway, wringing his cap. "It's the pig," he says. "She's due at market,
      and I've gone and got to know her."
    things:
      farmer: {name: the farmer, also: [caller, man], look: 'Eighteen stone, and about to cry.'}
      cap: {name: the cap, look: Nearly dry now.}
      pig: {name: the pig, look: 'She is waiting outside, so as not to influence you.'}
    choices:
      listen:
        text: Say nothing, wisely
        also: [listen, keep quiet, nod, tell him to keep the pig]
        then:
          text: 'You give it the whole beard. "You''re right," he says at last, "I''ll keep her. That''s as good as a Wednesday." He leaves an egg.'
          return: true

  stranger:
    title: A caller with his collar up
    text: >-
      It is Mr Snell, who sees a beard and looks no further. "I know that you are out," he says, "so
      this does not count. It is the bangs. Thirty-one hills, and I have been sick before every one."
    things:
      collar: {name: his collar, also: [Snell, Mr Snell, caller], look: It is up as far as it goes. He is shaking inside it.}
    choices:
      hear:
        text: Let him sit in the quiet for a while
        also: [listen, comfort him, say nothing]
        then:
          text: He takes the cotton wool out of his ears and listens to the drip. "Oh," he says. "Is it always like this?"
          learn: bangs
          return: true

  ledge:
    title: The ledge
    text:
      - >-
        The ledge is a yard wide, and the yard in front of the doorway is goat. Her collar says
        TEMPTATION. It is well known that the hermit wrestled with her daily.
      - {if: along("bet"), text: Bet rolls up her sleeves.}
    people: [goat]
    things:
      doorway: {name: the doorway, also: [door, cell], look: 'Very low, and cobwebbed from side to side above goat height.'}
      collar: {name: the collar, look: It has bun crumbs in the buckle.}
      view: {name: the view, also: [ledge, town, square, edge], look: You can see straight down to the tea stall. The rock is worn where somebody used to sit and do so.}
    choices:
      wrestle:
        text: Wrestle with Temptation
        also: [fight the goat, attack the goat, resist Temptation]
        stakes: an hour, if she wins
        if: not has("bun")
        locked: She has smelled the bun, and her heart would not be in it.
        fight: [goat]
        success: {text: 'Temptation is overcome, and looks as if she had missed it.', goto: cell}
        defeat: {text: You fall to Temptation. It is about thirty feet., heal: 5, add: {hour: 1}, goto: cave}
      bribe:
        text: Offer her the bun
        also: [feed the goat, throw the bun]
        if: has("bun")
        then: {text: Temptation yields to it., take: bun, goto: cell}
      retreat: {text: Climb back down, also: [go back, flee Temptation], then: {goto: cave}}

  cell:
    title: The upper cell
    on_enter: {heal: 5}
    text:
      - >-
        You hit your head going in. It is as black as a boot, and the straw bed has not been slept in
        for years. The wall is covered in scratches.
      - {if: along("bet"), text: '"Thought he''d be here," says Bet. "Thought he was just quiet."'}
    things:
      bed: {name: the straw bed, also: [straw], look: 'There is a pair of shears on it, rusted shut on a few grey hairs.'}
      shears: {name: the shears, look: They were used once., take: They belong to the scene of the shave.}
      wall: {name: the wall, also: [scratches, marks], look: 'Thousands of strokes, and then some words. You need a light, or patient fingers.'}
    choices:
      light:
        text: Light the candle and read the wall
        also: [use the candle, read the scratches]
        if: has("candle")
        then:
          text: &wall >-
            Nineteen years of days, in fives. They stop on a May Day seven years ago. Underneath, with a
            little hook on every T, it says: JUST POPPING DOWN FOR A CUP OF TEA.

            From the ledge you can see the very urn. You climb down to the cave,
            and hear somebody coming up the path, Sunday or not.
          take: candle
          learn: tally
          goto: cave
      feel:
        text: Read the wall with your fingers
        also: [read the wall, feel the wall, touch the scratches]
        stakes: takes an hour
        if: not has("candle")
        then: {text: *wall, add: {hour: 1}, learn: tally, goto: cave}

  urn:
    title: Behind the urn
    on_enter: {learn: tolliver}
    text:
      - if: visits("urn") == 1
        text: >
          Tolliver stops talking. Across the square, people look up.

          "I could see it from the ledge," he says. "Nineteen years. I cut the beard
          off so as not to be stared at, and I had my cup, and the woman said, turned
          out nice. And I said, hasn't it. And it all came up." He folds his cloth.
          "I sent a few notes, to cover. I'll go back at six, of course. For good. I'd
          only like to finish the washing-up."
        else: '"Is it time?" says Tolliver. He has folded his cloth very small.'
      - if: not knows_all_three
        text: >-

          He will not name the people who had his notes: he promised. You have found
          {words(knows("garrow") + knows("lisle") + knows("bet"))} of the three, and it would take them all to spare him.
      - if: knows_all_three and not knows("deed") and hour < 5
        text: "\nSnell will fight any other arrangement. There is just time to read his deed first."
    people: [tolliver]
    things:
      cloth: {name: the cloth, also: [washing-up, cups], look: He has been making the last cup last since Friday.}
      urn: {name: the urn, look: It has gone off the boil in sympathy.}
    choices:
      gather:
        text: Take him up the hill, with all three of his stand-ins
        also: [gather everyone, bring them together, fetch the others]
        stakes: the rest of the afternoon
        if: knows_all_three
        then: {text: He will not leave the urn. It goes up on the donkey at your expense., set: {settled: true, hour: 6, pence: 0}, goto: inspection}
      send:
        text: Let him go back for good
        also: [send him back, give him the beard]
        stakes: ends the story
        then: {set: {settled: true}, goto: alone}
      later: {text: Tell him to keep the urn hot, also: [not yet, leave, go back to the square], then: {goto: square}}

  inspection:
    title: Four hermits
    text: >
      You line them up in the cave and ask the hermit to step forward. All four do.

      It takes a moment. "Tuesdays," says Mrs Garrow, not looking at Mr Lisle. "All
      those things I said." "Thursdays," says Mr Lisle. "I meant every one." Bet
      is staring at Tolliver. "Then who's been wise?" she says.

      "It wasn't me," says Tolliver. "It never was. It's been you lot, seeing to each other."

      Snell coughs, and opens his watch. "Very affecting. But four hermits is a
      club. The Company requires one, full time, or the hill."
    people: [snell, tolliver, garrow, lisle, bet]
    things:
      watch: {name: the watch, look: A few minutes to six. He has had the tick taken out.}
      stool: {name: the stool, also: [cave, drip], look: Everyone is being very polite about it.}
    choices:
      law:
        text: Defy him to find the word "the" in his deed
        also: [quote the deed, argue the law, use the loophole]
        if: knows("deed")
        once: true
        check: {skill: Law, stat: intellect, modifier: 10}
        success:
          text: He reads all twelve pages. "A hermit," he says. "One at a time." He seems to be trying not to smile. "Who does Sundays?"
          goto: rota
        failure: {text: '"A slip of the pen," says Snell. "We have a man who proves that."'}
      sundays:
        text: Point out to Snell that nobody does Sundays
        also: [offer Snell the job, make Snell a hermit, offer him the beard]
        once: true
        check: {skill: Persuasion, stat: charisma}
        success: {text: '"All day?" says Snell. "With nothing going off?" The watch closes by itself.', goto: rota}
        failure: {text: 'He looks at the stool for a long moment. "I have a pension," he says.'}
      hush:
        text: Have everyone keep still, and let him hear the drip
        also: [be quiet, say nothing, remind him of the bangs]
        if: knows("bangs")
        once: true
        check: {skill: Persuasion, stat: charisma, modifier: 10}
        success: {text: 'The hour comes and goes. "I did not hear it strike," says Snell. "Is there a day free?"', goto: rota}
        failure: {text: 'It is working, until the drill lets off steam.'}
      yield:
        text: Hand Tolliver the beard
        also: [give up, let Tolliver stay]
        stakes: he stays for good
        then: {goto: alone}

  six:
    title: Six o'clock
    text: >-
      The church begins to strike, and Snell is at your elbow with a pen. "In or out, Inspector?" The
      whole town has come to watch, and three of them cannot look at the hill.
    people: [snell]
    things:
      pen: {name: the pen, look: Already dipped.}
      church: {name: the church, also: [town, crowd, clock], look: 'The sexton is ringing as slowly as he can, with long rests.'}
    choices:
      send:
        text: Nod to Tolliver, who has his coat on
        also: [send Tolliver back, give Tolliver the beard]
        if: knows("tolliver")
        then: {text: He goes up by a short cut that nobody else knows., goto: alone}
      stay:
        text: Put on the beard, and take the post yourself
        also: [become the hermit, wear the beard, sign in]
        if: has("beard")
        then: {goto: successor}
      sign: {text: Sign the certificate OUT, also: [out, give up], then: {goto: gravel}}

  rota:
    title: In
    ending: win
    text:
      - >
        You delete OUT. The rota goes up on the nail that evening, with Snell down for
        Sundays, and the town agrees not to know. It turns out that people can tell a
        beard anything, even when they have a fair idea who is in it.

        Mr Lisle has shown Mrs Garrow a ring, and asked her what she thinks it is worth.
      - {if: pried, text: 'Bet has bought a padlock for the book, and does not come to see you off.', else: 'Bet carries your bag to the coach. "Come Wednesday," she says. "If you want."'}
      - {if: visited("boy"), text: 'A boy goes by with a slate, muttering "{advice}."'}
      - "\nYou miss the coach. Tolliver has poured you a cup, and wants to know how you are, from the beginning."
  alone:
    title: Sole occupant
    ending: draw
    text: >
      By the last stroke Tolliver is on the stool, in his own beard, and you delete OUT. The hill
      is saved. He tells the pilgrims to consider the stones, and they come less.

      The laundry opens on Mondays now. From the coach you can see a speck on the
      ledge, looking down at a shuttered stall.
  successor:
    title: The new man
    ending: draw
    text: >
      You hook it over your ears, delete OUT, and get to the stool while the sexton is
      resting. Snell can find nothing against it. The hill is saved, and the
      Commissioners stop your pay.

      It is very peaceful. You can see the tea stall from the ledge. After a week or
      two you begin to wonder who might do Mondays.
  gravel:
    title: Out
    ending: lose
    text: >
      You delete IN. They start on Monday, and by spring Upper Solace gets the sun
      an hour earlier and has nobody to tell about it.

      Years later, on a path in a public garden, you have the strong feeling that the
      gravel is listening.
