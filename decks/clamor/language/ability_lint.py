"""Scripts that the types allow but that make no sense in play."""

from collections.abc import Iterator
from itertools import takewhile

from decks.clamor.language import cards as kinds
from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.lowering import script_of
from decks.clamor.language.part_lint import Parts, part_faults

Faults = Iterator[str]

_STANDING = (s.ScriptChange, s.ScriptShield, s.ScriptPricing, s.ScriptBan)
_OFF_TABLE = {"graveyard", "hand", "deck", "seen"}
_RETURNABLE = {"recovery", *_OFF_TABLE}
_MOVABLE = {"battlefield", *_OFF_TABLE}
_ACTS_ON: dict[str, set[str]] = {
    **{verb: {"player"} for verb in p.PLAYER_VERBS},
    **dict.fromkeys(p.MOVING_VERBS, _MOVABLE),
    **dict.fromkeys(("to_battlefield", "to_battlefield_tapped", "to_owner"), _RETURNABLE),
    **{verb: {"stack"} for verb in ("counter", "copy", "copy_anew")},
    **{verb: {"hand", "deck", "seen"} for verb in ("reveal", "look_at")},
    "to_hand": {"stack", *_MOVABLE},
    "exile": {"stack", *_MOVABLE},
    "destroy": {"battlefield"},
    "sacrifice": {"battlefield"},
    "discard": {"hand"},
    "search": {"deck"},
    "choose": _MOVABLE,
    "heal": {"battlefield", "boss"},
    "resound": {"boss"},
    "to_recovery": {"battlefield", "graveyard"},
}
_BY_STEP: dict[type, set[str]] = {
    s.ScriptDamage: {"battlefield", "player", "boss"},
    s.ScriptShield: {"battlefield", "player", "boss"},
    s.ScriptChange: {"battlefield", "boss"},
    s.ScriptFight: {"battlefield", "boss"},
    s.ScriptBan: {"battlefield", "player", "boss"},
    s.ScriptCreate: {"player"},
    s.ScriptBy: {"player"},
}
_GIVES = (
    "sacrifice",
    "discard",
    "discard_at_random",
    "exile",
    "tap",
    "to_hand",
    "lower_clamor",
    "mill",
)
_OF_PLAYERS = {"cast", "gain_life", "gain_clamor", "lose_clamor", "combat_clamor"}
_OF_PLAYERS |= {"source_limit", "hand_limit"}
_SIZED = {"deals_damage", "deals_combat_damage", "is_damaged", "declares_attack"}
_SIZED |= {"gains_life", "loses_life", "gains_clamor", "loses_clamor"}
_OF_CARDS = {"enters", "dies", "leaves", "attacks", "blocks", "deals_damage", "deals_combat_damage"}
_OF_CARDS |= {"is_sacrificed", "is_blocked", "is_attached", "is_unblocked", "is_tapped", "kills"}
_OF_CARDS |= {"returns"}


def script_faults(card: ClamorCard) -> Faults:
    script = script_of(card)
    spells = [line for line in script if isinstance(line, s.ScriptSpell)]
    if len(spells) > isinstance(card, kinds.OneShot | kinds.Behaviour):
        yield "Only an Action, a Reaction, a behaviour or a treasure simply happens, and just once."
    if isinstance(card, kinds.Treasure) and len(script) != 1:
        yield "A treasure does one thing, when it is sacrificed."
    if sum(line.cost != s.ScriptCost() for line in p.within(script, s.ScriptCasting)) > 1:
        yield "Write all additional costs on one line."
    for line in getattr(card, "script", None) or ():
        if not isinstance(line, _lines_for(card)):
            yield f"A card of this kind cannot have this: {line.__struct_config__.tag}."
        yield from _line(card, line)
        parts = Parts(line)
        yield from _references(card, line, parts)
        yield from part_faults(parts)
        for step in parts.of(s.Operation):
            yield from _step(card, line, step)
            yield from _duration(card, line, step)
            yield from _rule(card, line, step)
        for trigger in parts.triggers():
            yield from _trigger(card, line, trigger)


def _lines_for(card: ClamorCard) -> tuple[type, ...]:
    if isinstance(card, kinds.OneShot):
        return (s.ScriptSpell, s.ScriptCasting, s.ScriptRecast, s.ScriptStatic, s.ScriptKeywords)
    if isinstance(card, kinds.Behaviour | kinds.Treasure):
        return (s.ScriptSpell,)
    if isinstance(card, kinds.Source):
        return (s.ScriptTrigger, s.ScriptAbility, s.ScriptEntry, s.ScriptKeywords)
    standing = (s.ScriptTrigger, s.ScriptStatic, s.ScriptKeywords)
    if isinstance(card, kinds.Boss):
        return standing
    return (
        *standing,
        s.ScriptAbility,
        s.ScriptEntry,
        *[s.ScriptCasting] * isinstance(card, kinds.Lasting),
    )


def _line(card: ClamorCard, line: s.Line) -> Faults:
    if isinstance(line, s.Resolving):
        yield from _resolving(card, line)
    if isinstance(line, s.ScriptAbility | s.ScriptCasting):
        yield from _cost(line)
    if isinstance(line, s.ScriptAbility) and line.from_graveyard:
        yield from _from_graveyard(card, line)
    if isinstance(line, s.ScriptStatic):
        yield from _static(card, line)
    if isinstance(line, s.ScriptKeywords):
        general = {
            "flash",
            "uncounterable",
            "hexproof",
            "untargetable",
            "indestructible",
            "stays_tapped",
            "enters_tapped",
        }
        if "silenced" in line.words or (isinstance(card, kinds.Source) and line.words[1:]):
            yield "This card cannot have these keywords."
        if not _fights(card) and set(line.words) - general:
            yield "Only a creature can have a combat keyword."
        if line.keywords and not isinstance(card, kinds.Lasting | kinds.Token):
            yield "Only a permanent can have a keyword of your own."
    if getattr(line, "steps", None) == ():
        yield "Say what happens."


def _fights(card: ClamorCard) -> bool:
    return isinstance(card, kinds.Creature | kinds.Token | kinds.OwnKeyword | kinds.Boss)


def _trigger(card: ClamorCard, line: s.Line, trigger: s.ScriptTrigger | s.ScriptWatch) -> Faults:
    subject, when = trigger.subject or s.YOU, {*trigger.when}
    of_players = _sorts(card, line, subject) == {"player"}
    if any((each in _OF_CARDS) == of_players for each in when - {"is_damaged", "is_targeted"}):
        yield "This cannot happen to that: cards enter, attack and die; players cast and draw."
    if subject == p.SELF and not _fights(card) and when & p.FIGHTING - {"deals_damage", "kills"}:
        yield "This card does not fight."
    if subject == p.SELF and isinstance(card, kinds.OneShot | kinds.Behaviour | kinds.Treasure):
        yield "This card does not stay in play."
    acted_on = [getattr(step, "to", None) for step in p.within(trigger.steps, s.Operation)]
    if "kills" in when and (p.OTHER in acted_on or not trigger.other):
        yield "Say what is killed. It is gone by the time that this happens."


def _from_graveyard(card: ClamorCard, ability: s.ScriptAbility) -> Faults:
    exiled = s.ScriptAct(verb="exile", to=p.SELF) in ability.cost.gives
    own = [step for step in p.within(ability, s.Operation) if getattr(step, "to", None) == p.SELF]
    verbs = {getattr(step, "verb", "") for step in own}
    if not (verbs and verbs <= p.MOVING_VERBS - {"destroy", "sacrifice", "discard", "banish"}):
        yield "An ability that is used from the graveyard returns the card, or exiles it."
    if ability.cost.tap or ability.once_per_turn or not (exiled or ability.cost.mana.total):
        yield "An ability that is used from the graveyard costs mana, or exiling the card."
    if not isinstance(card, kinds.Lasting):
        yield "Only a permanent's card has abilities in the graveyard."


def _duration(card: ClamorCard, line: s.Line, step: s.Operation) -> Faults:
    lasts, to = getattr(step, "lasts", "forever"), getattr(step, "to", s.YOU)
    if isinstance(card, kinds.Behaviour) and lasts in ("turn", "round", "combat"):
        yield "A behaviour happens as the round ends. Write “until the end of the next round”."
    if lasts == "source" and isinstance(card, kinds.OneShot | kinds.Behaviour | kinds.Treasure):
        yield "This card does not stay in play."
    if lasts == "strike" and not (
        isinstance(step, s.ScriptChange) and _sorts(card, line, to) == {"boss"}
    ):
        yield "Only the boss's attack and keywords change for its next strike."
    if isinstance(step, s.ScriptChange) and _sorts(card, line, to) == {"boss"}:
        fleeting = step.toughness.number and lasts != "forever"
        if step.sets or "silenced" in step.keywords or fleeting:
            yield "The boss gains or loses attack and keywords, and gains health for good."


def _rule(card: ClamorCard, line: s.Line, step: s.Operation) -> Faults:
    standing, to = isinstance(line, s.ScriptStatic), getattr(step, "to", None)
    sorts = _sorts(card, line, to) if to else None
    if isinstance(step, s.ScriptBan):
        if (
            sorts
            and (step.what in _OF_PLAYERS) != ("player" in sorts)
            and step.what != "targeted_by"
        ):
            yield "This is no rule for that: some are for players, and others for cards."
        if (step.what in _OF_PLAYERS and not sorts) or (
            step.what == "enter_untapped" and not standing
        ):
            yield "Say who or what this is for, on a card that stays in play."
    if isinstance(step, s.ScriptShield):
        if step.of != "damage" and (step.by or step.combat or sorts not in (None, {"player"})):
            yield "Only players gain life and clamor."
        if step.by == p.SELF and isinstance(card, kinds.OneShot):
            yield "Give the amount of damage."
    if isinstance(step, s.ScriptChange) and (
        (to == p.SELF and not _fights(card) and not standing)
        or (standing and "silenced" in step.keywords)
    ):
        yield "Only a creature is changed like this, and only an effect takes its abilities."
    if getattr(step, "verb", "") == "discard" and to == p.SELF:
        yield "A card has no abilities while it is in a hand."


def _static(card: ClamorCard, line: s.ScriptStatic) -> Faults:
    for step in line.steps:
        if (
            not isinstance(step, _STANDING)
            or step.lasts != "forever"
            or getattr(step, "how", "") == "prevent_next"
        ):
            yield "Say when this happens: start with “When”, “At”, or a cost and a colon."
        elif isinstance(card, kinds.OneShot) and not (
            isinstance(step, s.ScriptPricing) and not step.spells
        ):
            yield "This card does not stay in play."
        elif (
            isinstance(step, s.ScriptChange)
            and _sorts(card, line, step.to) == {"boss"}
            and step.toughness.number
        ):
            yield "The boss's health changes only by an effect."
    if any(pick.how in ("chosen", "random") for pick in p.within(line, s.ScriptPick)):
        yield "A standing effect makes no choices. Write “each”."


def _resolving(card: ClamorCard, line: s.Resolving) -> Faults:
    modes = list(p.within(line.steps, s.ScriptMode))
    if modes and not (
        list(line.steps) == modes and line.fewest_modes <= line.most_modes <= len(modes)
    ):
        yield "With modes, every step is a mode, and there are enough of them to choose from."
    if p.slots_in(line.steps) != list(range(len(line.targets))):
        yield "Every target needs an effect that acts on it."
    if isinstance(card, kinds.Boss | kinds.Behaviour) and (line.targets or modes):
        yield "A boss picks no targets or modes. Name its prey, or the strongest creature."
    for target in line.targets:
        if target.among.zone in ("hand", "deck", "seen") or target.fewest > target.most:
            yield "A target is in play, on the stack, or “in a graveyard”."
        if target.among.zone == "stack" and isinstance(card, kinds.Action):
            yield "An Action is too slow to target a spell."


def _cost(line: s.ScriptAbility | s.ScriptCasting) -> Faults:
    cost = line.cost
    for step in cost.gives:
        removes = isinstance(step, s.ScriptCounters) and step.remove
        to, pick = getattr(step, "to", None), p.chosen_in(step)
        own = to in (p.SELF, s.YOU, p.BEARER) or (
            pick and pick.among.whose == s.YOU and not pick.up_to
        )
        if not (own and (removes or getattr(step, "verb", "") in _GIVES)):
            yield "A cost is mana, life, clamor, tapping, or giving up something of your own."
    if sum(bool(p.chosen_in(step)) for step in cost.gives) > 1:
        yield "A cost can have one choice."
    if isinstance(line, s.ScriptCasting):
        if cost.tap or cost.mana.total or cost.mana.x or p.SELF in p.within(cost, s.ScriptNamed):
            yield "An additional cost is life, clamor, or giving up another card."
    elif not (cost.mana.total or cost.life or cost.tap or cost.gives or line.once_per_turn):
        yield "Give it a cost in mana, life, tapping or sacrifice, or make it once a turn."


def _references(card: ClamorCard, line: s.Line, parts: Parts) -> Faults:
    words = [named.word for named in parts.of(s.ScriptNamed)]
    counted = {count.what for count in parts.of(s.ScriptCount)}
    trigger = next(iter(parts.triggers()), None)
    hurts = parts.of(s.ScriptDamage) or any(a.verb == "lose_life" for a in parts.of(s.ScriptAct))
    if "dealt" in counted and not hurts:
        yield "No damage or loss of life comes before this."
    if {"that", "other", "that_player"}.intersection(words) and not trigger:
        yield "“That” needs a trigger to refer to."
    if "target" in words and not (
        isinstance(line, s.Resolving) and max(p.slots_in(line)) < len(line.targets)
    ):
        yield "There is no target here. A standing effect has none."
    if "bearer" in words and not isinstance(card, kinds.Equipment):
        yield "Only Equipment has a bearer."
    if "event" in counted and not (trigger and _SIZED.issuperset(trigger.when)):
        yield "“That much” needs a trigger about damage, life or clamor."
    cost = line.cost.mana if isinstance(line, s.ScriptAbility) else getattr(card, "cost", None)
    if picks := [act for act in parts.of(s.ScriptAct) if act.verb == "pick_number"]:
        yield from _picked_number(line, picks, bool(cost and cost.x))
    elif "x" in counted and not (cost and cost.x):
        yield "X needs an X in the cost, or “where X is”."
    if "affected" in words:
        amounts = [a for a in parts.of(s.ScriptAmount) if a.per]
        inside = sum(n.word == "affected" for a in amounts for n in p.within(a, s.ScriptNamed))
        if words.count("affected") > inside:
            yield "Say which player or card this means."


def _picked_number(line: s.Line, picks: list[s.ScriptAct], costs_x: bool) -> Faults:
    x = s.ScriptCount(what="x")
    steps = list(p.within(getattr(line, "steps", ()), s.Operation))
    before = takewhile(lambda step: step is not picks[0], steps)
    early = (
        *(getattr(line, field, ()) for field in ("targets", "checks", "cost")),
        *(step for step in before if not hasattr(step, "steps") and not hasattr(step, "then")),
        *(step for step in steps if getattr(step, "divided", False)),
        picks[0],
    )
    if x in p.within(early, s.ScriptCount) or costs_x:
        yield "The number is called X once it is chosen, so X can mean nothing else here."
    if x not in p.within(line, s.ScriptCount):
        yield "Say what the number is for, and call it X."
    if any(pick.to not in (s.YOU, p.THEY) for pick in picks):
        yield "A number is chosen by whoever carries out the step."


def _sorts(card: ClamorCard, line: s.Line, things: s.Things) -> set[str] | None:
    """The zones of the cards that this can be, with `player` and `boss`, or `None` for any."""
    targets = getattr(line, "targets", ())
    if isinstance(things, s.ScriptPick):
        among = things.among
    elif things.its or things.word in p.PLAYER_WORDS:
        return {"player"}
    elif things.word == "target" and things.slot < len(targets):
        among = targets[things.slot].among
    elif things.word == "other" and getattr(line, "when", ()) == ("casts",):
        return {"stack"}
    elif things.word == "boss" or (things.word == "self" and isinstance(card, kinds.Boss)):
        return {"boss"}
    elif things.word == "self" and isinstance(card, kinds.OneShot):
        return {"nothing"}
    else:
        return None
    sorts = {among.zone: among.cards, "player": among.players, "boss": among.boss}
    return {sort for sort, there in sorts.items() if there}


def _step(card: ClamorCard, line: s.Line, step: s.Operation) -> Faults:
    verb, to = getattr(step, "verb", ""), getattr(step, "to", None)
    allowed = _ACTS_ON.get(verb) or _BY_STEP.get(type(step), {"battlefield"})
    if verb in p.LEAVING_VERBS and isinstance(line, s.ScriptSpell) and not _is_put_off(line, step):
        allowed = allowed | {"nothing"}
    if to and (wrong := (_sorts(card, line, to) or set()) - allowed):
        what = {"player": "a player", "boss": "the boss", "nothing": "this card"}.get(
            min(wrong), f"a card in the {min(wrong)}"
        )
        name = (verb or str(step.__struct_config__.tag)).replace("_", " ").capitalize()
        yield f"“{name}” cannot act on {what}."
    elif allowed == {"player"} and to in (p.SELF, p.BEARER, s.ScriptNamed(word="paid")):
        yield "A card cannot do this. Name a player."
    if any(getattr(step, field, None) == () for field in ("steps", "checks")) or (
        isinstance(step, s.ScriptIf) and not step.then
    ):
        yield "Say what happens."
    if verb in ("seize", "seize_for_turn", "borrow", "plunder") and isinstance(
        card, kinds.Boss | kinds.Behaviour
    ):
        yield "A boss cannot take cards."
    if isinstance(step, s.ScriptChange) and not (
        step.power.number or step.toughness.number or step.sets or step.keywords or step.loses
    ):
        yield "Change power, toughness or keywords."
    if isinstance(step, s.ScriptChange) and {"enters_tapped", "flash", "uncounterable"} & set(
        step.keywords
    ):
        yield "A card in play has already entered."
    if isinstance(step, s.ScriptPricing) and not (step.spells or isinstance(line, s.ScriptStatic)):
        yield "Say which spells cost more or less."
    if isinstance(step, s.ScriptMode) and not isinstance(line, s.Resolving):
        yield "There are no modes to choose here."
    if verb == "attach" and not isinstance(card, kinds.Equipment):
        yield "Only Equipment can be attached."


def _is_put_off(line: s.Line, step: s.Operation) -> bool:
    waiting = (*p.within(line, s.ScriptLater), *p.within(line, s.ScriptWatch))
    return any(step is each for each in p.within(waiting, s.Operation))


def asks_others(card: ClamorCard) -> bool:
    """Whether someone other than the player who is moving may have to choose."""
    for line in script_of(card):
        steps = list(p.within(getattr(line, "steps", ()), s.Operation))
        asking = [step for step in steps if p.asks(step)]
        own_turn = not isinstance(card, kinds.Boss | kinds.Behaviour)
        own_turn &= not any(isinstance(step, s.ScriptWatch) for step in steps)
        if isinstance(line, s.ScriptTrigger):
            own_turn &= line.subject in (p.SELF, s.YOU) and {*line.when} <= {
                "enters",
                "attacks",
                "turn_starts",
                "turn_ends",
                "combat_starts",
                "plays_source",
            }
            asking += [*line.targets, *p.within(line, s.ScriptMode)]  # type: ignore[list-item]
        by_others = any(
            step in asking
            for by in p.within(line, s.ScriptBy)
            for step in p.within(by, s.Operation)
        )
        if asking and (by_others or not own_turn):
            return True
    return False
