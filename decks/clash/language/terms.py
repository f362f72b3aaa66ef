"""The words that cards and their abilities share."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

VillagerClass = Literal["generic", "divine", "fighter", "rogue", "arcane"]
CLASSES: tuple[VillagerClass, ...] = get_args(VillagerClass)

Keyword = Literal[
    "berserk",
    "bypass",
    "charge",
    "defend_other",
    "devour",
    "fatal_strike",
    "infiltrate",
    "knock_back",
    "over_channel",
    "shroud",
    "tax_other",
    "teleport",
    "vampiric_touch",
]
KEYWORDS: tuple[Keyword, ...] = get_args(Keyword)

PRINTED: dict[str, str] = {
    "berserk": "Berserk",
    "bypass": "Bypass",
    "charge": "Charge",
    "defend_other": "Defend Other",
    "devour": "Devour",
    "fatal_strike": "Fatal Strike",
    "infiltrate": "Infiltrate",
    "knock_back": "Knock back",
    "over_channel": "Over Channel",
    "shroud": "Shroud",
    "tax_other": "Tax Other",
    "teleport": "Teleport",
    "vampiric_touch": "Vampiric touch",
}

Rule = Literal[
    "cannot_move",
    "cannot_attack",
    "cannot_burn",
    "cannot_hit_back",
    "cannot_be_attacked",
    "cannot_be_targeted",
    "cannot_be_pushed",
    "cannot_be_healed",
    "cannot_be_sacrificed",
    "cannot_be_burned",
    "takes_no_damage",
    "does_not_untax",
    "enters_untaxed",
    "burns_past_defenders",
    "is_not_hit_back",
    "cannot_invade",
    "cannot_be_face_down",
    "cannot_be_taxed",
    "cannot_be_shot",
    "cannot_be_ganged",
    "cannot_be_guarded",
    "must_be_attacked",
    "has_no_armor",
    "is_doomed",
    "cannot_gang",
]

RULES: dict[str, str] = {
    "cannot_move": "can't move",
    "cannot_attack": "can't attack",
    "cannot_burn": "can't burn anything",
    "cannot_hit_back": "can't hit back",
    "cannot_be_attacked": "can't be attacked",
    "cannot_be_targeted": "can't be targeted by opponents",
    "cannot_be_pushed": "can't be pushed",
    "cannot_be_healed": "can't be healed",
    "cannot_be_sacrificed": "can't be sacrificed",
    "cannot_be_burned": "can't be burned",
    "takes_no_damage": "can't be damaged",
    "does_not_untax": "can't untax as a turn starts",
    "enters_untaxed": "can enter play untaxed",
    "burns_past_defenders": "can burn a building even while defenders remain",
    "is_not_hit_back": "can't be hit back",
    "cannot_invade": "can't move into enemy villages",
    "cannot_be_face_down": "can't be face down",
    "cannot_be_taxed": "can't be taxed by opponents",
    "cannot_be_shot": "can't be attacked from another row",
    "cannot_be_ganged": "can't be ganged up on",
    "cannot_be_guarded": "can't be stopped by Defend Other",
    "must_be_attacked": "must be attacked first",
    "has_no_armor": "can't use armor",
    "cannot_gang": "can't gang up",
    "is_doomed": "must be sacrificed as the turn ends",
}

Attack = Annotated[int, Meta(ge=0, le=30, description="Damage dealt in combat.")]
Defense = Annotated[int, Meta(ge=0, le=30, description="Armor, taken off each blow.")]
Life = Annotated[int, Meta(ge=1, le=50, description="The damage that destroys it.")]
