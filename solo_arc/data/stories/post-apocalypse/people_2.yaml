people:
  seed_sifter:
    given: Amadou
    pronoun: he
    role: a seed sifter
    intro: "{Person}, a seed sifter, is combing out a stranger's eyebrows over a sheet of paper."
    look: He is thin and eager, with a jeweller's glass on a bootlace.
    mark: His socks and cuffs are thick with burrs.
    trace: a cluster of burrs
    greeting: '"Don''t brush yourself! Oh, please. You might be carrying anything."'
    life: '"Nine thousand pots. Most come up dock. But one was a chilli, and I ate it whole, not knowing, and I thought that I had seen God."'
    shrugs: ['"No idea! Isn''t that exciting?"', '"We should have to plant it and see."', '"Probably dock."']
    repute: '"Never go to supper with {person}. He watches you, and takes notes, and has a bucket ready."'
    wary: '"It may be nothing. I don''t like to name a thing before it has its second leaves."'
    coax: Name one of {person}'s unknown seedlings | Farming | It is okra. He runs round you twice, and is yours for life. | You say dock. It is, but he had been hoping.
    errand:
      ask: '"I have a seed as big as a fist, and nowhere warm. There is a bedridden lady at {place} who has offered to sit on it."'
      task: Take {person}'s seed to be hatched
      done: She tucks it in beside her, and says that it is the first job she has been offered in eleven years.
      help: Have {person} open the red packet
      helped: It is the whole year's chilli crop, ground fine, and he has excellent lungs.
    thanks: '"I have named something after {feat}," he says. "It may be a sort of cabbage."'
    grudge: '"I had high hopes of {feat}," he says. "Dock."'
  dune_miner:
    given: Tamsin
    pronoun: she
    role: a dune miner
    intro: "{Person}, a dune miner, is emptying her boots, and has made two fair-sized heaps."
    look: She is all shoulders, and narrow below, like a thing for cleaning bottles.
    mark: She is black with old soot from other people's chimneys.
    trace: a fall of old soot
    greeting: '"Only me!" she calls, from habit, though you are right in front of her.'
    life: '"I''m doing Acacia Avenue at present. Lovely people. I take the tins, and if they''re still in, I pull the covers up."'
    shrugs: ['"I was down a bungalow."', '"Nobody home, there."', '"That''s above ground, is it? I don''t follow it much."']
    repute: '"{Person} knows more dead people than live ones, and sends them her regards."'
    wary: '"You see a lot of drawers in my work. You learn to shut them again."'
    coax: Help {person} shift her two heaps | Digging | She says that you would be welcome in any home, and leans on her shovel for a chat. | You throw it carelessly, and she gets it all back.
    errand:
      ask: '"I brought up a wedding photo, and I''d swear the bridesmaid''s living at {place}. It''s the ears."'
      task: Show {person}'s photograph to the bridesmaid
      done: She names all forty people, left to right, and then asks who the pretty one is, and then sees.
      help: Stamp three times for {person}
      helped: A black hand comes out from under something, and takes your opponent by the ankle. "Only me," it says.
    thanks: '"I told them at number twelve about {feat}. They were ever so pleased, I thought."'
    grudge: '"After {feat}, I wouldn''t have you in the house," she says. "Any of them."'
  hand_teacher:
    given: Octavia
    pronoun: she
    role: a teacher of Hand
    intro: "{Person}, a teacher of Hand, is wincing at a conversation some way off."
    look: She is sixty and immaculate. She was born deaf, and had a language ready when the world needed one.
    mark: Her long gloves are sewn with tiny pearl buttons, several hanging by a thread.
    trace: a tiny pearl button
    greeting: '"Elbows," she signs. "Now say it again, as though you had bones."'
    life: '"For twenty-nine years I was thought unfortunate. Then one morning there was a queue. I am told that it is very noisy, and I try to look sorry."'
    shrugs: ['"I was not looking."', She shuts her eyes. It is like having a door closed on you., '"That is not a question. That is a fidget."']
    repute: '"Every word in this country has been through {person}, and she thinks that we have dropped most of them."'
    wary: '"I do not confide in people who mumble."'
    coax: Ask {person} again, in your best Hand | Signalling | You use the old two-handed conditional. She has not seen it for years, and answers like a girl. | She informs you that you have asked to be milked.
    errand:
      ask: '"The children at {place} have made up a sign for something, and stop when I come. I should like to have it. It need not be known that I asked."'
      task: Collect the new sign for {person}
      done: It is a smoothing of one glove. It means "the right way to do a thing", and it is her name.
      help: Ask {person} to address the company
      helped: She taught the whole country. She signs "Hands on heads," and it has happened before they can think.
    thanks: '"There is a sign now for {feat}. I made it myself. It takes both arms."'
    grudge: '"There is a sign now for {feat}," she says, and lets one hand drop off the end of the other.'
  bird_snarer:
    given: Rafe
    pronoun: he
    role: a snarer of blown birds
    intro: "{Person}, a snarer of blown birds, has a sack on his shoulder and something alive down his shirt."
    look: He is scarred, stubbled and dreadful, and moves so as not to wake it.
    mark: His cloak is made of flamingo feathers, and is moulting.
    trace: a pink feather
    greeting: '"I kill things," he says. His shirt cheeps. "That''s for later."'
    life: '"They come in off the sea half dead, and I finish the job. Once they''re strong enough. I''ve two hundred at home, waiting."'
    shrugs: ['"Don''t know, don''t care."', He spits, eastward., '"Keep your voice down. Not for any reason."']
    repute: '"{Person} has lived on turnips for six years. Do not let on that you know."'
    wary: '"I''m a hard man," he says. "You''ll get nothing out of me."'
    coax: Splint a petrel's wing for {person} | First Aid | He says that it will be easier to eat like that, and blows his nose, and tells you what he knows. | It squeaks. You have never been so frightened of anyone.
    errand:
      ask: '"This one''s mate came down at {place}. Take it over. They''ll be more of a meal together."'
      task: Reunite {person}'s albatrosses
      done: They clap beaks for twenty minutes, and knock over a child.
      help: Have {person} open the sack
      helped: It is a gannet, fully recovered, and it has been saving up its opinion.
    thanks: '"{Feat}. Not bad. I''ve called a puffin after you. Till it''s eaten."'
    grudge: '"{Feat}," he says, and covers the ears of whatever is in his shirt.'
  quiet_seller:
    given: Silas
    pronoun: he
    role: a seller of quiet
    intro: "{Person}, who sells quiet by the minute, has set down a padded box with a hole in it for the head."
    look: He is sleek and soft-footed, and seems to have been upholstered.
    mark: Crumbs of sofa foam cling to him all over.
    trace: a crumb of sofa foam
    greeting: '"You look like somebody who has been hearing things," he murmurs. "First ten seconds free."'
    life: '"I have never tried it myself. One sees what it does to the customers."'
    shrugs: ['"I deal in the absence of that sort of thing."', '"Nothing. And I give you that at cost."', He smiles, and lets you have a sample.]
    repute: '"{Person} waters it. There was a distinct hum in mine."'
    wary: '"Silence is my stock, dear heart. You are asking me to break some."'
    coax: Make {person} an offer | Negotiation | You settle on a price by the word, and he throws in the verbs. | You find that you have bought four minutes, and that he has gone on not telling you.
    errand:
      ask: '"There is a woman at {place} with colicky triplets. Give her the box for an hour. If it gets about that I did not charge, I shall sue."'
      task: Lend {person}'s box to the mother of triplets
      done: She puts her head in, and her whole body goes slack. You hold the triplets. It is a long hour.
      help: Have {person} give a free sample
      helped: The box comes down from behind. There is a brief struggle, and then a sigh.
    thanks: '"For {feat}, a full minute," he says. "The good stuff, from the back."'
    grudge: '"I have been paid to say nothing about {feat}," he says, "and it was not enough."'
  rope_spinner:
    given: Zofia
    pronoun: she
    role: a rope spinner
    intro: "{Person}, a rope spinner, is walking slowly backwards, with yarn coming out of her apron."
    look: She is cropped to the skull, having put it all into the work.
    mark: Nettle leaves are stuck to her blistered forearms.
    trace: a crushed nettle leaf
    greeting: '"Walk with me or don''t. I can''t stop, it kinks."'
    life: '"I sign every fathom. Eleven thousand, and one came back. I keep it over the bed. His name was Peter."'
    shrugs: ['"Not my yarn."', '"I only see where I''ve been."', '"Won''t put my name to that."']
    repute: '"Ask for {person}''s mark, and pay what she says. It is cheaper than a funeral."'
    wary: '"I don''t pass on what I haven''t tested."'
    coax: Find the flaw that {person} has left in a sample | Observation | It is one fibre, laid the wrong way. She leaves it there to sort out who is worth talking to. | You find three, and none is a flaw.
    errand:
      ask: '"There''s a swing at {place} on a rope of mine, ten years old. Change it. They''ll say it''s fine."'
      task: Put {person}'s new rope on the swing
      done: They say that it is fine. You open the lay of the old one, and it pours out like flour.
      help: Keep everyone's eyes off {person}
      helped: She has been walking backwards round your opponent for some time. Now she pulls.
    thanks: '"I''d sign {feat}," she says.'
    grudge: '"I''d have unpicked {feat} and started again. But you can''t, can you?"'
  loss_adjuster:
    given: Neville
    pronoun: he
    role: a loss adjuster
    intro: "{Person} is here with a clipboard. He is a loss adjuster, who was sent out on the first morning to look at a fence."
    look: He is nearly eighty, in the ghost of a raincoat.
    mark: What is left of his clothing is held together with paper clips.
    trace: a bent paper clip
    greeting: '"So sorry to trouble you. Have you suffered any damage as a result of the recent weather?"'
    life: '"I know that there is no head office. I am not a fool. But people like to be asked what they lost, and to see it written down."'
    shrugs: ['"That would not be covered."', '"I have no record of it."', '"I should have to refer that upwards, and there is nothing there but cloud."']
    repute: '"{Person} put my whole family down at replacement value. I do not know why it helped."'
    wary: '"Are you the policyholder?"'
    coax: Make a full and honest claim to {person} | Composure | You get to the end of the list. He rules a line, says that he is very sorry, and opens his files to you. | You get as far as the second item.
    errand:
      ask: '"I never did get to that fence. The claimant is now at {place}. Would you say that it has been approved?"'
      task: Tell {person}'s claimant the good news
      done: '"Three panels and a post?" says the old woman. "I should think so too." She is radiant.'
      help: Have {person} read out the damages
      helped: He has everything that your opponent ever lost, with dates. At the fourth item he is begged to stop.
    thanks: '"I have had to start a new column for {feat}," he says. "I have headed it Gains."'
    grudge: '"I generally put Act of God," he says. "With {feat} I did not feel able to."'
  unclaimed:
    given: Joaquim
    pronoun: he
    role: an unclaimed person
    intro: "{Person}, an unclaimed person on the books of the Lost and Found, looks up to see if you are anyone."
    look: He is brown and courtly, and arrived nine years ago with most of a fishing boat.
    mark: He is hung with cardboard luggage labels, one for each year.
    trace: a torn luggage label
    greeting: '"You have not come for me? No. But it is nice that you have come."'
    life: '"I went to look at my lobster pots, in the Azores. My wife said, take a coat. I think about that."'
    shrugs: ['"I am not from here."', '"Forgive me, I was only left on this spot."', '"On my island we would ask an aunt."']
    repute: '"Three widows have offered to claim {person}. He thanks them, and says that he is expected."'
    wary: '"I am lost property. It is not for me to have opinions."'
    coax: Ask {person} the way to his house | Insight | He takes you up from the harbour, turn by turn, and in at the gate. You are a guest now, and may ask anything. | You use the past tense, and he bows.
    errand:
      ask: '"They say some blue flowers have blown in at {place}. Hydrangea. She has a hedge of it. Would you see if they are cut, or only torn?"'
      task: Look at the flowers for {person}
      done: They have been cut, on the slant, and tied with wool. People here say that they get a bunch most years.
      help: Call on {person} for a cast
      helped: He was thirty years a fisherman. The hook takes your opponent neatly through the belt.
    thanks: '"I shall tell my wife about {feat}," he says. "She likes a story with some good in it."'
    grudge: '"I have not forgotten {feat}. If you came for me now, I think that I would wait for the next."'
  lapsed_believer:
    given: Clemency
    pronoun: they
    role: a lapsed member of the Let Go
    intro: "{Person}, who was once in the Let Go, is here, clipped to three separate things."
    look: They are young and lame, and have a way of touching ordinary objects.
    mark: They chew wild garlic all day long, for the pleasure of tasting something.
    trace: a chewed stalk of wild garlic
    greeting: '"Hello! Isn''t it cold? Isn''t it horrible? I can feel it right down my neck!"'
    life: '"I went off the ramp. About a second out, I thought of a thing I wanted to do on Thursday. Then there was a holly tree."'
    shrugs: ['"I don''t know! I don''t know anything now. It''s lovely."', '"I used to have an answer for that."', '"Can I think about it for a few years?"']
    repute: '"{Person} thanked me for treading on their foot. They meant it, too."'
    wary: '"The last time somebody this nice asked me questions, I ended up in a bedsheet."'
    coax: Tell {person} bluntly what you want | Intimidation, easy | You promise nothing, and are rather rude. They trust you at once. | You soften it with a smile, and they check their clips.
    errand:
      ask: '"I talked a boy into it, before. He''s at {place}, and his day''s next week. Give him this holly leaf. Tell him about Thursday."'
      task: Take {person}'s holly leaf to the boy
      done: He says that he is past such things, and closes his hand on it, and says "Ow." He looks at the hand for some time.
      help: Tell {person} to hold on
      helped: They take your opponent round the knees. Nobody in the world is less likely to let go.
    thanks: '"{Feat}! And I was here for it! I might have missed that."'
    grudge: '"I''m glad to be alive," they say, "even for {feat}. But it was close."'
  midwife:
    given: Bisi
    pronoun: she
    role: a midwife
    intro: "{Person}, the midwife, is eating her dinner standing up, with her bag between her feet."
    look: She is short, wide and unstoppable, like a bollard on its way somewhere.
    mark: Rows of safety pins hang across her chest like medals.
    trace: an open safety pin
    greeting: '"How far apart are they? Oh. Well, what do you want, then?"'
    life: '"I tie the new cord on before I cut the old. Eight hundred, and not one has been loose for a second."'
    shrugs: ['"I was at the other end."', '"It''ll come when it''s ready."', '"Don''t push."']
    repute: '"{Person} knows who everybody''s father is, and has never once had to buy a drink."'
    wary: '"People say all sorts to me, at the time. It doesn''t count."'
    coax: Carry {person}'s bag, and keep up | Running | She talks over her shoulder all the way there and back, and it is a false alarm. | You meet her coming back. It was a girl.
    errand:
      ask: '"There''s a new father at {place} who won''t pick it up. Thinks he''ll lose hold. Put it in his arms and walk off."'
      task: Hand over the baby, as {person} ordered
      done: He calls after you for a while. When you look back he has turned his shoulders to the west, and made a lee.
      help: Send for {person}
      helped: '"I have pulled out better than you by the feet," she tells your opponent, "and I can put you back."'
    thanks: '"I''ve had two named after {feat} already," she says. "Poor mites."'
    grudge: '"Somebody was up all night having you," she says, "and then {feat}."'
  tea_woman:
    given: Maureen
    pronoun: she
    role: a tea seller
    intro: "{Person}, a tea seller from the Services, has an urn on her back and a tap at her hip."
    look: She has a hairnet, a name badge, and the eyes of a basilisk.
    mark: Wet tea leaves are plastered down one side of her tabard.
    trace: a blob of wet tea leaves
    greeting: '"We''re closing," she says.'
    life: '"I was on till two, the day it started. Nobody came to take over."'
    shrugs: ['"Only what''s on display."', '"That''s off."', '"Next."']
    repute: '"{Person} kept three hundred people alive for the first winter on sachets, and was rude to every one."'
    wary: '"Information''s for customers."'
    coax: Drink a whole cup of {person}'s tea | Survival | You set it down empty. She looks into it, shaken, and answers your question. | It comes back. She charges for the refill.
    errand:
      ask: '"Old boy at {place} has had a tea off me every day for thirty years, and sent it back. He''s not been in. Not that I care."'
      task: Take {person}'s tea to her regular
      done: He is wrapped in a blanket, with his chest. He sips it, says that it is disgusting, and asks you to tell her Monday.
      help: Order a large one from {person}
      helped: She opens the tap, and aims. It is very hot, and some of it goes in your opponent's mouth.
    thanks: '"I saw you, in {feat}." She looks both ways, and gives you a biscuit.'
    grudge: '"I remember {feat}," she says, and gives you the cup with the crack.'
  inch_clerk:
    given: Crispin
    pronoun: he
    role: a measurer of rents
    intro: "{Person}, a measurer of rents, is finding out how far you are from the nearest wall."
    look: He is plump and twenty-four, and has never been really cold.
    mark: He carries brass drawing pins in his lips and lapels.
    trace: a brass drawing pin
    greeting: '"You''re standing in about fourpence," he says. "Sorry. I can''t turn it off."'
    life: '"Father got me in. I thought that it would be mostly geometry. Nobody said that they would be in the beds while I did it."'
    shrugs: ['"That''s outside my area. By about a foot."', '"Gosh. No."', '"I''d only be estimating."']
    repute: '"Funny thing about {person}. The poorer you are, the more his tape stretches."'
    wary: '"I should get into the most awful row."'
    coax: Let {person} see that you have noticed his tape | Observation | There is elastic in it. He goes pink, and is so relieved to be known that it all pours out. | You admire the wrong tape, which is accurate.
    errand:
      ask: '"There''s an audit at {place} tomorrow. Could you move the widow''s bed eight inches out, and then back again after? I''ve rather been lying."'
      task: Move the bed before {person}'s audit
      done: Her neighbours get up without being asked, and move all of theirs. He has been lying about everybody.
      help: Have {person} serve a notice
      helped: He tells your opponent what it is costing to stand there. There is a hasty step to somewhere cheaper.
    thanks: '"I stood up for {feat} at dinner," he says. "Father dropped a potato."'
    grudge: '"I''m afraid that since {feat} I''ve had to measure you with the real one."'
  page_librarian:
    given: Yevgenia
    pronoun: she
    role: a keeper of the Drift Library
    intro: "{Person}, of the Drift Library, has a foot on a page and is trying to read it without bending."
    look: She is tall and untidy, with a butterfly net and a broken nose, got diving.
    mark: Little strips of sticky tape are stuck ready along her sleeves.
    trace: a strip of sticky tape
    greeting: '"Quickly. Does the name Mr Darcy mean anything to you? Is he the one with the whale?"'
    life: '"Endings are rarest. They were on the outside, and went first. I have come to think that they were probably a disappointment."'
    shrugs: ['"That page is missing."', '"We have the index to that."', '"It breaks off there."']
    repute: '"{Person} jumped off the Viaduct after a page, and it was about grouting."'
    wary: '"I have only a fragment, and it would be unscholarly to share it."'
    coax: Suggest how one of {person}'s books might end | Storytelling | She says that it is quite unsupported, and has you tell it again. Then it is her turn. | You say that it was all a dream, and she reaches for the net.
    errand:
      ask: '"A man at {place} is stopping a draught with page 212. I have 211 and 213. She goes into the cellar, and then she is in Paris."'
      task: Recover page 212 for {person}
      done: You swap it for a sock. It is a description of the cellar.
      help: Have {person} read aloud
      helped: She begins a murder at the top of its last page, and stops where the paper does. "Well, who?" says your opponent, turning round.
    thanks: '"I have written out {feat}, with the ending. It feels almost vulgar."'
    grudge: '"I had {feat} all written down," she says, "and I opened the door."'
  salt_carrier:
    given: Idris
    pronoun: he
    role: a salt carrier
    intro: "{Person}, a salt carrier, has propped his load on a stick and is resting without taking it off."
    look: He is dried and grey, like something that will keep.
    mark: Salt has crusted on him in flakes, which drop when he moves.
    trace: a flake of sea salt
    greeting: '"I have seen the sea," he says. "I tell people at once, and then it is over."'
    life: '"It stands up. That is all I can say. It is supposed to lie down, and it stands up and comes at the land all day."'
    shrugs: ['"It seems a small thing, after the sea."', '"The sea would know."', He is looking through you at something wet.]
    repute: '"{Person} is good company until somebody spills a drink."'
    wary: '"I am too dry to talk," he says, and he does sound it.'
    coax: Find {person} some sweet water | Survival | There is a cupful where nobody else would have looked. He softens visibly, and words come. | It is brackish. He says that it has followed him.
    errand:
      ask: '"A girl at {place} asked me for a shell. I went down to the edge for it. I would rather not watch her put it to her ear."'
      task: Give {person}'s shell to the girl
      done: She listens, and says that it is only the Wind, but smaller. She seems to like having one that she can put down.
      help: Have {person} slip his load
      helped: A hundredweight of salt bursts in a white cloud, and finds every cut that your opponent has.
    thanks: '"I thought about {feat} for a whole day," he says, "instead of the sea."'
    grudge: '"{Feat}," he says. "Well. It will all be under water in the end."'
  barrister:
    given: Philippa
    pronoun: she
    role: a net lawyer
    intro: "{Person}, a net lawyer, is taking a statement from two people who are holding the same saucepan."
    look: She is hawk-nosed and happy, in a wig with a chinstrap.
    mark: She takes a snuff of ground mustard, and spills a good deal.
    trace: a dusting of mustard powder
    greeting: '"Say nothing. Admit nothing. Now, how do you do?"'
    life: '"I appeared for the front half in the Case of the Cow. Six years! She had two calves during the appeal, and we started again."'
    shrugs: ['"Hearsay."', '"I could argue it either way, and know it neither."', '"You are leading the witness, and to no purpose."']
    repute: '"There are only three laws, and {person} has got a living out of the gaps."'
    wary: '"That is privileged. So, I am glad to say, am I."'
    coax: Put a nice point of law to {person} | Investigation | If a net blows into another net? She goes quite white with joy, and waives everything. | It was settled in the year nine, and she bills you.
    errand:
      ask: '"I once won a pram from a couple at {place}. Brilliantly. I have since bought it from my client. Tell them that there was an appeal."'
      task: Return the pram that {person} won
      done: The child is fifteen. But they have a look at each other, and at the pram, and say that it might come in.
      help: Let {person} object
      helped: She objects. Nobody knows to what, but it is so well done that everything stops for a ruling.
    thanks: '"I cited {feat} last week," she says. "It had no bearing, but the court wept."'
    grudge: '"As to {feat}, I should plead insanity. I can find you any number of witnesses."'
  piano_boy:
    given: Minim
    pronoun: he
    child: true
    role: a duster of the Piano
    intro: "{Person}, who is twelve and dusts the Piano, is drumming on a plank with all ten fingers."
    look: He is solemn and big-eared, in a tailcoat that reaches the ground.
    mark: The padding of his coat leaks white polystyrene beads.
    trace: a few polystyrene beads
    greeting: '"You walk in threes," he says. "Most people are in twos."'
    life: '"We''re not meant to press them. But you can''t dust without pressing a bit. I''ve found out that some of them are friends."'
    shrugs: ['"I was counting something."', '"Is that a thing grown-ups know?"', He hums it back to you, going up at the end.]
    repute: '"That Piano has never been so clean. {Person} is in there for hours, with a blanket over the door."'
    wary: '"I haven''t done anything. It was like that when I lifted the lid."'
    coax: Listen to {person}'s plank | Insight | You say that the slow part was sad. He stares, because it was, and then he trusts you. | You clap in the middle.
    errand:
      ask: '"There''s a lady at {place} who had lessons. Ask her what the dots are. Say it''s for a friend."'
      task: Ask about the dots for {person}
      done: She takes her hands out of her sleeves, and looks at them. She says Tuesdays at four, and that he is to cut his nails.
      help: Count {person} in
      helped: From somewhere safe, on a row of tuned bottles, comes the first new tune in thirty-one years. Your opponent has to listen.
    thanks: '"I made one up about {feat}. It uses the black ones."'
    grudge: '"I did {feat} on the plank," he says. "You do it with your elbows."'
