"""What `hard` notices about each player as a turn ends.

A `share` is of the life of whoever would be hurt, and is at most 1.
"""

from collections.abc import Sequence
from math import log, sqrt
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import astuple

from games.clamor.bots.fights import Army, armies, as_hunters, defend, guards_of, power_of
from games.clamor.bots.hard import traits
from games.clamor.bots.valuation import card_worth
from games.clamor.rules import mana
from games.clamor.rules.bells import THRESHOLDS
from games.clamor.rules.bosses import attack_for, has_aggro
from games.clamor.rules.state import HAND_SIZE, LivingBoss, Player
from games.clamor.rules.table import Table

_FAR = 12
"""The distance to a bell of a player who has rung them all."""
_MOST_GAIN = 25
_AMPLE_LIFE = 45
"""Self-play seldom goes higher, so it does not show what more is worth."""


class Standing(Struct, gc=False):
    more_rivals: float
    round: float
    wait: float
    """From 0 for the player whose turn is next, to 1 for the one whose turn is ending."""
    place: float
    """From 0 for the player who starts a round, to 1 for the one who ends it."""
    before_strike: float
    """Whether the player still has a turn in this round."""
    round_ends: float
    life: float
    log_life: float
    low_life: float
    clamor: float
    bells: float
    rung: float
    headroom: float
    near_bell: float
    at_bell: float
    next_boss_health: float
    next_boss_share: float
    sources: float
    early_sources: float
    middle_sources: float
    thin_deck: float
    ascendant_waits: float
    ascendant_tax: float
    first_entry: float
    dead_creatures: float
    recastable: float


class Forces(Struct, gc=False):
    creatures: float = 0
    power: float = 0
    root_power: float = 0
    toughness: float = 0
    worth: float = 0
    best_worth: float = 0
    ascendant_worth: float = 0
    flying_creatures: float = 0
    flying_power: float = 0
    frozen_power: float = 0
    vigilant_power: float = 0
    resounding_power: float = 0
    high_guards: float = 0
    deadly: float = 0
    wounds: float = 0
    frail: float = 0
    sturdy: float = 0
    strong: float = 0
    blockers: float = 0
    root_blockers: float = 0
    untapped_blockers: float = 0
    no_guard: float = 0
    cheapest_guard: float = 0
    second_guard: float = 0


class Prospects(Struct, gc=False):
    """What the cards in hand, in Recovery and on loan can do on the next turn or two."""

    next_source: float = 0
    spare_source: float = 0
    sources_in_hand: float = 0
    overflow: float = 0
    stranded: float = 0
    worth_in_reach: float = 0
    root_worth_in_reach: float = 0
    next_worth: float = 0
    next_mana: float = 0
    next_bodies: float = 0
    next_noise: float = 0
    later_mana: float = 0
    quiet_worth: float = 0
    """Of what can be cast next turn without ringing."""
    will_ring: float = 0
    next_burn: float = 0
    next_charge: float = 0
    next_boss_damage: float = 0
    open_reaction: float = 0
    open_counter: float = 0
    removal: float = 0
    """The worth of the opposing creatures that these cards could kill."""
    next_removal: float = 0
    team_gain: float = 0
    next_slay_share: float = 0
    """Of the health of the boss that a near bell would bring."""
    cast_triggers: float = 0
    """The worth of the triggers that casting the Actions and Reactions would set off."""


class Offence(Struct, gc=False):
    """The player's next attack. Each `open_` is 0 while a boss has Aggro."""

    power_share: float = 0
    burn_share: float = 0
    safe_attackers: float = 0
    safe_power: float = 0
    safe_share: float = 0
    safe_flying: float = 0
    safe_gain: float = 0
    all_in_gain: float = 0
    unblocked_power: float = 0
    unblocked_share: float = 0
    lethal: float = 0
    utmost_share: float = 0
    """With what spells, Charge and abilities may add."""
    near_lethal: float = 0
    open_share: float = 0
    open_gain: float = 0
    open_lethal: float = 0


class Hunt(Struct, gc=False):
    """The player and the boss."""

    boss_lives: float = 0
    boss_attack: float = 0
    boss_health: float = 0
    boss_aggro: float = 0
    boss_share: float = 0
    boss_lethal: float = 0
    walled_power: float = 0
    boss_proof: float = 0
    can_slay: float = 0
    slay_share: float = 0
    slay_ease: float = 0
    spell_slays: float = 0
    prey: float = 0
    next_prey: float = 0
    life_as_prey: float = 0
    later_strike_share: float = 0
    """Of a strike that comes after the player's own turn."""
    chump: float = 0
    """The worth of the creature that would have to block the coming strike."""
    strike_share: float = 0
    """Of a coming strike that nothing can block."""
    strike_lethal: float = 0
    resound_share: float = 0
    resound_lethal: float = 0
    lone_guard_risk: float = 0


NAMES = (
    *Standing.__struct_fields__,
    *Forces.__struct_fields__,
    *Prospects.__struct_fields__,
    *Hunt.__struct_fields__,
    *traits.InPlay._fields,
    *traits.InHand._fields,
    *Offence.__struct_fields__,
    "threatened_share",
    "threatened_life",
)
_NO_PERMANENTS = (0,) * len(traits.InPlay._fields)
_NO_CARDS = (0,) * len(traits.InHand._fields)


def features(table: Table) -> list[tuple[float, ...]]:
    """For each living player in the order of their next turns, the values of `NAMES`."""
    state, cards = table.state, table.cards
    players, sides = table.living(state.active + 1), armies(table, lasting=True)
    order, boss = state.living(state.starter), state.boss
    walled = boss is not None and has_aggro(table, boss)
    seen: list[tuple[float, ...]] = []
    dangers: list[list[Offence]] = [[] for _ in players]
    for wait, player in enumerate(players):
        seat, army = player.seat, sides[player.seat]
        standing = _standing(table, player, order, wait)
        prey = [fighter for foe in players if foe is not player for fighter in sides[foe.seat]]
        prospects, hand = _prospects(table, player, army, prey, standing.headroom)
        own = [traits.in_play(cards[c.key]) for c in state.permanents if c.controller == seat]
        board = traits.InPlay(*map(sum, zip(_NO_PERMANENTS, *own, strict=True)))
        held = traits.InHand(*map(sum, zip(_NO_CARDS, *hand, strict=True)))
        prospects.cast_triggers = board.on_casts * held.one_shots
        able, offences = [f for f in army if f.power and not f.frozen], []
        blow = power_of(able) + board.bell_damage + prospects.next_boss_damage
        prospects.next_slay_share = standing.near_bell * min(1, blow / standing.next_boss_health)
        for later, foe in enumerate(players):
            if foe is not player:
                rivals = sides[foe.seat]
                untapping = [f for f in rivals if f.blocks and not f.frozen]
                guards = guards_of(rivals) if later > wait else untapping
                offences.append(_offence(able, guards, foe.life, prospects, board, walled))
                dangers[later].append(offences[-1])
        hunt = _hunt(table, boss, player, army, standing, prospects) if boss else Hunt()
        seen.append(
            (
                *astuple(standing),
                *astuple(_forces(table, player, army)),
                *astuple(prospects),
                *astuple(hunt),
                *board,
                *held,
                *astuple(max(offences, key=lambda each: each.all_in_gain + each.safe_gain)),
            )
        )
    return [
        (*row, max([each.open_share for each in danger]), sum([each.open_gain for each in danger]))
        for row, danger in zip(seen, dangers, strict=True)
    ]


def _standing(table: Table, player: Player, order: Sequence[int], wait: int) -> Standing:
    state, cards, rivals = table.state, table.cards, len(order) - 1
    place, sources, life = order.index(player.seat), len(player.sources), max(1, player.life)
    now = order.index(state.active) if state.active in order else rivals
    room = THRESHOLDS[player.bells] - player.clamor if player.bells < len(THRESHOLDS) else _FAR
    near = max(0, 1 - (room - 1) / 4)
    next_health = max(1, room + sum([state.players[seat].clamor for seat in order]))
    price = cards[player.ascendant].price.total + player.deaths if player.ascendant else 0
    dead = [cards[card.key] for card in player.graveyard]
    return Standing(
        more_rivals=rivals - 1,
        round=min(state.round, 14),
        wait=wait / rivals,
        place=place / rivals,
        before_strike=place > now,
        round_ends=now == rivals,
        life=min(life, _AMPLE_LIFE),
        log_life=log(min(life, _AMPLE_LIFE)),
        low_life=1 / (2 + life),
        clamor=player.clamor,
        bells=player.bells,
        rung=player.bells > 0,
        headroom=min(room, _FAR),
        near_bell=near,
        at_bell=room == 1,
        next_boss_health=next_health,
        next_boss_share=near * min(1, attack_for(next_health) / life),
        sources=min(sources, 9),
        early_sources=min(sources, 4),
        middle_sources=min(sources, 6),
        thin_deck=1 / (1 + len(player.deck)),
        ascendant_waits=player.recovery is not None,
        ascendant_tax=min(4, max(0, price + (player.recovery is None) - sources)),
        first_entry=not player.ascended,
        dead_creatures=min(8, sum([card.is_creature for card in dead])),
        recastable=sum([card.recast is not None for card in dead]),
    )


def _forces(table: Table, player: Player, army: Army) -> Forces:
    seen, worths = Forces(len(army)), []
    champions = [c.id for c in table.state.permanents if c.key == player.ascendant]
    for fighter in army:
        power = fighter.power
        seen.power += power
        seen.toughness += fighter.toughness
        seen.worth += fighter.worth
        seen.wounds += fighter.toughness - fighter.health
        seen.deadly += fighter.kills > power or fighter.strikes_first
        seen.frail += fighter.toughness < 3
        seen.sturdy += fighter.toughness > 4
        seen.strong += power > 3
        if fighter.id in champions:
            seen.ascendant_worth = fighter.worth
        if fighter.flies:
            seen.flying_creatures += 1
            seen.flying_power += power
        if fighter.frozen:
            seen.frozen_power += power
        if fighter.vigilant:
            seen.vigilant_power += power
        if fighter.resounds:
            seen.resounding_power += power
        if fighter.blocks:
            worths.append(max(1, fighter.worth))
            seen.untapped_blockers += not fighter.tapped
            seen.high_guards += fighter.reaches * fighter.toughness
    seen.root_power, seen.no_guard = sqrt(seen.power), not seen.untapped_blockers
    if worths:
        worths.sort()
        seen.blockers, seen.root_blockers = len(worths), sqrt(len(worths))
        seen.best_worth, seen.cheapest_guard = worths[-1], 1 / worths[0]
        seen.second_guard = 1 / worths[1] if worths[1:] else 0
    return seen


def _prospects(
    table: Table, player: Player, army: Army, prey: Army, room: float
) -> tuple[Prospects, list[traits.InHand]]:
    """With the traits of those cards, but for Sources and the Ascendant."""
    cards, laid = table.cards, len(player.sources)
    held = [cards[key] for key in player.hand]
    unplayed = [card.makes for card in held if card.kind == "source"]
    held += [cards[card.key] for card in table.state.exile if card.thief == player.seat]
    spells = [(card.price.total, card.clamor, card) for card in held if card.kind != "source"]
    hand = [traits.in_hand(card) for _, _, card in spells]
    if player.recovery:
        card = cards[player.recovery.key]
        noise = (card.clamor + player.scars + 1) * player.ascended
        spells.append((card.price.total + player.deaths, noise, card))
    seen = Prospects(len(unplayed) > 0 and laid < 6, len(unplayed) > 1 and laid < 5, len(unplayed))
    seen.overflow = max(0, len(player.hand) - HAND_SIZE)
    if not spells:
        return seen, hand
    colours = tuple(sorted([cards[source.key].makes for source in player.sources] + unplayed))
    unspent = quiet = unburnt = ready = laid + bool(unplayed)
    later, left = laid + min(2, len(unplayed)), room
    victims = sorted(prey, key=lambda fighter: -fighter.worth)
    for cost, noise, card in sorted(spells, key=itemgetter(0), reverse=True):
        if cost > len(colours) + 1 or not mana.can_pay(card.pips_alone, colours):
            seen.stranded += 1
            continue
        worth, its = max(0, card_worth(card)), traits.in_hand(card)
        seen.worth_in_reach += worth
        seen.team_gain += its.team_boosts * len(army)
        if cost <= quiet and noise < left:
            quiet, left, seen.quiet_worth = quiet - cost, left - noise, seen.quiet_worth + worth
        if cost <= unspent:
            unspent -= cost
            seen.next_worth += worth
            seen.next_mana += cost
            seen.next_bodies += its.bodies
            seen.next_charge += its.charge
            seen.next_noise += noise
        elif cost <= later:
            later, seen.later_mana = later - cost, seen.later_mana + cost
        if its.burn and cost <= unburnt:
            unburnt, seen.next_burn = unburnt - cost, seen.next_burn + its.burn
        seen.next_boss_damage = max(seen.next_boss_damage, its.boss_damage * (cost <= ready))
        if its.removals:
            most = traits.kills(card)
            if victim := next((fighter for fighter in victims if fighter.health <= most), None):
                victims.remove(victim)
                seen.removal += victim.worth
                seen.next_removal = max(seen.next_removal, victim.worth * (cost <= ready))
        if card.is_fast and mana.can_pay(card.price, mana.untapped(table, player)):
            seen.open_reaction, seen.open_counter = 1, max(seen.open_counter, its.counterspells)
    seen.root_worth_in_reach, seen.will_ring = sqrt(seen.worth_in_reach), seen.next_noise >= room
    return seen, hand


def _offence(
    attackers: Army, guards: Army, life: int, hand: Prospects, board: traits.InPlay, walled: bool
) -> Offence:
    """For `unblocked_power`, each guard stops the strongest attacker that it can."""
    life, burn = max(1, life), hand.next_burn + board.stored_burn
    seen = Offence(min(1, power_of(attackers) / life), min(1, burn / life))
    ground = high = air = wall = unblocked = 0
    for guard in guards:
        wall = max(wall, guard.kills)
        if guard.reaches:
            high, air = high + 1, max(air, guard.kills)
        else:
            ground += 1
    safe = []
    for fighter in attackers:
        if fighter.health > (air if fighter.flies else wall):
            safe.append(fighter)
            seen.safe_power += fighter.power
            seen.safe_flying += fighter.power * fighter.flies
        if ground and not fighter.flies:
            ground -= 1
        elif high:
            high -= 1
        else:
            unblocked += 1
            seen.unblocked_power += fighter.power
    if safe:
        seen.safe_gain = seen.all_in_gain = min(_MOST_GAIN, defend(safe, guards, life).cost)
    if len(safe) < len(attackers):
        seen.all_in_gain = max(0, min(_MOST_GAIN, defend(attackers, guards, life).cost))
    seen.safe_attackers, seen.safe_share = len(safe), min(1, seen.safe_power / life)
    seen.unblocked_share = min(1, seen.unblocked_power / life)
    seen.lethal = seen.unblocked_power + burn >= life
    charge = 0 if ground + high else hand.next_charge
    utmost = burn + (seen.unblocked_power + charge + board.rally * unblocked) * (not walled)
    seen.utmost_share, seen.near_lethal = min(1, utmost / life), 1 / (1 + max(0, life - utmost))
    if not walled:
        seen.open_share, seen.open_lethal = seen.unblocked_share, seen.lethal
        seen.open_gain = max(seen.safe_gain, seen.all_in_gain)
    return seen


def _hunt(
    table: Table, boss: LivingBoss, player: Player, army: Army, standing: Standing, hand: Prospects
) -> Hunt:
    attack, health, life = boss.attack, max(1, boss.health), max(1, player.life)
    seen = Hunt(1, attack, health, has_aggro(table, boss), min(1, attack / life), attack >= life)
    able = [fighter for fighter in army if fighter.power and not fighter.frozen]
    seen.walled_power = seen.boss_aggro * power_of(able)
    seen.boss_proof = sum([fighter.health > attack for fighter in army])
    left, losses = health - max(hand.next_burn, hand.next_boss_damage), 0.0
    seen.spell_slays = left <= 0
    for hunter in as_hunters(table, able, boss):
        if left > 0:
            left, losses = left - hunter.power, losses + hunter.loss_to(attack)
    seen.can_slay, seen.slay_share = left <= 0, min(1, 1 - left / health)
    seen.slay_ease = seen.can_slay / (1 + losses / 10)
    if boss.prey != player.seat:
        seen.next_prey = table.state.next_living(boss.prey) == player.seat
        return seen
    seen.prey, seen.life_as_prey = 1, standing.life
    keys = boss.behaviours or getattr(table.cards[boss.key].card, "behaviours", ())
    flips = [traits.threats(table.cards[key]) for key in keys] or [(False, False)]
    resound = boss.resound or sum([flip[0] for flip in flips]) / len(flips)
    guards = [fighter for fighter in army if fighter.blocks]
    if standing.before_strike:
        seen.later_strike_share = seen.boss_share
    elif guards := guards_of(army):
        seen.chump = min([guard.loss_to(attack) for guard in guards])
    else:
        seen.strike_share, seen.strike_lethal = seen.boss_share, seen.boss_lethal
    if guards:
        through = max(0, attack - max([guard.health for guard in guards]))
        seen.resound_share = resound * min(1, through / life)
        seen.resound_lethal = resound * (through >= life)
    if len(guards) == 1:
        seen.lone_guard_risk = seen.boss_share * sum([flip[1] for flip in flips]) / len(flips)
    return seen
