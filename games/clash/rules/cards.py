"""A release's cards, compiled once into the form that play reads."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from decks.clash.language.abilities import (
    Ability,
    ClashActivated,
    ClashCreate,
    ClashPricing,
    ClashStanding,
    ClashTriggered,
    effects_of,
    is_spell,
)
from decks.clash.language.cards import (
    CLASSES,
    Ambush,
    Building,
    ClashCard,
    ClashTrait,
    Combatant,
    Cost,
    Unit,
    Village,
)
from decks.clash.language.text import cost_text, keyword_lines
from decks.clash.language.vocabulary import tags_of
from decks.language.sharing import SharedByReleases
from games.engine.prompts import Option

NO_BONUS = Ambush(attack=0, defense=0)
ANYWHERE = 1000


class CompiledCard(Struct, frozen=True, kw_only=True):
    """A village's stats are its villagers'; a building's are what it adds to them.

    A spell's `kind` is `spell`. A class is its place in `CLASSES`, so 0 is generic.
    """

    key: str
    name: str
    kind: str
    play: Option
    """Playing it with villagers."""
    offer: Option
    """Playing it with the help of corner circles."""
    attack: int
    defense: int
    life: int = 0
    villager_class: int | None = None
    supports: int = 0
    cost: tuple[int, ...] = (0,) * len(CLASSES)
    price: int = 0
    cost_text: str
    circle_class: int = 0
    circle_amount: int = 0
    keywords: frozenset[str] = frozenset()
    """With any rules that abilities have given it, such as `cannot_move`."""
    printed_keywords: tuple[str, ...] = ()
    range: int = 0
    reach: int = 0
    """How many rows away one of its actions can take effect."""
    healing: int = 0
    channel_limit: int = 0
    sneak_attack: Ambush = NO_BONUS
    waylay: Ambush = NO_BONUS
    damage_taken: int = 0
    shield: int = 0
    classes: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    """Its name and subtypes."""
    abilities: tuple[Ability, ...] = ()
    moments: frozenset[str] = frozenset()
    """Those that set off one of its abilities."""
    has_activated: bool = False
    has_standing: bool = False
    acts_unasked: bool = False
    """Whether it has an ability that is not activated."""
    makes: tuple[ClashCreate, ...] = ()
    tokens: tuple["CompiledCard", ...] = ()
    """One for each of `makes`. A token has its maker's key, as a villager has its village's."""
    variants: dict[Hashable, "CompiledCard"] = field(default_factory=dict)
    """The card under the changes that it has met."""

    def costing(self, cost: tuple[int, ...]) -> "CompiledCard":
        text = cost_text(Cost(**dict(zip(CLASSES, cost, strict=True))))
        play = replace(self.play, label=f"Play {self.name} ({text})")
        return replace(self, cost=cost, price=sum(cost), cost_text=text, play=play)


def compile_cards(cards: Mapping[str, ClashCard]) -> dict[str, CompiledCard]:
    return {
        key: _compiled(card, cards)
        for key, card in cards.items()
        if not isinstance(card, ClashTrait)
    }


def _with_abilities(
    card: Village | Building | Combatant, cards: Mapping[str, ClashCard]
) -> CompiledCard:
    plain, traits = _compile(card), [cards[key] for key in card.traits or ()]
    abilities = tuple(ability for each in (*traits, card) for ability in each.abilities or ())
    makes = tuple(e for each in abilities for e in effects_of(each) if isinstance(e, ClashCreate))
    paid = [CLASSES[class_] for class_, amount in enumerate(plain.cost) if class_ and amount]
    housed = [CLASSES[plain.villager_class]] if plain.villager_class else []
    return replace(
        plain,
        kind="spell" if is_spell(abilities) else plain.kind,
        printed_keywords=(*plain.printed_keywords, *(trait.name for trait in traits)),
        classes=frozenset(paid + housed or ["generic"]),
        tags=tags_of(card.name, card.subtypes or ""),
        abilities=abilities,
        moments=frozenset(each.when for each in abilities if isinstance(each, ClashTriggered)),
        has_activated=any(isinstance(each, ClashActivated) for each in abilities),
        has_standing=any(isinstance(each, ClashStanding | ClashPricing) for each in abilities),
        acts_unasked=not all(isinstance(each, ClashActivated) for each in abilities),
        makes=makes,
        tokens=tuple(_token(card.key, effect) for effect in makes),
    )


_compiled: SharedByReleases[Any, CompiledCard] = SharedByReleases(_with_abilities)


def _token(key: str, made: ClashCreate) -> CompiledCard:
    shared = {n: getattr(made, n) for n in ("attack", "defense", "life", "keywords", "range")}
    token = _compile(Unit(key=key, name=made.name or "Token", cost=Cost(), **shared))
    tags = tags_of(made.name, made.name)
    return replace(token, circle_amount=0, classes=frozenset([made.class_ or "generic"]), tags=tags)


def _compile(card: Village | Building | Combatant) -> CompiledCard:
    key, cost = card.key, "free" if isinstance(card, Village) else cost_text(card.cost)
    named = partial(
        CompiledCard,
        key=key,
        name=card.name,
        kind=card.kind,
        cost_text=cost,
        play=Option(f"play:{key}", f"Play {card.name} ({cost})", "play", key=key),
        offer=Option(
            f"offer:{key}", f"Sacrifice cards to play {card.name} ({cost})", "offer", key=key
        ),
    )
    if isinstance(card, Village):
        return named(
            attack=card.villager.attack,
            defense=card.villager.defense,
            life=card.villager.life,
            villager_class=CLASSES.index(card.villager.class_),
            supports=card.supports,
        )
    bought = partial(
        named,
        cost=card.cost.amounts,
        price=card.cost.total,
        circle_class=CLASSES.index(card.printed_circle.class_),
        circle_amount=card.printed_circle.amount,
    )
    if isinstance(card, Building):
        housing = card.housing
        return bought(
            attack=housing.attack,
            defense=housing.defense,
            villager_class=CLASSES.index(housing.class_) if housing.class_ else None,
            supports=card.supports,
        )
    return bought(
        attack=card.attack,
        defense=card.defense,
        life=card.life,
        keywords=frozenset(card.keywords),
        printed_keywords=tuple(keyword_lines(card).values()),
        range=card.range,
        reach=reach_of(frozenset(card.keywords), card.range),
        healing=card.healing,
        channel_limit=card.channel_limit or card.life,
        sneak_attack=card.sneak_attack or NO_BONUS,
        waylay=card.waylay or NO_BONUS,
    )


def reach_of(keywords: frozenset[str], range_: int) -> int:
    if "charge" not in keywords:
        return range_
    return ANYWHERE if "teleport" in keywords else range_ + 1
