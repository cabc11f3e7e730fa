sites:
  bus_depot:
    name: the Corporation bus depot
    text: Ninety buses sleep in rows, ticking as they cool. Their blinds turn over as they dream. Beyond the inspection pit hangs the master timetable, with a lamp burning before it.
    again: One of the buses opens a headlamp, and shuts it again.
    things:
      buses: The old ones sleep in the middle, with the minibuses tucked against them.
      blinds: PIER HEAD, says one. Then SCHOOL. Then, for a moment, MEADOW.
      pit: It is six feet deep, except on one night a year.
      timetable: The 6.14 to Marsh Road is underlined in red. It is what makes the sun come up.
    search: Go through the sweepings from the top decks
    found: Under a drift of tickets and one set of teeth is {prize}.
    way_in: Get {prize} off the rogue bus
    obstacle:
      text: Somebody left {prize} on the back seat of the 41, which was set on fire once and no longer lets anybody aboard. It is revving in its sleep.
      goal: get aboard the 41
      topics: {bus: It has a scorched flank and one good wiper. Nobody has thanked it since.}
      approaches:
        - Stand at the kerb and put your hand out | Animal Handling | It trembles, creeps forward, and kneels. | It goes past you, through the only puddle.
        - Get in by the emergency window | Climbing, harm | You are in and out between two snores. | It brakes sharply, from a standstill.
  lost_property:
    name: the Lost Property Office
    text: Past the umbrellas, the shelves hold tempers, nerves and trains of thought, each with a label. There is a bell on the counter, and a ledger the size of a door.
    again: Something of yours has been handed in since last time. They will not say what.
    things:
      umbrellas: They hang from the ceiling, and stir at dusk.
      shelves: One whole bay is Touch, lost with old schoolfriends. Another is Count.
      bell: It was lost by a hotel, and still expects a better class of person.
      ledger: You are in it eleven times.
    search: Rummage in the unlabelled bin
    found: Between somebody's bearings and somebody's rag is {prize}.
    way_in: Put in a claim for {prize}
    obstacle:
      kind: social
      text: The clerk has {prize} under his hand. It is one out, one in, he says. You will have to lose something.
      goal: satisfy the clerk
      topics: {clerk: "He was handed in himself in 1974, and nobody came."}
      approaches:
        - Lose your dignity | Singing | You do all six verses, with the actions. He has to fetch a bigger box. | He says that it has to be something you had.
        - Show that it has been here over three months | Bureaucracy | It is therefore the finder's, and you have just found it. | He stamps it with today's date.
        - Lose him, among the shelves | Stealth, difficult | You double back through Patience, and the counter is empty. | He knows every aisle, and is waiting at the end of yours.
  bingo_hall:
    name: the Alhambra Bingo Hall
    text: Under a plaster sky, three hundred pensioners bend over their cards. The caller drones beside his machine. A long crack runs across the floor, and each number closes it slightly.
    again: Nobody looks up. The crack is about the same.
    things:
      sky: The stars are in the positions of 1931. One has been coming closer.
      pensioners: They know perfectly well what they are holding down. They would still like to win the ham.
      caller: He has not had a night off in nineteen years, and says "two little ducks" like a man on a ledge.
      machine: Ninety balls dance in it. There is a ninety-first, which lies at the bottom.
      crack: Warm air comes out of it, and goes back in.
    search: Look under the tip-up seats
    found: Stuck to the underside of row M is {prize}.
    way_in: Play for {prize}
    obstacle:
      kind: puzzle
      text: On the prize table, between a ham and a foot spa, is {prize}. The woman next to you is playing twelve cards and knitting.
      goal: win the next house
      approaches:
        - Pick the card that feels warm | Divination | You shout on the fortieth ball, and are hated. | You wait for number eight until it is over. The winner picks the bath salts.
        - Offer the likely winner a swap | Negotiation | She only wanted somebody to do her gutters. | She does not discuss business during play.
  ghost_street:
    name: the ghost of Tanner's Row
    text: It was cleared in 1968. The lamps are lit and the steps are scrubbed, and the ring road passes through at chest height. The corner shop is open.
    again: Every curtain in the Row moves half an inch.
    things:
      lamps: Gas. The moths round them are extinct.
      steps: Each is whitened daily. There is nothing underneath but reputation.
      road: The residents have learned to pause for lorries in the middle of a sentence.
      shop: It sells one of everything, and single cigarettes.
    search: Try behind the loose brick where the keys are kept
    found: Behind everybody's key is {prize}.
    way_in: Fetch {prize} from number nine
    obstacle:
      text: You can see {prize} on the mantelpiece at number nine. The fast lane goes through the front room.
      goal: reach the mantelpiece
      approaches:
        - Crawl across under the traffic | Athletics, harm | Axles go over like weather. You come back with carpet burns from 1968. | A low sports car takes an interest.
        - Work out who lived here, and ask for her by name | Local History | Mrs Doyle brings it to the door, through a coach. | That was her sister-in-law. The door shuts.
  baths:
    name: the Albion Street Baths
    text: The pool was drained years ago, but the light still wobbles on the roof. Cubicles line the sides. A diving board sticks out over twelve feet of nothing, beside a list of rules.
    again: Your footsteps come back wet.
    things:
      pool: Dry tiles and leaves. Standing in the shallow end, you find that you are walking slowly.
      cubicles: Under one door is a pair of feet, still getting up the courage.
      board: It is quivering.
      rules: No running, no bombing, no petting, no coming back up as somebody else.
    search: Try the wire baskets
    found: Rolled in a towel as stiff as toast is {prize}.
    way_in: Dive for {prize}
    obstacle:
      kind: strange
      text: On the grating at the deep end lies {prize}. The water is gone, but it has not been told, and you cannot breathe down there.
      goal: get to the bottom of the deep end
      approaches:
        - Swim down as though it were there | Swimming, harm | You kick through cold air, and surface gasping and bone dry. | Halfway down you stop believing in it, and drop.
        - Blow for the end of the session | Exorcism | With a long groan, ninety years of water gets out. | It pretends not to have heard, and goes under again.
  car_park:
    name: the multi-storey car park
    text: The ramp goes up one more turn at night than by day. On the extra level stand the cars that nobody could find again. A pay machine glows beside the stairwell.
    again: You are fairly sure that you left this place on a different floor.
    things:
      ramp: The wall is striped with paint from every car since 1966, and one chariot.
      cars: Their shopping is still in them. The ice cream has not melted.
      machine: It takes coins, cards, and the names of people you were at school with.
      stairwell: It smells as they all do. It is thought to be the same stairwell everywhere.
    search: Look under the windscreen wipers
    found: Tucked beneath a wiper, with thirty years of fines, is {prize}.
    way_in: Get {prize} out of the attendant's booth
    obstacle:
      text: The booth has {prize} on its shelf. Two men from a clamping firm have taken it over, and have already clamped a pigeon.
      goal: get into the booth
      approaches:
        - Lead them down the ramp in a borrowed hatchback | Driving | They follow you down to a level that is only there on Sundays. You walk back up. | You stall, across two bays.
        - Mention a Bentley on a double yellow | Deception | They leave like men who have heard the last trump. | They have done that one already.
        - Dispute the charge | fight 2 minion as clamper | You leave them fastened to each other. | You are towed away.
  cafe:
    name: Costa's Dining Rooms
    text: It is neutral ground. Sworn enemies sit at the yellow tables, making their tea last. The urn has not been empty since the Blitz, and nor has the sauce bottle.
    again: Your usual has been poured. You did not know that you had one.
    things:
      tables: Treaties are scratched in the undersides, among the gum.
      urn: Some fraction of every cup was made on the night of the big raid, and is very steadying.
      bottle: It is shaped like a tomato. Two wars have been averted by asking for it.
      enemies: The pair by the window have been on the same cup since August. It has a skin like a drum.
    search: Look round the spike of messages by the till
    found: Behind it, left to be called for, is {prize}.
    way_in: Get {prize} from the man in the corner
    obstacle:
      kind: social
      text: A large man has {prize} under his elbow. He says that when he has finished this tea he is going to break your arms. There is an inch left.
      goal: get it before he drinks up
      approaches:
        - Keep topping him up | Sleight of Hand | After the fifth refill he has to leave the room, urgently and without it. | He puts his hand over the cup.
        - Ask who upset him | Insight | It was his daughter's wedding, and he was not asked. He pushes it over to make room for the photographs. | It was you, just now.
  allotments:
    name: the Gas Street allotments
    text: The sheds are made of old front doors, and some still get callers. Leeks stand in ranks. A scarecrow in a good suit watches over the compost.
    again: The scarecrow has moved to a plot with more sun.
    things:
      sheds: One has four letterboxes, and gets four lots of bills.
      leeks: They are grown for show, on a diet that their owner will take to his grave, or has brought from it.
      scarecrow: He had plot nine for fifty years, and there is a waiting list, so nobody has said anything.
      compost: It is warm, and about as clever as a spaniel.
    search: Lift the flowerpots
    found: Under the ninth, with a toad sitting on it, is {prize}.
    way_in: Get {prize} out of the rhubarb
    obstacle:
      text: Something has dragged {prize} into the forcing shed. The rhubarb has been kept in the dark for eleven years, and you can hear it creaking towards you.
      goal: get in and out of the forcing shed
      approaches:
        - Go in by one candle, very slowly | Stealth | The stalks lean after the flame, and never notice your other hand. | You tread on a crown, and the whole shed turns round.
        - Talk to it about custard | Intimidation | It shrinks back to the walls. | It has nothing left to lose.
  drowned_sailor:
    name: the Drowned Sailor
    text: The pub has two sets of regulars, who use the same stools and have never met. Seaweed hangs from the dartboard. The landlady gives change in both currencies.
    again: Both sets of regulars stop talking, and each wonders why it has gone so quiet.
    things:
      regulars: One lot complains of a chill, the other of a warm patch.
      stools: Every one is somebody's, twice.
      dartboard: A match has been going on since 1917. They need double one.
      landlady: She calls time at eleven, and again at low water.
    search: Look behind the postcards over the bar
    found: Behind Greetings From Davy Jones is {prize}.
    way_in: Get {prize} back from the wet table
    obstacle:
      kind: social
      text: Three stokers off a torpedoed collier are playing dominoes for {prize}. They want to know what you are looking at.
      goal: get it off the stokers
      approaches:
        - Start the song that their ship used to sing | Singing | They weep, which makes little difference, and give it to you. | That was the other ship.
        - Sit in for a hand | Observation | You can see their dominoes through them. | They can see yours in the mirror.
        - Tell them what you are looking at | fight 2 chucker as stoker | The third holds the coats, and pays up. | You are thrown out through a door bricked up in 1950.
  library_stacks:
    name: the Central Library stacks
    text: Seven miles of shelving run downhill, and get warmer. A trolley waits at the top of the slope. The card catalogue is muttering in its drawers.
    again: Something a long way down says "Shh", although you have not.
    things:
      shelving: Fiction stops after two miles. Past that it is all true.
      trolley: It has a brake, a lamp and three days' water.
      catalogue: Under your name it says "see also", and then somebody you have been trying to forget.
    search: Shake out the returns
    found: Somebody has been keeping their place with {prize}.
    way_in: Request {prize} from closed access
    obstacle:
      kind: puzzle
      text: The catalogue lists {prize}, at the bottom of the hill, under a system invented by a librarian who went strange.
      goal: find the right shelf
      topics: {system: Things are arranged by how they made him feel.}
      approaches:
        - Think as he did | Investigation | It is under Misgivings, Slight, next to a book on owls. | You spend an hour in Regret, and find only yours.
        - Ride the trolley down, and snatch | Athletics, harm | You take it off the shelf at thirty miles an hour. | You stop in Oversize.
  pier:
    name: the end of the Marine Pier
    text: It has burnt down twice, and both earlier piers show at low tide. Anglers doze along the rail. A mechanical sailor sits in a glass case, next to the telescope.
    again: The band of 1908 is playing somewhere under your feet.
    things:
      piers: They stand one inside another, like cups. The oldest is the busiest.
      anglers: They are after the things that people meant to say here. They throw back the small ones.
      sailor: For a coin he laughs. For two he tells you what at.
      telescope: It shows the far shore as it would be if you had moved there.
    search: Try the coin trays in the arcade
    found: Teetering on the edge of the penny falls is {prize}, and for once it drops.
    way_in: Climb down for {prize}
    obstacle:
      text: Caught in the ironwork below is {prize}. It is on the second pier, which is still, in a quiet way, on fire.
      goal: get it off the burning pier
      approaches:
        - Go down the girders | Climbing, harm | The flames are sepia, and hardly hurt. | Some of them have kept their colour.
        - Persuade an angler to cast for it | Persuasion | He lands it first go, and asks to be photographed with it. | He brings up "I never loved you, Norman", and has to be left alone.
  tip:
    name: the tip on Marsh Road
    text: Gulls wheel over skips marked Wood, Metal, Rubble and Cursed. The attendants have furnished their cabin like a palace. A row of rescued dolls is wired to the fence.
    again: The dolls have been expecting you.
    things:
      gulls: They have eaten things from the fourth skip, and some now have opinions.
      skips: Cursed is mostly mirrors, monkeys' paws and exercise bikes.
      cabin: It has a chandelier, three thrones and no kettle that works.
      dolls: They came back every time they were thrown out, so they were given jobs.
    search: Pick over the too-good-to-throw table
    found: Inside a fondue set is {prize}.
    way_in: Go into the Cursed skip after {prize}
    obstacle:
      kind: strange
      text: Right at the bottom of the fourth skip is {prize}, under a wardrobe that has had three families.
      goal: get it out from under the wardrobe
      approaches:
        - Salt yourself and climb in | Warding | Everything draws back from you like slugs. | You missed a bit, and a music box gets you by it.
        - Tell the attendant that it is in the wrong skip | Bureaucracy | He goes in head first, in a fury, and hands it to you to dispose of properly. | He asks whether you came in a van.
        - Heave the wardrobe off | Athletics, harm | It goes over, with a cry of coat hangers. | The door opens, and you are some time getting back.
  ferry:
    name: the Corporation Ferry
    text: It has crossed so often that it no longer needs the engine, or strictly the river. Commuters walk round the deck, anticlockwise. The lifebelts bear the names of earlier boats.
    again: It is just coming in. It is always just coming in.
    things:
      engine: It was taken out in 1990. The engineer comes in to make the noise.
      river: Brown, wide and, tonight, optional.
      commuters: They have walked this way round since 1880. It is what winds the tide.
      lifebelts: Thrown, they go to where those boats are now.
    search: Feel along under the slatted seats
    found: Wedged behind a life jacket is {prize}.
    way_in: Get across the deck to {prize}
    obstacle:
      text: On the hatch in the middle of the deck lies {prize}. Four hundred commuters are going round it, six deep, and have never broken step.
      goal: get through the commuters
      approaches:
        - Fall in, and work inwards a lap at a time | Stealth | It takes nine laps, and you are offered a job in insurance. | You are delivered to the gangway with everybody else.
        - Call "Mind your backs" like a deckhand | Leadership | A lane opens, and the tide hesitates. | Not one newspaper is lowered.
  roundabout:
    name: the Ring Road roundabout
    text: So many have gone round it the same way that the middle has become holy. Rabbits graze under the chevrons. Hubcaps have been laid about a small, perfect hawthorn.
    again: You have to go round twice before it lets you off.
    things:
      rabbits: They have never seen a fox, and believe that the traffic is worshipping them. They are right.
      chevrons: They all point the one true way.
      hubcaps: Offerings. Nobody remembers making them, only a bump.
      hawthorn: It is sponsored by a firm of conservatory fitters, who have prospered uncannily.
    search: Comb the long grass
    found: Among things flung from car windows in anger is {prize}.
    way_in: Ask the rabbits for {prize}
    obstacle:
      kind: strange
      text: The rabbits have taken {prize} into the shrine. An enormous doe sits in the entrance, with the calm of one to whom lorries give way.
      goal: get it from the shrine
      approaches:
        - Approach clockwise, signalling | Witchcraft | You are recognised as one of the faithful. | You are in the wrong lane, and she thumps.
        - Offer a garage sandwich's lettuce | Animal Handling | It is accepted. Your request is pushed out by two novices. | It has mayonnaise on it. There is a schism.
  marketing_suite:
    name: the marketing suite of The Quarter
    text: It smells of nothing. A white model of the city stands under glass, with your street left off. There is a bowl of green apples, and a sofa that has never been sat on twice.
    again: It has no memory of you.
    things:
      model: The tiny people all have somewhere to be. One has got to the edge, and is hammering on the glass.
      apples: They are the same apple.
      sofa: Your dent fills in before you are quite up.
    search: Try the drawers of the show kitchen
    found: Only one drawer is real. In it, with the staff's whole lives, is {prize}.
    way_in: Get {prize} out of the back office
    obstacle:
      kind: stealth
      text: Through a glass wall you can see {prize} on a desk. A couple from the brochure are standing in the doorway, laughing at a salad with no faces.
      goal: get into the back office
      approaches:
        - Drift past, holding a coffee | Deception | They take you for page six. | You have pores. They notice.
        - Do the same thing three times, and start a habit | Witchcraft, difficult | It is the first that the place has had. The door opens for you as it always does. | It will not take. It is like knitting on glass.
        - Crumple them | fight 2 show_person | They fold along the staples. | You had not known that paper could cut so deep.
