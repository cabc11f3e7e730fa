cases:
  the_eleventh_notebook:
    shape: journey
    open: hero
    title: The Eleventh Notebook
    thing: the eleventh notebook
    deed: set out to keep everyone from the last teacher
    goal: master your calling
    threat: the last person who knows how is gone
    feat: the journey to the last teacher
    offer: "{Patron} knew somebody who wanted much what you want, and who got a good deal further."
    brief: >-
      "You mean to {goal}," says {patron}. "{Victim}, who lodged in this back room, was just the same. There is one old teacher left who knows how such things are done, a long way off, and failing.
      {Victim} went, and sent home this notebook, and nothing since. {Antagonist} called yesterday, asking who else had read it."
    scene:
      name: the back room
      text: Ten notebooks stand on a shelf over a narrow cot. The wall is a mass of pins and string, and you understand it at a glance, which is alarming.
      again: It would be very easy to move in.
      things:
        notebooks: The first begins with a sentence that you have said yourself, word for word.
        cot: It has been slept on, but never in.
        wall: In one corner, quite covered over, is an invitation to a wedding.
      search: Look where you would have hidden something
      found: First try. It is {prize}.
    gossip:
      - '"You have the same walk as {victim}. As if it were uphill."'
      - '"I wanted something once. I had a lie down."'
      - '"And if you manage it, what will you do on the Monday?"'
    motives:
      - name: the first pupil
        object: a school slate with a name scratched out
        note: "{Antagonist} once set out for the teacher too, turned back a day short, and cannot bear that anyone else should arrive."
        use: Ask {antagonist}, who once turned back, to come in with you
        works: '"It is too late for me," says {antagonist}, but is already wiping both feet.'
        fails: '"If it can be done," says {antagonist}, "then I could have done it. No."'
      - name: the pension
        object: a quarterly pay slip with no employer
        note: "{Antagonist} is paid by the quarter to keep people from the teacher, and the last two quarters are owing."
        use: Ask when {antagonist} was last paid for this
        works: It comes out that nobody has answered a report in a year. {Antagonist} sits down on the step, out of work.
        fails: '"One takes a pride," says {antagonist}.'
    means:
      - name: forged farewell
        object: a third draft of a letter giving up
        note: "{Antagonist} likes to stop a seeker with a forged letter from home, begging them to come back."
        use: Recite the forged letter from home before it is handed to you
        works: You do the part about the empty chair. {Antagonist} puts it away, and has brought nothing else.
        fails: It is a new one, and it is very good.
      - name: the three knocks
        object: a page torn from the notebook
        note: "{Victim} found out that the teacher opens only to somebody who knocks, and then admits to being afraid."
        use: Reach past {antagonist}, knock, and admit what you are afraid of
        works: It is quite short. Behind {antagonist}, a bolt slides back.
        fails: You say the second worst thing, and the door can tell.
    kit:
      name: Lodger's spare boots
      text: They are your size. Of course they are.
      use: Let the dogs smell the boots
      works: They know that smell, and escort you up with their tails going.
    questions:
      - ask: Which way did {victim} get through?
        subject: the way
        claim: "{victim} got through by {answer}"
        told: "{Victim} got through by {answer}."
        intro: '"The notebook gives three ways, and two are traps. The page that says which has been got wet."'
        answers:
          - name: the long stair
            about: The long stair is climbed by a tarred rope, which blackens the hands.
            choose: Take the long stair
            trace: {object: a darned glove, note: "A glove that {victim} wore on the way has a stripe of tar across the palm."}
          - name: the thicket
            about: The thicket is a day's push through hooked burrs.
            choose: Take the way through the thicket
            trace: {object: a darned glove, note: "A glove that {victim} wore on the way is matted with burrs."}
          - name: the cold gallery
            about: The cold gallery is so dark that travellers carry candles, and get dripped on.
            choose: Take the cold gallery
            trace: {object: a darned glove, note: "A glove that {victim} wore on the way is stiff with candle wax."}
        witness: '"I passed {victim} at the start of {answer}. Asked me what it was like, going for a walk and then turning round."'
        lie: '"It was {wrong}," says {liar}. "It is no distance. You will be back in no time."'
        disproof: {object: a warning notice, note: "A notice shows that {wrong} has ended in a sheer drop since before {victim} set out."}
        reason: in the hope that you would give up and live
        confession: '"It was {answer}. I told the last one the truth," says {liar}, "and I have had to think about it ever since."'
        decide: The notebook has a blot here, where the pen rested a long time.
        right: An hour along {answer} you find a small arrow, and the words YOU TOO?
        wrong:
          text: The way stops at an edge. Across the gap and far above, you can make out {answer}.
          goal: get across to the true way
          approaches:
            - Climb, and do not think | Climbing, harm | Your hands find holds that someone has cleaned. | You get there by a series of shorter falls.
            - Look for how the others got back | Tracking | There is quite a path, worn by the disappointed. | You go all the way round, and lose a day.
      - ask: Which of the three recluses is the teacher?
        subject: the teacher
        claim: the teacher is {answer}
        told: The teacher was {answer}.
        intro: '"Three old people live at the end of it, and all three will say that they are nobody. But the teacher has marked some of the exercises."'
        answers:
          - name: the potter
            about: The potter has wet clay to the wrists.
            choose: Go to the potter
            trace: {object: a corrected exercise, note: "The teacher has written AGAIN on {victim}'s exercise, and left a thumbprint in clay."}
          - name: the net mender
            about: The net mender ties up everything with green twine.
            choose: Go to the net mender
            trace: {object: a corrected exercise, note: "The teacher returned {victim}'s exercise rolled up in green twine."}
          - name: the onion grower
            about: The onion grower can be smelt from the gate.
            choose: Go to the onion grower
            trace: {object: a corrected exercise, note: "The exercise that the teacher marked for {victim} makes your eyes water."}
        witness: '"I once asked {answer} the time, and went home and changed my whole life."'
        lie: '"Oh, {wrong}, certainly," says {liar}. "I studied there myself."'
        disproof: {object: a receipt signed with a cross, note: "A receipt shows that {wrong} cannot write, and never marked anything of {victim}'s."}
        reason: out of shame at being turned away
        confession: '"It is {answer}. I was asked one question, and told to go home and be happy. And I have been, damn it."'
        decide: Three roofs, far apart, and the light is going. You can hear {antagonist} on the path below.
        right: At the top of the path, outside the home of {answer}, two cups have been put out.
        wrong:
          text: You pour out your whole heart to somebody who turns out to be really nobody, and lonely. You want {answer}.
          goal: get away kindly and quickly
          approaches:
            - Promise to call on the way back | Persuasion | You are shown a short cut, and mean to keep your word. | You are shown the family pictures.
            - Bolt | Running | You will feel bad about it later. | Your host runs beside you, still talking.
    plan:
      - sign: "{Antagonist} has sent ahead to {place}, to have the waymarks taken down."
        way_in: Save the waymarks
        done: Every sign at {place} now points back the way you came.
        after: People here give directions with great reluctance.
        obstacle:
          text: Two workers are going along with a bucket, painting out {victim}'s little arrows.
          goal: keep the way marked
          approaches:
            - Tell them who drew the arrows | Persuasion | One of them had always wondered. They lose the bucket. | They are paid by the arrow.
            - Get ahead and draw false ones | Stealth | They paint out yours, and go home satisfied. | They paint out your sleeve.
      - sign: "{Target} has been heard at {place}, saying that you might really do it."
        way_in: Stand by {target}
        done: "{Target} has been taken from {place}, to be talked to about encouraging people."
        after: Nobody here will so much as wish you luck.
        obstacle:
          text: A closed cart has drawn up, and {target} is being invited to step in.
          goal: keep {target} out of the cart
          approaches:
            - Let them see how much you want this | Intimidation | They have met the look before, and remember another call. | They have been hired for not noticing looks.
            - Pull them off | fight 2 minion as carter | The cart leaves with only its owners in it. | You get the door in your face.
    late: Word comes that the old one has stopped eating. There is no more time for asking the way.
    approach:
      kind: physical
      text: The last path is kept by the teacher's dogs, who have discouraged a great many seekers.
      goal: get past the dogs
      approaches:
        - Walk as if you were expected | Composure | They fall in behind. | You arrive with one attached, and all the rest announcing it.
        - Go round by the wall | Climbing | They watch with interest, and say nothing. | You come down in the water butt.
    showdown:
      kind: social
      text: '{Antagonist} has got to the door first, by some shorter way, and speaks gently. "Suppose you do {goal}. You will be somebody with nothing to want. I am the best friend you have."'
      goal: get past {antagonist} to the teacher
      approaches:
        - Say what you will do afterwards | Composure, difficult | You had not known until you said it. {Antagonist} has no answer, and moves. | You open your mouth, and there is no afterwards in it.
        - Ask whom that speech was first made for | Insight, difficult | {Antagonist} looks suddenly very tired, and lets go of the latch. | It has been made too often to have a seam.
        - Move {antagonist} | fight antagonist | A voice inside says that if you have quite finished, it is open. | You are laid on the path, facing home.
    won: It takes the teacher one night to tell you, while {victim}, who stayed on as nurse, makes the tea. You go down knowing just how to {goal}, and it works. You send {patron} the twelfth notebook, with one line in it.
    spared: "{Antagonist} takes a room at the foot of the hill, and has been heard directing a traveller the right way."
    partly: "{Antagonist} slips away, having cost you all but the last hour. It is enough to {goal}, roughly and at a price. You will always wonder what the next sentence was."
    lost: When at last the way is clear, the teacher's shutters are closed for good, and {victim} is sitting outside with the dogs. You still mean to {goal}. The two of you walk back together, comparing notes.
