scenario: Old Matchhead takes 2 more from each hit, and flares at half its health
game: clamor
position:
  boss: {card: Old Matchhead, health: 20, attack: 8}
  players:
    Ana: {hand: [Crack of Noon], battlefield: [Kiln Hound], sources: {fire: 2}}
steps:
  - Ana: Cast Crack of Noon
  - Ana: Target the boss
  - Ana: Attack
  - Ana: [Attack the boss with Kiln Hound]
  - expect: {boss: {health: 9, attack: 11}}
---
scenario: The Sunken Choir takes double from creatures
game: clamor
position:
  boss: {card: The Sunken Choir, health: 20, attack: 8}
  players:
    Ana: {hand: [Crack of Noon], battlefield: [Kiln Hound], sources: {fire: 2}}
steps:
  - Ana: Cast Crack of Noon
  - Ana: Target the boss
  - Ana: Attack
  - Ana: [Attack the boss with Kiln Hound]
  - expect: {boss: {health: 10}}
---
scenario: Queen of Weathervanes takes double from fliers
game: clamor
position:
  boss: {card: Queen of Weathervanes, health: 20, attack: 8}
  players:
    Ana: {hand: [Crack of Noon], battlefield: [Levy, Gale Wisp], sources: {fire: 2}}
steps:
  - Ana: Cast Crack of Noon
  - Ana: Target the boss
  - Ana: Attack
  - Ana: [Attack the boss with Levy, Attack the boss with Gale Wisp]
  - expect: {boss: {health: 13}}
---
scenario: The Thousand Starlings scatter at half their health
game: clamor
position:
  boss: {card: The Thousand Starlings, health: 20, attack: 8}
  players:
    Ana: {hand: [Crack of Noon], battlefield: [Kiln Hound], sources: {fire: 2}}
steps:
  - Ana: Cast Crack of Noon
  - Ana: Target the boss
  - Ana: Attack
  - Ana: [Attack the boss with Kiln Hound]
  - expect: {boss: {health: 9, attack: 2}}
---
scenario: The Root Below takes double from the strong
game: clamor
position:
  boss: {card: The Root Below, health: 20, attack: 8}
  players:
    Ana: {hand: [Crack of Noon], battlefield: [Levy, Quarry Boar], sources: {fire: 2}}
steps:
  - Ana: Cast Crack of Noon
  - Ana: Target the boss
  - Ana: Attack
  - Ana: [Attack the boss with Levy, Attack the boss with Quarry Boar]
  - expect: {boss: {health: 5}}
---
scenario: The Thirteenth Hour takes double from everything
game: clamor
position:
  boss: {card: The Thirteenth Hour, health: 20, attack: 8}
  players:
    Ana: {hand: [Crack of Noon], battlefield: [Levy], sources: {fire: 2}}
steps:
  - Ana: Cast Crack of Noon
  - Ana: Target the boss
  - Ana: Attack
  - Ana: [Attack the boss with Levy]
  - expect: {boss: {health: 10}}
---
scenario: The Pale Ferryman has Aggro from half its health
game: clamor
position:
  boss: {card: The Pale Ferryman, health: 13, full_health: 20}
  players:
    Ana: {hand: [Spit of Embers], battlefield: [Levy], sources: {fire: 1}}
steps:
  - Ana: Cast Spit of Embers
  - Ana: Target the boss
  - Ana: Attack
  - refuse: {Ana: Attack Ben with Levy}
  - expect: {boss: {health: 10}}
---
scenario: The Barrow King mends from half its health
game: clamor
position:
  active: Ben
  boss: {card: The Barrow King, health: 13, full_health: 20, attack: 1, behaviours: [Grave Tax]}
  players:
    Ben: {battlefield: [Levy]}
steps:
  - Ben: Attack
  - Ben: Attack the boss with Levy
  - expect: {boss: {health: 10}}
  - Ben: End turn
  - expect: {boss: {health: 13}}
---
scenario: The Tithe Collector's purse splits at half its health
game: clamor
position:
  boss: {card: The Tithe Collector, health: 14, full_health: 20}
  players:
    Ana: {hand: [Spit of Embers, Kiln Hound], sources: {fire: 2}}
steps:
  - Ana: Cast Spit of Embers
  - Ana: Target the boss
  - Ana: Cast Kiln Hound
  - expect: {boss: {health: 10}, Ana: {battlefield: [Kiln Hound]}}
