"""Playing a match at the keyboard."""

from bellpost import ApiError, Client, StalePrompt, is_over, routes
from bellpost import types as t
from bellpost.terminal import table
from bellpost.terminal.screen import heading, say

_MAJOR = 3
_HELP = (
    "Type numbers in order, as in `2 5`; `2*3` picks 2 three times. `d` plays the default, "
    "`n` picks nothing, `c` cancels a move, `u` takes one back, `t` draws the table, "
    "`p 2 5` previews an answer, `i` gives a hint, `w` says why cards have no move, "
    "`? NAME` reads a card, and `q` leaves the match for later."
)


def play(client: Client, match: t.Match) -> None:
    seen, drawn = tell(client, match), None
    while True:
        if not (match["prompt"] or is_over(match)):
            seen = tell(client, match, seen)
            say(f"{table.standing(match)}. Ctrl-C leaves the match for later.")
            match = client.wait_for_prompt(match)
        seen, prompt = tell(client, match, seen), match["prompt"]
        # The steps of one move have no events, and need no new table.
        if drawn != seen or prompt is None:
            table.draw(client, match)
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


def tell(client: Client, match: t.Match, seen: int | None = None) -> int:
    """The recap, or what came after the event `seen`. Gives the last event that it told of."""
    if seen is not None and seen >= match["last_seq"]:
        return seen
    recap = client.recap(match, after=seen)
    lines = recap["lines"][:-1] + recap["more"] if recap["more"] else recap["lines"]
    say()
    for line in sorted(lines, key=lambda line: line["seqs"]):
        say(f"- {line['text']}", bold=line["weight"] >= _MAJOR)
    return max([match["last_seq"], *(seq for line in lines for seq in line["seqs"])])


def _foretell(preview: t.Preview | t.Hint) -> None:
    for line in preview["lines"]:
        say(f"- {line['text']}")
    for note in [*preview["caveats"], *(warning["text"] for warning in preview["warnings"])]:
        say(note)


def _explain(client: Client, match: t.Match, prompt: t.Prompt, typed: str) -> None:
    if typed == "i":
        hint = client.hint(match)
        say(f"Hint: {hint['text']}", bold=True)
        say(hint["why"])
        _foretell(hint)
    elif typed == "w":
        pieces = (piece for zone in client.board(match)["zones"] for piece in zone["pieces"])
        reasons = [f"{piece['name']}: {why}" for piece in pieces if (why := piece.get("reason"))]
        for reason in dict.fromkeys(reasons or ["Nothing of yours is without a move."]):
            say(reason)
    else:
        _foretell(client.preview(match, read_picks(prompt, typed[1:].strip())))


def _ask(client: Client, match: t.Match, prompt: t.Prompt) -> t.Match | None:
    """The match after the player's answer, or None if they leave."""
    show_prompt(prompt)
    while (typed := input("> ").strip().lower()) != "q":
        try:
            if typed in ("h", "help", "?"):
                say(_HELP, hang=0)
            elif typed == "t":
                table.draw(client, match)
                show_prompt(prompt)
            elif typed.startswith("?"):
                _show_cards(client, match, typed[1:].strip())
            elif typed in ("i", "w") or typed.startswith("p"):
                _explain(client, match, prompt, typed)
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
