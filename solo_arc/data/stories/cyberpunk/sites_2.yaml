sites:
  the_anchor:
    name: the Anchor
    text: The Stalk goes up from here, as wide as a stadium, and hums. Its drip comes down as permanent rain. Between the great bolts, nets have been strung to catch whatever falls.
    again: You look up again. Everybody does, and everybody steps backwards into the same puddle.
    things:
      stalk: Put your ear to it and you can hear somebody frying, kilometres up.
      bolts: Each is the size of a house, and two are.
      nets: The pitches are hereditary. A good one yields a sock an hour.
    search: Pay a coin for a rummage in the nets
    found: Among the clothes pegs, where somebody has tossed it, is {prize}.
    way_in: Go up the Stalk after {prize}
    obstacle:
      text: Sixty metres up, a bag with {prize} in it has snagged on a stay. The hoist woman is on her break, and has taken the handle.
      goal: get it down
      approaches:
        - Climb the wet side | Climbing, harm | A child passes you on the way, carrying shopping. You get there in the end. | You are caught by a net, and have to buy yourself back.
        - Cut the snag with one shot | Shooting, difficult | It drops into your hand. You try to look as if that happens a lot. | Somebody far above throws a flowerpot.
        - Rig a new handle for the hoist | Repair | You go up like royalty, in a bucket. | It takes you down. You had not known that there was a down.
  claims_hall:
    name: the claims hall
    text: Four hundred chairs face one window. The carpet has a pattern designed to make you give up. A machine by the door issues tickets, in no particular order.
    again: The same people are here, one chair to the left.
    things:
      chairs: They slope forward by four degrees.
      window: The blind is down. There is a shadow on it, eating.
      carpet: After a minute of looking you feel that it was probably your own fault.
      tickets: Yours is 9,114. They are serving Q.
    search: Search under the chairs without looking at the carpet
    found: Where somebody finally went home, you find {prize}.
    way_in: Put in a claim for {prize}
    obstacle:
      kind: social
      text: You can see {prize} in the tray behind the glass. The clerk agrees that it is there, and that you may have it, on production of itself.
      goal: get it passed under the glass
      approaches:
        - Ask for the refusal in writing, with the item attached | Law | She tapes it to the form, and slides it out with a look of triumph. | That request has to be made from the other side of the window.
        - Start the whole hall humming | Leadership | Four hundred people, one note. She pushes it through to make it stop. | They look at you, and then at the carpet.
  pier_nine:
    name: Pier Nine
    text: The odds on everybody's life scroll up a wall of wet screens. Punters lean on the rail with their backs to the sea. Torn slips blow about like blossom.
    again: A man looks at you, looks at the wall, and hurries to a window.
    things:
      screens: You do not look for your own. It is about two thirds of the way down, and drifting.
      rail: There are lifebelts, but throwing one counts as tampering.
      slips: Each is somebody who pulled through.
    search: Sift the drifts of losing slips
    found: Thrown down in disgust with the rest is {prize}.
    way_in: Get {prize} out of the stakes cage
    obstacle:
      text: Somebody staked {prize}, and lost. It is hanging in the cage, and the two doormen have money on nobody ever getting it out.
      goal: get it out of the cage
      approaches:
        - Stake your own next birthday | Gambling | The wheel is kind. You keep both. | You lose, and will have to spend it here, washing glasses.
        - Cut the doormen in on the other side of their bet | Negotiation | They see the beauty of it, and both turn to look at a gull. | They are men of principle, and the principle is already invested.
        - Go through the doormen | fight 2 gig_guard as doorman | A small crowd collects at nine to one. | The favourite wins.
  margin_chapel:
    name: the Chapel of the Margin of Error
    text: One candle in twenty is lit. The walls are hung with forecasts that did not come true, left by the grateful. The altar is slightly off centre.
    again: A different candle is lit.
    things:
      candle: It was not supposed to last this long.
      forecasts: '"Will not wake." "Will not be missed." "Girl." Each has a ribbon on it.'
      altar: It is carved with a plus and a minus, and the minus is worn from kissing.
    search: Read along the wall of offerings
    found: Hung up between two wrong diagnoses is {prize}.
    way_in: Ask the verger for {prize}
    obstacle:
      kind: strange
      text: The verger has {prize} in the poor box, and may give it only to one who surprises him. He has your forecast open on the lectern, and is following with his finger.
      goal: do something that is not on the page
      approaches:
        - Read it upside down, and do the other thing | Observation | His finger stops. He says "Amen," and gets out the key. | It says that you will read it upside down.
        - Tell him something that you have never told yourself | Insight, difficult | You are both rather shaken. | He mouths the last few words along with you.
  luggage_republic:
    name: the Lost Luggage Republic
    text: Forty years of suitcases have been laid like bricks, into streets. Not one has ever been opened. The flag is a beach towel, and every house is known by its labels.
    again: You are welcomed back, and tagged.
    things:
      suitcases: One in the town hall has been ticking since before the mayor was born.
      flag: It was on the outside of a bag, so it is allowed.
      labels: People take their surnames from them. The Fragiles are an old family.
    search: Try the heap of things that came loose
    found: Between a pushchair and a pair of skis is {prize}.
    way_in: Get {prize} out of the wall
    obstacle:
      kind: puzzle
      text: Somebody has poked {prize} through a gap in the zip of a holdall, at the bottom of a three-storey house. To undo a zip here is treason.
      goal: get it without opening the bag
      approaches:
        - Ease it back out through the gap | Sleight of Hand | The constable watches the zip throughout, and is satisfied. | There is a small, terrible purring noise. You leave until it has died down.
        - Be the passenger | Forgery | Your stub matches. The whole town turns out to prop up the house, sobbing. One has come at last. | They get a false one every few years, and have a song for it.
  waiting_list:
    name: the Waiting List
    text: It is a street of hostels, facing the organ bank. People sit along the porches in order of need. Somebody has left a skateboard at the top of the steps.
    again: They tell you how well you are looking, and sigh.
    things:
      hostels: Liver House has the best parties.
      bank: It has a night safe.
      porches: When anyone moves up a chair, the others are nice about it.
      skateboard: It is put back every morning. Nobody means anything by it.
    search: Look through the effects of those who stopped waiting
    found: In a locker, under a half-done jigsaw, is {prize}.
    way_in: Ask Number One for {prize}
    obstacle:
      kind: social
      text: The woman in the first chair has {prize} under her blanket. She has been next for six years. She asks whether you ride a motorbike, and whether you have ever thought of it.
      goal: get her to part with it
      approaches:
        - Sign a donor card | Negotiation | She reads it like a love letter, and tells you not to hurry. | She sees your blood group, and loses interest.
        - Find out why she keeps being passed over | Investigation | Her form has been stuck to the back of another. She gives you the thing without looking, and calls for her shoes. | The bank says that she is next.
  battery_farm:
    name: the battery farm
    text: Debtors pedal in rows under a screen showing a country lane. Each bicycle has a meter, counting down. A trough of sweet tea runs along the front.
    again: They have reached the bit with the cow.
    things:
      screen: The lane is four minutes long. People have favourite hedges.
      bicycle: This one has a basket. Its rider brought it from home.
      meter: It counts down when you pedal, and up, slightly faster, when you sleep.
      trough: You take it at speed, through a hose.
    search: Go through the saddlebags of the paid-off
    found: With a pair of clips that will not be needed again is {prize}.
    way_in: Win {prize} off the foreman
    obstacle:
      text: The foreman has hung {prize} over the front row, on a string, as this week's incentive. It goes to the first to make a kilowatt-hour.
      goal: take the incentive
      approaches:
        - Get on a bicycle | Athletics, harm | You pass the cow nineteen times, and win by a spoke. | Your legs go on for some time after you have fallen off.
        - Wire the whole row into your meter | Electronics | The row sees what you are doing, and pedals like mad, to annoy him. | The lane goes backwards, and several people are sick.
  faraday_baths:
    name: the Faraday Baths
    text: No signal gets through the copper tiles. Bathers lie about on the slab with their wrists gone dark, having thoughts that cost nothing. There is a plunge for those who overdo it.
    again: The quiet closes over your head like a hat.
    things:
      tiles: Green with age. First-timers stroke them.
      slab: A judge is lying on it, thinking about arson, and smiling.
      plunge: It is very cold, and reminds you of your commitments.
    search: Feel along the ledge behind the steam pipe
    found: Wrapped in a flannel is {prize}.
    way_in: Get {prize} from the masseur
    obstacle:
      text: The masseur looks after things for people, and has {prize} tucked into his loincloth. He discusses business only with those on the table.
      goal: last out the massage
      approaches:
        - Take the full treatment | Composure, harm | He finds a grudge under your shoulder blade that you have had since school. Afterwards he hands it over. | You tap out, with a foot, on the back of your own head.
        - Lift it during the part with the elbows | Sleight of Hand | You leave a loofah in its place. | He takes the hand, and does each finger.
  ferry_graveyard:
    name: the ferry graveyard
    text: Thirty hulls have been welded into a suburb, which lists. Gangways run between the funnels. People have nailed a ledge along the low side of every table.
    again: It has gone over another half a degree. Somebody is rehanging a picture.
    things:
      hulls: They still try to leave at ten past the hour.
      gangways: Uphill both ways, depending on the tide.
      funnels: Each is a flat. The tenants are round-shouldered.
    search: Try the low corner, where everything ends up
    found: Behind a drift of marbles and oranges is {prize}.
    way_in: Go down to the car deck for {prize}
    obstacle:
      kind: stealth
      text: Something has made a nest on the car deck, with {prize} in it. It is eleven repossessed limbs on a frame, and it ran away from the warehouse. Several of it are asleep.
      goal: rob the nest
      approaches:
        - Creep up on the sleeping side | Stealth | A hand closes on yours, gently, and lets go. | One of the feet is ticklish.
        - Oil its bad knee | Repair | It holds still, trembling, and then pushes the thing towards you with three hands. | It was a different knee.
        - Take it on | fight returns | It goes off in several directions. | It is like fighting a bus queue.
  apology_centre:
    name: the Apology Centre
    text: Actors in grey are being sorry to people, in booths. A tariff hangs over the desk. There is a fountain, for the sound of weeping, and a mop.
    again: They are sorry to see you again.
    things:
      booths: In one, a woman is having the same sentence done over and over, until it sounds like her father.
      tariff: Regret, five credits. Deep regret, nine. Eye contact is extra. Changing anything is not offered.
      fountain: It is salted.
      mop: It has a name badge, and has been here longest.
    search: Look in the box of things thrown at the staff
    found: Under a good many shoes is {prize}.
    way_in: Make the manager hand over {prize}
    obstacle:
      kind: social
      text: The duty manager is holding {prize}, and is devastated that he cannot give it to you. He is already on one knee. He can keep this up all day.
      goal: get past the apology
      approaches:
        - Forgive him | Insight | It has never happened before. He has no next line, and his hands fall open. | You do it too soon, and he feels terrible about that as well.
        - Be sorrier | Deception | You get lower than he does. Professional courtesy obliges him to give way. | He goes flat on his face. You cannot get under that.
  face_market:
    name: the Second-Hand Face Market
    text: The faces are laid out on ice, by expression. Customers hold them up before a long mirror and try to think of something to match. Flies are kept off with a fan.
    again: The man who sold you nothing last time is now somebody else.
    things:
      faces: Mild Interest goes quickest. There is a glut of Brave.
      ice: It is changed at noon, and the melt is sold to actors.
      mirror: A girl has found her mother's, and is just standing there.
      fan: As it passes, a whole row flutters its eyelashes.
    search: Dig in the bargain bucket
    found: Under a Sneer with a slight tear is {prize}.
    way_in: Catch the thief who has {prize}
    obstacle:
      kind: chase
      text: A pickpocket has got hold of {prize}. He is going round and round the aisles at a brisk walk, and changing his face at every stall.
      goal: pick him out and stop him
      approaches:
        - Watch the shoes | Observation | You tap a kindly old lady on the shoulder, and he swears and hands it over. | He has thought of that. There is a shoe stall.
        - Vault the counters and head him off | Acrobatics | You meet him between faces. It is not a sight that you will forget, but he drops the thing. | You land in Astonishment, and are charged for six.
  tide_clock:
    name: the Tide Clock
    text: It is the only public display that has ever been wrong, and people bring it flowers. A tin mermaid comes out at what she thinks is high water. Couples meet on the steps, roughly.
    again: It says that the tide is out. You are standing in it.
    things:
      flowers: One card says "Never change."
      mermaid: She has been repaired twice by the city, and put back by the public.
      steps: To say "at the Clock" is to say that you do not mind waiting.
    search: Look among the flowers
    found: Left for somebody who came at a different six o'clock is {prize}.
    way_in: Take {prize} from the mermaid
    obstacle:
      kind: puzzle
      text: Somebody has lodged {prize} in the mermaid's lap, and she has gone in with it. She is out for four seconds at a time, and nobody on earth knows when.
      goal: be there when she comes out
      approaches:
        - Work out the pattern in her mistakes | Statistics, difficult | She is perfectly right, for a port in Norway. You hold out your hand, and tell no one. | You get a lovely curve. She comes out while you are admiring it.
        - Go in through the works | Climbing, harm | You find her in the dark, waiting, and beg her pardon. | It strikes thirteen, on you.
  mangrove_servers:
    name: the mangrove server farm
    text: Racks stand on stilts in the swamp, winking. The roots have grown into the ports and begun to carry traffic. Mudskippers bask on the warm side of the boardwalk.
    again: A new shoot has come up where you stood, with a tiny green light on it.
    things:
      racks: Nobody has paid for them in years. They appear to be hosting something of their own, about silt.
      roots: Mail that goes this way arrives a day late, and calmer.
      mudskippers: They look up all together whenever there is a big download.
      boardwalk: Every third plank is a keyboard.
    search: Grope among the roots
    found: The mud lets go, with a kiss, of a lunch box. Inside is {prize}.
    way_in: Wade out to the far rack for {prize}
    obstacle:
      text: An engineer left {prize} on top of the far rack, in a hurry. The reason is lying underneath, four metres long, enjoying the warm air from the fans.
      goal: get past the crocodile
      approaches:
        - Give a different rack some hard sums | Hacking | It heats up nicely. She moves over to it with a sigh. | You warm the plank that you are standing on.
        - Go over her, by the branches | Climbing, harm | Your drips land on her nose, and she thinks that it is rain. | The branch disconnects. You get back with most of your trousers.
  old_parliament:
    name: the old Parliament
    text: It is a climbing gym now. Coloured holds run up the panelling to the dome, and the mace is one of them. People eat their lunch on the benches, still dividing by habit into two sides.
    again: Somebody falls off the constitution, and is lowered.
    things:
      holds: The route called Second Reading has never been completed.
      dome: Painted with Justice, Liberty and a sponsor.
      mace: A good jug, but it spins.
      benches: The last law is still on one of them, under a sandwich. It sells the building.
    search: Feel down the back of the benches
    found: Along with a peppermint and a resignation is {prize}.
    way_in: Get {prize} from the dispatch box
    obstacle:
      kind: social
      text: The last Member has {prize} in the dispatch box. He is ninety, was never told to go home, and will release it only on a vote of the House.
      goal: carry the motion
      approaches:
        - Make a speech to the climbers | Persuasion | The ayes have it, from the ceiling. He has to blow his nose. | They abstain, having their hands full.
        - Raise a point of order | Law | He has waited forty years for one. You may have anything you like. | It is not a point of order. He explains why, joyfully, for an hour.
  the_exclusion:
    name: the Exclusion
    text: Nine blocks that no policy covers begin at a yellow line. Beyond it there are bonfires, and a swing. On this side, visitors leave their wristbands hanging on a fence.
    again: Somebody is on the swing, standing up.
    things:
      line: It is repainted yearly. The inhabitants do it, and have been gaining about a foot.
      bonfires: Unsupervised.
      swing: It goes out over a canal. You had forgotten that they could go that high.
      fence: The wristbands all chirp together, like chicks. Some have been here for years.
    search: Go along the fence
    found: Hung up by somebody who never came back for it is {prize}.
    way_in: Cross the line for {prize}
    obstacle:
      kind: strange
      text: Ten paces over the line, {prize} is lying in the road. Nothing guards it. But your legs have never been anywhere uninsured, and they have stopped.
      goal: take ten paces with no cover
      approaches:
        - Just walk | Composure | Anything could happen. Nothing does. You are a little disappointed. | At the third pace a leaf falls near you, and you are back behind the fence.
        - Get one of the children to bring it | Streetwise | It costs you a dare, to be named later. | She picks it up, shows it to you, puts it back, and grins.
