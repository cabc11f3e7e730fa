# The offline narrator. A line must fit any hero, weapon, foe and genre, and must add no fact to the story.
effort:
  strength:
    success:
      - You set your feet and give it everything, and everything is enough.
      - For a moment nothing gives. Then something does, and it is not you.
      - It is hard, plain work, and you are equal to it.
      - You will feel this tomorrow. Today, it works.
      - One great effort, with your teeth set, and it is done.
    failure:
      - You strain until you see sparks, and it is not enough.
      - You have the will for it. Your arms have other ideas.
      - You throw your whole weight into it, at just the wrong moment.
      - You get halfway, and halfway is where your strength runs out.
      - It takes all you have, and then asks for a little more.
  endurance:
    success:
      - You stop thinking about the end of it and think only of the next breath. That gets you through.
      - It hurts, and you go on anyway.
      - You outlast it, though not by much.
      - Your body complains the whole way, and does as it is told.
      - Just past the point of giving up, you find a second wind.
    failure:
      - You hold on for as long as you can, and it lasts longer.
      - Your breath gives out before your nerve does.
      - It wears you down by inches.
      - You reach for a second wind, and there is none.
      - Your body calls a halt without consulting you.
  finesse:
    success:
      - You slow your breathing and let your hands do the thinking. They get it right.
      - A light touch, a lighter one, and there it is.
      - It is neat work, and you wish someone were placed to admire it.
      - Your fingers find the way before you could have explained it.
      - You take exactly as long as it needs.
    failure:
      - You very nearly have it, and then your hand slips.
      - You hurry the last step, and it was the one that mattered.
      - Your fingers feel borrowed from someone else.
      - It is out by a hair, and a hair is plenty.
      - The more care you take, the worse it goes.
  agility:
    success:
      - You pick your moment, and you are through it before it closes.
      - Your feet land exactly where you hoped they would.
      - It is over in three heartbeats, and you waste none of them.
      - You move without thinking, which turns out to be the trick.
      - There is just enough room, and just enough time.
    failure:
      - You go half a second too soon.
      - Your foot comes down on the one place it should not.
      - It looked much easier standing still.
      - You hesitate, and then make up for it by rushing.
      - You are quick, but today it wanted quicker.
  knowledge:
    success:
      - Something you learned long ago, and never expected to need, comes back whole.
      - You have met this before, or something enough like it.
      - It takes a moment to place. Then you know exactly what to do.
      - You go by the book, and for once the book is right.
      - A half-remembered lesson supplies the missing piece.
    failure:
      - You used to know this. You can remember the room you learned it in.
      - You are perfectly confident, and mistaken.
      - This is just outside what you were taught.
      - The answer stays on the tip of your tongue.
      - You remember the rule, and too late the exception.
  reasoning:
    success:
      - You turn the problem over until it shows its soft side.
      - One thing follows from another, and the last of them is the answer.
      - You try the obvious, then the clever, and then the thing that works.
      - The pieces were all there. You only had to stop forcing them.
      - It comes to you all at once, as if it had been waiting to be asked.
    failure:
      - Your plan is flawless, apart from its first assumption.
      - You go round it three times and arrive where you began.
      - There is a piece missing, and you cannot tell which.
      - It ought to work. You can prove that it ought to work.
      - The longer you study it, the less sense it makes.
  perception:
    success:
      - You keep still and pay attention, and the detail that matters stands out.
      - It is a small thing, and easily missed. You do not miss it.
      - You stop looking for what you expect, and notice what is there.
      - On the second pass, something catches your attention.
      - Patience pays, as it now and then does.
    failure:
      - Whatever there is to notice, it keeps to itself.
      - You fix on the wrong detail, and follow it a long way.
      - There is too much to take in, and it all looks alike.
      - You are thorough in all the wrong places.
      - Something nags at you, and slips off when you turn to it.
  will:
    success:
      - You gather yourself to a single point, and hold it.
      - Doubt knocks. You do not answer.
      - For as long as it takes, there is nothing else in the world.
      - It pushes back, and you push longer.
      - You find the quiet place in the middle of it, and work from there.
    failure:
      - Your attention wavers for an instant, and the instant is enough.
      - You reach for it, and it is like gripping smoke.
      - One stray thought gets in, and brings its friends.
      - You have it, you have it, and then it has you.
      - Your nerve holds right up until you need it.
  presence:
    success:
      - You hit the right note, and have the sense to stop there.
      - You carry it off as though there had never been any doubt.
      - It is all in the timing, and yours is perfect.
      - You are so convincing that you half believe it yourself.
      - There is a pause in which it could go either way. It goes yours.
    failure:
      - It is going well until you add one thing too many.
      - It went better in your head.
      - You can feel it falling flat, and cannot find the way to stop.
      - You misjudge the mood entirely.
      - The silence afterwards is not the good kind.
  empathy:
    success:
      - You attend to what is not being said, and that is where the answer is.
      - You go gently, and gently is what was needed.
      - For a moment you see it from the other side, and then you know what to do.
      - You wait a little longer than is comfortable, and it pays.
      - Some small sign tells you how things really stand.
    failure:
      - You read the signs with care, and read them backwards.
      - You mean well. It does not come across.
      - You touch a sore place that you did not know was there.
      - You press when you should have waited.
      - Whatever is going on behind those eyes, you are not let in.
side:
  success:
    - That will make the next thing easier.
    - It is not the whole answer, but it is a start.
    - You are better placed than you were.
    - Now to make use of it.
  failure:
    - You are a little worse off for trying.
    - That has cost you time, and some composure.
    - The next thing will be harder for it.
    - It leaves you on the wrong foot.
goal:
  success:
    - You manage to {goal}.
    - That is how you {goal}.
    - You set out to {goal}, and you have.
  failure:
    - You fail to {goal}.
    - You do not manage to {goal}.
    - You had meant to {goal}. You have not.
strike:
  hit:
    - You find the gap, and {foe} feels it.
    - "{Foe} reads you a moment too late."
    - You feint one way and go the other, and it lands.
    - It is not pretty, but it gets through to {foe}.
    - "{Foe} gives ground, hurt."
    - You catch {foe} squarely.
    - "{Foe} overreaches, and you are waiting."
  miss:
    - Your attack goes wide of {foe}.
    - You commit too early, and {foe} hardly has to move.
    - The opening is there, and then it is not.
    - You attack the place where {foe} has just been.
    - You misjudge the distance.
    - Your footing shifts and spoils it.
    - Close enough to worry {foe}, and no closer.
  blocked:
    - It is a good attack, and {foe} is equal to it.
    - "{Foe} turns it aside at the last instant."
    - You would have had anyone slower than {foe}.
    - "{Foe} saw that coming."
    - It glances off, and {foe} comes on.
    - "{Foe} gets clear by a finger's breadth."
    - For a moment you think you have {foe}. You do not.
struck:
  hit:
    - "{Foe} gets through your guard."
    - You see it coming, which does not help at all.
    - "{Foe} catches you hard, and the world jolts."
    - You guess left. {Foe} comes from the right.
    - "{Foe} makes you pay for a careless step."
    - The pain arrives a moment after {foe} does.
    - You take most of it, and most is plenty.
  miss:
    - "{Foe} comes at you, and misses."
    - "{Foe} is too eager, and it goes wide."
    - "{Foe} circles, and finds no way in."
    - You feel the wind of it, and nothing more.
    - "{Foe} mistimes it badly."
    - "{Foe} starts an attack and thinks better of it."
    - That one was never going to reach you.
  blocked:
    - "{Foe} aims true, and you are somewhere else."
    - You turn it aside with nothing to spare.
    - You read {foe} just in time.
    - It should have hit you. {Foe} seems to think so too.
    - You give a step, and it spends itself on nothing.
    - "{Foe} presses hard, and you hold."
    - You are moving before you know why.
manoeuvre:
  success:
    - It works, and {foe} is suddenly all elbows.
    - "{Foe} was ready for anything but that."
    - "{Foe} loses the thread of the fight. Now is your moment."
    - For a breath or two, {foe} is wide open.
    - That throws {foe} badly.
  failure:
    - "{Foe} is not falling for that."
    - It is a good idea, and {foe} has seen it before.
    - You spend your moment on it, and {foe} barely notices.
    - It almost works, which is to say that it does not.
    - "{Foe} shrugs it off and comes on."
flee:
  success:
    - You see daylight, and take it.
    - You break away, and do not look back.
    - You go while the going is possible.
  failure:
    - You turn to run, and find the way cut off.
    - You are one step too slow to break away.
    - There is a way out, but you cannot reach it.
beaten:
  yields:
    - "{Foe} has had enough, and yields."
    - "{Foe} backs off, and wants no more of it."
    - The fight goes out of {foe}.
  out:
    - "{Foe} goes down, and stays down."
    - "{Foe} takes no further part."
    - "{Foe} is finished."
rest:
  success:
    - You sit for a while, and let the world get on without you.
    - You see to your hurts and shut your eyes. It helps.
    - For a little while, nothing at all happens. It is wonderful.
  whole:
    - You rest, though you had no real need to.
    - You take a quiet moment, and get up much as you sat down.
fall:
  any:
    - You have nothing left. The story will have to go on without you.
    - This is as far as you go. Someone else must tell the rest.
    - Your luck, stretched thin for so long, gives out, and your part in this is over.
prize:
  success:
    - It is yours now, and may come in useful.
    - You put it away where you can reach it.
  failure:
    - You come away with nothing, and a little rattled.
    - You have nothing to show for it but lost time.
party:
  aim:
    success:
      - "{Who} manages to {aim}."
      - "{Who} sets out to {aim}, and does."
      - It takes {who} a moment to {aim}, and no more than that.
    failure:
      - "{Who} tries to {aim}, and it does not come off."
      - "{Who} sets out to {aim}, and falls short."
      - "{Who} does not manage to {aim}."
  effort:
    success:
      - "{Who} steps up, and makes it look easier than it is."
      - The rest of you stand back, and {who} gets it done.
      - "{Who} takes a breath, and brings it off."
      - It was right to leave this to {who}.
    failure:
      - "{Who} gives it an honest try, and it is not enough."
      - "{Who} very nearly has it."
      - It goes wrong for {who}, and nobody says anything.
      - "{Who} had it, right up to the last moment."
  side:
    success:
      - That leaves {who} better placed.
      - "{Who} has made the next thing easier."
    failure:
      - That leaves {who} on the wrong foot.
      - "{Who} is a little worse off for trying."
  strike:
    hit:
      - "{Who} finds the gap, and {foe} feels it."
      - "{Foe} reads {who} a moment too late."
      - "{Who} catches {foe} squarely."
      - "{Foe} overreaches, and {who} is waiting."
      - "{Who} gets through, and {foe} gives ground."
    miss:
      - "{Who} goes wide of {foe}."
      - "{Who} commits too early, and {foe} hardly has to move."
      - "{Who} attacks the place where {foe} has just been."
      - "{Who} comes close enough to worry {foe}, and no closer."
    blocked:
      - "{Who} aims well, and {foe} is equal to it."
      - "{Foe} turns {who} aside at the last instant."
      - "{Foe} saw {who} coming."
      - "{Foe} gets clear of {who} by a finger's breadth."
  struck:
    hit:
      - "{Foe} gets through to {who}."
      - "{Foe} catches {who} hard."
      - "{Who} guesses left. {Foe} comes from the right."
      - "{Foe} makes {who} pay for a careless step."
      - "{Who} sees {foe} coming, which does not help."
    miss:
      - "{Foe} comes at {who}, and misses."
      - "{Foe} circles {who}, and finds no way in."
      - "{Foe} goes for {who}, and mistimes it."
      - "{Foe} is too eager, and goes wide of {who}."
    blocked:
      - "{Foe} aims true, and {who} is somewhere else."
      - "{Who} turns {foe} aside with nothing to spare."
      - "{Who} reads {foe} just in time."
      - "{Foe} presses hard, and {who} holds."
  manoeuvre:
    success:
      - "{Foe} was ready for anything from {who} but that."
      - "{Who} throws {foe} badly."
      - "{Who} leaves {foe} wide open."
    failure:
      - "{Foe} is not falling for that, whatever {who} hoped."
      - "{Who} spends a moment on it, and {foe} barely notices."
  flee:
    success:
      - "{Who} finds a way out, and you all take it."
      - "{Who} shouts, and you all break away together."
    failure:
      - "{Who} looks for a way out, and finds it cut off."
      - "{Who} calls the retreat a step too late."
  fall:
    any:
      - None of you is left standing. The story will have to go on without you.
      - The last of you goes down. Someone else must tell the rest.
stock:
  look:
    - You look {what} over, and see no more than you did at first.
    - "{What} is what it seems, so far as you can tell just now."
  look_item:
    - "{What}: still with you, and much as it was."
  look_unseen:
    - You look for {what}, and see nothing of the kind that matters here.
    - You can make out nothing here of {what}.
  recall:
    - You have noted nothing on that. /recap goes over the story so far.
  greeting:
    - "{Who} returns the greeting, and waits to hear what you want."
    - "{Who} looks round, and is listening."
  farewell:
    - You say your goodbye to {who}, and have still to decide which way you leave.
    - "{Who} will believe that you are going when you go."
  thanks:
    - "{Who} accepts your thanks, and seems a little easier with you."
    - "{Who} had not expected thanks, and does not object to them."
  apology:
    - "{Who} weighs the apology for a moment, and lets it pass."
    - You say that you are sorry. {Who} seems prepared to believe it.
  sympathy:
    - It mends nothing, but {who} can tell that you mean it.
    - "{Who} is quiet for a moment. It was the right thing to say."
  affection:
    - You {deed}. {Who} is taken by surprise, and needs a moment afterwards.
    - You {deed}. Whatever {who} expected of today, it was not that.
  praise:
    - "{Who} pretends not to be pleased, and does not do it well."
    - "{Who} looks for the catch in it, and, finding none, lets it stand."
  insult:
    - "{Who} gives you a long look. That will be remembered, and it has got you nowhere."
    - It lands. {Who} is no more helpful for it, and a good deal colder.
  threat:
    - It has not come to blows with {who}, and hurting anyone here would win you nothing.
    - You think better of it. You have no quarrel with {who} that violence would settle.
  gesture:
    - You {deed}. {Who} acknowledges it.
    - You {deed}, and catch the eye of {who}.
  health:
    - "{Who} is bearing up, and would rather get to the point."
    - "{Who} is much as you see, and notices that you asked."
  wants:
    - "{Who} is waiting to hear what you want, first."
  help:
    - "{Who} will not do it for you, but may know something that helps."
  more:
    - "{Who} has no more to add to that."
  absent:
    - "{What} is not here."
  assent:
    - Good. It only remains to do it.
  direction:
    - This story goes by what you do, and not by the compass.
  listen:
    - You stand still and listen, and hear nothing that you had not heard already.
    - You listen. Nothing here is giving itself away by the sound.
  smell:
    - You sniff. It smells just as such a place should.
    - You take a breath through your nose, and it tells you nothing new.
  time:
    - Time will wait while you look and talk. It moves on when you do.
  filler:
    - Take your time.
    - There is no hurry.
  save:
    - Every turn is saved as you play. /quit leaves, and /undo goes back a turn.
  take_all:
    - You cannot carry off the whole place. Name the one thing that you want.
  offered:
    - You have nothing of the kind that would interest {who}.
  keep:
    - You may need {what} yet, and keep hold of it.
  open:
    - You go to {deed}, but that is not what will get you any further.
  touch:
    - You {deed}, and nothing comes of it.
    - You {deed}. It is no different afterwards.
  stroke:
    - You {deed}, and feel slightly the better for it.
  eat:
    - You think about it, and find that you have no appetite just now.
  part_with:
    - There is no such bargain to be made here just now.
  asked:
    - "{Who} has nothing to tell you about that."
    - That is more than {who} can say.
    - You get no help from {who} on that.
  told:
    - "{Who} hears you out, and it changes nothing yet."
    - "{Who} takes that in, and has nothing to add."
    - You say it, and {who} lets it stand.
  shown:
    - "{Who} glances at it, and has no use for it just now."
    - It gets nothing out of {who}, and you put it away.
  question:
    - There is no answer to that here.
    - Nothing here settles that.
  unheard:
    - You {deed}, and are no wiser for it.
    - You {deed}, and get nothing back that helps.
  speech:
    - You say so, and nobody takes it up.
    - The words are out. Nobody here has an answer to them.
  musing:
    - You turn it over. Nothing is decided until you do it.
    - It is a thought. If you mean it, say that you do it.
  refusal:
    - Then you don't. Nothing is decided until you say what you do.
    - Very well. The other ways are still open.
  take:
    - You leave {what} be. It is not yours to carry off, as things stand.
    - As things stand, you have no claim to {what}, and leave it alone.
  take_person:
    - "{Who} is not yours to take."
  take_unseen:
    - You see nothing of the kind here to take.
  use:
    - You can see no use for {what} here just now.
    - You turn {what} this way and that, but nothing here calls for it.
  wait:
    - You wait. Nothing will happen here until you make it.
    - A little time goes by, and leaves things as they were.
  wait_in_fight:
    - There is no waiting this out. Attack, try a trick, or get away.
  go_where:
    - Which way?
  go:
    - You cannot {deed} from here just now.
    - There is no way to {deed} from here yet.
  act:
    - You {deed}. It passes a moment, and leaves matters where they were.
    - You {deed}, and are no further on for it.
  attempt:
    - You could {deed}, but by itself that would get you no further.
    - You are about to {deed}, and cannot see that it would change anything.
  act_on:
    - You go to {deed}, and get a look for it, but nothing more.
    - You make to {deed}. It is noticed, and changes nothing between you.
  giving_up:
    - It has not come to that yet.
  idle_skill:
    - You could {deed}, but nothing here hangs on it, so there is nothing to roll.
    - There is nothing to be won here by trying to {deed}, so you let it be.
  act_in_fight:
    - There is no time for that in a fight. Attack, try a trick, or get away.
  unread:
    - It is not clear what you do. Start with a verb, such as look, ask or take.
