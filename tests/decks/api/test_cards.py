import pytest

from decks.cards.starter_sets import starter_set
from decks.registry import LANGUAGES
from games.registry import GAMES

pytestmark = pytest.mark.usefixtures("in_process")


def names(client, **query):
    return [card["name"] for card in client.everything("cards/", game="clamor", **query)]


def test_anyone_can_page_through_every_card(nobody):
    listed = [(card["game"], card["key"]) for card in nobody.everything("cards/")]
    shipped = [(g, key) for g in LANGUAGES for key in starter_set(LANGUAGES[g]).cards]
    assert sorted(listed) == sorted(shipped)


def test_a_card_has_its_definition_and_generated_text(nobody):
    deny = nobody.get("cards/clamor/deny/")
    assert deny["definition"]["kind"] == deny["kind"] == "reaction"
    assert "Counter" in deny["text"]


def test_search_finds_names_first_and_then_rules_text(nobody):
    found = names(nobody, q="GALE wisp")
    assert found[0] == "Gale Wisp"
    assert len(found) > 1


def test_search_ignores_accents_and_kinds_of_apostrophe(nobody):
    every = names(nobody)
    accented = next(name for name in every if not name.isascii())
    possessive = next(name for name in every if "'" in name)
    assert possessive in names(nobody, q=possessive.replace("'", "\u2019"))
    plain = nobody.get("cards/", game="clamor", q=accented)["results"][0]["key"].replace("-", " ")
    assert accented in names(nobody, q=plain)


def test_filters_combine(nobody):
    every = nobody.everything("cards/", game="clamor")
    wanted = [
        card["name"]
        for card in every
        if card["kind"] == "creature" and "fire" in card["colours"] and 2 <= card["cost"] <= 3
    ]
    assert wanted
    assert names(nobody, kind="creature", colour="Fire", cost_min=2, cost_max=3) == wanted
    assert len(names(nobody, kind="boss", in_decks="false")) == 15
    assert names(nobody, kind="boss", in_decks="true") == []
    assert "Gale Wisp" in names(nobody, keyword="flying")


def test_an_unknown_game_or_card_is_refused(nobody):
    assert nobody.field_errors("get", "cards/", {"game": "chess"}) == {"game": "invalid_choice"}
    assert nobody.refusal("get", "cards/chess/pawn/") == (404, "not_found")
    assert nobody.refusal("get", "cards/clamor/pawn/") == (404, "not_found")


def test_games_list_what_a_client_needs_to_set_one_up(nobody):
    games = {game["game"]: game for game in nobody.everything("games/")}
    assert list(games) == list(GAMES)
    assert games["clamor"]["modes"][0]["slots"][0]["key"] == "ascendant"
    assert games["clamor"]["options"][0]["choices"] == ["per_player", "per_table"]
    assert games["clamor"]["bots"] == list(GAMES["clamor"].bots)


def test_a_card_is_sent_with_its_effects_though_it_may_be_written_without(nobody):
    for kind in ("action", "behaviour", "reaction", "treasure"):
        cards = nobody.get("cards/", game="clamor", kind=kind)["results"]
        assert cards
        assert all("effects" in card["definition"] for card in cards)
