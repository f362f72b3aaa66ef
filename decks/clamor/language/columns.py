"""A sheet's Element column, which for most kinds of card only repeats what the card says."""

import re

from decks.clamor.language.cards import Boss, Castable, ClamorCard, Source, elements_of
from decks.clamor.language.phrases import cost_text, series
from decks.clamor.language.terms import ELEMENTS

_NONE = {"neutral", "n", "none", "colorless", "colourless", "generic", "and", "or"}
_SEVERAL = re.compile(r"multi\w*|dual|hybrid|gold")
_BY_LETTER = {element[0]: element for element in ELEMENTS}


def element_mistake(card: ClamorCard, cell: str) -> str | None:
    """Why the cell does not say this card's elements."""
    own = {element for element in elements_of(card) if element != "neutral"}
    said: set[str] = set()
    for word in set(re.findall(r"\w+", cell[:200].lower())) - _NONE:
        said |= {_BY_LETTER[c] for c in word} if set(word) <= _BY_LETTER.keys() else {word}
    if isinstance(card, Boss) or said - _NONE == own:
        return None
    if len(own) > 1 and _SEVERAL.fullmatch(cell.strip().lower()):
        return None
    elements = series([e.title() for e in ELEMENTS if e in own], "and") or "Neutral"
    if isinstance(card, Castable):
        return (
            f"A card's element comes from its cost, and {cost_text(card.cost)} makes it "
            f"{elements}. Change the cost, or this cell."
        )
    if isinstance(card, Source):
        return f"A Source's element comes from the mana that it makes, so this one is {elements}."
    return f"An element comes from a cost, and a {card.kind} has none. Empty the cell."
