cases:
  the_blossom_run:
    shape: journey
    title: The Blossom Run
    antagonist: wall_lord
    thing: the hive
    deed: tried to keep the only bees for the Dam
    goal: sail the hive east to the quarry orchard
    threat: the blossom drops
    feat: the run with the bees
    offer: "{Patron} has one hive of bees, and has just heard that an orchard ninety miles east is in flower for the first time."
    brief: >-
      "Two hundred trees, down a quarry, and not an insect in the place," says {patron}. "{Victim} has been doing it with a paintbrush, and has managed four.
      The blossom has three days. These bees swarmed out of the Dam, and {antagonist} says that they are tenants, and have left owing. Do not brake suddenly."
    scene:
      name: the slip road
      text: A light cart is chained at the top of the ramp, with its sail shaking. The hive is slung amidships in bedsprings. A letter is pinned to the tiller, and below you the motorway runs east until it is sky.
      again: The hum from the hive has gone up about a third.
      things:
        cart: She is called Mind How You Go. The brake is a spade.
        hive: It is a filing cabinet. The queen is under M.
        letter: '"They are all out at once," {victim} has written. "It is like a wedding that nobody has come to."'
        motorway: There are three lanes, and the bones of those who stayed in the middle one.
      search: Go through the cart's locker
      found: Under a bee veil made from a tea strainer is {prize}.
    gossip:
      - '"I had an apple once. Well, I was in the room."'
      - '"{Victim} planted those trees at fifty, and was laughed at, and is seventy now."'
      - '"You have to tell bees the news, or they pine. Leave out the Keeper."'
    motives:
      - name: the price of fruit
        object: a price list from the Dam's glasshouse
        note: "{Antagonist} sells forty apples a year, at a month's rent each, and would lose that price if the bees let the quarry bear forty thousand."
        use: Offer {antagonist} the carrying trade in forty thousand apples
        works: You watch the sum being done. It goes on for some time, and at the end {antagonist} asks whether the bees are quite comfortable.
        fails: '"I do not want a great deal of money," says {antagonist}. "I want all of it."'
      - name: the first to leave
        object: a draft notice headed To Those Thinking Of Going
        note: Nothing had ever left the Dam before the bees. Nine families have given notice since, and {antagonist} means to show them that leavers are fetched back.
        use: Ask {antagonist} who is keeping the tenants in, meanwhile
        works: Every bailiff is here, ninety miles downwind, with a month's haul home. {Antagonist} turns to look west, and forgets you altogether.
        fails: '"I locked it," says {antagonist}.'
    means:
      - name: the pear drops
        object: a bailiff's ration tin, smelling of sweets
        note: "{Antagonist} keeps the bailiffs going on pear drops, which smell to a bee exactly like a call to war."
        use: Let out a few bees, to smell the bailiffs' pear drops
        works: About two hundred come out, and consider the company. You are not touched. The Keeper and the bailiffs leave in several directions, waving.
        fails: They are not in the mood. One bee walks out, and walks in again.
      - name: the writ
        object: a copy of the Keeper's writ
        note: "{Antagonist}'s writ is against each bee separately, and must be served on the right one."
        use: Invite {antagonist} to serve the writ, bee by bee
        works: You ask which is the first defendant. A bailiff laughs, and then they all do, and there is no getting an arrest out of them after that.
        fails: '"I shall hold them all for questioning," says {antagonist}.'
    kit:
      name: Post bag and label
      text: The label says LIVE, THIS WAY UP, and has been properly stamped.
      use: Put the hive in the post
      works: The bailiffs read the label, and read it again. Then they lift the barrier, and one of them salutes.
    questions:
      - ask: Which road is clear beyond the junction?
        subject: the roads east
        claim: the clear road is {answer}
        told: The one road clear of sand was {answer}.
        intro: '"It splits in three at the big junction, and you will be doing sixty. Sand shuts two of them in any week. The letter came up the open one, so find what it came in."'
        answers:
          - name: the coast road
            about: The coast road is plastered with seaweed.
            choose: Bear off down the coast road
            trace: {object: the wrapper from the orchard's letter, note: "The wrapper of {victim}'s letter has dried seaweed stuck to it."}
          - name: the brickworks road
            about: The brickworks road runs through clouds of red dust.
            choose: Bear off down the brickworks road
            trace: {object: the wrapper from the orchard's letter, note: "The wrapper of {victim}'s letter has red dust in every fold."}
          - name: the fen road
            about: The fen road is thick with midges, who shelter behind the bank.
            choose: Bear off down the fen road
            trace: {object: the wrapper from the orchard's letter, note: "The wrapper of {victim}'s letter is peppered with squashed midges."}
        witness: '"The wreckers have all moved over to {answer}. They are wicked people, but they do not sit by a shut road."'
        lie: '"Take {wrong}," says {liar}. "Smooth as a plate. And you might drop this parcel at the second bridge."'
        disproof:
          object: a sweeper's warning flag, with a note on it
          note: The sweepers have warned {patron} of a dune lying right across {wrong}, with two masts sticking out.
        reason: to get a parcel carried for nothing
        confession: '"It is a vest for a friend. The dune is after the second bridge, so I thought that it would do no harm until then. Go by {answer}."'
        decide: From the last lay-by you can see the gantry, with its three blank signs. Astern there are five sails, all grey. Once you are rolling, there will be no second thoughts.
        right: You put the tiller over, and {answer} opens ahead, black and bare to the horizon. The bees settle to a contented drone.
        wrong:
          text: A few miles on, the road goes under a hill of sand. Off to the side, beyond a field and a ditch, you can see the lamp posts of {answer}.
          goal: get the cart across to the other road
          approaches:
            - Take the dune as a ramp | Sailing, harm | There is a silence, in which the bees are flying and so is their house. You land in the slow lane. | You get over in three bounces, and are stung once for each.
            - Dig a way through the bank | Digging | It is only a yard thick. You are rolling again before the grey sails show. | By the time that you are through, they are near enough to read your name.
      - ask: Which way down into the quarry will take the hive?
        subject: the way into the quarry
        claim: the way down that still works is {answer}
        told: The only way down that still worked was {answer}.
        intro: '"It is two hundred feet deep, and there are three ways down, and {victim} can only ever keep one in repair. See what has been sent for lately."'
        answers:
          - name: the bucket chain
            about: The bucket chain is kept going with bicycle links.
            choose: Make for the bucket chain
            trace: {object: a shopping list from the orchard, note: "{Victim} has lately sent for sixty bicycle links."}
          - name: the incline
            about: The incline is a railway, and is always wanting new sleepers.
            choose: Make for the incline
            trace: {object: a shopping list from the orchard, note: "{Victim} has lately sent for a dozen wooden sleepers."}
          - name: the old adit
            about: The old adit is a tunnel, and is no use without lamps.
            choose: Make for the old adit
            trace: {object: a shopping list from the orchard, note: "{Victim} has lately sent for eight lamps."}
        witness: '"I watched a load of dung go down last week, by {answer}, and it never spilt a crumb."'
        lie: '"Everybody uses {wrong}," says {liar}. "I am in and out of there all the time."'
        disproof:
          object: a postcard from the orchard
          note: A card in {victim}'s writing says that {wrong} has collapsed, and please to stop trying it.
        reason: to hide never having dared go and look at the trees
        confession: '"I was one of those who laughed. I have never been down. I get as far as the top of {answer}, which is the one that works, and I smell it, and come away."'
        decide: The road ends at a fence, with nothing behind it. You can steer for one place on the rim, and then it is the spade.
        right: You grind to a halt at the head of {answer}. Warm air is coming up, and the whole cabinet begins to roar.
        wrong:
          text: There is a rope across it, and beyond the rope a drop. You will have to get round the rim to {answer}, on foot, with a filing cabinet.
          goal: carry the hive round the rim
          approaches:
            - Take it on your back | Athletics, harm | It is warm, and purrs against your spine. You hardly feel the weight until you put it down. | You put it down eleven times, once on your foot. The grey sails get there first.
            - Keep the bees calm, and roll it on fence posts | Animal Handling | You tell them the news as you go. They take it well. | You mention the Keeper, and have to wait at a distance.
    plan:
      - sign: "{Antagonist} has signalled ahead to {place}, offering a month's shelter to whoever stretches a wire across the road."
        way_in: See to the wire
        done: The wire at {place} has caught the wrong cart, which was bringing their own flour.
        after: Everything here is lightly floured, and they consider it your fault.
        obstacle:
          kind: stealth
          text: A father and two daughters are winding it tight, at the height of a mast. They have never done this before, and have brought sandwiches.
          goal: get the wire down
          approaches:
            - Promise them a barrel from the first crop | Negotiation | The younger one asks what they taste like. By the time you have told her, the father has let it go slack. | A month's shelter is now, he says, and apples are in October.
            - Unhook the far end | Stealth | They go on winding, and are pleased at how easy it has become. | It twangs, and all three look up with their mouths full.
      - sign: "{Antagonist} has heard that {target} knows the way to the quarry, and is sending to {place} for a pilot."
        way_in: Keep {target} from the grey carts
        done: "{Target} has been taken aboard a grey cart at {place}, as a pilot, without shoes."
        after: Since {target} was taken, nobody here knows the way to anywhere.
        obstacle:
          text: A grey cart is coming down the road outside without stopping, with a bailiff leaning out. He has a shepherd's crook, and {target} has stepped out to the kerb, and is looking the other way.
          goal: keep {target} off the crook
          approaches:
            - Sign "Duck" in a mirror | Signalling | {Target} ducks. The bailiff hooks a lamp post, and stays with it. | {Target} looks about for a duck. The bailiff just misses, and the cart is coming round on its chain.
            - Catch hold of the crook | fight wall_man as bailiff | He comes out of the cart like a winkle. | You are towed for some way.
    late: A carrier going west has a brown petal stuck to his coat. It has begun to drop.
    approach:
      kind: social
      text: Two grey carts were sent on ahead, and have been drawn across the way down, with a table. Two bailiffs are asking everyone whether they have any bees.
      goal: get the hive past the table
      approaches:
        - Declare it as office furniture | Deception | You hum, throughout, as a nervous habit. They chalk it and wave you on. | One of them opens a drawer. You go through in the confusion, and so does the news.
        - Lower it over the edge behind them | Ropework | It goes down to the first ledge like a spider, and you after it. | It bumps, and says so, and every head comes round. You go down after it, fast.
    showdown:
      kind: social
      text: Below you is a lake of pink and white, with a tiny figure on a ladder in it. On the last ledge stands {antagonist}, with a wet sack and a tin of wasp powder. "Back to the Dam," you are told, "or nowhere."
      goal: get the bees to the blossom
      approaches:
        - Kick open the drawers, and let them decide | Animal Handling, difficult | They rise in a column, turn once, and pour over the edge like brown silk. {Antagonist} is left guarding a cabinet. | They cling to the comb, and you shut them in again. They have had a long day.
        - Make {antagonist} look down at the blossom | Persuasion, difficult | The Keeper was a child in the Still, somewhere with a garden. The tin is put down on a rock, and forgotten. | "Very pretty," says {antagonist}. "What does it pay?"
        - Fight {antagonist} for the wasp powder | fight antagonist | You have some thousands of allies, towards the end. | You are held under the wet sack until you are quiet.
    won: Within the hour the whole quarry is humming on one note. {Victim} comes down the ladder, washes the paintbrush, and goes to sleep under a tree. At Christmas a box reaches you, eleven weeks in the post, and you can smell it through the wood.
    spared: "{Antagonist} is a month being hauled home to the Dam, and enters the bees in the rent book as Gone Away."
    partly: "{Antagonist} gets away with the bottom drawer. The rest reach the blossom on its last afternoon, and do what they can. There are nine hundred apples, and {victim} knows them all."
    lost: The petals come up out of the quarry and go east, for two days, like a signal. {Victim} gets eleven apples, and writes to say that there is always next year, in a hand that does not look as if there is.
