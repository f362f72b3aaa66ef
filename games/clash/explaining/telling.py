"""A turn in a few lines: what was raised, who marched, each fight and each burning."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from games.clash.explaining.fights import ambush, among_others, from_afar, hit_back, worked_out
from games.clash.rules import events as ev
from games.clash.rules.view import ClashView
from games.engine.events import CardsDiscarded, CardsDrawn, Event, TurnStarted, counted
from games.engine.explaining.answers import CHORE, CONCERNS_YOU, MAJOR, PLAIN, RecapLine
from games.engine.explaining.lines import drawn, line_of, named_in, own_line
from games.engine.explaining.wording import LONG_LINE, Reader, agreeing, sentence, series, tally

E = TypeVar("E", bound=Event)

_ECONOMY = (
    TurnStarted,
    CardsDrawn,
    CardsDiscarded,
    ev.VillageFounded,
    ev.BuildingRaised,
    ev.UnitMustered,
    ev.VillagerBorn,
    ev.VillagerHoused,
    ev.SacrificeMade,
    ev.HandRedrawn,
)
_OF_A_FIGHT = (ev.AttackGuarded, ev.UnitChannelled, ev.UnitDamaged, ev.UnitHealed, ev.UnitSlain)
_ODDMENTS = (ev.UnitFed, ev.UnitTaxed, ev.UnitShrouded, ev.HabitChanged, ev.UnitRevealed)
_OF_AN_ABILITY = (
    CardsDrawn,
    ev.UnitDamaged,
    ev.UnitHealed,
    ev.UnitRevealed,
    ev.UnitTaxed,
    ev.PieceChanged,
    ev.PieceCountersChanged,
    ev.PieceCreated,
    ev.PieceReturned,
    ev.PieceUntaxed,
    ev.RealmCardTaken,
    ev.RealmCardsBottomed,
    ev.RealmHandShown,
)
_MAJOR = (ev.UnitSlain, ev.BuildingBurned, ev.VillageBurned, ev.HeroArrived)


def tell(events: Sequence[Event], view: ClashView, reader: Reader) -> list[RecapLine]:
    teller = _Teller(events, view, reader)
    wordings: dict[str, Callable[[list[Event]], str]] = {
        "economy": teller.economy,
        "marches": teller.marches,
        "burning": teller.burning,
        "oddments": teller.oddments,
        "ability": teller.ability,
    }
    lines = []
    for kind, passage in _passages(events):
        if kind == "fight":
            weight = _weight(kind, passage, reader)
            lines += [line_of(text, part, weight) for part, text in teller.fight(passage) if text]
        elif kind not in wordings:
            lines.append(own_line(passage[0], reader))
        elif text := wordings[kind](passage):
            lines.append(line_of(text, passage, _weight(kind, passage, reader)))
    return lines


def _passages(events: Sequence[Event]) -> list[tuple[str, list[Event]]]:
    """The events of a turn that share a kind and a subject are told together."""
    found: dict[tuple[int, str, Hashable], list[Event]] = {}
    turn, fight = 0, None
    ability: int | None = None
    spells = {event.card.id for event in _all(events, ev.PieceActed) if _is_a_spell(event)}
    for place, event in enumerate(events):
        turn += isinstance(event, TurnStarted | ev.HandRedrawn)
        subject: Hashable = None
        if isinstance(event, ev.UnitMustered) and event.card.id in spells:
            found[turn, "ability", -event.card.id] = [event]
            continue
        if isinstance(event, ev.PieceActed):
            ability = -event.card.id if _is_a_spell(event) else place
        elif not _can_be_an_effect(event) or (fight and isinstance(event, _OF_A_FIGHT)):
            ability = None
        if ability is not None:
            kind, subject = "ability", ability
        elif isinstance(event, ev.RuinCleared) and (turn, "burning", None) not in found:
            kind = "marches"
            subject = next((key[2] for key in reversed(found) if key[:2] == (turn, kind)), None)
        elif isinstance(event, ev.UnitsAttacked):
            target = event.target
            kind, subject = "fight", (target.seat, target.name == "villager" or target.id)
            fight = subject
        elif _is_part_of_a_fight(event, is_on=fight is not None):
            kind, subject = "fight", fight
        else:
            kind, subject = _sort(event, place)
            fight = fight if isinstance(event, ev.UnitMoved) and event.how == "charge" else None
        found.setdefault((turn, kind, subject), []).append(event)
    return [(kind, passage) for (_, kind, _), passage in found.items()]


def _is_a_spell(acted: ev.PieceActed) -> bool:
    return acted.rule.startswith("Spell")


def _can_be_an_effect(event: Event) -> bool:
    if isinstance(event, ev.UnitMoved):
        return event.how == "ability"
    if isinstance(event, ev.UnitSlain):
        return event.cause != "hunger"
    return isinstance(event, _OF_AN_ABILITY)


def _is_part_of_a_fight(event: Event, *, is_on: bool) -> bool:
    if isinstance(event, ev.UnitSlain) and event.cause == "hunger":
        return False
    if isinstance(event, ev.UnitRevealed | ev.UnitHealed):
        return is_on
    pushed = isinstance(event, ev.UnitMoved) and event.how == "knock_back"
    return pushed or isinstance(event, _OF_A_FIGHT)


def _sort(event: Event, place: int) -> tuple[str, Hashable]:
    if isinstance(event, _ECONOMY):
        return "economy", _seat(event)
    if isinstance(event, ev.UnitMoved):
        return "marches", event.card.seat
    if isinstance(event, ev.BuildingBurned | ev.VillageBurned | ev.RuinCleared):
        return "burning", None
    if isinstance(event, ev.UnitSlain | ev.HeroArrived):
        return "oddments", type(event)
    if isinstance(event, (*_ODDMENTS, ev.UnitHealed)):
        return "oddments", None
    # These follow a question, so that their ability was set off in an earlier move.
    return ("ability", None) if isinstance(event, _OF_AN_ABILITY) else ("", place)


def _seat(event: Event) -> int:
    seat: int = getattr(event, "seat", getattr(getattr(event, "card", None), "seat", 0))
    return seat


def _weight(kind: str, events: list[Event], reader: Reader) -> int:
    if any(isinstance(event, _MAJOR) for event in events):
        return MAJOR
    if kind == "fight":
        targets = [attack.target.seat for attack in _all(events, ev.UnitsAttacked)]
        return CONCERNS_YOU if reader.seat in (*targets, *map(_seat, events[1:])) else PLAIN
    if kind == "ability":
        effects = [e for e in events if not isinstance(e, ev.PieceActed | ev.UnitMustered)]
        return CONCERNS_YOU if reader.seat in [*map(_seat, effects)] else PLAIN
    if kind == "marches":
        moves = _all(events, ev.UnitMoved)
        invades = any(move.place.seat == reader.seat != move.card.seat for move in moves)
        return CONCERNS_YOU if invades and reader.seat is not None else PLAIN
    plays = (ev.VillageFounded, ev.BuildingRaised, ev.UnitMustered, ev.UnitFed, ev.UnitShrouded)
    is_own = kind == "economy" and _seat(events[0]) == reader.seat
    return PLAIN if is_own or any(isinstance(event, plays) for event in events) else CHORE


def _all(events: Sequence[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _row_names(events: Sequence[Event], view: ClashView, reader: Reader) -> dict[int, str]:
    """One name for each row throughout: the board's, unless the row has been burned since."""
    names = {}
    for row in view.rows:
        own = row.seat is not None and row.seat == reader.seat
        prefix = f"{reader.names[row.seat or 0]}'s "
        names[row.id] = f"your {row.name.removeprefix(prefix)}" if own else row.name
    for burning in _all(events, ev.VillageBurned):
        names[burning.place.row] = f"{reader.whose(burning.card.seat)} {burning.card.name}"
    return names


def _is_news(harm: Event) -> bool:
    """A blow in return that did nothing is news only if it can be told why."""
    return not isinstance(harm, ev.UnitDamaged) or bool(harm.amount or worked_out(harm))


def _ruins(events: list[Event]) -> list[str]:
    fates = {True: "become part of no man's land", False: "are empty, and leave the board"}
    return [*{f"the ruins {fates[e.merged]}": None for e in _all(events, ev.RuinCleared)}]


class _Teller:
    def __init__(self, events: Sequence[Event], view: ClashView, reader: Reader) -> None:
        self.reader, self.rows = reader, _row_names(events, view, reader)
        self.idle_turns = [a for a, b in pairwise(events) if type(a) is type(b) is TurnStarted]
        figures = (part for part in named_in(events) if isinstance(part, ev.Figure))
        self.seen = {figure.id: figure.name for figure in figures if figure.key}
        """The names of the pieces that the events show face up."""

    def where(self, place: ev.Place) -> str:
        return self.rows.setdefault(place.row, place.words(self.reader.names, self.reader.seat))

    def one(self, figure: ev.Figure) -> str:
        return f"{self.reader.whose(figure.seat)} {figure.name}"

    def some_do(self, figures: Iterable[ev.Figure], verb: str) -> list[str]:
        """A clause for each player's share of them."""
        by_seat: dict[int, dict[int, str]] = {}
        for figure in figures:
            by_seat.setdefault(figure.seat, {})[figure.id] = figure.name
        return [self.reader.things_do(s, list(n.values()), verb) for s, n in by_seat.items()]

    def economy(self, events: list[Event]) -> str:
        reader, seat, start = self.reader, _seat(events[0]), events[0]
        offered = [c.name for e in _all(events, ev.SacrificeMade) for c in e.cards if c.key]
        things = {
            "found": [event.card.name for event in _all(events, ev.VillageFounded)],
            "sacrifice": offered,
            "build": [event.card.name for event in _all(events, ev.BuildingRaised)],
            "play": [event.card.name for event in _all(events, ev.UnitMustered)],
            "discard": [c.name for event in _all(events, CardsDiscarded) for c in event.cards],
        }
        deeds = {verb: tally(names) for verb, names in things.items() if names}
        spent = sum(not c.key for event in _all(events, ev.SacrificeMade) for c in event.cards)
        chores = {"raise": len(_all(events, ev.VillagerBorn))}
        if seat == reader.seat or not deeds:
            chores |= {"rehouse": len(_all(events, ev.VillagerHoused)), "spend": spent}
        deeds = {verb: counted(n, "villager") for verb, n in chores.items() if n} | deeds
        if (draws := _all(events, CardsDrawn)) and (seat == reader.seat or not deeds):
            deeds = {"draw": drawn(draws)} | deeds
        if _all(events, ev.HandRedrawn):
            deeds = {"take": "a mulligan"} | deeds
        if not deeds and start in self.idle_turns:
            deeds = {"do": "nothing"}
        done = [f"{reader.verb(seat, verb)} {what}" for verb, what in deeds.items()]
        told = [f"{reader.who(seat)} {series(done)}"] if done else []
        if not isinstance(start, TurnStarted):
            return sentence("", told)
        mine = seat == reader.seat or not told
        return sentence(f"Round {start.round}" + f", {reader.whose(seat)} turn" * mine, told)

    def marches(self, events: list[Event]) -> str:
        verbs = {"march": "march to", "teleport": "teleport to", "charge": "charge into"}
        columns: dict[tuple[str, str], list[ev.Figure]] = {}
        for move in _all(events, ev.UnitMoved):
            verb = verbs.get(move.how, "move to")
            unit, column = move.card, (verb, self.where(move.place))
            elsewhere = (u for at, units in columns.items() if at != column for u in units)
            namesakes = {u.name for u in elsewhere if u.key == unit.key and u.id != unit.id}
            if namesakes:
                which = ("other", "third", "next")[min(len(namesakes), 3) - 1]
                unit = replace(unit, name=f"{which} {unit.name}")
            columns.setdefault(column, []).append(unit)
        told = [f"{self.some_do(units, verb)[0]} {to}" for (verb, to), units in columns.items()]
        return sentence("", told + _ruins(events))

    def fight(self, events: list[Event]) -> list[tuple[list[Event], str]]:
        """One line, or if that is long, the attack and then what followed it."""
        attacks, cause = _all(events, ev.UnitsAttacked), ""
        shown = {event.card.id: event.card for event in _all(events, ev.UnitRevealed)}
        if attacks:
            gang = [shown.get(unit.id, unit) for attack in attacks for unit in attack.attackers]
            foes = {a.target.id: shown.get(a.target.id, a.target).name for a in attacks}
            whom = f"{self.reader.whose(attacks[0].target.seat)} {tally(foes.values())}"
            cause = f"{self.some_do(gang, 'attack')[0]} {whom}{from_afar(attacks)}"
        dead, struck = {event.card.id for event in _all(events, ev.UnitSlain)}, hit_back(events)
        told = [f"{self.one(e.card)} steps in" for e in _all(events, ev.AttackGuarded)]
        told += [
            f"{self.one(e.card)} turns face up" + (f" with {ambush(e.bonus)}" if e.bonus else "")
            for e in _all(events, ev.UnitRevealed)
        ]
        told += [
            f"{self.one(event.card)} takes {event.amount} damage to Over Channel"
            for event in _all(events, ev.UnitChannelled)
        ]
        harm = [event for event in events if isinstance(event, ev.UnitDamaged | ev.UnitSlain)]
        told += self._fates([event for event in harm if event.card.id not in struck])
        answer = [event for event in harm if event.card.id in struck]
        back = self._fates([event for event in answer if _is_news(event)])
        later = [f"in return, {series(back)}"] if back else []
        later += [self._oddment(e) for e in _all(events, ev.UnitHealed) if e.card.id not in dead]
        later += [
            f"{self.one(push.card)} is knocked into {self.where(push.place)}"
            for push in _all(events, ev.UnitMoved)
        ]
        whole = sentence(cause, told + later)
        # A recap can shorten a fight among others only if one line has all of it.
        if len(whole) <= LONG_LINE or not (told and later) or among_others(events, self.reader):
            return [(events, whole)]
        after: list[Event] = [
            e for e in events if e in answer or isinstance(e, ev.UnitHealed | ev.UnitMoved)
        ]
        before = [event for event in events if event not in after]
        return [(before, sentence(cause, told)), (after, sentence("", later))]

    def _fates(self, harm: Sequence[Event]) -> list[str]:
        """Those with a sum to show get a clause each. The other dead are told together."""
        slain = {death.card.id: death for death in _all(harm, ev.UnitSlain)}
        hits: dict[int, list[ev.UnitDamaged]] = {}
        for hit in _all(harm, ev.UnitDamaged):
            hits.setdefault(hit.card.id, []).append(hit)
        sums = {
            number: ", then ".join(worked_out(hit) or str(hit.amount) for hit in own)
            for number, own in hits.items()
            if any(map(worked_out, own))
        }
        told = []
        for verb, is_outright in (("die", False), ("die to Fatal Strike", True)):
            dead = [d.card for d in slain.values() if (d.cause == "fatal_strike") == is_outright]
            told += self.some_do((card for card in dead if card.id not in sums), verb)
            told += [
                f"{self.some_do([card], verb)[0]} ({sums[card.id]})"
                for card in dead
                if card.id in sums
            ]
        return told + [
            f"{self.one(own[0].card)} takes {sum(hit.amount for hit in own) or 'no'} damage"
            + (f" ({sums[number]})" if number in sums else "")
            for number, own in hits.items()
            if number not in slain
        ]

    def ability(self, events: list[Event]) -> str:
        used, *effects = [event for event in events if not isinstance(event, ev.UnitMustered)]
        if not isinstance(used, ev.PieceActed):
            return sentence("", map(self._effect, events))
        if _is_a_spell(used):
            cast = f"{self.reader.does(used.card.seat, 'cast')} {used.card.name}"
            return sentence(cast, map(self._effect, effects))
        return sentence(f"{self.one(used.card)} uses its ability", map(self._effect, effects))

    def _effect(self, event: Event) -> str:
        match event:
            case CardsDrawn(seat):
                return f"{self.reader.who(seat)} {self.reader.verb(seat, 'draw')} {drawn([event])}"
            case ev.UnitDamaged(card, amount):
                return f"{self.one(card)} takes {amount or 'no'} damage"
            case ev.UnitSlain(card):
                return f"{self.one(card)} dies"
            case ev.UnitMoved(card, _, place):
                return f"{self.one(card)} moves to {self.where(place)}"
            case ev.PieceCreated(card, place):
                return f"{self.one(card)} appears in {self.where(place)}"
            case ev.RealmCardTaken(seat, pile, taken):
                where = f"{self.reader.whose(seat)} {'discards' if pile == 'discard' else 'deck'}"
                return f"{taken.name if taken else 'a card'} goes from {where} to hand"
            case ev.RealmCardsBottomed(seat, count):
                cards = f"{counted(count, 'card')} {agreeing('go', plural=count > 1)}"
                return f"{cards} under {self.reader.whose(seat)} deck"
            case ev.RealmHandShown(seat, to, shown):
                held = f" ({tally(face.name for face in shown)})" if shown else ""
                return f"{self.reader.does(to, 'look at')} {self.reader.whose(seat)} hand{held}"
            case (
                ev.PieceChanged()
                | ev.PieceCountersChanged()
                | ev.PieceReturned()
                | ev.PieceUntaxed()
            ):
                told = event.sentence(self.reader.names).removesuffix(".")
                return self.one(event.card) + told.removeprefix(event.card.words(self.reader.names))
        return self._oddment(event)

    def burning(self, events: list[Event]) -> str:
        told = []
        fires = [e for e in events if isinstance(e, ev.BuildingBurned | ev.VillageBurned)]
        for seat in dict.fromkeys(fire.card.seat for fire in fires):
            own = [fire for fire in fires if fire.card.seat == seat]
            lost = [fire.card.name for fire in own if isinstance(fire, ev.BuildingBurned)]
            parts = [tally(lost)] if lost else []
            razed = [fire.card.name for fire in _all(own, ev.VillageBurned)]
            parts += [name if "village" in name.lower() else f"village {name}" for name in razed]
            raiders = self.some_do((fire.by for fire in own), "burn")[0]
            told.append(f"{raiders} {self.reader.whose(seat)} {series(parts)}")
        return sentence("", told + _ruins(events))

    def oddments(self, events: list[Event]) -> str:
        told = self.some_do((e.card for e in _all(events, ev.UnitSlain)), "die unfed")
        return sentence("", [*told, *map(self._oddment, events)])

    def _oddment(self, event: Event) -> str:
        match event:
            case ev.HeroArrived(card, place):
                hero = f"{self.reader.whose(card.seat)} hero, {card.name},"
                return f"{hero} arrives in {self.where(place)}"
            case ev.UnitFed(card, food):
                return f"{self.one(card)} devours {self.one(food)}"
            case ev.UnitTaxed(card, by):
                return f"{self.one(by)} taxes {self.one(card)}"
            case ev.UnitHealed(card, healer, amount):
                whom = "itself" if card.id == healer.id else self.one(card)
                return f"{self.one(healer)} heals {whom} of {amount} damage"
            case ev.UnitShrouded(card):
                unit = f"{self.reader.whose(card.seat)} {self.seen.get(card.id, 'unit')}"
                return f"{unit} turns face down by Shroud, as #{card.id}"
            case ev.UnitRevealed(card):
                return f"{self.one(card)} turns face up"
            case ev.HabitChanged(card, habit, on):
                what = "turn face down as turns end" if habit == "shroud" else "heal in combat"
                return f"{self.one(card)} will {'now' if on else 'no longer'} {what}"
        return ""
