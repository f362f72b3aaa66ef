scenario: Life at or below zero loses, and the last player standing wins
game: clamor
cards:
  - kind: action
    name: Test Rite
    cost: {}
    clamor: 2
    effects: [{do: damage, to: each_opponent, amount: 3}]
position:
  players:
    Ana: {hand: [Test Rite]}
    Ben: {life: 2}
steps:
  - Ana: Cast Test Rite
  - expect: {winner: Ana, ended: last_standing}
---
scenario: Having to draw from an empty deck loses
game: clamor
position:
  players:
    Ben: {deck: 0}
steps:
  - expect: {eliminated: []}
  - Ana: End turn
  - expect: {winner: Ana}
---
scenario: When all fall together the active player falls first, and the last to fall wins
game: clamor
players: [Ana, Ben, Cy]
cards:
  - {kind: action, name: Test Quake, cost: {}, effects: [{do: damage, to: each_player, amount: 5}]}
position:
  active: Ben
  players:
    Ana: {life: 5}
    Ben: {life: 5, hand: [Test Quake]}
    Cy: {life: 5}
steps:
  - Ben: Cast Test Quake
  - expect: {eliminated: 3, ended: all_fell, winner: Ana}
---
scenario: A shared deck-out falls in the same order
game: clamor
cards:
  - {kind: action, name: Test Glut, cost: {}, effects: [{do: draw, to: each_player, amount: 2}]}
position:
  players:
    Ana: {deck: 1, hand: [Test Glut]}
    Ben: {deck: 1}
steps:
  - Ana: Cast Test Glut
  - expect: {ended: all_fell, winner: Ben}
---
scenario: A behaviour that fells everyone fells first the player whose turn has just ended
game: clamor
cards:
  - {kind: boss, name: Killing Boss, number: 916, element: neutral, behaviours: [killing-habit]}
  - {kind: behaviour, name: Killing Habit, effects: [{do: lose_life, to: each_player, amount: 30}]}
position:
  phase: behaviour
  boss: {card: Killing Boss, health: 15}
steps:
  - expect: {ended: all_fell, winner: Ana}
---
scenario: An eliminated player's clamor and waiting bells no longer count
game: clamor
players: [Ana, Ben, Cy]
cards:
  - kind: reaction
    name: Test Smite
    cost: {}
    target: {what: boss}
    effects: [{do: damage, amount: 30}]
  - {kind: boss, name: Idle Boss, number: 901, element: neutral, behaviours: []}
position:
  boss: {card: Idle Boss, health: 15, prey: Cy}
  queued_bells: [Cy, Ana]
  players:
    Ana: {clamor: 10, hand: [Test Smite]}
    Cy: {clamor: 20}
steps:
  - concede: Cy
  - expect: {boss: {health: 15, attack: 9, prey: Ana}, queued_bells: [Ana]}
  - Ana: Cast Test Smite
  - expect: {boss: {health: 10}}
---
scenario: An eliminated player's cards go, and what they stole returns
game: clamor
players: [Ana, Ben, Cy]
cards:
  - {kind: source, name: Test Basic, makes: [earth]}
  - {kind: creature, name: Body 1/1, cost: {}, power: 1, toughness: 1}
  - {kind: creature, name: Body 2/2, cost: {}, power: 2, toughness: 2}
  - {kind: creature, name: Body 3/3, cost: {}, power: 3, toughness: 3}
position:
  players:
    Ben: {battlefield: [Body 1/1, {card: Body 2/2, owner: Cy}, {card: Test Basic, owner: Cy}]}
    Cy: {battlefield: [{card: Body 3/3, owner: Ben}]}
steps:
  - concede: Ben
  - expect: {Ben: {battlefield: []}, Cy: {battlefield: [Body 2/2], sources: [earth]}}
---
scenario: Attacks at an eliminated player lapse
game: clamor
players: [Ana, Ben, Cy]
cards:
  - {kind: creature, name: Body 1/1, cost: {}, power: 1, toughness: 1}
  - {kind: creature, name: Body 2/2, cost: {}, power: 2, toughness: 2}
  - {kind: creature, name: Body 3/3, cost: {}, power: 3, toughness: 3}
position:
  players:
    Ana: {battlefield: [Body 1/1, Body 2/2]}
    Ben: {battlefield: [Body 3/3]}
steps:
  - Ana: Attack
  - Ana: [Attack Ben with Body 1/1, Attack Cy with Body 2/2]
  - concede: Ben
  - expect: {phase: second_main, Cy: {life: 28}}
---
scenario: When the active player goes, their spell goes, the rest of the stack finishes and the turn passes
game: clamor
players: [Ana, Ben, Cy]
cards:
  - {kind: reaction, name: Fast Gain, cost: {}, effects: [{do: gain_life}]}
  - kind: action
    name: Test Rite
    cost: {}
    clamor: 2
    effects: [{do: damage, to: each_opponent, amount: 3}]
position:
  players:
    Ana: {hand: [Test Rite]}
    Ben: {hand: [Fast Gain]}
    Cy: {hand: [Fast Gain]}
steps:
  - Ana: Cast Test Rite
  - Ben: Cast Fast Gain
  - concede: Ana
  - expect: {stack: [Fast Gain]}
  - Cy: Pass
  - expect: {active: Ben, Ben: {life: 31}}
---
scenario: A declared strike lapses when its prey goes
game: clamor
players: [Ana, Ben, Cy]
cards:
  - {kind: boss, name: Idle Boss, number: 901, element: neutral, behaviours: []}
  - {kind: creature, name: Body 1/1, cost: {}, power: 1, toughness: 1}
position:
  phase: strike
  boss: {card: Idle Boss, health: 15, prey: Ben}
  players:
    Ben: {battlefield: [Body 1/1]}
steps:
  - concede: Ben
  - expect: {active: Ana, Ana: {life: 30}, Cy: {life: 30}, boss: {prey: Cy}}
---
scenario: A player who falls while the stack resolves takes their other spells with them
game: clamor
players: [Ana, Ben, Cy]
cards:
  - {kind: reaction, name: Fast Gain, cost: {}, effects: [{do: gain_life}]}
  - kind: action
    name: Test Rite
    cost: {}
    clamor: 2
    effects: [{do: damage, to: each_opponent, amount: 3}]
  - {kind: reaction, name: Fast Burn, cost: {}, effects: [{do: lose_life, to: you, amount: 30}]}
position:
  players:
    Ana: {hand: [Test Rite, Fast Burn]}
    Ben: {hand: [Fast Gain]}
steps:
  - Ana: Cast Test Rite
  - Ben: Cast Fast Gain
  - Ana: Cast Fast Burn
  - expect: {eliminated: [Ana], active: Ben, Cy: {life: 30}}
