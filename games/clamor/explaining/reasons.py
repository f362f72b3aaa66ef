"""Why a card has no move. The prompt says which have none, and the rules' own tests say why."""

from collections import Counter

from games.clamor.rules import aiming, attacking, battlefield, choosing, mana, plays, selecting
from games.clamor.rules.cards import Price, Toll, element_names
from games.clamor.rules.state import Frame, Permanent, Placed, Player
from games.clamor.rules.stats import frame_of, measure
from games.clamor.rules.table import Table
from games.clamor.rules.turn import COMBAT
from games.engine.events import counted, listed
from games.engine.explaining.board import BUSY, aimed_refs, offered_refs
from games.engine.prompts import Prompt

FORBIDDEN = "A card in play does not allow it now."


def reasons(table: Table, prompt: Prompt) -> dict[str, str]:
    player, offered = table.state.players[prompt.seat], offered_refs(prompt)
    if COMBAT in prompt.options:
        offered |= {f"card:{card.id}" for card in attacking.able_attackers(table)}
    elif prompt.kind != "main":
        offered |= aimed_refs(prompt)
    cards: dict[str, tuple[str, Placed | None]] = {f"hand:{k}": (k, None) for k in player.hand}
    cards |= {f"card:{card.id}": (card.key, card) for card in plays.face_up_cards(table, player)}
    why = {
        ref: _unplayable(table, prompt, player, *card)
        for ref, card in cards.items()
        if ref not in offered
    }
    for card in table.state.permanents:
        if card.controller == prompt.seat and (ref := f"card:{card.id}") not in offered:
            why[ref] = _idle(table, prompt, player, card)
    return why


def uncastable(table: Table, player: Player, key: str) -> str:
    """What keeps a card from being cast from hand, whatever there is to answer."""
    name = table.cards[key].name
    if key not in player.hand:
        return f"{name} is no longer in your hand."
    price = plays.spell_price(table, player, key, None, plays.discounts_of(table, player.seat))
    lack = _unaffordable(table, player, price)
    return f"{name} {lack}." if lack else ""


def _unplayable(
    table: Table, prompt: Prompt, player: Player, key: str, placed: Placed | None
) -> str:
    printed, seat = table.cards[key], player.seat
    if prompt.kind not in ("main", "respond"):
        return BUSY
    if prompt.kind == "respond":
        if not printed.is_fast:
            return "Only a Reaction can be cast in response."
        if table.state.window and seat in table.state.window.spent:
            return "You have cast your one Reaction for this window."
    if printed.kind == "source":
        played = "all your Sources" if table.state.extra_sources else "your one Source"
        return f"You have played {played} for this turn."
    price = plays.spell_price(table, player, key, placed, plays.discounts_of(table, seat))
    if lack := _unaffordable(table, player, price):
        return f"It {lack}."
    if battlefield.has_legend(table, seat, key):
        return "It is legendary, and you have one in play."
    frame = Frame(key, None, seat, printed.spell or 0, in_hand=placed is None)
    if not plays.can_give(table, frame, printed.toll):
        return _unpaid(table, frame, printed.toll, "it")
    if printed.spell is not None and not aiming.can_aim(table, frame):
        return "It has nothing to target."
    return FORBIDDEN


def _unaffordable(table: Table, player: Player, price: Price) -> str | None:
    pool = mana.untapped(table, player)
    if mana.can_pay(price, pool):
        return None
    if price.total > len(pool):
        means = counted(len(pool), "untapped Source") if pool else "no untapped Source"
        if len(pool) > sum(not source.tapped for source in player.sources):
            means = f"only {len(pool)}"
        return f"costs {price.total} mana, with {means} to pay for it"
    pips = Counter(element_names(pip).title().replace("/", " or ") for pip in price.pips)
    wanted = listed(f"{count} {element}" for element, count in pips.items())
    return f"needs {wanted} mana, which your untapped Sources cannot make"


def _idle(table: Table, prompt: Prompt, player: Player, card: Permanent) -> str:
    printed = table.cards[card.key]
    if prompt.kind in ("block", "block_boss") and printed.is_creature:
        return _no_block(table, card)
    if prompt.kind in ("main", "attack") and printed.is_creature:
        reason = _no_attack(table, card)
        if prompt.kind == "attack" or not printed.usables:
            return reason
        return f"{reason} {_no_use(table, player, card)}"
    if prompt.kind not in ("main", "respond"):
        return BUSY
    if printed.usables:
        return _no_use(table, player, card)
    if printed.attach and prompt.kind == "main":
        lack = _unaffordable(table, player, printed.attach)
        return f"Attaching it {lack}." if lack else "You have no other creature to attach it to."
    return "It has no ability that you could use now."


def _no_attack(table: Table, card: Permanent) -> str:
    if "cannot_attack" in measure(table)[card.id].keywords:
        return "It cannot attack."
    if card.tapped:
        return "It is tapped, so it cannot attack."
    if table.state.phase != "first_main":
        return "This turn's combat is over."
    if card.arrived == table.state.turn and "charge" not in measure(table)[card.id].keywords:
        return "It arrived this turn, so it can attack from your next."
    return FORBIDDEN


def _no_block(table: Table, card: Permanent) -> str:
    if card.tapped:
        return "It is tapped, so it cannot block."
    if "cannot_block" in measure(table)[card.id].keywords:
        return "It cannot block."
    stats = measure(table)
    if any(
        "flying" in stats[a.attacker].keywords for a in table.state.attacks if a.attacker in stats
    ):
        return "It can block none of these attackers: a flier needs Flying or Skywatch."
    return "An ability keeps it from blocking any of these attackers."


def _no_use(table: Table, player: Player, card: Permanent) -> str:
    usable = table.cards[card.key].usables[0]
    ability = usable.ability
    if ability.from_graveyard:
        return "Its ability works from the graveyard."
    if ability.cost.tap and card.tapped:
        return "Its ability needs it untapped."
    if lack := _unaffordable(table, player, usable.price):
        return f"Its ability {lack}."
    if ability.cost.life >= player.life:
        return "Its ability would cost your last life."
    if ability.main_only and table.state.window:
        return "Its ability is for your main phase."
    frame = frame_of(card, usable.line)
    if not plays.can_give(table, frame, usable.toll):
        return _unpaid(table, frame, usable.toll, "its ability")
    if not aiming.can_aim(table, frame):
        return "Its ability has nothing to target."
    return "Its ability is used up for this turn." if card.uses else FORBIDDEN


def _unpaid(table: Table, frame: Frame, toll: Toll, what: str) -> str:
    if not selecting.holds(table, toll.checks, frame):
        return f"The condition for {what} does not hold."
    choice = toll.choice
    if (
        choice
        and getattr(choice, "verb", "") == "sacrifice"
        and not choosing.can_do(table, frame, choice)
    ):
        return f"You have nothing to sacrifice for {what}."
    return f"You cannot pay all that {what} costs."
