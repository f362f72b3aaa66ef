"""What the `normal` bot goes by in each sort of choice, to explain a hint."""

_TAXING = "Villagers pay for everything, and a village that is not taxed makes none."
_BUYING = "Of what you can pay for, it adds most to your realm."
_FIGHTING = "What this fight kills and wounds is worth more than what it costs you."
_MARCHING = "There they can do more, against the enemy or in defence of your villages."

ADVICE = {
    "produce": _TAXING,
    "produce_all": _TAXING,
    "found": "A village is free, and makes one more villager on every turn.",
    "play": _BUYING,
    "muster": _BUYING,
    "circles": "What you would play is worth more than the cards that pay for it.",
    "offer": "What you would play is worth more than the cards that pay for it.",
    "pay": "These are what you can best spare.",
    "house": "A building changes the class and stats of the villagers in it.",
    "choose": "This piece has the most useful move, and the next hint names it.",
    "attack": _FIGHTING,
    "strike": _FIGHTING,
    "charge": _FIGHTING,
    "join": "A gang adds its attacks together, and armor counts only once.",
    "gang none": "The others would add too little here, and keep their move.",
    "channel": "The added attack is worth the wound.",
    "channel none": "More attack would not be worth the wound.",
    "burn": "What burns makes and houses no more villagers.",
    "move": _MARCHING,
    "march": _MARCHING,
    "march_all": _MARCHING,
    "heal": "Wounds stay unless they are healed, and no fight gains more.",
    "feed": "A unit with Devour dies unless it eats on each of your turns.",
    "guard": "The guard takes this attack better than its target would.",
    "guard pass": "A guard would lose more than it saves.",
    "split": "Shared so, the blow does the most harm.",
    "discard": "These are the cards that you can best do without.",
    "end": "Nothing that you could still do would gain more than it costs.",
}
