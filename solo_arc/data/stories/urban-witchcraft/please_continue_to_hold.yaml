cases:
  please_continue_to_hold:
    shape: rescue
    title: Please Continue to Hold
    antagonist: founder
    thing: the complaint
    deed: put {victim} on hold
    goal: get {victim} off hold
    threat: the lines close for good
    feat: the matter of the helpline
    offer: "{Patron} has a friend who rang a helpline nine days ago, and is still in the queue. Bodily."
    brief: >-
      "{Victim} only wanted to cancel," says {patron}. "It is that helpline of {antagonist}'s. Nobody has ever got through, but {victim} had a reference number
      and a flask. Got to first in the queue. I came round with some soup, and there was just the receiver, swinging."
    scene:
      name: the telephone table in {victim}'s hall
      text: The receiver hangs by its cord, playing eight bars of panpipes. A pair of slippers faces the wall. The notepad is full.
      again: '"You are number one," the receiver is telling the slippers.'
      things:
        receiver: Behind the music, very small, somebody is saying "Hello? Hello?" and being nice about it.
        slippers: They are side by side. Whoever was in them went upwards and to the left.
        notepad: Names, times, and promises. The doodles begin as daisies, and by page nine are siege engines.
        cord: It has a bulge in it, a long way down, like a snake after a meal.
      search: Shake out the phone books
      found: Marking the page for Ombudsmen is {prize}.
    gossip:
      - '"I have been paying them four ninety-nine a month since next door''s funeral. I think it is for him."'
      - '"{Victim} once got a refund out of a wishing well."'
      - '"That tune. My budgie does it now."'
    motives:
      - name: the precedent
        object: a page of very small print
        note: If one caller ever cancels, the whole queue is released too, so {antagonist} dare not let {victim} get through.
        use: Invoke the small print, and cancel on {victim}'s behalf
        works: You spell the surname. {Antagonist} offers three months at half price, you say no thank you, and every lamp on the board goes out.
        fails: '"I can only speak to the account holder," says {antagonist}.'
      - name: the unanswered call
        object: an itemised phone bill, years old
        note: Since one call home rang out unanswered, {antagonist} has not been able to bear anybody hanging up, and so never lets a caller go.
        use: Promise that if this call may end, you will ring {antagonist} back
        works: '"When?" says {antagonist}. You say Sunday, after six, and mean it. The finger lifts from the button.'
        fails: '"They all say that," says {antagonist}.'
    means:
      - name: the tune
        object: a cassette marked HOLD
        note: The tune that holds {victim} works only because it never reaches its last bar, which is on the other side of the tape.
        use: Hum the last bar of the hold music
        works: It resolves. All over the city shoulders come down, and there is nothing left to hold anybody with.
        fails: You go up where it should go down, and it starts again.
      - name: option nine
        object: an engineer's chart of the menu
        note: The menu that swallowed {victim} has an option nine, never read out, which reaches a human being.
        use: Press nine, for a human being
        works: A phone rings in {antagonist}'s pocket. It has never rung before. "How can I help?" says {antagonist}, appalled, and has to.
        fails: '"I am sorry," says the ceiling. "I did not catch that."'
    kit:
      name: Operator's headset
      text: Whoever wears it is on the other side of the conversation.
      use: Put on the headset, and transfer yourself
      works: There is a click, and you are on the far side of the doors, with a note on your file that you were lovely.
    who:
      ask: Who gave away the security answers?
      subject: the security questions
      intro: '"They cannot take you without your first pet and your mother''s maiden name. Apart from me, only three people knew about that tortoise."'
      when: on the night of the call
      trace:
        object: the address book
        note: Whoever looked up the maiden name of {victim}'s mother left {trace} in the address book.
      alibis:
        - {says: '"Waiting in for a parcel. Between eight and the end of the world, they said."', was: waiting in for a parcel}
        - {says: '"At the pictures. It was about a submarine, or I was asleep."', was: at the pictures}
        - {says: '"Defrosting the freezer. You cannot leave it, once you have started."', was: defrosting a freezer}
      witness: '"{Culprit} was in the phone box on the corner, spelling something. T for tortoise, I heard."'
      sighting: "{Witness} heard {culprit} spelling out a tortoise's name in a phone box on the night of the call."
      cornered: '"They said that it was a survey," says {culprit}. "They said that I would be entered in a draw."'
      disproof:
        object: a florist's delivery slip
        note: A florist's slip puts {liar} at the gate of {victim}'s house on the night of the call.
      reason: to hide who sends the anonymous flowers
      confession: '"Every week I have been leaving them," says {liar}. "I duck behind the hedge. That is how I saw {culprit} come out, reading something off a cuff, and make for the phone box."'
      admission: "{Liar} was leaving flowers for {victim}, and saw {culprit} go from the house to the phone box."
      decide: You could have it out with one of the three, or let it lie. Whoever rang that firm was given a direct line.
      right: '"It was a hamper," says {culprit}. "It never even came." You are told about the staff entrance, and what to say there.'
      wrong: "{Accused} listens to the end, and asks to speak to your manager. You are no further up the queue."
      why: "{Culprit} gave away the answers for a place in a prize draw, and a hamper that never came."
    questions:
      - ask: Where is the call being held?
        subject: the call centre
        claim: the call is being held at {answer}
        told: The call was being held at {answer}.
        intro: '"The firm has three buildings, with no name on any of them. The line has to come out somewhere."'
        answers:
          - name: Estuary House
            about: Estuary House stands right under the foghorn.
            choose: Go to Estuary House
            trace: {object: a tape from an answering machine, note: "{Victim} got four seconds of a message out, and a foghorn drowns the end of it."}
          - name: Signal Court
            about: Signal Court shakes whenever a goods train passes.
            choose: Go to Signal Court
            trace: {object: a tape from an answering machine, note: "{Victim} got four seconds of a message out, and wagons are clanking all through it."}
          - name: Minster Point
            about: Minster Point is next door to the cathedral bells.
            choose: Go to Minster Point
            trace: {object: a tape from an answering machine, note: "{Victim} got four seconds of a message out, over a peal of bells."}
        witness: '"The wires going into {answer} are sagging to the pavement. One of them said excuse me."'
        lie: '"Head for {wrong}," says {liar}. "Make as much mess as you like. Start with the second floor."'
        disproof:
          object: an engineer's job sheet
          note: A job sheet shows that {antagonist} had every phone line taken out of {wrong} in the spring.
        reason: to get a rude supervisor's office wrecked
        confession: '"I went to {wrong} once to complain. They timed me," says {liar}. "I just wanted somebody to go in with an axe. The calls all go to {answer}."'
        decide: The lines close at eight, and the three buildings are a long way apart.
        right: Every window of {answer} is dark, and the whole building is humming eight bars.
        wrong:
          text: A recorded voice in the lobby says that you have come through to the wrong department, and that you want {answer}. The doors lock while it transfers you.
          goal: get out before you are transferred
          approaches:
            - Say nothing until it gives up | Composure | It decides that you have a dial phone, and lets you go. | You sneeze, and are taken round Billing before it spits you out.
            - Leave by the cable duct | Climbing, harm | You come out in the street, with a head start. | You come out in the street, through a very small hole.
    plan:
      - sign: Every phone at {place} is about to get a courtesy call from {antagonist}.
        way_in: Stop them picking up
        done: Everybody at {place} has agreed to something. It renews automatically.
        after: People here hum under their breath, and say that your visit is important to them.
        obstacle:
          kind: strange
          text: They all start at once. Nobody in Marlmouth can let a phone ring more than six times, in case it is the hospital. That was five.
          goal: keep the calls from being answered
          approaches:
            - Answer them all yourself, as a takeaway | Deception | After the ninth order for prawn toast, the system takes this number off its list. | It asks whether it is speaking to the bill payer.
            - Find the junction box | Repair | Silence falls, with a small blue spark. | You make them louder.
      - sign: "{Target} has been telling everyone at {place} about a lovely voice that rang about an accident."
        way_in: Get the phone away from {target}
        done: "{Target} agreed to hold for just a moment, and has not been seen at {place} since."
        after: A phone lies face up where {target} was, counting the minutes.
        obstacle:
          text: "{Target} is already in up to the shoulder, and is mouthing at you that it will not be long."
          goal: get {target} off the line
          approaches:
            - Take hold of the ankles and lean back | Athletics, harm | There is a pop, and a voice asks you to rate the experience. | You get a shoe, in the face.
            - Shout that there is somebody at the door | Witchcraft | The oldest way out of a call still works. | {Target} holds up one finger. It is all that there is room for.
    late: The recording has changed. It now says that the office is closing, and thanks you for your life.
    approach:
      kind: puzzle
      text: Inside are five doors, and a voice asking you to listen carefully, as the options have changed.
      goal: get through the menu
      approaches:
        - Choose the door for new customers | Streetwise | It flies open at once, on carpet. | They have your details already. You get in, flagged.
        - Swing a key over the five handles | Divination | It pulls towards the broom cupboard, and is right. | You go round three times, and the fourth time you are expected.
    showdown:
      kind: strange
      text: The switchboard is three storeys high, with a lamp for every caller. {Victim} is the one at the top, flickering. {Antagonist} has a finger on the button, and is sorry to hear that you are unhappy.
      goal: get {victim}'s call put through
      approaches:
        - Escalate the complaint | Bureaucracy, difficult | You use the word "formal". You ask for it in writing. Step by step {antagonist} is backed up the procedure, and off the top. | You are given a new reference number.
        - Climb the board and pull the plug | Climbing, difficult | It comes out like a cork, with {victim} behind it. | The cords take you by the ankle and put you back at the bottom.
        - Take that finger off the button | fight antagonist | The button rises, with a click heard in forty thousand kitchens. | Everything goes soft, and there are panpipes.
    won: "{Victim} lands on the carpet tiles, in socks, with one ear very red, and declines a blanket until the cancellation has been confirmed by letter. The refund is four ninety-nine. It is framed."
    partly: You get {victim} out, but {antagonist} has already moved the operation overseas. Now and then {victim} stops in the middle of a sentence, and has to be told that somebody is there.
    lost: The number is no longer recognised. {Patron} goes on paying the line rental, and sits in that hall some evenings, with the receiver, so that there is company.
