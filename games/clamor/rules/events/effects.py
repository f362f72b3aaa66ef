"""Events of what happens to cards and players."""

from typing import Literal

from decks.clamor.language.phrases import keyword_text
from decks.clamor.language.script import Lasts
from decks.clamor.language.step_text import LASTS
from decks.clamor.language.terms import AnyKeyword
from games.clamor.rules.events.marks import ExtraDamage, named
from games.engine.events import Event, Face, Names, counted, listed

_UNTIL = LASTS | {"next_turn": " for a round", "source": " for now"}


class PermanentEntered(Event, frozen=True, tag="permanent_entered"):
    seat: int
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} enters {names[self.seat]}'s battlefield."


class CreatureDied(Event, frozen=True, tag="creature_died"):
    seat: int
    card: Face
    sacrificed: bool

    def sentence(self, names: Names) -> str:
        how = "is sacrificed" if self.sacrificed else "dies"
        return f"{names[self.seat]}'s {self.card.name} {how}."


class CardRelocated(Event, frozen=True, tag="card_relocated"):
    """A face-up card goes to one of its owner's zones. A token ceases to exist instead."""

    owner: int
    card: Face
    zone: Literal["hand", "graveyard", "exile", "recovery"]
    thief: int | None = None
    token: bool = False

    def sentence(self, names: Names) -> str:
        if self.token:
            return f"{names[self.owner]}'s {self.card.name} leaves the battlefield and vanishes."
        where = {
            "hand": "returns to hand",
            "graveyard": "goes to the graveyard",
            "exile": "is exiled",
            "recovery": "goes to Recovery",
        }
        theft = "" if self.thief is None else f", and {names[self.thief]} may play it"
        return f"{names[self.owner]}'s {self.card.name} {where[self.zone]}{theft}."


class DeckMilled(Event, frozen=True, tag="deck_milled"):
    seat: int
    cards: tuple[Face, ...]

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s deck loses {named(self.cards)} to the graveyard."


class PermanentTurned(Event, frozen=True, tag="permanent_turned"):
    """An effect taps or untaps a card."""

    card: Face
    tapped: bool
    frozen: bool
    controller: int

    def sentence(self, names: Names) -> str:
        frozen = " and will miss its next untap phase" * (self.tapped and self.frozen)
        how = "tapped" if self.tapped else "untapped"
        return f"{names[self.controller]}'s {self.card.name} is {how}{frozen}."


class CreatureBoosted(Event, frozen=True, tag="creature_boosted"):
    card: Face
    power: int
    toughness: int
    keywords: tuple[AnyKeyword, ...]
    lasts: Lasts
    controller: int

    def sentence(self, names: Names) -> str:
        gains = [f"{self.power:+}/{self.toughness:+}"] if self.power or self.toughness else []
        gains += map(keyword_text, self.keywords)
        until = _UNTIL[self.lasts]
        return f"{names[self.controller]}'s {self.card.name} gets {listed(gains)}{until}."


class ControlGained(Event, frozen=True, tag="control_gained"):
    seat: int
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} takes control of {self.card.name}."


class CreatureDamaged(Event, frozen=True, tag="creature_damaged"):
    source: Face
    card: Face
    amount: int
    controller: int
    extra: tuple[ExtraDamage, ...] = ()

    def sentence(self, names: Names) -> str:
        victim = f"{names[self.controller]}'s {self.card.name}"
        return f"{self.source.name} deals {self.amount} damage to {victim}."


class CreatureHealed(Event, frozen=True, tag="creature_healed"):
    card: Face
    amount: int
    controller: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.controller]}'s {self.card.name} heals {self.amount} damage."


class LifeChanged(Event, frozen=True, tag="life_changed"):
    """Damage has a `source`."""

    seat: int
    change: int
    life: int
    source: Face | None = None
    extra: tuple[ExtraDamage, ...] = ()

    def sentence(self, names: Names) -> str:
        name, amount, life = names[self.seat], abs(self.change), max(0, self.life)
        if self.source:
            return f"{self.source.name} deals {amount} damage to {name}, who is at {life}."
        verb = "gains" if self.change > 0 else "loses"
        return f"{name} {verb} {amount} life and is at {life}."


class ClamorChanged(Event, frozen=True, tag="clamor_changed"):
    seat: int
    change: int
    clamor: int

    def sentence(self, names: Names) -> str:
        verb = "rises" if self.change > 0 else "falls"
        return f"{names[self.seat]}'s clamor {verb} by {abs(self.change)} to {self.clamor}."


class CardsShown(Event, frozen=True, tag="cards_shown"):
    """Hidden cards are revealed, or looked at by the `viewer`, who alone is told which."""

    owner: int
    viewer: int | None
    count: int
    cards: tuple[Face, ...] | None = None

    def sentence(self, names: Names) -> str:
        if self.viewer is None:
            return f"{names[self.owner]} reveals {named(self.cards or ())}."
        which = f": {named(self.cards)}" if self.cards else ""
        whose = "" if self.viewer == self.owner else f" of {names[self.owner]}'s"
        return f"{names[self.viewer]} looks at {counted(self.count, 'card')}{whose}{which}."


class CardHidden(Event, frozen=True, tag="card_hidden"):
    """A card goes to a `hand`, or to the `top` or the `bottom` of a deck. It may be secret."""

    owner: int
    place: str
    card: Face | None = None

    def sentence(self, names: Names) -> str:
        owner = names[self.owner]
        where = f"{owner}'s hand" if self.place == "hand" else f"the {self.place} of {owner}'s deck"
        return f"{self.card.name if self.card else 'A card'} goes to {where}."


class DeckShuffled(Event, frozen=True, tag="deck_shuffled"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s deck is shuffled."


class CardCopied(Event, frozen=True, tag="card_copied"):
    """A spell is copied, or the permanent `by` becomes a copy."""

    seat: int
    card: Face
    by: Face | None = None

    def sentence(self, names: Names) -> str:
        if self.by:
            return f"{names[self.seat]}'s {self.by.name} becomes a copy of {self.card.name}."
        return f"{names[self.seat]} copies {self.card.name}."


class CountersChanged(Event, frozen=True, tag="counters_changed"):
    card: Face
    counter: str
    change: int
    count: int
    controller: int

    def sentence(self, names: Names) -> str:
        how = "gets " if self.change > 0 else "loses "
        how += counted(abs(self.change), f"{self.counter} counter")
        return f"{names[self.controller]}'s {self.card.name} {how}, and has {self.count}."


class CreatureAltered(Event, frozen=True, tag="creature_altered"):
    """Its base stats are set, or it loses keywords."""

    card: Face
    power: int | None
    toughness: int | None
    loses: tuple[AnyKeyword, ...]
    lasts: Lasts
    controller: int

    def sentence(self, names: Names) -> str:
        stats = (("power", self.power), ("toughness", self.toughness))
        said = [f"has base {stat} {size}" for stat, size in stats if size is not None]
        said += [f"loses {keyword_text(word)}" for word in self.loses]
        return f"{names[self.controller]}'s {self.card.name} {listed(said)}{_UNTIL[self.lasts]}."


class DamagePrevented(Event, frozen=True, tag="damage_prevented"):
    source: Face
    amount: int

    def sentence(self, names: Names) -> str:
        return f"{self.amount} damage from {self.source.name} is prevented."


class ManaAdded(Event, frozen=True, tag="mana_added"):
    seat: int
    amount: int
    makes: str

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} adds {self.amount} {self.makes.title()} mana for this turn."


class ScarsChanged(Event, frozen=True, tag="scars_changed"):
    """By an effect, and not by the Ascendant's return."""

    seat: int
    change: int
    scars: int

    def sentence(self, names: Names) -> str:
        how = f"{'gains' if self.change > 0 else 'loses'} {counted(abs(self.change), 'Scar')}"
        return f"{names[self.seat]} {how}, and has {self.scars}."
