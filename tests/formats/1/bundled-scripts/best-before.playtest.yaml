# A game to a win, then back by /undo and down other ways until every scene has been seen.
scenario: best-before
seed: 1
expect: {scene: drawer, sp: 18}
steps:
  - input: catch
    dice: [1, 1, 4]
    expect: {scene: galley, sp: 18}
  - input: brew
    dice: [1, 4]
    expect: {scene: hatch, sp: 18, skills: {Cooking: 0}, reserves: {tea: 3}}
  - input: door
    dice: [1, 4]
    expect: {scene: garden, sp: 18, skills: {Deception: 0}}
  - input: pond
    dice: [1, 1, 4]
    expect: {scene: dormitory, sp: 18, skills: {Searching: 0}}
  - input: berth
    expect: {scene: corridor, sp: 16}
  - input: fight
    dice: [1, 1, 1, 1, 1]
    expect: {scene: corridor, sp: 16, reserves: {morale: 1}}
  - input: attack:hygiene
    dice: [4, 4, 4, 4, 6, 2, 2, 2, 2, 1, 1, 1, 1, 6, 6]
    expect: {scene: corridor, sp: 16, reserves: {morale: 2}}
  - input: attack:hygiene
    dice: [4, 4, 4, 4, 6, 2, 2, 2, 2]
    expect: {scene: junction, sp: 16, reserves: {morale: 0}}
  - input: outside
    expect: {scene: hull, sp: 16}
  - input: read
    dice: [1, 1, 3, 3, 3, 3, 3]
    expect: {scene: pantry, sp: 11, vars: {knows: true}}
  - input: rank
    dice: [1, 4, 1, 1, 1, 1]
    expect: {scene: bridge, sp: 11, skills: {Intimidation: 0}}
  - input: offer
    dice: [1, 4]
    expect: {scene: burn, sp: 11, skills: {Persuasion: 0}}
  - input: point
    dice: [3, 4, 1, 2, 3]
    expect: {scene: breakfast, ending: win, sp: 11, skills: {Shooting: 3, Mechanical Repair: 2, Cooking: 1, Deception: 1,
        Searching: 1, Intimidation: 1, Persuasion: 1}}
  - /undo
  - /undo
  - input: order
    dice: [4, 4]
    expect: {scene: lever, sp: 11}
  - input: pull
    dice: [4, 4, 3, 1, 3]
    expect: {scene: onward, ending: lose, sp: 11, skills: {Shooting: 3, Mechanical Repair: 2, Cooking: 1, Deception: 1,
        Searching: 1, Intimidation: 1, Forcing: 1}}
  - /undo
  - input: sleep
    dice: [3, 1, 2]
    expect: {scene: leftovers, ending: draw, sp: 11, skills: {Shooting: 3, Mechanical Repair: 2, Cooking: 1, Deception: 1,
        Searching: 1, Intimidation: 1}}
  - /undo
  - input: linkage
    dice: [4, 4, 4, 1, 2, 1]
    expect: {scene: bump, ending: win, sp: 11, skills: {Shooting: 3, Mechanical Repair: 2, Cooking: 1, Deception: 1,
        Searching: 1, Intimidation: 1}}
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - input: through
    expect: {scene: reactor, sp: 16}
  - /undo
  - /undo
  - /undo
  - /undo
  - input: freeze
    dice: [1, 1, 1, 3, 3]
    expect: {scene: bins, sp: 17, skills: {Acting: 0}}
  - /undo
  - /undo
  - /undo
  - /undo
  - input: wash
    expect: {scene: dishwasher, sp: 18}
