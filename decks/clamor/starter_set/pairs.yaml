# Each pair of elements has two hybrid cards and three gold ones, one of them a legend to lead it.

- name: Kettle Imp
  kind: creature
  cost: {neutral: 1, hybrid: [fire/water]}
  clamor: 1
  rarity: common
  power: 2
  toughness: 3
  abilities:
    - type: triggered
      when: you_cast_spell
      effects:
        - {do: damage, to: each_opponent}
  flavor: It sings when it is about to be trouble.

- name: Scalding Fog
  kind: reaction
  cost: {neutral: 1, hybrid: [fire/water]}
  clamor: 1
  rarity: common
  target: {what: creature}
  effects:
    - {do: boost, power: -3, toughness: -3}
  flavor: It rolls in at a boil.

- name: Geyser Burst
  kind: reaction
  cost: {neutral: 1, fire: 1, water: 1}
  clamor: 2
  rarity: uncommon
  target: {what: any}
  effects:
    - {do: damage, amount: 4}
    - {do: draw}
  flavor: Punctual, at least.

- name: Boiler Serpent
  kind: creature
  cost: {neutral: 2, fire: 1, water: 1}
  clamor: 2
  rarity: rare
  power: 4
  toughness: 4
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: damage, to: weakest_enemy_creature, amount: 3}
  flavor: That knocking in the pipes has a mouth.

- name: Sabine, Steam Savant
  kind: creature
  cost: {neutral: 1, fire: 1, water: 1}
  clamor: 2
  rarity: mythic
  legendary: true
  power: 3
  toughness: 4
  abilities:
    - type: triggered
      when: you_cast_spell
      effects:
        - {do: damage, to: each_opponent}
        - {do: damage, to: boss, amount: 2}
  flavor: Pressure is only patience with a lid on.

- name: Ash Moth
  kind: creature
  cost: {hybrid: [fire/air]}
  clamor: 1
  rarity: common
  power: 2
  toughness: 1
  keywords: [flying, cannot_block]
  flavor: Drawn to the flame, and then employed by it.

- name: Fan the Riot
  kind: reaction
  cost: {neutral: 1, hybrid: [fire/air]}
  clamor: 1
  rarity: common
  effects:
    - {do: boost, to: your_creatures, power: 2}
  flavor: All it needed was a little air.

- name: Skyrocket Lancer
  kind: creature
  cost: {fire: 1, air: 1}
  clamor: 2
  rarity: uncommon
  power: 3
  toughness: 1
  keywords: [flying, charge]
  flavor: The landing is somebody else's department.

- name: Festival of Sparks
  kind: action
  cost: {neutral: 2, fire: 1, air: 1}
  clamor: 3
  rarity: rare
  effects:
    - {do: create, token: warband, amount: 3}
    - {do: create, token: gale-wisp, amount: 2}
  flavor: Nobody remembers what it celebrates.

- name: Kestrel Vane, Firebrand
  kind: creature
  cost: {neutral: 2, fire: 1, air: 1}
  clamor: 2
  rarity: mythic
  legendary: true
  power: 3
  toughness: 4
  keywords: [flying]
  abilities:
    - type: triggered
      when: attacks
      effects:
        - {do: boost, to: your_other_creatures, power: 1}
  flavor: She gives her speeches from above the crowd.

- name: Coalseam Badger
  kind: creature
  cost: {neutral: 2, hybrid: [fire/earth]}
  clamor: 1
  rarity: common
  power: 4
  toughness: 4
  flavor: It has been smouldering since the mine closed.

- name: Feed the Furnace
  kind: action
  cost: {hybrid: [fire/earth]}
  clamor: 1
  rarity: common
  sacrifice_creature: true
  target: {what: any}
  effects:
    - {do: damage, amount: 5}
  flavor: It is not particular.

- name: Magma Midwife
  kind: creature
  cost: {neutral: 1, fire: 1, earth: 1}
  clamor: 2
  rarity: uncommon
  power: 4
  toughness: 5
  abilities:
    - type: triggered
      when: ally_dies
      effects:
        - {do: damage, to: each_opponent}
  flavor: Every ending gets a warm welcome.

- name: Caldera Titan
  kind: creature
  cost: {neutral: 4, fire: 1, earth: 1}
  clamor: 4
  rarity: rare
  power: 8
  toughness: 8
  keywords: [charge]
  flavor: The mountain has come to complain in person.

- name: Brannoch, the Bellfounder
  kind: creature
  cost: {neutral: 2, fire: 1, earth: 1}
  clamor: 3
  rarity: mythic
  legendary: true
  power: 5
  toughness: 6
  abilities:
    - type: triggered
      when: bell_rings
      effects:
        - {do: damage, to: boss, amount: 6}
        - {do: boost, to: self, power: 1, toughness: 1, lasts: forever}
  flavor: He cast them all, and he knows where they crack.

- name: Drizzle Sprite
  kind: creature
  cost: {neutral: 1, hybrid: [water/air]}
  rarity: common
  power: 1
  toughness: 3
  keywords: [flying]
  flavor: Not enough to cancel anything. Just enough to spoil it.

- name: Shift the Blame
  kind: reaction
  cost: {neutral: 1, hybrid: [water/air]}
  rarity: common
  target: {what: player, whose: enemy}
  effects:
    - {do: lower_clamor, amount: 2}
    - {do: gain_clamor, to: target, amount: 2}
    - {do: draw}
  flavor: It came from over there.

- name: Fogbank Smuggler
  kind: creature
  cost: {neutral: 1, water: 1, air: 1}
  clamor: 2
  rarity: uncommon
  power: 3
  toughness: 4
  keywords: [flying]
  abilities:
    - type: triggered
      when: hits_player
      effects:
        - {do: lower_clamor}
  flavor: Nothing to declare, and nobody to declare it to.

- name: Eye of the Squall
  kind: reaction
  cost: {neutral: 1, water: 1, air: 1}
  clamor: 1
  rarity: rare
  target: {what: spell}
  effects:
    - {do: counter}
    - {do: gain_clamor, to: target_controller, amount: 2}
  flavor: All that shouting, and nothing to show for it.

- name: Ilse, the Whispering Rain
  kind: creature
  cost: {neutral: 2, water: 1, air: 1}
  clamor: 3
  rarity: mythic
  legendary: true
  power: 3
  toughness: 5
  keywords: [flying]
  abilities:
    - type: triggered
      when: hits_player
      effects:
        - {do: gain_clamor, to: that_player}
        - {do: lower_clamor}
  flavor: She has never raised her voice. She raises yours.

- name: Fen Lurker
  kind: creature
  cost: {neutral: 2, hybrid: [water/earth]}
  rarity: common
  power: 2
  toughness: 5
  flavor: Mostly mud. The rest is teeth.

- name: Dredge the Mere
  kind: action
  cost: {neutral: 1, hybrid: [water/earth]}
  rarity: common
  effects:
    - {do: mill, to: you, amount: 3}
    - {do: recur, to: your_costliest_dead_creature}
    - {do: gain_life, amount: 2}
  flavor: You never know who you will find.

- name: Silt Oracle
  kind: creature
  cost: {neutral: 1, water: 1, earth: 1}
  clamor: 1
  rarity: uncommon
  power: 2
  toughness: 4
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: draw}
    - type: triggered
      when: you_play_source
      effects:
        - {do: gain_life}
  flavor: The future settles, if you stop stirring it.

- name: Delta Behemoth
  kind: creature
  cost: {neutral: 4, water: 1, earth: 1}
  clamor: 3
  rarity: rare
  power: 7
  toughness: 8
  abilities:
    - type: triggered
      when: enters
      effects:
        - {do: draw, amount: 2}
  flavor: Three rivers end in it.

- name: Old Mother Marl
  kind: creature
  cost: {neutral: 2, water: 1, earth: 1}
  clamor: 2
  rarity: mythic
  legendary: true
  power: 3
  toughness: 5
  abilities:
    - type: triggered
      when: ally_dies
      effects:
        - {do: draw}
  flavor: The marsh keeps everything, and she keeps the marsh.

- name: Dust Hare
  kind: creature
  cost: {neutral: 1, hybrid: [air/earth]}
  clamor: 1
  rarity: common
  power: 3
  toughness: 2
  keywords: [charge]
  flavor: Mostly a direction.

- name: Seeds on the Wind
  kind: action
  cost: {neutral: 2, hybrid: [air/earth]}
  clamor: 1
  rarity: common
  effects:
    - {do: create, token: levy, amount: 2}
    - {do: create, token: gale-wisp}
  flavor: Some take root. Some take offence.

- name: Crag Griffin
  kind: creature
  cost: {neutral: 2, air: 1, earth: 1}
  clamor: 2
  rarity: uncommon
  power: 3
  toughness: 5
  keywords: [flying]
  flavor: It brings its own perch.

- name: Mesa Standard
  kind: artifact
  cost: {neutral: 2, air: 1, earth: 1}
  clamor: 3
  rarity: rare
  abilities:
    - {type: static, to: your_creatures, power: 1, toughness: 1}
  flavor: Visible from three days' walk.

- name: Tamsin, Warden of Peaks
  kind: creature
  cost: {neutral: 3, air: 1, earth: 1}
  clamor: 2
  rarity: mythic
  legendary: true
  power: 3
  toughness: 4
  keywords: [skywatch]
  abilities:
    - type: triggered
      when: turn_ends
      effects:
        - {do: create, token: levy}
  flavor: Every hut on the mountain owes her a son or a supper.

- name: Blow Off Steam
  type_line: Action
  cost: 2{F/W}
  rarity: common
  rules_text: Deal 3 damage to target creature. You lose 2 clamor.
  flavor: Better out than in.

- name: Signal Rocket
  type_line: Action
  cost: "{F/A}"
  clamor: 1
  rarity: common
  rules_text: >
    Choose one: deal 3 damage to target creature with Flying; or target creature gets +3/+0 and
    gains Flying until end of turn.
  flavor: Hold the other end.

- name: Trial by Anvil
  type_line: Action
  cost: 1{F/E}
  clamor: 1
  rarity: common
  rules_text: Put a +1/+1 counter on target creature you control. It fights target enemy creature.
  flavor: The verdict rings true.

- name: Word Gets Round
  type_line: Action
  cost: 2{W/A}
  rarity: uncommon
  rules_text: >
    Choose two: draw a card; or each opponent gains 3 clamor; or you lose 3 clamor.
  flavor: It left as a cough and came back as a plague.

- name: Sucking Mire
  type_line: Action
  cost: 2{W/E}
  rarity: common
  rules_text: Destroy target tapped creature.
  flavor: Do not stop to rest.

- name: Harvest Home
  type_line: Action
  cost: 2{A/E}
  clamor: 1
  rarity: uncommon
  rules_text: >
    Choose one: create three Levies; or put a +1/+1 counter on each creature you control.
  flavor: More hands, or more helpings.

- name: Scarecrow Captain
  type_line: Creature
  cost: 2AE
  clamor: 2
  rarity: rare
  stats: 4/4
  rules_text: |
    Vigilance
    When this enters, put a +1/+1 counter on each of up to two other target creatures you control.
  flavor: Promoted for never once leaving his post.
