# The arcane reach across rows, ignore armor and pay for power in blood.
- kind: unit
  name: Apprentice
  cost: {arcane: 1}
  attack: 2
  defense: 0
  life: 2
  keywords: [over_channel]
  range: 1

- kind: unit
  name: Spark Imp
  cost: {arcane: 1}
  attack: 4
  defense: 0
  life: 2
  keywords: [bypass]

- kind: unit
  name: Blink Hound
  cost: {arcane: 1}
  attack: 3
  defense: 0
  life: 2
  keywords: [teleport]

- kind: unit
  name: Marsh Leech
  cost: {arcane: 1}
  attack: 4
  defense: 1
  life: 4
  keywords: [vampiric_touch]

- kind: unit
  name: Frost Weaver
  cost: {generic: 1, arcane: 1}
  attack: 3
  defense: 1
  life: 4
  rules_text: |
    Tax Other, Range 1.
    Whenever this taxes an enemy unit, deal 5 damage to it. It doesn't untax during its next turn.

- kind: unit
  name: Gale Caller
  cost: {generic: 1, arcane: 1}
  attack: 5
  defense: 0
  life: 3
  keywords: [knock_back]
  range: 1

- kind: unit
  name: Pyromancer
  cost: {arcane: 2}
  attack: 4
  defense: 0
  life: 5
  keywords: [over_channel]
  range: 1
  channel_limit: 4

- kind: unit
  name: Clay Golem
  cost: {generic: 1, arcane: 1}
  attack: 6
  defense: 3
  life: 5

- kind: unit
  name: Void Maw
  cost: {arcane: 2}
  attack: 11
  defense: 3
  life: 10
  keywords: [devour, vampiric_touch]

- kind: unit
  name: Rift Walker
  cost: {generic: 1, arcane: 2}
  attack: 6
  defense: 0
  life: 4
  keywords: [teleport, charge]

- kind: unit
  name: Storm Magus
  cost: {generic: 1, arcane: 2}
  attack: 3
  defense: 0
  life: 4
  keywords: [bypass]
  range: 2

- kind: unit
  name: Storm Shepherd
  cost: {generic: 1, arcane: 1}
  attack: 6
  defense: 0
  life: 5
  rules_text: At the end of your turn, if this is in no man's land, create a 3/0/1 Wisp with Bypass in this row.
  flavor: The flock comes down when the weather does.

- kind: unit
  name: Lantern Eater
  subtypes: Wisp
  cost: {arcane: 1}
  attack: 5
  defense: 0
  life: 4
  rules_text: Whenever another Wisp unit you control dies, draw a card.
  flavor: It remembers whatever the little lights saw.

- kind: unit
  name: Lightning Scholar
  cost: {generic: 1, arcane: 1}
  attack: 5
  defense: 0
  life: 4
  rules_text: "When this enters play, choose one: deal 4 damage to target enemy unit; or draw a card."
  flavor: Half of her library is scorch marks.

- name: Rain of Cinders
  type_line: Spell
  cost: {generic: 1, arcane: 1}
  rules_text: Choose a row. Deal 4 damage to each enemy unit and each enemy villager in that row.
  flavor: The forecast was for thatch.
