cases:
  fire_at_nine:
    shape: rescue
    title: Fire at Nine
    antagonist: underwriter
    thing: the night school
    deed: set out to burn a school so that a forecast would come true
    goal: keep the night school from burning
    threat: the forecast is made to come true
    feat: the defence of the night school
    offer: A fire is forecast at the night school. {Patron} has removed everything that could catch, and now expects visitors.
    brief: >-
      "We have taken out the wiring," says {patron}. "We have soaked the books. It cannot burn, and the figure has gone up.
      {Antagonist} signed that forecast personally, and will be sending someone. The children are out, but {victim}, who teaches them, has locked the staffroom and is doing the marking."
    scene:
      name: the night school
      text: Everything drips. Buckets stand on all the desks, and tomorrow's lesson is on the blackboard. Across the road a fire engine has parked, and the crew are setting out chairs.
      again: The fire crew have been joined by a man selling nuts.
      things:
        buckets: Each has a child's name on it, and a time to be thrown.
        desks: No two face the same way. It is part of the method.
        blackboard: '"What I Will Be. Do not copy from your wrist."'
        engine: It is here to protect the building next door, which has the premium package.
      search: Go through the confiscated-items drawer
      found: Under the catapults, and not a child's, is {prize}.
    gossip:
      - '"A girl I know was down for the battery farm. Two terms there, and now it just says ERROR. We had a party."'
      - '"The insurers have already sent the flowers."'
      - '"{Victim} once kept a loss adjuster in at break."'
    motives:
      - name: the perfect record
        object: an engraved award, dated next week
        note: "{Antagonist} has signed ten thousand forecasts without one miss, lies awake over the record, and would sooner burn a school than spoil it."
        use: Tell {antagonist} how well people sleep with no perfect record to keep
        works: The clock goes to one minute past. {Antagonist} watches it do so, and yawns, enormously, like a child.
        fails: '"After this one," says {antagonist}. "I shall be wrong after this one."'
      - name: the old pupil
        object: a school report, kept very flat
        note: "{Antagonist} is the only pupil of the night school who ever turned out exactly as forecast, and hates the place for it."
        use: Call to {victim} that {antagonist} is an old pupil, and needs another chance
        works: A voice from the staffroom says that it is never too late, and to take a seat. {Antagonist} puts down the flare, and looks for the old desk.
        fails: The voice says, "Who?" It could not have been worse.
    means:
      - name: the wording
        object: the full text of the forecast
        note: The forecast that {antagonist} signed says only "a fire at the school", and gives no size.
        use: Light a match, and declare that the forecast fire has happened
        works: Every wristband chimes. FORECAST MET. The hired men are off the clock, and {antagonist} is left holding a flare for no reason.
        fails: Everything here is too wet. You get through nine matches.
      - name: the wet fire
        object: a drum label with a flame on it
        note: "{Antagonist} has bought a powder that catches fire when wet, and is counting on the buckets."
        use: Say that you know about the powder, and shout upstairs for sand, not water
        works: Half a ton of playground comes down the stairwell. {Antagonist} is buried to the knees, with all the powder.
        fails: One keen parent has already thrown a bucket, and you spend a bad minute stamping.
    kit:
      name: Fire warden's tabard
      text: Nobody has ever been known to disobey one, or to thank it.
      use: Put on the tabard, and direct the arsonists to the assembly point
      works: They file off to the car park, and stand there waiting to be counted.
    who:
      ask: Who gave {antagonist} the plans of the school?
      subject: the plans
      intro: '"They know about doors that we bricked up ourselves. There is one drawing, and only our three governors know where it is kept."'
      when: during the school play
      trace:
        object: the map cupboard
        note: Whoever took the school's plans for {antagonist} left {trace} in the map cupboard.
      alibis:
        - {says: '"In the third row. The ending is drawn from a hat, so you have to pay attention."', was: in the audience}
        - {says: '"Doing the thunder. I had a sheet of tin."', was: doing the sound effects}
        - {says: '"In the dressing room, sewing a child into a sheep."', was: helping with the costumes}
      witness: '"I took somebody''s little one out to be sick, and there was {culprit}, feeding a long roll of paper into a grey car."'
      sighting: "{Witness} saw {culprit} pass a roll of paper into a grey car during the school play."
      cornered: '"It was going to burn anyway," says {culprit}. "It said so. I only thought that it might as well be tidy."'
      disproof:
        object: an exercise book in a grown-up hand
        note: "{Liar} sat the infants' test in Making Up Your Own Mind during the play, and got four out of ten."
      reason: to hide being a pupil
      confession: '"I am in the infants," says {liar}. "I have always let my wrist do it. I was stuck on number six, looking about, and {culprit} went to the map cupboard."'
      admission: "{Liar} was secretly sitting a test, and saw {culprit} open the map cupboard."
      decide: Whoever handed over the plans will have been told where not to stand. You could keep one of the governors behind.
      right: You wait, with your arms folded. It works on anyone. {Culprit} mumbles that one passage to the staffroom is not on the plans, and tells you how to find it.
      wrong: "{Accused} resigns from the governors on the spot, and wants the urn back. You are no wiser, and there will be no more tea."
      why: "{Culprit} believed that the school would burn anyway, and thought that it might as well be tidy."
    questions:
      - ask: Where will they break in?
        subject: the attack
        claim: the attack will come through {answer}
        told: The attackers' way in was {answer}.
        intro: '"We have enough parents to hold one side. It will be from below, from above or from next door, and they will have had to buy equipment."'
        answers:
          - name: the old sewer
            about: The old sewer is chest deep, and nobody could come that way without waders.
            choose: Hold the old sewer
            trace: {object: an expenses claim, note: "{Antagonist} has approved twelve pairs of waders."}
          - name: the skylight
            about: The skylight is a twenty-metre drop from the flyover.
            choose: Hold the skylight
            trace: {object: an expenses claim, note: "{Antagonist} has approved twelve harnesses and a great deal of rope."}
          - name: the bakery wall
            about: The bakery wall is three bricks thick.
            choose: Hold the bakery wall
            trace: {object: an expenses claim, note: "{Antagonist} has approved twelve sledgehammers."}
        witness: '"Some men have been measuring {answer}. They said it was for a surprise."'
        lie: '"Put everyone at {wrong}," says {liar}. "Everyone. I have a feeling."'
        disproof:
          object: a risk assessment for arson
          note: "{Antagonist}'s own safety officer has forbidden the use of {wrong}, as somebody might get hurt."
        reason: to get a guard put on a lock-up nearby
        confession: '"I have a lock-up right by there," says {liar}. "All my best things are in it. I am sorry. I saw them chalk a cross on {answer}."'
        decide: It is half past eight. Forty parents with mops are waiting to be told where to stand.
        right: At ten to nine there is a small, professional cough from beyond {answer}. Forty mops come level.
        wrong:
          text: Nothing comes. Then the school bell starts ringing, and for once it means something. They are in at {answer}.
          goal: turn the defence round
          approaches:
            - Get forty parents down one corridor | Leadership | Single file, on the left, no running. It takes half a minute. | They jam in the door, and you go on over their heads while they sort it out.
            - Drop the fire shutters in their path | Repair | It is the first time that they have been used, and they enjoy it. | One comes down, behind you.
    plan:
      - sign: "{Antagonist} is having the water turned off, for maintenance, at a stopcock by {place}."
        way_in: Keep the water on
        done: The main has been shut off at {place}. The school has what is in the buckets.
        after: The pipes here only sigh, and people know whose fault that is.
        obstacle:
          text: A contractor has a key as tall as himself down the hole, and is walking it round. He has nine turns to go.
          goal: stop the stopcock being closed
          approaches:
            - Walk it round the other way | Athletics | After a while he notices that he is going backwards, and knocks off. | He is paid by the turn, and thanks you.
            - Tell him that he has the wrong address | Deception | He apologises, and goes to cut off a golf club. | He was born here.
      - sign: "{Target} is drilling a bucket chain at {place}. {Antagonist} has had {target} declared a fire hazard."
        way_in: Stop {target} from being removed
        done: "{Target} has been taken from {place} in a sealed drum, for safe storage."
        after: The bucket chain has a gap in it, and everything gets that far and is dropped.
        obstacle:
          kind: social
          text: An adjuster has stuck a FLAMMABLE label on {target}, and is unscrewing the lid of a drum.
          goal: get the label off {target}
          approaches:
            - Demand a test, and empty a bucket over {target} | Law | Three matches fail. The adjuster has to issue a certificate. | The adjuster writes down "and damp".
            - See who fits the drum | fight adjuster | You make some air holes, and roll it away. | You are labelled IRRITANT, and left on the ground.
    late: Word comes that the fire crew have stopped talking and turned their chairs to the school. It is nearly half past eight.
    approach:
      text: The parents are holding most of them. But {antagonist} has walked on through, and four men with shields have closed the corridor behind.
      goal: get past the shields
      approaches:
        - Go through the infants' cloakroom | Acrobatics | It is a metre high, and not on the plans. You come out behind them in a paper crown. | You come out behind them wearing a small chair.
        - Have the parents do as they were taught | Leadership | Each does something that has never been done before. The shields do not know which way to face. | They all have the same original idea. You squeeze by in the crush, and are seen.
    showdown:
      kind: social
      text: "{Antagonist} stands outside the staffroom with a lit flare and a watch. Behind the door a pen is ticking down a page. \"People plan their lives by us,\" says {antagonist}. \"It would be cruel to be wrong.\""
      goal: keep the school unlit until a minute past nine
      approaches:
        - Ask {antagonist} to show the working | Statistics, difficult | {Antagonist} cannot resist, and starts on the wall. It is ten past before the flare is missed. | It is three lines long, and you are in it.
        - Do something that you would never do | Composure, difficult | You take hold of the burning end. It was not in the model, and {antagonist} lets go. | You think of something, and {antagonist} has already stepped out of the way of it.
        - Rush the flare | fight antagonist | It goes out in a bucket marked AMINA, AGED 6. | You skid the length of the wet corridor, into the nature table.
    won: At a quarter past nine the fire crew fold their chairs. {Victim} comes out with thirty books marked, and asks who has made all this mess. The forecast is framed, and hung low, where the small ones can read it.
    partly: The gym burns, which lets {antagonist} call it a hit and drive away. Lessons go on in the rest. The children have noticed that the forecast had to be helped, and are telling everyone.
    lost: It goes up at nine exactly. The crew bring out {victim}, as a goodwill gesture. Next morning ninety children look at their wrists to see what they are going to be.
