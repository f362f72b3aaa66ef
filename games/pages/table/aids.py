"""What the table's script asks for beside the page: previews, hints, and the words to explain."""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse

from core.api.errors import Refusal
from decks.cards.catalogue import Catalogue
from games.api.moves import MOST_PICKS
from games.engine.explaining.answers import CHORE, MAJOR, Hint, Preview, RecapLine
from games.engine.explaining.rehearsal import NO_RESPONSE, UNSEEN
from games.engine.explaining.wording import sentence
from games.engine.prompts import IllegalAnswer
from games.registry import GAMES

MOST_PREVIEWS = 8
_DECLARATIONS = ("You attack ", "You block ")
_WORDS_LIFETIME = "private, max-age=86400"
_Picks = Annotated[list[str], msgspec.Meta(max_length=MOST_PICKS)]


def previews_reply(request: HttpRequest, foresee: Callable[[list[str]], Preview]) -> HttpResponse:
    """One for each `answer`, which is a JSON list of picks. Null for one that would be refused."""
    answers = request.POST.getlist("answer")
    if len(answers) > MOST_PREVIEWS:
        raise Refusal("invalid", f"Ask for at most {MOST_PREVIEWS} previews at once.")

    def one(answer: str) -> dict[str, Any] | None:
        try:
            preview = foresee(msgspec.json.decode(answer, type=_Picks))
        except (msgspec.DecodeError, IllegalAnswer, Refusal):
            return None
        condition = _condition(preview)
        return {
            "condition": condition,
            "text": _outcome(preview),
            "caveat": "" if condition else _chief_caveat(preview),
            "doomed": [
                ref for ref in preview.doomed if not (condition and ref.startswith("seat:"))
            ],
            "loses": any(warning.code == "loses" for warning in preview.warnings),
        }

    return JsonResponse({"previews": [one(answer) for answer in answers]})


def _outcome(preview: Preview) -> str:
    """Without chores, the next turn, or the opening words that only repeat the button beside it."""
    first, *rest = preview.lines
    later = [line.text for line in rest if line.weight > CHORE and not _opens_a_turn(line)]
    # A large combat has lines that only declare, or that each begin with one of the blocks.
    if first.text.startswith(_DECLARATIONS):
        texts = (first.text, *later)
        told = (_results(text) if text.startswith(_DECLARATIONS) else text for text in texts)
        return " ".join(filter(None, told)) or first.text
    opening = _results(first.text) if first.text.startswith("You") else ""
    return " ".join([opening or first.text, *later])


def _results(text: str) -> str:
    return sentence(text.partition(": ")[2])


def _condition(preview: Preview) -> str:
    """What the whole outcome hangs on. A win always says so first if it can be answered."""
    caveats = [caveat for caveat in preview.caveats if caveat.startswith("Only if ")]
    if NO_RESPONSE in preview.caveats and any(ref.startswith("seat:") for ref in preview.doomed):
        caveats.append("Only if nobody responds.")
    return f"{caveats[0].removesuffix('.')}:" if caveats else ""


def _chief_caveat(preview: Preview) -> str:
    """A response is nearly always possible, and the next turn's draw is always hidden."""
    ends_turn = _opens_a_turn(preview.lines[-1])
    caveats = [caveat for caveat in preview.caveats if caveat != UNSEEN or not ends_turn]
    return min(caveats, key=lambda caveat: caveat == NO_RESPONSE, default="")


def _opens_a_turn(line: RecapLine) -> bool:
    return line.weight < MAJOR and line.text.startswith("Round ")


def hint_reply(hint: Hint) -> HttpResponse:
    return JsonResponse({name: getattr(hint, name) for name in ("prompt", "picks", "text", "why")})


def words_reply(catalogue: Catalogue, mode: str | None) -> HttpResponse:
    """Every card of the release, so it says nothing of any match."""
    language = catalogue.language
    terms = GAMES[language.game].glossary(mode)
    words = {
        "cards": {
            key: {"name": listing.card.name, "text": listing.text}
            for key, listing in catalogue.listings.items()
        },
        "terms": {
            term.word: {"meaning": term.meaning, "is_keyword": term.word in language.glossary}
            for term in terms
        },
        "forms": {form.lower(): term.word for term in terms for form in (term.word, *term.forms)},
    }
    return JsonResponse(words, headers={"Cache-Control": _WORDS_LIFETIME})
