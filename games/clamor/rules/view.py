"""Projecting the state for one seat. Only what is copied here can reach a client."""

from games.clamor.rules import ascendant, bells, bosses, combat, plays, prompts, targets
from games.clamor.rules import view_types as seen
from games.clamor.rules.cards import Stats, element_names
from games.clamor.rules.state import LivingBoss, Permanent, Player, Spell, controller_of, reference
from games.clamor.rules.stats import keywords_of, measure
from games.clamor.rules.table import Table


def view(table: Table, seat: int | None, open_hands: bool) -> seen.ClamorView:
    state, stats = table.state, measure(table)
    blows = combat.blows(table) if state.outcome is None else []
    return seen.ClamorView(
        turn=state.turn,
        round=state.round,
        active=state.active,
        phase=state.phase,
        waiting_for=prompts.awaited(state),
        starter=state.starter if state.turn else None,
        source_played=state.source_played,
        players=[
            _player(table, p, stats, blows, open_hands or p.seat == seat) for p in state.players
        ],
        stack=[_spell(table, spell) for spell in state.stack],
        reactions_spent=list(state.window.spent) if state.window else [],
        attacks=[
            seen.AttackView(
                attacker=a.attacker, target=a.target, blockers=list(a.blockers), blocked=a.blocked
            )
            for a in state.attacks
        ],
        boss=_boss(table, state.boss) if state.boss else None,
        bells=list(bells.THRESHOLDS),
        queued_bells=list(state.ringers),
        boss_deck_count=len(state.boss_deck),
        treasure_deck_count=len(state.treasure_deck),
    )


def _player(
    table: Table, player: Player, stats: dict[int, Stats], blows: list[combat.Blow], own: bool
) -> seen.PlayerView:
    state, printed, seat = table.state, table.cards, player.seat
    return seen.PlayerView(
        seat=seat,
        name=state.names[seat],
        eliminated=seat in state.fallen,
        life=player.life,
        incoming_damage=sum(blow.amount for blow in blows if blow.victim is player),
        clamor=player.clamor,
        bells_rung=list(bells.THRESHOLDS[: player.bells]),
        ascendant=_ascendant(table, player, player.ascendant) if player.ascendant else None,
        hand=list(table.faces(player.hand)) if own else None,
        hand_count=len(player.hand),
        shown=list(table.faces(player.shown)),
        deck_count=len(player.deck),
        bottomed=list(table.faces(player.deck[: player.bottomed])) if own else None,
        mulligans=player.mulligans,
        mana=[element_names(makes) for makes in player.mana],
        sources=[
            seen.SourceView(
                id=s.id,
                key=s.key,
                name=printed[s.key].name,
                owner=s.owner,
                makes=element_names(printed[s.key].makes).split("/"),
                tapped=s.tapped,
            )
            for s in player.sources
        ],
        battlefield=[_permanent(table, p, stats) for p in state.permanents if p.controller == seat],
        graveyard=[
            seen.Seen(id=c.id, key=c.key, name=printed[c.key].name, owner=seat)
            for c in player.graveyard
        ],
        exile=[
            seen.ExiledView(
                id=c.id, key=c.key, name=printed[c.key].name, owner=seat, playable_by=c.thief
            )
            for c in state.exile
            if c.owner == seat
        ],
    )


def _ascendant(table: Table, player: Player, key: str) -> seen.AscendantView:
    printed, resting = table.cards[key], player.recovery
    seat = player.seat
    off = plays.discount_on(table, Spell(0, key, seat, seat), plays.discounts_of(table, seat))
    return seen.AscendantView(
        id=resting.id if resting else None,
        key=key,
        name=printed.name,
        in_recovery=resting is not None,
        deaths=player.deaths,
        scars=player.scars,
        cost=ascendant.price_from_recovery(player, printed.price, off).total,
        clamor=ascendant.clamor_from_recovery(
            player, plays.clamor_for(table, Spell(0, key, seat, seat))
        ),
    )


def _permanent(table: Table, card: Permanent, stats: dict[int, Stats]) -> seen.PermanentView:
    state, printed, own = table.state, table.cards[card.key], stats.get(card.id)
    return seen.PermanentView(
        id=card.id,
        key=card.key,
        name=printed.name,
        owner=card.owner,
        kind=printed.kind,
        power=own.power if own else None,
        toughness=own.toughness if own else None,
        keywords=sorted(own.keywords) if own else [],
        damage=card.damage,
        tapped=card.tapped,
        frozen=card.frozen,
        arriving=own is not None and card.arrived == state.turn and "charge" not in own.keywords,
        is_ascendant=table.is_ascendant(card),
        counters=dict(card.counters),
        attached_to=card.bearer,
        attachments=[other.id for other in state.permanents if other.bearer == card.id],
    )


def _spell(table: Table, spell: Spell) -> seen.SpellView:
    printed = table.cards[spell.key]
    aims = [
        seen.AimView(
            target=reference(thing),
            name=targets.mark(table, thing).name(table.state.names),
            seat=controller_of(thing),
            damage=share,
        )
        for thing, share in targets.aimed_at(table, targets.spell_frame(table, spell))
    ]
    return seen.SpellView(
        id=spell.id,
        key=spell.key,
        name=printed.name,
        owner=spell.owner,
        controller=spell.controller,
        kind=printed.kind,
        cost=printed.price.total,
        targets=aims,
        x=spell.x if printed.toll.has_x else None,
        modes=list(spell.modes),
    )


def _boss(table: Table, boss: LivingBoss) -> seen.BossView:
    card = bosses.card_of(table, boss.key)
    return seen.BossView(
        id=boss.id,
        key=boss.key,
        name=card.name,
        health=boss.health,
        full_health=boss.full_health,
        attack=boss.attack,
        aggro=bosses.has_aggro(table, boss),
        resound=boss.resound or "resound" in keywords_of(table, boss),
        prey=boss.prey,
        behaviours_left=len(boss.behaviours),
    )
