people:
  ships_doctor:
    given: Fergus
    pronoun: he
    role: a ship's doctor
    intro: "{Person}, a ship's doctor, is taking something for the malaria that he might otherwise get."
    look: He is a fine ruin, with perfectly steady hands.
    mark: He pares lemons into his glass with a scalpel.
    trace: a sliver of lemon peel
    greeting: '"Put out your tongue. No, I just wanted a moment''s quiet."'
    life: '"I have a wee stone god in the sick bay, off its food. There is nothing in the books. I read it the shipping news."'
    shrugs: ['"Idiopathic."', '"I was below, with a case. Of Gordon''s."', He takes your pulse and seems to lose interest.]
    repute: '"{Person} took out my appendix in a typhoon, and got it first go as it went by."'
    wary: '"I took an oath," he says. "It is about all I have not broken."'
    coax: Ask {person} for a second opinion | First Aid | You argue happily about a spleen, and go on to other things. | He tells you to lie down until it passes.
    errand:
      ask: '"There is a stoker at {place} who thinks I gave him a year. I was looking at the wrong chart. It was of the Red Sea."'
      task: Give {person}'s patient the good news
      done: He is overjoyed, and then remembers what he has said to the chief engineer.
      help: Have {person} look concerned
      helped: He asks how long your enemy has had that mole.
    thanks: '"I drank to {feat}," he says. "Specifically."'
    grudge: '"I have done the post-mortem on {feat}," he says. "It was avoidable."'
  camel_dealer:
    given: Tahir
    pronoun: he
    role: a camel dealer
    intro: "{Person}, a camel dealer, is here with one of the stock reading over his shoulder."
    look: He and the camel have the same eyelashes and the same opinion of you.
    mark: He is felted all over with moulted camel hair.
    trace: a hank of camel hair
    greeting: '"She is not for sale. What would you have offered?"'
    life: '"I read economics at Cambridge. It is all quite true, except where there is a camel."'
    shrugs: ['"The market has no information."', He refers you to the camel., '"In the long run, who can say?"']
    repute: '"I have bought the same camel from {person} four times. She comes home, you see."'
    wary: '"A thing that is given away," he says, "is assumed to be lame."'
    coax: Make friends with {person}'s camel | Animal Handling | She lays her head on yours. He has never known her wrong. | She has been saving it up since Tuesday.
    errand:
      ask: '"I sold an old one to a man at {place}, and she has not come back. I am afraid she may be happy. Would you look?"'
      task: Look in on {person}'s old camel
      done: She is being fed figs by twins. She pretends not to know his name.
      help: Have {person} let go of the halter
      helped: A camel can kick in any direction, and has chosen one.
    thanks: '"I have named a calf for {feat}," he says. "She bites hardly at all."'
    grudge: '"Since {feat}," he says, "your credit has been revised."'
  sparks:
    given: Noor
    pronoun: they
    role: a wireless operator
    intro: "{Person}, a wireless operator, has one earphone on and is only partly here."
    look: They are pale and nocturnal, and their right forefinger never stops.
    mark: Snippets of copper wire cling to their pullover.
    trace: a snippet of copper wire
    greeting: '"Receiving. Go ahead. Keep it under ten words."'
    life: '"Am engaged to operator at Colombo. Never met. Beautiful wrist."'
    shrugs: ['"No signal."', '"Say again? No. Still nothing."', They tap out something short and shake their head.]
    repute: '"{Person} stayed at the key when the Corinna went down, and finished the football results."'
    wary: '"Traffic confidential," they say. "Regret. Stop."'
    coax: Cure the hum in {person}'s set | Repair | In the silence they become almost wordy. | You get Hilversum, permanently.
    errand:
      ask: '"Colombo is on leave. Is at {place}. Now. Cannot face it. Go and say am delayed."'
      task: Make {person}'s excuses to Colombo
      done: Colombo is hiding behind a pillar, and is enormously relieved. They will talk tonight as usual.
      help: Have {person} turn up the gain
      helped: A howl comes out of the ether that parts your enemy's hair.
    thanks: '"Sent {feat} to all ships," they say. "Own eyes. Own expense."'
    grudge: '"Re {feat}," they say. "Message ends."'
  night_attendant:
    given: Albert
    pronoun: he
    role: a museum night attendant
    intro: "{Person}, a museum night attendant, is away from his galleries and not enjoying it."
    look: He walks without a sound, and a little to one side, as if past a case.
    mark: He sucks striped humbugs, and they stick to everything.
    trace: a half-sucked humbug
    greeting: '"Please do not touch. Sorry. Habit."'
    life: '"They fret about three in the morning. I go round and turn them to face the right way. I have to turn them back by nine."'
    shrugs: ['"That gallery is closed."', '"I only do nights."', He moves the humbug to the other side.]
    repute: '"Eleven things have gone missing on {person}''s shift, and every one had sandwiches with it."'
    wary: '"I have four years to my pension," he says, "and I have not noticed anything yet."'
    coax: Ask {person} which is his favourite | Insight | It is a small clay duck. After that he has no secrets. | He says that they are all equally important, in the voice of the guidebook.
    errand:
      ask: '"This one has got out and followed me. There is a sailor at {place} going her way. She likes to be on top of the bag."'
      task: See {person}'s little goddess off
      done: The sailor tucks her in with her head out. You did not expect to wave.
      help: Have {person} call closing time
      helped: He says it directly behind your enemy, where there had been nobody.
    thanks: '"I told them what we did in {feat}," he says. "It settled them lovely."'
    grudge: '"I have not told them what I saw of {feat}," he says. "They have enough to bear."'
  small_spy:
    given: Fridolin
    pronoun: he
    role: the secret service of a very small country
    intro: "{Person}, who is the entire secret service of a very small country, is pretending to be somebody else."
    look: He has a different nose from this morning.
    mark: His ginger false whiskers are coming away in tufts.
    trace: a tuft of false ginger whisker
    greeting: '"The herring flies at midnight. No? Then good morning."'
    life: '"I am also the navy. It is very hard when we are not speaking."'
    shrugs: ['"We have no file. We have no cabinet."', '"I can neither confirm it nor afford to."', He eats a small piece of paper.]
    repute: '"All the other spies chip in for {person}''s lunch."'
    wary: '"You will get nothing from me," he says hopefully. "Not even under torture."'
    coax: Come back as {person}'s contact | Disguise | He has waited nine years for somebody to have the other half of the postcard. | He knows you at once, and is as sorry as you are.
    errand:
      ask: '"I have a dead letter box at {place}. There is never anything in it. If you could just put something."'
      task: Leave something in {person}'s letter box
      done: You put in a tram ticket, with one word underlined. It will keep him happy for months.
      help: Have {person} declare war
      helped: He has the authority, and the form. Your enemy is obliged to stop and look for the place on a map.
    thanks: '"My government has read of my part in {feat}," he says. "She was very pleased."'
    grudge: '"After {feat}," he says, "you are barred from both our roads."'
  dig_foreman:
    given: Hamdan
    pronoun: he
    role: an excavation foreman
    intro: "{Person}, foreman of forty excavations, is reading what is underfoot with the side of his foot."
    look: He is in all the famous photographs, at the edge, for scale.
    mark: He carries a ball of red trench string, and leaves knotted ends of it about.
    trace: a knot of red string
    greeting: '"You are standing on a kitchen. It is all right. They have finished."'
    life: '"I find it on Monday and cover it up, and on Thursday Sir Somebody has a hunch. Now I keep a list of where they all went."'
    shrugs: ['"Sterile soil."', '"Dig there if you like. It is good exercise."', He sifts it and finds nothing.]
    repute: '"Three men have been knighted for standing near {person}."'
    wary: '"I have shown enough people where things are," he says.'
    coax: Tell {person} what you see in the dust | Observation | You notice where the colour changes. He says that you might make a basket boy. | You identify his lunch as Ptolemaic.
    errand:
      ask: '"There is a copy of the great man''s book at {place}. Plate nine says A Native. That is my father. Here is a pen."'
      task: Put {person}'s father's name in the book
      done: It is a long name, and you give it the whole margin.
      help: Have {person} point at something
      helped: He does it as he did for forty professors. Your enemy has a hunch, and turns to look.
    thanks: '"I tell {feat} to the diggers," he says, "with your name in it, and for once with mine."'
    grudge: '"Some things should be backfilled," he says, "like {feat}."'
  lady_traveller:
    given: Lavinia
    pronoun: she
    role: a maiden aunt on tour
    intro: "{Person}, somebody's aunt, has set up her easel here in the line of any fire."
    look: She has crossed the Gobi in that skirt.
    mark: She shakes her brush, and everything near her is spotted with sepia.
    trace: a spatter of sepia paint
    greeting: '"Would you move a little? You are spoiling the middle distance."'
    life: '"I went to Boulogne for the day in 1902, and one thing led to another."'
    shrugs: ['"I left that out. It did not compose."', '"I was doing the sky."', She measures you with her thumb and goes on.]
    repute: '"{Person} was carried off by brigands once. They still write."'
    wary: '"I do not think that we have been introduced," she says.'
    coax: Discover a mutual acquaintance with {person} | Etiquette | You know the Shropshire ones. She gets out the spirit stove. | You know the wrong Shropshire ones.
    errand:
      ask: '"I picked up this tile as a girl, and it has begun to whimper. I am thoroughly ashamed. The rest of the panel is at {place}. Third row from the bottom."'
      task: Put back {person}'s tile
      done: It goes in with a click, and the whole panel seems to let out its belt.
      help: Appeal to {person}
      helped: She says "That will do," and follows it with the umbrella.
    thanks: '"I have done a little thing of {feat}, from life," she says. "You are the blob."'
    grudge: '"I shall not refer to {feat}," she says, and goes on not referring to it.'
  assessor:
    given: Cornelius
    pronoun: he
    role: an insurance assessor
    intro: "{Person}, an insurance assessor, is looking round for the fire buckets."
    look: He wears a bowler hat and a cork lifebelt, at all times.
    mark: He seals everything, and is blobbed with green wax.
    trace: a blob of green sealing wax
    greeting: '"Occupation? Oh dear. Oh dear, oh dear."'
    life: '"I have to decide whether it is an act of God. It used to be a figure of speech. Now they ask me which."'
    shrugs: ['"That is not covered."', '"Without prejudice, no idea."', He refers you to the back of the form.]
    repute: '"{Person} has been in nine shipwrecks, and disallowed all of them."'
    wary: '"Anything I said," he says, "might be construed as an admission."'
    coax: Read {person}'s small print back to him | Investigation | Under clause forty he is bound to disclose. He has always hoped that somebody would get that far. | Clause forty-one takes it all back.
    errand:
      ask: '"A fisherman''s widow at {place} has filled in her claim wrongly. I may not tell her so. I may drop this correct one near you."'
      task: Get {person}'s form signed
      done: She makes her mark. It will buy a boat, with her name on it.
      help: Have {person} cancel the policy
      helped: He announces that from this moment your enemy is uninsured. It makes a person very careful.
    thanks: '"On the strength of {feat}," he says, "I could almost quote you."'
    grudge: '"We are still paying out on {feat}," he says.'
  dance_partner:
    given: Ramiro
    pronoun: he
    role: a professional dancing partner
    intro: "{Person}, a professional dancing partner, has slipped off his shoes for a moment."
    look: He is a panther down to the ankles, and below that a martyr.
    mark: He is never without corn plasters, and they come off.
    trace: a used corn plaster
    greeting: '"At last, you have come. Pardon. I thought you were the four o''clock."'
    life: '"Eleven miles a night, and half of it under a dowager. I am saving for a shop. Something seated."'
    shrugs: ['"I was counting."', '"They talk, I smoulder. I do not listen."', He gazes through you with passion.]
    repute: '"{Person} remembers the name of every one of their late husbands."'
    wary: '"What is said in a foxtrot," he says, "is sacred."'
    coax: Do something for {person}'s feet | First Aid | He groans, calls you his mother, and keeps nothing back. | He screams, in perfect time.
    errand:
      ask: '"There is an old lady at {place} who books me every Thursday, and the money has run out. Tell her she has won a competition."'
      task: Award {person}'s prize
      done: She knows perfectly well. She says that she has always been lucky.
      help: Have {person} cut in
      helped: Your enemy is taken firmly round the waist and conducted eight bars to the left.
    thanks: '"For {feat}," he says, "I would stand up."'
    grudge: '"I have been trodden on by experts," he says, "but {feat}!"'
  taxi_driver:
    given: Stavroula
    pronoun: she
    role: a taxi driver
    intro: "{Person}, a taxi driver, has parked closer to here than you would have thought possible."
    look: She talks over her shoulder even when facing you.
    mark: She lives on pistachios, and stands in a ring of shells.
    trace: a litter of pistachio shells
    greeting: '"Follow which car?"'
    life: '"Six years, and not one person has given me an address. One day I will learn the streets."'
    shrugs: ['"I do not go south of that."', '"I had my eyes on the road, for once."', She sounds an imaginary horn.]
    repute: '"{Person} once followed a car to Baghdad. It was the wrong car, but they married."'
    wary: '"The meter," she says, "is not running."'
    coax: Tell {person} a short cut | Driving | It goes through a cathedral. She is your friend for life. | It is her own short cut, and you have it backwards.
    errand:
      ask: '"I went through a fruit stall. Again. The man is at {place}. Take him this, and ask if he could set up more to the left."'
      task: Settle with {person}'s fruit seller
      done: He says that he has tried the left. He keeps the soft melons in front for her now.
      help: Whistle for {person}
      helped: A taxi arrives between you and your enemy, from a direction in which there is no road.
    thanks: '"I tell them I drove you in {feat}," she says. "So now I owe you a ride."'
    grudge: '"Since {feat}," she says, "I am just going off duty."'
  flying_nun:
    given: Scholastica
    pronoun: she
    role: a nun and aero mechanic
    intro: "{Person}, a nun who services aero engines, is wiping her hands on her habit."
    look: She has a serene face and a spanner on her rosary.
    mark: Ball bearings keep escaping from her sleeves.
    trace: a steel ball bearing
    greeting: '"Peace be with you. Hold this nut."'
    life: '"I asked for a sign, and a Fokker came through the refectory. I had it going again by Lent."'
    shrugs: ['"It is a mystery. They usually turn out to be the magneto."', '"That is above my ceiling."', She offers it up.]
    repute: '"If {person} says she will pray for you, do not take off."'
    wary: '"I am under a vow," she says. "I decide each morning which."'
    coax: Pass {person} the right tools | Repair | You have the three-eighths ready before she asks. She takes it as a character reference. | You pass her a hammer, and are forgiven at length.
    errand:
      ask: '"I borrowed a candlestick from the chaplain at {place}. It is now a fuel pipe. Take him this instead."'
      task: Take {person}'s piston to the chaplain
      done: It holds a candle very well. He has five others, and now has a set.
      help: Ask {person} for intercession
      helped: It is eleven inches long, and drop-forged.
    thanks: '"I gave the sisters {feat} at dinner," she says, "instead of the martyrs."'
    grudge: '"I have forgiven {feat}," she says. "It took two novenas."'
  tea_taster:
    given: Lian
    pronoun: they
    role: a tea taster
    intro: "{Person}, taster to a Trieste tea importer, is sniffing the air and placing it."
    look: They are exquisitely still, and wear a small muffler on the nose.
    mark: Black tea leaves sift from every seam of their suit.
    trace: a pinch of black tea leaves
    greeting: '"Second-class carriage, a wet dog, and fear. How do you do?"'
    life: '"I work under the Returns Office. Every crate that goes up the stairs, I can tell them the valley. I have never been back to mine."'
    shrugs: ['"I get nothing from that."', '"Stewed."', They roll the question round their mouth and look for somewhere to spit.]
    repute: '"{Person} broke off an engagement over the milk going in first."'
    wary: '"It needs," they say, "four more minutes."'
    coax: Sit with {person} and say nothing | Composure | At the third cup it pours. | You blow on it.
    errand:
      ask: '"Somebody at {place} has a chest from my own hill. I smelt it go by. One spoonful would do."'
      task: Beg a spoonful for {person}
      done: You fold it in a paper. It leans a little to the east.
      help: Have {person} pour
      helped: It is exactly at the boil, and goes exactly down your enemy's boot.
    thanks: '"Bright, brisk, a long finish," they say of {feat}.'
    grudge: '"Sweepings," they say of {feat}.'
  photographer:
    given: Kenji
    pronoun: he
    role: a newsreel cameraman
    intro: "{Person}, a newsreel cameraman, is walking backwards with his cap on the same way."
    look: His right arm is twice the size of his left, and goes round when he is nervous.
    mark: Curls of spoiled film hang out of his pockets.
    trace: a curl of cine film
    greeting: '"Could you come in again, and point at something?"'
    life: '"I was at the comet. The best position of anyone in the world. I think about that lens cap every day."'
    shrugs: ['"I was changing reels."', '"Out of frame."', "He makes a square of his fingers, and leaves you out of it."]
    repute: '"If you see {person} setting up, move. He has an instinct for where things will land."'
    wary: '"Silent," he says, tapping the camera, and then himself.'
    coax: Do something worth filming for {person} | Acrobatics | He gets it in one take, and is in your debt. | He gets it, and it will be shown with a comic trombone.
    errand:
      ask: '"A woman at {place} lost her son at sea. I have him, four seconds, waving on a quay. Hold it to the light for her."'
      task: Show {person}'s four seconds
      done: She goes through it frame by frame. It takes her an hour.
      help: Have {person} light the flares
      helped: Your enemy is blinded, and cannot help presenting the better profile.
    thanks: '"They cheered my reel of {feat} in Osaka," he says. "It was on with a Chaplin."'
    grudge: '"I have {feat} on film," he says. "I run it backwards, to cheer myself up."'
  heiress:
    given: Pandora
    pronoun: she
    child: true
    role: a millionaire's daughter
    intro: "{Person}, who is nine and will inherit a good deal of tin, has got away from her governess."
    look: She has a sailor hat, and the calm of one who has been kidnapped twice.
    mark: She carries a jigsaw puzzle in a burst box.
    trace: a piece of jigsaw sky
    greeting: '"Are you a criminal? I only ask because they are better with children."'
    life: '"Papa collects things and keeps them in the dark. I see him on Sundays. I have been leaving the windows open."'
    shrugs: ['"I was sent out of the room for that."', '"We have only got to the Tudors."', She tries your question in several places and puts it back.]
    repute: '"The last gang that took {person} came out of it with quite good French."'
    wary: '"I am not to talk to strangers," she says, "unless they are interesting."'
    coax: Teach {person} to pick a lock | Lockpicking | She has it at the second try, and pays in information. | She shows you a quicker way, and is bored.
    errand:
      ask: '"My last governess is at {place}. She was dismissed for hugging. Please give her this. It is a pen-wiper, but it means more."'
      task: Deliver {person}'s pen-wiper
      done: The governess says that the stitching is disgraceful, and puts it inside her blouse.
      help: Let {person} scream
      helped: She has had lessons.
    thanks: '"I have put my part in {feat} in my diary," she says. "The real one."'
    grudge: '"I thought {feat} rather childish," she says.'
  mountain_guide:
    given: Dolma
    pronoun: she
    role: a mountain guide
    intro: "{Person}, a mountain guide, is finding the air here rather thick."
    look: She is short and wide, and carries eighty pounds without having noticed.
    mark: Her boots are shod with triangular nails, which scar whatever she stands on.
    trace: a set of triangular nail marks
    greeting: '"Slowly, slowly. You will get there, or you will not."'
    life: '"I have taken five gentlemen to be first up the same mountain. I go ahead and move the flags."'
    shrugs: ['"Cannot see from here."', '"Maybe after the snow."', She looks at the sky and tightens a strap.]
    repute: '"{Person} carried a colonel down from twenty thousand feet. In his book he carries her."'
    wary: '"I do not rope with someone," she says, "until I have seen them fall."'
    coax: Follow {person} up the tallest thing in sight | Climbing | At the top she shares her cheese and her information. | She lowers you, like a bucket.
    errand:
      ask: '"The highest thing at {place}, tie this on it. It is for my brother. I do one everywhere."'
      task: Tie up {person}'s scarf
      done: Some breath of air finds it at once.
      help: Call "Below!" to {person}
      helped: A loop of rope drops over your enemy, and takes the strain.
    thanks: '"Good route," she says of {feat}.'
    grudge: '"In {feat}," she says, "you cut the rope."'
  crate_maker:
    given: Ezekiel
    pronoun: he
    role: a maker of packing cases
    intro: "{Person}, who builds crates for homesick things, is running a rule over something that is not his."
    look: He is a big, slow Barbadian with a pencil behind each ear.
    mark: Cedar shavings are caught in his hair and turn-ups.
    trace: a curl of cedar shaving
    greeting: '"Five foot some, and fragile, though you would not say so. What can I do for you?"'
    life: '"The secret is a little window, on the side facing home. They do not want to get out. They want to see how it is going."'
    shrugs: ['"I only do the outsides."', '"Contents unknown."', He measures the question twice and does not cut.]
    repute: '"{Person} shipped a thunderstorm to Java, and it arrived without a crease."'
    wary: '"Once I nail a thing down," he says, "it stays."'
    coax: Take the other end of {person}'s plank | Athletics | A man will say a good deal down twelve feet of cedar. | You turn round to answer him, and fell a bystander.
    errand:
      ask: '"There is a box of mine at {place} that some fool has stood with its window to the wall."'
      task: Turn {person}'s crate round
      done: The knocking inside stops. After a moment there is a sort of purr.
      help: Have {person} try it for size
      helped: A crate comes down over your enemy from behind, and is a perfect fit while it lasts.
    thanks: '"Dovetailed," he says of {feat}. "Not a nail in it."'
    grudge: '"It said Handle With Care," he says, "all over {feat}."'
