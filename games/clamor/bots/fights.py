"""Creatures as fighters, and defence by rule of thumb, with no thought of tricks."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct
from msgspec.structs import replace

from games.clamor.bots.valuation import (
    BOSS_HEALTH,
    TREASURE,
    boss_burden,
    lasting_stats,
    life_worth,
    permanent_worth,
)
from games.clamor.rules.damage import foreseen
from games.clamor.rules.state import LivingBoss, Player, reference
from games.clamor.rules.stats import LARGEST_NUMBER, measure
from games.clamor.rules.table import Table
from games.engine.prompts import Prompt

FONDNESS = 3
"""How many times its worth a beginner sees in a creature of their own."""
MOST_IN_GANGS = 5
"""Only this many free blockers, the strongest, are tried in pairs."""


class Fighter(Struct, frozen=True, eq=False, gc=False):
    id: int
    power: int
    health: int
    toughness: int
    worth: float
    flies: bool
    reaches: bool
    """Whether it can block a flier."""
    resounds: bool
    blocks: bool
    """Whether it can block at all, when it is untapped."""
    tapped: bool
    frozen: bool
    kills: int
    """The most health that its blow kills, which is any with Deathtouch."""
    strikes_first: bool
    vigilant: bool

    def loss_to(self, power: int) -> float:
        return self.worth if power >= self.health else 0

    def slays(self, other: "Fighter") -> bool:
        """When the two fight alone."""
        if other.strikes_first and not self.strikes_first and other.kills >= self.health:
            return False
        return self.kills >= other.health


Army = Sequence[Fighter]


class Defence(Struct, frozen=True):
    blocks: dict[int, int]
    """Attackers by blocker, in the order of blocking."""
    cost: float
    """What the attack still costs the defender, less what it costs the attacker."""
    slain: set[int]
    """On both sides."""
    lethal: bool


def armies(table: Table, *, lasting: bool = False) -> list[list[Fighter]]:
    """By seat, strongest first. If `lasting`, as they will be once this turn is over."""
    found: list[list[Fighter]] = [[] for _ in table.state.players]
    stats, state = measure(table), table.state
    healed = lasting and state.living(state.starter)[-1] == state.active and not state.striking
    for card in table.state.permanents:
        if (own := stats.get(card.id)) is None:
            continue
        seat, worth = card.controller, permanent_worth(table, stats, card)
        if lasting:
            own = lasting_stats(table, own, card)
            seat = seat if card.lender is None else card.lender
        elif card.lender is not None:
            worth = 0
        words = own.keywords
        flies = "flying" in words
        fighter = Fighter(
            card.id,
            max(0, own.power),
            own.toughness - (0 if healed else card.damage),
            own.toughness,
            worth,
            flies,
            flies or "skywatch" in words,
            "resound" in words,
            "cannot_block" not in words,
            card.tapped,
            card.frozen,
            LARGEST_NUMBER if own.power > 0 and "deathtouch" in words else own.power,
            "first_strike" in words or "double_strike" in words,
            "vigilance" in words,
        )
        found[seat].append(fighter)
    for army in found:
        army.sort(key=lambda fighter: -fighter.power)
    return found


def armies_seen_by(table: Table, seat: int, careful: bool) -> list[list[Fighter]]:
    """A player who is not `careful` is too fond of their own creatures to trade them fairly.

    At a larger table anyone should be fonder, since an even trade helps those who stay out of it.
    """
    sides = armies(table)
    fondness = len(table.state.living(seat)) / 2 if careful else FONDNESS
    if fondness != 1:
        sides[seat] = [replace(fighter, worth=fondness * fighter.worth) for fighter in sides[seat]]
    return sides


def guards_of(army: Army) -> list[Fighter]:
    return [fighter for fighter in army if fighter.blocks and not fighter.tapped]


def power_of(army: Army) -> int:
    return sum([fighter.power for fighter in army])


def choose_blocks(table: Table, prompt: Prompt, *, careful: bool = True) -> list[str]:
    state, player = table.state, table.state.players[prompt.seat]
    sides = armies_seen_by(table, player.seat, careful)
    guards = guards_of(sides[player.seat])
    if state.striking and state.boss:
        blocker = stand_against(state.boss, guards, player)[1]
        return [option.id for option in prompt.options if option.card == blocker]
    coming = {attack.attacker for attack in state.attacks if attack.target == reference(player)}
    attackers = [fighter for fighter in sides[state.active] if fighter.id in coming]
    ids = {(option.card, option.target): option.id for option in prompt.options}
    blocks = defend(attackers, guards, player.life, gangs=careful).blocks
    return [ids[blocker, f"card:{attacker}"] for blocker, attacker in blocks.items()]


def defend(attackers: Army, guards: Army, life: int, *, gangs: bool = False) -> Defence:
    """Give each attacker in turn the blocker that gains most, or with `gangs` the pair."""
    blocks: dict[int, int] = {}
    slain: set[int] = set()
    free, left, losses = list(guards), life - power_of(attackers), 0.0
    for attacker in attackers:
        able = [guard for guard in free if guard.reaches] if attacker.flies else free
        if not able:
            continue
        trade, stopped, party = _best_block(attacker, able, left, gangs)
        left, losses, power = left + stopped, losses - trade, attacker.power
        for guard in party:
            free.remove(guard)
            blocks[guard.id] = attacker.id
            power -= guard.health
            if power >= 0 if party[1:] else attacker.slays(guard):
                slain.add(guard.id)
        if party and (party[1:] or party[0].slays(attacker)):
            slain.add(attacker.id)
    return Defence(blocks, losses + life_worth(life) - life_worth(left), slain, left <= 0)


def _best_block(attacker: Fighter, able: Army, left: int, gangs: bool) -> tuple[float, int, Army]:
    """The gain in creatures, the damage stopped and the blockers, who may be none."""
    power, unblocked = attacker.power, life_worth(left)
    best: tuple[float, int, Army] = (0, 0, ())
    most = 0.0
    for guard in able:
        stopped = min(power, guard.health) if attacker.resounds else power
        trade = attacker.worth if guard.slays(attacker) else 0
        if attacker.slays(guard):
            trade -= guard.worth
        # Of two that do as well, the lesser goes.
        gain = trade + life_worth(left + stopped) - unblocked - 0.001 * guard.worth
        if gain > most:
            most, best = gain, (trade, stopped, (guard,))
    # A second blocker is not to be spared from an attack that may be lethal.
    spare = gangs and len(able) > 1 and left + best[1] > 0
    if spare and best[0] < attacker.worth and not attacker.strikes_first:
        for first, second in permutations(able[:MOST_IN_GANGS], 2):
            if first.power + second.power >= attacker.health:
                stopped = min(power, first.health + second.health) if attacker.resounds else power
                trade = attacker.worth - first.loss_to(power) - second.loss_to(power - first.health)
                gain = trade + life_worth(left + stopped) - unblocked - 0.5
                if gain > most:
                    most, best = gain, (trade, stopped, (first, second))
    return best


def stand_against(boss: LivingBoss, guards: Army, player: Player) -> tuple[float, int | None]:
    """The least that the boss's strike can cost, and the blocker that it takes."""
    whole = life_worth(player.life)
    ways: list[tuple[float, int | None]] = [(whole - life_worth(player.life - boss.attack), None)]
    for guard in guards:
        through = max(0, boss.attack - guard.health) if boss.resound else 0
        cost = guard.loss_to(boss.attack) + whole - life_worth(player.life - through)
        ways.append((cost - prize(boss, guard.power, player), guard.id))
    return min(ways, key=lambda way: way[0])


def as_hunters(table: Table, army: Army, boss: LivingBoss) -> Army:
    """With the damage that each would deal to the boss as its power."""
    if not table.cards[boss.key].rules:
        return army
    blows = (foreseen(table, table.permanent(f.id), boss, f.power, combat=True) for f in army)
    return [replace(f, power=blow) for f, blow in zip(army, blows, strict=True) if blow > 0]


def prize(boss: LivingBoss, damage: int, player: Player) -> float:
    """What the player gains by dealing the boss this damage."""
    if damage < boss.health:
        return BOSS_HEALTH * damage
    return 2 * TREASURE + boss_burden(boss, player)


def backlash(guards: Army, life: int, foes: Sequence[Army]) -> float:
    """The worst that one of the foes could do by attacking with all, or with all that is safe."""
    worst = 0.0
    ground = max([guard.kills for guard in guards], default=0)
    air = max([guard.kills for guard in guards if guard.reaches], default=0)
    for army in foes:
        able = [fighter for fighter in army if fighter.power and not fighter.frozen]
        safe = [fighter for fighter in able if fighter.health > (air if fighter.flies else ground)]
        if safe:
            worst = max(worst, defend(safe, guards, life).cost)
        if len(safe) < len(able):
            worst = max(worst, defend(able, guards, life).cost)
    return worst
