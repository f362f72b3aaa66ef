# A village that raises a coloured class supports fewer villagers, so dear cards need a building.
- kind: village
  name: Village
  supports: 3
  flavor: A well, a bell and somebody to ring it.

- kind: village
  name: Market Town
  supports: 5
  villager: {attack: 0}

- kind: village
  name: Hill Fort
  supports: 2
  villager: {attack: 2, life: 2}

- kind: village
  name: Border Camp
  supports: 2
  villager: {class: fighter}

- kind: village
  name: Pilgrim's Rest
  supports: 2
  villager: {class: divine}

- kind: village
  name: Smugglers' Cove
  supports: 2
  villager: {class: rogue}

- kind: village
  name: Ley Crossing
  supports: 2
  villager: {class: arcane}

- kind: village
  name: Crossroads
  supports: 2
  rules_text: "Tax, sacrifice two villagers in this row: Draw a card."
  flavor: Everyone who leaves sends back news.
