# Rooks fly, gossip and gang up.

- name: Chimney Rook
  type_line: Creature - Rook
  cost: 1A
  rarity: common
  stats: 2/1
  rules_text: |
    Flying
    Whenever a bell rings, deal 3 damage to the boss for each Rook you control.
  flavor: One rook is a nuisance. The rest are on their way.

- name: Rook of Good Omen
  type_line: Creature - Rook
  cost: 2A
  clamor: 1
  rarity: common
  stats: 2/2
  rules_text: |
    Flying
    When this enters, put a +1/+1 counter on target creature you control.
  flavor: It is the same bird as the other one.

- name: Gallows Rook
  type_line: Creature - Rook
  cost: 3A
  clamor: 2
  rarity: uncommon
  stats: 3/3
  rules_text: |
    Flying
    When this enters, destroy target enemy creature with power 2 or less.
  flavor: Always a little early.

- name: Speaker of the Rookery
  type_line: Creature - Rook
  cost: 3A
  clamor: 2
  rarity: rare
  stats: 3/4
  rules_text: |
    Flying
    Other Rooks you control get +1/+1.
  flavor: The noes have never had it.

- name: Called to Roost
  type_line: Action
  cost: 1A
  rarity: uncommon
  rules_text: >
    Put a +1/+1 counter on each creature you control with Flying. If you control a Rook, draw a
    card.
  flavor: Dusk takes the register.

- name: Tideline Rook
  type_line: Creature - Rook Selkie
  cost: 1WA
  clamor: 1
  rarity: uncommon
  stats: 2/3
  rules_text: |
    Flying
    When this enters, if your clamor is 9 or less, draw a card.
  flavor: Feathers at low water, fur at high.
