# Recorded from play. Run it with: solo-arc playtest FILE
setting: pulp
rules: arc
generator: false
party: [odile, tobit, noor]
seed: 7
expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
steps:
  - input: /keep {"pages":[{"kind":"people","name":"Cecily Quarrender","about":"Cecily Quarrender, a knight between
      estates, has a sword tied shut with ribbon, repays every kindness within the hour, and wants to get an apology
      out of Hob's Knuckle.","secrets":["Cecily Quarrender is three-quarters willow, on the mother's side."],"sheets":[{"rules":"arc","name":"Cecily
      Quarrender","stats":{"physical":55,"agility":65,"intellect":50,"charisma":60},"skills":{"Swordplay":{"value":44,"stat":"agility"},"Riding":{"value":39,"stat":"agility"},"Dodge":{"value":34,"stat":"agility"},"Negotiation":{"value":34,"stat":"charisma"}},"attack":"Swordplay","yields_at":1,"sp":3}]}],"drawn":["roles:7","givennames:5","familynames:22","looks:19","manners:20","motives:12","hills:4","secrets:3","sheet:2240245051"]}
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: '/keep {"pages":[{"kind":"threads","name":"The goose who knew","about":"The peace between two counties
      was sworn before one grey goose, and holds while she lives. Damaris Teasel has had her stolen, and has sent
      out invitations to dinner. Lettice Wainscot carried the papers without reading them, and is waiting at Gallows
      Common to make amends. You must rescue the goose that witnessed the peace before the peace is served with
      apple sauce.","secrets":["If won: She bites you twice on the way home. Four thousand people who would have
      been soldiers get the hay in.","If lost: They say that she was tough. The beacons are lit before the plates
      are cleared."],"links":{"Damaris Teasel":"the antagonist","Lettice Wainscot":"an ally","Gallows Common":"where
      it begins"}},{"kind":"people","name":"Damaris Teasel","about":"Damaris Teasel, the Margrave of Nowhere, has
      wool stuffed in both ears, gives directions by where things used to be, and wants to be thanked for it afterwards.
      The Margrave lost a county at cards and means to have yours.","secrets":["Damaris Teasel has not paid the
      hired help for a month."],"tier":"major"},{"kind":"people","name":"Lettice Wainscot","about":"Lettice Wainscot,
      a night ringer, has a wooden hand that buds in spring, never says yes where \"I hear you\" will do, and wants
      to learn who cut the bell rope on the night of the flood.","secrets":["Lettice Wainscot has been paying the
      rent in forgeries for six years."]},{"kind":"places","name":"Gallows Common","about":"The gibbet took root
      and flowered, which was held to be a pardon. A footpath has followed you here and is pretending that it has
      not."}],"drawn":["plots:the_goose_who_knew","givennames:7","familynames:26","givennames:21","familynames:30","adversaries:margrave","looks:17","manners:13","ambitions:3","weaknesses:4","roles:10","looks:13","manners:17","motives:14","secrets:1","places:22","details:18","summonses:4"]}'
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: '/keep {"pages":[{"kind":"encounters","name":"Ambush","about":"Admiral of the Upper Air and 3 × Bronze
      guardian","secrets":["Odile Marchbank, Tobit Rooke and Noor Takeda: 100% to win, in about 3 rounds."],"sheets":[{"rules":"arc","name":"Admiral
      of the Upper Air","blurb":"The Admiral has not touched the ground since a warrant was issued on it.","stats":{"physical":55,"agility":65,"intellect":50,"charisma":60},"skills":{"Fencing":{"value":100,"stat":"agility"},"Piloting":{"value":95,"stat":"agility"},"Leadership":{"value":90,"stat":"charisma"},"Dodge":{"value":0,"stat":"agility"}},"attack":"Fencing","sp":3},{"rules":"arc","name":"Bronze
      guardian","blurb":"Has been walking home since 1931 and does not go round things.","stats":{"physical":65,"agility":60,"intellect":55,"charisma":50},"skills":{"Brawling":{"value":90,"stat":"physical"},"Dodge":{"value":0,"stat":"agility"}},"attack":"Brawling","sp":1},{"rules":"arc","name":"Bronze
      guardian","blurb":"Has been walking home since 1931 and does not go round things.","stats":{"physical":65,"agility":60,"intellect":55,"charisma":50},"skills":{"Brawling":{"value":90,"stat":"physical"},"Dodge":{"value":0,"stat":"agility"}},"attack":"Brawling","sp":1},{"rules":"arc","name":"Bronze
      guardian","blurb":"Has been walking home since 1931 and does not go round things.","stats":{"physical":65,"agility":60,"intellect":55,"charisma":50},"skills":{"Brawling":{"value":90,"stat":"physical"},"Dodge":{"value":0,"stat":"agility"}},"attack":"Brawling","sp":1}]}]}'
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: '/npc add "Mara Voss": a ferrywoman'
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: '/npc add "Mara Voss": owes us a crossing'
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: '/secret "Mara Voss": she is the spy'
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: '/secret /place add "The Mill": her meeting place'
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: '/prep /thing add "The letter": Come at moonset'
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: /secret /link "Mara Voss" to "The Mill"
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: /reveal "The Mill"
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: /faction add "Gone"
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: /faction drop "Gone"
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}}
  - input: /clue add "The wheel was oiled"
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5}, clues: ['_thewheelwasoiled']}
  - input: /join Mara Voss
    expect: {scene: '_own', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5, Mara: 3}}
  - input: '/expect "The landing": Fog.'
    dice: [8, 1]
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5, Mara: 3}}
  - input: /check everyone Stealth (agility), moderate
    dice: [95, 62, 5, 11]
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5, Mara: 4}}
  - input: /run both
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5, Mara: 4}}
  - input: /fight Ambush
    dice: [28, 68, 54, 43, 96, 73, 70, 77]
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5, Mara: 4}}
  - input: /mark Tobit dazed 3 -10
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 5, Mara: 4}}
  - input: /hurt Noor 2
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 3, Mara: 4}}
  - input: /pass
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 3, Mara: 4}}
  - input: /as Noor attack:admiral_of_the_upper_air
    dice: [96, 5, 100]
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 3, Mara: 4}}
  - input: /as Odile attack:admiral_of_the_upper_air
    dice: [15, 92]
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 3, Mara: 4}}
  - input: /fight "Rat (minion)", "Cur (minion)"
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 3, Mara: 4}}
  - input: /leave foe:rat
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 3, Mara: 4}}
  - input: /attack Odile
    dice: [64, 28]
    expect: {scene: '_own_1', sp: 5, party: {Odile: 5, Tobit: 5, Noor: 3, Mara: 4}}
