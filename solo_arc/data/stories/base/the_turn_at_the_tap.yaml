cases:
  the_turn_at_the_tap:
    shape: dispute
    title: The Turn at the Tap
    thing: the water clock
    deed: tampered with the water clock
    goal: find who tampered with the water clock, and get the water shared again
    threat: the two sides fight for the sluice
    feat: the quarrel over the water
    offer: "{Patron} says that somebody has been stealing eleven minutes a day, and that there will be blood over it."
    brief: >-
      "Half the day the water runs to {faction}, and half to {rival}," says {patron}. "The clock turns it. Nobody has had to trust anybody for ninety years.
      Now it is eleven minutes out, one way one week and the other way the next, and {victim}, who winds it, has been thrown in the tank by both."
    scene:
      name: the sluice house
      text: The clock fills one wall, dripping. Below it a brass paddle sends the water left or right. There are two benches, for the two sides to watch each other from.
      again: Both benches are fuller.
      things:
        clock: It was built by two enemies, each checking the other, and had never been wrong.
        paddle: It goes over with a noise like a swallow.
        benches: After ninety years of glaring, several watchers are married.
      search: Feel about in the overflow
      found: Caught against the grating is {prize}.
    gossip:
      - '"Eleven minutes is a row of beans. It is a bath."'
      - '"They have always looked damp to me, that lot."'
      - '"I have filled everything I own. I have filled the hat."'
    motives:
      - name: barrels
        object: an order for three hundred barrels
        note: "{Antagonist} has secretly filled a cellar with water, and wants the sluice smashed so as to sell it dear."
        use: Invite everyone to see the water in {antagonist}'s cellar
        works: '"It is only a hobby," says {antagonist}, and that is the end of the quarrel.'
        fails: "{Antagonist} calls it prudence, and several people wish that they had thought of it."
      - name: the third street
        object: an old plan with one pipe rubbed out
        note: "{Antagonist} once lived in a third street that was left out of the sharing, and wants both sides to learn what it is to go dry."
        use: Ask who speaks for the third street, which was left dry
        works: Nobody had known that there was one. "Eleven minutes," says {antagonist}. "That is all it would have taken."
        fails: '"Let them both go dry, and find out," says {antagonist}, too low for the room.'
    means:
      - name: the coin
        object: a coin with a blob of wax on it
        note: "{Victim}'s clock was put out by a coin, stuck to the float and shifted after each cleaning."
        use: Show them all how a coin on the float does it
        works: The paddle goes over early. "It goes nearer the edge," says {antagonist}, who cannot bear bad work.
        fails: It drops off, and a child takes it.
      - name: two warnings
        object: a pair of unsigned letters
        note: The same unsigned warning was sent to {faction} and to {rival}, a day before the clock went wrong.
        use: Have both sides read out their unsigned warnings together
        works: The two readers finish in unison, down to a mistake that {antagonist} is known for.
        fails: Neither side will begin first.
    kit:
      name: Winder's oilcan
      text: Whoever carries it may pass between the benches. It is the nearest thing here to a crown.
      use: Carry the oilcan before you
      works: Both sides draw in their feet.
    who:
      ask: Who tampered with the clock?
      subject: the clock
      intro: '"The case is opened once a week, for cleaning, before three neutral persons. It was so hard to find three."'
      when: after the cleaning
      trace: {object: the back of the clock case, note: "Whoever meddled with {victim}'s clock left {trace} inside the case."}
      alibis:
        - {says: '"I left first. The dripping has an effect on me."', was: hurrying to the privy}
        - {says: '"I had tea with each side, the same number of cups."', was: taking tea with both sides}
        - {says: '"Doing my washing, while there was anything to do it in."', was: at home doing the washing}
      witness: '"{Culprit} went back in after the cleaning, and came out with one sleeve wet to the shoulder."'
      sighting: "{Witness} saw {culprit} go back into the sluice house, and come out wet to the shoulder."
      cornered: '"I dropped something," says {culprit}. "On several occasions."'
      disproof: {object: a towel with a name tape, note: "A towel of {liar}'s has a finder's note pinned to it. It was picked up wet beside the tank, just after the cleaning."}
      reason: to hide having swum in the drinking water
      confession: '"Only a few lengths," says {liar}. "I had to stay under for ever, because {culprit} had come back and opened the clock."'
      admission: "{Liar} was swimming in the tank, and saw {culprit} open the clock."
      decide: Both sides have brought spades, and not for digging. They will wait for one name.
      right: The spades are lowered a little. {Culprit} demands a hearing, and is going to get one.
      wrong: "{Accused} goes into the tank. Next day the clock is still wrong, and nobody waits for you."
    questions:
      - ask: Where is the builders' true measure?
        subject: the true measure
        claim: the true measure is in {answer}
        told: The builders' jug had been in {answer} all along.
        intro: '"Neither side will trust the clock until it is set by the builders'' own jug. It was put somewhere safe, and has been in use ever since as something else."'
        answers:
          - name: the dairy
            about: Everything in the dairy is scalded daily, and smells of cheese regardless.
            choose: Send to the dairy
            trace: {object: the lid of the builders' jug, note: "The lid of the jug that {patron} wants smells of cheese."}
          - name: the shrine
            about: Every vessel in the shrine is full of incense ash.
            choose: Send to the shrine
            trace: {object: the lid of the builders' jug, note: "The lid of the jug that {patron} wants is furred with scented ash."}
          - name: the nursery
            about: Nothing in the nursery has escaped being crayoned.
            choose: Send to the nursery
            trace: {object: the lid of the builders' jug, note: "The lid of the jug that {patron} wants has a face on it, in crayon."}
        witness: '"An ugly thing, with two handles and two names on it? I saw that in {answer}."'
        lie: '"It went to {wrong}," says {liar}. "In perfect condition."'
        disproof: {object: an inventory, note: "An inventory made for {patron} shows that {wrong} has nothing like the builders' jug."}
        reason: to hide having chipped it
        confession: '"It is in {answer}, with the chip to the wall. I only picked it up to look. I have been waiting for this ever since."'
        decide: One runner can be spared before the hearing. Everyone waits in the yard, though {antagonist} is all for starting at once.
        right: The jug is carried up from {answer}, by one person from each side.
        wrong:
          text: The runner comes back with a vase. Somebody remembers {answer}, but both sides are already making for the door.
          goal: hold them until the jug comes
          approaches:
            - Raise the question of who should go in first | Negotiation | It is good for an hour. | They settle it by scuffle, and the jug arrives in the middle.
            - Jam the door | Repair | By the time it is freed, the jug has come. | They see you do it, and the jug arrives to boos.
    plan:
      - sign: A dead rat has been promised for the water butt at {place}, with a note from the other side.
        way_in: Guard the water butt
        done: The water butt at {place} has been fouled, and each side knows by whom.
        after: People here are thirsty, and sharpening things.
        obstacle:
          kind: stealth
          text: Among the people in the queue is one whose bucket already has something in it.
          goal: stop the fouling
          approaches:
            - Pick out the one who is breathing through the mouth | Observation | He drops the bucket and runs. | You seize a woman with a cold.
            - Change buckets with each of them in turn | Sleight of Hand | He solemnly poisons the butt with a sponge. | You lose track, and so does everyone.
      - sign: "{Target} has begun timing the water at {place}, and writing it down."
        way_in: Look after {target}
        done: "{Target} has gone from {place}. Each side is sure that the other has a hostage."
        after: A cup is still standing under the tap, running over.
        obstacle:
          text: "{Target} is bent over the tap, counting, and has not noticed two people with an empty barrel."
          goal: keep {target} out of the barrel
          approaches:
            - Cry that the water is going off | Deception | Fifty people arrive with pans, and there is no room for kidnapping. | The crowd runs the other way.
            - Get between them | fight 2 minion as barrel carrier | You roll one of them home. | You find out what the barrel is like.
    late: Word comes that both sides have fetched their spades, and are marching on the sluice house.
    approach:
      kind: social
      text: Each side has a guard on the door, and neither will admit anyone whom the other admits.
      goal: get into the hearing
      approaches:
        - Get one of them to forbid you | Insight | The other carries you in. | They agree for once, and you have to push.
        - Go in by the pipe | Swimming | You rise from the tank, and have everyone's attention. | You rise from the tank, and are some time being sick.
    showdown:
      kind: social
      text: '{Antagonist} has climbed up beside the clock with a hammer. "It has been shown that it can lie. Why not be rid of it, and let the better side have the water?" Both benches like the sound of that.'
      goal: save the clock and the peace
      approaches:
        - Ask each side how it would like to lose | Persuasion, difficult | They think about it. Two people get up, one from each bench, and take the hammer. | Neither has considered it, or means to.
        - Throw the paddle over by hand | Athletics, difficult | Half a day's water takes {antagonist} off the ledge. | It moves for the clock, and for nobody else.
        - Go up after the hammer | fight antagonist | It sinks to the bottom of the tank, and is left there. | You come down with a splash.
    won: The jug is filled and emptied, and the clock set. At noon the paddle goes over, and both benches say "Hm." {Victim} is given a towel by each side.
    spared: "{Antagonist} is set to carrying water to anyone whom the pipes do not reach, and is watched from both benches."
    partly: "{Antagonist} gets in one blow, and is away down the outfall. The paddle must be turned by hand now, by two people, who have started bringing each other lunch."
    lost: The sluice is won, and broken in the winning. The water runs straight down the middle, into the ground.
