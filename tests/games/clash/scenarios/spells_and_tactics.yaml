scenario: A spell hits a row, and never enters play
game: clash
cards:
  - {type_line: Spell, name: Test, cost: 0,
     rules_text: "Deal 4 damage to target unit and 1 damage to each other unit in its row."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Test]}
    Ben: {no_mans_land: [Ox, {card: Ox, damage: 1}]}
steps:
  - Ana: Play Test
  - Ana: "Ben's Ox (no man's land, 1 damage)"
  - expect: {Ana: {units: 0, discard: [Test]}, Ben: {units: [{damage: 1}, {damage: 5}]}}
---
scenario: A spell does not bring itself back
game: clash
cards:
  - {type_line: Spell, name: Test, cost: 0,
     rules_text: "Return a card from your discard pile to your hand."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Test], discard: [Ox]}
    Ben: {}
steps:
  - Ana: Play Test
  - expect: {Ana: {hand: [Ox], discard: [Test]}}
---
scenario: A shield is used up
game: clash
cards:
  - {type_line: Spell, name: Test, cost: 0,
     rules_text: "Prevent the next 2 damage to each of your units this turn."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Test], no_mans_land: [Ox]}
    Ben: {no_mans_land: [Ox]}
steps:
  - Ana: Play Test
  - Ana: "Ox (no man's land): attack Ben's Ox"
  - expect: {Ana: {units: [{damage: 1}]}, Ben: {units: [{damage: 3}]}}
---
scenario: A card is chosen from the opponent's hand
game: clash
cards:
  - {type_line: Spell, name: Test, cost: 0,
     rules_text: "Look at your opponent's hand and choose a card. They discard it."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Test]}
    Ben: {hand: [Ox, Militia]}
steps:
  - Ana: Play Test
  - Ana: Take away Ox
  - expect: {Ben: {hand: [Militia], discard: [Ox]}}
---
scenario: The top of the deck is put in order
game: clash
cards:
  - {type_line: Spell, name: Test, cost: 0,
     rules_text: "Look at the top three cards of your deck and put them back in any order."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Test], deck: [Ox, Militia, Pikeman]}
    Ben: {}
steps:
  - Ana: Play Test
  - Ana: Put back Ox
  - Ana: Put back Militia
  - expect: {Ana: {deck: [Pikeman, Militia, Ox]}}
---
scenario: A borrowed token is sacrificed as the turn ends
game: clash
cards:
  - {type_line: Spell, name: Test, cost: 0,
     rules_text: "Create a 2/0/2 Ghost token. Sacrifice it at end of turn."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Test]}
    Ben: {}
steps:
  - Ana: Play Test
  - expect: {Ana: {units: 1}}
  - Ana: End your turn
  - expect: {Ana: {units: 0}}
---
scenario: A gang gives a bonus for its combat
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 2, defense: 0, life: 9,
     rules_text: "Gets +2 attack when ganging up."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {no_mans_land: [Test, Ox]}
    Ben: {no_mans_land: [{card: Ox, taxed: true}]}
steps:
  - Ana: Test
  - Ana: Attack Ben's Ox
  - Ana: [Ox]
  - Ben: [Ox, Ox, Ox]
  - expect: {Ben: {units: [{damage: 7}]}}
---
scenario: What comes after an attack follows its damage
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 2, defense: 0, life: 9,
     rules_text: "After this attacks, move it back one row."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {no_mans_land: [Test]}
    Ben: {no_mans_land: [Ox]}
steps:
  - Ana: "Test (no man's land): attack Ben's Ox"
  - expect: {Ana: {rows: [{units: [{damage: 3}]}]}, Ben: {units: [{damage: 2}]}}
---
scenario: One that must be attacked first covers its row
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 2, defense: 0, life: 9,
     rules_text: "Enemy units must attack this first."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {no_mans_land: [Ox]}
    Ben: {no_mans_land: [Test, Militia]}
steps:
  - refuse: {Ana: "Ox (no man's land): attack Ben's Militia"}
  - Ana: "Ox (no man's land): attack Ben's Test"
  - expect: {Ana: {units: [{damage: 2}]}}
---
scenario: A homebody stops short of the enemy village
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 2, defense: 0, life: 9,
     rules_text: "This can't enter an enemy village."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {no_mans_land: [Test]}
    Ben: {}
steps:
  - refuse: {Ana: "Test (no man's land): move to Ben's village"}
  - Ana: "Test (no man's land): move to your village"
---
scenario: A lantern keeps its row face up
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 2, defense: 0, life: 9,
     rules_text: "Enemy units in this row can't be face down."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
  - {kind: unit, name: Shade, cost: {}, attack: 1, defense: 0, life: 1, keywords: [shroud]}
position:
  players:
    Ana: {rows: [{units: [Test]}]}
    Ben: {no_mans_land: [{card: Shade, face_down: true}]}
steps:
  - Ana: "Test (your village): move to no man's land"
  - Ana: End your turn
  - expect: {Ben: {units: [{face_down: false}]}}
---
scenario: Taxing a card sets off an ability, whether by Tax Other or by another ability
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 0, defense: 0, life: 1,
     rules_text: "Tax Other. Whenever this taxes an enemy unit, deal 2 damage to it.
       Discard a card: Tax target untaxed enemy unit."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Ox], no_mans_land: [Test]}
    Ben: {no_mans_land: [Ox, Ox]}
steps:
  - Ana: "Test (no man's land): tax Ben's Ox"
  - expect: {Ben: {units: [{damage: 2}, {damage: 0}]}}
  - Ana: "Test (no man's land, taxed): use"
  - expect: {Ben: {units: [{damage: 2}, {damage: 2}]}}
---
scenario: A card that is sacrificed to pay for another sets off its ability
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 0, defense: 0, life: 1,
     rules_text: "When this is sacrificed to pay for a card, draw a card."}
  - {kind: unit, name: Ox, cost: 1, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Ox], deck: [Militia], no_mans_land: [Test]}
    Ben: {}
steps:
  - Ana: offer:ox
  - Ana: Sacrifice Test
  - expect: {Ana: {hand: [Militia], discard: [Test], units: [Ox]}}
---
scenario: A guard's bonus lasts for the combat that it takes on
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 0, defense: 0, life: 9,
     rules_text: "Defend Other. Whenever this uses Defend Other, it gets +2 defense for that combat."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {no_mans_land: [Ox]}
    Ben: {no_mans_land: [Test, Ox]}
steps:
  - Ana: "Ox (no man's land): attack Ben's Ox"
  - Ben: Guard with Test
  - expect: {Ben: {units: [{card: Test, damage: 1, defense: 0}, {card: Ox, damage: 0}]}}
---
scenario: A unit that is played in a row enters it, but does not move into it
game: clash
cards:
  - {kind: building, name: Gate, cost: {},
     rules_text: "Whenever a unit enters this row, deal 1 damage to it."}
  - {kind: building, name: Ditch, cost: {},
     rules_text: "Whenever a unit moves into this row, deal 2 damage to it."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {hand: [Ox], no_mans_land: [Ox], rows: [{buildings: [Gate, Ditch]}]}
    Ben: {}
steps:
  - Ana: Play Ox
  - Ana: "Ox (no man's land): move to your village"
  - expect: {Ana: {units: [{damage: 1}, {damage: 3}]}}
---
scenario: A standing shield stops the first wound of each turn
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 0, defense: 0, life: 9,
     rules_text: "Once each turn, when one of your units would be dealt damage, prevent 2 of that damage."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
  - {kind: unit, name: Elk, cost: {}, attack: 3, defense: 0, life: 9}
  - {kind: unit, name: Boar, cost: {}, attack: 3, defense: 0, life: 20}
position:
  players:
    Ana: {no_mans_land: [Ox, Elk], rows: [{units: [Test]}]}
    Ben: {no_mans_land: [Boar]}
steps:
  - Ana: "Ox (no man's land): attack Ben's Boar"
  - Ana: []
  - Ana: "Elk (no man's land): attack Ben's Boar"
  - expect: {Ana: {no_mans_land: [{card: Ox, damage: 1}, {card: Elk, damage: 3}]}}
  - Ana: End your turn
  - Ben: "Boar (no man's land, 6 damage): attack Ana's Elk"
  - expect: {Ana: {no_mans_land: [{card: Ox, damage: 1}, {card: Elk, damage: 4}]}}
---
scenario: That player is the one whose village the spy is in
game: clash
cards:
  - {kind: unit, name: Test, cost: {}, attack: 0, defense: 0, life: 9,
     rules_text: "Tax: If this is in an opponent's village, that player discards a card at random."}
position:
  players:
    Ana: {hand: [Pikeman], no_mans_land: [Test]}
    Ben: {hand: [Militia]}
steps:
  - Ana: Test
  - Ana: Move to Ben's village
  - Ana: End your turn
  - Ben: End your turn
  - Ana: "Test (Ben's village): use"
  - expect: {Ana: {hand: [Pikeman]}, Ben: {hand: [], discard: [Militia]}}
---
scenario: A building's villagers have its stats in place of their village's
game: clash
cards:
  - {kind: building, name: Test, cost: {}, rules_text: "Villagers here are 4/1/3."}
  - {kind: unit, name: Ox, cost: {}, attack: 3, defense: 0, life: 9}
position:
  players:
    Ana: {no_mans_land: [Ox]}
    Ben: {rows: [{buildings: [Test], villagers: [Test]}]}
steps:
  - Ana: Ox
  - Ana: Move to Ben's village
  - Ana: End your turn
  - Ben: End your turn
  - Ana: "Ox (Ben's village): attack"
  - expect: {Ana: {units: [{damage: 4}]}, Ben: {villagers: [{damage: 2}]}}
