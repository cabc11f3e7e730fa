# A game to a win, then back by /undo and down other ways until every scene has been seen.
scenario: the-long-thursday
seed: 1
expect: {scene: causeway, sp: 5}
steps:
  - input: promise
    expect: {scene: gate, sp: 5, vars: {promised: true}}
  - input: talk
    dice: [1]
    expect: {scene: market, sp: 5, vars: {pask_friend: true}}
  - input: follow
    expect: {scene: eel_street, sp: 5}
  - input: sluice
    expect: {scene: sluice_house, sp: 5}
  - input: dents
    dice: [1]
    expect: {scene: inn, sp: 5, skills: {Searching: 54}, vars: {knows: true}}
  - input: tray
    expect: {scene: cell, sp: 5}
  - input: swear
    expect: {scene: saltworks, sp: 5, vars: {swore: true}}
  - input: yard
    expect: {scene: yard, sp: 5}
  - input: fight
    dice: [59, 51, 31]
    expect: {scene: yard, sp: 5}
  - input: attack:hob
    dice: [1, 22, 41]
    expect: {scene: yard, sp: 5}
  - input: attack:lesser_hob
    dice: [1, 12]
    expect: {scene: counting_house, sp: 5, vars: {beat_hobs: true}}
  - input: leave
    expect: {scene: furnace, sp: 5}
  - input: unhook
    dice: [1]
    expect: {scene: weighbridge, sp: 5, items: [staff, tongue]}
  - input: aunt
    expect: {scene: bakery, sp: 5}
  - input: tower
    expect: {scene: square, sp: 5}
  - input: scaffold
    dice: [1]
    expect: {scene: scaffolding, sp: 5}
  - input: hand
    dice: [1]
    expect: {scene: belfry, sp: 5, skills: {Climbing: 58}}
  - input: rig
    dice: [1]
    expect: {scene: rope, sp: 5, skills: {Ropework: 54}, items: [staff]}
  - input: ring
    expect: {scene: twelve, sp: 5}
  - input: improvise
    dice: [1, 99, 9, 6, 75, 4, 89, 3, 7, 2]
    expect: {scene: saturday, ending: win, sp: 5, skills: {Persuasion: 69, Staff Fighting: 69, Stealth: 63, Searching: 60,
        Climbing: 65, Ropework: 56}}
  - /undo
  - input: dawn
    dice: [72, 6, 6, 18, 46, 5, 4]
    expect: {scene: friday_dawn, ending: draw, sp: 5, skills: {Persuasion: 66, Searching: 60, Climbing: 63, Ropework: 58}}
  - /undo
  - /undo
  - input: leave
    dice: [12, 9, 49, 90, 2, 8, 4]
    expect: {scene: still_thursday, ending: draw, sp: 5, skills: {Stealth: 62, Searching: 63, Climbing: 66, Ropework: 58}}
  - /undo
  - /undo
  - input: rig
    dice: [75, 42, 10, 9, 33, 5, 2]
    expect: {scene: overnight, ending: lose, sp: 5, skills: {Searching: 64, Climbing: 63, Ropework: 56}, items: [
        staff]}
  - /undo
  - /undo
  - input: window
    expect: {scene: stair, sp: 5}
  - /undo
  - input: improvise
    dice: [59]
    expect: {scene: stair, sp: 4}
  - input: improvise
    dice: [22]
    expect: {scene: stair, sp: 2}
  - input: fight
    dice: [59, 60, 1, 66]
    expect: {scene: clock_room, sp: 2}
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - input: provost
    expect: {scene: study, sp: 5}
  - input: finish
    dice: [1]
    expect: {scene: confession, sp: 5, vars: {fate: cleared}}
  - input: go
    expect: {scene: square, sp: 5}
  - input: door
    dice: [59]
    expect: {scene: clock_room, sp: 5, skills: {Brawling: 58}}
  - input: wedge
    dice: [1]
    expect: {scene: belfry, sp: 5, skills: {Mechanics: 54}}
  - input: lift
    dice: [1]
    expect: {scene: rope, sp: 5, skills: {Lifting: 58}, items: [staff]}
  - input: share
    expect: {scene: twelve, sp: 5, vars: {shared: true}}
  - input: truth
    dice: [73, 7, 3, 51, 21, 9, 4, 5]
    expect: {scene: friday_truth, ending: win, sp: 5, skills: {Persuasion: 67, Searching: 57, Brawling: 67, Mechanics: 58,
        Lifting: 63}}
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - input: improvise
    dice: [41]
    expect: {scene: sea_wall, sp: 5}
  - /undo
  - /undo
  - input: gaol
    expect: {scene: gaol, sp: 5}
  - input: live
    dice: [1]
    expect: {scene: staithe, sp: 5}
  - input: windlass
    dice: [1]
    expect: {scene: square, sp: 5, vars: {fate: fled}}
  - input: improvise
    dice: [61]
    expect: {scene: clock_room, sp: 5}
  - input: wriggle
    dice: [1]
    expect: {scene: belfry, sp: 5, skills: {Escaping: 58}}
  - input: improvise
    dice: [1]
    expect: {scene: rope, sp: 5, items: [staff]}
  - input: ring
    expect: {scene: twelve, sp: 5}
  - input: boat
    dice: [27, 1, 10, 89, 7, 10]
    expect: {scene: friday_boat, ending: win, sp: 5, skills: {Stealth: 67, Searching: 55, Escaping: 68}}
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - input: wrench
    dice: [1]
    expect: {scene: flume, sp: 5, skills: {Lifting: 58}, items: [staff, tongue]}
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - input: wages
    dice: [21]
    expect: {scene: salt_loft, sp: 5}
  - /undo
  - /undo
  - input: roofs
    expect: {scene: roofs, sp: 5}
  - /undo
  - input: shift
    expect: {scene: boiling_house, sp: 5}
  - /undo
  - input: supper
    expect: {scene: supper, sp: 5}
  - input: bluff
    dice: [1]
    expect: {scene: offer, sp: 5, skills: {Deception: 60}}
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - /undo
  - input: ringer
    expect: {scene: almshouse, sp: 5}
  - /undo
  - /undo
  - /undo
  - input: drain
    dice: [1, 1]
    expect: {scene: drain, sp: 5}
  - input: back
    dice: [61]
    expect: {scene: lockup, sp: 5}
