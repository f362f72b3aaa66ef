"""Who could bring how much to bear on each row."""

from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules import movement
from games.clash.rules.state import HUB, Piece

VILLAGE_SIZE = 6.0
"""The strength that a standing village counts as, in choosing whom to go after."""


def reach(table: ImaginedTable, unit: Piece, gaps: dict[int, dict[int, int]]) -> list[int]:
    """The rows that the unit could strike with one action."""
    card = table.card(unit)
    origins = [unit.row]
    if "charge" in card.keywords:
        origins += [row.id for row in movement.destinations(table, unit)]
    if not card.range:
        return origins
    return [*{row: 0 for at in origins for row, gap in gaps[at].items() if gap <= card.range}]


class Forces:
    """The armies as one seat sees them. The tables are by row."""

    __slots__ = ("board", "foes", "friends", "gaps", "menace", "ours", "seat", "theirs", "threat")

    def __init__(self, table: ImaginedTable, seat: int) -> None:
        rows = table.state.rows
        self.board = table
        self.seat = seat
        self.gaps = table.gaps()
        self.friends: list[Piece] = []
        self.foes: list[Piece] = []
        self.ours = dict.fromkeys(rows, 0.0)
        """The strength of the seat's units that stand there."""
        self.theirs = self.ours.copy()
        self.threat = self.ours.copy()
        """The strength of the enemies that could strike there on their next turn."""
        self.menace: dict[int, list[Piece]] = {}
        """Those enemies."""
        for row in rows.values():
            for unit in row.units:
                strength = table.strength(unit)
                if unit.owner == seat:
                    self.friends.append(unit)
                    self.ours[row.id] += strength
                    continue
                self.foes.append(unit)
                self.theirs[row.id] += strength
                for struck in reach(table, unit, self.gaps):
                    self.threat[struck] += strength
                    self.menace.setdefault(struck, []).append(unit)

    def prey(self) -> tuple[int, int]:
        """The enemy to go after, the weakest or the one in hand, and the row to make for."""
        state, marks = self.board.state, []
        for seat, player in enumerate(state.players):
            if seat == self.seat or seat in state.fallen:
                continue
            villages = state.villages(seat)
            row, size = villages[0].id if villages else HUB, VILLAGE_SIZE * len(villages)
            for foe in self.foes:
                if foe.id == player.hero_id:
                    row, size = foe.row, size + self.board.life_left(foe)
            size += self.theirs[row] - sum([self.ours[number] for number in player.branch])
            marks.append((size, seat, row))
        return min(marks)[1:]

    def bystanders(self) -> list[int]:
        """The enemies other than the prey. A duel has none."""
        living = self.board.state.living()
        if len(living) <= 2:
            return []
        prey = self.prey()[0]
        return [seat for seat in living if seat not in (self.seat, prey)]

    def opposition(self, row: int, reserves: float) -> float:
        """The strength to be faced in the row, with that share of what stands a step away.

        Of several enemies only the strongest counts: they have each other to fear, and no army
        ever outweighs all the rest together.
        """
        table, gaps = self.board, self.gaps[row]
        if len(table.state.living()) <= 2:
            threat = self.threat[row]
            for number, strength in self.theirs.items():
                if strength and gaps[number] == 1:
                    threat += reserves * strength
            return threat
        armies = [0.0] * len(table.state.players)
        for foe in self.menace.get(row, ()):
            armies[foe.owner] += table.strength(foe)
        for foe in self.foes:
            if gaps[foe.row] == 1:
                armies[foe.owner] += reserves * table.strength(foe)
        return max(armies)

    def fire(self, row: int) -> float:
        """The strength of the enemies that could shoot into the row from outside it."""
        table, gaps = self.board, self.gaps[row]
        return sum(
            table.strength(foe)
            for foe in self.menace.get(row, ())
            if 0 < gaps[foe.row] <= table.card(foe).range
        )

    def danger(self, unit: Piece, row: int, without: Piece | None = None) -> int:
        """The most damage that the unit could take in the row before its next turn."""
        table, bypassing = self.board, 0
        gangs: dict[tuple[int, int], int] = {}
        for foe in self.menace.get(row, ()):
            if foe is without:
                continue
            card = table.card(foe)
            blow = card.attack + card.sneak_attack.attack
            if "berserk" in card.keywords:
                blow += foe.damage
            if "over_channel" in card.keywords:
                blow += min(card.channel_limit, card.life - foe.damage - 1)
            if "bypass" in card.keywords:
                bypassing += blow
            else:
                gang = foe.owner, foe.row if card.range else row
                gangs[gang] = gangs.get(gang, 0) + blow
        armor = table.card(unit).defense
        return bypassing + sum([blow - armor for blow in gangs.values() if blow > armor])
