format: 1
title: The Lee
blurb: Thirty-one years ago a gale got up from the west, and it has not dropped. People live behind things.
tone: Spare, weathered and humane. Everything is mended, tied down and shouted. Loss is old; the question is what is owed to the neighbours.
avoid: [zombies, mutants, cannibal gangs in spikes, an explanation of the Wind]
world_rules:
  - The Wind blows from the west, always, at a gale or worse. Nobody knows why. The time before is called the Still.
  - Every settlement is a lee, built behind a dam, a cliff or a heap of dead lorries. Shelter is the only wealth.
  - Going east is easy, by sail-cart on the old motorways. Going west is done on hands and knees along fixed ropes, called lines.
  - Things blow in from far upwind, such as seeds, sand, pages and once a piano. A thing belongs to whoever's net it hits.
  - Out of doors nobody can hear, so everyone speaks Hand. A voice is for people whom you trust.
  - A few times a year comes a Lull of some minutes. What follows it is the Backhand, which flattens anything left untied.
  - Three laws hold everywhere. Never cut a line, never light a fire upwind, and never stop the post.
heroes: [marguerite]
skills:
  Survival: knowledge
  Scavenging: perception
  Shooting: finesse
  Sailing: finesse
  Ropework: finesse
  Weather Sense: perception
  Signalling: knowledge
  Digging: endurance
  Farming: knowledge
  Electronics: reasoning
  Knife Fighting: finesse
  Storytelling: presence
  Animal Handling: empathy
items:
  good_goggles: {name: Unscratched goggles, text: You had forgotten that things have edges., bonus: {Observation: 10}}
  bonnet_coat: {name: Car-bonnet coat, text: "Riveted, quilted and still faintly metallic blue.", armor: heavy, initiative: -10}
  tyre_jerkin: {name: Tyre jerkin, text: Good for another ten thousand miles., armor: light}
  karabiner: {name: Still-made karabiner, text: It has been left in four wills., bonus: {Climbing: 10, Ropework: 5}}
  barometer: {name: Hall barometer, text: "The needle has been on Stormy for thirty-one years, but it has moods.", bonus: {Weather Sense: 10}}
  spring_gun: {name: Leaf-spring crossbow, text: The sights are set a yard to the west., bonus: {Shooting: 10}}
  silk_jib: {name: Wedding-dress jib, text: The fastest sail on the motorway., bonus: {Sailing: 10}}
  white_gloves: {name: White gloves, text: "In Hand, they are as good as a fine loud voice.", bonus: {Persuasion: 10, Signalling: 5}}
  magnet: {name: Loudspeaker magnet, text: Drag it through a dune and see what was there., bonus: {Scavenging: 10}}
  vet_roll: {name: Roll of clean needles, text: Counted every night., bonus: {First Aid: 10}}
  line_knife: {name: Blunt-nosed line knife, text: Shaped so that it cannot cut a rope by accident., bonus: {Knife Fighting: 10}}
  socket_set: {name: Socket set, text: "Complete, but for the ten-millimetre.", bonus: {Repair: 10}}
templates:
  linewalker: {name: Linewalker, blurb: Has crawled further west than anyone and does not discuss it., best: [strength, endurance], skills: {Climbing: strength, Ropework: finesse, Survival: knowledge, Knife Fighting: finesse, Dodge: agility}, attack: Knife Fighting, items: [karabiner]}
  road_skipper: {name: Road skipper, blurb: Once did ninety on the hard shoulder with a cargo of eggs., best: [finesse, perception], skills: {Sailing: finesse, Weather Sense: perception, Negotiation: empathy, Shooting: finesse, Dodge: agility}, attack: Shooting, items: [silk_jib]}
  netter: {name: Netter, blurb: Knows the world only by what it has dropped., best: [perception, reasoning], skills: {Scavenging: perception, Repair: reasoning, Stealth: agility, Shooting: finesse, Dodge: agility}, attack: Shooting, items: [magnet, spring_gun]}
  rememberer: {name: Rememberer, blurb: Was nine in the Still and is paid to describe picnics., best: [presence, knowledge], skills: {Storytelling: presence, First Aid: knowledge, Insight: empathy, Brawling: strength, Dodge: agility}, attack: Brawling, items: [vet_roll]}
adversaries:
  wrecker: {name: Wrecker, tier: minion, blurb: Strings wire across the motorway and waits., best: agility, skills: {Knife Fighting: finesse, Scavenging: perception}, attack: Knife Fighting}
  wall_man: {name: Wall guard, tier: minion, blurb: Will do a great deal for a bed out of the draught., best: strength, skills: {Brawling: strength}, attack: Brawling}
  low_dog: {name: Low dog, tier: minion, blurb: Thirty generations have made it flat and silent., best: agility, skills: {Brawling: strength, Tracking: perception}, attack: Brawling}
  kite_raider: {name: Kite raider, tier: supporting, blurb: Arrives from above on four hundred yards of cable., best: [agility, finesse], skills: {Shooting: finesse, Acrobatics: agility, Dodge: agility}, attack: Shooting, yields: true}
  cutter: {name: Cutter, tier: supporting, blurb: Has broken the first law and has nothing left to lose., best: [finesse, will], skills: {Knife Fighting: finesse, Stealth: agility, Dodge: agility}, attack: Knife Fighting, yields: true}
  boar: {name: Drift boar, tier: supporting, blurb: Wedge-shaped and afraid of nothing., best: [strength, endurance], skills: {Brawling: strength}, attack: Brawling}
  wall_lord: {name: Keeper of the Dam, tier: major, blurb: The Keeper owns the biggest shelter in the country and sells it by the foot., best: [presence, strength], skills: {Leadership: presence, Shooting: finesse, Negotiation: empathy, Dodge: agility}, attack: Shooting, yields: true}
  commodore: {name: Commodore of the Fast Lane, tier: major, blurb: The Commodore has forty sail and has never been back to anywhere., best: [finesse, presence], skills: {Sailing: finesse, Knife Fighting: finesse, Intimidation: presence, Dodge: agility}, attack: Knife Fighting, yields: true}
  prophet: {name: Voice of the Let Go, tier: major, blurb: The Voice teaches gently that all suffering comes from holding on., best: [will, presence], skills: {Persuasion: presence, Knife Fighting: finesse, Weather Sense: perception, Dodge: agility}, attack: Knife Fighting, yields: true}
  forecaster: {name: Last Forecaster, tier: villain, blurb: The Forecaster knows when the Lulls will come and has never given that away., best: [reasoning, will], skills: {Weather Sense: perception, Shooting: finesse, Deception: presence, Dodge: agility}, attack: Shooting}
  upwinder: {name: Governor of Upwind, tier: villain, blurb: The Governor has noticed that everyone else lives downwind of a box of matches., best: [will, strength], skills: {Intimidation: presence, Brawling: strength, Leadership: presence, Dodge: agility}, attack: Brawling}
tables:
  given_names: [Anchor, Bethan, Bracken, Calm, Cleat, Dai, Dervla, Eddy, Esther, Fenn, Gorse, Halyard, Hush, Isla, Jonah, Keel, Lorna, Marram, Moss, Nuala, Owen, Peg, Quiet, Rhona, Samir, Sedge, Shelagh, Tack, Tether, Thrift, Una, Vetch, Wren, Yasmin, Zak]
  family_names: [Ashworth, Backwall, Bevan, Chaudhry, Culvert, Dunlop, Eastaway, Farrow, Gantry, Hardshoulder, Holdfast, Iqbal, Jessop, Kowal, Lashley, Lowe, McAteer, Netherby, Northbound, Odell, Pryce, Quarrie, Reeve, Sliproad, Stoop, Tarpaulin, Threlfall, Underbridge, Voss, Whitlow, Yardley]
  lees: [Backstop, Little Hush, Nine Lorries, Cutting, Saint Pylon, Mustn't Grumble, Low Tesk, Quarry Bottom, Dunroamin, Second Chance, Hunker, Fridge Wall]
  roles:
    - a linewalker -- Climbing, Ropework
    - a road skipper -- Sailing, Weather Sense
    - a netter -- Scavenging, Ropework
    - a trench farmer -- Farming, Digging
    - a rememberer -- Storytelling, Insight
    - a turbine nurse -- Electronics, Repair
    - an eye doctor -- First Aid, Composure
    - a kite signaller -- Signalling, Observation
    - a waller -- Athletics, Repair
    - a Lull watcher -- Weather Sense, Running
    - a goggle polisher -- Repair, Negotiation
    - a sorter of the post -- Investigation, Survival
    - a driver of hauling oxen -- Animal Handling, Athletics
    - a seed sifter -- Farming, Observation
    - a dune miner -- Digging, Scavenging
    - a fire warden -- Intimidation, Tracking
    - a teacher of Hand -- Signalling, Leadership
    - a retired wrecker -- Knife Fighting, Deception
    - a snarer of blown birds -- Shooting, Survival
    - a seller of quiet by the hour -- Negotiation, Stealth
  looks: [a permanent lean to the west, one cheek scoured as smooth as soap, goggles made from a diving mask, a coat sewn from airbags, a stammer in the left hand, pockets full of ballast, a child clipped on by a yard of rope, a motorcycle helmet with a family tree on it, a voice rusty from disuse, a plait tied down at both ends, a dog of about ankle height, a wristwatch worn for the tick, eyes red from somebody else's desert, a cape cut from a cinema screen, two fingers lost to a running line, a necklace of car keys, a school blazer patched past recognition, an unbroken umbrella carried as a relic, an ear trumpet worn backwards, boots soled with lead]
  manners:
    - talks in Hand even while asleep
    - always stands on your east side
    - tests every knot including yours
    - shouts indoors
    - weighs down anything that is put on a table
    - will not face west
    - speaks aloud only to animals
    - saves string
    - reads any scrap of print to the end
    - calls the Wind "Herself"
    - clips on to furniture
    - falls over in still air
    - sniffs for smoke between sentences
    - asks everyone for news of the same village
    - shares food in exactly equal crumbs
    - signs very small when angry
    - counts heads again and again
    - describes the Still as if just back from it
    - never says goodbye
    - mends your clothes while you are in them
    - eats with one arm round the bowl
    - guesses where each speck of dust is from
    - laughs without making a sound
    - touches the wall on entering a room
  motives:
    - get a letter to someone three hundred miles upwind
    - grow one tree that stands up straight
    - find where a brother came down
    - earn a bed nearer the wall
    - hear a whole song without shouting
    - learn who has been sending the paper boats
    - be out of doors for the next Lull, with a shuttlecock
    - see the man who cut the line at {lees} brought to trial
    - crawl west until there is a reason
    - keep the turbine at {lees} turning for one more winter
    - buy a daughter out of the hauling gangs
    - dig down to the old house and shut the bedroom window
    - be forgiven by somebody in {lees}
    - sail east until the road runs out
    - finish a book whose pages arrive one at a time
    - teach the children what a hat was for
  secrets:
    - once cut a line, with someone on it
    - flies a kite at night for {antagonist}
    - was born after the Still, and makes the memories up
    - has been opening the post, and improving it
    - knows of a valley with no wind in it, and was asked to leave
    - has been taking stones from the wall to build a private one
    - can feel a Lull coming a day ahead, in a bad tooth
    - keeps a box of matches
    - loves the Wind, and dreads its ending
    - blew in as a baby, from nobody knows where
    - has a working radio, and has heard somebody on it
    - is going blind, and steers by memory
    - writes the letters that {ally} thinks are from a sister
    - shut the door at {lees} with six people still outside
  places:
    - the Back of the Dam -- Nine hundred homes are stuck to the dry side like martins' nests. Rent goes by the inch from the wall.
    - the Great Net of {lees} -- It is half a mile of fence, tennis court and trawl, and the night's catch is being picked out.
    - the Services -- Sail-carts lie reefed in the lorry park. Inside, by old custom, the tea is terrible and dear.
    - the Sorting Office -- It fills a railway tunnel. Thirty-one years of letters wait in pigeonholes for someone to be going that way.
    - the trench farms of {lees} -- The fields are six feet wide, ten feet deep and four miles long.
    - the Organ -- Every girder of this stripped tower block sounds a different note. You feel it in your fillings from a mile off.
    - the Tumble -- Everything that ever rolled has ended up against this ridge. The top layer is mostly trampolines.
    - Junction {Nine|Fourteen|Twenty|Thirty-One} -- The flyovers make a knot of eddies, where wrecks collect and wreckers after them.
    - the Quiet Room of {lees} -- It is forty feet down and lined with mattresses. People pay to sit here and hear their own breath.
    - the Last Turbine -- It has been rebuilt so often that no part is original, and it has its own priest.
    - the buried town of {Ashby|Kelsall|Marden|Thorley} -- Chimney pots stick out of the dune, and each one is somebody's mine.
    - the Lying Forest -- The oaks have grown flat along the ground, all pointing east, and you walk on their sides.
    - the Cathedral -- The west front stands alone. A market huddles in its long thin shadow of calm.
    - the Haul -- Oxen and debtors drag the carts back west here, along a cable as thick as a leg.
    - "{family_names}'s Halt -- It is a bus, sunk to the windows, with a lamp and a ring bolt for travellers."
    - the airfield -- The airliners are chained down, and have been flying on the spot for thirty-one years.
    - the Letting-Go Place -- A smooth ramp runs up to a cliff edge. Harnesses are left beside it, neatly folded.
    - the salt front -- Sea spray falls here, eighty miles inland, and every wire wears a white blade.
    - the Eddy -- By some trick of two hills the air goes gently round. Thirty years of leaves and paper go with it.
    - the Weather Station -- A white ball sits on a moor behind three fences. Somebody still oils the gate.
    - the kite yards of {lees} -- Cables slant up into the murk, thrumming, with lookouts on the ends.
    - the Scour -- The soil has gone, down to polished rock. The drains of a town stand up from it like a sculpture.
    - the seed vault of {lees} -- Whatever blows in is planted in a yoghurt pot and watched. Some of it has no name.
    - the Viaduct -- A single line runs across, worn bright. The crossing takes an hour, lying down.
    - the retail park -- The sheds went in the first week. The floors remain, with the aisles still marked.
    - the cooling tower of {lees} -- A village spirals up the inside, under a round lid of racing cloud.
    - the Piano -- It blew in during the ninth year, and a lee has grown up round it. Nobody can play.
    - the ferry in the field -- She was blown eleven miles inland, and four hundred people live in her shadow and call it the harbour.
    - the Underpass School -- Forty children are clipped to one rail, learning the names of things that stood up.
    - the glass beach -- A city's windows ended up here, and have been ground to green sugar.
    - the ropewalk of {lees} -- Hair, nettles and seat belts go in at one end. The spinners sign each fathom, and answer for it.
    - the Goggle Works -- Old people sit in a row, polishing the sky out of bottle ends.
    - the hospital car park -- The top four floors are given up. The surgeon works on Level Minus Two, by bicycle light.
    - the Bird Wall -- Whatever is blown off the ocean fetches up on this cliff. The flamingos have done surprisingly well.
    - the wreckers' chapel -- It is built of number plates, one for each cart, and they do pray for them.
    - the Long Ditch -- It runs west for thirty miles, dug by people who wanted to go and see. The spades are still at the end.
    - the reservoir of {lees} -- The water is all heaped at one end, and the village lives on the bed of the other.
    - the Drift Library -- Single pages are filed by first word. Eleven books are thought to be nearly complete.
    - the stadium -- The bowl holds a slow whirlwind, and a town goes round the edge with its back to it.
    - the ox lines of {lees} -- The beasts are bred low and wide, and lie in rows like upholstery.
    - the Fire Watch -- It is the westmost hut of all. One person sits here with a wet blanket and a very good nose.
    - the caravan heap -- Six hundred holiday homes arrived in one night. The ones in the middle are quite snug.
    - the tunnel mouth of {lees} -- The Wind blows across it like a bottle, and the people are all a little deaf on one note.
    - the Tethered Orchard -- Each tree is pegged flat like a hide, and the apples are picked from above.
    - the border post -- It blew here from some other border. The people who live in it stamp things, to be friendly.
    - the Sock -- An orange windsock is renewed here every year, with great ceremony, in case it should ever have anything new to say.
    - the slate mine of {lees} -- It is dry, still and pitch dark. Those born here are brought up once, to be shown why not.
    - the Lost and Found -- Those who blow in alive are kept here until claimed. Some have been waiting for years.
    - the pylon line -- The towers all knelt in the same hour. Their cables are the best road west.
    - the garden centre -- The gnomes were too heavy to go. They have been set in rows, facing the Wind, and are left offerings.
  details:
    - The grit is red today, from some desert that nobody here will see.
    - A page goes by, and three people dive for it.
    - Children are playing on their tethers, flown a foot off the ground.
    - A gull has been trying to get to the same post since morning.
    - Two old people are quarrelling in Hand, with their mittens off.
    - Somebody has wedged a flower in a jar, in a box, behind a stone.
    - The note of the Wind drops a tone, and everybody looks up.
    - A ring bolt has been pulled straight. There is a wreath wired to it.
    - There is a faint smell of smoke, and nobody is talking about anything else.
    - A shed passes overhead, at a good height.
    - Fine sand is coming in somewhere, and a child has been given the job.
    - Names are scratched on the sheltered side of everything.
    - It is raining sideways, with small fish in it.
    - A plastic bag from the Still has snagged here, as good as new.
    - Washing is being dried in four seconds.
    - A sheep has been pegged out to graze, with a spare peg.
    - A cable somewhere is singing the first two notes of a song that you know.
    - A stranger's glove has blown in, still clipped to a yard of rope.
    - Someone has painted a picture of smoke going straight up.
    - The west side of everything has been polished to a shine.
    - Butterflies of a foreign kind lie in a drift, some still moving.
    - A post bag hangs on a hook, unguarded and untouched.
  summonses:
    - "{Ally} has crawled nine miles upwind to find you at {place}, and tells it with bleeding hands."
    - "A letter reaches you at {place}, addressed to Anyone. {Ally} has carried it, and stays for the answer."
    - "{Ally} takes you down to the quietest corner of {place} and says it aloud."
    - "You were once on the end of a rope that {ally} did not let go of. At {place} you are shown the scars, and asked."
    - "{Ally} blows into {place} backwards, on a door, with the news."
    - "The lee has voted to send whoever it can best spare. {Ally} breaks this to you at {place}."
    - "{Ally} read it in the kites, and has been thrown out for saying so. You share a wall at {place}."
    - "At {place}, {ally} offers you a whole tin of peaches. Nobody pays that for anything safe."
    - "{Ally} worked for {antagonist} until yesterday, and arrives at {place} with no goggles and no coat."
    - "{Ally} is going anyway, and will certainly die. You watch the packing at {place} for as long as you can stand it."
  threads:
    - Who is sending {ally} letters from a lee that blew away?
    - What came down in the net at {place}, and who hid it?
    - Why does {stranger} never clip on?
    - How did {antagonist} know that the Lull was coming?
    - Who frayed your rope?
    - Where did {stranger} get a fresh apple?
    - What is knocking under the dune at {place}?
    - Whose kite flies over {place} at night?
    - What did {ally} see, furthest west?
    - Why did one page blow in from the east?
  complications:
    - The Wind goes up a notch, and starts to carry gravel.
    - Your goggles crack.
    - "{Stranger} is coming the other way along the same line."
    - The light goes brown. There is a county's worth of topsoil on its way.
    - It is too dark to read hands.
    - Somebody gives you a letter to carry, and you cannot refuse the post.
    - A barn arrives.
    - The dogs have your scent, and so has everything for ten miles east.
    - "{Ally}'s harness is down to its last strand."
    - They speak a different Hand here, and your hello is an insult.
    - The water is on the other side of the open ground.
    - Your ears pop. That can mean a Lull, and what comes after.
  twists:
    - The wall is failing anyway. {Antagonist} is the only one who has done the sum.
    - The message was thirty years old. It has been round the world several times.
    - The raiders are what is left of a lee that yours turned away.
    - "{Ally} cut the line, to save the nine people above the cut."
    - The calm place is real, and the air in it has gone bad.
    - "{Stranger} has come from the east, the long way round."
    - The Wind has been dropping by a little every year, and those who own walls know it.
    - "{Antagonist} has a letter in your bag, and has been waiting for it since the Still."
    - Nobody has been in charge upwind for years. The threats are sent by a frightened clerk.
    - The children have known a safe way through all along.
    - The hostages do not want to go back. It is warmer here.
    - What was stolen was stolen from them first.
  omens:
    - There is ash in the nets.
    - The kites of {lees} were not flying this morning.
    - The barometer has moved.
    - "{Antagonist}'s sails have been counted again, and there are more."
    - People are blowing through from the west, with their bedding.
    - The wall has started to hum a new note.
    - The post is late.
    - "{Ally} has taken to sleeping in harness."
  rewards:
    - A bed against the wall at {place}, for life.
    - A tin with no label, unswollen.
    - Fifty yards of Still-made rope, never fallen on.
    - An hour in the Quiet Room, with a friend.
    - First pick of the net at {lees}, on a morning of your choice.
    - A twist of tomato seeds, and instructions.
    - A free haul west, with {stranger} doing the pulling.
    - The last chapter of a book that everybody knows the rest of.
    - The date of the next Lull, in {antagonist}'s writing.
    - A letter, very worn, that turns out to be for you.
  respites:
    - You find a bank vault with the door ajar. It is so quiet that you wake twice to check that you are alive.
    - A family shifts up without a word, and gives you the place by the wall.
    - "{Ally} digs a scrape, roofs it with a road sign and produces an onion."
    - Grit closes the road for a day. The skippers play cards with weighted cards, and let you sleep.
    - Behind a fallen bridge there is a patch of grass as big as a bed, with a bee in it.
    - You lie up in a culvert with an ox. It is warm, and has no questions.
  images: [a cut rope, a straightened ring bolt, a page on a fence, a candle burning upright, a folded harness, a kite with no one on it, an unopened letter, a tin of peaches, red dust, a flat tree, one white glove, a box of matches, a door used as a sledge, a barometer, a seedling in a pot, a chimney in the sand]
plots:
  the_match:
    text: "{Antagonist} has stacked ten years of brushwood on the moor, due west of eleven lees, and has sent each of them a bill and one dead match."
    goal: get upwind and spoil the great bonfire
    threat: the moor is lit
    won: The stack goes east a twig at a time, unlit. Eleven lees pick it out of their nets, and have free kindling for years.
    lost: It crosses forty miles in half an hour. Those who paid are burnt as well, since fire cannot read.
    antagonist: upwinder
  the_long_lull:
    text: A Lull is coming that will last a whole day, and everyone will go out to dance in it. {Antagonist} knows the hour of the Backhand, and has been quietly pricing empty homes.
    goal: get the true forecast out to the lees
    threat: the Backhand catches everyone in the open
    won: They have their day. There are picnics, and somebody rides a bicycle. At ten to six they all go in and shut the doors, and not so much as a hat is lost.
    lost: It was a lovely afternoon. For weeks, the nets to the east are full of tablecloths.
    antagonist: forecaster
  the_crack:
    text: The wall at {lees} has a crack that you can put an arm in. There is cement enough to mend it in one place only, and {antagonist} would sooner have three hundred new tenants.
    goal: bring a load of cement to {lees}
    threat: the wall at {lees} comes down
    won: Everyone in {lees} puts a handprint in the patch. They make you put yours in the middle.
    lost: It goes in the night. Those who were clipped on walk to the Dam, and sign what they are given.
    antagonist: wall_lord
  the_stopped_post:
    text: "{Antagonist} has done what nobody does, and taken the mail cart. Somewhere in its sacks is a letter that would end the feud between {lees} and the hauling gangs, who are already sharpening things."
    goal: recover the mail and deliver the letter
    threat: the feud comes to blood
    won: It is read out in Hand from the top of a lorry, and it says sorry. You deliver the other four hundred as well. It takes until spring.
    lost: The letter turns up a year later, in a net. There is nobody left at the address.
    antagonist: commodore
  the_letting_go:
    text: The young people of {lees} have stopped clipping on. {Antagonist} has told them of a soft green country where everything that blows away comes down, and has named a day.
    goal: find out where the blown really land, and bring back proof
    threat: the young of {lees} let go
    won: You lay what you found on the ramp, and say nothing. One by one you hear the clips go back on. It is the best sound that you know.
    lost: They go hand in hand, and for a moment it does look like flying.
    antagonist: prophet
  the_short_wheat:
    text: A wheat has come up in a yoghurt pot at {lees} that is four inches high and does not care about wind. It would mean fields again, and no more need of walls. {Antagonist} has stolen the pot.
    goal: get the short wheat back alive
    threat: the only ear is ground for one biscuit
    won: There are thirty-one grains. You plant half, and throw the rest in the air, for whoever is east.
    lost: It is said to have been rather dry. The rents go up at midsummer.
    antagonist: wall_lord
  the_voice_from_the_west:
    text: A radio at {lees} has picked up a child, reading out a list of names from somewhere far upwind, and asking if anyone is there. {Antagonist} has reasons for wanting the west to stay empty, and is felling the masts.
    goal: reach a transmitter and answer
    threat: the last mast falls
    won: You say that you are there. After a long hiss, you hear the child shouting for somebody to come quickly.
    lost: She goes on for another month, every night at seven. Then she says that she will try again next year.
    antagonist: forecaster
  the_dune:
    text: A dune a hundred feet high will reach {lees} by the autumn. It used to be going to miss. {Antagonist} has been putting up fences, far upwind, and steering it.
    goal: pull down the fences and turn the dune
    threat: the sand reaches the doors of {lees}
    won: It goes by all one night, hissing, forty yards to the north. In the morning it has left behind a church that nobody had seen for twenty years.
    lost: They get out with what they can drag. {Antagonist} sells them the right to mine their own homes.
    antagonist: upwinder
  the_children_in_the_kites:
    text: Light children make the best lookouts, and {antagonist}'s fleet has taken nine from {lees}. It is refitting at the top of the great east road. Once it sails, nobody will ever catch it.
    goal: bring the nine children down
    threat: the fleet sails east
    won: You wind in the last of them at dawn. She says that you can see the sea from up there, and that she would like to go again some time, when asked.
    lost: The sails are out of sight in a quarter of an hour. The nine specks above them take a little longer.
    antagonist: commodore
  the_west_line:
    text: One rope joins the eastern lees to the salt and the doctor. {Antagonist} has blessed a dozen knives, and sent them out to free everyone from it on the same night.
    goal: find the twelve cutters
    threat: the west line is cut in twelve places
    won: Twelve knives are laid on the sorting table. Their owners are put to splicing, and some turn out to have a gift.
    lost: Ninety miles of rope go by overhead, with the night's travellers still clipped on.
    antagonist: prophet
obstacles:
  the_door_fee:
    kind: social
    text: Grit is coming, and the only door at {place} is kept by two of {antagonist}'s guards. The price of shelter has just gone up to one pair of goggles. A dozen people are crouched outside, doing the sum.
    goal: get inside before the grit
    topics: {guards: "They sleep nearest the door themselves, and both have the cough.", crowd: "Twelve of them, and one has a crowbar that she has forgotten is a crowbar."}
    approaches:
      - Trade something for that cough | First Aid | Steam, a wet cloth and some honest advice. They let everyone in, and tell you who gives the orders. | They take the remedy and shut the door. You sit out the grit under a sheet of tin.
      - Point out that there are thirteen of you | Leadership | You sign it large, so that the guards can read it too. The door is opened as a gesture of goodwill. | They look at their feet. You pay with your spare socks and half a day's hauling.
      - Move the guards | fight 2 wall_man | Everyone gets in, including the guards, whom you drag. They are ashamed enough to talk. | You come round outside, sanded.
  the_price_of_a_story:
    kind: social
    text: The people at {place} saw which way {antagonist} went, but they give nothing for nothing, and they have enough of everything except evenings. They sit down in rows and look at you.
    goal: pay for the news
    topics: {audience: "They have one book, a boiler manual, and know it by heart.", gramophone: "It stands in a niche, with a record on it and a broken spring."}
    approaches:
      - Tell them about the Still | Storytelling | You do a barbecue, with the smoke going up. Grown men weep. They draw you a map and pack you a lunch. | A child asks why the paper plates stayed put, and you lose the room. They tell you in the morning.
      - Mend the gramophone | Repair | It is a man singing about a bicycle. They play it eleven times, and tell you everything in between. | It runs at triple speed and throws the record at the wall. You work off the damage.
      - Give them the news from down the road | Persuasion, easy | Who has married, who has died, whose goat. It turns out that they have a cousin in {antagonist}'s camp. | You let slip a death that they had not heard of. Nobody can be asked anything tonight.
  the_fire_court:
    kind: social
    text: A match has been found in your bedding at {place}. You have never seen it before. The fire warden has unclipped your harness and is holding you by the collar, at the door, while the lee votes.
    goal: clear yourself of carrying fire
    topics: {match: "It has a blue head. Only one place still has those, and {antagonist} runs it.", voters: "One of them put a hand up before the question was finished."}
    approaches:
      - Pick out who planted it | Insight | You ask the keen one to turn out a cuff. There is the rest of the box, and then the rest of the story. | You pick the midwife. They let you off with a night on the outside ring.
      - Show where the match was made | Scavenging | You know your rubbish. By the time that you have finished, they are asking how they can help. | Nobody likes an expert on matches. You are sent away by the long road.
      - Take the ordeal, and hang on | Athletics, difficult, harm | A hundred breaths on the doorpost, streaming like a flag. After that they would believe anything you said. | You last for eighty, and the net has you. They call it a draw.
  the_haulers:
    kind: social
    text: A hauling gang has sat down on the cable outside {place}, with {antagonist}'s wagons behind them and yours behind those. {Stranger} speaks for them. They have been paid in promises since the autumn.
    goal: get the haulers on your side
    topics: {wagons: "They are sheeted down, and heavier than the docket says.", overseer: "He has a knife that could cut a rope, and wears it where it shows."}
    approaches:
      - Work out what they are really hauling | Investigation | By the ruts, it is four tons of somebody's winter food. They have the sheets off in a moment, and you have the docket. | It is only sand, on top. By the time you dig deeper, the overseer has signalled.
      - Take a place on the rope | Athletics, harm | After a mile they stop calling you Passenger. After two, they tell you where the wagons are bound. | The rope takes the skin off your shoulder. They are kind about it, and tell you little.
      - Take the overseer's knife away | fight cutter | {Stranger} throws it downwind. It is a long time landing, and by then you have forty friends. | They carry you to the side, and take up the rope again.
  the_gap_in_the_line:
    kind: physical
    text: The line out of {place} has parted. Sixty yards of bare ground lie between this ring bolt and the next, and the loose end is cracking like a whip on the far side.
    goal: cross the open ground
    topics: {ground: "It is swept concrete, with one shallow gutter.", rope: "The end is not frayed. It was cut, this morning, by somebody in a hurry."}
    approaches:
      - Go over on your belly, by your fingernails | Climbing, harm | It is a cliff that happens to be lying down. At the far bolt you find what the cutter dropped. | You peel off at forty yards, and a fence stops you.
      - Fly a new line across | Ropework | A shirt, two sticks and some patience. The crossing will have your name for years. | You lose two shirts and most of the day.
      - Wait for a slack and run | Weather Sense, difficult, harm | You feel it coming in your ears, and stroll across in eleven seconds of mere gale. | That was the breath in.
  the_chimney:
    kind: physical
    text: What you need is in a house under the dune at {place}. {Antagonist}'s diggers got as far as the chimney, and left in a hurry. Sand is hissing down it like an egg timer.
    goal: bring it up from the buried house
    topics: {chimney: "It is about as wide as you are, without the coat.", dune: "It moves a yard a day. The east gable must be nearly out."}
    approaches:
      - Go down the chimney | Acrobatics, harm | The table is laid for breakfast. You take what you came for, and straighten a chair. | The ceiling lets go as you leave. You are pulled out by one ankle, with part of it.
      - Shore up a proper shaft | Digging | Doors for walls and a bath for a roof. You go in by the landing window like a visitor. | It falls in twice. The third is a beauty, and a day late.
      - Look for where the dune has finished with it | Scavenging, easy | Round the back, the kitchen door is standing in the open air. The key is under the gnome. | You break into the wrong house, and then the one next to that.
  the_runaway_turbine:
    kind: physical
    text: Somebody has knocked the brake off a turbine above {place}. The blades are a grey disc and the tower is walking on its bolts. Under it are the only batteries that can send your message, and a nursery.
    goal: stop the turbine
    topics: {brake: "The pin has been drawn, and put down tidily.", cables: "If all the load came on at once, it would be like dropping an anchor."}
    approaches:
      - Climb up and put the pin back | Climbing, difficult, harm | It stops with a scream. From the top you can see the saboteur's sail, and which road it takes. | You get it in, and the tower flicks you off like a crumb.
      - Switch on everything that they own | Electronics | Forty kettles, a kiln and some fairy lights. It groans down to a walk, and there is tea for all. | The fuses go. It sheds a blade into the next county, and your message waits.
      - Shoot away the tail vane's catch | Shooting | It swings side-on and sulks to a stop. The lee would give you anything. | Aiming off for this wind is guesswork. They clear the nursery, and let it wreck itself.
  the_things_coming:
    kind: physical
    text: Somewhere upwind a scrapyard has come untied. You are in the open near {place} when the first hubcap goes by. Behind it the horizon is glittering.
    goal: live through the scrap storm
    topics: {scrap: "Small things first, then doors, then whatever the doors were on.", burrow: "There is a hole in the bank, with bristles round it and a smell."}
    approaches:
      - Face it and sidestep | Dodge, difficult, harm | It is like a dance with a thousand partners. The last thing to arrive is a locker, with {antagonist}'s name on. | You avoid everything except a microwave.
      - Dig in behind a kerb | Survival, harm | Eight inches is enough, if you know which eight. Afterwards the road ahead is swept clean of guards. | Most of you fits.
      - Take the burrow from its owner | fight boar | You lie snug while the world goes over, and there is pork. | It puts you out again, like a cat.
  the_dead_letter:
    kind: puzzle
    text: A letter that would tell you a great deal about {antagonist} is among the undelivered post at {place}. It is addressed to "Mum, the blue house, near where the tree was". You may not open it, but its owner may.
    goal: find whom the letter is for
    topics: {envelope: "It has been wet, and dried, and carried next to someone's skin.", houses: "No paint has lasted on any west wall. The east walls are another matter."}
    approaches:
      - Look on the sheltered sides for blue | Scavenging, easy | A flake behind a drainpipe, and a stump. She has you read it to her twice. | You find three blue houses and three mothers, and raise all their hopes.
      - Watch who does not ask if there is anything for her | Insight | She stopped asking years ago. She holds it for a while, and then lets you see the part that matters. | You choose wrongly, and have to stay for supper.
      - Steam it, and never tell | Sleight of Hand | You learn what you need, and something that you had no right to. It seals up perfectly. | The flap tears. Word that you stop the post will get there before you do.
  the_kites:
    kind: puzzle
    text: A string of kites has gone up west of {place}, in {antagonist}'s colours. Red, red, a box, a long tail. Somebody downwind is being told what to do about you.
    goal: read the kites
    topics: {kites: "It is the old post code, with something done to it.", cable: "It comes down behind a ridge, to a winch and one bored raider."}
    approaches:
      - Break the code | Signalling | It is only upside down. You now know where the ambush is, and that they think there are six of you. | You get "turnips at dawn", and act on it.
      - Bring one down and change the meaning | Shooting | Without the box it says "all go home". You watch a distant hedge get up and leave. | You hit the tail, which makes it urgent.
      - Go and ask the winchman | fight kite_raider | He has the code book tied round his neck, to be safe. | He lets out the cable, with you tangled in it.
  what_the_net_caught:
    kind: puzzle
    text: "{Antagonist}'s camp is somewhere upwind, and all its rubbish ends up in the net at {place}. A week's catch is heaped in front of you. The netters will give you until they have finished their soup."
    goal: work out where the camp is
    topics: {heap: "Feathers, heather, eggshell, a bandage and a great deal of nothing.", netters: "The eldest can name a hill by the taste of its dust."}
    approaches:
      - Sort it by how far it has come | Scavenging | The eggshell is hardly scuffed. Four miles, in heather, by water, about thirty of them, one hurt. | You build a fine theory on what turns out to be the netters' lunch.
      - Get the eldest to taste it | Negotiation, easy | It costs you a bootlace. She rolls it round her gums, and gives you the name of the farm. | She has a cold. She guesses, so as not to disappoint.
      - Follow the litter back up the wind | Tracking, harm | Scrap by scrap, on your knees, until you can smell their latrine. | You crawl into a faceful of their broken glass.
  the_bunker_door:
    kind: puzzle
    text: There is a steel door in the ground at {place}, from the Still, with a keypad and a small green light. {Antagonist}'s people have been hitting it for a week, and have gone for a bigger hammer.
    goal: open the door before they come back
    topics: {keypad: "The grit has polished all the keys alike, except under the little hood.", vent: "Warm air is coming out of a pipe nearby, and a smell of toast."}
    approaches:
      - Get behind the keypad | Electronics | Two wires and a spoon. Inside are maps, and a chair that still goes round. | The light turns red for the first time in thirty-one years. It takes until dusk to turn it back.
      - Look where people always wrote the number | Scavenging | It is inside the lid of the fuse box, in pencil. They were just like us. | You try every birthday on a buried calendar before it gives.
      - Talk down the pipe | Persuasion, difficult | After a long time, somebody asks if it has stopped yet. He has been listening to {antagonist}'s people all week, and took notes. | The pipe is stuffed with a sock. You hear the hammer coming, and have to hide.
  the_moored_fleet:
    kind: stealth
    text: "{Antagonist}'s sail-carts are moored outside {place} for the night, straining at their chains. The chart is in the biggest. Nobody can hear a thing, so the watch is kept by dogs, downwind."
    goal: get the chart from the flagship
    topics: {dogs: "They lie in a row on the east side, with their noses up.", chains: "Each cart is held by one pin."}
    approaches:
      - Roll in ox dung and come in from the side | Stealth | You are an ox, of no interest. The chart has every cache marked. | One dog wonders what an ox wants with a chart. You leave with a corner of it.
      - Steal the whole cart | Sailing, difficult, harm | You draw the pin, and are doing fifty before anyone wakes. You read the chart at leisure, in the next county but one. | You had not noticed the second chain.
      - Deal with the dogs | fight 2 low_dog | It all happens in perfect silence, ten feet from the sleeping crew. | They hold you by the ankles until they get bored.
  reading_hands:
    kind: stealth
    text: Two of {antagonist}'s officers are talking at {place}, in Hand, inside a muff made for the purpose. Now and then one gets excited and takes a hand out.
    goal: learn what the officers are saying
    topics: {muff: "It is sheepskin, and tied to a post.", lamp: "There is one behind them, and a pale wall in front."}
    approaches:
      - Read their elbows | Signalling, difficult | Most of the grammar is in the forearm. You get the day, the place and what they think of {antagonist}. | You get the day, but not which week.
      - Untie the muff | Sleight of Hand | It leaves for the coast. They are too far into the argument to stop, and you get it all. | You are found holding the string.
      - Lie under the floor and look up | Stealth, easy | There is a gap in the boards, and the muff is open underneath. | Someone empties a teapot through the gap. You keep still, and miss the end.
  the_wrong_side_of_the_wall:
    kind: stealth
    text: The store that you need to see at {place} is guarded on three sides. The fourth is the west, where nobody has ever thought a guard necessary.
    goal: get into the store
    topics: {wall: "The Wind would hold you flat against it, like a fly on a windscreen.", deliveries: "Sacks go in at dusk, and are counted but not prodded."}
    approaches:
      - Let the Wind pin you, and crawl up | Climbing, harm | You could not fall if you tried. Through the vent you see what {antagonist} has been hoarding, and take a sample. | Everything else that the Wind is carrying arrives there too.
      - Go in as a sack | Stealth | You are stacked, left and locked in with the ledgers. | You are stacked at the bottom, and not shifted until Thursday.
      - Come as the fire inspection | Deception | Nobody refuses a fire warden. They show you every corner, and you confiscate the evidence as a hazard. | The real warden is having tea inside.
  the_wire:
    kind: stealth
    text: Wreckers have strung a wire across the road below {place}, at mast height, on {antagonist}'s orders. They are lying in the ditch with their backs to you. The cart that they are waiting for is bringing your news.
    goal: spoil the ambush
    topics: {wire: "It is made fast to a lamp post, with a knot that would embarrass a child.", cart: "A speck of sail, four minutes off."}
    approaches:
      - Creep up and retie the wire | Ropework | The cart takes the wire, and the wire takes the wreckers' tent, dinner and trousers. The skipper stops for you a mile on. | It jams. The cart loses its mast, and you gather the news from a wide area.
      - Flash a warning with a tin lid | Signalling, easy | The sail swerves down a slip road. You meet behind a bridge, and are told everything. | The wreckers can read too. The cart gets by, but dare not stop.
      - Drop into the ditch | fight 2 wrecker | They never hear you. Nobody ever hears anything. | There was a third, having a lie-down.
  down_the_fast_lane:
    kind: chase
    text: "{Antagonist}'s messenger has just cast off from {place} under full sail. There is a bread cart at the kerb with a tablecloth for a jib. Anyone who gets ten miles east is three days away."
    goal: stop the messenger within ten miles
    topics: {road: "It makes a long bend round a hill, with a gantry at the narrowest part.", sail: "One rope holds the whole thing up."}
    approaches:
      - Take the bread cart | Sailing, harm | You come up behind and steal his wind. He rolls to a stop, and you hand him a bun and take his satchel. | You overtake him, upside down. Some of his papers stop where you do.
      - Shoot the halyard | Shooting, difficult | Straight downwind, for once, with no aiming off. The sail comes down like a dropped tray. | You make a small hole in a large sail.
      - Cut over the hill to the gantry | Running, harm | With the Wind behind, each stride is five yards. You drop on him from the sign for the North. | Starting is easy. You stop by means of a hedge.
  the_page:
    kind: chase
    text: You have the proof in your hand at {place}, a single sheet, and then you do not. It is forty feet up and heading for the sea.
    goal: get the page back
    topics: {page: "It has caught on a wire for the moment, and is tearing.", country: "East of here are a thorn hedge, a quarry and somebody's private net."}
    approaches:
      - Unclip and go after it | Acrobatics, difficult, harm | You and the page travel together for some way, and you put it in your pocket. A haystack does the rest. | You catch it, and then the quarry catches you.
      - Work out where it will come down | Weather Sense | Everything that light ends up behind the same barn. So have several other things that {antagonist} has lost. | You search the hedge until dark, and get the bottom half.
      - Buy it back from the next net | Negotiation, easy | The netter cannot read, and prices it as kindling. | The netter can read, and has sent to ask what {antagonist} would give.
  the_pack:
    kind: chase
    text: Low dogs have been with you since {place}, pouring along the ground like spilt oil. You are going upwind at a crawl. They are built for it.
    goal: get away from the pack
    topics: {dogs: "The leader wears a collar, with {antagonist}'s tag. Somebody has been feeding them your socks.", pylon: "There is a stump of one ahead. They cannot raise their heads, let alone climb."}
    approaches:
      - Send your scent off without you | Survival | You tie your vest to a ball of thorn and let go. They will be in the next county by night. | They bring it back. You spend the night on a pylon.
      - Remind the leader of something | Animal Handling, difficult | You pat your knee. Thirty generations stir, and its tail moves. It shows you the way to its master's back door. | It takes the biscuit and a day's food with it.
      - Turn at the next bolt | fight 2 low_dog | The rest flow away. The collar has an address on it. | They drag you some way, and lose interest when you stop being fun.
  the_shadow_overhead:
    kind: chase
    text: A raider on a kite has been hanging over {place} all morning, signalling your every move to {antagonist}. Now the kite is getting bigger.
    goal: be rid of the kite raider
    topics: {kite: "It can swing a long way from side to side, but never upwind of its winch.", eddy: "The air behind that gable is falling like a weir."}
    approaches:
      - Lure it into bad air | Weather Sense | You stand behind the gable and wave. It comes down like a shot duck, and the pilot is glad to be captured. | The pilot knows that gable. You are pinned there until dusk.
      - Go to ground in the drains | Stealth, easy | You come up half a mile off, and watch it guarding an empty ditch. | The drain goes the wrong way, for a long way.
      - Stand and meet it | fight kite_raider | You keep the signal book, and let the kite go. | You are picked up, carried a bit and put down hard.
  the_lull:
    kind: strange
    text: At {place}, the Wind stops. Everyone falls over. You can hear a lark, and a mile off, quite clearly, {antagonist} giving orders. You have perhaps four minutes, and every part of you wants to lie in the grass.
    goal: use the Lull and be tied down when it ends
    topics: {quiet: "There is a thumping in it, which is you.", west: "Along the horizon is a thin, dark, level line."}
    approaches:
      - Keep your head, and listen | Composure | You get the whole plan, in a conversational tone. You clip on with ten seconds in hand. | You listen to the lark. You would do the same again.
      - Run west, upright, while you can | Running, harm | A day's crawl in three minutes, with your arms out. You dive into a culvert as the sky comes down. | You go for one more ring bolt than there is time for.
      - Shout, to everyone in the valley | Leadership, difficult | Nobody has ever addressed them all at once. From farm after farm, thinly, comes an answer. | {Antagonist} can hear you just as well.
  the_thing_in_the_net:
    kind: strange
    text: Something has come down at {place} from very far upwind. It is a silver balloon as big as a barn, with a box underneath that is talking in no known language. {Antagonist}'s people are on their way to claim it.
    goal: learn what the box has to tell
    topics: {box: "It has a glass eye, and a picture of the world with an arrow on it.", balloon: "It is tearing free, a stitch at a time."}
    approaches:
      - Open it up | Electronics | It has been taking pictures all the way. The last is of {antagonist}'s camp, from above, yesterday. | It says something reproachful and dies. You save a battery.
      - Try it with Hand | Signalling, difficult | There is a pause. Then somebody, somewhere, tilts the eye up and down, and shows you what they have seen. | You seem to have asked it to sound a siren.
      - Cut the box free and hide it | Athletics, harm | The balloon goes on east, and the searchers go after it. You have all night with the box. | The balloon takes you along for the first two fields.
  the_singing_wires:
    kind: strange
    text: The way on lies through a mile of old fences beyond {place}, where the Wind has learned to do voices. People go in, hear somebody that they lost, and unclip. {Antagonist} keeps a cache in the middle, for that reason.
    goal: get through the singing wires
    topics: {voices: "They never quite say words. It is the tune of being called in for tea.", wires: "Each voice is one wire, at one tightness."}
    approaches:
      - Listen, and keep walking | Composure, harm | You say goodbye, properly this time. The cache is under a sheet of tin. | You come to at the end of your tether, with your hand on the clip and your nails torn.
      - Slacken the wires as you go | Ropework | One by one the dead go flat, and turn into cows. | You tighten the wrong one, and must sit down until it has finished with you.
      - Stop your ears and follow the carriers' marks | Tracking | Whoever stocks the cache is frightened too, and has left a very clear trail. | With your ears stopped you lose the Wind's direction, and go round twice.
  the_indoor_people:
    kind: strange
    text: Under {place} is a car park where forty people have not been outside since the first day. They wear ties. They believe that it is a spell of bad weather, and {antagonist} has been trading with them as "the council".
    goal: find out what they have been giving the council
    topics: {residents: "They ask if the trains are running. The children have never seen a train, and ask too.", barrier: "It is down, and they respect it."}
    approaches:
      - Be from the council's head office | Deception, easy | They have kept copies of everything, and have a number of complaints. | They ask for your identification, and ring a bell that rings at {antagonist}'s.
      - Tell them the truth, kindly | Persuasion, difficult | The eldest says that she had wondered. She takes off her lanyard, and brings you the books. | They thank you for calling, and show you to the ramp.
      - Look in the boots of the cars | Lockpicking | Level Three is an armoury, with a list of who has drawn what. | An alarm goes off that has been waiting thirty-one years.
  two_on_a_rope:
    kind: moral
    text: At {place} a ring bolt is drawing out of the rock, with two people streaming from it. The far one is {antagonist}'s lieutenant, who knows everything. The near one is {stranger}, who has a knife out and is looking at you.
    goal: settle who comes off the rope
    topics: {bolt: "It would hold one. It has about an inch to go.", lieutenant: "He is signing something over and over. It is a child's name."}
    approaches:
      - Be the bolt | Athletics, difficult, harm | You get a turn round your waist and your heels in a crack. Both come in, and the lieutenant has changed sides on the way. | You hold them until help comes. Something in your back will always remember it, and he is past talking.
      - Get a second line on them | Ropework | The bolt goes past your ear just as the new knot bites. Nobody mentions the knife. He tells you what you ask. | It reaches {stranger}. The other one gets small very quickly.
      - Ask your questions now, in Hand | Intimidation, easy | He answers them all. Then the bolt holds after all, and the three of you have to walk home together. | He needs both hands for the rope. You have wasted the inch, and only one is saved.
  room_for_six:
    kind: moral
    text: Nine people have blown in at {place}, from a lee that {antagonist} broke. They know how it was done. The shelter has air and water for six more, and the keeper has asked you, as an outsider, to choose.
    goal: find an answer for the nine
    topics: {shelter: "There is a back chamber, full of sand to the roof.", keeper: "She has chosen before. She has a store that she calls empty, and stands in front of."}
    approaches:
      - Dig out the back chamber | Digging, harm | It takes all night and both hands. Nine sleep, and in the morning they draw you a diagram. | You make room for two. The ninth is you, outside.
      - Ask what is behind the keeper | Insight | It is her dead son's room. She opens it herself, and is the better for it. The nine tell you everything. | It really is empty. She does not speak to you again, and you have to choose.
      - Take three on with you to the next lee | Survival | You get them there alive, by ditches. They talk the whole way. | You get them there. It is two days in the wrong direction.
  the_bad_news:
    kind: moral
    text: "{Stranger} keeps the gate at {place} for {antagonist}, and does it only to pay for a sister's keep upwind. You are carrying the letter which says that she died in the spring. You could deliver it now, or after you are through, or never."
    goal: get through the gate, and do right by the letter
    topics: {letter: "It has a black corner. Everyone who has carried it has known.", gate: "It is the only way, short of the drain."}
    approaches:
      - Deliver it, and stay | Insight | You sit there until it has been read enough times. Then {stranger} takes the gate off its hinges, and lets the Wind have it. | You are blamed, as carriers are. The gate stays shut for three days.
      - Say that she sends her love | Deception, easy | You are waved through with a present for her. It is a comb. You still have it. | You are asked how her leg is, and choose the wrong answer.
      - Leave it on the hook and go by the drain | Stealth | You are well beyond the wall when you see the gate lamp go out. Nobody follows you. | You are caught in the grating, and have to watch it being read.
  the_cutter:
    kind: moral
    text: The people at {place} have caught a cutter, and are about to unclip her. She is sixteen. She did it for {antagonist}, for a bag of flour, and three people died. She is the only one who knows the way into the camp.
    goal: learn the way in before the sentence is carried out
    topics: {girl: "She was told that the line would be empty.", bereaved: "The man holding her clip lost a wife. He does not look as if he wants to be holding it."}
    approaches:
      - Ask for her to be sentenced to the line instead | Persuasion, difficult | She will walk it and mend it every day that she lives. The widower nods. She draws you the way in. | They hear you out, and then they do it. You find your own way, slowly.
      - Slip a second tether on her | Ropework | They see her go, and are satisfied. You reel her in behind the next wall, and she owes you everything. | The tether is noticed. In the uproar she gets away, and so must you.
      - Read the way from her boots | Tracking, easy | Red clay, sheep wool and tar. You have what you need, and you do not stay to watch. | They are not her boots. By the time you know that, there is nobody to ask.
  right_of_way:
    kind: social
    text: Halfway along the line beyond {place} you meet a funeral coming the other way, eleven people and a coffin, all on the one rope. Somebody must unclip to pass. The dead man worked for {antagonist}, and they are in no mood to be generous.
    goal: get past the funeral
    topics: {custom: "The post goes first, then the sick, then the dead, then everyone else.", widow: "She is signing to herself, and it is not grief. It is a list of what he was owed."}
    approaches:
      - Pass them with two slings and no unclipping | Ropework | You go over all twelve like a stitch. The widow, impressed, tells you what he died of knowing. | You end up tied to the coffin, and attend the funeral.
      - Offer to collect what he was owed | Negotiation, easy | She gives you the list, with the address. They all lie flat and let you crawl over. | She wants it in advance. You back up half a mile.
      - Unclip, and go round them by hand | Climbing, difficult, harm | It is the greatest respect that can be shown. His brother catches your wrist at the end, and tells you something. | The eleventh mourner's coat comes away in your hand.
  the_door:
    kind: physical
    text: Somebody has opened a west door at {place}, which is never done, and the Wind is indoors. Bedding, hens and {antagonist}'s agent are all leaving by the east. In a minute the roof will follow.
    goal: shut the west door
    topics: {door: "It is a ton of steel, flat against the wall, and humming.", roof: "It is lifting at one corner. If the east side were shut first, the air would have nowhere to go."}
    approaches:
      - Get everyone on one rope | Leadership | Sixty people, and a grandmother calling the time. It shuts like the end of the world, and somebody has sat on the agent. | They pull in three directions. It is shut by nightfall, on an empty larder.
      - Block the far end first | Weather Sense | The gale indoors stops like a held breath, and a child closes the door with one hand. The agent is still inside. | The roof goes. It is a long night's work to fetch it.
      - Put your shoulder to it | Athletics, difficult, harm | Inch by inch. They will be showing the dent to visitors for years. | It shuts, with some of your hand.
  the_paper_boats:
    kind: puzzle
    text: Somebody shut up in {antagonist}'s stronghold has been letting go of messages, hundreds of them, written on leaves. They are all over {place}. Each has three or four words.
    goal: piece together the prisoner's message
    topics: {leaves: "Some are green and some brown. The prisoner has been at it since spring.", goats: "They have been following the story closely."}
    approaches:
      - Sort them by the season of the leaf | Survival | Bud to fall, it makes a diary, with the guards' hours in it. | You have two autumns mixed up, and plan round a door that has been bricked in.
      - Set the children to gather and match | Leadership, easy | They have been collecting them for months, and have swaps. | They improve it. You set off to look for a dragon.
      - Fly an answer back, on a long line | Signalling, difficult | It takes a mile of thread and a sideways kite. A far-off shutter blinks, and you can ask what you like. | It is answered promptly, by a guard.
  under_the_grit:
    kind: stealth
    text: A brown-out has come down on {place}, and {antagonist}'s sentries cannot see their own hands. They have strung threads between them, tied to their fingers. What you want is in the middle of the web.
    goal: get through the sentries' threads
    topics: {threads: "One tug is All well. They go round about once a minute.", ground: "There is a hand's depth of new dust, and more coming."}
    approaches:
      - Feel your way under | Stealth | You pass between two of them, close enough to share a coat, and come back the same way with the prize. | You find a thread with your ear. You get out with a handful, and they know it.
      - Tie the threads to each other | Ropework | They go on assuring one another that all is well until morning. | You tie one to yourself.
      - Take out two and hold their threads | fight 2 wall_man | You tug All well with one hand and help yourself with the other. | They cannot see you, but there are only so many places you can be.
  the_rolling_house:
    kind: chase
    text: "{Antagonist}'s strongroom is a steel tank, and it has just come off its chocks at {place}. It is bowling east with the clerk inside. Every time that the hatch comes round, he screams a little."
    goal: stop the rolling strongroom
    topics: {tank: "It pulls to the left, where the safe is.", country: "There is a bog on one hand and a cliff on the other."}
    approaches:
      - Come alongside and nudge it | Sailing, harm | It settles in the bog, hatch upward. The clerk gives you everything, and is sick. | It nudges you.
      - Get a line round it and a turn round a bolt | Ropework, difficult | It winds itself to a stop like a cotton reel. | It takes the rope, the bolt and your afternoon.
      - Follow what falls out | Scavenging, easy | It leaves a ledger in every hedge, and the clerk in the last one. | You collect four miles of blank forms.
  the_still_room:
    kind: strange
    text: At {place} there is a circle, ten feet across, where the Wind does not go. Nothing shelters it. A dandelion clock is standing in the middle, whole. {Antagonist}'s surveyor went in a week ago with the plans, and is sitting there, smiling.
    goal: get the plans out of the calm
    topics: {surveyor: "He has not eaten. He says that he will be along in a minute.", edge: "It is as sharp as glass. There are a good many boots round it, with the laces tied."}
    approaches:
      - Go in, and come out again | Composure, difficult, harm | It is every summer evening that you have been told about. You pick up the plans and the man, and leave. | Your tether is hauled in by a passer-by, two days later. You bite him.
      - Fish for them from outside | Ropework | You have to aim off for no wind, which takes some thought. You land the satchel, and then its owner. | You hit the dandelion. He weeps, and tears the plans up small.
      - Tell him about something worth coming out for | Storytelling | You do soup, from the onion onwards. He gets as far as the edge, and you grab him. | He tells you about the quiet, and he is better at it.
  the_upwind_fire:
    kind: moral
    text: You smell smoke at {place}, and trace it to {stranger}, in a hole, with a fire the size of a fist and a newborn who is blue with cold. The law says to put it out and report it. The warden would pay you with all that she knows of {antagonist}.
    goal: keep both the child and the lees safe
    topics: {fire: "One spark would do. There are four lees downwind, and a dry summer behind you.", warden: "She is ten minutes off, and has a nose like a dog."}
    approaches:
      - Build a hearth that cannot spark | Survival | Two pits, a tunnel and a wet sack. The baby turns pink. {Stranger} has run from {antagonist}'s camp, and can draw it. | It smokes. You spend the night leading the warden in circles.
      - Put it out, and be the fire | First Aid, harm | You sit until dawn with the child inside your shirt and your back to the gap. You are told everything, in a whisper. | The child lives. You cannot feel your back, and then you can.
      - Bring the warden, and make her look | Persuasion, difficult | She looks for a long time, and says that she has a cold and can smell nothing. She takes them home, and pays you anyway. | She does her duty. They are alive, and outlawed, and you see them to the next shelter.
climaxes:
  the_top_of_the_wall:
    kind: physical
    text: "{Antagonist} has gone up onto the highest wall at {place}, into the full Wind, where no guard will follow. There is one line along the top and you are both on it. It is here or nowhere that you {goal}."
    goal: "{goal}"
    topics: {line: "It is old, and it is all that either of you has.", below: "Everyone has come out to the edge of the shelter. They can see your hands."}
    approaches:
      - Know the gust before it comes | Survival, harm | You lie flat one second early. When you look up, {antagonist} is streaming from the line, ready to agree to anything. | You are both wrong, but only you are standing.
      - Tell the people below, in the largest Hand you have | Leadership | You let go with both arms to say it. Six hundred people take hold of the bottom of {antagonist}'s rope, and wait. | The grit comes down between you and them like a blind.
      - Go along the line | fight antagonist | At the end you have a knife and a rope in front of you. You put the knife away, and haul {antagonist} in. | You hang in your harness, turning, and see it all happen.
  the_great_run:
    kind: chase
    text: "{Antagonist}'s flagship leaves {place} with six sails set, and you drop onto the stern as it passes. The motorway ends in nine miles, at a bridge that is not there. That is how long you have to {goal}."
    goal: "{goal}"
    topics: {rig: "Everything depends on one block at the masthead.", crew: "They have not been told about the bridge."}
    approaches:
      - Shoot away the masthead block | Shooting | An acre of sail goes on without you. The cart rolls to the very edge, and you step down with what you came for. | At ninety miles an hour, on those tyres, you hit the sky. You jump at the last bend.
      - Work forward underneath, and take the helm | Stealth, harm | You come up between the steersman's feet and take the slip road. {Antagonist}, who was standing, goes straight on. | A pothole shakes you off like a drip.
      - Clear the deck | fight antagonist | You drop the anchor through a crash barrier, and it is suddenly very peaceful. | You are put over the side, at speed.
  the_day_of_calm:
    kind: social
    text: You come up with {antagonist} at {place} just as the Wind drops. In the huge silence, both sides stand with their weapons, hearing each other breathe. You have until the Backhand to {goal}.
    goal: "{goal}"
    topics: {followers: "Most have never heard their leader's voice. It is rather small.", shelter: "There is one, with one door, and you are nearer."}
    approaches:
      - Use your voice | Persuasion | You speak to them aloud, as one does to family. It is very hard to kill somebody after that. They come in with you, and bring {antagonist} along. | Your voice cracks from disuse. Somebody laughs, and then the sky falls.
      - Bring out what you have picked up along the way | Scavenging | You lay it on the ground, piece by piece, and for once it stays there. Anyone can see what it adds up to. | You are still laying it out when the Wind takes the lot.
      - Fight, standing upright | fight antagonist | Neither of you knows how, without something to lean on. You learn first. | You lean on a wind that is not there.
disasters:
  the_wall_goes:
    kind: physical
    text: You are at {place} when {threat}. Within the hour the Wind has found a way in here too, and is opening the shelter like a tin. {Ally} has the children roped together, and nothing to tie them to.
    goal: get the children to cover
    approaches:
      - Take the end of the rope, and crawl | Athletics, difficult, harm | You reach the culvert with nineteen children flying behind you like a kite's tail, and count them in. | The rope goes through your hands. You will always know how long it was.
      - Find the one place that will hold | Survival, difficult | It is the inspection pit of a garage. You lie on top of them until morning, and everyone gets up. | It would have held, last year.
      - Rig a net from what is left | Ropework, difficult | Bedsteads and bunting. It catches every one of them, and {ally} by a foot. | There is not enough left.
  the_scavengers:
    kind: social
    text: The kites bring the news when {threat}. By evening the survivors are blowing into {place}, and {antagonist}'s people are waiting at the net, with chains for anyone who can haul.
    goal: keep the survivors out of the hauling gangs
    approaches:
      - Claim them all as post | Deception, difficult | You write an address on every forehead. Nobody stops the post, even now. | They look at the stamps, and laugh.
      - Cut them out of the net from behind | Stealth, difficult | When the lamps are lit there is only a hole. Thirty people follow {ally} down a ditch, towards some other start. | The net is belled.
      - Stand between the net and the chains | fight 2 wall_man | The netters, who have watched a good deal in their time, finally pick up their poles. | There is a chain for you as well.
  east:
    kind: chase
    text: There is nothing left to stay for when {threat}. One cart at {place} still has a mast. {Ally} has loaded it with the seed pots, the post and whoever could walk, and the raiders' kites are already overhead.
    goal: get the last cart away
    approaches:
      - Set every rag and steer | Sailing, difficult, harm | You outrun the kites, the smoke and the map. Somewhere there will be a hill to get behind. | The mast goes at the first bridge.
      - Ride on the tail and keep them off | Shooting, difficult | Three shots, three cables. The cart goes on into the dusk with everything that matters. | You run out before they do.
      - Stay behind and cast them off | fight kite_raider | You watch the sail out of sight. In a year or so, there may be a letter. | The mooring is still fast when you fall.
