"""Attacks by rule of thumb: whom to send at a player, whom at the boss, and whom to keep home."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.clamor.bots.fights import (
    FONDNESS,
    Army,
    Defence,
    armies_seen_by,
    as_hunters,
    backlash,
    defend,
    guards_of,
    power_of,
    prize,
    stand_against,
)
from games.clamor.rules.state import BOSS, LivingBoss, Player, reference
from games.clamor.rules.table import Table
from games.engine.prompts import Prompt

CAUTION = 0.4
"""How much the blow that may come back counts against an attack."""


class Plan(Struct, gc=False):
    """One way to attack, and what is likely to come of it."""

    hunters: Army
    raiders: Army
    foe: Player | None
    """Whom the raiders attack."""
    reward: float
    """The gain from what the hunters do to the boss."""
    defence: Defence
    backlash: float = 0
    strike: float = 0
    """What the boss's next strike will cost."""

    def gain(self) -> float:
        return self.reward + self.defence.cost - CAUTION * self.backlash - self.strike

    def picks(self, prompt: Prompt) -> list[str]:
        aims = {fighter.id: BOSS for fighter in self.hunters}
        if self.foe:
            aims |= {fighter.id: reference(self.foe) for fighter in self.raiders}
        return [
            option.id for option in prompt.options if aims.get(option.card or 0) == option.target
        ]


def choose_attacks(table: Table, prompt: Prompt, *, careful: bool = True) -> list[str]:
    return max(plans(table, prompt, careful=careful), key=Plan.gain).picks(prompt)


def plans(table: Table, prompt: Prompt, *, careful: bool = True) -> Iterator[Plan]:
    """The first is to stay home. Only the `careful` foresee double blocks, or what comes after."""
    state, player = table.state, table.state.players[prompt.seat]
    sides = armies_seen_by(table, player.seat, careful)
    able, aims = {o.card for o in prompt.options}, {o.target for o in prompt.options}
    ready = [fighter for fighter in sides[player.seat] if fighter.id in able and fighter.power]
    guards, others = guards_of(sides[player.seat]), table.living(player.seat)[1:]
    foes = [foe for foe in others if reference(foe) in aims]
    # Under Aggro creatures have nothing else to attack, so they are cheaper to lose. And the
    # sight of treasure makes a beginner forget how fond of them they are.
    regret = (1 if foes else 0.8) / (1 if careful else FONDNESS)
    keen = as_hunters(table, ready, state.boss) if state.boss else ()
    for hunters, reward in _hunts(state.boss, keen, player, regret):
        hunting = {fighter.id for fighter in hunters}
        rest = [fighter for fighter in ready if fighter.id not in hunting]
        boss = state.boss if state.boss and power_of(hunters) < state.boss.health else None
        for raiders, foe, defence in _raids(rest, foes, sides, careful):
            plan = Plan(hunters, raiders, foe, reward, defence)
            if careful and not (defence.lethal and len(others) == 1):
                home = [
                    g for g in guards if g.id not in hunting and (g.vigilant or g not in raiders)
                ]
                # With no foe to attack, Aggro holds, and shields the player while the boss lives.
                if foes or boss is None:
                    left = [[f for f in sides[o.seat] if f.id not in defence.slain] for o in others]
                    plan.backlash = backlash(home, player.life, left)
                if boss and boss.prey == player.seat:
                    plan.strike = stand_against(boss, home, player)[0]
            yield plan


def _hunts(
    boss: LivingBoss | None, ready: Army, player: Player, regret: float
) -> Iterator[tuple[Army, float]]:
    """Parties to send at the boss, with their gain: none, those it cannot kill, or enough."""
    yield [], 0
    if boss is None:
        return
    if sturdy := [fighter for fighter in ready if fighter.health > boss.attack]:
        yield sturdy, prize(boss, power_of(sturdy), player)
    if power_of(ready) >= boss.health:
        party = list(ready)
        for fighter in sorted(ready, key=lambda f: -f.loss_to(boss.attack) / f.power):
            if power_of(party) - fighter.power >= boss.health:
                party.remove(fighter)
        losses = sum(fighter.loss_to(boss.attack) for fighter in party)
        yield party, prize(boss, boss.health, player) - regret * losses


def _raids(
    ready: Army, foes: Sequence[Player], sides: Sequence[Army], gangs: bool
) -> Iterator[tuple[Army, Player | None, Defence]]:
    """Attacks on one opponent: nobody, then ever more creatures, those that do best alone first."""
    yield [], None, Defence({}, 0, set(), False)
    for foe in foes:
        guards = guards_of(sides[foe.seat])
        alone = {fighter: defend([fighter], guards, foe.life, gangs=gangs) for fighter in ready}
        keenest = sorted(ready, key=lambda fighter: -alone[fighter].cost)
        # A horde is tried in eighths, which keeps a hundred tokens quick.
        for size in range(len(ready), 1, -max(1, len(ready) // 8)):
            chosen = set(keenest[:size])
            party = [fighter for fighter in ready if fighter in chosen]
            yield party, foe, defend(party, guards, foe.life, gangs=gangs)
        if keenest:
            yield keenest[:1], foe, alone[keenest[0]]
