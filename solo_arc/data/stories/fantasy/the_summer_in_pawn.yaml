cases:
  the_summer_in_pawn:
    shape: heist
    title: A Summer in Pawn
    antagonist: reeve
    thing: the village's summer
    deed: seized a village's summer over a matter of fourpence
    goal: steal back the summer of {villages}
    threat: it is sold at auction
    feat: the raid on the Distraint House
    offer: It has been March in {villages} since March. {Patron} knows where the summer is, and wants a burglar.
    brief: >-
      "They say we were fourpence short," says {patron}, through a scarf. "So {antagonist} distrained on our summer. Ninety days, hay weather and all,
      packed up and carted to the Distraint House. It goes under the hammer this week. It may be the last there is, and {victim} has never been well enough to see one."
    scene:
      name: the village green
      text: Sleet falls on the green and stops exactly at the parish hedge. The maypole is still up. Some swallows are sitting on a notice, waiting for an explanation.
      again: It is the same afternoon in March.
      things:
        hedge: There are dog roses on the far side of it. Children take turns to put an arm through.
        maypole: They danced round it anyway, in mittens.
        swallows: They have come four thousand miles.
        notice: '"Taken, one summer, used. Signed, {antagonist}."'
      search: Look where the bailiffs loaded the cart
      found: Frozen into a wheel rut is {prize}.
    gossip:
      - '"The beans came up, had a look, and went back."'
      - '"It was going to be a good one, too. You could tell from how the cart creaked."'
      - '"The village has offered the fourpence. It seems there is now a fee for offering."'
    motives:
      - name: the lost holiday
        object: a child's straw hat, never worn
        note: "{Antagonist} was put to a desk at five years old, has never had a day of any summer, and seized this one out of envy."
        use: Offer {antagonist}, who never had a summer, one afternoon of it
        works: You let out a Tuesday in July. {Antagonist} stands in it, and slowly takes off one shoe.
        fails: '"I understand that there are wasps," says {antagonist}.'
      - name: the missing fourpence
        object: a ledger page, scraped thin
        note: The village paid in full. {Antagonist} lost the fourpence, a first mistake in thirty years, and seized the summer to hide it.
        use: Offer to say nothing about the mistake in the ledger
        works: "{Antagonist} shuts both eyes, and finds that the lot was never here."
        fails: '"That is a blot," says {antagonist}, sweating.'
    means:
      - name: the gap in the warrant
        object: the counterfoil of a warrant
        note: "{Antagonist}'s warrant covers the days of the summer, and says nothing about the nights."
        use: Demand the nights back, since the warrant covers only the days
        works: They are interleaved. {Antagonist} sees how long it would take, and that it would be theft meanwhile, and stands aside.
        fails: "{Antagonist} writes \"and nights\" in the margin, and blows on it."
      - name: the thunderstorm
        object: a packer's list, marked THIS WAY UP
        note: There is a thunderstorm packed at the top of the summer, and {antagonist} is terrified of thunder.
        use: Shake the summer, to frighten {antagonist} with its thunderstorm
        works: It growls. {Antagonist} is under a dust sheet, and says to take it away.
        fails: You get a little warm rain, and a cuckoo.
    kit:
      name: Auctioneer's lot ticket
      text: Whatever it is tied to is goods, and goods do not need a pass.
      use: Tie the ticket to your own wrist
      works: Two porters carry you across the hall, load and all, and put you down as "Figure, rustic, some wear".
    questions:
      - ask: Which way into the Distraint House is unwatched?
        subject: the way in
        claim: the unwatched way is {answer}
        told: The unwatched way in was {answer}.
        intro: '"There are three ways in and only two watchmen, since one was seized for debt. I do not know which post was his."'
        answers:
          - name: the hoist
            about: The hoist is black with axle grease.
            choose: Go up by the hoist
            trace: {object: the missing watchman's mitten, note: "The mitten of the watchman whom {antagonist} never replaced is black with axle grease."}
          - name: the water gate
            about: The water gate is hung with green weed.
            choose: Go in by the water gate
            trace: {object: the missing watchman's mitten, note: "The mitten of the watchman whom {antagonist} never replaced is tangled with green weed."}
          - name: the livestock door
            about: The livestock door is ankle deep in chaff.
            choose: Go in by the livestock door
            trace: {object: the missing watchman's mitten, note: "The mitten of the watchman whom {antagonist} never replaced is full of chaff."}
        witness: '"There is only a hat on a broom at {answer}. I said good evening to it for a week."'
        lie: '"Use {wrong}," says {liar}. "I stroll in and out of there all the time. I am rather a desperate character."'
        disproof:
          object: a watchman's supper bill
          note: A hot supper is sent to {wrong} every night at {antagonist}'s expense, and the plate comes back clean.
        reason: to seem more of a rogue
        confession: '"I have never been inside it," says {liar}. "I go and look at it sometimes. It is {answer} that has nobody on it."'
        decide: The Distraint House stands up black against the stars, full of other people's things.
        right: Nobody challenges you at {answer}. You step in among nine hundred seized clocks.
        wrong:
          kind: chase
          text: A watchman looks up from his supper and reaches for his rattle. Round the corner, {answer} stands quite deserted.
          goal: lose the watchman
          approaches:
            - Dive in among the seized furniture | Stealth | He searches eleven wardrobes, and you are in the twelfth. | You get away from him, by way of a harp.
            - Ask him to hold your coat | Deception | He is still holding it when you are two floors up. | He holds it, and rattles with the other hand.
      - ask: What is the summer packed in?
        subject: the packing
        claim: the summer is in {answer}
        told: The summer had been packed in {answer}.
        intro: '"Three lots went in that day, all sealed. One is ours. One is a marsh fever, and one is a family ghost."'
        answers:
          - name: the great cask
            about: The great cask is bound with hoops of split hazel.
            choose: Broach the great cask
            trace: {object: a packer's offcut, note: "A strip of split hazel, trimmed from whatever {antagonist} packed the summer in, has burst into leaf."}
          - name: the feather bed
            about: The feather bed is sewn up in striped ticking.
            choose: Unpick the feather bed
            trace: {object: a packer's offcut, note: "A scrap of striped cloth, trimmed from whatever {antagonist} packed the summer in, has been bleached by sun."}
          - name: the lead cistern
            about: The lead cistern has its lid soldered on.
            choose: Prise open the lead cistern
            trace: {object: a packer's offcut, note: "A bead of solder, dropped from whatever {antagonist} packed the summer in, is still as warm as noon."}
        witness: '"I saw the cart go by. Every cat in the street got up and followed {answer}."'
        lie: '"It is in {wrong}," says {liar}. "Open that one. Open it wide, and leave it open."'
        disproof:
          object: a porter's complaint
          note: A porter has complained to {antagonist} that {wrong} was so cold it took the skin off his hands.
        reason: to get a seized belonging let out for free
        confession: '"What is in {wrong} is mine," says {liar}. "It is horrible, but one gets used to a thing. Yours is in {answer}."'
        decide: Three lots stand under three dust sheets. You would not care to break the wrong seal.
        right: You make a hole in {answer} the size of a pea, and a lark comes out.
        wrong:
          text: Something cold and querulous starts to climb out. Behind you, a bee is walking out of {answer}.
          goal: get the wrong lot shut again
          approaches:
            - Sit on it | Athletics | It subsides, saying that it had expected no better. | It gets past you and goes moaning down the stairs.
            - Read it the terms of its seizure | Law | It is law-abiding at heart, and tucks itself in. | It disputes them, at the top of its voice.
    plan:
      - sign: Tipstaffs have turned up at {place}, to collect the costs of collecting the fourpence.
        way_in: Head off the tipstaffs
        done: The tipstaffs have taken a sackful of warmth from {place}, down to what was in people's pockets.
        after: You can see your breath here. It has a lot number on it.
        obstacle:
          text: Two tipstaffs are going round with a sack, feeling things to see if they are warm.
          goal: send them away empty
          approaches:
            - Claim the costs of their visit | Clausecraft | Yours come to a penny more. They pay, and leave dazed. | They add the cost of listening.
            - Put them in their own sack | fight 2 tipstaff | You label it, and leave it for the carrier. | They take the heat of your temper, and give a receipt.
      - sign: "{Antagonist} has learned that {target} was seen basking at {place}, and suspects concealed assets."
        way_in: Keep {target} from being impounded
        done: "{Target} has been taken from {place} and shelved, as Lot 212."
        after: There is a chalk outline here, with a reserve price.
        obstacle:
          kind: social
          text: A valuer is walking round {target} with a tape. The crate is already made.
          goal: get {target} struck off the inventory
          approaches:
            - Run down the goods | Negotiation | By the time you have finished, {target} is worth less than the crate, and is not speaking to you. | You mention rarity, by mistake.
            - Alter the name on the docket | Forgery | The valuer reads it, sighs, and climbs into the crate. | You have made it clearer.
    late: Carriages are arriving for the sale, with rich, pale people in them.
    approach:
      kind: stealth
      text: The only way out with such a load is across the counting hall, where forty clerks are working late.
      goal: get the summer across the hall
      approaches:
        - Let a little drowsiness leak out | Herbalism | One whiff of hayfield, and forty heads go down. | You have tapped the hay fever, and cross amid sneezing that carries upstairs.
        - Wheel it through, grumbling | Deception | Nobody so fed up could be a thief. | A junior asks for your docket, and runs to tell. You wheel faster.
    showdown:
      text: "{Antagonist} is standing in the loading door with an iron-shod staff. \"That is Lot Sixty,\" you are told. \"You are about to be Sixty-One.\""
      goal: get the summer out of the door
      approaches:
        - Plead that perishables must be released | Law, difficult | Nothing is more perishable. {Antagonist} looks for a way round that, and honestly cannot find one. | {Antagonist} cites a case about a cheese.
        - Ride it down the ramp | Acrobatics, difficult | You go out over the staff and down the hill, trailing butterflies. | It slews, and fetches up where it started.
        - Fight your way past the staff | fight antagonist | The staff rolls away under the lots. | You are knocked down, like everything else here.
    won: They open it on the green. It all comes out together, dawn and dusk and strawberries, and takes a day to settle. {Victim} is carried out in a chair, and complains happily of the heat.
    spared: "{Antagonist} enters the summer as spoiled stock, and is sometimes seen looking over the parish hedge."
    partly: "{Antagonist} makes off with August under one arm. The rest is let out on the green, and if the barley hurries it will do."
    lost: It is bought by a gentleman who has several, and who keeps it in a drawer. In {villages} they cut paper leaves, and tie them to the tree outside {victim}'s window.
