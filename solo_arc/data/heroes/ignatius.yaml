format: 1
rules: arc
name: Ignatius Rao
blurb: A pulp archaeologist who steals things back from museums
setting: pulp
stats: {physical: 56, agility: 56, intellect: 64, charisma: 54}
skills:
  Ancient Lore: {value: 70, stat: intellect, practiced: true}
  Climbing: {value: 58, stat: physical, practiced: true}
  Brawling: {value: 60, stat: physical, practiced: true}
  Dodge: {value: 56, stat: agility, practiced: true}
  Deception: {value: 56, stat: charisma, practiced: true}
attack: Brawling
defense: Dodge
items: [notebook, rope]
gear:
  notebook:
    name: Field notebook
    text: Nine dead languages, and a bullet lodged at the letter M.
    bonus: {Ancient Lore: 10}
  rope:
    name: Silk rope
    text: Sixty feet of it, worn as a cummerbund at receptions.
    bonus: {Climbing: 10}
