"""Plays one match at random: python bot.py SERVER [GAME [MODE]]"""

import secrets
import sys

from bellpost import Client, random_picks

server = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
game = sys.argv[2] if len(sys.argv) > 2 else "clamor"
mode = sys.argv[3] if len(sys.argv) > 3 else None
name = f"bot-{secrets.token_hex(4)}"

with Client(server) as client:
    client.sign_up(name, f"{name}@example.org", secrets.token_urlsafe(), bot=True)
    match = client.start_match(game, {"bot": "easy"}, mode=mode)
    match = client.play(match, lambda match, prompt: random_picks(prompt))
    for event in client.events(match["id"]):
        print(event["text"])
