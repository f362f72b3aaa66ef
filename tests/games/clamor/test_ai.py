from tests.games.ai.rebuilding import check_game, unlisted_fields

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
"""
LEFT_AT_THE_DEFAULT = """
ClamorState moves sealed treasures_drawn stamp lingers steps departed decked_out slayer
ClamorState struck_first loud
SealedBlocks seat pairs
Departed card power toughness corpse
Permanent lender doomed x
Placed keeper
Spell paid recast
Bonus base until
LivingBoss uses
Draft victim
Frame modes affected answer in_hand
Held picked
Lasting left
"""


def test_every_field_of_the_state_is_accounted_for():
    """Have games/clamor/ai rebuild a new field, or decide that its default will do."""
    assert unlisted_fields("clamor", FROM_THE_VIEW, GUESSED, LEFT_AT_THE_DEFAULT) == set()


def test_a_view_gives_a_state_to_search_and_all_of_an_observation_at_every_kind_of_prompt():
    check_game("clamor")
