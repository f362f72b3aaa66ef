"""Making up what a seat cannot know, so that a bot can search without cheating."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from decks.clamor.language.cards import Castable, Source, elements_of
from decks.clamor.language.deck_rules import MOST_COPIES
from decks.clamor.language.script import ScriptMay
from decks.clamor.language.shorthand import chosen_in
from games.clamor.rules.cards import CompiledCards
from games.clamor.rules.selecting import seats_of
from games.clamor.rules.state import Player, SealedBlocks
from games.clamor.rules.table import Table
from games.clamor.rules.zones import FaceUp

USUAL_SOURCES = 24


def face_up_keys(table: Table, seat: int) -> list[str]:
    """The cards that a seat owns outside its hand and deck, tokens aside."""
    state = table.state
    cards: list[FaceUp] = [*state.permanents, *state.stack, *state.exile, *state.held]
    cards += [frame.spell for frame in state.frames if frame.spell]
    cards += state.players[seat].graveyard
    cards += [source for player in state.players for source in player.sources]
    cards += filter(None, [state.players[seat].recovery])
    own = [card for card in cards if card.owner == seat and not table.is_token(card)]
    return [getattr(card, "original", None) or card.key for card in own]


def resample(table: Table, seat: int, random: Random) -> None:
    state = table.state
    # What this seat has not seen of the cards that are held is made up with their owner's deck.
    held = state.held
    unknown = [card for card in held if card.viewers is not None and seat not in card.viewers]
    state.held, in_view = (
        tuple(card for card in held if card not in unknown),
        _hands_in_view(table, seat),
    )
    for card in unknown:
        state.players[card.owner].deck.append(card.key)
    for player in state.players:
        if player.seat == seat:
            player.deck[player.bottomed :] = _shuffled(player.deck[player.bottomed :], random)
        else:
            _invent_cards(table, player, random, player.seat in in_view)
            player.draft = None
    state.held = tuple(
        replace(card, key=state.players[card.owner].deck.pop()) if card in unknown else card
        for card in held
    )
    state.sealed = tuple(b if b.seat == seat else SealedBlocks(b.seat, ()) for b in state.sealed)
    state.boss_deck = _shuffled(state.boss_deck, random)
    if state.treasure_deck:
        # What the other players added to it is theirs to know.
        size = len(state.treasure_deck)
        state.treasure_deck = tuple(random.choices(table.compiled.treasures, k=size))
    if state.boss:
        state.boss.behaviours = _shuffled(state.boss.behaviours, random)


def _hands_in_view(table: Table, seat: int) -> Sequence[int]:
    """Whose hands the seat is choosing from at this moment."""
    state = table.state
    if state.asked != seat or (frame := state.frames[0]).draft:
        return ()
    step = table.cards[frame.key].steps[frame.todo[0][0]]
    pick = chosen_in(step.steps[0] if isinstance(step, ScriptMay) else step)
    if pick is None or pick.among.zone != "hand":
        return ()
    return seats_of(table, pick.among.whose, frame) or state.living()


def _shuffled(keys: Iterable[str], random: Random) -> tuple[str, ...]:
    pile = sorted(keys)
    random.shuffle(pile)
    return tuple(pile)


def _invent_cards(table: Table, player: Player, random: Random, in_view: bool) -> None:
    """Deal a hand and a deck that would be legal beside what the player has shown."""
    known = sorted(player.hand) if in_view else player.shown
    unseen = len(player.hand) - len(known)
    size = unseen + len(player.deck)
    seen = Counter([*face_up_keys(table, player.seat), *known])
    basics, spells = _legal_cards(table.compiled, player.ascendant)
    laid = sum(copies for key, copies in seen.items() if table.cards[key].kind == "source")
    spare = [key for key in spells if key not in seen] * MOST_COPIES
    spare += [key for key in sorted(seen) if key in spells for _ in range(MOST_COPIES - seen[key])]
    cards = random.sample(spare, min(len(spare), max(0, size - max(0, USUAL_SOURCES - laid))))
    cards += random.choices(basics or spells, k=size - len(cards))
    random.shuffle(cards)
    player.hand, player.deck = [*known, *cards[:unseen]], cards[unseen:]
    if table.state.turn:
        player.bottomed = 0


@lru_cache(maxsize=32)
def _legal_cards(compiled: CompiledCards, ascendant: str | None) -> tuple[list[str], list[str]]:
    """The basic Sources and the spells that this Ascendant's deck is likely to be made of."""
    own = elements_of(compiled.by_key[ascendant].card) if ascendant else ()
    basics, spells = [], []
    for key, printed in compiled.by_key.items():
        card = printed.card
        if isinstance(card, Source) and card.basic and card.makes[0] in (own or ("neutral",)):
            basics.append(key)
        elif isinstance(card, Castable) and key != ascendant and printed.elements <= set(own):
            spells.append(key)
    return basics or list(compiled.keys_of("source")), spells or [ascendant or ""]
