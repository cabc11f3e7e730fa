# A playtest script plays the scenario with set dice, and checks what happens:
#   solo-arc playtest FILE
# To write one by playing, use: solo-arc play SCENARIO --record FILE
# Every key is described in docs/playtesting.md.
scenario: "arc.yaml"
seed: 1  # supplies any dice that a step does not give
steps:
  - input: bribe  # what a player would type
    expect: {error: two coins}  # this one should be refused
  - input: search
    dice: [20]
    expect: {items: [rope], vars: {coins: 2}, says: a rope and a coin}
  - input: climb
    dice: [90]
    expect: {scene: too_late, ending: lose, sp: 4}
  - input: /undo  # go back, to test another way
    expect: {options: [bribe, climb, fight, improvise]}
  - input: bribe
    expect: {scene: lamp, ending: win, vars: {coins: 0}}
