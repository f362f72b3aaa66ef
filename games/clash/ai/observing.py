"""Clash's view as numbers. A row of the board with no village has a row of `cards` too."""

from functools import lru_cache

from msgspec import Struct

from games.clash.rules import blows, endings, villagers
from games.clash.rules.frames import Combat
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import HUB, ClashState, Piece, Player, Row
from games.clash.rules.table import Table
from games.clash.rules.view import IntentView, intent_of
from games.engine.log import Log
from games.engine.observing import REMEMBERED, Observer, numbered

ZONES = numbered(("hand", "unit", "villager", "building", "village", "open_row", "discard"))
_NO_MOVE = (0,) * 5
_OFF_THE_BOARD = (0,) * 10
"""The columns after `key`."""
_UNREAD = Log()


class _PackedRow(Struct, gc=False):
    """A row of the board as it last was, with its numbers and those of each piece."""

    row: Row
    depth: int
    packed: bytes
    pieces: dict[int, tuple[Piece, bytes]]


class ClashObserver(Observer[ClashRules, ClashState]):
    table_columns = (
        *("round", "active", "rounds_to_stalemate", "intended_key", "acting_card"),
        *("acting_count", "target_card", "target_row"),
    )
    player_columns = (
        *("eliminated", "turns_taken", "hand_count", "deck_count", "hero_key", "hero_set_aside"),
    )
    card_columns = (
        *("zone", "seat", "id", "key", "row", "row_seat", "row_depth", "taxed", "attack"),
        *("defense", "life", "damage", "class", "face_down"),
    )
    kinds = numbered(
        (
            *("turn", "action", "offer", "place", "pay", "target", "gang", "channel", "push"),
            *("guard", "split", "hunger", "arrival", "discard", "march", "ability", "mulligan"),
        )
    )
    verbs = numbered(
        (
            *("produce", "produce_all", "muster", "march", "march_all", "activate", "house"),
            *("play", "circles", "offer", "found", "place", "pay", "choose", "move", "attack"),
            *("strike", "burn", "charge", "heal", "rescue", "shroud", "feed", "tax", "arrive"),
            *("end", "leave", "join", "channel", "push", "guard", "pass", "split", "starve"),
            *("discard", "accept", "decline", "mode", "pick", "keep", "mulligan"),
        )
    )

    def __init__(self, rules: ClashRules, seat: int, seats: int) -> None:
        super().__init__(rules, seat, seats)
        self._loose = lru_cache(REMEMBERED)(self._pack_loose)
        self._hand: tuple[list[str], bytes] = ([], b"")
        self._discards: dict[int, tuple[list[str], bytes]] = dict.fromkeys(range(seats), ([], b""))
        self._rows: dict[int, _PackedRow] = {}

    def observe(self, state: ClashState) -> bytes:
        players = state.players
        parts, board = [self._table(state)], [self._row(state, state.rows[HUB], 0)]
        for seat in self.clockwise:
            player = players[seat]
            sizes = (seat in state.fallen, player.turns, len(player.hand), len(player.deck))
            if player.hero:
                parts.append(
                    self.pack_player(*sizes, self.keys[player.hero], player.hero_id is None)
                )
            else:
                parts.append(self.pack_player(*sizes, 0, 0))
            for depth, number in enumerate(player.branch, 1):
                board.append(self._row(state, state.rows[number], depth))
        if (hand := players[self.seat].hand) != self._hand[0]:
            self._hand = (hand.copy(), b"".join([self._loose("hand", self.seat, k) for k in hand]))
        parts += board
        parts.append(self._hand[1])
        parts += [self._discard(seat, players[seat]) for seat in self.clockwise]
        return b"".join(parts)

    def _table(self, state: ClashState) -> bytes:
        """With the combat under way, or the seat's own unfinished move."""
        move: tuple[int, ...] = _NO_MOVE
        if isinstance(state.pending, Combat):
            attack = state.pending.attack
            move = (0, attack.attackers[0], len(attack.attackers), attack.target, attack.row)
        elif state.step and state.active == self.seat:
            intent = intent_of(self.rules.table(state, _UNREAD)) or IntentView()
            key, cards = self.keys[intent.key] if intent.key else 0, intent.cards
            move = (key, cards[0] if cards else 0, len(cards), intent.target or 0, intent.row or 0)
        left = state.stirred + endings.QUIET_ROUNDS - state.round + 1
        for seat, player in enumerate(state.players):
            if player.deck and seat not in state.fallen:
                left = 0
                break
        return self.pack_table(state.round, self.places[state.active], left, *move)

    def _row(self, state: ClashState, row: Row, depth: int) -> bytes:
        last = self._rows.get(row.id)
        if last and last.depth == depth and last.row == row:
            return last.packed
        # A piece's numbers depend on nothing else but its row's place and buildings.
        same = last and (last.depth, last.row.seat, last.row.buildings) == (
            depth,
            row.seat,
            row.buildings,
        )
        known, pieces = last.pieces if last and same else {}, {}
        table, where = self.rules.table(state, _UNREAD), (row.id, self.places[row.seat], depth)
        row, parts = row.clone(), []
        for piece in reversed(row.pieces()):
            if (kept := known.get(piece.id)) is None or kept[0] != piece:
                kept = (piece, self._piece(table, piece, where))
            pieces[piece.id] = kept
            parts.append(kept[1])
        if row.village is None:
            parts.append(self.pack_card(ZONES["open_row"], where[1], 0, 0, *where, *(0,) * 7))
        self._rows[row.id] = _PackedRow(row, depth, packed := b"".join(parts), pieces)
        return packed

    def _piece(self, table: Table, piece: Piece, where: tuple[int, int, int]) -> bytes:
        kind, key, attack, armor, life, class_ = piece.kind, self.keys[piece.key], 0, 0, 0, 0
        if piece.face_down and piece.owner != self.seat:
            key = 0
        elif kind == "unit" or kind == "villager":
            fighter = blows.fighter(table, piece)
            attack, armor, life = fighter.attack, fighter.armor, fighter.card.life
            class_ = villagers.class_of(table, piece) + 1 if kind == "villager" else 0
        return self.pack_card(
            *(ZONES[kind], self.places[piece.owner], piece.id, key, *where, piece.taxed),
            *(attack, armor, life, piece.damage, class_, piece.face_down),
        )

    def _discard(self, seat: int, player: Player) -> bytes:
        if (pile := player.discard) != self._discards[seat][0]:
            packed = b"".join([self._loose("discard", seat, key) for key in reversed(pile)])
            self._discards[seat] = (pile.copy(), packed)
        return self._discards[seat][1]

    def _pack_loose(self, zone: str, seat: int, key: str) -> bytes:
        return self.pack_card(ZONES[zone], self.places[seat], 0, self.keys[key], *_OFF_THE_BOARD)
