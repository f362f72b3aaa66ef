- kind: building
  name: Barracks
  cost: {generic: 1}
  housing: {class: fighter, attack: 1, defense: 1}
  supports: 2

- kind: building
  name: Drill Yard
  cost: {generic: 1}
  housing: {class: fighter, attack: 3}
  supports: 1

- kind: building
  name: Chapel
  cost: {generic: 1}
  housing: {class: divine, defense: 2}
  supports: 2

- kind: building
  name: Wayside Shrine
  cost: {generic: 1}
  housing: {class: divine, attack: 1}
  supports: 3

- kind: building
  name: Thieves' Den
  cost: {generic: 1}
  housing: {class: rogue, attack: 2}
  supports: 2

- kind: building
  name: Gambling Hall
  cost: {generic: 1}
  housing: {class: rogue, attack: 1}
  supports: 3

- kind: building
  name: Mage Tower
  cost: {generic: 1}
  housing: {class: arcane, attack: 2}
  supports: 2

- kind: building
  name: Scriptorium
  cost: {generic: 1}
  housing: {class: arcane, defense: 1}
  supports: 3

- kind: building
  name: Granary
  cost: {}
  supports: 2

- kind: building
  name: Palisade
  cost: {generic: 1}
  housing: {attack: 2, defense: 3}

# These give villagers a use once the hand is empty.
- kind: building
  name: Muster Hall
  cost: {generic: 1}
  rules_text: |
    Villagers here are fighter. +2 population cap.
    Tax, sacrifice four villagers: Create a 8/1/4 Soldier in no man's land.
  flavor: In by the front door with a hoe, out by the back with a pike.

- kind: building
  name: Hall of Vigils
  cost: {generic: 1}
  rules_text: |
    Villagers here are divine. +2 population cap.
    Tax, sacrifice four villagers: Target non-hero unit you control gets +3/+0/+3 permanently.
  flavor: Four keep watch all night, and one wakes rested.

- kind: building
  name: Black Market
  cost: {generic: 1}
  rules_text: |
    Villagers here are rogue. +2 population cap.
    Tax, sacrifice four villagers: Draw two cards.
  flavor: Nobody asks where it came from, or where they went.

- kind: building
  name: Storm Spire
  cost: {generic: 1}
  rules_text: |
    Villagers here are arcane. +2 population cap.
    Tax, sacrifice four villagers: Deal 4 damage to target non-hero enemy unit, ignoring armor.
  flavor: Somebody has to hold the rod.

- kind: building
  name: Toll House
  cost: {generic: 2}
  rules_text: At the start of your turn, if you control a unit in no man's land, draw a card.
  flavor: The road belongs to nobody. The barrier is ours.

- kind: building
  name: Smithy
  cost: {generic: 1}
  rules_text: |
    Villagers here get +1 attack and are fighter. +1 population cap.
    Whenever a unit you control enters play in this row, it gets +2 attack permanently.
  flavor: Yesterday it was a ploughshare.
