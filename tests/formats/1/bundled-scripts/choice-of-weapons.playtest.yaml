# A game to a win, then back by /undo and down other ways until every scene has been seen.
scenario: choice-of-weapons
seed: 1
expect: {scene: buffet, sp: 4}
steps:
  - input: snatch
    dice: [1, 1]
    expect: {scene: platform, sp: 4}
  - input: trunk
    dice: [1]
    expect: {scene: pump_room, sp: 4}
  - input: onward
    expect: {scene: gallery, sp: 4}
  - input: onward
    expect: {scene: card_room, sp: 4}
  - input: onward
    expect: {scene: bandstand, sp: 4}
  - input: onward
    expect: {scene: corridor, sp: 4}
  - input: fight
    dice: [1, 1, 1]
    expect: {scene: corridor, sp: 4}
  - input: attack:cold
    dice: [1, 1, 1, 1]
    expect: {scene: corridor, sp: 3}
  - input: attack:hot
    dice: [1, 1, 1, 1]
    expect: {scene: corridor, sp: 2}
  - input: attack:hot
    dice: [1, 1]
    expect: {scene: suite, sp: 2}
  - input: sleep
    expect: {scene: first_bout, sp: 4, vars: {hours: 0}}
  - input: chess
    dice: [1, 1]
    expect: {scene: ahead, sp: 4, skills: {Chess: 1}}
  - input: chess
    dice: [1, 1]
    expect: {scene: sash, sp: 4}
  - input: guess
    dice: [1, 3, 4, 1]
    expect: {scene: lisbon, ending: win, sp: 4, skills: {Dodge: 4}}
  - /undo
  - input: rally
    dice: [1, 6, 2, 4]
    expect: {scene: champion, ending: draw, sp: 4, skills: {Fencing: 5, Chess: 2}}
  - /undo
  - input: improvise
    dice: [1, 1, 1, 1]
    expect: {scene: guards_van, ending: win, sp: 4}
  - /undo
  - /undo
  - input: speak
    dice: [1, 2]
    expect: {scene: decider, sp: 4, skills: {Oratory: 1}}
  - input: speak
    dice: [1, 2, 3, 1, 1, 4]
    expect: {scene: kitchens, ending: lose, sp: 4, skills: {Oratory: 2}}
  - /undo
  - /undo
  - /undo
  - input: speak
    dice: [1, 2]
    expect: {scene: behind, sp: 4, skills: {Oratory: 1}}
  - /undo
  - /undo
  - input: office
    expect: {scene: office, sp: 2, vars: {hours: 0, lisbon: true}}
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - input: rank
    dice: [1]
    expect: {scene: mud, sp: 3}
