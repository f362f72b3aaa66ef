scenario: Standard Bearer lets its row move and attack at once
game: clash
position:
  players:
    Ana: {rows: [{units: [Standard Bearer, Pikeman]}]}
    Ben: {no_mans_land: [Militia]}
steps:
  - expect: {Ana: {units: [{card: Pikeman, keywords: [Charge]}, Standard Bearer]}}
---
scenario: Recruiting Sergeant, Wandering Preacher, Rat Catcher and Storm Shepherd recruit in no man's land
game: clash
position:
  players:
    Ana:
      no_mans_land: [Recruiting Sergeant, Wandering Preacher, Rat Catcher, Storm Shepherd]
      rows: [{units: [Recruiting Sergeant, Wandering Preacher, Rat Catcher, Storm Shepherd]}]
steps:
  - Ana: End your turn
  - expect: {Ana: {no_mans_land: 8, rows: [{units: 4}]}}
---
scenario: Old Campaigner strikes harder for each other Soldier
game: clash
position:
  players:
    Ana: {no_mans_land: [Old Campaigner], rows: [{units: [Siege Captain, Militia]}]}
    Ben: {no_mans_land: [Blood Reaver]}
steps:
  - Ana: Old Campaigner
  - Ana: Attack Ben's Blood Reaver
  - expect: {Ben: {units: [{damage: 5}]}}
---
scenario: Siege Captain's row is ready again once a village burns
game: clash
position:
  players:
    Ben: {rows: [{raiders: [{card: Siege Captain, taxed: true}, Militia]}, {}]}
steps:
  - Ana: Militia
  - Ana: Burn
  - expect: {Ana: {units: [{taxed: false}, {taxed: false}]}}
---
scenario: Forced March untaxes the whole army
game: clash
position:
  players:
    Ana:
      hand: [Forced March]
      no_mans_land: [{card: Pikeman, taxed: true}]
      rows: [{village: Border Camp, villagers: 2}]
steps:
  - Ana: Play Forced March
  - expect: {Ana: {units: [{taxed: false}], discard: [Forced March]}}
---
scenario: Relic Bearer's death strengthens only Pilgrims
game: clash
position:
  players:
    Ana: {no_mans_land: [Relic Bearer], rows: [{units: [Abbess of the Road, Militia]}]}
    Ben: {no_mans_land: [Holy Avenger]}
steps:
  - Ana: Relic Bearer
  - Ana: Attack Ben's Holy Avenger
  - expect: {Ana: {units: [{card: Abbess of the Road, attack: 9}, {card: Militia, attack: 3}]}}
---
scenario: Abbess of the Road heals a friend far away
game: clash
position:
  players:
    Ana:
      hand: [Abbess of the Road]
      no_mans_land: [{card: Seraph, damage: 7}]
      rows: [{village: Pilgrim's Rest, villagers: 2}]
steps:
  - Ana: Play Abbess of the Road
  - Ana: Heal
  - Ana: Your Seraph
  - expect: {Ana: {no_mans_land: [{damage: 0}]}}
---
scenario: Herald of Noon clears a village of its villagers, and Arsonist of a building
game: clash
position:
  players:
    Ana: {no_mans_land: [Herald of Noon, Arsonist]}
    Ben: {rows: [{villagers: 3, buildings: [Barracks], units: [Militia]}]}
steps:
  - Ana: March both from no man's land to Ben's village
  - expect: {Ben: {villagers: 0, discard: [Barracks], units: [{damage: 0}]}}
---
scenario: Rat King brings two Rats, and grows as they die
game: clash
position:
  players:
    Ana:
      hand: [Rat King]
      rows: [{village: Smugglers' Cove, buildings: [Granary], villagers: 3, raiders: [Iron Vanguard]}]
steps:
  - Ana: Play Rat King
  - expect: {Ana: {units: 3}}
  - Ana: End your turn
  - Ben: Iron Vanguard
  - Ben: Attack Ana's Rat (
  - expect: {Ana: {units: [{card: Rat King, attack: 8}, {attack: 4}]}}
---
scenario: Bounty Hunter finishes off the wounded
game: clash
position:
  players:
    Ana:
      hand: [Bounty Hunter]
      rows: [{village: Smugglers' Cove, buildings: [Granary], villagers: 3}]
    Ben: {rows: [{units: [{card: Seraph, damage: 1}, Militia]}]}
steps:
  - Ana: Play Bounty Hunter
  - expect: {Ben: {units: [Militia]}}
---
scenario: Lantern Eater draws for a fallen Wisp
game: clash
position:
  players:
    Ana: {deck: [Militia], no_mans_land: [Storm Shepherd], rows: [{units: [Lantern Eater]}]}
    Ben: {no_mans_land: [Iron Vanguard]}
steps:
  - Ana: End your turn
  - Ben: Iron Vanguard
  - Ben: Attack Ana's Wisp
  - expect: {Ana: {hand: [Militia]}}
---
scenario: Lightning Scholar strikes a unit in any row
game: clash
position:
  players:
    Ana: {hand: [Lightning Scholar], rows: [{village: Ley Crossing, villagers: 2}]}
    Ben: {rows: [{}, {units: [Trebuchet]}]}
steps:
  - Ana: Play Lightning Scholar
  - Ana: Deal 4 damage
  - expect: {Ben: {units: 0}}
---
scenario: Rain of Cinders falls on the enemies in one row
game: clash
position:
  players:
    Ana: {hand: [Rain of Cinders], rows: [{village: Ley Crossing, villagers: 2}]}
    Ben: {rows: [{villagers: 2, units: [Trebuchet, Shield Bearer], raiders: [Militia]}]}
steps:
  - Ana: Play Rain of Cinders
  - Ana: Ben's village
  - expect: {Ben: {villagers: 0, units: [{card: Shield Bearer, damage: 0}]}, Ana: {units: 1}}
---
scenario: Firebrand works through an undefended village in one turn
game: clash
position:
  players:
    Ben: {rows: [{villagers: 1, buildings: [Barracks], raiders: [Firebrand]}]}
steps:
  - Ana: Firebrand
  - Ana: Attack Ben's villager
  - Ana: Firebrand
  - Ana: Burn
  - Ana: Firebrand
  - Ana: Burn
  - expect: {winner: Ana}
---
scenario: Journeyman fetches a Barracks, and Master Mason draws as it is raised
game: clash
position:
  players:
    Ana:
      hand: [Journeyman]
      deck: [Militia, Barracks, Militia]
      rows: [{villagers: 2, units: [Master Mason]}]
steps:
  - Ana: Play Journeyman
  - Ana: Take Barracks
  - Ana: Play Barracks
  - expect: {Ana: {hand: [Militia]}}
---
scenario: Widow Harrow brings Townsfolk, whom Village Reeve arms
game: clash
position:
  players:
    Ana: {hand: [Widow Harrow, Village Reeve], rows: [{buildings: [Gambling Hall], villagers: 6}]}
steps:
  - Ana: Play Widow Harrow
  - Ana: Play Village Reeve
  - expect: {Ana: {units: [{card: Widow Harrow, attack: 10}, {attack: 7}, {attack: 7}, {attack: 7}]}}
---
scenario: Smithy arms what is played in its row
game: clash
position:
  players:
    Ana: {hand: [Militia], rows: [{buildings: [Smithy], villagers: 1}]}
steps:
  - Ana: Play Militia
  - expect: {Ana: {units: [{attack: 5}]}}
---
scenario: Toll House draws only for a player with a unit in no man's land
game: clash
position:
  players:
    Ana: {deck: [Militia, Militia], no_mans_land: [Militia], rows: [{buildings: [Toll House]}]}
    Ben: {deck: [Militia, Militia], rows: [{buildings: [Toll House], units: [Militia]}]}
steps:
  - Ana: End your turn
  - Ben: End your turn
  - expect: {Ana: {hand: 2}, Ben: {hand: 1}}
---
scenario: Muster Hall turns idle villagers of any row into a Soldier
game: clash
position:
  players:
    Ana: {rows: [{buildings: [Muster Hall], villagers: 1}, {villagers: 3}]}
steps:
  - Ana: Muster Hall
  - expect: {Ana: {villagers: 0, no_mans_land: [{attack: 8}]}}
---
scenario: Hall of Vigils strengthens a unit in the field
game: clash
position:
  players:
    Ana: {no_mans_land: [Militia], rows: [{buildings: [Hall of Vigils], villagers: 4}]}
steps:
  - Ana: Hall of Vigils
  - expect: {Ana: {villagers: 0, units: [{attack: 6, life: 6}]}}
---
scenario: Black Market trades villagers for cards
game: clash
position:
  players:
    Ana: {deck: [Militia, Militia], rows: [{buildings: [Black Market], villagers: 4}]}
steps:
  - Ana: Black Market
  - expect: {Ana: {villagers: 0, hand: 2}}
---
scenario: Storm Spire strikes through armor
game: clash
position:
  players:
    Ana: {rows: [{buildings: [Storm Spire], villagers: 4}]}
    Ben: {rows: [{units: [Shield Bearer]}]}
steps:
  - Ana: Storm Spire
  - expect: {Ben: {units: 0}}
---
scenario: Crossroads draws in place of making a villager
game: clash
position:
  players:
    Ana: {deck: [Militia], rows: [{village: Crossroads, villagers: 2}]}
steps:
  - Ana: Crossroads
  - expect: {Ana: {villagers: 0, hand: 1}}
---
scenario: Cutpurse draws a card by taxing an enemy's building
game: clash
position:
  players:
    Ana: {deck: [Militia]}
    Ben: {rows: [{buildings: [Barracks], villagers: 1, raiders: [Cutpurse]}]}
steps:
  - Ana: Cutpurse
  - Ana: Tax Ben's Barracks
  - expect: {Ana: {hand: 1}}
---
scenario: Cutpurse taxes an enemy's building from no man's land
game: clash
position:
  players:
    Ana: {deck: [Militia], no_mans_land: [Cutpurse]}
    Ben: {rows: [{buildings: [Barracks], villagers: 1}]}
steps:
  - Ana: Cutpurse
  - Ana: Tax Ben's Barracks
  - expect: {Ana: {hand: 1}}
---
scenario: What Frost Weaver taxes is hurt, and loses its next turn
game: clash
position:
  players:
    Ana: {no_mans_land: [Frost Weaver]}
    Ben: {rows: [{units: [Blood Reaver]}]}
steps:
  - Ana: Frost Weaver
  - Ana: Tax Ben's Blood Reaver
  - Ana: End your turn
  - expect: {Ben: {units: [{taxed: true, damage: 4}]}}
  - Ben: End your turn
  - Ana: End your turn
  - expect: {Ben: {units: [{taxed: false}]}}
---
scenario: What Inquisitor taxes is hurt through its armor, and does not hit back
game: clash
position:
  players:
    Ana: {no_mans_land: [Inquisitor]}
    Ben: {no_mans_land: [Reliquary Knight]}
steps:
  - Ana: Inquisitor
  - Ana: Tax Ben's Reliquary Knight
  - expect: {Ben: {units: [{damage: 6}]}, Ana: {units: [{damage: 0}]}}
---
scenario: Gamekeeper's aim improves with each kill
game: clash
position:
  players:
    Ana: {rows: [{units: [Gamekeeper]}]}
    Ben: {no_mans_land: [Militia]}
steps:
  - Ana: Gamekeeper
  - Ana: Attack Ben's Militia
  - expect: {Ana: {units: [{attack: 6, damage: 0}]}, Ben: {units: 0}}
---
scenario: Homesteader finds a village only for a small realm
game: clash
position:
  players:
    Ana:
      hand: [Homesteader, Homesteader]
      deck: [Village, Village]
      rows: [{villagers: 2}, {}]
steps:
  - Ana: Play Homesteader
  - Ana: Take Village
  - Ana: Found Village at the rear
  - Ana: Play Homesteader
  - expect: {Ana: {hand: 0, deck: 1, rows: 3}}
