format: 1
rules: kup
name: Dacre Mbeki
blurb: A circus strongman who has just learnt that the weights were hollow
setting: pulp
stats: {build: 7, control: 5, intellect: 5, empathy: 5}
skills:
  Brawling: {value: 5, stat: vigor}
  Dodge: {value: 4, stat: agility}
  Performance: {value: 3, stat: presence}
attack: Brawling
defense: Dodge
items: [belt, moustache]
gear:
  belt:
    name: Championship belt
    text: Six inches wide and real leather. The championship was not.
    armor: light
  moustache:
    name: Tin of moustache wax
    text: Half the act, by his own estimate.
    bonus: {Performance: 1}
