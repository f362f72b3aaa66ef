"""The columns of a designer's own sheet, whose meaning depends on the row's kind of card."""

import re
from collections.abc import Mapping

from decks.clash.language.headings import STATS
from decks.clash.language.printed import BLANK, COLOURS, Fields, bad_field, read_cost, usual_circle
from decks.language.refusals import InvalidCard

Cells = dict[str, str]

_STAT_WORDS = {"attack": "attack", "defense": "(defen[cs]e|armou?r)", "life": "(life|health)"}


def read_columns(printed: Fields, row: Mapping[str, str]) -> Cells:
    cells, kind = dict(row), printed["kind"]
    if added := _take(cells, "supports_bonus").removeprefix("+").lstrip("0"):
        if kind != "building":
            raise bad_field("supports_bonus", "Only a building adds to a village's cap.")
        _put(cells, "supports", added)
    if _given(cells, "supports"):
        cells["supports"] = cells["supports"].removeprefix("+" * (kind == "building"))
    if kind in ("unit", "hero"):
        unused = ("supports", *(f"villager.{stat}" for stat in STATS))
        cells = {h: cell for h, cell in cells.items() if not (h in unused and cell == "0")}
    _read_cost_class(printed, cells)
    _read_villager_class(kind, cells)
    _read_class(kind, cells)
    _read_circle(printed, cells)
    _spread(cells, "villager_stats", "villager.")
    _read_bonuses(kind, cells)
    if kind == "building":
        _read_villager_stats(cells)
        _read_housing(cells)
    elif kind == "village":
        for stat in STATS:
            if (cell := _take(cells, stat)) != "0" or not _given(cells, f"villager.{stat}"):
                _put(cells, f"villager.{stat}", cell)
    elif "life" in printed and not any(_given(cells, stat).strip("0") for stat in STATS):
        cells = {heading: cell for heading, cell in cells.items() if heading not in STATS}
    # An export has the abilities too, and its text repeats all of its columns.
    if "abilities" not in cells and _given(cells, "rules_text"):
        _join_numbers_to_text(cells)
    return cells


def _given(cells: Cells, heading: str) -> str:
    cell = cells.get(heading, "").strip()
    return "" if cell.lower() in BLANK else cell


def _take(cells: Cells, heading: str) -> str:
    cell = _given(cells, heading)
    cells.pop(heading, None)
    return cell


def _spread(cells: Cells, heading: str, prefix: str = "") -> None:
    """Three stats in one cell go to a column each."""
    if cell := _take(cells, heading):
        if len(three := cell.split("/")) != len(STATS):
            raise bad_field(heading, "Write attack/defense/life, as in 1/0/1.")
        for stat, part in zip(STATS, three, strict=True):
            _put(cells, prefix + stat, part.strip())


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
    cell, cost = _take(cells, "cost_class"), _given(cells, "cost")
    classes = _classes(cell, "cost_class")
    if printed["kind"] == "village":
        return
    if re.search("[1-9]", cell):
        if not classes or cost not in ("", cell, str(sum(read_cost(cell).values()))):
            raise bad_field("cost_class", "Write the whole cost in one cell, under Cost.")
        cells["cost"] = cell
    elif not cost.strip("0"):
        return
    elif cost.isdigit() and len(classes) == 1:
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
    classes = _classes(_take(cells, "class"), "class")
    if kind == "village":
        if len(classes) > 1:
            raise bad_field("class", "A village's villagers have one class.")
        _put(cells, "villager.class", "".join(classes))
        return
    # The rulebook prints a cost as one number in its class's colour.
    if kind != "building" and len(classes) == 1 and (cost := _given(cells, "cost")).isdigit():
        cells["cost"] = f"{cost} {min(classes)}"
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
    cell = f"{_take(cells, 'circle')} {_take(cells, 'circle_value')}".strip()
    if _given(cells, "circle.class"):
        cell += f" {_take(cells, 'circle.class')}"
    if not cell or printed["kind"] == "village" or "life" in printed:
        return
    classes = _classes(cell, "circle") or {usual_circle({"cost": _cost(cells)})["class"]}
    numbers = re.findall(r"\d+", cell)
    if len(classes) > 1 or len(numbers) > 1:
        raise bad_field("circle", "A circle has one class, as in \u201c1 fighter\u201d.")
    _put(cells, "circle.class", min(classes))
    _put(cells, "circle.amount", "".join(numbers))


def _read_bonuses(kind: str, cells: Cells) -> None:
    """Under a heading such as Life Bonus, a number needs no sign."""
    for stat in STATS:
        if cell := _take(cells, f"{stat}_bonus").removeprefix("+").lstrip("0"):
            if kind != "building":
                raise bad_field(f"{stat}_bonus", "Only a building adds to villagers' stats.")
            _put_over_zero(cells, stat, f"+{cell}" if cell.isdigit() else cell)


def _put_over_zero(cells: Cells, heading: str, value: str) -> None:
    if _given(cells, heading) == "0":
        del cells[heading]
    _put(cells, heading, value)


def _read_villager_stats(cells: Cells) -> None:
    """Under Villager Life and its like, a building's three plain numbers are its villagers' own."""
    stats = [_take(cells, f"villager.{stat}") for stat in STATS]
    if not (all(map(str.isdecimal, stats)) and stats[-1].strip("0")):
        for stat, cell in zip(STATS, stats, strict=True):
            _put_over_zero(cells, stat, cell if cell.strip("0") else _given(cells, stat))
    elif re.search(r"(?i)villager.*[+/]\d", _given(cells, "rules_text")):
        why = "The text gives the villagers' stats too. Give them in one place."
        raise bad_field("villager.life", why)
    else:
        _add_line(cells, f"Villagers here are {'/'.join(stats)}.")


def _read_housing(cells: Cells) -> None:
    """A building's stats are what it adds to its villagers'."""
    _spread(cells, "stats")
    stats = {stat: _given(cells, stat) or "0" for stat in STATS}
    if not all(re.fullmatch(r"\+?\d{1,2}", cell) for cell in stats.values()):
        return
    if stats["life"].isdigit() and int(stats["life"]):
        signed = ", ".join(f"{int(cell):+}" for cell in stats.values())
        raise bad_field(
            "life",
            "These could be the villagers' stats, or what is added to them. Write what is added "
            f"with its sign, as in {signed}, or the stats under Villager Attack, Villager Defense "
            "and Villager Life.",
        )
    text = _given(cells, "rules_text")
    unsaid = [
        f"+{int(cell)} {stat}"
        for stat, cell in stats.items()
        if int(cell)
        and not re.search(rf"(?i)villager.*\+{int(cell)} (to )?{_STAT_WORDS[stat]}", text)
    ]
    if unsaid:
        _add_line(cells, f"Villagers here get {' and '.join(unsaid)}.")
    for stat in STATS:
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
