# Water is patient and quiet: counters, cards, frost, theft, and ways to shed clamor.

- name: Weir Sentry
  kind: creature
  cost: {water: 1}
  rarity: common
  power: 0
  toughness: 3
  flavor: Nothing passes but the river.

- name: Hushwater Novice
  kind: creature
  cost: {neutral: 1, water: 1}
  rarity: common
  power: 2
  toughness: 2
  abilities:
    - {type: static, to: self, power: 1, toughness: 1, only_if: {count: your_clamor, at_most: 5}}
  flavor: Her first vow was the hardest to say.

- name: Canal Informer
  kind: creature
  cost: {neutral: 1, water: 1}
  clamor: 1
  rarity: common
  power: 2
  toughness: 1
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: draw}
  flavor: Water carries voices. He carries them further.

- name: Rime Warden
  kind: creature
  cost: {neutral: 2, water: 1}
  clamor: 1
  rarity: common
  power: 3
  toughness: 4
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: tap, to: strongest_enemy_creature, freeze: true}
  flavor: Halt, she said, and the halt lasted until spring.

- name: Naïve Undine
  kind: creature
  cost: {neutral: 2, water: 1}
  rarity: uncommon
  power: 2
  toughness: 4
  abilities:
    - type: triggered
      when: turn_ends
      effects:
        - {do: lower_clamor}
  flavor: She believes that everyone would be quiet if asked nicely.

- name: Lockkeeper's Eel
  kind: creature
  cost: {neutral: 2, water: 1}
  clamor: 2
  rarity: uncommon
  power: 4
  toughness: 3
  abilities:
    - type: triggered
      when: hits_player
      effects:
        - {do: draw}
  flavor: It takes the toll and the hand that holds it.

- name: Mistbank Heron
  kind: creature
  cost: {neutral: 3, water: 1}
  rarity: common
  power: 3
  toughness: 4
  keywords: [flying]
  flavor: Still for an hour, then lunch.

- name: Tide Archivist
  kind: creature
  cost: {neutral: 3, water: 1}
  clamor: 1
  rarity: uncommon
  power: 3
  toughness: 4
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: recur, to: your_last_spell}
  flavor: Whatever goes out comes back in.

- name: Drowned Belfry
  kind: creature
  cost: {neutral: 3, water: 2}
  clamor: 2
  rarity: rare
  power: 5
  toughness: 8
  abilities:
    - type: triggered
      when: bell_rings
      effects:
        - {do: draw, amount: 2}
  flavor: At low tide it walks inland to listen.

- name: Trench Sleeper
  kind: creature
  cost: {neutral: 3, water: 1}
  clamor: 2
  rarity: common
  power: 6
  toughness: 6
  keywords: [enters_tapped]
  flavor: Slow to wake. Slower to forgive.

- name: Maren, Who Stills the Sea
  kind: creature
  cost: {neutral: 4, water: 2}
  clamor: 4
  rarity: mythic
  legendary: true
  power: 6
  toughness: 6
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: tap, to: enemy_creatures, freeze: true}
  flavor: The waves are still waiting for leave to fall.

- name: Deny
  kind: reaction
  cost: {neutral: 1, water: 1}
  clamor: 2
  rarity: common
  target: {what: spell}
  effects:
    - {do: counter}
  flavor: "No."

- name: Silence the Current
  kind: reaction
  cost: {water: 1}
  rarity: uncommon
  target: {what: spell, only: {kinds: [action, reaction]}}
  effects:
    - {do: counter}
  flavor: The river forgot what it was about to say.

- name: Sound the Depths
  kind: action
  cost: {neutral: 2, water: 1}
  rarity: common
  effects:
    - {do: draw, amount: 2}
  flavor: Forty fathoms, and something tugged back.

- name: Slack Water
  kind: reaction
  cost: {neutral: 1, water: 1}
  rarity: uncommon
  effects:
    - {do: fall_back}
    - {do: draw}
  flavor: Between two tides, the world holds its tongue.

- name: Black Ice
  kind: reaction
  cost: {neutral: 1, water: 1}
  rarity: common
  target: {what: creature, whose: enemy}
  effects:
    - {do: tap, freeze: true}
    - {do: draw}
  flavor: The road looked perfectly ordinary.

- name: Dragged Under
  kind: reaction
  cost: {neutral: 2, water: 1}
  clamor: 2
  rarity: uncommon
  target: {what: creature}
  effects:
    - {do: exile}
  flavor: Three bubbles and a hat.

- name: Siren's Wage
  kind: action
  cost: {neutral: 3, water: 2}
  clamor: 4
  rarity: rare
  target: {what: creature, whose: enemy}
  effects:
    - {do: gain_control}
  flavor: She pays in songs, and nobody has ever quit.

- name: Salvage Rights
  kind: action
  cost: {water: 1}
  rarity: uncommon
  target: {what: dead_card, whose: enemy, only: {kinds: [creature, action, reaction, artifact, equipment]}}
  effects:
    - {do: borrow}
  flavor: What sinks belongs to whoever gets wet.

- name: Harpoon the Echo
  kind: reaction
  cost: {neutral: 1, water: 1}
  clamor: 1
  rarity: common
  target: {what: boss}
  effects:
    - {do: damage, amount: 6}
    - {do: grow, attack: -3}
  flavor: Aim a little ahead of the sound.

- name: Spring Tide
  kind: action
  cost: {neutral: 3, water: 2}
  clamor: 3
  rarity: rare
  effects:
    - {do: bounce, to: enemy_creatures}
  flavor: Everyone goes home early.

- name: Listening Pool
  kind: artifact
  cost: {neutral: 2, water: 1}
  clamor: 1
  rarity: rare
  abilities:
    - type: activated
      cost: {neutral: 2}
      tap: true
      effects:
        - {do: draw}
  flavor: Kneel long enough and it starts to gossip.

- name: Face in the Millpond
  type_line: Creature
  cost: 3W
  clamor: 2
  rarity: rare
  stats: 1/1
  rules_text: This enters as a copy of any creature on the battlefield.
  flavor: It blinked first.

- name: Turn of the Tide
  type_line: Reaction
  cost: 2W
  clamor: 1
  rarity: uncommon
  rules_text: >
    Choose one: counter target creature spell; or return target creature to its owner's hand and
    draw a card.
  flavor: Going out or coming in, it takes something.

- name: Diving Bell
  type_line: Artifact
  cost: 3W
  clamor: 1
  rarity: uncommon
  rules_text: When this enters, exile target enemy creature until this leaves the battlefield.
  flavor: The only bell in the parish that keeps things quiet.
