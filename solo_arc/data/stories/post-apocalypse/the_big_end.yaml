cases:
  the_big_end:
    shape: heist
    title: The Big End
    antagonist: commodore
    thing: the pump bearing
    deed: took the bearing from a village pump, to go faster
    goal: get the pump bearing back from the fleet
    threat: the fleet sails and the cistern runs dry
    feat: the pump bearing job
    offer: "{Patron} has three days' water left, because the Commodore has borrowed part of the pump for a speed record."
    brief: >-
      "Swedish steel," says {patron}. "It has turned for thirty-one years, and {victim} has oiled it with a feather.
      {Antagonist} spun it once, said that it was wasted on water, and left us a signed picture. It is in a wheel by now. They run for the record on Friday, and they do not come back."
    scene:
      name: the pump house
      text: The vanes are lashed, and the shaft hangs loose in an empty collar. A line of buckets goes out of the door, keeping their owners' places. The picture has been nailed up over the cistern.
      again: The wet mark in the cistern is a hand lower.
      things:
        collar: "{Victim} has tried a bearing of greased marbles, one of oak, and one of bacon."
        buckets: The smallest has a face painted on it.
        picture: It shows a blur, and is signed "In haste".
        cistern: A frog has always lived in it. People have started asking after the frog.
      search: Look where the Commodore's mechanics worked
      found: Under an oily rag of real silk is {prize}.
    gossip:
      - '"They were perfectly charming. They admired everything that they took."'
      - '"{Victim} still goes in at six with the feather."'
      - '"A hundred miles an hour! What is there, that you would want to get to it so soon?"'
    motives:
      - name: the end of the road
        object: a road atlas with only one page left in it
        note: "{Antagonist} has ninety miles of road left before the sea, has told nobody, and wants to go off the end of it at record speed."
        use: Tell the crew that the road ends in ninety miles
        works: They had thought that there was always more. The bosun asks what comes after it, and you say fish. Then they take the wheel off for you themselves.
        fails: '"There is a bridge," says {antagonist}, so gaily that they cheer.'
      - name: the mother's record
        object: a speed ticket from the Still, kept in a locket
        note: "{Antagonist}'s mother was once fined for doing a hundred and three. It is all that the Commodore knows of her, and so it must be matched."
        use: Tell {antagonist} what is on the back of that mother's speed ticket
        works: Under Reason Given it says "Child ill, getting home". {Antagonist} had never turned it over, and is still sitting there when you leave with the bearing.
        fails: '"A hundred and three," says {antagonist}, not listening. "In a hatchback."'
    means:
      - name: the articles
        object: a copy of the fleet's articles
        note: By the fleet's articles, anything that {antagonist} takes is a loan, and must be returned if the owner can catch up.
        use: Claim to have caught up, and call in the loan under the articles
        works: Nobody ever has. Forty skippers take off their caps, and {antagonist}, who is a snob about rules, hands you a spanner.
        fails: '"We are moored," says {antagonist}. "It hardly counts."'
      - name: the left-hand thread
        object: a mechanic's note, saying OTHER WAY, IDIOT
        note: "{Antagonist}'s mechanics fit every bearing under a left-handed nut, which spins off if the cart is rolled backwards."
        use: Get in front and shove the cart backwards, to spin off the left-handed nut
        works: The nut drops, the wheel leans, and the bearing rolls across the tarmac to your foot like a dog that has been away.
        fails: Backwards is upwind. You might as well push the hill.
    kit:
      name: Timekeeper's stopwatch
      text: No record counts without one, and the fleet has never been able to keep a timekeeper.
      use: Click the stopwatch, and look impartial
      works: You are carried to the starting line in a chair, and asked if you have everything that you need.
    questions:
      - ask: Which tradesman will be let into the fleet's camp?
        subject: the way into the camp
        claim: the sentries are expecting {answer}
        told: The tradesman that the sentries were expecting was {answer}.
        intro: '"They let in one tradesman a night, and never look at the face. It will be whichever they are most in need of, so find out what is the matter with them."'
        answers:
          - name: the sailmaker
            about: The sailmaker is sent for when canvas has split.
            choose: Go as the sailmaker
            trace: {object: a bundle of the fleet's rubbish, note: "The rubbish from {antagonist}'s camp is full of ribbons of split canvas."}
          - name: the louse-comber
            about: The louse-comber is sent for when the crews have been shaving their heads.
            choose: Go as the louse-comber
            trace: {object: a bundle of the fleet's rubbish, note: "The rubbish from {antagonist}'s camp is full of shaved-off hair."}
          - name: the cider seller
            about: The cider seller is sent for when the last cask has been broken up.
            choose: Go as the cider seller
            trace: {object: a bundle of the fleet's rubbish, note: "The rubbish from {antagonist}'s camp is full of splinters of an empty cask."}
        witness: '"They have had a kite up for hours, asking for {answer}. With the tail that means please, and I have never known them use that."'
        lie: '"Go as {wrong}," says {liar}. "They are crying out for one. I can hire you the outfit."'
        disproof:
          object: a sentry's orders
          note: "{Antagonist}'s sentries have orders that {wrong} cheated the fleet last week, and is to be tarred on sight."
        reason: to hire out a costume that nobody wants
        confession: '"I have had that outfit on my hands for two years. It is {answer} that they want, and all you need for that is an apron."'
        decide: Forty masts are whipping about behind the crash barrier. You get behind a sign, to change.
        right: '"It is {answer}!" signs the sentry, and is so glad that he carries your bag.'
        wrong:
          text: The sentry says that they asked for {answer}, and calls over his shoulder for the tar.
          goal: get in before the tar comes
          approaches:
            - Explain that you do both | Deception | Times are hard, he agrees. His own father was a dentist and ferry. | He lets you in to prove it, with somebody following.
            - Duck under the nearest cart | Acrobatics | You roll beneath six of them, and stand up as somebody else. | You get in, leaving black footprints.
      - ask: Which cart has the bearing in it?
        subject: the record cart
        claim: the bearing is in {answer}
        told: The bearing had been fitted to {answer}.
        intro: '"{Antagonist} has three racers, all kept under sheets. They had to scrape out a hub to make it fit, and no two are built of the same stuff."'
        answers:
          - name: the Hearse
            about: The Hearse is built of black lacquered wood.
            choose: Make for the Hearse
            trace: {object: the bearing's old felt washer, note: "The washer that {victim} cut for the bearing is full of black wood shavings."}
          - name: the Flying Dustbin
            about: The Flying Dustbin is built of aircraft aluminium.
            choose: Make for the Flying Dustbin
            trace: {object: the bearing's old felt washer, note: "The washer that {victim} cut for the bearing is full of bright aluminium filings."}
          - name: the Banana
            about: The Banana is built from a yellow plastic water slide.
            choose: Make for the Banana
            trace: {object: the bearing's old felt washer, note: "The washer that {victim} cut for the bearing is full of curls of yellow plastic."}
        witness: '"Somebody brushed against a wheel of {answer} on Tuesday, when it was up on blocks. It was still going round on Wednesday."'
        lie: '"It is in {wrong}," says {liar}. "Take the whole wheel off. Take two, to be sure."'
        disproof:
          object: a page of trial times
          note: "{Antagonist}'s trial times have {wrong} slower than ever this week, with the remark Shrieks."
        reason: to win a bet by having one racer lamed
        confession: '"I have my winter''s flour on which of them comes last. The bearing is in {answer}. I had not thought about its being somebody''s water."'
        decide: Three shapes lie under three sheets, in three corners of the camp, each straining at its chain. The watch goes by every few minutes.
        right: Across the starting lane, {answer} sways under its sheet, on one wheel that makes no sound at all.
        wrong:
          text: You lift the sheet, and every wheel grates like a pepper mill. Behind you the sheet has got loose, and is filling. You need to be over at {answer}, and you are holding an acre of canvas.
          goal: get rid of the sheet quietly
          approaches:
            - Spill it and furl it | Sailing | It sighs, and goes into a bundle the size of a dog. | It takes you down the whole row, knocking on each cart.
            - Make it fast to the watchman's hut | Ropework | The hut leaves, with no fuss, and the watchman in it. | Only the roof goes, and he looks up.
    plan:
      - sign: "{Antagonist}'s foragers are making for {place}, to borrow everything greasy for the axles."
        way_in: Save the winter's fat
        done: The fleet has had all the lard, soap and candles from {place}, and left a picture.
        after: Everything here squeaks, including the tempers.
        obstacle:
          kind: social
          text: They have lovely manners, and a barrel. One is holding a child's bread and dripping, and asking if she has quite finished.
          goal: send the foragers off empty
          approaches:
            - Tell them of a butter lorry in a ditch, ten miles east | Deception | They are gone before it strikes them that they cannot come back. | They ask which ditch, and you say the brown one.
            - Prove that this lard would slow them down | Repair | You rub some between finger and thumb, with grit that you had ready. They recoil. | They try it on a wheel, and it is superb.
      - sign: "{Antagonist} needs ballast that can lean, and has been told that {target}, at {place}, is the very weight."
        way_in: Keep {target} off the scales
        done: "{Target} has been borrowed from {place}, and is strapped to an outrigger somewhere."
        after: There is a signed picture here, where {target} used to sit.
        obstacle:
          text: The press gang has set up a butcher's scale, and is lifting {target} towards the pan, with compliments.
          goal: get {target} rejected
          approaches:
            - Put a toe on the pan | Sleight of Hand | Eleven pounds over. They apologise for having troubled anyone. | They weigh your toe separately, and subtract it.
            - Cut in | fight kite_raider as ganger | The ganger lands in the pan instead, and turns out to be just right. | You are weighed, and found wanting.
    late: The fleet has begun to throw out its furniture. They run as soon as it is light.
    approach:
      kind: physical
      text: Between you and the wheel is the starting lane, where the crews are trying out their sails on long chains. Carts shoot out and snap back like dogs at a gate.
      goal: cross the starting lane
      approaches:
        - Read the gusts, and walk | Weather Sense | They all surge together, and all slack together. You cross like somebody in a garden. | You are scooped up by a jib, and delivered on the far side, in front of everybody.
        - Sprint | Running, harm | Something takes off your heel, but only the boot's. | A chain comes up under you, and you finish the trip by air, yelling.
    showdown:
      kind: chase
      text: You have a hand on the hub when {antagonist} drops into the seat above you, in a white scarf, and reaches for the slip-pin. "Do hold on," you are told. "It would be nice to have a witness."
      goal: get the bearing before the cart runs
      approaches:
        - Have the wheel off in nine seconds | Repair, difficult | The pin is drawn, and the cart goes off on three wheels, in a stately circle. You are holding the fourth. | You drop your spanner, and it is in the next parish.
        - Back the sail | Sailing, difficult | One pull on the wrong rope, and the fastest cart in the world sits down. {Antagonist} is under the canvas, and you take your time. | You trim it rather better than it was.
        - Pull {antagonist} out by the scarf | fight antagonist | It is a long scarf, and a strong one. You use it afterwards to wrap the bearing. | You are shaken off, and run over by something light.
    won: "{Victim} seats it with two thumbs, and the lashings are cut. It coughs rust, and then runs clear. By common consent the first bucket goes to the frog."
    spared: "{Antagonist} lays the fleet up just down the road, and is learning, with very bad grace, to walk."
    partly: "{Antagonist} gets away on a spare, with three of the eleven balls. The pump runs on eight, with a limp, and the whole lee has learned to sleep through it."
    lost: The fleet is said to have touched a hundred and one. The lee is given up in August, and the last to leave carries the frog.
