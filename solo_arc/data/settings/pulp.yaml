format: 1
title: The Returns Office
blurb: It is 1934, the world's stolen treasures have begun trying to get home, and somebody has to carry them.
tone: Breakneck and debonair. Cliffhangers, good tailoring and dry remarks. The people at the far end know more about their treasure than any professor.
avoid: [savage tribes, lost white kingdoms, real sacred objects, finders keepers]
world_rules:
  - Since the comet of 1931, looted things are homesick. They creep along shelves, bring their own weather and sink ships that are going the wrong way.
  - The longer a thing has been kept and the more it is missed, the worse it behaves. Put back in its place, it is only a pot again.
  - The Returns Office is three rooms over a Trieste tea importer. It steals from museums, and gets a receipt from the owners.
  - The Cabinet is a dining club of twelve collectors. They have found that a homesick thing, chained down, is a source of power.
  - The airships of the Monsoon Line link Trieste, Alexandria, Aden, Bombay and Surabaya, and call at countries left off most maps.
  - No fall is fatal if there is an awning. No villain can resist explaining.
heroes: [ignatius]
skills:
  Ancient Lore: knowledge
  Languages: knowledge
  Shooting: finesse
  Fencing: agility
  Piloting: finesse
  Driving: finesse
  Riding: agility
  Disguise: presence
  Etiquette: empathy
  Forgery: finesse
  Navigation: reasoning
  Demolitions: reasoning
  Gambling: perception
  Dancing: agility
  Animal Handling: empathy
items:
  sword_umbrella: {name: Sword umbrella, text: It is also a very good umbrella., bonus: {Fencing: 10}}
  flare_pistol: {name: Monsoon Line flare pistol, text: For attracting attention., bonus: {Shooting: 10}}
  cigarette_case: {name: Dented cigarette case, text: "It has stopped three bullets, and you do not even smoke.", armor: light}
  diving_suit: {name: Sponge diver's suit, text: Proof against everything but stairs., armor: heavy, initiative: -10}
  guidebook: {name: Annotated guidebook, text: The last owner marked the trapdoors., bonus: {Ancient Lore: 10}}
  dinner_jacket: {name: Reversible dinner jacket, text: "Guest on one side, waiter on the other.", bonus: {Disguise: 10, Deception: 5}}
  grapnel: {name: Folding grapnel, text: Passes at customs as an egg whisk., bonus: {Climbing: 10}}
  homesick_needle: {name: Homesick needle, text: It points to one particular sewing box in Tabriz. The rest is arithmetic., bonus: {Navigation: 10}}
  hatpin: {name: The Directress's hatpin, text: It has opened the Louvre., bonus: {Lockpicking: 10}}
  roll_of_coins: {name: Roll of silver thalers, text: "Accepted everywhere, especially on the jaw.", bonus: {Brawling: 10}}
  lucky_scarf: {name: Aviator's scarf, text: Has walked away from eleven landings., bonus: {Piloting: 10}}
  crepe_shoes: {name: Crêpe-soled brogues, text: Made for a museum attendant who liked to surprise people., bonus: {Stealth: 10}}
templates:
  mail_pilot: {name: Mail pilot, blurb: Regards a runway as a suggestion., best: [finesse, perception], skills: {Piloting: finesse, Shooting: finesse, Repair: reasoning, Navigation: reasoning, Dodge: agility}, attack: Shooting, items: [lucky_scarf]}
  reformed_thief: {name: Society burglar, blurb: Does just what she always did and is now thanked., best: [agility, finesse], skills: {Stealth: agility, Lockpicking: finesse, Etiquette: empathy, Fencing: agility, Dodge: agility}, attack: Fencing, items: [hatpin]}
  hereditary_keeper: {name: Hereditary keeper, blurb: Is the ninth generation to guard an empty plinth and has had enough., best: [knowledge, will], skills: {Ancient Lore: knowledge, Languages: knowledge, Fencing: agility, Persuasion: presence, Dodge: agility}, attack: Fencing, items: [sword_umbrella]}
  stoker: {name: Prizefighting stoker, blurb: Can carry a sarcophagus upstairs without waking anyone., best: [strength, endurance], skills: {Brawling: strength, Athletics: strength, Demolitions: reasoning, Gambling: perception, Dodge: agility}, attack: Brawling, items: [roll_of_coins]}
adversaries:
  porter: {name: Auction porter, tier: minion, blurb: Wears a brown coat and handles people as Not Fragile., best: strength, skills: {Brawling: strength}, attack: Brawling}
  gunsel: {name: Hired gun, tier: minion, blurb: Spent the advance on the hat., best: finesse, skills: {Shooting: finesse}, attack: Shooting}
  sky_pirate: {name: Air pirate, tier: minion, blurb: Was laid off by the Monsoon Line and kept the trousers., best: agility, skills: {Fencing: agility, Climbing: strength}, attack: Fencing}
  valet: {name: Gentleman's valet, tier: supporting, blurb: Removes stains and their causes., best: [strength, finesse], skills: {Brawling: strength, Etiquette: empathy, Dodge: agility}, attack: Brawling, yields: true}
  duellist: {name: Duelling baron, tier: supporting, blurb: Has more scars than acres., best: [agility, presence], skills: {Fencing: agility, Intimidation: presence, Dodge: agility}, attack: Fencing, yields: true}
  guardian: {name: Bronze guardian, tier: supporting, blurb: Has been walking home since 1931 and does not go round things., best: [strength, endurance], skills: {Brawling: strength}, attack: Brawling}
  curator: {name: Keeper of Foreign Antiquities, tier: major, blurb: The Keeper is only looking after it until its owners are ready., best: [knowledge, agility], skills: {Ancient Lore: knowledge, Fencing: agility, Deception: presence, Dodge: agility}, attack: Fencing, yields: true}
  big_game: {name: Master of the Cabinet's Hunt, tier: major, blurb: The Master has shot one of everything and is starting on the professions., best: [finesse, perception], skills: {Shooting: finesse, Tracking: perception, Brawling: strength, Dodge: agility}, attack: Shooting, yields: true}
  air_admiral: {name: Admiral of the Upper Air, tier: major, blurb: The Admiral has not touched the ground since a warrant was issued on it., best: [agility, presence], skills: {Fencing: agility, Piloting: finesse, Leadership: presence, Dodge: agility}, attack: Fencing, yields: true}
  magnate: {name: President of the Cabinet, tier: villain, blurb: The President does not care for art and cannot bear anyone else to have it., best: [will, presence], skills: {Intimidation: presence, Shooting: finesse, Negotiation: empathy, Dodge: agility}, attack: Shooting}
  engineer: {name: Inventor of the Nostalgia Engine, tier: villain, blurb: The Inventor has measured longing in horsepower., best: [reasoning, will], skills: {Repair: reasoning, Shooting: finesse, Demolitions: reasoning, Dodge: agility}, attack: Shooting}
tables:
  given_names: [Amara, Anatole, Araminta, Aurelio, Beatrix, Casimir, Cosima, Dashiell, Delphine, Evander, Farouk, Fenella, Gaspard, Halima, Hesper, Ilario, Indira, Jasper, Kamil, Leocadia, Lucian, Makeda, Mirza, Nasrin, Octavia, Perpetua, Rustom, Soraya, Tancred, Temperance, Ulrich, Vesna, Wilhelmina, Xavier, Yevgenia, Zoltan]
  family_names: [Abernathy, al-Masri, Batliwala, Bellamy, Castiglione, Chandos, da Gama, Delacroix, Engelhardt, Fairweather, Featheringay, Ghorbani, Haile, Hazeldine, Ionescu, Jardine, Karamanlis, Lindqvist, Mistry, Montague, Nakashima, Okonjo, Papazian, Quennell, Rosenthal, Sabatini, Sastro, Thackeray, Urquhart, van Rijn, Wolkonsky, Zaharoff]
  homelands: [Qashmar, the Sefid Isles, Upper Zerzan, Tamarind Bay, Orrakand, the Vale of Issik, Marabar, Saint Casilda]
  ports: [Trieste, Alexandria, Aden, Bombay, Surabaya, Zanzibar, Smyrna, Colombo]
  relics: [the Brass Heron, the Ninth Tortoise, the Rain Queen's Comb, the Alabaster Bee, the Drum of Seven Harbours, the Sleeping Astrolabe, the Salt Crown, the Cinnabar Ox, the Lamp of the Two Sisters, the Jade Ferryman]
  roles:
    - a mail pilot -- Piloting, Repair
    - a forger of antiquities -- Forgery, Ancient Lore
    - a nightclub singer -- Disguise, Dancing
    - an airship purser -- Etiquette, Observation
    - a hereditary temple keeper -- Ancient Lore, Fencing
    - a foreign correspondent -- Investigation, Languages
    - a pearl diver -- Swimming, Negotiation
    - an exiled royal -- Etiquette, Driving
    - a card sharp -- Gambling, Sleight of Hand
    - a customs inspector -- Observation, Intimidation
    - a dhow captain -- Navigation, Leadership
    - a professor of dead languages -- Languages, Ancient Lore
    - a film stunt rider -- Riding, Acrobatics
    - a quarry blaster -- Demolitions, Athletics
    - a hotel detective -- Investigation, Stealth
    - a ship's doctor -- First Aid, Gambling
    - a camel dealer -- Animal Handling, Negotiation
    - a wireless operator -- Repair, Languages
    - a museum night attendant -- Stealth, Lockpicking
    - a spy for a very small country -- Deception, Disguise
  looks: [a monocle of plain glass, a white suit that nothing sticks to, a mongoose in one pocket, an eyepatch that changes sides, goggle marks in a deep tan, a cigarette holder a foot long, a sabre scar worn like a medal, last night's evening dress on, a briefcase chained to the wrong wrist, a fez full of banknotes, a gardenia that is fresh every hour, a parrot that knows too much, one gold tooth with a hallmark, a trunk labelled for nine hotels, a limp acquired in three different stories, engine oil on pearl buttons, a voice like a cello, a false beard over a real one, a fan with steel ribs, a small cloud that follows at a distance]
  manners:
    - dresses for dinner in any emergency
    - names a better hotel wherever you are
    - lights one cigarette from the last without smoking either
    - speaks in telegrams
    - bets on which of you will be shot first
    - checks behind every curtain
    - claims to have met you in Shanghai
    - turns over the crockery to read the mark
    - is never seen to arrive
    - faints strategically
    - swears in dead languages
    - treats gunfire as a lapse of taste
    - keeps a running total of expenses
    - dictates memoirs in the third person
    - tips everyone including enemies
    - consults a timetable in moments of passion
    - leaves by the window from habit
    - corrects your pronunciation under fire
    - proposes marriage about once a day
    - carries on a game of chess by cable
    - raises a hat to statues
    - eats other people's olives
    - has a cousin in every port
    - whispers when saying anything true
  motives:
    - see {relics} back on its plinth
    - undo a grandfather's famous expedition
    - be first to fly from {ports} to anywhere without crashing
    - get one story onto the front page
    - pay off a casino in {ports}
    - find a sister who went to catalogue a private collection
    - be blackballed from the Cabinet in style
    - get a passport from a country that still exists
    - make one forgery better than the original
    - put {homelands} on the map, or keep it off
    - win back an aeroplane lost at backgammon
    - read an inscription before a rival does
    - retire to a lemon grove with nothing old in it
    - be rid of a small idol that keeps turning up in the luggage
    - finish a duel interrupted in 1914
    - go home, without knowing quite where that is
  secrets:
    - cables {antagonist} every night, in a code based on cricket
    - has swallowed a sacred emerald, and is being drawn slowly east
    - is the rightful monarch of {homelands}, and much prefers this
    - carved half of a famous ancient frieze
    - holds the twelfth seat in the Cabinet
    - has never been up in an aeroplane, despite the memoirs
    - is wanted in {ports} under a better name
    - returned a fake, and kept the real one under the bed
    - was collected as a child, and still has the label
    - is married to {antagonist}, through an oversight
    - guided the expedition that robbed the family's own shrine
    - cannot read a word of any ancient script
    - is an identical twin, and so is the other one
    - was reported eaten in 1929, and finds it convenient
  places:
    - the mooring mast in {ports} -- Three hundred feet of ironwork sway over the harbour, with a silver airship nuzzling the top.
    - the Hotel Splendide in {ports} -- Behind every potted palm is a spy, and the porter forwards their post.
    - the Imperial Museum's basement -- Nine miles of crates have all shuffled round to face south-east.
    - the Returns Office -- It smells of tea and packing straw. Something in the pending tray is crying quietly.
    - the Street of the Forgers in {ports} -- Antiquities are drying on every roof, and goats are being fed coins to age them.
    - the Cabinet's dining rooms -- Twelve chairs stand round a temple door, laid flat. The cutlery has to be tied down.
    - the Empty Shrine of {homelands} -- It has been swept and garlanded daily for ninety years. The plinth has a dent in it like a pillow.
    - the Blue Ibis Club -- The band plays on through raids, and the dance floor has a trapdoor for regulars.
    - the caravanserai of Bir {Zeit|Hakim|Sabaa|Tawil} -- Camels and racing cars are drawn up at the same trough.
    - the wreck of the Empress of Ceylon -- The liner lies on a hill, forty miles inland, where her cargo was going.
    - the Stepwell of a Thousand Stairs -- The flights go down in diamonds to a green coin of water. Some of them only go down.
    - the customs shed in {ports} -- Fans turn over heaps of opened luggage. It is snowing on one trunk.
    - the Hanging Monastery -- Visitors go up in a basket. The rope is changed whenever it breaks.
    - the {family_names} excavation -- Trenches, tents and a gramophone stand abandoned. The site has been filling itself in at night.
    - the floating market of {homelands} -- A thousand boats sell mangoes, carburettors and advance news of your arrival.
    - the Villa {family_names} -- Terraces drop to a private sea. Every statue in the garden is in chains.
    - the pirates' aerodrome -- It is the flat top of a rock that cannot be climbed, with a bar.
    - the Kilometre {212|480|903} railway halt -- There is a water tower, a bench and a stationmaster in full dress. The train is expected this week.
    - the Observatory of the Mad Vizier -- Marble staircases climb to nothing, each aimed at a different star.
    - the auction rooms in {ports} -- Gilt chairs face a rostrum that has been bolted to the floor and earthed.
    - the sulphur terraces of Mount Api -- Yellow steam blows over a path of planks. The mountain clears its throat.
    - the Grand Cistern -- Three hundred stolen columns stand in black water, leaning slightly towards their several homes.
    - the Alcazar film studios -- A plaster temple stands next to the real one, and is thought more convincing.
    - the Turkish baths in {ports} -- Nobody can carry a gun here, so this is where the serious business is done.
    - the lighthouse on Perdition Reef -- It is kept by two brothers who have not spoken since the comet.
    - the Consulate of {homelands} -- It is one room above a dentist, with a flag and a very long list.
    - the Explorers' Club in {ports} -- The members doze under the heads of animals. The people who showed them the way use the side door.
    - the Lost Luggage Hall in {ports} -- Trunks that set off by themselves are held here, in pens.
    - the ice factory in {ports} -- It is the only cool place in town, and half the blocks have something in them.
    - the Tomb of the Wrong King -- It has been excavated five times, by people looking for the one next door.
    - the pilgrim steamer Fatima -- She carries nine hundred on deck, and never needs coal when there is an idol aboard.
    - the Maharani's motor stables -- Forty limousines stand in marble stalls, each with its own groom.
    - the salt mines of {homelands} -- The miners have carved a ballroom, a chapel and a very good likeness of the tax inspector.
    - the Quarantine Island -- Passengers of all nations wait out their forty days, and have formed a government.
    - the Cable Office in {ports} -- Every secret in the hemisphere goes through one clerk, who is writing a novel.
    - the banyan of {homelands} -- One tree covers nine acres and a university. Lectures are held by the root.
    - the Zoological Gardens in {ports} -- The stone lions from the gate keep getting in with the real ones.
    - the dam works in {homelands} -- Steam shovels stand round a small shrine that has broken six of them.
    - the Sunken Library -- The reading room is dry at low tide. Readers are asked to watch the time.
    - the opera house in {ports} -- It was built by a rubber baron for one soprano, who did not come. Bats have the boxes.
    - the racecourse in {ports} -- All the consuls are in one stand, with their glasses trained on each other.
    - the Valley of Plinths -- Two hundred pedestals line the road, each with a pair of stone feet.
    - the seaplane slip in {ports} -- Mechanics play cards on a wing, and will fly anywhere for cash and no explanation.
    - the Pasha's folly -- It is a Scottish castle, shipped out stone by stone, and it is always drizzling there.
    - the spice godowns of {ports} -- Nobody has ever hidden here for long without sneezing.
    - the Glacier Hotel -- An earlier expedition is due out of the ice next spring, and its rooms are being kept.
    - the Institute of Plaster Casts -- It has a copy of everything, and is the only museum where anyone gets any sleep.
    - the frontier of {homelands} -- A striped pole lies across a thousand miles of nothing. It closes for lunch.
    - the pearling fleet -- Sixty dhows lie rail to rail, and you can walk from one jurisdiction to another.
    - the comet's crater -- It is lined with green glass. Everyone who stands in it thinks of a particular kitchen.
  details:
    - A man in dark glasses is reading yesterday's newspaper through a hole.
    - A crate is inching across the ground, with a porter walking beside it.
    - A gramophone is playing a tango, a little too slowly.
    - The shadow of an airship slides over, and everyone checks a watch.
    - It is raining on one suitcase.
    - A monkey has just been handed an envelope.
    - There is a smell of cloves, petrol and approaching thunder.
    - A party of tourists is being told something quite untrue.
    - A knife is stuck in a post nearby, with no message. It may have blown off.
    - Sand of the wrong colour is trickling from somebody's trunk.
    - A newsboy is crying an event at which you were present, with the figures doubled.
    - Every compass here points at the same hatbox.
    - Somebody has left a drink, a lit cigar and one shoe.
    - A long black car is waiting, where no car could have got to.
    - Two nuns go by, in army boots.
    - An old woman is looking at a pale patch on a wall, as she does every day.
    - A wireless is giving the cricket scores, with some very odd names in them.
    - Flowers from a country four thousand miles away have come up through a crack.
    - A photographer's flash goes off, and the photographer runs.
    - A poster offers a reward for you, with a flattering picture.
    - The heat lies on everything like a large dog.
    - There is a conveniently placed awning.
  summonses:
    - "{Ally} falls through the awning at {place}, hands you a baggage ticket and asks for a brandy."
    - "The cable says COME AT ONCE STOP BRING ROPE. {Ally} is waiting at {place} to explain."
    - "{Ally} has asked politely in eleven letters over nine years, and shows you the replies at {place}."
    - "At {place}, {ally} asks you to dance, and gives you the facts during the tango."
    - "The Office's best agent was sent last month. At {place}, {ally} gives you the hat."
    - "{Ally} packed the crate personally, has not slept since, and confesses at {place}."
    - "You had sworn never to work with {ally} again. It takes four minutes at {place}."
    - "A whole village has subscribed for your ticket. {Ally} presents it at {place}, with a list of the names."
    - "You wake at {place}, tied back to back with {ally}, who takes the opportunity to brief you."
    - "{Ally} wins your services at backgammon, and collects at {place}."
  threads:
    - Who booked the cabin next to {ally}'s?
    - What is in the hatbox that {stranger} never opens?
    - Who sits in the Cabinet's twelfth chair?
    - Why does {relics} turn to face {stranger}?
    - Who has the other half of the map from {place}?
    - How did {antagonist} survive the last time?
    - Who is the woman in the green veil?
    - What did {ally} do in {ports} in 1926?
    - Who keeps paying your hotel bills?
    - What was taken from {place} that nobody has asked to have back?
  complications:
    - The monsoon is early.
    - "{Stranger} enters, with a revolver and a misunderstanding."
    - The thing in your luggage has smelt home, and starts to pull.
    - There has been a revolution since lunch, and your visa is for the other side.
    - Somebody to whom you were once engaged is at the next table.
    - The fuel gauge was painted on.
    - A film crew takes you for the stand-in.
    - It is the wrong crate. This one is breathing.
    - The police arrive, of three nations.
    - "{Ally} has been challenged to a duel, and has named you."
    - The bridge on the map is only proposed.
    - Something is ticking.
  twists:
    - The one in the museum is a copy. The homesick thing is the case that it stands in.
    - Its home is not where it was looted from. They had looted it too.
    - "{Antagonist} founded the Returns Office, to have things collected cheaply."
    - The owners gave it away on purpose, and were very glad to see it go.
    - "The thing has been following its rightful heir all along, and the heir is {ally}."
    - Home is now at the bottom of a reservoir.
    - "{Stranger} is the famous explorer who vanished, and has been hiding from the lecture tour."
    - There is a pair of them, and it is the other one that it misses.
    - The curse is a man with a blowpipe and a salary.
    - "{Antagonist} was taken from the same place, in the same year, in the next crate."
    - The map is of the inside of the museum.
    - The comet is coming back.
  omens:
    - The barometer has dropped off its hook.
    - A black airship has been seen over {ports}, showing no lights.
    - The Office's cables have stopped in the middle of a word.
    - "{Antagonist} has sent you a wreath, with a charming note."
    - In every museum in Europe, the glass has started to hum.
    - Lloyd's will no longer insure anything going your way.
    - The wells of {homelands} have dropped another yard.
    - "{Ally} has written a letter, to be opened afterwards."
  rewards:
    - A pass for the Monsoon Line, first class, in the name of a bishop.
    - The freedom of {homelands}, and a goat.
    - A third share in a seaplane. Yours is the third that leaks.
    - A suite at the Splendide, which {antagonist} is unknowingly paying for.
    - "{Twenty|Fifty|Ninety} gold sovereigns, sewn into a truss."
    - A letter of introduction from {stranger}, good in any den in {ports}.
    - A page of the Cabinet's private catalogue, with addresses.
    - A receipt, signed by a whole village.
    - A small stone frog that has decided that you are home.
    - A diplomatic bag, large enough to sit in.
  respites:
    - There are two days of ocean before the next port, with a deck chair and beef tea.
    - A red line crosses a map. You sleep through most of it.
    - "{Ally} has a cousin with a roof, a mosquito net and a way with dislocations."
    - You are thrown into a quiet, cool jail, and the sergeant's mother does the cooking.
    - The monks ask no questions, having taken a vow.
    - The engine needs a part, and the part is coming by camel. There are dates, and a pool.
  images: [an empty plinth, a luggage label, a torn half of a map, a green veil, a crate facing east, a stopped propeller, a pale patch on a wall, a chained statue, a gardenia, a telegram, indoor rain, a rope bridge, an auctioneer's hammer, a comet, a false bottom, a receipt]
plots:
  the_rain_goes_home:
    text: It has not rained in {homelands} since {relics} was taken, and it has not stopped raining in Gallery Nine. {Antagonist} has had the thing crated for a private vault, where it can drip for ever.
    goal: carry {relics} home
    threat: the last well in {homelands} runs dry
    won: You set it on its plinth, and it is just an old, rather ugly ornament. Then something taps on your hat. You get your receipt, though the ink runs.
    lost: The people of {homelands} leave their doors open and walk to the coast. In a vault in Zurich, a drain is installed.
    antagonist: curator
  the_nostalgia_engine:
    text: "{Antagonist} has chained forty homesick idols to a crankshaft, facing away from home, and built a flying battleship round them. It lacks only {relics} to get off the ground."
    goal: free the forty idols
    threat: the battleship rises over {ports}
    won: The ship leaves in forty directions. For a month, in villages all over the world, people come out in the morning and find something on the step.
    lost: It hangs over {ports} like a lid, and the sound of its engines makes everyone want their mother. The terms are accepted by noon.
    antagonist: engineer
  the_walking_colossus:
    text: A ninety-foot stone king has climbed out of a park in Europe and is walking home along the sea bed. He will come ashore through the middle of {ports}. {Antagonist} has stolen the one thing that could steer him, and has ordered a very large gun.
    goal: recover the king's sceptre and lead him round the city
    threat: the colossus walks through {ports}
    won: You walk up an empty beach with the sceptre on your shoulder and the tide coming off him like a waterfall. At the edge of the desert he sits down, and looks as if he had never moved.
    lost: There is a new avenue in {ports}, dead straight. {Antagonist} has the head, over a fireplace.
    antagonist: big_game
  the_sale_of_the_century:
    text: "{Antagonist} is to auction the entire sacred treasury of {homelands}, in three hundred lots, to three hundred buyers. Once scattered, it will pull the country apart along the seams."
    goal: steal all three hundred lots
    threat: the hammer falls on the last lot
    won: The curtain goes up on three hundred neat labels. By then you are well out to sea, in a dhow that is making eleven knots with no wind.
    lost: The lots go off to five continents. The first earthquake is on the Tuesday.
    antagonist: magnate
  the_missing_airship:
    text: The Monsoon Line's flagship has vanished with ninety passengers, the Directress of the Returns Office and {relics}. {Antagonist} has them moored inside a cloud, and the cloud is drifting towards the mountains.
    goal: find the airship and bring her down safely
    threat: the cloud reaches the mountains
    won: She comes in to {ports} nine days late, with you at the wheel and a tree in the rudder. The Directress queries your expenses.
    lost: Shepherds find a good deal of silver cloth, and a menu.
    antagonist: air_admiral
  the_comet_stone:
    text: A piece of the comet fell in {homelands}, and it is the most homesick thing on earth. {Antagonist} means to bolt it to the bedrock and see what it will lift.
    goal: set the comet stone free
    threat: the stone leaves and takes {homelands} with it
    won: It goes up like a dropped coin in reverse, with a note of pure joy. Your hat goes with it, and is by now the furthest-travelled hat in history.
    lost: There is a very round new bay. On clear nights, with a good glass, you can see the lamps.
    antagonist: engineer
  the_register:
    text: "{Antagonist} has stolen the Office's receipt book, which gives the hiding place of everything that it has ever returned. The Cabinet is fitting out eleven expeditions."
    goal: get the receipt book back unread
    threat: the Cabinet's expeditions sail
    won: The expeditions sail with a book that you prepared yourself. They are believed to be still digging, in a marsh near Hull.
    lost: Ten years' work is undone in a season. The letters begin to arrive again, as polite as ever.
    antagonist: magnate
  the_wrong_address:
    text: The Office has made a mistake. It returned {relics} to {homelands}, on the strength of a label forged by {antagonist}, and the real owners are across the strait with a navy.
    goal: steal {relics} again and deliver it properly
    threat: the two fleets meet
    won: You cross between the fleets in a rowing boat, with the thing in your lap, purring. Both admirals claim a victory, and {antagonist} is left with forty thousand unsold shells.
    lost: The war lasts for nine days. {Antagonist} buys both national collections from the receivers.
    antagonist: curator
  the_living_exhibit:
    text: The last person who can sing the harbour of {homelands} open is eighty-four, and {antagonist} has collected her. The fishing fleet is outside the reef, and the cyclone season is a week off.
    goal: bring the harbour singer home
    threat: the cyclone catches the fleet outside the reef
    won: She sings it from the wing of the seaplane, crossly, with her hat on. The reef opens like a hand, and three hundred boats go in ahead of the rain.
    lost: There is a very good wax recording. It does not work.
    antagonist: big_game
  the_flying_obelisk:
    text: Four cities have lost their obelisks in a month. {Antagonist} has found that one of them, let go at the right spot, will fly home through anything in its way. The Peace Conference at {ports} is exactly in line.
    goal: find the launching ground and spoil the aim
    threat: the obelisk is let go
    won: It passes over the Conference at two hundred feet, during a speech, and drops into its old socket like a pen into a stand. The delegates sign at once.
    lost: It goes in at the French delegation and out at the Japanese. Everybody blames everybody, and {antagonist} has three more.
    antagonist: air_admiral
obstacles:
  dinner_with_the_captain:
    kind: social
    text: In a restaurant near {place} you are seated at dinner opposite {antagonist}'s confidential secretary, who has the itinerary in a breast pocket. On your left, a baron with a duelling scar has begun to wonder aloud where he has seen you.
    goal: get the itinerary before the cheese
    topics: {secretary: "Lonely, underpaid, and tapping one foot to the band.", baron: "It was in Vienna. You were leaving by his window."}
    approaches:
      - Ask the secretary to tango | Dancing | You read it over one shoulder, a line at each dip, and put it back during the applause. | You dip into the dessert trolley, and get only the first port of call.
      - Be a bore about pottery | Ancient Lore, easy | The baron flees. The secretary, who adores pottery, tells you where they are going to see some. | A real authority is sitting on your right, and rises to denounce you.
      - Remind the baron | fight duellist | It goes the length of the table and back. In the confusion, the secretary faints into your arms, pocket uppermost. | He signs his work, just below your ribs.
  anything_to_declare:
    kind: social
    text: There is a customs post on the way out of {place}. The officer has had a cable from {antagonist}, and wants your trunk opened. The trunk is humming a folk song.
    goal: get the trunk through customs
    topics: {officer: "He has a foreign grandmother's cheekbones, and has started humming too.", forms: "There is no duty on theatrical properties, or on the dead."}
    approaches:
      - Declare it as a ventriloquist's act | Deception | You bow, and drink a glass of water while it does the second verse. He asks for tickets, and shows you the cable. | He asks it to do a request. The trunk is impounded until Monday.
      - Tell him the truth, in his grandmother's tongue | Languages | He has not heard that song since he was four. He chalks the trunk, and loses {antagonist}'s luggage for a week. | You have the dialect of the next valley, with whom there is a feud.
      - Produce diplomatic papers | Forgery, difficult | The trunk is now a cultural attaché. It is saluted. | The country that you chose was abolished in 1919.
  the_rightful_owners:
    kind: social
    text: A delegation from {homelands} is waiting at {place}. They know a way round {antagonist}, but they have been helped by foreigners with notebooks before. Their chairwoman has a doctorate from Leiden and a list of questions.
    goal: earn the delegation's trust
    topics: {chairwoman: "She wrote the paper that you were about to quote at her.", list: "The first question is what you get out of it."}
    approaches:
      - Admit how much you do not know | Composure, easy | It takes some time. She crosses out the other questions and unrolls a map. | You cannot resist correcting a date. She was right, and the meeting is adjourned.
      - Greet them with the proper forms | Etiquette | Left hand, eldest first, and refuse the second cup. An old man says that you have been nicely brought up, and lends you his nephews. | You have proposed to somebody. It takes a day to undo.
      - Show them what the museum's label got wrong | Ancient Lore | They laugh until they have to be patted. It is not a fertility idol, it is for straining cheese. After that you are colleagues. | You repeat the label. There is a silence with a great deal of history in it.
  the_high_table:
    kind: social
    text: "{Stranger} has lost the key to {antagonist}'s strongroom at cards, and the winner is still playing, in a back room at {place}, with a hired gun at each shoulder. She will stake it against something interesting."
    goal: get the key off the table
    topics: {winner: "A tiny widow who has broken two casinos. She is bored to death.", mirror: "There is one behind your chair, at a thoughtful angle."}
    approaches:
      - Play her for it | Gambling | You show the mirror one hand and play another. She has not been so happy in years, and throws in the combination. | You lose your watch, your boat ticket and your trousers. She lends you the key for an hour, out of pity, tomorrow.
      - Stake a story instead | Persuasion | You tell her what it is for. She pushes it across, and asks if you need a driver. | She has heard better from her late husbands, and mentions you to {antagonist}.
      - Shoot out the lamp | fight 2 gunsel | When a match is struck, you have the key and she has everybody's wallet. | When a match is struck, you are under the table.
  the_rope_bridge:
    kind: physical
    text: Beyond {place} the path crosses a gorge by a bridge of grass rope. {Antagonist}'s rearguard has set fire to the far end, and is standing by to watch.
    goal: get across the gorge
    topics: {bridge: "It has about a minute left. It would reach the far wall, if it swung.", carvings: "The people who built this road always made a second way, for the priests."}
    approaches:
      - Cut it behind you and swing | Climbing, harm | You hit the far wall, go up the burning slats like a ladder, and borrow the rearguard's horse. | You hit the far wall.
      - Run, very lightly | Acrobatics, difficult, harm | Each plank drops as you leave it. You arrive with your hat alight, and they surrender on the spot. | You are three planks short. There is a river, eventually.
      - Read the carvings | Ancient Lore | "The wise go under." There is a stair behind the waterfall, and you come out ahead of them. | It says "The wise go round". It is nineteen miles.
  no_pilot:
    kind: physical
    text: Ten minutes out from {place}, the pilot of your chartered aeroplane tips his cap, says that {antagonist} sends regards, and steps out with the only parachute. There is a mountain coming.
    goal: get down alive
    topics: {controls: "He has taken the knob off the stick, out of spite.", cargo: "Forty live hens, some mail and a large silk marquee."}
    approaches:
      - Fly it | Piloting, harm | You go through the pass with a wingtip in each wall, and land a day ahead of schedule. | You land it in the sense that it is now on land.
      - Jump after him | Athletics, difficult, harm | You catch him at four thousand feet. He has the rest of the way down in which to tell you everything. | You catch his boots, which come off. There is a haystack, but not much of one.
      - Make something of the marquee | Repair | You descend in striped splendour, with the hens, on the lawn of the very people that you wanted. | It works, and the wind takes you thirty miles into the wrong country.
  the_room_with_the_water:
    kind: physical
    text: The floor gives way at {place}, and you land in a stone chamber that {antagonist} has had restored to working order. Four carved frogs begin to pour. The ceiling is a grating, with a padlock.
    goal: get out before the chamber fills
    topics: {frogs: "Three are ancient. The fourth says Made in Birmingham.", drain: "There must be one, or it could only be used once."}
    approaches:
      - Float up and pick the padlock | Lockpicking, harm | It opens with an inch of air left. You come up in the private office. | It opens some time after the air has gone. You are sick on a priceless rug.
      - Dive for the drain | Swimming, harm | You are shot out of a lion's mouth into an ornamental pond, inside the walls. | You go through forty yards of pipe built for a smaller civilisation.
      - Recall how the builders got out | Ancient Lore | No priest ever built one without a catch for himself. It is the second frog's tongue. | It is not the first frog, which doubles the flow. You are fished out by the guards, and have to escape all over again.
  the_crate_on_the_stairs:
    kind: physical
    text: A two-ton stone ram in {antagonist}'s keeping has smelt home. It has burst its crate at {place} and is grinding south-east, with the papers that you need stuck to its foot. South-east is an orphanage.
    goal: turn the stone ram
    topics: {ram: "It is doing about three miles an hour, and has been through two walls.", inscription: "Round its collar is what the shepherds used to call."}
    approaches:
      - Get a crowbar under it | Athletics, harm | Five degrees is enough. It takes out the tax office instead, and leaves you the papers. | It turns, on your foot. The papers are illegible.
      - Call it by name | Languages | It stops, with one hoof raised. You promise it a ticket, and it lets you have the papers. | You put the stress on the wrong syllable, and it follows you about all day.
      - Blow a ditch in front of it | Demolitions, difficult | It drops in up to the horns, and the orphans cheer. They have been watching {antagonist}'s yard for weeks, and report in full. | The orphans are safe. Every policeman in the province is on the way.
  the_half_map:
    kind: puzzle
    text: You have half of a map, and {antagonist} has the half with the cross on it. At {place} there is a table, a lamp and one night in which to do without.
    goal: work out where the cross is
    topics: {map: "It was folded while the ink was wet.", margin: "There is a column of camel-hire charges, by the day."}
    approaches:
      - Reckon it from the expenses | Navigation | Six days out, at those rates, with one stop for water. There is only one place that it can be. | He was padding his expenses. You go two days too far.
      - Hold it to the lamp | Observation, easy | The cross has printed itself faintly on your half, backwards. | You hold it too close. You now have a quarter of a map.
      - Cable for the other half, as the printer | Deception, difficult | It comes by return, for corrections. You make some. | The reply reads NICE TRY STOP, and gives your room number.
  the_four_fakes:
    kind: puzzle
    text: "{Antagonist} has had four perfect copies made of a small gold bird, and keeps all five on one shelf at {place}. Four are wired to an alarm. The real one has the next clue inside it."
    goal: pick the real bird
    topics: {birds: "They are alike to the last feather. The shelf is dusty.", forger: "The copies are by a master, who has never been able to resist signing."}
    approaches:
      - See which has been creeping | Observation, easy | One has left a tiny track in the dust, towards the window. It nestles into your hand. | The maid has just dusted. You guess, and bells ring.
      - Hum a lullaby from its country | Ancient Lore | The second from the left turns its head. | It is a war song. All five fall off the shelf.
      - Look for the forger's vanity | Forgery | Four have his initials in the tail. You leave him a note of congratulation. | He has signed the real one too.
  the_door_of_stars:
    kind: puzzle
    text: Under {place} is a bronze door with seven dials, which opens when they match the sky on the night that it was shut. {Antagonist}'s party has gone to fetch dynamite.
    goal: open the door of stars
    topics: {dials: "Sun, moon and five planets. Somebody has scratched a small hairy star beside them.", caretaker: "An old man is sitting nearby with a broom. Nobody has asked him anything."}
    approaches:
      - Date it by the comet | Ancient Lore | It has been here before. The dials spin home, and you shut the door behind you. | You forget that there was no year nought. It takes until the dynamite is in sight.
      - Ask the man with the broom | Etiquette, easy | He has been going in by the side since he was a boy, to do the floors. | You call him "my good man". He has never heard of any door.
      - Feel for the tumblers | Lockpicking, difficult, harm | The music of the spheres is seven clicks. | Saturn has a needle in it.
  the_cricket_code:
    kind: puzzle
    text: "{Antagonist}'s orders go out from {place} by wireless, disguised as cricket scores. Today somebody is 412 not out, in a match between two places with no grass."
    goal: break the cricket code
    topics: {scores: "No innings is ever over 180 but the first, which is never over 90.", operator: "He sends beautifully, and goes for a gin at six."}
    approaches:
      - Try the scores as a position | Navigation | Runs are degrees and wickets are minutes. Rain stopped play means bring guns. | You get a spot in the Antarctic, and waste a day on wondering.
      - Take the operator's chair at six | Disguise | You ask for a repeat in plain language, owing to sunspots, and get it. | They know his touch on the key, and ask who is bowling.
      - Read the blotter | Stealth, easy | He does the coding in pencil first, and presses hard. | He comes back for his pipe, and you spend the night behind a map.
  gallery_nine:
    kind: stealth
    text: What you need is in a glass case, in a private gallery that {antagonist} keeps near {place}. The floor is wired, the watchman is punctual, and all the other exhibits would like to come too.
    goal: rob the gallery
    topics: {exhibits: "They rattle hopefully as you pass, like a dogs' home.", skylight: "It is directly over the case. They always are."}
    approaches:
      - Come down from the skylight | Climbing, harm | You hang by one ankle, cut a neat circle and rise like a soul. | A stone crocodile nudges you, wanting attention. You leave through the case.
      - Call to take it away for cleaning | Deception | You have a brown coat and a docket. The watchman holds the door and calls you a cab. | He wants it countersigned, and goes to wake {antagonist}.
      - Promise the exhibits that you will be back | Persuasion, difficult | They go quiet. A row of little clay soldiers lies down across the wires, to make a path. | They all cheer.
  the_stowaway:
    kind: stealth
    text: "{Antagonist}'s private airship is casting off from a field behind {place}. The last stores are going up in a net, and a mooring rope is trailing across the ground at a brisk walk."
    goal: get aboard unseen
    topics: {stores: "Champagne, ammunition and a mummy case with air holes already in it.", crew: "They were hired yesterday, and do not know each other."}
    approaches:
      - Catch the rope | Climbing, harm | You come in at the galley hatch at two thousand feet, and hear the whole plan through the dumb waiter. | You are towed through a pine wood before you get a knee over the rail.
      - Travel as the mummy | Stealth | You are stood in a corner of the saloon, with a perfect view of the chart. | You are stowed face down, under the champagne.
      - Borrow a uniform from its wearers | fight 2 sky_pirate | Between them they make up one that fits. You are put on duty outside the conference. | You are dropped off, from a moderate height.
  the_masked_ball:
    kind: stealth
    text: The Cabinet is giving a ball at a house near {place}, with everyone dressed as something that they own. At midnight the members will slip away to confer. The password changes hourly, and {antagonist}'s valet is on the door.
    goal: get into the midnight meeting
    topics: {members: "One, dressed as a pagoda, is already too drunk to stand.", valet: "He looks at shoes. He has never been wrong about shoes."}
    approaches:
      - Take over the pagoda | Disguise | You are asked to take the minutes. | The pagoda's wife has things to say to him, and says them to you until one o'clock.
      - Be in the room first, as a statue | Composure, difficult | Somebody hangs a hat on you. You hear everything, and are valued at four thousand pounds. | A cigar is put out on your knee.
      - Have a quiet word with the valet | fight valet | You fold him neatly, as he would have wished, and take his place at the keyhole. | He shows you out, by the collar, without creasing it.
  the_sleeping_car:
    kind: stealth
    text: "{Antagonist}'s courier is asleep in a private railway carriage, in a siding near {place}, with a dispatch case chained to his wrist. On the other bunk, also chained, is a cheetah."
    goal: get at the dispatch case
    topics: {cheetah: "It has a diamond collar and has not been walked for days.", case: "The lock is Swiss. The bottom is only stitched."}
    approaches:
      - Unpick the case from below | Sleight of Hand | You replace the papers with the dining-car menu, and sew it up again. | The train jolts. You get one sheet and a good start.
      - Make friends with the cheetah | Animal Handling, harm | It purrs like a motorboat, which covers the noise. It leaves with you, as far as the first antelope. | It wants to play.
      - Wake him, as the frontier police | Intimidation | He opens it himself, and holds the lamp while you copy it out. | He asks which frontier. It is a good question, and he pulls the cord.
  through_the_bazaar:
    kind: chase
    text: A man in a white suit has snatched the parcel and leapt onto a motorcycle. He is making off from {place} towards {antagonist}'s launch, scattering melons.
    goal: get the parcel back
    topics: {streets: "They spiral, so that he must pass under the same balcony twice.", transport: "There is a taxi, a bishop's bicycle and a racing camel."}
    approaches:
      - Commandeer the taxi | Driving, harm | You go down two flights of steps and through a carpet shop, and park on his coat-tails. | Two men are carrying a sheet of glass across the road.
      - Go by the awnings | Acrobatics, harm | Three bounces, a washing line and the sidecar. You ask if he is going anywhere near the station. | The fourth awning has been taken in for mending.
      - Shout "Stop, thief" in five languages | Languages, easy | The whole quarter puts out a foot. They return the parcel, and his wallet for your trouble. | In one of them it means "Free melons". The crush lasts an hour.
  the_roof_of_the_train:
    kind: chase
    text: The express is pulling out of the station nearest {place}, with {antagonist}'s crates in the front van and you on the rear buffer. The corridors are full of porters. There is a tunnel in six miles.
    goal: reach the luggage van
    topics: {roof: "It is curved, sooty and quite clear, apart from the tunnel.", couplings: "One pin holds the van to the engine, and one to the train."}
    approaches:
      - Go along the top | Athletics, harm | You drop through the hatch as the tunnel takes your hat. The crates are all labelled. | You remember the tunnel at the same moment as it remembers you.
      - Go through, checking tickets | Deception | You find fault with every porter's, and put them all off at a halt. | You meet the real inspector, in the middle, and are put off yourself.
      - Go through the porters | fight 2 porter | It takes the dining car and most of its crockery. The van is yours. | You leave by a window, on a viaduct, over a lake.
  the_black_biplane:
    kind: chase
    text: A black biplane comes out of the sun over {place}, with {antagonist}'s crest on its side. It makes one pass to wave, and turns for another with the gun uncovered.
    goal: get away from the biplane
    topics: {biplane: "It turns badly to the left, and the pilot is showing off.", cover: "There are some arches, a dust cloud and a very tall pair of palms."}
    approaches:
      - Lead it between the palms | Running, harm | It goes in with four wings and comes out with none. The pilot's map case lands at your feet. | He goes over them. You finish in a thorn bush, with a hole in something.
      - Stand still and take one shot | Shooting, difficult | A thin line of oil appears. He lands, with dignity, and gives you his parole and his orders. | You lie in a ditch until he runs out of petrol, which is at dusk.
      - Die, theatrically | Deception, easy | You spin twice and drop. {Antagonist} is told that you are dead, and stops taking care. | You overdo it, and he comes back for an encore.
  the_hunt:
    kind: chase
    text: "{Antagonist} has lent you to some sporting friends. You are turned loose at {place} with ten minutes' start and a packed lunch. A horn sounds, four minutes early."
    goal: outwit the hunt
    topics: {hunters: "They have elephant guns, and stop for drinks at eleven.", lunch: "Potted shrimps, very high. The hounds would follow it anywhere."}
    approaches:
      - Double back to their house | Tracking | You post the shrimps down a river. While they follow it to the sea, you go through the study. | You double back into the drinks.
      - Unseat the last rider and join in | Riding | You hunt yourself all morning, and are told a great many secrets by a colonel. | The horse knows its way home, and home is a locked yard.
      - Wait up a tree for the keenest | fight duellist | He says that it is not sporting. You take his boots, his map and his sandwiches. | You are measured, photographed and left for dead.
  indoor_weather:
    kind: strange
    text: A stolen rain jar has been shut in a hotel cloakroom near {place}, and has brought on the monsoon. There is lightning among the coats. {Antagonist}'s overcoat is at the back, with a notebook in it, dissolving.
    goal: get the notebook out of the storm
    topics: {jar: "It is about the size of a teapot, and has been away for sixty years.", storm: "It smells of wet red earth. There are frogs."}
    approaches:
      - Say the words that end the rains | Ancient Lore | It is only "Thank you, that will do". There is a rainbow over the hats, and the notebook is legible. | You say the ones for a second crop.
      - Wade in under an umbrella | Athletics, harm | You come out with the notebook in your teeth and your watch magnetised. | It had a steel ferrule.
      - Tell it that you will take it home | Insight | You mean it, and it can tell. It subsides to a sniffle, and rides in your pocket. | It has been told that by curators. It hails.
  the_bronze_pedestrian:
    kind: strange
    text: A bronze temple guardian, nine feet tall, is standing at {place} in the only doorway. It has walked from Berlin and lost its way. It has decided that this is its temple, and that you are a looter.
    goal: get past the bronze guardian
    topics: {guardian: "It has a museum number on its heel and a bird's nest in its ear.", challenge: "It says the same four syllables every minute, and waits."}
    approaches:
      - Give the answer to its challenge | Languages, difficult | The answer is "Only me". It stands aside, and then falls in behind you for a while, which opens many doors. | You say "Only lunch". It thinks about that until evening.
      - Give it directions | Navigation | You draw the route in the dust. It bows, and leaves through the wall of {antagonist}'s strongroom. | You send it by way of the harbour, and it takes your boat with it.
      - Find out if it is hollow | fight guardian | It sits down with a sound like noon. You promise to send someone. | It is not.
  the_borrowed_country:
    kind: strange
    text: So much of {homelands} is stored in one warehouse near {place} that the inside has turned into it. You open the door on hills, at evening, with goat bells. {Antagonist}'s ledger is on a desk about two miles in.
    goal: fetch the ledger and find the door again
    topics: {hills: "If you look closely, they are stencilled This Way Up.", longing: "You have never been here, and you have missed it all your life."}
    approaches:
      - Keep saying your own address | Composure | You come out with the ledger, and wet eyes, and a word for a kind of dusk. | You are found three days later, keeping goats.
      - Steer by the rafters | Navigation, easy | The stars are in rows, and one is a fire bucket. You are there and back in an hour. | The moon is a skylight, and it moves.
      - Ask the way, as a guest should | Etiquette | The statues are at home here, and hospitable. They pass you from hand to hand, and tell you what they have overheard. | You step over a threshold with the wrong foot, and the whole country turns its back.
  the_curse:
    kind: strange
    text: "{Antagonist} has slipped a cursed scarab into your pocket. Since you came to {place} you have been missed by a flowerpot, a piano and a bolt from a clear sky, each by less."
    goal: get out from under the curse
    topics: {scarab: "It comes back when thrown away. The curse is on \"him who took me\", which is a matter of interpretation.", sky: "Something up there is whistling."}
    approaches:
      - Read it its own small print | Ancient Lore | You are a carrier, and not a taker. It thinks, and flies off. Far away, a chandelier falls on somebody else. | There is a clause on the underside. You spend the day in a cellar.
      - Plant it on one of the other side | Sleight of Hand | You brush down a porter's lapel. Within the hour {antagonist} has lost a lorry, a jetty and the element of surprise. | It is back in your pocket before your hand is.
      - Stand next to the locked gate, and wait | Dodge, difficult, harm | It is a safe, this time. You step aside, and walk in through the wreckage. | It is two safes.
  the_rival_on_the_ledge:
    kind: moral
    text: At {place}, {stranger} has just sold you to {antagonist}, and been paid with a push. Now the traitor hangs from a ledge by one hand. The satchel that you need hangs from a root, a yard further on. Both are slipping.
    goal: save what you can from the ledge
    topics: {traitor: "The apology is fluent, and seems to have been used before.", satchel: "The strap has three stitches left."}
    approaches:
      - Go for both | Athletics, difficult, harm | A wrist in your hand and a strap in your teeth. Nobody has ever chosen {stranger} before, and it has a shattering effect. | You get the wrist, and a shoulder out of joint. The satchel is a long time falling.
      - Take the hand, and trust to its memory | Insight | Of course {stranger} read it all first. You get it word for word, with real tears. | You get it word for word, and some of the words are true.
      - Have the satchel passed up first | Intimidation, easy | It is passed. You then hold out your hand, after a pause that you are not proud of. | {Stranger} lets go to reach for it, lands on an awning, and runs off with it.
  the_night_attendant:
    kind: moral
    text: In a museum near {place}, an old attendant has dusted one small stone goddess for forty years, and talks to her. She is the key to {antagonist}'s plan, and she wants to go home. If she vanishes on his watch, he loses his pension.
    goal: take the goddess without ruining the attendant
    topics: {attendant: "He turns her to face the window every night, and back before the Keeper comes.", shop: "The gift counter sells plaster copies, at two shillings."}
    approaches:
      - Ask him to take her home himself | Persuasion | He has had a suitcase packed since 1931. He brings the Keeper's correspondence as well. | He says that he must think, and thinks until the day shift comes.
      - Leave a copy that will pass | Forgery | Tea, soot and a night's work. He knows at once, and goes on dusting it, and winks. | It would not fool a child. You put her back, and make do with a sketch.
      - Make it look as if he fought six men | Deception, easy | You wreck the room together. He gets a medal, and has not enjoyed himself so much since the war. | He tells it too well, and gives a perfect description of you.
  the_village_that_kept_it:
    kind: moral
    text: The stone that you need was looted long ago, and dumped in a village near {place} when a cart broke. The people here have been marrying in front of it for three generations. Now it is pulling both ways, and has begun to crack.
    goal: settle where the stone belongs
    topics: {stone: "The directions to {antagonist}'s goal are carved on the bottom.", villagers: "They did not steal it. There is a wedding on Saturday."}
    approaches:
      - Get both peoples round one table | Negotiation, difficult | It will winter there and summer here, with a procession each way. They tip it up for you to read. | They agree on one thing, which is that it is no business of yours.
      - Leave it, and read the underside by mirror | Observation | A shaving glass, a candle and a trench. You leave the harder question to those who have to live with it. | You get it backwards, and go west.
      - Bind the crack before anything else | Repair | Iron hoops, put on hot. While it is in the sling, you take a rubbing. | It comes in two. Each side now has half, and a grievance, and you have neither.
  the_diggers:
    kind: moral
    text: "{Antagonist}'s tunnel near {place} has fallen in on eleven hired diggers, and the expedition has driven on without them. The tyre tracks are fresh, and the wind is getting up. You can hear tapping."
    goal: save the diggers without losing the trail
    topics: {tapping: "It is getting slower.", foreman: "He is down there too, and he was the one who read the map."}
    approaches:
      - Dig | Athletics, harm | Eleven, all breathing. The foreman spits out some desert and tells you a short cut. | You get them out by midnight, with what used to be your fingernails. The tracks are gone.
      - Find the builders' air shaft | Ancient Lore | It is forty cubits north, as always. They climb out by themselves, and volunteer in a body. | These builders used a different cubit. Everyone lives, but it takes until dawn.
      - Use one very small stick | Demolitions, difficult | The slab hops aside like a sparrow. You are on the road in ten minutes, with a guide. | They are freed, and deaf, and {antagonist} has seen the smoke.
  dinner_with_the_enemy:
    kind: social
    text: You are seized at {place}, bathed, dressed in clothes that fit, and shown in to dinner with {antagonist}'s second in command. You are to be shot after the coffee. Meanwhile, do you care for the fish?
    goal: leave the table alive and better informed
    topics: {host: "He has had nobody intelligent to talk to for months, and thought of most of the plan himself.", coffee: "It is being made at the table, over a spirit lamp, near the curtains."}
    approaches:
      - Say that the plan cannot possibly work | Deception, easy | He demonstrates with the cruets. While he is fetching a larger map, you leave. | He agrees, gloomily, and rings for the coffee. You go out through the pantry, none the wiser.
      - Ask why he is only second | Insight | By the savoury he has decided that you shall escape, and what you shall take with you. | He is devoted, and has a locket. You spend the night filing through a bar.
      - Decline the coffee, with the table | fight valet | You take the plans and a pear. | You are saved only by the curtains catching fire.
  this_way_up:
    kind: physical
    text: You wake at {place} in a packing case, on a moving belt, addressed to {antagonist}. Up ahead, a machine is driving six-inch nails into the lids. It is not particular about the edges.
    goal: get out of the packing case
    topics: {case: "It is best deal, and you are packed in straw with a bronze dagger, lot 114.", machine: "It takes eleven seconds a case. You have counted four cases ahead."}
    approaches:
      - Burst it | Athletics, harm | You rise from the wreckage like Venus, and read the address off the lid. | You get out on the second nail.
      - Draw the hinge pins with lot 114 | Lockpicking | You put the foreman in instead, with air holes, and keep his clipboard. | You get out in the hold of a ship, and have to swim back.
      - Moan like a cursed mummy | Ancient Lore, easy | You do it in the correct dynasty. The belt stops, and the staff leave the district. | They are used to that here, and add more nails. It is hours before you are through them.
  the_breakfast_table:
    kind: puzzle
    text: The Office's man at {place} has been carried off in the middle of breakfast. He had ten seconds' warning, and used them to arrange the table. There is an egg in the marmalade, and the toast is pointing at something.
    goal: read the breakfast table
    topics: {table: "The napkin is folded into a boat. Three sugar lumps stand in a row.", waiter: "He wants very much to clear."}
    approaches:
      - Take it as a chart | Navigation | The egg is the island and the sugar is the reef. He has even done the soundings, in pepper. | You sail for the egg. It was just an egg.
      - Take it as hieroglyphs | Ancient Lore | Boat, sun, three, bread. It is a pun, and a bad one, and it names the very house. | It says either "the lighthouse" or "my aunt", and you try the aunt.
      - Tip the waiter | Etiquette, easy | He heard the address given to the driver. | You overtip, and he takes you for the police.
  the_night_caravan:
    kind: stealth
    text: "{Antagonist}'s loot is crossing the desert by night, on sixty camels, and has halted a few miles from {place}. The manifest is in the leader's saddlebag. The guards are watching the dunes, and the camels are watching everything."
    goal: get the manifest from the caravan
    topics: {camels: "The leader is called Duchess, and has killed a man.", loads: "They all lean the same way, so that the caravan has to steer a little crabwise."}
    approaches:
      - Join as a driver | Disguise | You are cursed, fed and asked to hold the manifest while someone lights a pipe. | You are given the last camel, and a shovel, and get nowhere near until dawn.
      - Be introduced to Duchess | Animal Handling, harm | You breathe up her nose, as one should. She kneels, and offers you the bag. | She has now nearly killed two.
      - Crawl in among the bales | Stealth | The idols shuffle over to hide you. One of them is sitting on the very page. | One is so pleased to see you that it chimes.
  the_harbour_chase:
    kind: chase
    text: "You race from {place} to the docks, and {antagonist}'s steamer is already ten feet from the quay. A band is playing. Paper streamers are parting, one by one."
    goal: catch the steamer
    topics: {quay: "There is a crane, a ramp and a diplomat's open tourer.", pilot: "His launch goes out to her at the harbour mouth, and he is still at lunch."}
    approaches:
      - Take the tourer up the ramp | Driving, difficult, harm | You land in the swimming bath, and ask a steward to see to the luggage. | It is a lovely arc. You are picked up by a dredger.
      - Go out on the crane hook | Climbing, harm | You step off onto the boat deck, outside the very cabin. | You step off onto the funnel.
      - Go aboard as the harbour pilot | Deception | You are given the bridge, a gin and the ship's true destination. | You are given the bridge, and there is a sandbank.
  the_talking_head:
    kind: strange
    text: A stone head in a crate at {place} has started to talk in its sleep. It stood for a year in {antagonist}'s study, and repeats what it heard, mixed up with the price of barley in 900 BC.
    goal: get sense out of the stone head
    topics: {head: "It was an oracle, and cannot answer unless it is asked properly.", neck: "It misses its body, which is in Chicago."}
    approaches:
      - Consult it in due form | Ancient Lore | Honey, a laurel leaf and a question in verse. It gives you last Tuesday's meeting, with the coughs. | It answers as oracles do. A great empire will fall, apparently.
      - Sit up all night, taking it down | Languages, easy | Anything with a telephone in it is probably recent. By dawn you have the plan. | You act on a tip about the Assyrians.
      - Lend it your shoulders | Athletics, difficult, harm | It is so glad to be tall again that it wakes right up, and gossips. | It weighs three hundredweight, and nods.
  the_masterpiece:
    kind: moral
    text: A shrine near {place} got its idol back years ago, and has flourished since. You can see that it is a fake, and {stranger}, who made it, can see you seeing. Exposing it would prove that {antagonist} has the original.
    goal: get your proof without robbing the shrine of its comfort
    topics: {idol: "It has been loved so hard that it has begun to be a little warm.", priest: "He dusts it daily, and has very good eyesight."}
    approaches:
      - Ask the priest what he knows | Etiquette | He has always known. He would be glad of the other as well, since they could do with two, and he signs a statement. | You put it so delicately that he thinks you want to buy it, and has you shown out.
      - Get the forger to swear to it privately | Persuasion | {Stranger} has waited years for someone to notice, and gives you the receipt, the sketches and the address. | {Stranger} would sooner hang than hurt them, and leaves on the night boat.
      - Take a scraping from underneath | Stealth, easy | Plaster of Paris, and nobody the wiser. You feel it watching you go, forgivingly. | The toe comes off, during a service.
climaxes:
  the_plinth:
    kind: physical
    text: The old shrine behind {place} is shaking itself to bits with expectation. {Antagonist} stands on the only stair, with a revolver, explaining. Everything that you have carried so far comes down to forty feet, and one chance to {goal}.
    goal: "{goal}"
    topics: {speech: "It has reached the unhappy childhood, and has some way to go.", shrine: "The builders left a way of dealing with people who stand on that stair."}
    approaches:
      - Say the words of welcome | Ancient Lore | The whole building answers. The stair becomes a slide, {antagonist} leaves by it, and the rest is just putting something down gently. | You have the words, but a shot takes the last one out of your mouth.
      - Swing across on the lamp chain | Climbing, harm | You pass over the peroration with your coat-tails on fire, and land exactly where you are needed. | The chain has been waiting two thousand years to do that.
      - Interrupt | fight antagonist | You had been saving that one since the first day. {Antagonist} goes down all forty feet. | You hear the end of the speech from the floor.
  on_top_of_the_airship:
    kind: chase
    text: "{Antagonist}'s airship rises from {place} into a thunderstorm, with a hold full of things that want to go in different directions. You are on top of it. Rivets are going like champagne corks, and you have minutes to {goal}."
    goal: "{goal}"
    topics: {hold: "One lever opens all the cages.", crew: "They have counted the parachutes, and can do subtraction."}
    approaches:
      - Climb down to the hold and pull the lever | Climbing, harm | They go out like pigeons, in gold and jade and granite. What you came for stops, and waits for you to get on. | The fabric tears, and lets you down a long strip at a time, into the sea.
      - Give the order to abandon ship, in the right voice | Deception | In one minute you have an airship to yourself, apart from {antagonist}, who is locked in the bathroom. | The voice that you are doing comes up the ladder behind you.
      - Meet on the spine, by lightning | fight antagonist | {Antagonist} steps back for a better lunge. No body is found, naturally. | You slide down the long silver curve, and there is an awning, a mile below.
  the_last_lot:
    kind: social
    text: The whole Cabinet has gathered at {place} to see {antagonist} triumph, with the press in attendance and the doors locked. You have a borrowed tailcoat and ninepence. Somehow you must {goal}.
    goal: "{goal}"
    topics: {cabinet: "Each of the twelve has sold the others a fake, and lives in fear.", press: "They have been given lunch, but would prefer a story."}
    approaches:
      - Announce which of their treasures are forgeries | Ancient Lore | You get as far as the fourth. While the Cabinet is hitting itself with chairs, you do what you came to do, and leave by the front. | You begin with the one that is real.
      - Bid, and go on bidding | Deception | You win, at eleven million. By the time that the cheque is looked at, you have finished and are in another jurisdiction. | You are asked for a deposit of a shilling.
      - Throw a glove | fight antagonist | The photograph of the final blow goes round the world. | The photograph is of you, being carried out.
disasters:
  the_roof_comes_in:
    kind: physical
    text: You are at {place} when {threat}. Every stolen thing for a hundred miles cries out at once, and the ground opens. {Ally} and a party of schoolchildren are on the wrong side of the crack.
    goal: get everyone across the crack
    approaches:
      - Hold the two ends of the bridge | Athletics, difficult, harm | They go over you in a crocodile, and each says thank you. {Ally} hauls you up by the braces. | It widens by one inch more than you do.
      - Jump it in the school bus | Driving, difficult, harm | You lose the exhaust and the back row's lunches. They want to do it again. | The bus has other ideas, and you are thrown clear alone.
      - Find the pilgrims' way out | Ancient Lore, difficult | It is behind the altar, and comes up in a melon field. You have lost, but you count thirty heads. | It was bricked up by an archaeologist.
  the_firing_party:
    kind: social
    text: The news that {threat} is brought to {place} with the champagne. {Antagonist} is in a generous mood, and will have only {ally} shot.
    goal: save your friend from the firing party
    approaches:
      - Arrive with a reprieve | Deception, difficult | It is a laundry list, but you read it magnificently. You are both over the wall before it is asked for. | The officer uses the same laundry.
      - See to the cartridges beforehand | Sleight of Hand, difficult | {Ally} dies beautifully, and is collected by you in a cart. There will be another day. | You get five of the six.
      - Come over the wall on a rope | fight 2 gunsel | You leave on one horse, with nothing but each other and a grudge. | They find a second blindfold.
  the_last_plane_out:
    kind: chase
    text: It is all over when {threat}. The Cabinet's men are closing on {place} to tidy up the witnesses. There is one aeroplane, built for two, and there are nine of you counting {ally}.
    goal: get the witnesses away
    approaches:
      - Take off with people on the wings | Piloting, difficult, harm | You use all of the runway and some of the sea. Nine people will tell the world what they saw. | It makes a very fast bus, as far as the ditch.
      - Send it up empty, and leave by the drains | Stealth, difficult | They shoot it down with great satisfaction. You all read your obituaries in {ports}. | Somebody sneezes, under the grating.
      - Hold the hangar door | fight valet | You hear the engine fade, straighten your tie and go out by the back. | The engine coughs, and stops.
