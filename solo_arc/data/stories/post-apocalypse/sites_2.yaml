sites:
  last_turbine:
    name: the Last Turbine
    text: One tower still stands on the ridge, with blades cut down to stubs. Pilgrims queue at the foot with dead batteries. A priest in a hard hat is anointing the door with grease.
    again: The blades are still going round. People come out every morning to check.
    things:
      blades: One is a wing, one is a canoe, and one is believed to be original.
      pilgrims: Some have brought telephones. They get about a minute of a photograph.
      priest: He has the manual by heart, in all six languages.
      door: It says DANGER OF DEATH, which is the text for most sermons.
    search: Go through the box of spent offerings
    found: Among the leaking batteries is {prize}.
    way_in: Ask the priest for {prize}
    obstacle:
      kind: social
      text: The priest has shut {prize} in the holy of holies, which is the fuse cupboard. It may be opened only by a Qualified Person.
      goal: be found Qualified
      approaches:
        - Answer the catechism | Electronics | Brown is live, blue is neutral. He kisses you on both cheeks, and stands back. | You say that red is live. That is the old religion, and he is very cold.
        - Go up and grease what he is too old to reach | Climbing, harm | He has been hiding it from the faithful for two years. He opens the cupboard without a word. | The ladder has been mended with faith.
  the_viaduct:
    name: the Viaduct
    text: Twenty arches cross a valley, with one bright rope along the top. Travellers wait their turn in a signal box. A heap of hats has built up against the far hillside.
    again: Somebody is halfway over, lying very flat, and thinking.
    things:
      arches: The Wind goes through them so fast that it fogs.
      rope: It has been polished by everyone who ever had to be somewhere else.
      box: Wills are written on the walls, and most have been crossed out on the way back.
      hats: There is a woman who goes down for them once a year, and sells them at this end.
    search: Look behind the levers in the signal box
    found: Left for safety by somebody who did not return is {prize}.
    way_in: Reach the stuck traveller who has {prize}
    obstacle:
      kind: physical
      text: A pedlar has frozen over the eleventh arch, with {prize} in his pack. He has been there since breakfast, and there are queues both ways.
      goal: get the pedlar moving
      approaches:
        - Crawl out and talk about something else | Persuasion | By the time that he has finished about his sister-in-law, he is across. He says to take anything. | You tell him not to look down, and he had not thought of that.
        - Rig a sling and have him hauled | Ropework | He comes in like a wardrobe, and you collect your fee from the pack. | He has got his teeth round the rope, and the sling comes back with his trousers.
  glass_beach:
    name: the glass beach
    text: All the windows of a city lie here in green drifts, ground as fine as sugar. Duckboards lead across. Rakers in leather hoods are working over a ridge for pieces big enough to see through.
    again: The sun comes out, and you have to stand with your eyes shut until it stops.
    things:
      drifts: They are the loveliest thing in the country, and you must not breathe near them.
      duckboards: They are replaced every month, having become thin.
      rakers: They retire at thirty, and are very well thought of, briefly.
    search: Borrow a rake
    found: The tines bring up a doorknob, frosted all over, and then {prize}.
    way_in: Go off the boards for {prize}
    obstacle:
      kind: physical
      text: Twenty yards from the boards, on a slope of fresh splinters, lies {prize}. The crest above it is starting to smoke.
      goal: fetch it before the drift moves
      approaches:
        - Make shoes out of what is lying about | Scavenging | Two tea trays and some flex. You slide there and back like a skater. | One tray goes on ahead, and you come back hopping.
        - Go in the slack after a gust | Weather Sense, harm | The glitter settles, and you have nine seconds. You need eight. | You need eight seconds, and there are going to be seven. You turn back.
  level_minus_two:
    name: Level Minus Two
    text: The hospital has gone, and its car park carries on. Beds stand in the marked bays. At the end, relatives are pedalling bicycles to light the surgeon's table.
    again: The light dips, somebody shouts "Pedal," and it comes up again.
    things:
      beds: Those nearest the ramp are getting better. Those marked Long Stay are not.
      bicycles: The rule is that you pedal for a stranger. It was found that kin go too fast, and blow the bulb.
      table: It used to be for table tennis, and is scrubbed white.
    search: Look through the tray of things taken out of people
    found: Beside a teaspoon and half a weathercock is {prize}, which you hope was only in a pocket.
    way_in: Ask the ward sister for {prize}
    obstacle:
      kind: social
      text: The sister has {prize} among the patients' effects, and no time. A man has come in with a gate through him, and she is short of a pair of hands and a pair of legs.
      goal: earn a minute of her time
      approaches:
        - Hold what you are told to hold | First Aid | It is warm, and it beats. Afterwards she throws you the key of the locker. | You are moved aside by a hip, and somebody of eleven takes over.
        - Take a bicycle | Athletics | Two hours, and the bulb never flickers. The man will live, and so will the gate. | You cramp, at a delicate moment, and are spoken to in the dark.
  plate_chapel:
    name: the wreckers' chapel
    text: It crouches under a flyover, shingled with number plates. Inside are pews made of car seats, and an altar with a coil of wire on it.
    again: There is a new plate by the door, still bent.
    things:
      plates: There is one for each cart. On Sundays the whole list is read out, and the congregation says "Sorry" after each.
      pews: Everyone wears the belt.
      altar: The wire is blessed for a clean break and no children aboard.
    search: Feel in the glove box that they use for alms
    found: Somebody with a bad conscience has put in {prize}.
    way_in: Take {prize} from the wreckers' tithe
    obstacle:
      text: A tenth of every wreck is heaped behind the altar, and on top is {prize}. Two wreckers are keeping vigil, with their knives beside them on the hassocks.
      goal: get it from behind the altar
      approaches:
        - Say that you have come about one of the plates | Deception | They have dreaded you for years. They press it on you, with a ham. | You pick a plate that belonged to the left-hand one's mother.
        - Go up the aisle during the Sorries | Stealth | There are four hundred, and their eyes are shut for all of them. | You lean on a pew, and it reclines.
        - Disturb the service | fight 2 wrecker | They seem to feel that it was due. | They pray for you, while going through your coat.
  long_ditch:
    name: the end of the Long Ditch
    text: Thirty miles of trench stop here, at a face of clay. A row of spades stands against it. The diggers' kettle is still on its hook, and they kept a diary on the wall.
    again: Somebody has taken out one more spadeful. Most visitors do.
    things:
      clay: It is due west, and looks like all the rest.
      spades: Fourteen, cleaned and oiled. Wherever their owners went, they were not hurried.
      kettle: It is for cold tea. They were law-abiding people.
      diary: The last entry says "Had an idea."
    search: Look along the diggers' shelf
    found: Behind fourteen mugs, a later visitor has left {prize}.
    way_in: Dig out {prize} from the fall
    obstacle:
      kind: physical
      text: The side of the ditch has slumped on somebody's camp. The somebody got out, and has left a note to say that {prize} is under there, and welcome.
      goal: get under the fall
      approaches:
        - Take one of the fourteen spades | Digging | It is the best spade that you have ever held. You have to make yourself stop. | The rest of the side comes down, and you are back where you began, but shorter.
        - Work out where the sleeper's head was | Tracking | Boots there, so pillow here. You go in up to the elbow, once. | You find the other end, and a sock.
  drift_library:
    name: the Drift Library
    text: Loose pages fill the drawers of a dead furniture warehouse, filed by their first word. Readers sit under a net. The eleven nearly complete books are in a glass case.
    again: There has been a sensation. Somebody has found a page 2.
    things:
      drawers: '"The" has its own wing.'
      readers: Each is allowed one page, and they swap in the porch and try to make it join up.
      net: It is in case anybody opens the door.
      case: One is a great novel, one is about pressure cookers, and scholars are divided as to which.
    search: Try the drawer marked Miscellaneous
    found: Filed under a slice of ham is {prize}.
    way_in: Track {prize} through the catalogue
    obstacle:
      kind: puzzle
      text: The desk agrees that {prize} was handed in, and has been put away correctly. That was by a cataloguer who has since died, and who had a system.
      goal: find where it was filed
      approaches:
        - Master the system | Investigation | She filed things by what she said on seeing them. It is under "Oh". | You emerge at dusk, knowing a great deal about the first half of many things.
        - Look for the drawer with no dust on it | Observation | One handle in four thousand has a shine. | That is where the staff keep the page with the bedroom scene.
  heaped_reservoir:
    name: the Heaped Water
    text: The reservoir has all been blown to one end, where it stands in a slope. Cottages have been built on the dry bed at the other. Each has a boat tied to its chimney.
    again: The water is a little steeper today.
    things:
      slope: Ducks go up it with difficulty, and come down for fun.
      cottages: The soil is wonderful, and nobody keeps anything on a low shelf.
      boat: It is for Lulls. The water comes home in about four minutes.
    search: Walk the tidemark from the last Lull
    found: In a line of weed across somebody's roof is {prize}.
    way_in: Wade into the slope for {prize}
    obstacle:
      kind: physical
      text: You can see {prize} quite clearly, sealed in a plastic tub in a shopping trolley, ten feet into the hill of water. A pike is looking out at you from about the level of your face.
      goal: get it out of the water
      approaches:
        - Take a breath and walk in | Athletics, harm | It is like going through a cold curtain. You come out backwards with the whole trolley. | The slope rolls you up to the top, and the Wind throws you off.
        - Run a raft up the slope, and grapple | Sailing | You hang at the crest on a scrap of sail, hook it, and toboggan home. | You arrive in a cottage garden, with the pike.
  caravan_heap:
    name: the caravan heap
    text: Six hundred holiday homes arrived here in one night, and have been lived in as they fell. Passages run through the windows. A directory is painted on an upturned gas bottle.
    again: The heap has settled, and two families who were not speaking now share a door.
    things:
      homes: They are called Sea View, Happy Days and Dunrushin. In some the carpet is overhead.
      passages: It is manners to look straight ahead when crawling across a stranger's bed.
      directory: '"Patels, in, down, left at the sink. Old Tom, ask."'
    search: Try the cupboards of an empty van
    found: Under the seat that turns into a bed is {prize}.
    way_in: Find the middle of the heap, and {prize}
    obstacle:
      kind: puzzle
      text: Whatever is dropped in the heap works its way down to one van at the very bottom, and so has {prize}. An old woman lives there on what arrives. Nobody remembers the way.
      goal: reach the bottom van
      approaches:
        - Drop a marble, and follow it | Tracking | It takes you through nineteen homes. She has the thing ready, and keeps the marble. | It is eaten by a baby on the third level.
        - Ask at every kitchen | Persuasion | You are handed down from aunt to aunt, and arrive very full. | You take sides in something, and are routed to the outside.
  tethered_orchard:
    name: the Tethered Orchard
    text: The apple trees are pegged out flat, like hides. Pickers lie on planks above them and reach down. Each apple wears a little sock, and there is a press in a dugout.
    again: Somebody is going round with a mallet, tightening the trees.
    things:
      trees: If a peg draws, the bough gets up and has to be wrestled.
      planks: The pickers are slid along them with a pole.
      apple: It has a number. A family in the next county is waiting for it.
      press: The cider is called Backhand, since there is a short, wonderful calm.
    search: Rummage in the basket of odd socks
    found: One is lumpier than the rest, and has been pulled over {prize}.
    way_in: Get {prize} off the loose bough
    obstacle:
      kind: physical
      text: A bough has drawn its peg and is flogging the ground. Snagged at the tip, and going by about once a second, is {prize}.
      goal: master the bough
      approaches:
        - Throw yourself on it at the bottom of the stroke | Athletics, harm | You ride it twice, and then three pickers land on you. | You are bowled, overarm, into the next row.
        - Show them where it should have been pruned | Farming | One cut, and it lies down like a lamb. They give you what it was holding. | You take off the wrong limb, which had apples 60 to 74 on it.
  border_post:
    name: the border post
    text: A striped hut blew here from some other frontier, barrier and all. The family who live in it have kept up the flag, and a desk with eleven rubber stamps. You could easily walk round.
    again: They welcome you back to wherever this is.
    things:
      hut: The notices are in an alphabet that nobody knows, and are obeyed as far as possible.
      barrier: It is raised for everyone, but they like to be waited for.
      flag: What is left is a green thread. They are fiercely loyal to it.
      stamps: One is thought to mean "Livestock". It is kept for people they like.
    search: Look in the bin for things not declared
    found: Under some forbidden fruit is {prize}.
    way_in: Clear {prize} through customs
    obstacle:
      kind: social
      text: They have impounded {prize}. It is the first thing that they have ever impounded, and the children have been allowed to stay up.
      goal: get it released
      approaches:
        - Present your credentials as an ambassador | Deception | You show a seed packet. There is an anthem, and it is returned under diplomatic seal. | The grandmother asks the capital of your country, and you hesitate.
        - Go through every formality, with a straight face | Composure | Nine forms and an interview. They say that it is the best day they have had, and stamp you Livestock. | You laugh at the hat, and the frontier is closed for ten minutes.
  lost_and_found:
    name: the Lost and Found
    text: Those who blow in alive are kept in this old swimming bath until called for. They sit along the steps with labels on. There is a register, and a wall of lockers for what they were holding.
    again: Every face turns to the door, and then is nice about it.
    things:
      steps: Newcomers start at the shallow end.
      labels: '"Man, about 40, says Kevin." "Girl, with door."'
      register: Last month two were claimed, and one pair gave up and claimed each other.
      lockers: It is mostly washing. People will go after it.
    search: Try the lockers that have no owner
    found: Wrapped in somebody's last clean sheet is {prize}.
    way_in: Ask the new arrival for {prize}
    obstacle:
      kind: social
      text: A woman came in last night, gripping {prize}, which she caught hold of somewhere on the way. She has not spoken, or opened her hand. She thinks that it is what is keeping her down.
      goal: get her to let go
      approaches:
        - Give her something better to hold | Insight | You offer your wrist. It is an hour before you get it back, and the marks last a week. | You offer a brick. She looks through it.
        - Tie her to the building, where she can see the knots | Ropework | She checks all five. Then the fingers come undone, one by one, and she asks where this is. | She has seen a knot like that before, lately.
  cooling_tower:
    name: the cooling tower
    text: A village winds up the inside on a single ramp, under a round lid of racing cloud. Baskets go up and down on pulleys. At the bottom is a pond, and everything echoes.
    again: You hear your own arrival being discussed, from all sides.
    things:
      ramp: The best families live at the bottom, and the top ones drop things on them.
      baskets: They carry dinners, infants and replies.
      pond: It is the only flat water for fifty miles. People bring their faces to look at.
    search: Dredge the edge of the pond
    found: Among generations of dropped spoons, dry in a sandwich box, is {prize}.
    way_in: Intercept the basket with {prize}
    obstacle:
      kind: chase
      text: Somebody has put {prize} in a basket, which has stuck halfway up. When it is freed it will go to the top, and be emptied over the rim.
      goal: catch the basket
      approaches:
        - Take the ramp | Running | Eleven laps, through everybody's front room. You lean out, and have it. | There is a wardrobe being moved on the ninth lap, and no way round it.
        - Find the spot where a whisper carries to the winchman | Observation | It is a worn flagstone. You say "Down, please," and it comes. | You stand a foot wrong, and say it to a woman in a bath.
  kite_yard:
    name: the kite yards
    text: Cables slant up from a row of winches into the murk, thrumming. Somewhere on the end of each is a lookout. Their dinners go up on little sails, and a spare kite is pegged out for patching.
    again: A dinner has come back down, with a complaint.
    things:
      cables: Put a stick to one and your ear to the stick, and you can hear somebody singing.
      winches: Each has a name chalked on it, and a weight, and a birthday.
      dinners: It is always dumplings. Soup was tried.
      kite: It is made of a tent, and still has a pocket for a torch.
    search: Look over the ground under the cables
    found: In a dinner pail, driven an inch into the turf by its fall, is {prize}.
    way_in: Get {prize} down from the pirate kite
    obstacle:
      text: A raider has hitched a kite to the end winch, and hangs there sixty feet up, stealing dinners. Among the loot on the crossbar is {prize}.
      goal: bring down the raider's loot
      approaches:
        - Shoot out one panel | Shooting | The kite comes down in slow swings, like a leaf, into the arms of the cook. | You hit a dumpling.
        - Send up a false grit warning | Signalling | The raider cannot get down fast enough, and leaves everything on the bar. | All the other lookouts come down, and want a word.
        - Go up the cable | fight kite_raider | It is settled with one hand each. You ride down with the loot in your lap. | You return by the cable, faster than a dinner.
  the_sock:
    name: the Sock
    text: An orange windsock stands out from a pole, as stiff as a carrot. The Observer sits below it in a booth, with a log. All the worn-out socks of former years are laid up in a shed.
    again: It is pointing east.
    things:
      windsock: It is renewed each spring, by a procession.
      booth: There is a gong in it, for if anything should change. A spider has the use of it.
      log: '"W. W. W. W. W." One entry from the year twelve has been scratched out, and the man dismissed.'
      shed: Thirty socks hang straight down. Visitors find it rather shocking.
    search: Feel in the toes of the old socks
    found: In the year twenty-six you come on {prize}.
    way_in: Get {prize} out of the Sock
    obstacle:
      kind: stealth
      text: The Sock has swallowed {prize}, and has a lump in it. The Observer will not have it lowered. He has not taken his eyes off it for more than a blink in nineteen years.
      goal: get at the Sock
      approaches:
        - Offer to take the watch while he sees his family | Persuasion | They live behind the shed, and have grown. You have ten minutes, and need two. | He asks what you would write, and you say "West". It is W.
        - Go up the back of the pole, one blink at a time | Stealth, difficult | It takes forty blinks. He logs a slight improvement in the shape. | He sees the Sock twitch sideways, and you have to talk him away from the gong.
