cases:
  eight_hours:
    shape: heist
    title: Eight Hours
    antagonist: developer
    thing: the estate's sleep
    deed: siphoned off the sleep of Unity Heights
    goal: steal back the sleep of Unity Heights
    threat: it is piped to the penthouses
    feat: the job at the Slumber Building
    offer: "{Patron} has been sitting up with Unity Heights, where six hundred people have not slept for nineteen nights. Somebody else is about to sleep beautifully."
    brief: >-
      "They came to do the insulation," says {patron}, to a point beside your head. "Nobody has dropped off since. And now {antagonist} is selling flats with, it says here,
      deep, authentic, locally sourced rest. {Victim} drives a school bus. Sorry. Did I say that already? They turn on the taps at the launch."
    scene:
      name: the boiler room of Unity Heights
      text: A new silver pipe has been clamped to the old ones, and leaves through the wall. Its meter is spinning. A drip falls into a bucket, and residents are queuing to sit near it.
      again: The queue has not moved, and has not noticed.
      things:
        pipe: It is as warm as a pillow. Lay your ear to it and you get other people's exams and staircases.
        meter: Ninety-one thousand hours. The small dial is naps.
        bucket: There are about four minutes in it. They are being saved for the baby at number sixty.
        residents: They are past being angry. One is trying to unlock a radiator with his bus pass.
      search: Look through what the fitters left
      found: In an empty box of ear plugs is {prize}.
    gossip:
      - '"They have counted the same sheep so often at the Heights that they are on nodding terms."'
      - '"The rich like it because it has been earned. It has more body."'
      - '"{Victim} stopped at a pillar box yesterday and waited for it to go green."'
    motives:
      - name: insomnia
        object: a diary, with an entry for every hour
        note: Since signing a first demolition order, {antagonist} has not had one night's rest, and took the estate's sleep in the hope of a cure.
        use: Tell {antagonist} that other people's sleep is no cure
        works: '"I know. I have tried it. I dream that I am them, and that I am coming." {Antagonist} steps away from the valve.'
        fails: '"It is a question of dose," says {antagonist}.'
      - name: the site
        object: a drawing of Unity Heights as a lawn
        note: The sleep was taken to make the tenants tired enough to sign anything, so that {antagonist} can pull down Unity Heights.
        use: Tell the guests that {antagonist} means to make a lawn of Unity Heights
        works: Several of them have cleaners who live there. It is suddenly awkward, and {antagonist} is left without a buyer or a reason.
        fails: They think that it sounds a lovely lawn.
    means:
      - name: the lullaby
        object: a fitter's song sheet
        note: The sleep was coaxed into {antagonist}'s pipe with a lullaby, and will follow anyone who sings it better.
        use: Coax the sleep back with the fitters' lullaby
        works: You have a cold and do not know the third line, which is how it is used to hearing it. It bursts the seal and comes to you.
        fails: It stirs, but you are too much in tune.
      - name: the return valve
        object: a small brass radiator key
        note: The plumber who built {antagonist}'s tank has an aunt in Unity Heights, and fitted a secret return valve.
        use: Open the secret return valve
        works: It takes a quarter turn. Everything begins to run backwards, with a gurgle like a long, contented swallow.
        fails: Somebody has painted over it, in a shade called Hush.
    kit:
      name: Flask of depot coffee
      text: It is brewed for the drivers of the N9. One cup has been known to raise the dead, who complained.
      use: Drink the depot coffee
      works: You go through the drowse like a fire engine. You will be awake until Thursday week.
    questions:
      - ask: Which door of the Slumber Building is unwatched?
        subject: the way in
        claim: the guard is asleep at {answer}
        told: The guard who slept on duty was at {answer}.
        intro: '"There are three doors, with a guard on each. But one guard has been helping himself from the pipe, and is out cold every night by ten."'
        answers:
          - name: the spa entrance
            about: The spa entrance is misted with lavender, day and night.
            choose: Go in by the spa entrance
            trace: {object: a guard's cap, note: "The cap that {antagonist}'s dozing guard uses for a pillow smells of lavender."}
          - name: the loading bay
            about: The loading bay is drifted with polystyrene beads.
            choose: Go in by the loading bay
            trace: {object: a guard's cap, note: "The cap that {antagonist}'s dozing guard uses for a pillow has polystyrene beads clinging to it."}
          - name: the garden door
            about: The garden door opens on a lawn of plastic grass, which moults.
            choose: Go in by the garden door
            trace: {object: a guard's cap, note: "The cap that {antagonist}'s dozing guard uses for a pillow is stuck with green plastic blades."}
        witness: '"You can hear the snoring at {answer} from across the road. That is Mrs Gill''s snore, that is. I would know it anywhere."'
        lie: '"Go for {wrong}," says {liar}. "The other two are wide awake. Very alert. Doing really well."'
        disproof:
          object: an Employee of the Month certificate
          note: The guard at {wrong} has been commended by {antagonist} for never once blinking.
        reason: to save a friend's job
        confession: '"It is a friend of mine, at {answer}," says {liar}. "He has twins. Step over him gently, will you?"'
        decide: The guests are arriving for the launch, in silk pyjamas. You have one try at a door before the speeches.
        right: The guard at {answer} is curled round his torch, having somebody else's dream about a caravan.
        wrong:
          kind: chase
          text: This guard is awake, and delighted to have something to do. You will have to lose him and get round to {answer}.
          goal: shake off the guard
          approaches:
            - Yawn at him | Deception | He fights it, and loses, and you are gone while his eyes are shut. | He has been trained. You get in with his radio crackling behind you.
            - Go twice round the block | Running | He is paid by the hour, and sees no point in winning. | He runs for a club. You just get the door shut.
      - ask: Where is the tank?
        subject: the tank
        claim: the tank is in {answer}
        told: The tank was in {answer}.
        intro: '"Sleep picks up whatever it is kept next to. If any leaks out, see what it dreams about. The plans show three spaces big enough."'
        answers:
          - name: the lift shaft
            about: In the lift shaft, everything is always dropping.
            choose: Make for the lift shaft
            trace: {object: a damp cloth from a leaking joint, note: "A sniff of what has leaked from {antagonist}'s tank brings on a dream of falling."}
          - name: the pool room
            about: The pool room lies under forty tons of water.
            choose: Make for the pool room
            trace: {object: a damp cloth from a leaking joint, note: "A sniff of what has leaked from {antagonist}'s tank brings on a dream of swimming."}
          - name: the gym
            about: In the gym, the treadmills are never turned off.
            choose: Make for the gym
            trace: {object: a damp cloth from a leaking joint, note: "A sniff of what has leaked from {antagonist}'s tank brings on a dream of running and getting nowhere."}
        witness: '"Every cat in the district is lying against the wall of {answer}. They are about four deep."'
        lie: '"It is in {wrong}," says {liar}, who looks wonderfully rested.'
        disproof:
          object: a structural engineer's letter
          note: An engineer has warned {antagonist} that {wrong} would never bear anything as heavy as that sleep.
        reason: to keep a stolen nap going
        confession: '"There is a vent outside {answer}," says {liar}. "I get twenty minutes, standing up. I did not want it to stop."'
        decide: The corridors are carpeted on all four sides. From upstairs comes a patter of applause, so there is no time to try all three.
        right: The nearer you get to {answer}, the more it seems that all this could wait until morning.
        wrong:
          kind: stealth
          text: On the way, you walk into the overflow from the launch. Somebody hands you a warm milk martini. The only way to {answer} is across the room.
          goal: get across the party
          approaches:
            - Pick up a tray | Stealth | You cease to exist. | Somebody wants to know what is in these, and then who you are.
            - Talk about your own sleep score | Persuasion | A path opens before you. | You meet a worse bore, and escape only by shouting.
    plan:
      - sign: Two fitters have turned up at {place} with a silver pipe, offering free insulation.
        way_in: See off the fitters
        done: "{Antagonist} has tapped {place} as well. What sleep is left there does nobody any good."
        after: Everyone here is grey with tiredness, and cries at small things.
        obstacle:
          kind: puzzle
          text: They have made a hole already, and are feeling about for the main. It is all covered by a grant.
          goal: keep the pipe from being connected
          approaches:
            - Switch their pipe to the drains | Repair | The penthouses will be getting something authentic. | You are handed a spanner, and find that you have helped.
            - Mention asbestos | Deception | They are in the van before you have got to the end of the word. | They were brought up on it.
      - sign: "{Target} has been talking against the scheme at {place}, and has won a free night in the show flat."
        way_in: Stop {target} claiming the prize
        done: "{Target} lay down for a second in a van outside {place}, and has been driven off, smiling."
        after: Only {target}'s shoes are here, placed neatly side by side.
        obstacle:
          kind: strange
          text: They have brought the bed with them. It has been turned down, there is a chocolate, and {target} is swaying towards it like a felled tree.
          goal: keep {target} awake
          approaches:
            - Ask whether {target} left the gas on | Insight | Both eyes fly open, and will stay so. | It is all electric.
            - Tip the bed over | Athletics, harm | It lands on the salesman, who is not heard from for a week. | It is memory foam, and bears a grudge.
    late: Searchlights are waving over the Slumber Building. In an hour somebody cuts a ribbon, and it all goes down the plughole of the rich.
    approach:
      kind: strange
      text: The last corridor is knee deep in leaked drowse. A cleaner lies where she fell, with her mop for a teddy. It looks very comfortable.
      goal: stay awake to the end of the corridor
      approaches:
        - Think of what you said at that party in 2009 | Composure | You have never been more awake. | You forgive yourself, of all times, and wake when you hit the door.
        - Go along the light fittings | Climbing, harm | It is thinner near the ceiling. | You nod off at the last one, and land with a crash.
    showdown:
      kind: physical
      text: The tank is the size of a chapel, and it is breathing. {Antagonist} stands at the valve in a dressing gown, with the ceremonial scissors and a few chosen guests. "They were not using it properly," you are told. "Some of them had the television on."
      goal: let the sleep out
      approaches:
        - Call the sleep home, flat by flat | Witchcraft, difficult | You say six hundred goodnights. At the last, the rivets let go. | You lose your place on the ninth floor.
        - Knock out the drain plug | Athletics, difficult | It comes out with a sigh, and {antagonist} goes down mid-sentence. | You get a faceful, and swing the second time like somebody in a dream.
        - Get the scissors away | fight antagonist | You spin the wheel the other way, and hold your breath. | You are put out like a light.
    won: It rolls home through the streets like a warm fog, and goes up Unity Heights floor by floor, putting out the lights. {Victim} gets as far as one sock. For three days the whole city goes by on tiptoe.
    partly: "{Antagonist} drives off with a tankerful. The rest gets home, but mixed. Everybody has about six hours, and {victim} keeps dreaming in Polish."
    lost: The penthouses sell in a morning. Unity Heights is lit all night, top to bottom, and is much admired from across the river.
