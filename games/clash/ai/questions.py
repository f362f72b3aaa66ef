"""The ways in which an ability of the card that a prompt names could be part-way through."""

from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.parts import ClashFilter
from games.clash.rules import costs, resolving
from games.clash.rules.frames import Deciding
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import ClashState, Piece, Resolving
from games.clash.rules.table import Table
from games.engine.log import Log
from games.engine.prompts import Prompt

MOST_ANSWERS = 3
"""To earlier questions of the same effect, such as which row."""


def asking(
    rules: ClashRules, state: ClashState, prompt: Prompt, random: Random
) -> Iterator[ClashState]:
    """First with no piece that the ability refers to, then with each one on the board."""
    table, pieces = rules.table(state), state.pieces()
    causes = [each for source in _sources(table, prompt) for each in _causes(table, source)]
    random.shuffle(pieces)
    for that, (cause, effect) in product([None, *pieces], causes):
        guess, named = state.clone(), (that.__copy__(),) if that else ()
        cause = replace(cause, that=named, sacrificed=named, amount=prompt.max)
        if that:
            cause = replace(cause, attackers=(that.id,), defenders=(that.id,))
        guess.agenda = (_shown(rules.table(guess), cause, effect, prompt, random),)
        guess.lively, guess.last_id = True, max(guess.last_id, cause.source.id)
        ability = table.abilities(cause.source)[cause.ability]
        guess.ending = getattr(ability, "when", "") == "turn_ends"
        yield from _questions(rules, guess)


def _sources(table: Table, prompt: Prompt) -> Iterator[Piece]:
    """The pieces of that name, the newest first, and then one that has just left each row."""
    state = table.state
    keys = {key for key, card in table.cards.items() if prompt.text.startswith(f"{card.name}: ")}
    alive = [piece for piece in state.pieces() if piece.key in keys and table.abilities(piece)]
    yield from sorted(alive, key=lambda piece: (piece.owner != prompt.seat, -piece.id))
    for seat, key in product(state.living(prompt.seat), sorted(keys)):
        if key in state.players[seat].discard or key in state.players[seat].hand:
            kind = table.cards[key].kind
            for row in state.rows:
                gone = Piece(state.last_id + 1, "unit", key, seat, row)
                yield replace(gone, kind=kind) if kind in ("village", "building") else gone


def _causes(table: Table, source: Piece) -> Iterator[tuple[Resolving, a.Effect | None]]:
    """Each place at which one of the piece's abilities can ask, with the effect that is there."""
    for number, ability in enumerate(table.abilities(source)):
        if not isinstance(ability, a.ClashTriggered | a.ClashActivated):
            continue
        cause, price = Resolving(source.__copy__(), number), getattr(ability, "costs", ())
        for at, effect in enumerate([*price, None] if ability.choose_one else price):
            yield replace(cause, sentence=resolving.COSTS, effect=at), effect
        for place, sentence in enumerate(ability.sentences):
            if sentence.optional:
                done = sentence.after == "done"
                yield replace(cause, sentence=place, effect=resolving.OPENING, done=done), None
            for at, effect in enumerate(sentence.effects):
                yield replace(cause, sentence=place, effect=at), effect


def _shown(
    table: Table, cause: Resolving, effect: a.Effect | None, prompt: Prompt, random: Random
) -> Resolving:
    """Put the cards that the prompt offers where the effect looks for them."""
    offered = [o.key for o in prompt.options if o.key for _ in range(o.max_times)]
    deck = table.state.players[cause.source.owner].deck
    match effect:
        case a.ClashCards(verb="scry" | "arrange"):
            return replace(cause, held=tuple(offered))
        case a.ClashCards(verb="discard") if offered:
            later = table.state.living(table.state.active)
            later = (
                later[later.index(prompt.seat) + 1 :] if effect.player.startswith("each") else []
            )
            spared = None if effect.player.endswith("player") else cause.source.owner
            return replace(cause, seats=(prompt.seat, *(s for s in later if s != spared)))
        case a.ClashCards(verb="discard_chosen"):
            for seat in table.state.living(prompt.seat)[1:]:
                if prompt.text.endswith(f" {table.state.names[seat]} discard?"):
                    hand = table.state.players[seat].hand
                    others = _unfit(table, effect.filter, hand, len(hand), random)
                    hand[:] = (offered + others + hand)[: len(hand)]
                    return replace(cause, seats=(seat,), shown=seat, players=(seat,))
        case a.ClashFetch(pile="deck" | "top"):
            others = _unfit(table, effect.filter, deck, len(deck) + effect.look, random)
            if effect.pile == "top":
                return replace(cause, held=tuple((offered + others)[: effect.look]))
            if len(cards := (offered + others)[: len(deck)]) == len(deck):
                deck[:] = random.sample(cards, len(cards))
    return cause


def _unfit(
    table: Table, which: ClashFilter | None, pile: list[str], more: int, random: Random
) -> list[str]:
    """The pile's cards that could not have been offered, and `more` like them if there are any."""
    unfit = sorted(table.cards.keys() - set(costs.fitting(table, which, list(table.cards))))
    others = [key for key in pile if key in unfit]
    return others + random.choices(others or unfit, k=more if unfit else 0)


def _questions(rules: ClashRules, state: ClashState) -> Iterator[ClashState]:
    """The state if it asks before anything happens, and those after each of its answers."""
    before, log = state.agenda[0], Log()
    try:
        resolving.advance(rules.table(state, log))
    except resolving.Unanswered as unanswered:
        now, asked = state.agenda[0], unanswered.prompt
    else:
        return
    if log.events or (now.sentence, now.effect) != (before.sentence, before.effect):
        return
    state.pending = Deciding()
    yield state
    if len(now.answers) < MOST_ANSWERS and asked.options[0].verb == "pick":
        answers = [(option.id,) for option in asked.options] if asked.max == 1 else [asked.default]
        for picks in answers:
            after = state.clone()
            after.agenda, after.pending = (replace(now, answers=(*now.answers, picks)),), None
            yield from _questions(rules, after)
