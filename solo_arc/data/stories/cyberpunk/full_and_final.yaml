cases:
  full_and_final:
    shape: journey
    title: Full and Final
    antagonist: head_of_claims
    thing: the letter of approval
    deed: raced to buy off an approved claim for forty credits
    goal: get the letter of approval into {victim}'s hand
    threat: "{victim} signs it all away"
    feat: the race to Land's End Stilts
    offer: A claim has been approved. {Patron} has the letter, and {antagonist} has a head start.
    brief: >-
      "It was a relief clerk," says {patron}. "Did not know any better. Thirty-one years, for a whole drowned village, and it says YES.
      It counts once it is in the claimant's hand. But {victim} lives out at Land's End Stilts, with no signal, and {antagonist} left at dawn with a waiver and a fruit basket."
    scene:
      name: the dead letter office
      text: Sacks of refusals go up to the ceiling. The staff have gathered round one thin envelope, on a cushion. The wall map gives out some way short of where you are going.
      again: They are still looking at the dent in the cushion.
      things:
        sacks: Tuesday's.
        envelope: It is a different colour from the others. They had to send out for it.
        cushion: The supervisor's own.
        map: After the last tram stop, somebody has drawn a heron.
      search: Look through {antagonist}'s out-tray
      found: Left behind in the rush is {prize}.
    gossip:
      - '"Approved? What, all of it? What did they do wrong?"'
      - '"{Victim} has written every Monday for thirty-one years. Always starts with hoping that they are well."'
      - '"A grey car has been seen making for the coast, with a pineapple in the back."'
    motives:
      - name: the first refusal
        object: a carbon copy, gone brown
        note: "{Victim}'s was the first claim that {antagonist} ever refused, knowing that it was good, and {antagonist} cannot bear to have that proved."
        use: Urge {antagonist} to put that first refusal right, and deliver the letter
        works: It is a long moment. Then {antagonist} takes it, turns round, and says, "I am pleased to inform you," and has to start again.
        fails: '"If that one was good," says {antagonist}, "then what were all the others?" It is not a surrender.'
      - name: the Monday letters
        object: a bundle of letters tied with ribbon
        note: "{Antagonist} gets no other post than {victim}'s Monday letters, which would stop if the claim were paid. The waiver has a clause that they must go on."
        use: Point out that the Monday letters need not stop, if {antagonist} writes back
        works: '"About what?" says {antagonist}. You suggest the weather. {Victim} says that there has been a lot of it. The pen is put down.'
        fails: '"Without a reference number?" says {antagonist}.'
    means:
      - name: the fruit basket
        object: a greengrocer's bill, with terms on the back
        note: "{Antagonist}'s fruit basket is a legal settlement, and eating one grape counts as signing."
        use: Shout to {victim} that the fruit basket is a trap
        works: A grape stops, an inch short. {Victim} looks at it, and at {antagonist}, and posts it through the floor.
        fails: '"The what?" calls {victim}, picking up a plum.'
      - name: the city limit
        object: a surveyor's tide chart
        note: "{Antagonist}'s authority ends at the shore, and at high water {victim}'s house is at sea."
        use: Tell {antagonist} that the tide is in, and the house is at sea
        works: It has just come in. {Antagonist} is a private person, in somebody's kitchen, in wet socks.
        fails: There is still one small patch of mud, and it is directly under {antagonist}.
    kit:
      name: Postman's cap
      text: The last one. Out on the stilts they still stand up for it.
      use: Put on the cap, and call "Post!"
      works: Doors open all down the village. Planks are run out for you, over the heads of the adjusters.
    questions:
      - ask: Which road to the coast is still open?
        subject: the road
        claim: the open road is {answer}
        told: The open road was {answer}.
        intro: '"{Antagonist} is closing roads on the way, as unsafe, and has had time for two. But the Monday letter got through this morning, so it came by the third."'
        answers:
          - name: the salt causeway
            about: The salt causeway crusts everything white.
            choose: Take the salt causeway
            trace: {object: this week's Monday letter, note: "{Victim}'s latest letter came by the open road, and is crusted with white crystals."}
          - name: the pipeline
            about: The pipeline sweats tar along its whole length.
            choose: Follow the pipeline
            trace: {object: this week's Monday letter, note: "{Victim}'s latest letter came by the open road, and has sticky black corners."}
          - name: the burning tip
            about: The track over the burning tip is always smouldering.
            choose: Cross the burning tip
            trace: {object: this week's Monday letter, note: "{Victim}'s latest letter came by the open road, and is singed along one edge."}
        witness: '"The eel woman got in today, and she came by {answer}. She says that they ran out of cones."'
        lie: '"You want {wrong}," says {liar}. "No hurry, either. Have a sit down first."'
        disproof:
          object: a road closure order
          note: "{Antagonist} closed {wrong} at six this morning, with a hole."
        reason: out of envy, having signed a waiver once
        confession: '"I took the forty," says {liar}. "For a cousin. I have always told myself that nobody ever gets more. Go by {answer}, and run."'
        decide: The tramlines end in the grass. From here it is one of three, and no coming back.
        right: It is foul going along {answer}, but it goes. Before long you can see a grey car ahead, very small, being pushed.
        wrong:
          text: The road stops at a row of cones and forty metres of nothing. There is a kilometre of marsh between you and {answer}.
          goal: cross the marsh with the letter dry
          approaches:
            - Wade, with the letter in your teeth | Athletics, harm | You come out black to the lip. The envelope is spotless. | It takes hours, and things have attached themselves.
            - Go where the herons stand | Observation | It is never more than knee deep. | Some of them were swimming. You get there, late.
      - ask: Which house is {victim}'s?
        subject: the house
        claim: "{victim} lives at {answer}"
        told: "{Victim}'s house was {answer}."
        intro: '"The address is just Land''s End Stilts. Three houses there have old people in, and they are a long way apart. {Victim} does go on about the home, in the letters."'
        answers:
          - name: the bus on poles
            about: The bus on poles has forty windows and a bell.
            choose: Make for the bus on poles
            trace: {object: an old Monday letter, note: "{Victim} once wrote that cleaning all the windows at home takes two days."}
          - name: the upturned trawler
            about: The upturned trawler has a keel for a roof, and no windows at all.
            choose: Make for the upturned trawler
            trace: {object: an old Monday letter, note: "{Victim} once wrote that there are barnacles to be scraped off the roof."}
          - name: the water tower
            about: The water tower is perfectly round, and its ladder has ninety rungs.
            choose: Make for the water tower
            trace: {object: an old Monday letter, note: "{Victim} once wrote of missing having a corner to put things in."}
        witness: '"I got talking to the woman who sells stamps out that way. One a week, for thirty-one years, to {answer}."'
        lie: '"It is {wrong}," says {liar}. "Do knock. Stay for a cup of something. Ask about the leg."'
        disproof:
          object: a district nurse's round
          note: The nurse's list shows that {wrong} is the home of an old friend of {liar}'s, who lives alone.
        reason: to get a neglected friend a visitor
        confession: '"I have not been since New Year," says {liar}. "I thought that it would be somebody. You want {answer}."'
        decide: Three lamps are showing, far apart over the mud. The grey car is parked where the land stops, and is empty.
        right: Across the mud you can make out a pair of very good shoes at the foot of {answer}, side by side.
        wrong:
          kind: social
          text: A delighted old woman has you in a chair, with a bowl on your knee, before you can speak. Through the door you see a torch going up {answer}.
          goal: get away without a second helping
          approaches:
            - Tell her what is in the envelope | Persuasion | She had a brother in that village. She poles you over herself. | She has to be told three times, and it is late before she lets you go.
            - Leave by the rubbish hatch | Acrobatics | You drop into her boat, and it is pointing the right way. | You drop beside her boat, and wade.
    plan:
      - sign: "{Antagonist} has left word at {place} that a dangerous forgery is going about, carried by somebody like you."
        way_in: Clear the letter's name
        done: Everyone at {place} has been told that the letter is a cruel hoax, and the word is going on ahead.
        after: People here turn their backs. They have been got hoping before.
        obstacle:
          kind: social
          text: A crowd has formed. A man at the front says that no claim is ever approved, and that it is wicked to go about saying so.
          goal: make them believe in the letter
          approaches:
            - Hold it up to the light | Persuasion | Three letters show through. Somebody lifts up a child to see. | Your thumb is over the word.
            - Show them how a forger would have done it | Forgery | Yours is far more convincing. They conclude that the other must be real. | You have now been seen forging one.
      - sign: "{Target}, at {place}, knows the channels out to the stilts, and might tell you. {Antagonist} has sent back a car."
        way_in: Keep {target} out of the car
        done: "{Target} has won a holiday, and was removed from {place} to take it."
        after: There is a burst balloon on the ground, and a brochure for somewhere with a high wall.
        obstacle:
          text: Two courtesy drones are congratulating {target}, and herding the lucky winner towards a car with no inside handles.
          goal: get {target} out of the prize
          approaches:
            - Find the clause that excludes residents | Law | It excludes everybody. The drones take back the balloon. | It is the first honest competition that you have ever read.
            - Burst the drones | fight 2 courtesy_drone | They go down in a shower of confetti. | You are awarded second prize, in the neck.
    late: The light is going. Somewhere ahead, a cap is being taken off a pen.
    approach:
      text: "{Antagonist}'s adjusters have taken up the planks behind them, and are sitting on the pile. There are thirty metres of bare posts between you and the ladder."
      goal: reach the ladder
      approaches:
        - Go from post to post | Acrobatics | You do not stop, so you do not have time to fall. | You do the last ten metres through the mud, to a slow handclap.
        - Ask which of them has a claim outstanding | Insight | All of them. One gets up, not looking at the rest, and lays a plank. | They let you across, but one knocks on the wall to say that you are coming.
    showdown:
      kind: social
      text: "{Victim} has got out the best cups, and is holding the pen. \"It is so good of them to come in person.\" {Antagonist} has a finger on the dotted line, and has moved a chair to block the door."
      goal: put the letter in {victim}'s hand
      approaches:
        - Ask {victim} to say the names of the village first | Persuasion, difficult | There are two hundred and six. Somewhere in the forties the pen is put down, and a hand comes out for the letter. | {Victim} says that it was all a long time ago, and that one gets tired.
        - Fold it into a dart | Sleight of Hand, difficult | It goes over {antagonist}'s shoulder, round the lamp, and into the hand as it reaches for the sugar. | It does a loop, and comes back to you.
        - Move {antagonist}, and the chair | fight antagonist | Not one of the best cups is broken. | {Victim} asks you both to mind the dresser, and you end up on the doorstep, on your back.
    won: "{Victim} reads it twice, and goes out on the step, and reads it aloud to the water where the village was. On Monday, from habit, there is a letter. It hopes that they are well."
    spared: "{Antagonist} is moved down to the post room, and has to answer {victim}'s letters by hand."
    partly: The letter is delivered, but {antagonist} gets away over the mud with one initial on one page. It halves the sum. It is still enough for two hundred and six stones, and a boat to take them out.
    lost: "{Victim} gets forty credits and a pineapple, and tells everybody how nice they were about it. You still have the letter. You have never been able to think where to put it."
