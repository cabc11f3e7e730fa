cases:
  the_upright_tree:
    shape: mystery
    title: The Upright Tree
    thing: the upright tree
    deed: dug up the only upright tree in the country
    goal: find who took the upright tree, and get it back in the ground
    threat: its roots dry out
    feat: the affair of the upright tree
    offer: "{Patron} had the only tree in the country that grows straight up, and now has a hole."
    brief: >-
      "It is a pear," says {patron}. "Nine feet, and vertical. People crawl here for days to show their children.
      {Victim} raised it from a pip, and has been lying in the hole since Monday and will not come out. Bare roots last three days in this air."
    scene:
      name: the lift shaft
      text: A concrete shaft stands open to the sky. Mirrors are bracketed all the way up, to pass the sun down to a hole in the floor. A plumb line hangs over the hole, and in it is a blanket with somebody underneath.
      again: The mirrors are still lighting the place where it was.
      things:
        mirrors: Two hundred wing mirrors. {Victim} used to climb up and turn each one, every hour.
        hole: It was dug wide, and with care. Hardly a root has been broken.
        line: It is for visitors who do not believe their eyes.
        blanket: You ask if there is anything you can do. The blanket shakes its head.
      search: Sift the loose earth
      found: A spade's depth down, where it was dropped in the dark, is {prize}.
    gossip:
      - '"I saw it once. It made me feel as if I was falling over."'
      - '"It was just coming into flower. {Victim} had named the buds."'
      - '"The child next door drew it at school, and was told to do it again properly."'
    motives:
      - name: the coffin
        object: a carpenter's sketch of a very small box
        note: "{Antagonist} has kept a friend's bones in a tin for six years, and took the tree because a coffin needs straight planks."
        use: Offer {antagonist} a grave under the tree, in place of a coffin
        works: '"It would get the sun," says {antagonist}, after a long while. "All those mirrors." The saw is laid down.'
        fails: '"I promised a proper box," says {antagonist}. "It was the last thing that I said."'
      - name: the mast
        object: a cart-builder's offer for nine feet of straight timber
        note: "{Antagonist} took the tree to sell as a mast, in return for a berth to the coast and a new name."
        use: Tell {antagonist} that green pearwood will never make a mast
        works: It would snap in the first mile, and the buyer knows it. {Antagonist} works out who would have been left on the road, and lets go.
        fails: '"One mile from here would be something," says {antagonist}.'
    means:
      - name: the funeral
        object: an offcut of shroud, with pear leaves stuck to it
        note: The tree went out past {patron} in a shroud, as a very tall corpse.
        use: Ask {antagonist}, gravely, who it was in the shroud
        works: You say that the whole lee took its hats off, and that some sent soup. {Antagonist} had borne everything but the soup, and gives in.
        fails: '"Nobody you knew," says {antagonist}.'
      - name: the kite
        object: an end of kite cable with bark on it
        note: "{Victim}'s tree was drawn straight up the shaft by a cargo kite, like a cork."
        use: Threaten to loose the kite that lifted the tree
        works: Its cable still runs out under the door, and you put your hand on the release. {Antagonist}, who has one foot in the coil, becomes very reasonable.
        fails: "{Antagonist} steps out of the coil, and thanks you for mentioning it."
    kit:
      name: Roll of wet sacking
      text: Enough to wrap a root ball, or a person.
      use: Wrap yourself in the sacking, and walk through
      works: The glass ticks on the wet cloth and drops off. You arrive whole, and with just what the roots need.
    who:
      ask: Who dug up the tree?
      subject: the digging
      intro: '"The shaft door has a number lock. {Victim} gave the number to three people, in case of dying before watering time."'
      when: on Sunday night
      trace:
        object: the tree's empty collar
        note: Whoever unbuckled {victim}'s tree from its collar left {trace} in the buckle.
      alibis:
        - {says: '"Sunday is my night on the sand. I sweep it out, it comes back, I sweep it out."', was: sweeping sand}
        - {says: '"In the Quiet Room. I had saved up, and I heard my own neck."', was: in the Quiet Room}
        - {says: '"Holding down a roof, with some other people. We did not exchange names."', was: holding down a roof}
      witness: '"I met {culprit} by the shaft on Sunday night, with a spade. There was a leaf on that sleeve. A flat, whole leaf, that had never been anywhere."'
      sighting: "{Witness} met {culprit} by the lift shaft on Sunday night, with a spade and a fresh pear leaf."
      cornered: '"Leaves blow in," says {culprit}. "It could have been anybody''s Conference pear." You had not said what kind.'
      disproof:
        object: the door tally for Sunday
        note: The door tally has {liar}'s clip on the ring outside the lift shaft for two hours on Sunday night.
      reason: out of shame at talking to a tree
      confession: '"I go and tell it things," says {liar}. "Through the door. It is so good at standing there. I hid when {culprit} came with the spade, and I have hated myself since."'
      admission: "{Liar} goes at night to confide in the tree, and saw {culprit} arrive there with a spade."
      decide: The lee has gathered round the hole. Even the blanket has lifted a corner. They are all watching your hands.
      right: You spell out {culprit}, and everybody turns to an empty ring on the wall. A saw is missing from the tool store.
      wrong: The lee takes {accused}'s bed to pieces, and then the floor, and it uses up the last day. They lock {accused} up anyway. That evening there are pear shavings in the net.
    questions:
      - ask: Where is the tree being kept?
        subject: the tree's hiding place
        claim: the tree is in {answer}
        told: The tree had been taken to {answer}.
        intro: '"It would not last an hour out of doors. There are only three sheltered places round here that are nine feet long and empty."'
        answers:
          - name: the grain silo
            about: The grain silo is furred inside with black mould.
            choose: Go to the grain silo
            trace: {object: a broken pear twig, note: "A twig from {victim}'s tree has black mould on its leaves."}
          - name: the car wash
            about: The car wash sheds blue bristles on whatever goes through it.
            choose: Go to the car wash
            trace: {object: a broken pear twig, note: "A twig from {victim}'s tree is tangled with blue bristles."}
          - name: the gritting shed
            about: The gritting shed is still heaped with pink rock salt.
            choose: Go to the gritting shed
            trace: {object: a broken pear twig, note: "A twig from {victim}'s tree is crusted with pink salt."}
        witness: '"There was a bee at {answer}, trying to get in. A bee! It must have known something."'
        lie: '"I saw branches through the door of {wrong}," says {liar}. "I should hurry, and not stop anywhere on the way."'
        disproof:
          object: a linewalker's report
          note: A linewalker reports that {wrong} lost its roof ten days ago, and would not shelter a radish.
        reason: to keep a stolen cutting
        confession: '"It was dropped outside {answer}. Only a sprig. It is in a jar now, and I thought, if they never find the tree, nobody will count the sprigs."'
        decide: By now the leaves will be curling. You can reach one place while it is still a tree and not timber.
        right: On the ground outside {answer} is a dark spot, and then another. Somebody has been carrying water.
        wrong:
          text: It is empty. As you stand there a white petal sticks to your goggles, and then a second. They are coming from {answer}, dead upwind.
          goal: get upwind while there are petals left
          approaches:
            - Haul yourself up the line | Athletics | You go hand over hand, and arrive tasting of blossom. | Your arms give out twice. The petals have stopped by the time that you arrive.
            - Find a ditch that goes the right way | Survival | It is an old canal, and you can almost run. | It is a sewer, and it goes by way of everywhere.
    plan:
      - sign: Somebody has paid for the butts of drinking water at {place} to be drained, and carried off by night.
        way_in: Save the water butts
        done: The butts at {place} have been emptied. Whoever has the tree can wait now, and the people there cannot.
        after: People here are sucking pebbles, and have no spit to spare for questions.
        obstacle:
          kind: physical
          text: Two hired carriers have a hose in the last butt, and a row of cans. They were paid by a note under a stone.
          goal: keep the water where it is
          approaches:
            - Turn their siphon round | Repair | They stand guard while all their cans run back into the butt. | You get a mouthful, and they move the hose.
            - Hand one of them a child's empty cup | Persuasion | He looks into it for a bit, and starts pouring things back. | He fills it, nicely, and goes on with the job.
      - sign: "{Target} has been saying at {place} that there is a smell of blossom on somebody, and that it will come to mind who."
        way_in: Get to {target} before it comes to mind
        done: "{Target}'s clip has been found at {place}, screwed shut on nothing. There are drag marks going north."
        after: Somebody has tied a rag to {target}'s ring, to keep the place.
        obstacle:
          text: "A little way off, {target} is crossing a gap on the line. At the far end a masked figure has hooked on a second rope, and is starting to wind."
          goal: keep {target} from being reeled in
          approaches:
            - Take a turn round the nearest bolt | Ropework | The winch strips its teeth, and its owner runs. | The turn slips, and takes a glove with it.
            - Go across and see to the winder | fight wrecker as winder | The mask comes off a stranger, who was paid in turnips. | You are hung up on the line like washing.
    late: A brown leaf goes past you, curled up like a fist. There is no more time.
    approach:
      kind: physical
      text: "{Antagonist} has slit a sack of broken glass and hung it upwind of the door. It is letting go a handful at a time."
      goal: get through the flying glass
      approaches:
        - Go between handfuls | Weather Sense | It comes on the gusts, and the gusts come in sevens. You go on the eighth. | You miscount, and come in through the door with a yell.
        - Shoot down the sack | Shooting | It all goes by at once, glittering, and then the way is clear. | You make the hole bigger, and have to go anyway, behind a bin lid that rings like a bell.
    showdown:
      kind: social
      text: The tree lies across two trestles, with its roots in a bucket. Even lying down, it is straight. {Antagonist} has set a saw against the bark, and has evidently been standing like that for some time.
      goal: get the saw away from the tree
      approaches:
        - Show {antagonist} that the fruit has set | Farming, difficult | Behind one dead flower is a green thing the size of a match head. {Antagonist} bends to look, and you are handed the saw to hold. | You cannot find one. The teeth go in a little way.
        - Catch the blade in a loop of line | Ropework, difficult | One flick, and the saw is on its way to the coast. | You lasso the bucket.
        - Get between the saw and the tree | fight antagonist | You lose some sleeve, and the tree loses nothing. | You go down under the trestles, and sawdust falls on your face.
    won: Twelve people carry it home under a wet sheet. {Victim} gets out of the hole, sets it by the plumb line, and goes up to see to the mirrors. In September there is one pear, and everybody has some.
    spared: "{Antagonist} is sentenced to polish the mirrors, all two hundred, for as long as the tree stands."
    partly: "{Antagonist} gets away with the top five feet. The stump is replanted, and in spring it puts out a shoot. {Victim} holds the plumb line against it, and nods."
    lost: The mirrors are shared out, and are useful for shaving. In a few years, the children who saw the tree are being told that they imagined it.
