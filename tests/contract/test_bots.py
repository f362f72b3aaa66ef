"""What holds for every bot that a game registers."""

from random import Random

import msgspec
import pytest

from decks.cards.starter_sets import starter_set
from decks.language.base import DeckList
from games.engine.bots.selfplay import play_match
from games.engine.dice import Dice
from games.engine.log import Log
from games.engine.rules import Entrant
from games.engine.sight import Sight
from games.registry import GAMES
from tests.contract.random_cards import keys_in_play, rewritten
from tests.contract.tables import NAMES, TABLES, RandomMatch

CHOICES_A_MATCH = {"hard": 2}
USUAL_CHOICES = 12

SEATED = [(table, level) for table in TABLES for level in GAMES[table[0]].bots]
FORMATS = list(dict.fromkeys(table[:2] for table in TABLES))


def named(value):
    return "-".join(str(part) for part in value if part) if isinstance(value, tuple) else None


def choices(table, level=None):
    """Plays a match, and yields it at some of its real choices, with each one's place in it."""
    prompts = [prompt for prompt, _ in RandomMatch(*table, seed=1).stops()]
    real = [place for place, prompt in enumerate(prompts) if prompt and len(prompt.options) > 1]
    sample = Random(0).sample(real, CHOICES_A_MATCH.get(level, USUAL_CHOICES))
    match = RandomMatch(*table, seed=1)
    for place, (prompt, picks) in enumerate(match.stops()):
        yield match, prompt, picks, place in sample
        if place == max(sample):
            return


def choice(bot, rules, state, prompt):
    """The bot's picks, by their places among the options. Its clock stands still."""
    ids = [option.id for option in prompt.options] + [prompt.cancel]
    return [ids.index(pick) for pick in bot(Sight(rules, state, prompt, Random(1), lambda: 0))]


# These change the state directly, so that they do not rest on `determinise` being right.


def deal_hidden_cards_again(rules, state, seat, random):
    for other, player in enumerate(state.players):
        known = getattr(player, "bottomed", 0)
        unseen = player.deck[known:]
        random.shuffle(unseen)
        if other != seat:
            for place, key in enumerate(player.hand[: len(unseen)]):
                if key not in getattr(player, "shown", ()):
                    player.hand[place], unseen[place] = unseen[place], key
        player.deck = player.deck[:known] + unseen


def change_other_deck_lists(rules, state, seat, random):
    decks = starter_set(rules.language).decks_for(rules.mode)
    for other, player in enumerate(state.players):
        if other != seat:
            player.deck = random.choices(random.choice(decks).deck.pile(), k=len(player.deck))


def change_the_seed(rules, state, seat, random):
    state.dice = Dice(random.randbytes(32), state.dice.counter)


SECRETS = (deal_hidden_cards_again, change_other_deck_lists, change_the_seed)


def is_swayed(bot, table, changes, level=None):
    for match, prompt, _, sampled in choices(table, level):
        if sampled:
            rules, true, changed = match.rules, match.state, match.state.clone()
            for change in changes:
                change(rules, changed, prompt.seat, match.random)
            assert rules.view(changed, prompt.seat) == rules.view(true, prompt.seat)
            if choice(bot, rules, true, prompt) != choice(bot, rules, changed, prompt):
                return True
    return False


@pytest.mark.parametrize(("table", "level"), SEATED, ids=named)
def test_no_secret_changes_a_choice(table, level):
    assert not is_swayed(GAMES[table[0]].bots[level], table, SECRETS, level)


@pytest.mark.parametrize("game_and_mode", FORMATS, ids=named)
@pytest.mark.parametrize(
    ("change", "secret"),
    [
        (deal_hidden_cards_again, lambda state, other: sorted(state.players[other].hand)),
        (change_other_deck_lists, lambda state, other: sorted(state.players[other].deck)),
        (change_the_seed, lambda state, other: state.dice.seed),
    ],
)
def test_a_bot_that_peeks_is_caught(game_and_mode, change, secret):
    def cheat(sight):
        seen = secret(sight._Sight__state, 1 - sight.seat)
        return [Random(str(seen)).choice(sight.prompt.options).id]

    assert is_swayed(cheat, (*game_and_mode, 2), [change])


def renamed(rules, entrants):
    """With numbers for names and keys. They keep their order, by which piles are sorted."""
    keys = {key: f"card-{n:04}" for n, key in enumerate(sorted(rules.cards))}
    names = {c: f"Card {n:04}" for n, c in enumerate(sorted(c.name for c in rules.cards.values()))}

    def rename(data, field=""):
        if isinstance(data, dict):
            return {name: rename(inner, name) for name, inner in data.items()}
        if isinstance(data, list | tuple):
            return [rename(inner, field) for inner in data]
        # A field that refers to cards is named for their kind.
        if data in keys and field.rstrip("s") in ("key", rules.cards[data].kind):
            return keys[data]
        return names.get(data, data) if field == "name" else data

    def relist(deck):
        slots = {slot: keys[key] for slot, key in deck.slots.items()}
        return DeckList({keys[key]: copies for key, copies in deck.cards.items()}, slots)

    cards = {
        keys[key]: msgspec.convert(rename(msgspec.to_builtins(card)), rules.language.card_type)
        for key, card in rules.cards.items()
    }
    renamed_rules = type(rules)(cards, rules.mode, rules.options)
    return renamed_rules, [Entrant(e.name, relist(e.deck)) for e in entrants]


def minds_names(bot, table, level=None):
    """Follows a match move for move with a twin in which every card has another name."""
    first = RandomMatch(*table, seed=1)
    rules, entrants = renamed(first.rules, first.entrants)
    twin = rules.start(entrants, first.state.dice.seed, Log())
    for match, prompt, picks, sampled in choices(table, level):
        if prompt is None:
            rules.step(twin, Log())
            continue
        [its] = [asked for asked in rules.prompts(twin) if asked.seat == prompt.seat]
        if sampled and choice(bot, match.rules, match.state, prompt) != choice(
            bot, rules, twin, its
        ):
            return True
        ids = {ours.id: o.id for ours, o in zip(prompt.options, its.options, strict=True)}
        rules.apply(twin, its, [ids.get(pick, pick) for pick in picks], Log())
    return False


@pytest.mark.parametrize(("table", "level"), [s for s in SEATED if s[0][2] < 4], ids=named)
def test_renaming_every_card_changes_no_choice(table, level):
    assert not minds_names(GAMES[table[0]].bots[level], table, level)


@pytest.mark.parametrize("game_and_mode", FORMATS, ids=named)
def test_a_bot_that_knows_cards_by_name_is_caught(game_and_mode):
    famous = starter_set(GAMES[game_and_mode[0]].language).cards

    def by_name(sight):
        known = [option.id for option in sight.prompt.options if option.key in famous]
        return known[:1] or sight.prompt.default

    assert minds_names(by_name, (*game_and_mode, 2))


@pytest.mark.parametrize("game_and_mode", FORMATS, ids=named)
def test_bots_finish_a_match_of_invented_cards_with_no_time_to_think(game_and_mode, monkeypatch):
    monkeypatch.setattr("games.engine.sight.THINKING_SECONDS", 0)
    game, mode = GAMES[game_and_mode[0]], game_and_mode[1]
    starter = starter_set(game.language).decks_for(mode)[0]
    cards = rewritten(
        game.language, starter, dict.fromkeys(keys_in_play(game.language, starter), 1)
    )
    bots = list(game.bots.values())[-len(NAMES) :]
    entrants = [Entrant(name, starter.deck) for name in NAMES[: len(bots)]]
    played = play_match(game.rules(cards, mode), entrants, bots, 1)
    by_seat, shipped = game.cards_played(played.events), starter_set(game.language).cards
    for seat in range(len(bots)):
        assert any(cards[key] != shipped[key] for key in by_seat[seat])
