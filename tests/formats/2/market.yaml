format: 2
title: Eel Market
include: [market/lanes.yaml]
setting:
  name: Eel Market
  tables:
    boats: [Curlew, Dabchick, Teal]
hero: {name: Wren, pronoun: she}
vars: {coins: 3, price: 5, hour: 0, boat: a boat, word: "", flush: false}
show: {coins: Coins}
conditions:
  can_pay: coins >= price
triggers:
  bell: {if: hour >= 3, text: "The {ordinal(hour)} bell rings, and fares go up.", add: {price: 1}}
  dark: {if: hour >= 7, goto: stranded}
choices:
  count:
    text: Count your money
    not_in: [cellar]
    once: true
    then: {text: '{Words(coins)} {plural(coins, "coin")}.', set: {flush: coins > price * 2}}
pools:
  lanes: {scenes: [{scene: purse, once: true, weight: 2}, {scene: thief, if: coins > 3}], else: cellar}
cast:
  oake:
    name: Oake
    pronoun: he
    topics:
      fare: {if: can_pay, text: '{They("oake")} {verb("nods", "nod", "oake")}.', else: '"{price}, {hero}."'}
start: quay
scenes:
  quay:
    on_enter: {if: 'visits("quay") == 1', set: {boat: '{table("boats")}'}}
    people: [oake]
    text:
      - "{The {boat} is loading.|The {boat} is still here.} {cycle: Rain falls.|The rain stops.} {once: A sign says {{FARES}}.}"
      - {if: can_pay, text: You have the fare., else: 'You are {count(max(0, price - coins), "coin")} short.'}
    choices:
      gut:
        text: "{Gut eels|Gut more eels}"
        then:
          add: {hour: 1}
          random:
            - "{shuffle: Nobody pays.|The basket tips over.}"
            - {weight: 3, text: '"{They} {verb("works", "work")} fast."', add: {coins: 1d3 + stat("agility") // 100}}
      wander: {text: Wander the lanes, then: {add: {hour: 1}, call: lanes}}
      board:
        text: Board the {boat}
        then:
          cases:
            - {if: 'word == "elver"', text: Oake waves you on., goto: away}
            - {if: can_pay, add: {coins: -price}, goto: away}
            - Oake bars the plank.
  away: {text: "You sail with {count(coins, 'coin')}{coins % 2 == 1: , an odd sum}.", ending: win}
  stranded: {text: "The {boat} has gone.", ending: lose}
