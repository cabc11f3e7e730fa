cases:
  your_own_funeral:
    shape: mystery
    open: hero
    title: Your Own Funeral
    thing: the parcel
    deed: had you declared dead
    goal: get to the bottom of your own story
    threat: your death is made final
    feat: the funeral with the turnips
    offer: "{Patron} has come about your funeral, and is put out to find you up."
    brief: >-
      "You died on Tuesday," says {patron}. "I have seen the form. It is a pity, because {victim} had just sent you a parcel, with all you need to {goal}.
      Your next of kin collected it, in a veil. None of yours? Well, you have until the funeral to object. After that it is fraud to be you."
    scene:
      name: the funeral parlour
      text: Your coffin stands on trestles, with one wreath. A book of condolence lies open on a stand.
      again: There is a second wreath. You are ashamed of how pleased you are.
      things:
        coffin: The cheapest but one. It is full of turnips, to your exact weight.
        wreath: The card says SORELY MISSED, over another name, rubbed out.
        book: Four entries. One is from somebody you were kind to once, and had forgotten.
      search: Go through the turnips
      found: About where your heart would be is {prize}.
    gossip:
      - '"I was so sorry to hear. Was it sudden?"'
      - '"I always said you would come to that. No offence."'
      - '"Will there be food after, do you know?"'
    motives:
      - name: a buyer
        object: a written offer for your parcel
        note: "{Antagonist} has been promised a new life far away in return for your parcel, by somebody who does not want you to succeed."
        use: Warn {antagonist} how the parcel's buyer deals with loose ends
        works: You ask whether {antagonist} has been measured for anything lately. The parcel is handed over with shaking hands.
        fails: '"They have been very nice," says {antagonist}.'
      - name: a kindness
        object: a list of people who never came back
        note: "{Antagonist} once lost a friend to a quest like yours, and would rather you were dead on paper than in fact."
        use: Ask about the friend whom {antagonist} lost
        works: It takes a long time. At the end {antagonist} gives you the parcel, and tells you to wrap up warm.
        fails: '"You will thank me when you are old," says {antagonist}.'
    means:
      - name: the certificate
        object: a copy of your death certificate
        note: The certificate that was shown to {patron} is signed by a doctor who died first.
        use: Ask {antagonist} to produce the doctor who certified you
        works: If the dead can sign for things, you observe, you will sign for that parcel. {Antagonist} can find no way round it.
        fails: '"On holiday," says {antagonist}.'
      - name: the family tree
        object: a family tree with wet ink
        note: To get {victim}'s parcel, somebody swore to be your cousin, and so became heir to your debts.
        use: Start listing the debts that your next of kin has inherited
        works: You are not half way through when {antagonist} begs you to be alive.
        fails: "{Antagonist} has already disputed most of them."
    kit:
      name: Your own shroud
      text: Paid for, and it seems a waste.
      use: Put on the shroud, and walk slowly
      works: The watchman leaves, and does not stop for his hat.
    who:
      ask: Who had you declared dead?
      subject: the next of kin
      intro: '"The mourner wore a veil. But only three people were in the office when that parcel came, and heard the label read out."'
      when: on Tuesday morning
      trace: {object: the coffin lid, note: "Whoever filled the coffin that {patron} showed you left {trace} under the lid."}
      alibis:
        - {says: '"Tuesday I do my feet."', was: soaking both feet}
        - {says: '"Running errands. I heard the sad news on the way, and carried on bravely."', was: running errands}
        - {says: '"Looking for a cat. It was at home."', was: looking for a cat}
      witness: '"{Culprit} bought a sack of turnips on Tuesday morning, and kept looking across at you and putting one back."'
      sighting: "{Witness} saw {culprit} buy your weight in turnips on Tuesday."
      cornered: '"I am fond of turnips," says {culprit}, and cannot say how they are cooked.'
      disproof: {object: the undertaker's day book, note: "The day book has {liar} at the funeral parlour on Tuesday morning."}
      reason: to hide a habit of trying the coffins
      confession: '"It is the only place I can get any peace," says {liar}. "I had the lid ajar, and I saw {culprit} put on the veil."'
      admission: "{Liar} was resting in a coffin, and saw {culprit} dress up as your next of kin."
      decide: The dead may lay one complaint. It is an old provision, and has not been used before.
      right: '"Haunting approved," says the registrar, and stamps it. {Culprit} is seen to go pale, and slip off towards wherever the parcel is.'
      wrong: "{Accused} is taken up for it, and turns out to have sent the wreath, and to have cried. The dead get no second complaint."
    questions:
      - ask: Where is the parcel?
        subject: the parcel
        claim: the parcel is at {answer}
        told: The parcel was lodged at {answer}.
        intro: '"Effects of the deceased cannot leave the district until after the service. They must be lodged in one of three places."'
        answers:
          - name: the cold store
            about: The cold store puts a smell of fish on everything.
            choose: Go to the cold store
            trace: {object: the label from your parcel, note: "The label from {victim}'s parcel smells strongly of fish."}
          - name: the mason's shed
            about: The mason's shed is gritty with marble dust.
            choose: Go to the mason's shed
            trace: {object: the label from your parcel, note: "The label from {victim}'s parcel glitters with white grit."}
          - name: the wreath maker's
            about: The wreath maker's is thick with orange pollen.
            choose: Go to the wreath maker's
            trace: {object: the label from your parcel, note: "The label from {victim}'s parcel is dusted with orange."}
        witness: '"Your next of kin took it into {answer}. I could see no likeness, but then there was the veil."'
        lie: '"It is at {wrong}," says {liar}. "No hurry. Go after the service."'
        disproof: {object: a storekeeper's return, note: "A storekeeper swears that {wrong} has taken in nothing since before {victim} wrote."}
        reason: to save a very fine eulogy from going to waste
        confession: '"It is at {answer}. Only I am to give the eulogy," says {liar}, "and it is the best thing I have ever done."'
        decide: The mourners are gathering, all four. There is time for one call before {antagonist} has the parcel away.
        right: From inside {answer} comes the sound of somebody having trouble with string.
        wrong:
          text: No parcel. You need {answer}, and between you and it, filling the way, comes your own procession.
          goal: get past your funeral
          approaches:
            - Take a corner of the coffin and set the pace | Athletics | It is the fastest funeral on record. | You drop yourself, and the turnips go everywhere.
            - Ask them to make way for the deceased | Leadership | They part at once. | You are hushed, and have to follow at a walk.
    plan:
      - sign: Somebody is selling off your spare belongings at {place}.
        way_in: Stop the sale of your effects
        done: Your spare effects were sold at {place}, and did not fetch much.
        after: Several people here are wearing your things.
        obstacle:
          kind: social
          text: The auctioneer is holding up your other trousers, and asking who will start.
          goal: stop the sale
          approaches:
            - Mention what you died of | First Aid | It is so catching that the place is empty in a minute. | A bidder has had it, and it is nothing.
            - Run up the bidding against yourself | Negotiation | You win everything, and refer them to your estate. | You are outbid, for spite.
      - sign: "{Target} has offered at {place} to swear that you are alive."
        way_in: Protect your only witness
        done: "{Target} has been fetched from {place}, for seeing dead people, and is resting somewhere."
        after: People here look carefully through you.
        obstacle:
          text: Two attendants are asking {target}, kindly, whether the dead person is here with us now.
          goal: keep {target} from being taken away
          approaches:
            - Get the attendants to answer you | Deception | Then they can see you too. They go off to discuss it. | They are well trained, and remark on the draught.
            - Prove by force that you are solid | fight 2 minion as attendant | They accept the evidence. | They step over you.
    late: Word comes that they are practising the hymn. It is one that you have always disliked.
    approach:
      kind: stealth
      text: A watchman has been posted, with orders to admit nobody living or otherwise.
      goal: get past the watchman
      approaches:
        - Be as quiet as the grave | Stealth | He shivers, and turns up his collar. | The grave does not trip over buckets. You run on in.
        - Open the side door | Lockpicking | It gives like a sigh. | It gives like a scream.
    showdown:
      kind: social
      text: '{Antagonist} has the veil pushed up and the parcel under one arm. "You owe nothing now," you are told. "Nobody expects anything of you. Have you even tried it?"'
      goal: get the parcel and your life back
      approaches:
        - Give your reasons for being alive | Persuasion, difficult | There are more than you thought. {Antagonist} gives in at the ninth. | You get to two, and one is lunch.
        - Hook the string as you talk | Sleight of Hand, difficult | {Antagonist} is left holding the paper. | You get a yard of string.
        - Show signs of life, violently | fight antagonist | Nobody could now certify you. | It very nearly becomes accurate.
    won: You arrive in time for the eulogy, and are moved, and object. Afterwards you open the parcel, and {victim} was not exaggerating. With what is in it, you manage to {goal}. Everyone goes home with a turnip.
    spared: "{Antagonist} is let off with the undertaker's bill, and crosses the street whenever you look well."
    partly: "{Antagonist} escapes with the veil and part of the contents. What is left is enough to {goal}, and you are registered as a new birth."
    lost: It is a nice service. You still mean to {goal}, but the parcel is gone, and you will have to do it under another name.
