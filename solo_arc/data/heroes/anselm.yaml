format: 1
rules: arc
name: Anselm Pike
blurb: A locksmith who does evictions for the dead, gently
setting: urban-witchcraft
stats: {physical: 56, agility: 56, intellect: 62, charisma: 56}
skills:
  Lockpicking: {value: 68, stat: agility, practiced: true}
  Exorcism: {value: 60, stat: charisma, practiced: true}
  Investigation: {value: 62, stat: intellect, practiced: true}
  Brawling: {value: 56, stat: physical, practiced: true}
  Dodge: {value: 52, stat: agility, practiced: true}
attack: Brawling
defense: Dodge
items: [keys, handbell]
gear:
  keys:
    name: Ring of orphan keys
    text: Two hundred keys to houses that have been pulled down.
    bonus: {Lockpicking: 10}
  handbell:
    name: School handbell
    text: Most ghosts still line up when they hear it.
    bonus: {Exorcism: 10}
