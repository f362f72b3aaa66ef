from tests.harness.player import Player


def test_rows_are_read_as_the_orm_reads_them_on_postgresql(production):
    ana, ben = Player(production.url), Player(production.url)
    ana.http.patch("accounts/me/availability/", json={"sleep_hours": 8}).raise_for_status()
    ben.http.put("accounts/me/orders/clamor/", json={"preset": "fast"}).raise_for_status()
    match = ben.join(ana.host("clamor", {"user": ben.name}, title='A "duel" ✉'))
    ben.send(match, match["prompt"]["default"]).raise_for_status()
    check = f"from tests.harness.rows import differences; print(differences('{match['id']}'))"
    assert production.manage("shell", "--no-imports", "-c", check).stdout == "[]\n"
