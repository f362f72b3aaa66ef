import pytest

from games.registry import GAMES
from tests.support import mailbox
from tests.support.timing import notices
from tests.support.visitors import browser_of

pytestmark = pytest.mark.usefixtures("in_process")


def offer(player, match):
    return player.post(f"matches/{match['id']}/draw/")


def offers(match):
    return [seat["offers_draw"] for seat in match["seats"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_draw_takes_both_players(ana, ben, game):
    match = ben.join(ana.host({"user": "Ben"}, game=game))
    assert offers(offer(ana, match)) == offers(ben.look(match)) == [True, False]
    drawn = offer(ben, match)
    assert drawn["result"] == {"winner": None, "reason": "agreed", "places": [1, 1]}
    assert (drawn["status"], drawn["prompt"]) == ("finished", None)
    assert offer(ben, match) == drawn
    assert ana.events(match)[-1]["text"] == "The players agree to stop. It is a draw."


def test_declining_ends_an_offer_and_offers_cannot_pester(ana, ben, duel):
    mailbox.verify(ben)
    for _ in range(3):
        offer(ana, duel)
        assert offers(ben.ok("delete", f"matches/{duel['id']}/draw/")) == [False, False]
    assert offer(ben, duel)["status"] == "active"
    assert len(notices(ben, duel, "draw_offered")) == 1
    assert sum("offered a draw" in letter.subject for letter in mailbox.collect()) == 1


def test_an_offer_lapses_after_the_next_round(ana, ben, duel):
    match = offer(ana, duel)
    last_round = match["round"] + 1
    while match["round"] <= last_round:
        assert offers(match) == [True, False]
        match = (ana if match["seats"][0]["deadline"] else ben).play_default(match)
    assert offer(ben, duel)["status"] == "active"


def test_the_offers_are_counted_again_when_the_holdout_leaves(ana, ben, cy):
    match = cy.join(ben.join(ana.host({"open": True}, {"open": True})))
    offer(ana, match)
    assert offer(ben, match)["status"] == "active"
    result = cy.post(f"matches/{match['id']}/concede/")["result"]
    assert (result["reason"], result["places"]) == ("agreed", [1, 1, 3])


def test_there_is_no_draw_with_a_bot_or_outside_play(ana, ben, duel):
    ben.post(f"matches/{duel['id']}/concede/")
    for match, code in (
        (ana.host({"bot": "easy"}), "no_draw_here"),
        (ana.host({"open": True}), "match_not_started"),
        (duel, "match_over"),
    ):
        assert ana.refusal("post", f"matches/{match['id']}/draw/") == (409, code)


def test_a_draw_is_offered_declined_and_agreed_on_the_matchs_page(ana, ben, duel):
    here, anas, bens = f"/matches/{duel['id']}/", browser_of(ana), browser_of(ben)
    assert "Offer a draw" in anas.get(here).text
    assert "You have offered a draw" in anas.post(f"{here}draw/", follow=True).text
    assert "Ana offers a draw" in bens.get(here).text
    assert "Ana offers a draw" not in bens.post(f"{here}draw/", {"refuse": ""}, follow=True).text
    anas.post(f"{here}draw/")
    page = bens.post(f"{here}draw/", follow=True).text
    assert "It is a draw" in page
    assert f"/report/match/{duel['id']}/" in page


def test_an_offer_is_flagged_and_told_once_and_an_unplayed_draw_is_not_rated(ana, ben):
    match, bens = ben.join(ana.host({"user": "Ben"}, rated=True)), browser_of(ben)
    here = f"/matches/{offer(ana, match)['id']}/"
    assert "Draw offered" in bens.get("/matches/").text
    assert "Draw offered" not in browser_of(ana).get("/matches/").text
    assert bens.get(here).text.count("offers a draw") == 1
    offer(ben, match)
    assert "No rating changes, since a player never made a move" in bens.get(here).text
    assert "not rated, as a player never moved" in bens.get("/matches/").text
