"""Clamor's rules text, read into the fields of a card."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from decks.clamor.language.builders.lines import Field, Lines, LinesBuilder
from decks.clamor.language.cards import Action, ClamorCard, Token
from decks.clamor.language.phrases import plural
from decks.clamor.language.terms import Cost, Keyword
from decks.clamor.language.text import line_text
from decks.language.grammar import Grammar, Name, ParsedLine
from decks.language.words import Word

_SYNONYMS = {
    "haste": "charge",
    "reach": "skywatch",
    "trample": "resound",
    "land": "source",
    "instant": "reaction",
    "sorcery": "action",
    "colorless": "neutral",
    "color": "element",
    "colour": "element",
    "equip": "attach",
    "behavior": "behaviour",
    "mana value": "cost",
    "mana cost": "cost",
    "opposing": "enemy",
    "allied": "friendly",
    "arrives": "enters",
    "appears": "enters",
    "spawns": "enters",
    "nonland": "non source",
    "nonsource": "non source",
    "noncreature": "non creature",
    "nonartifact": "non artifact",
    "nontoken": "non token",
    "nonlegendary": "non legendary",
    "nonbasic": "non basic",
    "that's": "that is",
}
_NOT_SUBTYPES: tuple[str, ...] = (
    "enchantment",
    "planeswalker",
    "aura",
    "gold",
    "hybrid",
    "dual",
    "multicolored",
)
_NOT_SUBTYPES += ("white", "blue", "black", "red", "green", "minion", "unit", "scar", "recovery")
_NAMES = {"token": "TOKEN", "keyword": "KEYWORD", "behaviour": "BEHAVIOUR"}
_ANY_CARD = Action(key="card", name="Card", cost=Cost())


def _new_subtype(word: Word) -> Name | None:
    """A word with a capital is a subtype, unless it looks like a slip for one of the grammar's."""
    if (
        not (word.text.istitle() and word.text.isalpha() and word.text.isascii())
        or len(word.text) < 3
    ):
        return None
    known = [*GRAMMAR.vocabulary, *_NOT_SUBTYPES]
    if process.extractOne(word.stem, known, scorer=fuzz.ratio, score_cutoff=85):
        return None
    name = word.stem.removesuffix("ve") + "f" if word.text.endswith(("lves", "rves")) else word.stem
    return Name("SUBTYPE", name.title())


GRAMMAR = Grammar(Path(__file__).with_name("clamor.lark"), _SYNONYMS, _new_subtype)


def read_text(
    text: str, data: Mapping[str, Any], cards: Mapping[str, ClamorCard]
) -> dict[str, Any]:
    kind = str(data.get("kind"))
    fields: dict[str, Any] = {}
    script: list[s.Line] = []
    for line in GRAMMAR.read(text, kind, str(data.get("name")), _names(kind, data, cards)):
        meant = line.meaning(
            lambda p: LinesBuilder(kind, cards).build(p), lambda m: _said(m, cards)
        )
        for part in meant:
            if isinstance(part, Field):
                _set(fields, part, line, data)
            else:
                _add(script, part, line)
        if kind == "source":
            fields["makes"] = _makes(script, line, data)
    marks = s.ScriptKeywords(words=fields.pop("words", ()), keywords=fields.pop("own", ()))
    script = [marks] * (marks != s.ScriptKeywords()) + script
    return fields | ({"script": msgspec.to_builtins(script)} if script else {})


def _names(kind: str, data: Mapping[str, Any], cards: Mapping[str, ClamorCard]) -> dict[str, Name]:
    tribes = [
        str(data.get("subtypes") or "")[:40],
        *(getattr(c, "subtypes", None) or "" for c in cards.values()),
    ]
    names: dict[str, Name] = {}
    for word in {word.title() for words in tribes for word in words.split()}:
        spellings = (word, plural(word), word.removesuffix("f") + "ves")
        names |= dict.fromkeys(spellings, Name("SUBTYPE", word))
    for key, card in cards.items():
        if card.kind in ("token", "keyword") or (card.kind, kind) == ("behaviour", "boss"):
            name = Name(_NAMES[card.kind], key)
            spellings = (card.name, plural(card.name), card.name.removesuffix("f") + "ves")
            names |= dict.fromkeys(spellings if isinstance(card, Token) else spellings[:1], name)
    return names


def _said(meant: Lines, cards: Mapping[str, ClamorCard]) -> str:
    said = [str(m.value) if isinstance(m, Field) else line_text(_ANY_CARD, m, cards) for m in meant]
    return " ".join(said).replace("this action", "this").replace("This action", "This")


def _set(fields: dict[str, Any], field: Field, line: ParsedLine, data: Mapping[str, Any]) -> None:
    name, value = field
    if name == "mark" and value in ("legendary", "aggro"):
        name, value = value, True
    elif name == "mark":
        has_field = data.get("kind") in ("creature", "artifact", "equipment", "token")
        name = "keywords" if value in get_args(Keyword) and has_field else "words"
    if name in ("keywords", "words", "own"):
        value = tuple(dict.fromkeys((*fields.get(name, ()), value)))
    elif name == "behaviours" and isinstance(deck := data.get(name), list | tuple) and deck:
        if {*map(str, deck)} != set(value):
            raise line.refusal("senseless", "These are not the boss's behaviours.")
        return
    elif name == "attach" and fields.get(name, data.get(name) or value) != value:
        raise line.refusal("senseless", "The card has another Attach cost.")
    fields[name] = value


def _add(script: list[s.Line], new: s.Line, line: ParsedLine) -> None:
    """What a spell does may run over several lines, which are one spell."""
    old = next((each for each in script if isinstance(each, s.ScriptSpell)), None)
    if old is None or not isinstance(new, s.ScriptSpell):
        script.append(new)
        return
    if any(shorthand.within((old, new), s.ScriptMode)):
        raise line.refusal("senseless", "A spell with modes does nothing else. Put this in each.")
    steps = _shifted(new.steps, len(old.targets))
    script[script.index(old)] = replace(
        old, steps=old.steps + steps, targets=old.targets + _shifted(new.targets, len(old.targets))
    )


def _shifted(part: Any, by: int) -> Any:
    if isinstance(part, s.ScriptNamed) and part.word == "target":
        return replace(part, slot=part.slot + by)
    if isinstance(part, s.Part):
        return replace(part, **{f: _shifted(getattr(part, f), by) for f in part.__struct_fields__})
    return tuple(_shifted(item, by) for item in part) if isinstance(part, tuple) else part


def _makes(script: list[s.Line], line: ParsedLine, data: Mapping[str, Any]) -> list[str]:
    match script:
        case [s.ScriptAbility(steps=[s.ScriptMana(amount=1) as mana]) as ability]:
            given = data.get("makes") or mana.makes
            if (
                ability.cost == s.ScriptCost(tap=True)
                and isinstance(given, list | tuple)
                and {*map(str, given)} == set(mana.makes)
            ):
                script.clear()
                return list(mana.makes)
    raise line.refusal("senseless", "A Source only taps for the one or two elements that it makes.")
