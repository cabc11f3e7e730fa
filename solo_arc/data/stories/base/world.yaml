people:
  lamplighter:
    given: Hester
    pronoun: she
    role: a lamplighter
    intro: "{Person} is here, a lamplighter, trimming a wick with her thumbnail."
    look: She is long and stooped, like something made for reaching.
    mark: Her cuffs are stiff with lamp black.
    trace: a smear of lamp black
    greeting: '"You are standing in my light," she says. "They are all my light."'
    life: '"Four hundred lamps, twice a day. I know this town by the tops of its heads."'
    shrugs: ['"Not on my round."', She holds the question up to the light and hands it back., '"Ask somebody who works days."']
    repute: '"{Person}? Sees in at every upstairs window, and has never been known to smile."'
    wary: '"I see a good deal," she says, "and I keep my job by not having seen it."'
    coax: Help {person} with her wicks until she talks | Persuasion | At the ninth wick she starts, without looking at you. | You ruin two wicks, and she bids you good evening.
    errand:
      ask: '"There is a lamp at {place} that I promised a widow would never go out, and it is not on my round any more."'
      task: Fill and light {person}'s lamp
      done: It takes on the third match. Some way off, a woman in black nods, and goes home.
      help: Give {person} the signal
      helped: She unshutters a lantern full in your enemy's eyes, and you are the only one who was expecting it.
    thanks: '"I had a good view of {feat}," she says. "I have been giving your street the good oil."'
    grudge: '"I have not forgotten {feat}," she says. "You may find your street a little dark."'
sites:
  wash_house:
    name: the public wash-house
    text: Steam rolls along the ceiling above twelve coppers. Everything said in town is said here first, over the noise of the mangle.
    again: The steam parts, looks at you, and closes again.
    things:
      coppers: Each has a name, and the end one has a temper.
      mangle: It takes two to turn it, and it has had a finger from each.
      steam: It smells of soda and other people's business.
    search: Go through the basket of things left in pockets
    found: Under a season's worth of buttons is {prize}.
    way_in: Ask the overseer for {prize}
    obstacle:
      kind: social
      text: The overseer has {prize} locked in the soap cupboard, and forearms like hams. Lost property, she says, is for them that lost it.
      goal: get into the soap cupboard
      topics: {cupboard: The door is stout. The back is one thin plank.}
      approaches:
        - Describe it as your own, with feeling | Deception | She is moved, and throws in a sock. | She asks what colour it is, and you are wrong.
        - Take a turn at the mangle for her | Athletics, harm | Forty sheets later she calls you dear, and fetches the key. | The mangle wins.
        - Work the back off the cupboard | Stealth, difficult | The steam covers everything. | Nine pounds of soap come down, one bar at a time.
