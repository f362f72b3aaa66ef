"""Declaring blockers. Defenders choose at the same time, sealed, and are revealed together."""

from msgspec.structs import replace

from decks.clamor.language.script import ScriptBan
from games.clamor.rules import labels, triggers
from games.clamor.rules.events import Block, BlockersDeclared
from games.clamor.rules.settling import then
from games.clamor.rules.state import BOSS, LivingBoss, Permanent, SealedBlocks
from games.clamor.rules.stats import banned, keywords_of, measure
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt

Attacker = Permanent | LivingBoss


def attacker_of(table: Table, card: int) -> Attacker:
    boss = table.state.boss
    return boss if boss and boss.id == card else table.permanent(card)


def legal_blocks(table: Table, seat: int) -> list[tuple[Permanent, Attacker]]:
    defender = f"seat:{seat}"
    coming = [a.attacker for a in table.state.attacks if a.target == defender]
    if not coming or not (ready := [c for c in table.creatures(seat) if not c.tapped]):
        return []
    stats = measure(table, for_keywords=True)
    attackers = [attacker_of(table, card) for card in coming]
    words = {
        a.id: stats[a.id].keywords if a.id in stats else keywords_of(table, a) for a in attackers
    }
    pairs = [
        (blocker, attacker)
        for blocker in ready
        if "cannot_block" not in (keywords := stats[blocker.id].keywords)
        for attacker in attackers
        if "flying" not in words[attacker.id] or "flying" in keywords or "skywatch" in keywords
        if "unblockable" not in words[attacker.id]
    ]
    if ScriptBan in table.compiled.with_rule:
        pairs = [
            (b, a)
            for b, a in pairs
            if not (banned(table, b, "block", a) or banned(table, a, "blocked_by", b))
        ]
    return _without_lone(table, pairs)


def _without_lone(
    table: Table, pairs: list[tuple[Permanent, Attacker]]
) -> list[tuple[Permanent, Attacker]]:
    """It takes two to block a creature with Menace."""
    if "menace" not in table.compiled.words:
        return pairs
    met = [attacker.id for _, attacker in pairs]
    return [
        (b, a) for b, a in pairs if met.count(a.id) > 1 or "menace" not in keywords_of(table, a)
    ]


def prompt(table: Table, seat: int) -> Prompt:
    pairs = legal_blocks(table, seat)
    blockers = {blocker.id: blocker for blocker, _ in pairs}
    attackers = {attacker.id: attacker for _, attacker in pairs}
    named = labels.name_all(table, list(blockers.values()))
    named += labels.numbered(labels.name_all(table, list(attackers.values())))
    names = dict(zip([*blockers, *attackers], named, strict=True))
    options = [
        Option(
            f"block:{blocker.id}:{attacker.id}",
            f"Block {names[attacker.id]} with {names[blocker.id]}",
            "block",
            blocker.id,
            blocker.key,
            "boss" if table.state.striking else f"card:{attacker.id}",
            group=f"card:{blocker.id}",
        )
        for blocker, attacker in pairs
    ]
    if table.state.striking and (boss := table.state.boss):
        force = f"{boss.attack}, with Resound" if boss.resound else boss.attack
        text = f"The boss strikes at you for {force}. You may block with one creature."
        return Prompt(seat, "block_boss", text, options, (), 0, 1)
    text = "Choose your blockers."
    if len(blockers) > 1:
        text += " An attacker damages its blockers in the order that you pick them."
    if "menace" in table.compiled.words and any(
        "menace" in keywords_of(table, a) for a in attackers.values()
    ):
        text += " A lone blocker of a creature with Menace does not block."
    return Prompt(seat, "block", text, options, (), 0, len(blockers))


def seal(table: Table, seat: int, picked: list[Option]) -> None:
    state = table.state
    ids = [option.id.split(":") for option in picked]
    state.sealed += (SealedBlocks(seat, tuple((int(b), int(a)) for _, b, a in ids)),)
    state.defenders = tuple(other for other in state.defenders if other != seat)


def reveal(table: Table) -> None:
    state = table.state
    if len(state.sealed) > 1:
        table.log.inform()
    for sealed in sorted(state.sealed, key=lambda blocks: blocks.seat):
        _declare(table, sealed)
    _tell_of_the_unable(table)
    for attack in state.attacks if "is_unblocked" in table.compiled.listening else ():
        if not attack.blocked and attack.target != BOSS:
            defender = state.players[int(attack.target.partition(":")[2])]
            triggers.notice(table, "is_unblocked", attacker_of(table, attack.attacker), defender)
    state.sealed, state.phase = (), "blockers_declared"
    struck = state.striking and state.attacks
    then(
        table,
        "combat_window",
        int(state.attacks[0].target.partition(":")[2]) if struck else state.active,
    )


def _declare(table: Table, sealed: SealedBlocks) -> None:
    state = table.state
    # Someone who conceded meanwhile may have taken a creature of a sealed pair with them.
    possible = legal_blocks(table, sealed.seat) if sealed.pairs else []
    legal = {(b.id, a.id): (b, a) for b, a in possible}
    pairs = _without_lone(table, [legal[pair] for pair in sealed.pairs if pair in legal])
    for blocker, attacker in pairs:
        state.attacks = tuple(
            replace(attack, blockers=(*attack.blockers, blocker.id), blocked=True)
            if attack.attacker == attacker.id
            else attack
            for attack in state.attacks
        )
        triggers.notice(table, "blocks", blocker, attacker)
    for blocker, attacker in {
        attacker.id: (blocker, attacker) for blocker, attacker in pairs[::-1]
    }.values():
        triggers.notice(table, "is_blocked", attacker, blocker)
    blocks = tuple(Block(table.face(blocker), table.face(attacker)) for blocker, attacker in pairs)
    if any(attack.target == f"seat:{sealed.seat}" for attack in state.attacks):
        table.log.emit(BlockersDeclared(sealed.seat, blocks))


def _tell_of_the_unable(table: Table) -> None:
    """Defenders who have creatures, and were not asked because none of them could block."""
    state = table.state
    aims = {int(a.target.partition(":")[2]) for a in state.attacks if a.target != BOSS}
    for seat in sorted(aims - {sealed.seat for sealed in state.sealed}):
        if creatures := table.creatures(seat):
            is_tapped = all(creature.tapped for creature in creatures)
            table.log.emit(BlockersDeclared(seat, (), "tapped" if is_tapped else "not_allowed"))
