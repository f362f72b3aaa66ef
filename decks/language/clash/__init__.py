"""The card language of Clash of Realms."""

from collections.abc import Mapping

from decks.language.base import DeckList, Facets, Language, Problem, Slot
from decks.language.clash import deck_rules, lint
from decks.language.clash.cards import Building, ClashCard, Village
from decks.language.clash.text import GLOSSARY, keyword_lines, rules_text


class ClashLanguage(Language[ClashCard]):
    game = "clash"
    title = "Clash of Realms"
    modes = (deck_rules.ANNIHILATION, deck_rules.HERO_BATTLE)
    card_type = ClashCard
    glossary = GLOSSARY

    def slots(self, mode: str | None) -> tuple[Slot, ...]:
        return deck_rules.slots(mode)

    def fits(self, slot: Slot, card: ClashCard) -> bool:
        return deck_rules.fits(slot, card)

    def facets(self, card: ClashCard) -> Facets:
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
        return rules_text(card)

    def check_card(self, card: ClashCard) -> list[Problem]:
        return lint.card_problems(card)

    def check_catalogue(self, cards: Mapping[str, ClashCard]) -> list[Problem]:
        return lint.catalogue_gaps(cards)

    def check_deck(
        self, deck: DeckList, cards: Mapping[str, ClashCard], mode: str | None
    ) -> list[Problem]:
        return deck_rules.deck_problems(deck, cards, mode)


LANGUAGE = ClashLanguage()
