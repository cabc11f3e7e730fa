# Recorded from play. Run it with: solo-arc playtest FILE
scenario: market.yaml
seed: 3
expect: {scene: quay, sp: 5}
steps:
  - input: count
    expect: {scene: quay, sp: 5}
  - input: wander
    dice: [1]
    expect: {scene: quay, sp: 5, vars: {coins: 4, hour: 1}}
  - input: gut
    dice: [2, 2]
    expect: {scene: quay, sp: 5, vars: {coins: 6, hour: 2}}
  - input: wander
    dice: [1]
    expect: {scene: quay, sp: 5, vars: {coins: 3, price: 6, hour: 3}}
  - input: /vars coins = 2
    expect: {scene: quay, sp: 5, vars: {coins: 2}}
  - input: /vars hour = 1
    expect: {scene: quay, sp: 5, vars: {hour: 1}}
  - input: wander
    expect: {scene: cellar, sp: 5, vars: {hour: 2}}
  - input: 'say: Elver'
    expect: {scene: quay, sp: 5, vars: {word: elver}}
  - input: wander
    expect: {scene: cellar, sp: 5, vars: {hour: 3}}
