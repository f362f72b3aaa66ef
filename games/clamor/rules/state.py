"""A match of Clamor as plain data. Cards in hands and decks are only keys, with no ids."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from decks.clamor.language.script import Lasts
from decks.clamor.language.terms import AnyKeyword
from games.engine.state import State

STARTING_LIFE = 30
HAND_SIZE = 7
BOSS = "boss"
"""How an option or an attack refers to the boss, beside `card:17` and `seat:1`."""

Phase = Literal[
    "mulligan",
    "first_main",
    "attackers_declared",
    "blocking",
    "blockers_declared",
    "second_main",
    "end",
    "between_turns",
    "behaviour",
    "healing",
    "strike",
    "first_untap",
]


class Placed(Struct, frozen=True, array_like=True, gc=False):
    """A face-up card in a graveyard, in exile or in Recovery."""

    id: int
    key: str
    owner: int
    thief: int | None = None
    """Who may play it from exile."""
    keeper: int | None = None
    """The card whose leaving brings it back from exile."""
    until: int | None = None
    """The thief may play it until this turn ends, or with `own_turn`, their first from then."""
    own_turn: bool = False


class Held(Struct, frozen=True, array_like=True, gc=False):
    """A card of a hand or a deck. With an id, it is out of that zone while an effect resolves."""

    id: int
    key: str
    owner: int
    zone: str
    viewers: tuple[int, ...] | None = ()
    """Who knows it, or `None` for everyone."""
    picked: bool = False


class Ref(Struct, frozen=True, array_like=True, gc=False):
    """A thing as it was when an effect came to mean it. A player's id is below 0."""

    id: int
    key: str = ""
    seat: int | None = None
    owner: int | None = None
    share: int = 1
    slot: int = 0


class Bonus(Struct, frozen=True, array_like=True, gc=False):
    power: int
    toughness: int
    keywords: tuple[AnyKeyword, ...]
    lasts: Lasts
    loses: tuple[AnyKeyword, ...] = ()
    base: tuple[int | None, int | None] = (None, None)
    until: int | None = None
    """Whose next turn ends it, the card whose leaving does, or the round before its strike."""


class Permanent(Struct, array_like=True, gc=False):
    id: int
    key: str
    owner: int
    controller: int
    arrived: int
    """The turn on which it came under its controller."""
    tapped: bool = False
    damage: int = 0
    bonuses: tuple[Bonus, ...] = ()
    bearer: int | None = None
    uses: tuple[int, ...] = ()
    """The place among its activated abilities of each one used this turn."""
    frozen: bool = False
    lender: int | None = None
    """Who takes it back when the turn ends."""
    keepers: tuple[int, ...] = ()
    """Those from whom it was taken for good, the latest last."""
    counters: tuple[tuple[str, int], ...] = ()
    original: str | None = None
    """For a copy, the key of the card that it really is, or "" if it is a token."""
    doomed: bool = False
    """Whether Deathtouch has damaged it."""
    x: int = 0


class Departed(Struct, frozen=True, array_like=True, gc=False):
    """A permanent, or a stand-in for a boss, as it was when it left the battlefield this turn."""

    card: Permanent
    power: int
    toughness: int
    corpse: int | None = None
    keywords: tuple[AnyKeyword, ...] = ()


class Aim(Struct, frozen=True, array_like=True, gc=False):
    """A chosen target, and how many times it was picked: its share of any divided damage."""

    target: str
    share: int = 1
    slot: int = 0


class Spell(Struct, frozen=True, array_like=True, gc=False):
    id: int
    key: str
    owner: int
    controller: int
    aims: tuple[Aim, ...] = ()
    x: int = 0
    modes: tuple[int, ...] = ()
    paid: tuple[Ref, ...] = ()
    recast: bool = False
    """Whether it came from the graveyard, and so goes to exile."""
    lost_boss: bool = False
    """Whether it was aimed at a boss that has gone."""
    returning: bool = False
    """Whether it is an Ascendant that comes back from Recovery."""


class Draft(Struct, frozen=True, array_like=True, gc=False):
    """A move being made in private steps. `card` is `None` for a card in hand."""

    verb: str
    key: str = ""
    card: int | None = None
    ability: int = 0
    aims: tuple[Aim, ...] = ()
    victim: int | None = None
    """A sacrifice, in snapshots from before `given`."""
    x: int | None = None
    modes: tuple[int, ...] = ()
    slots: tuple[int, ...] = ()
    """The targets that are settled."""
    asking: int = 0
    given: tuple[str, ...] | None = None
    """The answer to the choice among its costs."""


class Frame(Struct, array_like=True, gc=False):
    """A line of a card being carried out or waiting to be, and what its words refer to."""

    key: str
    card: int | None
    you: int
    line: int = 0
    source: Ref | None = None
    by_boss: bool = False
    x: int = 0
    modes: tuple[int, ...] = ()
    targets: tuple[Ref, ...] = ()
    that: Ref | None = None
    other: Ref | None = None
    player: int | None = None
    amount: int = 0
    result: tuple[Ref, ...] = ()
    paid: tuple[Ref, ...] = ()
    affected: Ref | None = None
    todo: tuple[tuple[int, int | None], ...] = ()
    """Each step's place among the card's, and who carries it out if not `you`."""
    actor: int | None = None
    answer: tuple[str, ...] | None = None
    draft: Draft | None = None
    """A trigger's modes and targets, while they are being picked."""
    begun: bool = False
    entering: bool = False
    """Whether this is done as its card enters, so that the card cannot die first."""
    in_hand: bool = False
    """Whether its card is still in the hand, and so cannot be discarded to pay for itself."""
    spell: Spell | None = None
    """The card to put away at the end."""
    dealt: int = 0

    @property
    def chooser(self) -> int:
        return self.you if self.actor is None else self.actor


class Lasting(Struct, frozen=True, array_like=True, gc=False):
    """A shield, a pricing or a ban that outlasts its frame, or steps that are put off."""

    frame: Frame
    step: int
    lasts: str
    left: int = 0


class Attack(Struct, frozen=True, array_like=True, gc=False):
    attacker: int
    target: str
    blockers: tuple[int, ...] = ()
    blocked: bool = False


class SealedBlocks(Struct, frozen=True, array_like=True, gc=False):
    seat: int
    pairs: tuple[tuple[int, int], ...]
    """A blocker and its attacker, in the order declared."""


class Window(Struct, frozen=True, array_like=True, gc=False):
    asked: tuple[int, ...]
    later: tuple[int, ...] = ()
    """Seats whose chance comes once the one that leads a combat window has passed."""
    spent: tuple[int, ...] = ()
    """Seats that have cast their one Reaction."""


class LivingBoss(Struct, array_like=True, gc=False):
    id: int
    key: str
    health: int
    full_health: int
    attack: int
    prey: int
    behaviours: tuple[str, ...]
    """Those not yet flipped, the next one last."""
    resound: bool = False
    bonuses: tuple[Bonus, ...] = ()
    extra_attack: int = 0
    """How much of `attack` comes from `bonuses` and static abilities."""
    keywords: tuple[AnyKeyword, ...] = ()
    """As of the last check. Snapshots from before bosses had abilities have none."""
    uses: tuple[int, ...] = ()


class Player(Struct, array_like=True, gc=False):
    seat: int
    ascendant: str | None
    deck: list[str]
    """The top card is last."""
    hand: list[str] = []
    """The newest card is last."""
    sources: list[Permanent] = []
    graveyard: tuple[Placed, ...] = ()
    recovery: Placed | None = None
    life: int = STARTING_LIFE
    clamor: int = 0
    bells: int = 0
    """How many of the thresholds, which are passed in order, can no longer ring."""
    scars: int = 0
    deaths: int = 0
    ascended: bool = False
    """Whether the Ascendant has ever entered the battlefield."""
    mulligans: int = 0
    opening: Literal["deciding", "bottoming", "kept"] = "kept"
    bottomed: int = 0
    """How many cards at the bottom of the deck this player put there, and so knows."""
    shown: tuple[str, ...] = ()
    """Cards in hand that everyone saw go there."""
    draft: Draft | None = None
    mana: tuple[int, ...] = ()
    """Mana that an effect added this turn, each as the bits of what it can be."""

    def clone(self) -> Self:
        twin = replace(self)
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.sources = [replace(source) for source in self.sources]
        return twin


class ClamorState(State, kw_only=True):
    players: list[Player]
    phase: Phase = "mulligan"
    starter: int = 0
    source_played: bool = False
    permanents: list[Permanent] = []
    """Everyone's creatures and artifacts, oldest first."""
    exile: tuple[Placed, ...] = ()
    stack: tuple[Spell, ...] = ()
    window: Window | None = None
    attacks: tuple[Attack, ...] = ()
    striking: bool = False
    """Whether the combat under way is the boss's strike."""
    defenders: tuple[int, ...] = ()
    """Seats that have still to choose their blocks."""
    sealed: tuple[SealedBlocks, ...] = ()
    mourned: tuple[Placed, ...] = ()
    """Dead Ascendants whose owners have still to choose between graveyard and Recovery."""
    boss: LivingBoss | None = None
    ringers: tuple[int, ...] = ()
    """Bells that wait for a boss, oldest first."""
    boss_deck: tuple[str, ...] = ()
    treasure_deck: tuple[str, ...] = ()
    treasures_drawn: tuple[str, ...] = ()
    last_id: int = 0
    stamp: int = 0
    """Counts the public happenings after which a window is asked afresh."""
    lingers: bool = False
    """Whether a main phase waits although it can only be ended, so that a scenario can look."""
    frames: list[Frame] = []
    """What is resolving, and the triggers behind it. Between moves, only while one is `asked`."""
    asked: int | None = None
    agenda: tuple[tuple[str, int], ...] = ()
    """What follows once the frames are done: a name in `flow`, and a seat."""
    steps: int = 0
    """Triggers since the table was last settled, kept so that questions cannot hide a loop."""
    held: tuple[Held, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    departed: tuple[Departed, ...] = ()
    decked_out: tuple[int, ...] = ()
    slayer: int | None = None
    struck_first: bool = False
    """Whether those with First strike have dealt their damage in this combat."""
    loud: bool = False
    """Whether this combat has made its point of clamor."""
    combat_begun: bool = False
    extra_sources: int = 0
    history: tuple[tuple[str, Ref, Ref | None, int], ...] = ()
    """This turn's events that some card looks back on: subject, object and size."""

    @property
    def in_a_turn(self) -> bool:
        between = ("behaviour", "healing", "strike", "first_untap")
        return not self.striking and self.phase not in between

    def clone(self) -> Self:
        twin = super().clone()
        twin.players = [player.clone() for player in self.players]
        twin.permanents = [replace(permanent) for permanent in self.permanents]
        twin.frames = [replace(frame) for frame in self.frames]
        twin.boss = self.boss and replace(self.boss)
        return twin

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id


Thing = Player | LivingBoss | Permanent | Spell | Placed | Held
"""Anything that an effect can act on."""


def reference(thing: Thing) -> str:
    if isinstance(thing, Player):
        return f"seat:{thing.seat}"
    return BOSS if isinstance(thing, LivingBoss) else f"card:{thing.id}"


def controller_of(thing: Thing) -> int | None:
    if isinstance(thing, (Permanent, Spell)):
        return thing.controller
    if isinstance(thing, (Placed, Held)):
        return thing.owner
    return thing.seat if isinstance(thing, Player) else None


def ref_to(thing: Thing, share: int = 1, slot: int = 0) -> Ref:
    if isinstance(thing, (Permanent, Spell)):
        return Ref(thing.id, thing.key, thing.controller, thing.owner, share, slot)
    if isinstance(thing, Player):
        return Ref(-1 - thing.seat, "", thing.seat, None, share, slot)
    if isinstance(thing, LivingBoss):
        return Ref(thing.id, thing.key, None, None, share, slot)
    # A frame is no secret, so it does not name a hidden card.
    key = thing.key if isinstance(thing, Placed) else ""
    return Ref(thing.id, key, thing.owner, thing.owner, share, slot)
