scenario: Glassblower's Second kills before it is hit
game: clamor
position:
  players:
    Ana: {battlefield: [Glassblower's Second]}
    Ben: {battlefield: [Kiln Hound]}
steps:
  - Ana: Attack
  - Ana: Attack Ben with Glassblower's Second
  - Ben: Block Glassblower's Second with Kiln Hound
  - expect: {Ana: {graveyard: []}, Ben: {graveyard: [Kiln Hound]}}
---
scenario: Open the Dampers does one of its three things
game: clamor
position:
  boss: {card: Mount Grudge, health: 20}
  players:
    Ana: {hand: [Open the Dampers, Open the Dampers], sources: {fire: 4}}
steps:
  - Ana: Cast Open the Dampers
  - Ana: Deal 9 damage
  - Ana: Cast Open the Dampers
  - Ana: You create
  - expect: {boss: {health: 11}, Ana: {battlefield: [Warband, Warband]}}
---
scenario: Runaway Blaze is as large as what is paid for it
game: clamor
position:
  players:
    Ana: {hand: [Runaway Blaze], sources: {fire: 6}}
steps:
  - Ana: Cast Runaway Blaze
  - Ana: X is 5
  - Ana: Target Ben
  - expect: {Ben: {life: 25}}
---
scenario: Face in the Millpond arrives as another creature
game: clamor
position:
  players:
    Ana: {hand: [Face in the Millpond], sources: {water: 4}}
    Ben: {battlefield: [Walking Tor]}
steps:
  - Ana: Cast Face in the Millpond
  - expect: {Ana: {battlefield: [{card: Walking Tor, power: 7}]}}
---
scenario: Turn of the Tide counters a creature
game: clamor
position:
  players:
    Ana: {hand: [Quarry Boar], sources: {earth: 3}}
    Ben: {hand: [Turn of the Tide], sources: {water: 3}, battlefield: [Levy]}
steps:
  - Ana: Cast Quarry Boar
  - Ben: Cast Turn of the Tide
  - Ben: Counter target
  - expect: {Ana: {graveyard: [Quarry Boar]}}
---
scenario: Diving Bell holds a creature until Parish Constable breaks it
game: clamor
position:
  players:
    Ana: {hand: [Diving Bell], sources: {water: 4}}
    Ben: {battlefield: [Walking Tor], hand: [Parish Constable], sources: {earth: 4}}
steps:
  - Ana: Cast Diving Bell
  - expect: {Ben: {exile: [Walking Tor]}}
  - Ana: End turn
  - Ben: Cast Parish Constable
  - Ben: Destroy target artifact
  - expect: {Ben: {battlefield: [Parish Constable, Walking Tor]}}
---
scenario: Change in the Weather lifts an army over a blocker
game: clamor
position:
  players:
    Ana: {hand: [Change in the Weather], battlefield: [Quarry Boar], sources: {air: 3}}
    Ben: {battlefield: [Walking Tor]}
steps:
  - Ana: Cast Change in the Weather
  - Ana: Each creature
  - Ana: Attack
  - Ana: Attack Ben with Quarry Boar
  - expect: {Ben: {life: 25}}
---
scenario: Thornback Sow picks a fight
game: clamor
position:
  players:
    Ana: {hand: [Thornback Sow], sources: {earth: 5}}
    Ben: {battlefield: [Quarry Boar]}
steps:
  - Ana: Cast Thornback Sow
  - Ana: Target Ben's Quarry Boar
  - expect:
      Ana: {battlefield: [{card: Thornback Sow, damage: 5}]}
      Ben: {graveyard: [Quarry Boar]}
---
scenario: What the Plough Finds feeds a creature, which wins its Trial by Anvil
game: clamor
position:
  players:
    Ana: {hand: [What the Plough Finds, Trial by Anvil], battlefield: [Levy], sources: {earth: 4}}
    Ben: {battlefield: [Rime Warden]}
steps:
  - Ana: Cast What the Plough Finds
  - Ana: Target Ana's Levy
  - Ana: Cast Trial by Anvil
  - expect:
      Ana: {battlefield: [{card: Levy, power: 4, damage: 3}]}
      Ben: {graveyard: [Rime Warden]}
---
scenario: Second Crop comes up twice, and Harvest Home feeds it
game: clamor
position:
  players:
    Ana: {hand: [Second Crop, Harvest Home], sources: {earth: 8}}
steps:
  - Ana: Cast Second Crop
  - Ana: Cast Second Crop from the graveyard
  - Ana: Cast Harvest Home
  - Ana: Put 1
  - expect: {Ana: {exile: [Second Crop], battlefield: [{card: Levy, power: 2}, Levy, Levy, Levy]}}
---
scenario: Scapegoat turns the boss on an opponent
game: clamor
position:
  boss: {card: Mount Grudge, health: 20, prey: Ana}
  players:
    Ana: {hand: [Scapegoat], sources: {fire: 3}}
steps:
  - Ana: Cast Scapegoat
  - expect: {boss: {prey: Ben}}
---
scenario: Almshouse Surgeon removes a Scar, quietly, and Curfew Lantern hushes the next creature
game: clamor
position:
  players:
    Ana:
      ascendant: Kiln Hound
      scars: 2
      battlefield: [Curfew Lantern]
      hand: [Almshouse Surgeon, Quarry Boar]
      sources: {earth: 6}
steps:
  - Ana: Cast Almshouse Surgeon
  - Ana: Cast Quarry Boar
  - expect: {Ana: {scars: 1, clamor: 1}}
---
scenario: Relic Pedlar has a treasure for a loud customer
game: clamor
position:
  treasures: [Bronze Heart]
  players:
    Ana: {clamor: 10, hand: [Relic Pedlar], sources: {fire: 5}}
steps:
  - Ana: Cast Relic Pedlar
  - expect: {Ana: {battlefield: [Relic Pedlar, Bronze Heart]}}
---
scenario: Giantkiller's Sling is at its best while a boss lives
game: clamor
position:
  boss: {card: Mount Grudge, health: 20}
  players:
    Ana: {battlefield: [Levy, Giantkiller's Sling], sources: {fire: 1}}
steps:
  - Ana: Attach Giantkiller's Sling
  - expect: {Ana: {battlefield: [{card: Levy, power: 5, toughness: 2}, Giantkiller's Sling]}}
---
scenario: Blow Off Steam and Word Gets Round move clamor about
game: clamor
position:
  players:
    Ana: {clamor: 8, hand: [Blow Off Steam, Word Gets Round], sources: {water: 6}}
    Ben: {battlefield: [Kiln Hound]}
steps:
  - Ana: Cast Blow Off Steam
  - Ana: Cast Word Gets Round
  - Ana: [Each opponent gains, You lose]
  - expect: {Ana: {clamor: 3, hand: 0}, Ben: {clamor: 3, graveyard: [Kiln Hound]}}
---
scenario: Signal Rocket brings down a flier, and Sucking Mire takes what is tapped
game: clamor
position:
  players:
    Ana: {hand: [Signal Rocket, Sucking Mire], sources: {air: 1, earth: 3}}
    Ben: {battlefield: [Rumour Finch, Quarry Boar, {card: Walking Tor, tapped: true}]}
steps:
  - Ana: Cast Signal Rocket
  - Ana: Deal 3 damage
  - Ana: Cast Sucking Mire
  - expect: {Ben: {battlefield: [Quarry Boar]}}
---
scenario: Scarecrow Captain promotes two others
game: clamor
position:
  players:
    Ana: {hand: [Scarecrow Captain], battlefield: [Levy, Warband], sources: {air: 2, earth: 2}}
steps:
  - Ana: Cast Scarecrow Captain
  - Ana: [Target Ana's Levy, Target Ana's Warband]
  - expect:
      Ana: {battlefield: [Scarecrow Captain, {card: Levy, power: 2}, {card: Warband, power: 2}]}
