"""Short ways to make the commonest parts of a script, and to look through one."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from msgspec.structs import astuple

from decks.clamor.language import script as s
from decks.clamor.language.terms import Cost, Keyword
from decks.clamor.language.vocabulary import CardVerb, Kind, PlayerVerb

P = TypeVar("P", bound=s.Part)

SELF, BEARER, BOSS = (s.ScriptNamed(word=word) for word in ("self", "bearer", "boss"))
THEY, OPPONENTS, THAT_PLAYER = (s.ScriptNamed(word=w) for w in ("they", "opponents", "that_player"))
THAT, OTHER, RESULT = (s.ScriptNamed(word=word) for word in ("that", "other", "result"))
DEFENDING = s.ScriptNamed(word="defending")
AFFECTED = s.ScriptNamed(word="affected", its="controller")
PLAYERS = s.ScriptFilter(cards=False, players=True)
ENEMIES = s.ScriptFilter(cards=False, players=True, whose=OPPONENTS)
BOSSES = s.ScriptFilter(cards=False, boss=True)
KINDS: tuple[str, ...] = get_args(Kind)
PLAYER_WORDS = ("you", "they", "opponents", "that_player", "active", "defending")
PLAYER_STATS = ("life", "creatures", "sources", "hand", "deaths", "scars")
NO_CLAMOR = -30
"""As a change to a card's Clamor."""
FIGHTING = frozenset(
    {"attacks", "blocks", "is_blocked", "is_unblocked", "deals_damage", "deals_combat_damage"}
    | {"is_damaged", "kills"}
)
WITH_A_DEFENDER = frozenset({"attacks", "blocks", "is_blocked", "is_unblocked"})
OF_ONE_CARD = frozenset({"enters", "dies", "leaves", "is_sacrificed", "is_tapped", "returns"})
ALL_DAMAGE = s.ScriptAmount(number=120)
PLAYS = ("casts", "plays_source")
FIELD_KEYWORDS: tuple[str, ...] = get_args(Keyword)
"""Those that a card's `keywords` field can hold."""
PLAYER_VERBS = frozenset(get_args(PlayerVerb))
MOVING_VERBS = frozenset(
    {"destroy", "sacrifice", "discard", "exile", "banish", "borrow", "shuffle_in", "duplicate"}
    | {"counter"}
    | {verb for verb in get_args(CardVerb) if verb.startswith("to_")}
)
"""After these, `result` is the cards where they now are."""
LEAVING_VERBS = frozenset({"exile", "to_hand", "to_top", "to_bottom", "shuffle_in"})
"""What a spell can do to itself, in place of going to the graveyard."""


def trait(*any_of: Any, negated: bool = False) -> s.ScriptTrait:
    return s.ScriptTrait(any_of=any_of, negated=negated)


def cards(*kinds: Any, **fields: Any) -> s.ScriptFilter:
    return s.ScriptFilter(traits=(trait(*kinds),) if kinds else (), **fields)


def each(among: s.ScriptFilter) -> s.ScriptPick:
    return s.ScriptPick(among=among)


def fixed(number: int) -> s.ScriptAmount:
    return s.ScriptAmount(number=number)


def target(slot: int = 0) -> s.ScriptNamed:
    return s.ScriptNamed(word="target", slot=slot)


def within(part: object, kind: type[P]) -> Iterator[P]:
    """Every part of this kind in a part or in a tuple of them, each before those inside it."""
    pending: list[Any] = [part] if isinstance(part, tuple | s.Part) else []
    while pending:
        if isinstance(each := pending.pop(), kind):
            yield each
        inside = each if isinstance(each, tuple) else astuple(each)
        pending += [inner for inner in inside[::-1] if inner and type(inner) not in _PLAIN]


_PLAIN = frozenset({str, int, bool, Cost})


def slots_in(part: object) -> list[int]:
    return sorted({n.slot for n in within(part, s.ScriptNamed) if n.word == "target"})


def chosen_in(step: s.Operation) -> s.ScriptPick | None:
    """What the step has a player choose as it is carried out."""
    to = getattr(step, "to", None)
    return to if isinstance(to, s.ScriptPick) and to.how == "chosen" else None


def asks(step: s.Operation) -> bool:
    """Whether carrying out the step may take an answer."""
    picks = getattr(step, "verb", "") == "pick_number"
    return picks or isinstance(step, s.ScriptMay) or bool(chosen_in(step))


def depends_on_doer(step: s.Operation) -> bool:
    """Whether whoever carries out the step chooses, pays, sees or gets something by it."""
    verb = getattr(step, "verb", "")
    takes = verb.startswith(("look", "to_battlefield", "seize", "duplicate"))
    return takes or isinstance(step, s.ScriptPay | s.ScriptMana) or asks(step)


def kinds_named(among: s.ScriptFilter) -> tuple[str, ...]:
    """The kinds of card that the filter asks for, if it says."""
    asked = (t.any_of for t in among.traits if t.any_of and not (t.negated or t.subtypes))
    return next((words for words in asked if set(words) <= set(KINDS)), ())


def could_be(among: s.ScriptFilter, kind: str) -> bool:
    barred = any(t.negated and kind in t.any_of for t in among.traits)
    return among.cards and not barred and kind in (kinds_named(among) or (kind,))


def divided_in(steps: tuple[s.Step, ...], slot: int) -> s.ScriptAmount | None:
    """The damage that is shared among the targets of this slot."""
    blows = within(steps, s.ScriptDamage)
    return next((blow.amount for blow in blows if blow.divided and blow.to == target(slot)), None)


def tribe_of(name: str) -> str:
    """A token's name as one subtype. `Wolf 3/3` is a second kind of Wolf."""
    return "-".join(re.findall(r"[^\W\d_]+", re.sub(r" \d+/\d+.*", "", name))).title()
