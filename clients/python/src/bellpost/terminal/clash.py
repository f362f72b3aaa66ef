"""A table of Clash of Realms, as text: the far side first, then no man's land, then yours."""

from bellpost import types as t
from bellpost.terminal.screen import column, field, heading, noted, say


def draw(view: t.ClashView, seat: int | None) -> None:
    players, rows = view["players"], {row["id"]: row for row in view["rows"]}
    owners = ["you" if player["seat"] == seat else player["name"] for player in players]
    say(f"Round {view['round']}, {players[view['active']]['name']}'s turn")
    near = players[seat or 0]
    for player in players:
        if player is not near:
            _draw_player(player, is_you=False)
            for number in reversed(player["rows"]):
                _draw_row(rows[number], owners)
    for row in view["rows"]:
        if row["seat"] is None:
            say()
            _draw_row(row, owners)
    _draw_player(near, is_you=seat is not None)
    for number in near["rows"]:
        _draw_row(rows[number], owners)
    if combat := view["combat"]:
        names = _names(view)
        attackers = " and ".join(names.get(id, "a unit") for id in combat["attackers"])
        target = names.get(combat["target"], "a card")
        heading(f"Combat in {rows[combat['row']]['name']}: {attackers} against {target}")
    if view["stalemate_round"] is not None:
        heading(
            f"Unless a card enters or leaves play, round {view['stalemate_round']} is the last."
        )


def _draw_player(player: t.ClashRealmView, *, is_you: bool) -> None:
    name = noted(player["name"], is_you and "you")
    counts = f"hand {player['hand_count']}, deck {player['deck_count']}"
    heading(f"{name} is out" if player["eliminated"] else f"{name}: {counts}")
    if hero := player["hero"]:
        due = hero["set_aside"] and f"arrives on turn {hero['arrival_turn']}"
        field("Hero", [noted(hero["name"], due)])
    field("Hand", [card["name"] for card in player["hand"] or []])
    field("Discard", [card["name"] for card in player["discard"]])


def _draw_row(row: t.ClashRowView, owners: list[str]) -> None:
    people = f"{row['population']} of {row['population_cap']} villagers"
    say(noted(f"== {row['name']}", row["village"] and people), indent=2)
    column("Village", [_building(row["village"])] if row["village"] else [], indent=5)
    column("Buildings", [_building(building) for building in row["buildings"]], indent=5)
    column("Units", [_unit(unit, owners) for unit in row["units"]], indent=5)


def _building(building: t.ClashBuildingView) -> str:
    villagers = ", ".join(
        noted(v["villager_class"], v["damage"] and f"{v['damage']} damage", v["taxed"] and "taxed")
        for v in building["villagers"]
    )
    name = noted(building["name"], building["taxed"] and "taxed")
    return f"{name}: {villagers}" if villagers else name


def _unit(unit: t.ClashUnitView, owners: list[str]) -> str:
    name, notes = "A shrouded unit", []
    if face := unit["face"]:
        name = "{} {attack}/{defense}/{life}".format(face["name"], **face["stats"])
        notes = [*face["keywords"], unit["face_down"] and "face down", face["hungry"] and "hungry"]
    damage = unit["damage"] and f"{unit['damage']} damage"
    return noted(f"[{owners[unit['owner']]}] {name}", *notes, damage, unit["taxed"] and "taxed")


def _names(view: t.ClashView) -> dict[int, str]:
    names: dict[int, str] = {}
    for row in view["rows"]:
        names |= {unit["id"]: unit["face"]["name"] for unit in row["units"] if unit["face"]}
        for building in filter(None, [row["village"], *row["buildings"]]):
            names[building["id"]] = building["name"]
            names |= {v["id"]: f"a {v['villager_class']} villager" for v in building["villagers"]}
    return names
