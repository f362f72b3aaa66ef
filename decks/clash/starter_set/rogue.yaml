# Rogues are frail, but they strike first, unseen, and behind the front.
- kind: unit
  name: Cutpurse
  cost: {rogue: 1}
  attack: 2
  defense: 1
  life: 3
  rules_text: |
    Tax Other, Infiltrate, Range 1.
    Whenever this taxes an enemy card, draw a card.

- kind: unit
  name: Footpad
  cost: {rogue: 1}
  attack: 4
  defense: 1
  life: 4
  keywords: [shroud]
  sneak_attack: {attack: 3}

- kind: unit
  name: Ditch Lurker
  cost: {rogue: 1}
  attack: 4
  defense: 1
  life: 4
  keywords: [shroud]
  waylay: {attack: 3, defense: 2}

- kind: unit
  name: Poisoner
  cost: {rogue: 1}
  attack: 5
  defense: 0
  life: 3
  keywords: [bypass]

- kind: unit
  name: Knife Thrower
  cost: {rogue: 1}
  attack: 4
  defense: 0
  life: 2
  range: 1

- kind: unit
  name: Assassin
  cost: {generic: 1, rogue: 1}
  attack: 6
  defense: 1
  life: 4
  keywords: [fatal_strike, shroud]
  sneak_attack: {attack: 3}

- kind: unit
  name: Highwayman
  cost: {generic: 1, rogue: 1}
  attack: 7
  defense: 2
  life: 5
  keywords: [charge, infiltrate]

- kind: unit
  name: Duelist
  cost: {rogue: 2}
  attack: 7
  defense: 2
  life: 6
  keywords: [fatal_strike]

- kind: unit
  name: Bog Stalker
  cost: {generic: 1, rogue: 1}
  attack: 7
  defense: 2
  life: 5
  keywords: [shroud]
  waylay: {attack: 4, defense: 2}

- kind: unit
  name: Night Countess
  cost: {generic: 1, rogue: 2}
  attack: 8
  defense: 2
  life: 7
  keywords: [vampiric_touch]

- kind: unit
  name: Master of Keys
  cost: {generic: 1, rogue: 2}
  attack: 7
  defense: 2
  life: 7
  keywords: [bypass, infiltrate, charge]

- kind: unit
  name: Rat Catcher
  cost: {generic: 1, rogue: 1}
  attack: 6
  defense: 1
  life: 5
  rules_text: At the end of your turn, if this is in no man's land, create a 4/0/1 Rat with Charge in this row.
  flavor: Paid by the tail in one town, and by the sack in the next.

- kind: unit
  name: Rat King
  subtypes: Rat
  cost: {generic: 1, rogue: 2}
  attack: 7
  defense: 1
  life: 6
  rules_text: |
    When this enters play, create two 4/0/1 Rat tokens with Charge.
    Whenever another Rat unit you control dies, this gets +1 attack permanently.
  flavor: It was elected by a show of tails.

- kind: unit
  name: Arsonist
  cost: {rogue: 1}
  attack: 6
  defense: 1
  life: 3
  rules_text: Whenever this enters an enemy village, destroy a random enemy building in this row.
  flavor: He only came to ask for a light.

- kind: unit
  name: Bounty Hunter
  cost: {generic: 1, rogue: 2}
  attack: 8
  defense: 1
  life: 5
  rules_text: When this enters play, destroy target damaged non-hero enemy unit.
  flavor: She follows the blood, and lets others draw it.
