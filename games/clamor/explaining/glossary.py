"""The words of Clamor's rules. Keywords are explained with the cards."""

from games.engine.explaining.answers import GlossaryTerm as Term

GOAL = (
    "Be the last player alive. Bring each opponent from 30 life to 0 with creatures and spells, "
    "and mind the bosses that loud cards call."
)

TERMS = (
    Term("life", "You start with 30. At 0 you are out."),
    Term(
        "clamor",
        "The noise that you have made. Strong cards add to it, and so does an attack that gets "
        "through unblocked. At 10, 20 and 30 you ring a bell.",
    ),
    Term(
        "bell",
        "It rings when a player's clamor first reaches 10, 20 or 30, and calls a boss. By the "
        "table's terms, a boss that still lives withdraws, or the new one waits for its death.",
        ("bells",),
    ),
    Term("threshold", "10, 20 or 30 clamor, where the bells hang.", ("thresholds",)),
    Term(
        "boss",
        "It arrives with health equal to everyone's clamor, and attack of half that plus 2. It "
        "strikes a player each round, and hits back at every creature that attacks it. Whoever "
        "slays it finds a treasure.",
        ("bosses",),
    ),
    Term(
        "strike",
        "The boss's attack as a round starts: first on the ringer, then round the table. One "
        "creature may block it.",
        ("strikes", "striking"),
    ),
    Term("prey", "The player whom the boss strikes next."),
    Term("health", "What a boss has in place of life. Its wounds do not heal."),
    Term(
        "behaviour",
        "A card of the boss's own. It flips one as each round ends, and does what that says.",
        ("behaviours", "flips"),
    ),
    Term(
        "treasure",
        "An artifact for whoever slays a boss. It comes straight into play, and joins their "
        "collection.",
        ("treasures",),
    ),
    Term(
        "Source",
        "A card that taps for one mana. You may play one each turn, for free.",
        ("Sources",),
    ),
    Term(
        "mana",
        "What spells cost. Each untapped Source pays one. A cost's number takes any Sources, and "
        "each symbol one more of its element. A split symbol takes either of its two.",
    ),
    Term("element", "Fire, Water, Air or Earth. Neutral goes with any.", ("elements",)),
    Term(
        "Ascendant",
        "Your champion. It waits in Recovery until you cast it, and can come back after it dies.",
        ("Ascendants",),
    ),
    Term(
        "Recovery",
        "Where your Ascendant waits, ready to be cast. Its first entry makes no clamor. A return "
        "costs 1 more mana for each death, and adds a Scar.",
    ),
    Term(
        "Scar",
        "Your Ascendant gains one each time it returns from Recovery, and that return makes 1 "
        "more clamor for each Scar.",
        ("Scars",),
    ),
    Term(
        "mulligan",
        "Trading your opening hand for a new one. The first is free. Each later one puts one "
        "more card on the bottom of your deck.",
        ("mulligans",),
    ),
    Term("cut", "Each deck shows a card before play. The costliest starts, and skips a draw."),
    Term(
        "creature",
        "It stays in play, blocks, and attacks from the turn after it arrives.",
        ("creatures",),
    ),
    Term("power", "The first of a creature's two numbers: the damage that it deals."),
    Term("toughness", "The second of a creature's two numbers: the damage that kills it."),
    Term("damage", "It takes a player's life. On a creature it adds up until the round ends."),
    Term("spell", "Any card but a Source. Others may respond before it resolves.", ("spells",)),
    Term("Action", "A spell that takes effect once, in your own main phase.", ("Actions",)),
    Term(
        "Reaction",
        "A spell that you may also cast in response to a spell or in combat, one to a window.",
        ("Reactions",),
    ),
    Term("artifact", "It stays in play, and does not fight.", ("artifacts",)),
    Term(
        "Equipment",
        "An artifact that you attach to a creature of yours, for its Attach cost.",
        ("attach", "attaches"),
    ),
    Term("token", "A creature that a card makes. It vanishes when it leaves play.", ("tokens",)),
    Term("legendary", "You may have only one of this name in play."),
    Term(
        "tapped",
        "Used, until its player's next turn. A tapped creature neither attacks nor blocks, and a "
        "tapped Source pays nothing.",
        ("tap", "taps", "untap", "untapped"),
    ),
    Term("frozen", "It stays tapped through its player's next untapping."),
    Term(
        "attack",
        "Once a turn, tap any of your creatures to send each at a player or the boss. Those that "
        "are not blocked deal their power. Being tapped, they cannot block until your next turn.",
        ("attacks", "attacking", "attacker", "attackers"),
    ),
    Term(
        "block",
        "An untapped creature may stand in an attacker's way. They damage each other, and its "
        "player takes nothing.",
        ("blocks", "blocked", "blocking", "blocker", "blockers"),
    ),
    Term(
        "respond",
        "To cast a Reaction or use an ability before a spell resolves or combat goes on.",
        ("responds", "response", "window"),
    ),
    Term("stack", "The spells that wait to resolve. The newest goes first.", ("resolves",)),
    Term("countered", "Stopped before it resolves. Its costs stay paid."),
    Term("trigger", "An ability that acts by itself when its moment comes.", ("triggers",)),
    Term("sacrifice", "To give up a card of yours in play. It is a death.", ("sacrificed",)),
    Term("graveyard", "Where dead and spent cards lie, face up."),
    Term("exile", "Out of the match, unless a card lets someone play it.", ("exiled",)),
    Term("deck", "You draw a card each turn. If you must draw and cannot, you are out."),
    Term("main phase", "The parts of your turn, before and after combat, for playing cards."),
    Term("round", "One turn for each player. Then creatures heal, and any boss acts."),
)
