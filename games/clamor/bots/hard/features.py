"""What `hard` notices about one player's side of a duel, as a turn ends."""

from math import log, sqrt

from msgspec import Struct

from games.clamor.bots.fights import Army, as_hunters, guards_of, power_of
from games.clamor.bots.hands import ENOUGH_SOURCES
from games.clamor.bots.valuation import answers_creatures, burn_of, card_worth, standing_worth
from games.clamor.rules import mana
from games.clamor.rules.bells import THRESHOLDS
from games.clamor.rules.bosses import attack_for, has_aggro
from games.clamor.rules.state import Player
from games.clamor.rules.table import Table


class Features(Struct, gc=False):
    """A `share` is of the life of whoever would be hurt, and is at most 1."""

    life: float = 0
    log_life: float = 0
    clamor: float = 0
    bells: float = 0
    near_bell: float = 0
    sources: float = 0
    early_sources: float = 0

    creatures: float = 0
    power: float = 0
    root_power: float = 0
    toughness: float = 0
    flying_power: float = 0
    frozen_power: float = 0
    abilities: float = 0
    artifacts: float = 0
    treasures: float = 0

    next_source: float = 0
    spare_source: float = 0
    spells: float = 0
    worth_in_reach: float = 0
    worth_next_turn: float = 0
    removal: float = 0
    burn_share: float = 0
    open_reaction: float = 0

    power_share: float = 0
    safe_power: float = 0
    safe_share: float = 0
    unblocked_share: float = 0
    lethal: float = 0
    walled_power: float = 0
    """Power that a boss with Aggro keeps from the opponent."""

    can_slay: float = 0
    boss_share: float = 0
    prey: float = 0
    chump: float = 0
    """The worth of the creature that would have to block the coming strike."""
    strike_share: float = 0
    """Of a coming strike that nothing can block."""
    strike_lethal: float = 0
    later_strike_share: float = 0
    """Of a strike that comes after the player's own turn."""

    middle_sources: float = 0
    root_worth_in_reach: float = 0
    toughness_by_clamor: float = 0
    toughness_by_foes_clamor: float = 0
    life_as_prey: float = 0
    life_as_bystander: float = 0
    """While a boss hunts someone else."""

    worth: float = 0
    slay_share: float = 0
    """Of the boss's health, that the player could deal it next turn."""
    next_boss_share: float = 0
    """Of the strike that a near bell would bring."""
    spare_toughness: float = 0
    """Of the creatures that would outlive the opponent's strongest blow."""
    cheapest_guard: float = 0
    """How little it would cost to block a boss."""


def features(
    table: Table, player: Player, army: Army, foe: Player, rivals: Army, *, first: bool
) -> Features:
    """The player is `first` if their next turn comes before the foe's."""
    seen, sources = Features(player.life / 10, log(max(1, player.life))), len(player.sources)
    seen.clamor, seen.bells = player.clamor / 10, player.bells
    if player.bells < len(THRESHOLDS):
        seen.near_bell = max(0, 1 - (THRESHOLDS[player.bells] - player.clamor - 1) / 4)
    seen.sources, seen.early_sources = min(sources, ENOUGH_SOURCES), min(sources, 4)
    _note_board(seen, table, player, army)
    burn = _note_hand(seen, table, player, rivals)
    seen.middle_sources, seen.root_worth_in_reach = min(sources, 6), sqrt(seen.worth_in_reach)
    seen.toughness_by_clamor = seen.toughness * player.clamor / 100
    seen.toughness_by_foes_clamor = seen.toughness * foe.clamor / 100
    seen.burn_share = min(1, burn / foe.life)
    next_attack = attack_for(sum([each.clamor for each in table.living(0)]))
    seen.next_boss_share = seen.near_bell * min(1, next_attack / player.life)
    blow = max([rival.kills for rival in rivals], default=0)
    seen.spare_toughness = sum([f.health for f in army if f.health > blow and f.blocks]) / 10
    seen.cheapest_guard = max([1 / max(1, f.worth) for f in army if f.blocks], default=0)
    guards = guards_of(rivals) if first else [rival for rival in rivals if rival.blocks]
    attackers = [fighter for fighter in army if not fighter.frozen]
    boss = table.state.boss
    if boss and has_aggro(table, boss):
        seen.walled_power = power_of(attackers)
    else:
        _note_attack(seen, attackers, guards, foe.life, burn)
    if boss:
        reach = power_of(as_hunters(table, attackers, boss)) + burn
        seen.can_slay, seen.slay_share = reach >= boss.health, min(1, reach / max(1, boss.health))
        seen.boss_share = min(1, boss.attack / player.life)
        if boss.prey == player.seat:
            seen.life_as_prey = seen.life
            _note_strike(seen, table, player, army, boss.attack)
        else:
            seen.life_as_bystander = seen.life
    return seen


def _note_board(seen: Features, table: Table, player: Player, army: Army) -> None:
    seen.creatures = len(army)
    for fighter in army:
        seen.worth += fighter.worth / 10
        seen.power += fighter.power
        seen.toughness += fighter.toughness
        seen.flying_power += fighter.flies * fighter.power
        seen.frozen_power += fighter.frozen * fighter.power
    seen.root_power = sqrt(seen.power)
    for card in table.state.permanents:
        if card.controller == player.seat:
            printed = table.cards[card.key]
            if printed.kind == "treasure":
                seen.treasures += 1
            elif printed.is_creature:
                seen.abilities += standing_worth(printed)
            else:
                seen.artifacts += standing_worth(printed) + 2 * (printed.attach is not None)


def _note_hand(seen: Features, table: Table, player: Player, rivals: Army) -> int:
    """Gives the damage that next turn's mana could deal to a player."""
    cards = [table.cards[key] for key in player.hand]
    in_hand = [card.makes for card in cards if card.kind == "source"]
    laid = [table.cards[source.key].makes for source in player.sources]
    if len(laid) < ENOUGH_SOURCES - 1:
        seen.next_source, seen.spare_source = len(in_hand) > 0, len(in_hand) > 1 and len(laid) < 5
    colours, ready = tuple(sorted(laid + in_hand)), len(laid) + bool(in_hand)
    spells = [(card, card.price.total) for card in cards if card.kind != "source"]
    spells += [
        (table.cards[card.key], table.cards[card.key].price.total)
        for card in table.state.exile
        if card.thief == player.seat
    ]
    seen.spells = len(spells)
    if player.recovery:
        champion = table.cards[player.recovery.key]
        spells.append((champion, champion.price.total + player.deaths))
    burn, unspent, unburnt, removals = 0, ready, ready, 0
    for card, cost in sorted(spells, key=lambda spell: -spell[1]):
        if cost > len(colours) + 1 or not mana.can_pay(card.pips_alone, colours):
            continue
        worth = max(0, card_worth(card)) / 10
        seen.worth_in_reach += worth
        if cost <= unspent:
            seen.worth_next_turn, unspent = seen.worth_next_turn + worth, unspent - cost
        if card.one_shot:
            removals += answers_creatures(card)
            if cost <= unburnt and burn_of(card):
                burn, unburnt = burn + burn_of(card), unburnt - cost
            if card.kind == "reaction" and mana.can_pay(card.price, mana.untapped(table, player)):
                seen.open_reaction = 1
    seen.removal = sum([rival.worth for rival in rivals[:removals]]) / 10
    return burn


def _note_attack(seen: Features, attackers: Army, guards: Army, life: int, burn: int) -> None:
    """Each guard stops the strongest attacker that it can."""
    ground = high = air = wall = 0
    for guard in guards:
        wall = max(wall, guard.kills)
        if guard.reaches:
            high, air = high + 1, max(air, guard.kills)
        else:
            ground += 1
    unblocked = 0
    for fighter in attackers:
        if fighter.health > (air if fighter.flies else wall):
            seen.safe_power += fighter.power
        if ground and not fighter.flies:
            ground -= 1
        elif high:
            high -= 1
        else:
            unblocked += fighter.power
    seen.power_share = min(1, power_of(attackers) / life)
    seen.safe_share, seen.unblocked_share = min(1, seen.safe_power / life), min(1, unblocked / life)
    seen.lethal = unblocked + burn >= life


def _note_strike(seen: Features, table: Table, player: Player, army: Army, attack: int) -> None:
    state = table.state
    order = state.living(state.starter)
    seen.prey = 1
    if state.active in order and order.index(player.seat) > order.index(state.active):
        seen.later_strike_share = min(1, attack / player.life)
    elif guards := guards_of(army):
        seen.chump = min([guard.loss_to(attack) for guard in guards]) / 10
    else:
        seen.strike_share, seen.strike_lethal = min(1, attack / player.life), attack >= player.life
