# Recorded from play. Run it with: solo-arc playtest FILE
scenario: inn.yaml
seed: 5
expect: {scene: a, sp: 5}
steps:
  - input: ask:meg:miller
    expect: {scene: a, sp: 5, clues: [debt]}
  - input: show:meg:coin
    expect: {scene: a, sp: 5, vars: {tips: 1}}
  - input: take:jug
    expect: {scene: a, sp: 5, items: [coin, jug]}
  - input: /attempt Forgery (intellect) to get Forged pass (Deception)
    dice: [30]
    expect: {scene: a, sp: 5, skills: {Forgery: 50}, items: [coin, jug, own_forged_pass]}
  - input: brawl
    dice: [41, 3]
    expect: {scene: a, sp: 5}
  - input: use:stool:ox
    dice: [30, 48]
    expect: {scene: a, sp: 5}
