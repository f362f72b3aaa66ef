"""What the cards of Clash of Realms say: their language, their face and the starter set."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from decks.clash import face
from decks.clash.language import abilities, columns, deck_rules, headings, lint, printed, reader
from decks.clash.language.cards import Building, ClashCard, ClashTrait, Village
from decks.clash.language.text import GLOSSARY, cost_text, keyword_lines, rules_text
from decks.clash.language.vocabulary import GRAMMAR
from decks.language.base import DeckList, Facets, Language, Problem, Slot


class ClashLanguage(Language[ClashCard]):
    game = "clash"
    title = "Clash of Realms"
    modes = (deck_rules.ANNIHILATION, deck_rules.HERO_BATTLE)
    card_type = ClashCard
    starter_folder = Path(__file__).with_name("starter_set")
    glossary = GLOSSARY
    grammar = GRAMMAR
    text_fields = (
        "keywords",
        "range",
        "healing",
        "channel_limit",
        "sneak_attack",
        "waylay",
        "housing",
        "traits",
        "abilities",
    )
    named_kinds = ("trait",)
    keyword_kind = "trait"

    def heading_by_words(self, name: str) -> str | None:
        return headings.heading_by_words(name)

    def read_printed(self, data: dict[str, Any]) -> dict[str, Any]:
        return printed.read_printed(data)

    def read_columns(self, fields: dict[str, Any], cells: Mapping[str, str]) -> dict[str, str]:
        return columns.read_columns(fields, cells)

    def cost_text(self, card: ClashCard) -> str | None:
        return None if isinstance(card, ClashTrait | Village) else cost_text(card.cost)

    def cards_named(self, card: ClashCard) -> list[str]:
        return [] if isinstance(card, ClashTrait) else list(card.traits or ())

    def read_text(self, text: str, data: Mapping[str, Any], cards: Mapping[str, ClashCard]) -> Any:
        return reader.read_text(text, data, cards)

    def can_cost_a_visit(self, card: ClashCard) -> bool:
        return any(map(abilities.can_ask_out_of_turn, card.abilities or ()))

    def slots(self, mode: str | None) -> tuple[Slot, ...]:
        return deck_rules.slots(mode)

    def fits(self, slot: Slot, card: ClashCard) -> bool:
        return deck_rules.fits(slot, card)

    def facets(self, card: ClashCard) -> Facets:
        if isinstance(card, ClashTrait):
            return Facets()
        if isinstance(card, Village):
            return Facets(colours=(card.villager.class_,), in_decks=True)
        colours, keywords = card.cost.colours, tuple[str, ...]()
        if not isinstance(card, Building):
            keywords = tuple(keyword_lines(card))
        elif card.housing.class_:
            colours = tuple(dict.fromkeys((card.housing.class_, *colours)))
        return Facets(
            colours=colours or ("generic",), cost=card.cost.total, keywords=keywords, in_decks=True
        )

    def text(self, card: ClashCard, cards: Mapping[str, ClashCard]) -> str:
        return rules_text(card, cards)

    def summary(self, card: ClashCard) -> str:
        kind = card.kind.title()
        if isinstance(card, ClashTrait | Village):
            return kind
        cost = f"costs {cost_text(card.cost)}" if card.cost.total else "free"
        if isinstance(card, Building):
            return f"{kind}, {cost}"
        if abilities.is_spell(card.abilities or ()):
            return f"Spell, {cost}"
        return f"{kind} {card.attack}/{card.defense}/{card.life}, {cost}"

    def draw(self, card: ClashCard, text: str, art_url: str | None) -> str:
        return face.draw(card, text, self.facets(card), art_url)

    def check_card(self, card: ClashCard) -> list[Problem]:
        return lint.card_problems(card)

    def check_catalogue(self, cards: Mapping[str, ClashCard]) -> list[Problem]:
        return lint.catalogue_gaps(cards)

    def check_deck(
        self, deck: DeckList, cards: Mapping[str, ClashCard], mode: str | None
    ) -> list[Problem]:
        return deck_rules.deck_problems(deck, cards, mode)


LANGUAGE = ClashLanguage()
