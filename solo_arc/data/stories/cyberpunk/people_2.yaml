people:
  labeller:
    given: Imelda
    pronoun: she
    role: a data labeller
    intro: "{Person}, a data labeller, is on her break and blinking at the light."
    look: She is pale as a root, with one overdeveloped forefinger.
    mark: She puts little yellow sticky notes on things without noticing.
    trace: a yellow sticky note, blank
    greeting: '"Person," she says. "Wet. Wants something. Sorry, hello."'
    life: '"Eleven years. Everything that it knows about disappointment, it got from me. Sometimes it says a thing and I think, that is my Tuesday."'
    shrugs: ['"Skip."', '"None of the above."', '"Image unclear," she says, and rubs her eyes.']
    repute: '"{Person} told me that I was in love three weeks before I knew. From across a bus."'
    wary: '"Friendly," she says, studying you. "Or hungry. They are very close."'
    coax: Show {person} a face that she has no label for | Deception | She is enchanted, and talks just to keep you doing it. | That is number 212, Trying It On.
    errand:
      ask: '"I marked a man Suspicious once, to make quota. He is at {place}. Doors have not opened for him since. Give him this code."'
      task: Take {person}'s correction to the suspicious man
      done: He types it in. Then he leads you off to the nearest door, which opens. He goes in and out of it eleven times.
      help: Have {person} relabel you
      helped: One click. For the next minute, everything here with a lens is certain that you are a traffic cone.
    thanks: '"I labelled {feat} from memory," she says. "I put Good. It is not one of the options."'
    grudge: '"I have labelled what you did to me in {feat}," she says. "It is being used as an example."'
  battery_smuggler:
    given: Costas
    pronoun: he
    role: a battery smuggler
    intro: "{Person}, a battery smuggler, is trying not to touch anything wet."
    look: He is a thin man in a very fat coat, and his hair stands on end.
    mark: Everything that he leans on gets a small scorch mark.
    trace: a small, fresh scorch mark
    greeting: '"No handshake, friend. I am thinking of you."'
    life: '"Sunshine, from above the cloud. No duty paid. I bring down a whole afternoon at a time, and people run their grandmothers on it."'
    shrugs: ['"Flat, friend. Nothing in me."', '"I carry. I do not look inside."', Something in the coat starts to whine, and he has to go and stand by himself.]
    repute: '"{Person} was searched at Old Customs once. The officer is still a bit magnetic."'
    wary: '"What coat?" he says.'
    coax: Haggle with {person} over a cell that you do not need | Negotiation | You call each other thieves for ten minutes, and he has not felt so close to anyone in months. | You accept his second price. He cannot respect you.
    errand:
      ask: '"There is an incubator at {place}, on four per cent. I am being followed. You are only being watched."'
      task: Deliver {person}'s battery
      done: The little light goes from red to green. The occupant yawns, having noticed nothing.
      help: Ask {person} to shake hands with the opposition
      helped: There is a crack, and a smell of toast. For a moment you can see where everybody keeps their skeleton.
    thanks: '"For {feat}, friend, a free top-up. Put out your tongue."'
    grudge: '"No hard feelings about {feat}," he says, and offers you his hand.'
  jailbreaker:
    given: Vesna
    pronoun: she
    role: a limb jailbreaker
    intro: "{Person}, a limb jailbreaker, has somebody's elbow open on her knee."
    look: She is shaven-headed and furious, with three arms of three different makes.
    mark: She keeps a mouthful of tiny brass screws, and loses some whenever she speaks.
    trace: two tiny brass screws
    greeting: '"Who owns your feet? You had to think. That is how they get you."'
    life: '"Dad was halfway across a road when his direct debit failed. I was nine. I had the manual by heart at ten."'
    shrugs: ['"Proprietary."', She shrugs. It takes a while to get round all the shoulders., '"No user-serviceable answer inside."']
    repute: '"{Person} did my wrist. It is all mine now. It does get the odd twitch at adjusters."'
    wary: '"You have got warranty written all over you."'
    coax: Get the last screw out of the elbow for {person} | Repair | It has a five-sided head, out of spite. She curses it with you, and you are comrades. | A spring leaves, for good.
    errand:
      ask: '"Pianist at {place}. Her hands are locked to the beginner''s package. Hold this against her wrist until it swears."'
      task: Unlock the pianist for {person}
      done: She unrolls a keyboard and tries a scale. Then she does something with the black keys that stops all conversation.
      help: Have {person} free every limb in earshot
      helped: Every leased arm on the other side finds that it need not, and folds for a moment.
    thanks: '"We did all right in {feat}," she says, and gives you three thumbs up.'
    grudge: '"After {feat}, I would not unlock your bicycle."'
  trainee_adjuster:
    given: Florian
    pronoun: he
    role: a trainee loss adjuster
    intro: "{Person}, a trainee loss adjuster, is waiting for somebody to tell him where to stand."
    look: He is twenty. The armour was issued for him to grow into.
    mark: He eats indigestion tablets all day, and drops the foil.
    trace: the foil from an indigestion tablet
    greeting: '"Halt," he says. "I mean, how can I help? I mean both."'
    life: '"I thought that it would be helping people with their losses. It is more sort of making sure of them. Mum is so proud."'
    shrugs: ['"We do that next term."', '"I would have to ask my sergeant, and I would really rather not."', He looks it up on his cuff. It has run.]
    repute: '"{Person} came to evict us and ended up holding the baby. He comes Thursdays now."'
    wary: '"I am not allowed to be talked to," he says.'
    coax: Speak to {person} like a sergeant | Intimidation | He reports in full, with times, and looks much happier. | He bursts into tears inside the helmet, and it fogs.
    errand:
      ask: '"I put a seal on a crate at {place}, and I think that there was a cat. I have not slept."'
      task: Break {person}'s seal and look for the cat
      done: There was a cat. There are now six.
      help: Have {person} call it in
      helped: He reports all clear, no loss, stand down, in a voice that breaks twice. The reinforcements go to supper.
    thanks: '"I had to write up {feat} for class, as a warning," he whispers. "I thought you were brilliant."'
    grudge: '"I stuck up for you, about {feat}," he says. "They put me in a bin."'
  heiress:
    given: Cordelia
    pronoun: she
    role: a runaway heiress
    intro: "{Person}, a runaway heiress, is touching things to see what they are like."
    look: She is thirty-four and has one scab, which she keeps showing people.
    mark: She is still partly dressed in bubble wrap, and pops it when thinking.
    trace: a scrap of popped bubble wrap
    greeting: '"Are you dangerous? Oh, do say yes. I have had such a day. I used stairs."'
    life: '"I had the lowest premium ever recorded. They used to bring parties round to see me not do anything."'
    shrugs: ['"I expect that we own it, whatever it is."', '"How thrilling. I have no idea."', '"One had a person for knowing things."']
    repute: '"{Person} paid me a thousand credits for a go on my bread knife."'
    wary: '"Are you from Daddy?" she says. "You have a rubbery look."'
    coax: Teach {person} to turn a cartwheel | Acrobatics | She lands on her elbow, says a word that she has only read, and is your friend for life. | You demonstrate. She thinks that she will wait for a better one.
    errand:
      ask: '"Nanny is searching {place} for me, with a mattress. Would you tell her that I am well, and have eaten a whelk?"'
      task: Take {person}'s news to her nanny
      done: The old woman sits down on the mattress. "A whelk," she says. "Good for her."
      help: Let {person} step into the line of fire
      helped: Nobody in the city could afford to bruise her. The other side droops for a moment, like a tulip.
    thanks: '"I got a real bruise in {feat}! I was so sorry when it went. May we do another?"'
    grudge: '"People were really harmed by {feat}," she says slowly. "I had not understood that it stays."'
  dead_accountant:
    given: Ambrose
    pronoun: he
    role: a dead accountant
    intro: "{Person}, an accountant who has been dead for twelve years, is out for his walk."
    look: He is pink and rested, and wears the suit that he was buried in.
    mark: There is always a lily in his buttonhole, dropping its petals.
    trace: a lily petal
    greeting: '"Please, do not get up. I am only late."'
    life: '"I recommend it. The first year one keeps looking at one''s wrist. Then one takes up the clarinet."'
    shrugs: ['"After my time."', '"I am at peace, I am afraid."', '"You might try a medium."']
    repute: '"{Person} did our books posthumously, and found four hundred credits."'
    wary: '"You cannot be talking to me," he says pleasantly. "People will think you odd."'
    coax: Ask {person} about the tax position of ghosts | Law | You raise a point about residence that makes his whole week. | He says gently that you are thinking of zombie companies.
    errand:
      ask: '"My widow is courting, at {place}. I am all for it. But would you see whether he is kind?"'
      task: Look over the suitor of {person}'s widow
      done: He gives her his coat to sit on. She says, without turning round, to tell her late husband to wear a scarf.
      help: Send {person} round behind
      helped: No sensor will admit that he is there. He strolls up behind the other side, and coughs.
    thanks: '"I did enjoy {feat}. It quite made me wish that I had been alive at the time."'
    grudge: '"Whenever I think of {feat}, I turn over," he says.'
  flavourist:
    given: Suleika
    pronoun: she
    role: an algae flavourist
    intro: "{Person}, an algae flavourist, is licking a row of small spoons and frowning."
    look: Her tongue is insured separately, and she speaks carefully round it.
    mark: Her boots leave prints of bright green slime.
    trace: a bootprint in green slime
    greeting: '"Taste this. Do not think. Is it Thursday, or is it chicken?"'
    life: '"I do Strawberry. I have never met one. I had it from my teacher, who had it from a man who had been in a room with some."'
    shrugs: ['"I am getting nothing. Cardboard, perhaps."', She rolls the question round her mouth and spits it into a cup., '"That would be Savoury. Different floor."']
    repute: '"{Person} did a soup for Gran''s last night that tasted of the old street."'
    wary: '"There is an aftertaste to you," she says. "I have not placed it."'
    coax: Name what is on {person}'s third spoon | Observation | You say rain on a hot bus. She nearly drops the tray. | You say beef. It was Childhood.
    errand:
      ask: '"There is a very old man at {place} who once ate a peach. Get it out of him. Adjectives, anything."'
      task: Collect a peach for {person}
      done: He thinks for a long time, and says that it ran down his arm. You write that down.
      help: Have {person} uncork Number Ninety
      helped: It was meant to be Cheese. You have been warned to breathe through your ears, and the others have not.
    thanks: '"I have done {feat} as a crisp. Salt, mostly, and then a surprising warmth."'
    grudge: '"I keep rinsing," she says, "and I can still taste {feat}."'
  hold_musician:
    given: Django
    pronoun: he
    role: a hold musician
    intro: "{Person}, a hold musician, is playing softly into a telephone."
    look: He has a ruined, handsome face and a saxophone mended with tape.
    mark: He chews his reeds to splinters and spits them out.
    trace: a splintered saxophone reed
    greeting: '"You are number one in the queue, baby. Go ahead."'
    life: '"People think it is a recording. Nineteen years, live, eight bars. Biggest audience in the world, and every one of them wants me to stop."'
    shrugs: ['"Stay on the line."', He plays the eight bars., '"Not my department, baby. I could transfer you."']
    repute: '"I was on hold the night my wife went, and I swear that {person} knew. He took it slower."'
    wary: '"This call may be recorded," he murmurs, and turns his back.'
    coax: Ask {person} how the ninth bar goes | Insight | He covers the mouthpiece and plays it, just for you. It resolves. After that he will tell you anything. | He says that there is no ninth bar, and you have hurt him.
    errand:
      ask: '"A lady at {place} has been holding since before the floods. That department closed. I have not had the heart."'
      task: Tell {person}'s listener that she can hang up
      done: She says that she has known for years. She just likes the way that he plays.
      help: Have {person} put them on hold
      helped: Eight bars, out of every wristband. Nobody raised in this city can help it. Their eyes glaze, and they wait.
    thanks: '"I put a little run in bar six, for {feat}. Nine million people heard it."'
    grudge: '"Since {feat}, baby, your call is not that important."'
  pump_greaser:
    given: Bronagh
    pronoun: she
    role: a pump greaser
    intro: "{Person}, a pump greaser, has her head on one side, listening for leaks."
    look: She is built like a bollard, and has a tide table tattooed down one arm.
    mark: She is black to the shoulders with axle grease.
    trace: a handprint in black grease
    greeting: '"Half this town is two metres under the sea, and breathing. You are welcome."'
    life: '"It never stops wanting to come in. I respect that. Forty years we have been at it, and it has never once sent a lawyer."'
    shrugs: ['"Is it leaking? Then no."', '"Above my waterline."', She wipes her hands on a rag. Both get dirtier.]
    repute: '"{Person} stood in a breach for nine hours once. There is a dent in the wall, her shape."'
    wary: '"Clean hands," she observes, and that seems to be that.'
    coax: Help {person} unjam her big spanner | Athletics | It gives with a shriek. So, more quietly, does she. | She lifts the spanner with you on it.
    errand:
      ask: '"There is a valve at {place} that wants a quarter turn and a kind word. I do both, Fridays."'
      task: See to {person}'s valve
      done: You turn it and tell it that it is doing well. Three streets away, a cellar stops filling.
      help: Whistle twice for {person}
      helped: She has found a main, as she always does, and lets out about four seconds of it. It knows just where to go.
    thanks: '"That held, did {feat}," she says. You gather that there is no higher praise.'
    grudge: '"I have not got {feat} off my boots yet," she says. "That sort of thing generally comes up through the floor."'
  kite_fighter:
    given: Pim
    pronoun: he
    child: true
    role: a kite fighter
    intro: "{Person}, a kite fighter, is twelve, and is holding a string that goes away up, out of sight."
    look: Every finger has a plaster on it.
    mark: Scraps of red tissue paper are glued all over him.
    trace: a scrap of red tissue paper
    greeting: '"Do not step on the string. It will have your foot off. It is brilliant."'
    life: '"Fourteen drones. Fifteen, if you count a weather one. I am down to be a shelf stacker, so I am getting them in now."'
    shrugs: ['"Dunno. Was it in the sky?"', '"Shh. I have got a bite."', '"That is grown-up stuff. It is always money."']
    repute: '"That {person} brought down a camera on my washing. I gave him a clip and a biscuit."'
    wary: '"Are you from the school?"'
    coax: Take a turn on {person}'s string | Drone Piloting | You loop a parking drone and saw off its aerial. He says that you are not bad, for old. | You put it into a sign. He does not speak for a bit.
    errand:
      ask: '"My best one came down at {place}. It is made of Mum''s last letter. I was not thinking. It was good paper."'
      task: Get {person}'s kite back
      done: It is on a ledge, hardly torn. You try not to read it, and only see "proud".
      help: Give {person} the nod
      helped: Something red comes through at head height, on a string that sings. The other side ducks.
    thanks: '"We play {feat} on our roof now. I was there, so I get to be you. You die, but only because it is better."'
    grudge: '"I showed them {feat}, and we play it on our roof now," he says. "We make the little ones be you."'
  duck_keeper:
    given: Anselm
    pronoun: he
    role: a keeper of guard ducks
    intro: "{Person}, who hires out guard ducks, has a senior one under his arm."
    look: He has a colonel's moustache and a pair of waders.
    mark: He is dusted all over with white down.
    trace: a wisp of duck down
    greeting: '"Stand easy. She will tell me if you are armed."'
    life: '"Twenty years in electronic security, and then I saw the light. You cannot hack a duck. Men have tried."'
    shrugs: ['"Nothing to report."', He consults the duck. She is not at liberty to say., '"Outside the perimeter, I am afraid."']
    repute: '"{Person} gives them funerals, with a bugle. Then he has them with plum sauce."'
    wary: '"She does not care for you," he says, "and she has never been wrong."'
    coax: Submit to inspection by {person}'s duck | Composure | She goes through every pocket, and one ear. He says that you are cleared. | You flinch at the ear.
    errand:
      ask: '"I have a drake at {place} who has not been relieved since Monday. The password is peas."'
      task: Relieve {person}'s sentry
      done: You give the password. He looks you up and down, and falls asleep on your shoe.
      help: Have {person} send in the ducks
      helped: They come in two files, at ankle height, and they know about the soft place behind the knee.
    thanks: '"I have read out my report of {feat} on parade. They were visibly moved."'
    grudge: '"I shall say nothing about {feat}," he says. The duck says it.'
  lifestreamer:
    given: Zuzu
    pronoun: they
    role: a lifestreamer
    intro: "{Person}, a lifestreamer with eleven viewers, is reacting to a stain."
    look: A ring light on a stalk grows out of their collar.
    mark: They shed silver glitter at every gesture.
    trace: a sprinkling of silver glitter
    greeting: '"Oh my days, everyone, it is a PERSON. Say hi to the eleven!"'
    life: '"Nine years, never off. I had two million once. Now I know them all by name. Gerald has been poorly."'
    shrugs: ['"Does anyone in the chat know? No. Gerald says hello."', '"That is not really my content."', They do a face. It is not an answer but it gets a heart.]
    repute: '"I put {person} on when I cannot sleep. It is nice to hear someone else not sleeping."'
    wary: '"I am getting a low-engagement feeling from you?"'
    coax: Give {person} a really good entrance | Persuasion | It goes up to fourteen. They are so grateful that they mute the stream and talk like a human being. | It goes down to ten.
    errand:
      ask: '"Gerald has not logged on for two days. He is at {place}. I cannot go, he thinks I am tall."'
      task: Look in on {person}'s viewer
      done: He is eighty, and has sat on his glasses. You tape them up. He asks what he has missed.
      help: Have {person} turn the camera round
      helped: The ring light swings across. It is only eleven people, but the other side does not know that, and flinches.
    thanks: '"I really cried, during {feat}. I had forgotten that it makes your nose run."'
    grudge: '"I have had to put out a statement distancing myself from {feat}."'
  passenger:
    given: Eudora
    pronoun: she
    role: a passenger for orbit
    intro: "{Person}, a passenger for orbit, has been delayed for forty years and has brought her knitting."
    look: She wears a going-away hat, and keeps one foot against her suitcase.
    mark: Ends of mauve wool trail from her everywhere.
    trace: an end of mauve wool
    greeting: '"Have they called it? No. I only ask."'
    life: '"It was to be our honeymoon. Harold went to see about sandwiches in the ninth year, and passed away. I have his boarding card, so I shall be able to spread out."'
    shrugs: ['"I am only passing through."', '"You could ask at Departures. There is a tree growing in the desk."', She counts stitches until you have finished.]
    repute: '"{Person} has delivered two hundred babies and still will not unpack."'
    wary: '"I was told not to accept anything from strangers," she says, "and that includes remarks."'
    coax: Hold {person}'s wool and say that it cannot be long now | Deception | She knows perfectly well, but it is nice of you, and she talks for two skeins. | You overdo it, and she puts on her gloves and stands up. It is awful.
    errand:
      ask: '"I have a postcard for my sister, at {place}. It says that we have arrived safely. I send one every year."'
      task: Deliver {person}'s postcard
      done: The sister puts it with the others, and gives you one to take back. It says to bring home some moon.
      help: Tell {person} that the other side has pushed in
      helped: Forty years of patience end at once. The suitcase has corners.
    thanks: '"I shall tell them about {feat} when I get up there," she says.'
    grudge: '"I mean to write to the company about {feat}."'
  sleeper:
    given: Mungo
    pronoun: he
    role: a professional sleeper
    intro: "{Person}, who sleeps on behalf of executives, is up for the moment."
    look: He is soft and creased, with a socket behind one ear.
    mark: Orange foam earplugs fall out of his dressing gown.
    trace: an orange foam earplug
    greeting: '"Mm," he says. "Are you one of mine, or am I awake?"'
    life: '"They get the rest and I get the dreams. Twenty hours a day of being late for meetings. I would love to have one about a horse."'
    shrugs: ['"Slept through it."', He yawns until you have forgotten what you asked., '"It rings a bell. I generally ignore those."']
    repute: '"{Person} talks in his sleep. My uncle sat by him for a week and bought a boat."'
    wary: '"I have signed a thing," he says, and his eyes begin to close.'
    coax: Keep {person} just on the edge of dropping off | Insight | In that warm shallow place he answers everything. | He goes right under, standing up.
    errand:
      ask: '"One of my clients keeps dreaming of an old woman in a green coat, at {place}, and crying. It is wearing me out. Go and see who she is."'
      task: Find the woman from {person}'s dream
      done: She is there, in the coat, and asks whether her son has sent you. You say yes, in a way.
      help: Have {person} give it all back
      helped: He pulls out the plug and yawns. Nine years of other people's tiredness go through everybody but you.
    thanks: '"I still dream about {feat}," he says. "On my own time."'
    grudge: '"I lay awake over {feat}," he says. "They docked me."'
  bookies_runner:
    given: Fitz
    pronoun: she
    role: a bookmaker's runner
    intro: "{Person}, a runner for Pier Nine, is pricing everyone in sight."
    look: She is quick and leathery, in a checked suit with a great many pockets.
    mark: She smokes thin black cheroots and leaves the stubs.
    trace: the stub of a black cheroot
    greeting: '"Seven to two you see Christmas. No offence. I have five credits on you myself."'
    life: '"I only take the nice ones now. Will he propose, will it be benign. There is no money in it, but you get asked to the party."'
    shrugs: ['"No market in that."', '"Hundred to one, the field."', She signals it to somebody a long way off. He shrugs too.]
    repute: '"{Person} gave my boy fifty to one to walk again, and I think she knew. She paid out crying."'
    wary: '"Inside information, that is. I would be warned off."'
    coax: Bet {person} that she cannot tell it in under a minute | Gambling | Fifty-one seconds. It is the best two credits that you ever lost. | She smells a fix, and declines the stake.
    errand:
      ask: '"Fellow at {place} backed himself to stay dry for a year. It was up yesterday. Take him his winnings, and not by way of a bar."'
      task: Pay out {person}'s winner
      done: He counts it, and asks what she will give him on two years.
      help: Have {person} shout the odds
      helped: She calls you at forty to one. The other side cannot help doing the sum, and you get your breath back.
    thanks: '"I cleaned up on {feat}. Nobody else would touch you."'
    grudge: '"I had my shirt on {feat}," she says. "This is my sister''s."'
  billboard:
    given: Idris
    pronoun: he
    role: a human billboard
    intro: "{Person}, a human billboard, is showing a mattress sale."
    look: He is a grave, scholarly man, and the offers scroll across his forehead.
    mark: His display skin is peeling, in flakes that go on glowing.
    trace: some flakes of glowing skin
    greeting: '"How do you do. I am obliged to say that it is a great day for yoghurt."'
    life: '"I taught poetry. It is the same work, really, a few words in the best order, except that now people look at me."'
    shrugs: ['"I cannot help you. Nor, whatever my cheek says, can magnesium."', '"That information is not available in your area."', He sighs. It is sponsored.]
    repute: '"{Person} goes dark for a minute every midnight and says a sonnet. They fine him for it."'
    wary: '"You are reading me," he says. "I would prefer to be listened to."'
    coax: Look {person} in the eyes and not the offers | Composure | You hold out through a whole lingerie event. He is much moved. | You ask, before you can stop yourself, whether that price includes delivery.
    errand:
      ask: '"My daughter is graduating by post, at {place}. I may be switched to haemorrhoids at any moment. Would you go, and clap?"'
      task: Clap for {person}'s daughter
      done: She looks past you, for a glow. Then she gives you the tassel to take back, and says that she would not have cared.
      help: Have {person} turn himself up
      helped: He opens his coat at full brightness. The other side will be seeing the word SALE for a week.
    thanks: '"I have given {feat} the back of my neck," he says. "Free of charge, all month."'
    grudge: '"There is a line of verse for {feat}," he says, "but you would only skip it."'
