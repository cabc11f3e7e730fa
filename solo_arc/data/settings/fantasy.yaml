format: 1
title: The Leasehold
blurb: A green country rented from its own hills and rivers for 999 years. This is the last of them.
tone: Muddy, wry and close to the ground. Wonders are old, polite and exact about terms. Small people matter.
avoid: [chosen ones, dark lords, elves and orcs, fireballs]
world_rules:
  - The land belongs to the Freeholders, who are its hills, rivers, woods and winds. People only rent it.
  - The Lease was signed 998 years ago. No whole copy survives, and everybody quotes it.
  - Rent is due each quarter day, in such things as first apples, last words and the colour of a child's hair.
  - Within earshot of a church bell the land must lie still. Beyond it, roads wander and woods walk.
  - Magic is clausecraft, the finding of loopholes in the Lease. It is slow, wordy and always billed later.
  - A promise made before a witness binds, and a goose will do for a witness. Broken oaths take shape and follow you.
  - A Freeholder never lies, never forgives a debt and never hurries.
heroes: [odile, tobit]
skills:
  Staff Fighting: strength
  Swordplay: agility
  Knife Fighting: finesse
  Archery: finesse
  Law: knowledge
  Clausecraft: reasoning
  Folklore: knowledge
  Herbalism: knowledge
  Bell Ringing: endurance
  Boating: strength
  Riding: agility
  Animal Handling: empathy
  Singing: presence
  Forgery: finesse
items:
  bound_stick: {name: Bound-beater's staff, text: "It has struck every boundary stone in nine parishes, and some of them struck back.", bonus: {Staff Fighting: 10}}
  clapper_sword: {name: Clapper-iron sword, text: Forged from the tongue of a drowned bell. It hums at noon., bonus: {Swordplay: 10}}
  eel_knife: {name: Eel knife, text: Out of the sleeve before you have decided., bonus: {Knife Fighting: 10}}
  yew_bow: {name: Churchyard bow, text: The yew was asked first., bonus: {Archery: 10}}
  deed_coat: {name: Coat of old deeds, text: "Forty layers of parchment, quilted. Nothing has yet got past the small print.", armor: light}
  bell_plate: {name: Bell-metal breastplate, text: Every blow that it turns is heard in the next village., armor: heavy, initiative: -10}
  lease_leaf: {name: Leaf of the Lease, text: "Page 412, on drainage. It applies to more than you would think.", bonus: {Law: 10, Clausecraft: 5}}
  owl_slippers: {name: Owl-down slippers, text: Floorboards take you for a draught., bonus: {Stealth: 10}}
  bell_rope: {name: Retired bell rope, text: It still likes to go up., bonus: {Climbing: 10}}
  hagstone: {name: Hagstone, text: Through the hole you see who really owns a thing., bonus: {Observation: 10}}
  wake_honey: {name: Pot of wake honey, text: From bees that have been told of every death. It sweetens bad news., bonus: {Persuasion: 10}}
  widow_key: {name: Widow's key, text: It has outlived its lock and is not particular., bonus: {Lockpicking: 10}}
templates:
  hedge_lawyer: {name: Hedge lawyer, blurb: Once got a flood thrown out on a technicality., best: [knowledge, reasoning], skills: {Clausecraft: reasoning, Law: knowledge, Persuasion: presence, Staff Fighting: strength, Dodge: agility}, attack: Staff Fighting, items: [lease_leaf]}
  bound_beater: {name: Bound-beater, blurb: Walks the parish edge each dawn and puts it back., best: [endurance, perception], skills: {Tracking: perception, Archery: finesse, Folklore: knowledge, Running: endurance, Dodge: agility}, attack: Archery, items: [yew_bow]}
  disseised_knight: {name: Landless knight, blurb: Came home from the war to find that the estate had left., best: [strength, agility], skills: {Swordplay: agility, Riding: agility, Leadership: presence, Athletics: strength, Dodge: agility}, attack: Swordplay, items: [clapper_sword, deed_coat]}
  rent_child: {name: Returned rent, blurb: "Was paid to a river as a baby, and given back as change.", best: [empathy, will], skills: {Negotiation: empathy, Swimming: endurance, Folklore: knowledge, Knife Fighting: finesse, Dodge: agility}, attack: Knife Fighting, items: [hagstone]}
adversaries:
  tipstaff: {name: Tipstaff, tier: minion, blurb: Paid by the door., best: strength, skills: {Staff Fighting: strength}, attack: Staff Fighting}
  hedge_robber: {name: Hedge robber, tier: minion, blurb: Had a farm until it wandered off., best: agility, skills: {Knife Fighting: finesse, Stealth: agility}, attack: Knife Fighting}
  strawman: {name: Strawman, tier: minion, blurb: A scarecrow with a writ pinned where its heart would be., best: endurance, skills: {Brawling: strength}, attack: Brawling}
  oath_hound: {name: Oath-hound, tier: supporting, blurb: "Somebody's broken promise, on four legs.", best: [agility, perception], skills: {Brawling: strength, Tracking: perception, Dodge: agility}, attack: Brawling}
  champion: {name: Champion-at-law, tier: supporting, blurb: Argues cases with a yard of steel., best: [agility, strength], skills: {Swordplay: agility, Dodge: agility, Law: knowledge}, attack: Swordplay, yields: true}
  merestone: {name: Walking merestone, tier: supporting, blurb: A boundary stone that has come to say where the boundary is., best: [strength, endurance], skills: {Brawling: strength}, attack: Brawling}
  reeve: {name: High Reeve of Arrears, tier: major, blurb: The Reeve has never been a penny out or a minute merciful., best: [knowledge, strength], skills: {Law: knowledge, Staff Fighting: strength, Intimidation: presence, Dodge: agility}, attack: Staff Fighting, yields: true}
  unringer: {name: Abbot of the Unringers, tier: major, blurb: The Abbot preaches in a whisper that the land should have its silence back., best: [will, presence], skills: {Persuasion: presence, Knife Fighting: finesse, Stealth: agility, Dodge: agility}, attack: Knife Fighting, yields: true}
  margrave: {name: Margrave of Nowhere, tier: major, blurb: The Margrave lost a county at cards and means to have yours., best: [agility, presence], skills: {Swordplay: agility, Leadership: presence, Riding: agility, Dodge: agility}, attack: Swordplay, yields: true}
  land_agent: {name: Agent for the Hills, tier: villain, blurb: "The Agent was human once, and leaves a little soil on every chair.", best: [will, strength], skills: {Clausecraft: reasoning, Brawling: strength, Negotiation: empathy, Dodge: agility}, attack: Brawling}
  last_witness: {name: Last Witness, tier: villain, blurb: "The Witness saw the Lease signed, and may not die until it ends.", best: [knowledge, will], skills: {Law: knowledge, Swordplay: agility, Deception: presence, Dodge: agility}, attack: Swordplay}
tables:
  given_names: [Abery, Alys, Amice, Barnaby, Bede, Cecily, Col, Damaris, Dunstan, Edda, Emmot, Fulke, Gamel, Godith, Hamon, Hawise, Idony, Isaude, Jory, Jocosa, Kenelm, Lettice, Lovell, Maud, Merrin, Nicol, Osric, Parnel, Quenby, Rohese, Sabeth, Sim, Tamsin, Thurstan, Ursel, Wat, Wilmot, Yestin]
  family_names: [Applegarth, Barleycorn, Bellwether, Candlemas, Coldharbour, Crake, Dunnock, Eelby, Fallow, Farthing, Garlick, Goodlamb, Halfacre, Hayward, Inchbald, Kettlewell, Lammas, Larkrise, Mudge, Nettleship, Oxlade, Peppercorn, Quarrender, Rushlight, Sallow, Stannard, Teasel, Thrupp, Underhay, Varley, Wainscot, Yarrow]
  villages: [Nether Owing, Long Sallow, Pennyquick, Much Dunning, Saint Orrin, Cold Comfrey, Upper Forfeit, Tansy Parva, Withy Cross, Little Mercy, Harrowden, Quarterday]
  rivers: [the Sull, the Old Anner, the Wend, the Blackadle, the Lissom]
  hills: [Old Grandam, the Sleeping Ewe, Long Tom Tor, the Dowager, Hob's Knuckle]
  rents: [the first apple of every tree, a year of somebody's dreams, the miller's singing voice, nine last words, a bride's shadow, the smell of new bread]
  roles:
    - a bell-founder -- Repair, Bell Ringing
    - a hedge lawyer -- Clausecraft, Law
    - an eel-catcher -- Boating, Swimming
    - a keeper of witness geese -- Animal Handling, Law
    - a bound-beater -- Tracking, Folklore
    - a pedlar of second-hand oaths -- Negotiation, Deception
    - a midwife -- Herbalism, Composure
    - a knight between estates -- Swordplay, Riding
    - a poacher -- Archery, Stealth
    - a copyist of doubtful deeds -- Forgery, Law
    - a night ringer -- Bell Ringing, Observation
    - an alewife's heir -- Insight, Negotiation
    - a road-herd -- Tracking, Running
    - a ballad-seller -- Singing, Folklore
    - an interpreter to a small river -- Negotiation, Folklore
    - a rent-carrier -- Athletics, Composure
    - a steeplejack -- Climbing, Repair
    - an unfrocked tipstaff -- Staff Fighting, Intimidation
    - a teller of bees -- Animal Handling, Insight
    - a mole-catcher and part-time spy -- Stealth, Observation
  looks: [hair that went for rent at the age of six, a goose under one arm, a bell-rope burn across both palms, moss in the seams of a good coat, a shadow on loan from a taller person, ink to the elbows, one boot always wet, a necklace of tally sticks, a wren nesting in one pocket, eyebrows lost to a casting pit, a wedding ring on a string, a hat full of receipts, a voice like a gate, a wooden hand that buds in spring, burrs up to the knees, a magistrate's wig worn for warmth, a smell of cider and tar, wool stuffed in both ears, a smile short of three teeth, a sword tied shut with ribbon]
  manners:
    - ends every promise with "weather permitting"
    - begs the ground's pardon before sitting
    - checks for geese before speaking
    - counts under the breath between bell strokes
    - asks for everything in writing
    - quotes the Lease wrongly and with confidence
    - pours the first of every drink on the floor
    - will not stand on a boundary
    - greets each tree by its surname
    - haggles over things that are free
    - speaks of next year only in a whisper
    - cuts a notch for every favour
    - sleeps with both boots on
    - gives directions by where things used to be
    - hums the changes when lying
    - tastes the soil on arriving anywhere
    - calls everyone "tenant"
    - never says yes where "I hear you" will do
    - feeds visitors as if for a siege
    - shouts from a lifetime in belfries
    - repays every kindness within the hour
    - takes the river's side in any quarrel
    - dates everything from the great flood
    - swears by small and unfamiliar saints
  motives:
    - buy back a sister who was paid as rent
    - find the family's best field, last seen heading north
    - be released from a promise made at the age of nine
    - hear the bell of {villages} rung once more
    - marry without the consent of {rivers}
    - read one whole page of the Lease
    - own something outright, however small
    - get a parent buried in ground that will stay put
    - see the Court of Arrears laughed at
    - be over the sea before the Lease runs out
    - win back a name lost at dice
    - plant an oak, in spite of everything
    - get an apology out of {hills}
    - have the harvest in before anyone starts a war
    - learn who cut the bell rope on the night of the flood
    - pay off the oath-hound that waits at the gate
  secrets:
    - moves a boundary stone one inch every night
    - has been paying the rent in forgeries for six years
    - sends word to {antagonist} by jackdaw
    - is three-quarters willow, on the mother's side
    - ate the only goose that witnessed a certain promise
    - has a page of the Lease sewn into a mattress
    - slept through the night watch when a hamlet was taken
    - has already signed new terms with {hills}, for one
    - drowned last spring, and is here on day release
    - cannot hear bells at all
    - is the rightful heir to {villages}, and dreads being found
    - feeds an oath-hound in the cellar, and has grown fond of it
    - has sold the same soul to two different rivers
    - cannot read, and has been guessing for years
  places:
    - the Tallow Market -- Stalls lean together under dripping awnings, and every bargain is struck in front of a goose.
    - the belfry of {villages} -- The ringers sleep in shifts among the ropes, and the steps are worn to a slide.
    - the Court of Arrears -- Petitioners have queued here so long that the queue has a baker and a school.
    - "{family_names}'s Ford -- The river takes one thing from each traveller, and lays them out on the gravel to admire."
    - the Strayed Acre -- Somebody's barley field has wandered here, with the scarecrow and half a gate.
    - the Goose and Gavel -- It is an inn of low beams and lower company, where no promise counts after the third pint.
    - the drowned church of {villages} -- Only the spire shows. Eels ring the bell, badly, on saints' days.
    - the Rent Door -- A slab of oak is set in the hillside, with a slot at the height of a child.
    - Earshot End -- A white post marks where the last bell fades. Past it the grass is breathing.
    - "{family_names}'s Mill -- The wheel turns backwards one day in seven, when the stream takes its share of the work home."
    - the Muniment Caves -- Ten centuries of receipts hang from the roof like bats, and some of them are bats.
    - the Bellfounders' Pit -- The sand is still warm from the last casting, and nobody may swear within sight of it.
    - the Halted Wood -- These oaks were marching on the town when the bell was hung. Each has one root raised.
    - the Pound for Stray Roads -- Lanes lie coiled behind hurdles, twitching, until their parishes come to claim them.
    - the Priory of the Unringers -- The floors are felted and the doors hinged with leather. Even the hens are discreet.
    - Sublet Bridge -- Sixty families live on it, under it and slung from it, since no Freeholder owns the air.
    - the ruins of {family_names} Hall -- It was repossessed in a single night. Brambles sit at the table in the family's chairs.
    - the Eel Stairs -- Green steps go down into the river and, people say, come up in its parlour.
    - the Peppercorn Fair -- Tumblers, tooth-drawers and hedge lawyers have pitched their tents on ground hired by the hour.
    - the Giant's Signature -- A chalk scrawl half a mile long crosses the down. The parish scours it yearly, to keep it valid.
    - the Orchard of Last Words -- Each tree was planted over a tenant, and mutters when the fruit is picked.
    - the tithe barn of {villages} -- Jars of birdsong and bales of morning mist are stacked to the rafters, labelled for quarter day.
    - Gallows Common -- The gibbet took root and flowered, which was held to be a pardon.
    - the Leavers' Quay -- Half-built ships crowd the mud. Nobody knows for certain that there is anywhere else.
    - the Wind's Tollhouse -- It has no roof, by request, and the keeper's papers are all under stones.
    - the salt pans of {villages} -- White squares glare to the horizon, on loan from a sea that calls twice a day to check.
    - the Goose College -- Witnesses are reared here in silence, on plain food, and graduate in the autumn.
    - the Inns of Hedge -- Lawyers keep chambers in a mile of hollow hawthorn, and fees go in at the nests.
    - the almshouse for returned rent -- Its inmates came back from the hill no older, and sit facing it.
    - the Debatable Meadow -- Two rivers have both claimed it for six centuries. It has the best hay in the country, and nobody dares to cut it.
    - the ropewalk of {villages} -- Bell ropes are laid here with a hair from every head in the parish.
    - the Tenth Milestone -- It is the tenth from wherever you started. Pedlars find it very convenient.
    - the Oathbreakers' Kennels -- Each run has a name chalked over it. Some of the hounds are very old, and are still visited.
    - Castle Peppercorn -- It is held for one peppercorn a year, and the garrison exists to guard the pepper.
    - the hermitage of Saint {given_names} -- It hangs from a bough in a basket, so as to owe nothing to the ground.
    - the charcoal camp in {family_names} Chase -- The burners take only what the wood has agreed to, and the talks are in their ninth year.
    - the Weir of Complaints -- People shout their grievances into the water here. Downstream, the fish are bitter.
    - the Cracked Bells' Graveyard -- They lie mouth-up in the grass, full of rain, and murmur at the old hours.
    - the lazar house of {villages} -- The patients are turning slowly to timber. The sisters prune them with great tenderness.
    - the Quarry of Apology -- For every block taken out, a mason goes down and says sorry. The queue starts at dawn.
    - the Shifting Inn -- It stands on a wandering road, and the landlord looks out each morning to see what language to speak.
    - the dovecote at {family_names} Grange -- A thousand jackdaws have put out the doves, and run it as a post office.
    - the Frost's Counting House -- It appears on cold mornings at the edge of a pond, correct in every detail, until about ten.
    - the sheep fair of {villages} -- The flocks are sold with their own patch of hillside, which follows at a distance.
    - the First Furrow -- It was ploughed on the day of the signing, and has been kept open since, like a wound or a shop.
    - the Mole Embassy -- It is a low, dark, well-made room. Visitors are asked to leave their spades at the door.
    - the beacon on {hills} -- The watchers lie with their ears to the turf, listening for a change in the breathing.
    - the Copyists' Row -- Every window has a bent back in it, and the gutter runs black.
    - the Midwives' Ferry -- Children are born in midstream here, so that no parish can list them.
    - the maze at {family_names} Court -- It was planted as a single straight hedge, and has been trying to get away ever since.
  details:
    - A notice to quit has been nailed up, written on a dock leaf in frost.
    - A goose is watching you with professional attention.
    - The nearest bell is a little flat, and the nettles have noticed.
    - Somebody has chalked up the number of days left, and somebody else has rubbed it out.
    - Molehills have come up overnight in the shape of a sum.
    - A family goes by with a bed, a clock and a grandmother on a handcart.
    - It is raining on one side of a boundary only.
    - Two surveyors are measuring everything, and casting no shadows.
    - Children are playing Landlords, and the smallest has been buried to the waist.
    - There is a smell of turned earth, though nobody has been digging.
    - A pedlar is selling handbells at four times last year's price.
    - Rooks sit in a row, in order of seniority.
    - Bread and salt have been left out, and something has left a receipt.
    - Ivy has been over everything lately, taking an inventory.
    - A thin dog that nobody owns is looking hard into each face.
    - An old couple are whitewashing a stone, as they have every year, for next year.
    - All the puddles tilt slightly towards the hills.
    - Somebody out of sight is practising the same eight notes on a bell.
    - A footpath has followed you here and is pretending that it has not.
    - The frost has spared one neat square, where the rent is paid up.
    - A preacher and a pie-seller are competing for the same six people.
    - Hawthorn is in flower, months out of its term.
  summonses:
    - "{Ally} finds you at {place}, sets down a goose, and asks you to promise in front of it."
    - "{Ally} has walked all night from beyond the bells, and tells you so at {place} with leaves still growing from one sleeve."
    - "The parish has drawn lots for a champion. At {place}, {ally} shows you the short straw and admits to having cheated."
    - "You once told {ally} \"any time\", before a witness. At {place} you learn that it is now."
    - "{Ally} carried the papers without reading them, and is waiting at {place} to make amends."
    - "At {place}, {ally} counts out your fee in eleven pennies and a cheese."
    - "Three lawyers have refused the case. {Ally} comes to {place} looking for somebody with less to lose."
    - "Your own name is in the schedule of goods to be seized. {Ally} points it out to you at {place}."
    - "A jackdaw brings you {ally}'s ring and leads you, complaining, to {place}."
    - "{Ally} spoke up against it, and you hear the story at {place} through the boards of the stocks."
  threads:
    - What did {stranger} promise {rivers}?
    - Whose oath-hound is following {ally}?
    - Who has the page that was cut from the register at {place}?
    - Why does no bell sound when {stranger} pulls the rope?
    - What has {antagonist} been burying at {place}?
    - Who paid your rent last quarter day?
    - Why did {hills} bow to {stranger}?
    - What was {ally} given in change?
    - Where does the new road from {place} go?
    - Who taught {antagonist} the missing clause?
  complications:
    - The bell stops, and everyone stands very still.
    - A goose has heard what you just said, and it was phrased as a promise.
    - The road that you came by has gone off to graze.
    - It is quarter day here, by a local custom, and strangers pay double.
    - "{Stranger} arrives with a writ for someone of nearly your name."
    - A Freeholder is listening, in the form of a draught.
    - A wedding party sweeps in, and it is bad luck to refuse a dance.
    - Your shadow is seized for a small debt of your grandfather's.
    - "{Ally} has sworn not to tell you something, and is making faces."
    - The only person who knows the way has been turned into a stile until Thursday.
    - Fog comes down, and asks for you by name.
    - Two parishes claim this spot, and both constables have turned up.
  twists:
    - The rent was paid in full. Somebody stole it on the way to the hill.
    - "{Antagonist} is only a subtenant, and is about to be evicted too."
    - The Freeholder does not want the land back. It is lonely, and knows no other way to call.
    - "{Ally} stood surety for {antagonist}, and will forfeit everything if you win."
    - The clause that everyone fears is a copyist's mistake.
    - "{Stranger} is a river, and has been walking about in that body for a bet."
    - A year was miscounted during the plague. There is one more than anyone thinks, or one fewer.
    - The bell was silenced by its own ringers, who had their reasons.
    - You are named in the Lease, in ink 998 years old.
    - The hound that follows {antagonist} is a promise once made to {ally}.
    - The missing witness is alive, and has feathers.
    - The village agreed to it, at a meeting to which you were not asked.
  omens:
    - Another bell has dropped out of the evening round. You can hear the gap.
    - "{Hills} is nearer than it was yesterday."
    - The wells taste of ink.
    - "{Antagonist}'s seal has appeared on the doors of people you know."
    - The swallows have left, and taken their nests.
    - Acorns are sprouting between the flagstones, in ranks.
    - The geese have stopped listening.
    - "{Ally} has begun giving things away."
  rewards:
    - A quarter's rent, paid in advance and receipted by {rivers}.
    - The right to be believed once, in any court.
    - A young footpath, barely weaned, that knows a short way to {place}.
    - A promise from {stranger}, with the goose that heard it.
    - One square yard of freehold, in a box.
    - A stoppered jar holding a single stroke of a great bell.
    - Bed and board at {place} for as long as there is a {roof|country|pot on the fire}.
    - A purse of {nine|thirty|fifty} shillings, only two of which turn to leaves.
    - Somebody's unused Tuesday.
    - A letter in {antagonist}'s hand, promising what is not theirs to give.
  respites:
    - The ringers let you sleep in the loft. After the first hour the bell is like a hand on your back.
    - A shepherd shares a hut, a cheese and a complete lack of curiosity.
    - It is a saint's day, when no writ may be served. Even the brambles let go of your coat.
    - "{Ally} has an aunt nearby, who has a copper bath and opinions about your bruises."
    - A barge is going your way at the pace of a cow. There is nothing to do but mend.
    - You find a hayrick whose rent is paid up, and the whole night leaves you alone.
  images: [a cracked bell, a goose at a window, a split tally stick, wax on a leaf, a stone out of place, a wet footprint on a deed, an empty cradle with a receipt, a coiled road, a door in a hill, frost in handwriting, a thin dog waiting, bread and salt, a rope with no bell, an oak in a kitchen, a peppercorn, a ship in a field]
plots:
  the_stolen_tongue:
    text: The great bell of {villages} opened its mouth at dusk and said nothing. {Antagonist} has taken its clapper, and the wood on the ridge has begun to shuffle its feet.
    goal: bring back the great bell's tongue
    threat: the wood walks over {villages}
    won: The first stroke knocks the rooks out of the sky. The oaks stop with their roots in the cabbage beds, and {villages} will have shade for ever.
    lost: There is a fine old wood where {villages} was. In autumn you can find spoons in it.
    antagonist: unringer
  the_rent_child:
    text: The rent of {villages} has always been {rents}. This year {antagonist} has produced a page that says it is the schoolroom, with contents.
    goal: prove that the page is forged
    threat: the children are paid into the hill
    won: The hill reads the true page, slowly, and accepts {rents} as usual. The children are told that there will be school after all, and are furious.
    lost: The door in the hill closes without a sound. On still days you can hear them in there, saying their tables.
    antagonist: reeve
  the_river_gives_notice:
    text: "{Rivers} has been insulted, and is leaving. {Antagonist} arranged the insult, and has bought every acre along its new bed."
    goal: carry an apology to the river's source
    threat: the river leaves nine villages dry
    won: The river keeps you waiting a day, for form's sake. Then it comes home down its old bed, with {antagonist}'s new jetty on its back.
    lost: The mills stand over a road of white stones. Water is a penny a pail, from {antagonist}.
    antagonist: margrave
  the_renewal:
    text: A dying copyist swears that the Lease has a clause for renewal, torn in three and hidden. {Antagonist} has waited a very long time for it all to end, and has started burning libraries.
    goal: piece together the renewal clause
    threat: the last copy is burnt
    won: It is eleven words long, and one of them is "please". It must still be argued, but there is a case now, and people are planting pears.
    lost: The ash comes down over three parishes. Here and there you can read a word.
    antagonist: last_witness
  vacant_possession:
    text: "{Hills} has woken early and wants to turn over. {Antagonist} has been told to clear the town on its flank, and sees no need to mention this to the town."
    goal: win a hearing from the hill
    threat: the hill turns over in its bed
    won: The hill had not known that there was anyone there. It agrees to lie on that side a while longer, if somebody will see to an itch near the quarry.
    lost: It takes about a minute. The new slope is very smooth and green.
    antagonist: land_agent
  the_goose_who_knew:
    text: The peace between two counties was sworn before one grey goose, and holds while she lives. {Antagonist} has had her stolen, and has sent out invitations to dinner.
    goal: rescue the goose that witnessed the peace
    threat: the peace is served with apple sauce
    won: She bites you twice on the way home. Four thousand people who would have been soldiers get the hay in.
    lost: They say that she was tough. The beacons are lit before the plates are cleared.
    antagonist: margrave
  the_kennel:
    text: "{Antagonist} has been buying up broken promises, and keeping them hungry. There is one in the kennels for nearly everybody in {villages}."
    goal: find and burn the kennel book
    threat: the oath-hounds are loosed on {villages}
    won: The hounds go home one by one and lie down on their own doorsteps. There are a great many difficult conversations, and nobody dies of them.
    lost: By morning {villages} has signed whatever {antagonist} put in front of it. Nobody there meets anybody's eye.
    antagonist: reeve
  the_sublet_winter:
    text: "{Antagonist} has sublet the valley of {villages} to a Winter that was turned out of the mountains. It is June, and the first of its furniture has arrived."
    goal: find the Winter another home
    threat: the harvest freezes in the ear
    won: It takes a disused ice-house, with a north aspect, and is pathetically grateful. There is one white field in {villages}, where the children slide in August.
    lost: The barley rings like glass. It is a quiet tenant, and has signed for ninety years.
    antagonist: land_agent
  the_bride_of_the_wood:
    text: To settle a debt of {antagonist}'s, the miller's heir has been promised in marriage to a wood. The banns have been read twice. The wood has been seen trying on blossom.
    goal: find a just impediment to the marriage
    threat: the banns are read a third time
    won: You stand up at the back, with proof that the wood is already joined to another, underground. It takes the news well, and sends nuts every year.
    lost: It is a lovely service. There is a new birch by the mill, which leans towards the house.
    antagonist: reeve
  the_silent_casting:
    text: The bells of nine parishes have been called in for recasting, as a gift from {antagonist}. A founder's boy has run away to say that the new ones have felt in the metal.
    goal: stop the false bells from being hung
    threat: the old bells go into the furnace
    won: The old bells go home on nine wagons, ringing at every rut. The new ones make excellent cattle troughs.
    lost: On Sunday nine ropes are pulled, and there is a sound like a cushion. The hedges hear it, and start to walk.
    antagonist: unringer
obstacles:
  the_distraint:
    kind: social
    text: Two tipstaves are carrying {stranger}'s whole life out to a cart, on {antagonist}'s warrant. The letter that you came to read is in the dresser, and the dresser is going up the ramp.
    goal: get the letter out of the dresser
    topics: {warrant: "It is dated tomorrow. Somebody was keen.", cart: "It has a loose tailboard and a horse with no loyalties."}
    approaches:
      - Find fault with the warrant | Law, easy | You read the date aloud, twice. They carry everything back in, and {stranger} hands you the letter with both hands. | They correct the date with your own pencil. You buy the letter back at the auction, a day late.
      - Ride along inside the dresser | Stealth | You read it by the light of the keyhole, and step out at the first hill. | You read it, sneeze, and are delivered to {antagonist}'s yard as an item.
      - Unload the tipstaves instead | fight 2 tipstaff | They leave on foot. The neighbours, who saw nothing, help to carry the dresser. | You are put on the cart with the other effects, and tipped off it a mile out.
  the_goose_court:
    kind: social
    text: You are arrested at {place} for a promise that you never made. The only witness is a goose, and it has been got at.
    goal: get the case dismissed
    topics: {goose: "There is cake on its bill. Nobody here can afford cake but {antagonist}.", magistrate: "He has a cold, and a dinner waiting."}
    approaches:
      - Cross-examine the goose | Animal Handling | Under your steady eye it breaks down and waddles to the man who bribed it. He has plenty to tell. | It sticks to its story. You spend a night in the lock-up, composing better questions.
      - Appeal to the magistrate's dinner | Persuasion | You observe that the full hearing will take six hours. You are acquitted in one breath, and shown the name of your accuser. | He adjourns until he has eaten, and then until he has slept.
      - Demand trial by combat | fight champion | The court finds for you, as soon as the other side has been found and stood up. | The law is clear, and so is the mark that it leaves.
  the_wake:
    kind: social
    text: The one person who knew {antagonist}'s business died on Tuesday. By custom the corpse may answer a single question at the wake, and the family mean to ask where the spoons are.
    goal: get your question put to the corpse
    topics: {widow: "She does not care about the spoons. She wants to hear his voice again.", spoons: "There were twelve. A nephew clinks slightly when he sits."}
    approaches:
      - Sit with the widow | Insight | She asks your question herself, and shuts her eyes to listen. He answers it, and adds her name. | You say the wrong kind thing. The spoons are asked after, and you must piece the rest together from gossip.
      - Find the spoons first | Investigation, easy | You shake the nephew's hand until they fall out. The question is yours. | You accuse the vicar. It is a long time before anyone will speak to you.
      - Win the question in the drinking | Athletics, difficult, harm | The last uncle slides under the coffin. You ask, and even remember the answer. | You wake in the yard with a split head. The spoons were in the thatch.
  the_ringers_strike:
    kind: social
    text: The ringers have not been paid since spring, and have sat down with their arms folded. Already the lane that you need is sidling off into the bracken.
    goal: get the bell rung
    topics: {wages: "They were sent, and got as far as a friend of {antagonist}.", lane: "It has reached the stream and is nerving itself to jump."}
    approaches:
      - Tell them where their wages went | Persuasion | They ring such a peal of rage that the lane lies flat, and three others come home. | They resolve to form a committee. You go round by the moor.
      - Take the rope yourself | Bell Ringing, harm | A ton of bronze comes round sweetly. The lane slinks back, and the ringers shout advice in spite of themselves. | The rope takes you up to meet the ceiling. The lane is stunned as well, so you limp along it.
      - Peg the lane down with a right of way | Clausecraft, difficult | You recite everyone who ever drove a pig along it. It sighs, and takes you by a short cut that it has never shown anyone. | You miss out a pig. The lane leaves you in a bog, four miles off.
  the_steeple:
    kind: physical
    text: "{Antagonist}'s messages go by jackdaw, and the jackdaws change at the top of a steeple near {place}. The stair fell in years ago. It is coming on to blow."
    goal: get hold of a jackdaw's message
    topics: {steeple: "The north face has good crockets and a gargoyle that resents being trodden on.", jackdaws: "They are honest carriers, except where anything shiny is concerned."}
    approaches:
      - Go up the outside | Climbing, harm | You sit astride the weathercock with six parishes below you, reading other people's post. | The gargoyle shrugs. You come down by way of two roofs and a yew, holding half a page.
      - Offer the birds a better wage | Animal Handling | For three buttons and a thimble they bring you the whole week's correspondence. | They take the buttons, and tell {antagonist} who is paying.
      - Shoot the satchel off one | Archery, difficult | The thread parts. The bird flies on, lighter and none the wiser. | You hit the bell. Everyone for a mile looks up, and then at you.
  the_river_in_a_mood:
    kind: physical
    text: "{Rivers} has had words with the bridge, and the bridge is now in the next county. The water goes by brown and muttering, with a hen-house in it."
    goal: get across the river
    topics: {river: "Somebody called it a stream, in its hearing.", boat: "There is a coracle in the nettles, about as seaworthy as a hat."}
    approaches:
      - Take the coracle | Boating, harm | You spin across like a leaf, and land well ahead of anyone who took the road. | You and the coracle arrive separately, by way of the weir.
      - Praise it by its ancient titles | Folklore | At "Mother of Herons" it slows. At "Terror of Millers" it lifts its skirts and lets you walk. | You use a title belonging to its sister. It rises another yard, and you wait out the night.
      - Run across on the wreckage | Acrobatics, difficult, harm | Gate, barrel, hen-house, bank. The river is so surprised that it applauds. | Gate, barrel, river.
  the_repossession:
    kind: physical
    text: A cottage near {place} is being taken back. It has sunk to the sills already, and {stranger} is at the upstairs window with a box of papers that you badly need.
    goal: get the tenant and the papers out
    topics: {ground: "It swallows steadily, like a cow. It pauses when it meets something new.", debt: "The arrears come to one egg."}
    approaches:
      - Hold the window open with your back | Athletics, harm | Tenant, box and cat go out between your knees. The turf closes behind you with a small burp. | You get the tenant out, and leave the earth some skin. Half the papers go down with the house.
      - Demand a stay of execution | Law | Beds are exempt from seizure. The ground thinks, and spits out the bed with tenant and box aboard. | The ground is not taking submissions. You dig the tenant out of the chimney, and the box takes until dawn.
      - Raise the neighbours | Leadership, easy | Thirty people and a plough horse haul on one rope, until somebody thinks to throw in an egg. | They are all behind with their own rent, and dare not be noticed. You do it alone, slowly.
  the_marching_hedge:
    kind: physical
    text: A blackthorn hedge a mile long is crossing the country at a walking pace, with lost sheep and a pedlar's hat stuck in it. It lies between you and where you must be by dark.
    goal: get to the other side of the hedge
    topics: {hedge: "It was laid by a master, and still flinches at the sight of a billhook.", gate: "There is one, travelling with the rest, and a boundary stone stumps along beside it."}
    approaches:
      - Vault it as it dips through a ditch | Acrobatics, harm | You clear it with an inch to spare, and collect the hat. | You travel with the hedge for some distance. It keeps a good deal of you.
      - Talk to it like a hedger | Intimidation | You spit on your hands and say what you would cut first. A gap opens, trembling. | It has heard better. You walk round, and so does it.
      - Take the gate from its keeper | fight merestone | The stone topples, and becomes a place where a boundary is. You shut the gate after you. | It is like arguing with a wall, and then like lying under one.
  the_three_copies:
    kind: puzzle
    text: Three copies of the same deed lie before you, each sworn to be the true one. Two are {antagonist}'s work. The clerk wants to lock up, and will let you take one.
    goal: pick out the true deed
    topics: {deeds: "All three are stained and venerable. One smells faintly of tea.", clerk: "He is careful not to look at the table at all."}
    approaches:
      - Read them for bad law | Law | Two are flawless. The third has the muddle of a thing that really happened, and a very useful schedule. | You choose the handsomest, and learn better in public.
      - Watch the clerk as you touch each | Insight | At the second he stops breathing. You thank him, and take it. | He has indigestion, it turns out. You must come back tomorrow.
      - Leave with all three | Sleight of Hand, difficult | He locks up two laundry lists with great care. The forgeries tell you even more than the deed. | A seal drops out of your sleeve and rolls the whole length of the room.
  the_moved_stones:
    kind: puzzle
    text: Somebody has shuffled the boundary stones round {place}, and the ground no longer knows where it is. You have passed the same dead thorn three times.
    goal: find the way out of the muddle
    topics: {stones: "Each has moss on one side, and no two agree about north.", thorn: "It is looking as tired of this as you are."}
    approaches:
      - Work out where each belongs | Investigation | Moss, sockets and drag marks all tell the same story. The land clicks like a knee, and there are the culprit's footprints. | You put two back wrongly, and spend the afternoon in last Wednesday.
      - Heave them back by trial and error | Athletics, harm | At the fifth stone the horizon swings round and settles. | The fourth stone goes back by itself, over your foot.
      - Sing the old bound-beating song | Singing, easy | The stones know the chorus. They waddle home in order, and the path unrolls at your feet. | You have the verses of another parish, and that is where you come out.
  the_riddling_well:
    kind: puzzle
    text: A well near {place} hears everything that is said near water, including by {antagonist}. It will trade, but only for something that it has never heard before.
    goal: get the well to tell what it knows
    topics: {well: "It has had nine centuries of wishes, and is sick of the subject of love.", shaft: "Old words cling to the bricks, the newest near the bottom."}
    approaches:
      - Invent something outrageous | Deception | There is a long silence, and then a gurgle. It pays you with a whole conversation, doing the voices. | It heard that one from a bishop. It passes your visit on to every pump in the county.
      - Tell it what you have never told anyone | Composure | It takes four words. The well says gently that it has heard that before, but never from you, and pays. | You get as far as opening your mouth. It is dark before you give up.
      - Go down and collect the echoes | Climbing, difficult, harm | You find last night's talk under a fern, still whispering, and bring it up in your hat. | The rope is as old as the well. You hear one useful word on the way down.
  the_tally_sticks:
    kind: puzzle
    text: "{Antagonist}'s accounts are kept on split hazel sticks, and somebody has tipped all four thousand on the floor. One pair will show who is being paid. A stove has been lit to dispose of them."
    goal: find the tally that matters
    topics: {sticks: "Most are grey with age. A few are still green.", stoker: "A boy of ten, paid by the armful, and in no hurry to be unemployed."}
    approaches:
      - Look for the newest wood | Observation, easy | One still has a catkin on it. The notches give you a name and a shocking sum. | You match it at last, from a charred stub, as somebody runs to tell.
      - Remind the sticks that they were one tree | Clausecraft, difficult | With a noise like hail the halves fly together. You read the whole conspiracy off the floor. | They remember too well. You have to be cut out of a hazel thicket.
      - Go into partnership with the stoker | Negotiation | He put the interesting ones aside hours ago, and was wondering who would ask. | He takes your penny and sells you kindling.
  the_felted_house:
    kind: stealth
    text: The Unringers have a lodging near {place}, where they keep what {antagonist} would rather was not heard of. They have lived in silence so long that they can hear you blink.
    goal: search the Unringers' lodging
    topics: {brothers: "They wear felt overshoes, and carry knives wrapped in flannel.", window: "The skylight is unbarred, since nobody could reach it quietly."}
    approaches:
      - Move only when they breathe | Stealth, difficult | It takes an hour to cross the room. You leave with their letters, and a new respect for your own knees. | Your stomach rumbles. Twenty hoods turn as one, and you leave with a single page.
      - Come as a convert | Deception | You say nothing with such conviction that they show you everything. | You stub your toe, and are unmasked by what you call it.
      - Walk in banging a saucepan | Intimidation, easy, harm | They curl up like woodlice. You search at leisure, keeping time. | One of them is deaf, and very large.
  the_sleeping_landlord:
    kind: stealth
    text: What you took for a grassy bank beside {place} is the forearm of a Freeholder, asleep. {Antagonist} has hidden a strongbox in the safest spot in the county, under its hand.
    goal: get at the strongbox without waking the Freeholder
    topics: {hand: "The fingers lift a little with each breath. It breathes about four times an hour.", box: "A plain lock. Nobody expected it to be needed."}
    approaches:
      - Crawl in and pick the lock where it lies | Lockpicking, harm | You are out with the contents as the fingers settle, gently, like a barn falling down in a dream. | You are one breath too slow, and learn how cheese feels.
      - Tickle the wrist with the right herb | Herbalism | A sprig of fleabane does it. The hand goes off to scratch, and you stroll in. | It sneezes. Slates come off in three villages, and everyone knows where you are.
      - Sing it deeper under | Singing, difficult | You sing of ice, and long slow rain. The hand falls open like a child's. | One eye opens, the size of a pond. You are obliged to explain yourself until morning.
  the_rent_supper:
    kind: stealth
    text: "{Antagonist}'s friends are dining at {place}, behind a curtain and two tipstaves. After the pudding they will get down to business."
    goal: overhear the business
    topics: {kitchen: "The cook is three servers short, and has begun throwing things.", rafters: "They are hung with hams, about your size."}
    approaches:
      - Hang among the hams | Climbing, harm | You hear names, dates and prices, and come away lightly smoked. | The hook gives way during the toasts. You leave by the window with what you have.
      - Carry in the pudding | Deception, easy | Nobody has ever looked at a person holding a pudding. You are asked to stay and hold the map. | You serve from the wrong side. The talk turns to the weather, and stays there.
      - Read the tablecloth afterwards | Investigation | They have drawn the entire plan in gravy. | The dogs get there first. You learn only that it will be soon.
  the_straw_watch:
    kind: stealth
    text: Scarecrows stand all round {place}, each with {antagonist}'s writ pinned to its chest. Whenever a sparrow lands, all the turnip heads turn together.
    goal: get through the ring of scarecrows
    topics: {writ: "It orders them to stop all persons. It does not define a person.", ditch: "It runs right through the line, and is mostly water."}
    approaches:
      - Go along the ditch on your elbows | Stealth | You pass so close that you can hear the mice in them, and come up where nobody is on guard. | A moorhen goes off like an alarm. You get in, with every turnip pointing at you.
      - Prove that you are not a person | Clausecraft | By the third step of the argument you are legally a kind of weather. They turn up their collars. | They refer the point to {antagonist}, by crow.
      - Knock the stuffing out of them | fight 2 strawman | You pocket a writ. It is signed, which was careless. | They are only straw, but the poles are ash.
  the_bolting_road:
    kind: chase
    text: "{Antagonist}'s courier has whistled up a wild road and is away along it. The road is rolling itself up behind him as he goes."
    goal: catch the courier
    topics: {road: "A young green lane, hardly broken. It will have to stop for water.", horse: "Somebody has left a fat grey mare tied to a gate."}
    approaches:
      - Jump on the end and run | Running, harm | You run with the turf curling at your heels, and bring him down in a county that you have never seen. The road, ashamed, takes you back. | The road bucks. You land in gorse, holding the strap of his bag and one page.
      - Borrow the mare and cut across | Riding | She has been waiting all her life for this. You take four hedges and the courier. | She goes home, briskly, with you on top.
      - Work out where it will drink | Tracking, easy | You are sitting by the ford when it arrives, and he runs straight into your arms. | You wait at the wrong ford until the stars come out.
  the_hound_at_heel:
    kind: chase
    text: Something long and grey has been behind you since noon. It is an oath-hound, and {antagonist} has found a promise of yours to give it the scent.
    goal: be rid of the oath-hound
    topics: {hound: "It has the eyes of someone to whom you said that you would write.", water: "They cannot follow a scent over a parish boundary until they have been introduced."}
    approaches:
      - Run for the parish boundary | Running, harm | You fall over the line with its breath on your neck. It sits down, and then trots home, showing you where home is. | It gets one good bite, which is about what you owed.
      - Turn round and own the promise | Composure | You say what you did, with no reasons. It shrinks to a puppy, and drops {antagonist}'s glove at your feet. | You hear yourself say "but". It grows a foot, and you spend the night up a tree.
      - Meet it in a narrow place | fight oath_hound | It comes apart into old words. You feel lighter, and not altogether better. | It stands on your chest and says the promise in your own voice, until it is bored.
  the_runaway_bell:
    kind: chase
    text: "{Antagonist}'s carters have lost hold of a stolen bell at the top of the hill. It is coming down towards {place} on its rim, gathering speed and tolling."
    goal: stop the bell
    topics: {bell: "Her name is Patience, according to the lettering, whenever it comes round.", slope: "At the bottom are a duck pond and a dame school. It could go either way."}
    approaches:
      - Run alongside and lean on it | Athletics, harm | You steer her into the pond, where she says one last thing. The carters surrender out of respect. | She goes over your foot and into the pond by herself. The carters get away.
      - Clear the way and call for mattresses | Leadership | The whole street turns out its bedding. She comes to rest in the ninth feather bed, and the street is yours to command. | Everyone is saved except the bridge, which you needed.
      - Leave the bell and take the carters | fight 2 hedge_robber | The bell finds the pond unaided. The carters tell you where they were taking her. | They are in a bad mood already, and glad of someone to share it with.
  the_hue_and_cry:
    kind: chase
    text: Somebody in {antagonist}'s pay points at you and shouts "Thief!" By law, everyone who hears must join the chase, and it is market day.
    goal: shake off the hue and cry
    topics: {crowd: "Most have no idea whom they are chasing. The butcher is enjoying it.", roofs: "The eaves nearly meet, all the way to the tannery."}
    approaches:
      - Take to the roofs | Climbing, harm | You watch them pour by below, and then watch the shouter go to be paid. | Thatch is not a floor. You drop in on a christening.
      - Join in, shouting loudest | Deception | Within two streets you are leading it. You run down the man who started it, and he confesses to everything. | You lead it well until you meet its other half coming back.
      - Stop dead and claim your rights | Law, difficult | A false cry costs the crier a shilling a head. Two hundred people turn round thoughtfully. | You are quite right, as they agree next morning on letting you out.
  the_surveyors:
    kind: strange
    text: Two tall persons made of wet clay are measuring {place} with a chain of roots. They are noting wear and tear. They have just turned, with interest, to you.
    goal: avoid being entered in the inventory
    topics: {book: "It lists everything in the county, with its owner and whereabouts.", chain: "Whatever it measures stays exactly where it is, for good."}
    approaches:
      - Prove that you are not a fixture | Law | You demonstrate that you can be removed without damage to the premises. They apologise, and let you look something up. | They put you down as disputed. You cannot move your feet until sunset.
      - Skip the chain and snatch a page | Dodge, harm | You go through it like a child in a playground, and away with the very page you wanted. | It catches an ankle. You get free, but that foot is cold for a week.
      - Show them round | Persuasion, difficult | You point out the improvements, such as bread and fiddles. They confer, and tell you something that {antagonist} would not like. | They had not noticed the quarry until you mentioned it.
  the_hour_in_arrears:
    kind: strange
    text: The people at {place} fell behind with the rent, and have had their afternoon seized. It has been five past three for a month. Somebody you need is halfway through a sentence.
    goal: hear the end of the sentence
    topics: {people: "A jug is being dropped. A wasp hangs beside it like a bead.", clock: "A small clay seal has been put on the sundial."}
    approaches:
      - Lift the seal without breaking it | Lockpicking | The jug smashes, the wasp stings, and the sentence ends in exactly the name that you wanted. | The seal cracks. Everyone is freed, and the month is taken from you instead, or so it feels.
      - Lend them an hour of your own | Clausecraft, harm | You sign away an hour of some future toothache. It is plenty. | The hour is taken from last night's sleep, and then the interest.
      - Read the rest from the speaker's face | Insight, difficult | The lips are making a B, and the eyes are on a certain door. It is enough. | You stand too long in the stillness, and come out on Friday.
  the_drowned_parlour:
    kind: strange
    text: A door stands open in the surface of a pond, with steps going down. {Rivers} is at home to visitors today, and knows what {antagonist} sent downstream. It is fatal to be rude, and unwise to eat.
    goal: learn what the river knows, and leave
    topics: {manners: "Admire the pike. Do not mention bridges, mills or the sea.", parlour: "It is furnished with everything ever dropped from a boat. The newest things are by the door."}
    approaches:
      - Pay a proper call | Folklore | You admire the pike and pocket the cake. Over the second cup she tells you everything, and who said it. | You remark that it is nice to be dry. The visit is prolonged by two days.
      - Trade gossip from inland | Negotiation, easy | She has never been uphill and is wild to hear about it. You are paid in secrets, still dripping. | She gets far more than she gives, and she does babble.
      - Dive for the thing itself | Swimming, difficult, harm | In by the scullery, out by the weir, with the evidence in your teeth. | The pike is not only ornamental.
  the_second_you:
    kind: strange
    text: Somebody with your face is at {place} ahead of you, signing things. It is made of withies and river mud, it belongs to {antagonist}, and people seem to prefer it.
    goal: put a stop to your double
    topics: {double: "It is a little taller than you, and a good listener. It keeps well away from the fire.", papers: "So far you have sold a horse and confessed to arson."}
    approaches:
      - Challenge it to be you in public | Persuasion | You list your faults, and it cannot bring itself to claim them. Your friends know you at once. | It wins on a show of hands. You are run out of the place as a poor likeness.
      - Find the slip of paper that drives it | Sleight of Hand, difficult | It is behind the left ear, with {antagonist}'s orders on it. The rest is a basket. | You get a handful of mud, and it screams for the constable in your voice.
      - Have it out with yourself | fight strawman | It has your bad habit of dropping the left. You keep its hat, and what is in the lining. | It is better at this, too.
  the_borrowed_bell:
    kind: moral
    text: You have found a handbell that {antagonist} dropped, with a name scratched inside that would be proof in any court. But {stranger} is ringing it, day and night, to keep the brambles off a sickbed.
    goal: get your proof without abandoning the sick
    topics: {patient: "An old man with marsh fever, who cannot be moved without four bearers.", brambles: "They wait at the sill. They advance an inch whenever the ringer changes hands."}
    approaches:
      - Break the fever, so that he can leave | Herbalism | Willow bark and a long night. At dawn he walks out on {stranger}'s arm, and the bell is yours. | It takes three nights, and you ring through all of them.
      - Copy the mark between strokes | Forgery, difficult | You take it off in candle wax without missing a beat. It would convince its own author. | The copy is a smear. You leave the bell where it is, and go on with less.
      - Shame the parish into fetching him | Leadership | Four bearers come, not meeting your eye. One of them has something to add to your proof. | Nobody comes. You carry him yourself, five miles the wrong way.
  the_tipstaff_in_the_bog:
    kind: moral
    text: One of {antagonist}'s tipstaves is in a bog up to the armpits. Last week he turned a family out in the sleet. They are sitting on the bank, with a rope, eating their lunch.
    goal: settle what becomes of the sinking man
    topics: {family: "They are not doing anything. They are very clear about that.", tipstaff: "He is about nineteen. He is holding his orders above his head, from habit."}
    approaches:
      - Talk the rope out of their hands | Persuasion | It is the grandmother who throws it, hard, at his face. He comes out crying and tells you all that he knows. | They give in when he is down to the nose. He is past talking, and they will not forget whose side you took.
      - Go in after him | Athletics, harm | The bog keeps his boots and his vocation. He gives you the orders himself. | You get him out by going under. The orders are pulp.
      - Ask your questions while he sinks | Intimidation, easy | He has never been so helpful. You pull him out afterwards, and the family make room for you, a little too readily. | He faints. By the time you have landed him, his friends are in sight.
  the_honest_forger:
    kind: moral
    text: "{Stranger} has kept forty households housed with forged receipts, and has lately been made to forge for {antagonist} too. To expose the one is to expose the other."
    goal: get the evidence without ruining the forty
    topics: {receipts: "They are lovely work. The hill has been filing them for years.", hold: "{Antagonist} keeps the first bad receipt in a locked case, and mentions it often."}
    approaches:
      - Find a way to make the receipts good | Law, difficult | A receipt accepted for seven years is as good as payment. It has been seven years and a week. {Stranger} will swear to anything you like. | It has been six years and ten months. You go away without using what you know.
      - Steal back the hold over the forger | Lockpicking | You bring it to {stranger}, who eats it, and then draws you a map from memory. | The case is empty, and has a bell on it.
      - Ask the forty what they will risk | Leadership | They meet in a barn, and vote to be ruined if need be. It is a long time since you saw {stranger} stand up straight. | They vote to think about it, and one of them thinks aloud to {antagonist}.
  the_toll_of_memory:
    kind: moral
    text: The only gate onward is kept by a thorn tree, which takes one happy memory from each party that passes. {Stranger}, who has few, has quietly offered to pay for you.
    goal: get through the thorn's gate
    topics: {thorn: "It is hung with other people's summers. It does not seem to enjoy them.", offer: "It is a morning with a dog in it. That is all you can get out of {stranger}."}
    approaches:
      - Pay with one of your own | Composure, easy, harm | You come through with wet cheeks and no idea why. {Stranger} tells you what it was, and much else besides. | It takes the one that the others were tied to. You have to sit down in the road.
      - Pass off a memory that never happened | Deception, difficult | You give it a birthday at the seaside. It is the best that it has ever had, and it throws in some news. | It knows shoddy when it tastes it, and shuts for the day.
      - Go over the wall while it haggles | Stealth | You are both across before it has finished describing its terms. | It plucks you off the wall like a burr, and sends word to {antagonist}.
  the_knight_at_the_ford:
    kind: social
    text: A knight has sworn to let nobody pass {place} until {antagonist} releases him. That was eleven years ago. He has a vegetable patch, and looks at you with dreadful hope.
    goal: get past the sworn knight
    topics: {oath: "His words were \"No man nor woman shall go by me.\" He has had time to regret the phrasing.", knight: "He has seen everyone who came this way, and longs to talk about it."}
    approaches:
      - Go by him backwards, so that you are coming | Clausecraft, easy | He considers it, and bursts into tears. He walks the first mile with you, backwards, telling you everything. | The oath is not fooled, and his arm swings by itself. You go round by the marsh.
      - Tell him that he has been forgotten | Persuasion | A master who forgets a servant has dismissed him. He takes off his helmet, and a good deal of loyalty with it. | He says that he knows. You end up staying to help with the beans.
      - Give him the fight that he was promised | fight champion | He has never been so glad to lie down. He gives you the password, and a marrow. | He has had eleven years to practise.
  the_night_peal:
    kind: physical
    text: The only ringer within earshot of {place} has been drugged, and it is four hours until dawn. If the bell stops, the marsh comes in. {Antagonist}'s people are counting on your having somewhere else to be.
    goal: keep the bell going until morning
    topics: {ringer: "His cocoa smells of poppy. He is trying to say a name.", stream: "A mill race runs under the tower, doing nothing."}
    approaches:
      - Ring it yourself | Bell Ringing, harm | At sunrise the marsh is sulking at the gate, with the poisoner stuck in it to the waist. | You keep it going. Your hands have to be unbent from the rope by the blacksmith.
      - Harness the bell to the mill race | Repair | A bucket, a beam and a boot. You are on the road in an hour, when they least expect you. | It rings once, tremendously, and falls apart. You are there all night after all.
      - Bring the ringer round | Herbalism, easy | Mustard and burnt feathers. He takes the rope in his sleep, and tells you who brought the cocoa. | He wakes at dawn, much refreshed.
  the_talking_orchard:
    kind: puzzle
    text: A steward who knew too much about {antagonist} is buried under an apple tree near {place}, and his last words are in the fruit. There is one word to an apple. A pig has got in.
    goal: put the steward's last words together
    topics: {apples: "The ripest were said first.", pig: "It has had about a dozen, and is looking shocked."}
    approaches:
      - Taste them in order of ripeness | Herbalism | It makes one sentence, with a place in it and a sum. The last apple is just "Oh". | You get "under the of and", and a stomach ache that lasts until evening.
      - Get the top ones before the pig shakes them down | Climbing, harm | The nouns are all at the top, where the sun is. | The bough breaks. You land on the verb.
      - Question the pig | Animal Handling, difficult | It cannot speak, but it can lead you straight there. | It leads you, with great solemnity, to some acorns.
  the_muniment_room:
    kind: stealth
    text: "{Antagonist}'s deed box is kept at {place}, in a room with a goose in it. Whatever the goose sees, it can swear to. It sleeps with one eye at a time."
    goal: get at the deed box unwitnessed
    topics: {goose: "It changes eyes on the quarter hour, and there is a moment between.", box: "It has three locks, of which two are for show."}
    approaches:
      - Keep to the side that is asleep | Stealth | You go round the room like the hand of a clock, and leave with the deed. In law, you were never there. | It changes eyes early. You have the deed, and it has you, by heart.
      - Fish for the lock through the hatch | Lockpicking, difficult | At arm's length, by feel, behind its back. The lid lifts like an eyebrow. | You drop the pick in its water bowl.
      - Go in as somebody else | Deception | The goose will swear to its dying day that it was the archdeacon. | It has met the archdeacon.
  the_field_that_fled:
    kind: chase
    text: The evidence against {antagonist} was buried in a turnip field, and the field has panicked. It goes by {place} at a canter, with its gate banging and a ploughman still on it.
    goal: catch the runaway field
    topics: {field: "It was badly ploughed as a youngster, and shies at spades.", ploughman: "He is finishing his furrow. He says that it generally stops at the river."}
    approaches:
      - Leap for the gate | Acrobatics, harm | You ride it over two parishes, digging as you go, and step off with the box. | The gate is swinging the other way.
      - Head it off with a handbell | Running | You get in front and ring. It stops so short that the turnips come out, and the box with them. | It jinks round you and goes to ground among some other fields.
      - Call it as its first tenant did | Folklore | Every field has a name. It comes back with its hedges down, and digs the thing up for you. | Four other fields come. It takes until dark to send them home.
  the_change:
    kind: strange
    text: A hand of wet slate comes up out of the ground at {place}, and holds out a purse. The hills have been overpaid, and you are the nearest tenant. To take it is to accept the account, and to refuse is an insult.
    goal: deal with the hill's change
    topics: {purse: "It holds somebody's childhood, two summers and a slip of paper in {antagonist}'s writing.", hand: "It is prepared to wait. Moss is already starting."}
    approaches:
      - Accept it without prejudice | Law | They are the two most powerful words that you know. You keep the slip, and post the childhood to its owner. | You say "with". You are some hours undoing it.
      - Take only the paper | Sleight of Hand, difficult, harm | The hand weighs the purse, finds it near enough, and sinks. | It closes. You get the paper and your fingers back, in that order.
      - Tell it to keep the change | Persuasion | Nobody has ever tipped a hill. It is so moved that it points out where {antagonist} went. | It cannot be in anyone's debt, and follows you all day, coming up through floors.
  the_last_tenant:
    kind: moral
    text: A hamlet by {place} has been given up to the wood, all but one old woman who will not leave. While she stays, the road through it stays too, and {antagonist}'s wagons use it nightly. If she went, they would be cut off.
    goal: close the road to the wagons
    topics: {woman: "She rings a saucepan every hour. Her husband is in the garden, and she does not care to leave him with strangers.", wagons: "They throw her a loaf as they pass, to keep her going."}
    approaches:
      - Help her to say goodbye | Insight | She takes a cutting from the rose on the grave. The road closes behind you like water, with a wagon in it. | She gives you tea and shows you out. You hear the wagons go by as you leave.
      - Have the road declared her private path | Law, difficult | She stays, and it will now admit one person and a hen. The wagons are found in a thicket. | The wood objects, and the hearing is set for the autumn.
      - Leave her be, and stop the wagons yourself | fight 2 hedge_robber | She holds the lantern, and afterwards keeps the horses. | She patches you up, and says that she could have told you.
climaxes:
  the_assize_of_hills:
    kind: social
    text: The Freeholders have come to {place} to hear the matter. The horizon is much too close, and a river is standing up. {Antagonist} has spoken, and spoken well. You have until the shadow reaches the stone to {goal}.
    goal: "{goal}"
    topics: {freeholders: "They cannot be flattered or hurried. Nobody has ever tried telling them the plain truth.", papers: "{Antagonist}'s case rests on one sealed page, in a satchel, on a chair."}
    approaches:
      - Argue it from the Lease | Law | You lay out all that you have found, in order. There is a silence of geological length. Then a hill says "Yes." | You are right in every particular but one, and they have all the time in the world to find it.
      - Speak for the tenants | Persuasion | You tell them what it is to live seventy years and plant walnuts. It begins, very softly, to rain. | They listen as you might listen to a gnat.
      - See that the sealed page goes missing | Stealth | Called on to produce it, {antagonist} unfolds a dock leaf. The hills do not care to have their time wasted. | It is hard to creep across ground that is one of the judges.
      - Claim wager of battle | fight antagonist | {Antagonist} goes down on the turf, and the turf declines to help. | The court notes the result, and rises, for some hundreds of feet.
  the_top_of_the_tower:
    kind: physical
    text: It ends near {place}, in a bell tower, in a gale. {Antagonist} has gone up with everything that matters and is cutting away the ladders. There will be no other chance to {goal}.
    goal: "{goal}"
    topics: {tower: "The outside is all wet gargoyles. The inside is all ropes.", bell: "Nobody can hold a knife, or a thought, beside it when it speaks."}
    approaches:
      - Go up the outside, in the dark | Climbing, harm | You come in through the louvres behind {antagonist}, with the storm at your back, and simply take it. | Your fingers open by themselves, a yard from the top. The yew breaks your fall, and you hear the end from there.
      - Ring the great bell under them | Bell Ringing, harm | The stroke goes through the tower like a verdict. Everything that {antagonist} was holding comes fluttering down to you. | The rope comes down in your hands, neatly cut.
      - Serve notice from the foot of the ladder | Law | You read it out in the voice that opens doors. The tower knows a lawful eviction when it hears one, and puts {antagonist} out. | The gale takes the words out of your mouth, and a notice unheard is no notice.
      - Meet on the bell frame | fight antagonist | It is fought on a beam a foot wide, and you are the one still on it. | You are left hanging in the ropes, tolling slightly.
  the_signing:
    kind: stealth
    text: At {place} the wax is already warm. When {antagonist} signs before the white goose, it will all be lawful for ever. You have the length of one speech in which to {goal}.
    goal: "{goal}"
    topics: {document: "Nine skins, sewn together. Nobody will read it again before signing.", guests: "Half of them have been cheated too, and each thinks that he is the only one."}
    approaches:
      - Change the last page | Stealth | {Antagonist} signs with a flourish, and is the last in the room to learn what has been promised. The goose will not be moved. | A hand closes on your wrist. You are made to hold the candle.
      - Tell each guest what the others were promised | Insight | You need only three of them. By the time the pen is dipped, there is nobody left on {antagonist}'s side of the room. | They would each rather be cheated than be seen to have been.
      - Object, with violence | fight antagonist | The table goes over, the wax goes everywhere, and the goose witnesses a surrender. | Your objection is noted, and carried out by the arms and legs.
disasters:
  the_bells_stop:
    kind: physical
    text: You are at {place} when {threat}. Then the bells fail, one after another, and the green comes over the walls like a wave. {Ally} is somewhere under it with a dozen others.
    goal: bring the survivors out
    approaches:
      - Tear a way in | Athletics, difficult, harm | You bring out thirteen, counting {ally}, with thorns in you that will flower every May. | The briars close faster than you can break them. After a while the calling stops.
      - Lead them out, beating a pan | Leadership, difficult | It is just enough like a bell. They follow you in a line, each holding the coat in front. | They scatter, each towards their own door.
      - Hold the gate against the stones | fight merestone | It falls across the gateway, and the last cart goes out over its back. | The boundary is moved, and you with it.
  the_reckoning:
    kind: social
    text: Word reaches {place} too late, and {threat}. Now {antagonist} is reading out the list of those who resisted, who are forfeit. The first name is {ally}.
    goal: get the names struck off the list
    approaches:
      - Find the flaw in the list | Law, difficult | It is not witnessed. By the time that a goose is found, everyone on it is over the county line. | It is the best-drafted document that you have ever seen.
      - Swear that you acted alone | Deception, difficult | You are banished, with some ceremony. The others go home to what is left. | You are thanked, and added at the bottom.
      - Open the back of the lock-up | Lockpicking, difficult | When the names are called, there is only straw to answer. | The pick snaps. Through the door, {ally} tells you to run.
  the_last_ferry:
    kind: chase
    text: There is a sound like a great book closing, and {threat}. Everyone at {place} runs for the river, with the oath-hounds loose behind them and one ferry at the stage.
    goal: get the ferry away with everyone aboard
    approaches:
      - Take the sweep | Boating, difficult, harm | With an inch of freeboard and {ally} bailing, you make the other bank. It is somewhere to start from. | The ferry turns over in midstream. You never learn the whole count.
      - Beg passage of the river | Negotiation, difficult | It names a price, to be collected later, and carries them over like eggs. | The river is sorry, but it has had its instructions.
      - Stay on the landing stage | fight oath_hound | You hold the planks until the rope is cast off, and then you swim. | They go over you, and reach the ferry.
