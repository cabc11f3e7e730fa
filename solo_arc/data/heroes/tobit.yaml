format: 1
rules: arc
name: Tobit Rooke
blurb: A steeplejack turned burglar, with a head for heights only
setting: fantasy
stats: {physical: 56, agility: 66, intellect: 54, charisma: 54}
skills:
  Climbing: {value: 70, stat: physical, practiced: true}
  Stealth: {value: 66, stat: agility, practiced: true}
  Lockpicking: {value: 60, stat: agility, practiced: true}
  Knife Fighting: {value: 55, stat: agility, practiced: true}
  Dodge: {value: 62, stat: agility, practiced: true}
attack: Knife Fighting
defense: Dodge
items: [lockpicks, knife]
gear:
  lockpicks:
    name: Lockpicks
    text: Filed from the tail of a cathedral weathercock.
    bonus: {Lockpicking: 10}
  knife:
    name: Slater's knife
    text: Short, hooked and quick out of the sleeve.
    initiative: 10
