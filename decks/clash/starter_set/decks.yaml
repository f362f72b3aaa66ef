- name: Iron March
  description: Armored fighters who advance behind their shields and burn what they reach.
  mode: annihilation
  slots:
    starting_village: Border Camp
  cards:
    Crossroads: 1
    Toll House: 3
    Border Camp: 4
    Barracks: 1
    Muster Hall: 3
    Shield Bearer: 2
    Pikeman: 3
    Outrider: 4
    Pit Brawler: 3
    Old Campaigner: 3
    Crossbowman: 4
    Gate Warden: 1
    Maul Sergeant: 2
    Lancer: 4
    Standard Bearer: 3
    Recruiting Sergeant: 4
    Blood Reaver: 2
    Iron Vanguard: 2
    Siege Captain: 2
    Trebuchet: 1
    Forced March: 2
    Firebrand: 2
    Battering Ram: 1
    Drill Yard: 1
    Homesteader: 3

- name: Dawn Crusade
  description: Divine guards and healers keep their avengers on their feet.
  mode: annihilation
  slots:
    starting_village: Pilgrim's Rest
  cards:
    Crossroads: 1
    Toll House: 3
    Pilgrim's Rest: 4
    Chapel: 1
    Hall of Vigils: 3
    Acolyte: 2
    Zealot: 4
    Temple Guard: 3
    Flagellant: 3
    Relic Bearer: 4
    Holy Avenger: 3
    Field Chaplain: 2
    Inquisitor: 3
    Dawn Rider: 3
    Sun Archer: 3
    Wandering Preacher: 4
    Abbess of the Road: 3
    Herald of Noon: 3
    Reliquary Knight: 2
    Seraph: 2
    Firebrand: 2
    Homesteader: 3

- name: Knives in the Dark
  description: Shrouded rogues who strike first and slip past the front village.
  mode: annihilation
  slots:
    starting_village: Smugglers' Cove
  cards:
    Crossroads: 1
    Toll House: 3
    Smugglers' Cove: 4
    Thieves' Den: 1
    Black Market: 3
    Cutpurse: 3
    Footpad: 4
    Ditch Lurker: 2
    Poisoner: 3
    Knife Thrower: 3
    Arsonist: 4
    Assassin: 3
    Highwayman: 4
    Duelist: 3
    Bog Stalker: 2
    Rat Catcher: 4
    Rat King: 3
    Bounty Hunter: 2
    Night Countess: 2
    Master of Keys: 2
    Firebrand: 2
    Homesteader: 3

- name: Storm and Rift
  description: Arcane casters who strike from a row away, or appear at the gates.
  mode: annihilation
  slots:
    starting_village: Ley Crossing
  cards:
    Crossroads: 1
    Toll House: 3
    Ley Crossing: 4
    Mage Tower: 1
    Storm Spire: 3
    Apprentice: 1
    Spark Imp: 4
    Blink Hound: 3
    Marsh Leech: 4
    Lantern Eater: 4
    Frost Weaver: 3
    Gale Caller: 3
    Pyromancer: 3
    Clay Golem: 4
    Storm Shepherd: 4
    Lightning Scholar: 4
    Rain of Cinders: 2
    Void Maw: 1
    Rift Walker: 3
    Storm Magus: 1
    Firebrand: 2
    Homesteader: 3

- name: Ploughshares to Swords
  description: A plain Village raises a Barracks, and then an army, as the rulebook teaches.
  mode: annihilation
  slots:
    starting_village: Village
  cards:
    Village: 4
    Crossroads: 3
    Barracks: 4
    Smithy: 2
    Muster Hall: 2
    Toll House: 2
    Journeyman: 3
    Shield Bearer: 4
    Old Campaigner: 3
    Village Reeve: 4
    Master Mason: 4
    Sellsword: 2
    Firebrand: 4
    Crossbowman: 4
    Recruiting Sergeant: 4
    Standard Bearer: 3
    Widow Harrow: 1
    Gamekeeper: 4
    Homesteader: 4

- name: The Marshal's Host
  description: Marshal Oda Brandt charges in at the head of an armored column.
  mode: hero_battle
  slots:
    hero: Marshal Oda Brandt
    starting_village: Border Camp
  cards:
    Crossroads: 1
    Toll House: 3
    Border Camp: 4
    Barracks: 1
    Muster Hall: 3
    Shield Bearer: 2
    Pikeman: 3
    Outrider: 4
    Pit Brawler: 3
    Old Campaigner: 4
    Crossbowman: 3
    Gate Warden: 1
    Maul Sergeant: 3
    Lancer: 4
    Standard Bearer: 2
    Recruiting Sergeant: 4
    Blood Reaver: 2
    Iron Vanguard: 2
    Siege Captain: 2
    Trebuchet: 1
    Forced March: 2
    Firebrand: 3
    Homesteader: 2
    Militia: 2

- name: The Saint's Vigil
  description: Guards take the blows meant for Saint Ilvane, who mends the rest.
  mode: hero_battle
  slots:
    hero: Saint Ilvane
    starting_village: Pilgrim's Rest
  cards:
    Crossroads: 1
    Toll House: 3
    Pilgrim's Rest: 4
    Chapel: 1
    Hall of Vigils: 3
    Zealot: 4
    Temple Guard: 3
    Flagellant: 3
    Relic Bearer: 4
    Holy Avenger: 4
    Field Chaplain: 1
    Inquisitor: 3
    Dawn Rider: 4
    Sun Archer: 4
    Wandering Preacher: 4
    Abbess of the Road: 3
    Herald of Noon: 3
    Reliquary Knight: 2
    Seraph: 1
    Firebrand: 3
    Gamekeeper: 1
    Homesteader: 2

- name: Quill's Conspiracy
  description: Vesper Quill and her assassins wait face down for one fatal blow.
  mode: hero_battle
  slots:
    hero: Vesper Quill
    starting_village: Smugglers' Cove
  cards:
    Crossroads: 1
    Toll House: 3
    Smugglers' Cove: 4
    Thieves' Den: 1
    Black Market: 3
    Cutpurse: 2
    Footpad: 4
    Poisoner: 3
    Knife Thrower: 4
    Arsonist: 2
    Assassin: 4
    Highwayman: 4
    Duelist: 3
    Bog Stalker: 2
    Rat Catcher: 4
    Rat King: 3
    Bounty Hunter: 3
    Night Countess: 2
    Master of Keys: 2
    Firebrand: 2
    Gamekeeper: 3
    Homesteader: 2

- name: The Archmage's Circle
  description: Archmage Teshet and a ring of casters burn their foes from afar.
  mode: hero_battle
  slots:
    hero: Archmage Teshet
    starting_village: Ley Crossing
  cards:
    Crossroads: 1
    Toll House: 3
    Ley Crossing: 4
    Mage Tower: 1
    Storm Spire: 3
    Apprentice: 2
    Spark Imp: 4
    Blink Hound: 4
    Marsh Leech: 4
    Lantern Eater: 3
    Frost Weaver: 3
    Gale Caller: 2
    Pyromancer: 3
    Clay Golem: 4
    Storm Shepherd: 4
    Lightning Scholar: 4
    Rain of Cinders: 2
    Void Maw: 1
    Rift Walker: 3
    Storm Magus: 1
    Firebrand: 2
    Scriptorium: 1
    Homesteader: 2
