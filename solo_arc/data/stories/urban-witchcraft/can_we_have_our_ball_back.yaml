cases:
  can_we_have_our_ball_back:
    shape: heist
    title: Can We Have Our Ball Back
    antagonist: coven_chair
    thing: the ball
    deed: kept the ball
    goal: get the ball back from over {antagonist}'s wall
    threat: the pitch is built on with the game unfinished
    feat: the raid on The Laurels
    offer: "{Patron} needs somebody to go over a wall for a football. It has been there since 1978."
    brief: >-
      "Nineteen all, next goal wins, and it went over into The Laurels," says {patron}. "The rest went in for their tea. {Victim} was in goal, and
      said, I will wait. Is waiting. Has not got a day older. The diggers come on Friday, and {antagonist} has the house now, and will not give it back."
    scene:
      name: the rec behind The Laurels
      text: Two jumpers lie on the grass, eight paces apart. Between them it is still a summer evening, too bright to see into. The wall has glass along the top, and a sign.
      again: Over the goal, the same swift goes by.
      things:
        jumpers: Hand-knitted. The council mows round them.
        evening: It smells of cut grass and somebody's chips. From inside comes the sound of gloves being clapped together.
        wall: It was six feet high to begin with, and has put on a course for every complaint.
        sign: NO BALL GAMES. It is the oldest curse in the district, and is repainted annually.
      search: Beat the nettles along the wall
      found: Among the lolly sticks of five decades is {prize}.
    gossip:
      - '"I lost a shuttlecock over there. I have never really been light-hearted since."'
      - '"It was a corner, whatever anybody tells you."'
      - '"{Victim}''s mum left the back door on the latch until the day she died."'
    motives:
      - name: the team sheet
        object: a pair of lists on a cereal packet
        note: Nobody in {antagonist}'s family has ever been picked for a side, so {antagonist} keeps the ball to stop anybody else from playing.
        use: Say that you are a player short, and pick {antagonist}
        works: '"I have not got the shoes," says {antagonist}, but is already carrying the ball outside.'
        fails: '"You are only asking because it is my ball," says {antagonist}.'
      - name: the roses
        object: a rosette for Best in Show
        note: The ball is being kept as feed for {antagonist}'s prize roses, which live on the afternoons squeezed out of confiscated toys.
        use: Threaten to tell the show committee what the roses are fed on
        works: Rule eleven forbids additives. {Antagonist} weighs one ball against nineteen cups, and throws it at you.
        fails: '"I am the show committee," says {antagonist}.'
    means:
      - name: the magic word
        object: a page from the deeds of The Laurels
        note: The deeds bind {antagonist} to return anything that is asked for with "please", and in all these years nobody has said it.
        use: Say please, as the deeds require
        works: It goes through the house like a key turning. {Antagonist}'s arms hold out the ball, against all advice.
        fails: '"Please what?" says {antagonist}. There is evidently more of it.'
      - name: the whistle
        object: a referee's whistle, with a dried pea
        note: The ball is still in play, so by the laws of the game {antagonist} has no right to be handling it.
        use: Blow for handball
        works: Fifty million people have obeyed that note. {Antagonist} drops the ball and retreats ten yards, protesting.
        fails: The pea has stuck. You make a noise like a kettle a long way off.
    kit:
      name: Neighbourhood Watch sticker
      text: Whoever wears it is the one who is suspicious of other people.
      use: Wear the sticker, and peer at things
      works: The gnomes take you for a senior officer. One of them salutes with his rod.
    questions:
      - ask: Which way into the garden is unwarded?
        subject: the way in
        claim: the unwarded way is {answer}
        told: The unwarded way into the garden was {answer}.
        intro: '"There are three ways in, and two of them would turn your feet round. But next door''s cat goes in every day to use the roses, so one must be safe."'
        answers:
          - name: the hedge
            about: The hedge is holly, and sheds prickles on all comers.
            choose: Go through the hedge
            trace: {object: a cat's collar, note: "The cat that gets into {antagonist}'s garden has holly prickles in its collar."}
          - name: the coal chute
            about: The coal chute runs under the wall, and is still thick with black dust.
            choose: Go down the coal chute
            trace: {object: a cat's collar, note: "The cat that gets into {antagonist}'s garden comes home with its collar black and sooty."}
          - name: the side gate
            about: The side gate has just been creosoted, and you can smell it from the road.
            choose: Go under the side gate
            trace: {object: a cat's collar, note: "The cat that gets into {antagonist}'s garden has a collar that stinks of creosote."}
        witness: '"The paper boy uses {answer}, and he has still got all his own features."'
        lie: '"Use {wrong}," says {liar}. "And shout if anything happens. Shout exactly what it feels like."'
        disproof:
          object: a ward-fitter's guarantee
          note: A guarantee shows that {antagonist} had {wrong} freshly cursed at Easter, parts and labour.
        reason: to see a curse tried before buying one
        confession: '"I have had a quote for the same one," says {liar}, "and it is a lot of money. I am sorry. You want {answer}."'
        decide: The nets at The Laurels have stopped twitching for the six o'clock news. You have until the weather.
        right: You get through {answer} with no more than a feeling that your shoes are dirty.
        wrong:
          kind: strange
          text: A voice inside your own skull says, "I know your mother." Your legs begin marching you home to tell her, straight past {answer}.
          goal: get your legs back
          approaches:
            - Give a false name and school | Deception | The curse goes off to ruin somebody called Kevin, and you duck in. | It knows that too. You crawl in with every light coming on.
            - Throw yourself sideways | Athletics, harm | You tumble in, and your legs come too. | You get in, by way of a cold frame.
      - ask: Where is the ball kept?
        subject: the collection
        claim: the ball is kept in {answer}
        told: The ball was kept in {answer}.
        intro: '"There are four thousand in that house, all catalogued. The best ones will be in one of three places. It was leather, and it would pick things up."'
        answers:
          - name: the box room
            about: The box room is heaped with mothballs.
            choose: Try the box room
            trace: {object: a football lace, note: "A lace that has come off {victim}'s ball smells of mothballs."}
          - name: the conservatory
            about: The conservatory is so damp that everything in it grows moss.
            choose: Try the conservatory
            trace: {object: a football lace, note: "A lace that has come off {victim}'s ball has moss growing on it."}
          - name: the loft
            about: The loft is lined with pink insulating wool.
            choose: Try the loft
            trace: {object: a football lace, note: "A lace that has come off {victim}'s ball is furred with pink fluff."}
        witness: '"On summer nights you can hear it in {answer}. Bounce, bounce. Like a dog that wants to go out."'
        lie: '"It is in {wrong}," says {liar}. "While you are there, you might see a red kite. Bring that too."'
        disproof:
          object: an insurance valuer's inventory
          note: An inventory shows that {antagonist} keeps nothing in {wrong} but kites and boomerangs.
        reason: to get an old kite back
        confession: '"It was made for me," says {liar}. "It only flew the once. The footballs are in {answer}."'
        decide: You are on the hall carpet, on the plastic runner. There will be time to open one door quietly.
        right: Something in {answer} has heard your step, and is thumping softly to be let out.
        wrong:
          text: Six hundred kites and boomerangs see the open door. Beyond the uproar, you can hear one ball bouncing in {answer}.
          goal: get clear of the stampede
          approaches:
            - Tell them that it is not their turn | Exorcism | They settle, rustling. | They go through the house like starlings, and you follow.
            - Duck, and keep ducking | Dodge, harm | They all miss, twice. | You forgot that they come back.
    plan:
      - sign: A man with a drill is putting up NO BALL GAMES signs all round {place}, on {antagonist}'s orders.
        way_in: Stop the last sign going up
        done: Nobody at {place} can remember what playing was for. Somebody is holding a pack of cards like a sandwich.
        after: It is very orderly here. Whatever is played is played as a duty.
        obstacle:
          kind: social
          text: Three corners are done, and the laughter is already draining out through the fourth. He has one screw to go.
          goal: keep the fourth sign down
          approaches:
            - Roll a tin can gently towards his foot | Insight | He tries not to. Then he flicks it up and volleys it, and that is the spell gone. | He picks it up and bins it.
            - Ask to see his planning consent | Bureaucracy | It is an advertisement within the meaning of the Act. He takes them all down. | He has it laminated.
      - sign: "{Target} has been seen at {place} with a ladder for you, and {antagonist} has sent two people to have a word."
        way_in: Stand by {target}
        done: "{Target} has been confiscated from {place}, and can be had back at the end of term."
        after: A ladder lies here, with a cloakroom ticket tied to it.
        obstacle:
          text: Two committee members in matching fleeces have {target} by the elbows, and are writing out a label.
          goal: stop {target} being confiscated
          approaches:
            - Claim {target} as yours, with a note from home | Deception | They examine the signature, and hand {target} over with a warning. | They would like to ring home and check.
            - Go in with a sliding tackle | fight 2 minion as committee member | You take both of them, and none of the ball. | You are stood on, by sensible shoes.
    late: A low-loader has pulled up at the rec, with a digger on it. It has to be tonight.
    approach:
      kind: stealth
      text: The last stretch is lined with gnomes, brought in for the night. They were all trespassers once, and are keen that nobody else should get away with it.
      goal: get past the gnomes
      approaches:
        - Move only when they are not looking | Stealth | You were always good at this one. | One drops his barrow on purpose, and a door opens ahead.
        - Promise to post them somewhere sunny | Negotiation | Forty painted faces turn to the wall. | They want it in writing, and discuss it loudly.
    showdown:
      kind: social
      text: The ball is smaller than you expected, and has one wet grass stain. {Antagonist} has it under an arm, and a knitting needle resting against the valve. "There is a sign," you are told.
      goal: get the ball in one piece
      approaches:
        - Shout "On me head!" | Witchcraft, difficult | The ball has waited a long time to hear that. It leaves the arm, takes the window with it, and you follow. | It strains, and is gripped tighter.
        - Drop a shoulder and nick the ball | Athletics, difficult | You go left, {antagonist} goes right, and you are away through the house with it at your feet. | You are sent the wrong way, into a whatnot.
        - Fight {antagonist} for the ball | fight antagonist | The needle sticks in the floor, and the ball rolls to you. | You go down clutching your shin, and it is not even acting.
    won: Nine people with bad knees turn out at dusk. The shot is feeble, and {victim} dives a mile the wrong way, on purpose, and gets up grinning. Then the sun goes down at last, and {victim} picks up both jumpers and goes in.
    spared: "{Antagonist} stays on at The Laurels, and has been seen to throw back a shuttlecock."
    partly: The ball comes home punctured, and {antagonist} is off to a sister's by the sea. It has to be more or less carried over the line. {Victim} says that it does not really count, but comes in.
    lost: They build forty flats. In one of the kitchens there is a warm patch, eight paces wide, and the couple who live there keep feeling that somebody is ready.
