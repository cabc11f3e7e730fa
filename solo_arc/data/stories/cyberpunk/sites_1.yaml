sites:
  dice_market:
    name: the Dice Market
    text: Ten thousand people are rolling for what to buy, and the noise is like hail. The stalls change places hourly. Whatever falls off a tray goes down the gutter.
    again: Nothing is where it was, as usual.
    things:
      stalls: A man who came out for onions is being fitted with a trombone.
      tray: Green baize, worn bald by people deciding whether to have children.
      gutter: It is bad luck to read a die that has fallen in. Some have been saying six for years.
    search: Rake out the gutter
    found: Under a fistful of unread sixes is {prize}.
    way_in: Play the stallholder for {prize}
    obstacle:
      kind: social
      text: A stallholder has {prize} on her top shelf. She would love to sell it, but she rolled this morning, and today she only gambles.
      goal: get it off the top shelf
      approaches:
        - Throw against her | Gambling | Eleven to her nine. She wraps it, and thanks you for not wanting it too obviously. | You lose, and are now the owner of forty ladles.
        - Point out that she always obeys the dice, which is predictable | Persuasion | She goes grey, and sells it to you out of pure free will. | She rolls to see whether that is a good point. It is not.
  returns_warehouse:
    name: the Returns Warehouse
    text: Repossessed limbs hang from a moving rail, by size, in bags. A bin by the door takes whatever they were holding. The chiller drips.
    again: An arm that you passed last time seems to know you.
    things:
      limbs: One left hand is still rocking a cradle, very slightly.
      rail: It goes round once an hour. The legs keep step.
      bin: Keys, mostly, and halves of sandwiches.
      chiller: Set to four degrees, the temperature at which they stop fidgeting.
    search: Go through the bin
    found: Under the keys and the crusts is {prize}.
    way_in: Get {prize} out of the clenched hand
    obstacle:
      text: A docker's arm is going round on the top rail with {prize} in its fist. It came in like that. The staff have broken two crowbars.
      goal: open the fist
      approaches:
        - Find the tendon release | Surgery | It is under the tattoo. The fingers open like a flower. | You find the one that makes it punch.
        - Tell it that the shift is over | Insight | You say it as a foreman would, and pat it. It lets go, and hangs easy for the first time. | It has heard that from management before.
        - Hang off it and prise | Athletics, harm | You get it on the second lap. | It shakes hands.
  afterlife_club:
    name: the Afterlife Social Club
    text: The legally dead are playing dominoes under their own funeral portraits. Nothing in here beeps. At the bar, a man is enjoying being asked what he would like.
    again: The same game is going on. Nobody here is short of time.
    things:
      dominoes: Real ones. The double six passed away and has been replaced with a biscuit.
      portraits: Most of the sitters have since put on weight.
      bar: The tabs are all in the names of next of kin.
    search: Look behind the portraits
    found: Tucked behind a much-loved father of three is {prize}.
    way_in: Claim {prize} from the members' room
    obstacle:
      kind: social
      text: The steward has {prize} in the members' room. He looks at your wristband, which is ticking away, and says that it is nothing personal, but you are alive.
      goal: get into the members' room
      approaches:
        - Run up a certificate on a beer mat | Forgery | He reads the cause of death, winces, and holds the door. | You have dated it next week.
        - Say that you are visiting a grave | Deception | You pick a name off the wall. She is delighted, and has not had flowers in years. | The name you pick is his.
  cooling_ponds:
    name: the Cooling Ponds
    text: The Actuary's waste heat pours from an outfall into five concrete pools. Pensioners sit in it up to the chin, among the steam and the escaped goldfish. Their clothes wait in baskets.
    again: The water is two degrees warmer. The pensioners look at you.
    things:
      outfall: It gushes when a lot of people are making up their minds.
      pools: The nearest is for eggs.
      goldfish: They are as long as your arm, and look as though they know something.
      baskets: Each has a pair of legs or an arm laid neatly on top.
    search: Check the unclaimed baskets
    found: Rolled in a towel that has dried stiff is {prize}.
    way_in: Fetch {prize} from the outfall grating
    obstacle:
      text: Sealed in a freezer bag, {prize} has been tied to the grating, right in the mouth of the outfall. The big forecasts are being run, and the water is close to a simmer.
      goal: reach the grating
      approaches:
        - Go in underneath, where it is cooler | Swimming, harm | You come up pink, with the bag in your teeth. | Somebody across town has a complicated idea, and you are poached.
        - Work out when the machine will draw breath | Statistics | The whole city sits down to the same serial and thinks nothing. You paddle over. | You have forgotten the football.
  departure_lounge:
    name: the Departure Lounge
    text: Two thousand people live in the seating, under a board that says DELAYED. Washing hangs across the gates. The carousel still turns, and is used for getting babies to sleep.
    again: There has been an announcement. It was the same one.
    things:
      seating: The armrests were designed to stop people lying down. The third generation has a kink.
      board: One letter flips over every so often, and the whole room stops breathing.
      gates: Gate Four is the good neighbourhood.
      carousel: Nine babies and a set of golf clubs.
    search: Watch the carousel go all the way round
    found: Between two babies comes {prize}.
    way_in: Get {prize} back from Security
    obstacle:
      kind: social
      text: The family that lives at Security has confiscated {prize}. They have not been paid since their grandmother's day, but they keep up the customs.
      goal: clear Security
      approaches:
        - Observe the rite, shoes and all | Composure | You are asked whether you packed yourself. You give the response, and it comes to you in a tray. | You make a joke. There is a special room for that.
        - Mend their scanner | Electronics | It beeps, for the first time in living memory. They weep, and give you anything you like. | It gives off smoke, which is taken as a sign against you.
  drone_roost:
    name: the Drone Roost
    text: Feral delivery drones hang in hundreds from a dead pylon, sipping at a stolen cable. The ground is deep in parcels that they have finally dropped.
    again: A few lenses swivel. You are still not the addressee.
    things:
      drones: They mutter in their sleep that you are the next stop.
      pylon: It leans a little more with every bankruptcy.
      cable: The old ones get the place nearest the transformer.
      parcels: Nine years of birthdays, going soft in the rain.
    search: Dig through the fallen parcels
    found: In a box marked SORRY WE MISSED YOU is {prize}.
    way_in: Get {prize} down from the pylon
    obstacle:
      text: A big scarred freight drone has carried {prize} to the top arm of the pylon, and is sitting on it.
      goal: get it away from the freight drone
      approaches:
        - Climb up while it is charging | Climbing, harm | You leave an old parcel in its place. It settles again, crooning. | It wakes, and you are returned to sender.
        - Broadcast a delivery address | Drone Piloting | It lays the thing at your feet, photographs it, and asks how it did. | Forty others answer. You get a great deal of cat litter.
  labelling_floor:
    name: the Labelling Floor
    text: Six thousand people sit in the dark, telling the machine which faces are sad. Their screens flicker like a shoal. A tea trolley feels its way between the desks.
    again: Your own face goes by on a screen. The labeller hesitates.
    things:
      screens: Two buttons, SAD and OTHER.
      trolley: The tea is free, and is deducted.
      desks: Everybody has a photo from home, turned to the wall so as not to label it.
    search: Feel along under the desks
    found: Stuck up with six kinds of gum is {prize}.
    way_in: Win {prize} from the supervisor's drawer
    obstacle:
      kind: puzzle
      text: The supervisor has {prize} in her drawer, which unlocks only when the floor makes quota. They are one face short. It has been going round since lunch, and nobody can call it.
      goal: get the drawer to open
      approaches:
        - Look properly at the face | Insight | It is a woman seeing her son off to a better job. You press both buttons. The drawer slides out. | You say OTHER. It comes round again, looking at you.
        - Tell the drawer that quota has been met | Hacking | It is an easy drawer to please. | You raise the quota. Six thousand heads turn.
  crash_corner:
    name: Crash Corner
    text: Five roads meet on a blind bend, and there is a queue to be run over. A kiosk sells blood by the sachet. Under the only tree, lawyers wait in the shade.
    again: Brakes, a thump, and a little polite applause.
    things:
      queue: They are doing stretches. A mother is straightening a young man's collar.
      kiosk: Arterial, venous, or mango.
      tree: It has been hit so often that it has its own representation.
      lawyers: They bask with their mouths slightly open.
    search: Look through what has been flung into the tree
    found: Among the single shoes is {prize}.
    way_in: Cross to the traffic island for {prize}
    obstacle:
      kind: chase
      text: You can see {prize} on the traffic island. Between you and it are six lanes, and two professionals who think that you are pushing in.
      goal: reach the island
      approaches:
        - Run between the lorries | Running, harm | You get there and back untouched. The queue boos. | A scooter gets you. The judges give it a four.
        - Stop the traffic with a writ | Law | It is a laundry ticket, but you hold it correctly. | Three lawyers rise from the shade, and you spend a while getting them off.
        - Settle it with the professionals | fight 2 crash_artist | They go down superbly, and the traffic stops to look. | You are the only one who was not acting.
  paper_exchange:
    name: the Paper Exchange
    text: Inside a copper cage, clerks in gloves trade secrets by typewriter. A goat is kept for the carbons. Pneumatic tubes cough overhead.
    again: The typing stops until you have been looked at.
    things:
      cage: Your wristband searches for a signal, whimpers, and goes to sleep.
      typewriter: The E has been filed off, so that it cannot be traced. Th clrks manag.
      goat: Cleared to the highest level.
      tubes: Something has been going round in them since the spring.
    search: See what the goat has left
    found: At the back of the manger, only licked, is {prize}.
    way_in: Trade a secret for {prize}
    obstacle:
      kind: social
      text: The clerk at window two has {prize} in a pigeonhole. The Exchange does not take money. He winds in a fresh sheet, and waits to hear something that nobody knows.
      goal: pay the clerk
      approaches:
        - Make up something shameful | Deception | He stops typing to look at you, and gives you change. | They have that already. It turns out to be true.
        - Read the next window's business upside down | Observation | You sell it to him while the ink is wet. | You offer him, in a low voice, a lunch order.
  pet_clinic:
    name: the Pet Clinic
    text: Nobody in the waiting room has brought an animal. A poster shows the parts of a spaniel, relabelled. People with gunshot wounds sit by the scales, filling in forms.
    again: The receptionist asks who is a good boy, and takes your card.
    things:
      poster: '"If it hurts HERE, say that he is off his food."'
      scales: Over sixty kilos you are a mastiff. Over ninety, a pony.
      forms: Name, breed, and whether you bite.
    search: Look under the waiting-room bench
    found: Inside a discarded plastic cone is {prize}.
    way_in: Get {prize} from the recovery kennels
    obstacle:
      kind: stealth
      text: A patient left {prize} in the end kennel. An inspector is going round just now, and everyone in the row is under a blanket, doing their best to pant.
      goal: reach the end kennel without giving the clinic away
      approaches:
        - Go along on all fours, under a blanket | Stealth | The inspector scratches you behind the ear in passing. | Your knee cracks in a very human way, and the vet hustles you back to the waiting room.
        - Put on a white coat and talk about mange | Surgery | The inspector is itching by the third kennel, and gone by the fifth. | He keeps spaniels, and has follow-up questions.
  drowned_mall:
    name: the drowned mall
    text: Boats tie up at the second floor. Down through the green water the escalators are still running, carrying crabs up to Menswear. Mannequins have been set along the balcony to scare off the gulls.
    again: The tide has reached Soft Furnishings.
    things:
      boats: They sell what the shops used to, dried out.
      escalators: Nobody can find the switch, or who is paying.
      mannequins: They wear the last season that there was.
    search: Wait at the top of the escalator
    found: After a crab, a shoe and another crab comes a sandwich bag, with {prize} in it.
    way_in: Dive to the lockers for {prize}
    obstacle:
      text: Somebody has left {prize} in a watertight locker on the ground floor, nine metres down. The mall's security shutter still closes on anyone who has not bought anything.
      goal: get into the locker and out again
      approaches:
        - Ride the down escalator, holding a rock | Swimming, harm | You are under the shutter and back with a lungful to spare. | The shutter takes you across the shoulders, and thanks you for visiting.
        - Order it for collection | Hacking | The system has waited thirty years for a customer. It comes up gift-wrapped. | You are now on a mailing list.
  zero_risk_gardens:
    name: the Zero-Risk Gardens
    text: The rich stroll on a rubber lawn, in helmets. The roses have no thorns and the pond is a picture of a pond. Your premium is being charged by the step.
    again: A sign has been put up where you stood last time, warning of you.
    things:
      lawn: A child falls over on it, comes back upright, and goes on looking bored.
      roses: The scent was found to attract bees.
      pond: There is a lifeguard.
    search: Lift a corner of the lawn
    found: Where the gardeners sweep everything untidy, you find {prize}.
    way_in: Recover {prize} from the hazard cordon
    obstacle:
      kind: stealth
      text: Somebody has dropped {prize} on the path, and it has been declared a trip hazard. It lies inside a ring of cones, with two courtesy drones waiting for the disposal team.
      goal: get inside the cones
      approaches:
        - Be the disposal team | Deception | You carry it out at arm's length, very slowly. There is applause. | They ask to see your tongs.
        - Report a wasp | Streetwise | The gardens are evacuated in forty seconds. | They have had a hoax wasp already this year.
        - Knock the drones down | fight 2 courtesy_drone | They bounce for some time. | They are so sorry, and you land so softly.
  grace_period:
    name: the Grace Period
    text: Everybody in this bar is three days behind on a body part. They lean where they were put, drinking through long straws. There is a rack of trolleys for going home, and a jar.
    again: Nobody has moved. They ask you not to make the joke.
    things:
      straws: The longest crosses the room, and is shared by a couple.
      trolleys: Borrowed from a supermarket, and upholstered.
      jar: When it is full they draw a name, and that one walks out.
    search: Offer to look in people's pockets for them
    found: A man who has been sitting on something since Monday begs you to take it. It is {prize}.
    way_in: Get {prize} from under the big welder
    obstacle:
      text: A welder was leaning on the counter, on top of {prize}, when both arms were switched off for arrears. They are industrial arms. She says that you are welcome to try.
      goal: shift the welder's arms
      approaches:
        - Start her a free trial under another name | Hacking | She lifts both arms, scratches her nose for a full minute, and says that it is yours. | The arms switch to demonstration mode, and conduct.
        - Get a shoulder underneath and heave | Athletics | Two centimetres is enough. The room would clap if it could. | You get a shoulder underneath. It is a while before you get it back.
  tunnel_of_terms:
    name: the Tunnel of Terms
    text: The city's contract is engraved along the walls, six kilometres of it. Pilgrims shuffle by with lamps, looking for the part about them. Side passages lead off to the footnotes.
    again: It has been updated since you were here. By entering, you have agreed.
    things:
      walls: Clause 90,114 has been rubbed smooth by kissing. It is thought to contain a loophole.
      pilgrims: One has been reading for six years, and does not want to be told how it ends.
      footnotes: The ceiling gets lower as the print gets smaller.
    search: Follow an asterisk
    found: It leads to a niche, the words "where applicable", and {prize}.
    way_in: Go down the footnotes after {prize}
    obstacle:
      kind: puzzle
      text: A pilgrim saw {prize} at Exclusion 12(c). The way there is all cross-references, and people have been found in them years later.
      goal: find Exclusion 12(c), and the way back
      approaches:
        - Construe your way through | Law | Left at "notwithstanding", and it is the second hole. | You follow "see above" to "see below" until the lamp gives out.
        - Crawl straight through the small print | Athletics | You come back with it, and with a disclaimer printed backwards on your stomach. | You stick at six-point.
  rooftop_paddies:
    name: the rooftop paddies
    text: Rice grows forty floors up, in flooded squares between the aerials. Planks run from roof to roof. A scarecrow in an adjuster's helmet is being ignored by the ducks.
    again: The ducks have your description.
    things:
      rice: Unlicensed. Officially it is a damp problem.
      aerials: Beans have been trained up them, and everyone below gets a slightly green picture.
      scarecrow: Nobody will say where they got the helmet. That square is doing very well.
      ducks: They work in pairs.
    search: Go through the scarecrow's pockets
    found: Behind the badge, in the straw, is {prize}.
    way_in: Get {prize} out of the duck house
    obstacle:
      kind: stealth
      text: The growers keep valuables in the duck house, and that is where {prize} is. No thief has ever got within ten metres without the whole district hearing.
      goal: get past the ducks
      approaches:
        - Come at it from under the parapet | Climbing, difficult | You reach in through the back, past a warm and unsuspecting rump. | You raise your head over the edge, and one is waiting.
        - Find out which duck is in charge | Observation | It is the small brown one. She costs you three snails. | You bribe a junior, who reports it.
