format: 1
rules: arc
name: Bisi Calloway
blurb: An urban witch who drives the night bus and knows who rides free
setting: urban-witchcraft
stats: {physical: 50, agility: 54, intellect: 62, charisma: 64}
skills:
  Witchcraft: {value: 68, stat: intellect, practiced: true}
  Warding: {value: 58, stat: intellect, practiced: true}
  Persuasion: {value: 64, stat: charisma, practiced: true}
  Driving: {value: 60, stat: agility, practiced: true}
  Streetwise: {value: 60, stat: charisma, practiced: true}
attack: Witchcraft
defense: Warding
items: [chalk, thermos]
gear:
  chalk:
    name: Tailor's chalk
    text: Her grandmother's. It has never got any shorter.
    bonus: {Warding: 10}
  thermos:
    name: Tartan thermos
    text: Nobody has yet refused both the tea and the favour.
    bonus: {Persuasion: 10}
