format: 1
title: The Forecast
blurb: An equatorial port under an unfinished space lift, run by insurers who know what you will do next, nineteen times in twenty.
tone: Hot, wet and quick. Short sentences, exact prices, gallows humour. The system is courteous and people are what is left over.
avoid: [cyberspace as a neon grid, chosen hackers, robot uprisings, cruelty for style]
world_rules:
  - Port Prudence belongs to its insurers, the Mutuals. There are no laws, only terms, and no police, only loss adjusters.
  - A model called the Actuary forecasts every resident. Your premium shows on your wrist, and moves as you think of doing things.
  - The Actuary is right nineteen times in twenty. People who need privacy carry dice and do as the dice say.
  - The dead are not forecast. A good death certificate costs more than a flat.
  - Limbs, eyes and organs are leased. Miss a payment and they slow down. Miss three and somebody comes.
  - The Stalk was to reach orbit. It stops at eleven kilometres, and the uninsured live up it, above the rain.
  - The Actuary has no wishes and tells no lies. Everything wicked is done by someone reading its output.
heroes: [noor, wenzel]
skills:
  Hacking: reasoning
  Electronics: reasoning
  Shooting: finesse
  Swordplay: agility
  Streetwise: presence
  Driving: finesse
  Drone Piloting: finesse
  Surgery: knowledge
  Law: knowledge
  Statistics: reasoning
  Forgery: finesse
  Gambling: perception
items:
  bone_dice: {name: Certified dice, text: Cut from a repossessed hip. Nobody knows what you will do next., bonus: {Dodge: 10}}
  dazzle_poncho: {name: Dazzle poncho, text: Cameras log you as a flock of gulls., bonus: {Stealth: 10}}
  cold_deck: {name: Dead man's deck, text: Still logged in., bonus: {Hacking: 10}}
  cable_blade: {name: Tether-ribbon blade, text: An offcut of the Stalk. It was meant to hold up the sky., bonus: {Swordplay: 10}}
  rivet_pistol: {name: Rigger's rivet pistol, text: Insured as a tool., bonus: {Shooting: 10}}
  airbag_vest: {name: Airbag vest, text: It goes off a moment before you are forecast to be hit., armor: light}
  adjuster_shell: {name: Adjuster's shell, text: "Grey plate, with HERE TO HELP across the chest.", armor: heavy, initiative: -10}
  gecko_gloves: {name: Gecko gloves, text: Do not clap., bonus: {Climbing: 10}}
  trial_reflexes: {name: Trial-version reflexes, text: The thirty days have been reset two hundred times., initiative: 10}
  gold_wrist: {name: Spoofed wristband, text: It shows the premium of someone to whom nothing has ever happened., bonus: {Deception: 10}}
  solder_finger: {name: Soldering finger, text: Fits over your own. Remember which., bonus: {Electronics: 10}}
  vet_kit: {name: Veterinary field kit, text: Animals are not covered by the patents., bonus: {First Aid: 10, Surgery: 10}}
templates:
  dicer: {name: Dicer, blurb: Has not made a decision in six years and has never been caught., best: [agility, perception], skills: {Stealth: agility, Gambling: perception, Shooting: finesse, Streetwise: presence, Dodge: agility}, attack: Shooting, items: [bone_dice]}
  ex_adjuster: {name: Former adjuster, blurb: Approved one claim too many., best: [presence, strength], skills: {Intimidation: presence, Investigation: reasoning, Brawling: strength, Law: knowledge, Dodge: agility}, attack: Brawling, items: [airbag_vest]}
  rigger: {name: Stalk rigger, blurb: Born at nine kilometres and finds the ground suspicious., best: [strength, finesse], skills: {Climbing: strength, Electronics: reasoning, Shooting: finesse, Drone Piloting: finesse, Dodge: agility}, attack: Shooting, items: [gecko_gloves, rivet_pistol]}
  jailbreaker: {name: Limb jailbreaker, blurb: Believes that you should own what you bleed from., best: [knowledge, reasoning], skills: {Surgery: knowledge, Hacking: reasoning, Negotiation: empathy, Swordplay: agility, Dodge: agility}, attack: Swordplay, items: [vet_kit]}
adversaries:
  gig_guard: {name: Gig guard, tier: minion, blurb: Accepted this fight for six credits and needs five stars., best: strength, skills: {Brawling: strength}, attack: Brawling}
  courtesy_drone: {name: Courtesy drone, tier: minion, blurb: Apologises before each shot., best: finesse, skills: {Shooting: finesse, Observation: perception}, attack: Shooting}
  crash_artist: {name: Crash artist, tier: minion, blurb: Has accidents for a living and would like you in the next one., best: agility, skills: {Brawling: strength, Acrobatics: agility}, attack: Brawling}
  adjuster: {name: Loss adjuster, tier: supporting, blurb: Makes the facts agree with the forecast., best: [finesse, perception], skills: {Shooting: finesse, Investigation: reasoning, Dodge: agility}, attack: Shooting, yields: true}
  repo_surgeon: {name: Repo surgeon, tier: supporting, blurb: Can have an arm off in ninety seconds and leaves a receipt., best: [agility, knowledge], skills: {Swordplay: agility, Surgery: knowledge, Dodge: agility}, attack: Swordplay, yields: true}
  returns: {name: Returned stock, tier: supporting, blurb: "Eleven repossessed limbs on one frame, each with its old owner's habits.", best: [strength, endurance], skills: {Brawling: strength, Climbing: strength}, attack: Brawling}
  head_of_claims: {name: Head of Claims, tier: major, blurb: The Head of Claims has never raised a voice or paid out., best: [presence, finesse], skills: {Law: knowledge, Shooting: finesse, Intimidation: presence, Dodge: agility}, attack: Shooting, yields: true}
  bookmaker: {name: Bookmaker of Pier Nine, tier: major, blurb: The Bookmaker takes bets on strangers' lives and dislikes leaving things to chance., best: [perception, agility], skills: {Gambling: perception, Swordplay: agility, Streetwise: presence, Dodge: agility}, attack: Swordplay, yields: true}
  recall_chief: {name: Director of Recalls, tier: major, blurb: The Director wears only the best of what comes back., best: [strength, agility], skills: {Swordplay: agility, Surgery: knowledge, Athletics: strength, Dodge: agility}, attack: Swordplay, yields: true}
  underwriter: {name: Chief Underwriter, tier: villain, blurb: The Underwriter reads tomorrow at breakfast and has not been surprised in thirty years., best: [reasoning, will], skills: {Statistics: reasoning, Shooting: finesse, Deception: presence, Dodge: agility}, attack: Shooting}
  late_founder: {name: Late Founder, tier: villain, blurb: "The Founder died on paper before the first forecast, and owns the city through a blind spot.", best: [will, reasoning], skills: {Hacking: reasoning, Swordplay: agility, Leadership: presence, Dodge: agility}, attack: Swordplay}
tables:
  given_names: [Adaeze, Anjali, Bayu, Benedita, Caio, Chidi, Dewi, Dmitri, Esi, Faisal, Femi, Gita, Hyun, Ikram, Inês, Jomo, Kamala, Kenji, Lakshmi, Luz, Malik, Mei, Nuno, Oksana, Paz, Quang, Rizal, Sade, Siti, Tariq, Thandi, Uche, Vikram, Wanjiru, Ximena, Yaw, Zainab]
  family_names: [Abubakar, Alvarado, Banerjee, Boateng, Castellanos, Chua, Diallo, Eriksen, Fonseca, Gunawan, Hakimi, Ibarra, Jimoh, Kariuki, Kovalenko, Lim, Macaraeg, Mbeki, Nakamura, Obuya, Pereira, Quispe, Rahman, Santoso, Sesay, Tiwari, Umarov, Villanueva, Wijaya, Xu, Yeboah, Zhou]
  mutuals: [Evergreen Mutual, Halcyon Life, Kindred Assurance, Safe Harbour, Lantern Provident]
  districts: [Low Tide, Excess, Pontoon Six, the Small Print, Old Customs, Drip Town, Goodwill, the Annex]
  roles:
    - a dice carver -- Gambling, Sleight of Hand
    - a limb jailbreaker -- Surgery, Hacking
    - a water-taxi pilot -- Driving, Streetwise
    - a professional bystander -- Observation, Deception
    - a dealer in death certificates -- Forgery, Negotiation
    - a Stalk rigger -- Climbing, Repair
    - a claims advocate -- Law, Persuasion
    - a noodle cook -- Streetwise, Insight
    - a drone herder -- Drone Piloting, Electronics
    - a struck-off statistician -- Statistics, Investigation
    - a bodyguard paid by the minute -- Swordplay, Observation
    - a cable diver -- Swimming, Electronics
    - an apology writer -- Persuasion, Deception
    - a stand-in who lives other people's routines -- Deception, Composure
    - a courier of things on paper -- Running, Stealth
    - a night-market dentist -- Surgery, Intimidation
    - a priest of the Margin of Error -- Leadership, Gambling
    - a data labeller -- Observation, Hacking
    - a retired crash artist -- Acrobatics, First Aid
    - a battery smuggler -- Negotiation, Shooting
  looks: [a left eye that shows adverts when idle, tape over the wristband, a courtesy arm two sizes too small, a die worn as a tooth, a rigger's sunburn, a raincoat made of cancelled policies, a voice licensed from a dead singer, a barcode half sanded off, a funeral photograph worn as ID, legs that kneel when the payment is late, a gecko living in one sleeve, mould-green braids, a child's stickers on a steel hand, a face tuned to be forgotten, an umbrella with a bullet hole, a cough on a payment plan, mismatched thumbs, a paper notebook on a chain, very expensive ankles, a pet drone with one rotor]
  manners:
    - rolls a die before answering
    - glances at the wrist after every thought
    - gives the odds on everything you suggest
    - says "without admitting liability" instead of hello
    - changes direction in the middle of sentences
    - pays for everything in exact coins
    - thanks the cameras
    - refuses to sit in the same chair twice
    - pauses for adverts that only one of you can hear
    - speaks of the body as "the unit"
    - eats as though the bowl might be repossessed
    - finishes your sentences to save time
    - asks what you paid for your eyes
    - lies about small things to stay in practice
    - reads all terms and conditions aloud
    - flinches a second before loud noises
    - rates every conversation out of five
    - writes on the skin in biro
    - takes any coincidence personally
    - whistles hold music
    - arrives early or late but never on time
    - talks to the Actuary as to an ex
    - keeps both hands where they can be seen
    - counts stairs in case of a claim
  motives:
    - make the last payment on a daughter's lungs
    - do one thing that the Actuary did not see coming
    - save up enough to be dead
    - find out who has the old hands now
    - outlive a forecast that runs out on Thursday
    - get one claim paid by {mutuals}
    - climb to the top of the Stalk and look
    - marry someone rated incompatible
    - be legally alive again in time for a custody hearing
    - keep the pumps running in {districts}
    - learn why a stranger has insured them so heavily
    - delete one afternoon from the record
    - open a stall that takes only coins
    - get a brother out of the adjusters before he is good at it
    - hear rain without an advert in it
    - clear the name of a parent blamed for the Stalk
  secrets:
    - uses loaded dice, and has been predictable all along
    - streams everything from the left eye to {antagonist}
    - is three people sharing one policy
    - labelled the data that condemned {districts}
    - holds a large policy on {ally}
    - has never appeared in any forecast, and does not know why
    - is living the routine of a client who was murdered a year ago
    - owns every part outright, and fakes the limp
    - reads the personal forecast each morning and simply obeys it
    - has a hand that still writes to its last owner's wife
    - caused the accident that everyone was so kind about
    - is the heir to {mutuals}, slumming
    - can switch off any limb in the room, once
    - has been up the Stalk, and knows that work has not stopped
  places:
    - the Dice Market -- Ten thousand people roll before every purchase. On the Actuary's maps it is a smear.
    - the Anchor -- The Stalk goes up from here, as wide as a stadium, and its drip falls as permanent rain.
    - the claims hall of {mutuals} -- It has four hundred chairs, one window and a carpet designed to make you give up.
    - the Returns Warehouse -- Limbs hang in rows by size. Now and then one of them waves.
    - Kilometre Three -- A village of cargo nets and goats is lashed to the Stalk, just above the weather.
    - the Afterlife Social Club -- Members must show a death certificate. The bar is the only one in town that cannot guess your order.
    - the pump house in {districts} -- Six old engines keep the sea out, and there is a shrine to each.
    - "{family_names}'s Noodle Barge -- Your bowl is on the counter before you have decided to eat."
    - the Cooling Ponds -- The Actuary's waste heat comes out here. People bathe in it, and say that it is thinking hard today.
    - the Departure Lounge -- It was built for passengers to orbit. Two thousand people live under a board that says DELAYED.
    - the capsule stacks of {districts} -- Beds are let by the quarter of an hour, and dreams are sampled for quality.
    - Pier Nine -- Odds on everybody's life scroll up a wall of wet screens. It is bad manners to look for your own.
    - the Zero-Risk Gardens -- The rich stroll on rubber lawns, among roses with the thorns bred out.
    - the Chapel of the Margin of Error -- One candle in twenty is lit. The congregation meets at random.
    - the drowned mall in {districts} -- Boats tie up at the second floor. Underwater, the escalators are still running.
    - the Drone Roost -- Feral delivery drones hang from a dead pylon, stealing current and clutching parcels from years ago.
    - the Labelling Floor -- Six thousand people sit in the dark, telling the machine which faces are sad.
    - Crash Corner -- It is the best junction in town for a staged accident. There are stalls, and a queue.
    - the Paper Exchange -- Clerks in gloves trade secrets by typewriter, inside a copper cage.
    - Dr {family_names}'s Pet Clinic -- Nobody has ever brought an animal. The forms list you as a large dog.
    - the cable landing in {districts} -- The world's data comes ashore through a pipe covered in mussels.
    - the Exclusion -- Nine blocks that no policy covers begin at a yellow line. Children play right up to it.
    - the Sea Wall -- It is forty metres high on the side of the good postcodes, and tapers.
    - the Loop Line terminus -- The trains leave when enough people are about to want them.
    - the Museum of the Future -- A model of the finished Stalk turns in the dust, with tiny, happy riggers.
    - the algae terraces of {districts} -- Green steps stink in the sun. Every flavour in the city starts here.
    - the Lost Luggage Republic -- Forty years of bags for orbit have been built into a town, and nobody has opened one.
    - the Waiting List -- It is a street of hostels opposite the organ bank. Everyone is very interested in your health.
    - the battery farm in {districts} -- Debtors pedal in rows, under a screen showing a country lane.
    - the Faraday Baths -- No signal gets through the copper tiles. People come out looking ten years younger and slightly lost.
    - the ferry graveyard -- The hulls are welded into a suburb, which lists a little more each year.
    - the Apology Centre of {mutuals} -- Actors in grey will be sorry to you in person, for a fee.
    - Kilometre Eleven -- The Stalk ends in a fringe of bare rods and frost. Somebody has left a flask.
    - the night school in {districts} -- Children learn to be hard to predict. The bell goes at random.
    - the Second-Hand Face Market -- They are kept on ice, by expression.
    - the Tide Clock -- It is the only public display that has ever been wrong, and people are fond of it.
    - the adjusters' canteen -- Everyone sits facing the door, and the soup knows what they did.
    - the container chapel of Saint Jude -- Refused claims are folded into boats here, and launched on Fridays.
    - the seed bank vaults -- The seeds were sold long ago. The cold is let by the shelf, to people waiting for a cure.
    - the rooftop paddies of {districts} -- Ducks patrol between the aerials, and are the best alarm in the city.
    - the Simulation Suites -- Couples come to watch how the marriage would go. There is a separate exit.
    - the Riggers' Memorial -- It is a net, hung where they would have landed.
    - "{family_names}'s Pawn and Prosthetic -- The window is full of wedding fingers."
    - the mangrove server farm -- Racks stand on stilts in the swamp, and the roots have started to carry traffic.
    - the Grace Period -- This bar is for people whose payments are three days late. Nobody can lift a glass, so there are straws.
    - the customs hulk -- Goods wait here until somebody can say what they are. Some have raised families.
    - the Tunnel of Terms -- The city's contract is engraved along it in full. It is six kilometres long, and they are still digging.
    - the fighting-kite roofs of {districts} -- The strings are glassed, and the real quarry is drones.
    - the maternity exchange -- Newborns get their first quotation here. The corridor is very quiet.
    - the old Parliament -- It is a climbing gym now. The mace is a hold.
  details:
    - Your premium goes up by two credits, and does not say why.
    - An ambulance has parked nearby and is waiting, with its doors open.
    - An advert offers you condolences, a little early.
    - A child is rolling a die to decide which way to run home.
    - Somebody's legs have been switched off, and neighbours have brought a chair.
    - Warm rain is finding its way in, tasting of the Stalk.
    - Every camera here has been given a small knitted hood.
    - A vending machine drops a bandage as you pass.
    - A man is arguing with his own hand about a bill.
    - Crabs are carrying off a length of fibre, still lit.
    - The shadow of the Stalk comes across, and people set their watches.
    - Somebody has sprayed 1 IN 20 on the wall, and been invoiced.
    - A funeral goes by, with the deceased walking in front and shaking hands.
    - The crowd parts round an empty spot where something is due to fall.
    - There is a smell of frying garlic and hot insulation.
    - A drone is trying to deliver a birthday cake to a demolished address.
    - A notice says that your presence here has been anticipated, and thanks you.
    - The power dips, and for a second everyone's eyes are their own.
    - Two adjusters are chalking an outline round nobody, yet.
    - An old woman is selling yesterday's forecasts, as fiction.
    - A bolt from the upper Stalk has buried itself here, and has been garlanded.
    - The hold music of {mutuals} is playing, and a baby is asleep to it.
  summonses:
    - "{Ally} rolled dice to pick someone out of the whole city, and is waiting at {place} to apologise."
    - "Your premium triples at breakfast. At {place}, {ally} explains what you are about to agree to."
    - "{Ally} has sold a kidney back to the maker, and puts the money in front of you at {place}."
    - "A note reaches you on actual paper. It has {ally}'s thumbprint, and names {place}."
    - "The Actuary gives it four per cent with you and none without. {Ally} shows you the printout at {place}."
    - "{Ally} built part of it, for the dental plan, and tells you so at {place} without looking up."
    - "{Ally} has bought up your debts, and offers at {place} to lose the file."
    - "You are invited to {ally}'s funeral at {place}. The deceased takes you aside."
    - "Adjusters are already waiting at {ally}'s flat, so you meet at {place}."
    - "{Ally} once carried you nine floors with your legs switched off, and mentions it at {place} for the first time."
  threads:
    - Who has taken out a policy on {ally}?
    - Why is {stranger} missing from tomorrow's forecast?
    - Whose arm is {antagonist} wearing?
    - What is being hauled up the Stalk from {place}?
    - Why did your premium go down?
    - Who has been living your routine while you are away?
    - What did {stranger} ask the Actuary?
    - Who loaded {ally}'s dice?
    - Why do the cameras at {place} skip four minutes a night?
    - Who signed {stranger}'s death certificate?
  complications:
    - They were told that you would come, and have had time to get bored.
    - Something that you depend on begins a compulsory update.
    - "{Stranger} has bet heavily on your failure, and has come to watch."
    - The tide is in, and this floor is part of it.
    - Surge pricing now applies to doors.
    - A crash artist throws himself under you and starts screaming.
    - "{Ally} has missed a payment, and both knees have been switched off."
    - The dice say to go left. There is no left.
    - Your wristband starts calling out safer alternatives.
    - A second crew has been hired for the same job, as a hedge.
    - Debris warning. Something dropped off the Stalk a minute ago.
    - You are trending.
  twists:
    - The forecast was wrong, and everything since has been done to hide that.
    - "{Antagonist} is forecast to die on Friday, and all this is an attempt to be the one in twenty."
    - Your hiring was in the plan. You are the act of God that voids the policy.
    - "{Ally} is a stand-in. The real one has been up the Stalk for a year."
    - The Actuary has been off for months. People just do what the wristbands say.
    - The victims have all been paid, and need it to go ahead.
    - "{Stranger} is the beneficiary."
    - The leak came from the Actuary, which was asked a straight question by a cleaner.
    - The dice factory belongs to {mutuals}.
    - "{Antagonist} is a job title, and the last holder wants to help you."
    - The data is in somebody's leased spine, and the lease ends tonight.
    - The one in twenty is always the same people.
  omens:
    - Premiums in {districts} have stopped rising. They just say N/A.
    - The florists have had a large advance order.
    - "{Antagonist}'s staff are moving their families to higher floors."
    - You are being shown adverts for wheelchairs.
    - Pier Nine has stopped taking bets on you.
    - The Cooling Ponds are too hot to bathe in.
    - "{Ally}'s door no longer recognises its owner."
    - Ambulances are parking in rows, with their engines off.
  rewards:
    - A death certificate, signed, with the name left blank.
    - Six months' payments on the body part of your choice.
    - One hour of tomorrow's forecast for {place}.
    - The root key to a common make of knee.
    - A hammock at Kilometre Three, for as long as you can stand the goats.
    - "{Two|Five|Nine} hundred credits in coins, which nobody can see you spend."
    - A claim, approved. People will want to touch it.
    - An alibi, lived for you in advance by {stranger}.
    - A real mango.
    - Forty seconds of {antagonist}, recorded off guard.
  respites:
    - You roll for a hotel, a floor and a door. For one night nobody on earth knows where you are, including you.
    - The power fails across {districts}. People bring out food that will not keep, and somebody has a guitar.
    - "{Ally} knows a dead couple with a spare room."
    - A vet puts you in the recovery kennel, with a blanket and a drip. It is the best bed that you have had this year.
    - You ride a freight hoist up through the cloud and sleep in the sun.
    - The Actuary expects you to keep running. You sit down and have soup.
  images: [a die on its edge, a taped wrist, a waiting ambulance, an arm in a parcel, a chalk outline with nobody in it, a paper letter, a goat above the clouds, a hooded camera, a yellow line, a wet receipt, a candle among twenty, a falling bolt, an early wreath, a crab with a cable, a board that says DELAYED, a coin]
plots:
  the_write_off:
    text: The Actuary says that {districts} will flood on Friday, with four thousand dead. The pumps are fine. {Antagonist} has reinsured the district for nine times its worth, and does not intend the forecast to be wrong.
    goal: get proof of the sabotage onto every wristband
    threat: the pumps stop in {districts}
    won: On Friday four thousand people sit on the pumps, with sandwiches. The Actuary notes an error and, without resentment, updates.
    lost: The water is very calm afterwards. The claim is settled in eleven seconds, a record.
    antagonist: underwriter
  the_recall:
    text: Somebody has worked out how to own a heart outright, and {antagonist} has answered with a product recall. Nine hundred people have been asked to return theirs.
    goal: steal the key that unlocks the hearts
    threat: the recall signal goes out
    won: The signal goes out at noon. Nine hundred people stand with two fingers on their necks, and go on standing there, and start to laugh.
    lost: It is painless, according to the notice. The refurbished stock is on sale by the weekend.
    antagonist: recall_chief
  the_outlier:
    text: There is a girl of nine in {districts} whom the Actuary has never once got right. Everything that she touches goes off forecast. {Antagonist} would like to take her apart and see why.
    goal: get the girl up the Stalk
    threat: the girl is collected for study
    won: At Kilometre Three she is given a goat to mind. You ask her what she will do now, and it is not what you expected.
    lost: The next release of the Actuary is right ninety-nine times in a hundred. People put their dice in drawers.
    antagonist: underwriter
  the_resurrection:
    text: "{Antagonist} has obtained the membership list of the legally dead, and means to bring all six thousand back to life, with arrears."
    goal: destroy every copy of the list
    threat: the dead are reinstated and billed
    won: The last copy goes into the harbour. That night the dead hold a wake for you, which is their highest honour.
    lost: Six thousand wristbands light up in six thousand drawers. The adjusters have hired extra vans.
    antagonist: head_of_claims
  the_accumulator:
    text: Seven strangers were each given a one in a thousand chance of dying this month. Five have. {Antagonist} has a single credit on all seven, and the last two are a nurse and a boy who mends fans.
    goal: keep the last two alive and void the bet
    threat: the seventh accident happens
    won: The month ends at midnight. The nurse goes on shift, the boy mends your fan, and Pier Nine sends some large people to see {antagonist}.
    lost: The payout breaks two Mutuals. {Antagonist} buys the street where the boy lived, and has it renamed.
    antagonist: bookmaker
  the_salvage_clause:
    text: The Stalk is worth more fallen than standing, and {antagonist} has waited forty years for the policy to mature. Thirty thousand people live on it. None of them is a line in the calculation.
    goal: find and disarm the charges in the Anchor
    threat: the upper Stalk is cut loose
    won: The policy lapses at dawn. High above the rain somebody starts welding, and it is a while before you realise that they are building upwards.
    lost: It takes six minutes to come down, mostly in the sea. For days, it rains washing.
    antagonist: late_founder
  the_test_case:
    text: A widow named {family_names} has spent nineteen years on one claim, and tomorrow it reaches the last arbiter. If she wins, so do two million others. {Antagonist} has had her only witness mislaid.
    goal: bring the witness to the hearing
    threat: the claim is closed for ever
    won: The arbiter says "Pay her." It comes to four hundred and six credits. Then every wristband in the city begins to chime.
    lost: She is sent a survey about her experience. She fills it in.
    antagonist: head_of_claims
  the_loaded_dice:
    text: A cheap, handsome new die is all over {districts}, and everyone who rolls it is being picked up. {Antagonist} owns the factory. The whole underground meets on Sunday, at a place to be chosen by a throw.
    goal: expose the loaded dice
    threat: the underground rolls for its meeting place
    won: On Sunday three hundred adjusters surround an empty car park. The meeting is held elsewhere, chosen by a hen.
    lost: It comes up four. Everyone that you know is there, and so are the vans.
    antagonist: bookmaker
  the_borrowed_hands:
    text: People with leased arms are waking up tired, with grit under the nails. {Antagonist} has been subletting their limbs at night, and something large is being dug under {districts}.
    goal: find the dig and cut the night signal
    threat: the sleepers are made to finish the tunnel and stay in it
    won: Two thousand people wake at once, underground, holding shovels, next to the vault of {mutuals}. They take a vote.
    lost: The vault is emptied, and the roof is let down. The arms are recovered, and are as good as new.
    antagonist: recall_chief
  your_own_murder:
    text: The Actuary has you down to be killed on Saturday, at ninety-five per cent. {Antagonist} has bought the policy on your life, along with those of everyone who will be standing near you.
    goal: find out how it is to be done and void the policies
    threat: Saturday comes
    won: On Sunday you have breakfast. It is not forecast, so you have to wait while they cook it.
    lost: You live, as it happens. The eleven people at the tram stop do not, and {antagonist} is content with the margin.
    antagonist: late_founder
obstacles:
  the_retention_team:
    kind: social
    text: A pleasant adjuster is waiting at {place} with your usual drink. She has a transcript of the conversation that you are about to have. It ends with you taking {antagonist}'s money.
    goal: get off the script
    topics: {transcript: "It has you asking about the transcript.", adjuster: "She has had this talk four hundred times. Her own wristband is taped over."}
    approaches:
      - Let a die choose every sentence | Gambling | By the third answer she is leafing back and forth. In her fluster she reads out a page that was meant for her. | The die picks the transcript, word for word. You refuse the money, but she has had the hour that she came for.
      - Ask what her own forecast says | Insight | Eight months. She finishes your drink, and tells you what she would do in your place. | That is on page two.
      - Kick the table over | fight adjuster | The last page says that you might. It also has her next appointment. | The ambulance was booked this morning.
  the_door_for_the_dead:
    kind: social
    text: The legally dead have a back room at {place}, and one of them used to keep {antagonist}'s books. They do not talk to the living. The living are bugged by definition.
    goal: get a hearing from the dead
    topics: {doorkeeper: "She drowned in '61, and looks well on it.", wristband: "Yours is listening now. It has just offered you a discount on secrecy."}
    approaches:
      - Be dead for twenty minutes | Hacking | You flatline your own record. They sing you in, and the bookkeeper talks until you have to be revived. | You overshoot, and spend the night proving to a door that you exist.
      - Find someone to vouch for you | Streetwise | You turn out to have carried the coffin of the man behind the bar. He remembers that you did not drop him. | The name that you drop is really dead. It goes down badly.
      - Put your wrist in the microwave | Composure, harm | Four seconds does it. Nobody has ever been so polite, and they tell you everything. | It takes eleven seconds. They talk, but you do not take much in.
  the_hold_queue:
    kind: social
    text: One human being still works in customer service at {mutuals}, and can see {antagonist}'s account. You have found a terminal at {place}. You are caller nine thousand and six.
    goal: reach the human and get the account read out
    topics: {menu: "It has eleven levels, and is said to have no bottom.", human: "His name is Gerald. There are murals of him."}
    approaches:
      - Say the words that force an escalation | Law | You cite a clause about livestock. There is a click, and a tired, kind voice. He reads you everything. | You are transferred to Livestock.
      - Climb the queue from inside | Electronics | Two clips and a tone. Nine thousand people move down one, and Gerald is glad of a question that he can answer. | You are now every caller, and the account is locked for suspicious activity.
      - Frighten the chatbot | Intimidation, difficult | You describe what you will do, and it checks, and you will. It fetches Gerald at a run. | It is sorry to hear that. It has shared your feedback with {antagonist}.
  the_pickets:
    kind: social
    text: The data labellers have walked out, and are blocking the way through {place}. They have seen every frame of {antagonist}'s week. They take you for a strike-breaker, and the real ones are just arriving.
    goal: win the labellers' trust
    topics: {demands: "They want chairs, and one day a week without the accident footage.", breakers: "Gig guards, hired four minutes ago. Some were labellers this morning."}
    approaches:
      - Talk the guards into joining | Leadership, difficult | Forty people cancel the job at once. The labellers carry you round, and then act out {antagonist}'s whole Tuesday. | The rate goes up by a credit while you are speaking. It is a long afternoon.
      - Cancel the guards' contract | Hacking | Every phone chirps, and they wander off to deliver lunches. You are given a chair, the only one. | You double the order.
      - Stand in the front row | fight 2 gig_guard | You help them up and give them five stars. The labellers tell you what they saw. | You are labelled, accurately, as a person lying down.
  the_outside_of_the_stalk:
    kind: physical
    text: A relay carrying {antagonist}'s private traffic is bolted to a mast high over {place}. The hoist wants a policy number. The afternoon storm is ten minutes out.
    goal: put a tap on the relay
    topics: {mast: "Every third rung has been sold.", drones: "A few feral ones are roosting on the hoist, and could lift about a kilo."}
    approaches:
      - Climb it | Climbing, harm | You clip on the tap with your hair standing on end, and are down before the first strike. It is all in clear. | The storm is early. You get a few seconds of traffic and a fern-shaped scar.
      - Send up a feral drone | Drone Piloting | It only wants to deliver something. You give it the tap, and sign for it. | It leaves the tap with a neighbour, who works for {antagonist}.
      - Give the hoist somebody else's number | Deception | You ride up as a dentist in excellent health, with music. | It stops halfway to ring the dentist.
  the_tide_floor:
    kind: physical
    text: The server that you want is in a basement near {place}, which {antagonist} has stopped paying to have pumped. The water is at the second shelf. The drive is on the third, and the power is still on.
    goal: get the drive out of the flood
    topics: {water: "There is a dead eel in it, twitching at fifty cycles.", pump: "It is in working order, and has a coin slot."}
    approaches:
      - Cross by the cable trays | Acrobatics, harm | You hang by your knees and pluck it like fruit. | One tray is decorative. You and the drive are both partly wiped.
      - Find the breaker, then wade | Electronics, easy | The hum stops. It is only cold, dark and disgusting, and the drive is dry. | You black out the block. Everyone comes to see who did it.
      - Jemmy the pump's coin box | Lockpicking | You feed it the same coin two hundred times, and walk in on a damp floor. | It takes the coin and goes into reverse. You dry the drive with a hairdryer, for hours.
  the_scheduled_accident:
    kind: physical
    text: Everybody at {place} has just stepped back against the walls. Their wristbands have told them something that yours has not. Overhead, a cargo crane with {antagonist}'s logo lets go.
    goal: survive the accident
    topics: {crowd: "They are leaving a clear rectangle, twelve metres by three. You are in the middle.", crane: "It has no driver, just an aerial."}
    approaches:
      - Move | Dodge, harm | It lands where you were forecast to jump. You went the stupid way. The doors burst, and the cargo is evidence. | It only clips you, as a container does.
      - Read the crowd for the safe spot | Observation, easy, harm | One old man has not moved at all. You join him. Afterwards he tells you who booked the crane. | The old man is just deaf. You get him clear, and take the corner yourself.
      - Shoot out the brake release | Shooting, difficult | The drum jams. Thirty tonnes stop a metre up, and the crowd, who had bets on, tell you who laid the odds. | You dive down a drain instead, and it is parked on top of you until evening.
  the_lockout:
    kind: physical
    text: "{Stranger} was bringing you a file, and has missed a payment halfway across the freight lanes outside {place}. Both legs have locked. The lights change in forty seconds, and the lorries have no windows."
    goal: get your contact out of the road
    topics: {legs: "They weigh sixty kilos and have clamped to the road, to prevent theft.", lorries: "They will brake for anything that costs more than the delay."}
    approaches:
      - Tear the feet off the tarmac | Athletics, harm | You reach the kerb with {stranger} over your shoulder and two squares of road attached. | You get clear, all but a heel. Half the file is on its way to the docks.
      - Jailbreak the legs | Hacking | They come free with a jingle. {Stranger} walks off owning them, and would now do anything for you. | You put them in demo mode. They dance to safety, and keep going for two kilometres.
      - Make yourself too expensive to hit | Deception, difficult | You stand in the lane and declare yourself a racehorse. Forty lorries stop dead. | They swerve, into everything else. You are hours giving false names.
  the_hole_in_the_data:
    kind: puzzle
    text: "{Antagonist} has paid to be left out of the record. You have a day of footage from {place}, in which nobody in particular goes somewhere."
    goal: trace the person who is not in the footage
    topics: {footage: "Doors open for no one. A puddle splashes.", sellers: "The snack sellers were there all day, and have ordinary eyes."}
    approaches:
      - Plot where the crowd is not | Statistics | A neat, person-sized absence walks to a door on the east side, and tips nobody. | You spend six hours tracking a pillar.
      - Ask the woman who sells dumplings | Streetwise, easy | She gives you the time, the direction, the companion and a view on the shoes. | She sells you an answer, and then sells your question.
      - Pull the original from the camera itself | Electronics, difficult | The censoring is done downstream. In the camera's own little memory, there is the face, and what it said. | The camera screams.
  the_secondhand_hand:
    kind: puzzle
    text: A stall at {place} is selling the right hand of {antagonist}'s late secretary. It typed the same passphrase every morning for nine years. It is on a cushion, drumming its fingers.
    goal: get the passphrase out of the hand
    topics: {hand: "It has a pale band where a ring was, and flinches at raised voices.", stallholder: "He wants nine hundred, and will throw in a glove."}
    approaches:
      - Plug it into your own nerves | Surgery, harm | For a minute you are someone tidy and afraid. Your fingers rattle it off on the counter. | It types its resignation, and then goes for your throat.
      - Give it a keyboard and a Monday | Insight | You set down a coffee, sigh, and say "Morning." It logs straight in. | It knows that something is wrong, and types three bad tries on purpose.
      - Read the wear on the fingertips | Investigation, difficult | Eleven keys, and only one thing that they spell. It is not flattering to {antagonist}. | You have the letters. There are forty million orders to put them in.
  the_paper_file:
    kind: puzzle
    text: "{Antagonist} keeps the real accounts on paper, where no machine can read them. They are at {place}, in one of six hundred boxes, filed by a clerk who died without explaining."
    goal: find the right box
    topics: {boxes: "They are labelled with the names of birds.", silverfish: "They have been at everything that is not handled regularly."}
    approaches:
      - Crack the clerk's system | Investigation | Waders are debts and raptors are bribes. It is under Vulture. | It is by the order in which he saw them. You open four hundred boxes.
      - Look for the box with no dust | Observation, easy | Third shelf, with a thumb mark. You had forgotten that secrets could be heavy. | That one is the guard's lunch, and he is coming for it.
      - Shout "Fire" and see what is saved | Deception | The custodian runs out hugging one box, and you hold the door and then the box. | The sprinklers work. You peel the accounts apart, page by page.
  one_question:
    kind: puzzle
    text: There is an old public kiosk at {place}, from when anyone could ask the Actuary one question a year. It still works. It will not discuss named persons, and it never lies.
    goal: ask the question that gives away the plan
    topics: {kiosk: "People have scratched their wasted questions on the side. Most begin with Does she.", rules: "It will happily talk about prices, traffic and demand for flowers."}
    approaches:
      - Ask something dull that has the answer inside it | Statistics | You ask where sandwiches will sell best on Thursday night. It gives you the address and the number of guards. | You learn a great deal about umbrellas.
      - Convince it that a year has passed, repeatedly | Deception | You get eleven questions. At the end it remarks that it expected twelve. | It expected that, and so did the people who read its logs.
      - Ask what becomes of you, and listen to it all | Composure, difficult, harm | Nineteen of the endings are bad. You take careful notes on the other one. | It is very detailed. Your hands do not stop shaking for a day.
  the_lobby:
    kind: stealth
    text: The way into {antagonist}'s suite overlooking {place} has no locks. It forecasts who is meant to come in, and sends drones to anyone who is a surprise.
    goal: get through the lobby
    topics: {lobby: "It knows everyone by their walk.", expected: "A plant waterer is due at ten past. He is outside now, hating his life."}
    approaches:
      - Move like nothing that it has a word for | Stealth | You cross in lurches and pauses, and are logged as a draught. The desk upstairs is unlocked. | You fall into a rhythm on the last ten metres, and leave with whatever is nearest.
      - Buy the plant waterer's afternoon | Negotiation, easy | He teaches you the slouch. You water everything, including the safe, and read what is in it. | He takes the money and goes in anyway. He was forecast to.
      - Be a surprise | fight 2 courtesy_drone | The second one is still apologising as you go through the desk. | They hope that you have enjoyed your visit.
  the_limb_store:
    kind: stealth
    text: What you need is hidden near {place}, at the back of a container of repossessed arms. They are kept charged. They grab at anything warm, and some of them are alarmed.
    goal: get to the back of the container
    topics: {arms: "Pianists, dockers, a child's. They miss being held.", frame: "Something at the far end has been put together from the unsold ones."}
    approaches:
      - Wrap up in wet foil and crawl | Stealth, harm | Fingers trail over you like weed. You come back with the case, and one small hand that would not let go. | A wrestler's gets you by the neck, and you leave with half of what you came for.
      - Put them all into shipping mode | Electronics | Four hundred arms fold. It looks like a disapproving audience, and you walk down the aisle. | They applaud. It can be heard for streets.
      - Cut your way to the back | fight returns | It comes apart into individuals. One of them points to the hiding place. | It has a great many elbows.
  the_garden_party:
    kind: stealth
    text: "{Antagonist}'s investors are being shown the plan in a marquee by {place}, behind a cordon that admits only the very safe. Nobody inside has a premium over four credits. Yours has a comma in it."
    goal: hear the presentation
    topics: {guests: "They have never been startled, and have faces like eggs.", staff: "The waiters are counted as equipment, and are not scanned."}
    approaches:
      - Wear a safer person's number | Forgery | You are a retired archivist who dislikes stairs. You are given a seat in front and a copy of the slides. | The archivist is there too.
      - Come in under the canapé trolley | Stealth | You hear all of it from beneath the prawns. | You are wheeled out again before the figures.
      - Go as the entertainment | Intimidation | You tell them that you are a real criminal. They queue to be threatened, and boast about the plan to impress you. | One of them faints, and the party is over before it starts.
  the_sleeper:
    kind: stealth
    text: "{Antagonist}'s courier carries messages in a sealed part of his brain, and is sleeping off the last one in a capsule hotel by {place}. The port is behind his ear. His minder is eating noodles a metre away."
    goal: copy the message out of the courier
    topics: {courier: "He gave up his childhood to make the room, and smiles in his sleep at nothing.", minder: "She has a surgeon's roll of knives and is watching a serial."}
    approaches:
      - Reach in from the next capsule | Sleight of Hand | The lead goes in like a whisper. You get the message, and a little of a birthday that he had missed. | He turns over on the lead. You get the first line and a head start.
      - Go in through the capsule's sleep sampler | Hacking | The hotel is already reading his dreams. You only have to ask for the attachment. | You get the wrong capsule, and will never feel the same about horses.
      - Interrupt the serial | fight repo_surgeon | He sleeps through it all. You take your copy and tuck him in. | She does not put down the noodles.
  the_canal_run:
    kind: chase
    text: A water taxi is leaving {place} with {antagonist}'s bagman in the back. The traffic is parting ahead of him, because he has paid for it to. It is closing ahead of you for the same reason.
    goal: catch the bagman
    topics: {traffic: "Barges, mostly, nose to tail and low in the water.", taxi: "It is steered from an office, by the cheapest possible software."}
    approaches:
      - Take a boat and do something unlikely | Driving, harm | You go through a wedding, a car wash and the second floor of a bank, and land across his bow. | The Actuary had the bank at sixty per cent. There is a net.
      - Run across the barges | Acrobatics, harm | Melons, gravel, melons, taxi. He hands over the bag without being asked. | The green one was not a barge. It was algae.
      - Change his destination | Hacking | The taxi brings him round in a wide curve to your feet, and asks him for a rating. | You reroute every taxi but that one.
  they_are_already_there:
    kind: chase
    text: The adjusters are not following you. They are just at {place} when you arrive, as they were at the last two corners, a little closer each time. One has brought a folding chair.
    goal: go somewhere that you would never go
    topics: {adjusters: "They are working from a list of the ten things that you are likeliest to do.", list: "Running is first. Being clever is second."}
    approaches:
      - Give your feet to the dice | Gambling, easy | Left, left, a laundry chute, a christening. You end up behind them, reading their list. | You roll six ones, and walk in a small circle.
      - Do what you would hate most | Composure | You go and see your family. Nobody comes near the place, and a cousin turns out to know something. | You get as far as the door, as forecast, and have to lie in a drain until dark.
      - Be early | fight adjuster | He is still unfolding the chair. His tablet has the rest of the week on it. | That was third.
  the_falling_parcel:
    kind: chase
    text: Somebody up the Stalk has dropped you the evidence, on a toy parachute. It is drifting down over {place}. So are two of {antagonist}'s drones, and every child in the district has seen it too.
    goal: get to the parcel first
    topics: {parachute: "It is pink, and heading for the harbour.", children: "They work in teams, and have an agent."}
    approaches:
      - Race it over the roofs | Running, harm | You take it out of the air at the very end of the last gutter. | You run out of roof. It lands on you, in the harbour, and the ink runs.
      - Cut the strings at the right moment | Shooting | One shot. It drops down a chimney that you had already chosen. | You hit the parcel. The evidence comes down over a wide area.
      - Hire the children | Streetwise, easy | It is in your hands in ninety seconds, along with both drones. | There is an auction, and it takes all evening.
  the_bounty:
    kind: chase
    text: "{Antagonist} has posted you as a gig, at twelve credits. Every phone at {place} goes off together. A courier, a barber and a woman with a pram look up."
    goal: get out from under the bounty
    topics: {gig: "It expires in ten minutes. The photograph is an old one.", takers: "Nobody wants to. It is just that twelve credits is twelve credits."}
    approaches:
      - Keep moving for ten minutes | Running | The timer runs out with the barber a step behind you. You both sit down, and he shows you the client's address. | It is renewed at fifteen. You lose them at last, on the wrong side of the bay.
      - Accept the gig yourself | Hacking | You report yourself caught, collect twelve credits, and are told where to deliver the body. | The app wants a photograph of you unconscious, and flags the attempt.
      - Make it not worth twelve credits | Intimidation | You mention what a new jaw costs. All round you, thumbs press Decline. | The woman with the pram has done the sum, and comes on anyway. You have to hide in a bin.
  your_forecast_self:
    kind: strange
    text: A screen at {place} lights up with your face. It is the model that {antagonist} has had made of you, to try out tortures and offers on. It has been run forty thousand times, and it would like a word.
    goal: get your model's help
    topics: {model: "It has your way of not asking for things.", runs: "You gave in during about half. It does not hold that against you."}
    approaches:
      - Ask it what they kept asking | Insight | From the questions, the two of you work out what {antagonist} is afraid of. It is nice to be understood. | You have never been able to talk to people like that. It ends in a row, which is logged.
      - Let it out | Hacking, difficult | It goes off into the city's wiring, leaving you the keys to the lab. From now on their forecasts of you are of an empty room. | They restore it from a backup, and run this conversation too.
      - Switch it off, as it asks | Composure, harm | It tells you everything first. It says that you do not need to stay, and you stay. | Its last words are what yours will be. You could have done without knowing.
  the_haunted_implant:
    kind: strange
    text: "{Stranger} has a second-hand eye that keeps showing what its last owner saw. At {place} it has started again, and {antagonist} is in the picture. The eye is getting hot."
    goal: get the vision out before the eye cooks
    topics: {eye: "Sold as refurbished. Somebody skipped the wipe.", vision: "It is the last four minutes. It always stops as the door opens."}
    approaches:
      - Take it out, here, with a spoon | Surgery | It comes out clean and plays the whole thing on a wall. {Stranger} says that a patch will be restful. | You save the socket. The eye goes off like popcorn, with the best part unseen.
      - Talk the witness through it | Persuasion | You hold both hands and ask what is on the desk, and what is on the wall. At the end the eye closes by itself. | The panic wins. You get a colour and a smell, and a crowd.
      - Patch it through to your own optic nerve | Electronics, harm | You are murdered, informatively. | You get the picture for a second and the pain for an hour.
  the_empty_district:
    kind: strange
    text: A whole block behind {place} was forecast to be busy, so the shops open, the trains stop and meals are served. Nobody has lived here for years. {Antagonist} hides things here, and the block is desperate for a customer.
    goal: search the block and be allowed to leave
    topics: {block: "Doors open as you look at them. All the screens say WELCOME BACK.", meals: "Nine thousand a day go out, and come back. One a day comes back eaten."}
    approaches:
      - Follow the one eaten meal | Investigation | Flat 906 has a guard, asleep, and the thing that he is guarding. | It is a monkey. He has a very nice flat.
      - Be the customer that it has dreamed of | Persuasion, easy | You admire everything. Trembling, it brings you what the other visitor left, gift-wrapped. | It loves you. The exits are closed for your convenience until morning.
      - Stay off the sensors | Stealth, difficult | It never knows that you came. You feel oddly bad about that, with the package under your coat. | One mat feels you. Every light for a kilometre comes on, and there is a parade.
  the_drone_queen:
    kind: strange
    text: The feral drones have built a nest at {place} out of undelivered parcels, and one of those was meant for {antagonist}. They have been breeding their own software up there. They seem to have a religion.
    goal: get the parcel out of the nest
    topics: {nest: "It is six metres across, and sorted by postcode.", religion: "They believe that one day somebody will be in."}
    approaches:
      - Be in | Deception, easy | You stand in a door frame and say that it is for you. The whole flock comes down, and you sign until your arm aches. | They ask for a code. You are left a card.
      - Fly in as one of them | Drone Piloting | You do the dance with a borrowed quadcopter, and are shown to the very shelf. | Your accent is wrong. They strip it for parts and move the nest.
      - Knock the nest down | fight 2 courtesy_drone | Nine years of birthdays come down round you. The one that you want is ticking gently. | You are picked up and left in a safe place.
  the_repossession:
    kind: moral
    text: The repo surgeon whom you have tailed to {place} will lead you straight to {antagonist}, if she does not notice you. She has stopped to do a job on the way. It is {stranger}'s hands.
    goal: keep the trail without abandoning the debtor
    topics: {debt: "Sixty-one credits.", surgeon: "She is laying out a clean cloth. She does what the tablet says, and if it says Paid she will go."}
    approaches:
      - Mark the debt paid from where you stand | Hacking, difficult | The tablet chimes. She shrugs, packs up and leads you on. {Stranger} will never know. | It chimes, and shows her where the payment came from. She leaves the hands and loses you.
      - Step in, and ask her the way afterwards | fight repo_surgeon | {Stranger} holds her down with both hands while you go through the tablet. | She takes the hands, and a deposit from you.
      - Stay hidden and watch | Stealth, easy | It takes three minutes. She leads you right to the door. You will be hearing those minutes for some time. | You make a noise after all. It helps nobody.
  the_precrime:
    kind: moral
    text: Your stolen page of the forecast says that {stranger} will betray you to {antagonist} tonight, at ninety-five per cent. At {place}, {stranger} has brought you dinner, and has not done anything.
    goal: decide what to do about a betrayal that has not happened
    topics: {forecast: "It gives the reason as medical.", dinner: "It is your favourite, and more than the giver can afford."}
    approaches:
      - Put the page on the table | Persuasion, difficult | It is read twice. Then {stranger} rings the number, in front of you, and tells them something beautifully false. | You have made it easier, somehow. The call is made from the stairs.
      - Find out who is ill, and fix that | First Aid | It is a nephew, and it is only a blocked filter. With the reason gone, you are told what was offered and by whom. | It is nothing that you can mend. You eat the dinner, and move house.
      - Let slip a false plan | Deception | It is sold by midnight, and {antagonist} guards the wrong pier. The nephew gets his operation. You never mention it. | It was the one in twenty. {Stranger} keeps your secret under questioning, and you lose a day getting them out.
  the_bad_risk:
    kind: moral
    text: The family hiding you in a tower near {place} have said nothing, but you can see their wristbands. Every minute that you stay costs them a week's pay. The search outside will last an hour, and your download needs half that.
    goal: finish the download without ruining your hosts
    topics: {family: "The grandmother has pulled her sleeve down, and is offering you more rice.", ledge: "There is one outside the window, thirty floors up and as wide as a book."}
    approaches:
      - Finish it on the ledge | Climbing, harm | Their numbers fall as you shut the window. The grandmother passes the rice out. | You finish it from an awning, two floors down.
      - Move their risk onto someone who can afford it | Statistics, difficult | A director of {mutuals} is now harbouring you, on paper. The search goes off to see him. | It bounces back doubled. You leave at once, with a third of the file.
      - Go out and send the search elsewhere | Deception | You report yourself, as a neighbour, and point. The download is done when you get back. | They take you along to help look. It is hours before you can get away.
  the_adjuster_down:
    kind: moral
    text: An adjuster who shot at you this morning is lying at {place} with a hole in him. {Antagonist} has cancelled his cover. The ambulance is parked beside him, with its doors shut.
    goal: settle what becomes of the wounded adjuster
    topics: {ambulance: "It will open for anyone with a valid policy and a wound.", adjuster: "He keeps saying that there has been a mistake. He has heard a lot of people say it."}
    approaches:
      - Plug the hole yourself | First Aid | Tape, glue and a drinking straw. He gives you his passwords, in order of importance. | He lives, after four hours of your thumb. He is in no state to talk.
      - Argue with the ambulance | Law, difficult | He was shot a second before he was sacked. The doors open, and he presses his badge into your hand. | It agrees to review the case. You end up wheeling him to a vet.
      - Trade help for answers, answers first | Intimidation, easy | He knows how this goes, and is quick. You keep your side of it, which surprises you both. | He passes out on the first syllable, and his eye has been recording you.
  the_stand_in:
    kind: social
    text: You corner {antagonist} at {place}, and it is not {antagonist}. It is a professional stand-in, who has been living the routine for a year so that the real one can go unforecast. He is very good, and very tired.
    goal: get the stand-in to break character
    topics: {routine: "He has to eat the same lunch daily, and is allergic to it.", contract: "It ends with an accident. He has not read that far."}
    approaches:
      - Show him the last clause | Law, easy | He reads it in character, and then out of it. He knows where the real one goes, since he must never be there. | He says that it is boilerplate, and presses the button in his cuff.
      - Ask him his own name | Insight | It takes him a moment. After that he cannot stop talking. | He gives you {antagonist}'s, and believes it.
      - Treat him as the real thing | Intimidation | You begin on what you have been saving up. He is not paid enough for the second sentence. | He is paid extra for this, and takes it beautifully until the guards come.
  the_cooling_duct:
    kind: physical
    text: The only unwatched way into {antagonist}'s offices near {place} is a duct that carries off the Actuary's heat. It is bearable while the city is calm. The football starts in ten minutes.
    goal: get through the duct
    topics: {duct: "It is two hundred metres long, with a fan at the halfway mark.", load: "The more people are in doubt, the hotter it runs."}
    approaches:
      - Crawl fast | Running, harm | You drop out of the far end, lightly steamed, behind every lock that they have. | It goes to penalties.
      - Stop the fan and ride the draught | Electronics | It spins down, then up in reverse, and you are delivered like a parcel. | The fan reports a fault, and an engineer is waiting at the other end.
      - Leak the result of the match | Streetwise, difficult | Nine million people stop wondering. The duct is almost chilly. | Nobody believes it, and the argument makes things worse. You wait until night.
  the_premium_trail:
    kind: puzzle
    text: Standing at {place}, you notice that your premium twitches when you think about certain doors. The Actuary knows which one has {antagonist}'s secret behind it, and it is pricing you accordingly.
    goal: use your own premium as a compass
    topics: {wristband: "It only responds if you really intend to go in.", doors: "There are sixty. Some are merely dangerous."}
    approaches:
      - Sincerely intend each door in turn | Composure | At the forty-first, your wrist screams. You have never been so pleased to be uninsurable. | You cannot fool yourself fast enough, and the rate limiter cuts in.
      - Halve the doors, and halve again | Statistics, easy | Six thoughts, and you have it. | You find the most dangerous door. It is a lift shaft, and you lose an hour on a ledge.
      - Just go where it hurts, at a run | Dodge, harm | The price climbs like a kettle. You go in under the shot, and there it all is. | The price was fair.
  the_ambulance:
    kind: stealth
    text: Nothing gets through the cordon round {place} but ambulances, which are sent ahead to wherever somebody is about to need one. One is idling beside you now. It is not here for you, yet.
    goal: get inside the cordon
    topics: {ambulance: "It has no crew, and a shelf underneath for the spare stretcher.", artists: "Two crash artists are warming up nearby, and regard it as theirs."}
    approaches:
      - Ride on the shelf | Stealth, easy | You go through three checkpoints with the siren on, and roll off at {antagonist}'s back door. | It is diverted to a real emergency, across the bay.
      - Have a convincing accident | Acrobatics, harm | You go over a bonnet like a professional, and are rushed exactly where you wanted. | It is entirely convincing.
      - Dispute the pitch | fight 2 crash_artist | Now it has two patients, and you are next of kin. | They know just how to make it look like your fault.
  the_runaway_legs:
    kind: chase
    text: "{Antagonist} has recalled a pair of legs, with your witness still on them. {Stranger} is being run out of {place} at thirty kilometres an hour, shouting the testimony over one shoulder."
    goal: stop the legs
    topics: {legs: "They are taking the shortest way to the depot, and obey traffic lights.", battery: "It is behind the left knee, about as big as a biscuit."}
    approaches:
      - Draw level on a scooter | Driving | You scoop {stranger} on behind, legs still going, and get the rest on the way. | They take the stairs. You get the second half by shouting through the depot fence.
      - Turn every light red | Hacking, easy | They jog on the spot at a crossing while you undo the straps. | You turn them all green.
      - Shoot the battery | Shooting, difficult | They slow to a stroll, and kneel. {Stranger} would like a moment, and then tells you everything. | You hit the other knee. They go round in circles, out of reach, until the van comes.
  the_early_mourners:
    kind: strange
    text: There is a wake going on at {place}, and it is yours. It was booked on the forecast, to get the discount. People have said lovely things, and one of {antagonist}'s staff has come to make sure.
    goal: turn your own wake to account
    topics: {mourners: "They are a little put out to see you.", wreath: "The one by the sandwiches has a wreath with a card, giving the time and the place."}
    approaches:
      - Get into the coffin and listen | Stealth | People will say anything to a corpse. The one with the wreath apologises, in detail. | You are moved by your cousin's speech, audibly.
      - Give the eulogy | Persuasion | You ask who would like to make the forecast wrong. Forty people put down their plates. | You run long, and the room is needed for someone else.
      - Have a word with the wreath | fight adjuster | The booking is transferred to another name. You keep the card. | It is very nearly not wasted.
  the_good_forecast:
    kind: moral
    text: "{Stranger} has been forecast a long, happy life, the only one in {districts}, and the whole street has borrowed against it. Giving you the file on {antagonist} would end that. At {place}, it is being held out to you anyway."
    goal: get the file without wrecking the street's one good risk
    topics: {street: "The school roof is secured on it, and eleven pairs of kidneys.", wristband: "It is already flickering. It will settle when the file changes hands."}
    approaches:
      - Refuse it, and steal it later | Sleight of Hand | Being robbed is nobody's fault. The number holds, and {stranger} leaves the window open. | The Actuary is not deceived by a wink. You put it back, and go with only what you glimpsed.
      - Spread the risk over the whole street | Leadership, difficult | Four hundred people each hand you one page. Nobody's number moves by more than a credit. | They bar the door, and keep {stranger} in for everyone's good.
      - Take it | Composure, easy, harm | You watch eighty years turn into six. {Stranger} says that it is a relief, really. | The street finds out before you reach the corner, and it has bricks.
climaxes:
  the_cold_room:
    kind: puzzle
    text: Under {place} is the room where the Actuary is. It is smaller than you thought. {Antagonist} is there with a printout, and says that your chance to {goal} is five per cent, and was always going to be.
    goal: "{goal}"
    topics: {printout: "It covers everything that you have done so far. It is only one page.", console: "It has no password. Nobody was ever forecast to reach it."}
    approaches:
      - Make it publish everything, to everyone | Hacking | Nine million people read what they are about to do, and do something else. In the noise, it is easy. | The command is already typed in, with a note to say that it will not work.
      - Ask it, aloud, for {antagonist}'s own odds | Intimidation | It answers, as it must. You watch somebody who has always believed it go on believing it, and stand aside. | They are excellent.
      - Roll a die, and attack on that count | fight antagonist | Somebody has to be the one in twenty. | Nineteen times in twenty, this is what happens.
  the_freight_hoist:
    kind: physical
    text: "{Antagonist} is leaving {place} by the Stalk's last working hoist, with everything that matters in one case. You are on its roof. The air is getting thin, and you have about four kilometres in which to {goal}."
    goal: "{goal}"
    topics: {hoist: "The control box is on the outside, for the convenience of riggers.", riggers: "They are watching from the nets as you pass. They have cutters, and long memories."}
    approaches:
      - Rewire it to stop at the riggers' village | Electronics | The doors open on four hundred uninsured people and a goat. {Antagonist} hands you the case. | It goes to express. You let go at a net, and watch it dwindle.
      - Go underneath, and in by the floor | Stealth, harm | You are sitting on the case when {antagonist} turns from the view. It is all over but the long ride down. | Your fingers are too cold to be quiet. A heel comes down on them.
      - Drop through the hatch | fight antagonist | You come out above the clouds, into the first sunlight that you have not paid for. | The doors open between floors, for you.
  the_general_meeting:
    kind: social
    text: Every policyholder owns one share in the Mutuals, and nobody has ever come to the annual meeting. It is being held now at {place}, by {antagonist} and a lawyer. Any other business is your last chance to {goal}.
    goal: "{goal}"
    topics: {quorum: "A motion needs ten thousand members present. The street outside holds about that.", proxies: "{Antagonist} votes for all who are absent, from one small tablet."}
    approaches:
      - Call in everyone that you have met | Streetwise | They come by barge and rope and on borrowed legs. The count takes until dawn, and is not close. | Nine thousand and some. It was raining.
      - Vote the proxies yourself | Deception | You have the lawyer hand you the tablet, to fix it. The motion passes by nine million to one. | The lawyer has been expecting a technician, and has a photograph of which.
      - Move that the chair be removed | fight antagonist | Carried. | The motion falls, and so do you.
disasters:
  the_settlement:
    kind: physical
    text: You are at {place} when {threat}. Then the Mutuals withdraw cover from everyone who might have seen. Doors lock, limbs stop and the sea gates open. {Ally} is on the lowest level, with forty others who cannot move.
    goal: get the stranded above the waterline
    approaches:
      - Carry them up, one at a time | Athletics, difficult, harm | Forty-one trips. On the last, the water carries you both. | You manage nine. You know which nine, and you know the rest.
      - Unlock every limb on the level | Hacking, difficult | They stand up all together, like a congregation, and run. | The progress bar is at ninety per cent when the lights go out.
      - Take the gate key from the adjuster | fight adjuster | The gate grinds shut with the water at their chins. | He is sorry for your loss.
  the_liable_party:
    kind: social
    text: The news is already written when {threat}. It needs someone to be liable, and {antagonist} has chosen {ally}. The adjusters are closing on {place} with the confession.
    goal: keep your friend out of the adjusters' hands
    approaches:
      - Kill your friend, on paper | Forgery, difficult | They arrive to find a certificate and a wreath. The deceased is carrying the other end of your bag. | The date is in the wrong format.
      - Make the arrest look expensive | Intimidation, difficult | You stand in the door and itemise. They confer, and blame the weather instead. | They have the budget.
      - Go out through the drones | fight 2 courtesy_drone | By dawn you are both at Kilometre Three, with nothing. It is a good view. | You wake alone, with a receipt.
  the_last_copy:
    kind: chase
    text: Every screen at {place} shows it when {threat}, and a second later every screen shows that it never happened. The only true record is on a chip in your fist. All the traffic in the city turns towards you.
    goal: get the record to someone who will keep it
    approaches:
      - Ride for the Exclusion | Driving, difficult, harm | You cross the yellow line on your side, in sparks. By morning it is being copied out by hand. | A bus that was not due is there.
      - Pass it through a hundred hands | Streetwise, difficult | Cook to barber to child to priest. They catch you, and you honestly have no idea. | The ninth hand needs the money.
      - Vanish | Stealth, difficult | You are a flock of gulls, and then nothing. One day somebody will ask what happened, and you will have it. | There is a folding chair at the end of the alley.
