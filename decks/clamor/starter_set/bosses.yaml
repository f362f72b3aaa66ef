# Each boss is followed by the cards of its behaviour deck.

- name: The Cinder Toll
  kind: boss
  number: 1
  element: fire
  behaviours: [shower-of-sparks, shower-of-sparks, stoke, toll-of-ash]
  flavor: It collects in ash.
- name: Shower of Sparks
  kind: behaviour
  effects:
    - {do: damage, to: each_creature}
- name: Stoke
  kind: behaviour
  effects:
    - {do: grow, attack: 2}
- name: Toll of Ash
  kind: behaviour
  effects:
    - {do: damage, to: you, amount: 3}

- name: Furnace Tyrant
  kind: boss
  number: 2
  element: fire
  aggro: true
  behaviours: [white-heat, white-heat, open-the-grate, burn-low]
  flavor: It will not be ignored.
- name: White Heat
  kind: behaviour
  effects:
    - {do: resound}
- name: Open the Grate
  kind: behaviour
  effects:
    - {do: damage, to: your_strongest_creature, amount: 4}
- name: Burn Low
  kind: behaviour
  effects:
    - {do: grow, attack: -2}

- name: Old Matchhead
  kind: boss
  number: 3
  element: fire
  behaviours: [flare-up, flare-up, gutter, catch-alight]
  rules_text: |
    This takes 2 more damage.
    While this has half its health or less, it has +3 attack.
  flavor: It burns brightest at both ends.
- name: Flare Up
  kind: behaviour
  effects:
    - {do: damage, to: each_player, amount: 2}
- name: Gutter
  kind: behaviour
  effects:
    - {do: damage, to: boss, amount: 3}
    - {do: grow, attack: 1}
- name: Catch Alight
  kind: behaviour
  effects:
    - {do: gain_clamor, amount: 2}

- name: The Sunken Choir
  kind: boss
  number: 4
  element: water
  behaviours: [drowning-hymn, drowning-hymn, rest-between-verses, lost-verse]
  rules_text: Creatures deal double damage to this.
  flavor: Every voice that the sea ever took.
- name: Drowning Hymn
  kind: behaviour
  effects:
    - {do: tap, to: your_strongest_creature, freeze: true}
- name: Rest Between Verses
  kind: behaviour
  effects:
    - {do: lower_clamor, to: each_player, amount: 2}
- name: Lost Verse
  kind: behaviour
  effects:
    - {do: discard, to: you}

- name: Harbour Eater
  kind: boss
  number: 5
  element: water
  aggro: true
  behaviours: [backwash, backwash, breakwater-breach, flotsam]
  flavor: The ships were only the garnish.
- name: Backwash
  kind: behaviour
  effects:
    - {do: bounce, to: strongest_creature}
- name: Breakwater Breach
  kind: behaviour
  effects:
    - {do: resound}
- name: Flotsam
  kind: behaviour
  effects:
    - {do: draw, to: each_player}

- name: The Pale Ferryman
  kind: boss
  number: 6
  element: water
  behaviours: [exact-fare, exact-fare, far-shore, still-crossing]
  rules_text: |
    This takes 1 more damage.
    While this has half its health or less, it has Aggro.
  flavor: He heard the bell and assumed that it was for him.
- name: Exact Fare
  kind: behaviour
  effects:
    - {do: lose_life, to: loudest_player, amount: 3}
- name: Far Shore
  kind: behaviour
  effects:
    - {do: exile, to: your_weakest_creature}
- name: Still Crossing
  kind: behaviour
  effects:
    - {do: fall_back, to: quietest_player}

- name: Queen of Weathervanes
  kind: boss
  number: 7
  element: air
  behaviours: [veer, veer, name-and-shame, dead-calm]
  rules_text: Creatures with Flying deal double damage to this.
  flavor: Whichever way she points, it is at you.
- name: Veer
  kind: behaviour
  effects:
    - {do: bounce, to: your_weakest_creature}
- name: Name and Shame
  kind: behaviour
  effects:
    - {do: gain_clamor, to: quietest_player, amount: 2}
- name: Dead Calm
  kind: behaviour
  effects:
    - {do: grow, attack: -3}

- name: The Thousand Starlings
  kind: boss
  number: 8
  element: air
  behaviours: [more-starlings, more-starlings, stragglers, peck-and-scatter]
  rules_text: |
    Double all damage to this from each Action or Reaction.
    While this has half its health or less, it has -6 attack.
  flavor: One opinion, many beaks.
- name: More Starlings
  kind: behaviour
  effects:
    - {do: grow, health: 3}
- name: Stragglers
  kind: behaviour
  effects:
    - {do: create, to: each_player, token: gale-wisp}
    - {do: damage, to: boss, amount: 2}
- name: Peck and Scatter
  kind: behaviour
  effects:
    - {do: damage, to: your_creatures}

- name: Thunder's Widow
  kind: boss
  number: 9
  element: air
  aggro: true
  behaviours: [keening, keening, grief-breaks, spent-tears]
  flavor: She answers every bell, in case it is him.
- name: Keening
  kind: behaviour
  effects:
    - {do: gain_clamor, to: each_player}
- name: Grief Breaks
  kind: behaviour
  effects:
    - {do: resound}
- name: Spent Tears
  kind: behaviour
  effects:
    - {do: damage, to: boss, amount: 4}

- name: The Barrow King
  kind: boss
  number: 10
  element: earth
  behaviours: [open-the-tombs, open-the-tombs, grave-tax, join-my-court]
  rules_text: |
    Creatures deal 2 more damage to this.
    At the end of each round, if this has half its health or less, it heals 3.
  flavor: He was promised quiet.
- name: Open the Tombs
  kind: behaviour
  effects:
    - {do: recur, to: your_last_dead_creature}
- name: Grave Tax
  kind: behaviour
  effects:
    - {do: mill, to: each_player, amount: 3}
    - {do: lose_life, to: you, amount: 2}
- name: Join My Court
  kind: behaviour
  effects:
    - {do: destroy, to: your_weakest_creature}

- name: Mount Grudge
  kind: boss
  number: 11
  element: earth
  aggro: true
  behaviours: [rockfall, rockfall, settle, wear-away]
  flavor: It has been meaning to say something for an age.
- name: Rockfall
  kind: behaviour
  effects:
    - {do: damage, to: each_creature, amount: 2}
- name: Settle
  kind: behaviour
  effects:
    - {do: heal, to: boss, amount: 3}
- name: Wear Away
  kind: behaviour
  effects:
    - {do: grow, attack: -2}
    - {do: damage, to: boss, amount: 2}

- name: The Root Below
  kind: boss
  number: 12
  element: earth
  behaviours: [heave-the-fields, heave-the-fields, tighten-the-roots, split-the-flagstones]
  rules_text: Creatures with power 4 or more deal double damage to this.
  flavor: Every tree is one of its fingers.
- name: Heave the Fields
  kind: behaviour
  effects:
    - {do: ramp, to: each_player}
- name: Tighten the Roots
  kind: behaviour
  effects:
    - {do: boost, to: strongest_creature, power: -1, toughness: -1, lasts: forever}
- name: Split the Flagstones
  kind: behaviour
  effects:
    - {do: resound}

- name: The Tithe Collector
  kind: boss
  number: 13
  element: neutral
  behaviours: [distraint, distraint, noise-tax, rebate]
  rules_text: |
    This takes 2 more damage.
    While this has half its health or less, spells cost 1 less.
  flavor: One in ten of everything, fingers included.
- name: Distraint
  kind: behaviour
  effects:
    - {do: destroy, to: your_artifacts, only: {max_cost: 2}}
    - {do: lose_life, to: you}
- name: Noise Tax
  kind: behaviour
  effects:
    - {do: lose_life, to: each_player, per: their_clamor, every: 5}
- name: Rebate
  kind: behaviour
  effects:
    - {do: gain_life, to: quietest_player, amount: 3}

- name: Great Tom Unhung
  kind: boss
  number: 14
  element: neutral
  aggro: true
  behaviours: [full-swing, full-swing, hairline-crack, rouse-the-parish]
  flavor: Nine tons of bronze, off the beam at last.
- name: Full Swing
  kind: behaviour
  effects:
    - {do: resound}
- name: Hairline Crack
  kind: behaviour
  effects:
    - {do: damage, to: boss, amount: 3}
- name: Rouse the Parish
  kind: behaviour
  effects:
    - {do: create, to: each_player, token: levy}

- name: The Thirteenth Hour
  kind: boss
  number: 15
  element: neutral
  behaviours: [overtime, overtime, lost-minutes, run-down]
  rules_text: This takes double damage.
  flavor: You must have miscounted.
- name: Overtime
  kind: behaviour
  effects:
    - {do: grow, attack: 1, health: 2}
- name: Lost Minutes
  kind: behaviour
  effects:
    - {do: discard, to: each_player}
    - {do: draw, to: each_player}
- name: Run Down
  kind: behaviour
  effects:
    - {do: grow, attack: -2}
