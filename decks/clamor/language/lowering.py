"""A card as one script: its own, after what its older fields come to."""

from typing import Any

from msgspec.structs import replace

from decks.clamor.language import abilities as old
from decks.clamor.language import cards as kinds
from decks.clamor.language import effects as ops
from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.shorthand import cards, each, fixed, trait
from decks.clamor.language.terms import Condition, Filter, Target
from decks.clamor.language.vocabulary import Happening


def _best(among: s.ScriptFilter, how: Any, stat: Any = "power") -> s.ScriptPick:
    return s.ScriptPick(among=among, how=how, stat=stat)


_ALL, _YOURS = cards("creature"), cards("creature", whose=s.YOU)
_THEIRS, _ALLIES = cards("creature", whose=p.OPPONENTS), replace(_YOURS, other=True)
_DEAD = cards("creature", whose=s.YOU, zone="graveyard")
_SPENT = cards("action", "reaction", whose=s.YOU, zone="graveyard")
_SELECTORS: dict[str, s.Things] = {
    "target": p.target(),
    "target_controller": s.ScriptNamed(word="target", its="controller"),
    "self": p.SELF,
    "bearer": p.BEARER,
    "that_creature": p.THAT,
    "that_player": p.THAT_PLAYER,
    "you": s.YOU,
    "boss": p.BOSS,
    "each_player": each(p.PLAYERS),
    "each_opponent": each(p.ENEMIES),
    "loudest_player": _best(p.PLAYERS, "most", "clamor"),
    "quietest_player": _best(p.PLAYERS, "least", "clamor"),
    "loudest_opponent": _best(p.ENEMIES, "most", "clamor"),
    "quietest_opponent": _best(p.ENEMIES, "least", "clamor"),
    "each_creature": each(_ALL),
    "your_creatures": each(_YOURS),
    "your_other_creatures": each(_ALLIES),
    "your_tokens": each(replace(_YOURS, traits=(trait("token"), *_YOURS.traits))),
    "enemy_creatures": each(_THEIRS),
    "strongest_creature": _best(_ALL, "most"),
    "your_strongest_creature": _best(_YOURS, "most"),
    "your_weakest_creature": _best(_YOURS, "least"),
    "strongest_enemy_creature": _best(_THEIRS, "most"),
    "weakest_enemy_creature": _best(_THEIRS, "least"),
    "each_artifact": each(cards("artifact")),
    "your_artifacts": each(cards("artifact", whose=s.YOU)),
    "enemy_artifacts": each(cards("artifact", whose=p.OPPONENTS)),
    "your_sources": each(cards("source", whose=s.YOU)),
    "your_last_dead_creature": _best(_DEAD, "first"),
    "your_costliest_dead_creature": _best(_DEAD, "most", "cost"),
    "your_last_spell": _best(_SPENT, "first"),
}
_TALLIES: dict[str, tuple[Any, s.Things]] = {
    "your_clamor": ("clamor", s.YOU),
    "table_clamor": ("clamor", each(p.PLAYERS)),
    "your_thresholds": ("thresholds", s.YOU),
    "your_life": ("life", s.YOU),
    "your_scars": ("scars", s.YOU),
    "your_hand": ("things", each(cards(zone="hand", whose=s.YOU))),
    "your_dead_creatures": ("things", each(_DEAD)),
    "your_spent_spells": ("things", each(_SPENT)),
    "living_bosses": ("things", each(p.BOSSES)),
    "boss_attack": ("power", p.BOSS),
    "own_power": ("power", p.SELF),
    "greatest_power": ("power", _best(_YOURS, "most")),
    "their_clamor": ("clamor", p.AFFECTED),
}
_TARGETS = {
    "any": cards("creature", players=True, boss=True),
    "creature": _ALL,
    "player": p.PLAYERS,
    "boss": p.BOSSES,
    "creature_or_boss": cards("creature", boss=True),
    "player_or_boss": replace(p.PLAYERS, boss=True),
    "artifact": cards("artifact"),
    "permanent": cards("creature", "artifact"),
    "spell": cards(zone="stack"),
    "dead_creature": cards("creature", zone="graveyard"),
    "dead_card": cards(zone="graveyard"),
}
_MOMENTS: dict[str, tuple[Happening, s.Things | None, s.Things | None]] = {
    "enters": ("enters", p.SELF, None),
    "dies": ("dies", None, None),
    "attacks": ("attacks", None, None),
    "blocks": ("blocks", None, None),
    "hits_player": ("deals_combat_damage", None, each(p.PLAYERS)),
    "hits_boss": ("deals_combat_damage", None, p.BOSS),
    "ally_enters": ("enters", each(_ALLIES), None),
    "ally_dies": ("dies", each(_ALLIES), None),
    "enemy_dies": ("dies", each(_THEIRS), None),
    "you_cast_spell": ("casts", s.YOU, each(cards("action", "reaction", zone="stack"))),
    "you_play_source": ("plays_source", s.YOU, None),
    "turn_starts": ("turn_starts", s.YOU, None),
    "turn_ends": ("turn_ends", s.YOU, None),
    "bell_rings": ("rings", each(p.PLAYERS), None),
    "boss_slain": ("slays", each(p.PLAYERS), None),
}
"""The event, its subject (by default the card, or its bearer) and its object."""
_VERBS: dict[str, Any] = {"bounce": "to_hand", "discard": "discard_at_random"}


def script_of(card: kinds.ClamorCard) -> tuple[s.Line, ...]:
    lines: list[s.Line] = []
    if isinstance(card, kinds.OneShot) and card.sacrifice_creature:
        lines.append(s.ScriptCasting(cost=s.ScriptCost(gives=(_sacrifice(_YOURS),))))
    if isinstance(card, kinds.OneShot | kinds.Behaviour | kinds.Treasure) and card.effects:
        lines.append(s.ScriptSpell(**_body(card.effects, getattr(card, "target", None))))
    lines += [_ability(card, ability) for ability in getattr(card, "abilities", ())]
    lines += getattr(card, "script", None) or ()
    return tuple(map(_spent, lines) if isinstance(card, kinds.Treasure) else lines)


def _spent(line: s.Line) -> s.Line:
    if not isinstance(line, s.ScriptSpell):
        return line
    cost = s.ScriptCost(gives=(s.ScriptAct(verb="sacrifice", to=p.SELF),))
    return s.ScriptAbility(cost=cost, **{f: getattr(line, f) for f in line.__struct_fields__})


def _sacrifice(among: s.ScriptFilter) -> s.ScriptAct:
    return s.ScriptAct(verb="sacrifice", to=s.ScriptPick(among=among, how="chosen"))


def _ability(card: kinds.ClamorCard, ability: old.Ability) -> s.Line:
    fights = isinstance(card, kinds.Creature | kinds.Token)
    match ability:
        case old.Triggered():
            when, subject, other = _MOMENTS[ability.when]
            if subject == each(_ALLIES) and not fights:
                subject = each(_YOURS)
            subject = subject or (p.SELF if fights else p.BEARER)
            body = _body(ability.effects, None)
            return s.ScriptTrigger(when=(when,), subject=subject, other=other, **body)
        case old.Activated():
            gives = {
                None: (),
                "self": (s.ScriptAct(verb="sacrifice", to=p.SELF),),
                "creature": (_sacrifice(_ALLIES if fights else _YOURS),),
            }[ability.sacrifice]
            cost = s.ScriptCost(
                mana=ability.cost,
                clamor=ability.clamor,
                life=ability.life,
                tap=ability.tap,
                gives=gives,
            )
            body = _body(ability.effects, ability.target)
            return s.ScriptAbility(cost=cost, once_per_turn=ability.once_per_turn, **body)
        case old.Static():
            change = _change(ability, _SELECTORS[ability.to], "forever")
            return s.ScriptStatic(steps=(change,), checks=_checks(ability.only_if))
        case old.Discount():
            kind = () if ability.spells == "all" else (ability.spells,)
            spells = replace(cards(zone="stack", whose=s.YOU), traits=_kinds(kind))
            return s.ScriptStatic(
                steps=(s.ScriptPricing(spells=spells, amount=fixed(-ability.amount)),)
            )


def _body(effects: tuple[ops.Effect, ...], target: Target | None) -> dict[str, Any]:
    steps: list[s.Step] = []
    for effect in effects:
        step = _step(effect)
        steps.append(
            s.ScriptIf(checks=_checks(effect.only_if), then=(step,)) if effect.only_if else step
        )
    if target is None:
        return {"steps": tuple(steps)}
    whose = {"any": None, "yours": s.YOU, "enemy": p.OPPONENTS}[target.whose]
    among = _narrowed(replace(_TARGETS[target.what], whose=whose), target.only)
    most = 30 if ops.divided_damage(effects) else target.up_to
    return {"steps": tuple(steps), "targets": (s.ScriptTarget(among=among, most=most),)}


def _step(effect: ops.Effect) -> s.Step:
    to = _SELECTORS[effect.to]
    if isinstance(to, s.ScriptPick):
        to = replace(to, among=_narrowed(to.among, effect.only))
    amount = _amount(effect.amount, effect) if isinstance(effect, ops.Measured) else s.ONE
    verb: Any = str(effect.__struct_config__.tag)
    match effect:
        case ops.Damage():
            return s.ScriptDamage(to=to, amount=amount, divided=effect.divided)
        case ops.Boost():
            return _change(effect, to, effect.lasts)
        case ops.Grow():
            attack, health = _amount(effect.attack, effect), _amount(effect.health, effect)
            return s.ScriptChange(to=to, power=attack, toughness=health)
        case ops.CreateToken():
            return s.ScriptCreate(token=effect.token, to=to, amount=amount)
        case ops.Tap(freeze=True):
            verb = "freeze"
        case ops.GainControl():
            verb = "seize" if effect.lasts == "forever" else "seize_for_turn"
        case ops.Recur():
            verb = f"to_{effect.into}"
    return s.ScriptAct(verb=_VERBS.get(verb, verb), to=to, amount=amount)


def _change(bonus: ops.Boost | old.Static, to: s.Things, lasts: s.Lasts) -> s.ScriptChange:
    power, toughness = _amount(bonus.power, bonus), _amount(bonus.toughness, bonus)
    words = tuple(dict.fromkeys(bonus.keywords))
    return s.ScriptChange(to=to, power=power, toughness=toughness, keywords=words, lasts=lasts)


def _amount(number: int, scale: ops.Scaled | old.Static) -> s.ScriptAmount:
    if not (scale.per and number):
        return fixed(number)
    return s.ScriptAmount(number=number, per=_count(scale.per), every=scale.every)


def _count(tally: str) -> s.ScriptCount:
    what: Any
    what, of = _TALLIES.get(tally) or ("things", _SELECTORS[tally])
    return s.ScriptCount(what=what, of=of)


def _limits(least: int | None, most: int | None) -> dict[str, Any]:
    named = {"at_least": least, "at_most": most}
    return {limit: fixed(number) for limit, number in named.items() if number is not None}


def _checks(condition: Condition | None) -> tuple[s.ScriptCheck, ...]:
    if condition is None:
        return ()
    limits = _limits(condition.at_least, condition.at_most)
    return (s.ScriptCheck(count=_count(condition.count), **limits),)


def _kinds(named: tuple[str, ...]) -> tuple[s.ScriptTrait, ...]:
    """In the older fields, `artifact` as a kind leaves Equipment out."""
    traits = (trait(*dict.fromkeys(named)),) if named else ()
    bare = "artifact" in named and "equipment" not in named
    return (trait("equipment", negated=True),) * bare + traits


def _narrowed(among: s.ScriptFilter, only: Filter | None) -> s.ScriptFilter:
    if only is None:
        return among
    traits = [trait(only.status)] if only.status else []
    traits += _kinds(only.kinds) + among.traits
    traits += [trait(only.having)] if only.having else []
    traits += [trait(only.lacking, negated=True)] if only.lacking else []
    limits: dict[Any, dict[str, Any]] = {
        "cost": _limits(None, only.max_cost),
        "clamor": _limits(only.min_clamor, None),
        "power": _limits(only.min_power, only.max_power),
    }
    bounds = tuple(s.ScriptBound(stat=stat, **given) for stat, given in limits.items() if given)
    return replace(among, traits=tuple(dict.fromkeys(traits)), bounds=bounds)
