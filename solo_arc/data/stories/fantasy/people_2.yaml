people:
  charcoal_burner:
    given: Griff
    pronoun: he
    role: a charcoal burner
    intro: "{Person}, a charcoal burner, is sitting on a one-legged stool so as not to drop off."
    look: He is huge and shy, and smoulders slightly at one elbow.
    mark: He is black with charcoal, all but the eyelids.
    trace: a smudge of charcoal
    greeting: '"Sorry," he says, in case.'
    life: '"I only take what the wood offers. Last year it offered me a branch, on the head, and I said thank you."'
    shrugs: ['"Sorry. I am mostly with trees."', He turns the question over and banks it up for later.]
    repute: '"{Person} lost his temper once. It is still warm, under the turf."'
    wary: '"If I let air in," he says, "it all goes up."'
    coax: Sit by {person} and say nothing | Composure | After an hour he says that he has enjoyed the talk, and adds to it. | You remark that it is peaceful. It was.
    errand:
      ask: '"I cut an ash once, without asking, and the stump has ended up at {place}. I have grown it a new one, in a pot. I cannot go myself."'
      task: Set {person}'s sapling by the stump
      done: As you put it down, the old stump moves over to make room.
      help: Tell {person} that he may be angry
      helped: He says "Now look," and stands up, and goes on standing up.
    thanks: '"I think about {feat}, nights," he says. "It keeps in nicely."'
    grudge: '"I am not sorry about what I said about {feat}," he says. "Sorry."'
  shadow_dyer:
    given: Sidony
    pronoun: she
    role: a dyer of shadows
    intro: "{Person}, who dyes shadows for those who have paid theirs away, is looking at yours and sucking her teeth."
    look: She is brisk and handsome, and casts three, as samples.
    mark: Her arms drip blue woad.
    trace: a drip of blue woad
    greeting: '"Who sold you that? It does not even meet your feet."'
    life: '"Brides, mostly. The hill takes theirs at the church door. I run them up something, and the husband never notices. That is the sad part."'
    shrugs: ['"Not my colour."', '"That will not take, dear."']
    repute: '"{Person} did my aunt so well that it goes out without her."'
    wary: '"I see people with nothing behind them. One learns to be discreet."'
    coax: Tell {person} which of her three is real | Observation | None of them. She is silent a moment, and then tells you anything you like. | You pick the cheap one.
    errand:
      ask: '"A customer at {place} is about to be married with nothing on the ground. Do not fold it."'
      task: Deliver {person}'s shadow
      done: You unroll it at her heels. It curtsies a moment before she does.
      help: Have {person} throw her samples
      helped: Three enormous shadows rear up behind you, with clubs.
    thanks: '"After {feat} you ought to have a longer one," she says. "Come in for a fitting."'
    grudge: '"I thought that {feat} would come out in the wash," she says. "It has not."'
  poacher:
    given: Kit
    pronoun: they
    role: a poacher
    intro: "{Person}, a poacher, turns out to have been here for some time."
    look: They are lean and freckled, in a coat that kicks now and then.
    mark: They crack hazelnuts without stopping, and drop the shells.
    trace: a litter of hazelnut shells
    greeting: '"Just out for a walk," they say. "So is the pheasant."'
    life: '"Anyone can take a rabbit. I had a sunset off Long Tom Tor last week, and he has not missed it yet."'
    shrugs: ['"Never set a wire there."', '"Search me. No, do not."']
    repute: '"{Person} has never paid for anything, and gives the best presents."'
    wary: '"You walk like a keeper," they say.'
    coax: Take something out of {person}'s coat | Sleight of Hand | You hand back the ferret. They are delighted, and hand back your purse. | You find the ferret by the wrong end.
    errand:
      ask: '"I took a dawn chorus from {place}, and I cannot get a lie-in. Put it back for me."'
      task: Let {person}'s birdsong out of the bag
      done: It all goes up at once. An old man takes off his cap.
      help: Lead them over {person}'s wire
      helped: There is a twang, and for a moment a pair of boots where a face was.
    thanks: '"That is for {feat}," they say. You find that there is a trout in your pocket.'
    grudge: '"I would have thrown {feat} back," they say.'
  shipwright:
    given: Piers
    pronoun: he
    role: a shipwright who has never seen the sea
    intro: "{Person}, a shipwright, is drawing a hull in the air with both hands."
    look: He has a rolling walk, which he got from a book.
    mark: His beard and breeches are tacky with tar.
    trace: a dab of tar
    greeting: '"Ahoy," he says. "Am I saying that right?"'
    life: '"She will take ninety souls and a cow. My wife will not come. I have built her a cabin anyway, with the window where she likes it."'
    shrugs: ['"Uncharted."', '"That is either port or starboard of what I know."']
    repute: '"{Person} was seasick on a wet lawn."'
    wary: '"Loose talk sinks something," he says. "I forget what."'
    coax: Tell {person} which end is the front | Boating | He had wondered. In his gratitude he holds nothing back. | He shows you the book, and you lose confidence.
    errand:
      ask: '"There is a shell at {place} that has the sea in it. Would you listen, and tell me whether it sounds friendly?"'
      task: Listen to the shell for {person}
      done: It sounds enormous, and as if it has never heard of rent.
      help: Have {person} throw a line
      helped: It is the first knot of his that has ever held, and for a count of five it has somebody in it.
    thanks: '"On account of {feat} I have put you down for a berth," he says. "Next to the cow."'
    grudge: '"Since {feat}," he says, "I find that she only takes eighty-nine."'
  layer_out:
    given: Dorcas
    pronoun: she
    role: a layer-out of the dead
    intro: "{Person}, who lays out the dead, is eating a bun and guessing your height."
    look: She is round and rosy, and dimples easily.
    mark: Dried lavender spills from her pockets.
    trace: a few heads of dried lavender
    greeting: '"Ooh, a warm one," she says, shaking hands.'
    life: '"I like to send them back nice. It is only a loan, after all, the clay. You would not return a dish dirty."'
    shrugs: ['"Nobody has mentioned it, and they tell me everything."', '"Bless you, no."']
    repute: '"My uncle looked so well when {person} had done that my aunt started nagging him again."'
    wary: '"I am used to people who let me do the talking," she says.'
    coax: Lie still and let {person} practise | Composure | She chats away as she ties up your jaw, and leaves out nothing. | You giggle. She says that they never do.
    errand:
      ask: '"I sent old Mr Mudge off without his spectacles, and he is bumping about at {place}."'
      task: Take the spectacles to {person}'s client
      done: They rise to about five foot six, look round, say "Ah," and go out.
      help: Have {person} get out her tape
      helped: She measures the opposition, kindly, and asks about elm or oak. It would give anyone pause.
    thanks: '"For {feat} I shall do you free," she says, "with the good pennies."'
    grudge: '"After {feat}," she says, "I shall part your hair on the wrong side."'
  tumbler:
    given: Zillah
    pronoun: she
    role: a rope dancer
    intro: "{Person}, a rope dancer, is getting about the place without putting a foot down."
    look: She is wiry and fiftyish, with feet like hands.
    mark: Tin spangles drop from her jacket.
    trace: a tin spangle
    greeting: '"Up here, duck."'
    life: '"Thirty-one years since I touched ground, so I owe it nothing. It is keeping a spot for me, though. I see it looking."'
    shrugs: ['"Over my head, and that is saying something."', '"Sounds like a floor matter."']
    repute: '"{Person} had all four children on a tightrope, and never dropped one."'
    wary: '"I do not talk down to people. Come up or go without."'
    coax: Join {person} on her level | Acrobatics | You wobble out to her, and she gossips like a starling. | She peers down, and asks what it is like.
    errand:
      ask: '"They tell me there is a pot of violets at {place}. People will keep them so low."'
      task: Pick violets for {person}
      done: You take a bit of the earth as well. It is what she really wanted to smell.
      help: Look up, so that {person} knows it is time
      helped: She arrives from above, on somebody's shoulders, and takes a bow there.
    thanks: '"We made a good turn of {feat}, you and I," she says. "Lovely footwork."'
    grudge: '"I was on the bill for {feat}," she says. "No net, and no act either."'
  frost_clerk:
    given: Yvo
    pronoun: he
    role: a clerk to the Frost
    intro: "{Person}, a clerk to the Frost, is keeping well away from anything warm."
    look: He is young and exquisitely neat, with a drop frozen to his nose.
    mark: Ferns of frost spread over whatever he touches, and last for days.
    trace: a fern of unmelted frost
    greeting: '"I will not shake hands," he says. "People find it hard to leave off."'
    life: '"I do the windows. Eleven thousand a night, no two alike, and people breathe on them to see if it is raining."'
    shrugs: ['"That is Thaw''s department."', '"I only see the outsides of houses."']
    repute: '"{Person} does the baker''s girl''s window in roses. She thinks it is damp."'
    wary: '"One does not like to break the ice. It is the firm''s property."'
    coax: Tell {person} which window was his best | Persuasion | Somebody looked! He drips with emotion, and tells you everything. | That one was done by a temporary.
    errand:
      ask: '"I nipped a seedling at {place} that was not on the list. Could you put this sock over it?"'
      task: Wrap up {person}'s seedling
      done: It is a bean. By the time you go it has lifted its head.
      help: Have {person} put one finger down
      helped: Everything underfoot goes to glass for six yards round, except for two patches the shape of your feet.
    thanks: '"I have done {feat} on the dairy window," he says. "You will have to be up by seven."'
    grudge: '"In view of {feat}," he says, "I should lag your pump."'
  cheesewife:
    given: Winifred
    pronoun: she
    role: a cheesewife
    intro: "{Person}, a cheesewife, has a truckle on her hip and is jogging it."
    look: She has red arms, a calm brow and a wire at her belt.
    mark: She is forever paring cheese, and is stuck all over with rind.
    trace: a paring of cheese rind
    greeting: '"Eat that," she says. "Now, what?"'
    life: '"This one wants five years. They tell me there is not one. Well, that is not the cheese''s fault."'
    shrugs: ['"Not ripe."', '"I could not say. Eat that."']
    repute: '"{Person} has a blue in the back cave that has been asked to stand for the vestry."'
    wary: '"I do not cut a thing until it is ready, and that goes for acquaintance."'
    coax: Eat {person}'s strongest without weeping | Composure, harm | She has waited years for somebody worth talking to. | You come round with your head in a trough.
    errand:
      ask: '"I have one ripening at {place} that wants turning. Speak first, so that it knows you are there."'
      task: Turn {person}'s cheese
      done: It resists a little, and then settles with a sigh.
      help: Have {person} bowl the truckle
      helped: Forty pounds of hard cheese arrives at shin height.
    thanks: '"I have laid one down for {feat}," she says. "Come back in five years. I mean it."'
    grudge: '"There was something off about {feat}," she says, and does not offer you any.'
  old_tipstaff:
    given: Rafe
    pronoun: he
    role: an unfrocked tipstaff
    intro: "{Person}, once a tipstaff, is trying to stand in a way that does not alarm people."
    look: He has a broken nose, and knuckles worn flat by doors.
    mark: His left leg is his old staff of office, and stamps a little crown wherever he treads.
    trace: the stamp of a little crown
    greeting: '"Open up," he says. "Hello. I meant hello."'
    life: '"Nine hundred doors. Then one was opened by a little lad who had packed his own bag. I said wrong house. They had my pension and my leg."'
    shrugs: ['"Nobody home."', '"I only ever read the top line."']
    repute: '"{Person} took our table in the bad year. Last spring he brought it back, on his head."'
    wary: '"I have given enough names," he says.'
    coax: Treat {person} as an invited guest | Insight | Nobody ever has. He wipes his foot for a full minute, and talks. | You say "Come along," and he puts out his wrists.
    errand:
      ask: '"I had a cradle off some people, and have traced them to {place}. I expect the baby is thirty now."'
      task: Return {person}'s cradle
      done: He is thirty-two, and his wife is due in a month.
      help: Have {person} knock
      helped: He does it on the nearest thing to hand. Everyone who has ever owed money stops dead.
    thanks: '"It is good to have {feat} to look back on," he says, "among the rest."'
    grudge: '"I know {feat} for what it was," he says. "I was in the trade."'
  returned_child:
    given: Posy
    pronoun: she
    child: true
    role: a returned rent, aged eight or ninety
    intro: "{Person}, who was paid to a hill as rent and came back no older, is peeling an apple."
    look: She has a child's face, and folds her hands like a grandmother.
    mark: She peels apples in one long curl, and leaves the peel about.
    trace: a long curl of apple peel
    greeting: '"Do not crouch, young person. I knew your sort before you were born."'
    life: '"It was not unkind. It kept us on a shelf, and took us down to look at. When I got home my baby brother had died of old age."'
    shrugs: ['"After my time."', '"I shall tell you when you are older."']
    repute: '"Do not offer {person} a sweet. Offer her a gin."'
    wary: '"I was told not to speak to strangers, and now everybody is one."'
    coax: Remember a skipping rhyme for {person} | Folklore | It is the one from her street. She does the actions, and then she talks. | "Those are the new words," she says coldly.
    errand:
      ask: '"The doorpost with my height on it has ended up at {place}. Take this string. I think I may have started again."'
      task: Hold {person}'s string to the doorpost
      done: You try it three times, to be sure. It is a quarter of an inch over.
      help: Ask {person} to cry
      helped: She does it like a professional. Every head turns, and she winks at you through it.
    thanks: '"I have seen a good deal," she says, "and {feat} was not the worst of it. Have a quarter."'
    grudge: '"I shall remember {feat}," she says, "and I have all my life ahead of me."'
  hermit:
    given: Eustace
    pronoun: he
    role: a hermit on his day off
    intro: "{Person}, a hermit, has come out for the day and is looking round for somebody to tell."
    look: He is all beard and eagerness.
    mark: He is hung with cobwebs from sitting still.
    trace: a rag of cobweb
    greeting: '"A person! Do not go. I have been thinking of something since Easter."'
    life: '"Nineteen years of solitude, and I will tell you the secret of it. One should be a different kind of man."'
    shrugs: ['"No! But it reminds me of a long story."', '"I have renounced that. What was it?"']
    repute: '"The saint used to appear to {person}, but could not get away."'
    wary: He would love to tell you, and will, as soon as he has finished about his knee.
    coax: Get a word in with {person} | Leadership | You say "Stop," and then "Answer." He finds it thrilling. | You learn about the other knee.
    errand:
      ask: '"An anchoress has had her cell set down at {place}. We have been not speaking for years, and I feel it is going somewhere. Take her this blank page."'
      task: Deliver {person}'s blank page
      done: After a while it comes back through the squint, turned over.
      help: Introduce {person}
      helped: He takes hold of a sleeve and begins at his childhood.
    thanks: '"I have told the spiders all about {feat}. Several have moved."'
    grudge: '"As to {feat}, I have nothing to say," he says, and it nearly kills him.'
  oath_pedlar:
    given: Crispin
    pronoun: he
    role: a pedlar of second-hand oaths
    intro: "{Person}, a pedlar of second-hand oaths, has his tray open before you have stopped walking."
    look: He has a wide, sincere face, also second-hand.
    mark: His stock is fixed to his coat with brass pins, which keep falling out.
    trace: a bent brass pin
    greeting: '"Till death us do part, friend? Hardly used."'
    life: '"I buy them off people who cannot keep them, and find them good homes. There is one of my own in here somewhere. I have priced it very high."'
    shrugs: ['"Out of stock."', '"I could swear to it, but that is extra."']
    repute: '"I had a Never Again off {person}, and it went in a fortnight."'
    wary: '"Free? I have heard of it. How does it work?"'
    coax: Beat {person} down | Negotiation | You get the whole truth for a halfpenny, with nothing but the truth thrown in. | You appear to have vowed to avenge somebody called Alan.
    errand:
      ask: '"I have an I Will Mend That Gate that is about to turn. The gate is at {place}. Be a friend."'
      task: Keep {person}'s oath for him
      done: It takes two nails. Something small that had been growling behind it wags, and vanishes.
      help: Have {person} pin one on
      helped: He brushes past, and somebody finds that they have sworn to count to ten.
    thanks: '"Since {feat}, your word is fetching ninepence," he says.'
    grudge: '"Since {feat} I cannot shift anything of yours," he says. "I have tried it in the penny tray."'
  steeplejack:
    given: Averil
    pronoun: she
    role: a steeplejack
    intro: "{Person}, a steeplejack, is holding on to something, as she always does below a hundred feet."
    look: She is young and windburnt, and focuses about six miles behind you.
    mark: Her trousers are plastered with jackdaw droppings.
    trace: a flake of jackdaw droppings
    greeting: '"So that is what you look like from the side."'
    life: '"You can see the hills move, from the top. They do not creep, like people say. They lean in, like folk round a cot."'
    shrugs: ['"Too close. I cannot make it out."', '"Was it on a roof?"']
    repute: '"{Person} fell off Saint Orrin''s, and was heard to say that the gutters wanted doing."'
    wary: '"I never put my weight on anything I have only just met."'
    coax: Check {person}'s tackle with her | Repair | You find a frayed strand. She looks at it for a while, and tells you what you want. | You undo something, and she takes it away from you.
    errand:
      ask: '"My dad left his cap on the highest bit of {place}, the day he stopped. I go past and go past."'
      task: Fetch down the cap for {person}
      done: There are three eggs in it. You leave it, and think that she will be pleased.
      help: Have {person} let go the pulley
      helped: A bucket of mortar comes down from somewhere, with beautiful accuracy.
    thanks: '"I have scratched {feat} on the weathercock," she says. "Only God and me will see it."'
    grudge: '"I put my weight on you in {feat}," she says. "Rotten right through, under the paint."'
  tally_cutter:
    given: Vesey
    pronoun: they
    role: a tally cutter
    intro: "{Person}, a tally cutter, looks up as you arrive and makes a notch."
    look: They are spare, grey and symmetrical.
    mark: Curled wood shavings hang all down their front.
    trace: a curled wood shaving
    greeting: '"Good day. That is one each."'
    life: '"I have never owed or been owed overnight. Somebody once left me a pie, with no name. That was fourteen years ago, and I am not well."'
    shrugs: ['"Nought."', '"I have only my half of that."']
    repute: '"I smiled at {person} on Monday, and had it back by the carrier."'
    wary: '"If I tell you, you will owe me, and neither of us will sleep."'
    coax: Show that {person} is already in your debt | Clausecraft | You have been keeping the draught off them. They pay at once, in facts. | It comes out the other way, and you have to hold their coat.
    errand:
      ask: '"I have traced the dish to {place}. Take this pie. It is the same pie, plus interest."'
      task: Repay {person}'s pie
      done: An old woman says that she has no idea what you mean, and gives you a cake to take back.
      help: Have {person} read out the account
      helped: It is everything that the other side has ever borrowed, from a rattle onward. Nobody could help stopping to dispute an item.
    thanks: '"I cannot find a stick long enough for {feat}," they say. "I shall have to owe you." They try it again. "Owe."'
    grudge: They show you a stick with one deep notch. "That is {feat}," they say.
  curate:
    given: Humphrey
    pronoun: he
    role: a curate whose church has wandered off
    intro: "{Person}, a curate, is asking whether anybody has seen a small church, rather shy."
    look: He is damp and hopeful, and has worn through his gaiters.
    mark: He carries the altar candle everywhere, lit, and is ribbed with white tallow.
    trace: a run of white candle grease
    greeting: '"Peace be with you, if that is convenient."'
    life: '"It went during my sermon. I do not say because of. I keep the light in, so that it will be just as it was."'
    shrugs: ['"It is a mystery. Not one of the good ones."', '"I used to be sure about that."']
    repute: '"{Person} buried my mother from a cowshed, and I never heard it done better."'
    wary: '"People tell me things under the seal, and I lose track of which."'
    coax: Give {person} the responses | Singing | He has been doing both parts for a year. He weeps, and is yours. | You come in with the one for burials at sea.
    errand:
      ask: '"Somebody has seen a hassock at {place}. It may be nothing."'
      task: Look into {person}'s hassock
      done: It is one of his, and still warm. Beside it are the tracks of a porch.
      help: Have {person} say "Let us pray"
      helped: Habit is a great thing. For three seconds every eye is shut but yours.
    thanks: '"I preached on {feat}," he says, "and the whole field stayed."'
    grudge: '"I have forgiven you for {feat}," he says. "I do it every morning."'
  weather_wife:
    given: Frideswide
    pronoun: she
    role: a toll keeper to the Wind
    intro: "{Person}, who takes the Wind's tolls, is standing at a slant, whatever the air is doing."
    look: Her hair streams eastward, and has set that way.
    mark: She weights her hems with lead shot, which leaks.
    trace: a few pellets of lead shot
    greeting: '"Speak up. I am used to having it snatched out of people''s mouths."'
    life: '"A hat in ten and every other whistle. It does not want them. It just likes to be seen to have a position."'
    shrugs: ['"Blown over."', '"That went by on Tuesday, heading north."']
    repute: '"Whatever you say out of doors, {person} gets it by teatime, in bits."'
    wary: '"I hear everything and repeat nothing. It is what keeps me from being a draught."'
    coax: Catch {person}'s papers as they go by | Running | You get all nine. She puts a stone on them, and one on you, and talks. | You last see the accounts over the next county.
    errand:
      ask: '"A little breeze has got itself shut in a jar at {place}. Its mother is taking slates off."'
      task: Let out {person}'s breeze
      done: It goes twice round your neck and away. Far off, a gale drops.
      help: Have {person} undo a knot in her apron
      helped: It is only a small squall, but it has been in there since March.
    thanks: '"I have told all four quarters what we did in {feat}," she says. "Even the East was civil."'
    grudge: '"I was downwind of you all through {feat}," she says. "I am still airing my shawl."'
