"""What `fitted_policy` notices about a move, and about the situation in which it is made."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from games.clamor.bots import hands, rollout_policy
from games.clamor.bots.attacks import Plan
from games.clamor.bots.fights import Army, power_of
from games.clamor.bots.hard import traits
from games.clamor.bots.moves import ability_of
from games.clamor.rules import mana
from games.clamor.rules.bells import THRESHOLDS
from games.clamor.rules.bosses import has_aggro
from games.clamor.rules.cards import CompiledCard
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt

MOST_POINTS = 30
"""Estimates are cut off here, since those that win or lose the match are far larger."""
_FAR = 12
_MOST = 40


class Situation(Struct, gc=False):
    """`foe_` is of the opponent with least life, and of the strongest opposing army."""

    always: float
    more_rivals: float
    round: float
    round_ends: float
    own_turn: float
    first_main: float
    window: float
    stacked: float
    in_combat: float
    life: float
    low_life: float
    foe_life: float
    foe_low_life: float
    hand: float
    foe_hand: float
    sources: float
    untapped: float
    headroom: float
    foe_headroom: float
    table_clamor: float
    creatures: float
    power: float
    worth: float
    guards: float
    high_guards: float
    foe_creatures: float
    foe_power: float
    foe_worth: float
    foe_guards: float
    foe_flying: float
    boss_lives: float = 0
    boss_attack: float = 0
    boss_health: float = 0
    boss_share: float = 0
    boss_aggro: float = 0
    prey: float = 0
    bare_prey: float = 0
    """Whether the player is the prey, and has nothing that can block."""


class Spend(Struct, gc=False):
    """A cast, a use or an attachment."""

    estimate: float
    """`rollout_policy`'s."""
    casts: float
    uses: float
    later_ability: float
    attaches: float
    from_recovery: float
    makes_clamor: float
    rings: float
    nears_bell: float


class Body(Struct, gc=False):
    printed_power: float
    printed_toughness: float
    printed_reach: float


class Attack(Struct, gc=False):
    reward: float
    hunters: float
    hunt_share: float
    slays: float
    hunters_lost: float
    raiders: float
    defence: float
    through: float
    """The power of the raiders that are not blocked."""
    through_share: float
    hits: float
    hit_rings: float
    blocked: float
    lost: float
    lost_worth: float
    killed: float
    killed_worth: float
    backlash: float
    more_backlash: float
    """Than after no attack."""
    strike: float
    more_strike: float
    guards_gone: float
    guards_left: float
    attack_triggers: float
    damage_triggers: float


SITUATION = Situation.__struct_fields__
SPEND = Spend.__struct_fields__
CARD = (*Body.__struct_fields__, *traits.InHand._fields, *traits.InPlay._fields)
ATTACK = Attack.__struct_fields__


def situation(table: Table, prompt: Prompt, sides: Sequence[Army]) -> Situation:
    state, (player, *foes) = table.state, table.living(prompt.seat)
    foe, army = min(foes, key=lambda each: each.life), sides[player.seat]
    rivals, boss = max([sides[each.seat] for each in foes], key=power_of), state.boss
    guards = [fighter for fighter in army if fighter.blocks and not fighter.tapped]
    rooms = [
        min(_FAR, THRESHOLDS[each.bells] - each.clamor) if each.bells < len(THRESHOLDS) else _FAR
        for each in (player, foe)
    ]
    seen = Situation(
        always=1,
        more_rivals=len(foes) - 1,
        round=min(state.round, 14),
        round_ends=state.living(state.starter)[-1] == player.seat,
        own_turn=state.active == player.seat and not state.striking,
        first_main=state.phase == "first_main",
        window=prompt.window,
        stacked=bool(state.stack),
        in_combat=bool(state.attacks) or state.striking,
        life=min(player.life, _MOST),
        low_life=1 / (2 + max(1, player.life)),
        foe_life=min(foe.life, _MOST),
        foe_low_life=1 / (2 + max(1, foe.life)),
        hand=min(len(player.hand), 8),
        foe_hand=min(len(foe.hand), 8),
        sources=min(len(player.sources), 9),
        untapped=min(len(mana.untapped(table, player)), 9),
        headroom=rooms[0],
        foe_headroom=rooms[1],
        table_clamor=player.clamor + sum([each.clamor for each in foes]),
        creatures=sqrt(len(army)),
        power=sqrt(power_of(army)),
        worth=sqrt(max(0, sum([fighter.worth for fighter in army]))),
        guards=sqrt(len(guards)),
        high_guards=sqrt(sum([fighter.reaches for fighter in guards])),
        foe_creatures=sqrt(len(rivals)),
        foe_power=sqrt(power_of(rivals)),
        foe_worth=sqrt(max(0, sum([fighter.worth for fighter in rivals]))),
        foe_guards=sqrt(sum([fighter.blocks and not fighter.tapped for fighter in rivals])),
        foe_flying=sqrt(sum([fighter.power for fighter in rivals if fighter.flies])),
    )
    if boss:
        seen.boss_lives, seen.boss_aggro = 1, has_aggro(table, boss)
        seen.boss_attack, seen.boss_health = min(boss.attack, _MOST), min(boss.health, _MOST)
        seen.boss_share = min(1, boss.attack / max(1, player.life))
        seen.prey = boss.prey == player.seat
        seen.bare_prey = seen.prey and not guards
    return seen


def spend(table: Table, seat: int, option: Option) -> Spend:
    player, casts = table.state.players[seat], option.verb == "cast"
    champion = casts and player.recovery is not None and option.card == player.recovery.id
    clamor = table.cards[option.key or ""].clamor * casts
    if champion:
        clamor = (clamor + player.scars + 1) * player.ascended
    return Spend(
        estimate=_cut(rollout_policy.gain_of(table, seat, option)),
        casts=casts,
        uses=option.verb == "activate",
        later_ability=bool(ability_of(option)),
        attaches=option.verb == "attach",
        from_recovery=champion,
        makes_clamor=min(clamor, _FAR),
        rings=hands.would_ring(player, clamor),
        nears_bell=clamor > 0 and hands.would_ring(player, clamor + 1),
    )


def card(printed: CompiledCard) -> tuple[float, ...]:
    stats = printed.stats
    reaches = printed.is_creature and not stats.keywords.isdisjoint(("flying", "skywatch"))
    values = (stats.power, stats.toughness, reaches * stats.toughness)
    return tuple(map(_cut, (*values, *traits.in_hand(printed), *traits.in_play(printed))))


def attack(table: Table, seat: int, plan: Plan, home: Plan, sides: Sequence[Army]) -> Attack:
    """`home` is the plan to attack with nothing."""
    state, boss, defence, foe = table.state, table.state.boss, plan.defence, plan.foe
    blocked, blow = set(defence.blocks.values()), power_of(plan.hunters)
    through = [fighter for fighter in plan.raiders if fighter.id not in blocked]
    lost = [fighter.worth for fighter in plan.raiders if fighter.id in defence.slain]
    killed = [f.worth for f in sides[foe.seat] if f.id in defence.slain] if foe else []
    gone = sum([f.blocks and not f.vigilant for f in (*plan.hunters, *plan.raiders)])
    attack_triggers = damage_triggers = 0.0
    for fighter in (*plan.hunters, *plan.raiders):
        its = traits.in_play(table.cards[table.permanent(fighter.id).key])
        attack_triggers += its.on_attacks + its.lifelink / 2
        damage_triggers += its.on_damage * (fighter.id not in blocked)
    return Attack(
        reward=_cut(plan.reward),
        hunters=sqrt(len(plan.hunters)),
        hunt_share=min(1, blow / max(1, boss.health)) if boss else 0,
        slays=boss is not None and blow >= boss.health,
        hunters_lost=_cut(sum([f.loss_to(boss.attack) for f in plan.hunters])) if boss else 0,
        raiders=sqrt(len(plan.raiders)),
        defence=_cut(defence.cost),
        through=_cut(power_of(through)),
        through_share=min(1, power_of(through) / max(1, foe.life)) if foe else 0,
        hits=bool(through),
        hit_rings=bool(through) and hands.would_ring(state.players[seat], 1),
        blocked=sqrt(len(blocked)),
        lost=_cut(len(lost)),
        lost_worth=_cut(sum(lost)),
        killed=_cut(len(killed)),
        killed_worth=_cut(sum(killed)),
        backlash=_cut(plan.backlash),
        more_backlash=_cut(plan.backlash - home.backlash),
        strike=_cut(plan.strike),
        more_strike=_cut(plan.strike - home.strike),
        guards_gone=sqrt(gone),
        guards_left=sqrt(max(0, sum([f.blocks and not f.tapped for f in sides[seat]]) - gone)),
        attack_triggers=_cut(attack_triggers),
        damage_triggers=_cut(damage_triggers),
    )


def _cut(points: float) -> float:
    return max(-MOST_POINTS, min(MOST_POINTS, points))
