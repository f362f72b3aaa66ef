from collections import Counter
from random import Random

from decks.clamor import LANGUAGE
from decks.language.base import DeckList
from games.clamor import GAME
from games.engine.rules import Entrant
from tests.games.ai.rebuilding import check_game, check_random_play, unlisted_fields
from tests.games.clamor.random_texts import ANY_SOURCE, RandomTexts, playable

FROM_THE_VIEW = """
ClamorState names fallen active turn round outcome players phase starter source_played permanents
ClamorState exile stack attacks striking defenders mourned boss ringers last_id asked
Outcome winner reason places
Player seat ascendant hand sources graveyard recovery life clamor bells scars deaths ascended
Player mulligans opening bottomed shown mana
Permanent id key owner controller arrived tapped damage bearer frozen counters
Placed id key owner thief
Spell id key owner controller aims x modes lost_boss
Aim target share slot
Attack attacker target blockers blocked
LivingBoss id key health full_health attack prey resound extra_attack keywords
Window asked spent
"""
GUESSED = """
ClamorState dice window boss_deck treasure_deck frames agenda held lasting combat_begun
Dice seed counter
Player deck draft
Permanent bonuses uses keepers original
Bonus power toughness keywords lasts loses
LivingBoss behaviours bonuses
Window later
Draft verb key card ability aims x modes slots asking given
Frame key card you line source by_boss x targets that other player amount result paid todo actor
Frame draft begun entering spell
Ref id key seat owner share slot
Held id key owner zone viewers
Lasting frame step lasts
Spell returning
ClamorState extra_sources
"""
LEFT_AT_THE_DEFAULT = """
ClamorState moves sealed treasures_drawn stamp lingers steps departed decked_out slayer
ClamorState struck_first loud history
SealedBlocks seat pairs
Departed card power toughness corpse keywords
Permanent lender doomed x
Placed keeper until own_turn
Spell paid recast
Bonus base until
LivingBoss uses
Draft victim
Frame modes affected answer in_hand dealt
Held picked
Lasting left
"""


def test_every_field_of_the_state_is_accounted_for():
    """Have games/clamor/ai rebuild a new field, or decide that its default will do."""
    assert unlisted_fields("clamor", FROM_THE_VIEW, GUESSED, LEFT_AT_THE_DEFAULT) == set()


def test_a_view_gives_a_state_to_search_and_all_of_an_observation_at_every_kind_of_prompt():
    check_game("clamor")


def test_the_questions_of_random_texts_are_rebuilt():
    checked = 0
    for seed in range(4):
        made, random = RandomTexts(seed).cards(40), Random(seed)
        rules = GAME.rules(playable(made) | {"open-market": ANY_SOURCE})
        spells = [card.key for card in made if LANGUAGE.facets(card).in_decks]
        decks = [Counter([*random.choices(spells, k=18), *["open-market"] * 10]) for _ in "AB"]
        seated = [Entrant("Ana", DeckList(deck, {"ascendant": "kiln-hound"})) for deck in decks]
        checked += check_random_play("clamor", rules, seated, random, ("choose", "target"))
    assert checked > 20
