"""What a seat can play, cast, use or attach right now, and at what price."""

from msgspec.structs import replace

from decks.clamor.language import shorthand
from decks.clamor.language.script import ScriptBan, ScriptPricing
from games.clamor.rules import (
    aiming,
    ascendant,
    battlefield,
    choosing,
    labels,
    mana,
    selecting,
    stats,
)
from games.clamor.rules.cards import CompiledCard, Price, Toll, Usable
from games.clamor.rules.mana import Pool
from games.clamor.rules.state import Frame, Permanent, Placed, Player, Spell
from games.clamor.rules.table import BURIED, Table
from games.engine.prompts import Option

USES_PER_TURN = 20
ATTACHING = -1
"""Stands for attaching among a permanent's `uses`."""

Discounts = list[tuple[Frame, ScriptPricing]]


def discounts_of(table: Table, seat: int, of: str = "mana") -> Discounts:
    """The changes to costs that may bear on this seat's spells."""
    state, keys = table.state, table.compiled.pricing
    for permanent in state.permanents:
        if permanent.key in keys:
            break
    else:
        if not (state.lasting or (state.boss and state.boss.key in keys)):
            return []
    return [
        (frame, pricing)
        for frame, pricing in stats.standing(table, ScriptPricing)
        if pricing.spells
        and pricing.of == of
        and seat in (selecting.seats_of(table, pricing.spells.whose, frame) or (seat,))
    ]


def discount_on(table: Table, spell: Spell, discounts: Discounts, of: str = "mana") -> int:
    """How many Neutral pips less the spell costs. A tax makes it negative."""
    changes = [
        (f, p) for f, p in discounts if p.spells and selecting.passes(table, spell, p.spells, f)
    ]
    for checks, pricing in table.cards[spell.key].own_pricings:
        frame = Frame(spell.key, None, spell.controller)
        changes += [(frame, pricing)] * (pricing.of == of and selecting.holds(table, checks, frame))
    return -sum([selecting.amount_of(table, pricing.amount, frame) for frame, pricing in changes])


def clamor_for(table: Table, spell: Spell) -> int:
    """The Clamor of a card that is played, which may be a Source."""
    printed, discounts = table.cards[spell.key], discounts_of(table, spell.controller, "clamor")
    if not (discounts or printed.own_pricings):
        return printed.clamor
    discounts = [each for each in discounts if printed.kind != "source" or each[1].sources]
    return max(0, printed.clamor - discount_on(table, spell, discounts, "clamor"))


def use_up_discounts(table: Table, spell: Spell) -> None:
    """Those that were for the next such card."""
    state, is_source = table.state, table.cards[spell.key].kind == "source"
    for lasting in state.lasting:
        step = table.cards[lasting.frame.key].steps[lasting.step]
        applies = isinstance(step, ScriptPricing) and step.once and (step.sources or not is_source)
        among = step.spells if applies and isinstance(step, ScriptPricing) else None
        if among and selecting.passes(table, spell, among, lasting.frame):
            state.lasting = tuple(each for each in state.lasting if each is not lasting)


def attach_price(table: Table, gear: Permanent) -> Price:
    price = table.cards[gear.key].attach or Price(0)
    if not (discounts := discounts_of(table, gear.controller, "attach")):
        return price
    spell = Spell(gear.id, gear.key, gear.owner, gear.controller)
    return price.less(discount_on(table, spell, discounts, "attach"))


def may_play_source(table: Table, player: Player) -> bool:
    state = table.state
    if not state.source_played or "source_limit" not in table.compiled.bans:
        return not state.source_played
    return state.extra_sources < sum(
        ban.what == "source_limit" and selecting.is_among(table, player, ban.to, frame)
        for frame, ban in stats.standing(table, ScriptBan)
    )


def most_off(table: Table, discounts: Discounts, kind: str | None = None) -> int:
    """The largest discount that any spell, or any of this kind, could have."""
    if not discounts:
        return 0
    amounts = [
        selecting.amount_of(table, pricing.amount, frame)
        for frame, pricing in discounts
        if pricing.spells and (kind is None or shorthand.could_be(pricing.spells, kind))
        if kind != "reaction" or shorthand.trait("ascendant") not in pricing.spells.traits
    ]
    return -sum([amount for amount in amounts if amount < 0])


def spell_price(
    table: Table, player: Player, key: str, placed: Placed | None, discounts: Discounts
) -> Price:
    """The mana for a card in hand, or for one `placed` in Recovery, exile or the graveyard."""
    printed, off = table.cards[key], 0
    if discounts or printed.own_pricings:
        owner = placed.owner if placed else player.seat
        off = discount_on(table, Spell(0, key, owner, player.seat), discounts)
    if placed is not None and placed == player.recovery:
        return ascendant.price_from_recovery(player, printed.price, off)
    if printed.recast and placed in player.graveyard:
        return printed.recast.less(off)
    return printed.price.less(off)


def face_up_cards(table: Table, player: Player) -> list[Placed]:
    """The cards outside the hand that the player may play."""
    exile, again = table.state.exile, table.compiled.recastable
    cards = [card for card in exile if card.thief == player.seat] if exile else []
    if again:
        cards += [card for card in player.graveyard if card.key in again]
    return [player.recovery, *cards] if player.recovery else cards


def card_options(
    table: Table, player: Player, pool: Pool, *, main: bool, from_hand: bool = True
) -> list[Option]:
    """Cards to play or cast: any in a `main` phase, and otherwise Reactions."""
    options = []
    cards, discounts = table.cards, discounts_of(table, player.seat)
    reach = len(pool) + most_off(table, discounts) if discounts else len(pool)
    for key in dict.fromkeys(player.hand) if from_hand else ():
        printed = cards[key]
        in_reach = (main or printed.is_fast) and printed.least_mana <= reach
        if in_reach and _can_play(table, player, printed, None, pool, discounts):
            options.append(printed.option)
    for card in face_up_cards(table, player):
        printed = cards[card.key]
        in_reach = (main or printed.is_fast) and (
            printed.least_mana <= reach or bool(printed.recast)
        )
        if in_reach and _can_play(table, player, printed, card, pool, discounts):
            usual, label = printed.option, printed.option.label
            if card is not player.recovery:
                label += " from the graveyard" if card in player.graveyard else " from exile"
            options.append(Option(f"{usual.id}:{card.id}", label, usual.verb, card.id, card.key))
    return options


def ability_options(
    table: Table, player: Player, pool: Pool, *, in_public: bool = False
) -> list[Option]:
    """`in_public`, those that the player could use for all that the others know."""
    ready, printed, seat = [], table.cards, player.seat
    for card in table.with_abilities(buried=True):
        if card.controller == seat and printed[card.key].usables:
            for place, usable in enumerate(printed[card.key].usables):
                if _can_use(table, card, place, _as_seen(usable) if in_public else usable, pool):
                    ready.append((card, place, usable))
    if not ready:
        return []
    cards = {permanent.id: permanent for permanent, _, _ in ready}
    names = dict(zip(cards, labels.name_all(table, list(cards.values())), strict=True))
    options = []
    for card, place, usable in ready:
        which = f": {usable.text}" if len(table.cards[card.key].usables) > 1 else ""
        label = f"Use {names[card.id]}{which}"
        options.append(Option(f"activate:{card.id}:{place}", label, "activate", card.id, card.key))
    return options


def attach_options(table: Table, player: Player, pool: Pool) -> list[Option]:
    gear, cards, seat = [], table.cards, player.seat
    for card in table.state.permanents:
        if (
            card.controller == seat
            and cards[card.key].attach
            and attach_price(table, card).neutral <= len(pool)
            and card.uses.count(ATTACHING) < USES_PER_TURN
        ):
            gear.append(card)
    if not gear or not (creatures := table.creatures(seat)):
        return []
    bearers = list(zip(creatures, labels.name_all(table, creatures), strict=True))
    return [
        Option(
            f"attach:{item.id}:{bearer.id}",
            f"Attach {item_name} to {bearer_name}",
            "attach",
            item.id,
            item.key,
            f"card:{bearer.id}",
        )
        for item, item_name in zip(gear, labels.name_all(table, gear), strict=True)
        for bearer, bearer_name in bearers
        if item.bearer != bearer.id
    ]


def wanted_pips(table: Table, player: Player, spare: int, casting: str | None) -> tuple[int, ...]:
    """The coloured pips that `spare` Sources might still be needed for, after this payment."""
    cards, keys = table.cards, player.hand + [card.key for card in face_up_cards(table, player)]
    if casting:
        keys.remove(casting)
    prices = [cards[key].price for key in keys]
    for key in [p.key for p in table.state.permanents if p.controller == player.seat] + [casting]:
        for usable in cards[key].usables if key else ():
            prices += [usable.price] * (1 if usable.ability.cost.tap else spare)
    reach = spare + most_off(table, discounts_of(table, player.seat))
    wanted = [pip for neutral, pips in prices if neutral + len(pips) <= reach for pip in pips]
    return tuple(sorted(wanted))


def _can_play(
    table: Table,
    player: Player,
    printed: CompiledCard,
    placed: Placed | None,
    pool: Pool,
    discounts: Discounts,
) -> bool:
    if printed.kind == "source":
        return may_play_source(table, player)
    key, seat, price = printed.key, player.seat, printed.price
    if placed or discounts or printed.own_pricings:
        price = spell_price(table, player, key, placed, discounts)
    if not mana.can_pay(price, pool):
        return False
    if "cast" in table.compiled.bans and stats.banned(
        table, player, "cast", Spell(0, key, seat, seat)
    ):
        return False
    if printed.legendary and battlefield.has_legend(table, seat, key):
        return False
    if printed.is_plain:
        return True
    frame = Frame(key, None, seat, printed.spell or 0, in_hand=placed is None)
    frame.x = len(pool) - price.total if printed.toll.has_x else 0
    return can_give(table, frame, printed.toll) and (
        printed.spell is None or aiming.can_aim(table, frame)
    )


def can_give(table: Table, frame: Frame, toll: Toll) -> bool:
    """Whether all but the mana of a cost can be paid. A life cost cannot take the last life."""
    gives = toll.cost.gives
    return (
        toll.cost.life < table.state.players[frame.you].life
        and (not toll.checks or selecting.holds(table, toll.checks, frame))
        and (not gives or all(choosing.can_do(table, frame, step) for step in gives))
    )


def _as_seen(usable: Usable) -> Usable:
    """Only its holder knows whether a hand has the right card to discard."""
    choice = usable.toll.choice
    if not choice or not (pick := shorthand.chosen_in(choice)) or pick.among.zone != "hand":
        return usable
    any_card = replace(choice, to=replace(pick, among=replace(pick.among, traits=(), bounds=())))
    gives = tuple(any_card if step is choice else step for step in usable.toll.cost.gives)
    return usable._replace(toll=usable.toll._replace(cost=replace(usable.toll.cost, gives=gives)))


def _can_use(table: Table, card: Permanent, place: int, usable: Usable, pool: Pool) -> bool:
    ability, state = usable.ability, table.state
    if ability.from_graveyard != (card.arrived == BURIED) or stats.is_inert(table, card):
        return False
    printed = table.cards[card.key]
    if ability.cost.tap and (printed.yields or printed.kind == "source"):
        pool = mana.untapped(table, state.players[card.controller], card.id)
    if (ability.cost.tap and card.tapped) or not mana.can_pay(usable.price, pool):
        return False
    if card.uses.count(place) >= (1 if ability.once_per_turn else USES_PER_TURN):
        return False
    if ability.main_only and (
        state.window or state.stack or state.attacks or state.active != card.controller
    ):
        return False
    frame = stats.frame_of(card, usable.line)
    frame.x = len(pool) - usable.price.total if usable.toll.has_x else 0
    return can_give(table, frame, usable.toll) and (
        not ability.targets or aiming.can_aim(table, frame)
    )
