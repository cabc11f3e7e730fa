extends: fantasy
title: The Fens
replace: [places]
skills:
  Stilt Walking: agility
adversaries:
  eel_king: {name: Eel King, tier: major, skills: {Brawling: strength}, attack: Brawling}
tables:
  birds: [heron, egret, bittern]
  places:
    - "{family_names}'s Sluice -- A {birds} is minding the gate."
    - the {Black|Sunken} Causeway -- It is there on most days.
plots:
  the_breach:
    text: "{Antagonist} has been digging at the sea bank by night."
    goal: mend the sea bank
    threat: the spring tide comes
    antagonist: eel_king
obstacles:
  the_mire:
    kind: physical
    text: The path to {place} has sunk, and {stranger} is sinking after it.
    goal: cross the mire
    topics: {reeds: They grow only where the bottom is firm.}
    approaches:
      - Borrow stilts | Stilt Walking, harm | You stride over. | You measure the depth.
      - Follow the reeds | Observation, easy | They lead you both out. | They lead you round and round.
      - Take the robbers' punt | fight 2 minion | It is a good punt. | They keep it, and your boots.
