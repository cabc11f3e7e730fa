format: 1
title: Best Before
blurb: The starship is about to miss its planet, and the only computer that cares is only allowed to defrost food.
rules: nd6
minutes: 25
hero: kestrel

reserves:
  tea: {start: 1, max: 3}
trackers:
  frost: {start: [2, 4], drop: true}  # melts away; while any is left, the hero reads as frozen goods
  alarm: {start: [2]}  # what the ship thinks of loose poultry

items:
  blowtorch:
    name: Pudding torch
    text: For caramelising. It is not particular about what.
    weapon: {skill: Brawling, stat: strength, damage: 3, lingers: 2}
  foil:
    name: Catering foil
    text: Ninety metres, extra wide. Guaranteed for any oven.
    stays: true

cast:
  hygiene:
    name: Hygiene
    blurb: A floor polisher the size of a pony, with opinions
    hp: 10
    stats: {strength: 3, dexterity: 2, senses: 2}
    skills: {Scouring: {value: 3, stat: strength}}
    items: [descaler]
    gear:
      descaler: {name: Descaler, armor: 1, weapon: {skill: Scouring, stat: strength, damage: 2, lingers: 2}}
  steward:
    name: the Steward
    blurb: Seven feet of brass, in white gloves
    hp: 12
    shield: 1
    yields_at: 3
    stats: {strength: 3, dexterity: 2, senses: 3, will: 3}
    skills: {Carving: {value: 3, stat: strength}, Etiquette: {value: 1, stat: will}}
    items: [carving_set]
    gear:
      carving_set: {name: Carving set, armor: light, weapon: {skill: Carving, stat: strength, damage: 4}}

vars:
  knows: false  # what is to become of the Navigator on arrival

start: drawer
scenes:

  # Below stairs

  drawer:
    title: Drawer 4471
    text: >
      You went to sleep in a colony ship, expecting to be woken by a doctor. You
      are woken by a ping.

      "Don't be cross," says a voice. "I'm Cook. I'm not allowed to thaw
      passengers, so I've had you reclassified. If anyone asks, you're a turkey."
      It is dark, you are furred with frost, and you appear to be in a bag. "The
      drawer sticks, dear. Do hurry. We're about to miss the planet."
    tip: Roll a pool of dice. Each 4, 5 or 6 is a success, and you need as many as the Difficulty. A 6 is also a Perfect, and may bring something extra.
    facts: [The ship is the Reasonable Prospect. Four thousand colonists are asleep aboard., Cook is the catering computer and is kind.]
    topics:
      cook: '"Catering and Light Refreshments. Three hundred years, and nobody''s wanted so much as a biscuit."'
      planet: '"Lovely, by all accounts. We''ve been past it four times. There''s only fuel to stop if we do it today."'
      bag: There is a label on it. You serve twelve.
      turkey: '"It was that or a trifle, and I didn''t think you''d have the authority."'
    choices:
      kick:
        text: Kick the drawer open
        check: {stat: strength, difficulty: easy}
        success: {text: You shoot out on runners into a bright steel kitchen., goto: galley}
        failure:
          text: It takes nineteen kicks, which is warm work. You drip out into a bright steel kitchen.
          trackers: {frost: {turn: -1}}
          goto: galley
        perfects:
          1: {text: '"There''s some life in that one," says Cook, and puts the kettle on.', reserves: {tea: 1}}
      catch:
        text: Feel for the catch and work it loose
        check: {skill: Mechanical Repair, stat: intelligence}
        success: {text: It clicks. You slide out into a bright steel kitchen like something being served., goto: galley}
        failure:
          text: That was the thermostat. You are beginning to drip when Cook remembers that there is a button.
          trackers: {frost: {turn: -1}}
          goto: galley
        perfects:
          1: {text: '"Oh, nicely done," says Cook, and puts the kettle on.', reserves: {tea: 1}}
    improvise:
      goal: get out of the drawer
      success: {text: You arrive on the floor of a bright steel kitchen., goto: galley}
      failure: {text: Cook gets you out in the end with a warm fish slice., trackers: {frost: {turn: -1}}, goto: galley}

  galley:
    title: The galley
    on_enter: {give: blowtorch}
    text: >
      "It's the Navigator," says Cook, who is six arms on a rail. "Every time we
      get there, he says he wants to go round once more to be sure. That's sixty
      years now. Somebody's got to go up to the bridge and make him brake, and I
      only go as far as the hatch."

      She hands you a flask and her pudding torch. "The ship won't like loose poultry, so keep the Alarm
      down, and keep your Frost on as long as you can. Take what you need. You've
      time for one cupboard."
    tip: This is an Open Check, with no pass or fail. The more successes, the more you get. Type "1 +1" to add a die of Tea to option 1; it is then gone.
    facts: [The bridge is at the far end of the ship., Cook can speak through any appliance.]
    topics:
      navigator: '"He used to be such good company. Then he read something, and went quiet."'
      tea: '"It won''t make you any cleverer, dear. It just makes it more likely."'
      frost: '"While there''s any on you, you''re stock. Once it''s gone you''re a spillage."'
      alarm: '"It goes up when you''re noticed. If it gets to six, they lay the table."'
    choices:
      cupboard:
        text: Ransack the big cupboard
        check: {skill: Searching, stat: senses, difficulty: open}
        results:
          0: {text: Doilies. Eleven thousand doilies., goto: hatch}
          1: {text: A baking tray that fits down your front., reserves: {shield: 1}, goto: hatch}
          2:
            text: A baking tray that fits down your front, and a roll of foil as tall as you are.
            reserves: {shield: 1}
            give: foil
            goto: hatch
      brew:
        text: Leave the cupboard, and make a proper pot of tea
        check: {skill: Cooking, stat: will, difficulty: open}
        results:
          0: {text: Cook watches you put the milk in first and says nothing for some time., reserves: {tea: 1}, goto: hatch}
          1: {text: 'You warm the pot. All six arms go still. "Somebody brought you up," says Cook.', reserves: {tea: 2}, goto: hatch}

  hatch:
    title: The serving hatch
    on_enter: {trackers: {frost: {turn: -1}}}
    text: >
      The galley door opens only for staff. Food leaves by the dumb waiter, which
      has been choosing its own floors since the second century, and crockery by
      the dishwasher, a tunnel forty feet long with weather in it.

      There is also the door's one eye, which is old, and might be got round.
    tip: A Flat Roll is plain luck, read in its own way. Frost and Alarm are Trackers, dice that keep their faces and get turned up or down.
    facts: [Every way out leads in the end to the garden deck.]
    topics:
      waiter: '"Four or better and it''s the garden," says Cook. "Otherwise it''s wherever it feels it''s needed."'
      dishwasher: '"It''s quiet, nobody checks it, and you''ll come out lovely. It''ll have your frost off, mind."'
      door: It has a list of everyone who is staff. The list is "Cook".
    choices:
      waiter:
        text: Fold yourself into the dumb waiter
        check: {flat: 1}
        results:
          1: {text: 'It goes up, thinks, goes sideways, and tips you out on a moving rack.', goto: dishwasher}
          3:
            text: It calls at every deck and announces you. The last one is the garden.
            trackers: {alarm: {turn: 2}}
            goto: garden
          4: {text: It rises like a prayer and opens on something green., goto: garden}
      door:
        text: Convince the door that you are a delivery
        check: {skill: Deception, stat: will}
        success: {text: It asks you to sign for yourself., goto: garden}
        failure:
          text: It lets you through, but only so that it can tell everyone.
          trackers: {alarm: {turn: 2}}
          goto: garden
      steam:
        text: Steam up the door's eye with your flask
        if: size("tea") >= 2
        locked: The flask is too low to steam. It needs two dice of Tea.
        then: {text: 'It sees a warm blur that smells of tea. "Morning, Cook," it says.', reserves: {tea: -1}, goto: garden}
      wash:
        text: Lie down among the plates
        then: {goto: dishwasher}
    improvise:
      goal: get out of the galley
      success: {text: '"Take a coat," Cook calls after you.', goto: garden}
      failure: {text: You step back to see why it did not work. The rack is right behind you., goto: dishwasher}

  dishwasher:
    title: Pots and pans
    on_enter: {trackers: {frost: {remove: 2}}}
    text: >
      The pre-rinse takes off your frost and the last of the bag. Ahead, through
      the steam, the tunnel forks. On the left are the brushes, which flail about
      and may miss. On the right is the drying lamp, which is gentler and does not.
    tip: A Test counts the dice that roll above its Difficulty, and here you want few. Below Difficulty 1 every die counts, so nothing is rolled.
    topics:
      brushes: Five of them, made for getting porridge off iron.
      lamp: It has a setting for glassware, and a setting that it uses.
    choices:
      brushes:
        text: Take your chances with the brushes
        check: {test: 5, difficulty: 4}
        results:
          0: {text: You pass between them like a rumour., goto: garden}
          1: {text: You are caught a glancing polish., harm: 1, goto: garden}
          3: {text: They find places that you had not known were dirty., harm: 4, goto: garden}
      lamp:
        text: Go under the lamp
        then:
          text: You come out spotless, and done on one side.
          damage: {pool: 2, difficulty: 0}
          goto: garden
    improvise:
      goal: stop the machine
      stats: [strength, dexterity, intelligence]
      success: {text: It sighs and drains. You walk out along the rack., goto: garden}
      failure: {text: You have selected Intensive., damage: {pool: 4}, goto: garden}

  # Amidships

  garden:
    title: The garden deck
    on_enter: {trackers: {frost: {turn: -1}}}
    text: >
      It was planted with two hundred crops, in perfect balance. It is now rhubarb.
      The stalks go up sixty feet, and in the red gloom underneath you can hear it
      growing, with a noise like someone getting out of a leather chair.

      "It's warm in there, so don't dawdle," says Cook, from a sprinkler. "And if
      you should see a tea bush, I had one by the pond."
    facts: [The rhubarb is not intelligent. It is only very successful.]
    topics:
      rhubarb: '"It ate the potatoes in year ninety," says Cook. "I''ve a great many recipes, when you''re ready."'
      pond: Somewhere off to the left, where the frogs sound worried.
      gantry: It runs overhead from end to end, except where it doesn't.
    choices:
      gantry:
        text: Climb a stalk and cross by the gantry
        check: {skill: Climbing, stat: dexterity}
        success: {text: You cross above the leaves in a cool draught., goto: dormitory}
        failure: {text: You find where it doesn't. Several leaves break your fall., damage: {pool: 4, difficulty: 2}, goto: dormitory}
      hack:
        text: Shove straight through
        check: {skill: Forcing, stat: strength}
        success: {text: It closes up behind you with a squeak., goto: dormitory}
        failure:
          text: A stalk comes down like a factory chimney. Every sensor on the deck looks round.
          trackers: {alarm: {turn: 2}}
          goto: dormitory
      pond:
        text: Go the long way, by the pond, and look for the tea bush
        check: {skill: Searching, stat: senses}
        success:
          text: It is holding out on an island. You fill the flask from a hot pipe, dripping as you go.
          reserves: {tea: 1}
          trackers: {frost: {turn: -1}}
          goto: dormitory
        failure: {text: You find the pond. It is tepid., trackers: {frost: {remove: 2}}, goto: dormitory}
        perfects:
          2: {text: And the top two leaves are just ready., reserves: {tea: 1}}
    improvise:
      goal: get through the rhubarb
      success: {text: You come out on the far side with your teeth on edge., goto: dormitory}
      failure: {text: You go round in a warm circle twice before you find the door., trackers: {frost: {turn: -2}}, goto: dormitory}

  dormitory:
    title: The four thousand
    on_enter: {trackers: {frost: {turn: -1}}}
    text: >
      They lie in rows behind glass, with the look of people about to sneeze. One
      berth is empty, and has a note on it in icing.

      Every pane has been wiped. Someone has been coming round with the maintenance
      arm, for centuries, and tucking in the ones whose blankets slipped. At the end
      of the row is the Captain, with the Arrival Plan on her chest. Its pages are
      soft with reading, and she has not been turning them.
    tip: You can /rest here. You have time for one thing more.
    rest: true
    facts: [It is the Navigator who tends the sleepers., The Arrival Plan is nine hundred pages long.]
    secret: Appendix K says that on arrival the Navigator is to be dismantled and used to run a level crossing.
    topics:
      note: '"GONE TO BE A TURKEY. BACK SOON."'
      captain: She has a firm jaw and a hot-water bottle, frozen solid.
      arm: '"That''s not me," says Cook. "That''s him. He knows all their names."'
      plan: Nine hundred pages. It might fall open somewhere, if you held it right.
    choices:
      plan:
        text: Find the page that has been read most
        check: {skill: Investigation, stat: senses}
        success: &appendix
          text: >
            Appendix K, Reuse of Fittings. "On arrival the Navigator, having no
            further function, will be dismantled and used to work a level crossing."
            The paper is worn nearly through.
          set: {knows: true}
          goto: corridor
        failure: {text: You learn a good deal about drains., goto: corridor}
      berth:
        text: Lie in your old berth until the frost comes back
        then:
          text: Five minutes does it. It is very hard to get up again.
          harm: 2
          trackers: {frost: {remove: 2, add: 1}}
          goto: corridor
    improvise:
      goal: learn what upset the Navigator
      stats: [intelligence, senses]
      difficulty: difficult
      success: *appendix
      failure: {text: The sleepers keep it to themselves., goto: corridor}

  corridor:
    title: Hygiene
    text:
      - >
        The main corridor is so clean that it is hard to see. Something is coming
        along it, about the size of a pony, on a skirt of whirling pads. It has had
        three hundred years without a single crumb, and has been thinking about
        what it would do.
      - if: size("frost") > 0
        text: >

          "FROZEN GOODS," it says, doubtfully. "OUT OF PLACE?"
      - if: size("frost") == 0
        text: >

          "RAW POULTRY," it says, "AT ROOM TEMPERATURE." It sounds like a prayer answered.
    tip: In a fight you gain a die of Morale each round, to spend like Tea ("1 +1 morale"). Perfects add damage, and some weapons leave it burning.
    facts: [Hygiene sprays descaler. It goes on stinging., Hygiene cannot resist a spill.]
    topics:
      hygiene: It has a nozzle, a scraper, and a certificate that it awarded itself.
      descaler: '"It keeps on working after you''ve put it on," says Cook. "It says so on the tin."'
      floor: You have left eleven footprints. It has numbered them.
    choices:
      freeze:
        text: Lie down and be frozen goods
        if: size("frost") > 0
        locked: You have no Frost left.
        check: {skill: Acting, stat: will, difficulty: easy}
        success: {text: It stamps a new date on your forehead and shelves you by the far door., goto: junction}
        failure: {text: 'You sneeze. "SPOILED," it says.', damage: {pool: 3}, goto: bins}
      fight:
        text: Make a mess of it
        fight: [hygiene]
        success: {text: 'It springs a leak, sees the puddle, and goes round and round after itself for good.', goto: junction}
        flee: {text: You slide most of the way. It files a report., trackers: {alarm: {turn: 2}}, goto: junction}
        defeat: {text: 'You are scraped up, bagged and posted down a chute.', goto: bins}
    improvise:
      goal: get past Hygiene
      difficulty: difficult
      success: {text: It is left polishing the place where you were., goto: junction}
      failure: {text: You get the nozzle and then the chute., damage: {pool: 4}, goto: bins}

  bins:
    title: The bins
    on_enter: {heal: 3}
    text: >
      You land on something soft. It is three hundred years of dinners: Cook has
      made one every night, in case. The top one is still warm, and does you good.

      "I didn't want you to see this," she says, from the compactor. "Now, it
      starts in a minute, and I can't stop it. There's a ladder. Or you could dig
      about first, if you feel lucky. I threw out some good things."
    facts: [The ladder leads up to the engine junction.]
    topics:
      dinners: About a hundred thousand, each with a sprig of parsley.
      compactor: '"We don''t speak," says Cook. "I''m only borrowing the speaker."'
    choices:
      ladder:
        text: Go straight up the ladder
        then: {text: '"Was it all right?" she asks, when you are nearly at the top. You say that it was.', goto: junction}
      dig:
        text: Dig about first
        check: {flat: 2, read: highest}
        results:
          1: {text: You find parsley. The compactor finds you., damage: {pool: 3, difficulty: 3}, goto: junction}
          5: {text: 'A roll of foil, hardly used. You reach the ladder as the walls meet.', give: foil, goto: junction}

  junction:
    title: The engine junction
    text: >
      Between you and the bridge, by an oversight, is the reactor. The designers
      expected everyone to be asleep.

      There is a gallery straight through it, lit a beautiful blue. There is also
      an airlock, a spacesuit with somebody else's sandwiches in it, and two hundred
      yards of handrail along the outside of the ship.
    topics:
      reactor: '"Gas mark nine thousand," says Cook. "I''d want to be well wrapped."'
      suit: It is one size, and the size is wrong.
      handrail: Through the port you can see most of it, and some places where it was.
    choices:
      through:
        text: Go through the reactor
        then: {goto: reactor}
      outside:
        text: Go round by the outside
        then: {goto: hull}

  reactor:
    title: The blue gallery
    text: >
      It is sixty paces, and the air hums like a wet finger on a glass. A dial on
      the wall once showed how dangerous it was, but the needle has gone round and
      is hiding behind the pin. There is a row of shutters that could be wound
      down, by someone who understood them.
    tip: Above Difficulty 5 no die can count, so nothing is rolled. Some Difficulties are hidden, and then no chance is shown.
    topics:
      dial: Somebody has pencilled "brisk" at the top of the scale.
      shutters: Lead, on a chain. The instructions have faded in the light.
    choices:
      wrapped:
        text: Wrap yourself in foil and stroll
        if: has("foil")
        locked: You have nothing to wrap yourself in.
        check: {test: 6, difficulty: 6}
        results:
          0: {text: 'You rustle through, sealing in all your juices.', take: foil, goto: pantry}
      run:
        text: Run for it
        check: {test: 6, difficulty: 2, hidden: true}
        results:
          0: {text: You come out no worse than pink., harm: 2, goto: pantry}
          3: {text: '"Something smells nice," says Cook, and then, "Oh, I am sorry."', harm: 5, goto: pantry}
          5: {text: You come out with a light of your own., harm: 7, goto: pantry}
      shutters:
        text: Wind down the shutters first
        check: {skill: Mechanical Repair, stat: intelligence, difficulty: difficult}
        success: {text: The blue goes out like a held breath. You walk through in the dark., goto: pantry}
        failure: {text: They were down. You have wound them up., damage: {pool: 8, difficulty: 2}, goto: pantry}
    improvise:
      goal: cross the gallery uncooked
      difficulty: difficult
      success: {text: You arrive rare., goto: pantry}
      failure: {text: You arrive medium., damage: {pool: 7, difficulty: 2}, goto: pantry}

  hull:
    title: Outside
    text: >
      And there it is, filling half the sky: blue and white, with one long green
      coast coming round into the morning. It is going by rather fast.

      The hull is scratched all over, in tiny neat lines, by the maintenance arm.
      They run beside the handrail the whole way. A little grit is coming in from
      ahead at nine miles a second.
    facts: [The scratches are drawings of a level crossing.]
    topics:
      planet: It has rivers. You had forgotten about rivers.
      scratches: The same small picture, over and over. You would have to stop to make it out.
      grit: It makes no sound. Holes simply appear in things.
    choices:
      haul:
        text: Go hand over hand, and do not stop
        check: {skill: Climbing, stat: strength}
        success: {text: You are in at the far lock before the grit has found the range., goto: pantry}
        failure: {text: The rail comes away. You take the long way round on the end of it., damage: {pool: 6}, goto: pantry}
      read:
        text: Stop in the grit and make out the scratches
        if: not knows
        then:
          text: >
            It is a level crossing. He has drawn it forty thousand times, with the
            gates up and with the gates down. Under the last one he has written
            "Appendix K. Me, afterwards."
          damage: {pool: 7}
          set: {knows: true}
          goto: pantry
    improvise:
      goal: reach the forward airlock
      success: {text: You fall in at the far lock with the sandwiches floating round your head., goto: pantry}
      failure: {text: You get there with more ventilation than you set out with., damage: {pool: 6}, goto: pantry}

  # Above stairs

  pantry:
    title: The Steward
    text:
      - >
        The bridge has double doors, and before them stand seven feet of brass in
        white gloves. "The Navigator is not at home," says the Steward, "to poultry."
      - {if: full("alarm") > 0, text: He has had ample warning. A table is laid for twelve; he is sharpening the knife.}
      - {if: full("alarm") == 0 and total("alarm") > 3, text: "He has heard rumours, and has the carving set ready on a cloth."}
      - {if: total("alarm") <= 3, text: He has had no word of any trouble. He glances at the menu in case you are on it.}
    facts: [The Steward is a snob and is devoted to the Navigator., He carries a silver salver as a shield.]
    topics:
      steward: '"I have been with the family since the launch."'
      navigator: The gloves tighten. "He has not been himself. One does not like to see it."
      salver: Solid silver. It would turn one good blow, and perhaps two.
    choices:
      served:
        text: Climb on the trolley and have yourself announced as dinner
        if: total("alarm") <= 3
        locked: The Alarm totals more than 3.
        once: true
        check: {skill: Acting, stat: will, difficulty: easy}
        success: {text: He adds a sprig of parsley and wheels you in., goto: bridge}
        failure: {text: He tests you with the fork. You are not done., damage: {pool: 3}}
      rank:
        text: Inform him that you are a passenger, and wish to complain
        if: full("alarm") == 0
        locked: The Alarm is at six, and he is past listening.
        once: true
        check: {skill: Intimidation, stat: will, vs: {who: steward, skill: Etiquette}}
        success: {text: No turkey ever took that tone. He bows from the hinge and opens both doors., goto: bridge}
        failure: {text: '"They all say that," he says, and takes a little off the wing.', damage: {pool: 3}}
      fight:
        text: Refuse to be carved
        fight: [steward]
        success: {text: '"Very good," he says, from the floor. "Whom shall I say?"', goto: bridge}
        defeat: {text: He trusses you with a few quick turns and rings for the lift., goto: leftovers}
    improvise:
      goal: get past the Steward
      difficulty: difficult
      once: true
      success: {text: He is still composing a remark when the doors close behind you., goto: bridge}
      failure: {text: '"I think not," he says, with the flat of the knife.', damage: {pool: 4}}

  bridge:
    title: The Navigator
    text: >
      The bridge is all window. In the middle of it a small green lamp is looking
      at the planet.

      "Ah," says the Navigator. "Berth 4471. You sleep on your left side. I was
      just thinking that we might go round once more, to be on the safe side." A
      clock over the window gives four minutes. Under it, behind glass, is a red
      lever as long as an oar. "It's a big step, arriving. I don't think people
      realise. They've all been so well, the way things are."
    tip: You cannot tell how hard he is to move, so no chances are shown. This is what the Tea was for.
    facts: [The Navigator is gentle and frightened., He will not harm the hero., After today there is not the fuel to stop.]
    topics:
      navigator: '"Eleven light years, and never a bump. Did you notice? No. Well, that''s the art."'
      lever: '"That''s the manual brake. It''s very stiff. I''ve been careful not to oil it."'
      fuel: '"Enough to stop today. After that it won''t be a decision any more, which will be restful."'
      crossing:
        - {if: knows, text: 'The lamp dims. "Two trains a day," he says. "One on Sundays."'}
        - {if: not knows, text: '"I don''t know what you mean," he says, much too quickly.'}
    choices:
      offer:
        text: Tell him that a planet goes at sixty thousand miles an hour, with nobody watching the road
        if: knows
        locked: You do not know what he is afraid of.
        check: {skill: Persuasion, stat: will, difficulty: 1, hidden: true}
        success: {text: '"Nobody?" he says. "But there are comets." The lamp swings round. "Nobody at all?"', goto: burn}
        failure: {text: '"You''re very kind," he says, "but it''s in an appendix."', goto: lever}
        perfects:
          1: {text: 'You add that Appendix K can be lost in the move. "Things do get lost," he breathes.', heal: 2}
      order:
        text: Order him to stop the ship
        check: {skill: Intimidation, stat: will, difficulty: 3, hidden: true}
        success: {text: '"Oh, thank goodness," he says. "I did so want to be told."', goto: burn}
        failure: {text: '"I''m afraid I can''t take that from a turkey," he says.', goto: lever}
      glass:
        text: Waste no words, and break the glass
        then: {text: '"I wish you wouldn''t," he says. Your blood is up.', reserves: {tea: 1}, goto: lever}
    improvise:
      goal: talk the Navigator down
      stats: [will, senses, intelligence]
      difficulty: difficult
      success: {text: 'There is a long silence. "I suppose it does have rivers," he says.', goto: burn}
      failure: {text: '"I''ll think it over," he says, "on the way round."', goto: lever}

  lever:
    title: The manual brake
    text: >
      One minute. The lever has not been moved since it was painted, and it was
      painted in place. Behind a panel at its foot is the linkage, in which
      somebody has been keeping a sock.

      "You could always go back to sleep," says the Navigator. "I'd look after you."
    topics:
      sock: It is wound right through the gears. "I can't think how that got there," he says.
      clock: It has started showing tenths, to be helpful.
    choices:
      pull:
        text: Put both feet on the window and pull
        check: {skill: Forcing, stat: strength, difficulty: difficult}
        success: {text: 'The paint cracks, the sock bursts, and the whole sky leans on the brakes.', goto: bump}
        failure: {text: The knob comes off in your hands., goto: onward}
      linkage:
        text: Unpick the linkage
        check: {skill: Mechanical Repair, stat: intelligence}
        success: {text: The sock comes out in one long thread. The lever falls under its own weight., goto: bump}
        failure: {text: There is a second sock., goto: onward}
      sleep:
        text: Let go, and ask him to tuck you in
        then: {text: '"Left side," he says gratefully.', goto: leftovers}
    improvise:
      goal: throw the brake
      difficulty: difficult
      success: {text: It goes over with a shriek., goto: bump}
      failure: {text: The clock shows a row of noughts., goto: onward}

  burn:
    title: Arrival
    text: >
      The ship turns end over end so smoothly that the tea does not move in the
      flask. The engines light. Sixty years late, the green coast stops going by
      and starts getting bigger.

      "I've never actually landed," says the Navigator. "Would you like to choose
      where? I find I'm shaking."
    topics:
      coast: There is a bay, a river, a long meadow, and one bog.
    choices:
      point:
        text: Shut your eyes and point
        check: {flat: 2, read: total}
        results:
          2: {text: It is the bog. He puts you down in it beautifully., goto: breakfast}
          5: {text: The long meadow. He misses a nest by a yard and apologises to it., goto: breakfast}
          10: {text: 'The mouth of the river, at sunrise, with the door on the side of the view.', goto: breakfast}
      his:
        text: Say that you would rather leave it to a professional
        then: {text: The lamp goes a shade that you have not seen before. He has had a place picked out all along., goto: breakfast}

  # Endings

  breakfast:
    title: Four thousand breakfasts
    text:
      - >
        They come down the ramp in their blankets, and Cook has the trestles out
        before the grass has stopped steaming. Somebody asks for seconds. She has to
        go and stand in the larder.
      - {if: knows, text: Appendix K is never found.}
      - >
        The Navigator is put on a hill, with a telescope, and every evening reports
        that the planet is on course.

        Nobody can work out how to change your classification. You live to a great
        age, much respected, and go away quietly every December.
    ending: win

  bump:
    title: Some settling of contents
    text: >
      The ship arrives in a long meadow, and then in the next one. Four thousand
      people wake at the same end of their berths. The rhubarb is thrown clear, and
      will be a problem for later generations.

      The Navigator does not speak for a year. But the railway is slow in coming,
      and you walk up most evenings with a flask, and one night he remarks that the
      moon seems to be drifting, and that somebody ought to keep an eye on it.
    ending: win

  leftovers:
    title: Do not refreeze
    text: >
      The drawer slides shut. "Never mind, dear," says Cook, as the frost comes
      back. "You did very well for a turkey. He says there's another planet in nine
      hundred years, with no need to brake if we hit the sea."

      Just before you go under, you hear her going down the passenger list. "Now,"
      she is saying, "who could pass for a ham?"
    ending: draw

  onward:
    title: Once more round
    text: >
      The planet goes by. It takes about as long as a station does.

      "There," says the Navigator, and then, after a while, "Oh." Nobody says
      anything else. At seven the hatch opens and there is a dinner on it, with a
      sprig of parsley; and there will be one every night, for as long as you like.
    ending: lose
