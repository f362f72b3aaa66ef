# The divine guard and heal one another, and outlast what they meet.
- kind: unit
  name: Acolyte
  cost: {divine: 1}
  attack: 4
  defense: 1
  life: 4
  healing: 2

- kind: unit
  name: Zealot
  cost: {divine: 1}
  attack: 5
  defense: 1
  life: 5
  keywords: [over_channel]
  channel_limit: 2

- kind: unit
  name: Temple Guard
  cost: {divine: 1}
  attack: 4
  defense: 3
  life: 4
  keywords: [defend_other]

- kind: unit
  name: Flagellant
  cost: {divine: 1}
  attack: 4
  defense: 1
  life: 6
  keywords: [berserk]

- kind: unit
  name: Holy Avenger
  cost: {divine: 2}
  attack: 7
  defense: 3
  life: 5
  circle: {class: divine, amount: 2}

- kind: unit
  name: Field Chaplain
  cost: {generic: 1, divine: 1}
  attack: 4
  defense: 1
  life: 5
  range: 1
  healing: 4

- kind: unit
  name: Inquisitor
  cost: {generic: 1, divine: 1}
  attack: 3
  defense: 1
  life: 4
  rules_text: |
    Bypass, Tax Other, Range 1.
    Whenever this taxes an enemy unit, deal 6 damage to it.

- kind: unit
  name: Dawn Rider
  cost: {generic: 1, divine: 1}
  attack: 6
  defense: 2
  life: 5
  keywords: [charge]

- kind: unit
  name: Sun Archer
  cost: {generic: 1, divine: 1}
  attack: 5
  defense: 1
  life: 4
  range: 1

- kind: unit
  name: Reliquary Knight
  cost: {generic: 1, divine: 2}
  attack: 8
  defense: 4
  life: 7
  keywords: [defend_other]

- kind: unit
  name: Seraph
  cost: {generic: 2, divine: 2}
  attack: 9
  defense: 3
  life: 8
  keywords: [teleport]
  healing: 3

- kind: unit
  name: Wandering Preacher
  subtypes: Pilgrim
  cost: {generic: 1, divine: 1}
  attack: 6
  defense: 0
  life: 6
  rules_text: At the end of your turn, if this is in no man's land, create a 5/0/1 Pilgrim in this row.
  flavor: He began with a congregation of crows.

- kind: unit
  name: Relic Bearer
  subtypes: Pilgrim
  cost: {divine: 1}
  attack: 5
  defense: 1
  life: 4
  rules_text: When this dies, each Pilgrim unit you control gets +2 attack permanently.
  flavor: Every pilgrimage needs a martyr.

- kind: unit
  name: Abbess of the Road
  subtypes: Pilgrim
  cost: {generic: 1, divine: 1}
  attack: 7
  defense: 1
  life: 5
  rules_text: "When this enters play, choose one: heal all damage from target unit you control; or target non-hero unit you control gets +2 attack permanently."
  flavor: Her abbey is wherever the feet give out.

- kind: unit
  name: Herald of Noon
  subtypes: Pilgrim
  cost: {generic: 1, divine: 2}
  attack: 8
  defense: 1
  life: 6
  rules_text: |
    Charge.
    Whenever this enters an enemy village, deal 3 damage to each enemy villager in this row.
  flavor: There is no shade where she stands.
