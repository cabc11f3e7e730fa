people:
  bell_founder:
    given: Gunnild
    pronoun: she
    role: a bell-founder
    intro: "{Person}, a bell-founder, is going about flicking things with a fingernail and wincing."
    look: She is built like her work, wide at the hem, and has no eyebrows.
    mark: Orange casting sand trickles from every fold of her apron.
    trace: a trickle of orange sand
    greeting: '"Say that again," she says. "Hm. You are a quarter-tone flat."'
    life: '"Sixty-one bells, and I can hear nine from my bed. It is like having the children in the next room."'
    shrugs: ['"That does not ring at all."', '"Bronze I know. The rest is noise."']
    repute: '"{Person} broke up a year''s work for one bad note. Same with the marriage."'
    wary: '"I do not pour until I know the mould is dry," she says, looking you over.'
    coax: Give {person} a true note | Singing | She shuts her eyes, and begins to talk on the same pitch. | She asks whether you were dropped while cooling.
    errand:
      ask: '"There is a handbell of mine at {place} being used to scoop oats. Get it away from them."'
      task: Rescue {person}'s handbell
      done: You knock out the oats. It says one small clear word, and the dust lies down.
      help: Have {person} strike her tuning iron
      helped: The note goes through every tooth present. You alone were told to keep your mouth open.
    thanks: '"I have put {feat} round the lip of my new tenor," she says. "Your name is nearly right."'
    grudge: '"I tapped you after {feat}," she says. "Cracked."'
  eel_catcher:
    given: Hodge
    pronoun: he
    role: an eel-catcher
    intro: An eel-catcher called {person} is sitting on a basket, which is moving.
    look: He is narrow, brown and chinless, and hard to keep in view.
    mark: His sleeves shine with eel slime.
    trace: a glaze of eel slime
    greeting: '"Might be me you want," he says. "Might not."'
    life: '"They all go off to sea, come autumn, and their young come back. So there is somewhere. I do not tell the Leavers."'
    shrugs: ['"Could be. Then again."', '"That one has gone through the wicker."']
    repute: '"{Person} got through a whole wedding without saying I will."'
    wary: '"I would not say I knew," he says. "I would not say I would not."'
    coax: Leave {person} only one way to wriggle | Insight | He goes down it, and finds that he has told you. | He is out of the far end of the question before you have shut it.
    errand:
      ask: '"Might be an old eel in a bucket at {place}. Might be I have known her thirty years, and they mean to jelly her."'
      task: Set {person}'s old eel free
      done: She pours herself over the rim and away, due west.
      help: Nod to {person} to open the basket
      helped: Forty eels leave in forty directions, several by way of a boot.
    thanks: '"Some might say {feat} was well done," he says. It is the most he has ever committed himself.'
    grudge: '"I did not care for {feat}," he says, and looks startled at his own plainness.'
  goose_keeper:
    given: Mabot
    pronoun: she
    child: true
    role: a keeper of witness geese
    intro: "{Person}, who keeps witness geese, is calling the roll of them. She is about eleven."
    look: She has a hazel switch, scabbed knees and the bearing of a chief justice.
    mark: Goose down clings to her from cap to clogs.
    trace: a wisp of goose down
    greeting: '"You are being heard by six," she says. "Go on."'
    life: '"Mam went into the hill for the Michaelmas rent, so it is my flock until she is back. I have kept the books nice."'
    shrugs: ['"Hearsay."', '"That is not a proper question. It has two questions in it."']
    repute: '"Little {person} made the bishop take something back."'
    wary: '"Grown people say all sorts," she says. "I like to see what the geese think."'
    coax: Get the approval of {person}'s geese | Animal Handling | The senior gander stands on your foot and stays there. You are admitted. | The verdict is unanimous, and mostly in the calf.
    errand:
      ask: '"Prudence was hired out to {place} and they have not sent her back. I am not crying, it is the down."'
      task: Fetch home {person}'s goose
      done: Prudence is under a crate, and has taken everybody's name.
      help: Have {person} call her witnesses
      helped: Six geese come in low, in a wedge, and give evidence.
    thanks: '"I have told the goslings about {feat}," she says. "As an example."'
    grudge: '"We remember {feat}," she says. Six heads turn.'
  hedge_counsel:
    given: Fabian
    pronoun: he
    role: a hedge lawyer
    intro: "{Person}, a hedge lawyer, has put up a folding desk and is waiting for an accident."
    look: He is plump and threadbare, with a twig through his wig.
    mark: His waistcoat is spattered with red sealing wax.
    trace: a crumb of red sealing wax
    greeting: '"Good day," he says, "without prejudice."'
    life: '"I once proved that a Thursday had not occurred. The bill came nine years later, and it was my daughter''s first steps. I am told they were good."'
    shrugs: ['"I am not instructed."', '"A nice point. I have no idea."']
    repute: '"{Person} takes poor folk''s cases for nothing, and begs them not to let it get about."'
    wary: '"What you are asking for, my dear tenant, is an opinion, and those are stock."'
    coax: Misquote the Lease at {person} | Law | He cannot bear it, and in correcting you gives away everything. | You get it right by accident. He bows.
    errand:
      ask: '"There is a widow at {place} about to sign something. Be so good as to spill this on it."'
      task: Spill {person}'s ink on the contract
      done: The ink goes everywhere except the clause about her house, which gets up and leaves.
      help: Let {person} raise an objection
      helped: It has eleven heads. Nobody can recall what they were doing before it began.
    thanks: '"I have been citing {feat}," he says. "You are very nearly a precedent."'
    grudge: '"In the matter of {feat}," he says, "I should be happy to appear against you."'
  bee_teller:
    given: Loveday
    pronoun: she
    role: a teller of bees
    intro: "{Person}, who tells the bees the news, is murmuring into her own collar."
    look: She is old and very small, under a veil like a meat safe.
    mark: Yellow pollen lies thick on her veil and shoulders.
    trace: a dusting of yellow pollen
    greeting: '"Sit down first, my lamb," she says. "No, nobody has. It is only habit."'
    life: '"Every death for fifty years, I have told them. I have not told them about the Lease. I keep going down to do it."'
    shrugs: ['"Not a hum of it, my lamb."', She asks her collar. It does not know either.]
    repute: '"When {person} comes up the path, people count their family."'
    wary: '"News wants carrying level," she says. "You look like a slopper."'
    coax: Stand still while {person}'s bees go over you | Composure | They come out at your cuff and report. She pats your hand, and talks. | One goes into your ear, and you say something that must now be passed on.
    errand:
      ask: '"There is a wild swarm at {place} that has never been told anything nice. Tell them the cooper has twins."'
      task: Give {person}'s news to the swarm
      done: There is a silence, and then a hum that you feel in your knees.
      help: Ask {person} to lift her veil
      helped: A good deal of what you had taken for her shawl gets up and goes to have a word.
    thanks: '"I told them about {feat}," she says. "They danced it for the next hive."'
    grudge: '"I had to tell them about {feat}," she says. "The honey has been thin since."'
  miller:
    given: Bartle
    pronoun: he
    role: a miller
    intro: "{Person} the miller is here, pricing things."
    look: He has a great soft face and a thumb like a spade.
    mark: Flour puffs out of him at every step.
    trace: a thumbprint in flour
    greeting: '"Whatever they have told you," he says, "the scales were like that when I bought them."'
    life: '"The stream had my singing voice, for the rent. I go down of an evening and listen to it. It takes the high part too fast."'
    shrugs: ['"No grist in that."', '"What would I get for knowing?"']
    repute: '"{Person} gives short weight all year, and in a hard winter sacks turn up on doorsteps. Short, mind."'
    wary: '"One part in sixteen stays with the miller," he says. "What have you brought?"'
    coax: Let {person} think that he has cheated you | Negotiation | It puts him in such a good humour that he throws in the truth. | He does cheat you, and that is all.
    errand:
      ask: '"Leave this sack at {place}, where it will be found. If you say who sent it I shall have the law on you."'
      task: Leave {person}'s sack on the quiet
      done: A thin woman finds it, hefts it, says "Pound under," and bursts into tears.
      help: Have {person} beat his coat
      helped: For a count of ten there is nothing to be seen but flour.
    thanks: '"For {feat}," he says, and takes his thumb off his pocket scales. It has left a dent.'
    grudge: '"I weighed up {feat}," he says. "You came out light."'
  copyist:
    given: Ismay
    pronoun: they
    role: a copyist of doubtful deeds
    intro: "{Person}, a copyist, is ageing a document by sitting on it."
    look: They are young and round-shouldered, and blink as if just dug up.
    mark: Their fingers are green with ink to the second joint.
    trace: a blot of green ink
    greeting: '"Hello. Strike that. Good day."'
    life: '"I can write in two hundred hands. Last week I had to sign for a parcel, and could not think which was mine."'
    shrugs: ['"There is a gap in the text there."', '"Yes. Strike that. No."']
    repute: '"Half the old families round here were founded by {person}, last spring."'
    wary: '"I only copy," they say. "I try not to let it go in."'
    coax: Admire {person}'s work in the right places | Forgery | Nobody has ever noticed the wormholes before. They go pink, and talk. | You praise the one that is genuine.
    errand:
      ask: '"I left a not out of a will. It is at {place}. Here is the not."'
      task: Paste in {person}'s missing word
      done: It goes in neatly. Somewhere a nephew feels a chill.
      help: Have {person} produce a warrant
      helped: It is four centuries old, exactly to the purpose, and still wet.
    thanks: '"I wrote an account of {feat}," they say. "From memory, with nothing to copy. It is the only one there is."'
    grudge: '"I admired you until {feat}," they say. "Let that stand."'
  road_herd:
    given: Diccon
    pronoun: he
    child: true
    role: a road-herd
    intro: "{Person} the road-herd is getting his breath, with a short length of lane on a halter."
    look: He is sixteen or so, and nearly all shin.
    mark: He is matted with burrs to the thigh.
    trace: a clump of burrs
    greeting: '"Have you seen a bridleway? Brown, about two miles, answers to Bess?"'
    life: '"I have been everywhere, me, only never on purpose."'
    shrugs: ['"Never been down that one!"', '"Sorry, what? I thought I heard gravel."']
    repute: '"{Person} lost the king''s highway once, and sat up all night calling it."'
    wary: '"Cannot stop," he says, running on the spot. "Cannot stop, sorry."'
    coax: Run alongside {person} | Running | He talks beautifully at nine miles an hour. | You get the beginning of a sentence, dwindling.
    errand:
      ask: '"There is a little footpath hiding at {place}. Somebody has been throwing stones at it. Go gently, will you?"'
      task: Coax out {person}'s footpath
      done: It creeps out, and leads shyly to your boots.
      help: Have {person} whistle up a lane
      helped: A cart track bounds through the middle of things, and leaves you on the better side of it.
    thanks: '"I have been telling people about {feat}! In eleven counties! I was only going for milk!"'
    grudge: '"After {feat}," he says, "I hope it is uphill for you. Both ways. I can arrange it."'
  old_knight:
    given: Clemence
    pronoun: she
    role: a knight between estates
    intro: "{Person}, a knight between estates, is darning a banner."
    look: She is grey and straight, and has cut her own hair with something large.
    mark: Her mail sheds rust whenever she moves.
    trace: a scatter of rust flakes
    greeting: '"I would ask you in," she says, "but it was last seen near the coast."'
    life: '"Nine hundred acres and a heronry. One was away a good deal. I suppose it felt neglected."'
    shrugs: ['"One was not told."', '"One had a steward for that."']
    repute: '"{Person} sleeps in ditches, and thanks the ditch."'
    wary: '"We have not been introduced," she says, "and there is nobody left to do it."'
    coax: Ask {person} for a lesson with the sword | Swordplay | She hits you eleven times, and considers you an old friend. | She looks at your grip, and tactfully mentions the weather.
    errand:
      ask: '"A heron has been seen at {place}. It may be one of ours. Would you look at its leg?"'
      task: Look for {person}'s heron
      done: It wears a ring with her arms on it, and fresh mud from home.
      help: Call on {person} to charge
      helped: She has no horse, and it makes surprisingly little difference.
    thanks: '"One does not forget {feat}. One would give you a farm, if one could catch it."'
    grudge: '"One was there for {feat}," she says, and bites off her thread.'
  scourer:
    given: Noll
    pronoun: he
    role: a scourer of the Giant's Signature
    intro: "{Person}, who scours the chalk of the Giant's Signature, is resting his knees."
    look: He is eighty, and bent to the angle of a hillside.
    mark: He is white with chalk from the knees down.
    trace: a scuff of white chalk
    greeting: '"Ah," he says, and some time later, "Visitor."'
    life: '"Father did the first letter. I have had the second. Never been far enough off to see what it is."'
    shrugs: ['"Ah. No."', He thinks until you are sorry that you asked.]
    repute: '"{Person} started a joke at harvest. We are all looking forward to it."'
    wary: '"Hasty," he says. "Only met you. Today."'
    coax: Wait for {person} to finish | Composure | It comes a word at a time, and there is not a wrong one in it. | You supply a word. He goes back to the beginning.
    errand:
      ask: '"They say. There is a picture of the Signature. At {place}. Should like to know. My letter."'
      task: Find out {person}'s letter for him
      done: It is no letter at all, but a flourish. It is a very fine one, and you decide to say so.
      help: Let {person} say a few words
      helped: He draws breath. Everybody waits, helplessly, except you.
    thanks: '"About {feat}," he says. You wait. "Good."'
    grudge: '"About {feat}," he says, and spits, with no delay at all.'
  mole_catcher:
    given: Jankin
    pronoun: he
    role: a mole-catcher and part-time spy
    intro: A mole-catcher, {person}, is standing behind something too narrow for him.
    look: He has a pink, pointed face and enormous hands.
    mark: His moleskin coat is moulting black fur.
    trace: a tuft of black fur
    greeting: '"The barley is early in the north," he says, and waits. "No? Never mind."'
    life: '"I catch them, I question them, I let them go. Lately I have wondered who is running whom."'
    shrugs: ['"That is above my depth."', '"You did not hear this from me," he says, and says nothing.']
    repute: '"{Person} is our spy. We are all very careful not to know."'
    wary: '"Who sent you? Do not tell me. Who else knows? Do not tell me."'
    coax: Give {person} a countersign | Deception | It is new to him, and so must be from very high up. | It means that his mother is ill. He is quite upset.
    errand:
      ask: '"There is a flowerpot at {place} with a molehill in it. Put this worm in, and do not read the worm."'
      task: Deliver {person}'s worm
      done: A small pink hand takes it, and gives you a receipt.
      help: Have {person} stamp three times
      helped: Whatever the other side is standing on sinks eight inches. He has been owed that for years.
    thanks: '"Officially, neither of us had any part in {feat}," he says, wringing your hand.'
    grudge: '"There is a file on {feat}," he says. "It is a long way down, and it is growing."'
  willow_nurse:
    given: Ebba
    pronoun: she
    role: a nursing sister
    intro: "{Person}, a nursing sister from the lazar house, is standing with her feet in a bucket."
    look: She is tall and sways a little. The bark has reached her jaw.
    mark: Narrow willow leaves grow from her wrists, and drop.
    trace: a narrow willow leaf
    greeting: '"Yes, it is catching, and no, not quickly. Show me your tongue."'
    life: '"Two more springs of walking, I should think. I have picked a spot by the school, where I shall be climbed."'
    shrugs: ['"Not my ward."', '"No idea. Drink more water."']
    repute: '"{Person} sat up with my father until he was an elm, and still goes to see him."'
    wary: '"People tell me things when they are frightened. I do not hand them round."'
    coax: Offer to prune where {person} cannot reach | Herbalism | She sighs like a whole riverbank, and tells you. | "That," she says, "was a good branch."
    errand:
      ask: '"There is a crab apple in a tub at {place} who used to be a Mr Tansy. Nobody visits. Read him this."'
      task: Read {person}'s letter to the tree
      done: At the part about his dog, he drops an apple into your hand.
      help: Ask {person} to put her foot down
      helped: It takes root, and comes up for a moment round somebody's ankle.
    thanks: '"I was remembering {feat}," she says, "and I came out in catkins. Most embarrassing."'
    grudge: '"I shall have {feat} in my rings," she says. "A narrow year."'
  pepper_sergeant:
    given: Ulric
    pronoun: he
    role: a sergeant of the Pepper Guard
    intro: "{Person}, a sergeant of the Pepper Guard, is standing at ease as hard as he can."
    look: His eyes stream above a magnificent moustache.
    mark: Ground pepper sifts from his moustache.
    trace: a pinch of ground pepper
    greeting: '"Halt! Who goes! Carry on!"'
    life: '"Twenty-two years guarding the rent, and never sneezed on duty! I have a week off in May, and do it then!"'
    shrugs: ['"Nothing to report!"', '"Not issued with that!"']
    repute: '"{Person} writes poems. You can hear him doing it from the next valley."'
    wary: '"Name and rank only! And I have forgotten the rank, under pressure!"'
    coax: Order {person} to report | Leadership | His heels meet, and it all comes out under numbered heads. | He asks, with respect, whose army.
    errand:
      ask: '"Verses! For a laundress at {place}! To be delivered quietly, which I am unable!"'
      task: Read {person}'s verses softly
      done: She has heard them before, across two fields, but had not known that they were tender.
      help: Give {person} permission to sneeze
      helped: It has been building since May. Hats are recovered a furlong off.
    thanks: '"Regarding {feat}! Proud to know you! That is the pepper!"'
    grudge: '"Regarding {feat}," he says, in an ordinary voice. It is dreadful.'
  night_ringer:
    given: Tibb
    pronoun: she
    role: a night ringer
    intro: "{Person}, a night ringer, is asleep upright with one arm going."
    look: She has a bargeman's shoulders and the pallor of a mushroom.
    mark: Striped wool from the bell rope is stuck all over her palms.
    trace: some fluff of striped wool
    greeting: '"I am awake," she says. "Whose turn is it? I am awake."'
    life: '"I missed one stroke, eight years back. Just the one. There was a cottage at the end of our lane."'
    shrugs: ['"Was that in the daytime?"', She yawns until the question has gone.]
    repute: '"We all sleep sound because {person} does not."'
    wary: '"Cannot talk. Counting. Four thousand and six."'
    coax: Take over the count for {person} | Bell Ringing | Her arm drops for the first time in years. She talks like somebody in a warm bath. | You drop a stroke, and she goes white to the lips.
    errand:
      ask: '"A family lost their cottage through me, and are at {place} now. I put by a bit each quarter. I cannot face them."'
      task: Take {person}'s savings to the family
      done: They send it back, with a pillow.
      help: Have {person} ring the alarm
      helped: She does it with a pan and a boot, and everything within earshot stands stock still, for one breath.
    thanks: '"After {feat} I slept five hours," she says. "There was a dream in it."'
    grudge: '"I have all night to think about {feat}," she says.'
  interpreter:
    given: Orrel
    pronoun: they
    role: an interpreter to a small river
    intro: "{Person}, interpreter to a small river, is here with some of the client in a jug."
    look: They are sleek and anxious, and never quite dry.
    mark: Duckweed is caught in their hair and cuffs.
    trace: a speckle of duckweed
    greeting: '"My principal bids you good day. I am softening it."'
    life: '"It has ninety words for downhill and none for sorry. I have prevented three floods by mistranslation."'
    shrugs: ['"There is no word for that in Brook."', They consult the jug. "It says that it was only passing."]
    repute: '"{Person} has not had an opinion since the age of twenty. There is no room."'
    wary: '"I am not authorised to have noticed anything."'
    coax: Ask what {person} thinks, personally | Insight | They put a saucer over the jug, and it all comes out in a whisper. | They translate the question for the jug, which is offended.
    errand:
      ask: '"My principal has a puddle at {place}, from an earlier marriage. It would like this poured in."'
      task: Pour {person}'s flask into the puddle
      done: The puddle trembles for a while, and then reflects you rather kindly.
      help: Ask {person} to translate exactly
      helped: They do, for once. Nobody has been called such things by a river, and it takes a moment to get over.
    thanks: '"My principal was moved by {feat}. About four feet. And so, if I may, was I."'
    grudge: '"My principal has a view on {feat}, and I am not going to soften it. Silt."'
  dowager:
    given: Agnes
    pronoun: she
    role: a lady with eleven manors
    intro: "{Person}, a lady with eleven manors, has had a chair put down here and is holding it against all comers."
    look: She is ninety, and looks like a hawk in a tea cosy.
    mark: Her ancient gown is unravelling in gold thread.
    trace: an end of gold thread
    greeting: '"You may be brief," she says. "I have not decided whether I shall."'
    life: '"They tell me that everything ends next year. I had been dreading going alone."'
    shrugs: ['"How dull. Next."', '"I knew once, and did not care for it."']
    repute: '"A hill sent {person} a final demand, and she sent it back with the spelling corrected."'
    wary: '"Everybody who is civil to me wants a manor."'
    coax: Be rude to {person} | Intimidation | She crows with joy, and has a stool brought for you. | She has been insulted by experts, and gives you their names.
    errand:
      ask: '"I shut a doll in a tin when I was six, for treason, and the tin is now at {place}. I have been reviewing the evidence."'
      task: Release {person}'s doll
      done: It has one eye and a wooden smile. You read it the pardon.
      help: Let {person} recognise somebody
      helped: '"I know all about you," she says, and begins with what the nurse knew.'
    thanks: '"I enjoyed {feat}. I have put you in the will, between the parrot and the Church."'
    grudge: '"On account of {feat} I have put you in my will, so as to strike you out."'
