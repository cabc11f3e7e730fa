cases:
  the_hen:
    shape: journey
    title: The Hen Goes Through
    antagonist: bookmaker
    thing: the hen
    deed: hunted the one mind that the Actuary cannot read
    goal: get the hen across the city to the safe house
    threat: nine hundred fugitives have to move without her
    feat: the carrying of the hen
    offer: "{Patron} needs a hen taken across town. It is the most dangerous job that you have been offered this year."
    brief: >-
      "Dice can be loaded," says {patron}. "She cannot. We put corn on a map, and where she pecks, nine hundred people sleep that night. The Actuary has never got her once.
      {Antagonist} has found this loft. Take her to {victim}, over the Cut. Her name is Margaret. Do not try to be liked."
    scene:
      name: the loft over the tyre shop
      text: A street map covers the floor, pecked nearly through. The stove is full of burning papers. In the middle of it all, on a hatbox, a small brown hen is looking at you with one side of her head.
      again: The stove is cold, and the door is off.
      things:
        map: She has never once chosen the good postcodes.
        stove: Three years of minutes, consisting mostly of her movements.
        hatbox: It has air holes, and a lining cut from a bulletproof vest.
        hen: There is nothing behind that eye at all. It is like looking at freedom.
      search: Feel about in the nesting box
      found: Under the straw, still warm, is {prize}.
    gossip:
      - '"They are stopping everybody with a box. My aunt had her hat questioned."'
      - '"I heard that they built a model of her, the size of a warehouse. It just stood there."'
      - '"Is that hatbox clucking?"'
    motives:
      - name: the long bet
        object: a betting slip for an enormous sum
        note: "{Antagonist} has bet everything that the hen can be predicted, and means to make sure by having her stuffed."
        use: Point out to {antagonist} that a stuffed runner voids the bet
        works: "{Antagonist} thinks back to rule nine, and asks anxiously whether she is warm enough in that box."
        fails: '"She will be described as resting," says {antagonist}.'
      - name: the boredom
        object: a diary, filled in a year ahead
        note: "{Antagonist} has not been surprised since childhood, and wants the hen because she is the one thing left that might do it."
        use: Offer {antagonist} visiting hours, with a surprise every time
        works: Margaret walks up {antagonist}'s arm and eats a button. "Why did she do that?" whispers {antagonist}, radiant, and agrees to alternate Sundays.
        fails: '"I knew that you would offer that," says {antagonist}, wretchedly.'
    means:
      - name: the grit
        object: a packet of poultry grit that beeps
        note: "{Antagonist} is following a tracker that the hen swallowed, and {patron} expects it out by nightfall."
        use: Keep {antagonist} talking until Margaret passes the tracker, and drop it on a barge
        works: Every gun and drone swings round and sets off down the Cut. {Antagonist} is left alone, and feels it.
        fails: Margaret, for the first time today, declines to produce anything.
      - name: the model of you
        object: a forecast with your name on it
        note: "{Antagonist} cannot predict the hen, and has kept up by predicting whoever carries her."
        use: Put Margaret down and follow her, so that {antagonist} cannot predict you
        works: She goes back the way she came, twice round a bucket and up the gangplank. {Antagonist} is waiting in exactly the wrong place.
        fails: She stands on your foot and goes to sleep.
    kit:
      name: Fried-chicken courier's bag
      text: Insulated, with a cheerful logo. She must never know.
      use: Put Margaret in the delivery bag
      works: The cordon is looking for a live one. You are waved through and asked for a menu.
    questions:
      - ask: Which way across the city is not being watched?
        subject: the route
        claim: the clear route is {answer}
        told: The clear route was {answer}.
        intro: '"There are three ways, and {antagonist} can only pay for two. We sent a scout ahead, who got through and sent back a token. It has gone astray."'
        answers:
          - name: the storm drain
            about: The storm drain is alive with white crabs.
            choose: Take the storm drain
            trace: {object: a scout's sock, note: "{Patron}'s scout got through safely, and sent back a sock with a white crab in it."}
          - name: the old monorail
            about: The old monorail is overgrown with purple bindweed.
            choose: Walk the old monorail
            trace: {object: a scout's sock, note: "{Patron}'s scout got through safely, and sent back a sock wound about with purple bindweed."}
          - name: the dyers' canal
            about: The dyers' canal is running bright yellow this week.
            choose: Go by the dyers' canal
            trace: {object: a scout's sock, note: "{Patron}'s scout got through safely, and sent back a sock dyed bright yellow."}
        witness: '"The coffee man does all the stake-outs, and says that it is not worth pushing the cart to {answer}. Not a soul."'
        lie: '"Go by {wrong}," says {liar}, gazing at the hatbox. "I could meet you halfway. You could stop. She might lay."'
        disproof:
          object: an invoice for thirty nets
          note: "{Antagonist} has had thirty nets and a sack of corn delivered to {wrong}."
        reason: in the hope of a real egg
        confession: '"I have never had one," says {liar}. "I have the little cup and everything. You want {answer}."'
        decide: Here the ways part. You consult Margaret, who is facing backwards.
        right: There is nobody along {answer} but an old man fishing. Margaret puts her head out of the box and enjoys the air.
        wrong:
          kind: chase
          text: There is a neat line of corn on the ground. Margaret is out of the box and along it before you see the nets. You will have to cut across to {answer}.
          goal: get the hen back and get clear
          approaches:
            - Dive for her | Acrobatics, harm | You slide under the net with an armful of fury. | You get her, and the wall. They are close behind from now on.
            - Cluck from somewhere else | Deception | Thirty people creep up on a drainpipe, while she walks back to you. | She answers. You get away, but they have both your descriptions.
      - ask: Which ferry over the Cut is the friendly one?
        subject: the ferry
        claim: the friendly ferry is {answer}
        told: The friendly ferry was {answer}.
        intro: '"At the Cut there are three ferries. One skipper is ours, and I was never told which. {Victim} pays in kind."'
        answers:
          - name: the Act of God
            about: The Act of God is a steam launch that burns coconut husks.
            choose: Board the Act of God
            trace: {object: a page of household accounts, note: "{Victim} pays the friendly skipper in sacks of coconut husks."}
          - name: the No Claims
            about: The No Claims goes under a much-patched sail.
            choose: Board the No Claims
            trace: {object: a page of household accounts, note: "{Victim} pays the friendly skipper in canvas and thread."}
          - name: the Third Party
            about: The Third Party is driven by pedals.
            choose: Board the Third Party
            trace: {object: a page of household accounts, note: "{Victim} pays the friendly skipper in bicycle chains."}
        witness: '"The skipper of {answer} has put up a little perch in the cabin, and says that it is for towels."'
        lie: '"Oh, {wrong}, definitely," says {liar}. "I am quite high up in the movement."'
        disproof:
          object: a boat mortgage
          note: "{Antagonist} owns {wrong} outright, and the skipper's kidneys."
        reason: to seem to be in the underground
        confession: '"They have never asked me to join," says {liar}. "I follow them about a bit. They always get on {answer}."'
        decide: Three boats lie at the steps with their lamps lit. All three skippers are carefully not looking at the box.
        right: The skipper of {answer} takes off her cap to the hatbox, and says that it is an honour, and that she will bring the boat round to the end of the jetty.
        wrong:
          text: Ten metres out, the skipper picks up a radio and says, "One, with poultry." Going by the other way, towards the jetty, is {answer}.
          goal: get back ashore
          approaches:
            - Swim, with the hen on your head | Swimming | She arrives perfectly dry. | You both arrive, but her opinion of it is heard on either bank.
            - Grab the tiller | Driving | You lay her alongside the steps, and hop ashore. | You hit the steps, which is one way of getting there.
    plan:
      - sign: "{Antagonist} is offering fifty credits for any brown bird, and the buyers have reached {place}."
        way_in: Break up the bird buying
        done: The buyers have stripped {place} of everything with feathers, and left informers behind.
        after: Everybody here looks at your luggage and thinks of fifty credits.
        obstacle:
          kind: social
          text: A buyer has set up a table. People are turning out each other's baskets, and a boy is pointing at your hatbox.
          goal: ruin the market
          approaches:
            - Show people how to paint a gull | Streetwise | The buyer is bankrupt in twenty minutes, and badly bitten. | The paint runs.
            - Spread word that the fifty is taxable | Law | The queue melts. | Nobody here has ever paid any.
      - sign: "{Target}, at {place}, once minded the hen for a weekend. {Antagonist} has sent for anybody with experience."
        way_in: Get {target} away from the recruiters
        done: "{Target} has been taken from {place} to be a consultant, in the boot of a car."
        after: There is a little spilt corn where {target} was standing.
        obstacle:
          text: Two large recruiters have backed {target} into a corner, and are describing an exciting opportunity. One has the tape ready.
          goal: get {target} out of the corner
          approaches:
            - Let Margaret out at them for a moment | Composure | It is like letting off a firework in a lift. She comes back by herself. | She looks at them, and settles down again.
            - Decline on {target}'s behalf | fight 2 gig_guard as recruiter | They say that they will keep the name on file. | You are taped to a pipe, not very well.
    late: The sun is going down, and nine hundred people are standing about with their bedding. Run for the Cut.
    approach:
      kind: stealth
      text: A cordon has closed across the jetty, with a machine that listens for clucking. Margaret has begun the low remarks that come before an egg.
      goal: get through the cordon
      approaches:
        - Tuck her head under her wing and stroll | Stealth | She goes out like a lamp. | She wakes at the barrier, and announces the egg in advance. You run the rest.
        - Declare her as a faulty toy | Deception | The guard says that they never get the eyes right. | He looks for the battery hatch. You are through while he is being bandaged.
    showdown:
      text: At the end of the jetty, between you and the boat, {antagonist} is sitting on a bollard with a cat basket. "I had you here at seven minutes past," says {antagonist}. It is seven minutes past.
      goal: get Margaret onto the boat
      approaches:
        - Bet {antagonist} that she will walk to you | Gambling, difficult | She walks to neither. She walks onto the boat, and {antagonist} cannot find a rule against it. | She sets off towards the basket, and you have to call a false start.
        - Throw her, and trust that hens can fly a bit | Athletics, difficult | Eleven metres, like a thrown cushion. The skipper takes her on the chest. | She goes straight up, and comes down on you.
        - Hand her to a bystander and roll up your sleeves | fight antagonist | The cat basket floats away down the Cut. | You lie on the planks. She looks at you as she would at anything.
    won: "{Victim} unrolls a new map and scatters the corn. Nine hundred people hold their breath. Margaret picks the sewage works, and they go off to it in the dusk, free. In the hatbox she has left you an egg."
    spared: "{Antagonist} is back at Pier Nine by the weekend, and will not take a bet on anything with feathers."
    partly: She gets across, short of her tail, and {antagonist} drives off with the feathers to have them analysed. She sulks for a week, and nine hundred people sleep in the same car park.
    lost: That night the nine hundred choose for themselves, very cunningly, and the vans are there first. Margaret is said to have a place in a penthouse, and to look much as she always did.
