format: 1
rules: arc
name: Odile Marchbank
blurb: A bailiff who has never once been asked in for tea
setting: fantasy
stats: {physical: 58, agility: 58, intellect: 54, charisma: 60}
skills:
  Persuasion: {value: 60, stat: charisma, practiced: true}
  Staff Fighting: {value: 65, stat: physical, practiced: true}
  Dodge: {value: 55, stat: agility, practiced: true}
  Stealth: {value: 60, stat: agility, practiced: true}
  Law: {value: 60, stat: intellect, practiced: true}
attack: Staff Fighting
defense: Dodge
items: [staff]
gear:
  staff:
    name: Bailiff's staff
    text: Ash, shod with iron, and worn pale at the end that knocks on doors.
    bonus: {Staff Fighting: 10}
