"""The contract's examples."""

from clients.generate.examples import faults
from core.api.openapi import recorded_examples
from tests.examples.record import record
from tests.stock.tools import CONTRACT, operations, read


def test_every_operation_has_an_example_that_fits_and_a_lack_is_noticed():
    document = read(CONTRACT.read_text())
    assert faults(document) == {}
    routes = operations(document)
    del routes["delete_deck"]["x-codeSamples"]
    routes["get_site"]["responses"]["200"]["content"]["application/json"]["examples"] = {
        "done": {"value": {"made": "up"}}
    }
    assert faults(document).keys() == {"delete_deck", "get_site"}


def test_the_examples_are_what_a_server_says_today(tmp_path):
    def outline(calls):
        done = {operation: named["done"] for operation, named in calls.items()}
        return {name: (call.get("status"), call.get("media_type")) for name, call in done.items()}

    document = read(CONTRACT.read_text())
    fresh = record(document, tmp_path)
    assert fresh.keys() == {*operations(document), *operations(document, "webhooks")}
    assert outline(recorded_examples()) == outline(fresh), "python -m clients.generate --record"
