# Hirelings that any villager can pay for, a little below the classes' rate.
- kind: unit
  name: Militia
  cost: {generic: 1}
  attack: 3
  defense: 0
  life: 3

- kind: unit
  name: Poacher
  cost: {generic: 1}
  attack: 2
  defense: 0
  life: 2
  range: 1

- kind: unit
  name: Sellsword
  cost: {generic: 2}
  attack: 6
  defense: 1
  life: 4

- kind: unit
  name: Torch Mob
  cost: {generic: 2}
  attack: 4
  defense: 0
  life: 4
  keywords: [charge]

- kind: unit
  name: Supply Wagon
  cost: {generic: 2}
  attack: 0
  defense: 2
  life: 5
  circle: {class: generic, amount: 3}

- kind: unit
  name: Hedge Doctor
  cost: {generic: 1}
  attack: 1
  defense: 0
  life: 3
  healing: 2

- kind: unit
  name: Battering Ram
  cost: {generic: 3}
  attack: 9
  defense: 2
  life: 5
  keywords: [knock_back]

- kind: unit
  name: Hungry Ogre
  cost: {generic: 2}
  attack: 10
  defense: 2
  life: 9
  keywords: [devour]

- kind: unit
  name: Firebrand
  cost: {generic: 2}
  attack: 6
  defense: 0
  life: 4
  rules_text: |
    Charge.
    Whenever this kills a villager, untax it.
    Whenever this burns a building, untax it.
  flavor: One torch, and a whole street to visit.

- kind: unit
  name: Journeyman
  subtypes: Townsfolk
  cost: {generic: 1}
  attack: 5
  defense: 0
  life: 3
  rules_text: When this enters play, search your deck for a building card and put it into your hand.
  flavor: He has a plan for that empty field.

- kind: unit
  name: Village Reeve
  subtypes: Townsfolk
  cost: {generic: 2}
  attack: 7
  defense: 1
  life: 5
  rules_text: When this enters play, each other Townsfolk unit you control gets +2 attack permanently.
  flavor: He knows your name, and what you owe.

- kind: unit
  name: Master Mason
  subtypes: Townsfolk
  cost: {generic: 2}
  attack: 7
  defense: 2
  life: 5
  rules_text: Whenever you play a building, draw a card.
  flavor: Measure twice, and march once.

- kind: unit
  name: Gamekeeper
  subtypes: Townsfolk
  cost: {generic: 2}
  attack: 5
  defense: 0
  life: 3
  rules_text: |
    Range 1.
    Whenever this kills a unit, it gets +1 attack permanently.
  flavor: It is always open season on somebody.

- kind: unit
  name: Homesteader
  subtypes: Townsfolk
  cost: {generic: 1}
  attack: 4
  defense: 1
  life: 3
  rules_text: When this enters play, if you control two or fewer villages, search your deck for a village card and put it into your hand.
  flavor: Give her a stream, and come back in spring.
