# A playtest script plays the scenario with set dice, and checks what happens:
#   solo-arc playtest FILE
# To write one by playing, use: solo-arc play SCENARIO --record FILE
# Every key is described in docs/playtesting.md.
scenario: "nd6.yaml"
seed: 1  # supplies any dice that a step does not give
steps:
  - input: bribe  # what a player would type
    expect: {error: two coins}  # this one should be refused
  - input: search
    dice: [6, 5, 4]
    expect: {items: [rope], vars: {coins: 2}, says: a rope and a coin}
  - input: climb
    dice: [1, 2, 1, 3, 2, 1]
    expect: {scene: too_late, ending: lose, sp: 9}
  - input: /undo  # go back, to test another way
    expect: {options: [bribe, climb, fight, improvise]}
  - input: bribe
    expect: {scene: lamp, ending: win, vars: {coins: 0}}
