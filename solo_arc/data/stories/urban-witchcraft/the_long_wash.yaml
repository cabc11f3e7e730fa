cases:
  the_long_wash:
    shape: mystery
    title: The Long Wash
    thing: the Monday sheet
    deed: opened Number Six
    goal: find who opened Number Six, and get the sheet back in the wash
    threat: Monday dries in for good
    feat: the week of Mondays
    offer: "{Patron} would like to know whether you have noticed that it was Monday yesterday as well."
    brief: >-
      "The day the docks shut was the worst Monday this city ever had," says {patron}. "It was mopped up with a double sheet, and it has been
      on a boil wash since 1991. Now somebody has had it out. They are blaming {victim}, who does nights. If it dries, it sets."
    scene:
      name: the Spin Inn launderette
      text: Eleven machines are going round. Number Six hangs open over a grey puddle, and a customer on the bench is staring at the notice above it.
      again: It is still Monday. The same sock is on the floor.
      things:
        machines: They have closed ranks, and are all on the same part of the cycle.
        puddle: You dip a finger, and feel that you are late for a job that is not there.
        customer: He came in with a duvet three days ago. He says that he will feel better tomorrow.
        notice: DO NOT OPEN, in nine languages, added as each arrived in the city.
      search: Pull out the fluff traps
      found: On top of thirty years of other people's jumpers is {prize}.
    gossip:
      - '"Three times I have put the bins out."'
      - '"{Victim} irons dusters. That is not somebody who leaves a door open."'
      - '"Chips are on Fridays. You see my difficulty."'
    motives:
      - name: Tuesday
        object: a hospital appointment card
        note: The hospital has asked {antagonist} to come in on Tuesday for some results, and {antagonist} let Monday out so that Tuesday would never come.
        use: Offer to go to the hospital with {antagonist} on Tuesday
        works: '"It is at ten past nine," says {antagonist} at last. "The parking is terrible." The pegs come off one by one.'
        fails: '"I feel perfectly well," says {antagonist}. "I have felt perfectly well for three days."'
      - name: the last shift
        object: a docker's clocking card from 1991
        note: On the Monday the docks shut, a docker dear to {antagonist} went out to work and never came home. {Antagonist} has brought the day back to wait for him.
        use: Say that the docker will not come home from this Monday either
        works: '"I have been down to the gates every night," says {antagonist}. "I took him a flask." You are given one end of the sheet to fold.'
        fails: '"He might be on lates," says {antagonist}.'
    means:
      - name: the fuse
        object: a fuse wrapped in a service ticket
        note: Number Six was stopped by pulling its fuse while {victim} was out the back, and the rinse is still owed.
        use: Show the sheet the fuse, and call it in to rinse
        works: Thirty years is a habit. The sheet drops off the line and winds itself into a drum-shaped heap at your feet.
        fails: The sheet twitches, but it has had a taste of fresh air.
      - name: the token
        object: a brass token stamped END
        note: Somebody stopped {victim}'s machine with the one token that ends a cycle, and it will stop whoever it is paid to next.
        use: Press the END token into {antagonist}'s hand
        works: There is a click, like a door catch letting go. {Antagonist} slows, turns once more, and stops.
        fails: It drops straight through, as tokens will, and rolls back to you.
    kit:
      name: Alarm clock with a snooze bar
      text: It is good for nine minutes in which no morning can touch you.
      use: Hit the snooze bar
      works: Monday rolls over and leaves you be. You stroll through with four minutes in hand.
    who:
      ask: Who opened Number Six?
      subject: the break-in
      intro: '"They lock up for one hour a week, Sunday at midnight, to do the floor. Three regulars know where the key lives."'
      when: on Sunday at midnight
      trace:
        object: the door seal
        note: Whoever opened {victim}'s machine left {trace} in the rubber of the door seal.
      alibis:
        - {says: '"In the bath. Sunday is bath night, and I am not about to find out what happens if it isn''t."', was: in the bath}
        - {says: '"At the quiz. We came fourth, behind a table of empty chairs."', was: at a pub quiz}
        - {says: '"On the phone to my cousin in Perth. Listening, mainly."', was: on the phone to Australia}
      witness: '"{Culprit} went by me on Sunday night with a blue bag, dripping. I stepped in a drip and thought, oh, what is the point."'
      sighting: "{Witness} saw {culprit} leave the launderette on Sunday night with a dripping bag."
      cornered: '"People are allowed to do washing," says {culprit}, whose sleeves are grey to the elbow and have not dried.'
      disproof:
        object: a traffic camera photograph
        note: A traffic camera caught {liar} at the launderette's back door on Sunday at midnight, holding a pillow.
      reason: to hide having nowhere to sleep
      confession: '"It is warm behind the dryers," says {liar}. "It is only till I find somewhere. I was just getting settled when {culprit} came in and knelt down at Number Six."'
      admission: "{Liar} has been sleeping behind the dryers, and saw {culprit} kneel at Number Six."
      decide: The regulars have lined up along the bench with their arms folded. They would like a name, and they will only be told once.
      right: Nobody gasps. One woman takes {culprit}'s smalls out of a dryer and puts them on the floor. Of their owner there is no sign.
      wrong: Every launderette in the city bars {accused} for life, and the police do the rest. While they are ringing round, somewhere, another yard of the sheet dries.
    questions:
      - ask: Where is the sheet hung out?
        subject: the drying
        claim: the sheet is hanging in {answer}
        told: The sheet had been hung out in {answer}.
        intro: '"You cannot dry a thing outdoors in Marlmouth. For a double, with that much in it, there are three places warm enough."'
        answers:
          - name: the bakery loft
            about: Everything in the bakery loft is white with flour.
            choose: Try the bakery loft
            trace: {object: a grey clothes peg, note: "A peg that has held {patron}'s missing sheet has flour in its spring."}
          - name: the kipper house
            about: Whatever goes into the kipper house comes out reeking of oak smoke.
            choose: Try the kipper house
            trace: {object: a grey clothes peg, note: "A peg that has held {patron}'s missing sheet reeks of oak smoke."}
          - name: the paint shop
            about: The paint shop is where they spray the buses Corporation green.
            choose: Try the paint shop
            trace: {object: a grey clothes peg, note: "A peg that has held {patron}'s missing sheet is freckled with green."}
        witness: '"I walked past {answer} whistling, and by the far corner I had decided to give up the piano."'
        lie: '"It is in {wrong}, definitely," says {liar}. "Take your time. Have a good look round."'
        disproof:
          object: a disconnection notice
          note: The gas board has told {patron} that {wrong} was cut off last month, and is too cold to dry a hanky.
        reason: to put off a Tuesday trombone exam
        confession: '"It is my ninth go at Grade Two," says {liar}. "I thought, a few more days on the scales. It is in {answer}. I have seen the steam."'
        decide: Not much of it can still be damp, and the three places are a long way apart.
        right: Outside {answer} a man is sitting on the kerb with his sandwiches, unable to go in or go home. This is it.
        wrong:
          text: There is nothing here but somebody's vests. Across town, a flat grey dawn is rising out of {answer}, and the rush hour has started again.
          goal: get through the rush hour
          approaches:
            - Take the back doubles | Driving | You use two alleys and a car wash, and are there in six minutes. | You get there by way of every temporary traffic light in the north.
            - Run along the line of cars | Athletics, harm | Four hundred drivers watch you pass, too low to hoot. | Somebody opens a door. You limp the rest.
    plan:
      - sign: Brown envelopes have started coming up at {place}, one for everybody, all dated 1991.
        way_in: Get to the envelopes before they are opened
        done: Everyone at {place} has been let go, including those who never worked there.
        after: People here stand about with their things in boxes.
        obstacle:
          kind: strange
          text: Somebody has emptied a bucket of the sheet's drippings here. The redundancy notices are coming up through the wet like mushrooms, and hands are reaching for them.
          goal: stop the notices being served
          approaches:
            - Point out that there was no consultation period | Bureaucracy | The envelopes go soft with embarrassment. | They cite an earlier Act.
            - Mop it up, against the clock | Witchcraft | It all goes into one bucket, which sighs. | You spread it about.
      - sign: At {place}, {target} has had a text from an unknown number, saying to come in early, and is looking for a coat.
        way_in: Stop {target} from going in early
        done: "{Target} left {place} for a shift at a dock that is now a car park, and has not clocked off."
        after: A packed lunch with {target}'s name on it is still here.
        obstacle:
          kind: chase
          text: A works bus with no number has drawn up, where no bus should be. It is full of men looking at their knees, and {target} has one foot on the step.
          goal: keep {target} off the works bus
          approaches:
            - Ring in sick on {target}'s behalf | Deception | You do the voice. The doors fold shut on nobody. | They want a doctor's note.
            - Grab a handful of coat | Athletics | You both sit down hard, and the bus goes on to 1991. | The coat starts to come off.
    late: The calendars have begun to print it, all the way down. There is no more time for asking round.
    approach:
      kind: strange
      text: Monday lies thick on the stairs. Each step is a quarter to seven, in February, with no milk in.
      goal: get up the stairs
      approaches:
        - Sing something from a Friday | Singing | You go up on the chorus, with your coat over your shoulder. | It comes out as a hymn. You arrive eventually, well announced.
        - Put one foot in front of the other | Composure | It is how everybody else does it. | You have a little sit on the landing, and are heard sighing.
    showdown:
      kind: strange
      text: The sheet hangs from wall to wall, with the whole shut city printed on it in grey. One corner is still dark with wet. {Antagonist} is going over it with a hairdryer.
      goal: get the sheet down while it is damp
      approaches:
        - Say "It looks like rain" as your nan did | Witchcraft, difficult | Nobody raised in Marlmouth can resist it. {Antagonist} has the washing in and in your arms before thinking. | {Antagonist} glances up, and sees a ceiling.
        - Climb to the sprinkler | Climbing, difficult | Down it comes, rusty and glorious, and Monday runs at the edges. | The pipe comes off in your hand, dry.
        - Go for the hairdryer | fight antagonist | The flex whips out of the wall, and the whine dies away. | You are wrapped in three yards of despair and left to air.
    won: Number Six fills, shudders and takes up the load. At midnight it is Tuesday, an ordinary one, with drizzle, and people come out of their houses to stand in it. {Victim} gets a card from everybody.
    spared: Nobody has the heart to bring charges, and {antagonist} gets on with Tuesday like everybody else.
    partly: The sheet goes back in, less a strip that {antagonist} tore off and ran with. The week resumes. From now on there is a bit of Monday in every Wednesday, at about three.
    lost: The other days come back in the end, but they are all the same one underneath. {Victim} is given notice, and is not surprised. Nobody is, now, by anything.
