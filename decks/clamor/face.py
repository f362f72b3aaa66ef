"""Clamor's layout: pips top right, rarity on the type line, clamor and stats at the foot."""

from decks.cards.faces import figures, objects, scenery
from decks.cards.faces.frame import GOLD, INK, PAPER, WHITE, Frame, uploaded_picture
from decks.cards.faces.lettering import numeral
from decks.cards.faces.scenery import Brush, Tint
from decks.cards.faces.svg import box, disc, hsl, placed, shape
from decks.clamor.language import cards as kinds
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.script import ScriptChange, ScriptStatic
from decks.clamor.language.shorthand import SELF, within
from decks.language.base import Facets

_TINTS = {
    "fire": Tint(10, 72, 48),
    "water": Tint(214, 66, 46),
    "air": Tint(178, 42, 62),
    "earth": Tint(98, 42, 36),
    "neutral": Tint(34, 12, 54),
}
_TREASURE = Tint(42, 70, 50)
_BEHAVIOUR = Tint(285, 30, 34)
_LANDS = {
    "fire": scenery.peaks,
    "water": scenery.waves,
    "air": scenery.clouds,
    "earth": scenery.forest,
    "neutral": scenery.rooftops,
}
_GLYPHS = {
    "fire": "M1-10Q2-5 6-1A7 7 0 1 1-6-2Q-5 0-3 1Q-4-6 1-10Z",
    "water": "M0-10Q7-1 7 3A7 6.5 0 0 1-7 3Q-7-1 0-10Z",
    "air": "M-9-3H2A2 2 0 1 0 0-6L-2-7A4.5 4.5 0 1 1 2 0H-9ZM-7 2H5A4 4 0 1 1 1 7L3 6A1.5 "
    "1.5 0 1 0 5 4.5H-7Z",
    "earth": "M-9 6-3-8 2 0 4-3 9 6Z",
    "neutral": "M0-9Q6-8 6 0Q6 4 9 5H2Q2 9 0 9T-2 5H-9Q-6 4-6 0Q-6-8 0-9Z",
}
_GEMS = {"common": "#8b8580", "uncommon": "#bfe3f2", "rare": GOLD, "mythic": "#ff5a2b"}
_BELL = (
    "M0-27Q4-27 4-23Q19-21 20-3Q20 11 25 15V19H6A6 6 0 0 1-6 19H-25V15Q-20 11-20-3Q-19-21-4-23"
    "Q-4-27 0-27Z"
)
_FIGURES = {
    "action": objects.burst,
    "reaction": objects.ward,
    "artifact": objects.vessel,
    "equipment": objects.arms,
    "behaviour": objects.eye,
    "treasure": objects.gem,
    "keyword": objects.ward,
}
_PIPS_DOWN = 3


def draw(card: ClamorCard, text: str, facets: Facets, art_url: str | None) -> str:
    elements = facets.colours or ("neutral",)
    tints = [_TINTS[element] for element in elements]
    if isinstance(card, kinds.Treasure | kinds.Behaviour):
        tints = [_TREASURE if isinstance(card, kinds.Treasure) else _BEHAVIOUR]
    picture = uploaded_picture(art_url) if art_url else _picture(card, tints, elements)
    trim = None
    if isinstance(card, kinds.Boss):
        tints, trim = [tint._replace(lightness=19) for tint in tints], "#ff9d7a"
    elif getattr(card, "legendary", False):
        trim = GOLD
    frame = Frame(card, text)
    marks = [frame.draw(tints, picture, _type_line(card, facets), trim), _corner(card)]
    if facets.rarity:
        gem = shape("M0-9 8 0 0 9-8 0Z", _GEMS[facets.rarity], stroke=WHITE, stroke_width=1.5)
        marks.append(placed(224, frame.type_middle, gem, shape("M0-9 8 0 0 9Z", "#0003")))
    if facets.clamor is not None:
        marks.append(_clamor_badge(facets.clamor))
    if isinstance(card, kinds.Creature | kinds.Token):
        marks.append(_stats(printed_stats(card)))
    elif isinstance(card, kinds.Boss):
        marks.append(_stats("0/0"))
    return "".join(marks)


def printed_stats(card: kinds.Creature | kinds.Token) -> str:
    """With a star for one that its text gives."""
    statics = [
        line for line in card.script or () if isinstance(line, ScriptStatic) and not line.checks
    ]
    given = {step.sets for step in within(tuple(statics), ScriptChange) if step.to == SELF}
    stats = ("power", "toughness")
    return "/".join("*" if given & {"both", stat} else str(getattr(card, stat)) for stat in stats)


def _type_line(card: ClamorCard, facets: Facets) -> str:
    kind = card.kind.title()
    if isinstance(card, kinds.Behaviour | kinds.Treasure | kinds.OwnKeyword):
        return kind
    if subtypes := getattr(card, "subtypes", None):
        return f"{kind} \u00b7 {subtypes}"
    if isinstance(card, kinds.Source):
        kind = "Basic Source" if card.basic else "Dual Source" if len(card.makes) == 2 else kind
    return f"{kind} \u00b7 {' / '.join(facets.colours).title()}"


def _picture(card: ClamorCard, tints: list[Tint], elements: tuple[str, ...]) -> str:
    brush = Brush(card.key, tints)
    land = _LANDS[brush.choice(elements)]
    if isinstance(card, kinds.Source):
        offset = 13 * (len(card.makes) - 1)
        pips = [placed(at * 26 - offset, 0, _pip(e)) for at, e in enumerate(card.makes)]
        return scenery.scene(brush, land, "".join(pips), scale=2.4)
    if isinstance(card, kinds.Boss):
        return scenery.scene(brush, land, objects.rays(brush) + figures.mask(brush, True), 1.3)
    if isinstance(card, kinds.Creature | kinds.Token):
        wings = figures.wings(brush) if "flying" in card.keywords else ""
        size = 0.8 + min(card.power + card.toughness, 12) * 0.03
        return scenery.scene(brush, land, wings + figures.mask(brush), size)
    return scenery.scene(brush, land, _FIGURES[card.kind](brush))


def _corner(card: ClamorCard) -> str:
    """Pips hang down from the top right corner, and go on in columns to the left."""
    if isinstance(card, kinds.Boss):
        return placed(224, 28, disc(0, 0, 18, INK), numeral(f"B{card.number}", 0, 0, 18, WHITE, 31))
    if not isinstance(card, kinds.Castable):
        return ""
    cost = card.cost
    pips = [_pip(pip) for pip in cost.coloured]
    if cost.neutral or cost.x or not pips:
        grey = disc(0, 0, 14, "#d6d2cb", stroke=INK, stroke_width=2)
        pips.insert(
            0,
            grey + numeral(f"X{cost.neutral or ''}" if cost.x else cost.neutral, 0, 0, 22, INK, 23),
        )
    spots = [(0, -1)] + [divmod(at, _PIPS_DOWN) for at in range(len(pips) - 1)]
    return "".join(
        placed(224 - 31 * column, 60 + 31 * row, pip, scale=1.1)
        for pip, (column, row) in zip(pips, spots, strict=True)
    )


def _pip(pip: str) -> str:
    """One element, or a hybrid pair such as `fire/air` on a split disc."""
    elements = pip.split("/")
    fills = [hsl(_TINTS[e].hue, _TINTS[e].saturation + 22, 68) for e in elements]
    drawn = disc(0, 0, 14, fills[0], stroke=INK, stroke_width=2)
    if len(elements) == 1:
        return drawn + shape(_GLYPHS[pip], INK)
    drawn += shape("M9.2-9.2A13 13 0 0 1-9.2 9.2Z", fills[1])
    return drawn + "".join(
        placed(at, at, shape(_GLYPHS[element], INK), scale=0.55)
        for element, at in zip(elements, (-5, 5), strict=True)
    )


def _clamor_badge(clamor: int) -> str:
    fill, rim = ("#7a2a17", "#ffcf5c") if clamor else ("#5d534c", "#a79d92")
    bell = shape(_BELL, fill, stroke=INK, stroke_width=6) + shape(_BELL, fill, stroke=rim)
    return placed(29, 325, bell, numeral(clamor, 0, 0, 31, WHITE, 34), scale=0.9)


def _stats(stats: str) -> str:
    plate = box(168, 306, 76, 38, rx=11, fill=INK, stroke=PAPER, stroke_width=2)
    return plate + numeral(stats, 206, 325, 31, WHITE, 68)
