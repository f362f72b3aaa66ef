# Each road by which an Ascendant can reach the graveyard. ascendant.yaml has the usual ones.

scenario: Withered to no toughness, it dies
game: clamor
position:
  players:
    Ana:
      ascendant: Kiln Hound
      battlefield: [Kiln Hound]
      hand: [Scalding Fog]
      sources: {fire: 2}
steps:
  - Ana: Cast Scalding Fog
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It dies when the card that kept it alive leaves
game: clamor
position:
  players:
    Ana:
      ascendant: Kiln Hound
      battlefield: [{card: Kiln Hound, damage: 2}, Mesa Standard]
      hand: [Melt the Clapper]
      sources: {fire: 2}
steps:
  - Ana: Cast Melt the Clapper
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It dies as its bonus ends with the turn, and its owner chooses before the next turn's draw
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Target creature gets +0/+5 until end of turn. Deal 3 damage to it."
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound], hand: [Trial]}
steps:
  - Ana: Cast Trial
  - Ana: End turn
  - expect: {Ben: {hand: 0}}
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It dies of Deathtouch in a fight
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Target creature you control fights target enemy creature."
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound], hand: [Trial]}
    Ben: {battlefield: [Ditch Wight]}
steps:
  - Ana: Cast Trial
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It dies of First strike, and its owner chooses before the rest of the damage
game: clamor
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound, Levy]}
    Ben: {battlefield: [Glassblower's Second]}
steps:
  - Ana: Attack
  - Ana: [Attack Ben with Kiln Hound, Attack Ben with Levy]
  - Ben: Block Kiln Hound with Glassblower's Second
  - expect: {Ben: {life: 30}}
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
  - expect: {Ben: {life: 29, battlefield: 1}}
---
scenario: It dies attacking the boss
game: clamor
position:
  boss: {card: Mount Grudge, health: 20}
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound]}
steps:
  - Ana: Attack
  - Ana: Attack the boss with Kiln Hound
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It dies blocking the boss's strike
game: clamor
position:
  phase: strike
  boss: {card: Mount Grudge, health: 20, prey: Ana}
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound]}
steps:
  - Ana: Block the boss with Kiln Hound
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It dies of a behaviour, and its owner chooses before the strike
game: clamor
position:
  phase: behaviour
  boss: {card: Mount Grudge, health: 20, prey: Ana, behaviours: [Rockfall]}
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound]}
steps:
  - expect: {Ana: {life: 30}}
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It dies of a boss's arrival
game: clamor
cards:
  - name: Blight
    kind: boss
    number: 90
    rules_text: "When this spawns, it deals 2 damage to each creature."
position:
  bosses: [Blight]
  players:
    Ana:
      ascendant: Kiln Hound
      battlefield: [Kiln Hound]
      clamor: 9
      hand: [Ash Moth]
      sources: {fire: 1}
steps:
  - Ana: Cast Ash Moth
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It is sacrificed to an opponent's effect
game: clamor
cards:
  - {name: Trial, kind: action, cost: 0, rules_text: "Each opponent sacrifices a creature."}
position:
  active: Ben
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound]}
    Ben: {hand: [Trial]}
steps:
  - Ben: Cast Trial
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It is sacrificed to pay for an ability
game: clamor
cards:
  - {name: Trial, kind: artifact, cost: 0, rules_text: "Sacrifice a creature: Gain 2 life."}
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound, Trial]}
steps:
  - Ana: Use Trial
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: Stolen by someone who has that legendary, it dies
game: clamor
cards:
  - {name: Hero, type_line: Legendary Creature, cost: 0, stats: 2/2}
position:
  players:
    Ana: {hand: [Siren's Wage], battlefield: [Hero], sources: {water: 5}}
    Ben: {ascendant: Hero, battlefield: [Hero]}
steps:
  - Ana: Cast Siren's Wage
  - Ben: Send Hero to Recovery
  - expect: {Ben: {deaths: 1, recovery: Hero}, Ana: {battlefield: [Hero]}}
---
scenario: It dies as itself when it is a copy of something else
game: clamor
position:
  players:
    Ana: {ascendant: Face in the Millpond, hand: [Crack of Noon], sources: {water: 4, fire: 2}}
    Ben: {battlefield: [Kiln Hound]}
steps:
  - Ana: Cast Face in the Millpond
  - Ana: Cast Crack of Noon
  - Ana: Target Ana's Kiln Hound
  - Ana: Send Face in the Millpond
  - expect: {Ana: {deaths: 1, recovery: Face in the Millpond}}
---
scenario: A copy of it is not the Ascendant, alive or dead
game: clamor
cards:
  - {name: Trial, kind: artifact, cost: 0, rules_text: "Your Ascendant gets +1/+1."}
position:
  players:
    Ana:
      ascendant: Kiln Hound
      battlefield: [Kiln Hound, Trial]
      hand: [Face in the Millpond, Rain of Slag]
      sources: {water: 4, fire: 4}
steps:
  - Ana: Cast Face in the Millpond
  - expect:
      Ana: {battlefield: [Trial, {card: Kiln Hound, power: 4}, {card: Kiln Hound, power: 3}]}
  - Ana: Cast Rain of Slag
  - expect: {asked: {Ana: ascendant}}
  - Ana: Send Kiln Hound to Recovery
  - expect: {Ana: {deaths: 1, recovery: Kiln Hound}}
---
scenario: It is still the Ascendant while it is a copy of something else
game: clamor
cards:
  - {name: Trial, kind: artifact, cost: 0, rules_text: "Your Ascendant gets +1/+1."}
position:
  players:
    Ana: {ascendant: Face in the Millpond, battlefield: [Trial], sources: {water: 4}}
    Ben: {battlefield: [Kiln Hound]}
steps:
  - Ana: Cast Face in the Millpond
  - expect: {Ana: {battlefield: [Trial, {card: Kiln Hound, power: 4}]}}
---
scenario: A token copy of it dies with nothing to choose
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Create a token copy of target creature. Destroy each token."
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound], hand: [Trial]}
steps:
  - Ana: Cast Trial
  - expect: {asked: {Ana: main}, Ana: {deaths: 0, battlefield: [Kiln Hound], graveyard: [Trial]}}
---
scenario: Dying twice in one effect counts twice, and asks once
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Destroy target creature. Return it to the battlefield. Destroy each creature."
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound], hand: [Trial]}
steps:
  - Ana: Cast Trial
  - Ana: Send Kiln Hound to Recovery
  - expect: {asked: {Ana: main}, Ana: {deaths: 2, recovery: Kiln Hound, graveyard: [Trial]}}
---
scenario: Exiled in place of dying, it has not died
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Deal 3 damage to target creature. If it would die this turn, exile it instead."
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound], hand: [Trial]}
steps:
  - Ana: Cast Trial
  - expect: {asked: {Ana: main}, Ana: {deaths: 0, exile: [Kiln Hound]}}
---
scenario: Discarded from a hand, it has not died, and stays in the graveyard
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Return target creature to its owner's hand. Discard a card."
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound], hand: [Trial]}
steps:
  - Ana: Cast Trial
  - expect: {asked: {Ana: main}, Ana: {deaths: 0, graveyard: [Kiln Hound, Trial]}}
---
scenario: Milled from a deck, it has not died, and a card can still send it to Recovery
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Put target creature on top of its owner's deck. Mill a card."
  - name: Recall
    kind: action
    cost: 0
    rules_text: "Return your Ascendant from your graveyard to Recovery."
position:
  players:
    Ana: {ascendant: Kiln Hound, battlefield: [Kiln Hound], hand: [Trial, Recall]}
steps:
  - Ana: Cast Trial
  - expect: {asked: {Ana: main}, Ana: {deaths: 0, graveyard: [Kiln Hound, Trial]}}
  - Ana: Cast Recall
  - expect: {Ana: {recovery: Kiln Hound}}
---
scenario: Countered as it is cast from a hand, it goes to Recovery
game: clamor
position:
  players:
    Ana:
      ascendant: Kiln Hound
      battlefield: [Kiln Hound]
      hand: [Blown Home]
      sources: {air: 1, fire: 2}
    Ben: {hand: [Deny], sources: {water: 2}}
steps:
  - Ana: Cast Blown Home
  - Ben: Pass
  - Ana: Cast Kiln Hound
  - Ben: Cast Deny
  - expect: {Ana: {deaths: 0, recovery: Kiln Hound}}
