"""A moderator's job, in a browser the size of a phone."""

from playwright.sync_api import expect

from tests.harness.arranger import MatchArranger
from tests.harness.player import PASSWORD, Player

PHONE = {"width": 390, "height": 844}
_APPOINT = """
from accounts.models import User
from django.contrib.auth.models import Group
User.objects.filter(username={0!r}).update(is_staff=True)
Group.objects.get(name="Moderators").user_set.add(User.objects.get(username={0!r}))
"""


def test_an_insult_is_reported_hidden_and_its_writer_suspended(
    embedded, new_page, barriers, tmp_path
):
    ana, ben, mo = (Player(embedded.url) for _ in range(3))
    assert embedded.manage("shell", "-c", _APPOINT.format(mo.name)).returncode == 0
    match = ana.join(ben.host("clamor", {"open": True}, title="Tuesdays"))
    for player, text in ((ana, "Good luck"), (ben, "You play like a turnip"), (ana, "Charming")):
        player.post(f"matches/{match['id']}/chat/", text=text)

    def phone_of(player):
        page = new_page(viewport=PHONE)
        if player:
            MatchArranger(embedded).sign_in(page, player)
        return page

    def check(page, name):
        page.wait_for_load_state()
        page.screenshot(path=tmp_path / f"{name}.png", full_page=True)
        assert not page.evaluate("document.documentElement.scrollWidth > innerWidth"), name
        assert barriers(page) == [], name

    page = phone_of(ana)
    page.goto(f"{embedded.url}/report/match/{match['id']}/")
    page.get_by_label("You play like a turnip").check()
    page.get_by_label("Why").fill("An insult, unprovoked")
    check(page, "reporting")
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_text("A moderator will read your report")).to_be_visible()

    page = phone_of(mo)
    page.goto(f"{embedded.url}/lobby/")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Moderation").click()
    expect(page.get_by_role("heading", name="Open reports")).to_be_visible()
    check(page, "queue")
    page.get_by_role("link", name=ben.name).click()
    expect(page.locator(".reported-chat li")).to_have_count(3)
    page.get_by_label("Hide a message").check()
    page.get_by_label("Reason").fill("No insults")
    page.get_by_role("button", name="Do it").click()
    expect(page.locator(".reported")).to_contain_text("Hidden")
    page.get_by_label("Suspend").check()
    page.get_by_label("For how long").select_option(label="3 days")
    page.get_by_label("Reason").fill("A third warning")
    check(page, "report")
    page.get_by_role("button", name="Do it").click()
    expect(page.get_by_text(f"{ben.name} is suspended until")).to_be_visible()
    page.get_by_role("link", name="Log", exact=True).click()
    expect(page.locator(".rows > li")).to_have_count(2)
    check(page, "log")

    assert ana.look(match)["result"]["winner"] == 1
    chat = ana.get(f"matches/{match['id']}/chat/")["results"]
    assert [said["text"] for said in chat] == ["Good luck", "Charming"]
    page = phone_of(None)
    page.goto(f"{embedded.url}/accounts/login/")
    page.get_by_label("Username").fill(ben.name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_text("A third warning")).to_be_visible()
    check(page, "suspended")
