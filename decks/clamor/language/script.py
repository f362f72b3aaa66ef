"""The parts that combine into whatever a card does. Rules text is read into them.

The engine, the printer and the bots know only these. `lowering` turns the older fields into them.
"""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from decks.clamor.language.terms import AnyKeyword, Cost, Element, Number
from decks.clamor.language.vocabulary import Happening, Quality, Recalled, Rule, Stat, Verb
from decks.language.base import CardKey, Node

Small = Annotated[int, Meta(ge=0, le=30)]
Label = Annotated[str, Meta(max_length=40)]
Words = Annotated[tuple[AnyKeyword, ...], Meta(max_length=8)]
Lasts = Literal["turn", "round", "next_turn", "forever", "combat", "next_round", "strike", "source"]
"""`strike` is for the boss's next strike, and `source` while the card itself is in play."""
Zone = Literal["battlefield", "stack", "graveyard", "hand", "deck", "seen", "recovery"]


class Part(Node, frozen=True, kw_only=True, omit_defaults=True):
    """A part of a script."""


class ScriptTrait(Part, frozen=True, kw_only=True):
    """A card passes if it has any of these qualities or `subtypes`, or if `negated`, none."""

    any_of: Annotated[tuple[Quality, ...], Meta(max_length=8)] = ()
    subtypes: Label = ""
    negated: bool = False


class ScriptBound(Part, frozen=True, kw_only=True):
    """A card passes if its stat is within these bounds. So does a player, where no cards do."""

    stat: Literal["power", "toughness", "cost", "clamor", "counters", "life"]
    counter: Label = ""
    at_least: ScriptAmount | None = None
    at_most: ScriptAmount | None = None


class ScriptFilter(Part, frozen=True, kw_only=True):
    """Cards in a zone that pass every test, with the `players` and the `boss` if asked for.

    `seen` holds the cards being looked at. On the battlefield, Sources count only if named.
    `other` leaves out the card itself and earlier targets.
    """

    cards: bool = True
    players: bool = False
    boss: bool = False
    zone: Zone = "battlefield"
    whose: ScriptNamed | None = None
    other: bool = False
    traits: Annotated[tuple[ScriptTrait, ...], Meta(max_length=8)] = ()
    bounds: Annotated[tuple[ScriptBound, ...], Meta(max_length=4)] = ()


class ScriptNamed(Part, frozen=True, kw_only=True, tag_field="is", tag="named"):
    """Something already known, or with `its`, that thing's controller or owner.

    `that` and `other` are the subject and the object of a trigger's event. `result` is what a step
    last chose, moved or made, and `paid` what was given as a cost. `they` is the player carrying
    out the step, and `affected` each thing that it acts on. For a boss, `you` is its prey.
    `defending` is whom this card or its bearer attacks, or failing that, each attacked player.
    """

    word: Literal[
        "you",
        "opponents",
        "they",
        "self",
        "bearer",
        "boss",
        "target",
        "that",
        "other",
        "that_player",
        "result",
        "paid",
        "affected",
        "active",
        "defending",
    ] = "you"
    slot: Annotated[int, Meta(ge=0, le=5, description="Which target, from 0.")] = 0
    its: Literal["controller", "owner"] | None = None


class ScriptPick(Part, frozen=True, kw_only=True, tag_field="is", tag="picked"):
    """Things that pass a filter: all, some `chosen` on resolving, or the one with most of a stat.

    Ties go to the oldest permanent, the newest dead card or the first player clockwise from you.
    """

    among: ScriptFilter
    how: Literal["each", "chosen", "random", "first", "most", "least"] = "each"
    stat: Stat = "power"
    count: Small = 1
    up_to: bool = False
    ordered: Annotated[bool, Meta(description="The order of picking matters.")] = False


Things = ScriptNamed | ScriptPick


class ScriptCount(Part, frozen=True, kw_only=True):
    """X, the size of a trigger's `event`, how many `things` there are, or the sum of their stat.

    `only` narrows the things. A player's `turn` is 1 while it is theirs. `times` is how often
    one of these `happened` to them this turn, with `only` narrowing its object, and `sum` is the
    size of those events. `dealt` is the damage or the loss of life of the last such step.
    """

    what: Literal["things", "x", "event", "times", "sum", "dealt", Stat] = "things"
    of: Things | None = None
    only: ScriptFilter | None = None
    counter: Label = ""
    happened: Annotated[tuple[Recalled, ...], Meta(max_length=2)] = ()


class ScriptAmount(Part, frozen=True, kw_only=True):
    """A number. With `per`, it counts once for `every` so many of that, up to `cap`."""

    number: Annotated[int, Meta(ge=-120, le=120)] = 1
    per: ScriptCount | None = None
    every: Annotated[int, Meta(ge=1, le=30)] = 1
    round_up: bool = False
    plus: Annotated[int, Meta(ge=-30, le=30)] = 0
    cap: Annotated[int, Meta(ge=1, le=30)] | None = None


class ScriptCheck(Part, frozen=True, kw_only=True):
    """Holds while a count is within bounds."""

    count: ScriptCount
    at_least: ScriptAmount | None = None
    at_most: ScriptAmount | None = None


Checks = Annotated[tuple[ScriptCheck, ...], Meta(max_length=3)]
ONE, ZERO, YOU = ScriptAmount(), ScriptAmount(number=0), ScriptNamed()


class ScriptTarget(Part, frozen=True, kw_only=True):
    """What is chosen on casting or using the card, or as its trigger begins."""

    among: ScriptFilter
    fewest: Small = 1
    most: Annotated[int, Meta(ge=1, le=30)] = 1


class Operation(Part, frozen=True, kw_only=True, tag_field="do"):
    """One step. Things that it cannot act on are passed over."""


class ScriptAct(Operation, frozen=True, kw_only=True, tag="act"):
    """Do a verb to players or cards.

    `banish` exiles until this card leaves, and `borrow` exiles for you to play. `to_owner` returns
    a card to its owner's battlefield. `hold` makes a card miss its next untap phase, and `freeze`
    taps it too. `copy_anew` copies a spell with new targets, `duplicate` makes a token copy, and
    with `become` this card turns into a copy. `equip` attaches Equipment `onto` a creature, and
    `lure` makes a player the prey. What is borrowed or plundered may be played `until` then.
    `pick_number` has a player choose X, up to the amount.
    """

    verb: Verb
    to: Things = YOU
    amount: ScriptAmount = ONE
    onto: ScriptNamed | None = None
    until: Literal["turn", "next_turn"] | None = None


class ScriptDamage(Operation, frozen=True, kw_only=True, tag="damage"):
    """This card, or the creature `by`, deals damage. `divided` damage is shared among targets."""

    to: Things
    amount: ScriptAmount = ONE
    by: ScriptNamed | None = None
    divided: bool = False


class ScriptFight(Operation, frozen=True, kw_only=True, tag="fight"):
    """Two creatures, or a creature and the boss, deal their power to each other."""

    to: ScriptNamed
    against: ScriptNamed


class ScriptChange(Operation, frozen=True, kw_only=True, tag="change"):
    """Change stats and keywords. The boss's power is its attack, and its toughness its health."""

    to: Things
    power: ScriptAmount = ZERO
    toughness: ScriptAmount = ZERO
    sets: Literal["both", "power", "toughness"] | None = None
    keywords: Words = ()
    loses: Words = ()
    lasts: Lasts = "forever"


class ScriptCounters(Operation, frozen=True, kw_only=True, tag="counters"):
    """Put counters on a permanent, or `remove` them. `+1/+1` and the like change its stats."""

    to: Things
    counter: Label = "+1/+1"
    amount: ScriptAmount = ONE
    remove: bool = False


class ScriptCreate(Operation, frozen=True, kw_only=True, tag="create"):
    """Players create creature tokens."""

    token: CardKey
    to: Things = YOU
    amount: ScriptAmount = ONE
    tapped: bool = False


class ScriptMana(Operation, frozen=True, kw_only=True, tag="mana"):
    """Add mana of any one of these elements. It lasts the turn."""

    makes: Annotated[tuple[Element, ...], Meta(min_length=1, max_length=4)]
    amount: Annotated[int, Meta(ge=1, le=10)] = 1


class ScriptPay(Operation, frozen=True, kw_only=True, tag="pay"):
    """Pay mana and life, if both can be paid."""

    mana: Cost = Cost()
    life: Number = 0


class ScriptShield(Operation, frozen=True, kw_only=True, tag="shield"):
    """Change damage that is dealt `to` and `by` these things, or to and by any.

    With `of`, it changes the clamor or the life that players gain instead.
    """

    how: Literal["prevent_all", "prevent", "prevent_next", "add", "double"] = "prevent_all"
    amount: Annotated[int, Meta(ge=1, le=30)] = 1
    to: Things | None = None
    by: Things | None = None
    combat: bool = False
    of: Literal["damage", "clamor", "life"] = "damage"
    lasts: Lasts = "forever"


class ScriptPricing(Operation, frozen=True, kw_only=True, tag="pricing"):
    """These spells, or else this card itself, cost more Neutral pips. A negative amount is less.

    It can be `of` their Clamor, and then of `sources` too, or of attaching Equipment. With `once`,
    it is for the next such card.
    """

    spells: ScriptFilter | None = None
    of: Literal["mana", "clamor", "attach"] = "mana"
    sources: bool = False
    once: bool = False
    amount: ScriptAmount = ONE
    lasts: Lasts = "forever"


class ScriptBan(Operation, frozen=True, kw_only=True, tag="ban"):
    """Forbid something: for fights and spells, with those `among`, or `unless` with those.

    What cannot `die` is exiled instead. Banning a limit lifts it, that on Sources by one.
    """

    to: Things
    what: Rule
    among: ScriptFilter | None = None
    unless: bool = False
    lasts: Lasts = "forever"


class ScriptIf(Operation, frozen=True, kw_only=True, tag="if"):
    """Do one thing if every check holds, and otherwise another."""

    checks: Checks
    then: Steps
    otherwise: Steps = ()


class ScriptMay(Operation, frozen=True, kw_only=True, tag="may"):
    """Offer some steps. `then` follows if they are taken, and `otherwise` if not.

    If `forced`, they are taken whenever the first can be.
    """

    steps: Steps
    then: Steps = ()
    otherwise: Steps = ()
    forced: bool = False


class ScriptBy(Operation, frozen=True, kw_only=True, tag="by"):
    """Each of these players in turn carries out the steps, and makes their choices."""

    to: Things
    steps: Steps


class ScriptLater(Operation, frozen=True, kw_only=True, tag="later"):
    """Do something as this turn ends, or as your next one starts."""

    steps: Steps
    when: Literal["turn_ends", "turn_starts"] = "turn_ends"


class ScriptWatch(Operation, frozen=True, kw_only=True, tag="watch"):
    """A trigger that lasts for a time, or only until it is set off `once`."""

    when: Annotated[tuple[Happening, ...], Meta(min_length=1, max_length=3)]
    subject: Things
    steps: Steps
    other: Things | None = None
    once: bool = False
    lasts: Lasts = "turn"


class ScriptMode(Operation, frozen=True, kw_only=True, tag="mode"):
    """Done if it was among the modes picked, which happens before the targets are."""

    steps: Steps


Step = (
    ScriptAct
    | ScriptDamage
    | ScriptFight
    | ScriptChange
    | ScriptCounters
    | ScriptCreate
    | ScriptMana
    | ScriptPay
    | ScriptShield
    | ScriptPricing
    | ScriptBan
    | ScriptIf
    | ScriptMay
    | ScriptBy
    | ScriptLater
    | ScriptWatch
    | ScriptMode
)
Steps = Annotated[tuple[Step, ...], Meta(max_length=10, description="Carried out in order.")]


class ScriptCost(Part, frozen=True, kw_only=True):
    """What using an ability or casting a spell takes. `gives` are steps such as a sacrifice."""

    mana: Cost = Cost()
    clamor: Number = 0
    life: Number = 0
    tap: bool = False
    gives: Steps = ()


class Paragraph(Part, frozen=True, kw_only=True, tag_field="type"):
    """One line of a card."""


class Resolving(Paragraph, frozen=True, kw_only=True):
    """Where its steps are modes, from `fewest_modes` to `most_modes` of them are picked."""

    steps: Steps
    targets: Annotated[tuple[ScriptTarget, ...], Meta(max_length=6)] = ()
    fewest_modes: Annotated[int, Meta(ge=1, le=5)] = 1
    most_modes: Annotated[int, Meta(ge=1, le=10)] = 1


class ScriptSpell(Resolving, frozen=True, kw_only=True, tag="spell"):
    """What an Action, a Reaction, a behaviour or a treasure does."""


class ScriptTrigger(Resolving, frozen=True, kw_only=True, tag="trigger"):
    """Happens by itself when `subject` does something, to `other` if that is given."""

    when: Annotated[tuple[Happening, ...], Meta(min_length=1, max_length=3)]
    subject: Things | None = None
    other: Things | None = None
    checks: Checks = ()
    once_per_turn: bool = False


class ScriptAbility(Resolving, frozen=True, kw_only=True, tag="ability"):
    """Used by paying its cost, at Reaction speed unless `main_only`. It takes effect at once."""

    cost: ScriptCost
    checks: Checks = ()
    once_per_turn: bool = False
    main_only: bool = False
    from_graveyard: bool = False


class ScriptStatic(Paragraph, frozen=True, kw_only=True, tag="static"):
    """Changes, shields, pricings and bans that hold while the card is in play and the checks do."""

    steps: Steps
    checks: Checks = ()


class ScriptEntry(Paragraph, frozen=True, kw_only=True, tag="entry"):
    """Done as the card enters, before anything can happen to it: counters, or becoming a copy."""

    steps: Steps


class ScriptKeywords(Paragraph, frozen=True, kw_only=True, tag="keywords"):
    """Keywords beyond those of the `keywords` field. `keywords` here are the keys of your own."""

    words: Words = ()
    keywords: Annotated[tuple[CardKey, ...], Meta(max_length=4)] = ()


class ScriptCasting(Paragraph, frozen=True, kw_only=True, tag="casting"):
    """An additional cost, or what must hold for the card to be cast."""

    cost: ScriptCost = ScriptCost()
    checks: Checks = ()


class ScriptRecast(Paragraph, frozen=True, kw_only=True, tag="recast"):
    """It may be cast from your graveyard, for its own cost or for `mana`, and is then exiled."""

    mana: Cost | None = None


Line = (
    ScriptSpell
    | ScriptTrigger
    | ScriptAbility
    | ScriptStatic
    | ScriptEntry
    | ScriptKeywords
    | ScriptCasting
    | ScriptRecast
)
Script = Annotated[
    tuple[Line, ...],
    Meta(max_length=12, description="What rules text is read into. Write `rules_text` instead."),
]
