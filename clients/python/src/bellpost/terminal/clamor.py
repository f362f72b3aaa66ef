"""A table of Clamor, as text."""

from collections import Counter
from collections.abc import Iterable

from bellpost import types as t
from bellpost.terminal.screen import column, field, heading, noted, say


def draw(view: t.ClamorView, seat: int | None) -> None:
    players = view["players"]
    names = {f"seat:{player['seat']}": player["name"] for player in players}
    names |= {f"card:{c['id']}": c["name"] for player in players for c in player["battlefield"]}
    phase = view["phase"].replace("_", " ")
    say(f"Round {view['round']}, {players[view['active']]['name']}'s turn, {phase} phase")
    if boss := view["boss"]:
        names |= {"boss": boss["name"], f"card:{boss['id']}": boss["name"]}
        heading(
            noted(f"Boss: {boss['name']}", boss["aggro"] and "Aggro", boss["resound"] and "Resound")
        )
        health, prey = f"{boss['health']} of {boss['full_health']}", players[boss["prey"]]["name"]
        say(f"{health} health, {boss['attack']} attack, strikes {prey} next", indent=2)
    for player in sorted(players, key=lambda player: player["seat"] == seat):
        _draw_player(player, view["bells"], names, is_you=player["seat"] == seat)
    if view["stack"] or view["attacks"] or view["queued_bells"]:
        say()
    column("Stack", [_spell(spell, names) for spell in reversed(view["stack"])], indent=0)
    column("Attacks", [_attack(attack, names) for attack in view["attacks"]], indent=0)
    field("Bells due", [players[ringer]["name"] for ringer in view["queued_bells"]], indent=0)


def _draw_player(
    player: t.ClamorPlayerView, bells: list[int], names: dict[str, str], *, is_you: bool
) -> None:
    name = noted(player["name"], is_you and "you")
    if player["eliminated"]:
        heading(f"{name} is out")
        return
    life = noted(f"{player['life']} life", (hit := player["incoming_damage"]) and f"{hit} incoming")
    bell = next((bell for bell in bells if bell not in player["bells_rung"]), None)
    clamor = noted(f"{player['clamor']} Clamor", bell and f"bell at {bell}")
    heading(f"{name}: {life}, {clamor}, hand {player['hand_count']}, deck {player['deck_count']}")
    if ascendant := player["ascendant"]:
        price = f"in Recovery, costs {ascendant['cost']} and {ascendant['clamor']} Clamor"
        scars = ascendant["scars"] and f"Scars {ascendant['scars']}"
        field("Ascendant", [noted(ascendant["name"], ascendant["in_recovery"] and price, scars)])
    field("Sources", _tally(noted(s["name"], s["tapped"] and "tapped") for s in player["sources"]))
    column("In play", [_permanent(card, names) for card in player["battlefield"]])
    field("Graveyard", _tally(card["name"] for card in player["graveyard"]))
    field("Exile", _tally(card["name"] for card in player["exile"]))
    if player["hand"] is None:
        field("Shown", _tally(card["name"] for card in player["shown"]))
    else:
        field("Hand", _tally(card["name"] for card in player["hand"]))


def _tally(names: Iterable[str]) -> list[str]:
    return [f"{count} {name}" if count > 1 else name for name, count in Counter(names).items()]


def _permanent(card: t.ClamorPermanentView, names: dict[str, str]) -> str:
    size = "" if card["power"] is None else f" {card['power']}/{card['toughness']}"
    bearer = names.get(f"card:{card['attached_to']}")
    return noted(
        card["name"] + size,
        *(keyword.replace("_", " ") for keyword in card["keywords"]),
        card["damage"] and f"{card['damage']} damage",
        card["tapped"] and "tapped",
        card["frozen"] and "frozen",
        card["arriving"] and "arriving",
        bearer and f"on {bearer}",
    )


def _spell(spell: t.ClamorSpellView, names: dict[str, str]) -> str:
    aims = " and ".join(
        noted(aim["name"], aim["damage"] and f"{aim['damage']} damage") for aim in spell["targets"]
    )
    caster = names[f"seat:{spell['controller']}"]
    return f"{caster}'s {spell['name']}" + (f" at {aims}" if aims else "")


def _attack(attack: t.ClamorAttackView, names: dict[str, str]) -> str:
    attacker, *blockers = (
        names.get(f"card:{id}", "A creature") for id in (attack["attacker"], *attack["blockers"])
    )
    block = f"blocked by {' and '.join(blockers)}" if blockers else attack["blocked"] and "blocked"
    return noted(f"{attacker} attacks {names.get(attack['target'], attack['target'])}", block)
