"""Playing a match at the keyboard."""

from bellpost import ApiError, Client, StalePrompt, is_over, routes
from bellpost import types as t
from bellpost.terminal import table
from bellpost.terminal.screen import heading, say

_RECENT_EVENTS = 12
_HELP = (
    "Type numbers in order, as in `2 5`; `2*3` picks 2 three times. `d` plays the default, "
    "`n` picks nothing, `c` cancels a move, `u` takes one back, `t` draws the table, "
    "`? NAME` reads a card, and `q` leaves the match for later."
)


def play(client: Client, match: t.Match) -> None:
    seen, drawn = max(0, match["last_seq"] - _RECENT_EVENTS), None
    while True:
        if not (match["prompt"] or is_over(match)):
            seen = _tell(client, match, seen)
            say(f"{table.standing(match)}. Ctrl-C leaves the match for later.")
            match = client.wait_for_prompt(match)
        seen, prompt = _tell(client, match, seen), match["prompt"]
        # The steps of one move have no events, and need no new table.
        if drawn != seen or prompt is None:
            table.draw(match)
            drawn = seen
        if prompt is None or (answered := _ask(client, match, prompt)) is None:
            return
        match = answered


def show_prompt(prompt: t.Prompt) -> None:
    least, most = prompt["min"], prompt["max"]
    wanted = (
        "" if least == most == 1 else f" [pick {least}{'' if least == most else f' to {most}'}]"
    )
    heading(prompt["text"] + wanted)
    for number, option in enumerate(prompt["options"], 1):
        times = f" [up to {option['max_times']} times]" if option["max_times"] > 1 else ""
        mark = "d" if option["id"] in prompt["default"] else " "
        say(f"{mark}{number:>3}  {option['label']}{times}", hang=6)
    if least == 0:
        say(f"{' ' if prompt['default'] else 'd'}  n  None")
    if prompt["cancel"]:
        say("   c  Cancel")


def read_picks(prompt: t.Prompt, typed: str) -> list[str]:
    """The server judges whether they are legal, and says why not."""
    words = {"d": prompt["default"], "n": []} | ({"c": [c]} if (c := prompt["cancel"]) else {})
    if typed in words:
        return words[typed]
    ids = {str(number): option["id"] for number, option in enumerate(prompt["options"], 1)}
    picks = []
    for word in typed.replace(",", " ").split() or [""]:
        number, star, times = word.partition("*")
        if number not in ids or (star and not (times.isdecimal() and len(times) < 4)):
            raise ValueError(f"The options run from 1 to {len(ids)}. `h` gives help.")
        picks += [ids[number]] * int(times or 1)
    return picks


def _tell(client: Client, match: t.Match, seen: int) -> int:
    if match["last_seq"] > seen:
        say()
        for event in client.each(routes.list_events, id=match["id"], after=seen):
            if event["seq"] > match["last_seq"]:
                break
            say(f"- {event['text']}")
    return match["last_seq"]


def _ask(client: Client, match: t.Match, prompt: t.Prompt) -> t.Match | None:
    """The match after the player's answer, or None if they leave."""
    show_prompt(prompt)
    while (typed := input("> ").strip().lower()) != "q":
        try:
            if typed in ("h", "help", "?"):
                say(_HELP, hang=0)
            elif typed == "t":
                table.draw(match)
                show_prompt(prompt)
            elif typed.startswith("?"):
                _show_cards(client, match, typed[1:].strip())
            elif typed == "u":
                return client.call(routes.undo_move, {"prompt": prompt["id"]}, id=match["id"])
            else:
                return client.answer(match, read_picks(prompt, typed))
        except StalePrompt as stale:
            say(stale.detail)
            return client.call(routes.get_match, id=match["id"])
        except ApiError as refusal:
            say(refusal.detail)
        except ValueError as slip:
            say(str(slip))
    return None


def _show_cards(client: Client, match: t.Match, name: str) -> None:
    """From the match's own release, which later edits don't reach."""
    release = client.call(routes.get_release, release=match["release_id"])
    cards = [card for card in release["cards"] if name in card["name"].lower()]
    for card in cards[:8]:
        cost = "" if card["cost"] is None else f", cost {card['cost']}"
        say(f"{card['name']} ({card['kind']}{cost})", bold=True)
        for line in card["text"].splitlines():
            say(line, indent=2)
    if not 0 < len(cards) <= 8:
        say(f"{len(cards)} cards have that in their names.")
