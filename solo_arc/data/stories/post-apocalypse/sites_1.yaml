sites:
  great_net:
    name: the Great Net
    text: Half a mile of trawl and tennis court bellies out between pylons. Pickers move across it like spiders, dropping the night's catch into bins.
    again: The net has been picked clean, and is already filling.
    things:
      net: It has been mended so often that it is mostly mend.
      pickers: They work with their backs to the west, and wear dustbin lids on them.
      bins: They are marked FOOD, CLOTH, PRINT and DON'T KNOW.
    search: Dig through the bin marked DON'T KNOW
    found: Between a shuttlecock and part of a trombone is {prize}.
    way_in: Get {prize} down from the top of the net
    obstacle:
      kind: physical
      text: Sixty feet up, where the mesh is rotten and no picker goes, the Wind has {prize} pinned like a medal.
      goal: get it off the net
      approaches:
        - Go up the windward face | Climbing, harm | The gale presses you on so hard that it is like crawling over a bed. You pick it off. | A yard of mesh gives, and you are picked out lower down with the rest of the catch.
        - Slack the guys and spill the top panel | Ropework | The net curtsies, and puts it in your hand. | The net shrugs, and keeps it.
  services:
    name: the Services
    text: Sail-carts strain at their chains in the lorry park. Inside, skippers sit round an urn that has not been emptied since the Still, beside a glass cabinet with a claw in it.
    again: The same skippers are at the same table, just about to leave.
    things:
      carts: Each has a name on the bow and somebody else's on the wheels.
      urn: It is topped up daily. In theory, some of the tea is from before.
      cabinet: A heap of plush rabbits lies under the claw. They are the only things in the country that have never been out of doors.
      skippers: They are all describing corners.
    search: Feel down the backs of the seats
    found: Among thirty-one years of sugar packets, you touch {prize}.
    way_in: Win {prize} from the claw
    obstacle:
      kind: puzzle
      text: Whatever is left on the tables goes into the cabinet, and there, on the rabbits, lies {prize}. The claw is worked by pedals. Nobody living has seen it hold anything.
      goal: get it out of the cabinet
      approaches:
        - Find the screw that makes it lose | Electronics | It was set to one win in ten thousand. You take your prize, and the whole room has a rabbit. | You set it to none.
        - Put an arm up the chute | Sleight of Hand | Up to the shoulder, while looking bored. It drops into your fingers. | You are freed with dripping.
        - Offer the manager a fair price | Negotiation | There has been a key all along. She asks you not to spread that about. | She points to the pedals, and says that it is a game of skill.
  sorting_office:
    name: the Sorting Office
    text: Pigeonholes line a railway tunnel for further than you can see. Sorters glide by on a pump trolley, and one clerk sits at a counter with a pair of scales.
    again: The queue has moved up by one.
    things:
      pigeonholes: Some are labelled with towns, and some with guesses.
      trolley: It is the only thing in the country that goes west as easily as east. People come just to ride on it.
      counter: There is a pen on a chain. Visitors are always touched to see something so well tied down.
      scales: Letters going west are charged by the ounce. Letters going east are thrown out of the door.
    search: Look through the tray of things that fell out of parcels
    found: Tagged "Found loose", in beautiful writing, is {prize}.
    way_in: Claim {prize} at the counter
    obstacle:
      kind: social
      text: Somebody has stuck a stamp on {prize}, and so it is post. It has no address. The clerk is prepared to keep it until it gets one.
      goal: have it delivered to you
      approaches:
        - Find the rule that covers it | Investigation | Unaddressed matter goes to The Occupier. You occupy the spot in front of the counter, and he hands it over with respect. | There is a later rule.
        - Address it while he is weighing something | Sleight of Hand | He turns back, reads it, looks at you, and says that this has just come. | The chain on the pen is two inches too short.
  the_organ:
    name: the Organ
    text: A tower block has been stripped to its girders, and each one sounds a note. The stairs still go up. In the basement a tuner lives among heaps of rags.
    again: You feel it in your teeth before you see it. It is a little flat today.
    things:
      girders: Together they make a chord that has been about to resolve for thirty-one years.
      stairs: On the ninth landing there is a doormat.
      tuner: She is stone deaf, and does it through her feet.
      rags: They are for muffling any girder that brings on labour or kills hens.
    search: Turn over the tuner's rags
    found: Rolled up in half a curtain is {prize}.
    way_in: Fetch {prize} from the eleventh floor
    obstacle:
      kind: strange
      text: The tuner has used {prize} to stop a buzz on the eleventh floor. The way up is past the low girder, whose note makes people certain that someone is standing behind them.
      goal: get past the low note
      approaches:
        - Climb, and do not look round | Composure | Someone follows you for six floors, and you bid them good day. You come down with it. | You look round. You are next aware of being in the basement, with tea.
        - Damp the girder with a sling and a mattress | Ropework | The dread stops like a tap. You stroll up and help yourself. | It goes up a third, and now you are certain that you have left something on.
  the_tumble:
    name: the Tumble
    text: Everything that ever rolled has fetched up against this ridge. There are wheelie bins at the bottom and trampolines on top, and burrows have been driven in between.
    again: A water tank has arrived since you were here.
    things:
      bins: They still have their house numbers. People come to visit their own.
      trampolines: There are eleven thousand. The young believe that they were for catching things, and that the Still knew what was coming.
      burrows: Each has a claim stake at the mouth, and a pair of feet.
    search: Lift some lids
    found: In number 42, quite dry, is {prize}.
    way_in: Cross the trampolines to {prize}
    obstacle:
      kind: physical
      text: Out in the middle of the top layer, caught in the springs, is {prize}. Anyone who bounces here comes down in the next parish.
      goal: cross without bouncing
      approaches:
        - Walk the rims | Acrobatics, harm | Knees bent, like a waiter on a ship. You get there and back. | One small bounce, one larger, and the end of your tether.
        - Tunnel up from underneath | Digging | You come up through a stratum of footballs, exactly below it. | You come up under the wrong one, and it has a pond in it.
  quiet_room:
    name: the Quiet Room
    text: Forty feet down, behind three doors, is a cellar lined with mattresses. Customers sit along a bench with their mouths a little open. An attendant turns an hourglass.
    again: The third door shuts, and your ears ring with nothing.
    things:
      mattresses: People push notes between them, saying what they heard. Mostly it is their own stomachs.
      bench: A big hauler at the end is crying, very carefully.
      hourglass: It has been wrapped in a sock. There were complaints about the sand.
    search: Slide a hand between the mattresses
    found: An arm's length in, you close your fingers on {prize}.
    way_in: Get {prize} from under the bench
    obstacle:
      kind: stealth
      text: Under the far end of the bench lies {prize}. In between are nine people who have saved all year for this hour, and every buckle that you own.
      goal: fetch it without a sound
      approaches:
        - Cross between heartbeats | Stealth | It takes a quarter of an hour. Nobody knows that you were born. | Your knee cracks. It is like a gun, and all nine look at you until you have gone back.
        - Have it passed along, in the smallest Hand | Signalling | It comes from lap to lap, like a collection plate. | In this light they take it for a remark about the hauler.
  buried_street:
    name: the buried street
    text: Two rows of chimneys stick out of a dune. Each has a windlass over it and a miner's name on it. A lamp post, knee high, marks the corner.
    again: The dune has taken one chimney and given back another.
    things:
      chimneys: The miners call down before they go in. It is only manners.
      windlass: It has just brought up a drawer, with the spoons still in their places.
      post: A notice on it asks about a cat. The miners keep an eye out.
    search: Sieve the spoil heap
    found: The sand runs through, and leaves you {prize}.
    way_in: Go down to number nine for {prize}
    obstacle:
      kind: physical
      text: A miner left {prize} on the mantelpiece at number nine, and then the ceiling began to tick. Nobody has been down since.
      goal: get it out of number nine
      approaches:
        - Prop the ceiling as you go | Digging | A wardrobe, a bookcase and an ironing board. You wipe your feet on the way out. | The ironing board folds, as they always did. You get out ahead of the sand.
        - Go in by next door | Scavenging | These houses were all alike, and the lofts join up. You come down the stairs like a resident. | Next door had an extension, and you are lost in it for an hour.
  lying_forest:
    name: the Lying Forest
    text: The oaks have grown flat, all pointing east, and the path runs along their trunks. Bluebells flower in the dark underneath. Something has been rooting among them.
    again: You step up onto the first tree, and the whole wood flexes.
    things:
      oaks: They are in excellent health. They have simply stopped arguing.
      path: It is marked with nails, and forks where the tree does.
      bluebells: You have to lie on your face and look through a gap. There is a worn place where people do.
    search: Reach into the hollows of the trunks
    found: A squirrel has laid up forty acorns and {prize}.
    way_in: Go under the trees for {prize}
    obstacle:
      text: Through a gap you can see {prize}, worked into the bedding of a drift boar. The boar is at home. There is two feet of headroom, and it was bred for that.
      goal: rob the boar's bed
      approaches:
        - Lay a trail of acorns | Animal Handling | It goes off like a customer following a smell of bread. You are in and out. | It eats them, and returns to bed refreshed.
        - Creep in from the east | Stealth, difficult | Your scent goes the other way. You draw it out from under a twitching ear. | An eye opens, level with yours. You leave backwards.
        - Go in and dispute it | fight boar | It remembers an appointment, and you have the bed to yourself. | You are posted back up through the gap.
  cathedral_market:
    name: the Cathedral market
    text: The west front stands by itself, and the stalls run away from it in a strip exactly as wide as the calm. Stone saints look down. The rose window has been stopped with road signs.
    again: The Wind has shifted a hair, and the whole market has moved a foot to the left.
    things:
      stalls: Near the wall they sell paper and flour. At the far end they sell anvils.
      saints: Those on this side have kept their faces, and look embarrassed about it.
      window: When the sun sets, GIVE WAY shines round the edges.
    search: Try the stall where everything is one turnip
    found: Under a tray of remote controls is {prize}. You owe a turnip.
    way_in: Bid for {prize}
    obstacle:
      kind: social
      text: Lot thirty is {prize}. The auction is held in Hand, so that it is dangerous to scratch, and a dealer in a fur hood has noticed that you want it.
      goal: outdo the dealer
      approaches:
        - Show a guilty interest in lot twenty-nine | Deception | He spends all that he has on a bathroom scale. Yours goes for a bootlace. | You are now the owner of lot twenty-nine, and lot thirty is still to come.
        - Work out what he really wants | Insight | He wants somebody to ask about the hood. After ten minutes he drops out of the bidding, and wishes you joy of it. | You ask after his wife. She is with the auctioneer now.
  airfield:
    name: the airfield
    text: Five airliners hang on their chains, a yard off the ground, flying. Families live in them. Rope ladders trail from the doors, and a luggage cart does duty as a hen house.
    again: There is some turbulence, and the washing has been taken in.
    things:
      airliners: By the dials, the oldest has been to the moon and back twenty times.
      chains: A child goes round with a hammer every hour, listening.
      ladders: It is polite to ask, at the top, whether you are in time for the flight.
      cart: The hens have all been labelled for Tenerife.
    search: Go through the seat pockets
    found: Behind a card about what to do in an emergency is {prize}.
    way_in: Ask in First Class for {prize}
    obstacle:
      kind: social
      text: The hereditary Captain has {prize} in an overhead locker, beyond the curtain. Nobody from the back has ever been through the curtain.
      goal: get at the locker
      approaches:
        - Behave as if you had always sat there | Deception | You complain about the noise. They bring it to you on a tray, with a hot flannel. | You say thank you to somebody, and are found out.
        - Go along the outside to the front door | Climbing, harm | You are at a height of nine feet and a speed of seventy knots. The locker is just inside. | You slide the length of the fuselage, past every window.
        - Cure the shudder in the tail | Repair | The soup lies flat for the first time in years. The Captain grants you a boon. | The aircraft banks, and everyone's furniture goes to one side.
  the_eddy:
    name: the Eddy
    text: Between two hills the air goes gently round, and a wall of leaves and paper goes with it. There is a bench in the middle. Anglers sit along the rim with long poles.
    again: The same umbrella comes round, like an acquaintance.
    things:
      leaves: Some are from trees that there are no more of.
      paper: A bus ticket passes every four minutes. People boil eggs by it.
      bench: It is in memory of Doreen, who loved this view.
      anglers: One has been after the same crossword for six years.
    search: Rake through what has settled under the bench
    found: At the still centre of everything lies {prize}.
    way_in: Catch {prize} as it comes round
    obstacle:
      kind: puzzle
      text: Thirty feet up, between a party hat and a tax demand, goes a carrier bag with {prize} in it. It is visible for about a second on each lap.
      goal: take it out of the air
      approaches:
        - Work out where it will dip | Weather Sense | You walk to a certain thistle and hold out your hand. The anglers take off their hats. | You get the tax demand.
        - Put a line through it | Shooting | You get it by the handle, and reel it in. | Your bolt joins the circulation. Everybody ducks, every four minutes.
  underpass_school:
    name: the Underpass School
    text: Forty children are clipped to one rail, by height. The alphabet is painted along the tiles, and there is a nature table with a rope over it.
    again: Forty pairs of hands bid you welcome, in a singsong.
    things:
      rail: When one child is sent to the back, they all have to go.
      alphabet: A is for Anchor. U is for Umbrella, and is thought to be a joke.
      table: It has a coconut, a foreign wasp, and a jar labelled STILL AIR, DO NOT OPEN.
    search: Look over the nature table
    found: Labelled "Found by Maisie, aged 6" is {prize}.
    way_in: Ask the teacher for {prize}
    obstacle:
      kind: social
      text: The teacher has confiscated {prize} until the end of term. She might think again for anyone who would take the class for twenty minutes, while she goes and lies in a cupboard.
      goal: survive the lesson
      approaches:
        - Explain what a picnic was | Storytelling | They get the idea at last, and are appalled. The teacher unlocks her desk. | You are asked what held the sandwiches down, and order is never restored.
        - Teach them a new knot | Ropework | Forty bowlines, and silence. She gives it to you with a gold star. | They learn it well enough to use it on you.
  the_haul:
    name: the Haul
    text: A cable as thick as a leg creeps west along the slow lane, with carts shackled to it. Oxen and debtors walk round a capstan. A tallyman keeps the score on a slate.
    again: The cart that you noticed last time has gone nearly forty yards.
    things:
      cable: It is nine miles long, and has a name, which is not used in front of children.
      capstan: The bars have been worn to fit hands.
      slate: Each turn pays off a little, and each dinner adds a little more.
      carts: The skippers ride in them, facing backwards, and try not to catch anyone's eye.
    search: Walk the verge where things drop off the carts
    found: Trodden into an ox print is {prize}.
    way_in: Get {prize} out of the tallyman's box
    obstacle:
      text: The tallyman took {prize} off a debtor, against interest. It is in the box that he sits on, and he has two guards to help him sit.
      goal: get the box opened
      approaches:
        - Check his arithmetic | Investigation | By his own slate, six of these people were free last spring. He gives you what you want, and you tell them anyway. | He rubs out the column with his sleeve.
        - Work off the pledge at the capstan | Athletics, harm | Two hundred turns. You are handed it, and walk in a curve for the rest of the day. | You faint at ninety, and are charged for the water.
        - Tip him off the box | fight 2 wall_man as guard | The capstan stops, so that everyone can watch. You take only the one thing. | The guards drop you in the fast lane.
  garden_centre:
    name: the garden centre
    text: Six hundred concrete gnomes stand in ranks, facing west, with their features worn away. Offerings are wedged between their boots. A keeper goes along the rows with a pot of red paint.
    again: They have not given an inch.
    things:
      gnomes: They were out in it on the first night, and they are out in it now. People find that this helps.
      offerings: Milk teeth, mostly, and the clips of those who were never found.
      keeper: He does the hats. By the time that he reaches the end, the first are bare again.
    search: Look behind the back rank
    found: In a little concrete wheelbarrow is {prize}.
    way_in: Take {prize} from the Fisherman
    obstacle:
      kind: moral
      text: Somebody has offered up {prize} to the eldest gnome, the one with the rod. What is given to the Fisherman is his. Several mourners are present.
      goal: get it back from the Fisherman
      approaches:
        - Stand his watch for him | Survival, harm | You face west for an hour, in the front rank, without moving. The keeper pays you, and paints your hat. | You last eleven minutes. The gnomes say nothing.
        - Tell the mourners what it might save | Persuasion | A widow unhooks it herself. She says that he only ever fished for the company. | They have all needed something, they say, and they left it there.
  sunk_bus:
    name: the Number 38
    text: A double-decker is sunk to its upper windows, as a halt for travellers. There is a lamp, a visitors' book, and a bell that you ring once on arriving.
    again: Somebody has been and gone, and left the blanket folded.
    things:
      lamp: It runs off a toy windmill, which is replaced weekly.
      book: The last entries are "Windy", "Windy", and "Twins, both well".
      bell: Once means a friend. Nobody has ever rung it twice, in case the bus should go.
    search: Look under the back seat
    found: Where the bad children used to sit, someone has stowed {prize}.
    way_in: Go downstairs for {prize}
    obstacle:
      text: The last traveller dropped {prize} down the stairs. The lower deck is dark and half full of sand, and two low dogs have taken it for the season.
      goal: fetch it from the lower deck
      approaches:
        - Sit on the stairs until they are used to you | Animal Handling | One of them brings it to you. It does not know why, and looks troubled by some old memory. | They get used to you, and begin on your boot.
        - Fish through the driver's periscope | Scavenging | A coat hanger, a bootlace and some gum. Up it comes. | You land a ticket machine.
        - Go down and clear the bus | fight 2 low_dog | They get off by the emergency door. | You go back upstairs, where there are plenty of seats.
