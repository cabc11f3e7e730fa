people:
  bouncer:
    given: Delroy
    pronoun: he
    role: a door supervisor
    intro: "{Person}, a door supervisor, is here, and wherever he stands becomes a way in."
    look: He is the size of a wardrobe and speaks very softly, as if there were a baby in it.
    mark: He is crocheting something in lemon wool, and ends of it stick to his black coat.
    trace: an end of lemon wool
    greeting: '"All right. How many of you are there? Just the one. You would be surprised."'
    life: '"I turned Death away once. Trainers. He was all right about it, he said he would see me later."'
    shrugs: ['"Not tonight."', '"I only know who comes in. I don''t know what they want with it."', He counts stitches until you have finished.]
    repute: '"{Person} has never had to hit anybody. You do wonder what he is saving it for."'
    wary: '"You are not on the list, is the thing."'
    coax: Wait where {person} puts you, without a word | Composure | After ten minutes he unhooks a rope that is not there. | You say that you know the owner. Everybody does.
    errand:
      ask: '"I told a lad to wait there a minute, in 2004, and forgot. He is at {place}. Tell him he can come in."'
      task: Let in {person}'s longest queue
      done: He says that it is no problem, he was just about to go anyway, and runs.
      help: Have {person} tell them that they have had enough
      helped: '"Come on, now," he murmurs. For a moment your opponent is tearful, and would like a sit down.'
    thanks: '"You were good to me during {feat}. You go straight in, from now on. Anywhere."'
    grudge: '"After {feat}, it is regulars only. Wherever you are."'
  florist:
    given: Marguerite
    pronoun: she
    role: a funeral florist
    intro: "{Person}, who does funeral flowers, is here, wiring the last letter of GRANDAD."
    look: She is brisk and rosy, and sizes you up in carnations.
    mark: Her nose and cuffs are stained with rust-coloured lily pollen.
    trace: a stain of lily pollen
    greeting: '"Who have you lost? Nobody? Well, keep the card."'
    life: '"It is forty pounds a letter, so you find out what people really think. I have done a great many MUMs and one FINALLY."'
    shrugs: ['"Out of season, dear."', '"I only hear the nice things about people."', She bites off a stalk and thinks not.]
    repute: '"{Person} orders in before the doctor has been. It is only experience, but you do not like her to look at you."'
    wary: '"I never speak ill of the living. They are all customers."'
    coax: Help {person} word a difficult card | Insight | You suggest "He was always himself". She could kiss you. | Yours is true, and would cause a fight at the graveside.
    errand:
      ask: '"There is a railing at {place} where nobody leaves flowers any more. He does look for them. These are only going over."'
      task: Tie up {person}'s flowers
      done: The cellophane crackles, though there is no wind, as if somebody were reading the card.
      help: Have {person} deliver a wreath
      helped: It spells out your opponent's first name, and is beautifully done. They have to stop and read the card.
    thanks: '"You were so good to me over {feat}. When the time comes, I shall do you at cost."'
    grudge: '"I have pressed something from {feat}, dear, so as not to forget. It is a nettle."'
  traffic_warden:
    given: Osric
    pronoun: he
    role: a traffic warden
    intro: "{Person}, a traffic warden, is here, noting how long you have been standing there."
    look: He has the lonely, shining face of a man who has never been wrong.
    mark: His biro has leaked, and green ink has got over his hands and chin.
    trace: a blot of green ink
    greeting: '"Are you loading, or merely waiting?"'
    life: '"People think that the yellow lines are about cars. Let them. I have seen what parks here when they wear away."'
    shrugs: ['"That is outside my zone."', '"You may appeal in writing."', '"No return within two hours."']
    repute: '"{Person} booked his own mother''s hearse, and cried while he did it."'
    wary: '"I have started not telling you, and once I have started I cannot cancel it."'
    coax: Thank {person} for the work that he does | Persuasion | He asks you to say it again, into his body camera. | He has had sarcasm before, and presumes that this is it.
    errand:
      ask: '"There is a four-inch gap in the lines at {place}, and something has been reversing into it. Here is the paint."'
      task: Close the gap in {person}'s lines
      done: As the ends meet, something vast and unseen sounds its horn and moves off.
      help: Have {person} start writing
      helped: He licks his pen. It is stronger than any of us; your opponent breaks off to cry, "I was just going."
    thanks: '"In view of {feat}, I have not seen where you are standing."'
    grudge: '"I took photographs during {feat}, from four angles, with the time."'
  cleaner:
    given: Graciela
    pronoun: she
    role: an office cleaner
    intro: "{Person}, an office cleaner, is here. She has been for some time, but you have only now noticed."
    look: She is small and upright, and was a judge in her own country.
    mark: Her pink rubber gloves are perishing, and shed little crumbs.
    trace: a crumb of pink rubber
    greeting: '"You can see me? Then lift your feet."'
    life: '"Eleven floors, every night, always left to right. By now I could make that bank do anything. I am considering the sentence."'
    shrugs: ['"That is hearsay."', '"It was not in any bin of mine."', '"The question is badly framed."']
    repute: '"Who? Oh, {person}. I suppose that she does go everywhere, now you mention it."'
    wary: '"I signed a paper. It is a very poor paper, but I signed it."'
    coax: Put your case to {person} properly | Persuasion | She hears you out, leaning on the mop, and finds in your favour. | She dismisses it, with costs.
    errand:
      ask: '"At {place} there is a stain that says it is innocent. I have not had time to hear it. Take a statement."'
      task: Hear the stain for {person}
      done: It was only ever blackcurrant. You tell it that it is free to go, and it does.
      help: Have {person} put out the yellow sign
      helped: Everything underfoot has been told that it is wet. Your opponent skids, exactly as in the picture.
    thanks: '"I have reviewed our conduct in {feat}. Yours was sound, and you left things tidy."'
    grudge: '"Somebody had to clean up after {feat}. Guess."'
  bell_ringer:
    given: Humphrey
    pronoun: he
    role: a tower captain
    intro: "{Person}, captain of the cathedral ringers, is here, rising slightly on his toes."
    look: He has long arms, a tweed tie tucked in for safety, and no hearing to speak of.
    mark: Red and white fluff from the bell ropes is all over his jersey.
    trace: a tuft of red and white fluff
    greeting: '"HOW DO YOU DO. I SHALL KEEP MY VOICE DOWN."'
    life: '"FIVE THOUSAND AND FORTY CHANGES, AND NEVER THE SAME ONE TWICE. IT IS THE ONLY THING THAT STOPS THIS TOWN SETTING LIKE A JELLY."'
    shrugs: ['"ABOUT HALF PAST."', '"NO, THANK YOU, I HAVE HAD ONE."', He smiles and nods. It has got him through two marriages.]
    repute: '"{Person} reads lips at two hundred yards, so mind what you say on the street."'
    wary: '"I AM AFRAID THAT IT IS A SECRET."'
    coax: Work out the method that {person} is tapping | Observation | You tap the next row. He beams, and confides in you, and in everybody for half a mile. | You come in a blow late, and he winces.
    errand:
      ask: 'His late wife left a remark at {place}, and he could not catch it. "WOULD YOU WRITE IT DOWN?"'
      task: Listen for {person}'s message
      done: It is still there, in a corner. It says that his sandwiches are in the other pocket.
      help: Have {person} signal to the tower
      helped: All twelve bells strike together. You had your fingers in your ears.
    thanks: 'He has not forgotten {feat}. "WE RANG A QUARTER PEAL. YOU MAY HAVE NOTICED."'
    grudge: 'He remembers {feat} only too well. "I SHALL NOT BREATHE A WORD OF YOUR DISGRACE."'
  student:
    given: Xiaoling
    pronoun: she
    role: a research student
    intro: "{Person}, who is doing a doctorate on subsidence, is here with a tripod."
    look: She has the hunted look of somebody whose data have started leaving her notes.
    mark: Little orange sticky tabs are stuck all over her, and drop off as she moves.
    trace: an orange sticky tab
    greeting: '"Before you say anything, there is a rational explanation, and I am only two years late with it."'
    life: '"Chapter four is a man who walked through me. I have put him down as groundwater."'
    shrugs: ['"That is beyond the scope of this study."', '"More research is needed."', '"Please do not ask how it is going."']
    repute: '"{Person} has been told by the dead themselves, and she asked for their sample size."'
    wary: '"I would need ethics approval to gossip."'
    coax: Find the flaw in {person}'s figures | Investigation | She has been counting one street twice, as it is there twice. She weeps with relief. | You find a different flaw, a much worse one.
    errand:
      ask: '"My sensor at {place} has begun sending poetry. Could you turn it off and on?"'
      task: Reset {person}'s sensor
      done: It gets out one last line, about the moon, and goes back to millimetres.
      help: Have {person} explain it all away
      helped: She does it with graphs. For nearly a minute nothing uncanny can happen, and your opponent is just somebody in a coat.
    thanks: '"You are in my acknowledgements for {feat}, which did not occur."'
    grudge: '"I have had to exclude you as an outlier, since {feat}."'
  baker:
    given: Shmuel
    pronoun: he
    role: a night baker
    intro: "{Person}, a night baker, is here with a crock of dough under his arm, like a relative."
    look: He is round-shouldered and argumentative, and has not seen noon since his wedding.
    mark: There are poppy seeds all through his beard.
    trace: a scatter of poppy seeds
    greeting: '"You have eaten? You call that eating?"'
    life: '"This starter came from Odessa in a hat. It is older than me, it is cleverer than me, and does it help with the VAT?"'
    shrugs: ['"I should know?"', '"And if I told you, you would be happier?"', He asks the crock. It blows a bubble.]
    repute: '"{Person} is up when everybody else is asleep, and has a view on what they are doing."'
    wary: '"Who is asking? And who is asking him?"'
    coax: Disagree with {person} about everything | Negotiation | At last, a conversation! He tells you the rest to prove you wrong. | You concede a point, and he loses interest.
    errand:
      ask: '"Forty years I do not speak to my brother. He is at {place}. Give him this loaf, and make sure he knows that I am not speaking."'
      task: Take {person}'s loaf to his brother
      done: The brother says that it is underbaked, and hands you a jar of herring that he happened to have wrapped.
      help: Have {person} take the lid off the crock
      helped: It has been wanting to rise for a century. It has your opponent by the ankles, and takes some stepping out of.
    thanks: '"So, {feat}. It could have been worse. Take a dozen, they are only going stale."'
    grudge: '"Did I say a word about {feat}? I am saying a word?"'
  tattooist:
    given: Juno
    pronoun: they
    role: a tattooist
    intro: "{Person}, a tattooist, is here, looking at your neck as if it were a nice wall."
    look: They are shaven and serene, and the swallows on their arms go south in October.
    mark: Scraps of cling film are wrapped round their wrists, and keep peeling off.
    trace: a scrap of cling film
    greeting: '"Breathe out. There. You have been holding that since about Year Nine."'
    life: '"I do a lot of cover-ups. You put a rose over Sharon, and somewhere Sharon feels a bit better too."'
    shrugs: ['"Not getting a picture."', '"Sleep on it. If you still want to know in a year, come back."', They wipe the question off with a tissue.]
    repute: '"{Person} has had half this town face down and talking for hours."'
    wary: '"What people tell me goes in under the skin. It is not meant to come out."'
    coax: Let {person} do a small one | Composure, harm | It is a full stop. You do not flinch, and they tell you why it is there. | You faint, onto the inks.
    errand:
      ask: '"A panther has come off one of my clients. It is at {place}, about so big. Bring a saucer."'
      task: Catch {person}'s panther
      done: It is four inches long and badly proportioned. It walks onto your wrist for the ride home.
      help: Have {person} roll up their sleeves
      helped: The swallows come off all at once, and go for the eyes.
    thanks: '"I have done {feat} from memory, across somebody''s shoulders. You came out well."'
    grudge: '"About {feat}. That is going to need a really big rose."'
  nun:
    given: Concepta
    pronoun: she
    role: a nun with a soup van
    intro: "{Person}, the nun who drives the soup van, is here, and has left it parked on something."
    look: She is eighty, in a veil and motorcycle boots.
    mark: Red lentils have got into every fold of her habit.
    trace: a few red lentils
    greeting: '"Are you hungry or are you useful? It is one or the other, at this hour."'
    life: '"There were forty of us, and there is me. I say all the responses myself, and lately I have been getting some help with the altos."'
    shrugs: ['"God knows, and He is very close."', '"Would you ever stop."', '"I will put it on the list, after the Pope."']
    repute: '"{Person} would steal the lead off your roof for the poor, and has asked me to hold the ladder."'
    wary: '"I am not a priest, so I keep secrets out of pure badness."'
    coax: Unstick the tap on {person}'s soup urn | Repair | She had been about to try swearing. She talks while she pours. | She tries swearing. It works, and she has no more need of you.
    errand:
      ask: '"There is a devil at {place}, a small one, sleeping rough. He will not take it from me. Bring him a cup and a roll."'
      task: Take {person}'s soup to the devil
      done: He sniffs it for blessings. She has left them out, which must have cost her.
      help: Have {person} serve the soup
      helped: The ladle comes through the middle of the argument, and your opponent has started on grace before thinking.
    thanks: '"I told Himself how you stood by me in {feat}. He had heard."'
    grudge: '"I have forgiven you for {feat}. It took the whole of Tuesday."'
  scaffolder:
    given: Gaz
    pronoun: he
    role: a scaffolder
    intro: "{Person}, a scaffolder, is here, in shorts, as he would be at the Pole."
    look: He is weathered to the colour of a violin, and is uneasy with anything solid under him.
    mark: Shreds of green debris netting are caught in his boots and belt.
    trace: a shred of green netting
    greeting: '"OI OI. Sorry. You are closer than I am used to."'
    life: '"Half the jobs we do, there is no building. It just wants holding where it was. You get attached."'
    shrugs: ['"Pass, mate."', '"Thursday. Probably Thursday."', He sucks his teeth at the cost of knowing.]
    repute: '"{Person} shouts things at women in the street. Mostly Keats, but it is still shouting."'
    wary: '"I see in a lot of bedrooms, mate. There is a code."'
    coax: Race {person} up the nearest tall thing | Climbing, harm | Ten feet up he becomes a different man, thoughtful and frank. | He calls down to ask whether you are all right there.
    errand:
      ask: '"I left one pole up at {place}, and I think that the sky has started leaning on it. Nip this clip up for us?"'
      task: Tighten {person}'s last pole
      done: You give it half a turn. Somewhere far overhead, the Plough stops creaking.
      help: Have {person} drop something
      helped: '"BELOW," he calls, some time after it has landed at your opponent''s feet.'
    thanks: '"You and me, on {feat}. A thing of beauty, mate. Joy for ever."'
    grudge: '"I was there for {feat}, mate, and I know a cowboy when I see one."'
  heiress:
    given: Philippa
    pronoun: she
    role: the last of a shipping family
    intro: "{Person}, whose family once owned the river, is here with a string bag."
    look: She has wonderful bones, and a fur coat with a pyjama cord round it.
    mark: Her imitation pearls are peeling, and leave shiny flakes.
    trace: a flake of imitation pearl
    greeting: '"How too kind of you to come. Is it about the electricity?"'
    life: '"It was sugar, and one knows what that means. I am giving it all back, a spoon at a time. I am down to the fish knives."'
    shrugs: ['"One had a man for knowing that."', '"Too dim of me."', '"Nanny would say. She is in the airing cupboard most evenings."']
    repute: '"{Person} has not a penny, and there is no door in town that she thinks is shut to her."'
    wary: '"I do not think that we have been introduced, have we? What a pity."'
    coax: Ask {person} about her family's ships by name | Local History | You know the bad ones too. She finds that restful, and unbends. | You name the rival line's, and are offered your coat.
    errand:
      ask: '"There is a Mr Freeman at {place} whose people were in our ledgers. This is the soup tureen. Do not let him thank you."'
      task: Hand over {person}'s tureen
      done: He does not thank you. He writes it in a book of his own, under the spoons, and says that it is coming along.
      help: Have {person} use her grandmother's voice
      helped: '"That will be all," she says. Your opponent has backed off three paces before remembering what century it is.'
    thanks: '"Too thrilling, being in {feat} with you. I should give you a ship, if there were one."'
    grudge: '"We shall not refer to {feat}. We are awfully good at that, in my family."'
  boy_with_friend:
    given: Otis
    pronoun: he
    child: true
    role: a boy with an imaginary friend
    intro: "{Person} is here, a boy of nine, leaving room beside him for Mr Harris."
    look: He has a patch over one lens of his glasses, and a grave, managerial air.
    mark: His fingers are blue with sherbet.
    trace: a dab of blue sherbet
    greeting: '"You are standing in Mr Harris. He says that it is quite all right."'
    life: '"Other people got a dragon. Mr Harris was in pensions. But he is very good at fractions, and he does not like me to be out by myself."'
    shrugs: ['"Mr Harris says that he would not like to speculate."', '"We have not done that yet."', He listens to the air, and they both shake their heads.]
    repute: '"{Person} is a funny little soul. My husband asked him about an annuity."'
    wary: '"Mr Harris would like to see some identification."'
    coax: Address yourself to Mr Harris, for {person}'s sake | Divination | You look him right in the eye. Nobody else ever has, and they are both delighted. | You have been talking to his umbrella.
    errand:
      ask: '"Mr Harris left his hat at {place}. You will not be able to see it, so be careful."'
      task: Fetch the hat for {person}
      done: You feel about, and there is a brim. It is still damp from some other rain.
      help: Ask {person} for the loan of Mr Harris
      helped: Somebody coughs, just behind your opponent, and asks whether they have thought about the future.
    thanks: '"Mr Harris says that {feat} was most satisfactory. I said wicked."'
    grudge: '"Mr Harris thinks that after {feat} I should see less of you."'
  barber:
    given: Kemal
    pronoun: he
    role: a barber
    intro: "{Person}, a barber, is here, snipping the air to keep his hand in."
    look: He is immaculate, and talks to a spot just above your ears.
    mark: He moves in a cloud of white talc, which settles wherever he stops.
    trace: a dusting of talc
    greeting: '"My friend! Sit. No chair? Then stand, but lower."'
    life: '"I show every man the back of his head. Most, it is only hair. Two or three a year, there is a face, and I say, very nice, sir, and make a phone call."'
    shrugs: ['"Going anywhere nice this year?"', '"This I have not heard, and I have heard everything twice."', '"Chin down, please."']
    repute: '"{Person} keeps the sweepings, you know. In envelopes, with names."'
    wary: '"For a customer, anything. But you, I think, do it yourself, with the kitchen scissors."'
    coax: Talk football with {person} | Streetwise | You blame the board. He embraces you, and moves on to the real news. | You have praised a man who left for the other lot.
    errand:
      ask: '"An old customer is at {place}, and it has kept growing since the funeral. He is embarrassed. Just the fringe, please."'
      task: Trim {person}'s late customer
      done: You take off about a yard. A cold coin is pressed into your hand.
      help: Have {person} bring the hot towel
      helped: It is round your opponent's face in one movement. It is some moments before they can bring themselves to take it off.
    thanks: '"All week I am telling {feat}. For you, the ears are free."'
    grudge: '"After {feat}, my friend, I can only say that it will grow out."'
  rumour:
    given: Robin
    pronoun: they
    role: an urban legend
    intro: "{Person} is here, an urban legend, the one that it all actually happened to."
    look: They look just like a friend of a friend, and very tired.
    mark: Their anorak is split, and leaks white stuffing where the hook went in.
    trace: a wisp of anorak stuffing
    greeting: '"Yes, it was me. Yes, in the bananas. Can we talk about something else?"'
    life: '"Every time somebody tells one, I have to have been there. I have woken up in that bath of ice eleven hundred times. I would like to do an evening class."'
    shrugs: ['"That one was not me, for once."', '"I heard it differently."', '"It depends who is telling it."']
    repute: '"I have not met {person} myself, but a girl at work has."'
    wary: '"If I tell you, it will get about, and then it will have happened to me."'
    coax: Ask {person} about an ordinary day | Insight | They once bought a stamp, and nothing was in it. They have never had the chance to tell anyone. | You cannot help asking about the dog and the burglar.
    errand:
      ask: '"Would you go to {place} and tell somebody that I had a nice quiet weekend? Say it is true, you know the person."'
      task: Spread a kind story about {person}
      done: By the time that you leave, it has come back to you with a picnic in it.
      help: Have {person} stand next to your opponent
      helped: Something one in a million happens at once, involving a ladder and a swan.
    thanks: '"I was really there for {feat}, and nobody needed to tell it first. Thank you. It makes a change."'
    grudge: '"I was there for {feat}, and now they tell it with me in your part. I hope you are pleased."'
  mason:
    given: Ines
    pronoun: she
    role: a stonemason
    intro: "{Person}, a monumental mason, is here, running her thumb over a sample of lettering and disapproving."
    look: She has a swimmer's shoulders, and chooses words as if they were charged by the letter.
    mark: Chips of black granite are lodged in her hair and turn-ups.
    trace: a chip of black granite
    greeting: '"Name? Dates? Just the one so far. Good."'
    life: '"They come back with corrections. Beloved, they say, that is a bit strong. I keep a small chisel by the bed."'
    shrugs: ['"Unknown."', '"Left blank."', '"Not in stone."']
    repute: '"{Person} has her own all cut and ready. It says SEE OTHER SIDE."'
    wary: '"Said is said. No rubbing out."'
    coax: Put it to {person} in six words | Composure | You do it in five. She almost smiles. | You start with "basically", and she has turned away.
    errand:
      ask: '"Spelling mistake. At {place}. Mine, 1999. She cannot rest. Take the chisel."'
      task: Correct {person}'s inscription
      done: You add the E. "She was thin" becomes "She was thine", and the air relaxes.
      help: Have {person} start carving
      helped: Tap, tap, tap. Your opponent can hear which letters they are, and cannot stop listening for the date.
    thanks: '"Was there for {feat}. Worth gilding."'
    grudge: '"In memory of {feat}. Never forgotten. Not fondly."'
  ice_cream:
    given: Rocco
    pronoun: he
    role: an ice-cream man
    intro: "{Person}, an ice-cream man, is here without the van, with his hands in his armpits."
    look: He has a white coat, a blue chin and the eyes of a man who is always driving away from running children.
    mark: Hundreds and thousands are stuck to both his sleeves.
    trace: a sprinkle of hundreds and thousands
    greeting: '"Whatever it is, the machine is off."'
    life: '"Parents tell them that the music means I have run out. So many parents, so many years. Now when I play it, I run out."'
    shrugs: ['"Only what is on the pictures."', '"Try the other van. No, do not, he is an animal."', He slides an imaginary window shut.]
    repute: '"{Person} goes round at three in the morning in January. Who is he selling to?"'
    wary: '"In my trade, a man who talks finds a cone on his pillow."'
    coax: Name {person}'s chime in three notes | Singing | You take the descant. He has to wipe his eyes on a wafer. | That is the other van's.
    errand:
      ask: '"A kid at {place} dropped his, in 1985, and I drove off. He is a solicitor now. It has made him what he is. Take him this."'
      task: Replace the cornet for {person}
      done: The solicitor looks at it for a long time. Then he rings his office and says that he will settle.
      help: Have {person} play the chimes
      helped: Everybody present is seven years old for a moment, and your opponent turns round to look for a mother.
    thanks: '"For {feat}, two flakes. Tell nobody."'
    grudge: '"I do not forget {feat}. For you I am always just pulling away."'
