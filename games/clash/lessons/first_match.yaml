scenario: From one village to a burned one
game: clash
mode: annihilation
players: [Learner, Tutor]
position:
  players:
    Learner:
      hand: [Barracks, Shield Bearer, Pikeman]
      rows: [{villagers: 2}]
    Tutor:
      rows: [{villagers: 1, units: [Holy Avenger]}]
steps:
  - say: >-
      You win by burning Tutor's village, at the top. Yours is at the bottom. Villagers pay for
      everything, and a village makes one each turn when you tax it. Do that now.
  - Learner: Tax
  - say: >-
      Your soldiers must be paid for with fighter villagers, and a Barracks trains those. It costs
      any 1 villager. Tap it in your hand, and play it.
  - Learner: "In your village: play Barracks"
  - say: >-
      Whatever is new or has been used is taxed, and rests until your next turn. Tap any underlined
      word to learn what it means. Then end your turn.
  - Learner: End your turn
  - Tutor: End your turn
  - say: Tutor did nothing, and all of yours is ready again. The Barracks also made room for more villagers. Tap your villagers, then the button that moves one into the Barracks.
  - Learner: A villager in Village
  - expect: {Learner: {villagers: [{class: fighter}, {class: generic}]}}
  - say: That villager is now a fighter, which is what Shield Bearer costs. A taxed villager cannot move, but can still pay. Play it.
  - Learner: Play Shield Bearer
  - say: >-
      A unit's three numbers are attack, armor and life. Now play Pikeman: the table can move the
      villager and pay in one go. Its Circle is what it would pay if you sacrificed it.
  - Learner: "In your village: rehouse 1 villager and play Pikeman"
  - say: New units are taxed too. End your turn.
  - Learner: End your turn
  - Tutor: "Holy Avenger (your village): move to no man's land"
  - Tutor: End your turn
  - say: >-
      Each turn a unit may march one row, or attack. Tap one of your units, and march both into no
      man's land.
  - Learner: March both
  - say: Marching has taxed them. End your turn.
  - Learner: End your turn
  - Tutor: "Holy Avenger (no man's land): attack Learner's Shield Bearer"
  - expect:
      Learner: {units: [{card: Shield Bearer, damage: 1}, Pikeman]}
      Tutor: {units: [{card: Holy Avenger, damage: 0}]}
  - Tutor: End your turn
  - say: >-
      In a fight both sides hit, and armor comes off each blow: 7 against your 6 armor did 1 damage,
      and your 3 did nothing. So tap Shield Bearer, and gang up.
  - Learner: "Shield Bearer (no man's land, 1 damage): attack Tutor's Holy Avenger (taxed)"
  - say: A gang adds its attacks together, and armor counts only once. Bring Pikeman in.
  - Learner: [Pikeman]
  - Tutor: [Shield Bearer, Shield Bearer, Shield Bearer, Pikeman, Pikeman, Pikeman, Pikeman]
  - expect: {Tutor: {units: 0}, Learner: {units: 2}}
  - say: The preview feared the worst, but a defender shares out its blow as it likes. Tutor put 3 on Shield Bearer, and 4 on Pikeman, whose armor stopped 2. Wounds stay, but the road is open. End your turn.
  - Learner: End your turn
  - Tutor: End your turn
  - say: March both units into Tutor's village.
  - Learner: March both from no man's land to Tutor's village
  - say: End your turn. They can strike on the next.
  - Learner: End your turn
  - Tutor: End your turn
  - say: >-
      Nothing burns while a unit or villager defends it. Tap Pikeman, and attack the villager
      alone.
  - Learner: "Pikeman (Tutor's village, 2 damage): attack Tutor's villager in Village, alone"
  - say: >-
      Now any one attack burns a building, and the village goes last. Tutor has only the village:
      burn it with Shield Bearer.
  - Learner: "Shield Bearer (Tutor's village, 1 damage): burn"
  - expect: {winner: Learner}
  - say: >-
      Tutor has no village left, so you win. In a match, play more villages as you draw them: they
      are free, and each is a new row with its own villagers, who cannot pay elsewhere. At the rear
      one is safest. Tax them every turn, and leave someone at home.
