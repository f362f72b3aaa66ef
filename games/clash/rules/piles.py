"""The effects that are about cards in decks, hands and discard piles."""

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.parts import ClashFilter
from games.clash.rules import choosing, costs, selecting, summoning, zones
from games.clash.rules.asking import Asking
from games.clash.rules.events import RealmCardsBottomed, RealmCardTaken, RealmHandShown
from games.engine.events import counted
from games.engine.prompts import Option

NOTHING = Option("nothing", "Take nothing", "decline")


def carry_out(step: Asking, effect: a.ClashCards | a.ClashFetch, times: int) -> bool:
    """One step of the effect. Says whether that was its last."""
    match effect:
        case a.ClashCards(verb="scry" | "arrange") | a.ClashFetch(pile="top") if (
            step.cause.held is None
        ):
            count = effect.look if isinstance(effect, a.ClashFetch) else effect.amount * times
            held = tuple(zones.off_the_top(step.table, step.you, count))
            step.cause = replace(step.cause, held=held)
            return False
        case a.ClashFetch():
            _fetch(step, effect)
        case a.ClashCards(verb="scry"):
            _scry(step)
        case a.ClashCards(verb="arrange"):
            return _put_one_back(step)
        case a.ClashCards(verb="discard" | "discard_chosen"):
            return _discard_in_turn(step, effect, effect.amount * times)
        case a.ClashCards():
            for seat in step.seats(effect):
                _without_choice(step, effect.verb, seat, effect.amount * times)
    return True


def _keys(step: Asking, seat: int, text: str, options: list[Option], *how_many: int) -> list[str]:
    picks = step.ask(choosing.asking(step.table, step.cause, seat, text, options, *how_many))
    return [name.partition(":")[2] for name in picks if name.startswith("key:")]


def _without_choice(step: Asking, verb: str, seat: int, count: int) -> None:
    table, hand = step.table, sorted(step.state.players[seat].hand)
    if verb == "draw":
        zones.draw(table, seat, count)
        return
    table.log.inform()
    if verb == "show_hand":
        secret = RealmHandShown(seat, step.you, zones.faces(table, hand))
        table.log.confide(step.you, secret, RealmHandShown(seat, step.you))
    elif verb == "mill":
        zones.discard(table, seat, zones.off_the_top(table, seat, count), from_hand=False)
    else:
        zones.discard(table, seat, step.drawn_by_lot(hand, count))


def _discard_in_turn(step: Asking, effect: a.ClashCards, count: int) -> bool:
    """One player a step, so that no secret answer is kept."""
    seats = [s for s in step.cause.seats or step.seats(effect) if s not in step.state.fallen]
    for seat in seats[:1]:
        if effect.verb == "discard":
            keys = _given_up(step, seat, count)
        elif step.cause.shown == seat:
            keys = _taken_away(step, seat, effect.filter)
        else:
            _without_choice(step, "show_hand", seat, 1)
            step.cause = replace(step.cause, seats=tuple(seats), shown=seat)
            return False
        zones.discard(step.table, seat, keys)
        step.table.log.inform()
    step.cause = replace(step.cause, seats=tuple(seats[1:]), shown=None)
    return not seats[1:]


def _given_up(step: Asking, seat: int, count: int) -> list[str]:
    hand = step.state.players[seat].hand
    if len(hand) <= count or not count:
        return sorted(hand)[:count]
    options = choosing.card_options(step.table, "Discard", hand, dearest=True)
    return _keys(step, seat, f"discard {counted(count, 'card')}.", options, count, count)


def _taken_away(step: Asking, seat: int, which: ClashFilter | None) -> list[str]:
    """It is asked whatever the hand holds, so that a third player learns nothing of it."""
    keys = costs.fitting(step.table, which, step.state.players[seat].hand)
    options = choosing.card_options(step.table, "Take away", keys, dearest=True) or [NOTHING]
    return _keys(step, step.you, f"which card does {step.state.names[seat]} discard?", options)


def _scry(step: Asking) -> None:
    held, deck = [*(step.cause.held or ())], step.state.players[step.you].deck
    if not held:
        return
    options = choosing.card_options(step.table, "Put under the deck:", held, dearest=True)
    text = "these are on top of your deck. Which go on the bottom?"
    sunk = _keys(step, step.you, text, options, 0, len(held), 0)
    for key in sunk:
        held.remove(key)
    deck[:] = [*sunk, *deck, *reversed(held)]
    step.table.log.emit(RealmCardsBottomed(step.you, len(sunk)))


def _put_one_back(step: Asking) -> bool:
    """One card a step, so that no secret answer is kept."""
    held, deck = [*(step.cause.held or ())], step.state.players[step.you].deck
    if held:
        options = choosing.card_options(step.table, "Put back", held, dearest=False)
        text = "which goes back on your deck next? The last of them is drawn first."
        [key] = _keys(step, step.you, text, options)
        held.remove(key)
        deck.append(key)
    if len(held) > 1:
        step.cause = replace(step.cause, held=tuple(held))
        return False
    deck += held
    return True


def _fetch(step: Asking, effect: a.ClashFetch) -> None:
    """A hidden pile is asked about whatever it holds, so that others learn nothing of it."""
    table, you, source = step.table, step.you, step.cause.source
    player, held = step.state.players[you], [*(step.cause.held or ())]
    pile = {"deck": player.deck, "discard": player.discard, "top": held}[effect.pile]
    fitting = costs.fitting(table, effect.filter, pile)
    if pile is player.discard and table.cards[source.key].kind == "spell" and source.key in fitting:
        fitting.remove(source.key)
    # The row is asked first, since a stored answer must name no hidden card.
    ways = step.state.villages(you) if effect.where == "your_village" else []
    [row] = step.row_among(effect, ways) or [selecting.row_of(table, source)]
    options = choosing.card_options(table, "Take", fitting, dearest=True)
    options += [NOTHING] * (effect.pile != "discard" or effect.up_to)
    taken = fitting[:1]
    if effect.pile != "discard" or len(options) > 1:
        taken = _keys(step, you, "take which card?", options)
    for key in taken:
        pile.remove(key)
        told = RealmCardTaken(you, effect.pile, zones.faces(table, [key])[0])
        if effect.pile == "discard" or effect.filter != ClashFilter():
            table.log.emit(told)
        else:
            table.log.confide(you, told, RealmCardTaken(you, effect.pile))
    if effect.into_play:
        step.name([summoning.enlist(table, key, you, row) for key in taken])
    else:
        player.hand += taken
    if effect.rest == "discard":
        zones.discard(table, you, held, from_hand=False)
        table.log.inform()
    else:
        player.deck[:0] = held
    if effect.pile == "deck":
        step.state.shuffle(player.deck, f"deck {you}", table.log)
