# Wights are at home in Earth's graveyard, and do not stay there.

- name: Ditch Wight
  type_line: Creature - Wight
  cost: E
  clamor: 1
  rarity: uncommon
  stats: 1/1
  rules_text: Deathtouch
  flavor: It only wants a hand up.

- name: Restless Tenant
  type_line: Creature - Wight
  cost: 1E
  clamor: 1
  rarity: common
  stats: 3/2
  rules_text: Whenever a Wight you control dies while a boss lives, deal 5 damage to the boss.
  flavor: The lease said nothing about dying, and he means to complain.

- name: Lantern Wight
  type_line: Creature - Wight
  cost: 2E
  clamor: 2
  rarity: uncommon
  stats: 3/3
  rules_text: >
    When this enters, target enemy creature gets -1/-1 until end of turn for each creature card in
    your graveyard.
  flavor: It lights the way, though not the way home.

- name: Reeve of the Barrows
  type_line: Creature - Wight
  cost: 3E
  clamor: 2
  rarity: rare
  stats: 4/4
  rules_text: |
    Other Wights you control get +1/+1.
    When this enters, return target Wight card from your graveyard to your hand.
  flavor: Rest is for those who have paid their rent.
