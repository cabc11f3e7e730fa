sites:
  backwards_mill:
    name: the Sabbath Mill
    text: One day in seven the wheel turns backwards, while the stream takes its share of the work home. This is the day. Flour is climbing the chute, and whole grain is hopping out of the stones.
    again: The mill is still undoing Thursday.
    things:
      wheel: The drips go up to it.
      stream: It has the look of somebody counting their wages.
      chute: A mouse is going up it tail first, resigned.
      stones: Put in a crust and you get an ear of wheat, and a short, bewildered summer.
    search: Sift the sacks that are emptying themselves
    found: Newly unground, and as good as ever, is {prize}.
    way_in: Get {prize} off the wheel
    obstacle:
      text: Wedged between two paddles is {prize}. It comes up, shows itself, and goes under again, a little drier each time.
      goal: get it off the turning wheel
      approaches:
        - Ride the wheel round | Swimming, harm | You come up with it, drier than you went in. | You are hit by a paddle, and get the bruise beforehand.
        - Drop the sluice | Repair | The wheel stops, and the stream taps its foot until you are done. | You wind it the usual way, which today is the other.
  founders_pit:
    name: the Bellfounders' Pit
    text: The sand is still warm from the last casting. A clay mould as tall as a cottage stands by the furnace. Nobody may swear here, lest it get into the metal, so there is a list of permitted words.
    again: Somebody drops an ingot on his foot, and says "Primroses."
    things:
      sand: Every cat in the parish is lying on it.
      mould: The inscription is backwards, and reads like a threat.
      furnace: It has had the spoons of nine villages.
      list: Primroses, Bother, Well I Never and, for burns only, Crumpets.
    search: Pick through the scrap waiting to be melted
    found: Inside a dented kettle is {prize}.
    way_in: Crawl under the mould for {prize}
    obstacle:
      text: An apprentice has kicked {prize} under the mould. The crawlway is as hot as a loaf, and full of corners.
      goal: fetch it out, in clean language
      approaches:
        - Crawl in and bear it | Composure, harm | You say "Bother" with such force that the founders applaud. | You say something else. They drag you out, and the bell will always have an edge to it.
        - Jack up the mould and reach under | Repair | You have it, and the mould stands truer than before. | It tilts and drops back, and eleven men say "Well I never."
  inns_of_hedge:
    name: the Inns of Hedge
    text: Lawyers keep chambers in a mile of hollow hawthorn. Fees go in at the nests, and opinions are hung out on the thorns to dry.
    again: The hedge murmurs that this counts as a second consultation.
    things:
      hawthorn: Very old, and impossible to get through without leaving something behind.
      nests: One junior has been raised by thrushes, and is doing well.
      opinions: Each says "On the one hand". The other hand is extra.
    search: Go along the bottom of the hedge
    found: Among the spent arguments and snail shells is {prize}.
    way_in: Sue for {prize}
    obstacle:
      kind: social
      text: A serjeant-at-law has just impounded {prize} as an exhibit, in a case whose parties died under the old king. His champion is oiling a sword.
      goal: get the exhibit released
      approaches:
        - Move that the case be decided | Law, difficult | He gives you the exhibit to stop you. It has put three sons through school. | He gets an adjournment, with a look of love.
        - Swap it for something with the same label | Sleight of Hand | Exhibit F is now a turnip, and the case is the stronger for it. | A wren objects.
        - Argue with the champion | fight champion | He concedes the point, which is at his throat. | You are overruled, with the flat.
  repossessed_hall:
    name: the ruins of Overdue Hall
    text: It was repossessed in a single night. Brambles sit at the table in the family's chairs, an ash tree is going up the staircase, and the portraits have been gone over with moss.
    again: The brambles have got as far as the cheese.
    things:
      brambles: The one at the head has the squire's stoop already.
      table: The soup plates are full of tadpoles.
      staircase: The ash takes one step a year, and has a hand on the banister.
      portraits: Everyone has been given a green beard, without malice.
    search: Try the drawers of the sideboard
    found: Between the fish knives and a hedgehog is {prize}.
    way_in: Join the table for {prize}
    obstacle:
      kind: strange
      text: The brambles are passing {prize} round with the port, at about an inch an hour. There is one empty chair.
      goal: get it from the diners
      approaches:
        - Sit down and behave beautifully | Folklore | You praise the blackberries, and it is passed to you out of turn. | You reach across somebody, and are shown out through the window.
        - Lay about you | Swordplay, harm | It is the first scene there has been in that room for years. | They close ranks, as old families will.
  mole_embassy:
    name: the Mole Embassy
    text: It is a low, dark, well-made room. There is a rack for visitors' spades, a dish of worms, and a map of the country as seen from underneath.
    again: You are announced, by smell.
    things:
      rack: Each spade has been given a ticket, and a look.
      worms: It is enough to take one and hold it.
      map: Cathedrals are shown as minor obstructions. Your own village is called Good Loam.
    search: Sift the spoil heap by the door
    found: Turned up from who knows where is {prize}.
    way_in: Petition the ambassador for {prize}
    obstacle:
      kind: social
      text: The ambassador has {prize} in the diplomatic bag. He is four inches long, and has not forgotten the business of the bowling green.
      goal: get the bag opened
      approaches:
        - Cede him a lawn | Negotiation | It is not yours, but that is usual in treaties. | He has had that lawn since April.
        - Feel your way to the bag | Stealth, difficult | You move like a root, and are taken for one. | You are the only one here who thinks that it is dark.
  tithe_barn:
    name: the great tithe barn
    text: Jars of birdsong and bales of morning mist are stacked to the rafters, ready for quarter day. A pair of scales hangs in the doorway.
    again: A bale has burst, and it is six in the morning at the far end.
    things:
      jars: Mostly sparrow, with a layer of nightingale on top.
      bales: Your hand goes in, and comes out wanting breakfast.
      rafters: The lighter rents have got loose up there. Somebody's good opinion of himself is bumping along the ridge.
      scales: They can weigh a sigh, and tell if it has been watered.
    search: Look behind last quarter's returns
    found: Under a crate of substandard dreams is {prize}.
    way_in: Climb the stack for {prize}
    obstacle:
      kind: stealth
      text: Somebody has left {prize} on top of nine hundred jars of cockcrow. The barn keeper is asleep against the bottom row.
      goal: get it down quietly
      approaches:
        - Lower yourself from a rafter | Climbing | You hang like a spider, and lift it clear. | One jar goes. The keeper gets up, dresses, and takes an hour to drop off again.
        - Wake him and say that you are the audit | Deception | He fetches it himself, and begs you not to open the nightingale. | The audit is his brother. He goes back to sleep.
  gallows_common:
    name: Gallows Common
    text: The gibbet took root and flowered, which was held to be a pardon. Beans have been trained up the ladder. The hangman keeps a stall, and sells cuttings.
    again: More petals have come down. The hangman is sweeping them into a neat drop.
    things:
      gibbet: A double pink, and very free-flowering.
      ladder: Thirteen rungs, and the best beans are at the top.
      stall: '"Hardy. Likes a crossroads. Will support a good weight."'
    search: Dig where the highwaymen left things
    found: In a rotted boot is {prize}.
    way_in: Get {prize} from the footpads
    obstacle:
      text: Two footpads, who have had no fear of anything since the gibbet flowered, are picnicking under it and tossing for {prize}.
      goal: get it from the footpads
      approaches:
        - Observe that the blossom is going over | Intimidation | They look up, and feel their collars, and remember an appointment. | They have been told that it is a perpetual.
        - Spoil the picnic | fight 2 hedge_robber as footpad | They leave you the hamper as well. | You are hung on the gibbet among the bees, until your belt gives.
  leavers_quay:
    name: the Leavers' Quay
    text: Half-built ships crowd the mud, with families already living in them. A lookout sits on a mast. Nobody knows for certain that there is anywhere else, and the chart reflects this.
    again: '"Nothing yet," calls the lookout.'
    things:
      ships: One is thatched.
      mud: It belongs to the estuary, and charges by the keel.
      lookout: She saw something in May, but it was a speck on her eye. They have named it.
      chart: The coast, and then a large, hopeful margin.
    search: Go through what people have decided not to take
    found: Between a mangle and a box of grudges is {prize}.
    way_in: Cross the mud for {prize}
    obstacle:
      text: A child has launched {prize} in a pudding basin, to see if there is anywhere else. It has stuck on a bank, and the tide has turned.
      goal: reach the basin before the sea does
      approaches:
        - Take a skiff down the creek | Boating | You bring it in, and are asked eagerly what the natives were like. | You go aground, in front of four hundred experts.
        - Run over the mud on barrel staves | Running | It is a matter of never being anywhere for long. | You are drawn out with a horse. The basin has not stirred.
  goose_college:
    name: the Goose College
    text: Witnesses are reared here in silence, on plain food. The students pace a cloister round a square pond. Over the gate is a motto.
    again: Two hundred undergraduates note the time of your arrival.
    things:
      students: The first years still honk. The third years just look.
      cloister: Two servants are paid to make small promises in it, for practice.
      pond: Nothing said on the pond is evidence. It is where they go to unwind.
      motto: WE HEARD THAT.
    search: Feel under the straw in the lecture room
    found: Somebody has been trying to hatch {prize}.
    way_in: Go before the Provost for {prize}
    obstacle:
      kind: moral
      text: The Provost, a gander of thirty, has confiscated {prize}. The porter says that he will give it up to anyone who tells him something true and discreditable.
      goal: satisfy the Provost
      approaches:
        - Tell him the one you have never told | Composure | He hears it through. He has heard worse, and stands up off the goods. | You put in an excuse at the end. He shuts his eyes.
        - Offer him a lettuce | Animal Handling, harm | Thirty years of plain food. He looks to left and right. | He has broken the arm of a judge for less.
  frost_counting_house:
    name: the Frost's Counting House
    text: It stands at the edge of a pond, correct in every detail down to the ledgers and the coal scuttle, and all of ice. It is generally gone by ten, but the Frost is behind with the books.
    again: It has been put up again, with a new wing.
    things:
      pond: A duck has been frozen in, and is being charged for storage.
      ledgers: Every bud in the county is listed, with a date.
      scuttle: The Frost has seen one through a window, and thinks that it is an ornament.
    search: Look in the out tray before it melts
    found: Under a paperweight of solid dew is {prize}.
    way_in: Open the safe for {prize}
    obstacle:
      kind: puzzle
      text: You can see {prize} quite clearly, since the safe is made of ice. So is the lock, and you can see that too.
      goal: open the ice safe
      approaches:
        - Pick it before it notices your warmth | Lockpicking | It is a pleasure to watch the wards go over. | The pick freezes to the lock, and your tongue to the pick.
        - Give it notice of spring | Clausecraft | You produce one snowdrop, as evidence. The door runs down into your boots. | The Frost refers you to several Aprils.
  weir_of_complaints:
    name: the Weir of Complaints
    text: People come to shout their grievances into the water. There is a railing to grip and a booth that sells lozenges. Downstream, the fish are bitter.
    again: The same man is still on about his brother.
    things:
      water: It comes over white and goes on brown.
      railing: Wrung into a spiral.
      booth: The woman in it has never had a cross word, and does not see the attraction.
      fish: One looks up, as if to say that it is all right for some.
    search: Rake the grating
    found: Flung in by somebody who had had enough is {prize}.
    way_in: Go out along the sill for {prize}
    obstacle:
      text: Halfway across, {prize} is caught on a snag, just clear of the water. To get there you must pass in front of everybody who is shouting.
      goal: get along the sill and back
      approaches:
        - Walk it, and take nothing personally | Acrobatics, harm | You are called a bad landlord, a false lover and a goat, and keep your feet. | One of them is true, and you go over.
        - Ask if anybody has had a nice day | Leadership | In the appalled hush the river drops a foot. | You have given them a new subject.
  cracked_bells:
    name: the Cracked Bells' Graveyard
    text: They lie mouth-up in the grass, full of rain, and murmur at the old hours. Each has a slate with the name of its village. The clappers are buried apart.
    again: It must be the hour. Rings are spreading on all the water.
    things:
      grass: It lies very flat here, out of respect.
      rain: Look in, and you see the tower that the bell used to look out of.
      slate: You have not heard of any of these villages. That is what happens.
      clappers: A row of small mounds, still ticking.
    search: Dip an arm in each bell
    found: In a little treble, too cracked to hold the rain, is {prize}.
    way_in: Get {prize} from under the great bell
    obstacle:
      text: One bell lies mouth-down, and through the crack you can see {prize}. She is called Old Margery, and she was ringing when her town went under.
      goal: get under Old Margery
      approaches:
        - Knock out the rest of her peal on the others | Bell Ringing | When her turn comes she cannot help it, and lifts. | You get the order wrong. She sinks a little into the turf.
        - Lever her up | Athletics, harm | She rises a hand's breadth, and lets out a breath of old smoke. | The pole breaks, and she says one word, through your whole skeleton.
  shifting_inn:
    name: the Shifting Inn
    text: It stands on a wandering road, and the landlord looks out each morning to see what language to speak. The tables have rims. There is a till with forty compartments.
    again: It has come round again, with snow on one side and a parrot.
    things:
      road: It is lying quiet just now, with one bend twitching.
      landlord: He has been trying to get home to his wife for six years, and has twice gone past.
      tables: The beer leans a little on corners.
      till: Coins, cowries, and one compartment of teeth.
    search: Look in the rack of letters for guests
    found: Marked TO BE CALLED FOR, in three alphabets, is {prize}.
    way_in: Fetch {prize} from the stable
    obstacle:
      kind: chase
      text: The ostler has {prize} in the stable, he is nearly sure. The stable has come uncoupled, and is a furlong behind and slowing.
      goal: get to the stable and back
      approaches:
        - Take a guest's horse | Riding | It wants its stall, and you hardly have to steer. | It wants its owner, and carries you into the dining room.
        - Work out where the road will double back | Tracking | You stand by a hedge, and step aboard as it passes. | You board a privy.
  apology_quarry:
    name: the Quarry of Apology
    text: For every block taken out, a mason goes down and says sorry. There is a kneeler at the rock face, and a hut where the apprentices rehearse.
    again: Somebody is saying that it was a bad time for him, and being told to start again.
    things:
      block: Finest freestone. It has been told that it is going to be a hospital.
      kneeler: Leather, and replaced monthly.
      face: It has a way of waiting for you to go on.
      hut: A sign inside says NO "IF". NO "BUT".
    search: Turn over the chippings
    found: Under a bunch of flowers that did not do the trick is {prize}.
    way_in: Get {prize} from the offended stone
    obstacle:
      text: A block that was never apologised to has got up and is standing over {prize}. The masons have all gone to lunch, some days ago.
      goal: move the stone
      approaches:
        - Find out what it is really upset about | Insight | It had wanted to be a gargoyle. You scratch it a face, and it skips aside. | You say that you are sorry it feels that way.
        - Take a maul to it | fight merestone as block | That is a great many more apologies, but smaller ones. | It has been hit by professionals.
  tenth_milestone:
    name: the Tenth Milestone
    text: It is the tenth from wherever you started. Pedlars find this convenient, and have put up a shelter and a pump. Nine paths leave, all downhill.
    again: It was ten miles again.
    things:
      milestone: It says 10. Underneath, somebody has scratched HOW, and somebody else DO NOT.
      shelter: Two men in it live next door to each other, and only ever meet here.
      pump: The water tastes of home, whoever you are.
      paths: Yours is the one that looks as though you have just been on it.
    search: Look in the hole where pedlars leave things
    found: Left for somebody who has not set out yet is {prize}.
    way_in: Go after the pedlar who has {prize}
    obstacle:
      kind: puzzle
      text: A pedlar has gone off with {prize}, and nobody saw by which path. Whichever it was, it is ten miles long.
      goal: catch the pedlar
      approaches:
        - Read the nine paths | Tracking | One has a dropped ribbon on it. You meet her coming back for it, and she swaps. | You follow a very fresh trail, and it is your own.
        - Prove that she started from here | Clausecraft, difficult | Then this is her tenth, too. She walks up from the other side, annoyed, and hands it over. | You prove that you have not arrived, and have to sit down.
