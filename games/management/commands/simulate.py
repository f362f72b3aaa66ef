import os
import signal
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError

from games.engine.game import Game
from games.engine.limits import FEWEST_SEATS, MOST_SEATS
from games.engine.orders.catalogue import Preset
from games.pages.simulation_report import report_page
from games.registry import GAMES
from games.simulation import own_bots
from games.simulation.deck_files import UnusableDeck, chosen_decks
from games.simulation.plan import Simulation
from games.simulation.playing import play_all
from games.simulation.progress import Progress
from games.simulation.text_report import in_words
from games.simulation.totals import Totals

MOST_MATCHES = 1_000_000


class Command(BaseCommand):
    help = "Play bots against each other with the starter set's cards, rotating the seats."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", required=True, help=" or ".join(GAMES))
        parser.add_argument("--mode", help="for a game that has modes")
        parser.add_argument(
            "--bots", default="easy,easy", help="a level or module:function for each seat"
        )
        parser.add_argument(
            "--orders", default="default", help="none, default or fast, or one for each bot"
        )
        parser.add_argument("--decks", help="starter decks or deck list files, with commas")
        parser.add_argument("--matches", type=int, default=100)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--processes", type=int, help="default: one for each core")
        parser.add_argument("--json", action="store_true", help="print the figures as JSON")
        parser.add_argument("--log", action="store_true", help="tell the story of each match")
        parser.add_argument("--report", type=Path, metavar="FILE.html", help="write charts there")

    def handle(self, *args: Any, matches: int, processes: int | None, **options: Any) -> None:
        if not 1 <= matches <= MOST_MATCHES:
            raise CommandError(f"--matches must be from 1 to {MOST_MATCHES:,}, not {matches}.")
        if processes is not None and processes < 1:
            raise CommandError(f"--processes must be at least 1, not {processes}.")
        totals, report = Totals(_plan(options)), options["report"]
        if report:
            _check_writable(report)
        for deck in totals.simulation.own_decks:
            if deck.description:
                self.stderr.write(f"{deck.name}: {deck.description}", str)
        try:
            self._play(totals, matches, min(processes or matches, _cores(), matches), options)
        except own_bots.BotFault as fault:
            raise CommandError(str(fault)) from fault
        except KeyboardInterrupt:
            self.stderr.write(f"Stopped after {totals.matches:,} of {matches:,} matches.", str)
        figures = totals.figures()
        as_json = msgspec.json.format(msgspec.json.encode(figures), indent=0).decode()
        self.stdout.write(as_json if options["json"] else in_words(figures))
        if report and figures.matches:
            try:
                report.write_text(report_page(figures), encoding="utf-8")
            except OSError as error:
                raise CommandError(f"Cannot write {report}: {error.strerror}.") from None

    def _play(self, totals: Totals, matches: int, processes: int, options: dict[str, Any]) -> None:
        write = partial(self.stderr.write, style_func=str, ending="")
        progress = Progress(matches, write, terminal=self.stderr.isatty())
        stories = self.stderr if options["json"] else self.stdout
        results = play_all(totals.simulation, matches, processes, stories=options["log"])
        try:
            with closing(results):
                for result in results:
                    with _ctrl_c_deferred():
                        totals.add(result)
                    if result.story:
                        progress.clear()
                        stories.write(f"{result.story}\n\n", str)
                    progress.show(totals.matches, totals.wins)
        finally:
            progress.clear()


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """So that no match is half counted."""
    pressed: list[object] = []
    handler = signal.signal(signal.SIGINT, lambda *press: pressed.append(press))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _check_writable(path: Path) -> None:
    """Before the matches are played, and without harming an earlier report."""
    try:
        is_new = not path.exists()
        path.open("a").close()
        if is_new:
            path.unlink()
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _plan(options: dict[str, Any]) -> Simulation:
    if (game := GAMES.get(options["game"])) is None:
        raise CommandError(
            f"There is no game {options['game']!r}. Choose from: {', '.join(GAMES)}."
        )
    try:
        mode = game.language.chosen_mode(options["mode"])
    except ValueError as error:
        raise CommandError(str(error)) from None
    bots = tuple(bot.strip() for bot in options["bots"].split(","))
    for bot in bots:
        _check_bot(bot, game)
    if not FEWEST_SEATS <= len(bots) <= MOST_SEATS:
        raise CommandError(
            f"List {FEWEST_SEATS} to {MOST_SEATS} bots, not {len(bots)}. "
            f"Choose from: {', '.join(game.bots)}."
        )
    orders = _orders(options["orders"], game, len(bots))
    names = [] if options["decks"] is None else options["decks"].split(",")
    try:
        keys, own_decks = chosen_decks(game.language, mode, [name.strip() for name in names])
    except UnusableDeck as error:
        raise CommandError(str(error)) from None
    return Simulation(options["game"], mode, bots, options["seed"], orders, keys, own_decks)


def _check_bot(bot: str, game: Game) -> None:
    if own_bots.is_own(bot):
        try:
            own_bots.imported(bot)
        except own_bots.BotFault as fault:
            raise CommandError(str(fault)) from fault
    elif bot not in game.bots:
        choices = ", ".join(game.bots)
        raise CommandError(f"There is no bot {bot!r}. Choose from: {choices}, module:function.")


def _orders(listed: str, game: Game, seats: int) -> tuple[Preset, ...]:
    presets: dict[str, Preset] = {name: name for name in game.orders.presets}
    try:
        orders = tuple(presets[name.strip()] for name in listed.split(","))
    except KeyError as unknown:
        choices = ", ".join(presets)
        raise CommandError(f"There are no orders {unknown}. Choose from: {choices}.") from None
    if len(orders) not in (1, seats):
        raise CommandError(f"Give --orders one value, or {seats}: one for each bot.")
    return orders * (seats // len(orders))
