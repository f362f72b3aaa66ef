"""What players are told about a match of Clamor."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from decks.clamor.language.ability_text import LASTS
from decks.clamor.language.phrases import keyword_text
from decks.clamor.language.script import Lasts
from decks.clamor.language.terms import AnyKeyword
from games.engine.events import Event, Face, Names, counted, listed

_UNTIL = LASTS | {"next_turn": " for a round"}


class Mark(Struct, frozen=True, gc=False):
    """What a spell, an ability or an attack is aimed at: a player's `seat`, or a `card`."""

    seat: int | None = None
    card: Face | None = None
    damage: int | None = None
    """Its share of divided damage."""
    controller: int | None = None
    """Whose the card is. The boss is nobody's."""

    def name(self, names: Names) -> str:
        name = self.card.name if self.card else names[self.seat or 0]
        return f"{name} ({self.damage})" if self.damage else name


class Assault(Struct, frozen=True, gc=False):
    attacker: Face
    target: Mark


class Block(Struct, frozen=True, gc=False):
    blocker: Face
    attacker: Face


def targeting(targets: tuple[Mark, ...], names: Names) -> str:
    marks = [_whose(mark.controller, names) + mark.name(names) for mark in targets]
    return f", targeting {_series(marks)}" if marks else ""


def _whose(controller: int | None, names: Names) -> str:
    return "" if controller is None else f"{names[controller]}'s "


def _series(parts: Iterable[str]) -> str:
    """A list that stays clear when a name has a comma, as many legendaries do."""
    *most, last = parts
    if any("," in part for part in most):
        return f"{'; '.join(most)}; and {last}"
    return listed([*most, last])


def _named(cards: tuple[Face, ...]) -> str:
    return _series(card.name for card in cards)


class MulliganTaken(Event, frozen=True, tag="mulligan_taken"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} takes a mulligan."


class OpeningHandKept(Event, frozen=True, tag="opening_hand_kept"):
    """Only the player is told which cards are `bottomed`."""

    seat: int
    count: int
    bottomed: tuple[Face, ...] | None = None

    def sentence(self, names: Names) -> str:
        rest = f" and puts {_named(self.bottomed)} on the bottom" if self.bottomed else ""
        return f"{names[self.seat]} keeps {counted(self.count, 'card')}{rest}."


class DeckCut(Event, frozen=True, tag="deck_cut"):
    seat: int
    card: Face
    cost: int

    def sentence(self, names: Names) -> str:
        return f"The cut of {names[self.seat]}'s deck shows {self.card.name}, costing {self.cost}."


class CutWon(Event, frozen=True, tag="cut_won"):
    seat: int
    tied: bool

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} wins the {'toss' if self.tied else 'cut'} and goes first."


class SourcePlayed(Event, frozen=True, tag="source_played"):
    seat: int
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.card.name}."


class SpellCast(Event, frozen=True, tag="spell_cast"):
    seat: int
    card: Face
    targets: tuple[Mark, ...]

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} casts {self.card.name}{targeting(self.targets, names)}."


class SpellEnded(Event, frozen=True, tag="spell_ended"):
    card: Face
    how: Literal["resolved", "countered", "fizzled"]

    def sentence(self, names: Names) -> str:
        how = {
            "resolved": "resolves",
            "countered": "is countered",
            "fizzled": "has no target left and does nothing",
        }
        return f"{self.card.name} {how[self.how]}."


class AbilityActivated(Event, frozen=True, tag="ability_activated"):
    seat: int
    card: Face
    targets: tuple[Mark, ...]

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} uses {self.card.name}{targeting(self.targets, names)}."


class TriggerFired(Event, frozen=True, tag="trigger_fired"):
    seat: int
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s {self.card.name} triggers."


class EquipmentAttached(Event, frozen=True, tag="equipment_attached"):
    seat: int
    card: Face
    bearer: Face

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} attaches {self.card.name} to {self.bearer.name}."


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
        return f"{names[self.seat]}'s deck loses {_named(self.cards)} to the graveyard."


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


class ScarGained(Event, frozen=True, tag="scar_gained"):
    seat: int
    scars: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s Ascendant returns with {counted(self.scars, 'Scar')}."


class AscendantRested(Event, frozen=True, tag="ascendant_rested"):
    seat: int
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} leaves {self.card.name} in the graveyard."


class AttackersDeclared(Event, frozen=True, tag="attackers_declared"):
    seat: int
    attacks: tuple[Assault, ...]

    def sentence(self, names: Names) -> str:
        fronts = [
            f"{mark.name(names)} with "
            + _named(tuple(a.attacker for a in self.attacks if a.target == mark))
            for mark in dict.fromkeys(attack.target for attack in self.attacks)
        ]
        return f"{names[self.seat]} attacks {', and '.join(fronts)}."


class BlockersDeclared(Event, frozen=True, tag="blockers_declared"):
    seat: int
    blocks: tuple[Block, ...]

    def sentence(self, names: Names) -> str:
        blocks = [f"{block.attacker.name} with {block.blocker.name}" for block in self.blocks]
        return f"{names[self.seat]} {f'blocks {_series(blocks)}' if blocks else 'does not block'}."


class BellRung(Event, frozen=True, tag="bell_rung"):
    seat: int
    threshold: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} reaches {self.threshold} clamor, and the bell rings!"


class BellWaits(Event, frozen=True, tag="bell_waits"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s bell waits until the living boss is dead."


class BossWithdrew(Event, frozen=True, tag="boss_withdrew"):
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} withdraws before the next boss, and leaves no treasure."


class BossSpawned(Event, frozen=True, tag="boss_spawned"):
    card: Face
    ringer: int
    health: int
    attack: int
    aggro: bool = False

    def sentence(self, names: Names) -> str:
        size = f"{self.health} health and {self.attack} attack"
        aggro = " It has Aggro: players cannot attack each other." * self.aggro
        return f"{self.card.name} answers {names[self.ringer]}'s bell, with {size}.{aggro}"


class BossStruck(Event, frozen=True, tag="boss_struck"):
    """The boss begins its strike, which can still be blocked."""

    card: Face
    seat: int
    attack: int

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} strikes at {names[self.seat]} for {self.attack}."


class BehaviourFlipped(Event, frozen=True, tag="behaviour_flipped"):
    boss: Face
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.boss.name} flips {self.card.name}."


class BossDamaged(Event, frozen=True, tag="boss_damaged"):
    source: Face
    card: Face
    amount: int
    health: int

    def sentence(self, names: Names) -> str:
        blow = f"{self.source.name} deals {self.amount} damage to {self.card.name}"
        return f"{blow}, which has {self.health} health left."


class BossChanged(Event, frozen=True, tag="boss_changed"):
    card: Face
    health: int
    attack: int
    resound: bool

    def sentence(self, names: Names) -> str:
        resound = ", with Resound on its next strike" * self.resound
        return f"{self.card.name} now has {self.health} health and {self.attack} attack{resound}."


class BossSlain(Event, frozen=True, tag="boss_slain"):
    card: Face
    killer: int | None

    def sentence(self, names: Names) -> str:
        if self.killer is None:
            return f"{self.card.name} dies, and nobody claims it."
        return f"{names[self.killer]} slays {self.card.name}!"


class TreasureFound(Event, frozen=True, tag="treasure_found"):
    seat: int
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} finds the treasure {self.card.name}."


class BossTriggered(Event, frozen=True, tag="boss_triggered"):
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} triggers."


class TargetsChosen(Event, frozen=True, tag="targets_chosen"):
    """For a trigger, or for the copy of a spell."""

    seat: int
    card: Face
    targets: tuple[Mark, ...]

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} aims {self.card.name}{targeting(self.targets, names)}."


class ChoiceMade(Event, frozen=True, tag="choice_made"):
    """Whether a player did what a card said that they may."""

    seat: int
    card: Face
    accepted: bool

    def sentence(self, names: Names) -> str:
        verb = "takes" if self.accepted else "passes up"
        return f"{names[self.seat]} {verb} what {self.card.name} offers."


class CardsShown(Event, frozen=True, tag="cards_shown"):
    """Hidden cards are revealed, or looked at by the `viewer`, who alone is told which."""

    owner: int
    viewer: int | None
    count: int
    cards: tuple[Face, ...] | None = None

    def sentence(self, names: Names) -> str:
        if self.viewer is None:
            return f"{names[self.owner]} reveals {_named(self.cards or ())}."
        which = f": {_named(self.cards)}" if self.cards else ""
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


EVENT_TYPES: tuple[type[Event], ...] = tuple(
    event for event in Event.__subclasses__() if event.__module__ == __name__
)
