people:
  night_cabbie:
    given: Tariq
    pronoun: he
    role: a night cabbie
    intro: "{Person}, a night cabbie, is here on his break, facing forwards."
    look: He has a cardigan, a bad back and eyes used to meeting people in mirrors.
    mark: He cracks sunflower seeds all the time, and the husks are down his front.
    trace: a few sunflower husks
    greeting: '"Where to, boss? No, sorry. Habit. What is it?"'
    life: '"I had that Grey Lady in the back once. Vanished on the flyover, eleven pounds forty on the clock. They all do it."'
    shrugs: ['"I don''t go that side of the river, boss."', '"You want a day driver for that."', He turns down a radio that is not there.]
    repute: '"{Person}? Goes the long way, and always says that it is for your own good."'
    wary: '"What is said in the cab stays in the cab. Like the smell."'
    coax: Argue with {person} about the best way to the airport | Driving | You know about the cut behind the dairy. He looks at you directly, for the first time. | You say the ring road. He has nothing further to say to you.
    errand:
      ask: '"A girl left her shoe in my cab in 1998. She waits at {place}, and I cannot face her. I took her the long way."'
      task: Return the shoe for {person}
      done: You set it down. In a moment there are two, and then footsteps, going home.
      help: Ring {person} for a cab
      helped: He said five minutes, and for once in history it is. Full beams blaze in from somewhere, and everyone but you is left blinking.
    thanks: '"I tell all my fares about {feat}, boss. In my version I am driving."'
    grudge: '"After {feat}? Nothing for an hour and a half, boss. Maybe two."'
  dinner_lady:
    given: Beryl
    pronoun: she
    role: a retired dinner lady
    intro: "{Person} is here, a retired dinner lady, and people near her are sitting up straight."
    look: She is five feet tall and has fed half the city, including the judges.
    mark: She still wears a blue hairnet, which is unravelling.
    trace: a wisp of blue hairnet
    greeting: '"Hands," she says, and you have shown her both sides before you can think.'
    life: '"Thirty-eight years I said, you will sit there till it is finished. There is a boy from 1981 I must go back and see about."'
    shrugs: ['"It is that or nothing, chuck."', '"Ask a teacher."', '"I don''t know, and take your elbows off."']
    repute: '"{Person} always knew who had had no breakfast, and who had told on who."'
    wary: '"Nobody likes a tell-tale."'
    coax: Eat what {person} has in her tub | Composure | It is tapioca. You ask for seconds, and she is yours. | You hide some under the spoon. She lifts the spoon.
    errand:
      ask: '"One of my old boys is sleeping out at {place}. Fifty-three, he is. Take him this, and say it was going spare."'
      task: Deliver {person}'s hot dinner
      done: He lifts the foil, sees that she has remembered about the peas, and has to look away.
      help: Let {person} ask who started it
      helped: '"I am WAITING," she says. For a moment, everybody present looks at their shoes.'
    thanks: '"I have not forgotten {feat}. You can have the corner piece."'
    grudge: '"I am not cross about {feat}. I am disappointed." The lights dim.'
  trainee:
    given: Kayode
    pronoun: he
    role: the Night Works apprentice
    intro: "{Person}, the only apprentice that Night Works has, is here with a cone under each arm."
    look: He is nineteen, in a jacket issued to somebody much wider who was never found.
    mark: His fingers are yellow with road-marking chalk.
    trace: a smudge of yellow chalk
    greeting: '"Hiya. Are you the incident, or are you reporting it?"'
    life: '"It was this or Greenfield Carpets. I have done Ladders and I have done Manual Handling, and next month it is the Nameless."'
    shrugs: ['"We haven''t covered that yet."', '"I can ask Maureen, but she is off with her aura."', He looks it up in a handbook with the middle burnt out.]
    repute: '"{Person} is keen. They have keys to everything, that lot, and he is keen."'
    wary: '"I am not meant to talk to the public till I have had the training."'
    coax: Help {person} with his coursework | Warding | You show him where the circle leaks. He tells you everything, and asks how to spell it. | Your example sets fire to the folder.
    errand:
      ask: '"I left a hole open at {place}. Only a little one. It has started doing my voice."'
      task: Fill in {person}'s hole
      done: It takes two shovels of grit. "Hiya," it says, muffled, and then nothing.
      help: Have {person} cone off the area
      helped: He puts out six cones, perfectly spaced. Nothing in Marlmouth can cross that, and the other side has suddenly very little room.
    thanks: '"I have put {feat} in my portfolio. Can you sign to say I observed?"'
    grudge: '"I had to do a talk on {feat} for my course. There is a slide of you."'
  late_typist:
    given: Enid
    pronoun: she
    role: a dead shorthand typist
    intro: "{Person} is here, a shorthand typist who died in 1962 and has not let it affect her speeds."
    look: She is neat, grey and slightly see-through at the cardigan.
    mark: Her fingertips are purple from carbon paper.
    trace: a purple carbon fingerprint
    greeting: '"Dear Sir or Madam, comma," she says, "how may I help you, query."'
    life: '"Mr Pym said, take a letter, and then he was called away. One does not like to leave in the middle. Full stop."'
    shrugs: ['"Nothing on file, stop."', '"I only take it down. I do not listen."', She turns back through her pad as far as the Coronation.]
    repute: '"{Person} has heard everything ever said in this town, and kept a copy."'
    wary: '"That is marked Private and Confidential, underlined."'
    coax: Dictate a proper request to {person} | Bureaucracy | You say "I remain". She has not heard it in years, and glows. | You end with "cheers". She fades almost entirely.
    errand:
      ask: '"I understand that Mr Pym has been seen at {place}. Would you ask him whether it was sincerely, or faithfully?"'
      task: Get the end of {person}'s letter
      done: A stooped patch of cold thinks it over. "Tell her, affectionately," it says.
      help: Ask {person} to read back the record
      helped: She reads out, without expression, what your opponent said earlier. It is devastating.
    thanks: '"Re {feat}. Well done, exclamation mark. I do not use many."'
    grudge: '"Further to {feat}," she says, and leaves the rest of the page blank.'
  fox_agent:
    given: Russell
    pronoun: he
    role: a go-between for the foxes
    intro: "{Person}, who acts for the foxes, is here, standing where he can see two ways out."
    look: He is narrow and charming, and his overcoat sometimes moves when he has not.
    mark: He sheds coarse red hairs on everything.
    trace: some coarse red hairs
    greeting: '"Friend! Are you finishing that? No, you have nothing. Forgive me."'
    life: '"I was left in a skip as a baby, and had every advantage."'
    shrugs: ['"My clients have no comment, and were not there."', '"Was it thrown away? Then I would not know."', He yawns. It goes a long way back.]
    repute: '"Count your chickens after {person} has been. I mean that as it stands."'
    wary: '"One does not give things away, friend. One leaves them insecurely covered."'
    coax: Haggle with {person} in drumsticks | Negotiation | You close at a family bucket. | You open too high, and he loses respect for you.
    errand:
      ask: '"An elderly client has her head in a jar at {place}. She is a duchess, and it must never be referred to."'
      task: Assist {person}'s client
      done: The jar comes off. You both look at the view for a moment, and she leaves.
      help: Have {person} call his clients
      helped: Thirty foxes scream at once from thirty directions. Nobody could keep their mind on anything.
    thanks: '"I have told them round the bins how you stood by me in {feat}. Yours will be left upright."'
    grudge: '"Ah, {feat}. You will have found something on your step. That was the official response."'
  night_sister:
    given: Precious
    pronoun: she
    role: a ward sister
    intro: "{Person}, a ward sister, is here between shifts, resting one foot at a time."
    look: She has a watch on upside down and the calm of somebody who has seen worse since lunch.
    mark: Strips of white surgical tape are stuck ready along her sleeve.
    trace: a strip of surgical tape
    greeting: '"You are a bad colour. Is that usual for you?"'
    life: '"They go at four in the morning, so at five to I open a window and at five past I shut it. Twenty-two years. Never had one stay behind."'
    shrugs: ['"That is one for the doctor, God help you."', '"Not my bay."', She takes your pulse instead of answering.]
    repute: '"{Person} could lift you, turn you and have the sheet off before you had finished saying no."'
    wary: '"Are you family?"'
    coax: See to {person}'s blister | First Aid | Nobody has nursed her since she was nine. She talks with her eyes shut. | She watches for ten seconds, and takes it off you.
    errand:
      ask: '"Bed four went before he could say where he had left the dog. It came to me in the sluice. It is {place}."'
      task: Fetch the dog for {person}
      done: He is sitting exactly where he was told. You say that it is all right now, and he considers it, and comes.
      help: Have {person} announce the end of visiting
      helped: She rings a small bell. For a moment, even your opponent is looking for a coat.
    thanks: '"I wrote you up after {feat}. Comfortable, I put. That is high praise."'
    grudge: '"I am still sore from {feat}. Sharp scratch," she adds, though she is not holding anything.'
  pirate_dj:
    given: Zed
    pronoun: they
    role: a pirate radio host
    intro: "{Person} is here, the voice of Afterlife FM, holding an aerial up to see what it catches."
    look: They are much smaller than they sound, and live inside a parka.
    mark: Loose brown cassette tape trails from every pocket.
    trace: a curl of cassette tape
    greeting: '"Caller, you are live. No offence to the rest of the audience."'
    life: '"Requests, mostly. They cannot ring in, so I have to guess. Big shout to Row F at Mersham Road."'
    shrugs: ['"You are breaking up, caller."', '"Dead air on that one."', '"And now the travel."']
    repute: '"{Person} has been on every roof in town, and not always alone, and not always with anybody."'
    wary: '"You sound like the licensing people. They have got that same breathing."'
    coax: Do a jingle for {person} | Singing | It is in the rotation before you have shut your mouth. You are family now. | Two listeners move on to the next world.
    errand:
      ask: '"There is a dead spot at {place}, and I mean they cannot get me. Hang this coat hanger somewhere high?"'
      task: Put up {person}'s relay
      done: The hanger hums. All round you, very faintly, feet begin to tap.
      help: Have {person} put it out live
      helped: '"And we are going over now," they say. The air thickens with nine thousand listeners, all on your side.'
    thanks: '"This next one goes out to my co-host on {feat}."'
    grudge: '"I told the listeners my side of {feat}. Total silence. And not the usual kind."'
  estate_agent:
    given: Jocasta
    pronoun: she
    role: an estate agent
    intro: "{Person}, an estate agent, is here, measuring something with a red dot."
    look: She has a camel coat and a smile with vacant possession.
    mark: Her fake tan comes off on whatever she touches.
    trace: an orange smear of fake tan
    greeting: '"Hi! Wow. You have got so much potential."'
    life: '"We do not say haunted, we say established. I have not been able to say a plain thing since 2016. My marriage was deceptively spacious."'
    shrugs: ['"I would have to check with the vendor."', '"That is really a lifestyle question."', '"Moments from an answer!"']
    repute: '"{Person} sold my brother a flat that is only there in the mornings."'
    wary: '"I have had a lot of interest in what I know."'
    coax: Ask {person} how she really is | Insight | "Compact," she says, and her chin goes. After that it all comes out. | She is immaculate throughout, thank you.
    errand:
      ask: '"I told an old man at {place} that he could take his wife with him when he sold. She is a fixture. Could you unscrew her?"'
      task: Put right {person}'s sale
      done: She is in a brass doorknob, and he shows you where. You unscrew it, and he puts it in his warm pocket.
      help: Have {person} show some people round
      helped: She walks a young couple straight through the middle of things, pointing out the light. It is the opening you need.
    thanks: '"Loved working with you on {feat}. It has put four per cent on the whole postcode."'
    grudge: '"So, {feat}. I would call you a project. Cash buyers only."'
  pigeon_man:
    given: Wilf
    pronoun: he
    role: a pigeon fancier
    intro: "{Person} is here, an old pigeon fancier, with something cooing in his jacket."
    look: He wears a cap, and looks mostly upwards.
    mark: Small grey feathers cling all over his shoulders.
    trace: a small grey feather
    greeting: '"Now then," he says. That appears to be all.'
    life: '"You take them a long way off, and they come back. Tried it with the wife."'
    shrugs: ['"Happen."', '"Couldn''t say."', He consults the jacket. It does not know either.]
    repute: '"{Person} has said about forty words since decimalisation, and his birds do the rest."'
    wary: '"Nowt to tell."'
    coax: Hold {person}'s bird for him | Animal Handling | She settles in your hands like a warm pear. "Well," he says, and goes on for nearly a minute. | She is sick on you. He trusts her judgment.
    errand:
      ask: '"Blue hen. Loosed her in France, 1987. She has got as far as {place}. Too proud to be fetched by me."'
      task: Give {person}'s hen a lift
      done: She is walking. You offer a sleeve, as though you happened to be going that way.
      help: Have {person} rattle the corn tin
      helped: Two hundred pigeons come home by the shortest route, which is through your opponent.
    thanks: '"Not forgot {feat}." He nods, once. Men have been knighted with less.'
    grudge: '"Told the birds what you did in {feat}. I should wear a hat."'
  drag_medium:
    given: Vesta
    pronoun: she
    role: a cabaret medium
    intro: "{Person}, drag queen and trance medium, is here in her travelling wig."
    look: She is six foot five before the shoes, and there is usually somebody else looking out of one eye.
    mark: Her gown is losing its green sequins.
    trace: a green sequin
    greeting: '"Is there anybody there? Oh, it is only you. Who did that to your hair, and have they been caught?"'
    life: '"I was miming to a dead woman one night, and she joined in. We split the fee."'
    shrugs: ['"I am getting a J. No, it is wind."', '"The veil is down, darling, and so are my arches."', '"Ask me after the interval."']
    repute: '"{Person} will say anything about anybody, and the worst is that she gets it from their mothers."'
    wary: '"I never work for nothing, and you have the look of a benefit."'
    coax: Trade insults with {person} | Streetwise | She shrieks, writes yours down, and takes your arm. | She replies. You will be thinking of it on your deathbed.
    errand:
      ask: '"My father hangs about at {place}. He is the one soul who will not come through. Just leave him a ticket, would you?"'
      task: Leave a ticket for {person}'s father
      done: You put it on a ledge. When you look back it has gone, and somebody is brushing a hat.
      help: Have {person} bring somebody through
      helped: Her face changes, and calls your opponent by a pet name that nobody has used for thirty years.
    thanks: '"I do {feat} in the second half now. I have given you cheekbones."'
    grudge: '"I have seen people die on their feet, darling, I work with them. But sharing a bill with you, in {feat}!"'
  chip_fryer:
    given: Stavros
    pronoun: he
    role: a chip shop owner
    intro: "{Person}, who owns a chip shop and reads the future in the fat, is here looking gloomy."
    look: He has heavy eyelids and forearms dotted with small prophetic burns.
    mark: His hair and apron are flecked with batter.
    trace: a crumb of fried batter
    greeting: '"I knew you would come. I knew you would not buy anything."'
    life: '"My grandmother had Delphi. I have Gas Street. It is the same, somebody asks, you tell them, they say can I have a sausage instead."'
    shrugs: ['"The fat is cloudy."', '"Five minutes for that. I am waiting on fresh."', '"Why know? It will only upset you."']
    repute: '"{Person} has your order wrapped before you come in. If there is nothing wrapped, see a doctor."'
    wary: '"If I tell you, you will do something, and I have seen what."'
    coax: Read {person}'s fortune for a change | Divination | You see a small boat and some sun. He has never dared look, and he kisses your forehead. | You see chips.
    errand:
      ask: '"Any time now, at {place}, a woman will decide that nobody would notice. Take her these. Say they were ordered by mistake."'
      task: Deliver {person}'s chips
      done: She says that she is not hungry, and eats them all, and then rings her sister.
      help: Unwrap what {person} gave you
      helped: On the paper, in grease, is exactly what your opponent is about to do.
    thanks: '"I saw {feat} coming, and still I was glad to be in it. This is rare."'
    grudge: '"I told you about {feat}. No, I did not, but what would have been the use?"'
  paper_girl:
    given: Mina
    pronoun: she
    child: true
    role: a paper girl
    intro: "{Person}, a paper girl of twelve, is here, leaning against the weight of her bag."
    look: She has a bicycle helmet with ears, and the stare of a loss adjuster.
    mark: Her hands are black with newsprint.
    trace: a small newsprint handprint
    greeting: '"Are you a stranger? Only I charge more."'
    life: '"I do sixty houses, and nineteen of them are not there. Those are the best at Christmas, but it is all shillings."'
    shrugs: ['"Is that from the olden days?"', '"Dunno. That will be a pound."', She blows a bubble until the question goes away.]
    repute: '"{Person} will own this city by the time she is thirty, and we shall all be sorry."'
    wary: '"My mum says I am not to help with inquiries."'
    coax: Agree terms with {person} | Negotiation | She spits on her palm, then offers you a wipe. | Somehow you now do her Sundays.
    errand:
      ask: '"There is a letterbox at {place} that licks. I am not scared. I am subcontracting."'
      task: Deliver {person}'s last paper
      done: It does lick. It seems only to be lonely.
      help: Have {person} throw the Sunday edition
      helped: It comes from forty yards, with all the supplements.
    thanks: '"We were on page nine, with {feat}. I folded it so it showed."'
    grudge: '"I gave the paper my side of {feat}. I made sure everybody got theirs that day."'
  councillor:
    given: Aubrey
    pronoun: he
    role: a ward councillor
    intro: "{Person}, a councillor, is here, pointing at something in case there is a photographer."
    look: He is pink and anxious, and has a majority of eleven.
    mark: His old rosette is fraying into gold threads.
    trace: a gold thread from a rosette
    greeting: '"Hello, hello! Are you one of mine? Alive at all? It does not matter."'
    life: '"I went into politics to get a bollard moved. It moves every night now. One learns to be careful of wording."'
    shrugs: ['"I am glad that you asked me that," he says, and leaves it there.', '"That is county, I am afraid."', '"Lessons will be learned."']
    repute: '"{Person} agrees with whoever spoke last. You want to catch him at bedtime."'
    wary: '"It would be premature to know anything at this stage."'
    coax: Hint to {person} that you have a large family in the ward | Deception | Twelve votes! He takes your arm, and becomes indiscreet. | He knows the register by heart, poor man.
    errand:
      ask: '"I promised a lady at {place} that I would see to her drain, four elections ago. It is the only one that keeps me awake."'
      task: Keep {person}'s promise
      done: It is a tennis ball. It takes you a minute, and she says that she always knew he would.
      help: Invite {person} to say a few words
      helped: He begins by thanking people. A great numbness settles on everybody who has not braced for it.
    thanks: '"I was proud to have stood beside you in {feat}, as soon as it was safely over."'
    grudge: '"I have called for an inquiry into how I was treated during {feat}. Nothing personal. I was asked by the last person I met."'
  flusher:
    given: Bronagh
    pronoun: she
    role: a sewer flusher
    intro: "{Person}, a sewer flusher, is here in her waders, with plenty of room round her."
    look: She is broad, freckled and the happiest person you have seen all week.
    mark: She scrubs with pink carbolic soap, and it has dried in all her creases.
    trace: a flake of pink carbolic soap
    greeting: '"I''ll not shake hands! Grand night, isn''t it? Is it? I''ve only just come up."'
    life: '"Every goldfish this city ever flushed is down there, and they have all done well. You should see the main chamber. It is like a sunset."'
    shrugs: ['"Hasn''t come down to us yet!"', '"That is surface stuff."', '"No notion, pet. Give it a day and some rain."']
    repute: '"{Person} can come up anywhere. My aunt has put a wardrobe on hers."'
    wary: '"People trust us with a lot, you know. They don''t mean to."'
    coax: Help {person} shift the manhole cover that she has brought | Athletics | It rings like a gong, and she declares you wasted above ground. | You get it an inch up, and onto her foot.
    errand:
      ask: '"I found this ring, and it keeps tugging towards {place}. Nobody will stand still for me, the way I am."'
      task: Return the ring that {person} found
      done: It jumps from your palm to an old man's finger. He had told her that it was at the menders, for nine years.
      help: Stamp twice for {person}
      helped: Somewhere below a sluice opens. Every drain for a mile clears its throat, and your opponent looks down.
    thanks: '"I am always telling them below about you and me and {feat}! Lovely echo."'
    grudge: '"I have seen a lot go past me, pet. But you, in {feat}."'
  key_cutter:
    given: Lazlo
    pronoun: he
    role: a key cutter
    intro: "{Person}, a key cutter, is here, filing something very small."
    look: He has a brown overall and a glass screwed into one eye.
    mark: His eyebrows glitter with brass filings.
    trace: a pinch of brass filings
    greeting: '"Two Yales and a mortice," he says, listening to your pocket. "And one you should have given back."'
    life: '"I came with the key of our flat. There is now no flat, no street, and another name for the country. Still, every year I cut a spare."'
    shrugs: ['"For this I have no blank."', '"It does not turn."', He blows on the file.]
    repute: '"{Person} has only to see your key once, across a room. Lovely manners, though."'
    wary: '"All my life I help people to keep things shut."'
    coax: Open {person}'s practice lock | Lockpicking | It falls apart in your hand. "Ugly," he says, with love. | He listens for a while, and asks you to stop hurting it.
    errand:
      ask: '"At {place} is a green door that was not there before. I am too old to be disappointed. You try my key."'
      task: Try {person}'s key in the green door
      done: It turns. There is a smell of plums cooking, and somebody calls his name. You wedge it ajar for him.
      help: Use the key that {person} cut for you
      helped: You turn it in the air. Something that your opponent had been keeping tightly shut comes open.
    thanks: '"You and I, in {feat}," he says. "A good fit. No forcing."'
    grudge: '"I remember {feat}. You jiggled, and now something is broken in the lock."'
  agency_witch:
    given: Tamsin
    pronoun: she
    role: a witch on a zero-hours contract
    intro: "{Person}, an agency witch, is here with a cube-shaped rucksack, waiting for her phone to ping."
    look: She is about twenty-six, and has not been dry or solvent since college.
    mark: Black candle wax has dripped all down her cycling gloves.
    trace: a drip of black wax
    greeting: '"Are you Darren? Boils? No. Sorry. What?"'
    life: '"Three pounds ten a curse, and I buy my own newts. If I drop under four stars they come back on me."'
    shrugs: ['"I just deliver them."', '"It doesn''t say on the app."', She has fallen asleep with her eyes open.]
    repute: '"{Person} would do anything for a five-star review, and has."'
    wary: '"Is this a mystery shop?"'
    coax: Tell {person} what she is owed in holiday pay | Bureaucracy | She checks your sum twice, and turns the phone face down. | She is technically a franchise.
    errand:
      ask: '"I left a blight at {place}, and it was meant for next door. If I go back they will know it was me."'
      task: Collect {person}'s misdelivered blight
      done: It has been left in a safe place, with a photograph of itself. Somebody's geranium rallies at once.
      help: Place an order with {person}
      helped: She skids up, says "Hiccups for you?" to your opponent, takes a picture and is gone.
    thanks: '"After {feat} I gave you five stars. I don''t know where, I just needed to."'
    grudge: '"I have had eleven orders for you since {feat}. Nine are mine."'
