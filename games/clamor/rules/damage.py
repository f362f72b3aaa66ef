"""Damage and life. Who has died of them is found out afterwards, when the table settles."""

from msgspec.structs import replace

from decks.clamor.language.script import ScriptShield
from games.clamor.rules import selecting, stats, triggers
from games.clamor.rules.events import (
    BossDamaged,
    CreatureDamaged,
    DamagePrevented,
    ExtraDamage,
    LifeChanged,
)
from games.clamor.rules.state import Frame, LivingBoss, Permanent, Player, Spell, Thing
from games.clamor.rules.stats import bounded
from games.clamor.rules.table import Table
from games.engine.events import Face

Victim = Player | LivingBoss | Permanent
_ORDER = ("add", "double", "prevent_all", "prevent", "prevent_next")


def strike(
    table: Table,
    striker: Permanent | LivingBoss,
    victim: Victim,
    amount: int,
    *,
    combat: bool = False,
) -> int:
    dealer = striker.controller if isinstance(striker, Permanent) else None
    return deal(table, table.face(striker), dealer, victim, amount, striker, combat=combat)


def deal(
    table: Table,
    source: Face,
    dealer: int | None,
    victim: Victim,
    amount: int,
    striker: Thing | None = None,
    *,
    combat: bool = False,
) -> int:
    """How much is dealt in the end. `dealer` controls the source, and is `None` for the boss."""
    extra: tuple[ExtraDamage, ...] = ()
    if amount > 0 and ScriptShield in table.compiled.with_rule:
        spell = (
            table.state.boss
            if dealer is None
            else Spell(source.id or 0, source.key, dealer, dealer)
        )
        amount, prevented, extra = _shielded(
            table, "damage", striker or spell, victim, amount, combat
        )
        if prevented:
            table.log.emit(DamagePrevented(source, prevented))
    if amount <= 0:
        return 0
    words = stats.keywords_of(table, striker) if table.compiled.has_damage_words else frozenset()
    watched = striker and "kills" in table.compiled.listening and not _is_slain(table, victim)
    if isinstance(victim, Player):
        change_life(table, victim, -amount, source, extra)
    elif isinstance(victim, Permanent):
        victim.damage, victim.doomed = (
            bounded(victim.damage + amount),
            victim.doomed or "deathtouch" in words,
        )
        table.log.emit(
            CreatureDamaged(source, table.face(victim), amount, victim.controller, extra)
        )
    else:
        if 0 < victim.health <= amount:
            table.state.slayer = dealer
        victim.health = max(0, victim.health - amount)
        table.log.emit(BossDamaged(source, table.face(victim), amount, victim.health, extra))
    if "lifelink" in words and dealer is not None:
        change_life(table, table.state.players[dealer], amount)
    triggers.notice(table, "is_damaged", victim, striker, amount)
    if watched and _is_slain(table, victim):
        triggers.notice(table, "kills", striker, victim)
    if striker:
        triggers.notice(table, "deals_damage", striker, victim, amount)
        if combat:
            triggers.notice(table, "deals_combat_damage", striker, victim, amount)
    return amount


def _is_slain(table: Table, victim: Victim) -> bool:
    if isinstance(victim, Permanent):
        return victim.id in stats.dying(table)
    return isinstance(victim, LivingBoss) and victim.health <= 0


def gain_after_shields(table: Table, player: Player, of: str, change: int) -> int:
    if change <= 0 or ScriptShield not in table.compiled.with_rule:
        return change
    return _shielded(table, of, None, player, change, False)[0]


def foreseen(table: Table, striker: Thing, victim: Victim, amount: int, *, combat: bool) -> int:
    """How much would be dealt, leaving out the shields that it would use up."""
    if amount <= 0 or ScriptShield not in table.compiled.with_rule:
        return amount
    return _shielded(table, "damage", striker, victim, amount, combat, uses_up=False)[0]


def _shielded(
    table: Table,
    of: str,
    striker: Thing | None,
    victim: Victim,
    amount: int,
    combat: bool,
    uses_up: bool = True,
) -> tuple[int, int, tuple[ExtraDamage, ...]]:
    """How much gets through, how much is prevented, and what was added."""
    shields = [
        (frame, shield)
        for frame, shield in stats.standing(table, ScriptShield)
        if shield.of == of
        and (combat or not shield.combat)
        and (shield.to is None or selecting.is_among(table, victim, shield.to, frame))
        and (shield.by is None or selecting.is_among(table, striker, shield.by, frame))
    ]
    prevented, extra = 0, []
    for frame, shield in sorted(shields, key=lambda entry: _ORDER.index(entry[1].how)):
        if shield.how in ("add", "double"):
            raised = bounded(amount + (shield.amount if shield.how == "add" else amount))
            extra.append(ExtraDamage(table.face_of(frame), raised - amount))
            amount = raised
        elif shield.how == "prevent_next":
            prevented += _use_up(table, frame, amount - prevented) if uses_up else 0
        else:
            prevented = min(
                amount, prevented + (shield.amount if shield.how == "prevent" else amount)
            )
    return amount - prevented, prevented, tuple(extra)


def _use_up(table: Table, frame: Frame, amount: int) -> int:
    state = table.state
    used = min(amount, sum(each.left for each in state.lasting if each.frame is frame))
    state.lasting = tuple(
        replace(e, left=e.left - used) if e.frame is frame else e for e in state.lasting
    )
    return used


def change_life(
    table: Table,
    player: Player,
    change: int,
    source: Face | None = None,
    extra: tuple[ExtraDamage, ...] = (),
) -> None:
    if change > 0 and stats.banned(table, player, "gain_life"):
        return
    change = gain_after_shields(table, player, "life", change)
    if change := bounded(player.life + change) - player.life:
        player.life += change
        table.log.emit(LifeChanged(player.seat, change, player.life, source, extra))
        triggers.notice(
            table, "gains_life" if change > 0 else "loses_life", player, None, abs(change)
        )
