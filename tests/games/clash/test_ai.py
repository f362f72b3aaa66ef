from random import Random

from tests.games.ai.rebuilding import check_game, check_random_play, unlisted_fields
from tests.games.clash.random_cards import random_table

FROM_THE_VIEW = """
ClashState names fallen active turn round outcome players rows first last_id last_row step pending
ClashState lively pricing
Outcome winner reason places
Player hand discard branch turns hero hero_id
Row id seat village buildings villagers units
Piece id kind key owner row taxed damage home face_down shrouds rescues fed token shift counters
Choosing card
Placing key
Paying key row offered
Aiming card row
Declaring question attack
Attack row attackers target channelled push_to
Combat question attack
"""
GUESSED = """
ClashState dice stirred agenda ending
Dice seed counter
Player deck
Piece lasting used
Lasting until shift
Shift attack defense life range healing sneak_attack damage_taken gains loses class_ shield
Placing circles
Paying circles
Combat ambushers
Redrawing seats
Resolving source ability sentence effect that sacrificed attackers defenders amount done held
Resolving answers seats players shown
"""
LEFT_AT_THE_DEFAULT = """
ClashState moves chain fight
Shift least_range
Resolving row
Combat chargers
"""


def test_every_field_of_the_state_is_accounted_for():
    """Have games/clash/ai rebuild a new field, or decide that its default will do. Then list it."""
    assert unlisted_fields("clash", FROM_THE_VIEW, GUESSED, LEFT_AT_THE_DEFAULT) == set()


def test_a_view_gives_a_state_to_search_and_all_of_an_observation_at_every_kind_of_prompt():
    check_game("clash")


def test_the_questions_of_random_abilities_are_rebuilt():
    checked = 0
    for seed in range(8):
        (rules, seated), random = random_table(seed, abilities=True), Random(seed)
        checked += check_random_play("clash", rules, seated, random, ("ability",))
    assert checked > 20
