# What any setting gets for the parts that it leaves out. Nothing here belongs to a genre.
format: 1
tone: Plain, concrete and brisk.
skills:
  Athletics: strength
  Brawling: strength
  Climbing: strength
  Swimming: endurance
  Running: endurance
  Acrobatics: agility
  Dodge: agility
  Stealth: agility
  Lockpicking: finesse
  Sleight of Hand: finesse
  Repair: reasoning
  Investigation: reasoning
  First Aid: knowledge
  Observation: perception
  Tracking: perception
  Composure: will
  Persuasion: presence
  Deception: presence
  Intimidation: presence
  Leadership: presence
  Negotiation: empathy
  Insight: empathy
templates:
  drifter: {name: Drifter, blurb: Has left a great many towns in a hurry., best: [agility, perception], skills: {Stealth: agility, Observation: perception, Brawling: strength, Dodge: agility}, attack: Brawling}
adversaries:
  base_hireling: {name: Hireling, tier: minion, best: strength, skills: {Brawling: strength}, attack: Brawling}
  base_enforcer: {name: Enforcer, tier: supporting, best: [strength, presence], skills: {Brawling: strength, Intimidation: presence}, attack: Brawling, yields: true}
  base_ringleader: {name: Ringleader, tier: major, best: [presence, strength], skills: {Leadership: presence, Brawling: strength, Dodge: agility}, attack: Brawling, yields: true}
  base_mastermind: {name: Mastermind, tier: villain, best: [reasoning, will], skills: {Deception: presence, Brawling: strength, Dodge: agility}, attack: Brawling}
tables:
  names: "{given_names} {family_names}"
  given_names: [Ada, Bram, Cass, Dara, Emil, Farah, Gil, Hana, Ivo, Jun, Kit, Lena, Milo, Nia, Oren, Pia, Rafe, Sana, Teo, Vera]
  family_names: [Ash, Brandt, Cole, Dunmore, Eze, Frost, Garza, Holt, Imani, Joss, Kerr, Lund, Moss, Novak, Orr, Park, Quill, Rey, Stroud, Vance]
  roles:
    - a trader -- Negotiation, Insight
    - a guard -- Observation, Intimidation
    - a healer -- First Aid, Composure
    - a thief -- Stealth, Lockpicking
    - a messenger -- Running, Climbing
    - an official -- Investigation, Persuasion
    - a guide -- Tracking, Athletics
    - a mender -- Repair, Negotiation
  looks: [a badly set nose, somebody else's coat, ink on both cuffs, a very level stare, a fresh bandage, a laugh that carries, one grey eyebrow, boots too good for the rest]
  manners:
    - answers the question before last
    - counts the exits aloud
    - is always eating something
    - apologises to furniture
    - never sits with a door behind them
    - writes down everything you promise
    - hums when lying
    - calls everyone by their full name
    - whispers good news and shouts bad
    - haggles over things that are free
    - finishes your sentences wrongly
    - quotes a late aunt as the final authority
    - stands a little too close
    - will bet on anything
    - mends things while talking
    - laughs a beat after everyone else
    - has not slept and wants you to know it
    - gives directions by what used to be there
    - treats every meeting as a farewell
    - swears only in another language
    - asks who sent you twice
    - is politest when furious
    - keeps checking one pocket
    - remembers what you wore last time
    - tells the same story with a new ending each day
    - leaves long silences for you to fall into
    - tries to feed everyone
    - cannot let a wrong date pass
    - shakes hands as if testing fruit
    - says "allegedly" about plain facts
    - looks at your shoes before your face
  motives: [clear an old debt, get a brother out of trouble, be taken seriously just once, leave here for good, find out who informed, keep the family's roof on, see a rival shamed, put right a mistake]
  secrets: ["reports to {antagonist}", is living under a dead friend's name, saw it happen and said nothing, has already spent the money, has a child on the other side, started the rumour, keeps a copy of the key, means to be gone by morning]
  ambitions:
    - be owed something by everyone who matters
    - undo one night of twenty years ago, at any price
    - never be at anyone's mercy again
    - be thanked for it afterwards
    - finish what a dead parent was mocked for starting
    - impose an order in which nobody need be afraid
    - buy back everything the family lost
    - outlive every witness
    - prove an old teacher wrong in public
    - keep one person safe, whoever else pays
    - be the only one ready when the worst comes
    - make a brother sorry
    - have it all written down differently
    - get back into a room where they were once laughed at
    - leave a child something that nobody can take away
    - be proved right, even by a catastrophe
    - stop being bored
    - pay off one debt, however many others it makes
  weaknesses:
    - is deep in debt to someone far worse
    - is dying, and has told nobody
    - cannot refuse a wager
    - "was once saved by {ally}, and has never forgiven it"
    - has not paid the hired help for a month
    - holds the title by a forgery
    - no longer believes that the plan will work
    - still writes every week to a mother who knows nothing
    - is afraid of the second in command
    - keeps the one piece of proof, out of sentiment
    - has promised the same reward to three people
    - cannot bear to be laughed at
    - is following somebody else's orders, and has begun to doubt them
    - has never done any of the things in the stories
    - would give it all up for one word from an old friend
    - has a child who has started asking questions
  places: ["the {old|lower|north|burnt} market", "the {east|broken|toll} bridge", "{family_names} House", "the {family_names} storehouse", "{family_names} Crossing", "the {empty|walled|sunken} yard", "the {high|last|leaning} tower", "the {family_names} Arms"]
  details: [Someone has left in the middle of a meal., Every door has a new lock., A child is keeping count of who comes and goes., It smells of recent smoke., A name has been scratched off the wall., Talk stops as you arrive., Water is dripping somewhere., The ground has been swept with great care.]
  returns:
    - You have been here before, and somebody remembers it.
    - It seems smaller than last time, and less friendly.
    - The marks of your last visit have not been cleared away.
    - "{Antagonist}'s people have been through since you were last here."
    - You know the way in by now.
    - The story of your last visit has grown in the telling.
    - Somebody has kept a thing that you dropped here, and hands it over without a word.
    - You come at it from the other side this time, and nearly fail to know it.
    - A child here has been playing at being you.
    - What was broken last time has been mended, badly.
    - It is quieter than before. People have been told not to talk to you.
    - Nothing has changed, which seems unfair.
  reunions:
    - "{Stranger} is here too, and not pleased to be recognised."
    - "{Stranger} has got here first, and nods to you from a distance."
    - "Word comes from {stranger}: be quick, and trust nobody who smiles."
    - "You catch sight of {stranger}, who has not forgotten what is owed."
    - "{Stranger} falls in beside you for a few steps, with a warning about {antagonist}."
    - "Somebody here has been asking after {stranger}."
    - "{Stranger} is just leaving, and pretends not to have seen you."
    - "{Stranger} has left a message for you here, with one word underlined."
    - "You hear {stranger} before you see anyone, telling a story about you."
    - "{Stranger} is here, thinner than before, and asks whether it is nearly over."
    - "Somebody presses food on you, and says that it is from {stranger}."
    - "{Stranger} has been waiting for hours, and wants you to know it."
  summonses:
    - "{Ally} brings you the news at {place}, out of breath."
    - "{Ally} has asked everyone else already, and finds you at {place}."
    - "You owe {ally} a favour, and at {place} it is called in."
    - "{Ally} tried to stop it alone, and limps into {place} to say so."
    - "A note from {ally} names {place} and says to come alone."
    - "At {place}, {ally} puts a life's savings in front of you. It is not much."
    - "{Ally} is being blamed for it, and is lying low at {place}."
    - "{Ally} helped to bring it about, and confesses as much at {place}."
    - "You were paid to stay out of it. At {place}, {ally} shames you into giving the money back."
    - "{Ally} has family in the way of it, and waits for you at {place} with a bag packed."
  goals: [bring the missing witness home, recover what was stolen, "prove what {antagonist} has done", get the warning through]
  threats: [the trail goes cold, the wrong person is punished, "{antagonist} takes charge for good", the last way out is closed]
  threads:
    - "Who is paying {stranger}?"
    - "What did {stranger} carry away from {place}?"
    - "Why does {antagonist} want {stranger} alive?"
    - "What is {ally} not telling you?"
    - "Who has been asking for you at {place}?"
    - "What will {stranger} want in return?"
    - "Who warned {antagonist} that you were coming?"
    - "Where does {stranger} go at night?"
  echoes:
    - "Something here bears on unfinished business: {thread}"
    - "{Stranger} knows more than anyone should about an open matter: {thread}"
    - "{Antagonist} has taken an interest in a loose end of yours: {thread}"
    - "An old matter will not wait any longer: {thread}"
  complications: ["{Stranger} recognises you, loudly.", The weather turns., Someone else is after the same thing., "The price has doubled since {ally} asked.", You have been followed., A bystander insists on helping.]
  twists: ["{Stranger} has been working for {antagonist} all along.", "{Antagonist} is afraid of something worse.", The victim arranged it., "{Ally} has been here before, and lied about it.", It was moved yesterday., There are two of them.]
  omens: ["{Antagonist}'s people no longer trouble to hide.", Another door that used to be open to you is shut., People have begun to pack., "{Ally} has stopped saying that there is time."]
  rewards: ["A favour from {stranger}, to be named later.", "A safe bed at {place}.", Enough money for a quiet month., "A letter that {antagonist} would pay to have back."]
  provenances:
    - "It was {stranger}'s, who may want it back."
    - "It turned up at {place}, wrapped in a shirt."
    - "It bears {antagonist}'s mark, half scraped off."
    - "{Ally} swears that it was honestly come by."
    - Its last owner has no further use for it.
    - Somebody has mended it with great love and little skill.
    - "It was pledged against a debt at {place}, and never claimed."
    - It comes with a note that says only "sorry".
  respites: ["{Ally} knows a back room where nobody asks questions.", "For a few hours nothing happens, and you are wise enough to let it.", "A household takes you in, feeds you and lets you be."]
  breakthroughs:
    - It is not what anyone was ready for, and it works.
    - It works, a little to your own surprise.
    - For a moment it hangs in the balance. Then it goes your way.
    - Nobody had thought to guard against that.
    - You will tell this one later, and not be believed.
    - It should not work. You are careful not to say so until it has.
    - It takes two tries and some language, and then the way is clear.
    - "{Antagonist} planned for a good many things, but not for that."
    - There is a short silence, of the kind that follows a good idea.
    - It is not elegant, but you are through, and with time in hand.
    - You do it as though you had always meant to.
    - It comes off so neatly that you look round for a witness.
  setbacks:
    - It nearly works. Putting it right takes time that you do not have.
    - It goes wrong in a way that people will talk about, and you move on the hard way.
    - The idea was sound. The luck was not, and you lose ground.
    - You come out the other side, later and louder than you meant to.
    - It works on the third attempt. The first two are what people will remember.
    - Halfway through, you see why nobody does it this way.
    - "You get past in the end, and {antagonist} hears exactly how."
    - One small thing goes wrong, and then introduces its friends.
    - You have to give it up and take the long way round.
    - It would have worked yesterday.
  escapes:
    - You break away and do not look back.
    - You get clear, leaving them the ground and the story.
    - You run, and they are content to jeer.
    - You put a door, a corner and a good deal of distance between you.
    - You remember an urgent reason to be alive, and act on it.
    - They follow for a while, but they are not paid by the mile.
  verbs: [abandon, bargain, betray, borrow, bury, carry, confess, counterfeit, delay, demand, disguise, divide, escort, expose, feed, follow, forgive, guard, hoard, imitate, inherit, interrupt, lure, measure, mend, mourn, outbid, overhear, promise, ransom, refuse, release, replace, return, shelter, smuggle, spoil, summon, surrender, wake]
  themes: [appetite, authority, a boundary, a childhood, a debt, distance, doubt, duty, envy, exile, faith, family, a grudge, habit, home, hunger, innocence, a journey, law, loyalty, luck, memory, mercy, a name, an oath, pride, a rival, ruin, rumour, safety, shame, sickness, silence, a stranger, time, trade, truth, wealth, weather, work]
  images: [a locked box, wet footprints, an empty chair, a torn map, smoke, a second key, a cold meal, a frayed rope, a lit window, a wrong number]
plots:
  unfinished_business:
    text: "{Antagonist} has made a move, and nobody else is going to answer it."
    goal: "{goals}"
    threat: "{threats}"
obstacles:
  the_doorkeeper:
    kind: social
    text: "{Stranger} has orders to let nobody further into {place}, and two friends to help."
    goal: get past the doorkeeper
    approaches:
      - Claim to be expected | Deception | You are waved through with an apology. | Someone is sent to check, and you slip in as the alarm goes out.
      - Find out what the job pays | Negotiation, easy | Not enough, as it turns out. | Your money is taken, and so is your description.
      - Go through them | fight 2 minion | The door is yours. | You are thrown out, and must find a slower way.
  the_gap:
    kind: physical
    text: The only way on has {collapsed|been torn up|been burnt out}, leaving a long drop.
    goal: get across the gap
    approaches:
      - Jump it | Acrobatics, difficult, harm | You land running. | You catch the far edge with your ribs.
      - Climb down and up again | Climbing, harm | There are holds enough. | One hold comes away, and you with it.
      - Rig a crossing | Repair | It sags, and holds. | The third attempt works. The first two take an hour.
  the_ransacked_room:
    kind: puzzle
    text: "{Antagonist}'s people have searched a room at {place} and left angry. What they wanted is still here."
    goal: find what the searchers missed
    approaches:
      - Look where they did not | Investigation | It is under the one thing left standing. | You find it at last, and are seen leaving.
      - Think like the one who hid it | Insight, difficult | You walk straight to it. | You guess wrongly until the light goes.
      - Force the locked cupboard | Lockpicking | It has a false back. | The noise brings a neighbour, who tells.
  the_meeting:
    kind: stealth
    text: Two of {antagonist}'s people are talking in low voices, with a lookout posted.
    goal: learn what they are planning
    approaches:
      - Creep within earshot | Stealth | You get a time and a place. | You hear half before they scatter.
      - Watch their lips and hands | Observation, difficult | One of them draws a map in the air. | You stare too long, and the plan is changed.
      - Lift the note that passes between them | Sleight of Hand | It is all written down. | You get the note, and they get a look at you.
  the_runner:
    kind: chase
    text: A messenger with {antagonist}'s orders sees you and bolts.
    goal: get hold of the message
    approaches:
      - Give chase | Running | You have more wind than they do. | You get the satchel, but the message was also learned by heart.
      - Follow the trail at a walk | Tracking | You arrive just as they relax. | The trail doubles back, and costs you hours.
      - Shout them to a halt | Intimidation, difficult | They stop as if roped. | They run faster, dropping only a page.
  the_wounded_enemy:
    kind: moral
    text: "{Stranger}, who works for {antagonist}, lies badly hurt. Stopping will cost you time."
    goal: settle what to do about the wounded enemy
    approaches:
      - Dress the wound | First Aid, easy | Gratitude makes them talkative. | They live, but it takes half the day.
      - Make help depend on answers | Intimidation | The answers come quickly. | The answers are lies.
      - Get bystanders to carry them | Leadership | Four people find a door to use as a litter. | You end up carrying one end yourself.
  the_crowd:
    kind: social
    text: A crowd at {place} has been told that you are to blame.
    goal: get clear of the crowd
    approaches:
      - Tell them what really happened | Persuasion | The anger turns towards {antagonist}. | You are shouted down and hustled out.
      - Walk through without flinching | Composure, harm | They part. | Somebody throws the first stone.
      - Face the one who is stirring them | fight supporting | The rest remember other errands. | You are left in the gutter as a lesson.
  the_fire:
    kind: physical
    text: Someone has set fire to the records that you came for.
    goal: save the records
    approaches:
      - Go in after them | Athletics, harm | You come out smoking, with an armful. | You save a few pages and lose some skin.
      - Get the neighbours to help | Leadership | The fire is out in minutes. | They save their own homes first.
      - Piece together the scraps | Investigation, difficult | The burnt edges tell you what mattered. | You get one name, by dawn.
  the_shadow:
    kind: chase
    text: The same figure has been behind you since morning.
    goal: be rid of your shadow
    approaches:
      - Lose them | Stealth | Soon you are following them. | You lose one, and miss the second.
      - Lay a false trail | Deception | They hurry off to report nonsense. | They report that you are trying to be clever.
      - Wait round a corner | fight minion | Their pockets are informative. | They were expecting that.
  the_witness:
    kind: social
    text: "{Stranger} saw everything and is too frightened to say so."
    goal: get the witness to talk
    approaches:
      - Promise protection | Persuasion | It all comes out in a rush. | You get a hint, and then they run to {antagonist}.
      - Notice what they avoid saying | Insight | The gaps make a clear shape. | You guess aloud, and are overheard.
      - Deal with the watcher outside | fight minion | The witness finds some courage. | The witness sees you beaten, and bars the door.
  the_strongroom:
    kind: stealth
    text: What you need is locked away at {place}, and a guard passes every few minutes.
    goal: get into the strongroom
    approaches:
      - Work on the lock between rounds | Lockpicking | It opens on the third round. | It opens as the guard turns the corner.
      - Borrow the key in passing | Sleight of Hand, difficult | It is back before it is missed. | It is missed at once.
      - Get in from above | Climbing, harm | Nobody guards a ceiling. | You come in faster than you planned.
  the_trap:
    kind: puzzle
    text: The way ahead has been left open, and it should not have been.
    goal: get past the trap
    approaches:
      - Look for the trigger | Observation, easy, harm | There it is, at shin height. | You find it with your shin.
      - Take it apart | Repair, harm | The workmanship tells you who made it. | It goes off in your hands.
      - Spring it and be quick | Dodge, difficult, harm | It closes on air. | You are nearly quick enough.
climaxes:
  face_to_face:
    kind: social
    text: "{Antagonist} is waiting at {place}. This is your one chance to {goal}."
    goal: "{goal}"
    approaches:
      - Turn the followers with what you know | Persuasion | One by one they step away. | They have come too far to listen.
      - Get it done behind their backs | Stealth | It is over before anyone turns round. | A hand falls on your shoulder.
      - Settle it by force | fight antagonist | {Antagonist} goes down. | You cannot get up again in time.
disasters:
  too_late:
    kind: physical
    text: "You are still at {place} when {threat}. {Ally} is caught in the middle of it."
    goal: save what can be saved
    approaches:
      - Go in and get them | Athletics, difficult, harm | You both come out. | You are dragged back, alone.
      - Rally whoever is left | Leadership, difficult | Enough of them follow you. | Nobody is listening any more.
      - Hold off the pursuit | fight supporting | You buy just enough time. | They go past you.
