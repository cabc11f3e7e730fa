format: 1
rules: arc
name: Marguerite Dunn
blurb: A post-apocalyptic survivor, still delivering the last sack of post
setting: post-apocalypse
stats: {physical: 62, agility: 56, intellect: 60, charisma: 52}
skills:
  Survival: {value: 68, stat: intellect, practiced: true}
  Scavenging: {value: 64, stat: intellect, practiced: true}
  Shooting: {value: 60, stat: agility, practiced: true}
  Dodge: {value: 54, stat: agility, practiced: true}
  First Aid: {value: 55, stat: intellect, practiced: true}
  Stealth: {value: 56, stat: agility, practiced: true}
attack: Shooting
defense: Dodge
items: [rifle, vest]
gear:
  rifle:
    name: Mended rifle
    text: The stock was a table leg. She knows how far left it pulls.
    bonus: {Shooting: 10}
  vest:
    name: Road-sign vest
    text: The back still says GIVE WAY.
    armor: light
