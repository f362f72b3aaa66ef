"""Reading a cost, a type line and power/toughness as they are printed on a card."""

import re
from collections.abc import Callable
from typing import Any, get_args

from decks.clamor.language.cards import Castable, ClamorCard
from decks.clamor.language.terms import ELEMENTS
from decks.language.base import Problem
from decks.language.refusals import InvalidCard, Senseless

MAX_PRINTED = 100
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(ClamorCard)}
_OTHER_NAMES = {"behavior": "behaviour", "sorcery": "action", "instant": "reaction"}
_ELEMENT = "(?:fire|water|air|earth|[fwae])"
_PIP = re.compile(
    rf"(?:(?P<count>[0-9]{{1,2}}) ?)?(?P<name>neutral|(?:fire|water|air|earth)(?:/{_ELEMENT})?)"
    rf"|(?P<number>[0-9]{{1,2}})|(?P<letter>{_ELEMENT}/{_ELEMENT}|[fwaenx])|[\s{{}}()+,]"
)
_BY_LETTER = {element[0]: element for element in ELEMENTS}


def read_cost(text: str) -> dict[str, Any]:
    """`2FF`, `{2}{F}{F}`, `2 Neutral + 2 Fire`, `{F/W}` or `XF`, as the fields of a cost."""
    cost: dict[str, Any] = {}
    text = text.lower().strip().strip("-\u2013\u2014")
    if _PIP.sub("", text):
        raise Senseless("Write a cost as 2FF, {2}{F}{F} or 2 Neutral + 2 Fire.")
    for pip in _PIP.finditer(text):
        name = pip["name"] or pip["letter"] or (pip["number"] and "neutral")
        count = int(pip["count"] or pip["number"] or 1)
        if name == "x":
            if cost.get("x"):
                raise Senseless("A cost has X at most once.")
            cost["x"] = True
        elif name and "/" in name:
            named = {_BY_LETTER[half[0]] for half in name.split("/")}
            pair = "/".join(element for element in ELEMENTS if element in named)
            cost["hybrid"] = cost.get("hybrid", []) + [pair] * count
        elif name:
            cost[_BY_LETTER[name[0]]] = cost.get(_BY_LETTER[name[0]], 0) + count
    return cost


def read_printed(data: dict[str, Any]) -> dict[str, Any]:
    data = dict(data)
    readers: dict[str, Callable[[str, dict[str, Any]], dict[str, Any]]] = {
        "type_line": _type_line,
        "stats": _stats,
        "cost": _cost,
    }
    for field, read in readers.items():
        if type(data.get(field)) not in (str, int):
            continue
        text = str(data.pop(field))
        try:
            if len(text) > MAX_PRINTED:
                raise Senseless(f"Use at most {MAX_PRINTED} characters.")
            fields = read(text, data)
            if clashes := [f for f in fields if data.get(f) not in (None, "", fields[f])]:
                raise Senseless(f"This disagrees with the card's {clashes[0]}.")
        except Senseless as error:
            raise InvalidCard([Problem("malformed", str(error), None, field)]) from None
        data |= fields
    if data.get("kind") == "boss" and "name" in data:
        data = {"element": "neutral", "behaviours": []} | data
    return data


def _cost(text: str, data: dict[str, Any]) -> dict[str, Any]:
    cost, kind = read_cost(text), _KINDS.get(str(data.get("kind")), Castable)
    return {"cost": cost} if any(cost.values()) or issubclass(kind, Castable) else {}


def _stats(text: str, data: dict[str, Any]) -> dict[str, Any]:
    if not text.strip(" -\u2013\u2014"):
        return {}
    found = re.fullmatch(r"\s*([0-9]{1,3}|\*)\s*/\s*([0-9]{1,3}|\*)\s*", text)
    if not found:
        raise Senseless("Write power and toughness as 2/3, with * for one that the text gives.")
    if data.get("kind") == "boss" and found[1] == found[2] in ("0", "*"):
        return {}
    return {"power": int(found[1].replace("*", "0")), "toughness": int(found[2].replace("*", "1"))}


def _type_line(text: str, data: dict[str, Any]) -> dict[str, Any]:
    words = re.findall(r"[^\W_]+(?:'\w+)?", text)
    small = [_OTHER_NAMES.get(word.lower(), word.lower()) for word in words]
    kinds = set(small) & _KINDS.keys()
    for special, general in (
        ("token", "creature"),
        ("equipment", "artifact"),
        ("treasure", "artifact"),
        ("treasure", "token"),
        ("behaviour", "boss"),
    ):
        kinds -= {general} if special in kinds else set()
    if len(kinds) != 1:
        raise Senseless(f"Name one kind of card: {', '.join(map(str, _KINDS))}.")
    fields: dict[str, Any] = {"kind": kinds.pop()}
    if "legendary" in small:
        fields["legendary"] = True
    elements = [word for word in small if word in ELEMENTS]
    if elements and fields["kind"] in ("boss", "source"):
        fields |= {"element": elements[0]} if fields["kind"] == "boss" else {"makes": elements}
    known = {*_KINDS, *ELEMENTS, "legendary", "basic", "dual"}
    if rest := [word for word, plain in zip(words, small, strict=True) if plain not in known]:
        fields["subtypes"] = " ".join(word.capitalize() for word in rest)
    return fields
