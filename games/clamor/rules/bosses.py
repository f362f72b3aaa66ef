"""Bosses: spawning, behaviours, death and treasure. The strike is fought as a combat."""

from msgspec.structs import replace

from decks.clamor.language.cards import Boss
from games.clamor.rules import battlefield, resolving, stats, treasures, triggers, verbs
from games.clamor.rules.events import (
    BehaviourFlipped,
    BossSlain,
    BossSpawned,
    BossWithdrew,
)
from games.clamor.rules.state import BOSS, Departed, Frame, LivingBoss, Permanent, ref_to
from games.clamor.rules.table import BURIED, Table


def card_of(table: Table, key: str) -> Boss:
    card = table.cards[key].card
    assert isinstance(card, Boss)
    return card


def attack_for(health: int) -> int:
    return health // 2 + 2


def spawn(table: Table) -> None:
    """Answer the oldest waiting bell."""
    state = table.state
    ringer, state.ringers = state.ringers[0], state.ringers[1:]
    deck = state.boss_deck or table.shuffled(table.compiled.bosses, "bosses")
    key, state.boss_deck = deck[-1], deck[:-1]
    health = max(1, sum(player.clamor for player in table.living(0)))
    behaviours = table.shuffled(card_of(table, key).behaviours, "behaviours")
    boss = LivingBoss(state.new_id(), key, health, health, attack_for(health), ringer, behaviours)
    state.boss = boss
    aggro = card_of(table, key).aggro
    table.log.emit(BossSpawned(table.face(boss), ringer, health, boss.attack, aggro))
    table.log.inform()
    triggers.notice(table, "enters", boss, state.players[ringer])


def has_aggro(table: Table, boss: LivingBoss) -> bool:
    if boss.bonuses or table.compiled.changes_boss:
        return "aggro" in boss.keywords
    return card_of(table, boss.key).aggro


def refresh(table: Table, boss: LivingBoss) -> None:
    """Bring its attack and keywords into line with what holds now, as when a phase begins."""
    bonus, before = stats.boss_bonus(table, boss), boss.attack
    own = boss.attack - boss.extra_attack
    boss.attack, boss.keywords = max(0, stats.bounded(own + bonus.power)), bonus.keywords
    boss.extra_attack = boss.attack - own
    if boss.attack != before:
        verbs.tell_of_boss(table, boss)


def behave(table: Table, boss: LivingBoss) -> None:
    deck = boss.behaviours or table.shuffled(card_of(table, boss.key).behaviours, "behaviours")
    if not deck:
        return
    boss.behaviours = deck[:-1]
    [face] = table.faces(deck[-1:])
    table.log.emit(BehaviourFlipped(table.face(boss), face))
    table.log.inform()
    resolving.begin(table, Frame(face.key, None, boss.prey, 0, ref_to(boss), by_boss=True))


def withdraw(table: Table, boss: LivingBoss) -> None:
    """Make way for the next boss, yielding no treasure."""
    _remove(table, boss)
    table.log.emit(BossWithdrew(table.face(boss)))


def _remove(table: Table, boss: LivingBoss) -> None:
    """Nothing that was aimed at this boss passes on to the next."""
    state = table.state
    state.boss = state.slayer = None
    stand_in = Permanent(boss.id, boss.key, boss.prey, boss.prey, BURIED)
    state.departed += (Departed(stand_in, boss.attack, boss.health, None, boss.keywords),)
    state.attacks = tuple(a for a in state.attacks if a.target != BOSS and a.attacker != boss.id)
    state.stack = tuple(
        replace(spell, aims=tuple(aim for aim in spell.aims if aim.target != BOSS), lost_boss=True)
        if any(aim.target == BOSS for aim in spell.aims)
        else spell
        for spell in state.stack
    )
    battlefield.release(table, boss.id)


def slay(table: Table, boss: LivingBoss) -> None:
    state = table.state
    killer = None if state.slayer in state.fallen else state.slayer
    triggers.notice(table, "dies", boss, None if killer is None else state.players[killer])
    _remove(table, boss)
    table.log.emit(BossSlain(table.face(boss), killer))
    if killer is not None:
        treasures.find(table, killer, kept=True)
        triggers.notice(table, "slays", state.players[killer])
