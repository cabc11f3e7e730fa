people:
  mail_flyer:
    given: Marguerite
    pronoun: she
    role: a mail pilot
    intro: "{Person}, a mail pilot, is picking bits of a hedge out of her collar."
    look: She is brown as a saddle, except for two white rings.
    mark: Her flying coat drips castor oil.
    trace: a splash of castor oil
    greeting: '"Talk fast. I left it running, and it is on a slope."'
    life: '"Nineteen crashes, and never lost a letter. I walked out of the Sahara once with a seed catalogue."'
    shrugs: ['"Cloud, that day. Solid."', '"You all look like hats to me."', She makes a small diving motion with one hand.]
    repute: '"If {person} offers you a lift, ask what she means by down."'
    wary: '"I carry them sealed," she says, "and I deliver them sealed."'
    coax: Talk crosswinds with {person} | Piloting | After ten minutes of flying your hands about, you are old comrades. | She asks where you trained, and whether it is still open.
    errand:
      ask: '"I have had a letter in my boot since 1929. It slipped down. She is at {place} now, and I have not the nerve."'
      task: Deliver {person}'s late letter
      done: The lady reads it, says "So he did ask," and sends for a timetable.
      help: Wave a handkerchief for {person}
      helped: She comes in low, without troubling to fetch the aeroplane, and everybody but you lies down.
    thanks: '"I looped the post office on my way home from {feat}," she says. "They have docked me a week."'
    grudge: '"I have seen some bad landings," she says, "and then there is {feat}."'
  forger:
    given: Benedetto
    pronoun: he
    role: a forger of antiquities
    intro: "{Person}, a forger, is beating a small bronze god with a bicycle chain."
    look: He has the sad, noble face that is on so many Etruscan tombs.
    mark: Gold leaf is stuck in his eyebrows and under his nails.
    trace: a flake of gold leaf
    greeting: '"Which century did you want?"'
    life: '"Forty pieces in the great museums, and not one has tried to come home to me. You give them everything."'
    shrugs: ['"Not my period."', '"I could make you an answer by Friday."', He licks the question and pronounces it modern.]
    repute: '"Half the Bronze Age is {person}, and the better half."'
    wary: '"I have never said a true thing for nothing," he says. "It spoils the hand."'
    coax: Pick out {person}'s best touch | Forgery | You admire the mistake that he put in on purpose. He weeps, and talks. | You admire the one part that is genuine.
    errand:
      ask: '"There is a little Venus of mine at {place}, propping something up. Only tell me how she looks."'
      task: Look in on {person}'s Venus
      done: She has moved two inches towards his street. You measure it twice.
      help: Have {person} cry fake
      helped: He screams that everything in sight is his own work. Your enemy cannot help turning something over to look.
    thanks: '"I have put {feat} on a vase, from life," he says. "It will be dug up in May."'
    grudge: '"Crude," he says of {feat}. "I was near enough to see the tool marks."'
  singer:
    given: Zuzu
    pronoun: she
    role: a nightclub singer
    intro: "{Person}, who sings at the Blue Ibis, is draped over the nearest thing to a piano."
    look: It is either very late for that dress or very early.
    mark: Her boa is shedding pink ostrich down.
    trace: a curl of pink ostrich feather
    greeting: '"Darling. Have we met, or have you just been lucky so far?"'
    life: '"The bills say I am a Russian princess. I am from Oldham, chuck, and I send Mam ten shillings a week."'
    shrugs: ['"I do not know that one. Hum it."', '"The lights were in my eyes."', She blows a smoke ring and lets it answer.]
    repute: '"Three governments pay {person} for secrets. She gives them each other''s."'
    wary: '"I never take requests," she says, "before the second bottle."'
    coax: Ask {person} to tango | Dancing | She tells you everything, upside down, during the dip. | You tread on the hem, and something expensive gives way.
    errand:
      ask: '"There is a boy at {place} who means to shoot himself over me on Saturday. Give him back his ring, and this address. She is a nice girl and keeps bees."'
      task: Let down {person}'s admirer
      done: He says that his life is over, and asks what kind of bees.
      help: Give {person} her note
      helped: She goes up to the top C. Every piece of glass near your enemy resigns.
    thanks: '"I do a number about {feat}," she says. "You are taller in it, and I do more."'
    grudge: '"I have been booed," she says, "but I never had a night like {feat}."'
  purser:
    given: Percival
    pronoun: he
    role: an airship purser
    intro: "{Person}, a purser of the Monsoon Line, is away from his ship, and finding the place poorly run."
    look: His whites are so stiff that he may be only resting in them.
    mark: His ticket punch leaks tiny cardboard stars.
    trace: a sprinkle of cardboard stars
    greeting: '"Good afternoon. Are we first class, or are we merely travelling?"'
    life: '"When the Zenobia broke in two, I served luncheon in both halves."'
    shrugs: ['"That is not on the manifest."', '"I shall have enquiries made." He does not.', '"The Line regrets."']
    repute: '"{Person} weighs you with one look, and is never out by a pound or a grandfather."'
    wary: '"Our passengers," he says, "have never been anywhere or done anything."'
    coax: Treat {person} exactly as a duchess would | Etiquette | You forget his name so perfectly that he can refuse you nothing. | You say please once too often.
    errand:
      ask: '"A passenger has gone off to {place} with one of our teaspoons. I do not want a scene. I want the spoon."'
      task: Recover {person}'s teaspoon
      done: The bishop gives it up quietly, and then, after a struggle, the sugar tongs.
      help: Have {person} sound the dinner gong
      helped: Breeding tells. Your enemy has half turned to go and dress.
    thanks: '"In view of {feat}," he says, "I have moved you away from the engines."'
    grudge: '"Since {feat}," he says, "I am afraid that we are always full."'
  plinth_keeper:
    given: Devaki
    pronoun: she
    role: keeper of an empty shrine
    intro: "{Person}, who keeps an empty shrine, is here with a garland and a law degree."
    look: She wears a grey sari and spectacles, and has outlasted four colonial secretaries.
    mark: The fresh garland on her arm drops marigold petals.
    trace: a marigold petal
    greeting: '"If you are going to say that it is a complex question, I have a train to catch."'
    life: '"Every day I buy a ticket to the museum and garland him, and every day they put me out. The attendant and I exchange cards at New Year."'
    shrugs: ['"I do not know. You see how easily it is said?"', '"Ask a professor. He will not know at length."', She makes a note to find out.]
    repute: '"The Trustees have a special bell for when {person} is in the building."'
    wary: '"My grandfather helped a visitor with some questions," she says. "The visitor came back with a crane."'
    coax: Ask {person} what the label gets wrong | Ancient Lore | It takes an hour, and you follow it. She decides that you can be told things. | You quote the catalogue.
    errand:
      ask: '"One of his toes has been seen at {place}, in use as a paperweight. I have brought a stone of the same size."'
      task: Exchange {person}'s stone for the toe
      done: The toe wriggles a little in your pocket, like one getting into a bath.
      help: Let {person} serve her writ
      helped: It runs to ninety pages, and she serves it overarm.
    thanks: '"I have cited our conduct of {feat} as a precedent," she says.'
    grudge: '"I expected nothing from {feat}," she says, "so it is odd that I am angry."'
  correspondent:
    given: Hildy
    pronoun: she
    role: a foreign correspondent
    intro: "{Person} of the Chicago Clarion is typing on her knee, and has got somewhat ahead of events."
    look: Her hat has been through two revolutions, in both senses.
    mark: Her hands are purple with carbon paper.
    trace: a purple carbon smudge
    greeting: '"Name, age, and what did you feel at that moment?"'
    life: '"They sent me out to do hats. There was a man under one of them with a bomb, and I have not been home since."'
    shrugs: ['"Unconfirmed."', '"If I knew that, it would be on the street by now."', She hits the carriage return at you.]
    repute: '"{Person} reported my death, and so well that I hated to write in."'
    wary: '"You can read it tomorrow," she says, "for two cents."'
    coax: Offer {person} an exclusive | Negotiation | She gives you hers, and takes your life story as security. | She has already run it, with better quotes.
    errand:
      ask: '"The man from The Times is at {place}, about to file. Ask him about his old school. I need two hours."'
      task: Delay {person}'s rival
      done: He is still on the second eleven when the cable office shuts.
      help: Let {person} ask for a statement
      helped: She asks how the scheme was thought of. Your enemy simply cannot help it.
    thanks: '"Page one, {feat}, by Our Eyewitness," she says. "They nearly spelled you right."'
    grudge: '"I had to cut what I saw of {feat}," she says. "We are a family paper."'
  pearl_diver:
    given: Jumana
    pronoun: she
    role: a pearl diver
    intro: "{Person}, a pearl diver, is opening oysters without looking at them."
    look: She has a chest like a barrel organ, and breathes about once a paragraph.
    mark: Her sleeves glitter with chips of oyster shell.
    trace: a chip of mother-of-pearl
    greeting: '"Louder. I left my ears at twelve fathoms."'
    life: '"It is busy down there now. Statues, all walking. One of them stood aside for me."'
    shrugs: ['"Empty." She throws it over her shoulder.', '"I was under."', She holds her breath until you give up.]
    repute: '"{Person} found the biggest pearl in the Gulf, and put it back until prices improve."'
    wary: '"The ones that open easily," she says, "are dead."'
    coax: Hold your breath against {person} | Swimming | You lose by only two minutes, and she is impressed. | You come round with her fanning you.
    errand:
      ask: '"My father died owing a boat owner, and it came down to me. He is at {place}. Give him this, and see him cross it out."'
      task: Pay off {person}'s inheritance
      done: He looks at the pearl for a long time, hunting for a reason. Then he uncaps his pen.
      help: Tug the line for {person}
      helped: She rises out of something that nobody could have been in for so long, and takes your enemy by the ankles.
    thanks: '"For {feat}," she says, and drops something small and cold in your hand.'
    grudge: '"I have met sharks," she says, "who would not have had {feat} on their conscience."'
  ex_king:
    given: Bogdan
    pronoun: he
    role: a king, now selling motor cars
    intro: "{Person}, formerly a king and now in motor cars, is offering his card."
    look: You have licked the back of that profile.
    mark: His one good uniform rattles with mothballs.
    trace: a stray mothball
    greeting: '"Please, do not kneel. Unless you would like to see the suspension."'
    life: '"I reigned for eleven years and nobody was ever pleased. Last week I sold a dentist a two-seater, and he sang."'
    shrugs: ['"We were never told anything."', '"One had a minister for that."', He waves slightly.]
    repute: '"They have asked {person} to come back twice. He says it is his busy season."'
    wary: '"The last time I confided in someone," he says, "I had to leave in a laundry van."'
    coax: Talk motors with {person} | Driving | You take him through a hairpin at sixty, with the noises, and he has not been so happy since the abdication. | You praise the make that he was shot at in.
    errand:
      ask: '"My old assassin is at {place}, and down on his luck. Give him this. Say that it is from a well-wisher."'
      task: Take {person}'s envelope to the assassin
      done: '"I only missed because he smiled," says the old man, and blows his nose.'
      help: Let {person} give a royal command
      helped: He says "Kneel," as he used to. Your enemy is half way down before thinking.
    thanks: '"For {feat} I make you a count," he says. "It carries five per cent off tyres."'
    grudge: '"We have not forgotten {feat}," he says, and it is the cold We.'
  card_sharp:
    given: Valentine
    pronoun: they
    role: a card sharp
    intro: "{Person}, a card sharp, is playing patience and cheating."
    look: They are slim and sleek in white tie, and have been thrown off the best ships afloat.
    mark: Spare aces keep working loose from their cuffs.
    trace: a spare ace of clubs
    greeting: '"I hardly know the rules. Is it the one with the little hearts?"'
    life: '"I was dealt a royal flush once, honestly. I folded. I thought it was a trap."'
    shrugs: ['"Pass."', '"Not in this pack."', They fan the cards and show you fifty-two backs.]
    repute: '"Count your fingers after {person}. You may have more."'
    wary: '"You have to pay," they say, "to see."'
    coax: Cut {person} for it | Gambling | You both turn up the same king, and they laugh until it all comes out. | You turn up the rules for bridge.
    errand:
      ask: '"I skinned a honeymooner by mistake. He is at {place}. Lose this to him, and make it look like skill."'
      task: Lose {person}'s money back
      done: It takes three hours. He keeps throwing away aces.
      help: Let {person} deal
      helped: The whole pack goes off in your enemy's face like a flock of doves.
    thanks: '"After {feat} I would play you straight," they say. "If I remember how."'
    grudge: '"You overbid {feat}," they say, "and other people paid."'
  customs_man:
    given: Yusuf
    pronoun: he
    role: a customs inspector
    intro: "{Person}, a customs inspector, is looking at you as though you had a false bottom."
    look: He is stout and mournful, and nothing has surprised him since 1919.
    mark: He is dusty with the blue chalk that he marks trunks with.
    trace: a smear of blue chalk
    greeting: '"Anything to declare? Take your time. Most people have."'
    life: '"If it is going home, I cannot see it. It is a medical condition. Last week I could not see an obelisk."'
    shrugs: ['"It did not come through me."', '"Nothing to declare."', He chalks a cross on you and looks at the next person.]
    repute: '"{Person} cannot be bribed. People come from all over to try."'
    wary: '"It is usual," he says, "for me to ask and you to perspire."'
    coax: Declare everything to {person} | Composure | Nobody ever has. He is so shaken that he reciprocates. | You forget one small thing, and he finds it.
    errand:
      ask: '"I seized a doll in 1922, on a technicality. The owner is at {place}. The appeal has just been allowed."'
      task: Return {person}'s seized doll
      done: The owner is twenty, with a cigarette. "Mathilde," she says, and drops it.
      help: Have {person} open the baggage
      helped: He requires your enemy to turn out every pocket, and such is habit that one is turned.
    thanks: '"I have passed {feat}," he says, "free of duty."'
    grudge: '"Since {feat}," he says, "I shall be wanting the linings out."'
  dhow_captain:
    given: Mwanaisha
    pronoun: she
    role: a dhow captain
    intro: "{Person}, master of the dhow Patience, is sniffing for a wind, and does not think much of what there is."
    look: She is sixty, and stands as if the ground might try something.
    mark: She eats dates all day, and fires the stones with accuracy.
    trace: a clean-sucked date stone
    greeting: '"Cargo or passenger? Cargo gets the shade."'
    life: '"My family were sailing to India when yours were afraid of the next village. Then a Portuguese came and asked us the way, and got a statue."'
    shrugs: ['"Not in my waters."', '"God knows, and has not signalled."', A date stone goes past your ear.]
    repute: '"{Person} has buried three husbands at sea, and can give you the positions."'
    wary: '"I do not give soundings," she says, "to strange ships."'
    coax: Recite the stars to {person} | Navigation | You use their Arabic names, and she makes room for you. | You put Canopus in the north, and she steers round you.
    errand:
      ask: '"My son is at {place}, being an accountant. Give him this rope. He need not do anything. Only let him smell it."'
      task: Take {person}'s rope to her son
      done: He says that he is very happy here. His hands have tied a bowline.
      help: Hail {person}
      helped: A cargo hook comes out of nowhere and takes your enemy by the belt.
    thanks: '"I tell {feat} from here to Lamu," she says. "I have given myself more weather."'
    grudge: '"After {feat}," she says, "I would not ship you as ballast."'
  philologist:
    given: Gudrun
    pronoun: she
    role: a professor of dead languages
    intro: "{Person}, a professor of dead languages, is muttering in one of them."
    look: She has two pairs of spectacles on her head and is looking for a third.
    mark: She takes snuff, and mostly misses.
    trace: a spill of brown snuff
    greeting: '"Hail, stranger, may your barley be counted. Forgive me. Hello."'
    life: '"Thirty years I gave to one tablet. Then my cook looked over my shoulder and said, that is how Granny did lentils."'
    shrugs: ['"There the text breaks off."', '"Meaning uncertain. Possibly a kind of goat."', She sneezes in the subjunctive.]
    repute: '"{Person} has put her cook''s name first on the book. The university is beside itself."'
    wary: '"I could not commit myself," she says, "before publication."'
    coax: Address {person} in Old Zerzani | Languages | She has never heard it from the outside, and tells you all that she knows. | You have called her a granary.
    errand:
      ask: '"An inscribed stone has fetched up at {place}, low down. My knees are no longer scholarly. Take a rubbing."'
      task: Take a rubbing for {person}
      done: It is four thousand years old, and says that the foreman is a donkey.
      help: Have {person} pronounce the curse
      helped: It is a receipt for onions, but your enemy goes the colour of lard.
    thanks: '"I have given {feat} a footnote," she says. "A long one, from personal observation."'
    grudge: '"There is a word for {feat}," she says. "It is only found on drains."'
  stunt_rider:
    given: Dusty
    pronoun: they
    role: a film stunt rider
    intro: "{Person}, who falls off things for the pictures, is getting up from something."
    look: They are dressed as a sheikh to the waist, and below that as a bride.
    mark: Splinters of sugar glass tinkle out of their clothes.
    trace: a splinter of sugar glass
    greeting: '"Howdy. Shake the left, the right is not set yet."'
    life: '"Forty million people have seen me, and all from the back. My own ma only knows me when I leave."'
    shrugs: ['"I was unconscious for that."', '"Not my scene, friend."', They shrug, and something clicks.]
    repute: '"{Person} has died two hundred times, and gets a dollar extra if it is in water."'
    wary: '"They do not pay me to talk," they say. "That is a different union."'
    coax: Try {person}'s saddle fall, off whatever is handy | Riding, harm | You drop just as a shot man should. They whistle, and open up. | You drop just as a shot man does.
    errand:
      ask: '"My old mare got sold to a fellow at {place}. Take her this apple, and say bang. She likes to keep her hand in."'
      task: Visit {person}'s old mare
      done: She dies beautifully, on the spot, and opens one eye for the apple.
      help: Shout "Action!" for {person}
      helped: Somebody dressed exactly like you comes down from a great height, and your enemy goes for the wrong one.
    thanks: '"They are filming {feat}," they say. "I get to be you. Somebody prettier is me."'
    grudge: '"Where I work," they say, "we would have shot {feat} again."'
  blaster:
    given: Dilys
    pronoun: she
    role: a quarry blaster
    intro: "{Person}, a blaster from the Welsh slate, is keeping something warm in her cardigan."
    look: She is a cosy little body, and everyone is standing some way off.
    mark: She wears loops of fuse round her neck, and snips bits off.
    trace: a snipped end of fuse
    greeting: '"There you are, bach. Not on that box."'
    life: '"I can take the wall off a museum and not wake the cat. It is only like pastry. Cold hands."'
    shrugs: ['"Never heard a thing. Well, I would not."', '"That one has not gone off, has it?"', She counts to five and looks puzzled.]
    repute: '"Take the cake if {person} offers it, but ask first whether it is cake."'
    wary: '"Least said," she says, tamping.'
    coax: Help {person} crimp her detonators | Demolitions | It is like shelling peas, and leads to the same sort of talk. | She takes it from you very, very gently.
    errand:
      ask: '"I left my other handbag at {place}. Keep it level, there is a love, and if it is sweating, walk."'
      task: Make {person}'s handbag safe
      done: It is sweating. You sink it in a bucket, and have aged.
      help: Put your fingers in your ears for {person}
      helped: There is a small cough, and something just behind your enemy is not there.
    thanks: '"Lovely and clean, {feat} was," she says. "All fell inwards."'
    grudge: '"Too much powder and no thought," she says. "That was {feat}."'
  house_detective:
    given: Horace
    pronoun: he
    role: a hotel detective
    intro: "{Person}, the detective from the Splendide, is here behind a small palm that he has brought with him."
    look: He has flat feet and an eye shaped by keyholes.
    mark: The palm that he carries about is dribbling earth.
    trace: a trickle of potting earth
    greeting: '"You have not seen me. Are you married to anybody here?"'
    life: '"Twenty years, and I have yet to meet a Mr and Mrs Smith. Then last June I did. I had them in the cells all night."'
    shrugs: ['"Checked out."', '"I had a frond in the way."', He withdraws into the foliage.]
    repute: '"{Person} is a great comfort. You always know just where he is."'
    wary: '"The management," says the palm, "does not discuss its guests."'
    coax: Pretend that you cannot see {person} | Deception | You wonder aloud where the great detective can be. He emerges, radiant, and confides. | You catch his eye, and he is crushed.
    errand:
      ask: '"There is a chambermaid at {place} who was sacked on my evidence. It was a magpie. Here is her character, signed."'
      task: Clear {person}'s chambermaid
      done: She reads it through, and asks you to tell him that she always watered him on purpose.
      help: Call on {person} to step out
      helped: A small palm, which was not there before, lays a hand on your enemy's shoulder.
    thanks: '"As one professional to another," he says, "{feat}." He touches a leaf to his hat.'
    grudge: '"In view of {feat}," he says, "I shall be counting your towels."'
  shoeshine:
    given: Momo
    pronoun: he
    child: true
    role: a shoeshine boy
    intro: "{Person}, a shoeshine boy of ten, has already started on your left foot."
    look: He has a man's waistcoat and the eyes of a bank.
    mark: He is ox-blood polish up to the elbows.
    trace: a smear of ox-blood polish
    greeting: '"Bonjour, hello, salaam, grüss Gott. You have stepped in something from the docks."'
    life: '"I have six boys under me, and a share in a taxi. When I am twelve I shall retire and go to school."'
    shrugs: ['"That one wears sandals. I know nothing."', '"For that I would have to invent, and it is extra."', He spits, and rubs.]
    repute: '"The French consul owes {person} money."'
    wary: '"Shoes, one piastre," he says. "Conversation is by arrangement."'
    coax: Talk terms with {person} | Negotiation | You shake hands. He says that it is a pleasure to be robbed by an artist. | You find that you have bought a year of shines.
    errand:
      ask: '"My sister is at {place}. Give her this for the school fees. Say it is from our uncle in America. There is no uncle."'
      task: Be the friend of {person}'s uncle
      done: She counts it, and says to tell the uncle to wash his neck.
      help: Glance down at {person}
      helped: Your enemy's laces have been tied together for some time.
    thanks: '"For {feat}, no charge," he says, and looks ill.'
    grudge: '"Since {feat}," he says, "I do you only the one shoe."'
