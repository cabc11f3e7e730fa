cases:
  ashes_west:
    shape: journey
    title: Ashes West
    antagonist: prophet
    thing: the ashes
    deed: tried to make a saint of {victim}
    goal: carry {victim}'s ashes west, to where they will blow home
    threat: the Let Go get them for a relic
    feat: the carrying of the ashes
    offer: "{Patron} has a thermos flask with a linewalker in it, who asked to be scattered at home. That means starting thirty miles upwind."
    brief: >-
      "Open it here, and {victim} comes down in Holland," says {patron}. "It has to be done from the Edge, so as to fall on our own beans.
      But {antagonist} is preaching that the greatest linewalker of all let go on purpose, and wants the ashes for the ramp. It was a heart attack. We had to prise the rope out of those hands."
    scene:
      name: the first bolt
      text: The west line starts here, from a ring at the end of the bean rows. A harness has been hung on it. The flask stands ready in a knitted cover, and beside it is a map, drawn on a pillowcase.
      again: Somebody has been watering the beans, so that they will look their best.
      things:
        ring: Everyone who goes west touches it. It is as thin as a wedding ring on one side.
        harness: Twenty-six years, and never once fallen on. {Victim} thought that falling was showing off.
        flask: Tartan, two pints. The burning was done in a pit, under licence, with three wardens present.
        map: "{Victim} spent the last winter letting go of pinches of flour, and asking where they landed. The place is marked with a cross."
      search: Go through the pouches of the harness
      found: Pushed in behind the spare shackle since the funeral, by some well-wisher, is {prize}.
    gossip:
      - '"{Victim} once carried me over the Viaduct, in a sack, complaining."'
      - '"The Let Go are always so nice. It makes my skin creep."'
      - '"Thirty miles west, all told! Take something for your knees."'
    motives:
      - name: the old partner
        object: a linewalkers' roster from twenty years ago
        note: "{Antagonist} once unclipped in a panic and left {victim} on the rope, and can live with it only if {victim} is said to have let go too."
        use: Tell {antagonist} that {victim} never reported the panic
        works: The log for that day says only "Partner went for help". {Antagonist} has you repeat it, and then, not seeming to notice, takes hold of your rope, and gives you room.
        fails: '"There was nothing to report," says {antagonist}. "I was being shown the way."'
      - name: the empty ramp
        object: a tally of the faithful, with many names struck out
        note: "{Antagonist} needs a relic to quiet the faithful, who have begun to ask why their teacher never goes off the ramp."
        use: Invite {antagonist} to satisfy the doubters, and let go first
        works: The followers turn with shining faces, and make a lane to the brink. {Antagonist} says that the time is not ripe, and after that nobody is in your way.
        fails: '"I stay behind for your sakes," says {antagonist}, "and it is very hard." They sigh with pity.'
    means:
      - name: the hidden wire
        object: a bill for forty feet of piano wire and a corset
        note: "{Antagonist} stands unclipped in the full Wind by means of a steel corset and a wire down one trouser leg."
        use: Step up and pluck {antagonist}'s hidden wire
        works: It gives a clear, sweet A. The faithful look at it, and follow it down to the peg.
        fails: You grope about near {antagonist}'s ankle, and are taken for a convert.
      - name: the forged last words
        object: a draft of somebody's last words, with corrections
        note: "{Antagonist} wrote {victim}'s famous last words, \"I open my hands\", a week after the funeral. The real ones were shorter on doctrine."
        use: Answer the forged last words with what {victim} really said
        works: It was "Who tied this?" Half of them were taught their knots by {victim}, and know the truth when they hear it. They stand aside.
        fails: '"And is that not the great question?" says {antagonist}.'
    kit:
      name: The old linewalker's slings
      text: Two loops of grey tape, that smell of liniment. They always seem to be the right length.
      use: Go round by the face, on the old slings
      works: There is a peg wherever you reach for one, each stamped with {victim}'s mark. You come up behind the whole congregation.
    questions:
      - ask: Which line west is still whole?
        subject: the lines west
        claim: the whole line is {answer}
        told: The one line still whole was {answer}.
        intro: '"Three lines go on from halfway, and the Let Go have been at two of them. A walker came in yesterday by the good one, and fell asleep before we could ask which."'
        answers:
          - name: the pylon line
            about: The pylon line is bare cable, and leaves gloves silver with metal.
            choose: Take the pylon line
            trace: {object: a walker's worn-out glove, note: "The walker who got through to {patron} yesterday wore a glove rubbed silver with metal."}
          - name: the canal line
            about: The canal line runs along a ditch, and is slimy with duckweed.
            choose: Take the canal line
            trace: {object: a walker's worn-out glove, note: "The walker who got through to {patron} yesterday wore a glove green with duckweed."}
          - name: the hedge line
            about: The hedge line is threaded through ten miles of blackthorn.
            choose: Take the hedge line
            trace: {object: a walker's worn-out glove, note: "The walker who got through to {patron} yesterday wore a glove stuck full of thorns."}
        witness: '"Put your teeth on a line and you can tell. Two of them are dead. But {answer} is humming all the way to the hills."'
        lie: '"You want {wrong}," says {liar}. "I came down it on Saturday, and it is like a banister."'
        disproof:
          object: a cut end of line with a marker tag on it
          note: A marker tag shows that this yard of line was cut out of {wrong}, by {antagonist}'s people.
        reason: to keep the ashes near a little longer
        confession: '"I thought that you would have to turn back, and then there would still be a flask to visit. I never said anything while there was a person. Go by {answer}."'
        decide: Three lines leave the halfway bolt, and vanish into the brown. Far behind you is a row of figures in white, crawling serenely.
        right: You lean back on {answer}, and feel it take you, bolt after bolt, for miles. The splices are {victim}'s.
        wrong:
          text: Four miles out, the line comes to you too easily, and then the end goes by. Away to one side, across bare rock, you can see the posts of {answer}.
          goal: cross to the good line
          approaches:
            - Go from crack to crack | Climbing, harm | You do it with the flask in your teeth. It seems to you that it is criticising. | You lose your hold, and most of a mile, before a post stops you.
            - Swing across on what is left | Ropework | You spread your coat, and the Wind carries you over in a long arc. | It takes five swings, in full view of the people in white.
      - ask: From which point on the Edge will the ashes blow home?
        subject: the scattering place
        claim: the place to stand is {answer}
        told: The place from which ashes would blow home was {answer}.
        intro: '"The cross on the map covers three points of the Edge, and a few yards there is a mile here. But whatever grows at the right one must have been seeding on our beans for years."'
        answers:
          - name: the Pulpit
            about: The Pulpit is a rock overgrown with yellow poppies.
            choose: Climb to the Pulpit
            trace: {object: a page of a weeding diary, note: "{Victim}'s diary complains every summer of yellow poppies coming up in the beans."}
          - name: the Trig Point
            about: The Trig Point stands in a patch of cotton grass.
            choose: Climb to the Trig Point
            trace: {object: a page of a weeding diary, note: "{Victim}'s diary complains every summer of cotton grass coming up in the beans."}
          - name: Lovers' Lay-by
            about: Lovers' Lay-by is choked with wild fennel.
            choose: Climb to Lovers' Lay-by
            trace: {object: a page of a weeding diary, note: "{Victim}'s diary complains every summer of fennel coming up in the beans."}
        witness: '"{Victim} lost a hat at {answer} once, and got home nine days later, and there it was on the doorstep."'
        lie: '"It was {wrong}," says {liar}. "We often spoke of it. We were very close."'
        disproof:
          object: a stiff letter about flour
          note: A letter to {victim} complains that the flour let go from {wrong} all came down on a pig farm.
        reason: to seem to have been a friend
        confession: '"We met once. I was told that my knot was a disgrace. I have dined out on it ever since. The carrier says {answer}, and the carrier really did know."'
        decide: The Edge stands over you at last, with the sky pouring across it. You have knees for one climb, and very little over.
        right: Just below {answer}, somebody has scratched an arrow on the stone, and the words UP HERE, AND MIND YOUR EYES.
        wrong:
          text: You try a pinch of dust, and it goes off well to the south. The true line must be from {answer}, higher up, beyond half a mile of crumbling brink.
          goal: get along the brink
          approaches:
            - Move in the slack under the lip | Weather Sense | There is a tunnel of calm there, a yard high, with sheep in it. | The calm runs out halfway. You finish on your stomach, watched from above.
            - Put your head down and go | Athletics | You had a little left after all. | You get across on your elbows, and have been watched all the way.
    plan:
      - sign: Some of the Let Go are at {place}, going about with kind smiles, undoing things.
        way_in: Stop the untying
        done: The Let Go have had an hour with the small knots at {place}. Most of what those held is now some way off.
        after: People here are retying their lives, and have no hand free to talk with.
        obstacle:
          kind: social
          text: Six young people in bedsheets have freed a bucket, a goat and some washing. They are starting on an old pram.
          goal: save the pram
          approaches:
            - Retie it with something that they cannot undo | Ropework | It is one of {victim}'s. They pick at it until they lose their tempers, and with that their faith. | One of them used to be a sailmaker.
            - Ask each of them whose child they are | Insight | The third one was wheeled about in that pram. He had been trying not to look at it. | They are all children of the Wind, they say, and pat you.
      - sign: "{Antagonist} has been sitting with {target} at {place}, asking gently whether it is not all very tiring."
        way_in: Go and sit on {target}'s other side
        done: "{Target} has walked out of {place} in a bedsheet, to join the Let Go at some camp in the hills."
        after: "{Target}'s harness is here, folded. Nobody likes to move it."
        obstacle:
          kind: moral
          text: The teacher has gone on, and left a disciple to finish. {Target} has one buckle undone, and looks more rested than you have ever seen anyone look.
          goal: get the buckle done up
          approaches:
            - Ask {target} to hold something for you | Insight | You hand over the flask, and go off for ten minutes. When you come back, it is being held with both arms, and the buckle is fast. | It is softly handed back.
            - Remove the disciple | fight cutter as disciple | The disciple turns out to be attached to a number of things, such as teeth. | You are forgiven, from above.
    late: The Let Go are singing, close enough to feel. You must go on with what you know.
    approach:
      kind: physical
      text: Forty of the faithful were sent on ahead, and have lain down across the last slope with their arms linked. They will not lift a finger against you. They are simply in the way.
      goal: get past the congregation
      approaches:
        - Point out that they are all holding on | Persuasion | They look at their arms in horror, and the chain falls into a number of discussions. | They have been warned of that one. You climb over them, while they call ahead.
        - Go up the rock beside them | Climbing | They are all facing heaven, and you go by below it. | You come off, and are passed up the slope from hand to hand, like a parcel.
    showdown:
      kind: social
      text: "{Antagonist} is standing on the very spot, upright, with no rope that you can see, and holds out a hand for the flask. \"You have carried that such a long way. And only to let it go. You see that we agree.\""
      goal: open the flask in the right place
      approaches:
        - Tell the faithful the difference between letting go and sending home | Storytelling, difficult | You do it by naming who is waiting in the bean rows. One by one they turn to face east, and {antagonist}, left preaching to backs, makes room. | You are too tired, and your fingers slur.
        - Wait for the big gust, and step in | Weather Sense, difficult | {Antagonist} has to grab at a rock with both hands, in front of everybody. The spot is free. | It comes late, and it is you who grabs the rock.
        - Take the ground | fight antagonist | It ends with {antagonist} clinging to your ankle, and you allow it. | You are rolled a few yards, curled round the flask.
    won: It is gone in a second. Thirty miles off they are standing in the bean rows with their goggles up, and about half an hour later, everybody gets something in their eye.
    spared: "{Antagonist} goes on preaching, to fewer people, and has been seen to use a handrail."
    partly: "{Antagonist} makes off with the cup from the flask, and a spoonful in it. The rest goes home. {Patron} says that {victim} always did leave a bit in reserve."
    lost: The flask has a niche by the ramp now, and the young touch it on their way up. At home they stood in the beans until dark, and then went in.
