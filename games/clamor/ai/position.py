"""What a view shows of a Clamor state. Hidden cards are blanks, and nothing is half done."""

from heapq import merge
from operator import attrgetter
from random import Random

from msgspec.structs import replace

from games.clamor.rules import bosses, stats, targets
from games.clamor.rules import view_types as seen
from games.clamor.rules.cards import element_bits
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import (
    Aim,
    Attack,
    Bonus,
    ClamorState,
    Frame,
    LivingBoss,
    Permanent,
    Placed,
    Player,
    Spell,
    reference,
)
from games.clamor.rules.table import Table
from games.engine.dice import Dice

_by_id = attrgetter("id")


def position(rules: ClamorRules, view: seen.ClamorView, random: Random) -> ClamorState:
    blank, boss = next(iter(rules.compiled.by_key)), view.boss
    battlefields = [[_permanent(view, p, card) for card in p.battlefield] for p in view.players]
    exile = [Placed(c.id, c.key, c.owner, c.playable_by) for p in view.players for c in p.exile]
    unmet = [key for key in rules.compiled.bosses if not (boss and key == boss.key)]
    state = ClamorState(
        names=tuple(player.name for player in view.players),
        dice=Dice(b""),
        moves=[0] * len(view.players),
        fallen=tuple(player.seat for player in view.players if player.eliminated),
        active=view.active,
        turn=view.turn,
        round=view.round,
        players=[_player(player, blank) for player in view.players],
        phase=view.phase,
        starter=view.starter or 0,
        source_played=view.source_played,
        permanents=list(merge(*battlefields, key=_by_id)),
        exile=tuple(sorted(exile, key=_by_id)),
        stack=tuple(_spell(view, spell) for spell in view.stack),
        attacks=tuple(
            Attack(a.attacker, a.target, tuple(a.blockers), a.blocked) for a in view.attacks
        ),
        striking=any(boss and attack.attacker == boss.id for attack in view.attacks),
        ringers=tuple(view.queued_bells),
        boss_deck=_some(unmet, view.boss_deck_count, random),
        treasure_deck=_some(list(rules.compiled.treasures), view.treasure_deck_count, random),
    )
    table = rules.table(state)
    if boss:
        behaviours = list(bosses.card_of(table, boss.key).behaviours)
        left = _some(behaviours, boss.behaviours_left, random)
        sizes = (boss.health, boss.full_health, boss.attack)
        state.boss = LivingBoss(boss.id, boss.key, *sizes, boss.prey, left)
        _change_boss(table, state.boss, boss)
    _add_bonuses(table, [card for player in view.players for card in player.battlefield])
    state.stack = tuple(_aimed(table, *pair) for pair in zip(state.stack, view.stack, strict=True))
    state.last_id = _last_id(state)
    return state


def _some(keys: list[str], count: int, random: Random) -> tuple[str, ...]:
    """With repeats only if there are too few."""
    drawn = random.sample(keys, min(count, len(keys)))
    return (*drawn, *random.choices(keys, k=count - len(drawn) if keys else 0))


def _player(player: seen.PlayerView, blank: str) -> Player:
    seat, ascendant = player.seat, player.ascendant
    shown = [card.key for card in player.shown]
    bottomed = [card.key for card in player.bottomed or ()]
    hand = shown + [blank] * (player.hand_count - len(shown))
    made = Player(
        seat,
        ascendant.key if ascendant else None,
        deck=bottomed + [blank] * (player.deck_count - len(bottomed)),
        hand=hand if player.hand is None else [card.key for card in player.hand],
        sources=[Permanent(s.id, s.key, s.owner, seat, 0, s.tapped) for s in player.sources],
        graveyard=tuple(Placed(card.id, card.key, seat) for card in player.graveyard),
        life=player.life,
        clamor=player.clamor,
        bells=len(player.bells_rung),
        mulligans=player.mulligans,
        bottomed=len(bottomed),
        shown=tuple(shown),
        mana=tuple(element_bits(makes.split("/")) for makes in player.mana),
    )
    if ascendant:
        made.scars, made.deaths = ascendant.scars, ascendant.deaths
        # Only its first entry is quiet.
        made.ascended = ascendant.clamor > 0
        made.recovery = None if ascendant.id is None else Placed(ascendant.id, ascendant.key, seat)
    return made


def _permanent(
    view: seen.ClamorView, holder: seen.PlayerView, card: seen.PermanentView
) -> Permanent:
    made = Permanent(
        card.id,
        card.key,
        card.owner,
        holder.seat,
        arrived=view.turn if card.arriving else view.turn - 1,
        tapped=card.tapped,
        damage=card.damage,
        bearer=card.attached_to,
        frozen=card.frozen,
        keepers=() if card.owner == holder.seat else (card.owner,),
        counters=tuple(card.counters.items()),
    )
    ascendant = view.players[card.owner].ascendant
    if ascendant and card.is_ascendant != (card.key == ascendant.key):
        made.original = ascendant.key if card.is_ascendant else ""
    return made


def _spell(view: seen.ClamorView, shown: seen.SpellView) -> Spell:
    ascendant = view.players[shown.owner].ascendant
    returning = bool(ascendant and ascendant.key == shown.key and ascendant.scars)
    named = (shown.id, shown.key, shown.owner, shown.controller)
    return Spell(*named, x=shown.x or 0, modes=tuple(shown.modes), returning=returning)


def _add_bonuses(table: Table, cards: list[seen.PermanentView]) -> None:
    """What the cards in play do not account for is taken to last this turn.

    Keywords come first, and stats twice, since a static ability may look at either.
    """
    for with_stats in (False, True, True):
        now = stats.measure(table)
        for card in cards:
            if (own := now.get(card.id)) is None:
                continue
            bonus = Bonus(
                ((card.power or 0) - own.power) * with_stats,
                ((card.toughness or 0) - own.toughness) * with_stats,
                tuple(sorted(set(card.keywords) - own.keywords)),
                "turn",
                tuple(sorted(own.keywords.difference(card.keywords))),
            )
            if bonus != Bonus(0, 0, (), "turn"):
                table.permanent(card.id).bonuses += (bonus,)


def _change_boss(table: Table, boss: LivingBoss, shown: seen.BossView) -> None:
    if shown.aggro != ("aggro" in stats.boss_bonus(table, boss).keywords):
        boss.bonuses = (
            Bonus(0, 0, ("aggro",), "round")
            if shown.aggro
            else Bonus(0, 0, (), "round", ("aggro",)),
        )
    standing = stats.boss_bonus(table, boss)
    boss.extra_attack, boss.keywords = standing.power, standing.keywords
    boss.resound = shown.resound and "resound" not in standing.keywords


def _aimed(table: Table, spell: Spell, shown: seen.SpellView) -> Spell:
    """The view lists targets in order, so each goes in the first slot that can still take it."""
    printed = table.cards[spell.key]
    if printed.spell is None:
        return spell
    frame = Frame(spell.key, spell.id, spell.controller, printed.spell, x=spell.x)
    plan, wanted = printed.plans[frame.line], table.line(frame).targets
    slots = (
        [slot for mode in spell.modes for slot in plan.modes[mode]] if plan.modes else plan.slots
    )
    aims: list[Aim] = []
    left = list(shown.targets)
    for slot in slots:
        frame.targets = targets.still_legal(table, frame, aims)
        legal = set(map(reference, targets.candidates(table, wanted[slot], frame)))
        room = len(left) if slot in plan.divided else wanted[slot].most
        while left and room and left[0].target in legal:
            legal.remove((aim := left.pop(0)).target)
            aims.append(Aim(aim.target, aim.damage or 1, slot))
            room -= 1
    fizzles = not aims and any(wanted[slot].fewest for slot in slots)
    return replace(spell, aims=tuple(aims), lost_boss=fizzles)


def _last_id(state: ClamorState) -> int:
    cards: list[object] = [state.boss, *state.permanents, *state.exile, *state.stack]
    for player in state.players:
        cards += (*player.sources, *player.graveyard, player.recovery)
    return max((_by_id(card) for card in cards if card), default=0)
