"""What the cards of Clamor say: their language, their face and the starter set."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from decks.clamor import face
from decks.clamor.language import ability_lint, columns, deck_rules, lint, printed, reader
from decks.clamor.language.cards import (
    Behaviour,
    Castable,
    ClamorCard,
    Creature,
    OwnKeyword,
    Source,
    Token,
    Treasure,
    elements_of,
)
from decks.clamor.language.phrases import cost_text, keyword_text
from decks.clamor.language.text import card_text
from decks.language.base import DeckList, Facets, Language, Problem, Slot


class ClamorLanguage(Language[ClamorCard]):
    game = "clamor"
    title = "Clamor"
    card_type = ClamorCard
    starter_folder = Path(__file__).with_name("starter_set")
    glossary = {
        "Charge": "It can attack on the turn that it arrives.",
        "Flying": "Only creatures with Flying or Skywatch can block it.",
        "Skywatch": "It can block creatures that have Flying.",
        "Cannot block": "It never blocks, but attacks as usual.",
        "Enters tapped": "It arrives tapped, and untaps in its controller's next untap phase.",
        "Resound": "When it is blocked, damage beyond what kills its blockers hits the player.",
        "Aggro": "While this boss lives, it is the only thing that anyone can attack.",
        "Cannot attack": "It never attacks, but blocks as usual.",
        "Must attack": "It attacks in each of its controller's turns if it can.",
        "Unblockable": "It cannot be blocked.",
        "Menace": "It takes two or more creatures to block it.",
        "Vigilance": "Attacking does not tap it.",
        "First strike": "It deals its combat damage before creatures without this do.",
        "Double strike": "It deals combat damage both with First strike and afterwards.",
        "Deathtouch": "Any damage that it deals to a creature destroys that creature.",
        "Lifelink": "Its controller gains as much life as it deals damage.",
        "Hexproof": "Its controller's opponents cannot target it.",
        "Untargetable": "Nobody can target it.",
        "Indestructible": "Neither damage nor being destroyed removes it.",
        "Stays tapped": "It does not untap in its controller's untap phase.",
        "Flash": "It can be cast whenever a Reaction could be, and counts as one.",
        "Uncounterable": "It cannot be countered.",
        "Silenced": "It has lost the keywords and abilities that it had.",
        "Legendary": "You can control only one copy of it at a time.",
        "Attach": "In your main phase, pay this much mana to put it on one of your creatures.",
        "Prey": "The player whom the boss strikes next.",
    }
    grammar = reader.GRAMMAR
    text_fields = ("keywords", "target", "effects", "abilities", "sacrifice_creature", "script")
    named_kinds = ("token", "keyword", "behaviour")
    keyword_kind = "keyword"
    derived_columns = ("element",)

    def read_printed(self, data: dict[str, Any]) -> dict[str, Any]:
        return printed.read_printed(data)

    def derived_mistake(self, card: ClamorCard, heading: str, cell: str) -> str | None:
        return columns.element_mistake(card, cell)

    def cost_text(self, card: ClamorCard) -> str | None:
        return cost_text(card.cost) if isinstance(card, Castable) else None

    def cards_named(self, card: ClamorCard) -> list[str]:
        return [key for _, _, key in lint.named_cards(card)]

    def read_text(self, text: str, data: Mapping[str, Any], cards: Mapping[str, ClamorCard]) -> Any:
        return reader.read_text(text, data, cards)

    def cards_described(
        self, text: str, data: Mapping[str, Any], cards: Mapping[str, ClamorCard]
    ) -> list[dict[str, Any]]:
        return reader.tokens_described(text, data, cards)

    def can_cost_a_visit(self, card: ClamorCard) -> bool:
        return ability_lint.asks_others(card)

    def slots(self, mode: str | None) -> tuple[Slot, ...]:
        return (deck_rules.ASCENDANT,)

    def fits(self, slot: Slot, card: ClamorCard) -> bool:
        return isinstance(card, Creature)

    def facets(self, card: ClamorCard) -> Facets:
        marks = [mark for mark in ("legendary", "aggro") if getattr(card, mark, False)]
        lines = getattr(card, "script", None) or ()
        marks += [word for line in lines for word in getattr(line, "words", ())]
        return Facets(
            colours=()
            if isinstance(card, Behaviour | OwnKeyword)
            else elements_of(card) or ("neutral",),
            cost=card.cost.total if isinstance(card, Castable) else None,
            clamor=getattr(card, "clamor", None),
            rarity=getattr(card, "rarity", None),
            keywords=tuple(map(keyword_text, (*marks, *getattr(card, "keywords", ())))),
            in_decks=isinstance(card, Castable | Source),
            collectible=isinstance(card, Treasure),
        )

    def text(self, card: ClamorCard, cards: Mapping[str, ClamorCard]) -> str:
        return card_text(card, cards)

    def summary(self, card: ClamorCard) -> str:
        facts = [card.kind.title()]
        if isinstance(card, Creature | Token):
            facts = [f"{facts[0]} {face.printed_stats(card)}"]
        if isinstance(card, Castable):
            facts.append(f"costs {cost_text(card.cost)}")
        if clamor := getattr(card, "clamor", 0):
            facts.append(f"clamor {clamor}")
        return ", ".join(facts)

    def draw(self, card: ClamorCard, text: str, art_url: str | None) -> str:
        return face.draw(card, text, self.facets(card), art_url)

    def check_card(self, card: ClamorCard) -> list[Problem]:
        return lint.check_card(card)

    def check_catalogue(self, cards: Mapping[str, ClamorCard]) -> list[Problem]:
        return lint.check_catalogue(cards)

    def check_deck(
        self, deck: DeckList, cards: Mapping[str, ClamorCard], mode: str | None
    ) -> list[Problem]:
        return list(deck_rules.check_deck(deck, cards))


LANGUAGE = ClamorLanguage()
