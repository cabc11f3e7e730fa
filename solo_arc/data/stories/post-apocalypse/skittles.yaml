cases:
  skittles:
    shape: rescue
    title: Skittles
    antagonist: upwinder
    thing: the great roller
    deed: set out to bowl down a lee that would not pay
    goal: find where the great roller will be loosed, and stop it
    threat: forty tons come down the Wind at the wall
    feat: the stand against the great roller
    offer: "{Patron}'s lee has refused to pay the Governor of Upwind, and things have started rolling at it, in order of size."
    brief: >-
      "Monday it was a football," says {patron}. "With the bill on it. Then a tyre, then a cable drum, which broke {victim}'s legs.
      Now {antagonist} has a gasworks boiler up there somewhere, full of sand. And our chain, that we kept for the really big ones, has been let down in the night by one of ourselves."
    scene:
      name: the chain house
      text: A ship's chain used to stretch from here across the front of the lee. Now its winch is bare. The things that have arrived so far stand in a row, and through a slit you can see the long smooth slope to the west.
      again: Something else has been added to the row. It is a cement mixer.
      things:
        chain: It has run out into the ravine, all nine tons. It would take a month to raise.
        winch: The pawl was lifted by somebody who knew to stand on the left.
        row: Each is about three times the last. The children have worked out Saturday.
        slit: "{Victim} was at it when the drum came, and stayed to shout which way."
      search: Look in the pit under the winch
      found: Stuck in the old grease is {prize}.
    gossip:
      - '"I voted not to pay. I should like that forgotten, or else put on a plaque, depending."'
      - '"{Victim} has asked for the bed to be turned to face it."'
      - '"We have kept the football. It is a good one."'
    motives:
      - name: the other lees
        object: a tribute list with eleven names and eleven question marks
        note: Eleven lees are waiting to see what happens before they pay, so {antagonist} must make an example of this one, and has only the one boiler.
        use: Ask {antagonist}'s crew what they will roll at the other eleven lees
        works: They look round the bare hill. It had not struck them that they are about to throw away the whole government. They start putting chocks back.
        fails: '"After this," says {antagonist}, "the football will be enough."'
      - name: the empty larder
        object: a menu from the Governor's table, reading Moss
        note: Nothing blows in to the westmost lee of all, and {antagonist}'s own people will starve unless the tribute is paid.
        use: Offer {antagonist}'s hungry people a share of the nets, as neighbours
        works: '"We could not take charity," says {antagonist}. You say that it would be wages, for catching things before they roll. It is a while before the hammer comes down, and it comes down gently, on the grass.'
        fails: '"I do not ask," says {antagonist}, over the noise of a stomach.'
    means:
      - name: the wet sand
        object: a loader's tally, with a worried note in the margin
        note: The sand in {antagonist}'s boiler has set hard on one side, so that it will run in a curve.
        use: Warn {antagonist} that the set sand will make it curve, and point where
        works: Your finger goes out, and round, and comes to rest on the Governor's own wagons. {Antagonist} screams at the crew to hold everything.
        fails: '"I have allowed for that," says {antagonist}, who has bowled before.'
      - name: the hatch
        object: a spanner stamped GASWORKS, HATCH
        note: "{Antagonist}'s boiler is only heavy for its sand, which is kept in by one hatch with one nut."
        use: Walk up coolly, and undo the nut on the sand hatch
        works: Forty tons pour out, and bury it to the waist. What remains is a big tin, that will never roll again.
        fails: It has been done up by somebody stronger than you.
    kit:
      name: Tribute ham
      text: It would deceive anybody. It is a stone, in a stocking.
      use: Carry up the ham, looking beaten
      works: The pickets have not seen a ham for years. They escort you to the very top, walking close beside it.
    who:
      ask: Who let down the chain?
      subject: the chain
      intro: '"There are three keys to the chain house. I gave them to the three people I was surest of."'
      when: when the chain ran out
      trace:
        object: the pawl of the winch
        note: Whoever let down {patron}'s chain left {trace} on the pawl.
      alibis:
        - {says: '"Filling sandbags. It is easy, you just hold them open."', was: filling sandbags}
        - {says: '"I was with {victim}, reading out the boiler manual. It seemed to the point."', was: reading to the injured}
        - {says: '"Moving somebody''s mother to the back of the lee. She kept moving herself forward again."', was: moving a neighbour to safety}
      witness: '"The whole place shook, and people came running to see. But {culprit} was walking away from the chain house, with fingers already in both ears."'
      sighting: "{Witness} saw {culprit} leaving the chain house, ears stopped, as the chain ran out."
      cornered: '"With the chain, they would have gone on being brave," says {culprit}. "Somebody had to make them pay up."'
      disproof:
        object: a packing list, ticked all the way down
        note: A packing list in {liar}'s writing, dated the night of the chain, ends "Wait behind chain house until quiet".
      reason: to hide having meant to run away
      confession: '"I made the speech about standing firm," says {liar}, "and then I went and packed. I was sitting on the bag, hating myself, when {culprit} went in with a key."'
      admission: "{Liar} was behind the chain house, about to desert, and saw {culprit} go in with a key."
      decide: Whoever did it has been up the hill to be thanked, and so has been through the pickets. You could take one of the three aside.
      right: '"I was promised that it would only be shown," says {culprit}. "Not let go." You ask who fills a boiler with sand for show. After a silence, you are told of a gap in the pickets.'
      wrong: "{Accused} hands you the key, and offers to stand at the foot of the wall when it comes, at the exact middle. You have learned nothing."
      why: "{Culprit} thought that without the chain the lee would pay up, and nothing would need to be rolled."
    questions:
      - ask: Where will the boiler be loosed from?
        subject: the run
        claim: the boiler is at the top of {answer}
        told: The boiler had been hauled to the top of {answer}.
        intro: '"There are three runs smooth enough. They will have been sending the small things down the same one, to get the range, and those must have picked something up."'
        answers:
          - name: the golf course
            about: The golf course has gone to gorse, which is in yellow flower.
            choose: Go up the golf course
            trace: {object: a strip of the tyre that came on Tuesday, note: "The tyre that {antagonist} bowled at the lee has gorse flowers in its tread."}
          - name: the colliery tip
            about: The colliery tip is a slope of coal dust.
            choose: Go up the colliery tip
            trace: {object: a strip of the tyre that came on Tuesday, note: "The tyre that {antagonist} bowled at the lee has coal dust in its tread."}
          - name: the White Horse
            about: The White Horse is a hill scoured down to bare chalk.
            choose: Go up the White Horse
            trace: {object: a strip of the tyre that came on Tuesday, note: "The tyre that {antagonist} bowled at the lee has chalk in its tread."}
        witness: '"There were forty men on {answer} yesterday, on their knees, picking up pebbles. Nobody tidies a hill for love."'
        lie: '"I saw it myself, on {wrong}," says {liar}. "You will want to prop up that end of the wall."'
        disproof:
          object: a lookout's sketch of the hills
          note: A lookout's sketch shows a new gully across {wrong}, which would swallow anything that {antagonist} rolled.
        reason: to get one end of the wall shored up
        confession: '"That run points at the bad end, and I am sick of asking to have the bad end propped. It is really on {answer}."'
        decide: It is three miles to the top of any of them, on your face. There will be no coming down to try another.
        right: Halfway up {answer} you cross a line of little flags. They lead straight back to the middle of the wall.
        wrong:
          text: From halfway up you can see that the summit is bare. Away on the skyline, at the top of {answer}, stands something like a second, smaller hill, with ladders against it.
          goal: get across to the right hill
          approaches:
            - Rig your coat, and reach across on a road sign | Sailing | You skim the whole hillside on NO OVERTAKING. | You arrive well before the sign does, among some pickets' washing.
            - Follow the sheep | Survival | They have a way round the slope, worn to the shape of a sheep. | It leads to more sheep, who tell everybody.
    plan:
      - sign: "{Antagonist} means to show the neighbours what comes of helping. A hay bale the size of a room has been lined up on {place}."
        way_in: Turn the bale
        done: The bale has burst against {place}. It had a bathtub in the middle.
        after: There is hay in everything here, and nobody wants to be seen with you.
        obstacle:
          kind: physical
          text: It is already moving, in long lazy hops. You have about a minute, and whatever is lying around.
          goal: make it miss
          approaches:
            - Cut a groove to lead it off | Digging | Four inches is enough. It leans, considers, and goes to see somebody else. | It hops the groove, hits a stump, and comes on more slowly.
            - Shoot through the binding | Shooting | It unrolls into a quarter of a mile of carpet, and stops at your feet. | It sheds one layer, and looks fitter.
      - sign: "{Antagonist} wants a hostage from {place}, so that nobody will dare to dig a ditch. The name mentioned is {target}."
        way_in: Hide {target} from the Governor's collectors
        done: "{Target} has been taken from {place} to somewhere upwind, in a crash helmet, as a kindness."
        after: They keep looking west here, and trying to make out {target}.
        obstacle:
          text: Two collectors are going from face to face with a description. {Target} is fourth from the end, and has gone the colour of lard.
          goal: keep {target} from being picked
          approaches:
            - Give {target} something catching | Deception | Beet juice, applied with a fork. The collectors leave, holding their breath. | One of them has had it.
            - Send the collectors home | fight 2 wall_man as collector | It is uphill and upwind, and you watch them start. | You are rolled a little way, as a sample.
    late: Every cup in the district has begun to tremble. They are walking it to the edge.
    approach:
      kind: stealth
      text: The last half mile has been swept as smooth as a plate. The pickets at the top have a stack of gas bottles, and nothing else to do.
      goal: get up the run
      approaches:
        - Go straight up, and jump them as they come | Dodge, harm | After the eleventh they have run out, and are too impressed to mention you. | You clear ten. You are helped over the top by the collar, and announced.
        - Crawl up the gutter under a strip of turf | Stealth | You are a slight rise in the ground, and then a different one. | A picket comes over to sit on you, and then marches you to the top.
    showdown:
      kind: physical
      text: The boiler is as high as a house, and groans against one wedge. Far below, the lee looks like a row of teeth. {Antagonist} has a sledgehammer, and is taking a practice swing.
      goal: keep the boiler from reaching the lee
      approaches:
        - Dig away the ground under one end | Digging, difficult | It slews, quite slowly, until it is end-on to the Wind, and settles like a cow. No power on earth will shift it now. | You strike rock. The wedge squeaks.
        - Tell the crew who lives down there, house by house | Leadership, difficult | One has an aunt in the third. When {antagonist} swings back the hammer, somebody keeps it. | They have been careful not to look.
        - Take the hammer | fight antagonist | You use it to drive the wedge in further. | You are laid in front of the boiler, to be going on with.
    won: The boiler is there to this day, and there is such a good lee behind it that six families have moved in. {Victim} is carried up to see it, and kicks it, with help. The football is sent back, by post.
    spared: "{Antagonist} still governs Upwind, but sends no more bills, and has taken up marbles."
    partly: "{Antagonist} gets in one blow before running. It goes off crooked, takes the end off the wall and the whole of the privies, and is last heard of at sea. Nobody is hurt, and nobody pays."
    lost: They had got everyone into the cellars. It goes in at the front of the lee and out at the back, and the Wind comes after it like a dog. The other lees pay by return.
