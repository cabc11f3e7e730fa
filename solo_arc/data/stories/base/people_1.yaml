people:
  baker:
    given: Odile
    pronoun: she
    role: a baker
    intro: "{Person}, a baker, is here with a tray on her hip, awake against her will."
    look: She has a wrestler's shoulders and half-shut eyes.
    mark: She is floured to the elbows.
    trace: a dusting of flour
    greeting: '"It is always the middle of my night," she says. "Be brief or be hungry."'
    life: '"I married a man who works days. We leave each other notes. It has been very happy."'
    shrugs: ['"I was asleep. Whenever it was."', She yawns until the question has gone., '"Not from my oven."']
    repute: '"{Person} gives short weight to the rich and long to the poor, and says it averages."'
    wary: '"Everybody eats," she says. "I cannot afford to take sides."'
    coax: Carry {person}'s tray while she thinks | Athletics | With her arms empty she grows quite chatty. | Eleven rolls set off in eleven directions.
    errand:
      ask: '"An old man at {place} is too proud for charity. Leave him this loaf, and say it is burnt."'
      task: Deliver {person}'s loaf
      done: He agrees that it is a disgrace, and holds it against his chest.
      help: Call for {person}
      helped: She backs into the middle of things with a hot tray, and everybody has to get out of the way.
    thanks: '"That is for {feat}," she says, and it is still warm.'
    grudge: '"After {feat}," she says, "you get yesterday''s."'
  copy_clerk:
    given: Anselm
    pronoun: he
    role: a records clerk
    intro: "A records clerk named {person} is here, straightening something that was straight."
    look: He seems to have been kept between two boards.
    mark: His fingers are violet with stamp ink.
    trace: a violet thumbprint
    greeting: '"Is this an enquiry or a query? It affects the wait."'
    life: '"Thirty years, and one error. It is a Mrs Pell. I made her two hundred and six. We have become friends."'
    shrugs: ['"I have nothing under that heading."', '"That would be another department."', He looks it up behind his eyes and shakes his head.]
    repute: '"{Person} once sent back a love letter with corrections. They were good corrections."'
    wary: '"I am not at liberty," he says, with some satisfaction.'
    coax: Get the facts wrong in front of {person} | Deception | He bears it for nine seconds. | He notes that you are unreliable, and dates the note.
    errand:
      ask: '"There is a notice up at {place} with my initials on it and a word misspelt. I have not slept."'
      task: Correct {person}'s notice
      done: The public is no longer warned to beware of the stares.
      help: Have {person} ask for everyone's papers
      helped: Such is his voice that even your enemy starts patting pockets.
    thanks: '"I have filed {feat} under Satisfactory," he says. "I had to start the file."'
    grudge: '"There is a record of {feat}," he says. "I made three copies."'
  runner:
    given: Tib
    pronoun: they
    child: true
    role: a messenger
    intro: "{Person}, a messenger of about twelve, is here, jogging on the spot."
    look: They are mostly shins.
    mark: They chew sunflower seeds, and spit the husks without pause.
    trace: a scatter of seed husks
    greeting: '"Who to, what about, and is there a reply?"'
    life: '"I have got four places to sleep and none of them knows about the others."'
    shrugs: ['"Nobody sent that."', '"Dunno. Next."', '"I only carry them."']
    repute: '"{Person} brings bad news faster than anyone, and then stays a minute."'
    wary: '"Tell one customer''s business and you are walking for life," they say.'
    coax: Race {person} there and back for it | Running | You lose by so little that they respect you. | They are back before you get there.
    errand:
      ask: '"I have had this one for {place} a week. It says somebody died. I keep going past."'
      task: Deliver {person}'s bad news
      done: The woman had guessed. She asks whether the child is all right.
      help: Whistle for {person}
      helped: They dash up with an urgent message for your enemy, who from habit turns to take it.
    thanks: '"I tell everyone I was in {feat}, with you. No charge."'
    grudge: '"I tell everyone how you treated me in {feat}," they say. "I do your voice."'
  old_guard:
    given: Casimir
    pronoun: he
    role: a retired guard
    intro: "{Person}, a retired guard, has found something here to stand beside, and is guarding it."
    look: His moustache is still on duty.
    mark: He leans on a stick with a three-pronged foot.
    trace: a row of three-pronged dents
    greeting: '"Halt," he says. "Sorry. Good day."'
    life: '"Forty years on one door. They opened it the day I left. Brooms."'
    shrugs: ['"Nothing to report."', '"It did not come past me."', He looks straight ahead until it is over.]
    repute: '"{Person} still does his rounds. The new guards time theirs by him."'
    wary: '"I would need to hear that from an officer."'
    coax: Order {person} to make his report | Leadership | His heels meet. His eyes are shining. | He asks, gently, what rank that was meant to be.
    errand:
      ask: '"There is a padlock at {place} that nobody tries now. It preys on me."'
      task: Try the padlock for {person}
      done: It was open. You snap it shut, and feel oddly taller.
      help: Shout for {person} to turn out the guard
      helped: He bellows orders to twenty men, all long dead, and your enemy looks round for them.
    thanks: He salutes. "For {feat}," he says, and holds it until you return it.
    grudge: '"I served through {feat}. In my day your part in it would have meant a week of scrubbing."'
  healer:
    given: Marit
    pronoun: she
    role: a healer
    intro: "{Person}, a healer, is here, and has already noticed how you walk."
    look: She is small and quick, with cold hands.
    mark: She reeks of camphor.
    trace: a reek of camphor
    greeting: '"How long have you had that? No, the expression."'
    life: '"I tell them rest and better food. Then we both have a good laugh."'
    shrugs: ['"Not a symptom I know."', '"Come back if it gets worse."', She takes your pulse instead.]
    repute: '"{Person} has never sent a bill to a house with a death in it."'
    wary: '"People tell me things with their shirts off. It stays with me."'
    coax: Help {person} roll her dressings | First Aid | She talks to you as to a colleague, which is to say shockingly. | She unrolls yours and does them again.
    errand:
      ask: '"A porter at {place} is hiding from me. Give him this and watch him swallow."'
      task: Dose {person}'s patient
      done: You check under the tongue. The second time, he swallows.
      help: Ask {person} for her opinion
      helped: She asks your enemy how long that eyelid has been doing that. A hand goes up to feel.
    thanks: '"I had fewer to stitch because of {feat}. Sit down, you look awful."'
    grudge: '"I dealt with what was left after {feat}," she says. "This will sting."'
  pledge_broker:
    given: Lucan
    pronoun: he
    role: a pawnbroker
    intro: "{Person}, a pawnbroker, is here, pricing you from the boots up."
    look: Everything he wears was made for somebody else, and is excellent.
    mark: Little pink tickets leak from all his pockets.
    trace: a little pink ticket
    greeting: '"Four for the coat," he says. "Forgive me. Hello."'
    life: '"I have ninety wedding rings. I turn them now and then, so that they do not feel left."'
    shrugs: ['"I could not give you anything on that."', '"No demand for it."', He turns the question over and looks for a maker's mark.]
    repute: '"{Person} lends you your own good suit back for funerals."'
    wary: '"And what would you be leaving with me, against that?"'
    coax: Haggle with {person} for it | Negotiation | He has not enjoyed himself so much in years. | You learn nothing, and have somehow sold a glove.
    errand:
      ask: '"A girl at {place} pledged this flute. I cannot stand it looking at me. Say there was an error."'
      task: Return the flute for {person}
      done: She plays it at once. She is dreadful, and radiant.
      help: Have {person} call in a debt
      helped: He reads out what your enemy has pawned, item by item, to great effect.
    thanks: '"Since {feat}, I would lend on your bare word. Not much."'
    grudge: '"I have had to mark you down," he says, "since {feat}."'
  pipe_mender:
    given: Zuleika
    pronoun: she
    role: a pipe mender
    intro: "{Person}, a pipe mender, is here, with her ear to a length of pipe."
    look: She is broad, damp and unhurried.
    mark: Her gloves are orange with rust.
    trace: an orange streak of rust
    greeting: '"Hush," she says. "There. Hear that? That is going to be expensive."'
    life: '"It all goes somewhere. That is my whole religion."'
    shrugs: ['"Dry, that one."', She sucks her teeth., '"Could be anything, without having the floor up."']
    repute: '"{Person} said she would come in the morning, and came in the morning. People still speak of it."'
    wary: '"I stop leaks," she says. "I do not go in for them."'
    coax: Find {person}'s drip before she does | Observation | She moves over to make room for you, and talks. | What you have found is your own nose running.
    errand:
      ask: '"There is a valve at {place} wants a quarter turn. A quarter. I shall know."'
      task: Turn {person}'s valve
      done: A moaning that everybody had put down to a ghost stops.
      help: Knock twice for {person}
      helped: She has brought a hose. A flat, cold jet of water takes your enemy in the ear.
    thanks: '"Tidy job, {feat}. No drips."'
    grudge: '"I was on {feat}," she says, "and I know who botched it."'
  faded_singer:
    given: Peregrine
    pronoun: he
    role: a singer
    intro: "{Person}, once a famous singer, is here, standing where the light is best."
    look: He has a magnificent head and carries it like a full bowl.
    mark: His coat is shedding its gold sequins.
    trace: a gold sequin
    greeting: '"Yes," he says kindly. "It is."'
    life: '"I have given nine farewell performances. The last was to a man mending a chair."'
    shrugs: ['"Was I in it?"', '"One hears so little, over the applause."', He touches his throat and spares it.]
    repute: '"People used to faint at {person}. They say now that it was the heat."'
    wary: '"I do not give interviews," he says, and waits to be begged.'
    coax: Claim to have heard {person} in his prime | Deception | He takes both your hands, and withholds nothing. | You have praised his rival's song.
    errand:
      ask: '"There is a picture of me at {place}. I am told that it has acquired spectacles."'
      task: Clean up {person}'s picture
      done: Under the spectacles he is twenty-five, and you see what the fuss was about.
      help: Give {person} his cue
      helped: He goes for the high note, and it is there. For a moment nobody can move.
    thanks: '"I am having {feat} set to music. I shall be you."'
    grudge: '"I know a flop, my dear, and I was in {feat}."'
  vermin_catcher:
    given: Nessa
    pronoun: she
    role: a rat catcher
    intro: "{Person}, a rat catcher, is here. Something moves in her coat, and she pats it."
    look: She stands very still, and then is somewhere else.
    mark: She is covered in white ferret hair.
    trace: a tuft of white fur
    greeting: '"Do not mind the Deputy. He only bites what runs."'
    life: '"I always leave two. It is not softness, it is a pension."'
    shrugs: ['"No droppings on that."', She consults her coat. It does not know either., '"Too high up for me."']
    repute: '"{Person} has been under every floor here, and is civil to us anyway."'
    wary: '"The Deputy has not made up his mind about you."'
    coax: Let {person}'s ferret explore you | Composure | He comes out at your collar and sighs. You are family. | You scream, just a little.
    errand:
      ask: '"I left a cage trap at {place}. Whatever is in it has waited long enough."'
      task: Empty {person}'s trap
      done: It holds a kitten, who has eaten the bait and wishes to complain.
      help: Ask {person} to send in the Deputy
      helped: A white streak leaves her coat and goes up your enemy's leg, on the inside.
    thanks: '"We liked {feat}," she says. "He did his dance."'
    grudge: '"We remember {feat}." Her coat hisses.'
  heir:
    given: Florian
    pronoun: he
    role: an heir
    intro: "{Person}, heir to a good deal, is here, trying to look like somebody who works."
    look: He is twenty, and his patches were put on by a tailor.
    mark: He is forever peeling sweets out of silver wrappers.
    trace: a twist of silver wrapper
    greeting: '"Hullo! Are you the people? I am tremendously for you."'
    life: '"I have renounced it all twice. Mother has it sent on."'
    shrugs: ['"Gosh. No."', '"We had someone who knew that sort of thing."', He offers you a sweet instead.]
    repute: '"{Person} joined the strike. He brought a hamper. It was a good hamper."'
    wary: '"I am not to talk to anyone without the family lawyer."'
    coax: Tell {person} that he could be of real use | Persuasion | Nobody has ever said so. It all tumbles out. | He has heard that before, and asks sadly how much.
    errand:
      ask: '"My old nurse sweeps up at {place} now. We let her go. Would you give her this? I funk it."'
      task: Take {person}'s packet to his nurse
      done: She counts the money, and asks whether he is wearing a vest.
      help: Have {person} say who his mother is
      helped: He hates doing it. The effect is like a dropped tray.
    thanks: '"I told them at dinner what we did in {feat}, and was sent out. Marvellous!"'
    grudge: '"I did think {feat} was rather poor," he says, scarlet.'
  sign_painter:
    given: Ximena
    pronoun: they
    role: a sign painter
    intro: "{Person}, a sign painter, is here, frowning at the gap between two letters."
    look: They have one eye permanently half closed.
    mark: They are freckled all over with green paint.
    trace: a fleck of green paint
    greeting: '"Left a bit," they say. "There. Now talk."'
    life: '"Six hundred KEEP OUTs and one WELCOME. And that was a trap."'
    shrugs: ['"Blank."', '"I do the letters. I do not read them."', They hold a thumb up at you and say nothing.]
    repute: '"Pay {person} late and your sign says something else when it is wet."'
    wary: '"NO ENQUIRIES," they say. You can hear the capitals.'
    coax: Pick out the best of {person}'s sample letters | Observation | You choose the right S. They have waited years. | That one was done by a nephew.
    errand:
      ask: '"I did an arrow at {place} in a temper. It points the wrong way. People have been very trusting."'
      task: Turn {person}'s arrow round
      done: You also release four people from a dead end.
      help: Trust to {person}'s handiwork
      helped: They hold up a board saying BEHIND YOU, so well lettered that your enemy looks.
    thanks: '"For {feat}, your name, any size. With a shadow."'
    grudge: '"I have put up a few words about {feat}. You will see them."'
  mourner:
    given: Ottoline
    pronoun: she
    role: a hired mourner
    intro: "{Person}, a hired mourner, is here between funerals, eating heartily."
    look: She has the jolliest face you ever saw, under a veil.
    mark: Her hat is moulting black feathers.
    trace: a small black feather
    greeting: '"Nobody dead, I hope? Well, never mind."'
    life: '"I could not cry for my own Albert. I had done three that day. I put a bit of him in all of them now."'
    shrugs: ['"It is a mystery, dear, like the rest."', '"Gone, and we shall not see its like."', Her mouth is full.]
    repute: '"{Person} did one old miser so well that we began to think we had misjudged him."'
    wary: '"I never speak ill of the living. They hear of it."'
    coax: Ask {person} who cries for her | Insight | She puts down the pie, and tells you that and everything. | She gives you the standard sob, and her rates.
    errand:
      ask: '"A man died at {place} with nobody. Go and stand there a minute. Hat off."'
      task: Stand a minute for {person}
      done: By the end, two strangers have stopped and are standing with you.
      help: Let {person} begin
      helped: She starts mourning your enemy, by name, in the past tense. It is horribly unsettling.
    thanks: '"After {feat}, dear, I shall do you for nothing."'
    grudge: '"I often think of {feat}," she says, perfectly dry-eyed.'
