people:
  barber:
    given: Gennaro
    pronoun: he
    role: a barber
    intro: "{Person}, a barber, is here, looking at your hair with quiet grief."
    look: He is perfectly bald, and says it keeps him impartial.
    mark: Dabs of shaving lather cling to his sleeves.
    trace: a dab of dried lather
    greeting: '"Who did that to you? No, do not tell me. I may know them."'
    life: '"I have had every great man here by the nose, with a razor. It has cured me of politics."'
    shrugs: ['"It has not come up in the chair."', He snips the air twice., '"Chin down, and ask me another."']
    repute: '"Tell {person} a secret, and it grows back in a fortnight."'
    wary: '"I only talk to the backs of heads," he says.'
    coax: Sit still and let {person} cut | Composure | It all comes out, along with more hair than you intended. | You flinch, and he finishes in silence.
    errand:
      ask: '"A customer ran out half shaved, and is hiding at {place}. People will think it is my style."'
      task: Finish {person}'s customer
      done: You do the left side. It is not a match, but it is a relation.
      help: Let {person} step up behind
      helped: A sheet is whisked round your enemy's neck and tucked in, arms and all. It takes a moment to get out of.
    thanks: '"I tell them all what you and I did in {feat}," he says. "They cannot leave, you see."'
    grudge: '"Every customer gets my side of {feat}," he says, stropping.'
  teacher:
    given: Philippa
    pronoun: she
    role: a teacher
    intro: "{Person}, a teacher, is waiting here until everybody is quite ready."
    look: She is five feet tall, and you have taken your hands out of your pockets.
    mark: Yellow chalk has got into every fold of her.
    trace: a smudge of yellow chalk
    greeting: '"Is it something you would like to share with all of us?"'
    life: '"I taught the judge and I taught the burglar. They shared a desk. It was the judge who copied."'
    shrugs: ['"We have not done that yet."', '"What do you think the answer is?"', She waits for a better question.]
    repute: '"There are men of fifty-three who still cross the road from {person} if they are eating."'
    wary: '"I do not tell tales," she says, "and I do not care for people who collect them."'
    coax: Show {person} your working | Investigation | She gives it seven out of ten, and supplies the other three. | She asks whether you did it on the way here.
    errand:
      ask: '"My cleverest girl has been put to work at {place}. Take her this book. Say it is overdue, and she had better read it."'
      task: Pass on {person}'s book
      done: The girl wipes her hands twice before she takes it.
      help: Have {person} use the voice
      helped: She says your enemy's full name, with the middle one. It buys you three clear seconds.
    thanks: '"I have set {feat} as a composition," she says.'
    grudge: '"I am not angry about {feat}," she says. "I am disappointed."'
  porter:
    given: Ludo
    pronoun: he
    role: a porter
    intro: "{Person}, a porter, is standing here under a wardrobe."
    look: He is enormous, and takes up as little of it as he can.
    mark: His shoulder pad is losing its straw.
    trace: a few bent straws
    greeting: '"Go ahead," he says. "It is worse putting it down."'
    life: '"I make up poems on the stairs. Short ones, for the ground floor. I did an epic once, with a stove."'
    shrugs: ['"I mostly see feet."', '"Not one of mine."', "He would shrug, but for the load."]
    repute: '"{Person} carried one lady to her wedding and to her grave, and would not be paid for either."'
    wary: '"People let me in their bedrooms," he says. "I do not like to bring anything out."'
    coax: Ask to hear one of {person}'s poems | Insight | It is about a landing. You see that it is also about his father, and he will tell you anything. | You laugh, and it was not that kind.
    errand:
      ask: '"I wrote one for somebody at {place}. Could you leave it? Not with my name."'
      task: Leave {person}'s poem
      done: The somebody reads it, and says, "Tell him I have a trunk that needs moving."
      help: Ask {person} to put it down
      helped: He puts it down very close to your enemy's toes.
    thanks: '"I have done four flights on {feat}," he says shyly.'
    grudge: '"I cannot get {feat} to rhyme with anything nice," he says.'
  midwife:
    given: Bronagh
    pronoun: she
    role: a midwife
    intro: "{Person}, a midwife, is eating somebody's cold dinner standing up."
    look: She has rolled sleeves, and three nights under each eye.
    mark: Her front is hung with spare safety pins.
    trace: an open safety pin
    greeting: '"How far apart? Oh. Just talk, then."'
    life: '"Two thousand, and every one furious. I have never been able to tell them they were wrong."'
    shrugs: ['"It will come when it comes."', '"I was at the other end."', She counts something under her breath and lets it pass.]
    repute: '"{Person} was the first to hit half the town, and nobody holds it against her."'
    wary: '"I know who everybody''s father is," she says. "You may guess how good I am at this."'
    coax: Help {person} repack her bag | First Aid | You know what the third thing is for, and are treated as family. | You ask what the third thing is for, and have to sit down.
    errand:
      ask: '"There is a new father at {place} who ran for hot water on Tuesday. Tell him he can stop."'
      task: Find {person}'s lost father
      done: You tell him it is a girl. He gives you the kettle.
      help: Have {person} take charge
      helped: She shouts "Push!" and everybody on your side does.
    thanks: '"There are two named after you since {feat}," she says. "One is quite nice."'
    grudge: '"All that labour," she says, "and what came out was {feat}."'
  oddsmaker:
    given: Sixtus
    pronoun: he
    role: a taker of bets
    intro: "{Person}, who takes bets, has just shortened the odds on something by looking at you."
    look: He is thin and bright, and stands near exits.
    mark: He chews toothpicks to splinters.
    trace: a chewed toothpick
    greeting: '"Five to two it is bad news. Go on."'
    life: '"They gave me six months to live, so I took them at twenty to one. That is how I got my start."'
    shrugs: ['"No form on that."', '"Non-runner."', He offers you evens either way.]
    repute: '"{Person} always pays. It is the finding him."'
    wary: '"Information moves the price," he says. "I like the price where it is."'
    coax: Bet {person} that he does not know | Deception | He tells you at once, and collects a very small coin. | He declines the bet, which he has never done before.
    errand:
      ask: '"A widow at {place} thinks her man never won a thing. He did, the last day. Take it to her."'
      task: Pay out for {person}
      done: She counts it and says, "The fool," and has to count it again.
      help: Have {person} call the odds
      helped: He announces your enemy at forty to one. You can see it sink in.
    thanks: '"I lost a packet on {feat}," he says, "and it was a pleasure to watch."'
    grudge: '"I had my own money on {feat}," he says. "My own."'
  gardener:
    given: Yarrow
    pronoun: they
    role: a gardener without a garden
    intro: "{Person}, a gardener with no garden, is poking something into a crack."
    look: They are weathered and slow, with pockets that have sprouted.
    mark: Speckled beans dribble from a hole in their coat.
    trace: a speckled bean
    greeting: '"Mind your foot. Not now, in April."'
    life: '"They built on mine. So I thought, very well, it will have to be everywhere."'
    shrugs: ['"That has not come up."', '"Too early to say."', They crumble the question between finger and thumb.]
    repute: '"There is a marrow on the roof of the lock-up, and we all know it was {person}."'
    wary: '"I do not dig things up to see how they are doing," they say.'
    coax: Spot what {person} has planted here | Observation | You find nine. Nobody has ever found more than two. | You are standing on it.
    errand:
      ask: '"I have a pear seedling in a corner at {place}. It would like a cup of water and a word."'
      task: Water {person}'s seedling
      done: It has four leaves. You tell it that it is doing well.
      help: Nod to {person}
      helped: A pocketful of dried beans goes rolling underfoot, and your enemy skates.
    thanks: '"I put in a tree for {feat}," they say. "You will like it in twenty years."'
    grudge: '"I have put in some nettles for {feat}," they say.'
  inspector:
    given: Radegund
    pronoun: she
    role: an inspector of weights
    intro: "{Person}, an inspector of weights and measures, is finding something slightly short."
    look: Her parting is dead centre.
    mark: Little lead seals hang from her belt in bunches.
    trace: a little lead seal
    greeting: '"You said a moment. I shall hold you to it."'
    life: '"I keep the standard weight at home, under glass. It is getting lighter. I have told nobody."'
    shrugs: ['"I could only estimate, and I will not."', '"Below the level of detection."', She taps the question and waits for it to settle.]
    repute: '"{Person} fined her own mother over a pinch of salt. For not saying how big."'
    wary: '"I give exactly what I am obliged to," she says. "That was it."'
    coax: Offer {person} fact for fact | Negotiation | She weighs yours, and gives you the same with change. | Yours turns out to be mostly packaging.
    errand:
      ask: '"I condemned a scale at {place}, and the error was mine. Somebody must say so. I have tried, and no sound comes."'
      task: Deliver {person}'s apology
      done: They ask you to say it again, and fetch the neighbours.
      help: Have {person} apply the standard
      helped: She drops exactly ten pounds on your enemy's foot.
    thanks: '"I watched you all through {feat}," she says. "Full measure."'
    grudge: '"I make your part in {feat} about a third short," she says.'
  newcomer:
    given: Ishkhan
    pronoun: he
    role: a refugee who was once a judge
    intro: "{Person} is sweeping here. Somewhere that no longer exists, he was a judge."
    look: He has one suit, and sleeps on it to keep the crease.
    mark: His broom is going bald of its red bristles.
    trace: a stiff red bristle
    greeting: '"You may approach. Excuse me. Good day."'
    life: '"I have still the key of my house. It is a good key. It is not the key''s fault."'
    shrugs: ['"This is hearsay."', '"I have not the word. In my language also I would not know."', He reserves judgment.]
    repute: '"We take our quarrels to {person} now. He does not stop sweeping, and nobody has ever appealed."'
    wary: '"Once before I told what I knew," he says. "You see where I am telling it from."'
    coax: Put it to {person} as a case | Persuasion | He leans on the broom, and grows a foot, and sums up. | He finds that you have no standing, and sweeps round you.
    errand:
      ask: '"They say a woman at {place} sings in my language. Ask her, please, the second verse. I have lost it."'
      task: Ask for {person}'s second verse
      done: She writes it out, and under it an address and a time for dinner.
      help: Let {person} call for order
      helped: The broom handle comes down three times, and even your enemy stands up straight.
    thanks: '"In the matter of {feat}," he says, "I find for you."'
    grudge: '"For {feat} I would have given two years," he says.'
  tinkerer:
    given: Wilmot
    pronoun: they
    role: an inventor
    intro: "{Person}, an inventor, is here, retreating from something that they have just wound up."
    look: They have nine fingers and boundless confidence.
    mark: Tiny brass springs are caught in their hair.
    trace: a tiny brass spring
    greeting: '"Hold this. No, away from the face."'
    life: '"I have invented the ladder three times. One comes at it from different directions."'
    shrugs: ['"I could build something to find out."', '"Sorry? That is my bad ear. They both are."', They have started drawing on your sleeve.]
    repute: '"{Person} mended our clock, and now it peels things."'
    wary: '"Who sent you?" they say, covering a drawing of a spoon.'
    coax: See what is wrong with {person}'s device | Repair | You turn one part round. They are so happy that they answer everything. | You turn one part round, and it leaves.
    errand:
      ask: '"I left something running at {place}. There is a red lever. Do not pull that one."'
      task: Stop {person}'s machine
      done: It sighs, and lays a small warm bolt.
      help: Let {person} demonstrate
      helped: It does not do what it is for, but it does it straight at your enemy.
    thanks: '"I am naming a valve after {feat}," they say.'
    grudge: '"Even I would have tested {feat} first," they say.'
  preacher:
    given: Thomasin
    pronoun: she
    role: a prophet of doom
    intro: "{Person}, a prophet of doom, is pasting a new date on her placard."
    look: She has the untroubled face of someone with no long-term plans.
    mark: Her hands and hem are gummy with paste.
    trace: a blob of paste
    greeting: '"Thursday," she says warmly. "How can I help?"'
    life: '"It has been wrong eighty times, and every time I wake up and there it all is. You cannot think how lovely."'
    shrugs: ['"It will not matter on Friday."', '"That was not revealed."', She pats your arm.]
    repute: '"{Person} gives away all she has about once a month. We keep it for her."'
    wary: '"I should not like to spoil your last few days," she says.'
    coax: Tell {person} that you would like to die knowing | Persuasion | She thinks that very reasonable. | She assures you that all will be made plain, on Thursday.
    errand:
      ask: '"I said some things to my sister at {place}, thinking there would be no afterwards."'
      task: Make {person}'s peace with her sister
      done: '"Tell her supper is Friday," says the sister, "as usual."'
      help: Have {person} cry the end
      helped: She points behind your enemy with such joy that it is impossible not to look.
    thanks: '"I think {feat} may have put it back a week," she says.'
    grudge: '"I count {feat} among the signs," she says.'
  knitter:
    given: Ambrose
    pronoun: he
    role: the oldest inhabitant
    intro: "{Person}, the oldest inhabitant, has been put here for the air, and is knitting."
    look: There is very little left of him but attention.
    mark: He trails ends of blue wool.
    trace: an end of blue wool
    greeting: '"I knew somebody with your face. It did them no good."'
    life: '"They ask me the secret. I tell each of them a different one, and see how they get on."'
    shrugs: ['"After my time."', '"Forty-one, forty-two. What?"', "He is asleep, or has decided to be."]
    repute: '"{Person} can get about perfectly well. I have seen him run for a pie."'
    wary: '"I forget," he says, looking you straight in the eye.'
    coax: Hold {person}'s wool and wait | Composure | He reaches the point by way of two floods and a wedding. | You hurry him, and he goes back to the first flood.
    errand:
      ask: '"The second oldest is at {place}. Take her this scarf, and see how she looks."'
      task: Take {person}'s scarf to his rival
      done: She looks extremely well, and sends back a pair of mittens, with menace.
      help: Let {person} have one of his turns
      helped: He dies, loudly, against your enemy's legs. He has been doing it for years.
    thanks: '"I have seen better than {feat}," he says, "but only once."'
    grudge: '"To think I hung on," he says, "for {feat}."'
