format: 2
title: First Steps
blurb: The baby has walked, nobody told the bees, and the bees have left. A short story that teaches the game.
rules: arc
minutes: 5
hero: odile

items:
  shoe:
    name: Posy's left shoe
    text: Red, the length of your thumb, and very slightly worn.
    bonus: {Persuasion: 10}
    stays: true
    also: [red shoe, tiny shoe, proof]
  sack:
    name: Clean sack
    text: Held out to one side, it gives a bird something else to aim at.
    bonus: {Dodge: 10}
    stays: true

clues:
  waiting: The bees had sat on the kitchen window for weeks, hoping to see Posy's first step.
  wasp: The wasp told the bees that they had been left out on purpose.
  lullaby: The bees hum along with Posy's lullaby, and are particular about the tune.
  knock: Bees will give a hearing to anybody who knocks three times first.

cast:
  alderman:
    name: The Alderman
    blurb: A gander who has never lost a vote
    sp: 3
    yields_at: 1
    stats: {agility: 40}
    skills: {Pecking: 45, Dodge: 15}
    attack: Pecking
    defense: Dodge
    also: [gander, goose, bird, white thing]
    pronoun: he
    look: White all over, with an orange beak and a dark ring at the neck where a chain of office would go.
    greeting: >-
      He hisses. It is a long hiss, with sub-clauses. You may raise the bees or the orchard, but
      he has decided.
    topics:
      bees:
        also: [the swarm, the pear tree]
        text: He glances at the pear tree. They are constituents now.
      orchard:
        also: [this place, the pears, letting me pass]
        text: He spreads both wings. Everything between the tips is his, and so is the rest.
      bishop:
        also: [the foxes, the boys, his record]
        text: He looks, modestly, at a scrap of purple high up in a tree.
      Crake:
        also: [the molecatcher, the scar]
        text: He works his beak, like one recalling a good dinner.
    told:
      waiting: He was not told about Posy either. It does not soften him.
    shown:
      shoe: He examines it from both sides, and rules it inadmissible.
      staff: He recognises a fellow official. It will be a pleasure.
      sack: He watches the sack. For the moment he has forgotten your shins.
    replies:
      other: He notes your remarks. They will not appear in the minutes.
      insult: He has been called worse by a bishop, briefly.
      praise: He accepts it as a vote, and does not move.
      wants: He wants you on the other side of the wall, by whichever end comes first.
    shrugs:
      - He rules it out of order.
      - He hisses. It is not on the agenda.
      - He lets it lie on the table.
  oddy:
    name: Mrs Oddy
    also: [the woman, the beekeeper, the old woman, Posy's mother]
    pronoun: she
    look: She has her bee veil on, with nothing to keep out. She keeps glancing at the kitchen window.
    greeting:
      - '"Ask what you like," says Mrs Oddy. "Tuesday, the wasp, that window. I''ve nobody else to tell."'
      - if: knows("waiting")
        text: She has taken off the veil to blow her nose.
    topics:
      Tuesday:
        also: [what happened, the first steps, why they left]
        text: >-
          "Five steps. I told the postman. I told a man who'd come about the roof. I walked right
          past the hive to do it."
      window:
        also: [the kitchen window, the marks on the glass]
        text: >-
          "They've been on that pane since she first pulled herself up. In shifts. And Tuesday I'd
          drawn the curtain, for the sun."
        learn: waiting
      wasp:
        also: [who told them, the gossip]
        text:
          - if: knows("wasp")
            text: '"It''ll be up at the cider house now, dining out on it."'
          - if: not knows("wasp")
            text: '"I don''t know what it said. Next door will. Next door never hears anything, word for word."'
      lullaby:
        also: [the song, bedtime, what the bees like]
        text: '"I sing her off under the eaves, and they come in on the chorus. They can''t abide it flat."'
        learn: lullaby
      errand:
        also: [what to do, where they went, how to get them back, help]
        text: >-
          "They went off loaded, so they'll have dropped some. Find them, tell them properly, and
          bring them in the basket."
      sunset:
        also: [the time, how long I have]
        text: '"Once they''ve slept somewhere, they live there. My sister was the same."'
      family:
        also: [why me, why she cannot go]
        text: '"It''s family they''re cross with. You''re nobody, dear. It''s a great advantage."'
      knee:
        also: [her health, how she is]
        text: '"No better. They''d have wanted to know that."'
      neighbour:
        also: [next door, the hedge]
        text: '"Nineteen years, and I couldn''t tell you what he looks like."'
      custom:
        also: [telling the bees, the village, Nether Sallow]
        text: '"They go in and out of every garden in the parish. It''s only manners to let them know whose."'
      stings:
        also: [will they sting me, is it dangerous, getting stung]
        text: '"Not while they''re sulking. It would mean taking notice of you."'
      payment:
        also: [what is in it for me, my reward, what will you pay me]
        text: '"There''s a jar in it for you. When there''s anything in the jar."'
      catching:
        also: [how do I catch them, how to carry them, what the basket is for]
        text: >-
          "You don't catch them, dear. You hold the basket under, and let them think it was their
          idea."
    told:
      waiting: '"In shifts," says Mrs Oddy. "And I drew the curtain." She has to look at the beans for a moment.'
      wasp: '"On purpose!" She looks round for something to roll up. "You tell them I never."'
      lullaby: '"They''ve not had it since Monday. No more has she slept."'
    shown:
      staff: '"You''re not to serve them with anything. Just ask."'
    replies:
      thanks: '"Thank me when they''re in the basket, dear."'
      apology: '"It''s not me that wants apologising to. I''m the one that did it."'
      sympathy: '"It''s the quiet I can''t get used to," says Mrs Oddy, and does something to her veil.'
      affection: She is all net and elbows, and holds on a little longer than you meant.
      praise: '"Get along," says Mrs Oddy. It is a pity that there is nobody to tell.'
      insult: '"I''ve been stung by professionals," says Mrs Oddy.'
      threat: Mrs Oddy picks up the smoker and looks at you until you think better of it.
      farewell: '"Sunset, mind," she says. You have still to pick your way out of the garden.'
      health: '"Bearing up. The knee''s no better, and I''ve nobody to tell."'
      wants: '"Find them, tell them properly, and bring them home in the basket. By sunset."'
      help: '"I would, dear, but if they saw me coming they''d move to the next parish."'
    shrugs:
      - '"I couldn''t say, dear. It''s the sort of thing I''d have asked the bees."'
      - '"That''s as may be," says Mrs Oddy, looking at the sun.'
      - '"I''ve no head for it today."'
  posy:
    name: Posy
    also: [the baby, the child, the little girl, the toddler]
    pronoun: she
    look: Eleven months old, in one red shoe. She has the air of somebody with several more places to be.
    greeting: '"Buh," says Posy, and points at the hive. Her other subjects are walking and her shoe.'
    topics:
      walking:
        also: [her steps, Tuesday]
        text: She takes hold of your knee, lets go of it, and waits for the applause.
      shoe:
        also: [her foot, her sock]
        text: She shows you the other one, by falling over.
      swarm:
        also: [the buzzing, where they went]
        text: '"Zzz," says Posy. She looks under the dog.'
    replies:
      other: Posy hears you out, and gives you a piece of gravel to keep.
      affection: She takes a firm hold of your nose, and seems to regard the matter as settled.
      praise: Posy knows. She claps, in case you had been going to.
      insult: Her lip goes out. The dog, Mrs Oddy and the hedge all look at you.
      threat: She is eleven months old. You are ashamed of having had the thought.
      farewell: Posy waves, at the dog.
    shrugs:
      - Posy thinks it over, and offers you some gravel.
      - '"Da," says Posy, who does not wish to be drawn.'
  neighbour:
    name: the neighbour
    also: [next door, the voice, the man behind the hedge]
    pronoun: he
    look: One eye, at a gap in the privet. The gap has been edged with shears.
    greeting: >-
      "I'm only clipping," says the hedge. "I know nothing about any wasp." There has been no
      sound of clipping.
    topics:
      wasp:
        also: [what the wasp said, the gossip, what he heard]
        text: >-
          "I wasn't listening. It said, 'Oh, weren't you asked? I expect they wanted to keep it
          small.'"
        learn: wasp
      prying:
        also: [himself, his name, spying, clipping]
        text: '"I keep myself to myself. It takes a good deal of watching."'
      singing:
        also: [the lullaby, the noise, bedtime]
        text: '"Seven every night. Her on the tune and them on the drone. They stop if she''s under the note."'
        learn: lullaby
    told:
      waiting: '"Since the ninth of May," says the hedge. "Or so I imagine."'
    replies:
      other: '"I didn''t catch that," says the hedge, writing it down.'
      thanks: '"I''ve told you nothing," says the hedge, warmly.'
      insult: '"How are you spelling that?" says the hedge.'
      health: '"Mustn''t grumble. I get a lot of earache."'
    shrugs:
      - '"I wouldn''t know," says the hedge, and you hear a pencil.'
      - '"That''s none of my business. Go on."'
  crake:
    name: Old Crake
    also: [Crake, the molecatcher, the old man, the man]
    pronoun: he
    look: Moleskin hat, moleskin waistcoat, and a beak-shaped scar. His eyes are not watering.
    greeting:
      - >-
        "You'll be wanting to know about bees," says Crake. "Or the Alderman. Or manners. Most
        don't ask about manners."
      - if: knows("knock")
        text: He raps three times on the onion, to remind you.
    topics:
      manners:
        also: [how to talk to bees, what to say, advice, what to do, knocking]
        text: '"Knock first. Three times, on the tree. You''d not walk in on anybody else with news."'
        learn: knock
      brother:
        also: [shaking the branch, what happened to his brother]
        text: '"He''s all right. He''s gone down a good deal. We got his hat on him in the spring."'
      wall:
        also: [a way in, getting in, the orchard]
        text: >-
          "There's the elder, and the door, and the stream. I never saw a wall so easy got over.
          It's getting out in one piece."
      Squire:
        also: [the owner, the key]
        text: '"At the seaside, for his nerves. It''s his own gander."'
      onion:
        also: [his lunch, his food]
        text: '"Nothing''s stung me in forty years," says Crake. "Nor sat next to me."'
      moles:
        also: [his work, molecatching]
        text: '"I know ''em all. We''ve an arrangement. I catch the same one Fridays."'
      Mrs Oddy:
        also: [the Oddys, Posy, the baby]
        text: '"Walked, I hear. I had it from the postman, same as the bees should have."'
      wasp:
        also: [the wasps, the gossip]
        text: >-
          "Came by here, full of it. Told 'em they was left out on purpose. There's no honey in a
          wasp, see. It has to make its own fun."
        learn: wasp
      scar:
        also: [his wound, the bite]
        text: '"That was a point of order."'
    told:
      waiting: >-
        Crake stops chewing. "Then it's not telling they want, it's seeing. You promise 'em she'll
        do it again."
      wasp: '"That''s a wasp all over. Never a lie you could put your foot on."'
      lullaby: '"Might do. Can you hold a tune? They''ll not give you two goes at it."'
    shown:
      shoe:
        text: >-
          He wipes his hand before he takes it, and gives it back gently. "That'll fetch 'em. But
          knock first, mind. Three times, on the tree."
        learn: knock
      staff: '"I''ve paid," says Crake.'
    replies:
      thanks: '"Don''t thank me till you''ve met the gander."'
      apology: '"No harm done," says Crake. "I wasn''t using it."'
      sympathy: '"Ah, well," says Crake, and his eyes very nearly water.'
      affection: You get within a foot of the onion, and settle for a nod.
      praise: '"So the moles say."'
      insult: '"That''s been said," Crake agrees, and takes another bite.'
      threat: Crake breathes on you. It is over very quickly.
      farewell: '"Mind your shins," says Crake. The wall is waiting when you are.'
      health: '"Middling. It''s a good onion."'
      wants: '"Nothing. I''m having my dinner, and watching folk go in that orchard."'
      help: '"I''ve been," says Crake, and touches the scar. "I''ll tell you what I know from here."'
    shrugs:
      - '"Couldn''t tell you," says Crake. "Not above ground."'
      - Crake takes a bite of onion, and lets that go by.
      - '"Ah," says Crake. It is not a yes or a no.'
  swarm:
    name: the swarm
    also: [the bees, the lump, the hum]
    pronoun: they
    look: Twenty thousand backs. Here and there one has turned round to see whether you have noticed.
    greeting: The hum says that they are perfectly all right. You might mention Posy, or the wasp, or home.
    topics:
      Posy:
        also: [the baby, the first steps, why they left]
        text: A few fly out and make a square, like a window pane. Then they make a curtain, and draw it.
        learn: waiting
      wasp:
        also: [the wasps, what they heard]
        text: The hum goes thin and bright. They are sure that it meant well.
      home:
        also: [the hive, the garden]
        text: They are very comfortable here. A bee falls off the bottom, and climbs back on.
      Mrs Oddy:
        also: [the beekeeper, her knee]
        text: They do not know anyone of that name. After a moment one comes down to hear about the knee.
    told:
      waiting: The hum drops almost to nothing. They would give a good deal to be promised another chance.
      wasp: You say that nobody meant to leave them out. A mutter goes round. Some of them never liked that wasp.
      lullaby: Somebody in the middle hums the first two notes, and is hushed.
    shown:
      sack: They came out of a hive, and they are not going home in a sack.
      staff: They have been evicted by better than you.
    replies:
      other: The hum wavers, and then remembers that it is not speaking to you.
      apology: The hum says that there is nothing to apologise for, and that you may go on.
      praise: They know. A few on the outside turn, so as to catch the light.
      insult: The hum drops by a tone. You would not want to hear the next one down.
      health: They are perfectly all right. They have never been better. They don't know why you ask.
    shrugs:
      - The hum goes on, a little more distinctly.
      - They have no comment, twenty thousand times.

vars: {muddy: false, routed: false, corrected: false}

start: garden
scenes:
  garden:
    title: Mrs Oddy's garden
    text: >
      In Nether Sallow you tell the bees everything: births, deaths, who has
      been seen with whom. On Tuesday little Posy Oddy walked from the dresser
      to the dog, and in the excitement nobody told the bees. They heard it from
      a wasp.

      Now the hive is empty. "They'll not listen to family," says Mrs Oddy,
      handing you a straw basket and one tiny shoe. "That's for proof. Fetch
      them home by sunset, or they're gone for good."
    tip: >
      Type an option's number and press Enter. The percentage is your exact chance:
      you roll 1 to 100, and succeed at or under your target. Looking is free: first
      try "look at the window".
    facts: [The bees are offended and not ill., Posy is eleven months old.]
    topics:
      hive: Swept clean. They have even taken the honey, which feels pointed.
      posy: She stands up, looks at you with triumph, and sits down on the dog.
      mrs_oddy: '"Thirty years I''ve told them everything. I told them about my knee."'
      bees: '"Good workers," says Mrs Oddy, "but they do brood."'
      dog: He has been a destination since Tuesday, and is bearing up.
    people: [oddy, posy, neighbour]
    things:
      window:
        name: the kitchen window
        also: [pane, glass, curtain, house, cottage]
        look:
          text: >-
            The outside of the pane is covered in tiny footprints, in rows, like seats. They have
            been coming for weeks to see her walk. On Tuesday the curtain was drawn.
          learn: waiting
        use:
          also: [open the window, draw the curtain]
          text: The curtain has been tied back with string, too late.
      hive:
        name: the hive
        also: [beehive, comb, honey]
        take: They will want something to come home to.
        use:
          also: [open the hive, knock on the hive]
          text: You lift the lid. It echoes.
      basket:
        name: the straw basket
        also: [skep]
        look: Big enough for twenty thousand, if they are on speaking terms.
        take: It is already over your arm.
      tiny_shoe:
        name: the tiny shoe
        also: [shoe, proof]
        look: Red, with five steps' wear on the sole.
        take: It will go where you go. Mrs Oddy has seen to that.
      dog:
        name: the dog
        also: [hound]
        take: He is in use.
        use:
          also: [pat the dog, stroke the dog]
          text: He thumps his tail once, carefully, so as not to dislodge anyone.
      dresser:
        name: the dresser
        also: [kitchen, furniture]
        look: >-
          You can see it through the door. There is a chalk line on the floor from there to where
          the dog was.
      pollen:
        name: the pollen
        also: [trail, dust]
        look: Yellow specks on the path. They packed in a hurry.
        take: It comes off on your finger, and that is a yard less trail.
      hedge:
        name: the hedge
        also: [privet]
        look: Six feet of privet, breathing quietly.
    choices:
      track:
        text: Follow the trail of dropped pollen
        also: [follow the pollen, track the bees, go after the bees]
        check: {skill: Tracking, stat: intellect, difficulty: easy}
        success:
          text: A fine yellow line leads down the lane, very straight, like a slammed door.
          give: [shoe]
          goto: lane
        failure:
          text: You follow a different bee into a ditch. The ditch, at least, comes out in the lane.
          set: {muddy: true}
          give: [shoe]
          goto: lane
      neighbour:
        text: Coax the news out of the neighbour behind the hedge
        also: [persuade the neighbour, ask the neighbour where the bees went, coax the hedge]
        check: {skill: Persuasion, stat: charisma}
        success:
          text: '"I never pry," says the hedge. "Down the lane, at six minutes past two."'
          give: [shoe]
          goto: lane
        failure:
          text: The hedge says it never pries. You lean closer, and fall through it into the lane's one puddle.
          set: {muddy: true}
          give: [shoe]
          goto: lane

  lane:
    title: The lane
    text:
      - >
        The lane ends at the Squire's orchard. From somewhere beyond the wall
        comes a hum, low and level, the sound of twenty thousand people not
        being upset. There is a gate, and on the gate a sign.

        Old Crake the
        molecatcher sits on the verge, eating an onion like an apple.
      - {if: muddy, text: '"Been in something," he observes.'}
      - {if: not muddy, text: '"Bees, is it," he says. He looks like a man who knows things, if asked.'}
    tip: >
      Talk to people in your own words: "ask Crake about the bees", or "show him the
      shoe". It needs no roll. What you find out goes in your notebook, and /clues
      opens it.
    facts: [The Squire is away., Crake will not get up for anything.]
    topics:
      sign: BEWARE OF THE ALDERMAN. Something has taken a neat, beak-shaped piece out of one corner.
      bees: '"In the old pear tree. Tell ''em straight, and say sorry. Don''t go shaking the branch. My brother shook the branch."'
      alderman: '"Gander," says Crake, and shows you a scar. "Gives up if you land two good ones. Nobody''s told him he could keep on."'
      crake: '"Moles is easier," he says. "Moles don''t want to be told anything."'
      gate: Chained, and the chain has rusted into one piece. Further along, an elder tree leans on the wall.
    people: [crake]
    things:
      sign:
        name: the sign
        also: [notice, board]
        take: It is the only warning that the next person will get.
      gate:
        name: the gate
        also: [chain]
        use:
          also: [open the gate, climb the gate, rattle the chain]
          text: >-
            It has not moved in years, and the top is all spikes. There will be something better
            along the wall.
      onion:
        name: the onion
        also: [lunch]
        look: Raw, and about half gone.
        take: '"Get your own," says Crake.'
        use:
          also: [eat the onion, ask for a bite]
          text: He lets you have a bite. For a while there are two lanes.
      wall:
        name: the wall
        also: [orchard, bricks]
        look: It runs off to the left, with the tops of pear trees showing over it.
      hum:
        name: the hum
        also: [sound, noise, buzzing]
        look: It is the note of someone saying "No, you go, I'll be fine."
      verge:
        name: the verge
        also: [grass, molehills]
        look: Cow parsley, Crake, and a ring of molehills keeping him company.
        use:
          also: [sit on the verge, sit down with Crake]
          text: You sit down upwind. It is pleasant, but the sun is moving.
      basket: &basket
        name: the straw basket
        also: [skep]
        look: Empty, so far.
        take: It is already over your arm.
    choices:
      walk:
        text: Walk along the wall and look for a way in
        also: [follow the wall, go on, go to the orchard, say goodbye]
        then: {text: Crake raises the onion in farewell., goto: wall}

  wall:
    title: The orchard wall
    text: >
      The wall is nine feet of old brick, built by a man who loved his pears and
      did not care for his neighbours. An elder tree leans against it. A stream
      slides under it through a low arch. There is a little green door with a
      large brown lock, and somebody has left out a clothes prop, a barrel and a
      goat.
    tip: >
      Type your own plan, such as "pick the lock" or "vault the wall with the
      prop". If you lack the skill, you gain it on the spot and keep it.
    topics:
      door: The lock is big, simple and lonely. It might welcome the attention.
      stream: Two feet deep, with a hand's breadth of air under the arch.
      goat: The goat is about the height of a step, and knows what you are thinking.
      barrel: Empty, and sound on at least one end.
      prop: Ten feet of springy ash.
    things:
      wall:
        name: the wall
        also: [bricks, brickwork]
        look: Nine feet, and well pointed. It was not built with a goat in mind.
      elder:
        name: the elder tree
        also: [tree, branch, elderflowers]
        look: One branch goes right over the top. It is not the thickest one.
        take: You pick a flower. It smells of summer and cats.
      lock:
        name: the lock
        also: [brown lock, keyhole]
        look: You could get a finger in the keyhole. A spider has, all eight.
      arch:
        name: the arch
        also: [culvert]
        look: Low and green, with daylight at the other end.
      goat:
        name: the goat
        also: [nanny goat]
        take: The goat is tethered, and has in any case made other arrangements.
        use:
          also: [pat the goat, stroke the goat]
          text: It allows this, and eats a little of your cuff.
      barrel:
        name: the barrel
        also: [cask]
        take: It will roll as far as the wall. Say what you mean to do with it there.
      prop:
        name: the clothes prop
        also: [pole]
        take: Too long to carry about, but just right for a plan. Say what you do with it.
      basket: *basket
    choices:
      climb:
        text: Climb the elder tree
        also: [climb the tree, go up the elder, shin up the tree]
        check: {skill: Climbing, stat: physical}
        success: {text: "Up, along and down, with elderflowers in your collar.", goto: cider_house}
        failure:
          text: The branch carries you over the wall and then resigns.
          harm: 1
          goto: cider_house
    improvise:
      goal: get past the wall
      stats: [physical, agility, intellect]
      success: {text: "It works, and you are in. The goat looks at you with new respect.", goto: cider_house}
      failure:
        text: You do get in, though not by the plan, and not the right way up.
        harm: 1
        goto: cider_house

  cider_house:
    title: The cider house
    text: >
      Just inside the wall stands the cider house, cool and dim and smelling of
      last October. There is a heap of clean sacks that somebody has clearly
      slept on during working hours. Through the far door you can see the old
      pear tree, with a dark lump hanging from one bough. Between you and the
      tree, something large and white is walking up and down.
    tip: >
      Some things can be picked up: try "take a sack". Story Points (SP) keep you in
      the story; at 0 you are out. In a quiet place, /rest restores one and /train
      practises a skill. /sheet shows you.
    rest: true
    topics:
      sacks: They hold the exact shape of the under-gardener.
      press: An oak screw as thick as your waist. The wasps are here, looking pleased with themselves.
      lump: The lump on the pear tree is the size of a ham, and it is seething.
      wasps: They say nothing. They have said enough.
    things:
      sacks:
        name: a sack
        also: [sacks, heap, sacking]
        take:
          text: You take one from the foot of the bed, where it will not be missed.
          give: sack
      press:
        name: the cider press
        also: [screw]
        take: The house was built round it.
        use:
          also: [turn the screw, work the press]
          text: It groans, and gives up one drop of last October.
      cider:
        name: the cider
        also: [jug, drink, smell]
        look: There is a stone jug behind the sacks, at about the reach of a man lying down.
        take: The under-gardener has marked the level.
        use:
          also: [drink the cider, taste the cider]
          text: You take a sip. It tastes of apples, and then of being hit with one.
      wasps:
        name: the wasps
        also: [wasp]
        take: They would like nothing better.
        use:
          also: [listen to the wasps, eavesdrop on the wasps]
          text: One of them is doing the bees' faces. It seems that it told them they were left out on purpose.
          learn: wasp
      far_door:
        name: the far door
        also: [door, doorway]
        look: It stands open. There are beak marks on the outside, up to about the knee.
      tree:
        name: the old pear tree
        also: [tree, bough]
        look: Fifty yards off, and humming.
      white:
        name: something large and white
        also: [white thing, gander, goose, Alderman]
        look: Twelve paces, turn, twelve paces. It appears to be rehearsing.
      basket: *basket
    choices:
      out:
        text: Step out into the orchard
        also: [go outside, go through the far door, go to the pear tree, leave]
        then: {goto: orchard}

  orchard:
    title: The Alderman
    text: >
      The Alderman is a gander, with the chest of a much larger public figure.
      He has held this orchard for eleven years against foxes, boys and one
      bishop. He looks at you with his left eye, then checks the result with his
      right. Then he lowers his neck until it is level with the grass, and opens
      the meeting.
    tip: >
      Once a fight starts, attack by number or type a trick ("trip him", "taunt him") to
      put your foe at −20. /auto fights on for you.
    facts: [The Alderman cannot be got round., Nobody is badly hurt in this fight.]
    topics:
      alderman: Twenty pounds of feathers and precedent. He is fierce, but too proud to dodge.
      grass: Long, and full of windfall pears, good for throwing or for slipping on.
    people: [alderman]
    things:
      pears:
        name: the windfall pears
        also: [pear, windfalls, fruit]
        look: Brown, soft and about the size of a fist. Keep them in mind if it comes to blows.
        take: It would not survive your pocket. They will be here if it comes to blows.
        use:
          also: [eat a pear]
          text: You find the good side. The Alderman makes a note.
        prop:
          text: Throw a windfall pear at him
          check: {skill: Throwing, stat: agility, difficulty: easy}
          harm: 1
          success: It bursts on his chest. He has never been heckled before.
          failure: It sails past. He waits until there is quiet.
      tree:
        name: the old pear tree
        also: [tree, bough]
        look: Twenty yards off, on the other side of the Alderman. Everything is.
      basket: *basket
    choices:
      stand:
        text: Stand your ground
        also: [fight the gander, attack the Alderman, hit him with my staff]
        fight: [alderman]
        success:
          text: The Alderman remembers another appointment and walks off to it, not hurrying.
          set: {routed: true}
          goto: pear_tree
        defeat:
          text: He stands on your chest until the motion is carried, then goes to tell the ducks. You crawl on.
          goto: pear_tree
      reason:
        text: Explain that you are here on village business
        also: [reason with him, explain myself, say that I have come for the bees]
        once: true
        then: {text: He hears you out. Then he bites the basket.}

  pear_tree:
    title: The pear tree
    text:
      - >
        The swarm hangs just above your head, with the low sun shining in its
        wings. As you come near, twenty thousand bees turn their backs.
      - {if: routed, text: "Still, they saw what you did to the Alderman, and a few are peeping."}
      - >

        You set the basket on the grass. You will get one hearing, or two at
        most, and it might be wise to prepare.
    tip: >
      Not every option is listed: /hint shows what is still worth trying here. Once a
      scene, a side action such as "search for clover" gives +10 to your next roll, or
      −10 if it fails. /undo takes back a turn.
    facts: [The bees want to be asked home and will not admit it.]
    topics:
      bees: The hum has a catch in it. They were there when she was born; they had been looking forward to this.
      queen: Somewhere in the middle, not at home to callers.
      branch: Thin and whippy. Shaking it would certainly make something happen.
      basket: Straw, rubbed with lemon balm, and short of one beakful.
    people: [swarm]
    things:
      tree:
        name: the pear tree
        also: [tree, trunk]
        look: Old and hollow, with a flat place on the trunk like a front door.
        take: The pears are the Squire's, and just now most of them are bees.
        use:
          if: corrected or not knows("knock")
          also: [knock on the tree, knock on the trunk]
          text:
            - if: corrected
              text: It is late to knock, when you have already been in and got the name wrong.
            - if: not corrected
              text: >-
                You give it a tap. The bees wait, as though there were a proper number, and go
                back to not listening.
      basket:
        name: the basket
        also: [skep]
        take: It had better stay where they can see it.
      sun:
        name: the sun
        also: [sunset, sky, light]
        look: About a hand above the wall.
    choices:
      tell:
        text: Say sorry, hold up the shoe and tell them the news
        also: [apologise to the bees, tell the bees that Posy has walked, show the bees the shoe, say sorry]
        once: true
        check: {skill: Persuasion, stat: charisma, modifier: 10}
        success:
          text: >
            "Bees, bees, Posy has walked. Five steps, and we are sorry." There is
            a silence. One bee comes down and inspects the sole of the shoe. Then
            they all pour into the basket, talking at once.
          goto: home
        failure: {text: You call her Rosy. One bee comes down and corrects you., harm: 1, set: {corrected: true}}
      hum:
        text: Hum Posy's lullaby until they join in
        also: [sing the lullaby, sing to the bees, hum a tune]
        check: {skill: Singing, stat: charisma}
        success: {text: "By the second verse they have the harmony. By the third they are in the basket.", goto: home}
        failure: {text: You are flat. To a bee there is no worse remark., goto: gone}
      shake:
        text: Shake the branch over the basket
        also: [shake the branch, shake the tree, shake them down]
        check: {skill: Beekeeping, stat: agility, difficulty: very difficult}
        success: {text: "They drop in one lump, too astonished to object.", goto: home}
        failure: {text: So this is what happened to Crake's brother., goto: gone}
      knock:
        text: Knock three times on the tree, and break it to them properly
        also: [knock on the tree, knock three times, knock first]
        unlisted: true
        if: knows("knock") and not corrected
        check: {skill: Persuasion, stat: charisma, modifier: 20}
        success:
          text: >-
            Twenty thousand bees turn round. Somebody has been brought up. You have hardly got as
            far as the dog before they are in the basket, asking what she had on.
          goto: home
        failure:
          text: You knock beautifully, three times, on a bee.
          goto: gone
      promise:
        text: Promise that Posy will do it again, with the curtain open
        also: [promise they can watch her walk, invite them to see Posy walk, make them a promise]
        unlisted: true
        if: knows("waiting")
        check: {skill: Persuasion, stat: charisma}
        success: {text: There is a rush for the front of the basket., goto: home}
        failure: {text: They had wanted the first night., goto: gone}
    improvise:
      goal: get the bees into the basket
      difficulty: difficult
      success: {text: "The hum wavers, and warms. By ones and then by hundreds, they come down.", goto: home}
      failure: {text: The hum rises by one cold semitone., goto: gone}

  home:
    title: Telling the bees
    text:
      - >
        You carry the basket home through the dusk, purring in your arms. Mrs
        Oddy has the hive open and a speech ready, but Posy gets in first. She
        lets go of the gatepost, crosses the whole path, seven steps, and falls
        on your boots. The bees see it for themselves.
      - {if: muddy, text: '"And this one fell in the mud," Mrs Oddy tells them, leaving nothing out.'}
      - {if: routed, text: "By morning the whole parish knows about the Alderman. The wasps hear it last."}
      - {if: 'knows("waiting")', text: She has taken the kitchen curtain down altogether.}
      - "\nYou are paid in honey, a jar a year, for life."
    tip: >
      At an ending, each skill you used may improve, even if its roll failed.
      Your hero can take those skills on to the next adventure.
    ending: win

  gone:
    title: Gone to Upper Sallow
    text: >
      The swarm lifts off the bough, hangs for a moment to be sure that you are
      watching, and flies away over the wall to Upper Sallow, where people talk
      to one another. You walk back with an empty basket and the little red
      shoe. Mrs Oddy takes it well. She goes down the garden, out of habit, to
      tell the bees.
    tip: >
      Win or lose, each skill you used may improve. Or /undo and try another
      way: the same choice would only roll the same dice.
    ending: lose
