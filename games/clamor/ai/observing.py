"""Clamor's view as numbers."""

from functools import lru_cache
from operator import attrgetter
from typing import get_args

from decks.clamor.language.terms import AnyKeyword
from games.clamor.rules import combat
from games.clamor.rules.cards import Stats
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import BOSS, ClamorState, Phase, Placed, Player
from games.clamor.rules.stats import keywords_of, measure
from games.clamor.rules.table import Table
from games.clamor.rules.targets import aimed_at, spell_frame
from games.engine.observing import REMEMBERED, Observer, numbered

HAND, BATTLEFIELD, BOSS_ZONE, STACK, RECOVERY, SOURCES, EXILE, GRAVEYARD = range(1, 9)
KEYWORDS = ("flying", "skywatch", "charge", "resound")

Aim = tuple[int, int, bool]
"""A card's `target_card`, `target_seat` and `blocked`."""

_PHASES = numbered(get_args(Phase))
_NO_STATS = Stats(0, 0, frozenset())
_RESOUND: frozenset[AnyKeyword] = frozenset(["resound"])
_NO_AIM = (0, 0, False)
_by_id, _looks = attrgetter("id"), attrgetter("id", "key", "tapped")


class ClamorObserver(Observer[ClamorRules, ClamorState]):
    table_columns = ("round", "active", "phase", "source_played", "queued_bells", "boss_prey")
    player_columns = (
        *("eliminated", "life", "incoming_damage", "clamor", "bells_rung", "hand_count"),
        *("deck_count", "mulligans", "floating_mana", "scars", "deaths"),
    )
    card_columns = (
        *("zone", "seat", "id", "key", "tapped", "power", "toughness", "damage", "arriving"),
        *("target_card", "target_seat", "blocked", *KEYWORDS),
    )
    kinds = numbered(
        (
            *("mulligan", "bottom", "main", "respond", "target", "divide", "sacrifice", "attack"),
            *("block", "block_boss", "pay", "ascendant", "discard", "choose"),
        )
    )
    verbs = numbered(
        (
            *("keep", "mulligan", "bottom", "play", "cast", "activate", "attach", "combat"),
            *("end_turn", "pass", "target", "mode", "amount", "pay", "sacrifice", "choose"),
            *("accept", "decline", "attack", "block", "recovery", "graveyard", "discard"),
        )
    )

    def __init__(self, rules: ClamorRules, seat: int, seats: int) -> None:
        super().__init__(rules, seat, seats)
        self._card = lru_cache(REMEMBERED)(self._pack_card)
        self._hand = lru_cache(REMEMBERED)(lambda key: self._pack_card(HAND, seat, 0, key))
        self._sources: dict[int, tuple[object, bytes]] = {}
        self._piles: dict[int, tuple[object, bytes]] = {}

    def observe(self, state: ClamorState) -> bytes:
        table, places, boss = self.rules.table(state), self.places, state.boss
        players = [state.players[seat] for seat in self.clockwise]
        blows = combat.blows(table) if state.attacks and state.outcome is None else ()
        heading = (state.round, places[state.active], _PHASES[state.phase], state.source_played)
        rows = [self.pack_table(*heading, len(state.ringers), places[boss.prey] if boss else 0)]
        for player in players:
            rows.append(
                self.pack_player(
                    player.seat in state.fallen,
                    player.life,
                    sum([blow.amount for blow in blows if blow.victim is player]) if blows else 0,
                    player.clamor,
                    player.bells,
                    len(player.hand),
                    len(player.deck),
                    player.mulligans,
                    len(player.mana),
                    player.scars,
                    player.deaths,
                )
            )
        self._add_those_in_play(table, rows)
        rows += map(self._hand, players[0].hand)
        for player in players:
            rows.append(self._sources_of(player))
            if player.shown and player.seat != self.seat:
                rows += [self._card(HAND, player.seat, 0, key) for key in player.shown]
        rows += [self._pile(player, state.exile) for player in players]
        return b"".join(rows)

    def _add_those_in_play(self, table: Table, rows: list[bytes]) -> None:
        state, now, pack = table.state, measure(table), self._card
        aims = self._aims(state) if state.attacks else {}
        for card in sorted(state.permanents, key=_by_id):
            own = now.get(card.id)
            new = own is not None and card.arrived == state.turn and "charge" not in own.keywords
            aim = (card.bearer, 0, False) if card.bearer else aims.get(card.id, _NO_AIM)
            seat, stats = card.controller, own or _NO_STATS
            rows.append(
                pack(
                    BATTLEFIELD, seat, card.id, card.key, card.tapped, stats, card.damage, new, aim
                )
            )
        if boss := state.boss:
            resound = boss.resound or "resound" in keywords_of(table, boss)
            stats = Stats(boss.attack, boss.full_health, _RESOUND if resound else frozenset())
            hurt, aim = boss.full_health - boss.health, aims.get(boss.id, _NO_AIM)
            rows.append(pack(BOSS_ZONE, None, boss.id, boss.key, False, stats, hurt, False, aim))
        for spell in state.stack:
            first = aimed_at(table, spell_frame(table, spell))[:1] if spell.aims else ()
            aim = _NO_AIM
            for thing, _ in first:
                if isinstance(thing, Player):
                    aim = (0, self.places[thing.seat], False)
                else:
                    aim = (thing.id, 0, False)
            rows.append(pack(STACK, spell.controller, spell.id, spell.key, aim=aim))

    def _aims(self, state: ClamorState) -> dict[int, Aim]:
        """What each card attacks or blocks."""
        aims: dict[int, Aim] = {}
        for attack in state.attacks:
            if attack.target == BOSS:
                aims[attack.attacker] = (state.boss.id if state.boss else 0, 0, attack.blocked)
            else:
                seat = int(attack.target.partition(":")[2])
                aims[attack.attacker] = (0, self.places[seat], attack.blocked)
            aims |= dict.fromkeys(attack.blockers, (attack.attacker, 0, False))
        return aims

    def _sources_of(self, player: Player) -> bytes:
        looks, seat = [*map(_looks, player.sources)], player.seat
        if (kept := self._sources.get(seat)) is None or kept[0] != looks:
            packed = b"".join([self._card(SOURCES, seat, *source) for source in looks])
            kept = self._sources[seat] = (looks, packed)
        return kept[1]

    def _pile(self, player: Player, exile: tuple[Placed, ...]) -> bytes:
        """The player's cards in Recovery, exile and the graveyard."""
        piles, seat = (player.recovery, exile, player.graveyard), player.seat
        if (kept := self._piles.get(seat)) is None or kept[0] != piles:
            cards = [(RECOVERY, player.recovery)] if player.recovery else []
            cards += [(EXILE, card) for card in exile if card.owner == seat]
            cards += [(GRAVEYARD, card) for card in reversed(player.graveyard)]
            packed = b"".join([self._card(zone, seat, card.id, card.key) for zone, card in cards])
            kept = self._piles[seat] = (piles, packed)
        return kept[1]

    def _pack_card(
        self,
        zone: int,
        seat: int | None,
        number: int,
        key: str,
        tapped: bool = False,
        stats: Stats = _NO_STATS,
        damage: int = 0,
        arriving: bool = False,
        aim: Aim = _NO_AIM,
    ) -> bytes:
        named = (zone, self.places[seat], number, self.keys[key])
        words = [word in stats.keywords for word in KEYWORDS]
        return self.pack_card(
            *named, tapped, stats.power, stats.toughness, damage, arriving, *aim, *words
        )
