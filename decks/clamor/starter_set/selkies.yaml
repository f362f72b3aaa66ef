# Selkies come ashore quietly, and take something back with them.

- name: Skerry Pup
  type_line: Creature - Selkie
  cost: 1W
  rarity: common
  stats: 2/2
  rules_text: >
    Whenever another Selkie you control enters, put a +1/+1 counter on this and you lose 1 clamor.
  flavor: Seen and not heard.

- name: Selkie Ferrywife
  type_line: Creature - Selkie
  cost: 2W
  clamor: 1
  rarity: common
  stats: 3/2
  rules_text: >
    When this enters, return target enemy creature with cost 3 or less to its owner's hand.
  flavor: Return fares only.

- name: Cradle Singer
  type_line: Creature - Selkie
  cost: 2W
  clamor: 1
  rarity: uncommon
  stats: 3/3
  rules_text: >
    When this enters, choose one: draw a card; or you lose 4 clamor.
  flavor: One verse for the child, and one for the bell.

- name: Eldest of the Skerries
  type_line: Creature - Selkie
  cost: 3W
  clamor: 2
  rarity: rare
  stats: 3/5
  rules_text: |
    Other Selkies you control get +1/+1.
    Whenever the boss attacks, deal 3 damage to the boss for each Selkie you control.
  flavor: She knows where every skin is hidden.

- name: Bathhouse Selkie
  type_line: Creature - Selkie Stoker
  cost: 1FW
  clamor: 2
  rarity: uncommon
  stats: 3/3
  rules_text: >
    When this enters, choose one: deal 2 damage to any target; or return target Action or Reaction
    card from your graveyard to your hand.
  flavor: Hot or cold, sir?

- name: Bog Bride
  type_line: Creature - Selkie Wight
  cost: 2WE
  clamor: 2
  rarity: rare
  stats: 4/5
  rules_text: Lifelink
  flavor: Something old, and everything borrowed.
