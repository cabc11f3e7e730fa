people:
  dice_carver:
    given: Odile
    pronoun: she
    role: a dice carver
    intro: "{Person}, a dice carver, is filing the corner off something that used to be a knee."
    look: She is sixty, with a loupe where the left eye was and no expression in either.
    mark: White bone dust lies in every crease of her clothes.
    trace: a sifting of white bone dust
    greeting: She rolls, and reads it. "Four. I am pleased to see you."
    life: '"I throw each one six thousand times before I sell it. My husband left on a two. He was very fair about it."'
    shrugs: ['"Not a number I have."', She rolls. It is a one. She goes back to filing., '"Could be. Could be five other things."']
    repute: '"{Person} once smashed a year''s stock for favouring the three."'
    wary: '"Evens, I tell you," she says, and rolls a five.'
    coax: Ask {person} for best of three | Gambling | Six, and six. She sighs, and honours it. | One, and one. She looks at the die with some pride.
    errand:
      ask: '"I sold a bad one. It leans to the two. It is in a jar at {place}, and somebody is running a life on it."'
      task: Swap {person}'s bad die for a true one
      done: You make the change. Within the hour, a man who has had soup every day for a year orders fish.
      help: Do whatever {person}'s die says
      helped: It says to lie on the floor. Everything that was planned for you goes by at chest height.
    thanks: '"I rolled for what to think of {feat}," she says. "I did not like the answer, so I am ignoring it. Well done."'
    grudge: '"I have rolled nine times on forgiving you for {feat}," she says. "It is a remarkable run."'
  taxi_pilot:
    given: Baptiste
    pronoun: he
    role: a water-taxi pilot
    intro: "{Person}, a water-taxi pilot, has brought his outboard motor along so that it will not be stolen."
    look: One shoulder is a good deal lower than the other.
    mark: He chews betel, and spits red without looking.
    trace: a splash of red betel spit
    greeting: '"Where to, boss? No, go on, just in general."'
    life: '"I was born at number twelve, Acacia Avenue. I go over it most days. You can see the roof at low water."'
    shrugs: ['"I don''t go that side of the harbour, boss."', '"Had a fellow in the boat who knew that. Drowned since."', '"Off my chart."']
    repute: '"{Person} will take you anywhere for three credits, and stop talking for five."'
    wary: '"What is said in the boat stays in the boat. It is why she sits so low."'
    coax: Tell {person} that there is a quicker way to Old Customs | Streetwise | He is so angry that he tells you everything he knows, with short cuts. | He agrees, politely, as one does with tourists.
    errand:
      ask: '"Fare left a leg in my boat. She is at {place}, and has been since Tuesday, naturally."'
      task: Return the leg from {person}'s boat
      done: She clicks it on, stamps twice, and asks why it smells of bait.
      help: Whistle for {person}'s taxi
      helped: He arrives broadside, on an inch of water that nobody had noticed, with the meter running. Everybody has to jump.
    thanks: '"I tell all my fares about you and me and {feat}, boss. In my version I am driving."'
    grudge: '"After {feat}? I am just going off shift, boss. I will be for some time."'
  bystander:
    given: Wim
    pronoun: he
    role: a professional bystander
    intro: It takes you a moment to notice {person}, a professional bystander, who is standing by.
    look: He is of about average height, and has worked hard for it.
    mark: He eats sunflower seeds without stopping, and drops the husks.
    trace: a scatter of sunflower husks
    greeting: '"It all happened so fast," he says. "Sorry. Habit. Hello."'
    life: '"Every claim needs an independent witness. Nine hundred accidents I have seen. Just once I would like to be the one who runs forward."'
    shrugs: ['"I was looking the other way. That is a separate rate."', '"It came out of nowhere, I expect."', '"He seemed such a quiet man. No? Then I have nothing."']
    repute: '"{Person} is in the back of my wedding photos. And my X-rays."'
    wary: '"I do not like to get involved," he says, and gives you a card with that on it.'
    coax: Ask {person} what he himself thinks | Insight | It has never come up. He has to sit down, and then it all comes out. | He thinks that somebody ought to do something.
    errand:
      ask: '"I am double booked. There is a ladder due to slip at {place}. Could you go and gasp?"'
      task: Stand by in {person}'s place
      done: The ladder slips. You gasp. The man on the ground says that he has had better, and signs your chit.
      help: Tell {person} that now is the time
      helped: He puts down the seeds and runs forward, shouting "Let me through!" Nobody had even counted him as furniture.
    thanks: '"I saw {feat}," he says. "I mean that I actually watched."'
    grudge: '"If anyone asks me about {feat}," he says, "I am afraid I got a very good look at you."'
  certificate_dealer:
    given: Perpetua
    pronoun: she
    role: a dealer in death certificates
    intro: "{Person}, who deals in death certificates, is looking you over for a plausible cause."
    look: She is round, powdered and comfortable, in a great deal of black lace.
    mark: Her fingers are violet to the knuckle with stamp ink.
    trace: a thumbprint in violet stamp ink
    greeting: '"Oh, my dear, you do look well. Never mind. I can work with it."'
    life: '"Eleven hundred I have seen off, and they all send cards. I cannot afford one myself. The cobbler''s children, you know."'
    shrugs: ['"Cause unknown, dear."', '"That went to the grave with somebody. I could give you his number."', She pats your hand and takes your pulse.]
    repute: '"{Person} drowned my sister beautifully. She has never been happier."'
    wary: '"One does not speak ill of the dead, dear, and they are all the people I know."'
    coax: Admire the watermark on {person}'s samples | Forgery | You spot the deliberate flaw. She goes pink, and gets out her flask. | You admire a coffee stain.
    errand:
      ask: '"One of my late gentlemen keeps going to {place} and being seen. Would you remind him of his condition?"'
      task: Have a word with {person}'s late client
      done: He only comes in case his daughter goes by. You find him something better to stand behind.
      help: Have {person} pronounce you dead
      helped: The stamp comes down. For a few seconds, everybody respectfully looks through you.
    thanks: '"After {feat}, dear, I have put something by for you. It is a lightning strike. I was saving it."'
    grudge: '"I have not forgotten {feat}, dear. I do hope that you live a long, long time."'
  rigger:
    given: Tok
    pronoun: they
    role: a Stalk rigger
    intro: "{Person}, a rigger down from the Stalk, has clipped a safety line to the nearest fixed object."
    look: They are all chest and forearm, and drunk on the thick air.
    mark: Their harness is old orange rope, and moults.
    trace: a tuft of orange rope fibre
    greeting: '"Below!" they say, which up there is hello.'
    life: '"Born at Eight. First time down. You drop a thing here and it is just there, by your foot. How do you ever let anything go?"'
    shrugs: ['"Ground matter."', '"Cloud was in the way."', They tug the question twice and decide not to put weight on it.]
    repute: '"{Person} sleeps hanging off the side of the bed. Nice, though."'
    wary: '"Do not know what you are tied to," they say.'
    coax: Let {person} check a knot of your own tying | Climbing | They hang off it, bounce, and start talking upside down. | It comes undone while they are looking at it.
    errand:
      ask: '"Gran dropped a spanner in the year of the strike. We worked out it hit {place}. She would like to know that it missed everybody."'
      task: Find the spanner that {person}'s gran dropped
      done: It is buried up to the neck. It missed. Somebody has been using it to tie up a dog.
      help: Shout "Below!" for {person}
      helped: They swing in on a line, boots first, exactly where it is least wanted.
    thanks: '"Sent word up, about us and {feat}," they say. "Be at Eight by spring."'
    grudge: '"Was on your rope for {feat}," they say, and move their clip away from yours.'
  noodle_cook:
    given: Marisol
    pronoun: she
    role: a noodle cook
    intro: "{Person}, a noodle cook, has set up her burner here and dares anyone to mention it."
    look: She is small and scalded, with one steel hand that she uses as a ladle.
    mark: Her apron drips orange chilli oil.
    trace: a ring of chilli oil
    greeting: '"Sit. Eat. You look like a declined claim."'
    life: '"The machine sends me everybody''s order an hour ahead. I give them something else. Thirty years, no complaints that I listened to."'
    shrugs: ['"Not on the menu."', '"Talk, talk. It is getting cold."', '"Do I look like an enquiries desk? Have an egg."']
    repute: '"{Person} fed our whole stair through the lockout, and insulted every one of us by name."'
    wary: '"Questions are for customers. Customers finish the bowl."'
    coax: Finish {person}'s number nine, with the extra chilli | Composure | When your hearing comes back, she is already halfway through telling you. | You get as far as the second mouthful, and are given a child's spoon.
    errand:
      ask: '"My son is at {place}. We are not speaking. Take him this, and tell him it was going to be thrown out."'
      task: Take {person}'s soup to her son
      done: He says that he is not hungry. He finds the two eggs at the bottom, and has to look away for a bit.
      help: Call {person}'s order
      helped: Nine litres of stock arrive at a rolling boil, at floor level. Everyone who was not warned starts dancing.
    thanks: '"So, {feat}. Very clever. You are still too thin." She hands you a bowl with real pork in it.'
    grudge: '"I remember {feat}," she says, and serves you exactly what you ordered.'
  drone_herder:
    given: Ezekiel
    pronoun: he
    role: a drone herder
    intro: "{Person}, a drone herder, stands with a dozen strays humming round his hat."
    look: He is old and slow, and short of several fingertips.
    mark: His beard is full of snipped ends of copper wire.
    trace: some snipped ends of copper wire
    greeting: '"Easy, now. Easy. Do not stand like an address."'
    life: '"Firm goes bust, nobody tells the drones. I sign for their parcels. You should see them after. They go straight up."'
    shrugs: ['"Not come my way."', He asks the drones. One of them drops out of the air., '"Weather is turning," he says, instead.']
    repute: '"{Person} sat up three nights with a pizza drone. It pulled through."'
    wary: '"You are making them skittish," he says. They are not doing anything.'
    coax: Bring one of {person}'s strays in to your hand | Drone Piloting | It settles, ticking. He says that she never does that, and tells you the rest. | It delivers something to your ear.
    errand:
      ask: '"There is a little one stuck at {place}, been trying the same address six years. Go and sign for it."'
      task: Sign for {person}'s stray
      done: The parcel is a phone case, for a phone that is no longer made. The drone rises, turns round twice, and is gone.
      help: Have {person} loose the flock
      helped: He has told them that the customer is in. Two hundred parcels are delivered at once, to one person.
    thanks: '"Named one after you, on account of {feat}. She pulls to the left."'
    grudge: '"I have not forgotten {feat}, and nor have they," he says. "I would wear a hat."'
  statistician:
    given: Ruta
    pronoun: she
    role: a struck-off statistician
    intro: "{Person}, a struck-off statistician, is correcting the figures on a leaflet."
    look: She wears what was a very good suit on the day that she was walked out in it.
    mark: Her sleeves are blue with chalk.
    trace: a smudge of blue chalk
    greeting: '"One of you," she says. "Well, I cannot conclude anything from that."'
    life: '"I put error bars on a public forecast. Little ones. People saw that there was a gap, and some of them went and lived in it."'
    shrugs: ['"Insufficient data."', '"I could guess, but I would be ashamed."', '"That is an anecdote with a question mark on it."']
    repute: '"Never say ''probably'' to {person}. She wants to know how probably."'
    wary: '"I am about sixty per cent sure of you," she says, "and I publish at ninety-five."'
    coax: Find the slip in {person}'s working | Statistics | She put it there on purpose, years ago, and has been so lonely. | What you have found is a seven.
    errand:
      ask: '"Go to {place} and count who is smiling. The official figure is eighty per cent, and I want it dead."'
      task: Count the smiles for {person}
      done: You get three in a hundred, and one of those is a faulty jaw.
      help: Have {person} read out the real odds
      helped: She gives the other side's chances of drawing a pension, with sources. There is a pause while the sum is checked.
    thanks: '"I had {feat} down as noise," she says. "I have revised."'
    grudge: '"I treated {feat} as an outlier," she says, "until I looked at the rest of you."'
  bodyguard:
    given: Sixto
    pronoun: he
    role: a bodyguard paid by the minute
    intro: "{Person}, a bodyguard paid by the minute, is between minutes."
    look: He is enormous, and mended in several colours.
    mark: The meter on his chest keeps shedding curls of pink till roll.
    trace: a curl of pink till roll
    greeting: '"First ten seconds free. Hello. How are you. That is it."'
    life: '"Client ran out of credit once, mid-bullet. I stayed where I was. Got a written warning."'
    shrugs: ['"No."', '"Save your money."', He shakes his head. It comes to half a credit.]
    repute: '"{Person} walks the night nurses home, and says that the meter is broken."'
    wary: He taps the meter, and looks over your head.
    coax: Beat {person} down to the off-peak rate | Negotiation | He hangs his cap over the meter, and turns out to have long sentences in him. | The haggling comes to eleven credits.
    errand:
      ask: '"Old client. At {place}. Cannot pay now. Frightened of corners. Go round one in front of her."'
      task: See {person}'s old client round a corner
      done: It takes twenty minutes. On the other side she tells you that the other one does it better.
      help: Call in one minute of {person}
      helped: He stands in front of you for forty seconds, while you get your breath, and gives you a voucher for the rest.
    thanks: '"About {feat}," he says. "Good." He does not charge for it.'
    grudge: '"Since {feat}," he says, "surge pricing."'
  cable_diver:
    given: Ngozi
    pronoun: she
    role: a cable diver
    intro: "{Person}, a cable diver, is hopping on one foot to get the harbour out of her ear."
    look: She has rented gills, which flare when she laughs.
    mark: Tiny barnacles grow on her suit, and drop off as she dries.
    trace: a few tiny barnacles
    greeting: '"SPEAK UP," she says. "I HAVE BEEN AT SIXTY METRES."'
    life: '"All the world''s talk goes through a pipe as thick as my leg. I lie down next to it on my break. Quietest place there is."'
    shrugs: ['"WHAT?"', '"Dry-land business. No idea."', She blows a slow bubble out of her neck.]
    repute: '"{Person} once unplugged a continent to get an octopus out."'
    wary: '"I do not open up fast," she says. "It gives you the bends."'
    coax: Hold your breath against {person} | Swimming | She has gills, and wins, but likes the colour that you went. | She is still telling people about it when you come round.
    errand:
      ask: '"Found a ring on the bottom, still on the finger. Serial number says that the owner is at {place}."'
      task: Return the ring that {person} found
      done: He says that he threw it in on purpose, in a temper. He has it screwed back on before he has finished telling you.
      help: Have {person} pull the plug
      helped: She has brought one end of a cable, and leans back on it with both feet braced. Every wristband shows a little turning wheel, and everybody looks.
    thanks: '"I often think of {feat}," she bellows, and hugs you. You are wet through.'
    grudge: '"I have seen things on the harbour floor," she says, "that came out of it better than you did from {feat}."'
  apology_writer:
    given: Lucan
    pronoun: he
    role: an apology writer
    intro: "{Person}, an apology writer, is trying out a catch in his voice."
    look: He is young and beautifully tired, in dove grey.
    mark: His tear implants leak, and he leaves balled-up tissues everywhere.
    trace: a damp, balled-up tissue
    greeting: '"I am sorry if you feel that you have been kept waiting."'
    life: '"''Any distress that may have been experienced.'' That is mine. It bought me a flat. I have owed my brother a real one for nine years, and cannot get the opening."'
    shrugs: ['"Lessons will be learned. Not by me."', '"I hear your question, and it matters."', '"On this occasion I have fallen short of knowing."']
    repute: '"{Person} did the letter when our roof killed Dad. Mum has it framed."'
    wary: '"I regret that conversations were had," he says, backing off.'
    coax: Make {person} say it in the active voice | Persuasion | He gets as far as "I", and holds on to something. The rest comes more easily. | Attempts are made. Difficulties are encountered.
    errand:
      ask: '"My brother is at {place}. I have got it down to two words. I cannot be there when they are read."'
      task: Deliver {person}'s two words
      done: The brother turns it over, looking for the conditions. Then he asks you whether the number is still the same.
      help: Let {person} make a statement
      helped: He accepts the other side's surrender so gracefully that it is some time before they recall not having offered it.
    thanks: '"I had an apology ready all through {feat}," he says, "and thanks to you I have torn it up."'
    grudge: '"Regarding {feat}," he says, "I am sorry that you are like this."'
  stand_in:
    given: Jun
    pronoun: they
    role: a stand-in
    intro: "{Person}, a stand-in, is living somebody else's life so that the client can be elsewhere."
    look: They have a pleasant, unfurnished face, and another person's limp.
    mark: Their cheap blond wig sheds.
    trace: a long blond nylon hair
    greeting: '"I am a Mr Okoro until four, but go ahead."'
    life: '"Six clients. I buy their coffee and visit their mothers. I had a day off in March, and stood in the hall till it was over."'
    shrugs: ['"None of me knows."', '"Wednesday might. I am a pharmacist on Wednesdays."', They check a schedule and scratch somebody else's itch.]
    repute: '"{Person} was my husband for a fortnight. Best we ever got on."'
    wary: '"Mr Okoro does not talk to strangers," they say. "I am sorry. I would."'
    coax: Work out which of the gestures is {person}'s own | Observation | It is the thing with the earlobe. They had no idea, and are ridiculously grateful. | That one belongs to a dentist.
    errand:
      ask: '"I have to be seen sighing at {place}, and I am having a baby across town. It is only the one sigh."'
      task: Sigh on {person}'s behalf
      done: You sigh. A camera nods. Somewhere a tax lawyer gets another day at the beach.
      help: Have {person} be you
      helped: You arrive from the other side, with your walk and your look of having a plan. Everyone turns to that one.
    thanks: '"I have been doing you, since {feat}. Only at home. For pleasure."'
    grudge: '"I was asked to be you, after {feat}," they say. "I said that I had standards."'
  paper_courier:
    given: Bix
    pronoun: she
    child: true
    role: a courier of things on paper
    intro: "{Person}, a courier of things on paper, is eleven years old and running on the spot."
    look: She is mostly shins.
    mark: She awards herself gold star stickers, which do not stay on.
    trace: a gold star sticker
    greeting: '"Is it going somewhere? Is it urgent? Say it is urgent."'
    life: '"They hire us because we cannot read. I have been teaching myself off the envelopes. Do not tell. I am up to PRIVATE."'
    shrugs: ['"Not known at this address!"', '"I ate that one. We have to, if we are stopped."', '"Boring. Next."']
    repute: '"{Person} beat a phone call across Drip Town once. It was a bad line, but still."'
    wary: '"I only talk to the addressee," she says.'
    coax: Race {person} twenty paces and back | Running | She wins by a nose, and is magnanimous, and informative. | She has time to do up a shoe.
    errand:
      ask: '"This is for {place}, but there is a dog. I am not scared. It is a scheduling thing."'
      task: Take {person}'s letter past the dog
      done: The dog is a recording. You decide to tell her that it was huge.
      help: Send {person} in with an urgent letter
      helped: She will not leave without a signature. It is astonishing what people will stop doing to take a pen.
    thanks: '"That is for {feat}," she says, and sticks a star on your forehead.'
    grudge: '"I know what you did in {feat}. I was there. Your post is going to be walked."'
  dentist:
    given: Hamid
    pronoun: he
    role: a night-market dentist
    intro: "{Person}, a night-market dentist, is unfolding his chair."
    look: He has a wrestler's wrists and a lullaby voice.
    mark: He chews cloves, and they spill from his top pocket.
    trace: a chewed clove
    greeting: '"Ah. Lower left, I think. No, do not tell me."'
    life: '"Trackers, mostly. They put them in with the milk teeth now. I feed them to the harbour mullet. On paper my patients have wonderful lives."'
    shrugs: ['"Nothing there. Rinse."', '"People tell me everything, but it is all vowels."', '"That would have to be referred."']
    repute: '"{Person} had three of mine out during a handshake."'
    wary: '"You first," he says. "Wider."'
    coax: Hold the lamp for {person}'s next extraction | Surgery | You pass the right pliers unasked. He chats across the patient for half an hour. | You come to in the chair, one short.
    errand:
      ask: '"A patient at {place} is picking up the shipping forecast on a crown. Give it a quarter turn with this."'
      task: Retune {person}'s patient
      done: You get dance music. She says to leave it there.
      help: Have {person} start the drill
      helped: He only runs it, somewhere out of sight. Every jaw in the place clenches, and every hand goes to a cheek.
    thanks: '"We got through {feat} in one piece, root and all. Have a lollipop."'
    grudge: '"Ah, {feat}," he says. "Do you know, I have just run out of anaesthetic."'
  priest:
    given: Ottoline
    pronoun: she
    role: a priest of the Margin of Error
    intro: "{Person}, a priest of the Margin of Error, is blessing every twentieth thing that she sees."
    look: She is ninety-one, and was forecast to reach forty.
    mark: Her shawl is scaled with drips of green candle wax.
    trace: a drip of green candle wax
    greeting: '"May you be mistaken, child."'
    life: '"They sent the wreath fifty-one years ago. I kept the wire, and grow beans up it."'
    shrugs: ['"I do not know," she says, with deep satisfaction.', '"Give or take, child. Give or take."', '"What a lovely thing to be unsure of."']
    repute: '"They say that {person} is rounded off to nothing in the city accounts. She is very proud."'
    wary: '"You seem very certain," she says. "I shall pray for you."'
    coax: Confess to {person} a time when you were utterly wrong | Persuasion | She makes you tell the best part twice, and repays you in kind. | It turns into a story in which you were right really.
    errand:
      ask: '"A boy at {place} has been told that he will come to nothing, at ninety-five per cent. Take him a candle, and explain about the five."'
      task: Take {person}'s candle to the boy
      done: He asks how many that is, in a city of nine million. You work it out together. It is a lot of people.
      help: Ask {person} for the twentieth blessing
      helped: She raises two fingers. Something of the other side's, guaranteed for life, goes ping and drops off.
    thanks: '"Nobody saw {feat} coming, child. I have put you in the litany."'
    grudge: '"I am afraid that {feat} was just what I expected," she says. It is the worst thing that she knows how to say.'
  crash_artist:
    given: Radomir
    pronoun: he
    role: a retired crash artist
    intro: "{Person}, a retired crash artist, is sitting down, in stages."
    look: He wears a neck brace as other men wear a cravat.
    mark: Crumbs of old windscreen still work their way out of him, and tinkle.
    trace: some crumbs of windscreen glass
    greeting: '"You have seen my work, of course. The number nine tram? The somersault?"'
    life: '"Three hundred vehicles, darling, and I gave each one something different. Now they brake by themselves. It is the death of theatre."'
    shrugs: ['"I was unconscious for most of that year."', '"Not my scene, darling."', He clutches his back until the question goes away.]
    repute: '"I saw {person} go under a cement lorry in the old days. People threw flowers."'
    wary: '"I do not give interviews," he says, turning his better side to you.'
    coax: Take a fall for {person}'s opinion | Acrobatics | He says that it was crude but true, and takes you into his confidence. | He says that he did not believe it. You are actually bleeding.
    errand:
      ask: '"I have a pupil opening at {place}, against a fruit barrow. I cannot bear to look. Go and scream for her."'
      task: Attend the debut of {person}'s pupil
      done: She goes over the top like a leaf, and loses one shoe, perfectly. Your scream is quite sincere.
      help: Give {person} his cue
      helped: He is brushed by an elbow, and falls over for nearly a minute. Nobody can look at anything else.
    thanks: '"Darling, {feat}! The timing! I was sick with envy."'
    grudge: '"You trod on my scene in {feat}," he says. "One can hardly call it an accident."'
