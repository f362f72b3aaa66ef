"""What makes a card, or a catalogue, senseless although its types are right."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec.structs import astuple

from decks.clash.language.abilities import ClashCreate, is_spell
from decks.clash.language.ability_lint import ability_faults
from decks.clash.language.cards import (
    MOST_COST,
    Building,
    ClashCard,
    ClashTrait,
    Combatant,
    Hero,
    Housing,
    Village,
)
from decks.clash.language.parts import ClashFilter
from decks.clash.language.text import keyword_lines
from decks.clash.language.vocabulary import is_free_word, tag_of, tags_of
from decks.language.base import Node, Problem
from decks.language.words import words_of

Fault = tuple[str, str, str]
"""A code, a field and a message."""


def card_problems(card: ClashCard) -> list[Problem]:
    return [Problem(code, message, card.key, field) for code, field, message in _faults(card)]


def catalogue_gaps(cards: Mapping[str, ClashCard]) -> list[Problem]:
    needs = (
        (Village, "no_village", "Every match starts with a village, and there is none."),
        (Hero, "no_hero", "Hero Battle needs a hero, and there is none."),
    )
    return [*_references(cards)] + [
        Problem(code, message)
        for kind, code, message in needs
        if not any(isinstance(card, kind) for card in cards.values())
    ]


def _faults(card: ClashCard) -> Iterator[Fault]:
    for place, ability in enumerate(card.abilities or ()):
        for message in islice(ability_faults(ability, card.kind), 1):
            yield "senseless", f"abilities[{place}]", message
    if isinstance(card, ClashTrait):
        yield from _trait_faults(card)
        return
    if card.subtypes and not re.fullmatch(r"[A-Z][a-z]+( [A-Z][a-z]+)*", card.subtypes):
        yield "malformed", "subtypes", "Write words of plain letters, each with a capital."
    if len(set(traits := card.traits or ())) < len(traits):
        yield "repeated_keyword", "traits", "List each keyword once."
    if isinstance(card, Village):
        return
    if card.cost.total > MOST_COST:
        yield "cost_too_high", "cost", f"A card may cost at most {MOST_COST} in all."
    if isinstance(card, Hero) and not card.cost.total:
        yield "free_hero", "cost", "A hero's cost is the turn it arrives, so it is at least 1."
    if not isinstance(card, Building):
        yield from _keyword_faults(card)
    elif card.housing == Housing() and not (card.supports or card.abilities or card.traits):
        yield "no_effect", "housing", "Give it a class, a bonus or room for more villagers."


def _trait_faults(trait: ClashTrait) -> Iterator[Fault]:
    if not trait.abilities:
        yield "no_effect", "abilities", "Say what the keyword does."
    if not trait.reminder.isprintable() or re.search(r"[()\[\]]", trait.reminder):
        yield "malformed", "reminder", "Write one line, with no brackets."
    if not any(is_free_word(word.text) for word in words_of(trait.name) if word.text.isalpha()):
        yield "malformed", "name", "A keyword's name needs a word that the rules do not use."


def _references(cards: Mapping[str, ClashCard]) -> Iterator[Problem]:
    wanted: list[tuple[str, str]] = []
    known: set[str] = set()
    for key, card in cards.items():
        known |= tags_of(card.name, getattr(card, "subtypes", "") or "")
        for trait in getattr(card, "traits", ()) or ():
            if not isinstance(cards.get(trait), ClashTrait):
                yield Problem("unknown_card", f"There is no keyword {trait}.", key, "traits")
        for part in _parts(card.abilities or ()):
            if isinstance(part, ClashCreate):
                known |= tags_of(part.name, part.name)
            elif isinstance(part, ClashFilter) and part.subtype:
                wanted.append((key, part.subtype))
    for key, subtype in wanted:
        if tag_of(subtype) not in known:
            message = f"No card or token has the name or the subtype {subtype}."
            yield Problem("unknown_subtype", message, key, "abilities")


def _parts(node: object) -> Iterator[object]:
    yield node
    for part in (
        astuple(node) if isinstance(node, Node) else node if isinstance(node, tuple) else ()
    ):
        yield from _parts(part)


def _keyword_faults(card: Combatant) -> Iterator[Fault]:
    abilities = card.abilities or ()
    if is_spell(abilities) and (keyword_lines(card) or card.traits or abilities[1:]):
        yield "senseless", "abilities", "A spell is never in play, so it has nothing else."
    if len(set(card.keywords)) < len(card.keywords):
        yield "repeated_keyword", "keywords", "List each keyword once."
    if "over_channel" not in card.keywords:
        if card.channel_limit:
            yield "missing_keyword", "channel_limit", "This needs the over_channel keyword."
    elif card.life == 1:
        yield "no_effect", "life", "Over Channel must leave 1 life, so it needs 2 or more."
    for field, bonus in (("sneak_attack", card.sneak_attack), ("waylay", card.waylay)):
        if bonus and "shroud" not in card.keywords:
            yield "missing_keyword", field, "This needs the shroud keyword."
        if bonus and not (bonus.attack or bonus.defense):
            yield "no_effect", field, "Give it some attack or defense."
