"""The arithmetic of combat. Nothing here changes the state."""

from collections.abc import Sequence

from msgspec import Struct

from games.clash.rules import rows
from games.clash.rules.cards import CompiledCard
from games.clash.rules.events import AmbushBonus, BlowSum
from games.clash.rules.frames import Combat
from games.clash.rules.state import Piece
from games.clash.rules.table import Table


class Fighter(Struct, frozen=True, gc=False):
    """A unit or villager with its stats as the damage is dealt. `life` is what it has left."""

    piece: Piece
    card: CompiledCard
    attack: int
    armor: int
    life: int


def fighter(table: Table, piece: Piece, attack: int = 0, armor: int = 0) -> Fighter:
    """The piece with its building's bonus or Berserk, and with any bonus that is given."""
    card = table.card(piece)
    if home := table.housing(piece):
        attack, armor = attack + home.attack, armor + home.defense
    if "berserk" in card.keywords:
        attack += piece.damage
    return Fighter(piece, card, card.attack + attack, card.defense + armor, table.life_left(piece))


def ambush_bonus(table: Table, combat: Combat, piece: Piece) -> AmbushBonus | None:
    """For a fighter that was face down."""
    card, is_attacked = table.card(piece), piece.id == combat.attack.target
    bonus = card.waylay if is_attacked else card.sneak_attack
    if not (bonus.attack or bonus.defense):
        return None
    return AmbushBonus("waylay" if is_attacked else "sneak_attack", bonus.attack, bonus.defense)


def line_up(table: Table, combat: Combat) -> tuple[list[Fighter], Fighter]:
    """The gang, oldest first, and the defender, with Sneak Attack, Waylay and Over Channel."""

    def ready(number: int) -> Fighter:
        piece, attack, armor = table.piece(number), combat.attack.channelled.count(number), 0
        if number in combat.ambushers and (bonus := ambush_bonus(table, combat, piece)):
            attack, armor = attack + bonus.attack, bonus.armor
        return fighter(table, piece, attack, armor)

    return [ready(n) for n in sorted(combat.attack.attackers)], ready(combat.attack.target)


def taken(card: CompiledCard, damage: int) -> int:
    """The wound from so much damage that armor has let through."""
    if not damage or "takes_no_damage" in card.keywords:
        return 0
    return max(0, damage + card.damage_taken)


def gang_damage(gang: Sequence[Fighter], defender: Fighter) -> int:
    """Armor counts once, against the total of the attacks that do not Bypass it."""
    bypassing = sum(member.attack for member in gang if "bypass" in member.card.keywords)
    blunted = sum(member.attack for member in gang) - bypassing
    return taken(defender.card, bypassing + max(0, blunted - defender.armor))


def gang_sum(gang: Sequence[Fighter], defender: Fighter) -> BlowSum:
    blunted = [member.attack for member in gang if "bypass" not in member.card.keywords]
    bypassing = [member.attack for member in gang if "bypass" in member.card.keywords]
    return BlowSum(tuple(blunted), tuple(bypassing), defender.armor)


def return_sum(defender: Fighter, member: Fighter, share: int) -> BlowSum:
    if "bypass" in defender.card.keywords:
        return BlowSum((), (share,), member.armor)
    return BlowSum((share,), (), member.armor)


def damage_by(member: Fighter, gang: Sequence[Fighter], defender: Fighter) -> int:
    """The most of a gang's damage that can be put down to one member."""
    if "bypass" in member.card.keywords:
        return member.attack
    blunted = [other for other in gang if "bypass" not in other.card.keywords]
    return min(member.attack, gang_damage(blunted, defender))


def strikes_fatally(gang: Sequence[Fighter], defender: Fighter) -> bool:
    if "fatal_strike" in defender.card.keywords:
        return False
    assassins = [member for member in gang if "fatal_strike" in member.card.keywords]
    return gang_damage(assassins, defender) >= defender.life + defender.card.shield


def hits_back(table: Table, row: int, gang: Sequence[Fighter], defender: Fighter) -> bool:
    """Whether the defender answers a gang that strikes from the row."""
    state = table.state
    gap = rows.distance(state, state.rows[row], state.rows[defender.piece.row])
    if "cannot_hit_back" in defender.card.keywords:
        return False
    return gap <= defender.card.range and not strikes_fatally(gang, defender)


def return_damage(defender: Fighter, member: Fighter, share: int) -> int:
    if "is_not_hit_back" in member.card.keywords:
        return 0
    armor = 0 if "bypass" in defender.card.keywords else member.armor
    return taken(member.card, max(0, share - armor))


def best_split(gang: Sequence[Fighter], defender: Fighter) -> tuple[int, ...]:
    """The shares that kill the most, then wound the most, then fall on the oldest."""
    by_points_spent: dict[int, tuple[int, int, tuple[int, ...]]] = {0: (0, 0, ())}
    for member in gang:
        extended: dict[int, tuple[int, int, tuple[int, ...]]] = {}
        for spent, (kills, wounds, shares) in by_points_spent.items():
            for share in range(defender.attack - spent + 1):
                wound = min(member.life, return_damage(defender, member, share))
                split = (kills + (wound == member.life), wounds + wound, (*shares, share))
                extended[spent + share] = max(split, extended.get(spent + share, split))
        by_points_spent = extended
    return by_points_spent[defender.attack][2]
