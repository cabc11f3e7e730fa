format: 1
rules: nd6
name: Brannoch Teague
blurb: The last lift inspector, who still condemns them as he goes
setting: post-apocalypse
stats: {vitality: 3, strength: 3, dexterity: 1, intelligence: 3, senses: 2, will: 3}
skills:
  Brawling: {value: 2, stat: strength}
  Mechanical Repair: {value: 2, stat: intelligence}
  Intimidation: {value: 1, stat: will}
attack: Brawling
shield: 2
items: [spanner, hard_hat]
gear:
  spanner:
    name: Two-foot spanner
    text: It fits one nut in the world, and he has not found it yet.
    weapon: {skill: Brawling, stat: strength, damage: 4}
    bonus: {Mechanical Repair: 1}
  hard_hat:
    name: Hard hat
    text: Eleven years past the date stamped inside. He has written himself up.
    armor: 1
