format: 1
rules: nd6
name: Wren
stats: {vitality: 2, strength: 3, dexterity: 3, intelligence: 2, senses: 3, will: 2}
skills:
  Climbing: {value: 1, stat: strength, practiced: true}
  Brawling: {value: 2, stat: strength, practiced: true}
  Searching: {value: 1, stat: senses, practiced: true}
  Listening: {value: 1, stat: senses, practiced: true}
attack: Brawling
