"""Scenario positions for players whose names are not known yet, and two busy ones."""

import json
from collections.abc import Sequence

from tests.harness.player import Json


def named(position: Json, names: Sequence[str]) -> Json:
    """In `position`, `players` is a list by seat, and elsewhere they are written `@0` to `@3`."""
    text = json.dumps(position | {"players": dict(zip(names, position["players"], strict=True))})
    for seat, name in enumerate(names):
        text = text.replace(f'"@{seat}"', json.dumps(name))
    written: Json = json.loads(text)
    return written


def _tapped(card: str) -> Json:
    return {"card": card, "tapped": True}


CROWDED_CLAMOR: Json = {
    "round": 9,
    "boss": {"card": "The Cinder Toll", "health": 17, "full_health": 30, "prey": "@2"},
    "players": [
        {
            "life": 21,
            "clamor": 14,
            "ascendant": "Orsa, the Last Alarm",
            "deaths": 2,
            "scars": 1,
            "sources": {"fire": 5, "air": 2},
            "hand": [
                *("Wildfire Rite", "Crack of Noon", "Flarewing Drake", "Ember Vent"),
                *("Skyrocket Lancer", "Clinker Colossus"),
            ],
            "graveyard": ["Cinder Urchin", "Spit of Embers", "Sound the Muster"],
            "battlefield": [
                *("Kiln Hound", "Foundry Ogre", "Warband", "Warband", "Ash Moth"),
                {"card": "Brand of the Vanguard", "attached_to": "Kiln Hound"},
                {"card": "Bellows Witch", "new": True},
                *("Riot Brazier", "Cracked Clapper", "Beacon Ridge"),
            ],
        },
        {
            "life": 26,
            "clamor": 6,
            "ascendant": "Maren, Who Stills the Sea",
            "sources": {"water": 7},
            "hand": ["Deny"] * 3,
            "graveyard": ["Deny", "Black Ice"],
            "battlefield": [
                *("Weir Sentry", "Rime Warden", "Mistbank Heron", "Listening Pool"),
                *(_tapped("Trench Sleeper"), "Tide Archivist"),
            ],
        },
        {
            "life": 9,
            "clamor": 23,
            "ascendant": "Grandmother Loam",
            "sources": {"earth": 8},
            "hand": ["Deep Roots"] * 2,
            "graveyard": ["Barrow Beetle", "Quarry Boar", "Deep Roots", "Hungry Acre"],
            "battlefield": [
                *("Grandmother Loam", "Old Yew Warden", "Cairn Keeper", "Levy", "Levy"),
                {"card": "Walking Tor", "damage": 2},
                {"card": "Ancestor's Mattock", "attached_to": "Cairn Keeper"},
                *(_tapped("Mossgrave Elk"), "Bronze Heart"),
            ],
        },
        {
            "life": 17,
            "clamor": 11,
            "ascendant": "Ysolde, Voice of the Gale",
            "sources": {"air": 6},
            "hand": ["High Pass"] * 4,
            "battlefield": [
                *("Gale Wisp", "Gale Wisp", "Steeple Swift", "Rooftop Crier"),
                *(_tapped("Anvilhead Roc"), _tapped("Squall Dancer"), "Tattling Chimes"),
            ],
        },
    ],
}

CROWDED_CLASH: Json = {
    "round": 11,
    "players": [
        {
            "hand": ["Pikeman", "Lancer", "Trebuchet", "Militia", "Hill Fort", "Drill Yard"],
            "deck": ["Militia"] * 38,
            "discard": ["Outrider", "Militia"],
            "no_mans_land": ["Shield Bearer", {"card": "Pit Brawler", "damage": 2}, "Crossbowman"],
            "rows": [
                {
                    "buildings": ["Barracks", "Palisade"],
                    "villagers": ["Barracks", "Barracks", "Village"],
                    "units": ["Gate Warden", {"card": "Maul Sergeant", "taxed": True}],
                },
                {"village": "Market Town", "buildings": ["Granary"], "villagers": 2},
            ],
        },
        {
            "hand": ["Militia"] * 4,
            "deck": ["Militia"] * 41,
            "no_mans_land": [{"card": "Assassin", "face_down": True}, "Highwayman"],
            "rows": [
                {
                    "buildings": ["Thieves' Den"],
                    "villagers": ["Thieves' Den", "Village"],
                    "units": [{"card": "Ditch Lurker", "face_down": True}],
                    "raiders": [{"card": "Outrider", "owner": "@0"}],
                },
                {"village": "Smugglers' Cove", "villagers": 1},
            ],
        },
        {
            "hand": ["Militia"] * 3,
            "deck": ["Militia"] * 40,
            "no_mans_land": [{"card": "Holy Avenger", "damage": 1, "taxed": True}],
            "rows": [
                {
                    "buildings": ["Chapel"],
                    "villagers": ["Chapel", "Chapel"],
                    "units": ["Temple Guard", "Field Chaplain", "Sun Archer"],
                }
            ],
        },
        {
            "hand": ["Militia"] * 5,
            "deck": ["Militia"] * 39,
            "rows": [
                {"ruins": True, "units": ["Clay Golem"]},
                {
                    "village": "Ley Crossing",
                    "buildings": ["Mage Tower"],
                    "villagers": ["Mage Tower"],
                    "units": ["Pyromancer", "Frost Weaver"],
                },
            ],
        },
    ],
}
