"""The states that a filter can ask of a permanent, such as tapped or blocking this card."""

from collections.abc import Callable

from games.clamor.rules import stats
from games.clamor.rules.cards import LOOKING_BACK
from games.clamor.rules.state import BOSS, Frame, Permanent, Spell, reference
from games.clamor.rules.table import Table

Test = Callable[[Table, Permanent, Frame], bool]


def _aim_of(table: Table, card: Permanent) -> str:
    return next((a.target for a in table.state.attacks if a.attacker == card.id), "")


def _blocks(table: Table, blocker: int | None, attacker: int | None) -> bool:
    return any(a.attacker == attacker and blocker in a.blockers for a in table.state.attacks)


def _this_turn(when: str) -> Test:
    return lambda t, card, _: any(e[0] == when and e[1].id == card.id for e in t.state.history)


def aims_of(table: Table, spell: Spell, frame: Frame) -> set[str]:
    """What can be said of a spell's targets."""
    aimed = {aim.target for aim in spell.aims}
    asked = {
        "targeting_this": [f"card:{frame.card}"],
        "targeting_you": [f"seat:{frame.you}"],
        "targeting_yours": [reference(card) for card in table.creatures(frame.you)],
    }
    return {word for word, things in asked.items() if not aimed.isdisjoint(things)}


STATES: dict[str, Test] = {
    "token": lambda t, card, _: t.cards[card.key].is_token or card.original == "",
    "tapped": lambda t, card, _: card.tapped,
    "untapped": lambda t, card, _: not card.tapped,
    "damaged": lambda t, card, _: card.damage > 0,
    "equipped": lambda t, card, _: any(gear.bearer == card.id for gear in t.state.permanents),
    "new": lambda t, card, _: card.arrived == t.state.turn,
    "dying": lambda t, card, _: card.id in stats.dying(t),
    "attacking": lambda t, card, _: bool(_aim_of(t, card)),
    "attacking_boss": lambda t, card, _: _aim_of(t, card) == BOSS,
    "attacking_player": lambda t, card, _: _aim_of(t, card).startswith("seat:"),
    "attacking_you": lambda t, card, frame: _aim_of(t, card) == f"seat:{frame.you}",
    "blocked": lambda t, card, _: any(a.attacker == card.id and a.blocked for a in t.state.attacks),
    "blocking": lambda t, card, _: any(card.id in attack.blockers for attack in t.state.attacks),
    "blocking_this": lambda t, card, frame: _blocks(t, card.id, frame.card),
    "blocked_by_this": lambda t, card, frame: _blocks(t, frame.card, card.id),
    **{word: _this_turn(when) for word, when in LOOKING_BACK.items()},
}
