# A game to a win, then back by /undo and down other ways until every scene has been seen.
scenario: first-steps
seed: 1
expect: {scene: garden, sp: 5}
steps:
  - input: track
    dice: [1]
    expect: {scene: lane, sp: 5, skills: {Tracking: 54}, items: [staff, shoe]}
  - input: walk
    expect: {scene: wall, sp: 5}
  - input: climb
    dice: [1]
    expect: {scene: cider_house, sp: 5, skills: {Climbing: 58}}
  - input: out
    expect: {scene: orchard, sp: 5}
  - input: stand
    dice: [59, 41]
    expect: {scene: orchard, sp: 5}
  - input: attack:alderman
    dice: [1, 22]
    expect: {scene: pear_tree, sp: 5, vars: {routed: true}}
  - input: tell
    dice: [1, 3, 7, 3, 68, 2]
    expect: {scene: home, ending: win, sp: 5, skills: {Persuasion: 62, Tracking: 57, Climbing: 65}}
  - /undo
  - input: shake
    dice: [19, 4, 5, 60, 3]
    expect: {scene: gone, ending: lose, sp: 5, skills: {Tracking: 58, Climbing: 63, Beekeeping: 61}}
