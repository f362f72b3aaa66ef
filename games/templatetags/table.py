"""For the table's templates."""

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from msgspec.structs import replace

from decks.cards.catalogue import Catalogue
from games.engine.events import counted
from games.engine.orders.forms import OrderField
from games.engine.prompts import Option
from games.reading.projection import Prompt
from games.simulation.scenarios.lessons import has_lesson

register = template.Library()
register.filter(has_lesson)

_UNITS = (("day", 24 * 60 * 60), ("hour", 60 * 60), ("minute", 60), ("second", 1))


@register.simple_block_tag(takes_context=True)
def region(context: template.Context, content: SafeString, name: str) -> SafeString:
    """A part of the page that an update replaces, unless its digest shows it to be the same."""
    # The token is masked afresh for each page, but any of its maskings is good.
    lasting = content.replace(str(context["csrf_token"]), "")
    return format_html(
        '<div id="{}" hx-swap-oob="true" data-digest="{}">{}</div>',
        name,
        zlib.crc32(lasting.encode()),
        content,
    )


@register.simple_tag(takes_context=True)
def face(context: template.Context, key: str) -> SafeString:
    """A card's face, among the cards that this table is played with."""
    return format_html(
        '<img src="{0}{1}/face/" alt="" width="250" height="350" loading="lazy" draggable="false" '
        'data-key="{1}">',
        context["faces_url"],
        key,
    )


@register.filter
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.filter
def at(collection: Any, place: Any) -> Any:
    try:
        return collection[place]
    except (LookupError, TypeError):
        return None


@register.filter
def with_id(parts: Iterable[Any], number: int) -> Any:
    return next((part for part in parts if part.id == number), None)


@register.filter
def each(parts: Iterable[Any], field: str) -> list[Any]:
    """That field of each part, with lists run together."""
    values = [getattr(part, field) for part in parts]
    return [one for value in values for one in (value if isinstance(value, list) else [value])]


@register.filter
def as_printed(faces: Iterable[Any] | None, catalogue: Catalogue) -> list[Any]:
    return [catalogue.printings[face.key].card for face in faces or ()]


@register.filter
def having(parts: Iterable[Any] | None, field: str) -> list[Any]:
    return [part for part in parts or () if getattr(part, field)]


@register.filter
def without(parts: Iterable[Any], field: str) -> list[Any]:
    return [part for part in parts if not getattr(part, field)]


@register.filter
def where(parts: Iterable[Any], field: str) -> dict[Any, list[Any]]:
    """The parts, grouped by that field."""
    groups: dict[Any, list[Any]] = {}
    for part in parts:
        groups.setdefault(getattr(part, field), []).append(part)
    return groups


@register.filter
def nearest_last(by_seat: dict[int, Any], near: int) -> list[tuple[int, Any]]:
    return sorted(by_seat.items(), key=lambda pair: (pair[0] == near, pair[0]))


@register.filter
def alike(pieces: Iterable[Any]) -> list[list[Any]]:
    groups: dict[int, list[Any]] = {}
    for piece in pieces:
        groups.setdefault(likeness(piece), []).append(piece)
    return list(groups.values())


@register.filter
def minus(number: int, less: int) -> int:
    return number - less


@register.filter
def at_least(number: int, least: int) -> int:
    return max(number, least)


@register.filter
def as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


@register.filter
def seat_in(target: str) -> int | None:
    sort, _, number = target.partition(":")
    return int(number) if sort == "seat" else None


@register.filter
def likeness(piece: Any) -> int:
    """The same for pieces that differ only in their ids."""
    return zlib.crc32(msgspec.json.encode(replace(piece, id=0)))


@register.filter
def for_the_board(prompt: Prompt) -> str:
    """Without its deadline, which may move while the question stays the same."""
    names = ("id", "kind", "min", "max", "cancel", "window", "default", "options")
    return as_json({name: getattr(prompt, name) for name in names})


@register.simple_tag
def as_its_player_says(
    prompt: Prompt, seat: int, own_name: str, cards: Mapping[int, Any]
) -> Prompt:
    """With `your Levy` and `yourself` where an option names the player who is asked."""
    by_ref = {f"card:{number}": card for number, card in cards.items()}

    def label(option: Option) -> str:
        if option.target == f"seat:{seat}" and option.label.endswith(f" {own_name}"):
            return option.label.removesuffix(own_name) + "yourself"
        # A card may have a name like `Ana's Oath`, so only the words before its name are meant.
        if card := by_ref.get(option.target or f"card:{option.card}"):
            return option.label.replace(f" {own_name}'s {card.name}", f" your {card.name}", 1)
        return option.label

    return replace(prompt, options=[replace(o, label=label(o)) for o in prompt.options])


@register.filter
def with_modes(text: str, modes: Sequence[int]) -> str:
    """A card's text, or only those of its bulleted modes that were chosen."""
    bullets = [line[2:] for line in text.splitlines() if line.startswith("\u2022 ")]
    return " ".join(bullet for place, bullet in enumerate(bullets) if place in modes) or text


@register.filter
def elements(makes: str) -> list[str]:
    return makes.split("/")


@register.filter
def words(name: object) -> str:
    return str(name).replace("_", " ")


@register.filter
def span(seconds: int) -> str:
    """`3 days`, rounded down to two or more of a unit where it is not exact."""
    for unit, size in _UNITS:
        if seconds >= 2 * size or seconds == size:
            return counted(seconds // size, unit)
    return "no time"


@register.filter
def moment(when: Any, style: str = "date") -> SafeString:
    """The page's script rewrites it: as a `date` in the reader's zone, or as time `left`."""
    lead = "until " if style == "left" else ""
    text = f"{when.day} {when:%b, %H:%M} UTC"
    return format_html(
        '<time datetime="{}" class="{}">{}{}</time>',
        when.isoformat(timespec="seconds"),
        style,
        lead,
        text,
    )


@register.filter
def value_in(field: OrderField, order: dict[str, Any] | None) -> Any:
    return order[field.name] if order else field.default


@register.filter
def signpost(row: Any, own_name: str) -> str:
    """A row's name as its reader would say it, with a capital unless it starts with a player's."""
    name: str = row.name
    if own_name and name.startswith(f"{own_name}'s "):
        return "Your" + name.removeprefix(f"{own_name}'s")
    return name if row.seat is not None else name.capitalize()


@register.filter
def tallied(parts: Iterable[str]) -> list[tuple[str, int]]:
    return list(Counter(parts).items())


@register.filter
def amounts(cost: msgspec.Struct) -> list[tuple[str, int]]:
    """The parts of a cost that are not nothing."""
    return [(name, amount) for name, amount in msgspec.structs.asdict(cost).items() if amount]
