"""What makes an ability senseless although its types are right."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.antecedents import Antecedents
from decks.clash.language.parts import (
    CHOSEN_ROWS,
    THIS,
    ClashChange,
    ClashCondition,
    ClashFilter,
    ClashPick,
    ClashTally,
)
from decks.clash.language.phrases import granted, stat_words
from decks.clash.language.vocabulary import is_free_word

UNITS = frozenset(["unit", "hero"])
LIVING = UNITS | {"villager"}
STANDING = frozenset(["building", "village"])
CARDS = UNITS | STANDING | {"spell"}
ANY = LIVING | STANDING

ACTS_ON = {"destroy": ANY - {"village"}, "return": UNITS | {"building"}, "fight": LIVING}
ACTS_ON |= {"tax": ANY, "untax": ANY, "reveal": UNITS, "shroud": UNITS, "choose": ANY}
_HAPPENS_TO = {
    "enters": ANY,
    "is_sacrificed": ANY - {"village"},
    "pays": ANY - {"village"},
    "is_burned": STANDING,
    "makes_villager": frozenset(["village"]),
    "is_housed": frozenset(["villager"]),
    "kills": ANY,
    "damages": ANY,
    "heals": ANY,
    "taxes": ANY,
} | dict.fromkeys(
    ("dies", "is_attacked", "fights", "survives", "is_damaged", "is_healed", "has_defended"), LIVING
)
_DONE_TO = {"burns": STANDING, "devours": ANY - {"village"}, "taxes": ANY}
_FOR_BUILDINGS = (
    "cannot_be_burned",
    "cannot_be_targeted",
    "does_not_untax",
    "enters_untaxed",
    "cannot_be_sacrificed",
    "cannot_be_taxed",
)
_OF_NOBODY = ("count", "hand", "discard", "event", "gang")
_FOR_UNITS = (
    "cannot_gang",
    "cannot_invade",
    "cannot_be_face_down",
    "cannot_be_guarded",
    "has_no_armor",
    "is_doomed",
)
_FOR_VILLAGERS = ("berserk", "bypass", "fatal_strike", "vampiric_touch")


def ability_faults(ability: a.Ability, kind: str) -> Iterator[str]:
    """`kind` is that of the card, or `trait` for any."""
    return _Check(ability, kind).faults()


def is_title(name: str) -> bool:
    shaped = re.fullmatch(r"[A-Z][a-z]+( [A-Z][a-z]+){0,2}", name)
    return bool(shaped) and all(map(is_free_word, name.split()))


def housing_part(change: ClashChange) -> ClashChange:
    """What of a change to a building's villagers is written as the building's `housing`."""
    attack, defense = (n if 0 < n <= 10 else 0 for n in (change.attack, change.defense))
    return ClashChange(attack=attack, defense=defense, class_=change.class_)


def is_housing(ability: a.ClashStanding) -> bool:
    housed = ClashFilter(kinds=("villager",), where="housed")
    return ability.to.filter == housed and not (ability.per or ability.condition)


class _Check:
    def __init__(self, ability: a.Ability, kind: str) -> None:
        self.ability, self.kind, self.known = ability, kind, Antecedents.of(ability)
        self.when = ability.when if isinstance(ability, a.ClashTriggered) else None
        self.for_each = False
        if self.when == "is_cast":
            self.kind = "spell" if kind == "unit" else f"{kind}, which is no spell"

    def faults(self) -> Iterator[str]:
        match ability := self.ability:
            case a.ClashStanding():
                yield from self.standing(ability)
            case a.ClashPricing():
                yield from self.in_a_pile(ability.filter, ("anywhere", "this_row"))
                if "village" in ability.filter.kinds or not ability.amount:
                    yield "This changes no cost."
                if ability.least and ability.amount > 0:
                    yield "Only a cost that is lowered has a minimum."
            case a.ClashTriggered():
                yield from self.trigger(ability)
                yield from self.script(ability)
            case a.ClashActivated():
                yield from self.costs(ability)
                yield from self.script(ability)

    def standing(self, ability: a.ClashStanding) -> Iterator[str]:
        if ability.to.who not in ("this", "each"):
            yield "Say when this happens, as in \u201cWhen this enters play\u201d."
        yield from self.change(ability.to, ability.change, ability.per)
        yield from self.condition(ability.condition)
        change, plain = ability.change, not (ability.per or ability.condition)
        if change.shield and not (plain and change == ClashChange(shield=change.shield)):
            yield "A shield that works once each turn is an ability of its own."
        if ability.base:
            stats = ClashChange(attack=change.attack, defense=change.defense, life=change.life)
            possible = change.life > 0 and min(change.attack, change.defense) >= 0
            if not (is_housing(ability) and change == stats and possible):
                yield "A building gives its villagers attack, defense and at least 1 life."
        elif is_housing(ability) and housing_part(ability.change) != ClashChange():
            yield "Give the villagers' class, attack and defense as the building's housing."

    def trigger(self, ability: a.ClashTriggered) -> Iterator[str]:
        when, subject = ability.when, ability.subject
        if when in a.TURN_MOMENTS:
            yield from ["A turn has no subject."] if subject else []
        elif when == "is_cast":
            if self.kind != "spell" or subject or ability.once_a_turn or ability.turn != "yours":
                yield "A spell is a card of the kind unit, and happens once, as it is played."
        elif when == "is_played":
            yield from [] if subject and ability.turn == "yours" else ["Say which cards."]
            places = ("anywhere", "this_row", "your_village", "enemy_village", "no_mans_land")
            yield from self.in_a_pile(replace(subject or ClashFilter(), other=False), places)
        else:
            able = _HAPPENS_TO.get(when, UNITS)
            yield from self.filter(subject, able) if subject else self.pick(THIS, able)
            yield from ["Only a turn is someone's."] if ability.turn != "yours" else []
        if ability.in_combat and when not in a.WOUNDING_MOMENTS:
            yield "That does not come of a combat's damage."
        if ability.by_moving and when != "enters_row":
            yield "No row is moved into."
        if ability.object:
            yield from self.filter(ability.object, _DONE_TO.get(when, LIVING))
            yield from [] if when in a.PAIRED_MOMENTS else ["Nothing else takes part in that."]
        if when not in ("enters_row", "leaves_row"):
            yield from ["No row is entered or left."] if ability.row != "this_row" else []
        elif ability.row == "this_row" and not subject:
            yield "A card is always in its own row."
        for which in filter(None, (subject, ability.object)):
            if which.where == "that_row" or which.besides_that:
                yield "Nothing has been named yet."

    def costs(self, ability: a.ClashActivated) -> Iterator[str]:
        if not (ability.tax or ability.costs or ability.once_a_turn):
            yield "Give the ability a cost, or limit it to once each turn."
        for cost in ability.costs:
            yield from [] if _is_cost(cost) else ["That cannot be paid as a cost."]
            yield from self.effect(cost)

    def script(self, ability: a.ClashScript) -> Iterator[str]:
        if ability.choose_one and len(ability.sentences) < 2:
            yield "A choice needs two things to choose from."
        at_first = self.known
        for place, sentence in enumerate(ability.sentences):
            if ability.choose_one:
                self.known = at_first.copy()
            if sentence.after != "anything" and (ability.choose_one or not place):
                yield "Nothing comes before this that might not be done."
            yield from self.condition(sentence.condition)
            for effect in sentence.effects:
                yield from self.effect(effect)

    def effect(self, effect: a.Effect) -> Iterator[str]:
        match effect:
            case a.ClashDamage() | a.ClashHeal():
                yield from self.pick(effect.to, LIVING)
                yield from ["All is all."] if effect.per and not effect.amount else []
            case a.ClashAct():
                yield from self.pick(effect.to, ACTS_ON[effect.verb])
                yield from self.pick(THIS, UNITS) if effect.verb == "fight" else []
                if effect.verb == "choose" and effect.to.who not in ("target", "random"):
                    yield "There is nothing to choose."
            case a.ClashMove():
                yield from self.pick(effect.to, UNITS)
            case a.ClashAlter():
                yield from self.change(effect.to, effect.change, effect.per)
                if effect.until == "combat_ends" and self.when not in a.BEFORE_DAMAGE:
                    yield "There is no combat for this to last through."
                if "enters_untaxed" in effect.change.rules:
                    yield "It has already entered play."
            case a.ClashCounters():
                yield from self.pick(effect.to, ANY)
                yield from _counter_faults(effect.counter)
            case a.ClashSacrifice():
                yield from self.sacrifice(effect)
            case _:
                yield from self.untargeted(effect)
        yield from self.references(effect)
        self.known.note(effect)

    def references(self, effect: a.Effect) -> Iterator[str]:
        self.for_each = isinstance(effect, a.ClashDamage | a.ClashHeal | a.ClashAlter)
        yield from self.tally(getattr(effect, "per", None))
        self.for_each = False
        if getattr(effect, "player", "") == "that_player" and self.known.former:
            yield "Two pieces are named, and this could be the owner of either."
        if getattr(effect, "player", "") == "same_player" and not self.known.player:
            yield "No player has been named."
        if (
            getattr(effect, "player", "") == "that_player"
            or getattr(effect, "where", "") == "that_row"
        ):
            yield from self.that()

    def untargeted(self, effect: a.Effect) -> Iterator[str]:
        match effect:
            case a.ClashCreate():
                yield from _title_faults(effect.name) if effect.name else []
                yield from _repeats(effect.keywords)
            case a.ClashFetch():
                yield from self.in_a_pile(effect.filter, ("anywhere",))
                if effect.filter.side != "any" or (effect.pile == "top") != bool(effect.look):
                    yield "Say which of your piles the card comes from."
                yield from _fetch_faults(effect)
            case a.ClashBirth(where="housed") if self.kind != "building":
                yield "Only a building houses villagers."
            case a.ClashCards():
                yield from self.in_a_pile(effect.filter, ("anywhere",)) if effect.filter else []
                yield from _cards_faults(effect)

    def sacrifice(self, effect: a.ClashSacrifice) -> Iterator[str]:
        pick = effect.to
        yield from self.pick(pick, ANY - {"village"})
        if (
            pick.up_to
            or pick.who == "random"
            or pick.rank
            or (pick.filter and pick.filter.side != "any")
        ):
            yield "Players sacrifice a stated number of their own pieces."
        if effect.player != "you" and not pick.filter:
            yield "Say what sort of piece they sacrifice."
        if pick.filter and pick.filter.where in CHOSEN_ROWS:
            yield "A sacrifice has no target."

    def change(self, pick: ClashPick, change: ClashChange, per: ClashTally | None) -> Iterator[str]:
        able = ANY
        if stat_words(change) or change.damage_taken or set(change.rules) - set(_FOR_BUILDINGS):
            able = LIVING
        if granted(change) or change.loses or change.range or change.shield:
            able = UNITS if change.healing else LIVING
        kinds = pick.filter.kinds if pick.filter else ()
        unfit = set(change.gains) - set(_FOR_VILLAGERS) or set(change.rules) & set(_FOR_UNITS)
        if (unfit or change.sneak_attack) and "unit" not in kinds:
            able &= UNITS
        if change.class_:
            able = frozenset(["villager"])
        if "cannot_be_sacrificed" in change.rules:
            able -= {"villager"}
        if "cannot_be_burned" in change.rules:
            able &= STANDING
        yield from self.pick(pick, able)
        yield from self.tally(per) if isinstance(self.ability, a.ClashStanding) else []
        yield from _repeats((*change.gains, *change.loses, *change.rules))
        if change == ClashChange() or (per and not stat_words(change)):
            yield "This changes nothing."

    def pick(self, pick: ClashPick, able: frozenset[str]) -> Iterator[str]:
        if (pick.who in ("target", "random", "each")) != bool(pick.filter):
            yield "Only `target`, `random` and `each` take a filter, and they need one."
        if (pick.up_to and pick.who != "target") or (
            pick.count > 1 and pick.who not in ("target", "random")
        ):
            yield "No number of them is chosen."
        if pick.rank and (pick.who != "target" or pick.up_to or pick.count > 1):
            yield "Only one target can have the most or the least."
        if pick.filter:
            able &= LIVING if pick.rank and pick.rank.stat != "cost" else ANY
            chooses = pick.who == "each" and isinstance(self.ability, a.ClashScript)
            yield from self.filter(pick.filter, able, chooses_row=chooses)
        elif pick.who == "this" and self.kind not in (*able, "trait"):
            yield f"That does not apply to a {self.kind}."
        elif pick.who == "that":
            yield from self.that()
        elif pick.who != "this" and self.when not in (*a.BEFORE_DAMAGE, *a.AFTER_COMBAT):
            yield f"There is no {pick.who} here."

    def filter(
        self, which: ClashFilter, able: frozenset[str] = ANY, *, chooses_row: bool = False
    ) -> Iterator[str]:
        for kind in set(which.kinds) - able:
            yield f"That does not apply to a {kind}."
        yield from _repeats((*which.kinds, *which.states))
        yield from _title_faults(which.subtype) if which.subtype else []
        if which.where != "target_row" and (which.where == "within") != bool(which.reach):
            yield "A range goes with `within`, and is at least 1."
        if which.where in CHOSEN_ROWS and not chooses_row:
            yield "Only an effect on each piece in a row can target the row."
        if which.where == "housed" and (which.kinds != ("villager",) or self.kind != "building"):
            yield "Only a building houses villagers."
        if which.where == "that_row" or which.besides_that:
            yield from self.that()
        if which.other and (
            which.side == "enemy"
            or (which.side, which.where) == ("any", "that_row")
            or self.kind == "spell"
        ):
            yield "This card is not among them, so there is no \u201cother\u201d."
        if which.or_class and which.class_ in (None, which.or_class):
            yield "Name two classes."
        yield from _counter_faults(which.counter) if which.counter else []

    def in_a_pile(self, which: ClashFilter, places: tuple[str, ...]) -> Iterator[str]:
        yield from self.filter(which, CARDS)
        printed = {"ranged", "melee", "non_hero"}
        placed = which.where not in places or which.counter or which.besides_that
        if placed or which.other or not printed.issuperset(which.states):
            yield "That describes a piece in play, and this is about cards that are not."

    def tally(self, tally: ClashTally | None) -> Iterator[str]:
        if tally is None:
            return
        if (tally.of == "count") != bool(tally.filter):
            yield "Only `count` takes a filter, and it needs one."
        yield from self.filter(tally.filter) if tally.filter else []
        if tally.of == "counters" or tally.counter:
            yield from _counter_faults(tally.counter if tally.of == "counters" else "")
        if tally.of == "event" and self.when not in a.SIZED_MOMENTS:
            yield "No damage or healing sets this off, so there is no \u201cthat much\u201d."
        if tally.whose != "this" and tally.of in _OF_NOBODY:
            yield "That number is no piece's."
        if tally.of == "gang" and self.when not in a.GANG_MOMENTS:
            yield "There is no gang here."
        if tally.whose == "each" and not self.for_each:
            yield "Say whose number it is."
        if (tally.whose, self.kind) == ("this", "spell") and tally.of not in _OF_NOBODY:
            yield "That does not apply to a spell."
        yield from self.that() if tally.whose == "that" else []
        if tally.whose == "sacrificed" and not self.known.sacrificed:
            yield "Nothing has been sacrificed."

    def condition(self, condition: ClashCondition | None) -> Iterator[str]:
        if condition is None:
            return
        counts, looks = condition.test.startswith("at_"), condition.test.endswith("_is")
        if condition.test in ("ahead", "behind"):
            looks = True
            yield from (
                ["Both sides are counted."]
                if condition.filter and condition.filter.side != "any"
                else []
            )
        if (condition.test, self.kind) == ("this_is", "spell"):
            yield "That does not apply to a spell."
        if counts != bool(condition.tally) or looks != bool(condition.filter):
            yield "A comparison takes a tally, and a description takes a filter."
        yield from ["Nothing is counted."] if condition.number and not counts else []
        yield from self.tally(condition.tally)
        yield from self.filter(condition.filter) if condition.filter else []
        yield from self.that() if condition.test.startswith("that") else []

    def that(self) -> Iterator[str]:
        if self.known.noun is None:
            yield "Nothing has been named that this could refer to."


def _fetch_faults(effect: a.ClashFetch) -> Iterator[str]:
    kinds = effect.filter.kinds
    if effect.into_play and not (kinds == ("village",) or UNITS.issuperset(kinds or ["card"])):
        yield "Only a unit or a village can be put straight into play."
    if effect.where != "this_row" and (not effect.into_play or kinds == ("village",)):
        yield "Only a unit is put into a row."
    if (effect.rest != "bottom" and effect.pile != "top") or (
        effect.up_to and effect.pile != "discard"
    ):
        yield "That does not apply to this pile."


def _cards_faults(effect: a.ClashCards) -> Iterator[str]:
    if effect.verb in ("scry", "arrange") and effect.player != "you":
        yield "You can look only at your own deck."
    if effect.verb in ("show_hand", "discard_chosen") and (
        effect.player == "you" or effect.amount > 1 or effect.per
    ):
        yield "Another player shows you their whole hand."
    if effect.verb == "discard_chosen" and effect.player.endswith("_player"):
        yield "Say which opponent's hand it is."
    if effect.filter and (effect.verb != "discard_chosen" or effect.filter.side != "any"):
        yield "No sort of card is chosen here."


def _is_cost(effect: a.Effect) -> bool:
    if getattr(effect, "per", None) or getattr(effect, "player", "you") != "you":
        return False
    match effect:
        case a.ClashSacrifice():
            return effect.to.who in ("this", "target")
        case a.ClashCards():
            return effect.verb in ("discard", "discard_at_random", "mill")
        case a.ClashCounters() | a.ClashDamage():
            return effect.to == THIS
        case a.ClashAct(verb="tax", to=ClashPick(who="target", up_to=False, filter=which)):
            return which is not None and which.side == "yours"
    return False


def _repeats(words: tuple[str, ...]) -> Iterator[str]:
    if len(set(words)) < len(words):
        yield "Say each thing once."


def _title_faults(name: str) -> Iterator[str]:
    if not is_title(name):
        yield "A name has up to three words, each with a capital, and none a word of the rules."


def _counter_faults(name: str) -> Iterator[str]:
    if not (name == "charge" or (re.fullmatch("[a-z]{2,}", name) and is_free_word(name))):
        yield "A counter's name is one word in small letters, and not a word of the rules."
