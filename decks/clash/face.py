"""Clash's layout: stat circles down the left, cost top right, and the corner circle."""

from decks.cards.faces import figures, objects, scenery
from decks.cards.faces.frame import GOLD, INK, PAPER, WHITE, Frame, uploaded_picture
from decks.cards.faces.lettering import numeral
from decks.cards.faces.scenery import Brush, Tint
from decks.cards.faces.svg import box, disc, gradient, hsl, placed, shape
from decks.clash.language.abilities import is_spell
from decks.clash.language.cards import (
    CLASSES,
    Building,
    ClashCard,
    ClashTrait,
    Combatant,
    Hero,
    Village,
)
from decks.language.base import Facets

_TINTS = {
    "generic": Tint(40, 26, 84),
    "divine": Tint(45, 82, 56),
    "fighter": Tint(215, 9, 50),
    "rogue": Tint(276, 46, 44),
}
_RAINBOW = [Tint(hue, 66, 60) for hue in (350, 35, 130, 200, 275)]
_CIRCLES = {"generic": WHITE, "divine": "#ffd83d", "fighter": "#a3a9b2", "rogue": "#7d3cb5"}
_LOOKS = {
    "generic": (scenery.forest, figures.helm, None),
    "divine": (scenery.clouds, figures.haloed, None),
    "fighter": (scenery.peaks, figures.helm, None),
    "rogue": (scenery.rooftops, figures.hood, figures.DAGGER),
    "arcane": (scenery.waves, figures.pointed_hat, figures.STAFF),
}
_ATTACK, _DEFENSE, _LIFE = "#c9261d", "#1f5fc4", "#1d7f3a"
_CROWN = "M-13 10-16-9-7-1 0-13 7-1 16-9 13 10Z"
_HOUSE = "M0-14 16 0H11V12H3V3H-3V12H-11V0H-16Z"
_VILLAGER = "M0-12a5 5 0 1 0 .1 0ZM-9 11Q-9-1 0-1T9 11Z"


def draw(card: ClashCard, text: str, facets: Facets, art_url: str | None) -> str:
    classes = facets.colours or ("generic",)
    tints = [tint for c in classes for tint in (_RAINBOW if c == "arcane" else [_TINTS[c]])]
    picture = uploaded_picture(art_url) if art_url else _picture(card, classes[0])
    type_line = f"{card.kind.title()} \u00b7 {' / '.join(classes).title()}"
    if isinstance(card, ClashTrait):
        return Frame(card, text).draw(tints, picture, "Keyword", None)
    if card.subtypes:
        type_line += f" \u00b7 {card.subtypes}"
    frame = Frame(card, text)
    if isinstance(card, Combatant) and is_spell(card.abilities or ()):
        type_line = f"{card.subtypes or 'Spell'} \u00b7 {' / '.join(classes).title()}"
        return frame.draw(tints, picture, type_line, None) + _cost(card)
    drawn = frame.draw(tints, picture, type_line, GOLD if isinstance(card, Hero) else None)
    drawn += _stat_circles(card, frame.picture_height)
    if isinstance(card, Village):
        return drawn + _population(str(card.supports))
    if isinstance(card, Building) and card.supports:
        drawn += _population(f"+{card.supports}")
    circle = card.printed_circle
    return drawn + _cost(card) + placed(27, 324, _class_circle(circle.class_, circle.amount))


def _picture(card: ClashCard, class_: str) -> str:
    tint = _TINTS.get(class_) or Brush(card.key, _RAINBOW).choice(_RAINBOW)
    brush = Brush(card.key, [tint._replace(saturation=max(tint.saturation, 24))])
    land, headgear, weapon = _LOOKS[class_]
    if not isinstance(card, Combatant):
        figure = objects.hamlet(brush) if isinstance(card, Village) else objects.hall(brush)
    elif is_spell(card.abilities or ()):
        return scenery.scene(brush, land, objects.burst(brush))
    elif "devour" in card.keywords:
        figure = figures.mask(brush)
    else:
        shoots = card.range and weapon != figures.STAFF
        figure = figures.soldier(brush, headgear, figures.BOW if shoots else weapon)
    glory = objects.rays(brush) if isinstance(card, Hero) else ""
    return scenery.scene(brush, land, glory + figure, x=10)


def _stat_circles(card: Village | Building | Combatant, height: int) -> str:
    """A village shows its villager's stats, and a building what it adds to them."""
    if isinstance(card, Building):
        stats = [f"+{n}" if n else "" for n in (card.housing.attack, card.housing.defense, 0)]
    else:
        fighter = card.villager if isinstance(card, Village) else card
        stats = [str(n) for n in (fighter.attack, fighter.defense, fighter.life)]
    step = min(height / 3, 44)
    return "".join(
        placed(
            28,
            47 + step * (at + 0.5),
            disc(0, 0, 19, fill, stroke=PAPER, stroke_width=2),
            numeral(stat, 0, 0, 28, WHITE, 32),
            scale=min(step / 40, 1),
        )
        for at, (stat, fill) in enumerate(zip(stats, (_ATTACK, _DEFENSE, _LIFE), strict=True))
        if stat
    )


def _cost(card: Building | Combatant) -> str:
    """A circle for each class, under a hero's crown or a building's house."""
    parts = [(c, n) for c, n in zip(CLASSES, card.cost.amounts, strict=True) if n]
    marks = [_class_circle(*part) for part in parts or [("generic", 0)]]
    if isinstance(card, Hero):
        marks.insert(0, shape(_CROWN, GOLD, stroke=INK, stroke_width=2))
    elif isinstance(card, Building):
        marks.insert(0, shape(_HOUSE, PAPER, stroke=INK, stroke_width=2))
    spots = ((224, 28), (224, 64), (224, 101), (187, 64), (187, 101), (150, 64))
    return "".join(placed(*spot, mark) for spot, mark in zip(spots, marks, strict=False))


def _class_circle(class_: str, amount: int) -> str:
    definition, fill = "", _CIRCLES.get(class_)
    if fill is None:
        definition, fill = gradient([hsl(tint.hue, 95, 72) for tint in _RAINBOW], across=1)
    number = numeral(amount, 0, 0, 26, WHITE if class_ == "rogue" else INK, 29)
    return definition + disc(0, 0, 17, fill, stroke=INK, stroke_width=2.5) + number


def _population(supports: str) -> str:
    plate = box(174, 306, 70, 38, rx=11, fill=INK, stroke=PAPER, stroke_width=2)
    villager = placed(192, 325, shape(_VILLAGER, PAPER))
    return plate + villager + numeral(supports, 222, 325, 28, WHITE, 36)
