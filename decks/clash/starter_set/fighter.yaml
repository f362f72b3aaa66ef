# Fighters wear the heaviest armor, and charge, shove and rage.
- kind: unit
  name: Shield Bearer
  cost: {fighter: 1}
  attack: 3
  defense: 6
  life: 4
  flavor: He has never won a fight, or lost one.

- kind: unit
  name: Pikeman
  cost: {fighter: 1}
  attack: 5
  defense: 2
  life: 3

- kind: unit
  name: Outrider
  cost: {fighter: 1}
  attack: 4
  defense: 1
  life: 3
  keywords: [charge]

- kind: unit
  name: Pit Brawler
  cost: {fighter: 1}
  attack: 4
  defense: 1
  life: 5
  keywords: [berserk]

- kind: unit
  name: Crossbowman
  cost: {generic: 1, fighter: 1}
  attack: 5
  defense: 2
  life: 3
  range: 1

- kind: unit
  name: Gate Warden
  cost: {generic: 1, fighter: 1}
  attack: 5
  defense: 4
  life: 5
  keywords: [defend_other]

- kind: unit
  name: Maul Sergeant
  cost: {generic: 1, fighter: 1}
  attack: 7
  defense: 2
  life: 4
  keywords: [knock_back]

- kind: unit
  name: Lancer
  cost: {fighter: 2}
  attack: 7
  defense: 2
  life: 4
  keywords: [charge]

- kind: unit
  name: Blood Reaver
  cost: {generic: 1, fighter: 2}
  attack: 7
  defense: 1
  life: 9
  keywords: [berserk]

- kind: unit
  name: Iron Vanguard
  cost: {generic: 1, fighter: 2}
  attack: 8
  defense: 5
  life: 6

- kind: unit
  name: Trebuchet
  cost: {generic: 2, fighter: 1}
  attack: 6
  defense: 0
  life: 3
  range: 2

- kind: unit
  name: Standard Bearer
  subtypes: Soldier
  cost: {generic: 1, fighter: 1}
  attack: 6
  defense: 1
  life: 4
  rules_text: Your units in this row have Charge.
  flavor: Nobody gave the order. The flag moved, and they went after it.

- kind: unit
  name: Recruiting Sergeant
  subtypes: Soldier
  cost: {generic: 1, fighter: 1}
  attack: 6
  defense: 1
  life: 5
  rules_text: At the end of your turn, if this is in no man's land, create a 4/1/1 Soldier in this row.
  flavor: Anyone found out here has nowhere better to be.

- kind: unit
  name: Old Campaigner
  subtypes: Soldier
  cost: {fighter: 1}
  attack: 5
  defense: 1
  life: 4
  rules_text: Whenever this attacks, it gets +1 attack for this combat for each other Soldier unit you control.
  flavor: He knows where everyone should be standing.

- kind: unit
  name: Siege Captain
  subtypes: Soldier
  cost: {generic: 1, fighter: 2}
  attack: 8
  defense: 2
  life: 5
  rules_text: Whenever a unit you control burns a village, untax each of your units in this row.
  flavor: There is another one just behind it.

- name: Forced March
  type_line: Spell
  cost: {generic: 1, fighter: 1}
  rules_text: Untax each unit you control.
  flavor: You can sleep in their beds.
