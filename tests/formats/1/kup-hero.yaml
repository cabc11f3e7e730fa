format: 1
rules: kup
name: Wren
stats: {build: 5, control: 6, intellect: 6, empathy: 5}
skills:
  Climbing: {value: 5, stat: vigor, practiced: true}
  Brawling: {value: 5, stat: vigor, practiced: true}
  Dodge: {value: 3, stat: agility}
  Searching: {value: 1, stat: reasoning, practiced: true}
  Listening: {value: 2, stat: insight, practiced: true}
items: [rope]
gear:
  rope:
    name: Tarred rope
    bonus: {Climbing: 2}
attack: Brawling
unknown: {vigor: 8, endurance: 4, accuracy: 8, agility: 2, erudition: 4, reasoning: 9, presence: 5, insight: 5}
revealed: true
