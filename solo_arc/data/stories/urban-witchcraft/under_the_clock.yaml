cases:
  under_the_clock:
    shape: journey
    title: Under the Clock
    antagonist: night_mayor
    thing: the letter
    deed: held up the post for a lifetime
    goal: deliver the letter to {victim}, under the clock at Central Station
    threat: the last train leaves the Formerly
    feat: the errand of the lost letter
    offer: "{Patron} has found a letter behind a radiator. It should have gone in 1959, and somebody is still waiting for it."
    brief: >-
      "It says, Cannot get away Friday, do not wait, come to me, yes, yes," says {patron}. "So {victim} waited. Under the clock at Central, and went on when they
      pulled it down. It is deep in the Formerly now, and the last train is going. {Antagonist} knows that we have it, and wants it lost again."
    scene:
      name: the dead letter room
      text: A radiator has been taken off the wall, leaving a clean shape. The letter lies on the scales. Pigeonholes go up out of sight, beside a map of rounds that nobody walks.
      again: The letter strains towards the door.
      things:
        letter: Blue envelope, threepenny stamp. It is warm, and not from the radiator.
        radiator: It has also yielded a comb, and a call-up paper that would have changed somebody's mind about luck.
        scales: They make it four stone.
        pigeonholes: They are labelled Gone Away, Not Known, and Would Not Have Helped.
        map: The old streets are in brown ink. It gets browner towards the middle, and Central Station is almost black.
      search: Turn out the old mailbags
      found: Caught in the seam of the last one is {prize}.
    gossip:
      - '"Everybody met under that clock. Half this town is the result of it."'
      - '"If you go down there, do not eat anything, and do not let them tell you what it used to cost."'
      - '"I would have given it till half past."'
    motives:
      - name: the clock
        object: a horologist's report
        note: The Formerly's clocks stand still only while {victim} waits, so {antagonist}, whose term of office ends at midnight, means the wait to go on.
        use: Ask {antagonist} whether staying in office is worth one endless evening
        works: '"It has been ten to eight for so long," says {antagonist}. "I should quite like to see nine." The way is clear.'
        fails: '"The work is its own reward," says {antagonist}.'
      - name: the other admirer
        object: a strip of tea-room receipts, all for one
        note: From a table in the station buffet, {antagonist} has fallen in love with {victim}, and wants the letter lost so as not to lose the view.
        use: Ask whether {antagonist} loves {victim} enough to want to see a happy ending
        works: There is a long silence. "I have wondered what it would look like," says {antagonist}, and goes back to the table to watch.
        fails: '"I was going to go over," says {antagonist}. "I was just about to."'
    means:
      - name: the stamp
        object: a page of the Post Office Guide
        note: A stamped letter belongs to the Crown until delivered, and not even {antagonist} may stop whoever carries it.
        use: Hold up the stamp and say "Royal Mail"
        works: The young Queen looks at {antagonist} sideways. There is nothing for it but to step back and bow.
        fails: '"That is a penny short," says {antagonist}, "for the weight."'
      - name: the tannoy
        object: an announcer's crib sheet
        note: Whatever is announced at Central Station comes true, which is how {antagonist} keeps everything delayed.
        use: Announce the arrival of the letter over the tannoy
        works: Nobody can make out a word, and everybody understands. It has arrived. It is in {victim}'s hand.
        fails: You get as far as the chimes.
    kit:
      name: Platform ticket
      text: Twopence, unclipped. It admits one person who is only seeing somebody off.
      use: Show the platform ticket
      works: The crowd has always made way for people with somebody to find. It does so now.
    questions:
      - ask: Which lost road still goes to Central Station?
        subject: the lost roads
        claim: the road that still goes through is {answer}
        told: The lost road that still went through was {answer}.
        intro: '"Three streets led to it, and two have been forgotten in the middle. A porter still walks up from there on his day off, but he never says how."'
        answers:
          - name: Hopgarden Street
            about: Hopgarden Street runs behind the brewery, and is ankle deep in spent hops.
            choose: Go down Hopgarden Street
            trace: {object: a porter's left boot, note: "A boot lost by the porter who passes {victim} every day has hops trodden into it."}
          - name: Feather Lane
            about: Feather Lane was the poulterers' street, and it has never stopped snowing down there.
            choose: Go down Feather Lane
            trace: {object: a porter's left boot, note: "A boot lost by the porter who passes {victim} every day has goose down stuck to it."}
          - name: Dolly Blue Brow
            about: Dolly Blue Brow had the dye works, and its gutters run blue.
            choose: Go down Dolly Blue Brow
            trace: {object: a porter's left boot, note: "A boot lost by the porter who passes {victim} every day has a blue tidemark."}
        witness: '"I dream about {answer}, and lately I get right to the end, and there is steam."'
        lie: '"Take {wrong}," says {liar}. "Look at number twelve as you go by. Have a really good look."'
        disproof:
          object: a surveyor's postcard
          note: A surveyor has written to {patron} that {wrong} now stops halfway, in white fog.
        reason: to have a friend's old home remembered a little longer
        confession: '"They last if somebody looks at them," says {liar}, "and I cannot get the wallpaper any more. It is {answer} that goes through."'
        decide: The last bus has gone. Three street signs have come up through the wall of the retail park, and you can follow one.
        right: The tarmac gives way to setts. All down {answer}, women on doorsteps see the envelope and point the way.
        wrong:
          kind: strange
          text: The houses lose their numbers, then their doors, then their backs. Over the last yard wall you can see the lamps of {answer}.
          goal: get across before the street gives out
          approaches:
            - Remember the rest of the street aloud | Local History | A chandler's, a chapel and an entry appear, just long enough. | You put the chapel on the wrong side, and are hours getting round it.
            - Go over the yard walls | Climbing, harm | Nine walls and a tin bath later, you are there. | The last wall is forgotten while you are on it.
      - ask: Which entrance of the station is open?
        subject: the entrances
        claim: the open entrance is {answer}
        told: The one open entrance was {answer}.
        intro: '"It had three ways in, and {antagonist} has had two bricked up behind the doors. The station cat''s dinner still gets delivered, so look for the docket."'
        answers:
          - name: the cab arch
            about: The cab arch is strewn with oats from the nosebags.
            choose: Go in by the cab arch
            trace: {object: a cat's-meat docket, note: "A docket signed inside {victim}'s station has oats in the fold."}
          - name: the milk dock
            about: The milk dock is always awash, and smells sour.
            choose: Go in by the milk dock
            trace: {object: a cat's-meat docket, note: "A docket signed inside {victim}'s station has been dropped in something sour and white."}
          - name: the excursion gate
            about: The excursion gate is drifted with confetti, from the honeymoon trains.
            choose: Go in by the excursion gate
            trace: {object: a cat's-meat docket, note: "A docket signed inside {victim}'s station has confetti stuck to it."}
        witness: '"You can feel a draught at {answer}, with soot in it. The other two do not breathe."'
        lie: '"Everybody knows that it is {wrong}," says {liar}. "I have been in and out dozens of times."'
        disproof:
          object: a mason's account
          note: An account shows that {antagonist} paid for four thousand bricks to be laid behind {wrong}.
        reason: to seem well travelled
        confession: '"I have never so much as seen the station," says {liar}. "I only listen to people. The ones who really go say {answer}."'
        decide: Central Station stands up black against a sky that was discontinued. An engine is getting up steam, and it is a long way round the building.
        right: You walk in through {answer}, and the great glass roof opens over you, full of pigeons long dead.
        wrong:
          text: The doors open on new brick. A whistle blows, and {answer} is on the far side of eleven tracks.
          goal: get round to the open entrance
          approaches:
            - Borrow a luggage tractor | Driving | You arrive at the head of forty trunks. | You arrive, and then the forty trunks do.
            - Ask a wheeltapper for the short way | Persuasion | He takes you under the platforms, by a door marked Lamps. | He tells you about wheels first.
    plan:
      - sign: "{Antagonist} has declared a postal strike at {place}, and the pickets are searching everybody's pockets."
        way_in: Deal with the pickets
        done: The pickets have been through every pocket at {place}, and have left your description in each.
        after: People here will not take so much as a leaflet from you.
        obstacle:
          kind: social
          text: Six dead postmen stand round a brazier that gives no heat. They do not know what the dispute is about, but they have never crossed a line.
          goal: get the strike called off
          approaches:
            - Ask whether there was a ballot | Bureaucracy | There was not. They are shocked, and go back to their rounds. | There was, in 1911.
            - Tell them what the letter says | Persuasion | The oldest takes off his cap. It was his radiator. | They say that it is not their place to know.
      - sign: A carriage with black plumes is waiting at {place}. It has come to take {target}, who might be of use to you, to a civic reception.
        way_in: Keep {target} out of the carriage
        done: "{Target} was driven away from {place} to a reception at which the speeches do not end."
        after: There are wheel ruts here, and a gilt-edged card with {target}'s name.
        obstacle:
          text: A footman with no lower jaw is holding the door. {Target} has never been invited to anything by the Town Hall, and is wavering.
          goal: get the carriage to leave empty
          approaches:
            - Tell the horses that it is time for the stable | Animal Handling | They have been dead for a century, and had been hoping that somebody would say so. | They look through you, and you through them.
            - Send regrets, in the third person | Deception | The footman bows, and the whole equipage goes out like a match. | You have used the wrong form of address.
    late: Somewhere deep in the Formerly, doors are slamming along a train. You will have to go on with what you know.
    approach:
      kind: physical
      text: The concourse is packed with everybody who ever missed a connection. They are all standing still, looking up, with their cases exactly where you want to tread.
      goal: cross the concourse
      approaches:
        - Start a rumour about platform nine | Deception | The whole crowd leaves at a trot. | They have heard it before. You shove through, to a spreading tut.
        - Go over the top of the luggage | Athletics | You cross on hatboxes, like a river. | A trunk bursts, and every head turns.
    showdown:
      kind: social
      text: There is the clock, and a figure under it with fresh freesias. Ten feet short stands {antagonist}, with a hand out. "I will see that it gets there," says {antagonist}.
      goal: put the letter in {victim}'s hand
      approaches:
        - Sing out what the letter says | Singing, difficult | The roof was built for it. The second yes is still going round when {victim} turns. | An engine lets off steam, at a nod from {antagonist}.
        - Hand over the envelope, and keep the page | Sleight of Hand, difficult | {Antagonist} is still tearing it up when you get to the clock. | {Antagonist} weighs it, gives it back, and holds out the hand again.
        - Fight your way past {antagonist} | fight antagonist | You step over what is in the way, and ask for a signature. | You are carried backwards among the trolleys.
    won: "{Victim} reads it twice, says, \"Well, that explains it,\" and runs. From the last carriage an arm in a green sleeve is already holding the door. Overhead, the minute hand drops."
    spared: "{Antagonist} stays on in the Formerly, where it is getting on for nine, and there is talk of an election."
    partly: "{Antagonist} is gone into the steam with half the page. The half that is left says do not wait, and one yes. {Victim} catches the guard's van, hoping that it means what it seems to."
    lost: The tail lamp dwindles. {Victim} looks at the clock, and at the entrance, and decides to give it five more minutes.
