"""The house wording of abilities. The grammar reads all of it back."""

from collections.abc import Iterable
from functools import lru_cache
from typing import assert_never

from decks.clash.language import abilities as a
from decks.clash.language.antecedents import Antecedents
from decks.clash.language.parts import ClashFilter
from decks.clash.language.phrases import (
    PLACES,
    changed,
    for_each,
    holder,
    holds,
    joined,
    picked,
    some,
    things,
)
from decks.clash.language.terms import PRINTED

UNTIL = {
    "combat_ends": "for this combat",
    "turn_ends": "until end of turn",
    "your_next_turn": "until your next turn",
    "your_next_turn_ends": "until the end of your next turn",
    "its_next_turn_ends": "until the end of its next turn",
    "forever": "permanently",
}
_MOMENTS = {
    "enters": "enters play",
    "survives": "survives a combat",
    "is_shrouded": "turns face down",
    "makes_villager": "is taxed for a villager",
    "is_housed": "moves into a building",
    "pays": "is sacrificed to pay for a card",
    "enters_row": "enters",
    "leaves_row": "leaves",
    "gangs_with": "gangs up with",
    "has_attacked": "attacks",
    "has_defended": "is attacked",
}
_LINKS = {
    "is_attacked": " by",
    "has_defended": " by",
    "is_waylaid": " by",
    "gangs_up": " on",
}
_SETTINGS = {
    "attacks_alone": ("attacks", "alone"),
    "sneak_attacks": ("attacks", "from Shroud"),
    "is_waylaid": ("is attacked", "in Shroud"),
}
_ALONE = {
    "damages": "deals damage",
    "heals": "heals anything",
    "burns": "burns anything",
    "taxes": "taxes anything",
    "gangs_with": "gangs up with others",
    "knocks_back": "knocks back anything",
}
_PLAYERS = {
    "that_player": "its owner",
    "same_player": "that player",
    "row_owner": "this row's owner",
}
_ACTS = {
    "destroy": "destroy {}",
    "tax": "tax {}",
    "untax": "untax {}",
    "return": "return {} to its owner's hand",
    "reveal": "reveal {}",
    "shroud": "turn {} face down",
    "fight": "have this fight {}",
    "choose": "choose {}",
}
_MOVES = {
    "one_row": "one row",
    "back": "one row back",
    "forward": "one row forward",
    "this_row": "to this row",
    "no_mans_land": "to no man's land",
    "home": "to its owner's front village",
    "any_row": "to any row that it could walk to",
    "two_rows": "up to two rows",
    "own_village": "to one of its owner's villages",
    "anywhere": "to any row",
}


@lru_cache(maxsize=1024)
def ability_text(ability: a.Ability) -> str:
    match ability:
        case a.ClashStanding():
            text = _standing(ability)
        case a.ClashPricing():
            way = "more" if ability.amount > 0 else "less"
            way = way if ability.class_ == "generic" else f"{ability.class_} {way}"
            text = f"{_all(ability.filter)} cost {abs(ability.amount)} {way} to play"
            text += f", to a minimum of {ability.least}" if ability.least else ""
        case a.ClashTriggered(when="is_cast"):
            text = f"spell: {_capital(_body(ability, Antecedents()))}"
        case a.ClashTriggered():
            opening, body = _trigger(ability), _body(ability, Antecedents.of(ability))
            if "that player" in body.lower():
                opening = opening.replace("of each turn", "of each player's turn")
            text = f"{opening}, {body}"
        case a.ClashActivated():
            known = Antecedents.of(ability)
            costs = ["tax"] * ability.tax + [_told(cost, known) for cost in ability.costs]
            text = f"{', '.join(costs) or 'free'}: {_capital(_body(ability, known))}"
        case _:
            assert_never(ability)
    return f"{_capital(text)}."


def effects_text(effects: Iterable[a.Effect]) -> str:
    """For a question about them, in the middle of their ability."""
    return ", then ".join(_effect(effect, "it") for effect in effects)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _all(which: ClashFilter) -> str:
    """The capital of a line's first word marks no subtype, and bare villagers are a building's."""
    words = things(which, True)
    everywhere = (which.side, which.where) == ("any", "anywhere")
    return f"all {words}" if everywhere or words[0].isupper() else words


def _standing(ability: a.ClashStanding) -> str:
    which, given = ability.to.filter, ability.change
    if ability.base:
        return f"villagers here are {given.attack}/{given.defense}/{given.life}"
    if given.shield:
        who = some(1, things(which), "") if which else "this"
        hurt = f"{who} would be dealt damage"
        return f"the first time each turn that {hurt}, prevent {given.shield} of that damage"
    change = changed(ability.change, for_each(ability.per, ""), plural=bool(which), lasting=False)
    text = f"{_all(which) if which else 'this'} {change}"
    if condition := ability.condition:
        return f"{'unless' if condition.unless else 'while'} {holds(condition, '')}, {text}"
    return text


def _trigger(ability: a.ClashTriggered) -> str:
    when = ability.when
    if when in a.TURN_MOMENTS:
        whose = {"yours": "your", "enemy": "each opponent's", "any": "each"}[ability.turn]
        return f"at the {'start' if when == 'turn_starts' else 'end'} of {whose} turn"
    verb, setting = _SETTINGS.get(when, (_MOMENTS.get(when, when.replace("_", " ")), ""))
    verb += f" {setting}" if setting else ""
    if ability.object:
        verb += f"{_LINKS.get(when, ' against' * bool(setting))} "
        verb += some(1, things(ability.object), "")
    elif when in ("enters_row", "leaves_row"):
        verb = "moves into" if ability.by_moving else verb
        verb += PLACES[ability.row].removeprefix("in")
    else:
        verb = _ALONE.get(when, verb)
    verb += " in combat" * ability.in_combat
    who = some(1, things(ability.subject), "") if ability.subject else "this"
    if when in ("has_attacked", "has_defended"):
        return f"after {who} {verb}"
    once = when in ("enters", "dies", "is_sacrificed", "pays", "is_burned") and not ability.subject
    return f"{'when' if once else 'whenever'} {who} {verb}"


def _body(ability: a.ClashScript, known: Antecedents) -> str:
    if ability.choose_one:
        modes = (_sentence(mode, known.copy()) for mode in ability.sentences)
        text = f"choose one: {'; or '.join(modes)}"
    else:
        first, *rest = (_sentence(sentence, known) for sentence in ability.sentences)
        text = ". ".join([first, *map(_capital, rest)])
    return f"{text}. Only once each turn" if ability.once_a_turn else text


def _sentence(sentence: a.ClashSentence, known: Antecedents) -> str:
    text = {"anything": "", "done": "if you do, ", "not_done": "otherwise, "}[sentence.after]
    if condition := sentence.condition:
        text += f"{'unless' if condition.unless else 'if'} {holds(condition, known.words)}, "
    told = ", then ".join(_told(effect, known) for effect in sentence.effects)
    if sentence.optional:
        first = sentence.effects[0]
        has_subject = isinstance(first, a.ClashAlter) or getattr(first, "player", "you") != "you"
        has_subject = has_subject and getattr(first, "verb", "") != "discard_chosen"
        text += "you may choose that " if has_subject else "you may "
    return text + told


def _told(effect: a.Effect, known: Antecedents) -> str:
    text = _effect(effect, known.words)
    known.note(effect)
    return text


def _effect(effect: a.Effect, that: str) -> str:
    if isinstance(effect, a.ClashCards | a.ClashCreate | a.ClashBirth | a.ClashFetch):
        return _untargeted(effect, that)
    whom = picked(effect.to, that)
    match effect:
        case a.ClashDamage():
            size, per = _damage(effect, that)
            return f"deal {size} to {whom}{per}{', ignoring armor' * effect.ignores_armor}"
        case a.ClashHeal():
            size, per = _damage(effect, that)
            return f"heal {size} from {whom}{per}"
        case a.ClashAct():
            return _ACTS[effect.verb].format(whom)
        case a.ClashMove():
            return f"move {whom} {_MOVES[effect.where]}"
        case a.ClashAlter():
            plural = effect.to.count > 1 or whom.startswith("those")
            change = changed(effect.change, for_each(effect.per, that), plural=plural, lasting=True)
            return f"{whom} {change} {UNTIL[effect.until]}"
        case a.ClashCounters():
            counters = some(effect.amount, *(f"{effect.counter} counter{s}" for s in ("", "s")))
            text = f"remove {counters} from" if effect.remove else f"put {counters} on"
            return f"{text} {whom}{for_each(effect.per, that)}"
        case a.ClashSacrifice():
            if effect.to.filter and effect.to.who == "target":
                whom = some(effect.to.count, *(things(effect.to.filter, n) for n in (False, True)))
            return f"{_does(effect.player, 'sacrifice')} {whom}"
    assert_never(effect)


def _damage(effect: a.ClashDamage | a.ClashHeal, that: str) -> tuple[str, str]:
    per = effect.per
    if per and effect.amount == 1 and per.of == "event":
        return "that much damage", ""
    if per and effect.amount == 1 and per.of in ("attack", "defense", "life", "cost"):
        whose = holder(per, that)
        return f"damage equal to the {per.of} of {whose}", ""
    return f"{effect.amount or 'all'} damage", for_each(per, that)


def _untargeted(
    effect: a.ClashCards | a.ClashCreate | a.ClashBirth | a.ClashFetch, that: str
) -> str:
    match effect:
        case a.ClashCards():
            return _cards(effect) + for_each(effect.per, that)
        case a.ClashCreate():
            stats = f"{effect.attack}/{effect.defense}/{effect.life}"
            name = " ".join(filter(None, (stats, effect.class_, effect.name, "token")))
            keywords = [PRINTED[keyword] for keyword in effect.keywords]
            keywords += [f"Range {effect.range}"] if effect.range else []
            text = f"create {some(effect.amount, name, f'{name}s')}"
            text += f" with {joined(keywords)}" if keywords else ""
            return f"{text} {PLACES[effect.where]}{for_each(effect.per, that)}"
        case a.ClashBirth():
            special = {"housed": "in this building", "each_village": "in each village of yours"}
            where = (PLACES | special)[effect.where]
            made = some(effect.amount, "villager", "villagers")
            return f"make {made} {where}{for_each(effect.per, that)}"
        case a.ClashFetch():
            card = some(1, things(effect.filter, cards=True), "")
            goal = "into play" if effect.into_play else "into your hand"
            goal += " in a village of yours" if effect.where == "your_village" else ""
            rest = "on the bottom" if effect.rest == "bottom" else "into your discard pile"
            card = f"up to 1 {card.partition(' ')[2]}" if effect.up_to else card
            return {
                "deck": f"search your deck for {card} and put it {goal}",
                "discard": f"put {card} from your discard pile {goal}",
                "top": f"look at the top {effect.look} cards of your deck, put {card} from "
                f"among them {goal} and the rest {rest}",
            }[effect.pile]
    assert_never(effect)


def _cards(effect: a.ClashCards) -> str:
    cards = some(effect.amount, "card", "cards")
    top = "the top card" if effect.amount == 1 else f"the top {cards}"
    own = "your" if effect.player == "you" else "their"
    if effect.verb == "discard_chosen":
        card = some(1, things(effect.filter or ClashFilter(), cards=True), "")
        whose = _PLAYERS.get(effect.player, effect.player.replace("_", " "))
        return f"look at {whose}'s hand and choose {card} for them to discard"
    verb, rest = {
        "draw": ("draw", cards),
        "discard": ("discard", cards),
        "discard_at_random": ("discard", f"{cards} at random"),
        "mill": ("discard", f"{top} of {own} deck"),
        "scry": ("look", f"at {top} of your deck and put any of them on the bottom"),
        "arrange": ("look", f"at {top} of your deck and put them back in any order"),
        "show_hand": ("show", "you their hand"),
    }[effect.verb]
    return f"{_does(effect.player, verb)} {rest}"


def _does(player: a.Players, verb: str) -> str:
    return verb if player == "you" else f"{_PLAYERS.get(player, player.replace('_', ' '))} {verb}s"
