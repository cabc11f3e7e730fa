# A game to a win, then back by /undo and down other ways until every scene has been seen.
scenario: the-hermit-is-out
seed: 1
expect: {scene: coach, vars: {pence: 4}}
steps:
  - look
  - input: hire
    expect: {vars: {pence: 2}, says: joins you}
  - pawnshop
  - candle
  - back
  - input: hill
    expect: {scene: cave, clues: [beard], vars: {hour: 1}}
  - input: pry
    expect: {party: {Odile: 5}, says: [My mum's in there, small red pegs]}
  - /undo
  - ears
  - input: climb
    dice: [70]
    expect: {scene: ledge, says: Bet's Climbing}
  - input: wrestle
    dice: [50, 40, 90]
  - input: attack:goat
    dice: [10, 90, 10, 90]
    expect: {scene: cell}
  - light
  - input: sit
    dice: [1]
    expect: {scene: boy}
  - input: "word: Biscuits"
    expect: {scene: cave, vars: {advice: Biscuits}}
  - /undo
  - /undo
  - input: sit
    dice: [2]
    expect: {scene: farmer}
  - listen
  - /undo
  - /undo
  - input: sit
    dice: [3]
    expect: {scene: stranger}
  - hear
  - down
  - laundry
  - input: mangle
    dice: [2]
    expect: {vars: {pence: 4, hour: 2}}
  - input: press
    dice: [10]
  - back
  - pawnshop
  - case
  - back
  - stall
  - input: unmask
    expect: {scene: urn}
  - later
  - deed
  - wait
  - wait
  - input: wait
    expect: {scene: six}
  - input: stay
    expect: {scene: successor, ending: draw}
  - /undo
  - input: sign
    expect: {scene: gravel, ending: lose}
  - /undo
  - /undo
  - stall
  - again
  - input: gather
    expect: {scene: inspection}
  - input: yield
    expect: {scene: alone, ending: draw}
  - /undo
  - input: law
    dice: [10]
    expect: {scene: rota, ending: win}
