format: 1
rules: nd6
name: Kestrel Okonkwo
blurb: A salvage diver who works the drowned floors of the financial district
setting: cyberpunk
stats: {vitality: 3, strength: 2, dexterity: 3, intelligence: 2, senses: 3, will: 2}
skills:
  Shooting: {value: 2, stat: dexterity}
  Swimming: {value: 2, stat: strength}
  Mechanical Repair: {value: 1, stat: intelligence}
attack: Shooting
items: [flare_gun, drysuit]
gear:
  flare_gun:
    name: Flare gun
    text: Meant for attracting attention, which it does.
    weapon: {skill: Shooting, stat: dexterity, damage: 3, lingers: 2}
  drysuit:
    name: Patched drysuit
    text: Dry is a term of the trade.
    armor: light
