# Earth is large and hard to be rid of: toughness, Skywatch, extra Sources and the graveyard.

- name: Barrow Beetle
  kind: creature
  cost: {earth: 1}
  rarity: common
  power: 1
  toughness: 1
  abilities:
    - type: triggered
      when: dies
      effects:
        - {do: create, token: levy}
  flavor: Somebody always comes to see what died.

- name: Furrow Tender
  kind: creature
  cost: {neutral: 1, earth: 1}
  clamor: 1
  rarity: common
  power: 1
  toughness: 2
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: ramp}
  flavor: She plants stones and harvests hills.

- name: Hedgerow Slinger
  kind: creature
  cost: {neutral: 1, earth: 1}
  rarity: common
  power: 2
  toughness: 3
  keywords: [skywatch]
  flavor: Crows tell their chicks about him.

- name: Peat Shambler
  kind: creature
  cost: {neutral: 1, earth: 1}
  clamor: 2
  rarity: uncommon
  power: 3
  toughness: 3
  abilities:
    - type: triggered
      when: dies
      effects:
        - {do: recur, to: self}
  flavor: Buried four times, at the parish's expense.

- name: Sexton of the Low Field
  kind: creature
  cost: {neutral: 2, earth: 1}
  clamor: 1
  rarity: common
  power: 3
  toughness: 2
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: recur, to: your_last_dead_creature}
  flavor: He digs in both directions.

- name: Quarry Boar
  kind: creature
  cost: {neutral: 2, earth: 1}
  clamor: 2
  rarity: common
  power: 5
  toughness: 4
  flavor: It eats the truffles and the hill they grew in.

- name: Cairn Keeper
  kind: creature
  cost: {neutral: 2, earth: 1}
  clamor: 2
  rarity: uncommon
  power: 3
  toughness: 4
  abilities:
    - {type: static, to: self, power: 1, toughness: 1, per: your_dead_creatures, every: 2}
    - type: triggered
      when: enters
      effects:
        - {do: mill, to: you, amount: 2}
  flavor: A stone for every other friend. He is very tall now.

- name: Old Yew Warden
  kind: creature
  cost: {neutral: 3, earth: 1}
  rarity: common
  power: 3
  toughness: 6
  keywords: [skywatch]
  flavor: It has outlived six churches.

- name: Mossgrave Elk
  kind: creature
  cost: {neutral: 3, earth: 1}
  clamor: 2
  rarity: uncommon
  power: 5
  toughness: 5
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: gain_life, amount: 3}
  flavor: Spring follows it at a respectful distance.

- name: Walking Tor
  kind: creature
  cost: {neutral: 3, earth: 2}
  clamor: 2
  rarity: common
  power: 7
  toughness: 7
  flavor: The maps are redrawn every autumn.

- name: Bellbreaker Tortoise
  kind: creature
  cost: {neutral: 4, earth: 2}
  clamor: 3
  rarity: rare
  power: 6
  toughness: 11
  keywords: [skywatch]
  abilities:
    - type: triggered
      when: hits_boss
      effects:
        - {do: gain_life, amount: 3}
  flavor: It has heard louder.

- name: Grandmother Loam
  kind: creature
  cost: {neutral: 5, earth: 2}
  clamor: 4
  rarity: mythic
  legendary: true
  power: 7
  toughness: 7
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: recur, to: your_costliest_dead_creature, into: battlefield}
  flavor: Everyone comes home to her, and she sends them out again.

- name: Turn the Soil
  kind: action
  cost: {neutral: 1, earth: 1}
  rarity: common
  target: {what: dead_creature, whose: yours, up_to: 2}
  effects:
    - {do: recur}
  flavor: Last year's losses are this year's crop.

- name: Unquiet Barrow
  kind: action
  cost: {neutral: 3, earth: 1}
  clamor: 3
  rarity: rare
  target: {what: dead_creature, whose: yours}
  effects:
    - {do: recur, into: battlefield}
    - {do: gain_life, amount: 3}
  flavor: Rest was only ever a suggestion.

- name: Skin of Slate
  kind: reaction
  cost: {earth: 1}
  rarity: common
  target: {what: creature}
  effects:
    - {do: heal, amount: 5}
    - {do: boost, power: 1, toughness: 4, lasts: round}
  flavor: It sheds rain, arrows and advice.

- name: Hungry Acre
  kind: action
  cost: {neutral: 2, earth: 2}
  clamor: 1
  rarity: uncommon
  target: {what: permanent}
  effects:
    - {do: destroy}
  flavor: The field burped and went back to sleep.

- name: Weight of the Hill
  kind: action
  cost: {neutral: 1, earth: 1}
  clamor: 1
  rarity: common
  target: {what: creature_or_boss}
  effects:
    - {do: damage, per: greatest_power}
  flavor: It leaned.

- name: Deep Roots
  kind: action
  cost: {neutral: 2, earth: 1}
  rarity: common
  effects:
    - {do: ramp}
    - {do: gain_life, amount: 4}
  flavor: What is quiet goes down a long way.

- name: Good Compost
  kind: action
  cost: {earth: 1}
  rarity: uncommon
  sacrifice_creature: true
  effects:
    - {do: draw, amount: 2}
    - {do: gain_life, amount: 2}
  flavor: Nothing is wasted. Nobody, either.

- name: Long Harvest
  kind: action
  cost: {neutral: 4, earth: 1}
  clamor: 2
  rarity: uncommon
  effects:
    - {do: boost, to: your_creatures, power: 2, toughness: 2, lasts: forever}
  flavor: Seven fat years, all in one afternoon.

- name: Ancestor's Mattock
  kind: equipment
  cost: {neutral: 1, earth: 1}
  clamor: 1
  rarity: uncommon
  attach: 2
  abilities:
    - {type: static, to: bearer, power: 2, toughness: 3, keywords: [skywatch]}
  flavor: Five new handles, two new heads, one owner.

- name: Lychgate
  kind: artifact
  cost: {neutral: 2, earth: 1}
  clamor: 2
  rarity: rare
  abilities:
    - type: activated
      cost: {neutral: 2, earth: 1}
      tap: true
      target: {what: dead_creature, whose: yours}
      effects:
        - {do: recur}
  flavor: The hinges swing both ways.

- name: Thornback Sow
  type_line: Creature
  cost: 3EE
  clamor: 2
  rarity: uncommon
  stats: 5/6
  rules_text: When this enters, it fights up to one target enemy creature.
  flavor: It is her wood. You were only told that it was common land.

- name: What the Plough Finds
  type_line: Action
  cost: 1E
  rarity: common
  rules_text: >
    Choose one: return target creature card from your graveyard to your hand; or put two +1/+1
    counters on target creature.
  flavor: Some years turnips, some years uncles.

- name: Second Crop
  type_line: Action
  cost: 1E
  clamor: 1
  rarity: common
  rules_text: |
    Create two Levies.
    You may cast this from your graveyard for 3 Neutral. If you do, exile it.
  flavor: The younger sons come up in autumn.
