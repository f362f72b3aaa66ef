from tests.harness.player import Player
from tests.live.tapping import until


def test_an_uploaded_list_can_be_shared_and_seen_with_its_faces(server, page):
    ana = Player(server.url)
    text = ana.http.get(f"decks/{ana.starter_deck('clamor')}/export/").text
    file = ("Loud.txt", text.replace("\n", "\r\n").encode("utf-16"))
    deck = ana.http.post("decks/import/", data={"game": "clamor"}, files={"file": file}).json()
    assert deck["legal"]
    page.set_viewport_size({"width": 1280, "height": 1500})
    page.goto(ana.post(f"decks/{deck['id']}/share/")["url"])
    until(page, "[...document.querySelectorAll('img.face')].every(face => face.complete)")
    assert page.get_by_role("heading").inner_text() == "Loud"
    drawn = page.locator("img.face").evaluate_all(
        "faces => faces.filter(f => f.naturalWidth).length"
    )
    assert drawn == len(deck["cards"]) + 1
