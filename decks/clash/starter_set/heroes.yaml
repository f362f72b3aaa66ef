# In Hero Battle, a hero's total cost is the turn on which it arrives.
- kind: hero
  name: Marshal Oda Brandt
  cost: {generic: 2, fighter: 3}
  attack: 7
  defense: 3
  life: 12
  keywords: [charge]

- kind: hero
  name: Korrag the Unbowed
  cost: {generic: 3, fighter: 3}
  attack: 8
  defense: 2
  life: 14
  keywords: [berserk, knock_back]

- kind: hero
  name: Saint Ilvane
  cost: {generic: 2, divine: 3}
  attack: 7
  defense: 3
  life: 12
  healing: 3

- kind: hero
  name: Aurel, Shield of Dawn
  cost: {generic: 3, divine: 3}
  attack: 8
  defense: 4
  life: 12
  keywords: [defend_other]

- kind: hero
  name: Vesper Quill
  cost: {generic: 2, rogue: 3}
  attack: 9
  defense: 5
  life: 15
  keywords: [shroud, fatal_strike]
  sneak_attack: {attack: 3}

- kind: hero
  name: Baron Mortain
  cost: {generic: 3, rogue: 3}
  attack: 8
  defense: 2
  life: 12
  keywords: [vampiric_touch, infiltrate]

- kind: hero
  name: Archmage Teshet
  cost: {generic: 2, arcane: 3}
  attack: 4
  defense: 1
  life: 11
  keywords: [over_channel]
  range: 1
  channel_limit: 2

- kind: hero
  name: Nym of the Nine Doors
  cost: {generic: 3, arcane: 3}
  attack: 7
  defense: 2
  life: 13
  keywords: [teleport, bypass]

- kind: hero
  name: Widow Harrow
  subtypes: Townsfolk
  cost: {generic: 4}
  attack: 8
  defense: 2
  life: 8
  rules_text: |
    When this enters play, create two 5/0/2 Townsfolk tokens.
    Whenever this gangs up with other units, those units get +1 attack for this combat.
  flavor: They burned her barn. She has been very busy since.
