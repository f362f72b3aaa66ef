"""What came of something, with like events told together."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from decks.clamor.language.phrases import keyword_text
from games.clamor.rules import events as ev
from games.engine.events import CardsDiscarded, CardsDrawn, Event, counted, listed
from games.engine.explaining.lines import drawn
from games.engine.explaining.wording import Reader, agreeing, series, tally


def clauses(
    results: Sequence[Event], reader: Reader, last: Sequence[type[Event]] = (ev.ClamorChanged,)
) -> list[str]:
    """The wounds of a creature that dies go without saying. The types in `last` end the list."""
    dead = {event.card.id for event in results if isinstance(event, ev.CreatureDied)}
    runs: dict[Hashable, list[Any]] = {}
    for event in results:
        if not (isinstance(event, ev.CreatureDamaged) and event.card.id in dead):
            alike = (getattr(event, name) for name in _WORDINGS[type(event)][1])
            runs.setdefault((type(event), *alike), []).append(event)
    ranks = {kind: rank for rank, kind in enumerate(last, 1)}
    ordered = sorted(runs.values(), key=lambda run: ranks.get(type(run[0]), 0))
    return [told for run in ordered if (told := _WORDINGS[type(run[0])][0](run, reader))]


def aimed_at(marks: Sequence[ev.Mark], reader: Reader) -> str:
    def name(mark: ev.Mark) -> str:
        if mark.card is None:
            return reader.who(mark.seat or 0)
        whose = "" if mark.controller is None else f"{reader.whose(mark.controller)} "
        return whose + mark.card.name

    return series(dict.fromkeys(map(name, marks)))


def _names(run: Sequence[Any]) -> list[str]:
    return [event.card.name for event in run]


def _extra(run: Sequence[ev.LifeChanged | ev.CreatureDamaged | ev.BossDamaged]) -> str:
    """Which abilities made the damage more than its sources' own."""
    added: Counter[str] = Counter()
    for event in run:
        victim = getattr(event, "card", None)
        for more in event.extra:
            added["its own ability" if more.card == victim else more.card.name] += more.amount
    parts = [f"{amount} extra from {cause}" for cause, amount in added.items()]
    return f", with {listed(parts)}" if parts else ""


def _life(run: list[ev.LifeChanged], reader: Reader) -> str:
    seat, life = run[0].seat, max(0, run[-1].life)
    lost = -sum(event.change for event in run if event.change < 0)
    gained = sum(event.change for event in run if event.change > 0)
    changes = [f"{reader.verb(seat, v)} {n}" for v, n in (("lose", lost), ("gain", gained)) if n]
    return f"{reader.who(seat)} {listed(changes)} life{_extra(run)} (now {life})"


def _wounds(run: list[ev.CreatureDamaged], reader: Reader) -> str:
    hurt = list({event.card.id: event.card.name for event in run}.values())
    total = f"{sum(event.amount for event in run)} damage{' in all' * (len(hurt) > 1)}{_extra(run)}"
    if len(hurt) > 2:
        return f"{len(hurt)} of {reader.whose(run[0].controller)} creatures take {total}"
    return f"{reader.things_do(run[0].controller, hurt, 'take')} {total}"


def _boosts(run: list[ev.CreatureBoosted], reader: Reader) -> str:
    boost, cards = run[0], {event.card.id: event.card.name for event in run}
    times, uneven = divmod(len(run), len(cards))
    names, times = (_names(run), 1) if uneven else (list(cards.values()), times)
    power, toughness = boost.power * times, boost.toughness * times
    gains = [f"{power:+}/{toughness:+}"] if power or toughness else []
    gains += map(keyword_text, boost.keywords)
    return (
        f"{reader.things_do(boost.controller, names, 'get')} {listed(gains)} {_until(boost.lasts)}"
    )


def _until(lasts: str) -> str:
    spans = {
        "forever": "for good",
        "next_turn": "for a round",
        "next_round": "through the next round",
        "strike": "for its next strike",
        "source": "for now",
    }
    return spans.get(lasts, f"this {lasts}")


def _alterations(run: list[ev.CreatureAltered], reader: Reader) -> str:
    first = run[0]
    stats = {"power": first.power, "toughness": first.toughness}
    bases = [f"{stat} {size}" for stat, size in stats.items() if size is not None]
    changes = [f"have base {listed(bases)}"] if bases else []
    changes += [f"lose {listed(map(keyword_text, first.loses))}"] if first.loses else []
    told = " and ".join(agreeing(change, plural=len(run) > 1) for change in changes)
    return f"{reader.whose(first.controller)} {tally(_names(run))} {told} {_until(first.lasts)}"


def _counters(run: list[ev.CountersChanged], reader: Reader) -> str:
    last, change = run[-1], sum(event.change for event in run)
    verb = f"{'get' if change > 0 else 'lose'} {counted(abs(change), f'{last.counter} counter')}"
    told = reader.things_do(last.controller, [last.card.name], verb)
    return f"{told} (now {last.count})" if change else ""


def _showings(run: list[ev.CardsShown], reader: Reader) -> str:
    owner, viewer = run[0].owner, run[0].viewer
    names = [card.name for event in run for card in event.cards or ()]
    cards = tally(names) if names else counted(sum(event.count for event in run), "card")
    if viewer is None:
        return f"{reader.does(owner, 'reveal')} {cards}"
    if viewer != owner:
        whose = reader.whose(owner)
        cards = f"{whose} {cards}" if names else f"{cards} of {whose}{'s' * (whose == 'your')}"
    return f"{reader.does(viewer, 'look at')} {cards}"


def _hidings(run: list[ev.CardHidden], reader: Reader) -> str:
    whose, place = reader.whose(run[0].owner), run[0].place
    names = [event.card.name if event.card else "" for event in run]
    cards = tally(names) if all(names) else counted(len(run), "card")
    where = f"{whose} hand" if place == "hand" else f"the {place} of {whose} deck"
    return f"{cards} {agreeing('go to', plural=len(run) > 1)} {where}"


def _copies(run: list[ev.CardCopied], reader: Reader) -> str:
    seat, by = run[0].seat, run[0].by
    if by:
        return reader.things_do(seat, [by.name], f"become a copy of {run[-1].card.name}")
    return f"{reader.does(seat, 'make')} a copy of {tally(_names(run))}"


def _mana(run: list[ev.ManaAdded], reader: Reader) -> str:
    amount = sum(event.amount for event in run)
    return f"{reader.does(run[0].seat, 'get')} {amount} {run[0].makes.title()} mana for this turn"


def _scars(run: list[ev.ScarsChanged], reader: Reader) -> str:
    change = sum(event.change for event in run)
    gain = reader.does(run[0].seat, "gain" if change > 0 else "lose")
    return f"{gain} {counted(abs(change), 'Scar')} (now {run[-1].scars})" if change else ""


def _relocations(run: list[ev.CardRelocated], reader: Reader) -> str:
    first = run[0]
    verbs = {"hand": "return to hand", "exile": "are exiled", "recovery": "go to Recovery"}
    verb = "vanish" if first.token else verbs.get(first.zone, f"go to the {first.zone}")
    theft = "" if first.thief is None else f", for {reader.who(first.thief)} to play"
    return reader.things_do(first.owner, _names(run), verb) + theft


def _turnings(run: list[ev.PermanentTurned], reader: Reader) -> str:
    how = "untapped" if not run[0].tapped else "tapped and frozen" if run[0].frozen else "tapped"
    return reader.things_do(run[0].controller, _names(run), f"are {how}")


def _deaths(run: list[ev.CreatureDied], reader: Reader) -> str:
    verb = "are sacrificed" if run[0].sacrificed else "die"
    return reader.things_do(run[0].seat, _names(run), verb)


def _clamor(run: list[ev.ClamorChanged], reader: Reader) -> str:
    change = sum(event.change for event in run)
    how = "rises to" if change > 0 else "falls to" if change else "stays at"
    return f"{reader.whose(run[0].seat)} clamor {how} {run[-1].clamor}"


def _boss_wounds(run: list[ev.BossDamaged], reader: Reader) -> str:
    total = sum(event.amount for event in run)
    return f"{run[0].card.name} takes {total} damage{_extra(run)} ({run[-1].health} health left)"


def _cards(verb: str, then: str = "") -> Callable[[list[Any], Reader], str]:
    def clause(run: list[Any], reader: Reader) -> str:
        cards = tally(card.name for event in run for card in event.cards)
        return f"{reader.does(run[0].seat, verb)} {cards}{then}"

    return clause


def _boss_changes(run: list[ev.BossChanged], reader: Reader) -> str:
    boss = run[-1]
    stats = f"{boss.health} health and {boss.attack} attack"
    if not boss.resound:
        return f"{boss.card.name} now has {stats}"
    return (
        f"{boss.card.name} ({stats}) has Resound for its next strike, so damage beyond a "
        "blocker's toughness hits the player"
    )


_WORDINGS: dict[type[Event], tuple[Callable[[list[Any], Reader], str], tuple[str, ...]]] = {
    ev.LifeChanged: (_life, ("seat",)),
    ev.CreatureDamaged: (_wounds, ("controller",)),
    ev.CreatureDied: (_deaths, ("seat", "sacrificed")),
    ev.CreatureBoosted: (_boosts, ("controller", "power", "toughness", "keywords", "lasts")),
    ev.CardRelocated: (_relocations, ("owner", "zone", "thief", "token")),
    ev.PermanentTurned: (_turnings, ("controller", "tapped", "frozen")),
    ev.ClamorChanged: (_clamor, ("seat",)),
    ev.BossDamaged: (_boss_wounds, ("card",)),
    ev.BossChanged: (_boss_changes, ("card",)),
    ev.DeckMilled: (_cards("lose", " from the deck"), ("seat",)),
    CardsDiscarded: (_cards("discard"), ("seat",)),
    CardsDrawn: (lambda run, r: f"{r.does(run[0].seat, 'draw')} {drawn(run)}", ("seat",)),
    ev.PermanentEntered: (
        lambda run, r: r.things_do(run[0].seat, _names(run), "arrive"),
        ("seat",),
    ),
    ev.CreatureHealed: (
        lambda run, r: r.things_do(run[0].controller, _names(run), "heal"),
        ("controller",),
    ),
    ev.ControlGained: (
        lambda run, r: f"{r.does(run[0].seat, 'take')} control of {tally(_names(run))}",
        ("seat",),
    ),
    ev.SpellEnded: (
        lambda run, r: f"{tally(_names(run))} {agreeing('are', plural=len(run) > 1)} countered",
        (),
    ),
    ev.ScarGained: (
        lambda run, r: (
            f"{r.whose(run[0].seat)} Ascendant returns with {counted(run[-1].scars, 'Scar')}"
        ),
        ("seat",),
    ),
    ev.AscendantRested: (
        lambda run, r: r.things_do(run[0].seat, _names(run), "stay in the graveyard"),
        ("seat",),
    ),
    ev.MulliganTaken: (
        lambda run, r: f"{r.does(run[0].seat, 'take')} {counted(len(run), 'mulligan')}",
        ("seat",),
    ),
    ev.OpeningHandKept: (
        lambda run, r: f"{r.does(run[0].seat, 'keep')} {counted(run[0].count, 'card')}",
        ("seat",),
    ),
    ev.CreatureAltered: (_alterations, ("controller", "power", "toughness", "loses", "lasts")),
    ev.CountersChanged: (_counters, ("card", "counter")),
    ev.CardsShown: (_showings, ("owner", "viewer")),
    ev.CardHidden: (_hidings, ("owner", "place")),
    ev.CardCopied: (_copies, ("seat", "by")),
    ev.ManaAdded: (_mana, ("seat", "makes")),
    ev.DamagePrevented: (lambda run, r: f"{sum(e.amount for e in run)} damage is prevented", ()),
    ev.DeckShuffled: (lambda run, r: f"{r.whose(run[0].seat)} deck is shuffled", ("seat",)),
    ev.ChoiceMade: (
        lambda run, r: "" if run[0].accepted else r.does(run[0].seat, "decline"),
        ("seat", "accepted"),
    ),
    ev.ScarsChanged: (_scars, ("seat",)),
    ev.PreyChanged: (
        lambda run, r: f"{run[-1].card.name} will strike {r.who(run[-1].seat)} next",
        (),
    ),
    ev.TargetsChosen: (lambda run, r: "", ()),
    ev.DeckCut: (lambda run, r: "", ()),
    ev.CutWon: (
        lambda run, r: f"{r.does(run[0].seat, 'win')} the cut, to go first",
        ("seat",),
    ),
}
"""For each type of result: its wording, and the fields in which events told together agree."""

RESULTS = tuple(_WORDINGS)
