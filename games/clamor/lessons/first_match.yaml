scenario: From a Source to a slain boss and a Scar
game: clamor
players: [Learner, Tutor]
position:
  round: 4
  end_idle_turns: true
  bosses: [The Cinder Toll]
  treasures: [Bronze Heart]
  players:
    Learner:
      life: 24
      clamor: 7
      ascendant: Kestrel Vane, Firebrand
      sources: {fire: 2, air: 1}
      hand: [Ember Vent, Ember Vent, Ember Vent, Crack of Noon]
      deck: [Kiln Hound, Spit of Embers, Ember Vent, Ember Vent]
      battlefield: [Foundry Ogre]
    Tutor:
      life: 22
      clamor: 2
      sources: {earth: 3}
      hand: [Quarry Boar]
      deck: [Fallow Field, Fallow Field, Fallow Field, Fallow Field]
steps:
  - say: >-
      You win by taking Tutor's life, the heart at the top, to 0. Cards cost mana, and mana comes
      from Sources. You may play one Source a turn: play Ember Vent.
  - Learner: Play Ember Vent
  - say: >-
      Now you have 4 mana. Your Ascendant is a champion who waits beside your hand, in a place called
      Recovery. Tap it, and cast it.
  - Learner: Cast Kestrel Vane
  - expect: {Learner: {clamor: 7, untapped: 0, battlefield: [Foundry Ogre, "Kestrel Vane, Firebrand"]}}
  - say: >-
      A new creature must wait a turn to attack, but your Foundry Ogre is ready. Its 5/4 means that
      it deals 5 damage, and dies of 4.
  - Learner: Attack
  - say: The table shows what a move would do. Send the Ogre at Tutor. It is then tapped, and cannot block until your next turn.
  - Learner: [Attack Tutor with Foundry Ogre]
  - expect: {Tutor: {life: 17}, Learner: {clamor: 8}, active: Tutor}
  - Tutor: Play Fallow Field
  - Tutor: Cast Quarry Boar
  - say: >-
      An unblocked attack adds 1 clamor, so yours is 8. A bell rings at 10. Tap any underlined word to learn
      what it means. Then play your next Source.
  - Learner: Play Ember Vent
  - say: >-
      Tutor's Quarry Boar could block you. Cast Crack of Noon. It costs its number in any mana,
      plus one Fire for each flame. The number by its bell is the clamor that it adds.
  - Learner: Cast Crack of Noon
  - say: The targets are lit in red. Aim at the Boar, and see what the noise will call.
  - Learner: Target Tutor's Quarry Boar
  - expect: {boss: {card: The Cinder Toll, health: 14, attack: 9}, Tutor: {battlefield: 0}}
  - say: >-
      The bell called a boss, with as much health as everyone's clamor. It strikes a player each
      round, you first. Whoever slays it finds a treasure, so attack.
  - Learner: Attack
  - say: >-
      Send both creatures at the boss. A boss hits back at each attacker, and a skull marks each that
      would die. That is a high price: pay it here to see what follows.
  - Learner: [Attack the boss with Foundry Ogre, Attack the boss with Kestrel Vane]
  - say: Your Ascendant has died, but it need not stay dead. Send it to Recovery.
  - Learner: Send Kestrel Vane
  - expect: {boss: {health: 5}, Learner: {deaths: 1}}
  - say: The boss keeps its wounds, and will strike you as the next round starts. Cast Kiln Hound to stand guard.
  - Learner: Cast Kiln Hound
  - say: A match asks how to pay when it matters which Sources stay untapped. Here, pay with Fire.
  - Learner: Pay 2 Fire
  - say: You can do no more, so end your turn.
  - Learner: End turn
  - Tutor: Play Fallow Field
  - say: >-
      As each round ends the boss flips a behaviour, a card of its own. Then it strikes. A creature
      that blocks takes the blow for you, and hits back: tap your Hound to block.
  - Learner: [Block the boss with Kiln Hound]
  - expect: {boss: {health: 2}, active: Learner}
  - say: The boss has 2 health left, and it is your turn again. Play your Source.
  - Learner: Play Ember Vent
  - say: >-
      Cast your Ascendant again. Each death makes it cost 1 more, and each return leaves a Scar,
      which makes it louder.
  - Learner: Cast Kestrel Vane
  - expect: {Learner: {scars: 1, clamor: 13}}
  - say: One mana is left, and Spit of Embers deals 2. Cast it.
  - Learner: Cast Spit of Embers
  - say: Aim at the boss.
  - Learner: Target the boss
  - expect: {boss: null, Learner: {battlefield: ["Kestrel Vane, Firebrand", Bronze Heart]}}
  - say: >-
      You slew the boss, and its treasure is yours. In a match you keep it, and you are also asked
      to respond to spells and attacks, your own too: cast a Reaction, or just pass. So: play a
      Source, cast, attack, and mind the bells, until the other life is 0.
