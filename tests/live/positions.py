"""A mid-game duel of each game, for tests to vary."""

BOSS = {"card": "The Cinder Toll", "health": 20, "attack": 9, "prey": "@0"}
ARMY = ["Foundry Ogre", "Kiln Hound", "Levy", "Bellows Witch"]
HAND = ["Ember Vent", "Crack of Noon", "Wildfire Rite", "Feed the Furnace", "Kiln Hound", "Deny"]


def clamor(own=(), theirs=(), **more):
    ana = {"hand": HAND, "sources": {"fire": 6}, "battlefield": ARMY}
    ben = {"battlefield": ["Quarry Boar", "Walking Tor", "Weir Sentry"]}
    ana |= {"ascendant": "Orsa, the Last Alarm"}
    return {"round": 5, "boss": BOSS, "players": [ana | dict(own), ben | dict(theirs)]} | more


def clash(own=(), theirs=(), **more):
    home = {"buildings": ["Barracks"], "villagers": ["Barracks", "Village"]}
    ana = {
        "hand": ["Militia", "Pikeman", "Hill Fort", "Poacher"],
        "deck": ["Militia"] * 9,
        "rows": [home],
        "no_mans_land": ["Shield Bearer", "Pikeman"],
    }
    ben = {"rows": [home], "no_mans_land": ["Holy Avenger"]}
    return {"round": 5, "players": [ana | dict(own), ben | dict(theirs)]} | more


def front(*units):
    return {"no_mans_land": list(units)}
