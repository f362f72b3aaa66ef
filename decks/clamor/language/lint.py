"""Combinations that the types allow but that make no sense in play."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from decks.clamor.language import cards as kinds
from decks.clamor.language import effects as ops
from decks.clamor.language import script, shorthand
from decks.clamor.language.abilities import Ability, Activated, Static, Triggered
from decks.clamor.language.ability_lint import script_faults
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.effects import Effect, Sort
from decks.clamor.language.lowering import script_of
from decks.clamor.language.terms import Condition, Filter, Target
from decks.language.base import Problem

Faults = Iterator[tuple[str, str, str]]
"""Each is a code, a field and a message."""

TARGET_SORTS: dict[str, tuple[Sort, ...]] = {
    "any": ("creature", "player", "boss"),
    "creature": ("creature",),
    "player": ("player",),
    "boss": ("boss",),
    "creature_or_boss": ("creature", "boss"),
    "player_or_boss": ("player", "boss"),
    "artifact": ("artifact",),
    "permanent": ("creature", "artifact"),
    "spell": ("spell",),
    "dead_creature": ("dead_creature",),
    "dead_card": ("dead_card",),
}
_SORT_BY_ENDING: tuple[tuple[tuple[str, ...], Sort], ...] = (
    (("dead_creature",), "dead_creature"),
    (("creature", "creatures", "bearer"), "creature"),
    (("artifact", "artifacts"), "artifact"),
    (("sources",), "source"),
    (("last_spell",), "dead_card"),
    (("boss",), "boss"),
)
_FIGHTING = ("dies", "attacks", "blocks", "hits_player", "hits_boss")
_WITH_PLAYER = ("hits_player", "enemy_dies", "bell_rings", "boss_slain")
_POWERS = ("own_power", "greatest_power")


@dataclass(frozen=True)
class _Setting:
    """Where an effect is written, which decides what it can refer to."""

    card: ClamorCard
    target: Target | None = None
    when: str | None = None
    sacrificed: bool = False

    @property
    def fights(self) -> bool:
        return isinstance(self.card, kinds.Creature | kinds.Token)

    def sorts(self, selector: str) -> tuple[Sort, ...]:
        """What the selector can pick out here, which is nothing if it has no meaning."""
        if selector == "self":
            return self._own_sorts()
        if selector == "target":
            return TARGET_SORTS[self.target.what] if self.target else ()
        meant = {
            "target_controller": not {"player", "boss"} & set(self.sorts("target") or ("boss",)),
            "bearer": isinstance(self.card, kinds.Equipment) and self.when != "dies",
            "that_creature": self.when == "ally_enters",
            "that_player": self.when in _WITH_PLAYER,
        }
        if not meant.get(selector, True) or self.lacks_sides(selector):
            return ()
        return (next((s for ends, s in _SORT_BY_ENDING if selector.endswith(ends)), "player"),)

    def lacks_sides(self, word: str) -> bool:
        sided = any(part in word for part in ("enemy", "opponent", "other"))
        return sided and isinstance(self.card, kinds.Behaviour)

    def _own_sorts(self) -> tuple[Sort, ...]:
        if self.sacrificed or not isinstance(self.card, kinds.Lasting | kinds.Token):
            return ()
        if self.fights and self.when == "dies":
            return ("dead_creature",) if isinstance(self.card, kinds.Creature) else ()
        return ("creature",) if self.fights else ("artifact",)


def check_card(card: ClamorCard) -> list[Problem]:
    faults = [*_card(card), *_newer_fields(card)]
    return [Problem(code, message, card.key, field) for code, field, message in faults]


def check_catalogue(cards: Mapping[str, ClamorCard]) -> list[Problem]:
    problems = []
    bosses = [card for card in cards.values() if isinstance(card, kinds.Boss)]
    numbers = Counter(boss.number for boss in bosses)
    if not bosses:
        problems.append(Problem("no_bosses", "A match needs at least one boss."))
    for boss in bosses:
        if numbers[boss.number] > 1:
            message = f"Another boss is also B{boss.number}."
            problems.append(Problem("duplicate_number", message, boss.key, "number"))
        problems += [
            Problem("missing_behaviour", f"There is no behaviour {key!r}.", boss.key, "behaviours")
            for key in dict.fromkeys(boss.behaviours)
            if not isinstance(cards.get(key), kinds.Behaviour)
        ]
    for card in cards.values():
        for kind, field, key in named_cards(card):
            if key not in cards or cards[key].kind != kind:
                problems.append(
                    Problem(f"missing_{kind}", f"There is no {kind} {key!r}.", card.key, field)
                )
    return problems


def named_cards(card: ClamorCard) -> Iterator[tuple[str, str, str]]:
    """The kind, the field and the key of each card that this one names."""
    own = getattr(card, "script", None) or ()
    makers = [effect for effect in kinds.effects_of(card) if isinstance(effect, ops.CreateToken)]
    keys = [maker.token for maker in makers]
    for key in keys + [maker.token for maker in shorthand.within(own, script.ScriptCreate)]:
        yield "token", "token", key
    for line in own:
        for key in line.keywords if isinstance(line, script.ScriptKeywords) else ():
            yield "keyword", "script", key


def _newer_fields(card: ClamorCard) -> Faults:
    scripted = bool(getattr(card, "script", None))
    if scripted and (fault := next(script_faults(card), None)):
        yield "senseless", "script", fault
    acts = any(isinstance(line, script.Resolving) for line in script_of(card))
    if isinstance(card, kinds.OneShot | kinds.Behaviour | kinds.Treasure) and not acts:
        yield "malformed", "effects", "Expected `array` of length >= 1"
    if getattr(card, "toughness", 1) < 1 and not scripted:
        yield "malformed", "toughness", "Expected `int` >= 1"
    if not re.fullmatch(r"([^\W\d_]+( [^\W\d_]+)*)?", getattr(card, "subtypes", None) or ""):
        yield "malformed", "subtypes", "Write words of letters, with a space between them."
    if isinstance(card, kinds.OwnKeyword) and (
        set(card.reminder) & set("()[]") or not card.reminder.isprintable()
    ):
        yield "malformed", "reminder", "Write one line, with no brackets."
    if any(isinstance(a, Activated) and a.cost.x for a in getattr(card, "abilities", ())):
        yield "senseless", "abilities", "Write an ability with X as rules text."


def _card(card: ClamorCard) -> Faults:
    if isinstance(card, kinds.Source):
        if card.makes[1:] and len({*card.makes} - {"neutral"}) != len(card.makes):
            yield "senseless", "makes", "A dual Source makes two different elements, not Neutral."
        elif len(card.makes) == 3:
            yield "senseless", "makes", "A Source makes one element, two, or any."
    elif isinstance(card, kinds.Behaviour):
        yield from _effects(card.effects, _Setting(card), "")
    elif isinstance(card, kinds.OneShot | kinds.Treasure):
        yield from _effects(card.effects, _Setting(card, card.target), "")
    elif not isinstance(card, kinds.Boss | kinds.OwnKeyword):
        if not _Setting(card).fights and set(card.keywords) - {"enters_tapped"}:
            yield "senseless", "keywords", "Only a creature can have a combat keyword."
        for place, ability in enumerate(card.abilities):
            yield from _ability(card, ability, f"abilities[{place}].")
    if len(kinds.elements_of(card)) > 2:
        yield "senseless", "cost", "A card has at most two elements."


def _ability(card: ClamorCard, ability: Ability, at: str) -> Faults:
    setting = _Setting(card)
    if isinstance(ability, Triggered):
        if ability.when in _FIGHTING and isinstance(card, kinds.Artifact):
            yield "senseless", at + "when", "An artifact does not fight or die."
        yield from _effects(ability.effects, _Setting(card, when=ability.when), at)
    elif isinstance(ability, Activated):
        paid = ability.cost.total or ability.life or ability.tap or ability.sacrifice
        if not (paid or ability.once_per_turn):
            message = "Give it a cost in mana, life, tapping or sacrifice, or make it once a turn."
            yield "free_ability", at + "cost", message
        setting = _Setting(card, ability.target, sacrificed=ability.sacrifice == "self")
        yield from _effects(ability.effects, setting, at)
    elif isinstance(ability, Static):
        if ability.to in ("self", "bearer") and setting.sorts(ability.to) != ("creature",):
            yield "wrong_target", at + "to", f"`{ability.to}` is not a creature on this card."
        counted = {ability.per, ability.only_if and ability.only_if.count}
        if counted & {*_POWERS, "their_clamor"}:
            field = "per" if ability.per in (*_POWERS, "their_clamor") else "only_if.count"
            yield "senseless", at + field, "A static ability cannot count power or `their_clamor`."
        yield from _bonus(ability, at)
        yield from _counting(ability, setting, at)


def _effects(effects: tuple[Effect, ...], setting: _Setting, at: str) -> Faults:
    if target := setting.target:
        if not any(effect.to in ("target", "target_controller") for effect in effects):
            yield "unused_target", at + "target", "No effect acts on the target."
        if target.what == "boss" and (target.whose != "any" or target.up_to > 1):
            yield "senseless", at + "target", "There is one boss, and it is nobody's."
        if target.what == "spell" and isinstance(setting.card, kinds.Action):
            yield "senseless", at + "target.what", "An Action is too slow to target a spell."
        yield from _filter(target.only, TARGET_SORTS[target.what], at + "target.only")
    if sum(isinstance(effect, ops.Damage) and effect.divided for effect in effects) > 1:
        yield "senseless", at + "effects", "Only one effect can be divided."
    for place, effect in enumerate(effects):
        here = f"{at}effects[{place}]."
        yield from _aim(effect, setting, here)
        yield from _operation(effect, setting, here)
        yield from _counting(effect, setting, here)


def _aim(effect: Effect, setting: _Setting, at: str) -> Faults:
    sorts = setting.sorts(effect.to)
    if effect.to == "target" and not sorts:
        if setting.when or isinstance(setting.card, kinds.Behaviour):
            message = "Triggers and behaviours make no choices, so pick anything but `target`."
            yield "choice_not_allowed", at + "to", message
        else:
            yield "missing_target", at + "to", "Add a `target`, or name what this acts on."
    elif not sorts:
        yield "wrong_target", at + "to", f"`{effect.to}` means nothing here."
    elif wrong := [sort for sort in sorts if sort not in effect.acts_on]:
        name, sort = effect.__struct_config__.tag, wrong[0].replace("_", " ")
        yield "wrong_target", at + "to", f"`{name}` cannot act on any {sort}."
    elif effect.only and effect.to in ("target", "self", "bearer", "that_creature"):
        yield "senseless", at + "only", "Filter a group here, or filter the `target` itself."
    else:
        yield from _filter(effect.only, sorts, at + "only")


def _operation(effect: Effect, setting: _Setting, at: str) -> Faults:
    by_boss = isinstance(setting.card, kinds.Behaviour)
    match effect:
        case ops.Damage(divided=True):
            if effect.to != "target" or effect.per or (setting.target and setting.target.up_to > 1):
                message = "Divided damage is a fixed amount to `target`, with no `up_to`."
                yield "senseless", at + "divided", message
        case ops.Boost():
            yield from _bonus(effect, at)
            if by_boss and effect.lasts != "forever":
                yield "senseless", at + "lasts", "The round is ending, so only `forever` lasts."
        case ops.Grow(attack=0, health=0):
            yield "senseless", at + "attack", "Change its attack or its health."
        case ops.Recur(into="battlefield") if "dead_card" in setting.sorts(effect.to):
            yield "wrong_target", at + "into", "Only a creature can return to the battlefield."
        case ops.GainControl() | ops.Borrow() | ops.Plunder() if by_boss:
            yield "senseless", at + "do", "A boss cannot take cards."


def _bonus(bonus: ops.Boost | Static, at: str) -> Faults:
    if not (bonus.power or bonus.toughness or (bonus.keywords and not bonus.per)):
        yield "senseless", at + "power", "Change power or toughness, or give only keywords."
    if "enters_tapped" in bonus.keywords:
        yield "senseless", at + "keywords", "A creature in play has already entered."


def _counting(part: Effect | Static, setting: _Setting, at: str) -> Faults:
    tallies: dict[str, str] = {}
    if isinstance(part, ops.Scaled | Static):
        if part.per:
            tallies["per"] = part.per
        elif part.every > 1:
            yield "senseless", at + "every", "`every` needs a `per`."
    if part.only_if:
        tallies["only_if.count"] = part.only_if.count
        yield from _condition(part.only_if, at + "only_if")
    for field, tally in tallies.items():
        powerless = tally == "own_power" and setting.sorts("self") != ("creature",)
        nobody = tally == "their_clamor" and (field != "per" or "boss" in setting.sorts(part.to))
        if powerless or nobody or setting.lacks_sides(tally):
            yield "senseless", at + field, f"`{tally}` means nothing here."


def _condition(condition: Condition, at: str) -> Faults:
    least, most = condition.at_least, condition.at_most
    if (least is None and most is None) or (most is not None and (least or 0) > most):
        yield "senseless", at, "Give `at_least`, `at_most` or both, the lower first."


def _filter(only: Filter | None, sorts: tuple[Sort, ...], at: str) -> Faults:
    if only is None:
        return
    of_fighters = (only.min_power, only.max_power, only.having, only.lacking, only.status)
    if only == Filter() or set(sorts) <= {"player", "boss", "source"}:
        yield "senseless", at, "There is nothing here to filter."
    elif "creature" not in sorts and any(test is not None for test in of_fighters):
        yield "senseless", at, "Only creatures in play are filtered by power, keyword or status."
    elif only.kinds and not {"spell", "dead_card", "artifact"} & set(sorts):
        yield "senseless", at + ".kinds", "These are all creatures already."
    elif only.max_power is not None and (only.min_power or 0) > only.max_power:
        yield "senseless", at + ".min_power", "`min_power` is above `max_power`."
    elif only.having and only.having == only.lacking:
        yield "senseless", at + ".lacking", "Nothing both has and lacks a keyword."
