"""What a view shows of a Clash state. Hidden cards are blanks, and nothing is half done."""

import re
from operator import attrgetter
from random import Random

from msgspec.structs import replace

from decks.clash.language.cards import CLASSES
from decks.clash.language.terms import PRINTED, RULES
from games.clash.rules import blows, endings, standing, villagers
from games.clash.rules import view as seen
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import ClashState, Lasting, Piece, PieceKind, Player, Row, Shift
from games.clash.rules.table import Table
from games.engine.dice import Dice

Shown = seen.BuildingView | seen.VillagerView | seen.UnitFaceView

_by_id = attrgetter("id")


def position(rules: ClashRules, view: seen.ClashView, random: Random) -> ClashState:
    blank, quiet = next(iter(rules.compiled)), view.stalemate_round
    state = ClashState(
        names=tuple(realm.name for realm in view.players),
        dice=Dice(b""),
        moves=[0] * len(view.players),
        fallen=tuple(realm.seat for realm in view.players if realm.eliminated),
        active=view.active,
        turn=view.turn,
        round=view.round,
        players=[_player(realm, blank) for realm in view.players],
        rows={},
        last_row=max(row.id for row in view.rows),
        stirred=view.round if quiet is None else quiet - endings.QUIET_ROUNDS,
    )
    # The round began with the next player who has already had a turn in it.
    others = state.living(view.active)[1:]
    state.first = next((s for s in others if state.players[s].turns >= view.round), view.active)
    table, shown = rules.table(state), dict[int, Shown]()
    for row in sorted(view.rows, key=_by_id):
        state.rows[row.id] = _row(table, row, shown)
    _guess_faces(table, random)
    pieces = state.pieces()
    state.last_id = max((piece.id for piece in pieces), default=0)
    met = {piece.key for piece in pieces}.union(*(player.discard for player in state.players))
    state.lively = any(table.cards[key].abilities for key in met)
    # Twice, since a standing ability may look at what a lasting change has done.
    for _ in range(2):
        standing.refresh(table)
        for piece in pieces:
            if piece.id in shown and (shift := _unexplained(table, piece, shown[piece.id])):
                piece.lasting, state.lively = (*piece.lasting, Lasting("turn", shift)), True
    standing.refresh(table)
    return state


def _player(realm: seen.RealmView, blank: str) -> Player:
    hand = [blank] * realm.hand_count if realm.hand is None else [card.key for card in realm.hand]
    discard, hero = [card.key for card in realm.discard], realm.hero
    made = Player([blank] * realm.deck_count, hand, discard, realm.rows.copy(), realm.turns_taken)
    if hero:
        # No piece has the id 0, which stands for a hero who is dead or has yet to be found.
        made.hero, made.hero_id = hero.key, None if hero.set_aside else 0
    return made


def _row(table: Table, row: seen.RowView, shown: dict[int, Shown]) -> Row:
    made = Row(row.id, row.seat, None, [], [], [_unit(table, row, unit) for unit in row.units])
    shown |= {unit.id: unit.face for unit in row.units if unit.face}
    if row.village is None or row.seat is None:
        return made
    for home in (row.village, *row.buildings):
        kind: PieceKind = "village" if home is row.village else "building"
        piece = Piece(home.id, kind, home.key, row.seat, row.id, home.taxed)
        piece.counters, shown[home.id] = _counters(home.marks), home
        if kind == "village":
            made.village = piece
        else:
            made.buildings.append(piece)
        for one in home.villagers:
            villager = Piece(one.id, "villager", row.village.key, row.seat, row.id, one.taxed)
            villager.damage, villager.home = one.damage, home.id if kind == "building" else None
            made.villagers.append(villager)
            shown[one.id] = one
    made.villagers.sort(key=_by_id)
    return made


def _unit(table: Table, row: seen.RowView, unit: seen.UnitView) -> Piece:
    piece = Piece(unit.id, "unit", "", unit.owner, row.id, unit.taxed, unit.damage)
    piece.face_down = unit.face_down
    if face := unit.face:
        piece.key, piece.counters = face.key, _counters(face.marks)
        if face.token:
            piece.token = [token.name for token in table.cards[face.key].tokens].index(face.name)
        piece.shrouds = face.shrouds or "Shroud" not in face.keywords
        piece.rescues = face.rescues or not _number("Healing", face.keywords)
        piece.fed = (
            unit.owner == table.state.active and "Devour" in face.keywords and not face.hungry
        )
        if face.decisive:
            table.state.players[unit.owner].hero_id = unit.id
    return piece


def _guess_faces(table: Table, random: Random) -> None:
    """A face-down unit is any with Shroud that its damage would not kill, or the missing hero."""
    units = [card for _, card in sorted(table.cards.items()) if card.kind in ("unit", "hero")]
    hidden = [piece for piece in table.state.pieces() if not piece.key]
    random.shuffle(hidden)
    for piece in hidden:
        owner = table.state.players[piece.owner]
        last = all(other.key or other.owner != piece.owner or other is piece for other in hidden)
        if (
            owner.hero
            and owner.hero_id == 0
            and (last or table.cards[owner.hero].life > piece.damage)
        ):
            piece.key, owner.hero_id = owner.hero, piece.id
        else:
            likely = max(
                random.sample(units, len(units)),
                key=lambda c: (c.life > piece.damage, "shroud" in c.keywords, c.kind == "unit"),
            )
            piece.key = likely.key
        if (short := piece.damage + 1 - table.cards[piece.key].life) > 0:
            piece.lasting = (Lasting("", Shift(life=short)),)


def _unexplained(table: Table, piece: Piece, shown: Shown) -> Shift | None:
    """How the piece as it is shown differs from what the cards in play make of it."""
    card, shift = table.card(piece), Shift()
    if not isinstance(shown, seen.BuildingView):
        own, stats = blows.fighter(table, piece), shown.stats
        shift = Shift(stats.attack - own.attack, stats.defense - own.armor, stats.life - card.life)
    if isinstance(shown, seen.VillagerView):
        if (class_ := CLASSES.index(shown.villager_class)) != villagers.class_of(table, piece):
            shift = replace(shift, class_=class_)
        return None if shift == Shift() else shift
    gains = [rule for rule, mark in RULES.items() if mark in shown.marks]
    gains = [rule for rule in gains if not (piece.shift and rule in piece.shift.gains)]
    taken = _damage_taken(shown.marks) - (piece.shift.damage_taken if piece.shift else 0)
    shield = _number("ignores the next", shown.marks) - (piece.shift.shield if piece.shift else 0)
    shift = replace(shift, damage_taken=taken, shield=shield)
    if isinstance(shown, seen.UnitFaceView) and shown.keywords != card.printed_keywords:
        lines, sneak = shown.keywords, _number("Sneak Attack", shown.keywords)
        words = {word for word, name in PRINTED.items() if any(k.startswith(name) for k in lines)}
        gains += sorted(words - card.keywords)
        healing = _number("Healing", lines)
        shift = replace(
            shift,
            range=_number("Range", lines) - card.range,
            healing=healing if healing > card.healing else 0,
            sneak_attack=sneak - _number("Sneak Attack", card.printed_keywords),
            loses=tuple(sorted(card.keywords.intersection(PRINTED) - words)),
        )
    shift = replace(shift, gains=tuple(gains))
    return None if shift == Shift() else shift


def _number(keyword: str, lines: tuple[str, ...]) -> int:
    found = (re.match(rf"{keyword} \+?(\d+)", line) for line in lines)
    return next((int(match[1]) for match in found if match), 0)


def _counters(marks: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    found = (re.fullmatch(r"(\d+) (.+) counters?", mark) for mark in marks)
    return tuple((match[2], int(match[1])) for match in found if match)


def _damage_taken(marks: tuple[str, ...]) -> int:
    found = (re.fullmatch(r"takes (\d+) (more|less) damage", mark) for mark in marks)
    return sum(int(match[1]) * (1 if match[2] == "more" else -1) for match in found if match)
