format: 1
title: The Salt Road
hero:
  name: Wren
  stats: {physical: 60, agility: 60, intellect: 55, charisma: 55}
  skills: {Swordplay: {value: 65, stat: physical}, Dodge: 45}
  attack: Swordplay
items:
  blade: {name: Keen blade, bonus: {Swordplay: 10}}
  jerkin: {name: Leather jerkin, armor: light}
cast:
  captain: {name: The captain, sp: 4, skills: {Sabre: 55, Dodge: 30}, attack: Sabre}
  bowman: {name: The bowman, sp: 3, skills: {Archery: 45, Dodge: 25}, attack: Archery}
vars: {warned: false}
start: camp
scenes:
  camp:
    text: A cold camp, and an overturned cart.
    choices:
      search:
        text: Search the cart
        once: true
        check: {skill: Scavenging, stat: intellect}
        success: {give: [blade]}
        failure: {harm: 1}
      set_out: {text: Set out, then: {goto: ford}}
  ford:
    text: The river is high.
    choices:
      wade:
        text: Wade across
        check: {skill: Swimming, stat: physical}
        success: {goto: pass}
        failure: {harm: 1, goto: pass}
      ferry:
        text: Wake the ferryman
        once: true
        check: {skill: Persuasion, stat: charisma}
        success: {give: [jerkin], goto: pass}
        failure: {set: {warned: true}}
  pass:
    text: Two deserters hold the pass.
    choices:
      fight:
        text: Fight them
        fight: [captain, bowman]
        success: {goto: home}
        flee: {goto: ford}
      sneak:
        text: Slip by
        if: not warned
        check: {skill: Stealth, stat: agility, difficulty: very difficult}
        success: {goto: home}
        failure: {harm: 1, set: {warned: true}}
      give_up: {text: Give up, then: {goto: back}}
  home: {text: You are home., ending: win}
  back: {text: You turn back., ending: draw}
