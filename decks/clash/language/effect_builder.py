"""The meaning of the grammar's phrases for effects. Each gives a list of them."""

from typing import Any

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.change_builder import ChangeBuilder, change_of
from decks.clash.language.part_builder import Fields, merged, singular
from decks.clash.language.parts import THAT, THIS, ClashChange, ClashFilter, ClashPick, ClashTally
from decks.clash.language.pronouns import IT, DealtByIt
from decks.language.grammar import Phrase
from decks.language.refusals import Senseless

Effects = list[a.Effect]
Picks = tuple[ClashPick, ...]

UNSAID: Any = "unsaid"
"""The duration of a change that names none."""
SAME: Any = "same"
"""The player of a verb such as `discards` that has no subject of its own."""
SUBJECT = ClashPick(who=SAME)
"""What a predicate is said of, until that is known."""
_OF_PLAYERS = ("draw", "discard", "discard_at_random", "mill", "sacrifice")


def _sorted(parts: tuple[Any, ...]) -> tuple[Picks, Fields]:
    """Whom an effect is for, and its other fields. A lone pick is who does it."""
    picks = next(part for part in parts if isinstance(part, tuple))
    fields = merged(*(part for part in parts if isinstance(part, dict)))
    doer = next((part for part in parts if isinstance(part, ClashPick)), None)
    if doer and (per := fields.get("per")) and per.whose == IT:
        fields["per"] = replace(per, whose="this")
    return picks, fields


def _cards(verb: Any, parts: tuple[Any, ...]) -> Effects:
    fields = merged(*(part if isinstance(part, dict) else {"amount": part} for part in parts))
    return [a.ClashCards(verb=verb, **fields)]


def _about(pick: ClashPick, effect: Any) -> Any:
    """Its `it` is then the piece that it is said of."""
    per = getattr(effect, "per", None)
    if per and per.whose == IT and pick.filter:
        effect = replace(effect, per=replace(per, whose="each"))
    return replace(effect, to=pick)


def _continuing(last: Any, effect: Any) -> Any:
    if last is None:
        return _about(THIS, effect)
    if not hasattr(last, "to") or isinstance(last, a.ClashSacrifice):
        raise Senseless("Say what this happens to.")
    if isinstance(effect, a.ClashAlter) and getattr(last, "until", "") == UNSAID:
        raise Senseless("Say how long it lasts.")
    return _about(THAT if last.to.filter else last.to, effect)


def _fetching(pile: Any, wanted: Fields, goal: Fields) -> Effects:
    fields = merged(wanted, goal)
    if not 0 < (count := fields.pop("count", 1)) <= 4:
        raise Senseless("Up to four cards can be taken.")
    return [a.ClashFetch(pile=pile, **fields)] * count


def _refuse_orders_without_object(actions: Phrase) -> None:
    """`Heal 2 damage` does not say what it heals, though `heals 2 damage` goes on from before."""
    for place, deed in enumerate(actions.parts):
        spoken = deed.at.text.lower()
        if (deed.rule, spoken) == ("heals", "heal") or (place and spoken == "take"):
            raise Senseless("Say what this happens to.", deed.at)


class EffectBuilder(ChangeBuilder):
    def build(self, phrase: Phrase) -> Any:
        built = super().build(phrase)
        word = phrase.at
        unowned = word and phrase.rule in _OF_PLAYERS and word.stem in _OF_PLAYERS
        if word and unowned and word.text.lower().endswith("s"):
            return [replace(effect, player=SAME) for effect in built]
        if phrase.rule == "actions":
            _refuse_orders_without_object(phrase)
        return built

    def actions(self, *deeds: Effects) -> Effects:
        """A verb with no subject has that of the verb before it, or else this card."""
        found: Effects = []
        for effect in (effect for deed in deeds for effect in deed):
            last: Any = found[-1] if found else None
            if getattr(effect, "player", "") == SAME:
                if getattr(last, "player", "you") == "you":
                    raise Senseless("Say who does this.")
                effect = replace(effect, player="same_player")
            if getattr(effect, "to", None) == SUBJECT:
                effect = _continuing(last, effect)
            found.append(effect)
        return found

    def said_of(self, picks: Picks, predicate: Effects) -> Effects:
        return [_about(pick, effect) for pick in picks for effect in predicate]

    def predicates(self, *predicates: Effects) -> Effects:
        return [effect for predicate in predicates for effect in predicate]

    # Damage and healing

    def sized(self, amount: int) -> Fields:
        if not amount:
            raise Senseless("That does nothing.")
        return {"amount": amount}

    def equal(self, measure: Fields) -> Fields:
        return {"amount": 1, "per": ClashTally(**measure)}

    def that_much(self) -> Fields:
        return self.equal({"of": "event"})

    def all_of_it(self) -> Fields:
        return {"amount": 0}

    def deal(self, *parts: Any) -> Effects:
        picks, fields = _sorted(parts)
        damage = DealtByIt if self.it() in parts else a.ClashDamage
        return [damage(to=pick, **fields) for pick in picks]

    def deal_unaimed(self, *parts: Any) -> Effects:
        if "Spell" not in self.subtypes:
            raise Senseless("Say what takes the damage.")
        return self.deal((self.any_target(),), *parts)

    def deal_twice(self, *parts: Any) -> Effects:
        return self.deal(*parts[:-2]) + self.deal(*parts[-2:])

    def deal_bypassing(self, *parts: Any) -> Effects:
        *dealer, amount, picks = parts
        return self.deal(*dealer, picks, self.sized(amount), {"ignores_armor": True})

    def deal_equal(self, *parts: Any) -> Effects:
        return self.deal(
            *(self.equal(p) if isinstance(p, dict) and "of" in p else p for p in parts)
        )

    def takes(self, *parts: Fields) -> Effects:
        return self.deal((SUBJECT,), *parts)

    def loses_life(self, amount: int) -> Effects:
        return [a.ClashDamage(to=SUBJECT, amount=amount, ignores_armor=True)]

    def heal(self, *parts: Any) -> Effects:
        picks, fields = _sorted(parts)
        return [a.ClashHeal(to=pick, **fields) for pick in picks]

    def restore(self, amount: int | Fields, picks: Picks) -> Effects:
        return self.heal(picks, self.sized(amount) if isinstance(amount, int) else amount)

    def heal_fully(self, picks: Picks) -> Effects:
        return self.heal(picks, self.all_of_it())

    def heals(self, *parts: Fields) -> Effects:
        return self.heal((SUBJECT,), *parts)

    def heals_fully(self) -> Effects:
        return self.heal_fully((SUBJECT,))

    # Pieces

    def act_on(self, verb: Fields, picks: Picks) -> Effects:
        return [a.ClashAct(to=pick, **verb) for pick in picks]

    def acted_on(self, verb: Fields) -> Effects:
        return self.act_on(verb, (SUBJECT,))

    def acts_again(self) -> Effects:
        return self.acted_on({"verb": "untax"})

    def returns(self) -> Effects:
        return self.return_to_hand((SUBJECT,))

    def choose(self, pick: ClashPick) -> Effects:
        return self.act_on({"verb": "choose"}, (pick,))

    def discard_piece(self, pick: ClashPick) -> Effects:
        return self.sacrifice(pick) if pick == THIS else self.act_on({"verb": "destroy"}, (pick,))

    def doom(self, pick: ClashPick) -> Effects:
        return self.permanently((pick,), {"rules": ("is_doomed",)})

    def burn(self, picks: Picks) -> Effects:
        if any(pick.filter and pick.filter.kinds != ("building",) for pick in picks):
            raise Senseless("An ability can burn only a building.")
        return self.act_on({"verb": "destroy"}, picks)

    def return_to_hand(self, picks: Picks) -> Effects:
        return self.act_on({"verb": "return"}, picks)

    def turn_down(self, picks: Picks) -> Effects:
        return self.act_on({"verb": "shroud"}, picks)

    def turn_up(self, picks: Picks) -> Effects:
        return self.act_on({"verb": "reveal"}, picks)

    def fight(self, this: ClashPick, foe: ClashPick) -> Effects:
        return self.act_on({"verb": "fight"}, (foe,))

    def move(self, picks: Picks, way: Fields) -> Effects:
        if way["where"] == "your_village":
            if any(pick.filter and pick.filter.side != "yours" for pick in picks):
                raise Senseless("Only your own units are moved to your village.")
            way = {"where": "own_village"}
        return [a.ClashMove(to=pick, **way) for pick in picks]

    def moves(self, way: Fields) -> Effects:
        return self.move((SUBJECT,), way)

    def up_to_rows(self, count: int) -> Fields:
        if count not in (1, 2):
            raise Senseless("A move is of one row, up to two rows, or to any row.")
        return {"where": "one_row" if count == 1 else "two_rows"}

    def gets_counters(self, amount: int, counter: str) -> Effects:
        return self.put_counters(amount, counter, (SUBJECT,))

    def gets_boosts(self, count: int, stats: Fields) -> Effects:
        return self.put_boosts(count, stats, (SUBJECT,))

    def knock_back(self, picks: Picks) -> Effects:
        return self.move(picks, {"where": "one_row"})

    def put_counters(self, amount: int, counter: str, picks: Picks, *per: Fields) -> Effects:
        return [
            a.ClashCounters(to=p, counter=counter, amount=amount, **merged(*per)) for p in picks
        ]

    def remove_counters(self, amount: int, counter: str, picks: Picks, *per: Fields) -> Effects:
        return [replace(e, remove=True) for e in self.put_counters(amount, counter, picks, *per)]

    def put_boosts(self, count: int, stats: Fields, picks: Picks, *per: Fields) -> Effects:
        return self.permanently(picks, merged({s: n * count for s, n in stats.items()}, *per))

    def sacrifice(self, *parts: Any) -> Effects:
        *player, pick = parts
        if (
            pick.filter
            and pick.filter.side == "yours"
            and merged(*player) in ({}, {"player": "you"})
        ):
            pick = replace(pick, filter=replace(pick.filter, side="any"))
        return [a.ClashSacrifice(to=pick, **merged(*player))]

    # Changes

    def alteration(self, *parts: Any) -> Effects:
        picks, fields = _sorted(parts)
        until = fields.pop("until", UNSAID)
        change, per = change_of(fields)
        if until == UNSAID and change == ClashChange(rules=("does_not_untax",)):
            raise Senseless("Say for how long, as in \u201cduring its next turn\u201d.")
        if until == "next_turn":
            if change != ClashChange(rules=change.rules) or not a.weakens(change):
                raise Senseless("Say whose next turn, and whether it starts now.")
            until = "its_next_turn_ends"
        return [a.ClashAlter(to=pick, change=change, per=per, until=until) for pick in picks]

    def changed(self, *parts: Fields) -> Effects:
        return self.alteration((SUBJECT,), *parts)

    def shield(self, amount: int, picks: Picks, *until: Fields) -> Effects:
        return self.alteration(picks, self.shielded(amount), *(until or [{"until": "forever"}]))

    def skips_untax(self, picks: Picks) -> Effects:
        return self.alteration(picks, {"rules": ("does_not_untax",), "until": "its_next_turn_ends"})

    def shifted(self, sign: Fields, one: Any, other: Any, amount: int, *until: Fields) -> Effects:
        stat, whom = (one, other) if isinstance(one, dict) else (other, (one,))
        change = self.stat(amount if sign["sign"] == "more" else -amount, stat)
        return self.alteration(whom, change, *until)

    def disarmed(self, pick: ClashPick, armor: int, until: Fields) -> Effects:
        if armor:
            raise Senseless("Defense can be set only to 0.")
        return self.alteration((pick,), {"rules": ("has_no_armor",)}, until)

    def alteration_after(self, until: Fields, picks: Picks, changes: Fields) -> Effects:
        return self.alteration(picks, changes, until)

    def permanently(self, picks: Picks, changes: Fields) -> Effects:
        return self.alteration(picks, changes, {"until": "forever"})

    def prevent(self, picks: Picks, until: Fields) -> Effects:
        return self.alteration(picks, {"rules": ("takes_no_damage",)}, until)

    # Cards

    def top(self, count: int = 1) -> int:
        return count

    def draw(self, *parts: Any) -> Effects:
        return _cards("draw", parts)

    def draw_that_many(self, *player: Fields) -> Effects:
        return self.draw(*player, self.that_much())

    def draw_equal(self, *parts: Fields) -> Effects:
        return self.draw(*parts[:-1], self.equal(parts[-1]))

    def discard(self, *parts: Any) -> Effects:
        return _cards("discard", parts)

    def discard_at_random(self, *parts: Any) -> Effects:
        return _cards("discard_at_random", parts)

    def mill(self, *parts: Any) -> Effects:
        return _cards("mill", parts)

    def scry(self, *parts: Any) -> Effects:
        return _cards("scry", parts)

    def show_hand(self, player: Fields) -> Effects:
        return _cards("show_hand", (player,))

    def arrange(self, *parts: Any) -> Effects:
        return _cards("arrange", parts)

    def discard_chosen(self, player: Fields, wanted: Fields) -> Effects:
        which = None if wanted["filter"] == ClashFilter() else wanted["filter"]
        return _cards("discard_chosen", (player, {"filter": which}))

    def several(self, *parts: Any) -> Fields:
        *at_will, count, which = parts
        return merged({"filter": which, "count": count}, *at_will)

    def into_play(self, *where: Fields) -> Fields:
        return merged({"into_play": True}, *where)

    def wanted(self, which: ClashFilter) -> Fields:
        return {"filter": which}

    def search(self, wanted: Fields, goal: Fields) -> Effects:
        """A search may always find nothing."""
        return _fetching("deck", wanted | {"up_to": False}, goal)

    def recover(self, wanted: Fields, goal: Fields) -> Effects:
        return _fetching("discard", wanted, goal)

    def look_and_take(self, look: int, wanted: Fields, goal: Fields, rest: Fields) -> Effects:
        which = wanted.get("filter", ClashFilter())
        return [a.ClashFetch(pile="top", look=look, filter=which, **goal, **rest)]

    # Tokens and villagers

    def token_name(self, *words: str) -> Fields:
        return {"name": " ".join(words).title()}

    def own_name(self) -> Fields:
        return {"name": self.name}

    def guard(self) -> str:
        return "Guard"

    def on_this(self) -> Fields:
        return {"where": "housed" if self.kind == "building" else "this_row"}

    def create(self, amount: int, *parts: Fields) -> Effects:
        fields: Fields = {"name": ""} | merged(*parts)
        if not fields.keys() >= {"attack", "defense", "life"}:
            raise Senseless("Give the token's attack, defense and life, as in 1/0/1.")
        if fields.keys() & {"healing", "sneak_attack", "range"}:
            raise Senseless("A token has Range and plain keywords.")
        if fields.get("where") in ("each_village", "housed", "enemy_village", "any_village"):
            raise Senseless("Say in which one row it arrives.")
        if not fields.pop("counted_noun", False) and amount > 1:
            fields["name"] = singular(fields["name"])
        fields |= {"keywords": fields.pop("gains", ()), "range": fields.pop("least_range", 0)}
        readied = self.act_on({"verb": "untax"}, (THAT,)) if fields.pop("untaxed", False) else []
        return [a.ClashCreate(amount=amount, **fields), *readied]

    def birth(self, amount: int, *parts: Fields) -> Effects:
        fields = merged(*parts)
        if fields.get("where") in ("no_mans_land", "enemy_village", "that_row"):
            raise Senseless("Villagers are made only in your own villages.")
        if "attack" in fields:
            raise Senseless("A villager has the stats that its village gives it.")
        roams = self.kind in ("unit", "hero") and "where" not in fields
        if roams or fields.get("where") == "any_village":
            fields["where"] = "your_village"
        then = self.act_on({"verb": "untax"}, (THAT,)) if fields.pop("untaxed", False) else []
        if class_ := fields.pop("class_", None):
            then += self.permanently((THAT,), {"class_": class_})
        return [a.ClashBirth(amount=amount, **fields), *then]
