cases:
  both_signatures:
    shape: dispute
    open: hero
    title: Both Signatures
    thing: the agreement
    deed: broke the peace in your name
    goal: restore your good name
    threat: both sides swear never to help you
    feat: the affair of the paper mask
    offer: "{Patron} had everything arranged for you, until somebody went out last night wearing your face."
    brief: >-
      "To {goal}, you need {faction} and {rival} in one room," says {patron}. "It took endless letters. They were to sign today. Then somebody dressed as you wrecked the feast
      and broke {victim}'s arm, and each side says that the other hired you. I do not ask. I only say, it was very like."
    scene:
      name: the feast room
      text: The long table is on its side, in a drift of crockery. Your name has been daubed across the wall, and the mask has been brought in from the kitchen passage, on a dish.
      again: Somebody has underlined your name.
      things:
        table: It was made specially, with no head, so that nobody could sit there.
        crockery: Each side lent half, and both have counted the pieces.
        wall: It is spelt correctly, which narrows things.
        mask: Paste and paper. It has caught something about the mouth that you had hoped was private.
      search: Sift the wreckage
      found: Under the upturned tureen is {prize}.
    gossip:
      - '"I hear you were marvellous last night. Terrible, I mean."'
      - '"They say it was more like you than you are."'
      - '"They have hated each other so long, it would be like pulling down a landmark."'
    motives:
      - name: the go-between's fees
        object: an account book of messages carried
        note: "{Antagonist} is paid to carry insults secretly between {faction} and {rival}, and a peace would end the fees."
        use: Expose the paid go-between, and have both sides compare messages
        works: It turns out that the famous remark about the grandmother was never made. They turn to {antagonist} together.
        fails: They had meant most of it.
      - name: the same hope
        object: a petition very like your own
        note: "{Antagonist} once begged both sides for the help that you are getting, was left in the corridor, and cannot bear to see you have it."
        use: Ask that {antagonist}'s old plea for help be heard with yours
        works: '"Now?" says {antagonist}. "After what I did to the..." and the room goes quiet.'
        fails: '"I do not want your leavings," says {antagonist}.'
    means:
      - name: the laundry
        object: a laundry ticket in your name
        note: The impostor who hurt {victim} wore your own spare shirt, collected from the wash that day.
        use: Say that {antagonist} still has your shirt on, and ask to see the collar
        works: There is your own laundry mark. It was too good a shirt to burn.
        fails: '"There are a great many shirts," says {antagonist}.'
      - name: the rehearsal
        object: a list of your habits
        note: Whoever attacked {victim} had studied you for a month, and practised until your gestures stuck.
        use: Scratch your ear, and wait for {antagonist} to copy you, as rehearsed
        works: Across the room, helplessly, {antagonist} does it too. You do it again, so that everyone can see.
        fails: Half the room scratches its ear.
    kit:
      name: Second paper mask
      text: A spare of your own face. Over the real one, it makes a perfect disguise.
      use: Go in wearing the mask
      works: They take you for a joker in poor taste, and let you by.
    who:
      ask: Who wore your face?
      subject: the impostor
      intro: '"The room was locked until the guests came, and the creature was already inside. I had lent keys to three people."'
      when: during the feast
      trace: {object: the inside of the mask, note: "Whoever attacked {victim} left {trace} inside the mask."}
      alibis:
        - {says: '"I was sent for more chairs. I am always sent for more chairs."', was: fetching chairs}
        - {says: '"Under the sideboard, from the first plate onward."', was: under the sideboard}
        - {says: '"At home. I had nothing to wear that would not offend somebody."', was: at home with nothing to wear}
      witness: '"I saw you run into the kitchen passage, and then I saw {culprit} walk out of it, doing up buttons."'
      sighting: "{Witness} saw the impostor run into the kitchen passage, and {culprit} come out half dressed."
      cornered: '"That is absurd," says {culprit}, in what is very nearly your voice.'
      disproof: {object: a cook's list of losses, note: "The cook noted {liar} slipping into the larder as the feast began."}
      reason: to hide the theft of a ham
      confession: '"It was a whole ham, and nobody was going to enjoy it," says {liar}. "I was behind the larder door when {culprit} came down the passage, peeling off your face."'
      admission: "{Liar} was stealing a ham, and saw {culprit} take off the mask."
      decide: Each side has sent one person to hear whom you blame. They are standing as far apart as the room allows.
      right: They look at {culprit}, and then, for the first time, at each other. A full hearing is called.
      wrong: "{Accused} is made to try on the mask, and it will not go over the ears. You have now insulted everybody."
    questions:
      - ask: What proves where you really were?
        subject: your alibi
        claim: the proof of where you were is with {answer}
        told: It was {answer} who had a record of your walk.
        intro: '"You say that you were out walking. Three people keep a note of passers-by. If one of them has you down, they will have to listen."'
        answers:
          - name: the gate counter
            about: The gate counter records everybody by punching holes in cards.
            choose: Call the gate counter
            trace: {object: a scrap with your description on it, note: "A record of your walk, torn up before {patron} could see it, is punched with holes."}
          - name: the street artist
            about: The street artist does everything in charcoal.
            choose: Call the street artist
            trace: {object: a scrap with your description on it, note: "A record of your walk, torn up before {patron} could see it, is in charcoal."}
          - name: the curtain twitcher
            about: The curtain twitcher keeps a diary on lilac paper.
            choose: Call the curtain twitcher
            trace: {object: a scrap with your description on it, note: "A record of your walk, torn up before {patron} could see it, is on lilac paper."}
        witness: '"I was shown it by {answer}. There you are, talking to yourself. Always makes two copies, that one."'
        lie: '"Call {wrong}," says {liar}. "Misses nothing."'
        disproof: {object: a healer's note, note: "A healer's note shows that {wrong} was in bed with both eyes bandaged on the night of the feast."}
        reason: to avoid appearing in the same record
        confession: '"It is {answer}. I am on the next line," says {liar}, "and so is the person I was with."'
        decide: Before the hearing, one witness may speak for you, out on the steps. {Antagonist} has gone in to get a good seat.
        right: From {answer} comes the time, the place, and the fact that you looked lonely. You could have done without that.
        wrong:
          text: Your witness has never seen you before. At the back of the crowd, {answer} is starting for home.
          goal: get a second witness heard
          approaches:
            - Get each side to think that the other objects | Deception | Both insist. | Both object, and it is heard in uproar.
            - Fetch the witness back yourself | Running | You return before the laughter has stopped. | You are so long about it that the evidence is given to their backs.
    plan:
      - sign: Somebody with your face is said to be at {place}, behaving badly.
        way_in: Catch up with yourself
        done: You have apparently been throwing stones at everybody at {place}.
        after: People here flinch when you raise your hand.
        obstacle:
          kind: chase
          text: A hired lout in a copy of the mask is picking out a stone.
          goal: show that there are two of you
          approaches:
            - Go and stand next to him | Composure | The crowd counts you, and begins to think. | The crowd decides that he is the real one.
            - Run him down | Running | The mask comes off in front of everyone. | He doubles back, and it is you who are seen fleeing.
      - sign: "{Target} has been telling people at {place} that it cannot have been you."
        way_in: Get to {target} before your double does
        done: "{Target} left {place} arm in arm with you, they say, and has not been seen since."
        after: They want to know what you have done with {target}.
        obstacle:
          text: In a bad light, somebody dressed like you is beckoning {target} aside.
          goal: stop {target} from following
          approaches:
            - Shout something that only you would say | Persuasion | {Target} stops dead, and the double melts away. | The double says it too, with more feeling.
            - Get there first | fight 2 minion as lookalike | It is odd to hit that face, but you manage. | There were two of you in there.
    late: Both sides have sent for their plates back. It is the last moment at which they will be in one building.
    approach:
      kind: social
      text: Nobody has told the ushers. They have one instruction on which both sides agree, and it is your description.
      goal: get into the hearing
      approaches:
        - Give yourself up | Negotiation | You are marched to exactly where you wanted to be. | You get there, in a headlock.
        - Go in by the kitchens | Stealth | You come out behind the water jug. | You come out with a crash, confirming everyone's view.
    showdown:
      kind: social
      text: '{Antagonist} rises, more in sorrow. "Whoever wore it, you all believed it at once. Is that a person to sign things for?" There is a murmur. It is a fair point.'
      goal: get both signatures
      approaches:
        - Own your faults, and tell them why you need this | Persuasion, difficult | It is not a speech that an impostor would have thought of. Somebody asks for the pen. | You are rather too convincing about the faults.
        - Tell {antagonist} that it was a poor likeness | Insight, difficult | "It was perfect," says {antagonist}. | {Antagonist} would not know, not having seen it.
        - Stop {antagonist} from reaching the agreement | fight antagonist | It is noted that you fight quite differently. | You go down among the chairs.
    won: They sign, with two pens. Between them they have everything that it takes to {goal}, and it is soon done, each being determined to be seen giving more. {Victim} asks you to write on the splint.
    partly: "{Antagonist} gets out in the confusion, and only one side signs. It is enough to {goal}, barely. Now and then you hear of things that you have done in other towns."
    lost: The table is sawn in two and taken home. You will have to {goal} some other way, with a face that nobody trusts.
