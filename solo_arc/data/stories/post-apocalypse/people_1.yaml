people:
  linewalker:
    given: Morag
    pronoun: she
    role: a linewalker
    intro: "{Person}, a linewalker, is resting here on all fours, which she finds more natural."
    look: She is fifty or so, with a wrestler's neck and no eyebrows left.
    mark: Slabs of tractor tyre are strapped to her knees.
    trace: a print of tractor tread
    greeting: She looks at your knot before your face. "That'll do," she says, of one of them.
    life: '"Out nine days, back in an afternoon. Find the bad bit. Mend it. There''s always a bad bit."'
    shrugs: ['"Wasn''t on the rope."', '"I look at the yard in front."', She thinks for a full minute and shakes her head.]
    repute: '"{Person} once held a parted line together all night, an end in each hand. She put it in the report as a delay."'
    wary: '"Don''t know what you''ll bear yet," she says.'
    coax: Finish {person}'s splice for her | Ropework | She hangs her whole weight on it, and talks from there. | She takes it apart, strand by strand, in front of you.
    errand:
      ask: '"Bolt at {place}. Third one along. Passed it as sound, and I''ve dreamt about it since."'
      task: Test the bolt that {person} dreams about
      done: It comes out in your hand like a carrot. You set a new one, while a family of five waits to use it.
      help: Tug twice on the line for {person}
      helped: A rope that nobody had noticed comes taut at shin height. She is on the other end of it, on all fours.
    thanks: '"{Feat}," she says. "Held." It is the longest speech of praise that she has made.'
    grudge: '"{Feat}," she says, and moves her clip to a different ring from yours.'
  egg_skipper:
    given: Desmond
    pronoun: he
    role: a road skipper
    intro: "{Person} is here, a road skipper between carts, showing with both hands how he lost the last one."
    look: He has a splendid moustache, all of it on the east side.
    mark: He peels boiled eggs as he talks, and is speckled with shell.
    trace: a scatter of eggshell
    greeting: '"My dear old thing! Have we met, or did I just go past you?"'
    life: '"Eleven carts, and I have walked away from every one. Well. Been found near."'
    shrugs: ['"All a blur, old thing."', '"Was that before the bridge, or after I hit it?"', '"Not the foggiest. Egg?"']
    repute: '"Send it by {person} if it must be there tonight and need not be the same shape."'
    wary: '"One doesn''t like to tell tales. One owes money to so many of the people in them."'
    coax: Ask {person} how he would take Junction Nine | Sailing | You spot the flaw in his line. He is so delighted that he would tell you anything. | You mention braking. He turns away, pained.
    errand:
      ask: '"I left a wheel at {place}. In rather a nice woman''s windbreak. You might say sorry, and see if she''s done with it."'
      task: Apologise for {person}'s wheel
      done: She has made it into a table, and will not give it up. She sends word that he may call, on foot.
      help: Wave {person} in
      helped: He arrives at sixty miles an hour on a borrowed trolley. Whatever your opponent had been planning, it did not allow for that.
    thanks: '"{Feat}! I tell everyone that I drove you. You don''t mind?"'
    grudge: '"Bad show, {feat}," he says, and eats the egg that he had been about to offer.'
  night_netter:
    given: Priya
    pronoun: she
    role: a netter
    intro: "{Person}, a netter on the night pick, is going through her bag with a valuer's eye."
    look: She is small and quick, and ducks now and then at nothing.
    mark: Every rent in her clothes is darned with orange twine.
    trace: an end of orange twine
    greeting: '"Nice boots. Did they come together?"'
    life: '"Four thousand left gloves I''ve had, and nine right. Somebody out west is doing it on purpose."'
    shrugs: ['"Went over the top, that one."', '"Haven''t had it in."', '"Try me after a big night."']
    repute: '"{Person} caught her husband in the net. She had him a week before she declared him."'
    wary: '"What I catch is mine," she says. "That goes for what I catch people saying."'
    coax: Tell {person} what her oddest find is for | Scavenging | It takes the stones out of cherries. She has to sit down, and is then very forthcoming. | You say that it is for ears. She has tried that.
    errand:
      ask: '"I had a baby''s shoe in, with a name inked inside. There''s people of that name at {place}. I don''t want paying, and I don''t want to see their faces."'
      task: Return the shoe that {person} caught
      done: The owner is nineteen now, and six feet tall. His mother fetches the other one without having to look for it.
      help: Shout "Catch!" to {person}
      helped: Twelve feet of weighted mesh opens overhead. "Mine," she says, "but you can have a loan."
    thanks: '"I put this by for you, after {feat}." It is a right glove.'
    grudge: '"I''ve been through all I got out of {feat}," she says. "Nothing worth keeping."'
  trench_farmer:
    given: Huw
    pronoun: he
    role: a trench farmer
    intro: "{Person}, a trench farmer, stands with his elbows in, uneasy at so much width."
    look: He is pale and narrow, and rather like his leeks.
    mark: He is caked to the thighs in yellow clay.
    trace: a daub of yellow clay
    greeting: '"You''ll have brought blight in on those feet, I expect. Never mind. Something was going to."'
    life: '"Fifty minutes of sun we get, at noon. I don''t know what people would do with more."'
    shrugs: ['"That''d be up top."', '"No. But I doubt it''s good."', '"I only see what falls in."']
    repute: '"{Person} has foretold famine for twenty years, and fed half the district while he waited."'
    wary: '"Talking never brought anything up," he says.'
    coax: Find what ails {person}'s seedling | Farming | It is wireworm, and incurable. He warms to you at once. | You say that it looks healthy. He has no time for flatterers.
    errand:
      ask: '"There''s a family at {place} too proud to be given leeks. Tell them these are diseased and I want them got rid of."'
      task: Dispose of {person}'s leeks
      done: They are perfect leeks. The grandmother says that she will see to it, as she did last week.
      help: Have {person} put his spade to use
      helped: A slab of wet clay takes your opponent in the ear. "Good soil, that was," says a sad voice.
    thanks: '"I said {feat} would end badly," he says. "I''ve had to tell people I was wrong. Have a leek."'
    grudge: '"{Feat}. Well, I did say." He has never looked so well.'
  rememberer:
    given: Kayleigh
    pronoun: she
    role: a rememberer
    intro: "{Person} is here, a rememberer, with her bowl out. She was seven when the Still ended, and it was her birthday."
    look: She is a gaunt woman with a child's way of sitting.
    mark: She wears silver glitter on her cheekbones, for professional purposes.
    trace: a few specks of silver glitter
    greeting: '"I do Paddling Pool, Bus Stop and Balloon. Balloon is extra, because I''m no use afterwards."'
    life: '"They wear out, you know. I''ve told my mum so often that she''s gone smooth. I keep my dad back, for me."'
    shrugs: ['"That''s after my time."', '"I don''t take in much new. There isn''t room."', '"I could make something up, but I''d have to charge."']
    repute: '"{Person} is the real thing. You can tell, because a lot of it is boring."'
    wary: '"People take things out of my head all day," she says. "Nobody puts any back."'
    coax: Give {person} a memory of your own | Storytelling | She has you go over the smell twice. Then she pays for it, in kind. | She says kindly that it needs an ending.
    errand:
      ask: '"There''s an old man at {place} who drove an ice-cream van. Ask him how the tune went. I''ve lost the middle."'
      task: Fetch the middle of {person}'s tune
      done: He cannot tell you his name, but he has the whole tune, with the wobble where the tape was stretched.
      help: Ask {person} to do Balloon
      helped: She lets go of a string that is not there, and watches it go straight up. Everybody looks, except you.
    thanks: '"I''ve started doing {feat}," she says. "It''s my first new piece in thirty-one years."'
    grudge: '"I shan''t be keeping {feat}," she says. "Or you."'
  turbine_nurse:
    given: Tariq
    pronoun: he
    role: a turbine nurse
    intro: "{Person}, a turbine nurse, has one ear pressed to a screwdriver and the screwdriver pressed to something that hums."
    look: He is young, and has the pouched eyes of a new parent.
    mark: Snippets of copper wire are caught all over his jersey.
    trace: a snippet of copper wire
    greeting: '"Sorry, can we be quick? I''ve left her with somebody."'
    life: '"She was built for twenty years of breezes. She gets hot in the night, and I go up and sit with her."'
    shrugs: ['"Sorry, I was listening to something else."', '"Is it electrical? Then no."', He has fallen asleep for a moment.]
    repute: '"{Person} was engaged once. She said that there were three of them in it, and one was ninety feet tall."'
    wary: '"I can''t get mixed up in things. Who''d do her brushes?"'
    coax: Trace the fault in {person}'s meter | Electronics | It is a dry joint. He has gained an hour, and spends it on you. | There is a small blue flash, and he takes it back.
    errand:
      ask: '"There''s one bulb at {place}, right at the end of my wire. I''ve never seen it. Would you look if it''s on?"'
      task: Look at {person}'s furthest bulb
      done: It is on. Six people are sitting under it, and one is learning to read.
      help: Have {person} close the switch
      helped: A salvaged headlamp comes on, with a week's charge behind it, full in your opponent's face.
    thanks: '"I told her about {feat}," he says. "She ran very sweetly that night."'
    grudge: '"After {feat}, I had to think about who really needs current," he says, not looking at you.'
  eye_doctor:
    given: Winifred
    pronoun: she
    role: an eye doctor
    intro: "{Person}, the eye doctor, is turning back somebody's lid over a knitting needle."
    look: She is seventy-five and bolt upright. In the Still she treated horses.
    mark: Her fingers are wet with purple eye lotion.
    trace: a purple fingerprint
    greeting: '"Stand. Steady. Look up. You have been rubbing them, you wicked animal."'
    life: '"I have taken eleven pounds of Africa out of this parish, a grain at a time. I keep it in a jar."'
    shrugs: ['"Not my end of the patient."', '"I do not guess."', '"Ask a fool. They always know."']
    repute: '"{Person} will save your sight, and then she will give you a lump of beet and slap your neck."'
    wary: '"What I am told with a needle in my hand goes no further."'
    coax: Hold {person}'s next patient still | First Aid | You have good hands, she says, and she talks across him as though he were a gate. | He bolts, and has to be caught with a bucket.
    errand:
      ask: '"A girl at {place} is due to have her bandages off. I do not know that it has worked, and I find that I am a coward."'
      task: Take the bandages off {person}'s patient
      done: She blinks for a while, and says that she had imagined you better-looking.
      help: Call {person} in for an opinion
      helped: '"STAND," she says, in the voice that stopped stallions, and everybody does.'
    thanks: '"{Feat}. Good creature," she says, and feels in her pocket for some beet.'
    grudge: '"I was present at {feat}," she says, "and there was nothing wrong with your eyes. So it must be further in."'
  kite_signaller:
    given: Lark
    pronoun: they
    role: a kite signaller
    intro: "{Person}, a kite signaller, is sorting tails, and blushing at one of them."
    look: They are twenty and weigh very little, with one arm much stronger than the other.
    mark: Tatters of red tissue paper cling to their sleeves.
    trace: a tatter of red tissue paper
    greeting: '"Receiving. Go ahead."'
    life: '"Six years on relay. Next station is eleven miles. Never met. Puts a little dip on the end of Goodnight. Stop."'
    shrugs: ['"Nothing received."', '"Say again? No. Still no."', '"Visibility poor."']
    repute: '"{Person} talks as though it were a penny a word, and blushes at a certain patch of sky."'
    wary: '"Traffic is private. Out."'
    coax: Put your question to {person} in kite code | Signalling | You do it with two socks. They correct your tail, and answer in full. | You have announced an outbreak of lambs.
    errand:
      ask: '"Next station is at {place}, on leave. Take this. Not urgent." It has been folded and unfolded until it is like cloth.'
      task: Deliver {person}'s note to the next station
      done: A stout young signaller reads it, walks into a post, and gives you an answer that was already written.
      help: Have {person} let fly the pocket kite
      helped: A yard of ash and red paper goes for your opponent's face, like a hen.
    thanks: '"Sent {feat} to all stations. Used the gold tail. Not authorised."'
    grudge: '"Had to send {feat}. Was asked to repeat. Twice."'
  waller:
    given: Colm
    pronoun: he
    role: a waller
    intro: "{Person}, a waller, is turning a stone over and over, looking for its face."
    look: He is so broad that strangers settle on his east side to eat their lunch.
    mark: Crumbs of dry mortar drop from his beard.
    trace: some crumbs of mortar
    greeting: '"Come round this side of me," he says. "There. Now."'
    life: '"One on two, and two on one. My father told me that, and then he blew away, so I''ve had to work out the rest."'
    shrugs: ['"Can''t find a place for that."', '"No," he says, when you had given up waiting.', '"I''ll put it on the heap. It may come in."']
    repute: '"Nobody has ever died behind a wall of {person}''s. He goes round at night and makes sure."'
    wary: '"Say a thing in the wrong place, and all that''s on top of it comes down."'
    coax: Take the other end of {person}'s lintel | Athletics | It is set down true. He sits on it, and makes room. | He carries it the rest of the way, with you on it.
    errand:
      ask: '"First wall I ever made is at {place}. There''s a gap low down that I left for a toad. See nobody''s filled it."'
      task: Clear the gap in {person}'s wall
      done: You scoop out the sand. Something at the back looks at you with gold eyes, like a landlord.
      help: Ask {person} to step in
      helped: He comes and stands between you. It is like the arrival of a wall, and your opponent has to go round.
    thanks: '"I''ve cut {feat} on a stone," he says. "It''s on the inside, where it''ll last."'
    grudge: '"{Feat}," he says at last, and moves so that the draught gets you.'
  lull_watcher:
    given: Ansel
    pronoun: he
    role: a Lull watcher
    intro: "{Person}, a Lull watcher, sits with a whistle between his teeth and his boots laced for running."
    look: He is thirty and looks fifty. One eyelid ticks.
    mark: Thistledown, which he uses to test the air, leaks from all his pockets.
    trace: a wisp of thistledown
    greeting: '"Did you feel that? No. No, it was you. Don''t breathe out so suddenly."'
    life: '"Nineteen minutes'' work a year. Only they don''t tell you which."'
    shrugs: ['"What? Why? What have you heard?"', '"I wasn''t looking. I can''t look at things, I''d miss it."', '"Shh. No. Go on. Shh."']
    repute: '"{Person} has called nine of the last four Lulls, and we would not have him any other way."'
    wary: '"If I tell you and I''m wrong, you''ll make the face. Everyone makes the face."'
    coax: Take {person}'s watch for ten minutes | Weather Sense | He shuts both eyes. When he opens them he is like a man back from the seaside, and chatty. | You yawn. He takes the whistle back with shaking hands.
    errand:
      ask: '"They''ve left a ladder untied at {place}. I saw it on Tuesday. I haven''t been able to eat."'
      task: Tie down the ladder for {person}
      done: You use four knots. It was lying just where the Backhand would have put it through somebody.
      help: Have {person} blow the Backhand warning
      helped: Everyone born in this country is face down before thinking about it. You had been told, and are not.
    thanks: '"After {feat} I slept for three hours. Together. One after another!"'
    grudge: '"I felt {feat} coming," he says, "and I thought, no, not with you there."'
  goggle_polisher:
    given: Beryl
    pronoun: she
    role: a goggle polisher
    intro: "{Person}, a goggle polisher, is breathing on a bottle end and missing nothing."
    look: She is round and comfortable, and her own lenses make her eyes as big as plums.
    mark: Her apron is frosted with green glass dust.
    trace: a sprinkle of green glass dust
    greeting: '"Give them here, my duck. Ooh, you have been somewhere, haven''t you?"'
    life: '"Scratches on the left, you''ve been going north. Salt on the inside, well. I don''t say anything. I just do those for nothing."'
    shrugs: ['"Do you know, I haven''t heard, and I''m quite put out."', '"Not a whisper, duck."', '"You find out, and come and tell me."']
    repute: '"Tell {person} a secret and it gets to the coast ahead of the Wind."'
    wary: '"I never gossip," she says. "I swap."'
    coax: Trade {person} a scandal for a scandal | Negotiation | Yours is only a small one, but it is fresh. She gives good weight. | She started that one herself.
    errand:
      ask: '"I said a thing about a woman at {place}, and it turns out it wasn''t so. Take her these. They''re my best pair. She''ll know."'
      task: Take {person}'s apology to the woman she wronged
      done: The woman tries them on, and looks about for some time. "It was so, actually," she says, and keeps them.
      help: Nod to {person}
      helped: She bustles up to get a smut out of your opponent's eye, and uses the cloth with the lard on it.
    thanks: '"I''ve told everybody about {feat}, duck, and I''ve hardly had to add a thing."'
    grudge: '"I haven''t said a word about {feat}," she says. Several people nearby look at you and nod.'
  post_sorter:
    given: Gideon
    pronoun: he
    role: a sorter of the post
    intro: "{Person}, a sorter of the post, is dealing envelopes into heaps and putting a stone on each."
    look: He wears a tie, tucked in and stitched down.
    mark: Both his wrists are ringed with perished rubber bands.
    trace: a snapped rubber band
    greeting: '"Name? And is that where you can usually be found, or merely where you are?"'
    life: '"There is no such thing as undeliverable. There is Delivered, and there is Not Yet."'
    shrugs: ['"Not known at this address."', '"Insufficiently directed."', '"You might try next door."']
    repute: '"{Person} once followed a postcard for two years. It said that the weather was lovely."'
    wary: '"I see only the outsides of things, and those in confidence."'
    coax: Make out an address that has beaten {person} | Investigation | It is a drawing of a goat, and you know the goat. He unbends by several degrees. | He tried that in the spring, he says.
    errand:
      ask: '"This is for a person at {place}. It is from me. It would be irregular to handle it myself."'
      task: Deliver {person}'s own letter
      done: His brother reads it, says "Twenty-two years, and he's put Dear Sir," and has to wipe his goggles.
      help: Let {person} make a delivery
      helped: He walks between you with a parcel that must be signed for. Nobody stops the post, and it takes both hands.
    thanks: '"Since {feat}, I have given you a pigeonhole of your own. At eye level."'
    grudge: '"In view of {feat}, your letters will be delivered," he says, "and that is all."'
  ox_driver:
    given: Femi
    pronoun: she
    role: a driver of hauling oxen
    intro: "{Person}, an ox driver, is leaning on a beast the shape of a mattress, which goes wherever she goes."
    look: She is long-boned and slow-blinking, and chews something in time with it.
    mark: She is covered in coarse ginger ox hair.
    trace: a tuft of ginger ox hair
    greeting: '"Here''s somebody wants something, Duchess," she tells the ox.'
    life: '"Tell them we do two miles a day, Duchess. Tell them we''ve seen every inch of this country, for quite a long time each."'
    shrugs: ['"We don''t know, do we, Duchess?"', The ox sighs. That appears to be the answer., '"Funny what people ask, isn''t it?"']
    repute: '"{Person} has not spoken to a human being since the year of the hail. You get used to going through the ox."'
    wary: '"We don''t care for the smell of this one, do we?"'
    coax: Address yourself to {person}'s ox | Animal Handling | You find the place behind the horn. Duchess is told everything, loudly and clearly. | Duchess stands on your foot, and thinks about other things.
    errand:
      ask: '"We had a calf sold to {place}, didn''t we? And we''d never ask. But we do wonder."'
      task: Look in on the calf that {person} sold
      done: He is enormous, idle and adored. Somebody has knitted him ear covers.
      help: Ask {person} to walk on
      helped: Nobody knows how Duchess got here, but a ton of her advances at one mile an hour. There is plenty of time to see that nothing can be done about it.
    thanks: '"That was well done, {feat}," she says. She says it to you, and the ox looks round.'
    grudge: '"We haven''t forgotten {feat}, have we, Duchess? We''d have been sold for glue."'
  fire_warden:
    given: Ingrid
    pronoun: she
    role: a fire warden
    intro: "{Person}, a fire warden, has smelled you coming and is already facing your way."
    look: Half of her face is handsome, and the other half is why she took the job.
    mark: She wears a wet grey blanket, which sheds.
    trace: a clot of wet grey wool
    greeting: '"Pockets," she says. "Thank you. Carry on."'
    life: '"It was a candle on a cake, eight miles upwind. I have met the man. He was only trying to be nice."'
    shrugs: ['"Did it burn? Then it was not reported to me."', She sniffs the question and lets it go., '"I have nothing on that."']
    repute: '"{Person} eats everything raw and sleeps in a bath. I would not be her for a wall of my own."'
    wary: '"I ask. You answer. That is the way round that it goes."'
    coax: Stand {person}'s inspection without blinking | Composure | She finds nothing, twice. It puts her in a mood that is nearly sociable. | You remember a magnifying glass, and she sees you remember.
    errand:
      ask: '"I took a stove from an old man at {place}. It was correct. Bring him this quilt, and do not say who from."'
      task: Leave {person}'s quilt with the old man
      done: '"Tell her it is too good," he says, getting under it. "Tell her she''ll be cold."'
      help: Point, and tell {person} that you smell smoke
      helped: Eleven pounds of wet blanket arrive over your opponent's head, with a warden behind them.
    thanks: '"{Feat}," she says. "You need not turn out your pockets."'
    grudge: '"{Feat}. Pockets. Boots. Now the lining."'
  old_wrecker:
    given: Lenny
    pronoun: he
    role: a retired wrecker
    intro: "{Person}, a retired wrecker, is sitting where he can see every way out."
    look: He is a sweet-faced old man with a wire scar across each palm.
    mark: His cap is sewn with chips of amber reflector, some of them loose.
    trace: a chip of amber reflector
    greeting: '"Don''t get up, friend, I''m reformed. What would that coat weigh, about?"'
    life: '"Sixty-one carts. Then one had a cot in it. Empty, as it happened. But I''d pulled the wire before I knew that."'
    shrugs: ['"I was somewhere else, and I can prove it."', '"Nobody tells me things now I''m good."', '"Couldn''t say, friend. Truly, for once."']
    repute: '"{Person} is a changed man. Count your wheels, all the same."'
    wary: '"I gave up robbing people. I never said I''d take up informing."'
    coax: Let {person} pick your pocket, and pick it back | Sleight of Hand | He finds his own spoon gone too. He has not been so happy in years. | He returns your things one at a time, with sorrow.
    errand:
      ask: '"I''m giving it all back, see, in order. I''m up to number nineteen. It''s a kettle, and she lives at {place}."'
      task: Return {person}'s nineteenth theft
      done: She looks inside it, and says that there was a lid. You find that he has put that in your other pocket.
      help: Ask {person} to come out of retirement
      helped: '"Just the once," he says. There is a twang at ankle height, beautifully timed.'
    thanks: '"{Feat}, and all honest! I didn''t know it could be done that way."'
    grudge: '"I''ve caused some wrecks," he says, "but {feat}, friend. I always meant mine."'
  tether_child:
    given: Button
    pronoun: she
    child: true
    role: a message runner
    intro: "{Person}, a message runner aged nine, comes down a rope from somewhere and lands in front of you."
    look: She wears a flatiron on each ankle, by order of her aunt.
    mark: She chews a blue crayon, and it has got everywhere.
    trace: a scribble of blue crayon
    greeting: '"I''ve been blown away twice. How many times have you?"'
    life: '"I don''t believe in the Still. How would you know which way you were facing?"'
    shrugs: ['"That''s a boring one. Do another."', '"I know, but I''ve forgotten."', '"Is it rude? Then I haven''t heard it."']
    repute: '"If you want {person}, find her rope and pull."'
    wary: '"I''m not to talk to anyone who isn''t tied to somebody we know."'
    coax: Beat {person} at leaning | Acrobatics | You get your nose within a foot of the ground. She tells you everything, as one athlete to another. | You overdo it, and lose by a face.
    errand:
      ask: '"My dad blew east. I do him a picture every week, only it has to be let go from {place}, or it won''t get there."'
      task: Let go of {person}'s picture
      done: It is of two people and a flatiron. You find it a draught, and it goes off very straight, like something that knows the way.
      help: Whistle for {person}
      helped: From a safe distance, she gives your opponent a week's sweepings out of a catapult.
    thanks: '"We play {feat} now. I''m you. I do the walk."'
    grudge: '"We played {feat}, but nobody would be you."'
