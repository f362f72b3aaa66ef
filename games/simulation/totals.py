"""Adding up results as they come, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from statistics import median

from decks.cards.starter_sets import StarterDeck
from games.engine.feats import Feat
from games.registry import GAMES
from games.simulation.figures import (
    CardFigures,
    Cpu,
    DeckFigures,
    FeatFigures,
    Figures,
    Rate,
    rate,
)
from games.simulation.plan import Simulation
from games.simulation.playing import PlayedMatch, Thinking


@dataclass
class _Rates:
    """Successes and tries, under any keys."""

    hits: Counter[Hashable] = field(default_factory=Counter)
    tries: Counter[Hashable] = field(default_factory=Counter)

    def note(self, key: Hashable, hits: int, tries: int = 1) -> None:
        self.hits[key] += hits
        self.tries[key] += tries

    def __getitem__(self, key: Hashable) -> Rate | None:
        return rate(self.hits[key], self.tries[key])


class Totals:
    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self.matches = self._turns = self._visits = self._prompts = self._first_wins = 0
        self.wins = [0] * len(simulation.bots)
        self._thinking = [Thinking() for _ in simulation.bots]
        self._lengths: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        self._feat_times: dict[str, Counter[int]] = defaultdict(Counter)
        self._feat_chances: dict[str, _Rates] = defaultdict(_Rates)
        self._deck_wins, self._card_plays, self._card_wins = _Rates(), _Rates(), _Rates()

    def add(self, result: PlayedMatch) -> None:
        fixture, winner = self.simulation.fixture(result.number), result.outcome.winner
        self.matches += 1
        self._turns += result.turns
        self._visits += result.visits
        self._prompts += result.prompts
        self._lengths[result.rounds] += 1
        self._endings[result.outcome.reason] += 1
        self._first_wins += winner is not None and winner == result.first
        for seat, player in enumerate(fixture.players):
            self.wins[player] += seat == winner
            self._thinking[player].add(result.thinking[seat])
            self._add_cards(fixture.decks[seat], result.cards_played[seat], seat == winner)
        self._add_decks([deck.key for deck in fixture.decks], result)
        for key, count in result.feats.items():
            self._feat_times[key][count.times] += 1
            for card, chances in count.chances.items():
                self._feat_chances[key].note(card, min(count.taken[card], chances), chances)

    def _add_cards(self, starter: StarterDeck, played: set[str], won: bool) -> None:
        for key in _keys_in(starter):
            self._card_plays.note(key, key in played)
            if key in played:
                self._card_wins.note(key, won)

    def _add_decks(self, keys: list[str], result: PlayedMatch) -> None:
        places = result.outcome.places
        alone = [seat for seat, key in enumerate(keys) if keys.count(key) == 1]
        for seat in alone:
            self._deck_wins.note(keys[seat], seat == result.outcome.winner)
            for other in alone:
                if other != seat:
                    self._deck_wins.note((keys[seat], keys[other]), places[seat] < places[other])

    def figures(self) -> Figures:
        plan, decided, cards = self.simulation, sum(self.wins), self._cards()
        return Figures(
            game=plan.game,
            mode=plan.mode,
            bots=list(plan.bots),
            orders=[plan.preset(player) for player in range(len(plan.bots))],
            seed=plan.seed,
            matches=self.matches,
            wins=self.wins,
            draws=self.matches - decided,
            win_rates=[rate(wins, self.matches) for wins in self.wins],
            cpu=[_cpu(thinking) for thinking in self._thinking],
            first_player_win_rate=rate(self._first_wins, decided),
            visits_per_turn=round(self._visits / (self._turns or 1), 3),
            prompts_per_turn=round(self._prompts / (self._turns or 1), 3),
            median_rounds=median(self._lengths.elements()) if self.matches else None,
            lengths=dict(sorted(self._lengths.items())),
            endings=dict(self._endings.most_common()),
            feats={feat.key: self._feat(feat) for feat in GAMES[plan.game].feats},
            decks=[self._deck(deck) for deck in plan.decks],
            cards=cards,
            never_played=[card.name for card in cards if card.play_rate and not card.win_rate],
        )

    def _feat(self, feat: Feat) -> FeatFigures:
        times, chances = self._feat_times[feat.key], self._feat_chances[feat.key]
        overall = rate(self.matches - times[0], self.matches)
        if feat.chance:
            overall = rate(chances.hits.total(), chances.tries.total())
        cards = self.simulation.rules.cards
        by_card = {card.name: chances[key] for key, card in cards.items() if key in chances.tries}
        return FeatFigures(overall, dict(sorted(times.items())), dict(sorted(by_card.items())))

    def _deck(self, deck: StarterDeck) -> DeckFigures:
        others = [other.key for other in self.simulation.decks if other.key != deck.key]
        against = {other: self._deck_wins[deck.key, other] for other in others}
        return DeckFigures(deck.key, deck.name, self._deck_wins[deck.key], against)

    def _cards(self) -> list[CardFigures]:
        cards = self.simulation.rules.cards
        keys = {key for deck in self.simulation.decks for key in _keys_in(deck)}
        return [
            CardFigures(key, cards[key].name, self._card_plays[key], self._card_wins[key])
            for key in sorted(keys)
        ]


def _keys_in(starter: StarterDeck) -> set[str]:
    return {*starter.deck.cards, *starter.deck.slots.values()}


def _cpu(thinking: Thinking) -> Cpu:
    mean = thinking.seconds / (thinking.decisions or 1)
    return Cpu(thinking.decisions, round(mean, 6), round(thinking.longest, 6), thinking.hurried)
