sites:
  observatory:
    name: the Observatory of the Mad Vizier
    text: Marble staircases climb to nothing, each aimed at a different star. There is a sundial the size of a church, and a brass plate giving the date of the comet.
    again: It is eleven minutes and four seconds later than you thought.
    things:
      staircases: One points at a star that was not discovered until last year.
      sundial: The railway sets its clocks by it, and denies this.
      plate: It was engraved in 1724. He was called mad for adding "Tuesday, after tea".
    search: Look in the astronomers' cubbyholes
    found: In the one for Saturn is {prize}.
    way_in: Work out which stair leads to {prize}
    obstacle:
      kind: puzzle
      text: A boy saw {prize} left at the top of the stair of the Dog Star. There are sixty stairs, unlabelled, and it is a hundred and ten in the shade.
      goal: find the right staircase
      approaches:
        - Calculate where the star would be | Navigation | You climb once, and there it is. | You have a fine view of it, from the next one.
        - Climb them all | Athletics, harm | It is the fifty-eighth. | At the thirtieth you begin to see the stars yourself.
  auction_rooms:
    name: the auction rooms
    text: Gilt chairs face a rostrum that has been bolted down and earthed. The next lots wait under a net. Nobody dares to scratch.
    again: You nod to an acquaintance, and nearly own a sphinx.
    things:
      chairs: The front row is issued with mackintoshes.
      rostrum: It has been struck by lightning twice, both times during Oceania.
      lots: Each is the Property of a Gentleman. It does not say which, or since when.
    search: Look through the box of unsold oddments
    found: Thrown in with some fish knives is {prize}.
    way_in: Bid for {prize}
    obstacle:
      kind: social
      text: Lot 88 is {prize}. It should go for a shilling, but a woman in a green veil has noticed that you want it.
      goal: secure Lot 88
      approaches:
        - Drop out at just the right moment | Gambling | She loses interest, the lot is passed, and you have it from the porter for ninepence. | She has it held over, to think about.
        - Change the tickets | Sleight of Hand | She pays four hundred guineas for a toast rack, and you pay a shilling. | A porter changes them back, and your fingers with them.
  sulphur_terraces:
    name: the sulphur terraces
    text: Yellow steam blows across a path of planks. Mud plops on either hand, and there is a stall where eggs are boiled for visitors. The mountain clears its throat.
    again: The path goes a different way, the old way having melted.
    things:
      planks: They are numbered, so that the missing ones can be ordered.
      mud: It gives things back after about a week, very clean.
      stall: The owner has a bicycle, facing downhill.
    search: Look along the edge of the mud
    found: The mountain has just brought up {prize}.
    way_in: Cross the crust to {prize}
    obstacle:
      kind: physical
      text: Twenty feet from the planks, {prize} lies on the lip of a geyser. The ground between rings like a pie.
      goal: fetch it between eruptions
      approaches:
        - Time the geyser by the eggs | Observation | It is one soft-boiled, exactly. You stroll. | That was a duck egg.
        - Swing out on the warning sign | Acrobatics, harm | You pluck it in passing, lightly steamed. | The sign was right.
  film_studios:
    name: the Alcazar film studios
    text: A plaster temple stands beside the real one, and is thought more convincing. Five hundred extras are eating sandwiches round a wind machine.
    again: It is Babylon today, with the same sandwiches.
    things:
      temple: The priests from next door come over to admire the size.
      extras: They are the actual descendants, and have been told that they do not look it.
      machine: It has three settings, which are Romance, Simoom and Wrath of God.
    search: Rummage in the property wagon
    found: Among the rubber daggers is {prize}.
    way_in: Get on to the set for {prize}
    obstacle:
      kind: stealth
      text: The set dresser has put {prize} on the high altar, and it has been in six shots. It cannot be moved until the picture is finished.
      goal: get it off the altar
      approaches:
        - Go on as the high priest | Disguise | You bear it away with such majesty that they rewrite the ending. | You are cast as the sacrifice, for eleven takes.
        - Turn the machine to Wrath of God | Repair | It is blown into your arms, followed by Babylon. | You get Romance, and some petals.
  turkish_baths:
    name: the Turkish baths
    text: Light falls through the dome in rods. On a hot slab the most dangerous people in the city lie side by side, like fish. Their clogs wait in a row.
    again: The steam has been changed.
    things:
      dome: A whisper on one side can be heard on the other. The other is booked months ahead.
      slab: Two frontiers and a divorce have been settled on it since breakfast.
      clogs: They make it impossible to creep up on anybody, or to leave with dignity.
    search: Go through the towel basket
    found: Somebody has found, too late, that a towel has no pockets. Here is {prize}.
    way_in: Get {prize} from the masseur
    obstacle:
      kind: physical
      text: The head masseur is minding {prize} for a client. He gives things only to people whom he respects, and he has one way of finding out.
      goal: win the masseur's respect
      approaches:
        - Take the full treatment in silence | Composure, harm | He folds you up, unfolds you, and calls you brother. | You tell him several things that he had not asked.
        - Try a fall with him | Brawling, difficult | It is mostly the soap, but it counts. | You cross the room on your back, and do part of the corridor.
  lighthouse:
    name: the lighthouse on Perdition Reef
    text: It is kept by two brothers who have not spoken since the comet. A white line runs up the stairs, across the table and over the cat.
    again: The cat has changed sides.
    things:
      line: It is repainted every spring, each doing his own edge.
      table: There are two cruets. One has had no salt since 1932, and will not ask.
      cat: It carries such messages as are unavoidable.
    search: Comb the rocks for what has washed up
    found: Wedged above the weed is {prize}.
    way_in: Ask the brothers for {prize}
    obstacle:
      kind: social
      text: They have put {prize} on the shelf, exactly on the line. Neither can give it to you without consulting the other.
      goal: get both brothers to agree
      approaches:
        - Find out what it was about | Insight | One saw the comet and did not wake the other. "You looked so tired," he says. You help yourself. | They both tell you, at once, through the cat.
        - Tell each that the other wants it kept | Deception | They race to press it on you. | They exchange a look, their first, and it is about you.
  consulate:
    name: the consulate above the dentist
    text: One room does for the whole nation. It has a flag, a kettle and a list, which goes round the walls twice. From below comes the sound of the drill.
    again: A line has been ruled through one item, and there is a cake.
    things:
      flag: The consul's wife made it, and the lion has her mother's look.
      kettle: It is the only state property that has never been abroad.
      list: It gives everything taken since 1798, with the present address and the opening hours.
    search: Help with the filing
    found: Under Pending, which is all of it, is {prize}.
    way_in: Get {prize} out of the diplomatic bag
    obstacle:
      kind: social
      text: The consul has sealed {prize} in the diplomatic bag. It may be opened only for the envoy of a friendly power, and he has never had one.
      goal: have the bag opened
      approaches:
        - Present your credentials | Etiquette | He plays the anthem on a comb, and breaks the seal with wet eyes. | You sit down during what turns out to be the anthem.
        - Unpick the bottom when the drill starts | Sleight of Hand | It is a long filling, and you have time to sew it up. | The patient faints, and the first stitch rips in dead silence. He puts in two more.
  explorers_club:
    name: the Explorers' Club
    text: The members doze under the heads of animals. A great map shows everything that they have found, in pink. The people who showed them the way use the side door.
    again: One of the members has been dusted.
    things:
      members: That one discovered a lake, on which forty thousand people were living at the time.
      heads: The gnu has the most intelligent expression in the room.
      map: The waiters correct it at night.
      door: Behind it is a much better party.
    search: Look down the backs of the armchairs
    found: Behind a major-general, who does not wake, is {prize}.
    way_in: Get into the library for {prize}
    obstacle:
      kind: social
      text: They have {prize} in the library, which is for members. To be elected you must have been somewhere that does not exist yet.
      goal: get into the library
      approaches:
        - Describe your crossing of the Great Umbo | Deception | Two of them remember it well. | One of the waiters is asked, and is too honest.
        - Go round by the side door | Languages | You say good evening properly, and it is brought out with a plate of something. | You use the phrase book's only form, the imperative.
  luggage_pens:
    name: the Lost Luggage Hall
    text: Trunks that set off by themselves are held here in pens. They crowd to the rails as you pass. A drover goes among them with a pot of paste and some labels.
    again: A hatbox remembers you.
    things:
      trunks: Each has a souvenir in it somewhere, doing the steering.
      rails: They are worn bright on the south side.
      labels: NOT WANTED ON VOYAGE. The drover does not let them see.
    search: Muck out the end pen
    found: Something has burst a strap and shed {prize}.
    way_in: Cut out the trunk that has {prize}
    obstacle:
      kind: physical
      text: You can see {prize} shut in the door of a big brass-bound wardrobe trunk, which has already killed a porter's trolley.
      goal: get the trunk open
      approaches:
        - Gentle it | Animal Handling | You murmur the names of ports until it lets down a drawer. | You say "Southampton," and it bolts round the pen.
        - Ride it, and pick the lock | Lockpicking, harm | It springs open on the third circuit. | You are thrown, and trampled by a set of matched cases.
  ice_factory:
    name: the ice factory
    text: It is the only cool place in town. Blocks come down a chute and stand about in the gloom, and half of them have something inside. A great saw runs all day.
    again: Your shirt freezes to you, and it is bliss.
    things:
      blocks: A salmon, a pistol, a wedding bouquet. It is cheaper than a bank.
      chute: Children pay a halfpenny.
      saw: There is a conveyor leading up to it, with straps. The manager says that it came like that.
    search: Look in the meltwater drain
    found: Just thawed out is {prize}.
    way_in: Get {prize} off the conveyor
    obstacle:
      kind: physical
      text: The block with {prize} in it is on the belt for the saw, and two men in brown coats have been told to see that it gets there.
      goal: save it from the saw
      approaches:
        - Come down the chute | Acrobatics | You take the block out sideways, like a curling stone. | You go past, and out into the street. The saw jams of its own accord.
        - Deal with the brown coats | fight 2 porter | Nobody can keep their feet, but you fall on top. | You stop the belt by being caught in it.
  pilgrim_steamer:
    name: the steamer Fatima
    text: Nine hundred people are living on her deck, with their stoves. The funnel is cold. She has an idol in the hold, going home, and has to be held to the quay with extra ropes.
    again: Room is made for you, where there was none.
    things:
      deck: It has streets, and a better end.
      stoves: You cannot get from bow to stern in under four dinners.
      funnel: The engineer grows tomatoes in it.
      ropes: They are humming a fifth above the note of yesterday.
    search: Ask along the deck
    found: The question goes forward and comes back, and hand to hand behind it comes {prize}.
    way_in: Ask the grandmother for {prize}
    obstacle:
      kind: social
      text: The senior grandmother aboard is sitting on {prize}. She would like to know who your people are, and why you are not married.
      goal: satisfy the grandmother
      approaches:
        - Answer fully, in her language | Languages | She turns out to know a cousin of yours, and rises two inches. | You appear to have accepted her niece.
        - Eat everything that she gives you | Composure | At the seventh helping she says that you are not so thin as you look. | You refuse a pickle, and are a stranger again.
  motor_stables:
    name: the Maharani's motor stables
    text: Forty limousines stand in marble stalls, each with its name over the manger. There is a tiled pit for the mechanics, and one car is yoked to a dustcart.
    again: They are being walked round the yard, to cool.
    things:
      limousines: One is shaped like a swan, and lays a small puddle.
      pit: It has a fountain, and a man who hands you the spanner on a cushion.
      dustcart: A salesman in London was once rude to her. She sends him a photograph every year.
    search: Go through the door pockets
    found: With a tiara and half a sandwich is {prize}.
    way_in: Race the Maharani for {prize}
    obstacle:
      kind: chase
      text: Her Highness has {prize} in her glove box. She is seventy, and never gives anything away, but she will race you to the gate for it. The gate is nine miles off.
      goal: beat the Maharani to the gate
      approaches:
        - Take the inside at the elephant house | Driving, difficult | You win by a mascot. She has not been so pleased in years. | She passes you on the steps, doing her lipstick.
        - Choose your car by the grooms' betting | Gambling | They are all on the dustcart, and they are right. | You get the swan.
  quarantine_island:
    name: Quarantine Island
    text: Passengers of all nations are waiting out their forty days under a yellow flag. They have a parliament, in the shower block, and a newspaper. A double fence keeps visitors at coughing distance.
    again: The government has fallen. It was let out.
    things:
      flag: It has an anthem now.
      parliament: The party of the first week is for revolution, and that of the sixth for leaving things alone.
      newspaper: It is baked before delivery.
      fence: Three engagements have been contracted through it.
    search: Look in the fumigating oven
    found: Done to a turn is {prize}.
    way_in: Get {prize} through the fence
    obstacle:
      kind: stealth
      text: A passenger is holding up {prize} for you to see. It has thirty-eight days to go.
      goal: get it out of quarantine
      approaches:
        - Make a doctor's round | First Aid | You pronounce it cured. | Somebody asks you to look at a real rash, and you say "Ugh."
        - Swim round the end of the fence | Swimming | You bring it back under your hat. | The current has also been told not to let anyone in.
  sunken_library:
    name: the Sunken Library
    text: The reading room is dry at low tide. The books are of baked clay, and none the worse. A tide table hangs where other libraries say SILENCE, and there are limpets on the desks.
    again: There is a crab in your place.
    things:
      books: One has been out since the Flood, and the fine is kept up to date.
      table: Somebody has pencilled "approx."
      desks: Each has an inkwell and a cork jacket.
    search: Go along the returns shelf
    found: Behind a starfish is {prize}.
    way_in: Go down to the lower stacks for {prize}
    obstacle:
      kind: physical
      text: The catalogue has {prize} in a sealed jar, two floors down. The bell has just gone, and the other readers are rolling up their trousers.
      goal: beat the tide
      approaches:
        - Master the shelf marks first | Ancient Lore | It is arranged by which god is to blame. You go straight there. | You are in Agriculture when the water reaches your chin.
        - Let it come in, and dive | Swimming, harm | You rise through History with the jar in your arms. | An eel has it reserved.
  frontier_post:
    name: the frontier post
    text: A striped pole lies across a thousand miles of nothing. There is a hut at each end of it, and a line of enormous footprints going straight through.
    again: It is closed for lunch.
    things:
      pole: You could walk round it, but it would break their hearts.
      hut: The two countries are at war, and share a frying pan.
      footprints: Bronze, by the depth. Both sides have entered it as a returning resident.
    search: Look through the confiscations
    found: In the tea caddy, with a seditious postcard, is {prize}.
    way_in: Retrieve {prize} from between the nations
    obstacle:
      kind: strange
      text: A bronze guardian, on its way home, has stopped at the pole because it is lunchtime. It has picked up {prize} somewhere, in a joint of its armour.
      goal: get it off the guardian
      approaches:
        - Ask to see its papers | Intimidation | It has served three empires, and holds out its arms to be searched. | It looks at you until you remember your own visa.
        - Unhook it from behind | Stealth, harm | It is like robbing a warm stove. | It swats, as at a fly.
        - Try conclusions | fight guardian | It sits down with a boom, and lets you. | You land in the other country, and have to be stamped back.
