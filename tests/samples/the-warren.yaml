format: 2
title: The Warren
start: gate
hero:
  name: Wren Ashby
  pronoun: she
  stats: {physical: 50, agility: 50, intellect: 50, charisma: 50}
  sp: 3
items:
  key: {name: Iron key}
  rope: {name: Coil of rope, bonus: {Climbing: 10}}
clues:
  back_way: The warren has a back way, behind the cistern.
vars: {looted: false}
cast:
  pell:
    name: Corporal Pell
    pronoun: he
    blurb: A retired sapper with a crowbar.
    sp: 3
    attack: Brawling
    skills: {Lockpicking: {value: 80, stat: agility}, Brawling: {value: 60, stat: physical}}
    topics:
      warren: {text: '"There is a back way," says Pell.', learn: back_way}
      weather: '"Damp," says Pell.'
  rat: {name: The rat king, sp: 3, attack: Bite, skills: {Bite: {value: 50, stat: physical}}}
triggers:
  disgust: {if: looted and along("pell"), text: Pell will have no part in that., leave: pell}
scenes:
  gate:
    text: A grating in the wall. Pell is waiting beside it.
    people: [pell]
    rest: true
    choices:
      hire: {text: Take Pell along, if: not along("pell") and not looted, then: {join: pell}}
      rope: {text: Pick up the rope, once: true, then: {give: rope}}
      pick:
        text: Pick the lock
        check: {skill: Lockpicking, stat: agility}
        success: {give: key, goto: hall}
        failure: {text: A needle in the lock., harm: 1}
  hall:
    text: Bones, a shrine and an iron door.
    choices:
      loot: {text: Rob the shrine, once: true, then: {set: {looted: true}}}
      fight: {text: Fight the rat king, fight: rat, success: {goto: out}, flee: {goto: gate}}
      door: {text: Unlock the iron door, if: has("key") and knows("back_way") and along("pell"), then: {goto: out}}
  out: {text: Daylight., ending: win}
