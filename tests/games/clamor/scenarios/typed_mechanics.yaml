scenario: A token that is described is made with those stats
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Create two 2/3 Wolf tokens with Flying.}
position:
  players:
    Ana:
      hand: [Trial]
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect:
    Ana:
      battlefield:
      - card: Wolf
        power: 2
        toughness: 3
        keywords: [flying]
      - Wolf
---
scenario: A Source enters tapped, triggers and has the Clamor that it is given
game: clamor
cards:
- {kind: source, name: Trial, clamor: 0, rules_text: 'Enters tapped

    When this enters, gain 2 life.

    Tap: Add F or W.'}
position:
  players:
    Ana:
      hand: [Trial]
    Ben: {}
steps:
- {Ana: Play Trial}
- expect:
    Ana:
      life: 32
      clamor: 0
      sources: [fire/water]
      untapped: 0
---
scenario: A Source does not pay for its own tapping
game: clamor
cards:
- {kind: source, name: Trial, rules_text: 'Tap: Add 1.

    2, Tap, sacrifice: Draw a card.'}
- {kind: source, name: Well, rules_text: 'Tap: Add 1.

    1, Tap: Gain 1 life.'}
position:
  players:
    Ana:
      battlefield: [Trial, Well]
      sources: {fire: 1}
    Ben: {}
steps:
- {Ana: Use Trial}
- expect:
    Ana:
      hand: 1
      graveyard: [Trial]
      untapped: 0
- refuse: {Ana: Use Well}
---
scenario: An ability is used from the graveyard, and only there
game: clamor
cards:
- {kind: creature, name: Trial, cost: '0', stats: 2/2, rules_text: '1: Return this from your graveyard
    to the battlefield tapped.'}
position:
  players:
    Ana:
      graveyard: [Trial]
      sources: {fire: 2}
    Ben: {}
steps:
- {Ana: Use Trial}
- expect:
    Ana:
      graveyard: []
      battlefield:
      - {card: Trial, tapped: true}
- refuse: {Ana: Use Trial}
---
scenario: Only the second card drawn in a turn sets it off
game: clamor
cards:
- {kind: creature, name: Trial, cost: '0', stats: 2/2, rules_text: 'Whenever you draw your second card
    each turn, gain 2 life.'}
- {kind: action, name: Study, cost: '0', rules_text: Draw three cards.}
position:
  players:
    Ana:
      battlefield: [Trial]
      hand: [Study]
    Ben: {}
steps:
- {Ana: Cast Study}
- expect:
    Ana: {life: 32}
---
scenario: The first card of a turn is quieter
game: clamor
cards:
- {kind: artifact, name: Trial, cost: '0', rules_text: The first card you play each turn makes 2 less
    clamor.}
- {kind: creature, name: Bear, cost: '0', stats: 2/2, clamor: 3}
position:
  players:
    Ana:
      battlefield: [Trial]
      hand: [Bear, Bear]
    Ben: {}
steps:
- {Ana: Cast Bear}
- expect:
    Ana: {clamor: 1}
- {Ana: Cast Bear}
- expect:
    Ana: {clamor: 4}
---
scenario: The next card alone makes no clamor
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: The next card you play this turn makes no clamor.}
- {kind: creature, name: Bear, cost: '0', stats: 2/2, clamor: 3}
position:
  players:
    Ana:
      hand: [Trial, Bear, Bear]
    Ben: {}
steps:
- {Ana: Cast Trial}
- {Ana: Cast Bear}
- expect:
    Ana: {clamor: 0}
- {Ana: Cast Bear}
- expect:
    Ana: {clamor: 3}
---
scenario: Attaching is cheaper
game: clamor
cards:
- {kind: artifact, name: Trial, cost: '0', rules_text: Your Attach costs are 1 less.}
- {kind: equipment, name: Axe, cost: '0', rules_text: +2/+0. Attach 2}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      battlefield: [Trial, Axe, Bear]
      sources: {fire: 1}
    Ben: {}
steps:
- {Ana: Attach Axe}
- expect:
    Ana:
      battlefield:
      - Trial
      - Axe
      - {card: Bear, power: 4}
---
scenario: A trigger that lasts a turn sees its creature die
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: 'Deal 2 damage to target creature. When it dies this
    turn, exile it.'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      hand: [Trial]
    Ben:
      battlefield: [Bear]
steps:
- {Ana: Cast Trial}
- expect:
    Ben:
      graveyard: []
      exile: [Bear]
---
scenario: What is exiled instead does not die
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: 'Deal 2 damage to target creature. If it would die
    this turn, exile it instead.'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2, rules_text: 'When this dies, gain 5 life.'}
position:
  players:
    Ana:
      hand: [Trial]
    Ben:
      battlefield: [Bear]
steps:
- {Ana: Cast Trial}
- expect:
    Ben:
      life: 30
      exile: [Bear]
---
scenario: A reward for a kill is given only for a kill
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: 'Deal 2 damage to target creature. If it dies, gain
    3 life.'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
- {kind: creature, name: Ox, cost: '0', stats: 4/6}
position:
  players:
    Ana:
      hand: [Trial, Trial]
    Ben:
      battlefield: [Bear, Ox]
steps:
- {Ana: Cast Trial}
- {Ana: Target Ben's Ox}
- expect:
    Ana: {life: 30}
- {Ana: Cast Trial}
- {Ana: Target Ben's Bear}
- expect:
    Ana: {life: 33}
---
scenario: A creature that kills is rewarded
game: clamor
cards:
- {kind: creature, name: Trial, cost: '0', stats: 2/2, rules_text: 'Tap: This deals 2 damage to target
    enemy creature.

    Whenever this kills a creature, gain 4 life.'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      battlefield: [Trial]
    Ben:
      battlefield: [Bear]
steps:
- {Ana: Use Trial}
- expect:
    Ana: {life: 34}
    Ben:
      graveyard: [Bear]
---
scenario: A tie is not more
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: 'If an opponent has more clamor than you, gain 3
    life. Lose 1 clamor.'}
position:
  players:
    Ana:
      hand: [Trial, Trial]
      clamor: 4
    Ben: {clamor: 4}
steps:
- {Ana: Cast Trial}
- expect:
    Ana: {life: 30}
- {Ana: Cast Trial}
- expect:
    Ana: {life: 33}
---
scenario: Only players past a bound are picked out
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: 'Each player with 5 or more clamor loses half their
    life, rounded up.'}
position:
  players:
    Ana:
      hand: [Trial]
      clamor: 4
    Ben: {clamor: 5, life: 9}
steps:
- {Ana: Cast Trial}
- expect:
    Ana: {life: 30}
    Ben: {life: 4}
---
scenario: No more clamor is moved than there is
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Move 3 clamor from your track to an opponent's track.}
position:
  players:
    Ana:
      hand: [Trial]
      clamor: 2
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect:
    Ana: {clamor: 0}
    Ben: {clamor: 2}
---
scenario: One more Source may be played, and no more
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: You may play an additional Source this turn.}
position:
  players:
    Ana:
      hand: [Trial, Millrace, Millrace, Millrace]
    Ben: {}
steps:
- {Ana: Play Millrace}
- {Ana: Cast Trial}
- {Ana: Play Millrace}
- refuse: {Ana: Play Millrace}
---
scenario: A creature without abilities loses its keywords and its standing bonus
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: 'Until end of turn, target creature becomes a 1/1
    and loses all abilities.'}
- {kind: creature, name: Lord, cost: '0', stats: 2/2, rules_text: 'Flying

    Other creatures you control get +1/+1.'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      hand: [Trial]
    Ben:
      battlefield: [Lord, Bear]
steps:
- {Ana: Cast Trial}
- {Ana: Target Ben's Lord}
- expect:
    Ben:
      battlefield:
      - card: Lord
        power: 1
        keywords: [silenced]
      - {card: Bear, power: 2}
---
scenario: What lasts while a card is in play ends as it leaves
game: clamor
cards:
- {kind: artifact, name: Trial, cost: '0', rules_text: 'When this enters, target creature gets -2/-0 for
    as long as this is in play.

    Sacrifice this: Gain 1 life.'}
- {kind: creature, name: Ox, cost: '0', stats: 4/6}
position:
  players:
    Ana:
      hand: [Trial]
    Ben:
      battlefield: [Ox]
steps:
- {Ana: Cast Trial}
- expect:
    Ben:
      battlefield:
      - {power: 2}
- {Ana: Use Trial}
- expect:
    Ben:
      battlefield:
      - {power: 4}
---
scenario: A bonus until end of combat is gone in the second main phase
game: clamor
cards:
- {kind: creature, name: Trial, cost: '0', stats: 2/2, rules_text: 'Whenever this attacks alone, it gets
    +3/+0 until end of combat.'}
- {kind: creature, name: Ox, cost: '0', stats: 4/6}
position:
  players:
    Ana:
      battlefield: [Trial]
    Ben:
      battlefield: [Ox]
steps:
- {Ana: Attack}
- {Ana: Attack Ben with Trial}
- expect:
    Ana:
      battlefield:
      - {power: 5}
- Ben: []
- expect:
    Ben: {life: 25}
    Ana:
      battlefield:
      - {power: 2}
---
scenario: A bonus until the end of the next round outlasts this one
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Target creature gets +1/+1 until the end of the next
    round.}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      hand: [Trial]
      battlefield: [Bear]
    Ben: {}
steps:
- {Ana: Cast Trial}
- {Ana: End turn}
- {Ben: End turn}
- expect:
    Ana:
      battlefield:
      - {power: 3}
- {Ana: End turn}
- {Ben: End turn}
- expect:
    Ana:
      battlefield:
      - {power: 2}
---
scenario: The boss skips one strike
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: The boss skips its next strike.}
- {kind: boss, name: Ogre, number: 90}
position:
  boss: {card: Ogre, health: 10, prey: Ben}
  players:
    Ana:
      hand: [Trial]
    Ben: {}
steps:
- {Ana: Cast Trial}
- {Ana: End turn}
- {Ben: End turn}
- expect:
    Ana: {life: 30}
    Ben: {life: 30}
- {Ana: End turn}
- {Ben: End turn}
- expect:
    Ana: {life: 23}
---
scenario: The boss is lured, and strikes harder once
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: You become the boss's prey. The boss's next strike
    deals 2 more damage.}
- {kind: boss, name: Ogre, number: 90}
position:
  boss: {card: Ogre, health: 10, prey: Ben}
  players:
    Ana:
      hand: [Trial]
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect:
    boss: {prey: Ana, attack: 7}
- {Ana: End turn}
- {Ben: End turn}
- expect:
    Ana: {life: 21}
    boss: {attack: 7}
---
scenario: Whoever kills the boss is rewarded
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Deal 10 damage to the boss.}
- {kind: boss, name: Ogre, number: 90, rules_text: Whoever kills this gains 5 life.}
position:
  boss: {card: Ogre, health: 10, prey: Ben}
  players:
    Ana:
      hand: [Trial]
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect:
    Ana: {life: 35}
    Ben: {life: 30}
---
scenario: Damage is divided among no more targets than it says
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Deal 4 damage divided as you choose among up to two
    target creatures.}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
- {kind: creature, name: Ox, cost: '0', stats: 4/6}
position:
  players:
    Ana:
      hand: [Trial]
    Ben:
      battlefield: [Bear, Ox, Levy]
steps:
- {Ana: Cast Trial}
- Ana: [Target Ben's Bear, Target Ben's Ox]
- refuse:
    Ana: [Deal 1 to Ben's Levy, Deal 1 to Ben's Levy, Deal 1 to Ben's Levy, Deal 1 to Ben's Levy]
- Ana: [Deal 1 to Ben's Bear, Deal 1 to Ben's Bear, Deal 1 to Ben's Ox, Deal 1 to Ben's Ox]
- expect:
    Ben:
      battlefield:
      - {card: Ox, damage: 2}
      - Levy
---
scenario: Cards go back in the order picked
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: 'Look at the top two cards of your deck, then put
    them back in any order.'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
- {kind: creature, name: Ox, cost: '0', stats: 4/6}
position:
  players:
    Ana:
      hand: [Trial]
      deck: [Bear, Ox, Millrace]
    Ben: {}
steps:
- {Ana: Cast Trial}
- Ana: [Choose Bear, Choose Ox]
- expect:
    Ana:
      deck: [Ox, Bear, Millrace]
---
scenario: Leave to play a card ends with the turn
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Exile the top two cards of your deck. You may play
    them this turn.}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
- {kind: creature, name: Ox, cost: '0', stats: 4/6}
position:
  players:
    Ana:
      hand: [Trial]
      deck: [Bear, Ox, Millrace]
    Ben: {}
steps:
- {Ana: Cast Trial}
- {Ana: Cast Bear from exile}
- {Ana: End turn}
- {Ben: End turn}
- refuse: {Ana: Cast Ox from exile}
---
scenario: A Scar is removed
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Remove one of your Scars.}
position:
  players:
    Ana:
      hand: [Trial]
      ascendant: Kiln Hound
      scars: 2
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect:
    Ana: {scars: 1}
---
scenario: Enemy creatures enter tapped
game: clamor
cards:
- {kind: artifact, name: Trial, cost: '0', rules_text: Creatures your opponents control enter tapped.}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      hand: [Bear]
    Ben:
      battlefield: [Trial]
steps:
- {Ana: Cast Bear}
- expect:
    Ana:
      battlefield:
      - {tapped: true}
---
scenario: An unblocked attack sets off a trigger and makes no clamor
game: clamor
cards:
- {kind: creature, name: Trial, cost: '0', stats: 2/2, rules_text: 'Whenever this attacks and isn''t blocked,
    the defending player loses 3 life.

    You don''t gain clamor from combat.'}
position:
  players:
    Ana:
      battlefield: [Trial]
    Ben: {}
steps:
- {Ana: Attack}
- {Ana: Attack Ben with Trial}
- expect:
    Ben: {life: 25}
    Ana: {clamor: 0}
---
scenario: A creature that cannot attack players has only the boss to attack
game: clamor
cards:
- {kind: creature, name: Trial, cost: '0', stats: 2/2, rules_text: Can't attack players.}
- {kind: boss, name: Ogre, number: 90}
position:
  boss: {card: Ogre, health: 10, prey: Ben}
  players:
    Ana:
      battlefield: [Trial]
    Ben: {}
steps:
- {Ana: Attack}
- refuse: {Ana: Attack Ben with Trial}
- {Ana: Attack the boss with Trial}
- expect:
    boss: {health: 8}
---
scenario: Equipment gives its bearer an ability
game: clamor
cards:
- {kind: equipment, name: Trial, cost: '0', rules_text: 'Equipped creature has "Tap: Deal 1 damage to
    any target."

    Attach 1'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      battlefield:
      - {card: Trial, attached_to: Bear}
      - Bear
    Ben: {}
steps:
- {Ana: Use Trial}
- {Ana: Target Ben}
- expect:
    Ben: {life: 29}
    Ana:
      battlefield:
      - {tapped: false}
      - {tapped: true}
- refuse: {Ana: Use Trial}
---
scenario: A dead bearer comes back
game: clamor
cards:
- {kind: equipment, name: Trial, cost: '0', rules_text: 'When equipped creature dies, return it to your
    hand.

    Attach 1'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
- {kind: action, name: Doom, cost: '0', rules_text: Destroy all creatures.}
position:
  players:
    Ana:
      hand: [Doom]
      battlefield:
      - {card: Trial, attached_to: Bear}
      - Bear
    Ben: {}
steps:
- {Ana: Cast Doom}
- expect:
    Ana:
      hand: [Bear]
---
scenario: Gains of clamor are reduced
game: clamor
cards:
- {kind: artifact, name: Trial, cost: '0', rules_text: 'Whenever you would gain clamor, gain 1 less.'}
- {kind: creature, name: Bear, cost: '0', stats: 2/2, clamor: 3}
position:
  players:
    Ana:
      battlefield: [Trial]
      hand: [Bear]
    Ben: {}
steps:
- {Ana: Cast Bear}
- expect:
    Ana: {clamor: 2}
---
scenario: Deaths of this turn are counted, tokens too
game: clamor
cards:
- {kind: action, name: Trial, cost: '0', rules_text: Gain 2 life for each creature that died this turn.}
- {kind: action, name: Doom, cost: '0', rules_text: Destroy all creatures.}
- {kind: creature, name: Bear, cost: '0', stats: 2/2}
position:
  players:
    Ana:
      hand: [Doom, Trial]
    Ben:
      battlefield: [Bear, Levy]
steps:
- {Ana: Cast Doom}
- {Ana: Cast Trial}
- expect:
    Ana: {life: 34}
---
scenario: A return from Recovery is not a first entry
game: clamor
cards:
- {kind: creature, name: Trial, cost: '0', stats: 2/2, rules_text: 'When this returns from Recovery, gain
    5 life.'}
position:
  players:
    Ana:
      ascendant: Trial
      deaths: 1
      sources: {fire: 1}
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect:
    Ana: {life: 35}
---
scenario: A bonus that counts the defending player holds only in the attack
game: clamor
cards:
- kind: creature
  name: Trial
  cost: '0'
  stats: 2/2
  rules_text: This gets +1/+0 for each creature the defending player controls.
position:
  players:
    Ana: {battlefield: [Trial]}
    Ben: {battlefield: [{card: Levy, tapped: true}]}
steps:
- expect: {Ana: {battlefield: [{card: Trial, power: 2}]}}
- {Ana: Attack}
- {Ana: Attack Ben with Trial}
- expect: {Ben: {life: 27}}
---
scenario: Whenever you attack, the defending player is the other one
game: clamor
cards:
- kind: artifact
  name: Trial
  cost: '0'
  rules_text: Whenever you attack, the defending player loses 2 life.
position:
  players:
    Ana: {battlefield: [Trial, Levy]}
    Ben: {}
steps:
- {Ana: Attack}
- {Ana: Attack Ben with Levy}
- expect: {Ana: {life: 30}, Ben: {life: 27}}
---
scenario: A spell returns itself, and is not in the graveyard too
game: clamor
cards:
- kind: action
  name: Trial
  cost: '0'
  rules_text: Gain 1 life. Return Trial to its owner's hand.
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect: {Ana: {life: 31, hand: [Trial], graveyard: []}}
---
scenario: Up to so much clamor is moved, and no more than there is
game: clamor
cards:
- kind: action
  name: Trial
  cost: '0'
  rules_text: Move up to 3 of your clamor to target opponent.
position:
  players:
    Ana: {hand: [Trial], clamor: 2}
    Ben: {}
steps:
- {Ana: Cast Trial}
- refuse: {Ana: X is 3}
- {Ana: X is 1}
- expect: {Ana: {clamor: 1}, Ben: {clamor: 1}}
---
scenario: Stats become those of another creature
game: clamor
cards:
- kind: creature
  name: Trial
  cost: '0'
  stats: 2/2
  rules_text: When this enters, its power and toughness become equal to those of another target creature.
- {kind: creature, name: Bear, cost: '0', stats: 2/4}
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [Bear]}
steps:
- {Ana: Cast Trial}
- expect: {Ana: {battlefield: [{card: Trial, power: 2, toughness: 4}]}}
---
scenario: What another player does not pay to stop is yours to take
game: clamor
cards:
- kind: action
  name: Trial
  cost: '0'
  rules_text: Gain control of target creature unless its controller pays 3.
- {kind: creature, name: Bear, cost: '0', stats: 2/4}
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {battlefield: [Bear]}
steps:
- {Ana: Cast Trial}
- expect: {Ana: {battlefield: [Bear]}, Ben: {battlefield: []}}
---
scenario: Those who do not pay choose their own sacrifice
game: clamor
cards:
- kind: action
  name: Trial
  cost: '0'
  rules_text: Each opponent sacrifices a creature unless they pay 2.
- {kind: creature, name: Bear, cost: '0', stats: 2/4}
position:
  players:
    Ana: {hand: [Trial], battlefield: [Levy]}
    Ben: {battlefield: [Bear, Levy]}
steps:
- {Ana: Cast Trial}
- {Ben: Sacrifice Levy}
- expect: {Ana: {battlefield: [Levy]}, Ben: {battlefield: [Bear]}}
---
scenario: A closing condition reaches back no further than then
game: clamor
cards:
- kind: action
  name: Trial
  cost: '0'
  rules_text: Draw two cards, then gain 3 life if you control an artifact.
position:
  players:
    Ana: {hand: [Trial]}
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect: {Ana: {hand: 2, life: 30}}
---
scenario: An Ascendant that an effect brings back from Recovery gets its Scar
game: clamor
cards:
- kind: action
  name: Trial
  cost: '0'
  rules_text: Return your Ascendant from Recovery to the battlefield.
- {kind: creature, name: Bear, cost: '0', stats: 2/4}
position:
  players:
    Ana: {hand: [Trial], ascendant: Bear, deaths: 1}
    Ben: {}
steps:
- {Ana: Cast Trial}
- expect: {Ana: {battlefield: [Bear], scars: 1, clamor: 0}}
