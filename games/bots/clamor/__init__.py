"""Bots for Clamor."""

from games.bots.clamor.easy import easy_bot
from games.bots.clamor.hard import hard_bot
from games.bots.clamor.normal import normal_bot
from games.bots.random_bot import random_bot
from games.bots.sight import Bot

BOTS: dict[str, Bot] = {
    "random": random_bot,
    "easy": easy_bot,
    "normal": normal_bot,
    "hard": hard_bot,
}
