import json
from random import Random

from tests.harness.player import PASSWORD, Player, play_to_the_end


def test_a_concession_a_lethal_spell_and_a_timeout_at_once_give_one_result(production):
    run = production.manage("shell", "-v", "0", "-c", "from tests.live.races import main; main()")
    assert (run.returncode, run.stderr) == (0, "")
    found = json.loads(run.stdout)
    for ending in found["endings"]:
        [reason] = ending["fallen"]
        assert (ending["results"], ending["treasures"]) == (1, int(reason == "defeated"))
    assert found["rated"] == [len(found["endings"])] * 2
    befores, afters = zip(*found["changes"], strict=True)
    assert sorted([*befores, found["rating"]]) == sorted([1_000, *afters])
    assert found["rematches"] == 1


def test_a_match_played_by_link_verifies_even_after_a_player_has_gone(server, tmp_path):
    ana, ben = Player(server.url), Player(server.url)
    match = ana.host("clamor", {"link": True}, rated=True, public=True)
    path, secret = f"matches/{match['id']}/", match["seats"][1]["invitation"]["secret"]
    ben.post(f"{path}join/", deck=ben.starter_deck("clamor"), invitation=secret, entropy="dong")
    ben.post(f"{path}chat/", text="Good luck")
    play_to_the_end([ana, ben], match, Random(3))
    assert ben.post("accounts/me/export/", password=PASSWORD)["records"]["games.message"]
    assert ben.http.post("accounts/me/delete/", json={"password": PASSWORD}).status_code == 204
    assert ana.get(f"players/{ana.name}/")["records"][0]["rating"] not in (None, 1_000)
    assert ana.name in str(ana.get("leaderboard/", game="clamor"))
    assert "Former player 2" in ana.http.get(f"{path}report/").text
    file = tmp_path / "match.json"
    file.write_bytes(ana.http.get(f"{path}export/").content)
    run = server.manage("verify_match", str(file), "--seed-hash", match["seed_hash"])
    assert (run.returncode, "Verified" in run.stdout) == (0, True), run.stderr


def test_deleting_an_account_waits_for_a_message_and_does_not_deadlock_with_it(production):
    script = "from tests.live import races; races.leave_in_mid_sentence()"
    run = production.manage("shell", "-v", "0", "-c", script)
    assert (run.stderr, run.stdout) == ("", "Former player 1\n")


def test_naming_an_account_that_is_being_deleted_is_refused(production):
    script = "from tests.live import races; races.name_someone_who_is_leaving()"
    run = production.manage("shell", "-v", "0", "-c", script)
    assert (run.stderr, run.stdout) == ("", "unknown_user\nnot_found\n")
