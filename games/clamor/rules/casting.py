"""The private steps of a casting, an activation or an attachment: X, modes, targets and costs."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from games.clamor.rules import aiming, choosing, mana, playing, plays
from games.clamor.rules.aiming import Question
from games.clamor.rules.cards import Price, element_names
from games.clamor.rules.mana import Pool
from games.clamor.rules.state import Aim, Draft, Frame, Player
from games.clamor.rules.table import Table
from games.engine.events import listed
from games.engine.prompts import Option, Prompt

CANCEL = "cancel"


def begin(table: Table, player: Player, option: Option) -> None:
    assert option.key is not None
    if option.verb == "play":
        playing.play_source(table, player, option.key, option.card)
        return
    ability = int(option.id.rpartition(":")[2]) if option.verb == "activate" else 0
    aims = (Aim(option.target),) if option.target else ()
    _proceed(table, player, Draft(option.verb, option.key, option.card, ability, aims))


def prompt(table: Table, player: Player, draft: Draft) -> Prompt:
    draft, question = _advance(table, player, draft)
    if question:
        step = question()
    else:
        options = list(_payments(table, player, draft))
        text = f"Choose how to pay for {table.cards[draft.key].name}."
        step = Prompt(player.seat, "pay", text, options, (options[0].id,))
    return replace(step, cancel=CANCEL, stamp=table.state.stamp)


def answer(table: Table, player: Player, draft: Draft, picked: list[Option]) -> None:
    verb, frame = picked[0].verb if picked else "", playing.frame_for(table, player, draft)
    if verb == "pay":
        playing.complete(table, player, draft, _payments(table, player, draft)[picked[0]])
    elif verb == "amount":
        _proceed(table, player, replace(draft, x=picked[0].amount))
    elif verb in ("target", "mode") or (not picked and _is_aiming(table, frame, draft)):
        _proceed(table, player, aiming.answer(table, frame, draft, picked))
    else:
        _proceed(table, player, replace(draft, given=tuple(option.id for option in picked)))


def _is_aiming(table: Table, frame: Frame, draft: Draft) -> bool:
    return playing.has_line(table, draft) and aiming.advance(table, frame, draft)[1] is not None


def _proceed(table: Table, player: Player, draft: Draft) -> None:
    draft, step = _advance(table, player, draft)
    player.draft = draft
    if step is None and len(ways := _ways(table, player, draft)) == 1:
        playing.complete(table, player, draft, ways[0])


def _advance(table: Table, player: Player, draft: Draft) -> tuple[Draft, Question | None]:
    """Take each step before payment that has one possible answer, and stop at any that has more."""
    if draft.verb == "attach" or (draft.verb == "cast" and table.cards[draft.key].is_plain):
        return draft, None
    toll = playing.toll_for(table, draft)
    if toll.has_x and draft.x is None:
        if len(values := _values_of_x(table, player, draft)) > 1:
            return draft, partial(choosing.x_prompt, table, player.seat, draft.key, values)
        draft = replace(draft, x=max(values, default=0))
    frame = playing.frame_for(table, player, draft)
    if playing.has_line(table, draft):
        draft, step = aiming.advance(table, frame, draft)
        if step:
            return draft, step
    if toll.choice and draft.given is None and draft.victim is None:
        asked = choosing.question(table, frame, toll.choice)
        if isinstance(asked, Prompt):
            return draft, lambda: asked
        draft = replace(draft, given=asked)
    return draft, None


def _values_of_x(table: Table, player: Player, draft: Draft) -> list[int]:
    pool, values = playing.pool_for(table, player, draft), []
    for x in range(min(choosing.MOST_X, len(pool)) + 1):
        tried = replace(draft, x=x)
        frame = playing.frame_for(table, player, tried)
        if mana.can_pay(_price(table, player, tried), pool):
            values += [x] * (not playing.has_line(table, draft) or aiming.can_aim(table, frame))
    return values


def _price(table: Table, player: Player, draft: Draft) -> Price:
    printed = table.cards[draft.key]
    if draft.verb == "attach":
        return plays.attach_price(table, table.permanent(draft.card))
    if draft.verb == "activate":
        price = printed.usables[draft.ability].price
    else:
        placed = playing.face_up_card(table, player, draft.card)
        price = plays.spell_price(
            table, player, draft.key, placed, plays.discounts_of(table, player.seat)
        )
    return price.less(-(draft.x or 0))


def _ways(table: Table, player: Player, draft: Draft) -> Sequence[Pool]:
    pool, price = playing.pool_for(table, player, draft), _price(table, player, draft)
    if (total := price.total) in (0, len(pool)) or pool[0] == pool[-1]:
        return [pool[total:]]
    if len(ways := mana.leftovers(price, pool)) == 1:
        return ways
    casting = draft.key if draft.verb == "cast" else None
    wanted = plays.wanted_pips(table, player, len(pool) - total, casting)
    return mana.ways_to_pay(price, pool, wanted)


def _payments(table: Table, player: Player, draft: Draft) -> dict[Option, Pool]:
    pool = playing.pool_for(table, player, draft)
    return {_payment(pool, left): left for left in _ways(table, player, draft)}


@lru_cache(maxsize=2048)
def _payment(pool: Pool, left: Pool) -> Option:
    tapped = mana.spent(pool, left)
    label = f"Pay {_described(tapped)}, keeping {_described(left)}"
    return Option("pay:" + "+".join(map(element_names, tapped)), label, "pay")


@lru_cache(maxsize=2048)
def _described(pool: Pool) -> str:
    return listed(f"{n} {element_names(makes).title()}" for makes, n in Counter(pool).items())
