format: 1
title: Night Service
blurb: A wet port city where habit is magic, demolished streets linger, and the witches work for the council.
tone: Sodium light, tea and tiredness. The uncanny is a matter of shifts and forms. Be kind to the dead, and funny about the living.
avoid: [wands and wizard schools, glamorous vampires, ancient prophecies, guns as an answer]
world_rules:
  - In Marlmouth, whatever enough people do the same way for long enough becomes a spell. The strongest in the city is the bus timetable.
  - Witches notice these habits, mend them and borrow from them. They cannot invent one overnight.
  - Nothing pulled down quite goes. Lost streets make up the Formerly, which can be reached after the last bus by anyone with an old key or an old address.
  - The dead are habits that have outlasted their people. They are seldom wicked and often in the way.
  - The council's Department of Night Works once had four hundred staff. It has nine.
  - Whoever accepts a cup of tea can do no harm until it is finished.
  - By day, most people explain it all as subsidence.
heroes: [bisi, anselm]
skills:
  Witchcraft: knowledge
  Warding: reasoning
  Exorcism: will
  Divination: perception
  Streetwise: presence
  Driving: finesse
  Bureaucracy: knowledge
  Local History: knowledge
  Animal Handling: empathy
  Singing: presence
items:
  ticket_punch: {name: Conductor's punch, text: Whatever it clips has to get off at the next stop., bonus: {Exorcism: 10}}
  road_salt: {name: Bag of council grit, text: Salt is salt., bonus: {Warding: 10}}
  hi_vis: {name: Hi-vis tabard, text: The only true cloak of invisibility., bonus: {Stealth: 10}}
  donkey_jacket: {name: Night Works donkey jacket, text: "Three people have died in it, and all of them look out for you.", armor: light}
  street_atlas: {name: Street atlas of 1961, text: It is kept up to date with what is no longer there., bonus: {Local History: 10}}
  wooden_spoon: {name: Nan's wooden spoon, text: It has been stirred the same way for eighty years., bonus: {Witchcraft: 10}}
  lanyard: {name: Blank lanyard, text: People read on it whatever they were dreading., bonus: {Deception: 10}}
  brown_teapot: {name: Brown teapot, text: It has never been washed and is seldom wrong., bonus: {Divination: 10}}
  sovereign_ring: {name: Doorman's ring, text: It has ejected people from six clubs that no longer exist., bonus: {Brawling: 10}}
  latchkey: {name: Latchkey on a string, text: Doors feel sorry for it., bonus: {Lockpicking: 10}}
  date_stamp: {name: Town hall date stamp, text: Anything that it touches was received in good time., bonus: {Bureaucracy: 10}}
  plimsolls: {name: Lost-property plimsolls, text: They are always running for a bus., initiative: 10}
templates:
  launderette_witch: {name: Launderette witch, blurb: Can get anything out of anything., best: [knowledge, empathy], skills: {Witchcraft: knowledge, Warding: reasoning, Insight: empathy, Divination: perception, Dodge: agility}, attack: Witchcraft, items: [wooden_spoon]}
  night_inspector: {name: Night Works inspector, blurb: "One of the last nine, with a van and a backlog.", best: [reasoning, will], skills: {Bureaucracy: knowledge, Exorcism: will, Investigation: reasoning, Driving: finesse, Dodge: agility}, attack: Exorcism, items: [donkey_jacket]}
  doorman: {name: Door supervisor, blurb: Knows who is not coming in and what they used to be., best: [strength, presence], skills: {Brawling: strength, Intimidation: presence, Streetwise: presence, Warding: reasoning, Dodge: agility}, attack: Brawling, items: [sovereign_ring]}
  courier: {name: Bicycle courier, blurb: Delivers to addresses demolished before the war., best: [agility, endurance], skills: {Dodge: agility, Local History: knowledge, Stealth: agility, Running: endurance, Brawling: strength}, attack: Brawling, items: [street_atlas]}
adversaries:
  security_guard: {name: Site guard, tier: minion, blurb: Twelve-hour shifts and a torch like a club., best: strength, skills: {Brawling: strength}, attack: Brawling}
  show_person: {name: Artist's impression, tier: minion, blurb: "One of the smiling, faceless people from a developer's hoarding.", best: agility, skills: {Brawling: strength, Stealth: agility}, attack: Brawling}
  chucker: {name: Closing-time ghost, tier: minion, blurb: Has been asking what you are looking at since 1974., best: strength, skills: {Brawling: strength}, attack: Brawling}
  black_mould: {name: The Damp, tier: supporting, blurb: "Forty years of unanswered complaints, standing up.", best: [endurance, strength], skills: {Brawling: strength, Stealth: agility}, attack: Brawling}
  hex_for_hire: {name: Agency witch, tier: supporting, blurb: Curses by the hour and has no holiday pay., best: [knowledge, reasoning], skills: {Witchcraft: knowledge, Warding: reasoning, Dodge: agility}, attack: Witchcraft, yields: true}
  inspector: {name: Revenue inspector, tier: supporting, blurb: Died on the trams and has never accepted an excuse., best: [will, perception], skills: {Brawling: strength, Intimidation: presence, Observation: perception}, attack: Brawling, yields: true}
  developer: {name: Director of Regeneration, tier: major, blurb: The Director can take the memory out of a street like the bone out of a fish., best: [presence, knowledge], skills: {Persuasion: presence, Witchcraft: knowledge, Bureaucracy: knowledge, Dodge: agility}, attack: Witchcraft, yields: true}
  coven_chair: {name: Chair of the Residents' Association, tier: major, blurb: The Chair has twelve friends and a view about your bins., best: [will, knowledge], skills: {Witchcraft: knowledge, Warding: reasoning, Intimidation: presence, Dodge: agility}, attack: Witchcraft, yields: true}
  ghost_landlord: {name: Landlord of the Formerly, tier: major, blurb: The Landlord lets rooms to the dead at eight to a cupboard., best: [strength, presence], skills: {Brawling: strength, Negotiation: empathy, Exorcism: will, Dodge: agility}, attack: Brawling, yields: true}
  night_mayor: {name: Night Mayor, tier: villain, blurb: "The Mayor was elected in 1888 by the cemetery wards, and has held them ever since.", best: [presence, will], skills: {Leadership: presence, Witchcraft: knowledge, Bureaucracy: knowledge, Dodge: agility}, attack: Witchcraft}
  founder: {name: Founder of the Routine app, tier: villain, blurb: The Founder has two hundred thousand people doing the same thing at six each morning., best: [reasoning, presence], skills: {Witchcraft: knowledge, Deception: presence, Warding: reasoning, Dodge: agility}, attack: Witchcraft}
tables:
  given_names: [Abena, Agnieszka, Alfie, Bernadette, Carmel, Clive, Dele, Denise, Dilys, Errol, Farida, Fergal, Gloria, Gurpreet, Hyacinth, Idris, Imran, Jolene, Kasia, Keith, Lorraine, Mehmet, Maureen, Nasreen, Niamh, Olu, Pauline, Priya, Ruben, Shanice, Stan, Terence, Thuy, Valerie, Winston, Yusuf]
  family_names: [Abara, Ainscough, Baptiste, Begum, Brannigan, Cheung, Clegg, Costa, Dhillon, Duckworth, Entwistle, Farrugia, Gill, Greenhalgh, Haddad, Halloran, Kaminski, Lightfoot, Mensah, Molyneux, Nolan, Okafor, Pilbeam, Qureshi, Rimmer, Sandhu, Tran, Uttley, Warsame, Whalley, Yilmaz, Zammit]
  streets: [Alma Street, Inkerman Road, Ropewalk Lane, Paradise Row, Gas Street, Jubilee Terrace, Cable Street, Balaclava Road, Tanpit Lane, Hope Place, Canal Parade, Lascar Street]
  blocks: [Bevan House, Wordsworth Tower, Seaview Court, Unity Heights, Kestrel Point]
  roles:
    - a night-shift nurse -- First Aid, Exorcism
    - a launderette witch -- Witchcraft, Insight
    - a minicab driver -- Driving, Streetwise
    - a crossing warden -- Warding, Intimidation
    - a reader of scratch cards -- Divination, Deception
    - a planning officer -- Bureaucracy, Local History
    - a fox whisperer -- Animal Handling, Tracking
    - a kebab-shop oracle -- Divination, Composure
    - a house clearer -- Athletics, Exorcism
    - a graffiti writer -- Warding, Climbing
    - a bingo caller -- Divination, Leadership
    - a retired docker -- Athletics, Local History
    - a key cutter -- Lockpicking, Repair
    - an office cleaner -- Stealth, Witchcraft
    - a pirate radio host -- Persuasion, Repair
    - a coroner's officer -- Investigation, Composure
    - a pub singer -- Singing, Streetwise
    - an estate agent to the dead -- Negotiation, Deception
    - a sewer flusher -- Swimming, Warding
    - a branch librarian -- Local History, Investigation
  looks: [a tartan shopping trolley that growls, chalk under every fingernail, a reflection running two seconds late, a lanyard from an abolished department, three coats and no socks, a pigeon in attendance, reading glasses on a chain of ring pulls, hair wet from a different day's rain, a tattoo of a bus route, a cigarette that has been going since Easter, a carrier bag full of doorknobs, slippers worn out of doors, a smell of coal smoke and oranges, a hearing aid tuned to 1958, a wedding suit and trainers, a key on every finger, a flask in a knitted cover, salt in both turn-ups, a black eye from something invisible, a phone with a cord trailing from it]
  manners:
    - calls everyone "my love" like a threat
    - thanks the driver even when walking
    - never finishes a cup of tea
    - takes a different way home every night
    - steps round furniture that was thrown out years ago
    - gives directions by shops that have closed
    - says goodnight to each lamp post
    - is always just coming off a double shift
    - asks for a reference number
    - salts a chair before sitting in it
    - holds doors for people you cannot see
    - knows your mother from somewhere
    - reads the deaths column for the gossip
    - puts everything down to subsidence
    - does everything exactly twice for safety
    - offers mints at moments of horror
    - talks over ghosts as one does over a radio
    - apologises to cash machines
    - cannot pass a skip without looking in
    - lowers the voice to say "the council"
    - keeps one eye on the clock at all times
    - takes all bad news with "well, there we are"
    - touches every third railing
    - answers the phone just before it rings
  motives:
    - spend one more night in a bedroom demolished in 1983
    - get a dead father to stop going to work
    - be rehoused somewhere that does not breathe
    - keep the library on {streets} open
    - break a habit that has started granting wishes
    - find the passenger who left a shadow on the top deck
    - get eight hours of sleep, once
    - win back a voice lost at karaoke
    - be taken on by Night Works, with a pension
    - have a curse looked at without going private
    - stop a daughter from finding out that she has the knack
    - get the foxes to honour their side of the deal
    - learn who keeps paying the gas bill for {streets}
    - see one landlord properly haunted
    - move to the suburbs and never notice anything again
    - find somebody to take over a forty-year morning walk
  secrets:
    - died in March, and cannot afford the time off
    - sends {antagonist} a photograph of everyone who calls
    - sublets the airing cupboard to eleven ghosts
    - was born in a street that had already been pulled down
    - missed the round one morning, and knows what it cost
    - has no gift at all, only very good hearing
    - signed the demolition order for {streets}
    - is two foxes on alternate days
    - has been putting something in the tea
    - sold a mother's last voicemail to {antagonist}
    - is a rumour that got out of hand
    - has a spare key to everybody on {streets}
    - leaves a cup of tea unfinished on purpose
    - is the Night Mayor's great-grandchild, and gets a card every year
  places:
    - the all-night launderette on {streets} -- Number six has been running since 1991, and nobody is to open it.
    - the Corporation bus depot -- The buses sleep in rows, ticking. Route blinds turn over as they dream.
    - the eleventh-floor landing of {blocks} -- The lift skips it, the post finds it, and every door has the same doormat.
    - the Lost Property Office -- Past the umbrellas are the tempers, the nerves and the trains of thought.
    - the Alhambra Bingo Hall -- Under a plaster sky, three hundred pensioners are holding back something enormous without looking up.
    - the ghost of {streets} -- It was cleared in 1968. The lamps are lit, the steps are scrubbed, and a ring road passes through at chest height.
    - "{family_names}'s Café -- It is neutral ground, with a tea urn that has not been empty since the Blitz."
    - the Night Works basement -- Four hundred coat pegs run along the wall, and nine have coats on.
    - the Albion Street Baths -- The pool was drained years ago. You can still hear it, and the light still wobbles.
    - the multi-storey car park -- The ramp goes up one more turn at night than it does by day.
    - the Number Four Dry Dock -- The shape of a ship stands in the rain, where the rain is not.
    - the marketing suite of The Quarter -- It smells of nothing. It is the only place in the city where nobody has ever done anything twice.
    - the allotments behind {streets} -- The sheds are made of old front doors, and some still get callers.
    - the Drowned Sailor -- The pub has two sets of regulars, who use the same stools and have never met.
    - the underpass on {streets} -- Forty years of graffiti have grown together into a single, watchful word.
    - the Infirmary's old wing -- The lino shines. A trolley does its round, and the patients say that it is very gentle.
    - the Sunday car boot sale -- Between the jigsaws and the drill bits, somebody is selling a christening, hardly used.
    - the Central Library stacks -- Seven miles of shelving run downhill, and get warmer.
    - the end of the Marine Pier -- It burnt down twice, and both of the earlier piers show at low tide.
    - the gasholder on {streets} -- The iron frame is empty. It still rises and falls with the city's mood.
    - the municipal crematorium -- The roses are superb. There is a queue at the bus stop opposite that no day bus stops for.
    - the Golden Fry -- The windows run with steam, and tomorrow's news is on the chip paper.
    - Exchange Station's closed platform -- The posters advertise resorts that have fallen into the sea. The rails are bright.
    - the Town Hall committee rooms -- Portraits of aldermen line the corridor, and are counted towards a quorum.
    - the tip on Marsh Road -- Gulls wheel over bays marked Wood, Metal, Rubble and Cursed.
    - the lock-ups under the viaduct -- Each arch has a steel door, a different hum and a different century's damp.
    - the Corporation Ferry -- It has crossed so often that it no longer needs the engine, or strictly the river.
    - the twenty-four-hour garage on {streets} -- The night hatch serves all comers, and keeps a float of old pennies.
    - the Seamen's Mission -- Beds are made up for the crews of eleven lost ships. They are always slept in.
    - the telephone exchange -- Every call that was never returned is still in here, ringing quietly.
    - the old Co-op department store -- Brass tubes still carry change between the floors, and sometimes advice.
    - "{family_names}'s Keys and Heels -- The kiosk is four feet wide and goes back about a century."
    - the pigeon lofts on {streets} -- Old men in caps run the only secure network in the city.
    - the Ring Road roundabout -- So many have gone round it the same way that the middle has become holy. Rabbits rule there.
    - the Palm House -- It is always 1896 inside, and humid. One of the ferns is a former mayor.
    - the school on {streets} -- After dark the playground games go on by themselves, and the rules are getting older.
    - the wholesale fish market -- It opens at four. Things come up in the boxes that ask to see a solicitor.
    - the Mersham Road cemetery -- It has its own ward councillor, and a residents' parking scheme.
    - the community centre in {blocks} -- The coven has the hall on Tuesdays, between judo and the toddlers.
    - the Regal Cinema -- It has been a church, a carpet shop and a gym, and at midnight it is all four.
    - the minicab office on {streets} -- The map on the wall has pins in places that are not on the map.
    - the canal basin -- Narrowboats moor here to be out of any parish. The trolleys come up to breed in May.
    - the sorting office on {streets} -- One whole bay is for demolished addresses, and it is emptied every night.
    - the football ground -- Forty thousand people have groaned here in unison since 1892. It is the city's main drain for despair.
    - the rooftop of {blocks} -- A pirate aerial leans among the vents, broadcasting to listeners who have passed on.
    - the charity shop on {streets} -- The coats have to be kept apart, since some of them knew each other.
    - the Coroner's Court -- Witnesses are called in the ordinary way, and the deceased goes last.
    - the shopping precinct -- It was built over nine streets, and at closing time you can hear them calling the children in.
    - the tidal steps -- People have thrown rings from here for centuries. The mud is engaged to half the city.
    - the snooker hall over {family_names}'s -- No daylight has got in since it opened, and nobody inside has aged.
  details:
    - A fox is sitting nearby with the air of someone who has an appointment.
    - One light flickers in a pattern that you are trying not to read.
    - Somebody has tied fresh flowers to a railing, for something that happens next week.
    - A planning notice has been put up, too high for anyone living to read.
    - There is a smell of a dinner cooked fifty years ago.
    - A shopping trolley has been left inside a neat ring of salt.
    - Every pigeon in sight is facing the same way.
    - A phone is ringing somewhere, with a bell that phones no longer have.
    - The puddles reflect a taller, sootier building.
    - A man in a cap walks by, up to his knees in the ground, on the old level.
    - A child's chalk hopscotch goes up to thirteen, and the child has not come down.
    - It is raining the thin local rain that gets into sealed envelopes.
    - A Night Works cone stands over a small hole in the evening.
    - Somebody's radio is giving the shipping forecast for streets.
    - A cat is being fed by six households, and is the only thing holding them together.
    - A pair of trainers hangs from a wire overhead, still jogging slightly.
    - The same woman has gone past three times, a little younger each time.
    - A hen party is passing, and has no idea how much power it is raising.
    - Old painted lettering is coming up through the new paint, with the prices revised.
    - A mug of tea stands on a ledge, full and hot, keeping some truce alive.
    - Buddleia is growing out of a crack, and leans to listen.
    - Your phone thinks that you are in the river.
  summonses:
    - "{Ally} has reported it to the council four times, and shows you the reference numbers at {place}."
    - "{Ally} rings at ten past three in the morning, says \"{place}\", and is cut off."
    - "At {place}, {ally} hands you a tea, waits until you have drunk some, and then asks."
    - "It is not your patch, but the witch whose patch it is has been made redundant. {Ally} gives you her keys at {place}."
    - "{Ally} has seen your face in the leaves three days running, and comes to {place} to complain."
    - "Your late nan has been on at {ally} about it all week. You are told so, wearily, at {place}."
    - "{Ally} took {antagonist}'s money and cannot sleep. The envelope is pushed across to you at {place}."
    - "A fox delivers {ally}'s bus pass, and waits to walk you to {place}."
    - "{Ally} tried a spell off the internet. You meet at {place}, once the eyebrows have been put out."
    - "The whole street has had a whip-round. {Ally} brings it to {place} in a margarine tub."
  threads:
    - Who has been riding the night bus on {ally}'s pass?
    - What does {stranger} do every morning at ten past four?
    - Which door does the key from {place} open?
    - Why do the foxes owe {antagonist} a favour?
    - Whose tea is still going cold at {place}?
    - Why is {stranger} in a photograph from 1931?
    - Who is the tenth name on the Night Works payroll?
    - What did {ally} leave behind in the Formerly?
    - Who keeps ringing you from a demolished phone box?
    - What was at {place} before, and why will nobody say?
  complications:
    - The last bus has gone, and the streets are starting to change back.
    - Two police officers would like to know what the salt is for.
    - "{Stranger} is filming, and has eleven thousand followers."
    - A ghost has taken you for a relative, and is so pleased.
    - Roadworks have cut the spell in half.
    - The clocks go back tonight, and the spare hour is already occupied.
    - Somebody offers you tea, and it is a very large mug.
    - The match has just finished, and forty thousand people are feeling the same thing.
    - "{Ally} has to be at work in two hours."
    - The meter runs out.
    - You have done this three times now, and it is becoming binding.
    - A rail replacement bus arrives, replacing something other than a train.
  twists:
    - The haunting is the only thing holding the building up.
    - "{Antagonist} grew up on {streets}, and is trying to get home."
    - "{Ally} has been dead since before you met, and thought you knew."
    - Night Works approved it. It was that or lose two more posts.
    - The curse is a blessing that nobody has maintained.
    - One of your own small habits is a working part of the spell.
    - The residents are not trapped. It is the first secure tenancy they have had.
    - "{Stranger} is the street itself, in a borrowed anorak."
    - The ghost is of someone still alive, who gave up being that person.
    - The foxes have been the clients all along.
    - "{Antagonist} has had a cup of your tea on the go for years, and cannot touch you."
    - The ward was never meant to keep something out.
  omens:
    - The buses are running early.
    - "{Streets} has gone from the map on your phone, and from the memory of the person you ask."
    - The foxes are carrying their cubs over the bridge.
    - "{Antagonist}'s hoardings have gone up along another street, overnight."
    - Milk is turning in the shops, in alphabetical order of district.
    - The dead have started saying goodbye.
    - Nobody thanked the driver this morning. Not one person.
    - "{Ally} calls you by the wrong name, and does not notice."
  rewards:
    - A bus pass valid on all routes, including the withdrawn ones.
    - A parking space that will be there whenever you need it.
    - The key to a dry, quiet room in the ghost of {streets}.
    - One favour from the foxes, no questions answered.
    - Free tea for life at {place}, with all the protection that implies.
    - A phone card with three minutes left, good for any number that ever was.
    - "{Forty|Eighty|Two hundred} pounds in a wage packet, warm from 1979."
    - A casserole from {stranger}, who will want the dish back.
    - A good night's sleep, in a jam jar.
    - A voicemail from {antagonist}, sent to you by mistake.
  respites:
    - You ride the circular route twice round, on the warm seat over the engine. Nothing can get at you between stops.
    - "{Ally}'s mum asks no questions, runs a bath and does you an egg."
    - The launderette is empty and the dryers are going. You sleep like washing.
    - A café that closed in 1987 has kept your table.
    - It is Sunday afternoon, the oldest ward in the city. Nothing has ever happened on one.
    - The night porter lets you have the relatives' room, and the good biscuits.
  images: [a cold cup of tea, a key with no house, a fox on a bus, wallpaper on an outside wall, a ringing phone box, a ring of grit, one lit window, a child's glove on a railing, a worn step, an old route number, a bricked-up door, a full ashtray, a wet planning notice, a stopped escalator, net curtains moving, a name on a bell push]
plots:
  the_last_night_bus:
    text: The N9 has circled the city every night since 1926, and that circle is why the thing in the estuary stays in the estuary. {Antagonist} has had the route put down for withdrawal, on grounds of low use.
    goal: save the N9
    threat: the circle is broken and the estuary comes ashore
    won: At ten past three the N9 pulls out, full to the doors with the living and the rest. Far out on the mud, something turns over and goes back to sleep.
    lost: The tide comes up {streets} and does not go down. The council puts out a statement about subsidence.
    antagonist: developer
  the_clearance:
    text: "{Antagonist} has found a way to demolish a street twice. The ghost of {streets} is to go on Friday, with nine hundred dead in it who have nowhere further to go."
    goal: get the ghost of {streets} listed
    threat: the wreckers go into the Formerly
    won: The order is stamped with a minute to spare. That night every step in {streets} is scrubbed, and there is a party that you can hear from the ring road.
    lost: All over the city, old people wake up unable to think where they were born.
    antagonist: developer
  six_in_the_morning:
    text: Half of Marlmouth now gets up at six, drinks a glass of water and says the same five words, because an app tells them to. {Antagonist} wrote the words. They have kept it up for ninety-seven days.
    goal: break the city's streak
    threat: the hundredth morning dawns
    won: On the hundredth day Marlmouth has a lie-in. It is the most powerful thing that you have ever felt, and it smells of toast.
    lost: At six exactly, two hundred thousand people turn to face {antagonist}, feeling marvellous.
    antagonist: founder
  the_walker:
    text: Every dawn for fifty years, old Mrs {family_names} has walked a dog round {blocks}, and the block has stayed up. Now she is missing. {Antagonist} has always thought it spoiled the view.
    goal: find Mrs {family_names} and get her back on her round
    threat: the cracks reach the roof of {blocks}
    won: She goes round in a borrowed wheelchair, with the dog on her knee and six children learning the way. Behind her the cracks close like zips.
    lost: It comes down at teatime, quite slowly. By midnight it is standing in the Formerly, with lights in some of the windows.
    antagonist: coven_chair
  the_cemetery_vote:
    text: There is a by-election, and {antagonist} has found the by-law that lets the dead vote on whether the living should have the city at night. Or by day.
    goal: win over the cemetery wards
    threat: the polls close on the living
    won: The dead, asked for once what they want, turn out to want the grass cut and a visit. {Antagonist} loses the deposit.
    lost: The sun comes up the colour of a gas mantle. You will need a permit to be warm.
    antagonist: night_mayor
  vacant_bodies:
    text: People who nod off on the night shift are waking up with lodgers. {Antagonist} has run out of cupboards to let to the dead, and has moved on to the tired.
    goal: find the rent book and end the tenancies
    threat: the sleepers are evicted from themselves
    won: Three hundred cleaners, nurses and guards wake up alone in their heads. The lodgers are found rooms in {streets}, and some of them still write.
    lost: They all turn up for work as usual. Their families say that they have become very old-fashioned.
    antagonist: ghost_landlord
  the_urn:
    text: The truce between the city's covens lasts until one pot of tea is finished, and it has been topped up since 1952. {Antagonist} has stolen the pot, and is pouring a cup an hour.
    goal: get the truce pot back with tea still in it
    threat: the last cup is drunk
    won: There is about a spoonful left. Thirteen grandmothers watch you add the hot water, and put away what they had in their handbags.
    lost: By morning it has rained pins on {streets}, and seventy years of remarks are being answered.
    antagonist: coven_chair
  the_lost_property:
    text: Everything that Marlmouth ever lost is kept under the bus station, including its temper, which went missing in the riots of 1911. {Antagonist} has found the ticket.
    goal: stop the city's temper from being claimed
    threat: the city gets its temper back on derby day
    won: You have it relabelled as an umbrella. The match is a goalless draw, and everyone goes home saying that it could have been worse.
    lost: It starts with somebody pushing in. By morning you can see the glow from the next county.
    antagonist: night_mayor
  the_school_run:
    text: The children of {blocks} have a new skipping game, and every time that it is played right through, somebody's nan forgets a year. {Antagonist} taught it to them, and is bottling the years.
    goal: get the stolen years back to their owners
    threat: the game spreads to every playground
    won: You change one word, so that it is rude. The new version sweeps the city and does nothing. All over {blocks}, old women suddenly remember 1966, and blush.
    lost: The years are sold as character, to be sprayed on new flats. The nans are very placid now.
    antagonist: developer
  the_fox_treaty:
    text: The foxes keep the rats from learning to read, and in return the bins are left ajar. {Antagonist} has brought in a locking bin. The foxes have given a week's notice.
    goal: mend the treaty with the foxes
    threat: the rats reach the Central Library
    won: It is signed behind the Golden Fry, in gravy. The new bins all develop the same small fault.
    lost: Nothing happens for a month. Then the council receives a very well-argued letter.
    antagonist: coven_chair
obstacles:
  window_four:
    kind: social
    text: Night Works has a hatch at {place}, and the file on {antagonist} is behind it. Your ticket says 906. The clerk, who died in post, is calling number 12.
    goal: get the file out of the clerk
    topics: {clerk: "Her retirement card is still on the desk, unsigned by anyone.", queue: "Some of them have been here so long that you can see the chairs through them."}
    approaches:
      - Ask for it on the right form | Bureaucracy | Nobody has asked for an NW-30 in years. She fetches the file at a glide, with something like love. | That form was superseded. You are sent to another hatch, which sends you back.
      - Get the queue to sign her card | Leadership, easy | She reads every name. Then she puts on her coat, leaves the hatch open behind her and goes towards the light, or the bus. | The card goes round and is lost. You wait for 906.
      - Swap tickets with number 13 | Sleight of Hand | He had forgotten what he came for anyway. The file is fat and recently thumbed. | You are seen pushing in. There is no darker magic, and the tutting follows you for hours.
  the_residents_meet:
    kind: social
    text: Thirteen neighbours with clipboards have formed a circle round you at {place}. {Antagonist} has told them that you are the reason for the parking. They are about to take a vote.
    goal: get out of the circle before the vote
    topics: {circle: "The one in the fleece has not been allowed to speak since June.", agenda: "You are item four. Item five is disposal of item four."}
    approaches:
      - Raise a point of order | Bureaucracy | The meeting was not properly advertised. The circle collapses into recrimination, and you leave with the minutes. | They suspend standing orders. For the rest of the night every door that you try says Pull and means Push.
      - Ask the one in the fleece what she thinks | Insight, easy | It takes twenty minutes, splits the association for ever, and includes everything she knows about {antagonist}. | She thinks that it is you, as well.
      - Turn the hex back on the chair | Witchcraft, difficult, harm | The motion is carried, and so is the chair, some distance. The rest become helpful. | Thirteen to one. It feels like being shut in a wheelie bin.
  the_doorman:
    kind: social
    text: After midnight a door at {place} opens on the Locarno Ballroom, which burnt down in 1963. {Antagonist}'s go-between is inside. The doorman looks at your shoes and says that it is regulars only.
    goal: get into the Locarno
    topics: {doorman: "He is still smoking slightly. He got two hundred people out that night, and has never been thanked.", band: "They are a singer short, and have been vamping for sixty years."}
    approaches:
      - Tell him who those two hundred became | Local History | You give him grandchildren, by name, until he has to look at the ceiling. He points out your man personally. | You have the wrong fire. He lets you in at closing time, to help stack chairs.
      - Say that you are with the band | Singing | You do two numbers. The go-between sends over a drink, and then, being sentimental, the truth. | The floor clears. Your man leaves with everyone else.
      - Push in with the lads from the queue | fight 2 chucker | The doorman has wanted those two seen to since the Coronation. He unhooks the rope. | You are put out among bins that were emptied before you were born.
  tea_with_the_enemy:
    kind: social
    text: "{Stranger} is at {place} on {antagonist}'s behalf, with a flask and two cups. Neither of you can do any harm until the tea is finished. Something large is waiting round the corner for that moment."
    goal: come out of the tea break ahead
    topics: {tea: "It is stewed, and there are about six mouthfuls.", envoy: "The hand that pours is not quite steady. This is not a volunteer."}
    approaches:
      - Make a better offer | Negotiation | By the fourth mouthful you are discussing terms. {Stranger} tops you up, and keeps topping you up all the way to the bus. | You are heard out politely. Then the cup is turned over, and you have to run a long way.
      - Read the other cup upside down | Divination | The leaves give you an address and a time. You stroll off with your own tea unfinished. | All that you can see is a large shape, round a corner. By then you have drunk up.
      - Drink up and see what it is | fight black_mould | It leaves a stain on the wall in the shape of a surrender. {Stranger} decides to be frank. | You will be coughing until spring.
  the_stairs:
    kind: physical
    text: What you need is at the top of a tower block behind {place}. The lift is out, and the stairs have been climbed in despair so often that they now go on for as long as you can bear.
    goal: reach the top of the stairs
    topics: {stairs: "Every landing is the ninth. Somebody has left a pushchair on all of them.", lift: "The notice says that an engineer has been called. It is in copperplate."}
    approaches:
      - Outlast them | Running, harm | Somewhere past the sixtieth floor the stairs lose heart. The door at the top is not even locked. | You arrive on hands and knees, tasting pennies.
      - Be the engineer | Repair | It is a fuse. It has always been a fuse. People come out on every landing to watch you rise, and tell you things. | You get it as far as between floors, and spend some hours there.
      - Carry the pushchair up | Athletics, easy | That is all that anybody ever needed to do. The next landing is the tenth. | There is another on the next landing, and you have started now. It takes all night.
  the_culvert:
    kind: physical
    text: The river Marl was bricked over in 1870 and runs under {place}, remembering meadows. {Antagonist} dropped something down a grating here. It has been raining for two hours.
    goal: get it back from the buried river
    topics: {river: "It used to have kingfishers. It will tell you so.", grating: "The padlock is council issue, and there is a ladder for some of the way."}
    approaches:
      - Go in up to your neck | Swimming, harm | Your hand closes on it among the phones and wedding rings. The river lets you go with a pat. | You find it when it hits you in the face, some way out to sea.
      - Open the sluice and drain the chamber | Lockpicking | The water drops, and there it sits on a ledge, like a thing in a shop. | Wrong sluice. It is washed down to the next grating, across town.
      - Show the river a picture of a kingfisher | Witchcraft | You fold one from a crisp packet. The water goes quiet, and then hands up what you wanted, rinsed. | It weeps. Three streets flood, and everyone knows who upset it.
  the_wrecking_ball:
    kind: physical
    text: A house in the Formerly has come through beside {place}, on the night of its own demolition. The ball is swinging. On the mantelpiece upstairs is a photograph that {antagonist} thought was safely gone.
    goal: get the photograph out of the house
    topics: {ball: "It hits every eleven seconds, just as it did.", foreman: "He has a flask, a whistle and a strong union."}
    approaches:
      - Dash in between swings | Dodge, harm | You go out through the bedroom wall just after it stops being there, with the frame under your arm. | You counted twelve. You come to in the present, under some bricks from the past, holding half a picture.
      - Call a tea break | Deception, easy | The ball stops in mid-air. You have fifteen minutes, and are offered a biscuit. | The foreman wants to see your card. You have to wait until it all happens again tomorrow.
      - Chalk a line round the house | Warding, difficult | For once it does not fall. The woman who lived there brings the photograph down herself, and tells you who is who. | The ward holds for two swings. You sift rubble until dawn.
  the_damp_flat:
    kind: physical
    text: "{Stranger} has papers for you, in a flat near {place}. The mould in there has been reported forty times, and has now got as far as having shoulders."
    goal: get the papers out of the mould
    topics: {mould: "If you listen, it is saying that your call is important.", window: "It was painted shut by the landlord, along with a moth."}
    approaches:
      - Force the window | Athletics, harm | Forty years of paint let go. The thing shrivels in the draught, and {stranger} takes a first deep breath. | The glass goes before the frame does. It works, but you need stitches.
      - Give it a repair date, and mean it | Exorcism | It only ever wanted an answer. It sinks into the skirting, leaving the papers dry. | It has heard that before. By the time you get them, the papers are mostly fur.
      - Go in with bleach | fight black_mould | Underneath there is rather nice wallpaper. | It is like being hugged by a cellar.
  the_missing_number:
    kind: puzzle
    text: The address that you were given is number 31. Near {place} the doors go 27, 29, 33. {Antagonist} has had a whole house tucked in, like a shirt.
    goal: find number 31
    topics: {doors: "The wall between 29 and 33 is warm, and has a television on.", postman: "He takes three steps more than he needs to, just there."}
    approaches:
      - Follow the wires and the bins | Investigation, easy | Nobody can hide from bin day. You take hold of the handle, and the house is obliged to be behind it. | You let yourself into 33, where they are having a row and want your opinion.
      - Put a key in where the lock should be | Lockpicking | You feel the pins in the empty air. The street breathes out by eighteen feet. | You unlock something, but it is a Tuesday in 1940. It takes a while to shut.
      - Order it a pizza | Streetwise | No spell can stop a rider on a bonus. You walk in behind him. | He rings the customer for directions. So now they know.
  the_wall_of_tags:
    kind: puzzle
    text: The city's graffiti writers keep a running record of everything, on one wall behind {place}. Last night's entry was about {antagonist}. A van came this morning and painted it grey.
    goal: read what was painted out
    topics: {paint: "It is cheap, and still tacky.", writers: "There is a small figure in a hood on top of the wall, pretending to be a bag."}
    approaches:
      - Coax it up through the grey | Warding | You trace the first letter and the rest shoulder through, in silver, six feet high, with an arrow. | Everything comes up, back to the Romans. It takes hours to find your place.
      - Go up and ask the author | Climbing, harm | She is fourteen, saw everything, and is thrilled that anyone reads it. | The drainpipe is only painted on. She shouts the gist down to you as you lie there.
      - Look at it sideways with a torch | Investigation | The old paint stands up like a scar. It is a van's number and a very good likeness. | You are still squinting when the van comes back to do you a second coat.
  the_bingo_oracle:
    kind: puzzle
    text: A session of bingo is under way next door to {place}, and the numbers are spelling out what {antagonist} will do next. The players know. They are not going to spoil a good game by saying.
    goal: get the message out of the numbers
    topics: {caller: "He is weeping steadily, and does not know why.", players: "Doreen, at the front, is playing twelve cards and has not marked one."}
    approaches:
      - Buy a card and open your mind | Divination, harm | Two little ducks, a knock at the door, the key to the door. You see it all, and win a ham. | You get the whole of next week at once, and a nosebleed.
      - Notice that they are bus routes | Investigation | Laid end to end they make a journey, and you know what is at the last stop. | They were renumbered in 1986. You go a long way to look at a garden centre.
      - Get round Doreen in the interval | Persuasion | It costs a port and lemon. She tells you in one sentence, and adds that you want feeding. | You talk during a number. You will never be forgiven, here or hereafter.
  the_answering_machine:
    kind: puzzle
    text: A witch who was looking into {antagonist} has vanished, leaving a handbag at {place}. She hid her findings in her daily routine, where only someone who lived her morning would come across them.
    goal: work out the missing witch's routine
    topics: {handbag: "It holds bird seed, a bus ticket, a betting slip and two sugars.", pigeons: "They keep looking behind you for somebody else."}
    approaches:
      - Put the receipts in order | Investigation | Paper, pigeons, bookie's, bench. As you sit down, what she knew arrives in your head like a remembered errand. | You do it backwards, and know nothing at all for about three hours.
      - Let the pigeons lead | Animal Handling, easy | They walk ahead of you, looking round. It is all in a tin behind the war memorial. | They take you to everyone who has ever dropped a pasty.
      - Put on her headscarf and let her drive | Composure, difficult, harm | Your feet know the way. You come to with her notes in your hand and a craving for mints. | She has a bad hip, and now so have you.
  the_show_flat:
    kind: stealth
    text: "{Antagonist} keeps an office behind the hoardings opposite {place}. It is patrolled by the people from the artist's impression, who stroll in pairs, hold coffees and have no faces."
    goal: search the office behind the hoardings
    topics: {people: "They can only see what would look well in a brochure.", office: "The books are glued shut, but the filing cabinet is real."}
    approaches:
      - Be too shabby to exist | Stealth, easy | You carry a bag of chips. Their heads slide off you, and you have the cabinet to yourself. | The light catches you attractively for a moment. They all turn and wave.
      - Come as a cash buyer | Deception | You ask if it comes without the neighbours. They show you the plans for the entire scheme. | You ask where the bins go. The music stops.
      - Put a foot through them | fight 2 show_person | They are foam board all the way through. One had the cabinet key printed on, and it works. | They have very clean edges.
  the_night_cleaners:
    kind: stealth
    text: The proof is in a waste basket in an office near {place}, behind a card reader and an agency witch on nights. The cleaners come at four, and after that it is gone for good.
    goal: get to the waste basket first
    topics: {witch: "She is doing a word search, and the words are staying found.", cleaners: "They go through every door in the city, and nobody has ever asked them anything."}
    approaches:
      - Have a word with the cleaners | Streetwise | They have been keeping {antagonist}'s rubbish for months, in date order, in case anybody should care. | You ask the supervisor, who is on a bonus.
      - Try the fire door | Lockpicking | It has been propped open by smokers so often that it hardly needs asking. You are in and out in a minute. | It is alarmed, and then so is everyone. You grab a handful and run.
      - Take on the witch | fight hex_for_hire | She says that they do not pay her enough for this, and holds the door. | She finds your name in the word search, and puts a line through it.
  the_sleeping_buses:
    kind: stealth
    text: Withdrawn buses come to a yard behind {place} to sleep. On the back seat of the oldest is a bag that {antagonist} left behind. They are easily startled, and weigh eleven tons.
    goal: fetch the bag from the back seat
    topics: {buses: "The old one is a 1959 double-decker, with one headlamp half open.", inspector: "A peaked cap is moving slowly along the far row, with nobody much under it."}
    approaches:
      - Tiptoe through the herd | Stealth, harm | You do not so much as brush a bell. The bag is wedged where bags always are. | You tread on a ticket. In the stampede you are clipped by a wing mirror, and the bag bursts.
      - Slip into the cab and gentle her | Driving | She knows a good pair of hands. She takes you where the bag's owner got off, for old times' sake. | You crunch the gears. She bolts to the terminus, and it is a long walk back.
      - Report it as lost property | Bureaucracy, difficult | You describe it so correctly that the inspector salutes, and fetches it himself. | It will be held for twenty-eight days. He lets you look at it, and writes to the owner.
  the_seance:
    kind: stealth
    text: "{Antagonist}'s people are holding a séance at {place}, to bully a dead bookkeeper into saying where she put the second ledger. There is one empty chair, and the lights are off."
    goal: get the bookkeeper's answer for yourself
    topics: {bookkeeper: "She is answering every question with strict accuracy and no help.", table: "It has a long cloth, and room underneath."}
    approaches:
      - Get under the table and work the knocks | Sleight of Hand | You send them to a storage unit in Wales. The bookkeeper, delighted, whispers the real place in your ear. | You misspell Wales. The cloth is lifted.
      - Show her the way out, quietly | Exorcism | She goes like a sigh, leaving a column of figures on your cuff. They go on shouting at the ceiling. | She sticks halfway, and tells the whole room in her distress.
      - Take the chair and join hands | Composure, difficult, harm | You ask one polite question among all the rude ones, and only you hear the reply. | The current goes round the circle, and you are the fuse.
  follow_that_bus:
    kind: chase
    text: "{Antagonist}'s runner has hopped on a number 44, which was withdrawn in 1971. It is pulling away from {place} down a street that is only there while the bus is in it."
    goal: catch the number 44
    topics: {bus: "It has an open platform and a pole. The conductor is watching you with a finger on the bell.", van: "Somebody has left a bread van with the engine running."}
    approaches:
      - Run for it | Running, harm | Everyone who ever ran for a bus runs with you. You get a hand to the pole, and sit down next to the runner. | The street ends while you are in it. It is a wall now.
      - Take the van and keep in its lights | Driving | You tail it through four vanished districts, and are parked across the stop when the runner gets down. | You lose it at a roundabout that has not been built yet.
      - Know where the 44 went | Local History, easy | You cut through the precinct and put your hand out. It has to stop. | It went there on weekdays.
  the_fox_with_the_key:
    kind: chase
    text: You put the key down for one second. A fox has it now, and is trotting away from {place} to sell it to {antagonist}.
    goal: get the key back from the fox
    topics: {fox: "A vixen with a torn ear. She is not going flat out, which suggests that she is open to offers.", gardens: "There are fourteen fences between here and the railway."}
    approaches:
      - Go over the fences | Acrobatics, harm | A trampoline in the ninth garden settles it. She drops the key, and shows you the buyer out of respect. | There is a greenhouse in the ninth garden.
      - Outbid the buyer | Negotiation | She takes a whole fried chicken and your good opinion. The gossip is thrown in. | She takes the chicken, and you have to buy the key again from her cousin.
      - Call the key home | Witchcraft | Every key wants to be under a mat. You put one down, and lift it, and there it is, with a tuft of the buyer's coat. | You get every key lost in the ward since the war. It is in there somewhere.
  tickets_please:
    kind: chase
    text: Somebody has told the Revenue Inspector about a fare that you dodged when you were twelve. He is coming through {place} at a steady walk, and he does not go round things.
    goal: get the Inspector off your trail
    topics: {inspector: "The fare was thirty pence. With penalties it is now your remaining years.", limits: "His authority ends at the old city boundary, a mile off."}
    approaches:
      - Make for the fare stage | Running | You cross the line with his clippers snapping at your hood. He shouts after you who informed. | You make it, but by a road that leaves you on the wrong side of the city.
      - Produce a ticket, of a sort | Deception, difficult | He studies the raffle ticket for a long time, clips it, and tells you where to change for {antagonist}. | He takes your name, and you have to go and queue to get it back.
      - Refuse to leave the vehicle | fight inspector | His cap rolls away, and there is nothing to put it back on. His notebook is very full. | You are put off, between stops.
  the_rumour:
    kind: chase
    text: "{Antagonist} has started a rumour about you. It is about the size of a whippet, and is going through {place} from ear to ear. If three hundred people repeat it, it will be true."
    goal: stop the rumour
    topics: {rumour: "It has already grown a second head, concerning money.", route: "It is making for the hairdresser's. After that there will be no holding it."}
    approaches:
      - Start a better one | Streetwise | Yours has a vicar in it. It eats the other in a doorway, and brings you the collar. | The two of them breed.
      - Head it off and box it in with salt | Warding | It runs round and round the ring, getting less likely. At the end there is only the voice that started it. | It jumps the line on a phone call. People are already looking at you differently.
      - Bring it down with a tackle | Athletics, difficult, harm | You get it by the scruff at the salon door, and shake its source out of it. | You go through the salon window, which rather bears it out.
  the_man_who_goes_to_work:
    kind: strange
    text: Every night a dead docker crosses {place} on the way to a shift that ended in 1981. {Antagonist} has been using his lunch tin as a postbox. He stops for nobody, and he is cold enough to burn.
    goal: get a look inside the lunch tin
    topics: {docker: "Nobody ever told him that the dock had shut. They put it in a letter, and he was no reader.", tin: "It has a simple catch, white with frost."}
    approaches:
      - Tell him that he can knock off | Exorcism | He says, "Is that the time?" He gives you the tin, and is gone before it has stopped swinging. | He says that he cannot afford to. You follow him for miles before he puts it down.
      - Fall in step and flip the catch | Sleight of Hand, harm | You leave the sandwich and take the envelope. | You get the envelope, and lose the skin of three fingers.
      - Declare a strike | Leadership | He has never crossed a picket line, and he does not now. Over the brazier, he tells you who has been at his tin. | He asks which branch you are from. You do not know, and he walks through you.
  the_same_five_minutes:
    kind: strange
    text: A couple at {place} have had the same argument so often that it has worn a groove, and you have stepped in it. This is the fourth time that she has said "Fine." One of them saw {antagonist}, just before it starts.
    goal: get out of the argument
    topics: {argument: "It is about a colander. It is not about a colander.", groove: "There is a small jump each time round, just after the door slams."}
    approaches:
      - Say what it is really about | Insight | There is a terrible silence, and it is a new one. Afterwards they tell you what they saw, holding hands. | Now it is about you. It goes round ninety more times.
      - Jump at the slam | Acrobatics, harm | You land five minutes before it began, in time to see {antagonist} go by for yourself. | You are caught in the door, repeatedly.
      - Unpick it from the colander end | Witchcraft | It comes away in one long thread. Caught in it is everything that they were too cross to notice. | You pull the wrong end, and have to sit through how they met.
  your_old_front_door:
    kind: strange
    text: The front door of your childhood is standing ajar at {place}, with the hall light on. Somebody inside calls that your tea is ready. {Antagonist} has gone to a lot of trouble.
    goal: get past the door that wants you home
    topics: {door: "It is perfect, down to the scratch. The voice has only the one sentence.", hinges: "There is a hire company's sticker on the bottom one."}
    approaches:
      - Say that you cannot stop | Composure | You say it nicely. The light goes off, and behind the door is a startled technician with a work order. | You only go in for a minute. It is fish fingers. It is two days later.
      - Find what they got wrong | Investigation, easy | It never shut that well. Once you have seen that, it is plywood, with a delivery address on the back. | You look for a long, long time, and not really for mistakes.
      - Lock it from the outside | Lockpicking, harm | The bolt goes over, and you hear the spell snap back on whoever cast it, two streets away. | It works. You had not expected it to knock.
  the_lodger:
    kind: strange
    text: "{Stranger} meets you at {place} as arranged, but is speaking in the voice of a Victorian pawnbroker. He has paid {antagonist} a month in advance for this body, and he has a receipt."
    goal: get the rightful occupant back
    topics: {receipt: "It says furnished, with use of legs. There is no mention of a deposit scheme.", pawnbroker: "He is mostly here for the crisps."}
    approaches:
      - Put him out | Exorcism, harm | He leaves by the left ear, protesting. {Stranger} heard all his dealings from the back, and is keen to share. | He goes, by way of you, and wipes his feet on nothing.
      - Explain that he has been swindled | Bureaucracy | An unlicensed let, and no gas certificate. He is so outraged that he gives notice and a full statement. | He knows more about small print than you ever will. You settle for visiting hours.
      - Find him somewhere nicer | Negotiation, easy | He takes a grandfather clock, with a view of a crisp factory. Both parties are grateful and talkative. | He insists on viewing eleven properties.
  the_kept_husband:
    kind: moral
    text: "{Stranger} lays a second place every night, and so a dead sweetheart still comes home to eat. {Antagonist} is drawing power off the habit like a neighbour stealing electricity. One missed supper would end both."
    goal: cut off what is being drawn from the supper
    topics: {ghost: "It looks very tired, and eats to be polite.", tap: "A thread of something runs from the table leg, out under the door."}
    approaches:
      - Ask the ghost what it wants | Insight | It has been trying to say for six years. They wash up together, once, and then {stranger} puts one plate away. | Neither will be the one to say it. You leave them, and the thread, as they were.
      - Splice round the tap and leave them be | Warding, difficult | Supper goes on. Across town, something of {antagonist}'s goes dark. | The thread whips out of your hands, and twitches a warning down its whole length.
      - Hide the plate | Sleight of Hand, easy | It works at once. You hear {stranger} going through the cupboards, and you keep walking. | You are caught with it under your coat. There is nothing to say, and it takes a long time.
  the_apprentice:
    kind: moral
    text: The hexes that have dogged you all night are coming from a fifteen-year-old at {place}. {Antagonist} is the first adult who ever said that she was good at something. Her next one is too big for her.
    goal: stop the girl's spell
    topics: {girl: "She has her school tie on, and a nosebleed that she has not noticed.", spell: "It is beautifully made. It will take her with it."}
    approaches:
      - Take the weight of it yourself | Warding, harm | It goes to earth through you and a lamp post. She asks how you did that, and you trade. | You both live. You smell of burnt hair, and she runs.
      - Tell her exactly how good she is | Persuasion | You go through it like a proper teacher, faults and all. She lets it down slowly, and asks if you take pupils. | She has been warned that you would be nice. It takes until morning to put out the bus shelter.
      - Threaten to ring her mum | Intimidation, easy | The spell goes out like a match. She tells you everything, and will hate you for years. | Her mum would not pick up. You wish that you had not found that out, and she is gone.
  the_cupboard:
    kind: moral
    text: Behind a meter cupboard at {place} you find thirty ghosts, stacked like deckchairs. They could tell you plenty about {antagonist}. But if they talk they will be put out, and there is nowhere else.
    goal: get the ghosts to talk without making them homeless
    topics: {ghosts: "They pay in memories. Most are down to their last Christmas.", nearby: "There is a boarded-up cinema across the way, with nine hundred seats."}
    approaches:
      - Open up the old cinema for them | Lockpicking | They file in and take the back row. They tell you everything during the adverts. | It has been turned into flats inside. They go back in the cupboard, and the neighbours have noticed.
      - Form a tenants' union | Leadership, difficult | Thirty ghosts withholding their rent make a sound like a glacier. You are elected secretary, and given the evidence. | The vote is lost by one, who tells.
      - Take them in yourself, for now | Composure, harm | It is like carrying a full bath. They whisper what they know, all the way to somewhere better. | You get them rehoused, but for a day you are thirty people, and all of them died of something.
  the_ninth_employee:
    kind: moral
    text: "{Stranger} has been passing Night Works keys to {antagonist}, in return for the money that keeps a children's ward warded. You have the proof in your hand at {place}. The wards are due for renewal tonight."
    goal: stop the leak without leaving the children unguarded
    topics: {ward: "Things come to the windows there. So far they have only looked.", budget: "It was cut to pay for a consultation on the cuts."}
    approaches:
      - Do the wards yourself, for nothing | Warding, harm | Forty windows, on your knees, with chalk. {Stranger} holds the torch, and tells you which keys. | You finish the last as something tries it. It gets your arm instead.
      - Find the money in the council's books | Bureaucracy, difficult | There has been a fund for the mayor's horse since 1902. {Stranger} laughs, cries and changes sides. | It can be considered in April. You put the proof away, and the keys keep going.
      - Have the wrong keys passed from now on | Deception | The money keeps coming, and {antagonist} spends a night locked in a boiler room. | The first wrong key is tried at once.
  the_three_aunties:
    kind: social
    text: Three old women on a bench outside {place} have seen everything that has happened in Marlmouth since decimal money. They saw what {antagonist} did. First they would like to know who your people are, and why you are not married.
    goal: get the aunties to tell
    topics: {aunties: "One knits, one measures it against you, and one has the scissors.", shopping: "They have nine bags between them, and live up a hill."}
    approaches:
      - Trade them something juicier | Streetwise | You give them the dentist and the lollipop man. They give you {antagonist}, with dates. | They knew that before the dentist did. You are sent away to find something better.
      - Carry their shopping | Athletics, easy, harm | The bags weigh as much as sin. By the top of the hill you have the whole story and a toffee. | One of the bags has a winter in it. Your back goes at the second lamp post.
      - Answer every question truthfully | Composure, difficult | It is like being gone through by customs. The one with the scissors puts them away, and talks. | You fib about being happy. The knitting stops, and so does the conversation.
  the_escalator:
    kind: physical
    text: An escalator has opened in the ground at {place}, going down to a station that was never built. {Stranger} stepped on it without looking up, and has your evidence in a shoulder bag. There is no up side.
    goal: fetch your witness back up the escalator
    topics: {escalator: "It speeds up for anyone who stands on the left.", button: "There is a red one under a flap, with a notice about a fine."}
    approaches:
      - Go down, and run back up with a passenger | Running, harm | You come out on your knees, with {stranger} still finishing a text. | You make it, but the steps keep a shoe and some of the heel.
      - Unlock the panel and reverse it | Lockpicking | Up comes {stranger}, followed by eleven people missing since the eighties, all with something to tell. | It stops dead. It is a very long walk up, and you have to wait.
      - Make an announcement | Deception, easy | You regret that the service is cancelled. It is so plausible that the whole thing folds up and returns its passengers. | You are too audible to be believed.
  the_doorbells:
    kind: puzzle
    text: There is a panel of forty doorbells at {place}, and no building. One rings in the room where {antagonist} keeps a witness. The others ring in places that it would be better not to disturb.
    goal: ring the right bell
    topics: {labels: "They are in forty hands, and some are in soot.", buttons: "One is a little warmer than the rest."}
    approaches:
      - Check the names against the old directories | Local History | Thirty-nine died in the Blitz. You ring the other, and are buzzed in to thin air. | You get a Mr Pargeter, who has been waiting since 1941 for someone to talk to.
      - Dangle a key over them | Divination, easy | It raps on number 17 like a bailiff. A voice says, "Oh, thank God." | It picks the one where it used to live.
      - Press them all, and run | Dodge, harm | Thirty-nine horrors come to the door and find each other. You slip in behind them. | Something on the ground floor was standing right behind its door.
  the_neighbourhood_watch:
    kind: stealth
    text: Every window in the street behind {place} has a net curtain, and they have twitched for so long that they no longer need anyone behind them. They report to {antagonist}. The door that you want is at the far end.
    goal: get past the net curtains
    topics: {curtains: "They can see anything unusual. They are quite blind to anything that is supposed to be there.", alley: "It runs behind the yards, and has a wall with glass on top."}
    approaches:
      - Deliver leaflets | Deception, easy | Nothing in the world is less interesting. You do the last house from the inside. | You miss out a No Junk Mail, which no real one would. The whole street shivers.
      - Go along the back walls | Climbing, harm | The backs have only frosted glass, which can hardly see at all. | You had forgotten about the broken bottles.
      - Give them something better to look at | Witchcraft | You put a strange car outside number 9, with two people in it, not talking. You could drive a bus past now. | The car is too interesting. They ring {antagonist} about it.
  the_bin_lorry:
    kind: chase
    text: "{Antagonist} has put the evidence out with the rubbish, and the night lorry has just taken it from {place}. What goes in the back of that lorry has never existed. It compacts at the end of the street."
    goal: get the bag back before it never was
    topics: {lorry: "It is crewed by three big shapes in orange, who whistle.", rules: "They will not take anything that is in the wrong bin."}
    approaches:
      - Cut it off at the junction | Driving | You park across its nose with the hazards on, which makes anything lawful. They hand down the bag. | It goes through you like a cold thought. You get a scrap that blew off the top.
      - Dive in the back | Acrobatics, difficult, harm | You roll out with the bag as the jaws close, and still had a childhood. | You get the bag, and lose a toe that you now never had.
      - Shout that there is a battery in it | Bureaucracy, easy | The lorry stops as if shot. The bag is returned with a sticker on. | They take the battery out, and drive on with most of the rest.
  the_spare_hour:
    kind: strange
    text: When the clocks went back, {antagonist} kept the extra hour, and has it set up at {place} as a private office. It is always ten to two in there. Anyone who stays past the end goes round again.
    goal: search the spare hour and get out
    topics: {hour: "It is furnished with things that people did in it and would rather not count.", burglar: "There is one already, on his nine hundredth time round. He has searched nearly everywhere."}
    approaches:
      - Ask the burglar where he has not looked | Persuasion, easy | It is the biscuit tin. You leave together, and he weeps at the sight of five past. | He has gone rather strange, and you go round eleven times getting sense out of him.
      - Chalk a line back to the present | Warding | You search at leisure, on a lead, and reel yourself in with the diary. | The line goes slack. You come out next Tuesday.
      - Put the clock forward | Repair, difficult, harm | The hour collapses, and dumps everything that was hidden in it on the pavement. | You are still partly in it. It is like the worst jet lag in the world.
  the_lollipop_lady:
    kind: moral
    text: A dead crossing warden near {place} has kept one junction free of accidents for thirty years. She saw {antagonist}'s car, and can give you the number. But it is the last thing that she is holding on for, and once she has told someone, she will go.
    goal: get the number without leaving the crossing unguarded
    topics: {warden: "She is worn so thin that the rain goes through. She would like to sit down.", junction: "The council has been promising lights since the day she died."}
    approaches:
      - Get the lights put in first | Bureaucracy, difficult | You find the order, and walk it through three departments. She sees the green man, says the number and goes. | It is put out to consultation. You leave her there, and go without.
      - Let her go, and find a living one | Leadership | By morning there is a rota. She hands over the lollipop like a sword. | Nobody can do Thursdays. You stand there yourself until the school is in.
      - Read it from her notebook, and say nothing | Sleight of Hand, easy | You have the number, and the children have her. She waves you across, so tired, and smiles. | Your hand goes through her, and she loses her place. It takes hours to settle her.
climaxes:
  the_night_council:
    kind: social
    text: The full council meets at {place} at three in the morning, with every alderman since 1835 in attendance. {Antagonist} has the votes. Members of the public may speak for three minutes, and that is how long you have to {goal}.
    goal: "{goal}"
    topics: {aldermen: "Under the whiskers, each of them once wanted to build a wash-house.", mace: "Whatever is resolved while it lies on the table comes true."}
    approaches:
      - Speak for the city | Persuasion | You just say the streets, in order, with who lives there. One by one the dead hands go up. | You are thanked for your contribution.
      - Draw the spell out of the mace | Witchcraft | You give it a shake, like a duvet. Two centuries of good intentions fall out on top of {antagonist}. | It is heavier than it looks, and it has heard better witches than you.
      - Tell the dead members that they may go | Exorcism | They have been waiting since 1835 for someone to close the meeting. When the benches clear, {antagonist} is eleven votes short. | They have sat through worse than you.
      - Take it outside | fight antagonist | The minutes record that {antagonist} withdrew. | The minutes record a disturbance, briefly.
  the_end_of_the_line:
    kind: chase
    text: "{Antagonist} has taken a bus from {place} and is driving the night route backwards, undoing the city stop by stop. You are on the platform, holding the pole. There are four stops left in which to {goal}."
    goal: "{goal}"
    topics: {cab: "The door has a budget lock. The wheel is within reach of someone reckless.", passengers: "The usual dead, looking out of the windows. None of them asked for this."}
    approaches:
      - Get a hand on the wheel | Driving, harm | You take her round the Infirmary roundabout on two wheels and come out going the right way. Behind you the lights come back on. | The bus lies down on its side, at the terminus, exactly on time.
      - Ring the bell and call "All change" | Exorcism | It is the oldest command in the city. Everything gets off, including whatever was in {antagonist}. | Nobody moves. It turns out not to be your bus.
      - Put the driver off | fight antagonist | {Antagonist} is left at a request stop in 1954, and nothing is due. | You hit the road at thirty miles an hour, and watch the tail lights go.
  the_first_house:
    kind: strange
    text: Under {place}, below all the cellars of the Formerly, stands the first hut that was ever pulled down here. Every habit in Marlmouth is tied to its doorpost. {Antagonist} is inside with a pair of scissors, and you have come to {goal}.
    goal: "{goal}"
    topics: {door: "It is the first door. All locks are descended from its latch.", hearth: "There is a pot, some water and some leaves. It would be tea, near enough."}
    approaches:
      - Lift the first latch and let the city in | Lockpicking | Everybody who ever lived here comes home at once. There is no room left for {antagonist} at all. | It is only a bit of wood, and it will not move. You listen to the snipping.
      - Put the kettle on | Insight | You have learned enough by now to know how {antagonist} takes it. The cup is accepted. You will see that it is never empty. | You put sugar in. The cup is set down untasted.
      - Chalk a line across the first doorstep | Warding | It is where the whole idea of Keep Out comes from. {Antagonist} is suddenly on the other side of it, without the scissors. | The floor is mud, and will not take chalk.
      - Go for the scissors | fight antagonist | You tie off the cut ends with a granny knot. It will hold, if people keep it up. | One of the threads was yours.
disasters:
  the_formerly_rises:
    kind: physical
    text: You are at {place} when {threat}. The shock brings the Formerly up through the pavement, every lost street at once. {Ally} and a busload of night workers are in the middle, with walls arriving all round them.
    goal: get the night workers out
    approaches:
      - Drive them out through the centuries | Driving, difficult, harm | You take a tannery, a tram shed and a plague pit in third gear, and come out by the retail park with everyone aboard. | A chapel arrives in front of you. You are the only one thrown clear.
      - Chalk a bus stop and hold it | Warding, difficult | Eight feet of the present day stay put until dawn, with forty people standing on them. | The chalk runs out a yard short.
      - Break down doors until one leads to today | Athletics, difficult, harm | It is the ninth. You count them through, and {ally} is last. | They all open on brick.
  the_forgetting:
    kind: strange
    text: It is quite quiet when {threat}. Then people at {place} begin to lose their habits, and stand about with keys in their hands. {Ally} looks at you politely, as at a stranger.
    goal: bring back the people that you can reach
    approaches:
      - Make tea, the way that each one takes it | Insight, difficult | Hands close round mugs, and faces come back above them. It is one room, out of a city. It is a start. | You cannot think how it is made.
      - Call the register | Exorcism, difficult | You shout them back into themselves, by name and address. {Ally} answers last, and crossly. | They listen with interest, and wander off.
      - Keep the smiling people off them | fight 2 show_person | By dawn a few have remembered enough to go home, and there are still homes there. | They are led away, to be in the brochure.
  the_blame:
    kind: social
    text: There is nothing that you can do when {threat}. By morning {antagonist} has told the city that it was the witches, and a crowd is coming to {place}, where {ally} has hidden the last of Night Works.
    goal: get the witches away from the crowd
    approaches:
      - Go out and name what each of them owes a witch | Streetwise, difficult | Whose baby, whose boiler, whose dad. They go home in ones, not looking at each other. | They know. That is why they are so angry.
      - Open a door to a street that is gone | Lockpicking, difficult | Nine witches and a cat go through to 1950. They will keep, until they are wanted. | The key turns and turns. Behind you, the window goes in.
      - Stand in the doorway | fight 2 security_guard | It takes them so long to get past you that there is nobody left inside. | It does not take them long.
