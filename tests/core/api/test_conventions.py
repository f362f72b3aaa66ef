import pytest

from core.api.codecs import MAX_BODY_BYTES
from tests.support.api_client import schema

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        (b'{"game": ', (400, "malformed_json")),
        (b'{"game": "\xff"}', (400, "malformed_json")),
        (b'{"game": "\\ud800"}', (400, "malformed_json")),
        (b'{"game": NaN}', (400, "malformed_json")),
        (b'{"game": 1e999}', (400, "malformed_json")),
        (b"[]", (400, "invalid")),
        (b"null", (400, "invalid")),
        (b'{"game": {"a": []}}', (400, "invalid")),
        (b"[" * 40 + b"]" * 40, (400, "too_deep")),
        (b"[" * 100_000, (400, "too_deep")),
        (b" " * (MAX_BODY_BYTES + 1), (413, "too_large")),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_body_is_refused_with_a_code(ana, body, refusal):
    assert ana.refusal("post", "decks/validate/", body, content_type="application/json") == refusal


def test_a_body_with_a_byte_order_mark_is_read(ana):
    body = b'\xef\xbb\xbf{"game": "clamor"}'
    assert ana.ok("post", "decks/validate/", body, content_type="application/json")["problems"]


def test_other_formats_methods_and_routes_get_the_same_error_shape(ana):
    form = {"data": "game=clamor", "content_type": "application/x-www-form-urlencoded"}
    assert ana.refusal("post", "decks/", **form) == (415, "unsupported_media_type")
    assert ana.refusal("put", "decks/") == (405, "method_not_allowed")
    assert ana.refusal("post", "matches") == (404, "not_found")
    assert ana.refusal("get", "matches/not-an-id/") == (404, "not_found")


def test_pages_hold_every_row_once_while_rows_are_deleted(ana):
    ids = [ana.post("decks/", game="clamor", name=f"Deck {n}")["id"] for n in range(5)]
    first = ana.get("decks/", starter="false", limit=2)
    ana.ok("delete", f"decks/{ids[1]}/")
    assert [deck["id"] for deck in first["results"] + ana.everything(first["next"])] == ids


def test_a_made_up_cursor_or_limit_is_refused(ana):
    assert ana.field_errors("get", "decks/", {"cursor": "abc"}) == {"cursor": "bad_cursor"}
    assert ana.field_errors("get", "decks/", {"limit": 501}) == {"limit": "max_value"}


def test_an_unknown_query_parameter_is_ignored_with_a_warning(ana):
    reply = ana.call("get", "watch/", {"player": "x", "game": "clamor"})
    assert reply.status_code == 200
    assert reply["Warning"].startswith('299 - "Unknown query parameters were ignored: player. Use:')
    assert "Warning" not in ana.call("get", "watch/", {"game": "clamor", "limit": 1})
    assert ana.call("get", "accounts/me/", {'a"\r\né': ""})["Warning"] == (
        '299 - "Unknown query parameters were ignored: a%22%0D%0A%C3%A9. This route takes none."'
    )
    many = {f"{number}{'x' * 200}": "" for number in range(100)}
    assert len(ana.call("get", "accounts/me/", many)["Warning"]) < 300


def test_every_list_declares_its_paging_so_that_it_draws_no_warning():
    for path, methods in schema()["paths"].items():
        operation = methods.get("get", {})
        if "Page'" in str(operation.get("responses", {}).get("200")):
            names = {parameter["name"] for parameter in operation.get("parameters", [])}
            # These few are never cut into pages.
            if path not in ("/api/v1/games/", "/api/v1/clocks/"):
                assert "limit" in names, path
                assert names & {"cursor", "after"}, path


def free_form_objects(node, path):
    if isinstance(node, dict):
        untyped = node.get("type") == "object" and "properties" not in node
        if node == {} or (untyped and not node.get("additionalProperties")):
            yield path
        for key, value in node.items():
            if key not in ("default", "example", "examples") and (key, value) != ("properties", {}):
                yield from free_form_objects(value, f"{path}.{key}")
    elif isinstance(node, list):
        for value in node:
            yield from free_form_objects(value, path)


def test_the_schema_types_everything(nobody):
    served = nobody.http.get("/api/v1/schema/").json()
    assert served["openapi"] == "3.1.0"
    assert served["paths"].keys() == schema()["paths"].keys()
    components = served["components"]["schemas"]
    assert list(free_form_objects(components, "")) == []
    assert "boss_spawned" in components["Event"]["discriminator"]["mapping"]
    assert "clamor" in components["View"]["discriminator"]["mapping"]
