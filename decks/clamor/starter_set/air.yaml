# Air flies over the fight and makes others loud: Flying, Gale Wisps, tempo and pushed clamor.

- name: Steeple Swift
  kind: creature
  cost: {air: 1}
  rarity: common
  power: 1
  toughness: 1
  keywords: [flying]
  flavor: It nests in the bell and has never once been on time.

- name: Rumour Finch
  kind: creature
  cost: {neutral: 1, air: 1}
  clamor: 1
  rarity: common
  power: 2
  toughness: 2
  keywords: [flying]
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: gain_clamor, to: loudest_opponent}
  flavor: It only repeats what you were about to say.

- name: Kite Skirmisher
  kind: creature
  cost: {neutral: 1, air: 1}
  clamor: 2
  rarity: common
  power: 3
  toughness: 2
  keywords: [flying, cannot_block]
  flavor: There is no reverse on a kite.

- name: Vane Reader
  kind: creature
  cost: {neutral: 1, air: 1}
  rarity: uncommon
  power: 1
  toughness: 3
  abilities:
    - {type: discount, spells: action}
    - {type: discount, spells: reaction}
  flavor: She knows tomorrow's wind by name.

- name: Wisp Shepherd
  kind: creature
  cost: {neutral: 2, air: 1}
  clamor: 1
  rarity: common
  power: 2
  toughness: 3
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: create, token: gale-wisp}
  flavor: He counts them every night and never gets the same number.

- name: Gutter Magpie
  kind: creature
  cost: {neutral: 2, air: 1}
  clamor: 1
  rarity: uncommon
  power: 2
  toughness: 3
  keywords: [flying]
  abilities:
    - type: triggered
      when: hits_player
      effects:
        - {do: plunder, to: that_player}
  flavor: Finders, keepers, fliers.

- name: Squall Dancer
  kind: creature
  cost: {neutral: 2, air: 1}
  clamor: 2
  rarity: uncommon
  power: 2
  toughness: 3
  keywords: [flying]
  abilities:
    - type: triggered
      when: you_cast_spell
      effects:
        - {do: boost, to: self, power: 2}
  flavor: The storm follows her lead.

- name: Rooftop Crier
  kind: creature
  cost: {neutral: 2, air: 1}
  rarity: common
  power: 3
  toughness: 3
  abilities:
    - type: triggered
      when: attacks
      effects:
        - {do: gain_clamor, to: loudest_opponent}
  flavor: Hear ye what your neighbour has been up to.

- name: Cloudbank Courser
  kind: creature
  cost: {neutral: 3, air: 1}
  clamor: 2
  rarity: common
  power: 4
  toughness: 4
  keywords: [flying]
  flavor: Shod with weather.

- name: Marshal of Zephyrs
  kind: creature
  cost: {neutral: 3, air: 1}
  clamor: 2
  rarity: rare
  power: 2
  toughness: 3
  keywords: [flying]
  abilities:
    - {type: static, to: your_tokens, power: 1, toughness: 1}
  flavor: Even a breeze can learn to march.

- name: Anvilhead Roc
  kind: creature
  cost: {neutral: 3, air: 2}
  clamor: 3
  rarity: rare
  power: 6
  toughness: 5
  keywords: [flying]
  flavor: The thunder is only its wings.

- name: Ysolde, Voice of the Gale
  kind: creature
  cost: {neutral: 4, air: 2}
  clamor: 4
  rarity: mythic
  legendary: true
  power: 5
  toughness: 5
  keywords: [flying]
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: create, token: gale-wisp, amount: 2}
        - {do: gain_clamor, to: each_opponent, amount: 2}
  flavor: She whispers, and three valleys get the blame.

- name: Blown Home
  kind: reaction
  cost: {air: 1}
  clamor: 1
  rarity: common
  target: {what: creature}
  effects:
    - {do: bounce}
  flavor: He landed in his own bed, still shouting.

- name: Carry the Tale
  kind: action
  cost: {neutral: 1, air: 1}
  rarity: common
  target: {what: player, whose: enemy}
  effects:
    - {do: gain_clamor, to: target, amount: 3}
    - {do: draw}
  flavor: It grew a little at every window.

- name: Sudden Updraft
  kind: reaction
  cost: {air: 1}
  rarity: common
  target: {what: creature}
  effects:
    - {do: boost, power: 2, toughness: 2, keywords: [flying], lasts: round}
  flavor: Hold on to your hat, and your horse.

- name: Loose the Wisps
  kind: action
  cost: {neutral: 2, air: 1}
  clamor: 3
  rarity: uncommon
  effects:
    - {do: create, token: gale-wisp, amount: 3}
  flavor: The jar was labelled EMPTY.

- name: Forked Sky
  kind: reaction
  cost: {neutral: 2, air: 1}
  clamor: 1
  rarity: common
  target: {what: creature_or_boss}
  effects:
    - {do: damage, amount: 5}
  flavor: It picks the tallest thing it can find.

- name: Echo's Reckoning
  kind: action
  cost: {neutral: 2, air: 1}
  clamor: 2
  rarity: rare
  target: {what: player, whose: enemy}
  effects:
    - {do: lose_life, per: their_clamor, every: 2}
  flavor: The cliffs return everything, with interest.

- name: Scatter the Pages
  kind: action
  cost: {neutral: 2, air: 1}
  clamor: 1
  rarity: uncommon
  target: {what: player, whose: enemy}
  effects:
    - {do: discard, amount: 2}
  flavor: It was a good plan. Parts of it reached the coast.

- name: Pickpocket Breeze
  kind: action
  cost: {neutral: 1, air: 1}
  clamor: 1
  rarity: uncommon
  target: {what: player, whose: enemy}
  effects:
    - {do: plunder, amount: 2}
  flavor: You felt a chill, and then you felt lighter.

- name: Stormsilk Cloak
  kind: equipment
  cost: {neutral: 1, air: 1}
  rarity: uncommon
  attach: 1
  abilities:
    - {type: static, to: bearer, power: 1, keywords: [flying]}
  flavor: Do not wear it outdoors unless you mean to.

- name: Tattling Chimes
  kind: artifact
  cost: {neutral: 1, air: 1}
  clamor: 1
  rarity: rare
  abilities:
    - type: activated
      tap: true
      cost: {neutral: 1}
      target: {what: player, whose: enemy}
      effects:
        - {do: gain_clamor, to: target}
        - {do: lose_life}
  flavor: Hung on someone else's porch.

- name: Steeplejack
  type_line: Creature
  cost: 2A
  clamor: 1
  rarity: common
  stats: 3/3
  rules_text: |
    Vigilance, Skywatch
    Whenever a bell rings, deal 1 damage to the boss for each creature you control.
  flavor: He is up there already, with a hammer.

- name: Change in the Weather
  type_line: Action
  cost: 2A
  clamor: 1
  rarity: uncommon
  rules_text: >
    Choose one: create two Gale Wisps; or each creature you control gains Flying until end of turn.
  flavor: If you do not like it, duck.
