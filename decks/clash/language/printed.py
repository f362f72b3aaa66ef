"""A card's printed facts as fields: its cost, type line and stats, and those in its text."""

import re
from collections.abc import Mapping
from typing import Any

from decks.clash.language.terms import CLASSES
from decks.language.base import Problem
from decks.language.refusals import InvalidCard, Senseless

Fields = dict[str, Any]

MAX_PRINTED = 200
_KINDS = {kind: kind for kind in ("unit", "hero", "building", "village", "trait")}
_KINDS |= {"keyword": "trait", "creature": "unit", "attacker": "unit", "attacking": "unit"}
_SPELLS = dict.fromkeys(("spell", "action", "event", "tactic", "sorcery"), "Spell")
_SPELLS |= dict.fromkeys(("item", "equipment", "attachment"), "Item")
COLOURS = {name: name for name in CLASSES} | {
    "white": "generic",
    "yellow": "divine",
    "gray": "fighter",
    "grey": "fighter",
    "purple": "rogue",
    "rainbow": "arcane",
    "any": "generic",
    "neutral": "generic",
}
_LETTERS = {"w": "generic", "d": "divine", "f": "fighter", "r": "rogue", "a": "arcane"}
BLANK = ("", "-", "\u2013", "\u2014", "n/a", "none")
_OF_UNITS = {
    "gains": "keywords",
    "least_range": "range",
    **{same: same for same in ("healing", "channel_limit", "sneak_attack", "waylay")},
}


def read_printed(data: Fields) -> Fields:
    data = dict(data)
    for field in ("type_line", "cost"):
        if isinstance(text := data.get(field), str) and len(text) > MAX_PRINTED:
            raise bad_field(field, f"Use at most {MAX_PRINTED} characters.")
    if isinstance(line := data.pop("type_line", None), str):
        data |= _type_line(line)
    if isinstance(cost := data.get("cost"), str | int) and not isinstance(cost, bool):
        data["cost"] = read_cost(str(cost))
        if not data["cost"] and data.get("kind") in ("village", "trait"):
            del data["cost"]
    if isinstance(stats := data.pop("stats", None), str) and stats.strip().lower() not in BLANK:
        data |= _stats(stats, data)
    return data


def with_facts(data: Mapping[str, Any], facts: Fields) -> Fields:
    """The fields that the facts in a card's text give it. Raises `Senseless`."""
    kind, facts = data.get("kind"), dict(facts)
    found: Fields = {"traits": facts.pop("traits")} if "traits" in facts and kind != "trait" else {}
    if kind in ("unit", "hero"):
        found |= {field: facts.pop(fact) for fact, field in _OF_UNITS.items() if fact in facts}
        found |= {"keywords": sorted(found["keywords"])} if "keywords" in found else {}
    if kind == "building":
        parts = {"housing_attack": "attack", "housing_defense": "defense", "class": "class"}
        if housing := {field: facts.pop(fact) for fact, field in parts.items() if fact in facts}:
            found["housing"] = housing
        if "more_room" in facts:
            found["supports"] = facts.pop("more_room")
    if kind == "village":
        found |= {"supports": facts.pop("supports")} if "supports" in facts else {}
        said = [fact for fact in facts if fact.startswith("villager_")]
        if villager := {fact.removeprefix("villager_"): facts.pop(fact) for fact in said}:
            given = data.get("villager")
            found["villager"] = (given if isinstance(given, dict) else {}) | villager
    elif kind != "trait" and "circle" in facts:
        found["circle"] = facts.pop("circle")
    if facts:
        how = " Write \u201cThis has \u2026\u201d." if kind == "trait" else ""
        raise Senseless(f"A {kind} cannot have that.{how}")
    for field in ("supports", "circle", "villager"):
        if field in found and data.get(field) and not _agrees(data[field], found[field]):
            raise Senseless(f"The card's {field} is given as something else too. Change both.")
    if "circle" in found and not data.get("circle") and found["circle"] == usual_circle(data):
        del found["circle"]
    return found


def _agrees(given: object, written: object) -> bool:
    if isinstance(given, dict) and isinstance(written, dict):
        return all(written.get(field) == value for field, value in given.items())
    return given == written


def usual_circle(data: Mapping[str, Any]) -> Fields:
    cost = data["cost"] if isinstance(data.get("cost"), dict) else {}
    return {"class": next((c for c in CLASSES[1:] if cost.get(c)), "generic"), "amount": 1}


def bad_field(field: str, message: str) -> InvalidCard:
    return InvalidCard([Problem("malformed", message, None, field)])


def _type_line(line: str) -> Fields:
    words = re.findall(r"[^\W\d_]+", line)
    kinds = {_KINDS[word.lower()] for word in words if word.lower() in _KINDS}
    kinds -= {"unit"} if "hero" in kinds else {"building"} if "village" in kinds else set()
    spell = [_SPELLS[word.lower()] for word in words if word.lower() in _SPELLS][:1]
    if len(kinds) + len(spell) != 1:
        raise bad_field("type_line", "Write Unit, Hero, Building, Village, Spell, Item or Keyword.")
    known = (*_KINDS, *_SPELLS, *COLOURS, "card")
    subtypes = spell + [word.title() for word in words if word.lower() not in known]
    found = (
        {"kind": "unit", "attack": 0, "defense": 0, "life": 1} if spell else {"kind": min(kinds)}
    )
    return found | ({"subtypes": " ".join(subtypes)} if subtypes else {})


def read_cost(text: str) -> dict[str, int]:
    """`1 generic + 2 fighter`, `2 Gray, 1 White`, `1FF` or `{1}{F}{F}`."""
    cost: dict[str, int] = {}
    plain = re.sub(r"\band\b|\bvillagers?\b|[{}+,()]", " ", text[:MAX_PRINTED].lower()).strip()
    if plain in (*BLANK, "free"):
        return cost
    for digits, word, stray in re.findall(r"(\d{0,3}) ?([a-z]*)|(\S)", plain):
        if word in COLOURS:
            parts = [(COLOURS[word], int(digits or 1))]
        elif not stray and set(word) <= _LETTERS.keys():
            parts = [("generic", int(digits or 0)), *((_LETTERS[letter], 1) for letter in word)]
        else:
            raise bad_field("cost", "Write a cost as \u201c1 generic + 2 fighter\u201d, or 1FF.")
        for name, amount in parts:
            cost[name] = cost.get(name, 0) + amount
    return {name: amount for name, amount in cost.items() if amount}


def _stats(text: str, data: Fields) -> Fields:
    found = re.fullmatch(r"\s*(\d{1,3})\s*/\s*(\d{1,3})\s*/\s*(\d{1,3})\s*", text)
    if not found or data.get("kind") not in ("unit", "hero", "village"):
        raise bad_field("stats", "A unit or a village's villager has attack/defense/life: 3/6/4.")
    stats = dict(zip(("attack", "defense", "life"), map(int, found.groups()), strict=True))
    if data["kind"] != "village":
        return stats
    villager = data.get("villager")
    return {"villager": (villager if isinstance(villager, dict) else {}) | stats}
