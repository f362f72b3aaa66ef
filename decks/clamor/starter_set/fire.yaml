# Fire is fast and loud: Charge, damage, Warbands, and cards that grow with your own clamor.

- name: Cinder Urchin
  kind: creature
  cost: {fire: 1}
  rarity: common
  power: 2
  toughness: 1
  keywords: [cannot_block]
  flavor: Runs errands. Leaves footprints.

- name: Sparkheel Runner
  kind: creature
  cost: {fire: 1}
  clamor: 1
  rarity: common
  power: 2
  toughness: 1
  keywords: [charge]
  flavor: The news arrives already burning.

- name: Kiln Hound
  kind: creature
  cost: {neutral: 1, fire: 1}
  rarity: common
  power: 3
  toughness: 2
  flavor: It sleeps in the oven and wakes up hungry.

- name: Tocsin Brawler
  kind: creature
  cost: {neutral: 1, fire: 1}
  clamor: 2
  rarity: uncommon
  power: 3
  toughness: 3
  keywords: [charge]
  abilities:
    - {type: static, to: self, power: 1, per: your_thresholds}
  flavor: He takes every bell for the start of a round.

- name: Powder Clerk
  kind: creature
  cost: {neutral: 1, fire: 1}
  clamor: 1
  rarity: common
  power: 2
  toughness: 2
  abilities:
    - type: triggered
      when: dies
      effects:
        - {do: damage, to: each_opponent, amount: 2}
  flavor: Her ledgers always balance, briefly.

- name: Warband Drummer
  kind: creature
  cost: {neutral: 2, fire: 1}
  clamor: 1
  rarity: common
  power: 3
  toughness: 2
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: create, token: warband}
  flavor: One beat, and the hills have boots on.

- name: Slagback Ram
  kind: creature
  cost: {neutral: 2, fire: 1}
  clamor: 2
  rarity: common
  power: 4
  toughness: 4
  keywords: [charge]
  flavor: Gates are a matter of opinion.

- name: Bellows Witch
  kind: creature
  cost: {neutral: 2, fire: 1}
  clamor: 1
  rarity: uncommon
  power: 2
  toughness: 3
  abilities:
    - type: activated
      tap: true
      target: {what: any}
      effects:
        - {do: damage}
  flavor: One breath in, one village out.

- name: Foundry Ogre
  kind: creature
  cost: {neutral: 3, fire: 1}
  rarity: common
  power: 5
  toughness: 4
  flavor: Paid by the dent.

- name: Flarewing Drake
  kind: creature
  cost: {neutral: 2, fire: 2}
  clamor: 3
  rarity: rare
  power: 4
  toughness: 4
  keywords: [flying, charge]
  flavor: You hear it after it has gone.

- name: Clinker Colossus
  kind: creature
  cost: {neutral: 3, fire: 2}
  clamor: 3
  rarity: rare
  power: 6
  toughness: 5
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: damage, to: enemy_creatures}
  flavor: Swept from a hundred hearths, and angry at each.

- name: Orsa, the Last Alarm
  kind: creature
  cost: {neutral: 4, fire: 2}
  clamor: 4
  rarity: mythic
  legendary: true
  power: 6
  toughness: 5
  keywords: [charge]
  abilities:
    - type: triggered
      when: attacks
      effects:
        - {do: create, token: warband, amount: 2}
  flavor: After her there is nobody left to warn.

- name: Spit of Embers
  kind: reaction
  cost: {fire: 1}
  rarity: common
  target: {what: any}
  effects:
    - {do: damage, amount: 2}
  flavor: Rude, and quick about it.

- name: Crack of Noon
  kind: reaction
  cost: {neutral: 1, fire: 1}
  clamor: 2
  rarity: common
  target: {what: any}
  effects:
    - {do: damage, amount: 4}
  flavor: The whole town sets its clocks by the scream.

- name: Wildfire Rite
  kind: action
  cost: {neutral: 2, fire: 2}
  clamor: 3
  rarity: rare
  target: {what: any}
  effects:
    - {do: damage, amount: 7, divided: true}
  flavor: Name each thing you would be rid of. Then stand back.

- name: Sound the Muster
  kind: action
  cost: {neutral: 2, fire: 1}
  clamor: 2
  rarity: uncommon
  effects:
    - {do: create, token: warband, amount: 4}
  flavor: Bring a torch. Bring a cousin.

- name: Borrowed Fury
  kind: action
  cost: {neutral: 2, fire: 1}
  clamor: 1
  rarity: uncommon
  target: {what: creature, whose: enemy}
  effects:
    - {do: gain_control, lasts: turn}
    - {do: untap}
    - {do: boost, power: 1, keywords: [charge]}
  flavor: Anger does not ask whose side it is on.

- name: Rain of Slag
  kind: action
  cost: {neutral: 2, fire: 2}
  clamor: 2
  rarity: rare
  effects:
    - {do: damage, to: each_creature, amount: 4}
  flavor: The foundry regrets the weather.

- name: Shout Down
  kind: action
  cost: {neutral: 3, fire: 1}
  clamor: 1
  rarity: uncommon
  target: {what: any}
  effects:
    - {do: damage, per: your_clamor, every: 2}
  flavor: Every word you have ever yelled, at once.

- name: Melt the Clapper
  kind: action
  cost: {neutral: 1, fire: 1}
  rarity: common
  target: {what: artifact}
  effects:
    - {do: destroy}
    - {do: damage, to: target_controller, amount: 2}
  flavor: It rang once more, as a puddle.

- name: Brand of the Vanguard
  kind: equipment
  cost: {fire: 1}
  clamor: 1
  rarity: uncommon
  attach: 1
  abilities:
    - {type: static, to: bearer, power: 2, keywords: [charge]}
  flavor: Still warm from its last owner.

- name: Riot Brazier
  kind: artifact
  cost: {neutral: 2, fire: 1}
  clamor: 2
  rarity: rare
  abilities:
    - type: triggered
      when: turn_starts
      effects:
        - {do: create, token: warband}
  flavor: Someone always turns up to see what is burning.

- name: Glassblower's Second
  type_line: Creature
  cost: 1F
  clamor: 1
  rarity: uncommon
  stats: 3/1
  rules_text: First strike
  flavor: One breath, one thrust.

- name: Open the Dampers
  type_line: Action
  cost: 1F
  clamor: 1
  rarity: common
  rules_text: >
    Choose one: deal 3 damage to target creature; or deal 9 damage to the boss; or create two
    Warbands.
  flavor: Three levers, and none of them says "less".

- name: Runaway Blaze
  type_line: Action
  cost: XF
  clamor: 2
  rarity: rare
  rules_text: Deal X damage to any target.
  flavor: It was meant for the stubble.
