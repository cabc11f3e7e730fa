sites:
  tallow_market:
    name: the Tallow Market
    text: Stalls lean together under dripping awnings. Every bargain is struck in front of a goose, who is carried from one to the next on a cushion.
    again: The market has put its prices up since it got to know you.
    things:
      stalls: Candles, tripe, handbells, and a tray of promises with one careful owner.
      awnings: They drip in all weathers. The rain was bought as a job lot.
      goose: She has heard nine thousand bargains, and thinks that both sides were fools.
    search: Turn over the penny tray
    found: Between half a pair of shears and somebody's teeth lies {prize}.
    way_in: Bid for {prize}
    obstacle:
      kind: social
      text: A candle auction is under way, and the lot is {prize}. The last bid before the flame dies wins. A butcher wants it, because you do.
      goal: have the last bid
      approaches:
        - Watch the wick | Observation | The smoke dips, you shout, and it is dark. | You shout too soon. The butcher tops you, cannot pay, and the lot goes up again.
        - Tell the butcher that it is cursed | Deception | He lost a cousin that way, and sits on his hands. | He collects cursed things. The auctioneer lights a longer candle.
  belfry:
    name: the ringing loft
    text: Eight ropes go up and down through the ceiling, as they have for centuries. The relief ringers sleep in hammocks under a board of famous peals.
    again: It is a different shift, with the same expression.
    things:
      ropes: Each is handed over on the move. None has hung still since it was spliced.
      hammocks: The sleepers snore in order, treble to tenor.
      board: The longest was nineteen days, against a beech wood. The beech wood is marked as retired.
    search: Feel behind the peal board
    found: Among the lozenges and ear wool is {prize}.
    way_in: Go up among the bells for {prize}
    obstacle:
      text: A jackdaw has built on the bell frame, using {prize}. Two tons of bronze go past the nest every three seconds, and cannot be stopped.
      goal: reach the nest between strokes
      approaches:
        - Count the changes and walk through | Bell Ringing | Each bell is just leaving as you arrive. | They call a bob. You retreat on your stomach.
        - Go along the top beam | Climbing, harm | You come down deaf, and holding it. | The tenor catches your heel, and is heard to be slightly off in three parishes.
  court_queue:
    name: the queue for the Court of Arrears
    text: The queue has been here so long that it has a baker and a school. Far off, in a grey wall, there is said to be a hatch.
    again: Everybody has moved up one. There is bunting.
    things:
      queue: Places are left by will. The man at the front is here about his great-grandmother's hen.
      baker: His oven is on wheels, in case.
      school: The children are learning to sigh.
      hatch: It is shut for dinner, and has ivy on it.
    search: Look along the gutter where people have dozed
    found: Somebody has been keeping a place with {prize}.
    way_in: Apply at the hatch for {prize}
    obstacle:
      kind: social
      text: The clerk has {prize} in his tray, and will give it to anyone who asks. There are eleven hundred people ahead of you.
      goal: get to the hatch
      approaches:
        - Prove that the queue is facing the wrong way | Clausecraft, difficult | For one minute, in law, you are first. | You prove it, and then somebody proves it back.
        - Carry in the clerk's dinner | Deception | They part for a pie as they would not for a king. | It is the wrong pie. You are passed back overhead.
        - Ask each of them nicely | Persuasion | Nobody has ever tried it. They are too curious to refuse. | The ninth is a woman who was born here.
  taking_ford:
    name: the Taking Ford
    text: The river takes one thing from each traveller, and lays them out on the gravel to admire. Stepping stones cross beside a warning post.
    again: The river has rearranged its collection by colour.
    things:
      river: Shallow, bright and acquisitive.
      gravel: A spur, a wig, a wooden leg, and somebody's way of laughing.
      stones: There are nine going and eight coming back.
      post: It says CARRY SOMETHING YOU DISLIKE.
    search: Look through what the river has tired of
    found: Pushed up the bank with last season's hats is {prize}.
    way_in: Get {prize} from the river
    obstacle:
      kind: strange
      text: The pride of the collection is {prize}, on an island of its own. The current goes round and round it, gloating.
      goal: part the river from its treasure
      approaches:
        - Make a great fuss of an old button | Negotiation | The river must have it, and will swap anything. | The river has a better button, and shows you.
        - Strike out for the island | Swimming, harm | You are back before it has finished being astonished. | You are rolled over the stones, and displayed for a while.
  strayed_acre:
    name: the Strayed Acre
    text: Somebody's barley field has wandered here and lain down, with its scarecrow and half a gate.
    again: The field has turned round twice, and settled again.
    things:
      barley: Long overdue for cutting. It leans towards anyone who smells of a farm.
      scarecrow: It has seen more of the world than it was made for.
      gate: A notice on it says IF FOUND DO NOT CHASE.
    search: Comb the headland for what it has picked up
    found: Caught in the stalks with the mud of four counties is {prize}.
    way_in: Take {prize} from the scarecrow
    obstacle:
      text: The scarecrow has {prize} in its breast pocket. As you step into the barley, it gets down off its pole.
      goal: get at the scarecrow's pocket
      approaches:
        - Tell it that it may stand down | Leadership | It has been on duty for six years. It hands over, and falls flat. | It does not take orders from possible crows.
        - Creep up a furrow | Stealth | You pick the pocket from below, while it glares at the horizon. | The barley points you out.
        - Knock the stuffing out of it | fight strawman | It will be all right once somebody has raked it up. | You are thrown over the half of the gate that is there.
  goose_and_gavel:
    name: the Goose and Gavel
    text: It is an inn of low beams and lower company. No promise counts after the third pint, so the score is kept on a slate where all can see. A settle hogs the fire.
    again: Somebody who swore eternal friendship last time asks who you are.
    things:
      beams: Each is named after the tallest man it has felled.
      slate: A young farmer has been nursing his second pint all night, and a girl is watching it go down.
      settle: It was a pew, and has let itself go.
      fire: Lit for the signing of the Lease, and not swept since.
    search: Put your arm down the back of the settle
    found: You bring up a clay pipe, a kitten and {prize}.
    way_in: Play for {prize}
    obstacle:
      kind: social
      text: The landlady took {prize} against a bill, and has put it up as the prize for tonight's lying contest. The champion is a churchwarden.
      goal: win the lying contest
      approaches:
        - Tell the biggest lie you have | Deception | The churchwarden takes off his medal and hangs it on you. | It happened to a man here, last week.
        - Sing them your true history | Singing | They beat the tables. Nobody has ever heard such rubbish. | They believe every word, and somebody buys you a drink out of pity.
  drowned_church:
    name: the drowned church
    text: Only the spire stands out of the mere. A punt is tied to the weathercock, and on saints' days the eels ring the bell, badly.
    again: Bubbles are coming up in the pattern of a psalm.
    things:
      spire: The swallows have had to move up three times.
      mere: It came for one missed payment, and liked the place.
      punt: It has a hassock in it, and a collecting plate on a long string.
      weathercock: It shows the direction of the current.
    search: Haul up the collecting plate
    found: The congregation has given two mussels and, done up in oilcloth, {prize}.
    way_in: Go down to the font for {prize}
    obstacle:
      text: Three fathoms down, through a hole in the roof, you can see the font, and in it a pickle jar holding {prize}. A pike has taken the pulpit.
      goal: raise it from the font
      approaches:
        - Dive down the nave | Swimming, harm | You go up the aisle like a bride and out by the east window. | The pike takes you for its text.
        - Fish from the punt | Boating | You hold her dead still, and hook it at the third cast. | You land a hymn number.
  rent_door:
    name: the Rent Door
    text: A slab of oak is set in the hillside, with a slot at the height of a child. The step is hollowed by knees. There is a bench for those who came with somebody and are not ready to go home.
    again: The grass has been combed, from underneath.
    things:
      oak: It has no hinges on this side.
      slot: Warm air comes out of it, about once an hour.
      step: Someone has left a very small pair of mittens, in case it is cold in there.
      bench: The names cut in it are all in pairs, one crossed out.
    search: Sift the heap of things refused
    found: Among the bad pennies and insincere last words is {prize}.
    way_in: Ask the hill to return {prize}
    obstacle:
      kind: strange
      text: Just inside the slot lies {prize}, posted by mistake. The hill has not yet entered it in the book.
      goal: get it back before it is receipted
      approaches:
        - Claim it as an overpayment | Law | The hill is scrupulous. It comes out with a farthing interest. | A dock leaf comes out, to be filled in.
        - Put your arm in | Sleight of Hand, harm | Something shakes your hand, but you have it. | The slot closes a little, to show that it could.
  earshot_end:
    name: Earshot End
    text: A white post marks where the last bell fades. On this side there is a listener's hut. On that side the grass is breathing.
    again: The post has been moved a yard nearer town.
    things:
      post: It stands in a bucket, since it has to go in and out with the wind.
      hut: The listener is paid to say "Still hear it" every quarter of an hour.
      grass: It is perfectly friendly. It would just like you to lie down.
    search: Go through the box where travellers leave things
    found: Under a pile of wills is {prize}.
    way_in: Go past the post for {prize}
    obstacle:
      kind: chase
      text: Twenty paces beyond the post, on a tussock, sits {prize}. The tussock is edging away.
      goal: catch the tussock
      approaches:
        - Sprint | Running | You bring it down just short of a wood, which had been coming to meet you. | The twenty paces become ninety. You turn back while there is a back, and they are twenty again.
        - Ask leave in the old form | Folklore | The ground is so pleased to be asked that it passes the thing along. | You use the form for proposing to a marsh, and have to explain.
  muniment_caves:
    name: the Muniment Caves
    text: Ten centuries of receipts hang from the roof, and some of them are bats. A ladder on wheels runs off into the dark past an index the size of a hay wain.
    again: The roof rustles. You have been filed.
    things:
      receipts: '"Had of Widow Crake, one good mood. With thanks."'
      bats: Several have been stamped.
      ladder: It has a bell on it, and the right of way.
      index: Everything is under R, for Rent.
    search: Sweep up what has dropped from the roof
    found: On top of a century of droppings and addenda is {prize}.
    way_in: Find where they have filed {prize}
    obstacle:
      kind: puzzle
      text: The day book says that {prize} came in this week and was put in the obvious place. The archivist has since gone into hibernation.
      goal: find the obvious place
      approaches:
        - Think like an archivist | Investigation | It is under M, for Might Be Wanted. | You emerge knowing a great deal about turnips.
        - Ride the ladder and look for something clean | Acrobatics | You snatch it in passing at twenty miles an hour. | You snatch a bat.
  halted_wood:
    name: the Halted Wood
    text: These oaks were marching on the town when the bell was hung. Each has one root raised. Somebody has put up a swing on the leader.
    again: You could swear that root was lower.
    things:
      oaks: They have been furious for three hundred years, and it has done wonders for the timber.
      root: Lovers shelter under it, and like to be reminded of the risk.
      swing: It goes a little higher than it is pushed.
    search: Reach into the hollow of the standard-bearer
    found: Behind an owl is {prize}.
    way_in: Get {prize} from under the root
    obstacle:
      text: Right under the biggest raised root lies {prize}. The wind is getting up, and between gusts the bell hardly carries.
      goal: get in and out before the foot comes down
      approaches:
        - Roll through on the next stroke | Acrobatics, harm | It stamps on the place where you were. | It gets the tail of your coat, and some of the tail of you.
        - Sing the bell's note yourself | Singing | The oak is not sure, and while it wonders you stroll in. | You run out of breath with your arm half stretched, and think better of it.
  road_pound:
    name: the Pound for Stray Roads
    text: Lanes lie coiled behind hurdles, twitching, until their parishes come to claim them. There is a trough of gravel, and a heap of confiscated signposts.
    again: A little cul-de-sac runs up to the hurdles, hoping that you are its parish.
    things:
      lanes: One still has a carter on it, who says that he is nearly there.
      hurdles: They are all marked NO THOROUGHFARE, to keep the inmates calm.
      trough: Best washed gravel, with a milestone to lick.
      signposts: They all point at each other.
    search: Rake out the ditches of the new arrivals
    found: Dropped by the wayside, forty miles from here, is {prize}.
    way_in: Go in with the turnpike for {prize}
    obstacle:
      text: In the end pen is a turnpike that has thrown every traveller since Easter. On its crown lies {prize}.
      goal: get along the turnpike and back
      approaches:
        - Gentle it | Animal Handling | It has a stone in its culvert. Once that is out, it goes anywhere you like. | It lets you get halfway, and forks.
        - Ride it out | Riding, harm | After nine miles in a twelve-foot pen, it lies level. | You meet a hairpin bend coming the other way.
  sublet_bridge:
    name: Sublet Bridge
    text: Sixty families live on it, under it and slung from it, since no Freeholder owns the air. Washing hangs between the arches, and baskets go up and down.
    again: Another house has been tied on.
    things:
      families: The oldest have not touched ground in four generations, and think it rather common.
      washing: Some of it is walls.
      arches: The middle one has been let to a school.
      baskets: One has onions in it, one a tooth-drawer.
    search: Try the net that catches what people drop
    found: Along with spoons and a placid baby, the net holds {prize}.
    way_in: Go down to the lowest house for {prize}
    obstacle:
      text: An old man in the lowest house is stopping a draught with {prize}. He lives at the end of forty feet of rope, and does not care for company.
      goal: get it from the lowest house
      approaches:
        - Go down the rope | Climbing | He is so appalled that he gives it to you to make you leave. | You go down the wrong rope, and are given tea by strangers.
        - Lower him something better for the draught | Negotiation | The basket goes down with a sock, and comes up with the goods. | It comes up with a note, of one word.
  kennels:
    name: the Oathbreakers' Kennels
    text: Each run has a name chalked over it, and a broken promise inside. Some of the hounds are very old. There is a stool for visitors.
    again: One of the puppies looks at you as though you had said you would be back sooner.
    things:
      run: This one says BACK BY SPRING. The straw is changed daily, by a man who cannot look at it.
      hounds: The big ones are marriages. The small yapping ones are all "I will write."
      stool: It has been wept on until it warped.
    search: Dig where the hounds bury things
    found: Under a number of wedding rings is {prize}.
    way_in: Take {prize} from the big hound
    obstacle:
      text: The brindled brute in the last run is lying on {prize}. It was once an oath to hold a bridge.
      goal: shift the hound
      approaches:
        - Tell it that the bridge could not have been held | Insight | It has waited forty years for someone to say so. It rolls over. | It was there, and you were not.
        - Go in with a stick | fight oath_hound | It breaks and runs, which is in its nature. | This time it holds.
  last_words_orchard:
    name: the Orchard of Last Words
    text: Each tree was planted over a tenant, and mutters when the fruit is picked. Windfalls lie whispering in the grass around a cider press.
    again: '"Is that the time?" says an apple, dropping.'
    things:
      tree: A fine russet. It says, "No, the other lever."
      windfalls: Most of them are somebody's name, and most of those are Mother.
      press: One glass of the cider and you feel that you have said all you need to.
    search: Feel about in the long grass
    found: Beneath a pippin that says "I hid it in the" lies {prize}.
    way_in: Climb the old pear for {prize}
    obstacle:
      kind: stealth
      text: Boys have lodged {prize} in the top of a pear tree. It stands over a man whose last word was "Thieves!", and it is laden.
      goal: get it down without waking the orchard keeper
      approaches:
        - Climb without touching a pear | Stealth | One mumbles, and you hold it on until it settles. | Two hundred pears go off together. You watch the keeper from a ditch.
        - Bring it down with one shot | Archery | It drops through the branches, touches nothing, and lands in your hand. | You hit a pear, which has never been so right.
