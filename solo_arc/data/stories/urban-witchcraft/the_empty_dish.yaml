cases:
  the_empty_dish:
    shape: dispute
    title: The Empty Dish
    thing: the casserole dish
    deed: sent the dish back empty
    goal: find who sent the dish back empty, and get it filled
    threat: sixty years of peace are called off
    feat: that business with the casserole
    offer: "{Patron} says that a dish has gone back empty, and has to sit down after saying it."
    brief: >-
      "You never return a dish empty," says {patron}. "So it has gone between {faction} and {rival} every week since 1964, and neither could start anything
      while it had the other's dish. {Victim} filled it on Thursday. It arrived with nothing in. It had not even been soaked."
    scene:
      name: the porch of St Brendan's Hall
      text: The dish sits on the halfway shelf, brown and oval, with its lid beside it. A rota is pinned above. Each side has left a chair facing the other's.
      again: The chairs have been moved further apart.
      things:
        dish: There are two names on the side, on sticking plaster, each stuck over the other about forty times.
        lid: Chipped in 1977. There was an inquiry.
        rota: Three thousand dinners, all but the first, in two handwritings. Nobody has ever sent salad.
        shelf: It was put up by a neutral.
        chairs: Both are still warm with feeling.
      search: Feel along behind the hymn books
      found: Pushed to the back, where nobody dusts, is {prize}.
    gossip:
      - '"The old lady next door remembers the last time. She had hailstones with her name in."'
      - '"I am not taking sides. I only say that some people were brought up."'
      - '"You could have put an apple in it. You could have put a mint."'
    motives:
      - name: the old recipe
        object: a recipe card with a name scraped off
        note: The dish was borrowed in 1964 from {antagonist}'s family, who were never so much as thanked, and {antagonist} emptied it to pay both sides back.
        use: Peel off the plasters, and thank {antagonist}'s family for the dish
        works: The name is there, in nail varnish. You read it out, and both sides go scarlet. {Antagonist} only ever wanted that, and owns up to the rest.
        fails: Sixty years of ovens have baked the plasters into one.
      - name: the salt
        object: a wholesaler's invoice for nine tons of salt
        note: All the warding salt in Marlmouth has been bought on credit by {antagonist}, who is ruined without a war, and emptied the dish to start one.
        use: Ask the room who has tried to buy salt lately, and who would gain by a war
        works: Every hand goes up. Then every head turns, and {antagonist} starts to offer a discount.
        fails: '"I like a chip," says {antagonist}, and there is some sympathy for that.'
    means:
      - name: the twin dish
        object: a charity shop receipt for one brown lid
        note: The dinner that {victim} cooked was tipped into a second dish, and somebody has kept it warm ever since.
        use: Say that you can smell the missing dinner in {antagonist}'s bag
        works: Nobody could throw away a good dinner. It is lifted out before both sides, with the crust unbroken.
        fails: The bag has been moved under somebody else's chair.
      - name: the spoon
        object: a serving spoon, licked clean
        note: Somebody ate all twelve of {victim}'s portions on the spot, and a peace offering cannot be digested in bad faith.
        use: Ask whether {antagonist} enjoyed all twelve portions
        works: '"It wanted pepper," says {antagonist}, goaded by days of heartburn. You could hear a pea drop.'
        fails: '"I have hardly touched a thing all week," says {antagonist}, sweating.'
    kit:
      name: Pair of oven gloves
      text: Crowds part for whoever wears them.
      use: Put on the gloves and say "Hot, coming through"
      works: Both sides flatten themselves against the walls. You are at the top table before anyone sees that you are carrying nothing.
    who:
      ask: Who emptied the dish?
      subject: the insult
      intro: '"It was on the shelf from five until six. The classes all use the side door. Three people came by the porch in that hour, and the caretaker counts them."'
      when: on Thursday at teatime
      trace:
        object: the tea towel
        note: Whoever unwrapped {victim}'s casserole left {trace} on the tea towel.
      alibis:
        - {says: '"I was upstairs giving blood. I have still got the biscuit."', was: giving blood}
        - {says: '"Stacking chairs in the big hall. Somebody has to, and it is noticed who doesn''t."', was: stacking chairs}
        - {says: '"Beginners'' Spanish. Ask me where the station is."', was: at Beginners' Spanish}
      witness: '"I looked in at the porch, and {culprit} had the lid off. I thought, that is forward, even for a sniff."'
      sighting: "{Witness} saw {culprit} in the porch on Thursday with the lid off the dish."
      cornered: '"I was checking that it was all right," says {culprit}. "It was lamb. Anybody could know that it was lamb."'
      disproof:
        object: the register of a tap class
        note: A register shows that {liar} spent Thursday teatime in the room beside the porch, at Absolute Beginners' Tap.
      reason: to keep a tap class secret
      confession: '"I have always wanted to," says {liar}, with dignity. "We were doing turns. Each time I came round, I could see {culprit} through the glass, bent over that dish."'
      admission: "{Liar} was learning tap beside the porch, and saw {culprit} bent over the dish."
      decide: Both sides have agreed to hear one name before they start on each other. They have kept their coats on.
      right: '"{Culprit}," somebody repeats, "who has had our sandwiches." A parley is called for eight. It will come to nothing unless the dish goes back full.'
      wrong: It turns out that {accused} has a cousin on each side, and each takes it personally. The first window goes before you have finished explaining.
    questions:
      - ask: What was in the dish the first time?
        subject: the first dinner
        claim: the peace was made with {answer}
        told: The peace of 1964 was made with {answer}.
        intro: '"A broken habit has to be started again from the top, with the very same dinner. Nobody wrote it down. The old people have it narrowed to three."'
        answers:
          - name: hotpot
            about: Hotpot is never served here without red cabbage, which stains purple.
            choose: Make hotpot
            trace: {object: a napkin from the peace of 1964, note: "A napkin from the first dinner, once treasured by {patron}'s side, has a purple stain."}
          - name: fish pie
            about: Marlmouth fish pie is famous for its small bones.
            choose: Make fish pie
            trace: {object: a napkin from the peace of 1964, note: "A napkin from the first dinner, once treasured by {patron}'s side, has three tiny bones folded in it."}
          - name: ship's curry
            about: Ship's curry turns all that it touches yellow.
            choose: Make ship's curry
            trace: {object: a napkin from the peace of 1964, note: "A napkin from the first dinner, once treasured by {patron}'s side, is bright yellow at one corner."}
        witness: '"I know the woman who washed up that night. She could never look at {answer} again."'
        lie: '"Oh, it was {wrong}," says {liar}. "Make plenty. There is usually some over."'
        disproof:
          object: a list of what the delegates could not eat
          note: A list from 1964 shows that the founder of {patron}'s side swelled up at the sight of {wrong}.
        reason: in the hope of a favourite dinner
        confession: '"Nobody makes it for one," says {liar}. "I have not had it for ever so long. It was {answer}, really."'
        decide: You have the use of an oven for two hours, and the shops are about to shut.
        right: As {answer} comes up to heat, the dish begins to tick contentedly, like a cat on a sill.
        wrong:
          kind: puzzle
          text: The dish will not get warm. From deep in its glaze comes a reproachful smell of {answer}. You have twenty minutes.
          goal: make the right dinner out of nothing
          approaches:
            - Knock along the street, borrowing | Persuasion | Eleven houses give one thing each, and advice. | You get an onion and a tin with no label. It will have to do, and you are late.
            - Stir it widdershins until it changes its mind | Witchcraft, harm | It comes round, sulkily. | It comes round all at once, up your arm.
    plan:
      - sign: Somebody is going round {place} with a list of everything that either side has ever borrowed from the other.
        way_in: Stop the list being read out
        done: Everything ever lent at {place} has been asked for back, down to a kidney.
        after: There is tape down the middle of everything, and a ladder sawn in half.
        obstacle:
          kind: social
          text: A hired lad in a crash helmet has got as far as a hedge trimmer, 1988. People are starting to say that they had wondered where that went.
          goal: stop the reckoning
          approaches:
            - Ask who has had a lift, a bed or a shoulder | Leadership | It gets too complicated to add up, and somebody puts the kettle on. | Somebody starts pricing the shoulder.
            - Swap his list for a takeaway menu | Sleight of Hand | He is down to the set meals before he notices, and the mood has lifted. | He has it on his phone as well.
      - sign: "{Target}, who still speaks to both sides, has been sent an unsigned slice of cake at {place}."
        way_in: Get between {target} and the cake
        done: "{Target} ate the cake at {place}, said that it was very light, and was last seen over the gasworks."
        after: There is a plate here, and a fork, and people keep looking up.
        obstacle:
          kind: strange
          text: The sponge is hovering a quarter of an inch above its plate. {Target} has been brought up to finish things, and has the fork raised.
          goal: keep {target} from eating the cake
          approaches:
            - Whisper that it is shop-bought | Deception | The fork is laid down. The cake leaves, straight up. | {Target} is not proud.
            - Put a line of salt across the icing | Warding | It drops like a brick and breaks the plate. | It dodges.
    late: All over town, washing is being taken in and children called indoors. The two sides meet tonight, with you or without.
    approach:
      kind: social
      text: The dish has gone in ahead of you. The hall is packed, and both sides are being polite. The air is so full of "no, after you" that frost has formed on the doors.
      goal: get to the top table
      approaches:
        - Get yourself put down under Apologies | Bureaucracy | It is item one, and nobody has ever brought any. | You are put under Any Other Business, and have to shout.
        - Push up the middle | Athletics, harm | You come through with your ears ringing. | You are caught between two kind remarks, and get there bleeding.
    showdown:
      kind: social
      text: The dish steams between the two sides, and neither will lift the spoon first. {Antagonist} has risen to wonder aloud what else might have been put in it.
      goal: get both sides to eat
      approaches:
        - Eat the first spoonful, and hold out the second | Composure, difficult | It is like the surface of the sun. You smile. Two old hands reach for plates, and {antagonist} is left standing. | Your eyes water, and a murmur goes round.
        - Call them to the table as they were called at six years old | Witchcraft, difficult | Two hundred people have washed their hands and sat down before they know it. {Antagonist} is one. | You have the words, but not the back step to shout them from.
        - Ask {antagonist} to step outside | fight antagonist | When you come back in, they have started without you. | You land in the stacked chairs.
    won: It is scraped clean. Somebody from {rival} says that they had better take that and give it a wash, and on Thursday it comes back with a crumble in it. {Victim} thinks the crumble a bit dry.
    spared: Nobody calls the police about a casserole, but {antagonist} is put down for clearing the tables until further notice.
    partly: Both sides eat, while {antagonist} leaves by the kitchen with the lid. The peace goes on under foil, and is never quite as warm.
    lost: The dish is put out for the bins. By Sunday there are pins in the milk, and people who have shared a wall for sixty years are listening at it.
