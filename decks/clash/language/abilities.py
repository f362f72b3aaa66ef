"""Effects, and the triggered, activated and standing abilities that hold them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from decks.clash.language.parts import (
    THAT,
    ClashChange,
    ClashCondition,
    ClashFilter,
    ClashPick,
    ClashTally,
    CounterName,
    Keywords,
    Title,
)
from decks.clash.language.terms import Attack, Defense, Life, VillagerClass
from decks.language.base import Node

Amount = Annotated[int, Meta(ge=1, le=30)]
Few = Annotated[int, Meta(ge=1, le=10)]
Per = Annotated[ClashTally | None, Meta(description="Multiplies the numbers.")]
Players = Literal[
    "you",
    "each_opponent",
    "each_player",
    "target_opponent",
    "target_player",
    "that_player",
    "same_player",
    "row_owner",
]
"""`that_player` owns the piece that was last named, and `same_player` was last named.
`row_owner` has the village in this card's row."""
Moment = Literal[
    "turn_starts",
    "turn_ends",
    "enters",
    "dies",
    "is_sacrificed",
    "is_burned",
    "attacks",
    "is_attacked",
    "fights",
    "survives",
    "kills",
    "burns",
    "damages",
    "is_damaged",
    "heals",
    "is_healed",
    "moves",
    "enters_row",
    "leaves_row",
    "is_revealed",
    "is_shrouded",
    "makes_villager",
    "is_housed",
    "devours",
    "guards",
    "gangs_up",
    "gangs_with",
    "attacks_alone",
    "sneak_attacks",
    "charges",
    "is_waylaid",
    "has_attacked",
    "has_defended",
    "knocks_back",
    "is_played",
    "is_cast",
    "taxes",
    "pays",
]

TURN_MOMENTS = ("turn_starts", "turn_ends")
GANG_MOMENTS = ("gangs_up", "gangs_with")
ATTACK_MOMENTS = ("attacks", *GANG_MOMENTS, "attacks_alone", "sneak_attacks", "charges")
COMBAT_MOMENTS = (*ATTACK_MOMENTS, "is_attacked", "is_waylaid", "fights")
BEFORE_DAMAGE = (*COMBAT_MOMENTS, "guards")
AFTER_COMBAT = ("has_attacked", "has_defended", "knocks_back")
WOUNDING_MOMENTS = ("dies", "kills", "damages", "is_damaged")
SIZED_MOMENTS = ("damages", "is_damaged", "heals", "is_healed")
PAIRED_MOMENTS = (
    *COMBAT_MOMENTS,
    *AFTER_COMBAT,
    "kills",
    "burns",
    "damages",
    "heals",
    "devours",
    "taxes",
)
"""Those in which a second piece can be named."""


class ClashOperation(Node, frozen=True, kw_only=True, tag_field="op"):
    """An effect. It passes over a piece that has left play, or that it cannot act on."""


class ClashDamage(ClashOperation, frozen=True, kw_only=True, tag="damage"):
    """Armor comes off it, unless it `ignores_armor` or its card has Bypass."""

    to: ClashPick
    amount: Amount
    per: Per = None
    ignores_armor: bool = False


class ClashHeal(ClashOperation, frozen=True, kw_only=True, tag="heal"):
    """Removes damage."""

    to: ClashPick
    amount: Annotated[int, Meta(ge=0, le=30, description="0 heals it all.")]
    per: Per = None


class ClashAct(ClashOperation, frozen=True, kw_only=True, tag="act"):
    """`return` is to its owner's hand. In a `fight`, this card and it wound each other.

    `choose` only names a piece for what follows.
    """

    verb: Literal["destroy", "tax", "untax", "return", "reveal", "shroud", "fight", "choose"]
    to: ClashPick


class ClashMove(ClashOperation, frozen=True, kw_only=True, tag="move"):
    """Moves a unit without taxing it. `back` is a step towards its owner's side.

    `any_row` and `two_rows` are as it could walk.
    """

    to: ClashPick
    where: Literal[
        "one_row",
        "back",
        "forward",
        "this_row",
        "no_mans_land",
        "home",
        "any_row",
        "two_rows",
        "own_village",
        "anywhere",
    ]


class ClashAlter(ClashOperation, frozen=True, kw_only=True, tag="alter"):
    """Changes a piece for a time."""

    to: ClashPick
    change: ClashChange
    per: Per = None
    until: Literal[
        "combat_ends",
        "turn_ends",
        "your_next_turn",
        "your_next_turn_ends",
        "its_next_turn_ends",
        "forever",
    ]


class ClashCounters(ClashOperation, frozen=True, kw_only=True, tag="counters"):
    """Puts named counters on a piece, or takes them off."""

    to: ClashPick
    counter: CounterName
    amount: Few = 1
    per: Per = None
    remove: bool = False


class ClashCards(ClashOperation, frozen=True, kw_only=True, tag="cards"):
    """`mill` discards from the deck. `scry` looks at its top and may put cards on the bottom.

    `arrange` puts them back in any order. In `discard_chosen`, you see the hand and pick the card.
    """

    verb: Literal[
        "draw",
        "discard",
        "discard_at_random",
        "mill",
        "scry",
        "show_hand",
        "arrange",
        "discard_chosen",
    ]
    player: Players = "you"
    amount: Few = 1
    per: Per = None
    filter: Annotated[ClashFilter | None, Meta(description="For `discard_chosen`.")] = None


class ClashSacrifice(ClashOperation, frozen=True, kw_only=True, tag="sacrifice"):
    """Each player chooses among their own. Villages and set-aside heroes are never sacrificed."""

    to: ClashPick
    player: Players = "you"


class ClashCreate(ClashOperation, frozen=True, kw_only=True, tag="create"):
    """Makes token units, taxed."""

    name: Title
    attack: Attack
    defense: Defense
    life: Life
    keywords: Keywords = ()
    range: Annotated[int, Meta(ge=0, le=5)] = 0
    amount: Few = 1
    per: Per = None
    where: Literal["this_row", "that_row", "no_mans_land", "your_village"] = "this_row"
    class_: VillagerClass | None = field(name="class", default=None)


class ClashBirth(ClashOperation, frozen=True, kw_only=True, tag="villagers"):
    """Makes villagers in villages of yours, as far as they have room."""

    amount: Few = 1
    per: Per = None
    where: Literal["this_row", "your_village", "each_village", "housed"] = "this_row"


class ClashFetch(ClashOperation, frozen=True, kw_only=True, tag="fetch"):
    """Takes one card from your deck, your discard pile or the top `look` cards of your deck."""

    pile: Literal["deck", "discard", "top"]
    filter: ClashFilter
    look: Annotated[int, Meta(ge=0, le=10)] = 0
    into_play: Annotated[bool, Meta(description="Into `where`, and not your hand.")] = False
    where: Literal["this_row", "your_village"] = "this_row"
    rest: Annotated[Literal["bottom", "discard"], Meta(description="Of the top cards.")] = "bottom"
    up_to: Annotated[bool, Meta(description="You may leave the discard pile alone.")] = False


Effect = (
    ClashDamage
    | ClashHeal
    | ClashAct
    | ClashMove
    | ClashAlter
    | ClashCounters
    | ClashCards
    | ClashSacrifice
    | ClashCreate
    | ClashBirth
    | ClashFetch
)


class ClashSentence(Node, frozen=True, kw_only=True):
    """Effects that happen together or not at all."""

    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=4)]
    condition: ClashCondition | None = None
    optional: bool = False
    after: Annotated[
        Literal["anything", "done", "not_done"],
        Meta(description="Whether the sentence before must have happened, or must not."),
    ] = "anything"


class ClashKindOfAbility(Node, frozen=True, kw_only=True, cache_hash=True, tag_field="type"):
    """An ability works while its card is in play."""


class ClashScript(ClashKindOfAbility, frozen=True, kw_only=True):
    """Using it turns a face-down card face up."""

    sentences: Annotated[tuple[ClashSentence, ...], Meta(min_length=1, max_length=6)]
    choose_one: Annotated[bool, Meta(description="Only one sentence is carried out.")] = False
    once_a_turn: bool = False


class ClashTriggered(ClashScript, frozen=True, kw_only=True, tag="triggered"):
    """It happens after the action that sets it off. One about combat comes before the damage.

    A unit card with `is_cast` is a spell: it arrives in the row that pays, but never enters play.
    """

    when: Moment
    subject: Annotated[ClashFilter | None, Meta(description="If left out: this card.")] = None
    object: Annotated[ClashFilter | None, Meta(description="What it attacks or kills.")] = None
    turn: Literal["yours", "enemy", "any"] = "yours"
    row: Annotated[
        Literal["this_row", "no_mans_land", "your_village", "enemy_village"],
        Meta(description="The row that is entered or left."),
    ] = "this_row"
    in_combat: Annotated[bool, Meta(description="Only when a combat's damage causes it.")] = False
    by_moving: Annotated[bool, Meta(description="Being played in the row is not enough.")] = False


class ClashActivated(ClashScript, frozen=True, kw_only=True, tag="activated"):
    """Its player uses it on their own turn, by paying all of its costs."""

    tax: bool = False
    costs: Annotated[tuple[Effect, ...], Meta(max_length=3)] = ()


class ClashStanding(ClashKindOfAbility, frozen=True, kw_only=True, tag="standing"):
    """A change that holds all the time. Face down, a card changes only itself.

    Its `shield` works once each turn, on the first wound to any of its pieces.
    """

    to: ClashPick
    change: ClashChange
    per: Per = None
    condition: ClashCondition | None = None
    base: Annotated[bool, Meta(description="Its stats replace those that a village gives.")] = False


class ClashPricing(ClashKindOfAbility, frozen=True, kw_only=True, tag="pricing"):
    """Changes one part of what cards cost to play."""

    filter: ClashFilter
    amount: Annotated[int, Meta(ge=-5, le=5)]
    least: Annotated[int, Meta(ge=0, le=5, description="It lowers no cost below this.")] = 0
    class_: VillagerClass = field(name="class", default="generic")


Ability = ClashTriggered | ClashActivated | ClashStanding | ClashPricing


_CHOSEN_WAYS = (
    "one_row",
    "forward",
    "any_row",
    "two_rows",
    "anywhere",
    "own_village",
    "your_village",
)
_OWN_MOVES = (
    *ATTACK_MOMENTS,
    "has_attacked",
    "knocks_back",
    "enters",
    "is_played",
    "is_cast",
    "pays",
    "burns",
    "moves",
    "makes_villager",
    "is_housed",
    "devours",
)


def effects_of(ability: Ability) -> Iterator[Effect]:
    if isinstance(ability, ClashActivated):
        yield from ability.costs
    if isinstance(ability, ClashScript):
        for sentence in ability.sentences:
            yield from sentence.effects


def is_spell(abilities: Iterable[Ability]) -> bool:
    return any(isinstance(each, ClashTriggered) and each.when == "is_cast" for each in abilities)


def can_ask_out_of_turn(ability: Ability) -> bool:
    """Whether it can put a question to a player who is not moving."""
    if not isinstance(ability, ClashScript):
        return False
    asks = ability.choose_one or any(sentence.optional for sentence in ability.sentences)
    for effect in effects_of(ability):
        pick, player = getattr(effect, "to", None), getattr(effect, "player", "you")
        chosen = getattr(effect, "verb", "") in ("discard", "scry", "arrange")
        chosen = chosen or isinstance(effect, ClashFetch) or bool(pick and pick.who == "target")
        if chosen and player != "you":
            return True
        chosen = chosen or getattr(effect, "verb", "") == "discard_chosen"
        row = getattr(effect, "where", "") in _CHOSEN_WAYS
        asks = asks or chosen or row or player.startswith("target")
    if not isinstance(ability, ClashTriggered) or ability.when in TURN_MOMENTS:
        return asks and isinstance(ability, ClashTriggered) and ability.turn != "yours"
    own = ability.subject is None or ability.subject.side == "yours"
    return asks and not (own and ability.when in _OWN_MOVES)


def is_harmful(effect: Effect) -> bool:
    """Whether a player would sooner see it done to an enemy."""
    match effect:
        case ClashAct():
            return effect.verb not in ("untax", "shroud")
        case ClashAlter():
            return weakens(effect.change)
        case ClashCards():
            return effect.verb not in ("draw", "scry", "arrange")
        case ClashCounters():
            return effect.remove
    return isinstance(effect, ClashDamage | ClashSacrifice | ClashMove)


def chooses_a_victim(ability: Ability, choice: Effect) -> bool:
    """For a `choose`: whether the first thing that is done to its piece is harmful."""
    effects = [*effects_of(ability)]
    later = effects[effects.index(choice) + 1 :]
    return next((is_harmful(e) for e in later if getattr(e, "to", None) == THAT), True)


def weakens(change: ClashChange) -> bool:
    stats = change.attack + change.defense + change.life + change.range - change.damage_taken
    return stats < 0 or bool(change.loses) or not HINDRANCES.isdisjoint(change.rules)


HINDRANCES = frozenset(
    [
        "cannot_move",
        "cannot_attack",
        "cannot_burn",
        "cannot_hit_back",
        "cannot_be_healed",
        "cannot_be_sacrificed",
        "does_not_untax",
        "cannot_invade",
        "cannot_be_face_down",
        "has_no_armor",
        "is_doomed",
        "cannot_gang",
    ]
)
