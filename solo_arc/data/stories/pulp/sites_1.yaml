sites:
  mooring_mast:
    name: the mooring mast
    text: Three hundred feet of ironwork hum in the wind, with an airship nuzzling the top. At the foot are a lift and a weighing machine that speaks your weight in three languages.
    again: It is a different airship, with the same expression.
    things:
      ironwork: Hats have collected in it, at every level.
      airship: Somebody is shaking a tablecloth out of it, over the whole town.
      lift: OUT OF ORDER, says a brass plate, beautifully engraved.
      machine: It is more tactful in French.
    search: Go through what passengers have shed to make the weight
    found: Between a set of Gibbon and a wooden leg is {prize}.
    way_in: Go out along the cable for {prize}
    obstacle:
      kind: physical
      text: A mailbag has snagged half way along the mooring cable, with {prize} sticking out of it. The ship is starting her engines.
      goal: reach the mailbag
      approaches:
        - Go hand over hand | Climbing, harm | You wave to the dining saloon, and come back with it in your teeth. | You fall two hundred feet into an awning.
        - Signal the bridge to dip her nose | Piloting | The bag slides down the cable into your arms. | She drops her water ballast, on you.
  splendide:
    name: the Hotel Splendide
    text: The lobby is an acre of marble, with a spy behind each of the palms. A revolving door delivers fresh ones. Over the porter's desk are four hundred pigeonholes.
    again: Several newspapers are lowered an inch.
    things:
      palms: They are let by the week.
      door: A Bulgarian has been going round in it since lunch, unable to tell who is following whom.
      desk: There is a bell for the porter, and a smaller one for bodies.
      pigeonholes: All the envelopes are still damp from the kettle.
    search: Feel in the palm pots
    found: In the third, left for somebody with a carnation, is {prize}.
    way_in: Get into Suite 9 for {prize}
    obstacle:
      kind: stealth
      text: A maid has seen {prize} on the dressing table in Suite 9. The guest has not gone out for a week, and has a valet.
      goal: get in and out of Suite 9
      approaches:
        - Be room service | Disguise | You leave with it under a dish cover, and a tip. | You are kept for an hour, boning a sole.
        - Take the ledge | Acrobatics, harm | You pass two other people on it, and all raise your hats. | A pigeon has the right of way.
  museum_basement:
    name: the museum basement
    text: Nine miles of crates have shuffled round to face the same way. Chalk lines on the floor record their progress. A ledger hangs on a chain.
    again: Everything is an inch nearer the stairs.
    things:
      crates: Most have never been opened. One is marked MISC. GODS.
      lines: The leader is a small box from Benin, which has done eleven yards since Easter.
      ledger: Under How Acquired, somebody has written "Found" nine thousand times.
    search: Look in the gaps that the crates have left
    found: On a clean square of floor lies {prize}.
    way_in: Go down Aisle Forty for {prize}
    obstacle:
      kind: strange
      text: You can see {prize} at the end of Aisle Forty, where two stone bulls are closing on each other, very slowly. There are about fourteen inches left.
      goal: get between the bulls and back
      approaches:
        - Tell them in their own tongue that it will not be long | Languages | They stop. One of them breathes on your neck as you pass. | You have used the future conditional, and they have heard it before.
        - Go sideways, quickly | Acrobatics, harm | You leave two buttons. | You get out again, narrower.
  forgers_street:
    name: the Street of the Forgers
    text: Antiquities are drying on every roof. A kiln smokes at the corner, and some goats are being fed coins, to age them.
    again: Yesterday's batch is now three thousand years old.
    things:
      antiquities: You can tell that they are false because they look so contented.
      kiln: It does dynasties in the morning and bread in the afternoon.
      goats: One pass makes a coin Byzantine. Two, Roman.
    search: Pick over the heap of seconds
    found: The only thing in it that is not pretending is {prize}.
    way_in: Pick out {prize} from the copies
    obstacle:
      kind: puzzle
      text: Somebody left {prize} here for ten minutes, and the apprentices have been practising. There are now twelve. You may have it if you can point to it.
      goal: choose the original
      approaches:
        - Look for the worst | Forgery | Eleven are masterpieces. You take the other. | You point, and a small boy is carried round shoulder high. They are shuffled again.
        - Watch the apprentices' faces | Insight | There is one that nobody is proud of. | They have been taught faces too.
  blue_ibis:
    name: the Blue Ibis Club
    text: The band is playing to a room full of smoke and aliases. There is a dance floor with a square crack in it, and a cloakroom like an arsenal.
    again: It has been raided since, and the same tune is going on.
    things:
      band: Their music stands are armour plate.
      floor: The square is the trapdoor. Regulars tango towards it when the whistles go.
      cloakroom: Revolvers on the left, knives on the right, no responsibility taken for blowpipes.
    search: Try a dropped ticket at the cloakroom
    found: You are handed an opera hat, and in it is {prize}.
    way_in: Get {prize} from the baron's table
    obstacle:
      kind: social
      text: A baron with a face like a railway map is using {prize} to tease his companion. He has not had a duel since Monday.
      goal: get it from the baron
      approaches:
        - Dance off with the companion | Dancing | She brings it along, and asks if you know of a job. | He cuts in, and you find that you are dancing with him.
        - Oblige him | fight duellist as baron | He thanks you for the new scar, and pays up. | He signs your shirt front.
  caravanserai:
    name: the caravanserai
    text: Camels and racing cars are drawn up at one trough. Arches run round the yard, and in the middle a storyteller has stopped at the exciting part.
    again: The storyteller has advanced by one sentence.
    things:
      trough: A Bugatti is being drunk from.
      arches: Travellers have cut their names here for nine centuries, and all say the same about the soup.
      storyteller: The princess has been hanging from that rope since his rent went up.
    search: Sweep out the arch that was slept in last
    found: Rolled in the matting is {prize}.
    way_in: Ride after {prize}
    obstacle:
      kind: chase
      text: That is {prize}, tucked in the girth of a racing camel, which is doing laps of the walls and has a great many to go.
      goal: catch the camel
      approaches:
        - Take the next camel | Riding | You draw level, lean out, and have it, and come second as well. | Yours is a spectator.
        - Borrow a racing car | Driving | You do it from the running board, steering with a foot. | It is excellent as far as the sand.
  hill_wreck:
    name: the wreck of the Empress of Ceylon
    text: The liner lies on a hilltop, forty miles from the sea, where her cargo was going. Goats graze the promenade deck. There is a neat hole in her bow, and the captain is still on the bridge.
    again: Eight bells is struck, by somebody.
    things:
      deck: The quoits have been adopted by the local people, who are now unbeatable.
      hole: It is the shape of a seated woman, and was made from inside.
      captain: He regards it as a delay.
    search: Go through the purser's office
    found: It has all slid into one corner, with {prize} on top.
    way_in: Go down to the strongroom for {prize}
    obstacle:
      kind: physical
      text: Through the strongroom grating you can see {prize}. The ship has settled on the door, and the door is now the floor.
      goal: open the strongroom
      approaches:
        - Use the distress rockets | Demolitions, harm | The door comes off in a shower of red stars. Help arrives three days later. | You are visible from the coast.
        - Apply to the captain in due form | Etiquette | He sends a steward round by the other door. | Baggage is not available until the ship has docked.
  stepwell:
    name: the Stepwell of a Thousand Stairs
    text: The stairs go down in diamonds to a green coin of water. Women pass up and down with pots, not looking at their feet. Every landing has an empty niche.
    again: You would swear that there was a flight there before.
    things:
      stairs: There are a thousand going down, and somewhat more coming up.
      water: It is cold enough to make your teeth ring.
      pots: Each holds four gallons. Their owners are discussing you without getting out of breath.
      niche: There is a chisel mark, and a saucer of oil kept burning until further notice.
    search: Look along the landings
    found: Behind one of the little lamps is {prize}.
    way_in: Go to the bottom for {prize}
    obstacle:
      kind: puzzle
      text: On a ledge just above the water lies {prize}. Every flight that seems to lead there arrives somewhere else.
      goal: reach the lowest ledge
      approaches:
        - Ask the women, and do as you are told | Persuasion | Left, left, and the one that looks wrong. It takes two minutes. | You think you see a quicker way, and they watch you take it.
        - Dive | Swimming, harm | You hit the coin dead centre. | You hit it flat, and the echo goes on for some time.
  customs_shed:
    name: the customs shed
    text: Fans turn over long counters of other people's underwear. It is snowing on one trunk. At the back is a cage for seized goods.
    again: The trunk has drifted.
    things:
      fans: They move the heat from one nationality to another.
      counters: A missionary is explaining eleven bottles.
      trunk: Its owner insists that it contains only shirts, and is wearing mittens.
      cage: The tariff on the door runs from Absinthe to Zithers.
    search: Look under the counters
    found: Somebody lost their nerve in the queue, and dropped {prize}.
    way_in: Get {prize} out of bond
    obstacle:
      kind: social
      text: They have impounded {prize}, being unable to find it in the tariff. It can be released on a form that has been out of print since the Sultan.
      goal: clear it through customs
      approaches:
        - Produce the form | Forgery | The clerk has always wanted to see one, and asks if he may keep it. | You have drawn the wrong Sultan.
        - Argue that it is a kind of zither | Persuasion | The duty is fourpence. | You are asked to play it.
  hanging_monastery:
    name: the Hanging Monastery
    text: It is stuck to the cliff like a swallow's nest. Visitors arrive by basket, on a rope, and are handed a drink at once. The visitors' book lies open by the winch.
    again: It is a new rope. You do not ask.
    things:
      basket: The inside of the rim has been bitten.
      rope: It is changed whenever it breaks.
      book: Since 1840, the entries of English milords have had a column for What Was Missing Afterwards.
      winch: It is worked by the two oldest monks, as they have least to distract them.
    search: Ask to see what guests have left behind
    found: The guest-master has been keeping {prize} in a cheese safe.
    way_in: Ask the hermit for {prize}
    obstacle:
      kind: physical
      text: For safety, {prize} has been given to the hermit. His cave is at the end of forty feet of plank, and he has taken in the plank.
      goal: reach the hermit
      approaches:
        - Traverse the cliff | Climbing, harm | He hands it over, and says that there is a staircase. | You are retrieved by basket.
        - Shout a doctrinal error | Ancient Lore | The plank shoots out, and he comes across to correct you, with his hands full. | It turns out to be his own view.
  excavation:
    name: the abandoned excavation
    text: The tents are still up, and a gramophone has run down in the middle of a foxtrot. The trench is shallower than it was yesterday. It has been filling itself in.
    again: Only the top of the ladder is showing now.
    things:
      tents: The professor left in his pyjamas, and has since taken up ferns.
      gramophone: The record has been turned over, by something that preferred the other side.
      trench: The earth is going back in the right order.
    search: Go through the finds trays
    found: Labelled "Ritual object?" is {prize}.
    way_in: Go into the tomb for {prize}
    obstacle:
      kind: puzzle
      text: Somebody has dropped {prize} in the passage, nine flagstones in. There are small holes along both walls, and a pith helmet pinned to one of them.
      goal: cross the flagstones
      approaches:
        - Read the notice over the door | Ancient Lore | It says PLEASE KEEP LEFT. Nobody had tried that. | You make it KEEP LEFT, but are reading from the wrong end.
        - Run for it | Running, harm | The darts are four thousand years old, and a little slow. | They have kept surprisingly well.
  floating_market:
    name: the floating market
    text: A thousand boats knock together, selling mangoes, carburettors and news. A plank does for the high street. Somebody hands you soup on a pole.
    again: The whole district has swung round with the tide.
    things:
      boats: The bank is the one that is lowest in the water.
      plank: Precedence goes to whoever is carrying more ducks.
      soup: It is the best you ever had, and you will never find that boat again.
    search: Ask the boat that sells what falls off the others
    found: Still dripping, between two hats, is {prize}.
    way_in: Chase the monkey that has {prize}
    obstacle:
      kind: chase
      text: A monkey in a waistcoat has taken {prize} from a stall, and is touring the awnings with it.
      goal: catch the monkey
      approaches:
        - Go from boat to boat | Acrobatics | Melons, crockery, a wedding, and you have him by the waistcoat. | The ninth boat is a patch of weed.
        - Make him a better offer | Animal Handling | He holds out for two bananas and your tiepin. | He is on a retainer.
  chained_villa:
    name: the Villa Belvedere
    text: Terraces go down to a private sea. All the statues are in chains, and the chains are all taut. A gardener's barrow holds oil and spare links.
    again: One of the chains is lying on the grass, with nothing in it.
    things:
      terraces: They were laid out for strolling, but nobody likes to.
      statues: A marble boy has worn his ankle half through. You think that he knows.
      barrow: Hidden under the links is a file. It has been used.
    search: Look in the summerhouse
    found: Down the side of a wicker chair is {prize}.
    way_in: Get across the lawn to {prize}
    obstacle:
      kind: stealth
      text: On the breakfast table lies {prize}. Between it and you are a lawn and two men whose jackets do not hang properly.
      goal: reach the breakfast table
      approaches:
        - Undo the discus thrower | Lockpicking | He leaves for Greece through the conservatory, and they go after him. | The padlock is Swiss.
        - Be a statue whenever they look | Stealth | One of them strikes a match on you. | They notice that you have no chain.
        - Walk up and hit them | fight 2 gunsel | You have some toast as well. | You are rolled down all five terraces.
  pirate_aerodrome:
    name: the pirates' aerodrome
    text: It is the flat top of a rock, with a runway slightly shorter than is needed. The bar is made from a wing. For a windsock they use an admiral's trousers.
    again: There is one aeroplane fewer, and a collection is being taken.
    things:
      runway: The last ten yards are a matter of character.
      bar: Drinks are paid for before take-off.
      windsock: He writes about them every year.
    search: Go through the unclaimed loot
    found: In a sack of other people's post is {prize}.
    way_in: Claim {prize} at the share-out
    obstacle:
      kind: social
      text: The week's takings are on a blanket, {prize} among them. By the articles, a stranger may have one item, for a feat or a fight.
      goal: earn a share
      approaches:
        - Fly under the rock arch | Piloting, difficult | You come back with a gull's nest on each wingtip, and are kissed. | You go round it, and they are very nice about it.
        - Choose the fight | fight 2 sky_pirate | They concede from the bar's chandelier. | You are hung up beside the trousers.
  railway_halt:
    name: the halt at Kilometre 480
    text: The rails come from one horizon and go to the other. There is a water tower, a bench and a stationmaster in white gloves.
    again: The shadow of the tower has moved. It is the talk of the place.
    things:
      rails: If you put your ear to them you get a burnt ear.
      tower: Everyone for fifty miles has learnt to swim in it.
      bench: One end is first class.
      stationmaster: He has a speech ready, in case anyone gets off.
    search: Look in the parcels office
    found: The only thing in it is {prize}.
    way_in: Snatch {prize} from the express
    obstacle:
      kind: chase
      text: The guard of the express holds out {prize} every time he passes, as arranged. Nobody has arranged for the express to slow down.
      goal: take it from a moving train
      approaches:
        - Gallop alongside | Riding, harm | It is like being handed a cup of tea by an earthquake. | You and the horse part at the culvert. There is always the down train.
        - Get the signal to work | Repair | The train stops. The stationmaster gives his speech, in tears. | The arm comes off, and the train goes by. It will be back.
