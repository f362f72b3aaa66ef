"""From rules text to a Clash card's fields."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import msgspec

from decks.clash.language import abilities as a
from decks.clash.language.ability_lint import is_title
from decks.clash.language.ability_text import ability_text
from decks.clash.language.cards import ClashCard, ClashTrait
from decks.clash.language.line_builder import LineBuilder
from decks.clash.language.part_builder import SELF, Fields, merged, phrases_in
from decks.clash.language.printed import with_facts
from decks.clash.language.script_builder import SPELLS, LineItems
from decks.clash.language.typed_text import as_one_line, placed_in, with_brackets_read
from decks.clash.language.vocabulary import GRAMMAR
from decks.language.grammar import Name, ParsedLine, Phrase
from decks.language.refusals import Senseless, UnreadableText
from decks.language.reminders import without_printed_reminders

_SPECIAL_CASES = frozenset(
    [
        "ambush_bonus",
        "cannot_use",
        "channelling",
        "channelling_once",
        "described",
        "heals_for",
        "ignores_armor__true",
        "gangs_with",
        "nickname",
        "paying_to",
        "provokes",
        "rules__cannot_be_face_down",
        "villager",
        "when__is_waylaid",
        "when__sneak_attacks",
        "waylaid",
        "where__enemy_village",
        "where__your_village",
    ]
)
"""Rules for wordings that more general rules would also take, in a sense that nobody means."""


def read_text(text: str, data: Mapping[str, Any], cards: Mapping[str, ClashCard]) -> Fields:
    subtypes = data["subtypes"] if isinstance(data.get("subtypes"), str) else ""
    builder = LineBuilder(str(data.get("kind")), str(data.get("name")), subtypes)
    text = with_brackets_read(without_printed_reminders(text.replace("\r\n", "\n"), cards.values()))
    if SPELLS.isdisjoint(builder.subtypes):
        return _read(text, data, cards, builder)
    try:
        return _read(as_one_line(text), data, cards, builder)
    except UnreadableText as error:
        raise UnreadableText(placed_in(text, error.problem)) from None


def _read(
    text: str, data: Mapping[str, Any], cards: Mapping[str, ClashCard], builder: LineBuilder
) -> Fields:
    lines = GRAMMAR.read(text, builder.kind, builder.name, _names(text, cards, builder))
    abilities: list[a.Ability] = []
    facts: Fields = {}
    fields: Fields = {}
    reach = 0
    for line in lines:
        items = _meaning(line, builder)
        abilities += [item for item in items if not isinstance(item, dict)]
        try:
            facts = merged(facts, *(item for item in items if isinstance(item, dict)))
            if builder.kind in ("building", "village") or a.is_spell(abilities):
                reach = facts.pop("least_range", reach)
            fields = with_facts(data, facts)
        except Senseless as fault:
            raise line.refusal("senseless", str(fault)) from None
    written = msgspec.to_builtins(abilities)
    if reach and written == (written := _within(reach, written)):
        raise lines[0].refusal("senseless", "Nothing on this card has a use for its Range.")
    return fields | ({"abilities": written} if abilities else {})


def _names(text: str, cards: Mapping[str, ClashCard], builder: LineBuilder) -> dict[str, Name]:
    tribes = {
        word for card in cards.values() for word in (getattr(card, "subtypes", "") or "").split()
    }
    names = {word: Name("SUBTYPE", word) for word in {*tribes, *builder.subtypes} - {"Spell"}}
    names |= {c.name: Name("TRAIT", key) for key, c in cards.items() if isinstance(c, ClashTrait)}
    for word in re.findall(r"[^\W\d_]{3,}", builder.name):
        # A Skeleton King may speak of Skeletons, or make a 1/0/1 Skeleton.
        other_use = re.search(rf"\b{word}e?s\b|/\d+ (\w+ )?{word}\b|\b{word} tokens?\b", text)
        if word not in names and not other_use and (is_title(word) or not word.isascii()):
            names[word] = Name("NICKNAME", word)
    if builder.name.startswith("The "):
        names[builder.name.removeprefix("The ")] = Name("SELF", SELF)
    return names


def _meaning(line: ParsedLine, builder: LineBuilder) -> LineItems:
    """That of the most particular readings that make sense."""

    def rank(reading: Phrase) -> int:
        if reading.parts[0].rule in ("bare_spell", "bare_item"):
            return 100 * (1 if SPELLS.intersection(builder.subtypes) else -1) + particulars(reading)
        return particulars(reading)

    def particulars(reading: Phrase) -> int:
        rules = [each.rule for each in phrases_in(reading)]
        again = max(0, rules.count("nickname") - 1)
        return len(_SPECIAL_CASES.intersection(rules)) + ("villager" in rules) + again

    ranked: dict[int, list[Phrase]] = {}
    for reading in line.readings:
        ranked.setdefault(rank(reading) if line.readings[1:] else 0, []).append(reading)
    refusals = []
    for _, readings in sorted(ranked.items(), reverse=True):
        try:
            items: LineItems = replace(line, readings=readings).meaning(builder.build, _described)
        except UnreadableText as refusal:
            if refusal.problem.code != "senseless":
                raise
            refusals.append(refusal)
        else:
            return items
    raise refusals[0]


def _described(items: LineItems) -> str:
    abilities = [ability_text(item) for item in items if not isinstance(item, dict)]
    return " / ".join(abilities) or "Keywords"


def _within(reach: int, data: Any) -> Any:
    """The Range of a card that does not fight is how far its abilities reach."""
    if isinstance(data, list | tuple):
        return type(data)(_within(reach, each) for each in data)
    if not isinstance(data, dict):
        return data
    data = {field: _within(reach, value) for field, value in data.items()}
    if data.get("where") in ("in_range", "row_in_range"):
        return data | {
            "where": "within" if data["where"] == "in_range" else "target_row",
            "reach": reach,
        }
    which = data["to"]["filter"] if "op" in data and "to" in data else None
    if which and data["op"] != "sacrifice" and which["where"] in ("anywhere", "target_row"):
        where = "within" if which["where"] == "anywhere" else "target_row"
        which |= {"where": where, "reach": which["reach"] or reach}
    return data
