"""The table as one seat sees it. A client can draw it without knowing a rule."""

from typing import Literal

from msgspec import Struct

from decks.clash.language.cards import CLASSES, VillagerClass
from decks.clash.language.terms import RULES
from games.clash.rules import blows, devour, endings, rows, villagers
from games.clash.rules.frames import Aiming, Choosing, Combat, Declaring, Paying, Placing
from games.clash.rules.state import HUB, Piece, Row
from games.clash.rules.table import Table
from games.engine.events import Face, counted
from games.engine.rules import View


class StatsView(Struct, frozen=True):
    """Current stats, with buildings and Berserk counted. It dies when damage reaches `life`."""

    attack: int
    defense: int
    life: int


class VillagerView(Struct, frozen=True):
    id: int
    villager_class: VillagerClass
    stats: StatsView
    damage: int
    taxed: bool


class BuildingView(Struct, frozen=True):
    """A village or a building, with the villagers in it."""

    id: int
    key: str
    name: str
    taxed: bool
    villagers: list[VillagerView]
    marks: tuple[str, ...] = ()
    """Its counters, and what abilities forbid or allow it."""


class UnitFaceView(Struct, frozen=True, kw_only=True):
    """All of a unit that Shroud hides."""

    key: str
    name: str
    stats: StatsView
    keywords: tuple[str, ...]
    """As they are printed, such as `Range 1`."""
    decisive: bool
    """Whether this is the hero whose death eliminates its owner."""
    hungry: bool
    """Whether it must still be fed this turn."""
    shrouds: bool
    """Whether it turns face down as turns end."""
    rescues: bool
    """Whether it heals in combat without being told to."""
    token: bool = False
    """Whether an ability made it. Its `key` is then that of the card that did."""
    marks: tuple[str, ...] = ()
    """Its counters, and what abilities forbid or allow it."""


class UnitView(Struct, frozen=True):
    """A face-down unit has no `face`, except for its owner."""

    id: int
    owner: int
    taxed: bool
    damage: int
    face_down: bool
    face: UnitFaceView | None


class RowView(Struct, frozen=True, kw_only=True):
    """A row. The rows form a tree, with no man's land as its root."""

    id: int
    kind: Literal["no_mans_land", "village", "ruins"]
    name: str
    seat: int | None
    """The player on whose side it lies."""
    depth: int
    """Steps from no man's land."""
    parent: int | None
    """The row one step nearer to no man's land."""
    village: BuildingView | None
    buildings: list[BuildingView]
    population: int
    population_cap: int
    units: list[UnitView]


class HeroView(Struct, frozen=True):
    """A player's hero in a Hero Battle. It arrives on that player's turn `arrival_turn`."""

    key: str
    name: str
    set_aside: bool
    arrival_turn: int


class RealmView(Struct, frozen=True, kw_only=True):
    """One player. `hand` is null for those who may not see it."""

    seat: int
    name: str
    eliminated: bool
    turns_taken: int
    rows: list[int]
    """The rows on their side, from no man's land outwards."""
    hand: list[Face] | None
    hand_count: int
    deck_count: int
    discard: list[Face]
    hero: HeroView | None


class FightView(Struct, frozen=True, kw_only=True):
    """A combat that waits for the defending player."""

    question: Literal["guard", "split"]
    row: int
    attackers: tuple[int, ...]
    target: int
    channelled: tuple[int, ...]
    """An attacker's id for each point that it Over Channels."""
    push_to: int | None


class IntentView(Struct, frozen=True, kw_only=True):
    """What the viewer has chosen so far in a move that they can still cancel."""

    key: str | None = None
    """The card being played from hand."""
    cards: tuple[int, ...] = ()
    """What acts, or what is to be sacrificed."""
    row: int | None = None
    target: int | None = None


class ClashView(View, frozen=True, kw_only=True, tag="clash"):
    """A table of Clash of Realms."""

    players: list[RealmView]
    rows: list[RowView]
    """No man's land, then each player's rows from there outwards."""
    combat: FightView | None
    intent: IntentView | None
    stalemate_round: int | None
    """Once every deck is empty: the last round, unless a card enters or leaves play."""

    def overview(self) -> list[str]:
        return [self._realm_line(realm) for realm in self.players]

    def _realm_line(self, realm: RealmView) -> str:
        if realm.eliminated:
            return f"{realm.name} is out."
        own = [row for row in self.rows if row.seat == realm.seat]
        units = ", ".join(
            unit.face.name if unit.face and not unit.face_down else "a shrouded unit"
            for row in self.rows
            for unit in row.units
            if unit.owner == realm.seat
        )
        return (
            f"{realm.name}: {counted(sum(row.village is not None for row in own), 'village')}, "
            f"{counted(sum(row.population for row in own), 'villager')}, "
            f"{counted(realm.hand_count, 'card')} in hand. Units: {units or 'none'}."
        )


def project(table: Table, viewer: int | None, *, open_hands: bool) -> ClashView:
    state = table.state
    seats = range(len(state.players))
    trusted = {seat for seat in seats if open_hands or seat == viewer}
    order = [HUB, *(number for player in state.players for number in player.branch)]
    drawing = any(state.players[seat].deck for seat in state.living())
    fight = state.pending if isinstance(state.pending, Combat) else None
    return ClashView(
        turn=state.turn,
        round=state.round,
        active=state.active,
        players=[_realm(table, seat, seat in trusted) for seat in seats],
        rows=[_row(table, state.rows[number], trusted) for number in order],
        combat=_fight(fight) if fight else None,
        intent=intent_of(table) if viewer == state.active else None,
        stalemate_round=None if drawing else state.stirred + endings.QUIET_ROUNDS,
    )


def _realm(table: Table, seat: int, shown: bool) -> RealmView:
    player, hero = table.state.players[seat], None
    if player.hero:
        card = table.cards[player.hero]
        hero = HeroView(card.key, card.name, player.hero_id is None, card.price)
    return RealmView(
        seat=seat,
        name=table.state.names[seat],
        eliminated=seat in table.state.fallen,
        turns_taken=player.turns,
        rows=player.branch.copy(),
        hand=[Face(key, table.cards[key].name) for key in player.hand] if shown else None,
        hand_count=len(player.hand),
        deck_count=len(player.deck),
        discard=[Face(key, table.cards[key].name) for key in player.discard],
        hero=hero,
    )


def _row(table: Table, row: Row, trusted: set[int]) -> RowView:
    state = table.state
    return RowView(
        id=row.id,
        kind="village" if row.village else "no_mans_land" if row.id == HUB else "ruins",
        name=rows.place(state, row).words(state.names),
        seat=row.seat,
        depth=rows.depth(state, row),
        parent=next((parent.id for parent in rows.inward(state, row)), None),
        village=_building(table, row.village, None) if row.village else None,
        buildings=[_building(table, building, building.id) for building in row.buildings],
        population=len(row.villagers),
        population_cap=villagers.population_cap(table, row),
        units=[_unit(table, unit, unit.owner in trusted) for unit in row.units],
    )


def _building(table: Table, piece: Piece, home: int | None) -> BuildingView:
    housed = [
        VillagerView(
            v.id, CLASSES[villagers.class_of(table, v)], _stats(table, v), v.damage, v.taxed
        )
        for v in table.state.rows[piece.row].villagers
        if v.home == home
    ]
    return BuildingView(
        piece.id, piece.key, table.card(piece).name, piece.taxed, housed, marks_of(piece)
    )


def _unit(table: Table, unit: Piece, trusted: bool) -> UnitView:
    card, face = table.card(unit), None
    if trusted or not unit.face_down:
        face = UnitFaceView(
            key=card.key,
            name=card.name,
            stats=_stats(table, unit),
            keywords=card.printed_keywords,
            decisive=unit.id == table.state.players[unit.owner].hero_id,
            hungry=unit.owner == table.state.active and devour.is_hungry(table, unit),
            shrouds=unit.shrouds and "shroud" in card.keywords,
            rescues=unit.rescues and card.healing > 0,
            token=unit.token is not None,
            marks=marks_of(unit),
        )
    return UnitView(unit.id, unit.owner, unit.taxed, unit.damage, unit.face_down, face)


def marks_of(piece: Piece) -> tuple[str, ...]:
    marks = [counted(count, f"{name} counter") for name, count in piece.counters]
    if shift := piece.shift:
        marks += [RULES[rule] for rule in shift.gains if rule in RULES and rule != "enters_untaxed"]
        marks += [f"ignores the next {shift.shield} damage"] if shift.shield else []
        if taken := shift.damage_taken:
            marks.append(f"takes {abs(taken)} {'more' if taken > 0 else 'less'} damage")
    return tuple(marks)


def _stats(table: Table, piece: Piece) -> StatsView:
    fighter = blows.fighter(table, piece)
    return StatsView(fighter.attack, fighter.armor, fighter.card.life)


def _fight(combat: Combat) -> FightView:
    attack = combat.attack
    return FightView(
        question=combat.question,
        row=attack.row,
        attackers=attack.attackers,
        target=attack.target,
        channelled=attack.channelled,
        push_to=attack.push_to,
    )


def intent_of(table: Table) -> IntentView | None:
    match table.state.step:
        case Choosing(card):
            return IntentView(cards=(card,))
        case Placing(key):
            return IntentView(key=key)
        case Paying(key, _, row, offered):
            return IntentView(key=key, cards=offered, row=row)
        case Aiming(card, row):
            return IntentView(cards=(card,), row=row)
        case Declaring(_, attack):
            return IntentView(cards=attack.attackers, row=attack.row, target=attack.target)
    return None
