vars: {find: owl}
scenes:
  purse:
    on_enter: {text: "You sell {a(find)} that you found.", add: {coins: 1}, return: true}
  thief:
    on_enter: {text: A boy runs into you., set: {coins: "min(3, coins // 2)"}, return: true}
  cellar:
    text: A voice behind a door asks for the word.
    choices:
      say:
        text: Give the word
        ask: {into: word, prompt: "What do you say?"}
        then: {text: '"{word}", it repeats.', return: true}
