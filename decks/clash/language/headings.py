"""What a designer's own heading stands for, told by its words in any order."""

import re

from decks.language.words import stem

STATS = ("attack", "defense", "life")

_SAME = {
    "attack": "atk att power",
    "defense": "def defence armor armour",
    "life": "health hp",
    "class": "type colour color",
    "cost": "price",
    "circle": "corner sacrifice sac",
    "value": "amount number count worth",
    "cap": "capacity population pop max maximum limit support supported slot",
    "bonus": "boost buff modifier mod increase added",
    "healing": "heal",
    "text": "rule ability effect",
    "": "a the of to s card unit base point total play playing bottom left",
}
_MEANT = {said: meant for meant, ways in _SAME.items() for said in ways.split()}

_PATTERNS = {
    "class": "class",
    "cost": "cost value? villager?",
    "cost_class": "cost class circle? villager?",
    "circle": "circle class?",
    "circle_value": "circle value class?",
    "supports": "cap villager? village? value?",
    "supports_bonus": "cap bonus villager? village?",
    "villager.class": "villager class",
    "villager_stats": "villager stat",
    "range": "range attack? value?",
    "healing": "healing value?",
    "rules_text": "text",
    **{stat: f"{stat} value?" for stat in STATS},
    **{f"villager.{stat}": f"villager {stat} value?" for stat in STATS},
    **{f"{stat}_bonus": f"{stat} bonus villager? building?" for stat in STATS},
}
"""The words that each heading has. One with a question mark may be left out."""


def heading_by_words(name: str) -> str | None:
    """None unless every word is accounted for, so that Attack Notes is not Attack."""
    said = {stem(word) for word in re.findall(r"[^\W_]+", name[:200])}
    words = {_MEANT.get(word, word) for word in said} - {""}
    if words == {"class"} and said.isdisjoint(("class", "colour", "color")):
        return None
    for heading, pattern in _PATTERNS.items():
        needed = {word for word in pattern.split() if not word.endswith("?")}
        if needed <= words <= set(pattern.replace("?", "").split()):
            return heading
    return None
