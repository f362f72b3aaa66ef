"""Clash's grammar, and the words that designers use for the same thing."""

from functools import lru_cache
from pathlib import Path

from decks.language.grammar import Grammar, Name
from decks.language.words import Word, stem

_SAME = {
    "tax": "tap, {t}, {tax}, exhaust",
    "untax": "untap, ready, refresh",
    "taxed": "tapped, exhausted",
    "untaxed": "untapped",
    "defense": "armor, armour, defence, def",
    "life": "health, hp, hit points, life total",
    "attack": "atk, attack power",
    "unit": "attacking card, creature",
    "the attacker": "the attacking card",
    "combat": "battle",
    "maximum": "max",
    "against": "vs., vs, versus",
    "equipped unit": "bearer, wearer, wielder",
    "opponent": "enemy player, opposing player, other player",
    "population": "pop",
    "population cap": "population limit, population capacity, pop cap, villager cap, "
    "villager limit, villager capacity, maximum population, max population",
    "damage": "dmg, damage counter, damage token",
    "discard pile": "graveyard",
    "face down": "face-down, facedown",
    "face up": "face-up, faceup",
    "knock back": "knockback, knock-back",
    "over channel": "overchannel, over-channel",
    "no man's land": "no mans land, no-man's-land, no-man's land",
    "non-hero": "nonhero",
    "non-token": "nontoken",
    "enemy": "opposing, hostile",
    "friendly": "allied",
    "damaged": "wounded, injured",
    "undamaged": "unwounded",
    "adjacent": "neighbouring, neighboring",
    "generic": "white",
    "divine": "yellow",
    "fighter": "gray, grey",
    "rogue": "purple",
    "arcane": "rainbow",
    "create": "summon, spawn, produce, generate",
    "burned": "burnt, razed, ransacked",
    "burn": "raze, ransack",
    "killed": "slain",
    "kill": "slay",
    "owner": "controller",
    "each": "every",
    "toward": "towards",
    "while": "as long as, so long as",
    "enters": "arrives, is put into play, is summoned, is recruited, enters the game",
    "another": "one other",
    "less": "fewer",
    "ignoring": "bypassing",
    "healed": "restored",
}
_KEYWORDS = (
    "berserk, bypass, charge, circle, defend other, devour, fatal strike, healing, infiltrate, "
    "knock back, over channel, range, shroud, sneak attack, tax other, teleport, vampiric touch, "
    "waylay"
)


def _guess(word: Word) -> Name | None:
    """A capital that begins a line marks no name."""
    if not (word.text.isascii() and word.text.isalpha()):
        return None
    return Name("WORD", word.text if word.column > 1 else word.text.lower())


GRAMMAR = Grammar(
    Path(__file__).with_name("clash.lark"),
    {said: meant for meant, ways in _SAME.items() for said in ways.split(", ")},
    _guess,
    _KEYWORDS.split(", "),
    "TRAIT",
)


def is_free_word(word: str) -> bool:
    """Whether it can name a token, a subtype or a counter."""
    base = stem(word)
    taken = base in GRAMMAR.vocabulary or base in GRAMMAR.synonyms or base.isdigit()
    return word == "Guard" or not taken


@lru_cache(maxsize=1024)
def tag_of(name: str) -> str:
    """The same for a subtype's or a name's singular and plural."""
    return " ".join(stem(word).removesuffix("ie").removesuffix("y") for word in name.split())


def tags_of(name: str, subtypes: str) -> frozenset[str]:
    return frozenset(map(tag_of, (name, *subtypes.split())))
