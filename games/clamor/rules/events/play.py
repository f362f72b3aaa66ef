"""Events of what players do."""

from typing import Literal

from games.clamor.rules.events.marks import Assault, Block, Mark, named, series, targeting
from games.engine.events import Event, Face, Names, counted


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
        rest = f" and puts {named(self.bottomed)} on the bottom" if self.bottomed else ""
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
            + named(tuple(a.attacker for a in self.attacks if a.target == mark))
            for mark in dict.fromkeys(attack.target for attack in self.attacks)
        ]
        return f"{names[self.seat]} attacks {', and '.join(fronts)}."


class BlockersDeclared(Event, frozen=True, tag="blockers_declared"):
    """A player who has creatures but was `unable` to block with any was not asked."""

    seat: int
    blocks: tuple[Block, ...]
    unable: Literal["tapped", "not_allowed"] | None = None

    def sentence(self, names: Names) -> str:
        if self.unable:
            return f"{names[self.seat]} has no creature that can block."
        blocks = [f"{block.attacker.name} with {block.blocker.name}" for block in self.blocks]
        return f"{names[self.seat]} {f'blocks {series(blocks)}' if blocks else 'does not block'}."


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
