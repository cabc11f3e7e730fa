format: 1
rules: arc
name: Wenzel Adeyemi
blurb: A hacker, legally dead, who finds it saves on tax
setting: cyberpunk
stats: {physical: 50, agility: 56, intellect: 68, charisma: 56}
skills:
  Hacking: {value: 72, stat: intellect, practiced: true}
  Deception: {value: 62, stat: charisma, practiced: true}
  Electronics: {value: 62, stat: intellect, practiced: true}
  Shooting: {value: 52, stat: agility, practiced: true}
  Dodge: {value: 54, stat: agility, practiced: true}
attack: Shooting
defense: Dodge
items: [deck, pistol]
gear:
  deck:
    name: Home-built deck
    text: It lives in a biscuit tin and runs hot enough to dry socks.
    bonus: {Hacking: 10}
  pistol:
    name: Printed pistol
    text: Orange, because that was the filament he had.
    initiative: 10
