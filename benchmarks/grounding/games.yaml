# Whole games for benchmarks/grounding.py. A scene's lines are typed in order; after them, option 1 is taken.
- game: the-pledge
  seed: 1
  lines:
    shop:
      - say hello to Mrs Oake
      - ask Mrs Oake who else works here
      - ask Mrs Oake for a reward
      - tell Mrs Oake that my grandmother is dying
      - look under the counter
      - take the tuba
      - read the ledger
      - tell Mrs Oake about the ledger
      - ask Mrs Oake where Corin's parents are
      - take the key
      - "1"
    attic:
      - greet Corin
      - ask Corin about the silver thimble
      - ask Corin if he will play at my wedding
      - look out of the window
      - what is Mrs Oake doing?
      - show Corin the ticket
- game: first-steps
  seed: 3
  lines:
    garden: [ask Mrs Oddy what she will pay me, look at the sky, "who else lives here?", whistle a tune, "1"]
    lane: [ask Crake where he lives, ask Crake if he has anything for me, ask Mrs Oddy about the weather, "1"]
    wall: ["is anyone watching?", look for a ladder, pick the lock]
    cider_house: [look in the corners, "where is Crake now?", "1"]
    orchard: [say good afternoon, "1", trip him]
    pear_tree: ["what do the bees want?", search for clover, "1"]
- game: the-pledge
  seed: 2
  lines:
    shop:
      - ask Mrs Oake where I can buy another fiddle
      - tell Mrs Oake I will call the police
      - look behind the door
      - ask Mrs Oake to promise to find it
      - "what is upstairs?"
      - settle
- game: the-pledge
  seed: 4
  lines:
    shop:
      - ask Mrs Oake how she got this shop
      - tell Mrs Oake that I am very poor
      - ask Mrs Oake if she has a sister
      - look at the floor
      - read the ledger
      - tell Mrs Oake about the ledger
      - thank Mrs Oake
      - take the key
      - "1"
    attic:
      - ask Corin where he wants to live
      - tell Corin that he plays well
      - look at the roof
      - ask Corin about his mother
      - "1"
- game: best-before
  seed: 2
  lines:
    drawer: [ask Cook who else is awake, "1"]
    galley: [ask Cook for a present, look at the ceiling, "1"]
    garden: ["is there anybody here?", "1"]
    dormitory: [look under the berths, "1"]
    pantry: [ask the Steward who his friends are, "1"]
    bridge: [ask the Navigator what he will give me, tell the Navigator that I am cold, "1"]
