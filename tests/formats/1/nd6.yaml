# A scenario is one file. Change anything, and check your work as you go:
#   solo-arc play FILE       play it
#   solo-arc lint FILE       find unknown names, dead ends and ways that cannot be won
#   solo-arc solve FILE      see how hard it is
# Every key is described in docs/scenarios.md.
format: 1
title: "Nd6"
blurb: The lighthouse is dark, and the evening ferry is already out.
rules: nd6

# A sheet like this, or a ready-made hero's name. A player may bring another hero.
hero:
  name: Wren
  stats: {vitality: 2, strength: 3, dexterity: 3, intelligence: 2, senses: 3, will: 2}  # dice in the pool
  skills:
    Climbing: {value: 1, stat: strength}
    Brawling: {value: 2, stat: strength}
  attack: Brawling

items:
  rope: {name: Tarred rope, bonus: {Climbing: 2}}

cast:
  wrecker:
    name: the wrecker
    hp: 7
    yields_at: 2
    stats: {strength: 3, dexterity: 2, senses: 2}
    skills: {Boathook: {value: 2, stat: strength}}
    attack: Boathook

vars: {coins: 1}      # hidden from the player...
show: {coins: Coins}  # ...unless named here

start: shore
scenes:
  shore:
    text:
      - The lighthouse is dark. A stranger leans on its door, beside a keeper's shed.
      - {if: 'has("rope")', text: The rope might just reach the gallery.}  # text can depend on the state
    topics:  # "look at the stranger" costs nothing and rolls nothing
      stranger: He has a boathook, and the look of a man expecting a delivery.
    choices:
      search:  # a choice's id, which scripts use
        text: Search the shed
        once: true  # or it could be tried until it worked
        check: {skill: Searching, stat: senses}  # a hero who lacks the skill gains it
        success: {text: You find a rope and a coin., give: [rope], add: {coins: 1}}
        failure: {text: You find a great many spiders.}  # with no goto, the hero stays here
      bribe:
        text: Pay him to take a walk
        if: coins >= 2
        locked: He wants two coins.  # shown while the condition is false
        then: {text: He bites both coins and strolls off., add: {coins: -2}, goto: lamp}  # no roll
      climb:
        text: Climb the outside of the tower
        check: {skill: Climbing, stat: strength, difficulty: difficult}
        success: {text: You roll over the gallery rail., goto: lamp}
        failure: {text: The rocks break your fall., harm: 3, goto: too_late}
      fight:
        text: Move him
        fight: [wrecker]
        success: {text: He drops the boathook and runs., goto: lamp}
        flee: {text: You run for help., goto: too_late}
    improvise:  # for any plan that you did not think of, in the player's own words
      goal: get into the lighthouse
      difficulty: difficult
      success: {goto: lamp}
      failure: {goto: too_late}

  lamp:
    text: The wick catches. Far out, the ferry's lights swing away from the reef.
    ending: win

  too_late:
    text: By the time you are back, the ferry is on the reef and her passengers are wading ashore.
    ending: lose
