format: 1
title: The Ledge
rules: twodice
hero: {name: Wren, grit: 3, stats: {body: 2, wits: 1}}
start: foot
scenes:
  foot:
    text: Two pitches of wet rock stand between you and supper.
    choices:
      climb:
        text: Start up the crack
        check: {stat: body, risky: true}
        success: {goto: ledge}
        failure: {text: 'You get there, by way of your chin.', harm: 2, goto: ledge}
  ledge:
    text: The second pitch is worse.
    choices:
      top_out:
        text: Go for the top
        check: {stat: body}
        success: {goto: supper}
        failure: {goto: benighted}
  supper: {text: It is still warm., ending: win}
  benighted: {text: The stars are very fine., ending: lose}
