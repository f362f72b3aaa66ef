import json
import os
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine.limits import FEWEST_SEATS, MOST_SEATS
from games.orders.book import Preset
from games.registry import GAMES, Game
from games.simulation import Simulation, Tally

MOST_MATCHES = 1_000_000


class Command(BaseCommand):
    help = "Play bots against each other with the starter decks, rotating the seats."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", required=True, help=" or ".join(GAMES))
        parser.add_argument("--mode", help="for a game that has modes")
        parser.add_argument("--bots", default="easy,easy", help="one for each seat: easy,random")
        parser.add_argument(
            "--orders", default="default", help="none, default or fast, or one for each bot"
        )
        parser.add_argument("--matches", type=int, default=100)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--processes", type=int, help="default: one for each core")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, matches: int, processes: int | None, **options: Any) -> None:
        if not 1 <= matches <= MOST_MATCHES:
            raise CommandError(f"--matches must be from 1 to {MOST_MATCHES:,}, not {matches}.")
        if processes is not None and processes < 1:
            raise CommandError(f"--processes must be at least 1, not {processes}.")
        tally = Tally(_plan(options))
        processes = min(processes or sys.maxsize, os.cpu_count() or 1, matches)
        with suppress(KeyboardInterrupt):
            for result in tally.simulation.run(matches, processes):
                tally.results.append(result)
                if self.stderr.isatty():
                    self.stderr.write(f"{len(tally.results)}/{matches}\r", str, ending="")
        figures = tally.figures()
        self.stdout.write(json.dumps(figures) if options["json"] else _in_words(figures))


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
        if bot not in game.bots:
            raise CommandError(f"There is no bot {bot!r}. Choose from: {', '.join(game.bots)}.")
    if not FEWEST_SEATS <= len(bots) <= MOST_SEATS:
        raise CommandError(f"List {FEWEST_SEATS} to {MOST_SEATS} bots, not {len(bots)}.")
    orders = _orders(options["orders"], game, len(bots))
    return Simulation(options["game"], mode, bots, options["seed"], orders)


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


def _in_words(figures: dict[str, Any]) -> str:
    total = figures["matches"]
    names = figures["bots"]
    if len(set(figures["orders"])) > 1:
        names = [f"{bot} on {orders}" for bot, orders in zip(names, figures["orders"], strict=True)]
    rows = [*zip(names, figures["wins"], strict=True), ("draws", figures["draws"])]
    width = max(8, *map(len, names))
    endings = ", ".join(f"{reason} {count}" for reason, count in figures["endings"].items())
    return "\n".join(
        [
            f"{total} matches of {figures['game']} {figures['mode'] or ''}".rstrip(),
            *(f"  {name:<{width}}{count:>7}  {count / (total or 1):6.1%}" for name, count in rows),
            f"Median rounds: {figures['median_rounds']}",
            f"Visits per turn: {figures['visits_per_turn']}",
            f"Endings: {endings}",
        ]
    )
