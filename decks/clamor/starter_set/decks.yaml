# One starter deck for each pair of elements.

- name: Sparks on the Wind
  description: Fire and Air. Send in the Stokers from the first turn, and finish before the bell catches up.
  slots:
    ascendant: Kestrel Vane, Firebrand
  cards:
    Ember Vent: 11
    High Pass: 8
    Beacon Ridge: 4
    Sparkheel Runner: 2
    Ash Moth: 2
    Stokehole Lad: 2
    Shovel Hand: 3
    Glassblower's Second: 1
    Skyrocket Lancer: 3
    Tocsin Brawler: 2
    Flue Crawler: 3
    Mistress of the Night Shift: 2
    Soot Rook: 3
    Bell Chaser: 1
    Slag Tipper: 1
    Flarewing Drake: 3
    Orsa, the Last Alarm: 1
    Spit of Embers: 2
    Crack of Noon: 2
    Festival of Sparks: 2
    Signal Rocket: 1
    Open the Dampers: 1

- name: Full Boil
  description: Fire and Water. Burn or counter what matters, and let every spell scald.
  slots:
    ascendant: Sabine, Steam Savant
  cards:
    Ember Vent: 10
    Millrace: 10
    Hissing Springs: 4
    Kettle Imp: 4
    Skerry Pup: 2
    Cradle Singer: 2
    Bathhouse Selkie: 3
    Eldest of the Skerries: 2
    Boiler Serpent: 3
    Tide Archivist: 1
    Trench Sleeper: 1
    Face in the Millpond: 1
    Clinker Colossus: 2
    Slag Tipper: 2
    Spit of Embers: 1
    Deny: 2
    Geyser Burst: 3
    Wildfire Rite: 2
    Open the Dampers: 2
    Blow Off Steam: 1
    Runaway Blaze: 1
    Turn of the Tide: 1

- name: Bellbreakers
  description: Fire and Earth. Ring the bell on purpose, slay what answers and spend the treasure.
  slots:
    ascendant: Brannoch, the Bellfounder
  cards:
    Ember Vent: 9
    Fallow Field: 11
    Rumbling Forge: 4
    Furrow Tender: 2
    Bell Chaser: 3
    Apprentice Ringer: 2
    Hedgerow Slinger: 2
    Coalseam Badger: 2
    Quarry Boar: 2
    Magma Midwife: 1
    Trophy Taker: 2
    Slag Tipper: 2
    Charcoal Burner: 2
    Parish Constable: 1
    Old Yew Warden: 1
    Foundry Ogre: 1
    Thornback Sow: 1
    Relic Pedlar: 1
    Bellbreaker Tortoise: 1
    Caldera Titan: 2
    Weight of the Hill: 2
    Trial by Anvil: 1
    Feed the Furnace: 1
    Crack of Noon: 1
    Shout Down: 1
    Wildfire Rite: 1
    Giantkiller's Sling: 1

- name: Whisper Campaign
  description: Water and Air. Stay quiet, fly the Rooks over, and make your opponent ring the bell.
  slots:
    ascendant: Ilse, the Whispering Rain
  cards:
    Millrace: 10
    High Pass: 11
    Howling Strand: 3
    Chimney Rook: 3
    Rumour Finch: 3
    Hushwater Novice: 1
    Tideline Rook: 3
    Selkie Ferrywife: 2
    Gutter Magpie: 1
    Rime Warden: 2
    Fogbank Smuggler: 2
    Scapegoat: 1
    Speaker of the Rookery: 2
    Gallows Rook: 2
    Mistbank Heron: 1
    Cloudbank Courser: 1
    Anvilhead Roc: 1
    Ysolde, Voice of the Gale: 1
    Word Gets Round: 1
    Diving Bell: 1
    Eye of the Squall: 1
    Forked Sky: 2
    Dragged Under: 1
    Echo's Reckoning: 2
    Siren's Wage: 1
    Parish Constable: 1

- name: What the Marsh Keeps
  description: Water and Earth. Trade your Wights freely, then dig them up and win the long game.
  slots:
    ascendant: Old Mother Marl
  cards:
    Millrace: 8
    Fallow Field: 12
    Croaking Fen: 4
    Ditch Wight: 3
    Restless Tenant: 3
    Peat Shambler: 1
    Hedgerow Slinger: 2
    Lantern Wight: 3
    Almshouse Surgeon: 1
    Silt Oracle: 2
    Sexton of the Low Field: 1
    Cairn Keeper: 2
    Reeve of the Barrows: 2
    Bog Bride: 2
    Old Yew Warden: 2
    Mossgrave Elk: 3
    Walking Tor: 1
    Delta Behemoth: 1
    Grandmother Loam: 1
    What the Plough Finds: 1
    Unquiet Barrow: 1
    Hungry Acre: 1
    Sucking Mire: 1
    Dragged Under: 1
    Parish Constable: 1

- name: The Mountain Muster
  description: Air and Earth. Raise a crowd of Levies and Wisps, then make every one of them count.
  slots:
    ascendant: Tamsin, Warden of Peaks
  cards:
    High Pass: 10
    Fallow Field: 10
    Whistling Canyon: 4
    Barrow Beetle: 2
    Dust Hare: 2
    Apprentice Ringer: 2
    Wisp Shepherd: 3
    Rook of Good Omen: 2
    Steeplejack: 3
    Trophy Taker: 2
    Marshal of Zephyrs: 3
    Crag Griffin: 2
    Scarecrow Captain: 2
    Tolliver, First Ringer: 1
    Second Crop: 2
    Seeds on the Wind: 1
    Harvest Home: 2
    Change in the Weather: 1
    Called to Roost: 1
    Mesa Standard: 1
    Long Harvest: 1
    Forked Sky: 1
    Hungry Acre: 1
    Weight of the Hill: 1
