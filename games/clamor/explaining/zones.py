"""Clamor's table as zones of pieces."""

from collections import Counter

from decks.clamor.language.phrases import keyword_text
from games.clamor.rules import view_types as seen
from games.clamor.rules.state import BOSS
from games.engine.events import counted
from games.engine.explaining.answers import BoardPiece, BoardZone, PieceStat
from games.engine.explaining.wording import Reader


def zones(view: seen.ClamorView, reader: Reader) -> list[BoardZone]:
    near, size = reader.seat or 0, len(view.players)
    *far, own = (view.players[(near + step) % size] for step in range(1, size + 1))
    found = [zone for player in far for zone in _side(view, player, reader)]
    if view.boss:
        found.append(BoardZone(title="The boss", pieces=[_boss(view, view.boss, reader)]))
    stack = [_spell(spell, reader) for spell in reversed(view.stack)]
    return [*found, BoardZone(title="Being cast", pieces=stack), *_side(view, own, reader)]


def _side(view: seen.ClamorView, player: seen.PlayerView, reader: Reader) -> list[BoardZone]:
    seat = player.seat
    whose = "Your" if seat == reader.seat else f"{player.name}'s"
    field = [
        _player(view, player),
        *(_permanent(view, c, seat, reader) for c in player.battlefield),
    ]
    if (champion := player.ascendant) and champion.in_recovery:
        field.append(_resting(champion, seat))
    sources = [
        _card(card, "source", seat, ["tapped"] * card.tapped, "/".join(card.makes))
        for card in player.sources
    ]
    hand = [
        BoardPiece(ref=f"hand:{card.key}", name=card.name, kind="card", key=card.key, seat=seat)
        for card in player.hand or ()
    ]
    graveyard = [_card(card, "card", seat, []) for card in player.graveyard]
    exile = [_exiled(card, reader) for card in player.exile]
    return [
        BoardZone(title=player.name, ref=f"seat:{seat}", seat=seat, pieces=field),
        BoardZone(title=f"{whose} Sources", seat=seat, pieces=sources),
        BoardZone(title=f"{whose} graveyard", kind="pile", seat=seat, pieces=graveyard),
        BoardZone(title=f"{whose} exile", kind="pile", seat=seat, pieces=exile),
        BoardZone(title=f"{whose} hand", kind="hand", seat=seat, pieces=hand),
    ]


def _player(view: seen.ClamorView, player: seen.PlayerView) -> BoardPiece:
    life = max(0, player.life)
    mana = sum(not source.tapped for source in player.sources) + len(player.mana)
    bell = next((n for n in view.bells if n not in player.bells_rung), None)
    caption = (
        f"{life} life, {player.clamor} clamor{f' (bell at {bell})' if bell else ''}, "
        f"{counted(player.hand_count, 'card')} in hand, {player.deck_count} in deck"
    )
    marks = [f"{player.incoming_damage} damage coming"] if player.incoming_damage else []
    marks += [f"{n} {makes} mana for this turn" for makes, n in Counter(player.mana).items()]
    return BoardPiece(
        ref=f"seat:{player.seat}",
        name=player.name,
        kind="player",
        seat=player.seat,
        caption="" if player.eliminated else caption,
        stats=[
            PieceStat("life", life),
            PieceStat("clamor", player.clamor, bell),
            PieceStat("mana", mana, len(player.sources)),
            PieceStat("hand", player.hand_count),
            PieceStat("deck", player.deck_count),
        ],
        marks=["out"] if player.eliminated else marks,
    )


def _card(
    card: seen.Seen,
    kind: str,
    seat: int,
    marks: list[str],
    caption: str = "",
    stats: tuple[PieceStat, ...] = (),
) -> BoardPiece:
    return BoardPiece(
        ref=f"card:{card.id}",
        name=card.name,
        kind=kind,
        key=card.key,
        seat=seat,
        caption=caption,
        stats=list(stats),
        marks=marks,
    )


def _permanent(
    view: seen.ClamorView, card: seen.PermanentView, seat: int, reader: Reader
) -> BoardPiece:
    states = {
        "Ascendant": card.is_ascendant,
        f"{card.damage} damage": card.damage,
        "tapped": card.tapped,
        "frozen": card.frozen,
        "new": card.arriving,
        f"on {_name(view, card.attached_to)}": card.attached_to,
    }
    marks = [*map(keyword_text, card.keywords), *(mark for mark, holds in states.items() if holds)]
    marks += [counted(count, f"{name} counter") for name, count in card.counters.items()]
    for attack in view.attacks:
        if attack.attacker == card.id:
            marks += [f"attacking {_foe(attack.target, reader)}", *["blocked"] * attack.blocked]
        elif card.id in attack.blockers:
            marks.append(f"blocking {_name(view, attack.attacker)}")
    if card.power is None or card.toughness is None:
        return _card(card, card.kind, seat, marks)
    numbers = {"power": card.power, "toughness": card.toughness, "damage": card.damage}
    stats = tuple(PieceStat(*number) for number in numbers.items())
    return _card(card, card.kind, seat, marks, f"{card.power}/{card.toughness}", stats)


def _resting(champion: seen.AscendantView, seat: int) -> BoardPiece:
    numbers = {"cost": champion.cost, "clamor": champion.clamor, "scars": champion.scars}
    scars = [counted(champion.scars, "Scar")] if champion.scars else []
    return BoardPiece(
        ref=f"card:{champion.id}",
        name=champion.name,
        kind="ascendant",
        key=champion.key,
        seat=seat,
        caption=f"costs {champion.cost}",
        stats=[PieceStat(*number) for number in numbers.items()],
        marks=["Ascendant", "in Recovery", *scars],
    )


def _exiled(card: seen.ExiledView, reader: Reader) -> BoardPiece:
    marks = [] if card.playable_by is None else [f"{reader.who(card.playable_by)} may play it"]
    return _card(card, "card", card.owner, marks)


def _spell(spell: seen.SpellView, reader: Reader) -> BoardPiece:
    aims = Counter(aim.name for aim in spell.targets)
    marks = [f"cast by {reader.who(spell.controller)}", *(f"on {name}" for name in aims)]
    marks += [f"X is {spell.x}"] if spell.x is not None else []
    marks += [f"choice {mode + 1}" for mode in spell.modes]
    return _card(spell, "spell", spell.controller, marks)


def _boss(view: seen.ClamorView, boss: seen.BossView, reader: Reader) -> BoardPiece:
    """While it strikes, the view's `prey` is already the one after."""
    strike = next((attack for attack in view.attacks if attack.attacker == boss.id), None)
    prey = f"striking {_foe(strike.target, reader)}" if strike else None
    marks = [prey or f"strikes {reader.who(boss.prey)} next"]
    marks += ["Aggro"] * boss.aggro + ["Resound"] * boss.resound
    if view.queued_bells:
        marks.append(f"{counted(len(view.queued_bells), 'more bell')} waiting")
    fights = sum(not player.eliminated for player in view.players) > 1
    return BoardPiece(
        ref=BOSS,
        name=boss.name,
        kind="boss",
        key=boss.key,
        caption=f"{boss.health} of {boss.full_health} health, {boss.attack} attack",
        stats=[
            PieceStat("health", boss.health, boss.full_health),
            PieceStat("attack", boss.attack),
        ],
        marks=marks if fights else [],
    )


def _foe(target: str, reader: Reader) -> str:
    return "the boss" if target == BOSS else reader.who(int(target.partition(":")[2]))


def _name(view: seen.ClamorView, number: int | None) -> str:
    cards = (card for player in view.players for card in player.battlefield)
    return next((card.name for card in cards if card.id == number), "the boss") if number else ""
