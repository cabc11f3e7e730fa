cases:
  the_spring_drove:
    shape: journey
    title: The Spring Drove
    antagonist: ghost_landlord
    thing: the herd
    deed: went rustling trolleys
    goal: drive four hundred shopping trolleys to the canal basin
    threat: the May moon sets
    feat: the great trolley drove
    offer: "{Patron} needs a drover. It is four miles, there are four hundred head, and every one pulls to the left."
    brief: >-
      "They have to get to the water in May, or there are no baskets next year," says {patron}. "{Victim} has always taken them, but has gone ahead
      to see to the lock, and they will not wait. Mind out for {antagonist}. That is four hundred pound coins on wheels, and the wire is worth something too."
    scene:
      name: the car park of the old Pricerite
      text: The supermarket has been shut for years, but the herd still winters in its shelters. An old bull stands apart, by the bottle bank. Across the exit runs a red line.
      again: They have all nested together, and are pointing at the moon.
      things:
        supermarket: The doors still open for them, out of kindness.
        herd: They jingle as they breathe. The ones with child seats keep to the middle.
        shelters: The perspex is scored where they rub off their winter leaflets.
        bull: A flatbed, from the cash and carry. He has been in the canal eleven times, and has a mussel.
        line: TROLLEYS WILL STOP SUDDENLY AT THIS POINT. It takes a drover to tell them that it is not true.
      search: Go through what has been left in the baskets
      found: Under a list that says only "eggs, apologise" is {prize}.
    gossip:
      - '"They say that it used to take them an hour to go past. You could not hear yourself think."'
      - '"You see one upside down in the water and you think, vandals. But that is courtship."'
      - '"{Victim} can steer a line of sixty with one finger."'
    motives:
      - name: the cages
        object: a drawing of stacked wire bunks
        note: The herd is wanted for its wire, which {antagonist} means to weld into bunks, and let to the dead by the basket.
        use: Tell {antagonist} that tenants in trolley bunks would just roll away
        works: A whole rent roll, all bearing left, into the night. {Antagonist} goes pale, and has the magnet switched off.
        fails: '"I shall take the wheels off," says {antagonist}, and the herd moans.'
      - name: the first pound
        object: a small advertisement, placed weekly for years
        note: The first pound that {antagonist} ever earned is stuck in one of the trolleys, and {antagonist} will break up the whole herd to get it back.
        use: Offer {antagonist} a pound, for the one that was lost
        works: It is not the one. You both know that. But nobody has ever offered, and {antagonist} stands aside, holding it.
        fails: '"Mine had a nick in the rim," says {antagonist}.'
    means:
      - name: the wheel locks
        object: a grey remote control
        note: There is a buried wire with which {antagonist} can lock every wheel in the herd, and it has an off switch.
        use: Switch off the buried wire
        works: Sixteen hundred wheels come free at once. {Antagonist} has just time to get behind a bollard.
        fails: Somewhere a garage door goes up.
      - name: the decoy
        object: a tape of checkout beeps
        note: The herd will follow the sound of a checkout, which is how {antagonist} means to lure it into the lorry.
        use: Lure the herd to the water with checkout beeps
        works: Every handle lifts. They pour round {antagonist} like a river round a post.
        fails: There is an unexpected item on the tape, and they shy.
    kit:
      name: Trolley token on a key ring
      text: It has been in and out of all their hearts, and they trust it.
      use: Hold the token up, and walk ahead
      works: They come after you in single file, on tiptoe, so far as that is possible.
    questions:
      - ask: Which way across town is clear?
        subject: the drove roads
        claim: the clear way is {answer}
        told: The clear way across town was {answer}.
        intro: '"There are three old drove roads, and the council has put steps in two. One yearling went off by itself last week, and got through and back."'
        answers:
          - name: the park
            about: The paths of the park are deep in cherry blossom.
            choose: Drive them through the park
            trace: {object: a yearling's wheel, note: "A wheel cast by the yearling that got through to {victim}'s lock has pink petals wound round its axle."}
          - name: the market
            about: The market is paved with squashed fruit.
            choose: Drive them through the market
            trace: {object: a yearling's wheel, note: "A wheel cast by the yearling that got through to {victim}'s lock has a tread full of pips and pulp."}
          - name: the old railway
            about: The old railway is a bed of black cinders.
            choose: Drive them along the old railway
            trace: {object: a yearling's wheel, note: "A wheel cast by the yearling that got through to {victim}'s lock has cinders in its bearings."}
        witness: '"I once pushed a neighbour through {answer} in her chair. It is dropped kerbs all the way, like silk."'
        lie: '"Bring them by {wrong}," says {liar}. "About what time would that be?"'
        disproof:
          object: a notice of improvements
          note: A notice sent to {patron} says that {wrong} has been enhanced with forty steps and a sculpture.
        reason: so that a housebound friend could see them pass
        confession: '"Old Stan''s window looks on {wrong}," says {liar}. "He collected them for thirty years. I will film it for him. Go by {answer}."'
        decide: The herd has come to the big junction, and is pressing up behind you. Once they are rolling they will take some turning.
        right: They take {answer} at a canter, with a noise like the end of the world in a cutlery drawer. Children are held up to windows.
        wrong:
          text: Steps. The leaders stop dead, and the rest begin to pile up behind. There is a gap in the railings that leads, eventually, to {answer}.
          goal: turn the herd
          approaches:
            - Get hold of the bull and lean | Athletics, harm | He comes round, and they all come round after him. | He comes round over your foot.
            - Steer them right by pushing left | Animal Handling | It is all in the hips. They wheel like starlings. | They scatter through a housing estate, and you are hours collecting.
      - ask: Where can the herd get down to the water?
        subject: the water's edge
        claim: the fence is open at {answer}
        told: The gap in the fence was at {answer}.
        intro: '"The whole basin has been fenced by {antagonist}. {Victim} has cut a gap at one of three places, and will try to get word to us."'
        answers:
          - name: the slipway
            about: The slipway is slick with green weed.
            choose: Head for the slipway
            trace: {object: a snipped link of fencing, note: "A link that {victim} snipped from the gap in the fence is trailing green weed."}
          - name: the coal wharf
            about: The coal wharf is where the geese roost, and everything there is the worse for it.
            choose: Head for the coal wharf
            trace: {object: a snipped link of fencing, note: "A link that {victim} snipped from the gap in the fence has been fouled by geese."}
          - name: the lovers' bridge
            about: Every inch of wire at the lovers' bridge has a padlock on it.
            choose: Head for the lovers' bridge
            trace: {object: a snipped link of fencing, note: "A link that {victim} snipped from the gap in the fence has a little engraved padlock attached."}
        witness: '"Somebody was at {answer} with bolt cutters last night, making soothing noises, from habit."'
        lie: '"The gap is at {wrong}," says {liar}. "Nowhere near the boats. Keep well away from the boats."'
        disproof:
          object: a fencing contractor's invoice
          note: An invoice shows that {antagonist} had the fence at {wrong} doubled this morning.
        reason: to protect a friend's newly painted narrowboat
        confession: '"Eleven coats, and roses on the doors," says {liar}. "And it is moored right by {answer}. Oh, go on. I will put some tyres out."'
        decide: They have smelt the canal. You are running now, with a hand on the bull, and there is time for one shove.
        right: The wire at {answer} has been peeled back like a sardine tin, and beyond it is the moon, lying in the water.
        wrong:
          text: The fence is whole, and the herd is going to hit it. You can see the gap at {answer}, a hundred yards along.
          goal: bring them along the fence
          approaches:
            - Jump in the leader and ride it round | Driving, harm | You take the corner on two wheels, with four hundred behind you. | You get there, underneath.
            - Call "Till number four is opening" | Deception | They swerve as one. | Half believe you. The crash is heard by everybody who is waiting for it.
    plan:
      - sign: Rustlers have been seen at {place}, putting down a cattle grid.
        way_in: Get the grid taken up
        done: A dozen wild strays were caught in the grid at {place}, and went off in a lorry with their wheels spinning.
        after: One small wheel is lying here, still going round.
        obstacle:
          text: It is nearly bedded in. The two who are laying it say that it is for cattle, and that you never know.
          goal: make the grid harmless
          approaches:
            - Lay an estate agent's boards across it | Repair | It is the first use that anyone has had from them. | They are as flimsy as they look.
            - Run the rustlers out of town | fight 2 minion as rustler | They leave on the 27, looking back. | You are left in the gutter, with your hat over your face.
      - sign: "{Target} has been leaving oil out for the strays at {place}, and {antagonist} has got to hear of it."
        way_in: Ride to {target}'s help
        done: "{Target} was last seen leaving {place} in a roll cage, shrink-wrapped, marked THIS WAY UP."
        after: A saucer of oil stands here untouched, where {target} put it.
        obstacle:
          kind: chase
          text: They have got {target} into a wheeled cage, and given it a tremendous shove. Somewhere ahead, a lorry is waiting with its ramp down.
          goal: catch the cage
          approaches:
            - Whistle up the herd | Animal Handling | Six of them draw alongside, and shoulder it gently to a stop. | They are grazing on a leaflet.
            - Run it down | Running, harm | You get a hand to it, and wear out both heels. | You meet something upright.
    late: The moon is on the rooftops, and the herd will not be held another minute.
    approach:
      kind: stealth
      text: The last stretch is cobbled, and {antagonist}'s lookouts are listening. You have to take four hundred shopping trolleys over it quietly.
      goal: get the herd over the cobbles
      approaches:
        - Time it to a passing goods train | Observation | It is a long one. The last wheel is over as the last wagon goes. | It is two coaches. The silence afterwards is not one.
        - Ask the street to put its carpets out | Persuasion | Door after door opens. The herd goes over on Axminster. | You get one bath mat, and are heard in the next county.
    showdown:
      kind: physical
      text: Twenty feet from the water, {antagonist} is standing on a scrap lorry, with a magnet swinging from its crane. The herd has stopped. The little ones are starting to slide.
      goal: get the herd into the canal
      approaches:
        - Start a stampede | Animal Handling, difficult | You slap the bull on the handle. When you can see again, the lorry is on its side and the bank is empty. | They mill, and one goes up in the air, squealing.
        - Climb the crane and pull the lead out | Climbing, difficult | The magnet drops on the cab, and the way is open. | It gets you by the keys.
        - Meet {antagonist} in the middle of the towpath | fight antagonist | A crisp packet blows by. Then only you are standing. | You bite the dust, which here is mostly goose.
    won: They go in with one long, silver crash, and turn up their wheels to the moon. {Victim} counts them, and gives you a nod. In June the shallows are full of baskets, and one of them follows you along the bank.
    spared: Rustling trolleys turns out not to be an offence, and {antagonist} goes back to collecting rents.
    partly: Half the herd makes the water, and {antagonist} drives off with the rest. There will be baskets, but few. For years you will know a trolley by the way that it leans towards you in the aisle.
    lost: The canal lies flat and empty all summer. The new trolleys are plastic, and go exactly where they are pushed, and {victim} does the shopping by telephone.
