format: 1
title: Choice of Weapons
blurb: You fight a duel at dawn, with any weapons you like. You have one night to find out what you are good at.
rules: kup
minutes: 25
hero: ysolde

# Each of the night's four trials has a lesser and a greater prize, for the same skill in the duel.
items:
  rosin: {name: Bag of rosin, text: It improves the grip and ruins the gloves., bonus: {Wrestling: 1}, stays: true}
  truss: {name: Ottokar's truss, text: Whalebone and brass. It could wrestle by itself., bonus: {Wrestling: 2}, stays: true}
  corks: {name: Dry corks, text: The ones for customers are kept in a bucket., bonus: {Shooting: 1}, stays: true}
  pistol: {name: The straight pistol, text: The only one in the gallery., bonus: {Shooting: 2}, stays: true}
  coffee: {name: Real coffee, text: Forbidden to patients., bonus: {Chess: 1}, stays: true}
  napkin: {name: The Professor's napkin, text: "Eleven moves, and some gravy.", bonus: {Chess: 2}, stays: true}
  lozenge: {name: Throat lozenge, text: Hardly used., bonus: {Oratory: 1}, stays: true}
  drummer: {name: The drummer's promise, text: One cymbal after every good line., bonus: {Oratory: 2}, stays: true}
  code:
    name: The Code of the Spa
    text: '"Rule 10. The Champion shall not leave the town, save to attend a duel."'
    stays: true

cast:
  baron:
    name: the Baron
    blurb: Resident Champion of Bad Tidingen, and very tired
    yields_at: 2
    stats: {build: 5, control: 5, intellect: 5, empathy: 5}
    unknown: {vigor: 5, accuracy: 5, agility: 5, reasoning: 5, presence: 5}
    skills:
      Wrestling: {value: 3, stat: vigor}
      Shooting: {value: 3, stat: accuracy}
      Chess: {value: 3, stat: reasoning}
      Oratory: {value: 3, stat: presence}
      Sabre: {value: 7, stat: accuracy}
      Parry: {value: 6, stat: agility}
    attack: Sabre
    defense: Parry
  hot:
    name: Hot
    blurb: Senior bath attendant, pink to the elbows
    stats: {build: 2, control: 5}
    unknown: {accuracy: 5, agility: 4}
    skills: {Wet Towel: {value: 3, stat: accuracy}, Dodge: {value: 2, stat: agility}}
    attack: Wet Towel
    defense: Dodge
  cold:
    name: Cold
    blurb: Junior bath attendant, blue to the elbows
    stats: {build: 1, control: 4}
    unknown: {accuracy: 4, agility: 4}
    skills: {Loofah: {value: 3, stat: accuracy}, Dodge: {value: 2, stat: agility}}
    attack: Loofah
    defense: Dodge

vars:
  hours: 5
  lisbon: false  # the Baron has told his story; it only colours the text
show: {hours: Hours to spare}

start: buffet
scenes:

  # The evening

  buffet:
    title: The station buffet
    text: >
      The express stops at Bad Tidingen for four minutes, and there is one
      sandwich left. You have almost reached it when you notice another hand,
      in a lavender glove, coming the other way.

      It belongs to a long, grey gentleman with a sash. All round the buffet,
      people are putting down their cups. The woman at the urn looks straight at
      you and very slightly shakes her head.
    tip: >
      Every roll adds a Known Stat, a die, and an Unknown Stat that nobody will tell you.
      You see the die and whether it worked, and each result narrows down what you must be.
    facts: [Bad Tidingen is a mountain spa in about 1910., The gentleman is the Baron. He looks sorry already.]
    secret: The sandwich is bait. The Management has used the same one for years.
    topics:
      sandwich: Ham. It has been dusted recently.
      gentleman: His sash says RESIDENT CHAMPION. He is looking past you at the train, as a dog looks at a door.
      woman: She mouths something. It is either "run" or "bun", and there are no buns.
    choices:
      snatch:
        text: Get there first
        check: {stat: accuracy, vs: {who: baron, stat: accuracy}}
        success:
          text: The sandwich is yours. "An insult," says the gentleman wearily, and drapes the glove across your face.
          goto: platform
        failure:
          text: You seize his thumb and put mustard on it. "An assault," he says wearily, and drapes the glove across your face.
          goto: platform
      defer:
        text: Insist, graciously, that he have it
        check: {stat: presence, difficulty: 10}
        success:
          text: It is so well done that someone claps. "Condescension," he says wearily, and drapes the glove across your face.
          goto: platform
        failure:
          text: It comes out as a remark on his figure. He sighs, and drapes the glove across your face.
          goto: platform
    improvise:
      goal: settle the matter of the sandwich
      difficulty: 10
      success: {text: '"Neatly done," he says. "I am afraid I must resent it." The glove smells of mothballs.', goto: platform}
      failure: {text: The sandwich lands on his boot. He already has the glove off., goto: platform}

  platform:
    title: Your second
    text: >
      The express leaves with your luggage. When the steam clears there is a
      small old woman in it, holding out a card: MME ZELENKA, SECOND.

      "Dawn, on the croquet lawn, best of three. The loser works at the hotel
      until the Baron is beaten, and he has won forty-one in a row. But you have
      the choice of weapons. Anything! So: what are you good at?" You open your
      mouth. "No. That is what you think you are good at. The forty-one all
      thought. We are going to find out."

      Her trunk is on the platform, the hotel is up a hill, and the one cab has a
      tariff like a page of algebra.
    tip: Type /sheet to see what you have worked out so far. The chances shown come from that, so they shift as you learn.
    facts: [Zelenka has seconded all forty-one losers and takes it personally., The next train is the 7.10.]
    topics:
      baron: '"Sabres, pistols, chess, dumplings. Once, flower arranging. There was a great deal of blood."'
      zelenka: '"Forty-one duels without a win," she says. "You will not find anyone with more experience."'
      train: '"The 7.10. It stops for under a minute. I should not get attached to it."'
      trunk: '"Bandages," she says. "Mostly."'
    choices:
      trunk:
        text: Carry her trunk up the hill
        check: {stat: vigor, difficulty: easy}
        success: {text: 'At the top she takes out two flatirons and leaves them by the road. "Hm," she says.', goto: pump_room}
        failure: {text: 'Halfway up she takes it from you, tucks it under one arm, and makes a note.', goto: pump_room}
      tariff:
        text: Find the mistake in the cabman's tariff
        check: {stat: reasoning, difficulty: 10}
        success: {text: 'Read properly, it says that he owes you a crown. "Hm," says Zelenka.', goto: pump_room}
        failure: {text: You find one. It was in your favour. Zelenka pays and makes a note., goto: pump_room}
    improvise:
      goal: get the trunk up to the hotel
      difficulty: 10
      success: {text: '"Hm," says Zelenka, and underlines something.', goto: pump_room}
      failure: {text: The trunk gets there in the end. Zelenka crosses something out., goto: pump_room}

  # Four trials, and too few hours for them all

  pump_room:
    title: The pump room
    text: >
      "Four rooms," says Zelenka. "Arm, eye, head, tongue. We do not go back, and
      every try costs an hour. Keep one hour in your pocket. Something always
      comes up."

      The waters are raised from the earth by Ottokar, number nine of the
      forty-one, who was a professor of Greek and chose Greek. After twelve years
      at the pump he has turned out to be the strongest man in the province. "If
      one had only known," he says.
    tip: A roll near 50% teaches you most, win or lose. A prize here helps only if you choose wrestling at dawn.
    facts: [All the hotel staff are the Baron's beaten opponents., "The rooms test Vigor, Accuracy, Reasoning and Presence."]
    topics:
      ottokar: '"He asked me for the aorist of a verb I had written a book about. It simply went."'
      waters: They taste of warm keys, and are said to cure whatever brought you.
      nymph: Marble, life size, and forever pouring. Ottokar moves her to mop.
      rooms: '"Vigor here. Then Accuracy, Reasoning, Presence. Find one that is high and stop looking."'
    choices:
      pump:
        text: Work the pump until the fountain plays
        if: hours > 0 and not has("truss")
        once: true
        check: {skill: Wrestling, stat: vigor, difficulty: 8}
        success:
          text: The fountain coughs and stands up. Ottokar says something in Greek and gives you his rosin.
          add: {hours: -1}
          give: rosin
        failure: {text: You hang from the handle for an hour. It is good for the spine., add: {hours: -1}}
      nymph:
        text: Throw the marble nymph, best of one fall
        if: hours > 0
        once: true
        check: {skill: Wrestling, stat: vigor, difficulty: 10}
        success:
          text: Both her shoulders touch the mat. Ottokar, in tears, begins unbuckling something.
          add: {hours: -1}
          give: truss
          take: rosin
        failure: {text: The nymph wins by a fall., harm: 1, add: {hours: -1}}
      onward:
        text: Go on to the shooting gallery
        then: {goto: gallery}
    improvise:
      goal: show Ottokar your strength
      stats: [vigor, endurance]
      difficulty: 8
      if: hours > 0 and not has("rosin") and not has("truss")
      once: true
      success: {text: '"There is something like that in Homer," he says, and gives you his rosin.', add: {hours: -1}, give: rosin}
      failure: {text: '"There is something like that in Aristophanes," he says kindly.', add: {hours: -1}}

  gallery:
    title: The shooting gallery
    text: >
      Tin ducks go by on a chain. The gallery is kept by Sister Walburga, number
      twenty-three, who chose silent prayer and lost on points. She has since
      found that she can take the pip out of a playing card, edgeways, and she has
      had to think again about what she was called to.

      "Ducks for beginners," she says. "Or there is the candle." You have to ask
      where. It is across the valley.
    tip: The die can hurt. A face at or under your skill is added, and a face above it subtracts the excess. New skills start at 1.
    facts: [The duelling pistols fire corks., Walburga is serene and never misses.]
    topics:
      walburga: '"He was so quiet," she says. "I peeped to see if he had gone."'
      ducks: Each has been hit in the same eye some thousands of times.
      candle: It is in the window of the Manager's office. "He has no idea why it keeps going out."
      baron: '"He comes in on wet days. He hits five out of ten. Always five. I have never seen anything like it."'
    choices:
      ducks:
        text: Try the ducks
        if: hours > 0 and not has("pistol")
        once: true
        check: {skill: Shooting, stat: accuracy, difficulty: 10}
        success:
          text: Six ducks lie down. She reaches under the counter for the corks that she does not give to customers.
          add: {hours: -1}
          give: corks
        failure: {text: The ducks go by. After a time they seem to slow down for you., add: {hours: -1}}
      candle:
        text: Try the candle, with a crosswind
        if: hours > 0
        once: true
        check: {skill: Shooting, stat: accuracy, difficulty: moderate, modifier: -1}
        success:
          text: Far away a window goes dark, and somebody barks his shin. She presses the pistol into your hands.
          add: {hours: -1}
          give: pistol
          take: corks
        failure: {text: 'A long pause, and then, from the valley, a cowbell.', add: {hours: -1}}
      onward:
        text: Go on to the card room
        then: {goto: card_room}
    improvise:
      goal: show Sister Walburga your aim
      stats: [accuracy]
      difficulty: 10
      if: hours > 0 and not has("corks") and not has("pistol")
      once: true
      success: {text: '"Bless you," she says, and slips you the dry corks.', add: {hours: -1}, give: corks}
      failure: {text: She forgives you. It takes about an hour., add: {hours: -1}}

  card_room:
    title: The card room
    text: >
      The waiter is Big Anton, number four, once heavyweight champion of the
      Danube. He chose boxing. He is now known as the Professor, and is playing
      nine guests at chess while carrying soup.

      "I can set you a problem," he says. "Or you can have a board, and I'll play
      without my queen and without looking." Zelenka has turned to a fresh page.
    facts: [Anton is gentle and thinks eleven moves ahead.]
    topics:
      anton: '"Twenty years I got hit in it," he says, tapping his head, "and never thought to look inside."'
      guests: Nine bankers, taking the cure. They come for the duels, and the Management takes a tenth of every bet.
      baron: '"He''s not good. He''s not bad. It''s like playing the average of everybody."'
      problem: White to play and mate in three. One of the bishops is a pepper pot.
    choices:
      problem:
        text: Try the problem
        if: hours > 0 and not has("napkin")
        once: true
        check: {skill: Chess, stat: reasoning, difficulty: 10}
        success:
          text: It is the pepper pot. He brings you a cup of something that is not on the diet sheet.
          add: {hours: -1}
          give: coffee
        failure: {text: 'You find a mate in two. "That''s your own king," he says gently.', add: {hours: -1}}
      game:
        text: Take a board against the Professor
        if: hours > 0
        once: true
        check: {skill: Chess, stat: reasoning, difficulty: 12}
        success:
          text: Across the room, he stops with a ladle in the air. Then he writes something on a napkin and brings it over on a tray.
          add: {hours: -1}
          give: napkin
          take: coffee
        failure: {text: 'He calls out "Mate" from the kitchen, through two doors.', add: {hours: -1}}
      onward:
        text: Go on to the bandstand
        then: {goto: bandstand}
    improvise:
      goal: show the Professor your wits
      stats: [reasoning, erudition]
      difficulty: 10
      if: hours > 0 and not has("coffee") and not has("napkin")
      once: true
      success: {text: '"I didn''t see that coming," he says happily, and fetches the real coffee.', add: {hours: -1}, give: coffee}
      failure: {text: He saw it coming when you walked in., add: {hours: -1}}

  bandstand:
    title: The bandstand
    text: >
      It is very late, and the band is playing to sixty insomniacs in rugs. The
      announcements are made by Mr Pym, number thirty, a lighthouse keeper who had
      not spoken for eleven years and chose staring. When he reads out the lost
      property, strong men weep.

      "Say a few words," he murmurs, and you feel that you would follow him
      anywhere. "Get them to sit up. Get them to stand, and you may have my
      drummer."
    facts: [This is the last of the four trials.]
    topics:
      pym: '"One grey galosh," he says, to show you. You have to hold on to the rail.'
      insomniacs: They have heard everything, and lain awake thinking what was wrong with it.
      drummer: Number seventeen. A duchess. She has never been so happy.
      notebook: Zelenka holds it to her chest. "You have the same figures as I do."
    choices:
      toast:
        text: Propose a toast
        if: hours > 0 and not has("drummer")
        once: true
        check: {skill: Oratory, stat: presence, difficulty: 10}
        success:
          text: Sixty glasses of warm mineral water rise. Mr Pym takes out his own lozenge and gives it to you.
          add: {hours: -1}
          give: lozenge
        failure: {text: Eleven of them fall asleep. Their doctors ask for a copy., add: {hours: -1}}
      rouse:
        text: Call on them to throw off their rugs
        if: hours > 0
        once: true
        check: {skill: Oratory, stat: presence, difficulty: 12}
        success:
          text: Rugs fill the air. A man who came in a bath chair leaves carrying it. The drummer catches your eye and nods.
          add: {hours: -1}
          give: drummer
          take: lozenge
        failure: {text: One rug stirs. There was a dachshund under it., add: {hours: -1}}
      onward:
        text: Go up to bed
        then: {text: '"Go straight there," says Zelenka. "The Management has noticed that you are trying."', goto: corridor}
    improvise:
      goal: win over the insomniacs
      stats: [presence, insight]
      difficulty: 10
      if: hours > 0 and not has("lozenge") and not has("drummer")
      once: true
      success: {text: They rustle. Mr Pym says that it is a very good rustle and gives you his lozenge., add: {hours: -1}, give: lozenge}
      failure: {text: Somebody asks if the band could come back., add: {hours: -1}}

  # The small hours

  corridor:
    title: The third-floor corridor
    text: >
      Two bath attendants are waiting outside your room. One is pink to the elbows
      and the other blue, and they are known as Hot and Cold.

      "Compliments of the Management," says Hot, twisting a wet towel into a
      point. "You're down for a treatment."

      "It's very relaxing," says Cold. "People can't lift their arms for days."
    tip: In a fight both sides roll, and a tie goes to the defender. Every blow, yours or theirs, tells you something about yourself.
    facts: [The Management profits by the Baron and wants him unbeaten., A laundry trolley stands at the head of the stairs.]
    topics:
      towel: It has a knot in the end, and the knot has a name.
      trolley: Full of sheets, and pointing down the corridor at about knee height.
      management: '"Nobody sees the Manager," says Hot. "He''s having trouble with his candle."'
    choices:
      fight:
        text: Decline the treatment
        fight: [hot, cold]
        success: {text: You leave them folded on the trolley. A door opens across the corridor., goto: suite}
        flee: {text: You take the first door that opens and shut it behind you., goto: suite}
        defeat: {text: Everything goes white and fluffy., goto: mud}
      trolley:
        text: Send the laundry trolley through them
        check: {stat: vigor, difficulty: 10}
        success: {text: 'It collects them both, and can be heard on the stairs for some time. A door opens behind you.', goto: suite}
        failure: {text: It has a wheel that goes its own way. They put you in it., harm: 1, goto: mud}
      rank:
        text: Ask, in a certain voice, whether they know who you are
        check: {stat: presence, difficulty: 12}
        success: {text: They do not. It worries them so much that they go to find out. A door opens behind you., goto: suite}
        failure: {text: '"Number forty-two," says Cold, and the towel cracks.', harm: 1, goto: mud}
    improvise:
      goal: get past Hot and Cold
      difficulty: 12
      success: {text: They go off lukewarm. A door opens across the corridor., goto: suite}
      failure: {text: The towel gets there first., harm: 1, goto: mud}

  mud:
    title: The mud bath
    text: >
      You are up to the neck in something warm and grey, with a slice of cucumber
      on each eye. It is setting. When you have blinked off the cucumber you can
      see a bell pull, a cake of soap within reach of your teeth, and a framed
      diagram of the drains.
    facts: [The mud sets hard in an hour., Nobody is guarding the baths.]
    topics:
      mud: Volcanic, and full of minerals. Your skin has never felt so trapped.
      diagram: It shows a plug. It is less clear about which foot.
      bell: Six feet away, and marked RING IF UNABLE TO MOVE.
    choices:
      heave:
        text: Stand up, mud and all
        check: {stat: vigor, difficulty: 9}
        success: {text: You come out like a cork. On the back stairs a door opens., goto: suite}
        failure: {text: You set. Zelenka finds you at five and goes for a chisel., set: {hours: 0}, goto: first_bout}
      soap:
        text: Spit the soap at the bell
        check: {stat: accuracy, difficulty: 10}
        success: {text: Ting. The person who comes and digs you out is wearing a sash., goto: suite}
        failure: {text: You swallow it. Zelenka finds you at five by following the bubbles., set: {hours: 0}, goto: first_bout}
      plug:
        text: Work out from the diagram where the plug is
        check: {stat: reasoning, difficulty: 10}
        success: {text: The left foot. The bath empties with a long kiss. On the back stairs a door opens., goto: suite}
        failure: {text: That was the tap for more mud. Zelenka finds you at five., set: {hours: 0}, goto: first_bout}
    improvise:
      goal: get out of the mud
      difficulty: 10
      success: {text: You leave a perfect mould of yourself behind. On the back stairs a door opens., goto: suite}
      failure: {text: It sets. Zelenka finds you at five and goes for a chisel., set: {hours: 0}, goto: first_bout}

  suite:
    title: The Champion's suite
    text: >
      The Baron, in a dressing gown, gives you the armchair. He sits on a packed
      suitcase. Its labels are nineteen years old.

      "I am not a baron," he says. "I travel in buttons. I got off for a sandwich."
      He pours two cocoas. "I am exactly average, you know. At everything. It is
      enough, because people always choose what they are proud of. And I may not
      lose on purpose; there is a doctor who checks. But I thought you should hear
      about Rule 9. Whoever beats the Champion becomes the Champion. You would get
      this room."
    tip: You can /rest here. The Baron's stats are all 5, so look on your /sheet for a pair that adds up to more than 10.
    rest: true
    facts: [The Baron's name is Albert Noakes., He wants to lose and cannot., The Code of the Spa is locked in the Manager's office.]
    secret: Rule 10 lets the Champion leave to attend a duel, and the challenged party names the time and place.
    topics:
      suitcase: '"I was expected in Lisbon. There was a Miss Ferreira, in haberdashery. I said Tuesday."'
      rules: '"There is a Rule 10. The Manager keeps his thumb over it. The book is in his office."'
      sabre: '"That is the one thing I have practised. There is so little to do in the afternoons."'
      sandwich: '"It is the same one," he says.'
    choices:
      office:
        text: Spend what is left of the night finding out what Rule 10 says
        if: hours > 0
        locked: You have no hour left to spare.
        then:
          text: '"If it should be anything," he says, "there is a Miss Ferreira, in Lisbon." He cannot go on.'
          set: {lisbon: true, hours: 0}
          goto: office
      sleep:
        text: Sleep in the armchair until dawn
        then: {text: He puts a rug over you. It is neither warm nor cold., heal: 2, set: {hours: 0}, goto: first_bout}

  office:
    title: The Manager's office
    text: >
      The Manager has gone to look for matches. The Code of the Spa is in a small
      safe on top of a tall cupboard, and the key is on a hook beyond a grille.
      The night clerk, number thirty-eight, is watching you with the face of a man
      who could be talked into something.

      There is time to try one thing. Zelenka, in the doorway, has her pencil out.
      "Think of it as a rehearsal," she says.
    facts: [The clerk will not raise the alarm., The Manager is never seen.]
    topics:
      safe: A cheap one. The Manager has written a reminder of the number on the door, as a riddle.
      key: You could knock it off its hook with something, and it might bounce this way.
      clerk: '"I chose patience," he says. "The card game. I should have been more specific."'
    choices:
      drop:
        text: Lift down the safe and drop it on its corner
        check: {stat: vigor, difficulty: 9, modifier: 1}
        success: {text: It opens like an egg. You read Rule 10 twice and begin to smile., give: code, goto: first_bout}
        failure: {text: It goes through the floor and two more. The sky is getting light., goto: first_bout}
      key:
        text: Flick a pen nib at the key
        check: {stat: accuracy, difficulty: 9}
        success: {text: 'Hook, desk, blotter, hand. You read Rule 10 twice and begin to smile.', give: code, goto: first_bout}
        failure: {text: The key drops neatly into the stove. The sky is getting light., goto: first_bout}
      riddle:
        text: Solve the Manager's riddle
        check: {stat: reasoning, difficulty: 9}
        success: {text: It is the price of the sandwich. You read Rule 10 twice and begin to smile., give: code, goto: first_bout}
        failure: {text: You are still on the second line when the birds start., goto: first_bout}
      clerk:
        text: Talk the clerk into it
        check: {stat: presence, difficulty: 9}
        success: {text: He has it open before you finish. You read Rule 10 twice and begin to smile., give: code, goto: first_bout}
        failure: {text: He promises to think it over. He has a great deal of patience., goto: first_bout}
    improvise:
      goal: get the Code out of the safe
      difficulty: 9
      success: {text: You read Rule 10 twice and begin to smile., give: code, goto: first_bout}
      failure: {text: The safe keeps its counsel. The sky is getting light., goto: first_bout}

  # The duel: best of three

  first_bout:
    title: Dawn
    text: >
      There is mist on the croquet lawn. The guests have the chairs; the forty-one
      stand behind in their aprons, trying not to hope. A doctor takes the Baron's
      pulse and certifies that he is trying.

      On a long table lie a mat, two cork pistols, a chessboard and a small
      rostrum. Zelenka shuts her notebook. "I have nothing to add," she says. "For
      the first time, I have a client who has read it."

      "Best of three," calls the umpire. "The challenged party will name the weapons."
    tip: You choose afresh for each bout. You must beat his total, so a tie is his.
    facts: [The Baron is average at everything but the sabre., Nobody is killed in these duels.]
    topics:
      baron: He has brought his suitcase. He always does, Zelenka says.
      staff: Ottokar is holding Sister Walburga's hand, and Mr Pym has been asked not to say anything.
      doctor: He has a little book of how hard the Baron can try.
    choices:
      wrestle:
        text: '"Wrestling."'
        check: &wrestling {skill: Wrestling, stat: vigor, vs: {who: baron, skill: Wrestling}}
        success: {text: He is of medium weight. You put him down among the hoops., goto: ahead}
        failure: {text: 'He uses an ordinary hold, adequately. The grass is very wet.', goto: behind}
      shoot:
        text: '"Pistols."'
        check: &shooting {skill: Shooting, stat: accuracy, vs: {who: baron, skill: Shooting}}
        success: {text: 'Ten paces, two pops. Your cork dots the first I in RESIDENT.', goto: ahead}
        failure: {text: 'He hits five times out of ten, and this is one of them.', goto: behind}
      chess:
        text: '"Chess."'
        check: &chess {skill: Chess, stat: reasoning, vs: {who: baron, skill: Chess}}
        success: {text: He makes the move that most people would. You had been counting on it., goto: ahead}
        failure: {text: You have a brilliant idea. He waits for it to finish., goto: behind}
      speak:
        text: '"Insults, from the rostrum."'
        check: &oratory {skill: Oratory, stat: presence, vs: {who: baron, skill: Oratory}}
        success: {text: You call him outstanding. He has no answer to it., goto: ahead}
        failure: {text: He says that you look tired. It goes straight in., goto: behind}
    improvise:
      goal: beat him with a weapon of your own choosing
      difficulty: 12
      success: {text: The umpire has to look it up. It is allowed; and you have won., goto: ahead}
      failure: {text: He has never tried it before. He turns out to be about average., goto: behind}

  ahead:
    title: One up
    text: >
      Nobody has ever taken the first bout. A banker drops his glass. The Baron is
      looking at you with a terrible, dawning hope, and the doctor, frowning,
      takes his pulse again.

      "One more," says Zelenka. "Do not get interesting."
    topics:
      baron: His lips are moving. It seems to be Portuguese.
      zelenka: She has bitten through the pencil.
    choices:
      wrestle:
        text: '"Wrestling."'
        check: *wrestling
        success: {text: '"Oh, well done," he says, on the way over.', goto: sash}
        failure: {text: You slip on a hoop. He falls on you with a cry of despair., goto: decider}
      shoot:
        text: '"Pistols."'
        check: *shooting
        success: {text: The cork rebounds from his forehead. He catches it and puts it away to keep., goto: sash}
        failure: {text: 'Yours hits the umpire. His hits you. "Oh no," he says.', goto: decider}
      chess:
        text: '"Chess."'
        check: *chess
        success: {text: He lays down his king as if putting a child to bed., goto: sash}
        failure: {text: He looks for a long time for any move but the mate. The doctor coughs., goto: decider}
      speak:
        text: '"Insults."'
        check: *oratory
        success: {text: You ask what day he said he would be in Lisbon. It is over in one., goto: sash}
        failure: {text: He says that he had expected better. The dreadful thing is that he had., goto: decider}
    improvise:
      goal: finish it with a weapon of your own choosing
      difficulty: 12
      success: {text: It will be known hereafter by your name., goto: sash}
      failure: {text: '"I said not to get interesting," says Zelenka.', goto: decider}

  behind:
    title: One down
    text: >
      The bankers nod. At the back, somebody has been sent to find an apron in
      your size.

      "Good," says Zelenka, sponging you. "That was information. Either the die
      was bad or you are, and you know which. Look at the figures, and never mind
      your pride."
    topics:
      baron: He is sitting on the suitcase with his head in his hands.
      apron: It has 42 on the pocket. They had it ready.
    choices:
      wrestle:
        text: '"Wrestling."'
        check: *wrestling
        success: {text: You get under him and stand up. From the back comes a roar in Greek., goto: decider}
        failure: {text: He pins you. A tear falls on your ear., goto: kitchens}
      shoot:
        text: '"Pistols."'
        check: *shooting
        success: {text: Pop. Sister Walburga says a word that she will have to confess., goto: decider}
        failure: {text: He shuts his eyes to give you a chance. It makes no difference to his average., goto: kitchens}
      chess:
        text: '"Chess."'
        check: *chess
        success: {text: The Professor sees it nine moves before you do and has to be given a chair., goto: decider}
        failure: {text: At the back the Professor quietly goes in to lay the breakfasts., goto: kitchens}
      speak:
        text: '"Insults."'
        check: *oratory
        success: {text: You get on to the gloves. Mr Pym is seen taking notes., goto: decider}
        failure: {text: You think of the perfect reply. By then you are holding a mop., goto: kitchens}
    improvise:
      goal: draw level with a weapon of your own choosing
      difficulty: 12
      success: {text: The apron is taken away again., goto: decider}
      failure: {text: '"That is what you thought you were good at," says Zelenka sadly.', goto: kitchens}

  decider:
    title: One all
    text: >
      The sun is on the peaks. A long way down the valley there is a thread of
      smoke, and it is the 7.10.

      For the last bout, custom adds cold steel to the table. The Baron looks at
      the sabre and then, urgently, at you, and shakes his head as far as the
      doctor will let him.
    topics:
      sabre: The grip is worn to the shape of nineteen years of afternoons.
      train: Eleven minutes, the Professor says, allowing for the gradient.
    choices:
      wrestle:
        text: '"Wrestling."'
        check: *wrestling
        success: {text: For a long moment you are one animal with four bad knees. Then he goes., goto: sash}
        failure: {text: You give it everything. It comes to slightly under the average., goto: kitchens}
      shoot:
        text: '"Pistols."'
        check: *shooting
        success: {text: The corks meet in the air. Yours carries on., goto: sash}
        failure: {text: The corks meet in the air. His carries on., goto: kitchens}
      chess:
        text: '"Chess."'
        check: *chess
        success: {text: It comes down to one pawn. It walks the whole way like somebody catching a train., goto: sash}
        failure: {text: Stalemate. A tie goes to the Champion., goto: kitchens}
      speak:
        text: '"Insults."'
        check: *oratory
        success: {text: 'You say, quite gently, that he has been happy here. He goes down like a tree.', goto: sash}
        failure: {text: He says that you will fit in. You feel the truth of it., goto: kitchens}
      steel:
        text: '"Have your sabre. I shall use what I have."'
        fight: [baron]
        success: {text: The sabre spins away and stands quivering in the lawn. He has never looked so well., goto: sash}
        defeat: {text: He removes your buttons one by one. He cannot help noticing the make., goto: kitchens}

  sash:
    title: The sash
    text:
      - >
        The forty-one throw their aprons in the air. Zelenka is sitting on the
        grass, writing the figure 1. Then something drops over your head from
        behind, and it is the sash.

        "Rule 9," says the umpire. "The Champion resides. Dinner is at seven." The
        porters have closed the gates. Below, the 7.10 is whistling for the bend.
      - {if: has("code"), text: The Code is in your pocket. The Champion may leave to attend a duel; and the challenged party names the time and place.}
      - {if: not has("code"), text: "The umpire has his book open, and his thumb over the next rule."}
    facts: [The Baron and the staff are free to go. The hero is not.]
    topics:
      baron: He has picked up his suitcase and cannot make himself leave you there.
      gates: Wrought iron, with six porters. None of them is one of the forty-one, and all of them are paid.
      thumb: Round the edges of it you can read "save to attend".
    choices:
      glove:
        text: Ask the Baron to hit you with his glove
        if: has("code")
        locked: If only you had read Rule 10.
        then: {text: He stares. Then he understands; and it is the hardest that he has ever hit anybody., goto: lisbon}
      guess:
        text: Work out what is under the thumb
        if: not has("code")
        check: {stat: reasoning, difficulty: 10}
        success: {text: Save to attend a duel! You snatch the Baron's glove and hit yourself with it on his behalf., goto: lisbon}
        failure: {text: 'A funeral? A wedding? You are still guessing when the train pulls out.', goto: champion}
      rally:
        text: Ask the forty-one if they mean to leave you here
        check: {stat: presence, difficulty: 12}
        success: {text: They do not. Ottokar takes the gates with him as far as the station., goto: guards_van}
        failure: {text: They are very sorry. They have a train to catch., goto: champion}
    improvise:
      goal: catch the 7.10
      difficulty: 12
      success: {text: You reach the platform as the last carriage does. A great many hands reach down., goto: guards_van}
      failure: {text: You get as far as the buffet., goto: champion}

  # Endings

  lisbon:
    title: Forty-one seconds
    text:
      - >
        "I am challenged," you tell the umpire, "and I choose sandwiches, at
        Lisbon, in fifty years. I shall need to leave now, to be sure of a room.
        These are my seconds."

        The 7.10 stops for under a minute, and forty-one seconds is just enough.
        Behind you the Management is left with a spa that has no staff, no
        Champion, and no way to appoint one until the match is played.
      - {if: lisbon, text: 'The Baron has the window seat. "I said Tuesday," he says. "I did not say which."'}
      - >

        Zelenka tears the pages out of her notebook and hands them across. "Most
        people never find out," she says. "You may as well have the rest."
    ending: win

  guards_van:
    title: The guard's van
    text: >
      You leave Bad Tidingen on a heap of mailbags, still wearing the sash. You are
      in breach of Rule 9, and every Christmas for the rest of your life the
      Management will send you a bill for the room.

      At the frontier a man asks if you have anything to declare. Zelenka passes
      you her notebook. For once, you can tell him exactly.
    ending: win

  champion:
    title: Resident Champion
    text: >
      The forty-one wave until the tunnel. The Baron sends a postcard from Lisbon,
      with two signatures on it.

      It is a good room. You have Zelenka's notebook to read, and you know just
      what you are bad at, which you mention loudly to strangers. Every evening
      you go down to the buffet and stand near the sandwich.
    ending: draw

  kitchens:
    title: Number forty-two
    text: >
      The Baron carries his suitcase back upstairs. You are given an apron and put
      on vegetables.

      Some weeks later the chef stops behind you and watches for a while. He
      fetches the others. It appears that you have a gift for carving radishes into
      roses such as comes once in a century. "I never thought of radishes," says
      Zelenka, and shows you what she did think of.
    ending: lose
