format: 1
rules: arc
name: Wren
stats: {physical: 55, agility: 60, intellect: 60, charisma: 55}
skills:
  Climbing: {value: 57, stat: physical, practiced: true}
  Brawling: {value: 60, stat: physical}
  Searching: {value: 69, stat: intellect, practiced: true}
  Listening: {value: 68, stat: intellect, practiced: true}
items: [rope]
gear:
  rope:
    name: Tarred rope
    bonus: {Climbing: 20}
attack: Brawling
