scenario: Stokehole Lad grows with each Stoker, and Shovel Hand counts them both
game: clamor
position:
  players:
    Ana: {battlefield: [Stokehole Lad, Levy], hand: [Shovel Hand], sources: {fire: 2}}
steps:
  - Ana: Cast Shovel Hand
  - Ana: Target Ben
  - expect:
      Ben: {life: 28}
      Ana: {battlefield: [{card: Stokehole Lad, power: 2}, Levy, Shovel Hand]}
---
scenario: Flue Crawler gets past a blocker
game: clamor
position:
  players:
    Ana: {battlefield: [Kiln Hound], hand: [Flue Crawler], sources: {fire: 3}}
    Ben: {battlefield: [Walking Tor]}
steps:
  - Ana: Cast Flue Crawler
  - Ana: Target enemy creature
  - Ana: Attack
  - Ana: Attack Ben with Kiln Hound
  - expect: {Ben: {life: 27}}
---
scenario: Mistress of the Night Shift strengthens Stokers, and each one's attack hurts the boss
game: clamor
position:
  boss: {card: Queen of Weathervanes, health: 20}
  players:
    Ana: {battlefield: [Mistress of the Night Shift, Flue Crawler, Levy]}
steps:
  - Ana: Attack
  - Ana: [Attack Ben with Mistress, Attack Ben with Flue Crawler, Attack Ben with Levy]
  - expect: {Ben: {life: 22}, boss: {health: 16}}
---
scenario: Slag Tipper hits a creature and the boss
game: clamor
position:
  boss: {card: Mount Grudge, health: 20}
  players:
    Ana: {hand: [Slag Tipper], sources: {fire: 4}}
    Ben: {battlefield: [Kiln Hound]}
steps:
  - Ana: Cast Slag Tipper
  - Ana: Target Ben's Kiln Hound
  - expect: {Ben: {graveyard: [Kiln Hound]}, boss: {health: 15}}
---
scenario: Charcoal Burner goes up with the power that it last had
game: clamor
position:
  players:
    Ana:
      battlefield: [Charcoal Burner, Reeve of the Barrows]
      hand: [Good Compost]
      sources: {earth: 1}
steps:
  - Ana: Cast Good Compost
  - Ana: Sacrifice Charcoal Burner
  - expect: {Ben: {life: 25}}
---
scenario: Soot Rook drops a coal on a creature
game: clamor
position:
  players:
    Ana: {hand: [Soot Rook], sources: {fire: 2, air: 1}}
    Ben: {battlefield: [Kiln Hound]}
steps:
  - Ana: Cast Soot Rook
  - Ana: Target Ben's Kiln Hound
  - expect: {Ben: {graveyard: [Kiln Hound]}}
---
scenario: Skerry Pup and Cradle Singer hush their player
game: clamor
position:
  players:
    Ana: {clamor: 7, battlefield: [Skerry Pup], hand: [Cradle Singer], sources: {water: 3}}
steps:
  - Ana: Cast Cradle Singer
  - Ana: You lose 4 clamor
  - expect: {Ana: {clamor: 3, battlefield: [{card: Skerry Pup, power: 3}, Cradle Singer]}}
---
scenario: Selkie Ferrywife sends back only a cheap creature
game: clamor
position:
  players:
    Ana: {hand: [Selkie Ferrywife], sources: {water: 3}}
    Ben: {battlefield: [Quarry Boar, Kiln Hound, Walking Tor]}
steps:
  - Ana: Cast Selkie Ferrywife
  - refuse: {Ana: Target Ben's Walking Tor}
  - Ana: Target Ben's Quarry Boar
  - expect: {Ben: {hand: [Quarry Boar]}}
---
scenario: Eldest of the Skerries answers the boss's strike, and Bog Bride drinks what she deals
game: clamor
position:
  phase: strike
  boss: {card: The Cinder Toll, health: 20, attack: 4, prey: Ana}
  players:
    Ana: {battlefield: [Eldest of the Skerries, Bog Bride]}
steps:
  - Ana: Block the boss with Bog Bride
  - expect: {Ana: {life: 35}, boss: {health: 9}}
---
scenario: Bathhouse Selkie fetches a spell back
game: clamor
position:
  players:
    Ana: {hand: [Bathhouse Selkie], graveyard: [Deny, Kiln Hound], sources: {fire: 2, water: 1}}
steps:
  - Ana: Cast Bathhouse Selkie
  - Ana: Return target
  - expect: {Ana: {hand: [Deny]}}
---
scenario: Chimney Rook, Steeplejack and Apprentice Ringer are ready for a bell
game: clamor
position:
  bosses: [Mount Grudge]
  players:
    Ana:
      clamor: 9
      battlefield: [Chimney Rook, Steeplejack, Apprentice Ringer]
      hand: [Ash Moth]
      sources: {air: 1}
    Ben: {clamor: 9}
steps:
  - Ana: Cast Ash Moth
  - expect:
      boss: {health: 9}
      Ana: {battlefield: [Chimney Rook, Steeplejack, {card: Apprentice Ringer, power: 3}, Ash Moth]}
---
scenario: Rook of Good Omen may bless itself, under the Speaker of the Rookery
game: clamor
position:
  players:
    Ana: {battlefield: [Speaker of the Rookery], hand: [Rook of Good Omen], sources: {air: 3}}
steps:
  - Ana: Cast Rook of Good Omen
  - Ana: Target Ana's Rook of Good Omen
  - expect:
      Ana:
        battlefield: [{card: Speaker of the Rookery, power: 3}, {card: Rook of Good Omen, power: 4}]
---
scenario: Gallows Rook takes the weak
game: clamor
position:
  players:
    Ana: {hand: [Gallows Rook], sources: {air: 4}}
    Ben: {battlefield: [Fen Lurker, Kiln Hound]}
steps:
  - Ana: Cast Gallows Rook
  - expect: {Ben: {graveyard: [Fen Lurker]}}
---
scenario: Tideline Rook draws for a quiet player, and so does Called to Roost for a Rook's
game: clamor
position:
  players:
    Ana: {battlefield: [Levy], hand: [Tideline Rook, Called to Roost], sources: {water: 1, air: 4}}
steps:
  - Ana: Cast Tideline Rook
  - Ana: Cast Called to Roost
  - expect: {Ana: {hand: 2, battlefield: [{card: Levy, power: 1}, {card: Tideline Rook, power: 3}]}}
---
scenario: Ditch Wight kills what it blocks, and Restless Tenant takes its death up with the boss
game: clamor
position:
  boss: {card: Queen of Weathervanes, health: 20}
  players:
    Ana: {battlefield: [Walking Tor]}
    Ben: {battlefield: [Ditch Wight, Restless Tenant]}
steps:
  - Ana: Attack
  - Ana: Attack Ben with Walking Tor
  - Ben: Block Walking Tor with Ditch Wight
  - expect: {Ana: {graveyard: [Walking Tor]}, boss: {health: 15}}
---
scenario: Lantern Wight withers by the number of the dead
game: clamor
position:
  players:
    Ana: {hand: [Lantern Wight], graveyard: [Kiln Hound, Ditch Wight, Deny], sources: {earth: 3}}
    Ben: {battlefield: [Walking Tor]}
steps:
  - Ana: Cast Lantern Wight
  - expect: {Ben: {battlefield: [{card: Walking Tor, power: 5, toughness: 5}]}}
---
scenario: Reeve of the Barrows calls in a Wight
game: clamor
position:
  players:
    Ana: {hand: [Reeve of the Barrows], graveyard: [Kiln Hound, Ditch Wight], sources: {earth: 4}}
steps:
  - Ana: Cast Reeve of the Barrows
  - expect: {Ana: {hand: [Ditch Wight]}}
