"""The words of Clash's rules. Keywords are explained with the cards."""

from games.engine.explaining.answers import GlossaryTerm as Term

ANNIHILATION_GOAL = (
    "Burn every enemy village. Tax your villages for villagers, spend those on units, and march "
    "them across no man's land. A village burns once its defenders and buildings are gone."
)
HERO_BATTLE_GOAL = (
    "Kill every enemy hero, and keep yours alive. Tax your villages for villagers, spend those on "
    "units, and march them across no man's land."
)

TERMS = (
    Term(
        "tax",
        "To use something until your next turn. Taxing a village makes a villager, and marching "
        "or attacking taxes a unit. Everything arrives taxed.",
        ("taxes", "taxed", "taxing", "untaxed", "untax"),
    ),
    Term(
        "village",
        "A row of your own, free to play. It makes one villager a turn, while there is room.",
        ("villages",),
    ),
    Term(
        "villager",
        "What you pay with. Villagers stay in their row, where they defend the buildings and hit "
        "back, but never start a fight.",
        ("villagers",),
    ),
    Term(
        "class",
        "A villager is generic, divine, fighter, rogue or arcane, by its village or building. A "
        "cost that names a class needs that class. Any pays a generic cost.",
        ("generic", "divine", "fighter", "rogue", "arcane"),
    ),
    Term(
        "building",
        "It stands in a village. It may make room for more villagers, and change the class and "
        "stats of those who move in.",
        ("buildings",),
    ),
    Term(
        "rehouse",
        "To move an untaxed villager into another untaxed building of its row, for that "
        "building's class and stats.",
        ("rehouses", "rehousing"),
    ),
    Term("population", "A row's villagers. Its village and buildings set the most that it holds."),
    Term(
        "unit",
        "It marches and fights, one action a turn. Its numbers are attack, armor and life.",
        ("units",),
    ),
    Term(
        "hero",
        "In Hero Battle it arrives free, on the turn of yours that its cost names. If it dies, you "
        "are out.",
        ("heroes",),
    ),
    Term(
        "circles",
        "What a card in play is worth if you sacrifice it to pay for another, in place of "
        "villagers. It pays in its own row, even away from home.",
        ("circle",),
    ),
    Term(
        "sacrifice",
        "To give up villagers or cards of one row, to pay for a card that arrives there.",
        ("sacrifices", "spend", "spends"),
    ),
    Term(
        "attack",
        "The first number: the damage that it deals. A unit attacks something in its row, or "
        "within its Range, and the defender hits back if it can reach.",
        ("attacks", "attacking", "attacked"),
    ),
    Term(
        "armor", "The second number. It comes off every blow, and never wears down.", ("defense",)
    ),
    Term("life", "The third number: the damage that kills it."),
    Term("damage", "It stays from fight to fight, unless it is healed."),
    Term(
        "gang",
        "Units that attack together. Armor counts once against their total, and the defender "
        "shares its blow among them.",
    ),
    Term("guard", "A unit with Defend Other, which can take an attack in a friend's place."),
    Term(
        "march",
        "To tax a unit and move it one row. It cannot pass a standing enemy village.",
        ("marches",),
    ),
    Term("row", "A village, ruins or no man's land. Units fight within one.", ("rows",)),
    Term("no man's land", "The row in the middle, which joins every player's villages."),
    Term(
        "burn",
        "Once a row has none of its owner's units or villagers, any attack burns one building. "
        "The village burns last. Unless the table chose otherwise, the rows on the attacker's way "
        "must be clear of them too.",
        ("burns", "burned", "ransack"),
    ),
    Term("ruins", "What a burned village leaves. They go once they are empty."),
    Term(
        "face down",
        "Hidden by Shroud. It can still be attacked, and a fight turns it face up.",
        ("face-down",),
    ),
    Term("unfed", "A unit with Devour that has not eaten this turn. It dies as the turn ends."),
    Term("mulligan", "Trading your opening hand for a new one, at a table that allows it."),
    Term("discard", "You may keep ten cards as your turn ends.", ("discards",)),
)
