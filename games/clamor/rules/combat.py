"""Combat damage, which all lands at once."""

from collections.abc import Iterator
from typing import NamedTuple

from games.clamor.rules import bells, damage
from games.clamor.rules.blocking import Attacker, attacker_of
from games.clamor.rules.cards import Stats
from games.clamor.rules.state import BOSS, Attack, Permanent
from games.clamor.rules.stats import banned, keywords_of, measure
from games.clamor.rules.table import Table


class Blow(NamedTuple):
    source: Attacker
    victim: damage.Victim
    amount: int
    unblocked: bool = False


_EARLY = frozenset({"first_strike", "double_strike"})


def has_first_strike(table: Table) -> bool:
    if _EARLY.isdisjoint(table.compiled.words):
        return False
    return any(_EARLY & keywords_of(table, blow.source) for blow in blows(table))


def blows(table: Table) -> list[Blow]:
    """The damage that would be dealt if nothing more changed."""
    stats = measure(table)
    dealt = [blow for attack in table.state.attacks for blow in _fight(table, stats, attack)]
    return [blow for blow in dealt if blow.amount > 0]


def deal_damage(table: Table, *, first: bool = False) -> None:
    state, loud, due = table.state, False, blows(table)
    if first:
        due = [blow for blow in due if _EARLY & keywords_of(table, blow.source)]
    elif state.struck_first:
        due = [blow for blow in due if _EARLY & keywords_of(table, blow.source) != {"first_strike"}]
    for source, victim, amount, unblocked in due:
        dealt = damage.strike(table, source, victim, amount, combat=True)
        loud |= dealt > 0 and unblocked and isinstance(source, Permanent)
    if loud and not state.loud:
        state.loud = True
        if not banned(table, state.players[state.active], "combat_clamor"):
            bells.change_clamor(table, state.players[state.active], 1)


def _fight(table: Table, stats: dict[int, Stats], attack: Attack) -> Iterator[Blow]:
    attacker, boss = attacker_of(table, attack.attacker), table.state.boss
    if isinstance(attacker, Permanent):
        power, resound = stats[attacker.id].power, "resound" in stats[attacker.id].keywords
    else:
        power, resound = (
            attacker.attack,
            attacker.resound or "resound" in keywords_of(table, attacker),
        )
    if attack.target == BOSS:
        assert boss is not None
        yield Blow(attacker, boss, power)
        yield Blow(boss, attacker, boss.attack)
        return
    for blocker in map(table.permanent, attack.blockers):
        share = max(0, min(power, stats[blocker.id].toughness - blocker.damage))
        power -= share
        yield Blow(attacker, blocker, share)
        yield Blow(blocker, attacker, stats[blocker.id].power)
    if resound or not attack.blocked:
        defender = table.state.players[int(attack.target.partition(":")[2])]
        yield Blow(attacker, defender, power, not attack.blocked)
