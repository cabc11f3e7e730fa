cases:
  the_rude_word:
    shape: dispute
    title: The Rude Word
    thing: the Great Hands
    deed: set the Great Hands to the worst word there is
    goal: find who set the Great Hands, and get the wedding held
    threat: the two families meet with crowbars
    feat: the matter of the rude word
    offer: "{Patron} needs to know who insulted an entire wedding party, in letters twenty feet high."
    brief: >-
      "Our {victim} was to marry into {rival}, and end nine years of spite," says {patron}. "We set the Great Hands to WELCOME.
      Their whole party came over the hill at dawn, with the grandmother in front, and the Hands said something else. About the grandmother. They are coming back with crowbars."
    scene:
      name: the signal tower
      text: Two tin hands, each the size of a barn door, stand on a gantry above the lee. Ten levers work the fingers. A tarpaulin has been roped over the worst of it, and the wedding breakfast is still laid out below.
      again: The tarpaulin has slipped. A mother is turning her children to face the wall.
      things:
        hands: It is a short word, but whoever did it has managed to get in a tense.
        levers: They have jammed solid. The word will be up until somebody forges new ones.
        tarpaulin: Unluckily, it has taken the shape.
        breakfast: Eighty plates are nailed to the trestles. The cake is under a bath.
      search: Look under the lever frame
      found: Down among the counterweights is {prize}.
    gossip:
      - '"I did not even know that you could do that with a thumb."'
      - '"{Victim} is still in the wedding clothes, and has started on the cake."'
      - '"They could read it in four parishes. A man has come from one of them to agree."'
    motives:
      - name: the go-between's fees
        object: an account book headed Messages, Hostile
        note: "{Antagonist} is paid by both sides to carry insults between them, and a wedding would be the end of that."
        use: Tell both families what {antagonist} has earned by their feud
        works: It emerges that one side has been paying double. Both are united by this as they never were by love, and {antagonist} asks for protection.
        fails: '"Reasonable rates," says {antagonist}, and there is some nodding.'
      - name: the old proposal
        object: a ring made from a washer, returned in its envelope
        note: "{Antagonist} once asked to marry {victim}, aloud, and was refused in Hand, and could not bear to see the wedding go ahead."
        use: Tell {antagonist}, gently, that you know about the proposal
        works: '"I only wanted it put off," says {antagonist}. "A year or so. Until I was used to it." Then {antagonist} stands up and tells everybody.'
        fails: "{Antagonist} says that it was a washer, and was meant for a bolt."
    means:
      - name: the accent
        object: a sketch of the word, made by a shocked schoolteacher
        note: The word on {patron}'s tower has a crooked little finger, a trick of speech that hardly anyone has.
        use: Get {antagonist} to repeat the word, and watch the little finger
        works: Up go the hands, with a show of distaste, and out goes the little finger. Both families have seen that finger before, twenty feet high.
        fails: '"I could not possibly," says {antagonist}, and is thought the better of.'
      - name: the ice wedges
        object: a lolly mould with a lever's dent in it
        note: "{Patron}'s levers were propped with ice, so that WELCOME sagged into the other word at sunrise."
        use: Show how it was done, with a glove and some ice, and watch {antagonist}
        works: The glove says WELCOME, and drips. {Antagonist} cannot bear to watch the grandmother see it twice, and owns up.
        fails: The van is too cold. The glove goes on being hospitable.
    kit:
      name: Peace mittens
      text: Tied at the wrist. Whoever wears them can say nothing at all, and is let in anywhere.
      use: Put on the mittens, and hold them up
      works: It is nine years since anybody came to them prepared only to listen. The crowbars part.
    who:
      ask: Who set the Great Hands?
      subject: the insult
      intro: '"It takes a month to learn those levers. Leaving out the signaller, who fainted, there are three who know how."'
      when: on the eve of the wedding
      trace:
        object: the thumb lever
        note: Whoever reset the Hands for {victim}'s wedding left {trace} on the thumb lever.
      alibis:
        - {says: '"Plucking. Forty gulls, for the breakfast. You hold them out of the door."', was: plucking gulls}
        - {says: '"I was sewing lead into the hem of the veil until all hours."', was: weighting the veil}
        - {says: '"Learning my speech. I have still got it, if you would like to see."', was: rehearsing a speech}
      witness: '"I saw {culprit} on the tower ladder, the night before. Going up with a face like thunder, and coming down giggling."'
      sighting: "{Witness} saw {culprit} climb the signal tower on the eve of the wedding, and come down giggling."
      cornered: "{Culprit} signs that {witness} is a liar, and then another word, and then hastily sits on both hands."
      disproof:
        object: a napkin with a boot mark and some icing on it
        note: A napkin from the trestles below the tower has {liar}'s boot mark on it, in icing that was wet only on the eve of the wedding.
      reason: to hide having eaten the bottom tier of the cake
      confession: '"It had sugar in it," says {liar}. "Real sugar. The bottom tier is a hatbox now. I was under the table when {culprit} went up the ladder."'
      admission: "{Liar} was under the table, eating the wedding cake, and saw {culprit} go up the tower."
      decide: "{Patron} leads you behind a wall and holds a coat round your hands. \"Who?\""
      right: '"{Culprit}," says {patron}. "Who has gone over there to offer sympathy, and is sitting next to the grandmother. We shall need more than a name."'
      wrong: You name {accused}, who is sent across with a label on. They send the label back. They have asked a few questions, and now think that you take them for fools as well.
    questions:
      - ask: Which amends will the grandmother accept?
        subject: the amends
        claim: the grandmother will accept {answer}
        told: What the grandmother wanted, by way of amends, was {answer}.
        intro: '"Guilty or not, they were our Hands, and we must make amends. There are three ways. She will take one of them, and be insulted by the others."'
        answers:
          - name: the Long Crawl
            about: The Long Crawl is made to the injured party's door, over gravel.
            choose: Offer the Long Crawl
            trace: {object: a list of the grandmother's orders, note: "The grandmother who was to receive {victim} has had her front path freshly gravelled."}
          - name: the Spoken Sorry
            about: The Spoken Sorry is said aloud, into the injured party's ear.
            choose: Offer the Spoken Sorry
            trace: {object: a list of the grandmother's orders, note: "The grandmother who was to receive {victim} has sent out to have her ear trumpet cleaned."}
          - name: the Answer Back
            about: The Answer Back lets the injured party sign one word in return, as large as she likes.
            choose: Offer the Answer Back
            trace: {object: a list of the grandmother's orders, note: "The grandmother who was to receive {victim} has ordered oil for her knuckles and a dictionary."}
        witness: '"I had it from the woman who does her feet. She goes on about war, but she has wanted {answer} from somebody all her life, and she has picked out a hat for it."'
        lie: '"Offer her {wrong}," says {liar}. "I know the family. It cannot fail."'
        disproof:
          object: a page of the grandmother's memoirs
          note: The grandmother's memoirs say that she was offered {wrong} by her second husband, and that he is thought to have come down in Norway.
        reason: to avoid having to give a wedding present
        confession: '"I promised them a mattress, in a weak moment. I have only got the one. It is {answer} that she wants, and I shall sleep on the floor."'
        decide: The offer has to be painted on a door and carried in front of you. There is one door.
        right: Far off, somebody reads the door through a telescope. At the words {answer}, a small figure is seen to send for her hat.
        wrong:
          text: A bolt thuds into the door, with a note round it. The note says that any decent person would have offered {answer}. More bolts are on the way.
          goal: change the offer under fire
          approaches:
            - Sign that the painter got it wrong | Signalling | You blame the painter so handsomely that the shooting stops. | Ducking alters your grammar. You get there, having called somebody a bucket.
            - Turn the door round and repaint it as you go | Composure | Your lettering does not even wobble, and it is noticed. | It is legible, but they have all seen you crawl.
    plan:
      - sign: Somebody has been leaving rude gloves at {place}, stuffed and wired, with the compliments of {faction}.
        way_in: Gather up the gloves
        done: The gloves at {place} have been found by the people they were meant for. There has been a fight, and two thumbs are in slings.
        after: Everybody here keeps their hands in their armpits, and takes offence at yours.
        obstacle:
          kind: puzzle
          text: There are two dozen of them, on every post and ledge, and a party from {rival} is due in ten minutes.
          goal: deal with the gloves
          approaches:
            - Bend each one into something nicer | Signalling | It is only one finger's difference. The visitors are told two dozen times that they look well. | In your haste you make several of them worse.
            - Spot them all | Observation | The last is on a dog. You have the lot in a sack as the visitors clip on. | You get twenty-three, and can hear the other one being looked for.
      - sign: "{Target} has offered to carry a love letter from {victim} across the lines, and is waiting at {place} for a chance to slip over."
        way_in: Go with {target} and the letter
        done: "{Target} left {place} with the letter, and has not arrived. Each side says that the other has taken a hostage."
        after: They are laying out bandages here, and not talking about {target}.
        obstacle:
          text: A hundred yards out, the line has been re-tied to lead into the back of a van. {Target} is following it with head down, and two people are waiting to shut the doors.
          goal: keep {target} out of the van
          approaches:
            - Send a warning down the rope | Ropework | Three sharp tugs. {Target} stops with a hand on the bumper, and backs away. | It is taken for encouragement.
            - Get to the doors first | fight 2 wrecker | You shut them, with the wreckers inside. | The door is the last thing that you see for a bit.
    late: Word comes that there is a line of dots on the hill, and each dot is carrying something with a hook on the end.
    approach:
      kind: social
      text: The grandmother sits in a furniture van, behind eleven grandsons. They have sworn to break the next finger that anybody from {faction} lifts.
      goal: get a hearing without lifting a finger
      approaches:
        - Use your voice, as if you were family | Persuasion | It is such a liberty that they assume you must be. You are shown in. | You are carried in by the belt, as an exhibit.
        - Stand there until she gets curious | Composure | After an hour, a stick raps on the inside of the van. | Your nose itches. You are brought before her with two fingers tied to a splint.
    showdown:
      kind: social
      text: The grandmother is the size of a twelve-year-old, and has the floor. Both families line the van. At her elbow is {antagonist}, reminding her of the insult whenever she seems to be getting over it.
      goal: turn the grandmother against {antagonist}
      approaches:
        - Tell the whole thing as a comic story | Storytelling, difficult | At the part with the tarpaulin, she makes a noise like a hinge. It is laughter. She points her stick at {antagonist}, still making it. | You do the word too well.
        - Watch {antagonist}'s hands for a mutter | Insight, difficult | There it is, down by the knee, very small. You catch the wrist and hold it up, still saying it. | {Antagonist} sees you looking, and keeps every finger still.
        - Ask {antagonist} to step outside | fight antagonist | You come back in with a confession. The grandmother says that it is beginning to feel like a wedding. | You are posted back in through the flap.
    won: "{Victim} is married that evening, two clips on one ring. The levers cannot be freed in time, so it is done under the word. It has since become the local way of saying good luck."
    spared: "{Antagonist} is set to forging the new levers, and is not asked to the dancing."
    partly: "{Antagonist} slips out under the tailboard. The wedding is held, with the families on separate ropes, and the crowbars are given to the couple as a set."
    lost: It is called the War of the Thumb, and it goes on until harvest. {Victim} can sometimes be seen on the tower at dusk, signing to a speck on the other hill.
