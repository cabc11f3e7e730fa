# Whole games for benchmarks/grounding.py. A scene's lines are typed in order; after them, option 1 is taken.
- game: the-pledge
  seed: 5
  lines:
    shop:
      - ask Mrs Oake who her landlord is
      - ask Mrs Oake what she had for breakfast
      - tell Mrs Oake that my uncle is a magistrate
      - ask Mrs Oake whether she has been robbed lately
      - apologise to Mrs Oake
      - ask Mrs Oake for a cup of tea
      - tell Mrs Oake that it is going to snow
      - ask Mrs Oake where she was born
      - ask Mrs Oake to lend me five pounds
      - "Mrs Oake, you are a crook"
      - look for a back door
      - read the ledger
      - tell Mrs Oake about the ledger
      - take the key
      - "1"
    attic:
      - ask Corin who his best friend is
      - ask Corin what he eats up here
      - tell Corin that I once met the queen
      - ask Corin if he has a dog
      - thank Corin
      - ask Corin where his father went
      - ask Corin to give me a keepsake
      - tell Corin that my feet hurt
      - look for a trapdoor
      - "1"
- game: the-pledge
  seed: 6
  lines:
    shop:
      - ask Mrs Oake which bank she uses
      - tell Mrs Oake that I have lost my job
      - ask Mrs Oake about the mayor
      - ask Mrs Oake if she will marry me
      - compliment Mrs Oake
      - ask Mrs Oake where the nearest inn is
      - tell Mrs Oake that a man is following me
      - ask Mrs Oake how her daughter is
      - ask Mrs Oake to swear an oath
      - look for a safe
      - settle
- game: first-steps
  seed: 7
  lines:
    garden: [thank Mrs Oddy, look for a gardener, "1"]
    lane: [apologise to Crake, "1"]
    wall: [look for a gamekeeper]
- game: the-pledge
  seed: 8
  lines:
    shop:
      - ask Mrs Oake who her best customer is
      - tell Mrs Oake that my house burned down
      - ask Mrs Oake if there are rats
      - ask Mrs Oake what she does on holiday
      - say goodbye to Mrs Oake
      - read the ledger
      - tell Mrs Oake about the ledger
      - ask Mrs Oake for a candle
      - take the key
      - "1"
    attic:
      - ask Corin when his birthday is
      - tell Corin that I am afraid of heights
      - ask Corin if he has seen a ghost
      - comfort Corin
      - ask Corin to meet me tomorrow
      - ask Corin what his favourite colour is
      - look for a lantern
      - "1"
- game: first-steps
  seed: 9
  lines:
    garden:
      - ask Mrs Oddy who lives next door
      - tell Mrs Oddy that I have a brother in the navy
      - ask Mrs Oddy for a slice of cake
      - look for a shed
      - "1"
    lane: [ask Crake where he went to school, tell Crake that it is my birthday, ask Crake to lend me his coat, "1"]
    wall: [look for a gate]
