cases:
  the_generals_hat:
    shape: dispute
    title: The General's Hat
    thing: the cone
    deed: took the cone off the General
    goal: find who took the cone off the General, and get it put back
    threat: the General gets down
    feat: the uproar over the General
    offer: "{Patron} says that the statue in Exchange Square has lost its traffic cone, and has moved a hoof."
    brief: >-
      "He charged a bread queue in 1842, and he would love to do it again," says {patron}. "But he cannot while he looks a fool. Hence the cone. It was
      {victim}'s watch when it went. Now there is such a row between {faction} and {rival} that neither will let the other up the ladder."
    scene:
      name: Exchange Square
      text: The General sits his bronze horse, bareheaded and magnificent. Cracks are spreading through the plinth. Two ladders lie padlocked together, and the pigeons have left.
      again: The sabre is a little further out of its scabbard.
      things:
        general: There is a clean ring round his head, and under it an expression that nobody had seen for forty years.
        horse: It was always shown with all four feet down.
        plinth: It says that he restored order. The eleven names are round the back, in marker pen, renewed yearly.
        ladders: One belongs to each side, and so does one padlock.
        pigeons: They are watching from the bank. They have a great deal to answer for, and know it.
      search: Go through the municipal wallflowers
      found: Trodden into the bedding plants is {prize}.
    gossip:
      - '"I know a man who put it up there as a student. Best thing he did at that university."'
      - '"He looked at me. I was only queuing for a pasty."'
      - '"They lobbed another cone up. He just made it look distinguished."'
    motives:
      - name: the ancestor
        object: a family tree, much handled
        note: The General was an ancestor of {antagonist}, who took the cone off in order to stop being called Conehead.
        use: Tell {antagonist} that nobody has to take after an ancestor
        works: '"I do not even like horses," says {antagonist}, slowly, and goes out to the car, and comes back with the cone.'
        fails: The chin goes up. For a moment there is a likeness.
      - name: the scrap value
        object: a quotation for four tons of bronze
        note: A statue that leaves its plinth counts as litter, so {antagonist} wants the General down, and has a scrap dealer waiting.
        use: Announce that {antagonist} means to sell the General for scrap
        works: You say it near the window. A bronze head turns. {Antagonist} would suddenly like the cone put back more than anybody.
        fails: '"One gets all sorts of junk mail," says {antagonist}.'
    means:
      - name: the cherry picker
        object: a plant hire docket
        note: The cone was lifted off from a hired cherry picker while {victim} was away for a wee, and the deposit is still owing.
        use: Call in the man who hired out the cherry picker
        works: He has not come to take sides. He just walks up to {antagonist}, before everybody, and asks for his keys.
        fails: He says that all customers look alike in a hard hat.
      - name: the fishing rod
        object: a hook with orange plastic on the barb
        note: The cone was fished off from a roof, over {victim}'s head, and whoever reeled in that weight will not be lifting an arm for a week.
        use: Call for a show of hands, to expose {antagonist}'s fishing arm
        works: Every arm in the chamber goes up but one. {Antagonist} tries, and screams, and that is that.
        fails: '"I abstain," says {antagonist}.'
    kit:
      name: Somebody else's clipboard
      text: It has a pen on a string. No cordon in the country is proof against it.
      use: Consult the clipboard, and keep walking
      works: Both sets of stewards lift the tape, each believing that you are with the others and had better not be crossed.
    who:
      ask: Who took the cone?
      subject: the theft
      intro: '"The square was fenced off on Saturday for the continental market. Apart from {victim}, three people had passes to stay after it shut."'
      when: in the small hours of Sunday
      trace:
        object: the cone's fallen sleeve
        note: Whoever made off with the cone on {victim}'s watch left {trace} on its reflective sleeve.
      alibis:
        - {says: '"Minding a cheese stall for a friend. Smell my coat."', was: minding a cheese stall}
        - {says: '"Holding a stranger''s hair back, through the fence. We are going on holiday together."', was: looking after a drunk}
        - {says: '"Locked in the portable toilet. I do not wish to enlarge."', was: locked in a portable toilet}
      witness: '"Everybody carries a cone on a Saturday night. But {culprit} was carrying one sober. It made my blood run cold."'
      sighting: "{Witness} saw {culprit} carry a cone out of the square on Sunday morning, sober."
      cornered: '"It is a piece of highway equipment," says {culprit}, "and it was being misused."'
      disproof:
        object: a reveller's snapshot
        note: A timed photograph shows {liar} behind the plinth on Sunday morning, with a marker pen.
      reason: to hide who writes up the names of the dead
      confession: '"Somebody has to go over those eleven names, and it is criminal damage," says {liar}. "I was on the ninth when I looked up, and there was {culprit} with the cone."'
      admission: "{Liar} was inking the names on the plinth, and saw {culprit} make off with the cone."
      decide: The Town Clerk has called both sides to an emergency hearing, and has a gap on the summons for one name. Outside, something snorts.
      right: The Clerk blots it. {Culprit} is to attend, and will, with a prepared statement. That leaves the question of who may go up the ladder.
      wrong: They search {accused}'s home, and find a cone, as they would in most. It is carried to the square in triumph, and it is the wrong one.
    questions:
      - ask: What gives the right to crown the General?
        subject: the precedent
        claim: the right comes from {answer}
        told: The right to crown the General came from {answer}.
        intro: '"Neither side will budge without a precedent. Three documents get quoted, and only one was ever properly signed."'
        answers:
          - name: the Rag Week Charter
            about: The Rag Week Charter was drawn up on beer mats.
            choose: Rely on the Rag Week Charter
            trace: {object: a torn-off corner with two signatures, note: "The signed corner of the document that {patron} needs is thick card, and smells of bitter."}
          - name: the Roadmenders' Agreement
            about: The Roadmenders' Agreement was sealed with hot tar.
            choose: Rely on the Roadmenders' Agreement
            trace: {object: a torn-off corner with two signatures, note: "The signed corner of the document that {patron} needs has a black, sticky blob on it."}
          - name: the Widows' Petition
            about: The Widows' Petition was stitched on a flour sack.
            choose: Rely on the Widows' Petition
            trace: {object: a torn-off corner with two signatures, note: "The signed corner of the document that {patron} needs is coarse cloth, with the names in thread."}
        witness: '"I read it up once, on a wet afternoon. It is {answer}, and it says that both sides hold the ladder and a passer-by goes up."'
        lie: '"You will find that it is {wrong}," says {liar}. "There is a pamphlet on the subject. Three pounds."'
        disproof:
          object: an archivist's slip
          note: The city archivist has informed {patron} that {wrong} was never signed by anybody.
        reason: to sell a self-published pamphlet
        confession: '"I had five hundred printed before I found out," says {liar}. "They are holding up my bed. It is {answer}."'
        decide: The archive will fetch up one box before it shuts. You have the request slip, and a pencil on a chain.
        right: The torn edge of {answer} is waiting for its corner. You carry it across to the hearing in both hands.
        wrong:
          kind: chase
          text: This one has never had a signature on it. It must be {answer}, which is on a trolley, going away from you towards the lift.
          goal: catch the archive trolley
          approaches:
            - Beat the lift down the stairs | Running, harm | You are leaning on the wall when the doors open. | You do the last flight all at once, and get the box with your teeth.
            - Alter your slip, and complain | Sleight of Hand | The assistant apologises, and runs. | You get it in the end, and a talk about pencils.
    plan:
      - sign: Cones have been set in a ring round {place}, with a rude note signed in the name of {rival}.
        way_in: Shift the cones before it comes to blows
        done: There has been a pitched battle at {place}, with cones. Each side now has a martyr, with a cut ear.
        after: Bits of orange plastic crunch underfoot, and people want to know whose side you are on.
        obstacle:
          text: There are two hundred of them, and they have been laid out as a contraflow. Anyone who steps inside loses their temper within a yard.
          goal: break the ring of cones
          approaches:
            - Find the one that holds the pattern | Warding | You nudge it with a toe, and the rest are just cones. | You end up in a filter lane, swearing.
            - Tell some students that they are free | Streetwise | The place is picked clean in four minutes. | They have essays. You do not know what has happened to young people.
      - sign: "{Target} has offered to go up without any ladder, and two riggers have come to {place} with a harness to try on."
        way_in: Interrupt {target}'s fitting
        done: "{Target} was strapped in at {place} and winched up out of sight. The rope came down by itself."
        after: People here keep hearing {target}, from the direction of some roof.
        obstacle:
          text: The two riggers have scarves over their faces. The rope runs up further than you can see, and they have begun to haul.
          goal: get {target} down
          approaches:
            - Go up after, and undo the buckle | Climbing, harm | You both land on a rigger. | You get a boot in the eye, with an apology.
            - Tackle the riggers | fight 2 minion as rigger | They let go, and {target} comes down on the softer one. | They tie you to the slack end.
    late: A clang comes from the square, and then another, like a horse that has been kept waiting. The hearing has been brought forward.
    approach:
      kind: social
      text: Each side has put stewards on the Town Hall steps, to keep out the other's witnesses. Between them they are keeping out everybody.
      goal: get into the hearing
      approaches:
        - Attach yourself to a wedding | Deception | You are in three of the photographs, and through the door. | The bride asks whose side you are on, and so does everyone else. You arrive flustered.
        - Use the door that was there in 1890 | Local History | It lets you out behind the Clerk's chair. | It lets you out in the boiler room, and you come up late and sooty.
    showdown:
      kind: social
      text: Outside the window, a bronze hoof is pawing the plinth. {Antagonist} has the floor, and is moving that in view of the strength of feeling the matter be deferred until the spring.
      goal: get the cone voted back on
      approaches:
        - Read out the eleven names | Leadership, difficult | By the sixth, both sides are standing. Half of them have the same surnames. {Antagonist}'s motion finds no seconder. | You are told that they are not on the agenda.
        - Do the General's walk, with a wastepaper basket on | Composure, difficult | Somebody snorts, and then the whole chamber goes. Outside, the hoof falters. {Antagonist} cannot be heard at all. | It is received in silence, and minuted.
        - Take the floor from {antagonist} | fight antagonist | A car key skids across the parquet. The cone is in the boot. | You are ruled out of order, with the mace.
    won: One side holds each leg of the ladder, and a girl on her way home from a club goes up. She sets it on crooked. The General subsides like a bad meringue, and {victim} takes up the watch again.
    spared: "{Antagonist} is fined forty pounds for interfering with a road sign, and crosses the square quickly these days."
    partly: "{Antagonist} has left town, and the cone goes back just as the General reaches the bus lane. There he stays. The 14 has been diverted, and both sides say that it is the other's fault."
    lost: He gets down at dawn, and clears the queue outside the job centre. He is at large now. People in Marlmouth have learned to wait for things in ones and twos.
