format: 1
rules: kup
name: Ysolde Crake
blurb: A lady's companion of twenty years, never yet allowed to try anything
setting: fantasy
stats: {build: 4, control: 6, intellect: 6, empathy: 6}
skills:
  Persuasion: {value: 5, stat: presence}
  Fencing: {value: 4, stat: accuracy}
  Dodge: {value: 3, stat: agility}
attack: Fencing
defense: Dodge
items: [parasol, gloves]
gear:
  parasol:
    name: Steel-ribbed parasol
    text: Left to her in the will. It was the only thing that was.
    bonus: {Fencing: 1}
  gloves:
    name: Second-best gloves
    text: People assume that somebody sent her.
    bonus: {Persuasion: 1}
