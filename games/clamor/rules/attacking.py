"""Declaring attackers, and the boss's strike."""

from games.clamor.rules import bosses, durations, labels, targets, triggers
from games.clamor.rules.casting import CANCEL
from games.clamor.rules.events import Assault, AttackersDeclared, BossStruck, StrikeSkipped
from games.clamor.rules.settling import then
from games.clamor.rules.state import Attack, LivingBoss, Permanent, Player, Thing, reference
from games.clamor.rules.stats import banned, keywords_of, measure
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt


def can_attack(table: Table) -> bool:
    state = table.state
    hindered = "cannot_attack" in table.compiled.words or "attack" in table.compiled.bans
    cards, doubtful = table.cards, False
    for card in state.permanents:
        if card.controller == state.active and not card.tapped and cards[card.key].is_creature:
            if card.arrived != state.turn and not hindered:
                return True
            doubtful = True
    return doubtful and bool(able_attackers(table))


def able_attackers(table: Table) -> list[Permanent]:
    state = table.state
    ready = [creature for creature in table.creatures(state.active) if not creature.tapped]
    if "attack" in table.compiled.bans:
        ready = [card for card in ready if _open_to(table, card)]
    if "cannot_attack" not in table.compiled.words and all(c.arrived != state.turn for c in ready):
        return ready
    stats = measure(table, for_keywords=True)
    ready = [creature for creature in ready if "cannot_attack" not in stats[creature.id].keywords]
    return [c for c in ready if c.arrived != state.turn or "charge" in stats[c.id].keywords]


def compelled(table: Table) -> list[Permanent]:
    """Those that attack whether their player picks them or not."""
    if "must_attack" not in table.compiled.words or table.state.active in table.state.fallen:
        return []
    return [card for card in able_attackers(table) if "must_attack" in keywords_of(table, card)]


def prompt(table: Table) -> Prompt:
    attackers, foes = able_attackers(table), _foes(table)
    aims = list(zip(map(reference, foes), labels.name_all(table, foes), strict=True))
    options = [
        Option(
            f"attack:{card.id}:{aim}",
            f"Attack {foe} with {name}",
            "attack",
            card.id,
            card.key,
            aim,
            group=f"card:{card.id}",
        )
        for card, name in zip(attackers, labels.name_all(table, attackers), strict=True)
        for aim, foe in aims
        if "attack" not in table.compiled.bans or aim in _open_to(table, card)
    ]
    text = "Choose your attackers."
    return Prompt(table.state.active, "attack", text, options, (), 0, len(attackers), CANCEL)


def declare(table: Table, player: Player, picked: list[Option]) -> None:
    state, player.draft = table.state, None
    foes, assaults = {reference(foe): foe for foe in _foes(table)}, []
    aims = {option.card: option.target or "" for option in picked}
    aims |= {card.id: _open_to(table, card)[0] for card in compelled(table) if card.id not in aims}
    if not aims:
        state.phase = "second_main"
        return
    attackers, alert = [table.permanent(card) for card in aims], "vigilance" in table.compiled.words
    for attacker in attackers:
        attacker.tapped = not (alert and "vigilance" in keywords_of(table, attacker))
        state.attacks += (Attack(attacker.id, aims[attacker.id]),)
        assaults.append(Assault(table.face(attacker), targets.mark(table, foes[aims[attacker.id]])))
    for attacker in attackers:
        if attacker.tapped:
            triggers.notice(table, "is_tapped", attacker)
        triggers.notice(table, "attacks", attacker, foes[aims[attacker.id]])
    triggers.notice(table, "declares_attack", player, None, len(attackers))
    table.log.emit(AttackersDeclared(player.seat, tuple(assaults)))
    state.phase = "attackers_declared"
    then(table, "combat_window", player.seat)


def strike(table: Table, boss: LivingBoss) -> None:
    state, prey = table.state, boss.prey
    state.phase, state.striking = "attackers_declared", True
    if boss.bonuses:
        bosses.refresh(table, boss)
    if "cannot_attack" in keywords_of(table, boss) or banned(
        table, boss, "attack", state.players[prey]
    ):
        state.phase, state.striking, boss.prey = "first_untap", False, state.next_living(prey)
        durations.end_strike(table)
        table.log.emit(StrikeSkipped(table.face(boss)))
        then(table, "end_turn")
        return
    state.attacks = (Attack(boss.id, reference(state.players[prey])),)
    boss.prey = state.next_living(prey)
    table.log.emit(BossStruck(table.face(boss), prey, boss.attack))
    triggers.notice(table, "attacks", boss, state.players[prey])
    then(table, "combat_window", prey)


def _open_to(table: Table, card: Permanent) -> list[str]:
    return [reference(foe) for foe in _foes(table) if not banned(table, card, "attack", foe)]


def _foes(table: Table) -> list[Thing]:
    boss = table.state.boss
    if boss and bosses.has_aggro(table, boss):
        return [boss]
    opponents = table.living(table.state.active)[1:]
    return [*opponents, boss] if boss else [*opponents]
