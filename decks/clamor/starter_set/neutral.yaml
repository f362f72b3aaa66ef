# Neutral is the town under the bell: Levies, tools, and people who hunt bosses for a living.

- name: Parish Watchman
  kind: creature
  cost: {neutral: 1}
  rarity: common
  power: 1
  toughness: 2
  flavor: Two o'clock, and all is worryingly well.

- name: Muffled Scout
  kind: creature
  cost: {neutral: 2}
  rarity: common
  power: 2
  toughness: 2
  keywords: [skywatch]
  flavor: Felt boots, felt gloves, felt nothing.

- name: Bell Chaser
  kind: creature
  cost: {neutral: 2}
  clamor: 1
  rarity: common
  power: 3
  toughness: 3
  abilities:
    - {type: static, to: self, power: 3, only_if: {count: living_bosses, at_least: 1}}
  flavor: Everyone else was running the other way.

- name: Levy Sergeant
  kind: creature
  cost: {neutral: 3}
  clamor: 1
  rarity: common
  power: 2
  toughness: 3
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: create, token: levy}
  flavor: You, you and you have volunteered.

- name: Pawnshop Porter
  kind: creature
  cost: {neutral: 3}
  rarity: uncommon
  power: 3
  toughness: 3
  abilities:
    - {type: discount, spells: equipment}
    - {type: discount, spells: artifact}
  flavor: He knows what everything is worth, and who died in it.

- name: Scarred Veteran
  kind: creature
  cost: {neutral: 3}
  clamor: 1
  rarity: uncommon
  power: 3
  toughness: 4
  abilities:
    - {type: static, to: self, power: 1, toughness: 1, per: your_scars}
  flavor: Ask about any of them. Bring a chair.

- name: Brass Mercenary
  kind: creature
  cost: {neutral: 4}
  clamor: 3
  rarity: common
  power: 6
  toughness: 5
  flavor: You can hear the invoice coming.

- name: Trophy Taker
  kind: creature
  cost: {neutral: 4}
  clamor: 1
  rarity: rare
  power: 4
  toughness: 4
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: damage, to: boss, amount: 5}
    - type: triggered
      when: boss_slain
      effects:
        - {do: draw}
  flavor: Her mantelpiece needed buttresses.

- name: Belfry Gargoyle
  kind: creature
  cost: {neutral: 5}
  clamor: 1
  rarity: uncommon
  power: 4
  toughness: 5
  keywords: [flying]
  flavor: Deaf since the day it was carved.

- name: Tolliver, First Ringer
  kind: creature
  cost: {neutral: 5}
  clamor: 3
  rarity: mythic
  legendary: true
  power: 5
  toughness: 5
  abilities:
    - {type: static, to: your_other_creatures, power: 1, toughness: 1}
    - type: triggered
      when: bell_rings
      effects:
        - {do: create, token: levy, amount: 2}
  flavor: He only wanted to see what the rope did.

- name: Walking Carillon
  kind: creature
  cost: {neutral: 6}
  clamor: 5
  rarity: rare
  power: 9
  toughness: 9
  abilities:
    - type: triggered
      when: attacks
      effects:
        - {do: gain_clamor, to: each_player}
  flavor: Forty bells, two legs, no manners.

- name: Call the Levy
  kind: action
  cost: {neutral: 2}
  clamor: 1
  rarity: common
  effects:
    - {do: create, token: levy, amount: 2}
  flavor: Pitchforks will be provided.

- name: Brace the Gate
  kind: reaction
  cost: {neutral: 2}
  rarity: common
  effects:
    - {do: create, token: levy}
    - {do: gain_life, amount: 2}
  flavor: Stand there and look like a wall.

- name: Cut the Rope
  kind: reaction
  cost: {neutral: 3}
  rarity: uncommon
  target: {what: boss}
  effects:
    - {do: damage, amount: 8}
  flavor: Somebody should have thought of it sooner.

- name: Disturbing the Peace
  kind: action
  cost: {neutral: 3}
  rarity: uncommon
  target: {what: creature, only: {min_clamor: 2}}
  effects:
    - {do: destroy}
  flavor: The fine is everything.

- name: The Great Hush
  kind: action
  cost: {neutral: 6}
  clamor: 3
  rarity: mythic
  effects:
    - {do: destroy, to: each_creature}
    - {do: fall_back, to: each_player}
  flavor: Afterwards, you could hear the grass.

- name: Militia Pike
  kind: equipment
  cost: {neutral: 1}
  rarity: common
  attach: 1
  abilities:
    - {type: static, to: bearer, power: 1, toughness: 1}
  flavor: The pointed end goes toward the noise.

- name: Clapper Maul
  kind: equipment
  cost: {neutral: 3}
  clamor: 2
  rarity: rare
  attach: 2
  abilities:
    - {type: static, to: bearer, power: 4, toughness: 2}
  flavor: It used to ring the bell. It still rings helmets.

- name: Felt Wrappings
  kind: artifact
  cost: {neutral: 1}
  rarity: common
  abilities:
    - type: activated
      tap: true
      sacrifice: self
      effects:
        - {do: lower_clamor, amount: 3}
        - {do: draw}
  flavor: Enough for one bell or two neighbours.

- name: Muster Horn
  kind: artifact
  cost: {neutral: 3}
  clamor: 2
  rarity: uncommon
  abilities:
    - type: activated
      cost: {neutral: 3}
      effects:
        - {do: create, token: levy}
  flavor: There is always one more farmhand.

- name: Pilgrim's Shrine
  kind: artifact
  cost: {neutral: 2}
  clamor: 1
  rarity: uncommon
  keywords: [enters_tapped]
  abilities:
    - {type: discount, spells: ascendant, amount: 2}
    - type: activated
      tap: true
      effects:
        - {do: gain_life}
  flavor: Leave a candle for those on their way back.

- name: Guild Charter
  kind: artifact
  cost: {neutral: 3}
  clamor: 2
  rarity: rare
  legendary: true
  abilities:
    - {type: discount, spells: all}
  flavor: Members' rates.

- name: Siege Ballista
  kind: artifact
  cost: {neutral: 3}
  clamor: 1
  rarity: uncommon
  abilities:
    - type: activated
      cost: {neutral: 2}
      tap: true
      target: {what: creature_or_boss}
      effects:
        - {do: damage, amount: 2}
  flavor: Kept loaded since the last time.

- name: Apprentice Ringer
  type_line: Creature
  cost: 2
  rarity: common
  stats: 2/2
  rules_text: Whenever a bell rings, put a +1/+1 counter on this and deal 4 damage to the boss.
  flavor: "Lesson one: let go."

- name: Scapegoat
  type_line: Creature
  cost: 3
  rarity: uncommon
  stats: 3/3
  rules_text: When this enters, target opponent becomes the boss's prey.
  flavor: It was found tied to the neighbour's gate.

- name: Almshouse Surgeon
  type_line: Creature
  cost: 3
  rarity: common
  stats: 2/3
  rules_text: |
    Lifelink
    When this enters, remove one of your Scars.
  flavor: Small stitches, and no questions.

- name: Parish Constable
  type_line: Creature
  cost: 4
  clamor: 1
  rarity: common
  stats: 4/4
  rules_text: >
    When this enters, choose one: deal damage equal to your clamor to the boss; or destroy target
    artifact; or you gain 4 life.
  flavor: Now then. Who rang?

- name: Relic Pedlar
  type_line: Creature
  cost: 5
  clamor: 2
  rarity: rare
  stats: 4/4
  rules_text: When this enters, if your clamor is 10 or more, draw a treasure.
  flavor: Genuine, every one. He has a dozen of each.

- name: Giantkiller's Sling
  type_line: Equipment
  cost: 1
  rarity: uncommon
  rules_text: |
    Its bearer gets +1/+0.
    While a boss lives, its bearer gets +3/+1.
    Attach 1
  flavor: Stones not included.

- name: Curfew Lantern
  type_line: Artifact
  cost: 2
  rarity: rare
  rules_text: Your creature spells make 1 less clamor.
  flavor: By its light, everyone walks on tiptoe.
