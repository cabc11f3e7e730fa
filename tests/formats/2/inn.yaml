title: The Inn
start: a
format: 2
hero: {name: Ann, items: [coin], skills: {Brawling: 50}}
items: {coin: {name: Bent coin}, jug: {name: Jug}}
clues: {debt: The miller owes the inn forty crowns., cellar: There is a cellar.}
vars: {tips: 0}
cast:
  meg:
    name: Meg
    pronoun: she
    greeting: '"Evening."'
    shrugs: ['"Search me."']
    topics:
      miller: {text: '"He owes us."', learn: debt}
      cellar: {if: 'knows("debt")', text: '"Under the mat."', learn: cellar}
      gossip: [{text: '"Quiet week."'}, {if: 'knows("debt")', text: '"Apart from the miller."'}]
    shown:
      coin: {once: true, text: She bites it., add: {tips: 1}}
  ox: {name: Ox, sp: 3}
scenes:
  a:
    text: Meg wipes a jug. A stuffed pike hangs over the lever for the trapdoor.
    people: [meg]
    things:
      jug: {name: the jug, look: It is chipped., take: {text: She lets you., give: jug}}
      lever:
        name: the lever
        use: {text: Clunk., also: [pull the lever]}
        used_with: {coin: It does not take coins.}
      stool:
        name: a stool
        look: {text: A tally is cut in it., learn: debt}
        prop: {text: Throw the stool, check: {stat: physical}, harm: 1, success: It connects.}
    choices:
      out: {text: Step into the yard, then: {goto: b}}
      brawl: {text: Pick a fight with Ox, fight: [ox], success: {goto: b}}
  b:
    text: Meg has followed you into the yard.
    people: [meg]
    choices:
      climb: {text: Climb the gate, check: {skill: Climbing}, success: {goto: end}, failure: {harm: 1}}
  end: {text: Away., ending: win}
