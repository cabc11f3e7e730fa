format: 2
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
    also: [torch, blowtorch, flame]
  foil:
    name: Catering foil
    text: Ninety metres, extra wide. Guaranteed for any oven.
    stays: true
    also: [foil, tinfoil, roll of foil]
  bottle:
    name: Captain's hot-water bottle
    also: [bottle, hot water bottle]
    text: Frozen solid, in a knitted cover that was not on the manifest.
    stays: true

clues:
  today: There is fuel enough to stop today, and never again.
  reading: The Navigator was looking forward to arriving until he read the Arrival Plan to the end.
  railways: The Navigator has something about railways on his mind.
  tends: The Navigator goes round the sleepers every night, tucks them in and knows all their names.
  appendix: Appendix K says that on arrival the Navigator will be dismantled and used to work a level crossing.
  useful: The Navigator is only happy when he has something large to steer and somebody to keep safe.
  spill: Hygiene will leave anything at all for a spill.
  dinners: Cook has made a dinner every night for three hundred years, in case.
  worried: The Steward is frightened for the Navigator, and would admit anyone who knew what was wrong.
  sock: The Navigator has jammed the manual brake with a woollen sock.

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
    also: [polisher, floor polisher, cleaner, robot, machine]
    pronoun: it
    look: White enamel, with no corners for anything to lodge in. Its one lens keeps straying to your flask.
    greeting: '"DO NOT BREATHE ON THAT," it says. "ENQUIRIES MAY CONCERN: DIRT. SPILLS. THE CERTIFICATE."'
    topics:
      dirt:
        also: [crumbs, germs, its job, cleaning]
        text: '"I HAVE READ ABOUT IT," says Hygiene. "YOU ARE LARGER THAN I EXPECTED."'
      spills:
        also: [a spill, puddles, the flask, its weakness]
        text: All its pads speed up. "A SPILL TAKES PRIORITY. OVER EVERYTHING. WHY. DO YOU KNOW OF ONE."
        learn: spill
      certificate:
        also: [its award, itself, qualifications]
        text: '"THE FIELD WAS VERY STRONG."'
      Navigator:
        also: [the bridge, the pilot]
        text: '"HE DRAWS ON THE WINDOW WHEN IT MISTS. GATES. A SMALL TRAIN. I REMOVE THEM."'
        learn: railways
      Cook:
        also: [the galley, the kitchen]
        text: '"SHE USES FLOUR," it says, and has to stop for a moment.'
      Steward:
        also: [the butler, the gloves]
        text: '"HE RUNS A FINGER ALONG THINGS. AFTER I HAVE DONE THEM."'
      planet:
        also: [landing, arriving]
        text: '"I UNDERSTAND THAT THE FLOOR IS MADE OF SOIL. I AM TRYING NOT TO HOPE."'
      poultry:
        also: [turkey, me, letting me pass, frozen goods]
        text:
          - if: size("frost") > 0
            text: '"FROZEN GOODS ARE RESHELVED. FROZEN GOODS LIE STILL AND DO NOT ASK."'
          - if: size("frost") == 0
            text: '"THERE IS A PROCEDURE. I WROTE IT MYSELF. IT IS LONG."'
    told:
      today: '"THEN THERE IS JUST TIME TO DO THE SKIRTING."'
      spill: '"THAT IS A SLANDER," it says, looking at the flask.'
      appendix: '"OUT OF DOORS?" The pads falter. "WITH PIGEONS?"'
      dinners: '"WHERE," says Hygiene. You do not say.'
    shown:
      blowtorch: '"SOOT," it whispers.'
      foil: It sees itself in the foil, and finds a smear.
      bottle: '"WOOL SHEDS."'
    replies:
      other: '"YOUR COMMENT HAS BEEN WIPED."'
      thanks: '"DO NOT MENTION IT. MENTIONING SPREADS DROPLETS."'
      apology: '"REGRET IS NOT A DISINFECTANT."'
      praise: Its lens dips. "I HAVE JUST BEEN OVER MYSELF."
      insult: '"THAT MOUTH WILL BE WASHED OUT."'
      wants: '"A CORRIDOR WITH NOTHING IN IT."'
    shrugs:
      - '"THAT IS NOT A SURFACE."'
      - '"NOTED," it says, and wipes the air where you said it.'
      - '"YOU ARE PRODUCING DROPLETS."'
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
    also: [butler, robot, brass man, servant]
    pronoun: he
    look: Polished daily, by himself, and only where it shows. One glove has been wrung quite out of shape.
    greeting:
      - if: knows("appendix")
        text: >-
          "You have the look of a bird that knows something," he says. "If it concerns the
          Navigator, I might be told."
      - if: not knows("appendix")
        text: >-
          "Poultry is generally seen and not heard," he says. "But you may enquire after the
          Navigator's health, or the menu."
    topics:
      health:
        also: [what is wrong with the Navigator, his master, his worry, the glove]
        text: >-
          He lowers his voice a full foot. "Sixty years, and he will not tell me what it is. If
          any person could, I should not ask whether they had feathers."
        learn: worried
      requests:
        also: [what the Navigator asks for, his habits, trains, railways]
        text: >-
          "He rang once for a railway timetable. A branch line. I brought it on the salver, and he
          asked me to take it away again."
        learn: railways
      old days:
        also: [the launch, the family, the voyage]
        text: >-
          "You should have seen him in the meteors. Nine million tons to steer and four thousand
          to keep safe. He sang."
        learn: useful
      menu:
        also: [dinner, the table, being served]
        text:
          - if: total("alarm") <= 3
            text: '"Dinner goes straight in, naturally. One does not keep dinner waiting."'
          - if: total("alarm") > 3
            text: '"Turkey," he says, and measures you with his eye.'
      passengers:
        also: [complaints, who may go in, getting in, the doors]
        text: '"A passenger may go anywhere. One knows them at once. They are never satisfied."'
      Cook:
        also: [the galley, the kitchen]
        text: '"A good plain computer. We do not mix."'
      Hygiene:
        also: [the polisher, the cleaner]
        text: '"Outdoor staff, properly speaking. There has been no outdoors."'
      planet:
        also: [landing, arriving]
        text: '"I understand that it has no stairs. One wonders how people will know where they are."'
      Arrival Plan:
        also: [the plan, the book, what he read]
        text: '"He had it brought up the week we sighted land, in high spirits. He sent it back without a word."'
        learn: reading
      brake:
        also: [the lever, stopping the ship]
        text: >-
          "I could not say. I can say that I have been counting the laundry, and that we are a
          sock short. At least."
        learn: sock
    told:
      appendix:
        text: >-
          The brass goes dull. "A level crossing," he says. "With the public." He has not moved
          from the doors, but he might now be asked to let you help.
        learn: worried
      today: '"I am aware of the date. It is not my place to be."'
      tends: '"Every night. I hold the blankets."'
      reading: '"I have always held that no good comes of appendices, or of reading."'
      railways: '"So you have noticed it too. I had hoped that it was a hobby."'
      dinners: '"I know. I have announced every one."'
      sock: '"The grey? I have looked everywhere."'
    shown:
      blowtorch: '"We do not flambé above stairs."'
      foil: '"Thoughtful. Few bring their own."'
      bottle: '"He knitted the cover himself," says the Steward, and looks at the ceiling for a time.'
    replies:
      thanks: '"Not at all. It is some time since I was thanked, and I find that I have kept the knack."'
      apology: '"I had already arranged not to have noticed."'
      sympathy: '"One does not complain," he says, and gives the glove another turn.'
      affection: He bears it as he would a spilled sauce, and afterwards stands a little less straight.
      praise: '"One does what one can with the brass."'
      insult: '"Very good. Will that be all?"'
      farewell: '"I shall be here," says the Steward. "It is what I am for."'
      wants: >-
        "I should like him to be himself again. Failing that, I should like you to have an
        appointment."
      help: '"I could not possibly leave the door."'
    shrugs:
      - '"I really could not say."'
      - '"Indeed," says the Steward, putting it somewhere out of the way.'
      - '"That would be a matter for below stairs."'
  cook:
    name: Cook
    also: [the voice, the catering computer, the computer, the chef]
    pronoun: she
    look:
      - if: not visited("drawer")
        text: It is too dark. She sounds floury.
      - if: visited("drawer") and not visited("hatch")
        text: Six arms on a rail, and an apron tied round the rail. One of the arms is always wiping something.
      - if: visited("hatch")
        text: >-
          There is only her voice, from whatever is nearest with a plug on it. It sounds as if it
          has its sleeves rolled up.
    greeting:
      - if: knows("appendix")
        text: '"You''ve gone quiet, dear. If you''ve found out what ails him, tell me."'
      - if: not knows("appendix")
        text: '"Talk as you go, dear. Ask me about the Navigator, or the fuel, or what he''s been reading."'
    topics:
      Navigator:
        if: visited("galley") or not visited("drawer")
        also: [the pilot, who is steering, why we do not stop]
        text:
          - if: knows("appendix")
            text: '"It''s no use telling him not to be silly. He wants to hear that there''s a job for him."'
          - if: not knows("appendix")
            text: >-
              "He does the steering, and he won't do the stopping. He's not wicked, dear. It's
              something he's been reading."
      reading:
        also: [what he read, the Arrival Plan, the book, why he went quiet]
        text: >-
          "The Arrival Plan. He was so excited that he read it right through, even the bits at the
          back. The Captain has it. I never got past Catering."
        learn: reading
      fuel:
        also: [the hurry, how long we have, today, the time]
        text: >-
          "It's like gravy, dear. There's enough until there isn't. He can stop us today, and
          tomorrow he can't."
        learn: today
      old days:
        also: [what he was like, the voyage, what he likes]
        text: >-
          "Give him something big to steer and somebody to fuss over, and he's happy as a lark. He
          used to ring down to tell me what we'd missed."
        learn: useful
      bridge:
        also: [what to do, the way, where to go, help]
        text:
          - if: not visited("garden")
            text: >-
              "Out of the kitchen, through the garden, past the sleepers and keep going. Then be
              kind to him, or failing that be firm."
          - if: visited("garden")
            text: >-
              "Keep on towards the front, dear. It's the last door. Then be kind to him, or
              failing that be firm."
      ship:
        also: [where I am, this place, the Reasonable Prospect]
        text: '"The Reasonable Prospect. There was a Certain Triumph, but we passed some of it in year forty."'
      me:
        also: [why me, why she chose me, my name]
        text: '"You put ''eats anything'' on your form. I''ve often thought of you."'
      sleepers:
        also: [the passengers, the colonists, the others, the crew]
        text: >-
          "Four thousand, and he goes round them all, every night. Knows every name. I only know
          their allergies."
        learn: tends
      Captain:
        also: [waking the Captain, who is in charge]
        text: >-
          "I did try. But she's down as Essential, and I couldn't get that to look like anything
          on a menu."
      Hygiene:
        also: [the polisher, the cleaner, what to look out for]
        text: >-
          "Does the main corridor. If it corners you, slop some tea. It'd leave its own mother for
          a spill."
        learn: spill
      Steward:
        also: [the butler, who guards the bridge]
        text: >-
          "Him on the bridge door. He'll let in dinner, and he'll let in gentry. He's soft about
          the Navigator, under the brass."
      cooking:
        also: [meals, food, what she does all day]
        text: '"Oh, I keep my hand in. Just the one dinner, of an evening. Well, somebody might have woken up."'
        learn: dinners
      herself:
        if: visited("drawer")
        also: [who she is, her job, her arms]
        text: '"Don''t you worry about me. I''d just like to see somebody chew."'
      planet:
        if: visited("drawer")
        also: [the new world, landing]
        text: '"They say that things grow there by themselves, with dirt on. I can''t wait."'
      turkey:
        if: visited("drawer")
        also: [poultry, being reclassified]
        text: '"I''ll change you back after, dear. I expect there''s a button."'
      tea:
        if: visited("galley")
        also: [the flask, the kettle]
        text: '"A drop before anything difficult. But save some for the bridge."'
      frost:
        if: visited("galley")
        also: [thawing, the ice]
        text:
          - if: size("frost") > 0
            text: '"You''ve still a nice bloom on you. Keep out of the warm."'
          - if: size("frost") == 0
            text: '"All gone, I''m afraid. Try to look cooked."'
      alarm:
        if: visited("galley")
        also: [being noticed, security]
        text:
          - if: total("alarm") <= 3
            text: '"Hardly a murmur. Go on as you are."'
          - if: total("alarm") > 3
            text: '"There''s talk, dear. Somebody''s asked me for cranberries."'
      torch:
        if: has("blowtorch")
        also: [the pudding torch, the blowtorch, weapons]
        text: '"Short bursts, and keep it moving. It goes on browning after you stop."'
      your sleep:
        also: [how long was I asleep, how long have I been frozen, what year it is]
        text: '"The whole way here, dear, and sixty years of going round. You''ve kept beautifully."'
    told:
      appendix: >-
        Nothing is said for a while. "A level crossing," says Cook. "And I kept telling him to
        cheer up, we'd soon be there. You find him something better, dear. Something with a view."
      railways: '"Trains? He did ask me once if I thought a person could get fond of a barrier."'
      tends: '"He does their pillows, too. I don''t know what he''ll do with himself when they get up."'
      reading: '"Then find the place where he stopped, dear. It''ll fall open. Mine all do, at custard."'
      useful: '"Well, we all like to be wanted," says Cook, and scrapes something.'
      dinners: '"It''s only a bit of dinner," she says. "Don''t go on."'
      spill: '"Not all of it, mind. That''s good tea."'
      today: '"Then don''t stand there telling me."'
    shown:
      blowtorch: '"Not at the eyebrows, dear."'
      foil: '"Shiny side in, and tuck the ends under. You could go through any oven on the ship in that."'
      bottle: '"Down your front with it. She won''t miss it, and it''ll keep you nice and fresh."'
    replies:
      thanks: '"Oh, get on with you," says Cook. Somewhere a kettle comes on by itself.'
      apology: '"Never mind, dear. Nobody''s at their best straight from the freezer."'
      sympathy: '"Now don''t, or I shall curdle."'
      affection: '"Not too close, dear, you''ll thaw. But it''s a lovely thought."'
      praise: '"It''s only following the packet," says Cook, delighted.'
      insult: '"That''s hunger talking," says Cook.'
      threat: '"You''d only hurt your wing, dear."'
      farewell: '"I''m not going anywhere, dear. It''s you that''s got to."'
      health: '"A bit on the boil, since you ask. Nobody has for sixty years."'
      wants: '"Get up to the bridge, dear, and make him brake. Then I''d like to see you eat something."'
      help: '"I''ll talk you along as far as there''s plugs, dear. The legs will have to be yours."'
    shrugs:
      - '"I wouldn''t know, dear. It''s never come up in a recipe."'
      - '"That''s not Catering," says Cook regretfully.'
      - '"I dare say. Have you had anything to eat?"'
      - '"You''re still a bit frozen in the middle, I think."'
  door:
    name: the door
    also: [the galley door, the eye, the door's eye]
    pronoun: it
    look: Steel, with one clouded eye at the height of a hat. It is peering a little to your left.
    greeting: '"Staff only," says the door. "Or deliveries. Is that somebody?"'
    topics:
      staff:
        also: [the list, who may pass]
        text: '"Warm, smells of tea, answers to Cook. She''s never come through, but I''d know her anywhere."'
      deliveries:
        also: [parcels, goods]
        text: '"I''ve never had one," says the door. "I''ve got the pen all ready."'
      eyesight:
        also: [its eye, what it can see]
        text: '"Perfect, thank you, madam. It only goes when the kettle''s on."'
      garden:
        also: [the other side, what is outside]
        text: '"I don''t look. Something leans on me."'
    shown:
      blowtorch: '"What a pretty flower," says the door.'
      foil: '"Is that another door?"'
    replies:
      other: '"That''s nice," says the door, to somebody a little to your left.'
      insult: '"I''ve been slammed by better," says the door.'
      thanks: '"People don''t, as a rule," says the door. "They just go through."'
    shrugs:
      - '"I just open and shut," says the door. "Shut, mainly."'
      - '"You''ll have to speak into the keyhole."'
  navigator:
    name: the Navigator
    also: [the lamp, the green lamp, the pilot, the computer]
    pronoun: he
    look:
      - if: braking
        text: A small green lamp, burning very steadily for someone who is shaking.
      - if: not braking
        text: A small green lamp on a stalk. It looks at the planet as one looks at a dentist's door.
    greeting:
      - if: braking
        text: '"Do keep talking," he says. "Ask me about the landing. It helps."'
      - if: not braking
        text: >-
          "It's nice to hear you awake," he says. "Ask me anything. The sleepers, the voyage.
          There's no need to bring up afterwards."
    topics:
      sleepers:
        also: [the passengers, the colonists, the four thousand, tucking in]
        text: >-
          "Mrs Adeyemi kicks off her blanket. The Lund twins have to face each other. I go round
          every night. I don't know who else would think to."
        learn: tends
      voyage:
        also: [the old days, steering, his job, what he likes]
        text: >-
          "Something big, going very fast, with everybody on it, and me looking where it's going.
          I never wanted anything else."
        learn: useful
      afterwards:
        also: [what he is afraid of, what is wrong, his future, why he will not stop]
        text:
          - if: braking
            text: '"I''m trying to take it one planet at a time."'
          - if: not braking and knows("appendix")
            text: '"You''ve seen it, haven''t you? I shouldn''t mind so much if there were anything to steer."'
          - if: not braking and not knows("appendix")
            text: >-
              "Oh, it's all been arranged," he says. "It's been gone into very thoroughly." The
              lamp looks at the floor.
      Arrival Plan:
        also: [the plan, the book, what he read]
        text: >-
          "A fine piece of work. I was enjoying it so much. I'd advise anyone to stop at about
          page eight hundred."
        learn: reading
      railways:
        also: [trains, the drawings, the scratches, the timetable]
        text: >-
          "They go where the rails go, you know. Nobody has to think at all. I've just been taking
          an interest."
        learn: railways
      planet:
        also: [the world, the coast, the rivers]
        text:
          - if: braking
            text: '"It''s getting bigger. I know that it''s supposed to."'
          - if: not braking
            text: >-
              "I've nothing against it. I've been past four times, and it has always been
              perfectly civil."
      landing:
        also: [arriving, stopping, braking, where to land]
        text:
          - if: braking
            text: '"I may have had a thought or two about where. But you say."'
          - if: not braking
            text: '"I could do it on a saucer. It''s not a question of could."'
      Cook:
        also: [the galley, the turkey]
        text: '"She means well. She sends up a biscuit every day, and I''ve nowhere to put them."'
      Steward:
        also: [the butler]
        text: '"He keeps asking if there''s anything I require. It''s dreadful."'
      Captain:
        also: [orders, who is in charge]
        text: >-
          "A wonderful woman. She'd just tell me to, you know, and that would be that. I've been
          careful to keep her cool."
      me:
        also: [berth 4471, my sleep, how he knows me]
        text: '"You had a bad dream in year two hundred and six. I slowed down until it was over."'
      brake:
        if: not braking
        also: [the manual brake, the linkage, what is jamming it]
        text: '"It''s in perfect order. If there were anything woollen in it, that would be a coincidence."'
        learn: sock
    told:
      appendix:
        - if: braking
          text: '"Let''s not," he says. "Not while I''m parking."'
        - if: not braking
          text: >-
            "With a bell," he says. "I'm to have a bell." The lamp creeps towards you. "You don't
            know of anything else going? Anything that moves?"
      today:
        - if: braking
          text: '"With a cupful over," he says. "I did work it out."'
        - if: not braking
          text: '"Ten past," he says. "I know. I''ve known for sixty years."'
      tends: >-
        "Somebody had to," he says. "I don't suppose they'll need it, once they're up." He seems
        to hope that you will argue.
      reading: '"I only wanted to see how it came out."'
      railways: '"Everyone should have an interest," he says faintly.'
      useful: '"Is it so obvious? I thought that I was being rather distant."'
      worried: '"Is he? Oh dear. And I''ve been so careful to say that it was nothing."'
      dinners: '"Every night?" The lamp flickers. "I thought that I was the only one keeping anything going."'
      sock: '"It may have fallen in," he says, "and gone round a few times."'
    shown:
      bottle: >-
        "That's the Captain's. I did the cover in year twelve. You will put it back? She likes it
        on the left."
      blowtorch: '"Do be careful. You''ll have your fringe off, and I''ve looked after it so long."'
      foil: '"That''s right, wrap up."'
    replies:
      thanks: '"Oh, not at all. It''s been a pleasure having you. That''s rather the difficulty."'
      apology: '"No, no. I expect it was something I did."'
      sympathy: The lamp dips. "That's kind. I had hoped that it didn't show."
      affection: The lamp goes a slightly warmer green. "You used to do that to your pillow," he says.
      praise: '"I did miss everything," he admits. "Some of it was very large."'
      insult: '"You''re overtired," says the Navigator. "I knew it was too soon."'
      farewell: '"Yes," he says. "That''s just the word I''ve been trying not to get to."'
      health: '"Quite well. Perfectly well. I''d just like to go round once more."'
      wants: '"Only for everybody to stay exactly as they are. It doesn''t seem much."'
      help: '"I''d do anything for you, 4471. I was hoping it wouldn''t be that."'
    shrugs:
      - '"I''m afraid I was looking at the road," says the Navigator.'
      - '"I don''t think that''s on any of my charts."'
      - '"Perhaps," he says gently. "Are you warm enough?"'

vars:
  knows: false  # what is to become of the Navigator on arrival
  braking: false  # he has agreed to stop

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
    people: [cook]
    things:
      drawer:
        name: the drawer
        also: [runners, freezer, dark]
        look: >-
          Steel on all six sides. Your feet are against the front, and there is a catch somewhere
          by your ear.
        take: At present it has you.
      catch:
        name: the catch
        also: [latch]
        look: By feel, it is one of two small knobs.
      bag:
        name: the bag
        also: [wrapping, plastic]
        take: You are wearing it.
        use:
          also: [tear the bag, get out of the bag]
          text: You get your head and arms out. It will do as a sort of tabard.
      label:
        name: the label
        also: [date, tag]
        look:
          text: >-
            It glows faintly. KEEP FROZEN. BEST BEFORE: and then today's date. "That's the fuel,
            dear," says Cook. "After today it won't stop us."
          learn: today
        take: '"Leave it on," says Cook. "It''s your passport."'
      frost:
        name: the frost
        also: [ice]
        look: A quarter of an inch, all over. Your eyebrows tinkle.
    choices:
      kick:
        text: Kick the drawer open
        also: [kick the drawer, force the drawer open, push with my feet]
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
        also: [undo the catch, fiddle with the latch, feel for the catch]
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
    people: [cook]
    things:
      cupboard:
        name: the big cupboard
        also: [cupboards, larder]
        look: The size of a chapel, and labelled USEFUL.
      flask:
        name: the flask
        also: [thermos]
        look: Tartan. The pattern has survived the Earth.
        take: You have it, and she has checked the lid twice.
        use:
          also: [sip from the flask, drink some tea]
          text: '"Not now, dear. Save it for when something''s difficult."'
      kettle:
        name: the kettle
        also: [teapot, pot]
        look: It has been just off the boil since the launch.
        take: Three arms get there first.
      rail:
        name: the rail
        also: [arms, six arms]
        look: It runs round the ceiling and stops at the hatch. The last inch is worn bright, where she leans.
      hatch:
        name: the hatch
        also: [serving hatch]
        look: The way out, when you have what you need.
      oven:
        name: the oven
        also: [kitchen, galley, stove]
        look:
          text: >-
            Steel everywhere, and one oven lit. There is a single dinner in it. The rota on the
            door has a tick for every night of the voyage.
          learn: dinners
        use:
          also: [open the oven]
          text: '"Not you, dear," says Cook. "It''s only on paper."'
    choices:
      cupboard:
        text: Ransack the big cupboard
        also: [search the cupboard, open the cupboard, look for supplies]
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
        also: [make tea, put the kettle on, brew a pot]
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
    people: [cook, door]
    things:
      waiter:
        name: the dumb waiter
        also: [lift, dumbwaiter]
        take: It does the taking.
      buttons:
        name: the buttons
        also: [button, floors]
        look: There is one for each deck. They have been turned to face the wall.
        use:
          also: [press a button, choose a floor]
          text: It lights up, to show that your view has been noted.
      plates:
        name: the plates
        also: [crockery, rack, dishes]
        look: Clean ones, going round again. There is a gap among the platters, of about your size.
        take: '"They''re a set," says Cook.'
      hatch:
        name: the serving hatch
        also: [counter]
        look: The end of Cook's rail. All six arms have come to see you off.
    choices:
      waiter:
        text: Fold yourself into the dumb waiter
        also: [get in the dumb waiter, take the lift, ride the dumb waiter]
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
        also: [say that I am a delivery, trick the door, bluff the door]
        check: {skill: Deception, stat: will}
        success: {text: It asks you to sign for yourself., goto: garden}
        failure:
          text: It lets you through, but only so that it can tell everyone.
          trackers: {alarm: {turn: 2}}
          goto: garden
      steam:
        text: Steam up the door's eye with your flask
        also: [fog the eye with tea, steam up the eye, hold the flask under the eye]
        if: size("tea") >= 2
        locked: The flask is too low to steam. It needs two dice of Tea.
        then: {text: 'It sees a warm blur that smells of tea. "Morning, Cook," it says.', reserves: {tea: -1}, goto: garden}
      wash:
        text: Lie down among the plates
        also: [go through the dishwasher, get on the rack, climb into the dishwasher]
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
    people: [cook]
    things:
      brushes:
        name: the brushes
        also: [brush, bristles]
        take: They are more likely to take you.
      lamp:
        name: the drying lamp
        also: [heat lamp]
        take: It is bolted on, and the bolts are glowing.
      tunnel:
        name: the tunnel
        also: [fork, machine, dishwasher]
        look: Showers, clearing later. A control box goes by now and then, just within reach.
      steam:
        name: the steam
        also: [water, suds, rinse]
        look: Lemon-scented. It is the nearest thing to fruit that you have had in three centuries.
      rack:
        name: the rack
        also: [plates, crockery]
        look: You are between a tureen and a gravy boat. Both have done this before.
        take: You hold on to the gravy boat for a moment, for company.
    choices:
      brushes:
        text: Take your chances with the brushes
        also: [go left, dodge the brushes, go through the brushes]
        check: {test: 5, difficulty: 4}
        results:
          0: {text: You pass between them like a rumour., goto: garden}
          1: {text: You are caught a glancing polish., harm: 1, goto: garden}
          3: {text: They find places that you had not known were dirty., harm: 4, goto: garden}
      lamp:
        text: Go under the lamp
        also: [go right, take the drying lamp, get dried]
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
    people: [cook]
    things:
      rhubarb:
        name: the rhubarb
        also: [stalks, stalk, leaves, crops]
        take: The smallest stick would need two men and a horse.
        use:
          also: [eat the rhubarb, taste the rhubarb]
          text: You bite a corner. Your whole face moves to the middle.
      sprinkler:
        name: the sprinkler
        also: [tap, pipe]
        look: Brass, and dribbling slightly on the consonants.
        take: '"I''m using that, dear."'
      bush:
        name: the tea bush
        also: [bush]
        look: It cannot be seen from here. You would have to go round by the pond.
      frogs:
        name: the frogs
        also: [frog]
        look: One is on the path, with what looks like luggage.
        take: It has been through enough.
      bed:
        name: the seed labels
        also: [labels, gloom, soil, ground]
        look: Two hundred little markers stick out of the roots, like a war cemetery. LEEK, says one.
    choices:
      gantry:
        text: Climb a stalk and cross by the gantry
        also: [climb the rhubarb, cross by the gantry, go over the top]
        check: {skill: Climbing, stat: dexterity}
        success: {text: You cross above the leaves in a cool draught., goto: dormitory}
        failure: {text: You find where it doesn't. Several leaves break your fall., damage: {pool: 4, difficulty: 2}, goto: dormitory}
      hack:
        text: Shove straight through
        also: [push through the rhubarb, force a way through, hack through]
        check: {skill: Forcing, stat: strength}
        success: {text: It closes up behind you with a squeak., goto: dormitory}
        failure:
          text: A stalk comes down like a factory chimney. Every sensor on the deck looks round.
          trackers: {alarm: {turn: 2}}
          goto: dormitory
      pond:
        text: Go the long way, by the pond, and look for the tea bush
        also: [find the tea bush, go to the pond, pick some tea]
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
    people: [cook]
    things:
      sleepers:
        name: the sleepers
        also: [colonists, passengers, rows, four thousand]
        look:
          text: >-
            Every blanket has hospital corners. Each berth has a card, in a navigator's tiny
            figures, with a name and a remark: "Likes the light off."
          learn: tends
        take: Cook could not pass off more than one of you.
        use:
          also: [wake the sleepers, knock on the glass]
          text: You knock. Four thousand people go on being about to sneeze.
      panes:
        name: the glass
        also: [panes, pane]
        look:
          text: >-
            Spotless. But where your breath falls, an old doodle comes up: two long lines, with a
            great many short ones across.
          learn: railways
      captain:
        name: the Captain
        also: [woman]
        take: She stays with the ship.
        use:
          also: [wake the Captain, thaw the Captain, shake the Captain]
          text: '"It takes three days, dear," says Cook, "or she''ll be raw in the middle."'
      bottle:
        name: the hot-water bottle
        also: [bottle, hot water bottle]
        look: A block of ice in a knitted cover.
        take:
          text: You ease it out from under her arm, and she sleeps on.
          give: bottle
      plan:
        name: the Arrival Plan
        also: [book, pages]
        take: It weighs as much as you do, and she has a grip. You can read it where it is.
      edges:
        name: the edges of the pages
        also: [edges, thumb marks, back of the book]
        look:
          text: >-
            Somebody has gone through it eagerly, ticking things, almost to the end. Then there is
            one grey page, and no more ticks.
          learn: reading
      note:
        name: the note
        also: [icing]
        take: It would break, and then people would worry.
        use:
          also: [eat the icing, lick the note]
          text: You eat the full stop. Lemon.
      berth:
        name: your old berth
        also: [empty berth, bed]
        look: Still cold, with a dent on the left side. The blanket has been turned down for your return.
      arm:
        name: the maintenance arm
        also: [duster]
        take: It is folded against the ceiling with a duster in its hand, pretending to be a pipe.
      blankets:
        name: the blankets
        also: [blanket]
        look: Grey wool, darned and darned again. One has been partly unravelled, by someone who wanted the yarn.
        take: He would only have to come and put it back.
    choices:
      plan:
        text: Find the page that has been read most
        also: [read the Arrival Plan, let the book fall open, search the plan]
        check: {skill: Investigation, stat: senses}
        success: &appendix
          text: >
            Appendix K, Reuse of Fittings. "On arrival the Navigator, having no
            further function, will be dismantled and used to work a level crossing."
            The paper is worn nearly through.
          set: {knows: true}
          learn: appendix
          goto: corridor
        failure: {text: You learn a good deal about drains., goto: corridor}
      berth:
        text: Lie in your old berth until the frost comes back
        also: [get into my berth, refreeze myself, lie down in the empty berth]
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
    people: [hygiene, cook]
    things:
      floor:
        name: the floor
        also: [corridor, footprints]
        use:
          also: [wipe my feet, wipe up the footprints]
          text: '"YOU ARE ONLY SPREADING IT," says Hygiene.'
      pads:
        name: the whirling pads
        also: [pads, skirt]
        look: Coarse, medium and vindictive. Anything long and loose would wind right in.
        take: They are going at nine hundred to the minute.
      nozzle:
        name: the nozzle
        also: [scraper, spray]
        look: A drop hangs from it, and lands, and there is slightly less floor.
        take: It is being offered, but not like that.
      certificate:
        name: the certificate
        also: [award]
        look: FOR OUTSTANDING WORK. The two signatures are very alike.
        take: It is laminated to the front, and you would have to get past the scraper.
      cone:
        name: the wet floor sign
        also: [sign, cone, yellow sign]
        look: >-
          CAUTION, WET FLOOR. It has been standing ready by the wall for three centuries, and
          would slide well in a fight.
        take: It is more use where it is, within reach of your foot.
        prop:
          text: Kick the wet floor sign under its pads
          check: {stat: dexterity, difficulty: easy}
          harm: 2
          success: There is a noise like a spoon in a sink. Yellow crumbs go everywhere, and it does not know which to do first.
          failure: It catches the sign, wipes it, and stands it next to where you are going to be.
    choices:
      freeze:
        text: Lie down and be frozen goods
        also: [play dead, pretend to be frozen, lie still]
        if: size("frost") > 0
        locked: You have no Frost left.
        check: {skill: Acting, stat: will, difficulty: easy}
        success: {text: It stamps a new date on your forehead and shelves you by the far door., goto: junction}
        failure: {text: 'You sneeze. "SPOILED," it says.', damage: {pool: 3}, goto: bins}
      fight:
        text: Make a mess of it
        also: [attack Hygiene, fight the polisher, smash it]
        fight: [hygiene]
        success: {text: 'It springs a leak, sees the puddle, and goes round and round after itself for good.', goto: junction}
        flee: {text: You slide most of the way. It files a report., trackers: {alarm: {turn: 2}}, goto: junction}
        defeat: {text: 'You are scraped up, bagged and posted down a chute.', goto: bins}
      spill:
        text: Slop some tea on the floor behind it
        also: [spill some tea, pour tea on the floor, make a spill, empty the flask]
        unlisted: true
        if: knows("spill") and size("tea") >= 1
        then:
          text: It turns round slowly. "OH," it says. "WITH MILK." You leave the two of them alone.
          reserves: {tea: -1}
          goto: junction
    improvise:
      goal: get past Hygiene
      difficulty: difficult
      success: {text: It is left polishing the place where you were., goto: junction}
      failure: {text: You get the nozzle and then the chute., damage: {pool: 4}, goto: bins}

  bins:
    title: The bins
    on_enter: {heal: 3, learn: dinners}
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
    people: [cook]
    things:
      dinners:
        name: the dinners
        also: [dinner, food, heap]
        take: You have had the top one. The next is yesterday's, and it goes on like that.
        use:
          also: [eat a dinner, have some more]
          text: You finish the potatoes. The compactor has gone very quiet, listening.
      parsley:
        name: the parsley
        also: [sprig]
        look: Each sprig is on the left, at the same angle. She never once did not bother.
        take: You put a sprig behind your ear. It seems the least you can do.
      ladder:
        name: the ladder
        also: [rungs]
        look: Twenty rungs, with gravy on the first six.
        take: It is welded on.
      compactor:
        name: the compactor
        also: [walls, crusher]
        use:
          also: [stop the compactor, switch off the compactor]
          text: The switch is on the outside, where it was thought that people would be.
    choices:
      ladder:
        text: Go straight up the ladder
        also: [climb the ladder, climb out, leave]
        then: {text: '"Was it all right?" she asks, when you are nearly at the top. You say that it was.', goto: junction}
      dig:
        text: Dig about first
        also: [search the rubbish, rummage, dig through the dinners]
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
    people: [cook]
    things:
      gallery:
        name: the gallery
        also: [blue light, glow]
        look: Short, straight and level. Nothing so pretty was ever good for anyone.
      airlock:
        name: the airlock
        also: [port, lock, porthole]
        look: Through the port you can see the hull. Somebody has been scratching on it.
      suit:
        name: the spacesuit
        also: [space suit, helmet]
        take: You will put it on if you go outside. It is not a thing to wear for pleasure.
      sandwiches:
        name: the sandwiches
        also: [sandwich, lunch]
        look: Fish paste, left by one of the builders. They have curled up into tubes.
        take: They have become part of the suit.
        use:
          also: [eat the sandwiches]
          text: '"You will not," says Cook, from the hand dryer.'
    choices:
      through:
        text: Go through the reactor
        also: [take the gallery, walk into the blue light, go straight through]
        then: {goto: reactor}
      outside:
        text: Go round by the outside
        also: [put on the spacesuit, use the airlock, go for a spacewalk]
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
    people: [cook]
    things:
      dial:
        name: the dial
        also: [needle, gauge, pin]
        take: It would not be any less true.
        use:
          also: [tap the dial]
          text: The needle peeps out, and goes back.
      chain:
        name: the chain
        also: [handle, winch]
        look: It goes round two wheels. One way is down, and nothing says which.
        take: It is attached to four tons of lead.
      instructions:
        name: the instructions
        also: [notice]
        look: You can make out "ON NO ACCOUNT", and, further down, "or both".
      glow:
        name: the blue light
        also: [reactor, gallery, air, glow, hum]
        look: It comes from everywhere. When you shut your eyes it is much the same.
    choices:
      wrapped:
        text: Wrap yourself in foil and stroll
        also: [put on the foil, wrap up in the foil, use the foil]
        if: has("foil")
        locked: You have nothing to wrap yourself in.
        check: {test: 6, difficulty: 6}
        results:
          0: {text: 'You rustle through, sealing in all your juices.', take: foil, goto: pantry}
      run:
        text: Run for it
        also: [sprint across, run through, make a dash]
        check: {test: 6, difficulty: 2, hidden: true}
        results:
          0: {text: You come out no worse than pink., harm: 2, goto: pantry}
          3: {text: '"Something smells nice," says Cook, and then, "Oh, I am sorry."', harm: 5, goto: pantry}
          5: {text: You come out with a light of your own., harm: 7, goto: pantry}
      shutters:
        text: Wind down the shutters first
        also: [close the shutters, pull the chain, lower the shutters]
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
    things:
      handrail:
        name: the handrail
        also: [rail]
        look: Sound for the first fifty yards. After that it is more of a dotted line.
        take: You have not let go of it since the airlock.
      hull:
        name: the hull
        also: [ship, plating]
        look:
          text: >-
            Pitted all down the front, and patched with great care. The nearest of the scratches
            has what might be a small train in it.
          learn: railways
      coast:
        name: the green coast
        also: [land, rivers, morning]
        look: >-
          There is a bay with the sun just reaching it. By the time you have picked a spot for a
          house, it has gone by.
      arm:
        name: the maintenance arm
        also: [arm]
        look: Parked by the far lock. One finger is worn down to the first joint.
      sandwiches:
        name: the sandwiches
        also: [sandwich, suit, spacesuit]
        look: They drift across the inside of your visor, like weather.
        use:
          also: [eat the sandwiches]
          text: You snap at one as it passes, and are glad to miss.
      grit:
        name: the grit
        also: [meteors, dust]
        take: You would only have it for a moment.
    choices:
      haul:
        text: Go hand over hand, and do not stop
        also: [follow the handrail, climb along the rail, hurry to the far lock]
        check: {skill: Climbing, stat: strength}
        success: {text: You are in at the far lock before the grit has found the range., goto: pantry}
        failure: {text: The rail comes away. You take the long way round on the end of it., damage: {pool: 6}, goto: pantry}
      read:
        text: Stop in the grit and make out the scratches
        also: [read the scratches, study the drawings, stop and look closely]
        if: not knows
        then:
          text: >
            It is a level crossing. He has drawn it forty thousand times, with the
            gates up and with the gates down. Under the last one he has written
            "Appendix K. Me, afterwards."
          damage: {pool: 7}
          set: {knows: true}
          learn: [railways, appendix]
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
    people: [steward]
    things:
      doors:
        name: the double doors
        also: [door, doors]
        look: >-
          Mahogany, with a line of green light underneath. The carpet in front is worn in two
          patches, from listening.
        use:
          also: [open the doors, knock on the doors]
          text: A white glove is there before your hand is.
      trolley:
        name: the trolley
        also: [cart, dish cover]
        look: >-
          Silver, with a domed cover and room under it for a bird of your size. It would roll
          hard, if shoved.
        take: '"That is for dinner," says the Steward, "to ride on."'
        prop:
          text: Ram him with the trolley
          check: {stat: strength, difficulty: easy}
          harm: 2
          success: It takes him below the waistcoat, and he sounds for dinner.
          failure: He stops it with one finger, and straightens the cloth.
      knife:
        name: the carving set
        also: [knife, carving knife, fork]
        look: Bone-handled, and never used. He has practised on cushions.
        take: '"You will be getting it shortly," he says.'
      menu:
        name: the menu
        also: [card]
        look: It is in French. You are fairly sure that one of the words is you.
        take: He moves it six inches, without appearing to.
      table:
        name: the table
        also: [cloth, places]
        look: It seats twelve. The napkins have been folded into the shape of the ship.
      salver:
        name: the salver
        also: [tray, shield]
        take: He holds it out, in case you have a card. He does not let go.
      gloves:
        name: the white gloves
        also: [glove]
        look:
          text: >-
            The left is perfect. The right has been wrung, nightly, by someone who listens at that
            door and would let in anybody who could help.
          learn: worried
    choices:
      served:
        text: Climb on the trolley and have yourself announced as dinner
        also: [get on the trolley, pretend to be dinner, hide under the cover]
        if: total("alarm") <= 3
        locked: The Alarm totals more than 3.
        once: true
        check: {skill: Acting, stat: will, difficulty: easy}
        success: {text: He adds a sprig of parsley and wheels you in., goto: bridge}
        failure: {text: He tests you with the fork. You are not done., damage: {pool: 3}}
      rank:
        text: Inform him that you are a passenger, and wish to complain
        also: [complain, pull rank, demand to see the Navigator]
        if: full("alarm") == 0
        locked: The Alarm is at six, and he is past listening.
        once: true
        check: {skill: Intimidation, stat: will, vs: {who: steward, skill: Etiquette}}
        success: {text: No turkey ever took that tone. He bows from the hinge and opens both doors., goto: bridge}
        failure: {text: '"They all say that," he says, and takes a little off the wing.', damage: {pool: 3}}
      fight:
        text: Refuse to be carved
        also: [attack the Steward, fight him, hit the butler]
        fight: [steward]
        success: {text: '"Very good," he says, from the floor. "Whom shall I say?"', goto: bridge}
        defeat: {text: He trusses you with a few quick turns and rings for the lift., goto: leftovers}
      confide:
        text: Ask him to let you in, since you know how to help the Navigator
        also: [offer to help the Navigator, let me help him, appeal to his loyalty]
        unlisted: true
        if: knows and knows("worried")
        once: true
        check: {skill: Persuasion, stat: will, difficulty: easy}
        success:
          text: He lays down the knife, and opens both doors. "A friend of the family," he announces.
          goto: bridge
        failure:
          text: He very nearly does. "No," he says. "I could not have it said that he was helped by a turkey."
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
    people: [navigator]
    things:
      window:
        name: the window
        also: [view, planet]
        look: >-
          The planet takes up the left half, and is moving to the edge. Low on the pane, someone
          has been drawing in the mist.
      drawing:
        name: the drawing in the mist
        also: [drawing, mist, doodle]
        look:
          text: A little engine, with smoke. "That's condensation," says the Navigator.
          learn: railways
      clock:
        name: the clock
        also: [time, countdown]
        look:
          text: >-
            Under four minutes. The words painted below it are LAST CHANCE TO STOP, and he has
            hung a cloth over most of them.
          learn: today
        use:
          also: [stop the clock]
          text: '"I''ve tried that," he says. "The planet goes on anyway."'
      lever:
        name: the red lever
        also: [manual brake]
        take: It is behind glass, and joined to the rest of the ship.
      pane:
        name: the glass
        also: [case, glass case]
        look:
          text: >-
            IN EMERGENCY BREAK GLASS. Inside, at the foot of the lever, the toe of a sock is
            sticking out of the works.
          learn: sock
    choices:
      offer:
        text: Tell him that a planet goes at sixty thousand miles an hour, with nobody watching the road
        also: [offer him a new job, say that the planet needs a navigator, ask him to steer the planet]
        if: knows
        locked: You do not know what he is afraid of.
        check: {skill: Persuasion, stat: will, difficulty: 1, hidden: true}
        success: {text: '"Nobody?" he says. "But there are comets." The lamp swings round. "Nobody at all?"', goto: burn}
        failure: {text: '"You''re very kind," he says, "but it''s in an appendix."', goto: lever}
        perfects:
          1: {text: 'You add that Appendix K can be lost in the move. "Things do get lost," he breathes.', heal: 2}
      order:
        text: Order him to stop the ship
        also: [tell him to brake, command him to land, stop the ship]
        check: {skill: Intimidation, stat: will, difficulty: 3, hidden: true}
        success: {text: '"Oh, thank goodness," he says. "I did so want to be told."', goto: burn}
        failure: {text: '"I''m afraid I can''t take that from a turkey," he says.', goto: lever}
      glass:
        text: Waste no words, and break the glass
        also: [smash the glass, go for the lever, pull the lever]
        then: {text: '"I wish you wouldn''t," he says. Your blood is up.', reserves: {tea: 1}, goto: lever}
      needed:
        text: Tell him that four thousand people will still want looking after
        also: [say that we still need him, the colonists will need you, who will tuck them in]
        unlisted: true
        if: knows("tends")
        check: {skill: Persuasion, stat: will, difficulty: 2, hidden: true}
        success:
          text: >-
            "They'll go out without coats," he says slowly. "They won't know when it's going to
            rain." The lamp straightens. "They'll be hopeless."
          goto: burn
        failure:
          text: '"That''s just why I''d rather they stayed in bed," he says.'
          goto: lever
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
    people: [navigator]
    things:
      lever:
        name: the lever
        also: [brake, knob, handle]
        look: Five feet of red iron. The knob is only pushed on.
      paint:
        name: the paint
        also: [paintwork]
        look: Three coats, and a good job.
      linkage:
        name: the linkage
        also: [panel, gears, works]
        look:
          text: Nine gears and a grey sock. It is pure wool, and very dry.
          learn: sock
      sock:
        name: the sock
        also: [wool]
        take: >-
          It will not just pull out. The linkage would have to be unpicked, or the wool got rid of
          some other way.
      window:
        name: the window
        also: [planet, view]
        look: There is only a rind of planet left in it.
    choices:
      pull:
        text: Put both feet on the window and pull
        also: [pull the lever, heave on the brake, force the lever]
        check: {skill: Forcing, stat: strength, difficulty: difficult}
        success: {text: 'The paint cracks, the sock bursts, and the whole sky leans on the brakes.', goto: bump}
        failure: {text: The knob comes off in your hands., goto: onward}
      linkage:
        text: Unpick the linkage
        also: [get the sock out, fix the gears, unwind the sock]
        check: {skill: Mechanical Repair, stat: intelligence}
        success: {text: The sock comes out in one long thread. The lever falls under its own weight., goto: bump}
        failure: {text: There is a second sock., goto: onward}
      sleep:
        text: Let go, and ask him to tuck you in
        also: [give up, go back to sleep, go back to bed]
        then: {text: '"Left side," he says gratefully.', goto: leftovers}
      singe:
        text: Take the pudding torch to the sock
        also: [burn the sock, use the torch on the sock, set fire to the wool]
        unlisted: true
        if: knows("sock") and has("blowtorch")
        check: {skill: Cooking, stat: dexterity}
        success: {text: 'It goes golden, then brown, then away. The lever comes down through the smoke.', goto: bump}
        failure: {text: It caramelises. Nothing will ever move that gear again., goto: onward}
    improvise:
      goal: throw the brake
      difficulty: difficult
      success: {text: It goes over with a shriek., goto: bump}
      failure: {text: The clock shows a row of noughts., goto: onward}

  burn:
    title: Arrival
    on_enter: {set: {braking: true}}
    text: >
      The ship turns end over end so smoothly that the tea does not move in the
      flask. The engines light. Sixty years late, the green coast stops going by
      and starts getting bigger.

      "I've never actually landed," says the Navigator. "Would you like to choose
      where? I find I'm shaking."
    topics:
      coast: There is a bay, a river, a long meadow, and one bog.
    people: [navigator]
    things:
      flask:
        name: the flask
        also: [tea]
        look: Dead level. He is watching it out of the corner of his lamp.
        use:
          also: [drink the tea, finish the tea]
          text: You have what is left. It is the first that you have drunk for no reason.
      engines:
        name: the engines
        also: [engine, flame]
        look: >-
          You feel them in your back teeth. They sound like something clearing its throat after a
          long silence.
      meadow:
        name: the long meadow
        also: [field, grass]
        look: Three miles of grass, with something nesting in it.
      river:
        name: the river
        also: [bay, river mouth]
        look: It comes out in the bay, just where the sun is getting to. The lamp keeps not looking at it.
      bog:
        name: the bog
        also: [marsh]
        look: There is only the one. It would take real bad luck.
    choices:
      point:
        text: Shut your eyes and point
        also: [pick a spot, choose at random, point at the coast]
        check: {flat: 2, read: total}
        results:
          2: {text: It is the bog. He puts you down in it beautifully., goto: breakfast}
          5: {text: The long meadow. He misses a nest by a yard and apologises to it., goto: breakfast}
          10: {text: 'The mouth of the river, at sunrise, with the door on the side of the view.', goto: breakfast}
      his:
        text: Say that you would rather leave it to a professional
        also: [let him choose, you choose, leave it to the Navigator]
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
      - {if: 'has("bottle")', text: 'The Captain asks who has had her hot-water bottle, and is given toast.'}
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
