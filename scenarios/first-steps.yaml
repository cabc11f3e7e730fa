format: 1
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

vars: {muddy: false, routed: false}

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
      Type an option's number and press Enter. The percentage is your exact
      chance: you roll 1 to 100, and succeed at or under your target.
    facts: [The bees are offended and not ill., Posy is eleven months old.]
    topics:
      hive: Swept clean. They have even taken the honey, which feels pointed.
      posy: She stands up, looks at you with triumph, and sits down on the dog.
      mrs_oddy: '"Thirty years I''ve told them everything. I told them about my knee."'
      bees: '"Good workers," says Mrs Oddy, "but they do brood."'
      dog: He has been a destination since Tuesday, and is bearing up.
    choices:
      track:
        text: Follow the trail of dropped pollen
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
      You can type anything. Looking and asking need no roll: try "read the
      sign" or "ask Crake about the bees", then pick an option.
    facts: [The Squire is away., Crake will not get up for anything.]
    topics:
      sign: BEWARE OF THE ALDERMAN. Something has taken a neat, beak-shaped piece out of one corner.
      bees: '"In the old pear tree. Tell ''em straight, and say sorry. Don''t go shaking the branch. My brother shook the branch."'
      alderman: '"Gander," says Crake, and shows you a scar. "Gives up if you land two good ones. Nobody''s told him he could keep on."'
      crake: '"Moles is easier," he says. "Moles don''t want to be told anything."'
      gate: Chained, and the chain has rusted into one piece. Further along, an elder tree leans on the wall.
    choices:
      walk:
        text: Walk along the wall and look for a way in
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
    choices:
      climb:
        text: Climb the elder tree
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
      Story Points (SP) keep you in the story; at 0 you are out. In a quiet
      place, /rest restores one and /train practises a skill. /sheet shows you.
    rest: true
    topics:
      sacks: They hold the exact shape of the under-gardener.
      press: An oak screw as thick as your waist. The wasps are here, looking pleased with themselves.
      lump: The lump on the pear tree is the size of a ham, and it is seething.
      wasps: They say nothing. They have said enough.
    choices:
      out:
        text: Step out into the orchard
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
    choices:
      stand:
        text: Stand your ground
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
      Once a visit, try a side action first, such as "search for clover". It
      gives +10 to your next roll here, or −10 if it fails. /undo takes back a turn.
    facts: [The bees want to be asked home and will not admit it.]
    topics:
      bees: The hum has a catch in it. They were there when she was born; they had been looking forward to this.
      queen: Somewhere in the middle, not at home to callers.
      branch: Thin and whippy. Shaking it would certainly make something happen.
      basket: Straw, rubbed with lemon balm, and short of one beakful.
    choices:
      tell:
        text: Say sorry, hold up the shoe and tell them the news
        once: true
        check: {skill: Persuasion, stat: charisma, modifier: 10}
        success:
          text: >
            "Bees, bees, Posy has walked. Five steps, and we are sorry." There is
            a silence. One bee comes down and inspects the sole of the shoe. Then
            they all pour into the basket, talking at once.
          goto: home
        failure: {text: You call her Rosy. One bee comes down and corrects you., harm: 1}
      hum:
        text: Hum Posy's lullaby until they join in
        check: {skill: Singing, stat: charisma}
        success: {text: "By the second verse they have the harmony. By the third they are in the basket.", goto: home}
        failure: {text: You are flat. To a bee there is no worse remark., goto: gone}
      shake:
        text: Shake the branch over the basket
        check: {skill: Beekeeping, stat: agility, difficulty: very difficult}
        success: {text: "They drop in one lump, too astonished to object.", goto: home}
        failure: {text: So this is what happened to Crake's brother., goto: gone}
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
