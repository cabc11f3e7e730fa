format: 1
rules: arc
name: Noor Takeda
blurb: A street samurai with eleven payments left on her right arm
setting: cyberpunk
stats: {physical: 60, agility: 66, intellect: 52, charisma: 52}
skills:
  Swordplay: {value: 70, stat: agility, practiced: true}
  Dodge: {value: 60, stat: agility, practiced: true}
  Intimidation: {value: 58, stat: charisma, practiced: true}
  Stealth: {value: 58, stat: agility, practiced: true}
  Streetwise: {value: 52, stat: charisma, practiced: true}
attack: Swordplay
defense: Dodge
items: [sword, raincoat]
gear:
  sword:
    name: Ceramic sword
    text: The one thing she owns outright.
    bonus: {Swordplay: 10}
  raincoat:
    name: Armoured raincoat
    text: Stops small rounds. Lets in rain.
    armor: light
