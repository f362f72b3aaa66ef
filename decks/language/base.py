"""What every game's card language provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Meta, Struct

if TYPE_CHECKING:
    from decks.language.grammar import Grammar

CardKey = Annotated[
    str,
    Meta(
        pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$",
        max_length=80,
        description="A card's identity. It survives renaming.",
    ),
]
CardName = Annotated[str, Meta(min_length=1, max_length=60)]


class Node(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A part of a card. Subclasses repeat `frozen=True, kw_only=True`."""


class Card(Node, frozen=True, kw_only=True, tag_field="kind"):
    """A card of any game. Its `kind` tag is unique across all games."""

    key: CardKey
    name: CardName
    flavor: Annotated[str, Meta(max_length=200, description="Text with no effect on play.")] = ""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Facets(Struct, frozen=True, kw_only=True):
    """What a card is searched, sorted and counted by, in terms common to all games."""

    colours: tuple[str, ...] = ()
    """Its elements or classes."""
    cost: int | None = None
    clamor: int | None = None
    rarity: str | None = None
    keywords: tuple[str, ...] = ()
    in_decks: bool = False
    """Whether players put it in decks, unlike tokens and bosses."""
    collectible: bool = False
    """Whether it is won in play and kept, as treasures are."""


class Problem(Struct, frozen=True):
    """One broken rule, of a card or a deck."""

    code: str
    message: str
    card: str | None = None
    field: str | None = None


class Slot(Struct, frozen=True):
    """A place in a deck for one named card, such as its Ascendant."""

    key: str
    heading: str
    in_deck: bool = False
    """Whether the card is one of the deck's own, rather than an extra."""


class DeckList(Struct, frozen=True):
    """Copies by card key, and the card key in each slot."""

    cards: dict[str, int]
    slots: dict[str, str] = {}

    def pile(self) -> list[str]:
        """Every copy, in an order that does not depend on how the list was typed."""
        return [key for key in sorted(self.cards) for _ in range(self.cards[key])]


C = TypeVar("C", bound=Card)


class Language(ABC, Generic[C]):
    """One game's cards and deck-building rules."""

    game: ClassVar[str]
    title: ClassVar[str]
    modes: ClassVar[tuple[str, ...]] = ()
    """The first is the default. A game without modes has the mode `None`."""
    card_type: ClassVar[Any]
    """The tagged union of the game's kinds of card."""
    glossary: ClassVar[Mapping[str, str]]
    """Each keyword as it is printed, and a sentence that explains it."""
    starter_folder: ClassVar[Path]
    """Holds the starter set: YAML files of cards, and `decks.yaml`."""
    grammar: ClassVar["Grammar | None"] = None
    text_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that `rules_text` stands in place of."""
    named_kinds: ClassVar[tuple[str, ...]] = ()
    """The kinds of card that rules text can name, such as tokens and keywords."""
    keyword_kind: ClassVar[str] = ""
    """The kind of card that a designer's own keyword is."""
    derived_columns: ClassVar[tuple[str, ...]] = ()
    """Columns that, for a kind with no such field, repeat what follows from the rest of a card."""

    def heading_by_words(self, name: str) -> str | None:
        """The column that a designer's own heading stands for: a field's, or `read_columns`'s."""
        return None

    def read_printed(self, data: dict[str, Any]) -> dict[str, Any]:
        """The data with a printed `cost`, `type_line` and `stats` turned into fields.

        Raises `InvalidCard`.
        """
        return data

    def read_columns(self, fields: dict[str, Any], cells: Mapping[str, str]) -> dict[str, str]:
        """A sheet's cells under the headings of their fields, given those of the row's kind.

        Raises `InvalidCard`.
        """
        return dict(cells)

    def derived_mistake(self, card: C, heading: str, cell: str) -> str | None:
        """Why a cell of the `derived_columns` disagrees with the card."""
        return None

    def cost_text(self, card: C) -> str | None:
        """The card's cost as it is printed, if it has one."""
        return None

    def cards_named(self, card: C) -> list[str]:
        """The keys of the tokens and the designers' keywords in the card's rules."""
        return []

    def read_text(self, text: str, data: Mapping[str, Any], cards: Mapping[str, C]) -> Any:
        """The fields that the text gives to a card with this other data, as plain data.

        Raises `UnreadableText`.
        """
        raise NotImplementedError(f"{self.title} has no grammar.")

    def cards_described(
        self, text: str, data: Mapping[str, Any], cards: Mapping[str, C]
    ) -> list[dict[str, Any]]:
        """Cards that the text describes in passing, such as tokens, and that `cards` lacks."""
        return []

    def can_cost_a_visit(self, card: C) -> bool:
        """Whether the card can make a match wait for a player who is not moving."""
        return False

    def summary(self, card: C) -> str:
        """What the card's face shows beside its name and rules text, in a few words."""
        return card.kind.title()

    def chosen_mode(self, mode: str | None) -> str | None:
        """The mode that someone asked for, or the default if they named none."""
        if not mode:
            return self.modes[0] if self.modes else None
        if mode not in self.modes:
            choices = f"Choose from: {', '.join(self.modes)}." if self.modes else "It has none."
            raise ValueError(f"{self.title} has no mode {mode!r}. {choices}")
        return mode

    @abstractmethod
    def slots(self, mode: str | None) -> tuple[Slot, ...]: ...

    @abstractmethod
    def fits(self, slot: Slot, card: C) -> bool: ...

    @abstractmethod
    def facets(self, card: C) -> Facets: ...

    @abstractmethod
    def text(self, card: C, cards: Mapping[str, C]) -> str:
        """The card's rules text, an ability to a line. `cards` names those it refers to."""

    @abstractmethod
    def draw(self, card: C, text: str, art_url: str | None) -> str:
        """The SVG elements of the card's face, given its rules text and any uploaded art."""

    @abstractmethod
    def check_card(self, card: C) -> list[Problem]:
        """What is wrong with a card by itself, beyond what its types can say."""

    @abstractmethod
    def check_catalogue(self, cards: Mapping[str, C]) -> list[Problem]:
        """What is wrong between cards: broken references, or something a match needs missing."""

    @abstractmethod
    def check_deck(self, deck: DeckList, cards: Mapping[str, C], mode: str | None) -> list[Problem]:
        """Every deck-building rule that the deck breaks. Its keys are all in `cards`."""
