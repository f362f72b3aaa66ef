# Stokers keep Fire's furnaces, and work best in a gang.

- name: Stokehole Lad
  type_line: Creature - Stoker
  cost: F
  clamor: 1
  rarity: common
  stats: 1/2
  rules_text: Whenever another Stoker you control enters, put a +1/+1 counter on this.
  flavor: Grows a size with every shift.

- name: Shovel Hand
  type_line: Creature - Stoker
  cost: 1F
  clamor: 1
  rarity: common
  stats: 2/2
  rules_text: When this enters, deal 1 damage to any target for each Stoker you control.
  flavor: Not all of the coal reaches the furnace.

- name: Flue Crawler
  type_line: Creature - Stoker
  cost: 2F
  clamor: 1
  rarity: common
  stats: 3/3
  rules_text: >
    When this enters, choose one: target enemy creature can't block this turn; or create a Warband.
  flavor: Every house has a second door.

- name: Mistress of the Night Shift
  type_line: Creature - Stoker
  cost: 2F
  clamor: 2
  rarity: rare
  stats: 3/3
  rules_text: |
    Other Stokers you control get +1/+1.
    Whenever a Stoker you control attacks while a boss lives, deal 2 damage to the boss.
  flavor: She has never seen the fire out, or the sun up.

- name: Slag Tipper
  type_line: Creature - Stoker
  cost: 3F
  clamor: 2
  rarity: uncommon
  stats: 4/3
  rules_text: >
    When this enters, deal 3 damage to up to one target enemy creature and 5 damage to the boss.
  flavor: He shouts "Below!" afterwards.

- name: Charcoal Burner
  type_line: Creature - Stoker Wight
  cost: 2FE
  clamor: 2
  rarity: rare
  stats: 4/5
  rules_text: When this dies, it deals damage equal to its power to each opponent.
  flavor: Buried for nine days, and still alight.

- name: Soot Rook
  type_line: Creature - Stoker Rook
  cost: 1FA
  clamor: 2
  rarity: uncommon
  stats: 3/3
  rules_text: |
    Flying
    When this enters, deal 2 damage to target enemy creature or opponent.
  flavor: It lines its nest with live coals.
