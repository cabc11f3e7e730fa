sites:
  telephone_exchange:
    name: the telephone exchange
    text: Every call that was never returned is still in here, ringing quietly. The racks go up into the dark. An operator's stool stands before the last switchboard, with a cardigan over it.
    again: One of the rings sounds like your mother's.
    things:
      racks: The dusty ones are from people who only wanted a chat.
      stool: It swivels to face whoever has been meaning to phone somebody.
      switchboard: The holes are labelled Docks, Infirmary, Town Hall and Hereafter (Trunk).
      cardigan: There is a boiled sweet in the pocket, and it is a different one each night.
    search: Go through the operator's drawer
    found: Under a pad of messages that all say "no message" is {prize}.
    way_in: Untangle {prize} from the wires
    obstacle:
      kind: puzzle
      text: Two crossed lines have been arguing since 1973, and have knotted themselves round {prize}. One wants a taxi, and the other is a vet.
      goal: uncross the lines
      approaches:
        - Trace each wire back, and reconnect it | Repair, harm | Two people say "Oh, at last," and the knot drops open. | You find out where the fifty volts are.
        - Break in, and be the taxi | Deception | You say five minutes. She rings off, and the vet sobs with relief. | Now there are three of you.
  crematorium:
    name: the municipal crematorium
    text: The roses are superb. Inside, the curtains are just closing, as they always are. Across the drive there is a queue at a bus stop that no day bus stops for.
    again: The queue has moved up. There is somebody new at the back, still holding an order of service.
    things:
      roses: Each has a small plaque, and takes after it.
      curtains: They have been round so many times that they draw themselves whenever a conversation ends.
      queue: They are in their best clothes, comparing turnouts.
      stop: The timetable says "Then".
    search: Look among the cards on the wreaths
    found: Tucked into a cushion of chrysanthemums is {prize}.
    way_in: Ask the man at the bus stop for {prize}
    obstacle:
      kind: moral
      text: An old man in the queue has {prize}, and is holding it tight. It is not his, but nobody came today, and he did not like to go with nothing.
      goal: get him to part with it
      approaches:
        - Say a few words about him | Insight | You get it all from his hands and his shoes. He says that it was a lovely service, and pays you with it. | You call him Dennis. So did the vicar.
        - Sing him out | Singing | The queue joins in. He needs both hands to wave. | You pitch it too high, and everybody looks at the road.
  underpass:
    name: the Cable Street underpass
    text: Forty years of graffiti have grown together into a single, watchful word. One strip light works. A busker's cap lies by the puddle, with no busker.
    again: The word has a new letter, and it is your initial.
    things:
      graffiti: You can nearly read it. People who have quite read it have moved to Wales.
      light: It goes out when you are exactly halfway, as a courtesy.
      cap: Drop a coin in, and the echo does a song.
      puddle: It has been here since the opening ceremony, and is on the Ordnance Survey.
    search: Feel behind the loose tiles
    found: In a hole where things are left for other people is {prize}.
    way_in: Get {prize} out of the wall
    obstacle:
      kind: strange
      text: The paint has grown over {prize}, and holds it in the loop of a letter. The loop tightens as you look.
      goal: make the word let go
      approaches:
        - Add a tag of your own, with respect | Streetwise | The word moves over to make room, and drops it. | You are crossed out before you have finished.
        - Chalk a full stop | Warding, harm | It had never thought of ending. It goes slack. | It makes it a comma, and carries on across your arm.
  fish_market:
    name: the wholesale fish market
    text: It opens at four. Porters slide boxes over the ice, under a clock with a tide in it. Anything that asks for a solicitor is put in the tank.
    again: The same halibut watches you in.
    things:
      porters: They wear flat leather hats, and do not hear what the stock says.
      boxes: Cod, cod, haddock, a crown, cod.
      clock: It is half full.
      tank: The present occupant is offering three wishes, but has a record.
    search: Dig in the spent ice
    found: Frozen into a lump by the drain is {prize}.
    way_in: Bid for the cod that swallowed {prize}
    obstacle:
      kind: social
      text: Lot nineteen is a cod with {prize} inside it, as it keeps telling everybody. The bidding is done entirely with eyebrows.
      goal: secure lot nineteen
      approaches:
        - Learn the eyebrows | Observation | You get it for a twitch and a half. The cod coughs up, and asks to be dropped at the pier. | You have bought eleven stone of whelks.
        - Act as the cod's solicitor | Bureaucracy | It is released without charge, and settles your fee. | It has already made a statement.
  palm_house:
    name: the Palm House
    text: It is always 1896 in here, and humid. An iron stair winds up among the palms. One of the ferns is a former mayor, and there is a pond with a lily the size of a bed.
    again: You have been gone no time at all. The same drip is about to fall.
    things:
      stair: It was made for smaller feet, and for not being able to see ankles from.
      palms: They were taken from their homes without being asked, and have been pushing at the roof ever since.
      ferns: His is the one with the chain.
      lily: A child was once photographed standing on it, and is sometimes still there.
    search: Poke about under the hot pipes
    found: Among the woodlice and dropped gloves is {prize}.
    way_in: Get {prize} out of the pitcher plant
    obstacle:
      text: High in the dome hangs a pitcher plant as big as a dustbin. You can see {prize} through its side, with a park keeper's whistle.
      goal: empty the pitcher
      approaches:
        - Go up the palm and reach in | Climbing, harm | You lose a cuff and some freckles. | The lid comes down.
        - Petition the mayor | Persuasion | There is a rustling along the benches, and a vote. The pitcher is sick. | He refers it to the Parks Committee, who are moss.
  snooker_hall:
    name: the snooker hall over Burley's
    text: No daylight has got in since it opened, and nobody inside has aged. Twelve tables glow like fields seen from a plane. The shutters are nailed up, and the scoreboard has run out of numbers.
    again: It is still the same frame.
    things:
      tables: On the far one, a young man in a demob suit is just having a quick game before he goes home to see the baby.
      shutters: There is a pinhole in one. The players step round the beam as though it were a wire.
      scoreboard: The marker has gone on to using saints.
    search: Feel in the pockets of the end table
    found: Under the pink is {prize}.
    way_in: Play the house for {prize}
    obstacle:
      kind: social
      text: A boy of seventeen, born in 1931, has won {prize} and will play you for it. He has had a good deal of practice.
      goal: take a frame off him
      approaches:
        - Move the white while he chalks | Sleight of Hand, difficult | He has not been surprised since Suez, and thinks it cheap at the price. | He knows where it was to the width of a hair.
        - Tell him what has been happening outside | Local History | He misses an easy red at the moon landing, and goes to pieces. | He does not believe the price of a pint, or anything after it.
  charity_shop:
    name: the hospice charity shop
    text: The coats have to be kept apart, since some of them knew each other. There is a shelf of jigsaws, a curtained cubicle, and a volunteer who prices things by holding them to her forehead.
    again: Something that you gave away years ago is in the window, doing well.
    things:
      coats: A camel one and a mac have got their sleeves together again.
      jigsaws: Each lacks one piece. The pieces, put together, are said to show something.
      cubicle: The mirror shows the last owner, looking to see whether it suits you.
      volunteer: '"Divorce," she says, of a fondue set. "Two pounds."'
    search: Go through the handbags
    found: In a zip pocket, with a mint and a funeral card, is {prize}.
    way_in: Get {prize} out of the overcoat
    obstacle:
      text: A bookmaker's overcoat has {prize} in its inside pocket. It never paid out in life, and it has buttoned itself to the neck.
      goal: get into the overcoat
      approaches:
        - Try it on, and stay yourself | Exorcism | You have a brief craving for cigars, and it is in your hand. | You come to by the till, offering six to four, and it is back on its hanger.
        - Hang the fur stole next to it | Insight | It comes undone at once. | That was the wife.
        - Take it by the lapels | fight supporting as overcoat | It goes limp, and is marked down to a pound. | It is all elbows.
  football_ground:
    name: the Marlmouth Athletic ground
    text: Forty thousand people have groaned here in unison since 1892. The terraces slope to a great brass drain behind the goal. A groundsman is forking the pitch, near the turnstiles.
    again: You feel, as everyone does here, that this could be the year.
    things:
      terraces: Each step has two hollows, handed down from father to daughter.
      drain: It takes the despair of the whole city. If they were ever promoted, it would back up.
      pitch: So many ashes have been scattered in the goalmouth that it sometimes makes a save.
      turnstiles: They count more out than in.
    search: Walk the rows, tipping up the seats
    found: Among the torn-up season tickets is {prize}.
    way_in: Go down the drain for {prize}
    obstacle:
      kind: strange
      text: You can see {prize} on a ledge inside the drain, just above Saturday's four-nil. The fumes make it hard to see the point.
      goal: reach the ledge and want to come back
      approaches:
        - Go down singing the club song | Singing | It is about being used to it, and it keeps you afloat. | You get to the verse about the cup run, and have to be fished out.
        - Hold your breath and be quick | Athletics, harm | You are out before it can sink in. | You slip in up to the waist, and remember everything that you might have been.
  garage:
    name: the twenty-four-hour garage
    text: The forecourt is the brightest thing for miles. The night hatch serves all comers, and keeps a float of old pennies. Beyond the pumps, the car wash is running with nothing in it.
    again: The cashier sees you, and starts the long walk from the crisps.
    things:
      hatch: The drawer is lined with iron, and has tooth marks.
      pumps: Number five is for things that run on regret. It is the dearest.
      forecourt: The buckets of flowers are for people who have done something, and wilt in proportion.
      wash: The Gold programme does sins, but not the wheels.
    search: Look behind the bags of charcoal
    found: Dropped by somebody in a hurry at four in the morning is {prize}.
    way_in: Ask at the hatch for {prize}
    obstacle:
      kind: social
      text: The cashier has {prize} somewhere in the shop. You may not come in, he cannot hear you, and a queue of things is forming behind you.
      goal: make the cashier understand
      approaches:
        - Direct him by pointing | Leadership | Left, down, no, down. He holds it up, and the queue applauds wetly. | He brings you a scotch egg.
        - Go in through the delivery flap | Stealth | You are out again while he is looking for the scotch eggs. | The flap goes bing-bong.
  cinema:
    name: the Regal Cinema
    text: It has been a church, a carpet shop and a gym, and at midnight it is all four. The screen flickers above rolls of twist pile. An organ is coming up through the rowing machines.
    again: It is the bit where you came in.
    things:
      screen: A cowboy is trying to get on with it, while being asked to repent and to feel the burn.
      rolls: Everything must go, and has had to since 1988.
      organ: It knows hymns, show tunes and one number with a hundred and forty beats to the minute.
      machines: Eight of them, all pulling together. The building has moved a foot since Christmas.
    search: Feel down the back row
    found: Between two seats with no arm between them is {prize}.
    way_in: Get {prize} from the usherette
    obstacle:
      kind: stealth
      text: The usherette has {prize} on her tray, among the choc ices. Her torch has stopped every hand in this building since 1946.
      goal: get it off the tray
      approaches:
        - Creep up during the kiss | Stealth | She always watches that. | The beam pins you to the carpet samples.
        - Queue up with the right old money | Local History | One and nine. She gives you a little wooden spoon with it. | You offer a florin from the wrong reign, and are shown out.
  damp_flat:
    name: the empty flat in Wordsworth Tower
    text: The wallpaper hangs in tongues. A stack of complaints stands by the door, each with its reference number. Three dehumidifiers have died facing the bedroom.
    again: The stain on the ceiling has turned over.
    things:
      wallpaper: Under it is more wallpaper, and under that something breathing through its mouth.
      complaints: The replies all suggest opening a window, and not cooking pasta.
      dehumidifiers: They were brave, and made in Italy.
      bedroom: There are glow stars on the ceiling. The family is in a hotel by the airport, and the little one's cough is better.
    search: Look in the meter cupboard
    found: Wrapped in a freezer bag, the only dry thing here, is {prize}.
    way_in: Go into the bedroom for {prize}
    obstacle:
      text: On the windowsill is {prize}. As you step towards it, the black comes down off the walls and stands up.
      goal: get past the Damp
      approaches:
        - Admit, on behalf of the council, that it is structural | Bureaucracy | It has waited forty years to hear that. It sits down on the bed. | You say "may be", and it swells.
        - Lay a path of salt | Warding, harm | It hisses on either side of you, there and back. | The salt turns to porridge, and you breathe in.
        - Go at it with the bleach | fight black_mould | It will be back by spring, but not tonight. | You are pressed to the wall like a flower.
  tidal_steps:
    name: the tidal steps
    text: People have thrown rings from here for centuries, and the mud is engaged to half the city. The steps go down green to the water. A heron stands by the mooring post like a registrar.
    again: The mud has done something with its weed, in case you came back.
    things:
      rings: They wink all over the foreshore. Nobody who takes one is single for long, or dry.
      mud: It has never been asked in so many words, but it lives in hope.
      steps: There are nineteen going down, and eighteen coming up.
      heron: It knows of a just impediment, and is waiting to be asked.
    search: Turn over the tide line
    found: In a tangle of rope and love letters is {prize}.
    way_in: Get {prize} back from the mud
    obstacle:
      kind: social
      text: Ten yards out lies {prize}. The mud has taken it as a token, and has told its friends.
      goal: break it off with the mud
      approaches:
        - Let it down gently | Persuasion | You say that it deserves somebody tidal. It gives a long, brave gulp, and returns your things. | It thinks that you are asking for a spring wedding.
        - Slide out on a tea tray | Athletics, harm | You are there and back before it can get its arms round you. | It keeps a boot, and very nearly the leg.
  school_yard:
    name: the Hope Place school yard
    text: After dark the games go on by themselves. A rope is turning with nobody at the ends. The hopscotch has more squares than it had, and one wall has always been home.
    again: Something tags you, lightly, and runs off.
    things:
      rope: The rhyme is about a plague, a sailor and, since last week, you.
      hopscotch: After ten the numbers are ones that were dropped from arithmetic.
      wall: Nothing can get you while you are touching it. Two grown men and a bishop have claimed sanctuary here.
    search: Look on the flat roof of the bike shed
    found: Among the tennis balls and one plimsoll is {prize}.
    way_in: Play the yard for {prize}
    obstacle:
      kind: strange
      text: At the far end, something with its face to the railings has {prize} at its heels. You ask what time it is. It says that it is three o'clock.
      goal: get there before dinner time
      approaches:
        - Take very big steps, very softly | Stealth, harm | You are back at the wall as it starts to turn. | It is dinner time.
        - Cross your fingers and cry the truce word | Local History | In this parish it is "barley". It has to stand there while you help yourself. | That is what they say over the river.
  seamens_mission:
    name: the Seamen's Mission
    text: Beds are made up for the crews of eleven lost ships, and are always slept in. A lamp burns in the seaward window. The lockers drip, and there is a rack of unclaimed post.
    again: The floor has a slight list tonight. There must be weather somewhere.
    things:
      beds: The sheets are wrung out every morning, and nobody has ever mentioned it.
      lamp: It was turned off once, for a bulb, and forty men were found standing in the road.
      lockers: Each has a photograph inside the door, of somebody who married again.
      post: It is in nine scripts, and all of it says to wrap up warm.
    search: Look through the ship's library box
    found: Under a Western with the end missing is {prize}.
    way_in: Get {prize} from under the bosun's pillow
    obstacle:
      kind: stealth
      text: One end of {prize} shows under a pillow at the far end of the dormitory. Sixty drowned men are asleep between, and they wake thinking that it is happening again.
      goal: cross the dormitory without a panic
      approaches:
        - Walk with the roll of the room | Stealth | Not a dent stirs. | You kick a bucket, and the water is at the ceiling before you reach the door.
        - Call the watch, and say that all is well | Leadership | Sixty sighs. The bosun turns over, off the pillow. | They have been told that before.
  lock_ups:
    name: the lock-ups under the viaduct
    text: Each arch has a steel door, a different hum and a different century's damp. Trains go over like headaches. A guard dog's chain lies across the cobbles, pulled tight by nothing.
    again: One of the doors is just being pulled down as you look.
    things:
      arches: Tyres, tyres, a church, a man who can make it not have happened, tyres.
      doors: Number eight is warm, and number nine is bolted on the outside and the inside.
      trains: The 2.10 was cancelled in 1966, and is the only one that is ever on time.
      chain: The bowl at the end says TYSON, and is emptied daily.
    search: Try the oil drum where the post is left
    found: Under some brochures for tyres is {prize}.
    way_in: Break into number six for {prize}
    obstacle:
      text: Somebody has stored {prize} in number six, with a lot of hot curses in plain boxes. The witch who minds them is eating noodles outside, on a crate.
      goal: get into number six
      approaches:
        - Pick the padlock while a train goes over | Lockpicking | You are in and out in eleven carriages. | It is a short train.
        - Throw a stick for Tyson | Animal Handling | The chain goes by at knee height, and takes her with it. | He brings it back, and stands on your chest.
        - Interrupt her dinner | fight hex_for_hire | She says that she is not paid enough for this, and gives you the key. | She does it without putting down the fork.
