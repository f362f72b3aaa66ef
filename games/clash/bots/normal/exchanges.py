"""What one combat would win and lose. It is an estimate, made quickly; the rules decide."""

from msgspec import Struct

from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.valuation import HERO_LIFE, MATCH, VILLAGER
from games.clash.rules.cards import CompiledCard
from games.clash.rules.state import Piece

UNHARMED = 1000


class Combatant(Struct, gc=False):
    """A unit or villager as it would fight."""

    piece: Piece
    card: CompiledCard
    attack: int
    armor: int
    life: int
    stake: float
    """What its death costs."""
    wound: float
    """What a point of damage costs."""
    bypass: bool = False
    drains: bool = False
    channel: int = 0
    """How far it would Over Channel."""

    def loss(self, damage: int) -> float:
        return self.stake if damage >= self.life else self.wound * damage


def combatant(table: ImaginedTable, piece: Piece, *, attacking: bool) -> Combatant:
    card = table.card(piece)
    attack, armor, life = card.attack, card.defense, card.life - piece.damage
    if piece.kind == "villager":
        if home := table.housing(piece):
            attack, armor = attack + home.attack, armor + home.defense
        return Combatant(piece, card, attack, armor, life, VILLAGER, VILLAGER / 2 / card.life)
    keywords, rating = card.keywords, table.rating(piece)
    stake, wound = rating.worth - rating.arrival - rating.wound * piece.damage, rating.wound
    if piece.id == table.state.players[piece.owner].hero_id:
        stake, wound = MATCH, HERO_LIFE / (card.life + life)
    armor = UNHARMED if "takes_no_damage" in keywords else max(0, armor - card.damage_taken)
    if not keywords:
        return Combatant(piece, card, attack, armor, life, stake, wound)
    if piece.face_down:
        bonus = card.sneak_attack if attacking else card.waylay
        attack, armor = attack + bonus.attack, armor + bonus.defense
    if "berserk" in keywords:
        attack += piece.damage
    channel = min(card.channel_limit, life - 1) if "over_channel" in keywords else 0
    bypass, drains = "bypass" in keywords, "vampiric_touch" in keywords
    return Combatant(piece, card, attack, armor, life, stake, wound, bypass, drains, channel)


class Exchange(Struct, gc=False):
    gain: float
    loss: float
    kills: bool
    answered: bool
    """Whether the defender hits back."""
    channelled: tuple[int, ...]


def exchange(gang: list[Combatant], foe: Combatant, gap: int, healing: int = 0) -> Exchange:
    """`healing` is what the defender's healers could give it."""
    blunted = bypassing = room = 0
    for member in gang:
        room += member.channel
        if member.bypass:
            bypassing += member.attack
        else:
            blunted += member.attack
    dealt = bypassing + blunted - foe.armor if blunted > foe.armor else bypassing
    answered, life = (
        gap <= foe.card.range and "cannot_hit_back" not in foe.card.keywords,
        foe.life + healing,
    )
    if dealt >= foe.life and _strikes_fatally(gang, foe):
        answered, life = False, foe.life
    elif answered and foe.drains:
        life += max([min(member.life, blow_back(foe, member)) for member in gang])
    channelled: tuple[int, ...] = ()
    if room and dealt < life:
        short = life - bypassing - blunted + (foe.armor if blunted else 0)
        if short <= room:
            dealt = life
            channelled = tuple([m.piece.id for m in gang for _ in range(m.channel)][:short])
    spent = worst = 0.0
    for member in gang:
        own = channelled.count(member.piece.id) if channelled else 0
        spent += own * member.wound
        if answered:
            damage = own + blow_back(foe, member)
            if member.drains:
                damage = max(own, damage - min(member.attack, dealt, foe.life))
            worst = max(worst, member.loss(damage) - own * member.wound)
    kills = dealt >= life
    healed = life - foe.life if foe.drains or dealt >= foe.life else 0
    gain = foe.stake if kills else foe.wound * max(0, dealt - healed)
    return Exchange(gain, spent + worst, kills, answered, channelled)


def blow_back(foe: Combatant, member: Combatant) -> int:
    if "is_not_hit_back" in member.card.keywords:
        return 0
    if foe.bypass:
        return foe.attack
    return foe.attack - member.armor if foe.attack > member.armor else 0


def _strikes_fatally(gang: list[Combatant], foe: Combatant) -> bool:
    blow = 0
    for member in gang:
        if "fatal_strike" in member.card.keywords:
            blow += member.attack
    return blow - foe.armor >= foe.life and "fatal_strike" not in foe.card.keywords
