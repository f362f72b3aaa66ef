"""Attacks and blocks by rule of thumb: one blocker to an attacker, and no thought of tricks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from decks.language.clamor.terms import Keyword
from games.bots.clamor.position import BOSS_HEALTH, boss_burden, permanent_worth
from games.bots.clamor.valuation import TREASURE, life_worth
from games.clamor.state import BOSS, LivingBoss, Player, reference
from games.clamor.stats import measure
from games.clamor.table import Table
from games.engine.prompts import Prompt

CAUTION = 0.4
"""How much the blow that may come back counts against an attack."""


class Fighter(NamedTuple):
    id: int
    power: int
    health: int
    keywords: frozenset[Keyword]
    worth: float
    tapped: bool

    def can_block(self, attacker: "Fighter") -> bool:
        reaches = "flying" not in attacker.keywords or bool(self.keywords & {"flying", "skywatch"})
        return reaches and self.guards

    @property
    def guards(self) -> bool:
        return not self.tapped and "cannot_block" not in self.keywords

    def loss_to(self, power: int) -> float:
        return self.worth if power >= self.health else 0


class Defence(NamedTuple):
    blocks: dict[int, int]
    """Attackers by blocker."""
    cost: float
    """What the attack still costs the defender, less what it costs the attacker."""
    slain: set[int]
    lethal: bool


def choose_blocks(table: Table, prompt: Prompt) -> list[str]:
    state, player = table.state, table.state.players[prompt.seat]
    guards = _fighters(table, player.seat)
    if state.striking and state.boss:
        blocker = _stand_against(state.boss, guards, player)[1]
        return [option.id for option in prompt.options if option.card == blocker]
    coming = {attack.attacker for attack in state.attacks if attack.target == reference(player)}
    attackers = [fighter for fighter in _fighters(table, state.active) if fighter.id in coming]
    blocks = _defend(attackers, guards, player.life).blocks
    return [o.id for o in prompt.options if o.target == f"card:{blocks.get(o.card or 0)}"]


def choose_attacks(table: Table, prompt: Prompt) -> list[str]:
    state, player = table.state, table.state.players[prompt.seat]
    able, aims = {o.card for o in prompt.options}, {o.target for o in prompt.options}
    armies = {seat: _fighters(table, seat) for seat in state.living()}
    ready = [fighter for fighter in armies[player.seat] if fighter.id in able and fighter.power]
    foes = [foe for foe in table.living(player.seat) if reference(foe) in aims]
    plans = []
    for hunters, prize in _hunts(state.boss, ready, player, forced=not foes):
        rest = [fighter for fighter in ready if fighter not in hunters]
        for raiders, foe, defence in _raids(rest, foes, armies):
            plan = {f.id: BOSS for f in hunters} | {f.id: foe for f in raiders}
            gain = prize + defence.cost
            if not (defence.lethal and len(armies) == 2):
                home = [f for f in armies[player.seat] if f.id not in plan]
                boss = state.boss if state.boss and _power(hunters) < state.boss.health else None
                # With no foe to attack, Aggro holds, and shields the player while the boss lives.
                if foes or boss is None:
                    gain -= CAUTION * _backlash(home, player, armies, defence.slain)
                if boss and boss.prey == player.seat:
                    gain -= _stand_against(boss, home, player)[0]
            plans.append((gain, plan))
    best = max(plans, key=lambda scored: scored[0])[1]
    return [option.id for option in prompt.options if best.get(option.card or 0) == option.target]


def _fighters(table: Table, seat: int) -> list[Fighter]:
    stats = measure(table)
    return [
        Fighter(
            card.id,
            max(0, stats[card.id].power),
            stats[card.id].toughness - card.damage,
            stats[card.id].keywords,
            permanent_worth(table, stats, card) if card.lender is None else 0,
            card.tapped,
        )
        for card in table.creatures(seat)
    ]


def _power(fighters: Sequence[Fighter]) -> int:
    return sum(fighter.power for fighter in fighters)


def _defend(attackers: Sequence[Fighter], guards: Sequence[Fighter], life: int) -> Defence:
    """Give each attacker, strongest first, the blocker that gains most, if any gains at all."""
    blocks: dict[int, int] = {}
    slain: set[int] = set()
    left, losses = life - _power(attackers), 0.0
    for attacker in sorted(attackers, key=lambda fighter: -fighter.power):
        choices = []
        for guard in guards:
            if guard.id not in blocks and guard.can_block(attacker):
                resounds = "resound" in attacker.keywords
                stopped = min(attacker.power, guard.health) if resounds else attacker.power
                trade = attacker.loss_to(guard.power) - guard.loss_to(attacker.power)
                gain = trade + life_worth(left + stopped) - life_worth(left)
                choices.append((gain, -guard.worth, guard.id, stopped, trade, guard))
        if choices and max(choices)[0] > 0:
            *_, stopped, trade, guard = max(choices)
            blocks[guard.id] = attacker.id
            left, losses = left + stopped, losses - trade
            if attacker.power >= guard.health:
                slain.add(guard.id)
    return Defence(blocks, losses + life_worth(life) - life_worth(left), slain, left <= 0)


def _stand_against(
    boss: LivingBoss, guards: Sequence[Fighter], player: Player
) -> tuple[float, int | None]:
    """The least that the boss's strike can cost, and the blocker that it takes."""
    whole = life_worth(player.life)
    ways: list[tuple[float, int | None]] = [(whole - life_worth(player.life - boss.attack), None)]
    for guard in guards:
        if guard.guards:
            through = max(0, boss.attack - guard.health) if boss.resound else 0
            cost = guard.loss_to(boss.attack) + whole - life_worth(player.life - through)
            ways.append((cost - _prize(boss, guard.power, player), guard.id))
    return min(ways, key=lambda way: way[0])


def _prize(boss: LivingBoss, damage: int, player: Player) -> float:
    return (
        2 * TREASURE + boss_burden(boss, player) if damage >= boss.health else BOSS_HEALTH * damage
    )


def _hunts(
    boss: LivingBoss | None, ready: list[Fighter], player: Player, *, forced: bool
) -> Iterator[tuple[list[Fighter], float]]:
    """Parties to send at the boss, with their gain: none, those it cannot kill, or enough."""
    yield [], 0
    if boss is None:
        return
    if sturdy := [fighter for fighter in ready if fighter.health > boss.attack]:
        yield sturdy, _prize(boss, _power(sturdy), player)
    if _power(ready) >= boss.health:
        party = ready.copy()
        for fighter in sorted(ready, key=lambda f: -f.loss_to(boss.attack) / f.power):
            if _power(party) - fighter.power >= boss.health:
                party.remove(fighter)
        losses = sum(fighter.loss_to(boss.attack) for fighter in party)
        # Under Aggro these creatures have nothing else to attack, so they are cheaper to lose.
        yield party, _prize(boss, boss.health, player) - losses * (0.8 if forced else 1)


def _raids(
    ready: list[Fighter], foes: list[Player], armies: dict[int, list[Fighter]]
) -> Iterator[tuple[list[Fighter], str, Defence]]:
    """Attacks on one opponent: nobody, then ever more creatures, those that do best alone first."""
    yield [], "", Defence({}, 0, set(), False)
    for foe in foes:
        guards = armies[foe.seat]
        alone = {fighter: _defend([fighter], guards, foe.life).cost for fighter in ready}
        keenest = sorted(ready, key=alone.__getitem__, reverse=True)
        # A horde is tried in eighths, which keeps a hundred tokens quick.
        for size in range(len(ready), 0, -max(1, len(ready) // 8)):
            yield keenest[:size], reference(foe), _defend(keenest[:size], guards, foe.life)


def _backlash(
    home: list[Fighter], player: Player, armies: dict[int, list[Fighter]], slain: set[int]
) -> float:
    """The worst that one opponent could do by attacking with all, or with all that is safe."""
    worst = 0.0
    for seat in armies.keys() - {player.seat}:
        army = [fighter for fighter in armies[seat] if fighter.id not in slain]
        safe = [a for a in army if not any(g.can_block(a) and a.loss_to(g.power) for g in home)]
        worst = max(worst, *(_defend(party, home, player.life).cost for party in (army, safe)))
    return worst
