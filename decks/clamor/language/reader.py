"""Clamor's rules text, read into the fields of a card."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from decks.clamor.language.builders.lines import Field, Lines, LinesBuilder
from decks.clamor.language.builders.tokens import Description
from decks.clamor.language.cards import Action, ClamorCard, Token
from decks.clamor.language.phrases import KEYWORDS, plural
from decks.clamor.language.terms import Cost
from decks.clamor.language.text import line_text
from decks.language.grammar import MAX_TEXT, Grammar, Name, ParsedLine
from decks.language.refusals import UnreadableText
from decks.language.reminders import without_printed_reminders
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
    "nonflying": "non flying",
    "you've": "you have",
    "they've": "they have",
    "you're": "you is",
    "they're": "they is",
    "haven't": "have not",
    "hasn't": "have not",
    "didn't": "did not",
    "wasn't": "was not",
    "won't": "don't",
    "may not": "cannot",
    "till": "until",
    "eot": "end of turn",
    "dmg": "damage",
    "sac": "sacrifice",
    "comes in": "enters",
    "enemy player": "opponent",
    "opposing player": "opponent",
    "enemy hero": "opponent",
    "receive": "get",
    "spend": "pay",
    "attacker or blocker": "attacking or blocking creature",
    "exhaust": "tap",
    "immediately": "",
    "caster": "controller",
    "extra": "additional",
    "take control": "gain control",
    "summon": "create",
    "t": "tap",
    "clamour": "clamor",
    "track": "clamor",
    "clamor track": "clamor",
    "clamor total": "clamor",
    "clamor level": "clamor",
    "clamor value": "clamor",
    "hp": "health",
    "max": "maximum",
    "round up": "rounded up",
    "round down": "rounded down",
    "colourless": "neutral",
    "generic": "neutral",
    "discard pile": "graveyard",
    "wielder": "bearer",
    "wearer": "bearer",
    "flier": "flying creature",
    "flyer": "flying creature",
    "attacker": "attacking creature",
    "blocker": "blocking creature",
    "ally": "friendly creature",
    "foe": "opponent",
    "his owner": "its owner",
    "her owner": "its owner",
    "everyone": "each player",
    "active boss": "boss",
    "current boss": "boss",
    "living boss": "boss",
    "most expensive": "costliest",
    "highest-cost": "costliest",
    "lowest-cost": "cheapest",
    "highest-power": "strongest",
    "lowest-power": "weakest",
    "than any": "than each",
    "entered the battlefield": "entered",
    "entered play": "entered",
    "arrived": "entered",
    "enter the field": "enters",
    "arrives on the battlefield": "enters",
    "comes onto the battlefield": "enters",
    "reach a": "hit a",
    "reach the": "hit the",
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
_ENDING_IN_IE = ("zombie", "faerie", "pixie", "genie", "valkyrie", "selkie", "kelpie", "magpie")
_OTHER_KEYWORDS = (
    "aggro, attach, basic source, cannot be blocked, cannot be countered, defender, dual source, "
    "flash, flashback, legendary, mill, prey, scry, surveil, uncounterable"
)
_RULE_IN_BRACKETS = re.compile(
    r"\((\d+/\d+(,? (with |and )?(charge|flying|skywatch|resound))*|round(ed)? (up|down)"
    r"|(only |limit |use this only )?once [^()]*?|(to a |up to a )?(max|min)(imum)?\b[^()]*?"
    r"|(or )?\d+ (?![^()]*/)[^()]*?\bif\b[^()]*?|[^()]*?\binstead)\.?\)",
    re.IGNORECASE,
)
_SYMBOL_IN_BRACKETS = re.compile(r"[(\[](\d+[FWAEN]*|[FWAENT]+|[Tt]ap)[)\]]")
_NAMES = {"token": "TOKEN", "keyword": "KEYWORD", "behaviour": "BEHAVIOUR"}
_ANY_CARD = Action(key="card", name="Card", cost=Cost())


def _new_subtype(word: Word) -> Name | None:
    """A word with a capital is a subtype, unless it looks like a slip for one of the grammar's."""
    if re.fullmatch("X?[FWAEN]{1,5}", word.text):
        return Name("SYMBOL", word.text)
    if (
        not (word.text.istitle() and word.text.isalpha() and word.text.isascii())
        or len(word.text) < 3
    ):
        return None
    if _looks_known(word.stem):
        return None
    name = word.stem.removesuffix("ve") + "f" if word.text.endswith(("lves", "rves")) else word.stem
    singular = word.text.lower().removesuffix("s")
    return Name("SUBTYPE", (singular if singular in _ENDING_IN_IE else name).title())


@lru_cache(maxsize=1024)
def _looks_known(stem: str) -> bool:
    known = [*GRAMMAR.vocabulary, *_NOT_SUBTYPES]
    return bool(process.extractOne(stem, known, scorer=fuzz.ratio, score_cutoff=90))


GRAMMAR = Grammar(
    Path(__file__).with_name("clamor.lark"),
    _SYNONYMS,
    _new_subtype,
    [*(keyword.replace("_", " ") for keyword in KEYWORDS), *_OTHER_KEYWORDS.split(", ")],
)


def read_text(
    text: str,
    data: Mapping[str, Any],
    cards: Mapping[str, ClamorCard],
    wanted: list[Description] | None = None,
) -> dict[str, Any]:
    kind, name = str(data.get("kind")), str(data.get("name"))
    fields: dict[str, Any] = {}
    script: list[s.Line] = []
    text = without_printed_reminders(text[: MAX_TEXT + 1], cards.values())
    # Brackets hold reminders, which are not read, so those that hold a rule are taken off.
    text = _RULE_IN_BRACKETS.sub(lambda found: f",{found[1]} ".ljust(len(found[0])), text)
    text = _SYMBOL_IN_BRACKETS.sub(lambda found: f" {found[1]} ", text)
    if kind == "source" and re.fullmatch(
        r"\s*\((\{T\}|Tap)\W+add [^()]*\)\s*", text, re.IGNORECASE
    ):
        text = text.replace("(", " ").replace(")", " ")
    for line in GRAMMAR.read(text, kind, name, _token_words(text) | _names(kind, data, cards)):
        meant = line.meaning(
            lambda p: LinesBuilder(kind, cards, wanted).build(p), lambda m: _said(m, cards)
        )
        for part in meant:
            if isinstance(part, Field):
                _set(fields, part, line, data)
            elif kind == "source" and (makes := _made_by(part)):
                fields["makes"] = _makes(fields.get("makes", []) + makes, line, data)
            else:
                _add(script, part, line)
    if kind == "source" and script and not (fields.get("makes") or data.get("makes")):
        raise line.refusal("senseless", "A Source needs a line such as “Tap: Add Fire”.")
    marks = s.ScriptKeywords(words=fields.pop("words", ()), keywords=fields.pop("own", ()))
    script = [marks] * (marks != s.ScriptKeywords()) + script
    return fields | ({"script": msgspec.to_builtins(script)} if script else {})


def tokens_described(
    text: str, data: Mapping[str, Any], cards: Mapping[str, ClamorCard]
) -> list[dict[str, Any]]:
    """Those that the text gives stats to, and that are not among the cards."""
    wanted: list[Description] = []
    if re.search(r"(?<![-+\d])\d+ ?/ ?\d", text[:MAX_TEXT]):
        with suppress(UnreadableText):
            read = str(read_text(text, data, cards, wanted))
            return [w.definition() for n, w in enumerate(wanted) if f"'wanted-{n}'" in read]
    return []


def _names(kind: str, data: Mapping[str, Any], cards: Mapping[str, ClamorCard]) -> dict[str, Name]:
    tribes = {getattr(card, "subtypes", None) or "" for card in cards.values()}
    names: dict[str, Name] = {}
    for word in {*" ".join((*tribes, str(data.get("subtypes") or "")[:40])).title().split()}:
        names |= dict.fromkeys(_spellings(word), Name("SUBTYPE", word))
    for key, card in cards.items():
        if card.kind in ("token", "keyword") or (card.kind, kind) == ("behaviour", "boss"):
            spellings = _spellings(card.name) if isinstance(card, Token) else (card.name,)
            names |= dict.fromkeys(spellings, Name(_NAMES[card.kind], key))
    # Korrin the Bold may call himself Korrin.
    first, *rest = str(data.get("name")).split(" ")
    if rest[1:] and rest[0] in ("the", "of") and first not in names:
        names[first] = Name("SELF", "self")
    return names


def _token_words(text: str) -> dict[str, Name]:
    """A token's name may hold words of the grammar, as a Bell Ringer's does."""
    said = " ".join(re.findall(r"\d/\d+ ((?:[A-Z][a-z]+ )+)(?:creature )?token", text)).split()
    plain = {"creature", "neutral", *KEYWORDS}
    return {word: Name("SUBTYPE", word) for word in said if word.lower() not in plain}


@lru_cache(maxsize=4096)
def _spellings(name: str) -> tuple[str, ...]:
    return name, plural(name), name.removesuffix("f") + "ves"


def _said(meant: Lines, cards: Mapping[str, ClamorCard]) -> str:
    said = [str(m.value) if isinstance(m, Field) else line_text(_ANY_CARD, m, cards) for m in meant]
    return " ".join(said).replace("this action", "this").replace("This action", "This")


def _set(fields: dict[str, Any], field: Field, line: ParsedLine, data: Mapping[str, Any]) -> None:
    name, value = field
    if name == "mark" and value in ("legendary", "aggro"):
        name, value = value, True
    elif name == "mark":
        has_field = data.get("kind") in ("creature", "artifact", "equipment", "token")
        name = "keywords" if value in shorthand.FIELD_KEYWORDS and has_field else "words"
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


def _made_by(line: s.Line) -> list[str]:
    """The elements, if this is how a Source is tapped for its mana."""
    match line:
        case s.ScriptAbility(steps=[s.ScriptMana(amount=1) as mana]):
            plain = s.ScriptAbility(cost=s.ScriptCost(tap=True), steps=(mana,))
            return [*mana.makes] if line == plain else []
    return []


def _makes(makes: list[str], line: ParsedLine, data: Mapping[str, Any]) -> list[str]:
    """Any element pays a Neutral pip, so Neutral beside another adds nothing."""
    makes = [element for element in dict.fromkeys(makes) if element != "neutral"] or makes[:1]
    given = data.get("makes") or makes
    if not isinstance(given, list | tuple) or {*map(str, given)} != set(makes):
        raise line.refusal("senseless", "These are not the elements that the Source makes.")
    return makes
