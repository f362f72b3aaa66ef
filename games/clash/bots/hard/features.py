"""The measures of one player's position as a turn begins. None is negative."""

from operator import itemgetter

from msgspec import Struct

from games.clash.bots.normal.exchanges import Combatant, combatant, exchange
from games.clash.bots.normal.forces import Forces
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules import villagers
from games.clash.rules.cards import CompiledCard
from games.clash.rules.state import HUB, Piece, Row

UNIT = 6.0
"""The worth, strength, attack or life that counts as 1."""
LATE = 30
"""The round after which all are alike."""
MOST_MATCHED = 10
"""Of each side's units, in the measures that set every one against every other."""


class Features(Struct, gc=False):
    """`open` is no man's land and ruins, and `abroad` the enemies' villages."""

    round: float = 0
    more_rivals: float = 0
    moves_now: float = 0
    moves_last: float = 0
    army: float = 0
    strength: float = 0
    units: float = 0
    tokens: float = 0
    attack: float = 0
    armor: float = 0
    life: float = 0
    wounds: float = 0
    best_unit: float = 0
    shooters: float = 0
    shots: float = 0
    """Their attack, for each row of Range."""
    chargers: float = 0
    face_down: float = 0
    abilities: float = 0
    recruiters: float = 0
    """Units whose abilities work only in no man's land."""
    recruiters_posted: float = 0
    recruiters_in_front: float = 0
    massed: float = 0
    """The strongest row."""
    lagging: float = 0
    """Strength behind the front village, for each row that it has to make up."""
    rear: float = 0
    front: float = 0
    front_units: float = 0
    front_shots: float = 0
    front_threat: float = 0
    open: float = 0
    open_units: float = 0
    open_shots: float = 0
    open_threat: float = 0
    abroad: float = 0
    abroad_units: float = 0
    exposed: float = 0
    """Strength that the enemy could strike, as far as it has the strength."""
    outnumbered: float = 0
    """How far the enemies that could strike its units outweigh them."""

    piercing: float = 0
    """The share of an enemy's life that a blow takes, on average, added up over its units."""
    duels: float = 0
    """The same for the share of enemies that a unit would kill and survive."""
    kills: float = 0
    """With `gains` and `losses`: what its units' best single attacks would come to."""
    gains: float = 0
    losses: float = 0

    villages: float = 0
    last_village: float = 0
    third_village: float = 0
    full_villages: float = 0
    class_villages: float = 0
    roomy_villages: float = 0
    """Those that can hold more than two villagers."""
    villagers: float = 0
    front_villagers: float = 0
    buildings: float = 0
    front_buildings: float = 0
    front_depth: float = 0
    """The ruins between no man's land and the front village."""
    raiders: float = 0
    """The enemies that could strike the front village."""
    spare_raiders: float = 0
    """How many are left when each unit, villager and building there has taken one."""
    tolls: float = 0
    """What its buildings' unasked abilities are worth."""
    tolls_paid: float = 0
    """The same, if it has a unit in the open."""
    outlets: float = 0
    """What its other buildings' and its villages' abilities are worth."""

    hand: float = 0
    hand_villages: float = 0
    hand_buildings: float = 0
    hand_housing: float = 0
    hand_spells: float = 0
    hand_units: float = 0
    """This and the rest of the hand's measures are of units that some village could pay for."""
    hand_worth: float = 0
    hand_price: float = 0
    hand_cheap: float = 0
    hand_shooters: float = 0
    hand_chargers: float = 0
    hand_recruiters: float = 0
    hand_arrivals: float = 0
    hand_stuck: float = 0
    """The worth of the other units."""
    next_turn: float = 0
    """The worth that its villages could buy on its next turn."""
    two_turns: float = 0
    four_turns: float = 0

    hero: float = 0
    hero_wait: float = 0
    hero_worth: float = 0
    hero_life: float = 0
    hero_armor: float = 0
    hero_danger: float = 0
    hero_doomed: float = 0
    hero_escort: float = 0
    hero_away: float = 0
    hero_retreat: float = 0
    """The rows that are left behind it."""
    hero_hunters: float = 0
    """The strength of the enemies within a row of it."""


def features(table: ImaginedTable, seat: int) -> Features:
    state, forces = table.state, Forces(table, seat)
    order, villages = state.living(state.active), state.villages(seat)
    found = Features(
        min(LATE, state.round) / 5, len(order) - 2, seat == order[0], seat == order[-1]
    )
    _measure_units(found, forces)
    _measure_rows(found, forces, villages[0] if villages else None)
    _measure_fights(found, forces)
    _measure_villages(found, forces, villages)
    _measure_hand(found, table, seat, villages)
    _measure_hero(found, forces)
    return found


def _measure_units(found: Features, forces: Forces) -> None:
    table = forces.board
    found.units = len(forces.friends)
    for unit in forces.friends:
        card, rating = table.card(unit), table.rating(unit)
        found.army += table.worth(unit) / UNIT
        found.best_unit = max(found.best_unit, rating.strength / UNIT)
        found.tokens += unit.token is not None
        found.attack += card.attack / UNIT
        found.armor += card.defense / 2
        found.life += max(0, card.life - unit.damage) / UNIT
        found.wounds += unit.damage / UNIT
        found.face_down += unit.face_down
        found.abilities += max(0, rating.lasting) / UNIT
        found.recruiters += rating.holds_the_middle
        found.chargers += card.attack / UNIT if "charge" in card.keywords else 0
        if card.range:
            found.shooters += 1
            found.shots += card.attack * card.range / UNIT


def _measure_rows(found: Features, forces: Forces, front: Row | None) -> None:
    table = forces.board
    for unit in forces.friends:
        row, card = table.state.rows[unit.row], table.card(unit)
        strength, shot = table.strength(unit) / UNIT, card.attack / UNIT if card.range else 0
        found.strength += strength
        if row.village is None:
            found.open += strength
            found.open_units += 1
            found.open_shots += shot
            found.recruiters_posted += table.rating(unit).holds_the_middle
        elif row is front:
            found.front += strength
            found.front_units += 1
            found.front_shots += shot
            found.recruiters_in_front += table.rating(unit).holds_the_middle
        elif row.seat == forces.seat:
            found.rear += strength
            found.lagging += strength * (forces.gaps[HUB][row.id] - 1)
        else:
            found.abroad += strength
            found.abroad_units += 1
    for number, ours in forces.ours.items():
        if ours:
            found.massed = max(found.massed, ours / UNIT)
            found.exposed += min(ours, forces.threat[number]) / UNIT
            found.outnumbered += max(0, forces.threat[number] - ours) / UNIT
    found.open_threat = forces.threat[HUB] / UNIT


def _measure_fights(found: Features, forces: Forces) -> None:
    table = forces.board
    foes = _foremost(forces, forces.foes, attacking=False)
    attacks = []
    for friend in _foremost(forces, forces.friends, attacking=True) if foes else ():
        card, gaps = friend.card, forces.gaps[friend.piece.row]
        for foe in foes:
            dealt = friend.attack if friend.bypass else max(0, friend.attack - foe.armor)
            found.piercing += min(1, dealt / max(1, foe.life)) / len(foes)
            if dealt >= foe.life and foe.attack - friend.armor < friend.life:
                found.duels += 1 / len(foes)
            if dealt and (gap := gaps[foe.piece.row]) <= card.reach:
                result = exchange([friend], foe, min(gap, card.range))
                gain = table.worth(foe.piece) if result.kills else result.gain
                loss = min(result.loss, table.worth(friend.piece))
                attacks.append((gain - loss / 2, friend.piece.id, foe.piece.id, gain, loss, result))
    engaged: set[int] = set()
    for score, attacker, target, gain, loss, result in sorted(attacks, key=itemgetter(0))[::-1]:
        if score > 0 and attacker not in engaged and target not in engaged:
            engaged.update((attacker, target) if result.kills else (attacker,))
            found.kills += result.kills
            found.gains += gain / UNIT
            found.losses += loss / UNIT


def _foremost(forces: Forces, units: list[Piece], *, attacking: bool) -> list[Combatant]:
    if len(units) > MOST_MATCHED:
        units = sorted(units, key=lambda unit: forces.gaps[HUB][unit.row])[:MOST_MATCHED]
    return [combatant(forces.board, unit, attacking=attacking) for unit in units]


def _measure_villages(found: Features, forces: Forces, villages: list[Row]) -> None:
    table = forces.board
    found.villages = len(villages)
    found.last_village, found.third_village = len(villages) < 2, len(villages) > 2
    for row in villages:
        assert row.village is not None
        found.villagers += len(row.villagers)
        found.buildings += len(row.buildings)
        for piece in (row.village, *row.buildings):
            worth = max(0, table.rating(piece).lasting) / UNIT
            if table.card(piece).acts_unasked:
                found.tolls += worth
            else:
                found.outlets += worth
    found.tolls_paid = found.tolls if found.open else 0
    for front in villages[:1]:
        found.front_villagers, found.front_buildings = len(front.villagers), len(front.buildings)
        found.front_depth = forces.gaps[HUB][front.id] - 1
        found.front_threat = forces.threat[front.id] / UNIT
        found.raiders = len(forces.menace.get(front.id, ()))
        shields = found.front_units + found.front_villagers + found.front_buildings
        found.spare_raiders = max(0, found.raiders - shields)


def _measure_hand(found: Features, table: ImaginedTable, seat: int, villages: list[Row]) -> None:
    realm = []
    for row in villages:
        assert row.village is not None
        classes = {0, *[table.card(p).villager_class for p in (row.village, *row.buildings)]}
        cap = villagers.population_cap(table, row)
        found.class_villages += any(classes)
        found.roomy_villages += cap > 2
        found.full_villages += len(row.villagers) >= cap
        realm.append((classes, cap))
    wanted: list[tuple[float, CompiledCard, list[int]]] = []
    for key in table.state.players[seat].hand:
        card, rating = table.cards[key], table.ratings[key]
        found.hand += 1
        if card.kind == "village":
            found.hand_villages += 1
        elif card.kind == "building":
            found.hand_buildings += 1
            found.hand_housing += card.supports > 0
        elif card.kind == "spell":
            found.hand_spells += 1
        else:
            paid = {class_ for class_, amount in enumerate(card.cost) if amount}
            able = [n for n, (has, cap) in enumerate(realm) if paid <= has and card.price <= cap]
            if not able:
                found.hand_stuck += rating.worth / UNIT
                continue
            wanted.append((rating.worth / UNIT, card, able))
            found.hand_worth += rating.worth / UNIT
            found.hand_price += card.price
            found.hand_cheap += card.price < 2
            found.hand_shooters += card.range > 0
            found.hand_chargers += "charge" in card.keywords
            found.hand_recruiters += rating.holds_the_middle
            found.hand_arrivals += max(0, rating.arrival) / UNIT
    found.hand_units = len(wanted)
    wanted.sort(key=itemgetter(0), reverse=True)
    found.next_turn, found.two_turns, found.four_turns = (
        _bought(wanted, [len(row.villagers) + turns for row in villages]) for turns in (1, 2, 4)
    )


def _bought(wanted: list[tuple[float, CompiledCard, list[int]]], purses: list[int]) -> float:
    """Each card comes with its worth and the places in `purses` that could pay for it."""
    total = 0.0
    for worth, card, able in wanted:
        for place in able:
            if card.price <= purses[place]:
                purses[place] -= card.price
                total += worth
                break
    return total


def _measure_hero(found: Features, forces: Forces) -> None:
    table, player = forces.board, forces.board.state.players[forces.seat]
    if player.hero is None:
        return
    hero = table.state.find(player.hero_id)
    card = table.card(hero) if hero else table.cards[player.hero]
    life = max(1, card.life - (hero.damage if hero else 0))
    found.hero, found.hero_worth = 1, table.ratings[player.hero].worth / UNIT
    found.hero_life, found.hero_armor = life / 2, card.defense / 2
    if hero is None:
        found.hero_wait = max(0, card.price - player.turns)
        return
    danger, gaps = forces.danger(hero, hero.row), forces.gaps[hero.row]
    found.hero_danger, found.hero_doomed = min(2, danger / life), danger >= life
    found.hero_escort = max(0, forces.ours[hero.row] - table.strength(hero)) / UNIT
    found.hero_away = hero.row not in player.branch
    found.hero_retreat = gaps[player.branch[-1]] if player.branch else 0
    found.hero_hunters = sum([s for row, s in forces.theirs.items() if gaps[row] <= 1]) / UNIT
