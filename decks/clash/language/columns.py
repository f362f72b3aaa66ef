"""The columns of a designer's own sheet, whose meaning depends on the row's kind of card."""

import re
from collections.abc import Mapping

from decks.clash.language.printed import BLANK, COLOURS, Fields, bad_field, read_cost, usual_circle
from decks.language.refusals import InvalidCard

Cells = dict[str, str]

HEADINGS = {
    "class": "class_type colour color",
    "cost_class": "cost_type cost_colour cost_color",
    "circle": "corner_circle corner circle_type circle_colour circle_color sacrifice "
    "sacrifice_type sacrifice_class sacrifice_value sacrifice_circle",
    "supports": "villager_cap population_cap pop_cap cap population capacity max_villagers",
}

_STATS = ("attack", "defense", "life")
_STAT_WORDS = {"attack": "attack", "defense": "(defen[cs]e|armou?r)", "life": "(life|health)"}


def read_columns(printed: Fields, row: Mapping[str, str]) -> Cells:
    cells, kind = dict(row), printed["kind"]
    if _given(cells, "supports"):
        cells["supports"] = cells["supports"].removeprefix("+" * (kind == "building"))
    _read_cost_class(printed, cells)
    _read_villager_class(kind, cells)
    _read_class(kind, cells)
    _read_circle(printed, cells)
    if kind == "building":
        _read_housing(cells)
    elif kind == "village":
        for stat in _STATS:
            _put(cells, f"villager.{stat}", _given(cells, stat))
            cells.pop(stat, None)
    elif "life" in printed and not any(_given(cells, stat).strip("0") for stat in _STATS):
        cells = {heading: cell for heading, cell in cells.items() if heading not in _STATS}
    # An export has the abilities too, and its text repeats all of its columns.
    if "abilities" not in cells and _given(cells, "rules_text"):
        _join_numbers_to_text(cells)
    return cells


def _given(cells: Cells, heading: str) -> str:
    cell = cells.get(heading, "").strip()
    return "" if cell.lower() in BLANK else cell


def _put(cells: Cells, heading: str, value: str) -> None:
    if value:
        if _given(cells, heading).lower() not in ("", value):
            raise bad_field(heading, "Another cell of this row says something else.")
        cells[heading] = value


def _add_line(cells: Cells, line: str) -> None:
    cells["rules_text"] = f"{_given(cells, 'rules_text')}\n{line}".strip()


def _cost(cells: Cells) -> dict[str, int]:
    """A faulty one is reported with the rest of the row."""
    parts = {h.removeprefix("cost."): 1 for h in cells if h.startswith("cost.")}
    try:
        return read_cost(cells.get("cost", "")) | {
            name: 1 for name in parts if _given(cells, f"cost.{name}").strip("0")
        }
    except InvalidCard:
        return dict.fromkeys(COLOURS.values(), 1)


def _classes(cell: str, heading: str) -> set[str]:
    words = set(re.findall(r"[^\W\d]+", cell[:200].lower())) - {"and", "or"}
    if not words <= COLOURS.keys():
        raise bad_field(heading, "The classes are generic, divine, fighter, rogue and arcane.")
    return {COLOURS[word] for word in words}


def _read_cost_class(printed: Fields, cells: Cells) -> None:
    """The rulebook prints a cost as a number in a circle of its class's colour."""
    classes, cost = _classes(_given(cells, "cost_class"), "cost_class"), _given(cells, "cost")
    cells.pop("cost_class", None)
    if printed["kind"] == "village" or not cost.strip("0"):
        return
    if cost.isdigit() and len(classes) == 1:
        cells["cost"] = f"{cost} {classes.pop()}"
    elif not classes <= {"generic", *_cost(cells)}:
        why = "Write how many of each class in the cost, as in \u201c1 generic + 2 fighter\u201d."
        raise bad_field("cost_class", why)


def _read_villager_class(kind: str, cells: Cells) -> None:
    """It may go by its colour. On a building it is what the villagers there become."""
    if classes := _classes(_given(cells, "villager.class"), "villager.class"):
        if len(classes) > 1:
            raise bad_field("villager.class", "Villagers have one class.")
        cells["villager.class"] = class_ = classes.pop()
        if kind == "building":
            del cells["villager.class"]
            _read_training(class_, cells)


def _read_training(class_: str, cells: Cells) -> None:
    words = (word for word, named in COLOURS.items() if named == class_)
    is_said = re.search(rf"(?i)villagers?\b.*\b({'|'.join(words)})", _given(cells, "rules_text"))
    if class_ != "generic" and not is_said:
        _add_line(cells, f"Villagers here are {class_}.")


def _read_class(kind: str, cells: Cells) -> None:
    """A village's class is its villagers'. Any other card's must show in its cost or its text."""
    classes = _classes(_given(cells, "class"), "class")
    cells.pop("class", None)
    if kind == "village":
        if len(classes) > 1:
            raise bad_field("class", "A village's villagers have one class.")
        _put(cells, "villager.class", "".join(classes))
        return
    shown = {"generic", *_cost(cells)}
    if kind == "building":
        words = f"{cells.get('rules_text', '')} {cells.get('housing.class', '')}".lower()
        shown |= {class_ for word, class_ in COLOURS.items() if word in words}
    for class_ in sorted(classes - shown):
        why = f"A card's class is that of its cost. Write the cost as \u201c2 {class_}\u201d"
        trains = f", or add \u201cVillagers here are {class_}\u201d" * (kind == "building")
        raise bad_field("class", f"{why}{trains}.")


def _read_circle(printed: Fields, cells: Cells) -> None:
    """A village or a spell is never sacrificed, so its circle has no use."""
    cell = _given(cells, "circle")
    cells.pop("circle", None)
    if not cell or printed["kind"] == "village" or "life" in printed:
        return
    classes = _classes(cell, "circle") or {usual_circle({"cost": _cost(cells)})["class"]}
    numbers = re.findall(r"\d+", cell)
    if len(classes) > 1 or len(numbers) > 1:
        raise bad_field("circle", "A circle has one class, as in \u201c1 fighter\u201d.")
    _put(cells, "circle.class", min(classes))
    _put(cells, "circle.amount", "".join(numbers))


def _read_housing(cells: Cells) -> None:
    """A building's stats are what it adds to its villagers'."""
    if len(three := _given(cells, "stats").split("/")) == len(_STATS):
        del cells["stats"]
        for stat, cell in zip(_STATS, three, strict=True):
            _put(cells, stat, cell.strip())
    stats = {stat: _given(cells, stat) or "0" for stat in _STATS}
    if not all(re.fullmatch(r"\+?\d{1,2}", cell) for cell in stats.values()):
        return
    if stats["life"].isdigit() and int(stats["life"]):
        signed = ", ".join(f"{int(cell):+}" for cell in stats.values())
        why = "These could be the villagers' stats, or what is added to them."
        raise bad_field("life", f"{why} Write what is added, with its sign, as in {signed}.")
    text = _given(cells, "rules_text")
    unsaid = [
        f"+{int(cell)} {stat}"
        for stat, cell in stats.items()
        if int(cell)
        and not re.search(rf"(?i)villager.*\+{int(cell)} (to )?{_STAT_WORDS[stat]}", text)
    ]
    if unsaid:
        _add_line(cells, f"Villagers here get {' and '.join(unsaid)}.")
    for stat in _STATS:
        cells.pop(stat, None)


def _join_numbers_to_text(cells: Cells) -> None:
    """A sheet with a column for Range or Healing need not repeat it in the text."""
    for keyword in ("range", "healing"):
        cell = _given(cells, keyword)
        said = re.search(rf"(?im)(^|[,.;|/]) *{keyword}:? (\d+)", cells["rules_text"])
        if re.fullmatch("[1-9][0-9]?", cell) and (not said or said[2] == cell):
            del cells[keyword]
            if not said:
                _add_line(cells, f"{keyword.title()} {cell}")
