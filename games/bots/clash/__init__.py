"""Bots for Clash of Realms."""

from games.bots.clash.easy.bot import easy_bot
from games.bots.clash.hard.bot import hard_bot
from games.bots.clash.normal.bot import normal_bot
from games.bots.random_bot import random_bot
from games.bots.sight import Bot

BOTS: dict[str, Bot] = {
    "random": random_bot,
    "easy": easy_bot,
    "normal": normal_bot,
    "hard": hard_bot,
}
