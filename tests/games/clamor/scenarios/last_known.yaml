# A card that has just left play counts as it last was there. Mesa Standard gives +1/+1.

scenario: A destroyed creature has the toughness that it had
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Destroy target creature. You gain life equal to its toughness."
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [Kiln Hound, Mesa Standard]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 33}}
---
scenario: An exiled creature has the power that it had, and the controller
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Exile target creature. Its controller gains life equal to its power."
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [{card: Kiln Hound, owner: Ana}, Mesa Standard]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 30}, Ben: {life: 34}}
---
scenario: A token that is returned to a hand has the power that it had
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Return target creature to its owner's hand. You gain life equal to its power."
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [Levy, Mesa Standard]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 32}}
---
scenario: A creature sacrificed as a cost has the power that it had
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "As an additional cost, sacrifice a creature.\nDeal damage equal to the sacrificed creature's power to each opponent."
position:
  players:
    Ana: {hand: [Trial], battlefield: [Kiln Hound, Mesa Standard]}
steps:
  - Ana: Cast Trial
  - expect: {Ben: {life: 26}}
---
scenario: A creature that pays with itself has the counters that it had
game: clamor
cards:
  - name: Trial
    kind: creature
    cost: 0
    stats: 1/1
    rules_text: "This enters with two +1/+1 counters on it.\nSacrifice this: Gain 1 life for each +1/+1 counter on this."
position:
  players:
    Ana: {hand: [Trial]}
steps:
  - Ana: Cast Trial
  - Ana: Use Trial
  - expect: {Ana: {life: 32}}
---
scenario: A creature that dies with what strengthened it was still strengthened
game: clamor
position:
  players:
    Ana:
      battlefield: [Reeve of the Barrows, Charcoal Burner]
      hand: [The Great Hush]
      sources: {fire: 6}
steps:
  - Ana: Cast The Great Hush
  - expect: {Ben: {life: 25}}
---
scenario: A creature that is exiled with what strengthened it was still strengthened
game: clamor
cards:
  - name: Ghost
    kind: creature
    cost: 0
    stats: 1/1
    subtypes: Wight
    rules_text: "When this leaves the battlefield, you gain life equal to its power."
  - {name: Trial, kind: action, cost: 0, rules_text: "Exile each creature."}
position:
  players:
    Ana: {battlefield: [Reeve of the Barrows, Ghost], hand: [Trial]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 32}}
---
scenario: Creatures that are exiled together see each other leave
game: clamor
cards:
  - name: Ghost
    kind: creature
    cost: 0
    stats: 1/1
    rules_text: "Whenever another creature leaves the battlefield, you gain 1 life."
  - {name: Trial, kind: action, cost: 0, rules_text: "Exile each creature."}
position:
  players:
    Ana: {battlefield: [Ghost, Levy, Levy], hand: [Trial]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 32}}
---
scenario: A test of a dead creature's power is of the power that it had
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Destroy target creature. If its power is 4 or more, you gain 5 life."
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [Kiln Hound, Mesa Standard]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 35}}
---
scenario: A test of a dead creature's keywords is of those that it had
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Destroy target creature. If it has Flying, you gain 5 life."
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [Kiln Hound, {card: Stormsilk Cloak, attached_to: Kiln Hound}]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 35}}
---
scenario: A test of whether a dead creature was tapped is of how it stood
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Destroy target creature. If it was tapped, you gain 5 life."
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [{card: Kiln Hound, tapped: true}]}
steps:
  - Ana: Cast Trial
  - expect: {Ana: {life: 35}}
---
scenario: A dead creature's own damage still has its Lifelink and Deathtouch
game: clamor
cards:
  - name: Trial
    kind: creature
    cost: 0
    stats: 1/1
    rules_text: "Lifelink, Deathtouch\nSacrifice this: It deals 2 damage to target enemy creature."
position:
  players:
    Ana: {battlefield: [Trial]}
    Ben: {battlefield: [Walking Tor]}
steps:
  - Ana: Use Trial
  - expect: {Ana: {life: 32}, Ben: {graveyard: [Walking Tor]}}
---
scenario: Another creature that has died still deals its damage
game: clamor
cards:
  - name: Trial
    kind: artifact
    cost: 0
    rules_text: "Whenever a creature you control dies, that creature deals damage equal to its power to each opponent."
position:
  players:
    Ana:
      battlefield: [Trial, Kiln Hound, Mesa Standard]
      hand: [Good Compost]
      sources: {earth: 1}
steps:
  - Ana: Cast Good Compost
  - expect: {Ben: {life: 26}}
---
scenario: Equipment that pays with itself still knows its bearer
game: clamor
cards:
  - name: Trial
    kind: equipment
    cost: 0
    rules_text: "Sacrifice this: Equipped creature gets +3/+3 until end of turn.\nAttach 1"
position:
  players:
    Ana: {battlefield: [Levy, {card: Trial, attached_to: Levy}]}
steps:
  - Ana: Use Trial
  - expect: {Ana: {battlefield: [{card: Levy, power: 4}]}}
---
scenario: A dead bearer has the power that its Equipment gave it
game: clamor
cards:
  - name: Trial
    kind: equipment
    cost: 0
    rules_text: "Its bearer gets +2/+0.\nWhen its bearer dies, you gain life equal to its bearer's power.\nAttach 1"
position:
  players:
    Ana:
      battlefield: [Levy, {card: Trial, attached_to: Levy}]
      hand: [Spit of Embers]
      sources: {fire: 1}
steps:
  - Ana: Cast Spit of Embers
  - Ana: Target Ana's Levy
  - expect: {Ana: {life: 33}}
---
scenario: A stolen creature's death counts for its thief
game: clamor
position:
  players:
    Ana:
      battlefield: [{card: Charcoal Burner, owner: Ben}]
      hand: [Good Compost]
      sources: {earth: 1}
steps:
  - Ana: Cast Good Compost
  - expect: {Ana: {life: 32}, Ben: {life: 26, graveyard: [Charcoal Burner]}}
---
scenario: A dead copy has the cost of what it copied
game: clamor
cards:
  - name: Trial
    kind: action
    cost: 0
    rules_text: "Destroy target creature you control. You gain life equal to its cost."
position:
  players:
    Ana: {hand: [Face in the Millpond, Trial], sources: {water: 4}}
    Ben: {battlefield: [Walking Tor]}
steps:
  - Ana: Cast Face in the Millpond
  - Ana: Cast Trial
  - expect: {Ana: {life: 35}}
---
scenario: A slain boss has the attack that it had
game: clamor
cards:
  - name: Blight
    kind: boss
    number: 90
    rules_text: "When this dies, each player loses life equal to its attack."
position:
  boss: {card: Blight, health: 2, attack: 7}
  players:
    Ana: {hand: [Spit of Embers], sources: {fire: 1}}
steps:
  - Ana: Cast Spit of Embers
  - Ana: Target the boss
  - expect: {Ana: {life: 23}, Ben: {life: 23}}
