"""What players are told. A face-down card is never named."""

from typing import Literal

from msgspec import Struct

from games.engine.events import Event, Face, Names, counted, listed


class Figure(Struct, frozen=True, gc=False):
    """A card or villager on the board. Villagers and face-down cards have no `key`."""

    id: int
    seat: int
    key: str | None
    name: str

    def words(self, names: Names) -> str:
        return f"{names[self.seat]}'s {self.name}"


class Place(Struct, frozen=True, gc=False):
    """A row as it was called at the time. No man's land has no `seat`."""

    row: int
    seat: int | None
    name: str

    def words(self, names: Names, viewer: int | None = None) -> str:
        if self.seat is None:
            return self.name
        return f"your {self.name}" if self.seat == viewer else f"{names[self.seat]}'s {self.name}"


class BlowSum(Struct, frozen=True, gc=False):
    """The `attacks` that `armor` comes off, and those that Bypass it, with every bonus."""

    attacks: tuple[int, ...]
    bypassing: tuple[int, ...]
    armor: int


class AmbushBonus(Struct, frozen=True, gc=False):
    """What a unit gains for the fight that turns it face up."""

    keyword: Literal["waylay", "sneak_attack"]
    attack: int
    armor: int


class VillageFounded(Event, frozen=True, tag="village_founded"):
    card: Figure
    place: Place

    def sentence(self, names: Names) -> str:
        which = "" if self.place.name == "village" else f" as their {self.place.name}"
        return f"{names[self.card.seat]} founds {self.card.name}{which}."


class BuildingRaised(Event, frozen=True, tag="building_raised"):
    card: Figure
    place: Place

    def sentence(self, names: Names) -> str:
        return f"{names[self.card.seat]} builds {self.card.name} in their {self.place.name}."


class UnitMustered(Event, frozen=True, tag="unit_mustered"):
    card: Figure
    place: Place

    def sentence(self, names: Names) -> str:
        at_home = self.place.seat == self.card.seat
        where = f"their {self.place.name}" if at_home else self.place.words(names)
        return f"{names[self.card.seat]} plays {self.card.name} in {where}."


class HeroArrived(Event, frozen=True, tag="hero_arrived"):
    card: Figure
    place: Place

    def sentence(self, names: Names) -> str:
        hero = f"{names[self.card.seat]}'s hero, {self.card.name},"
        return f"{hero} arrives in {self.place.words(names)}."


class VillagerBorn(Event, frozen=True, tag="villager_born"):
    card: Figure
    place: Place

    def sentence(self, names: Names) -> str:
        return f"{names[self.card.seat]} taxes their {self.place.name} for a villager."


class VillagerHoused(Event, frozen=True, tag="villager_housed"):
    card: Figure
    home: Figure

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} moves into {self.home.name}."


class SacrificeMade(Event, frozen=True, tag="sacrifice_made"):
    seat: int
    cards: tuple[Figure, ...]

    def sentence(self, names: Names) -> str:
        offered = [card.name for card in self.cards if card.key]
        if villagers := len(self.cards) - len(offered):
            offered.append(counted(villagers, "villager"))
        return f"{names[self.seat]} sacrifices {listed(offered)}."


class UnitMoved(Event, frozen=True, tag="unit_moved"):
    card: Figure
    origin: Place
    place: Place
    how: Literal["march", "teleport", "charge", "knock_back", "ability"]

    def sentence(self, names: Names) -> str:
        verb = {
            "march": "marches to",
            "teleport": "teleports to",
            "charge": "charges into",
            "ability": "is moved to",
            "knock_back": "is knocked into",
        }[self.how]
        return f"{self.card.words(names)} {verb} {self.place.words(names)}."


class UnitsAttacked(Event, frozen=True, tag="units_attacked"):
    """`distance` is in rows, and more than 0 only with Range."""

    attackers: tuple[Figure, ...]
    target: Figure
    distance: int = 0

    def sentence(self, names: Names) -> str:
        gang = f"{names[self.attackers[0].seat]}'s {listed(a.name for a in self.attackers)}"
        verb = "attacks" if len(self.attackers) == 1 else "gang up on"
        return f"{gang} {verb} {self.target.words(names)}."


class AttackGuarded(Event, frozen=True, tag="attack_guarded"):
    card: Figure
    ward: Figure

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} takes the attack in place of {self.ward.words(names)}."


class UnitChannelled(Event, frozen=True, tag="unit_channelled"):
    card: Figure
    amount: int

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} takes {self.amount} damage for +{self.amount} attack."


class UnitDamaged(Event, frozen=True, tag="unit_damaged"):
    """A unit or villager is hit. `amount` is what got through. A fight's hit has a `blow`."""

    card: Figure
    amount: int
    blow: BlowSum | None = None

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} takes {self.amount or 'no'} damage."


class UnitHealed(Event, frozen=True, tag="unit_healed"):
    card: Figure
    healer: Figure
    amount: int

    def sentence(self, names: Names) -> str:
        whom = "itself" if self.card.id == self.healer.id else self.card.words(names)
        return f"{self.healer.words(names)} heals {whom} of {self.amount} damage."


class UnitSlain(Event, frozen=True, tag="unit_slain"):
    """A unit or villager dies."""

    card: Figure
    cause: Literal["damage", "fatal_strike", "hunger"]

    def sentence(self, names: Names) -> str:
        how = {
            "damage": "is slain",
            "fatal_strike": "is slain before it can hit back",
            "hunger": "was not fed and is discarded",
        }
        return f"{self.card.words(names)} {how[self.cause]}."


class UnitFed(Event, frozen=True, tag="unit_fed"):
    card: Figure
    food: Figure

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} devours {self.food.words(names)}."


class UnitTaxed(Event, frozen=True, tag="unit_taxed"):
    card: Figure
    by: Figure

    def sentence(self, names: Names) -> str:
        return f"{self.by.words(names)} taxes {self.card.words(names)}."


class UnitShrouded(Event, frozen=True, tag="unit_shrouded"):
    card: Figure

    def sentence(self, names: Names) -> str:
        return f"{names[self.card.seat]} shrouds a unit, which is now {self.card.name}."


class UnitRevealed(Event, frozen=True, tag="unit_revealed"):
    card: Figure
    bonus: AmbushBonus | None = None

    def sentence(self, names: Names) -> str:
        hidden = f"{names[self.card.seat]}'s face-down card #{self.card.id}"
        return f"{hidden} is revealed as {self.card.name}."


class HabitChanged(Event, frozen=True, tag="unit_habit_changed"):
    """A player switches a unit's Shroud, or its Healing in combat, on or off."""

    card: Figure
    habit: Literal["shroud", "rescue"]
    on: bool

    def sentence(self, names: Names) -> str:
        what = "turn face down as turns end" if self.habit == "shroud" else "heal in combat"
        return f"{self.card.words(names)} will {'now' if self.on else 'no longer'} {what}."


class BuildingBurned(Event, frozen=True, tag="building_burned"):
    card: Figure
    by: Figure

    def sentence(self, names: Names) -> str:
        return f"{self.by.words(names)} burns {self.card.words(names)}."


class VillageBurned(Event, frozen=True, tag="village_burned"):
    card: Figure
    by: Figure
    place: Place

    def sentence(self, names: Names) -> str:
        return f"{self.by.words(names)} burns {self.place.words(names)} to the ground."


class RuinCleared(Event, frozen=True, tag="ruin_cleared"):
    """A ruin leaves the board. If it is `merged`, its units are now in no man's land."""

    place: Place
    merged: bool

    def sentence(self, names: Names) -> str:
        fate = "become part of no man's land" if self.merged else "are empty and leave the board"
        return f"{self.place.words(names)} {fate}."


class PieceActed(Event, frozen=True, tag="piece_acted"):
    """An ability is activated or set off. `rule` is as the card prints it."""

    card: Figure
    rule: str

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} acts: {self.rule}"


class PieceCreated(Event, frozen=True, tag="piece_created"):
    """An ability makes a token or a villager. A token has the `key` of the card that made it."""

    card: Figure
    place: Place

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} appears in {self.place.words(names)}."


class PieceChanged(Event, frozen=True, tag="piece_changed"):
    card: Figure
    change: str

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} {self.change}."


class PieceUntaxed(Event, frozen=True, tag="piece_untaxed"):
    card: Figure

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} is untaxed."


class PieceReturned(Event, frozen=True, tag="piece_returned"):
    """A card goes back to its owner's hand. A `token` only leaves play."""

    card: Figure
    token: bool = False

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} {'leaves play' if self.token else 'returns to hand'}."


class PieceCountersChanged(Event, frozen=True, tag="piece_counters_changed"):
    card: Figure
    counter: str
    change: int
    total: int

    def sentence(self, names: Names) -> str:
        return f"{self.card.words(names)} now has {counted(self.total, f'{self.counter} counter')}."


class RealmCardTaken(Event, frozen=True, tag="realm_card_taken"):
    """Others are told the `card` if the ability asks for a sort of card."""

    seat: int
    pile: Literal["deck", "discard", "top"]
    card: Face | None = None

    def sentence(self, names: Names) -> str:
        pile = "discard pile" if self.pile == "discard" else "deck"
        card = self.card.name if self.card else "a card"
        return f"{names[self.seat]} takes {card} from their {pile}."


class RealmCardsBottomed(Event, frozen=True, tag="realm_cards_bottomed"):
    seat: int
    count: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} puts {counted(self.count, 'card')} under their deck."


class RealmHandShown(Event, frozen=True, tag="realm_hand_shown"):
    """Only the seat `to` is told the `cards`."""

    seat: int
    to: int
    cards: tuple[Face, ...] | None = None

    def sentence(self, names: Names) -> str:
        held = f": {listed(card.name for card in self.cards)}" if self.cards else ""
        return f"{names[self.to]} looks at {names[self.seat]}'s hand{held}."


class HandRedrawn(Event, frozen=True, tag="hand_redrawn"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} takes a mulligan."


EVENTS: tuple[type[Event], ...] = (
    VillageFounded,
    BuildingRaised,
    UnitMustered,
    HeroArrived,
    VillagerBorn,
    VillagerHoused,
    SacrificeMade,
    UnitMoved,
    UnitsAttacked,
    AttackGuarded,
    UnitChannelled,
    UnitDamaged,
    UnitHealed,
    UnitSlain,
    UnitFed,
    UnitTaxed,
    UnitShrouded,
    UnitRevealed,
    HabitChanged,
    BuildingBurned,
    VillageBurned,
    RuinCleared,
    PieceActed,
    PieceCreated,
    PieceChanged,
    PieceUntaxed,
    PieceReturned,
    PieceCountersChanged,
    RealmCardTaken,
    RealmCardsBottomed,
    RealmHandShown,
    HandRedrawn,
)
