cases:
  nine_tenths:
    shape: rescue
    title: Nine Tenths of the Law
    antagonist: ghost_landlord
    thing: the last flat in Corunna Buildings
    deed: sent the bailiffs to Corunna Buildings
    goal: hold Corunna Buildings until the milk comes
    threat: the bailiffs get a foot in the door
    feat: the siege of Corunna Buildings
    offer: "{Patron} is looking for people to sit up all night in a condemned tenement. Bring a chair leg."
    brief: >-
      "While one living tenant sleeps there, the Buildings stay in this world," says {patron}. "That is {victim}, on the top floor. One night more makes
      fifty years, and then it is for good. So {antagonist} is sending the old bailiffs, the buried ones. We had a ward on the place, and one of our own has rubbed it out."
    scene:
      name: the courtyard of Corunna Buildings
      text: Five floors of balconies go up, all boarded but for one lit window. Mattresses are piled in the archway. On the doorstep a chalk line has a gap in it, beside a nailed-up notice.
      again: Somebody has added a pram to the barricade.
      things:
        balconies: Four hundred dead live along them, two to a room, and would be eighty to a room under new management.
        window: A shadow crosses it with a hot-water bottle. {Victim} does not intend to change the routine for anybody.
        mattresses: Each remembers somebody who would not be got out of bed, which is why they were chosen.
        line: It had been gone over every morning since the rent strike, and stood a quarter of an inch proud.
        notice: It is in copperplate, and gives the time of the visit as "the hour when you are weakest".
      search: Look in the old rent boxes
      found: In the box for number thirty, where the money used to be hidden from husbands, is {prize}.
    gossip:
      - '"They took my gran''s piano, with her still playing it."'
      - '"{Victim} was offered a bungalow. Sent it back."'
      - '"They cannot come into a flat unless you open up. That is vampires as well, but they got it from bailiffs."'
    motives:
      - name: the arrears
        object: a final demand, edged in black
        note: Something lower down owns the freehold of the Formerly, and {antagonist}, who is in arrears to it, wants the Buildings for their rents.
        use: Offer {antagonist}, who is in arrears too, a place among the defenders
        works: '"They are coming for me next," says {antagonist}, and thinks about it, and comes round to your side of the landing. Somebody passes along a chair leg.'
        fails: '"I have never asked for time to pay," says {antagonist}, "and I shall not start."'
      - name: the old flat
        object: a photograph of furniture on a pavement
        note: Long ago {antagonist}'s own family was put out of the flat that {victim} has now, in the snow, and {antagonist} means to have it back.
        use: Invite {antagonist} to see the old home again, as a visitor
        works: There are pencil marks on the door frame, with dates. {Antagonist} stands against them for some time, and tells the men to go home.
        fails: '"I will come in with a key," says {antagonist}, "or not at all."'
    means:
      - name: the warrant
        object: a copy of the warrant
        note: The warrant that raises {antagonist}'s bailiffs has {victim}'s name spelt wrong.
        use: Tell the bailiffs that the name on the warrant is nobody who lives here
        works: The head bailiff reads it, moving what is left of his lips. They all tip their hats and sink through the floor, and {antagonist} may not knock without them.
        fails: "{Antagonist} produces a pencil."
      - name: the wages
        object: a pay book, blank since 1931
        note: The bailiffs serve {antagonist} for wages that have been promised since 1931, and never paid.
        use: Tell the bailiffs what they are owed
        works: They know just what to do about a debt. They begin with {antagonist}'s watch.
        fails: They have been told that it is in the post.
    kit:
      name: Rent strike rattle
      text: It was swung from the balconies in 1915, and every woman who heard it came out with flour.
      use: Swing the rattle
      works: Two hundred boarded doors fly open. You go up the stairs through a blizzard of self-raising, and nothing can see to stop you.
    who:
      ask: Who rubbed out the line?
      subject: the broken ward
      intro: '"It cannot be touched from outside. Three of the defence committee were in the Buildings that night, and I would have trusted any of them with my purse."'
      when: on the night of the meeting
      trace:
        object: the boot scraper
        note: Whoever knelt to rub out {victim}'s chalk line left {trace} on the boot scraper.
      alibis:
        - {says: '"Painting the banner. I ran out of room, so it says WE SHALL NOT BE."', was: painting the banner}
        - {says: '"Buttering. Six loaves. You cannot hold a position without sandwiches."', was: making sandwiches}
        - {says: '"On the roof, keeping watch. I saw a lovely fox."', was: keeping watch on the roof}
      witness: '"I thought, that is nice, {culprit} is doing the step. Then I thought, at two in the morning?"'
      sighting: "{Witness} saw {culprit} scrubbing the doorstep of the Buildings at two in the morning."
      cornered: '"It was filthy," says {culprit}. "All those years of chalk. Somebody could have tripped."'
      disproof:
        object: a left-luggage ticket
        note: A ticket shows that {liar} was at the coach station with a suitcase on the night of the meeting.
      reason: to hide having run away
      confession: '"I got as far as the coach station," says {liar}. "Then I was ashamed. When I crept back in, {culprit} was on the step with a bucket, and we both pretended not to be there."'
      admission: "{Liar} ran away and came back, and passed {culprit} on the step with a bucket."
      decide: All three wear the committee's armband, and one has no right to it. You can say which, or keep it to yourself.
      right: '"It was never the dirt. Somebody I loved is in one of {antagonist}''s cupboards," says {culprit}. "I was promised that she could have a shelf." You are also told of a back stair that the bailiffs think is rotten, and is not.'
      wrong: "{Accused} hands in the armband, folded. It will be a long time before anybody passes you a sandwich."
      why: "{Culprit} scrubbed out the line because {antagonist} had promised a dead loved one a shelf to herself."
    questions:
      - ask: Where will the bailiffs come in?
        subject: the assault
        claim: the bailiffs will come by {answer}
        told: The way in that the bailiffs had picked was {answer}.
        intro: '"They always send a man the day before, to measure for the furniture. We have enough people to hold one place out of three."'
        answers:
          - name: the wash-house
            about: The wash-house floor is crusted with old soda crystals.
            choose: Hold the wash-house
            trace: {object: a bailiff's tape measure, note: "The tape with which {antagonist}'s man measured the way in is gritty with white crystals."}
          - name: the rubbish chute
            about: The rubbish chute is lined with a century of tea leaves.
            choose: Hold the rubbish chute
            trace: {object: a bailiff's tape measure, note: "The tape with which {antagonist}'s man measured the way in has tea leaves wound up in it."}
          - name: the fire escape
            about: The fire escape is more rust than iron.
            choose: Hold the fire escape
            trace: {object: a bailiff's tape measure, note: "The tape with which {antagonist}'s man measured the way in is streaked with rust."}
        witness: '"There was a feller in a bowler at {answer}, working out whether a wardrobe would go through. I could see the wall through his sums."'
        lie: '"It will be {wrong}," says {liar}. "Put everybody there. I shall be just behind them."'
        disproof:
          object: a bailiff's risk assessment
          note: The bailiffs have told {antagonist} that they will not use {wrong}, which is unsafe even for them.
        reason: to be posted well away from the fighting
        confession: '"I am not brave. I only came for the singing," says {liar}. "I saw him chalk a cross on {answer}."'
        decide: It is ten to four, and the yard has gone cold. Everybody is looking at you to be told where to stand.
        right: The first bowler hat rises into view at {answer}, and meets a frying pan.
        wrong:
          text: You wait, and nothing comes. Then from {answer} you hear three slow knocks, and a sideboard being carried out.
          goal: get the defenders across the building
          approaches:
            - Lead them through the dead neighbours' flats | Leadership | You go through nine front rooms, saying sorry, and come out ahead. | Half of them stop to be shown photographs.
            - Go along the washing lines | Climbing, harm | You cross the yard four floors up, among the sheets. | The line lets you down a floor early.
    plan:
      - sign: Men in bowler hats are sticking lot numbers on everything at {place}, to punish it for sending sandwiches.
        way_in: Stop the distraint
        done: A cartload of odds and ends from {place} has been carried off into the ground.
        after: There are clean shapes here where things used to be. Whatever is left has a lot number.
        obstacle:
          kind: social
          text: They are very slow and very thorough. One has just stuck a number on a baby, and is looking it up.
          goal: make the bailiffs leave empty-handed
          approaches:
            - Claim it all as tools of the trade | Bureaucracy | You make out a case for each item, including the baby. They withdraw. | They ask what trade, and you hesitate.
            - Move the stickers onto the bailiffs | Sleight of Hand | They carry each other away. | You are Lot 40.
      - sign: An old debt of {target}'s has been bought by {antagonist}, and a collector has come to {place}.
        way_in: Get between {target} and the collector
        done: "{Target} has been taken from {place} in lieu of a library fine, and is in storage."
        after: A receipt for {target} has been left here, marked "some wear".
        obstacle:
          text: It was eightpence, originally. The collector has brought a tea chest, and is holding the lid open for {target}.
          goal: keep {target} out of the tea chest
          approaches:
            - Offer a penny a week | Negotiation | He is obliged to accept any reasonable arrangement, and hates it. | He wants a guarantor with a pulse and a mortgage.
            - Put him in it himself | fight supporting as collector | You sit on the lid until it goes quiet. | He folds you up like a deckchair.
    late: The lamps are going out along the street, one by one, at the pace of a heavy walk. It is tonight, and it is now.
    approach:
      kind: physical
      text: While the rest were fighting, {antagonist} has gone up. Enough bailiffs have got by to jam the stairs, and are handing down the banisters.
      goal: get to the top landing
      approaches:
        - Take one end of something, and go up backwards | Deception | "To me," you say, for five floors. | They notice that it is going the wrong way, and pass the word up.
        - Go up the outside | Climbing, harm | Dead hands steady you at every balcony. | You arrive through the landing window, with much of it.
    showdown:
      kind: social
      text: Somebody is snoring behind the last door. {Antagonist} has a knuckle raised to it, and need only wake {victim} to break the night. Streets away, you can hear the whine of a milk float.
      goal: keep {antagonist} from knocking until the milk comes
      approaches:
        - Query the inventory, in a whisper | Negotiation, difficult | You are still disputing a toast rack when two bottles are set down in the yard. | {Antagonist} concedes the lot, and turns back to the door.
        - Lay the line again, with your own chalk | Warding, difficult | The knock lands like a moth. So do the next hundred. | The chalk snaps, an inch short.
        - Fight, very quietly | fight antagonist | You catch {antagonist} on the way down, so that there is no thud. | You bite your sleeve, and see stars.
    won: The sun gets into the yard, and the Buildings settle an inch, like somebody taking off their shoes. {Victim} comes out for the milk, looks at the wreckage, and asks whether people could keep it down in future.
    spared: "{Antagonist} goes back to letting cupboards, and has to wipe both feet to visit the Buildings, like anybody else."
    partly: The top floor is saved, but {antagonist} gets away with the deeds of the other four. {Victim} now lives sixty feet up, over nothing, and has a basket on a rope.
    lost: By breakfast there is a car park. {Victim} is given the bungalow, and sits in it with a coat on. At night, under the tarmac, you can hear them putting in partitions.
