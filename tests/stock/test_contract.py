"""The contract as generators need it, and against each one that was released."""

import gzip
from copy import deepcopy

import pytest
from jsonschema import Draft202012Validator

from core.api.extensible import KNOWN_VALUES, closed
from core.api.generator_hints import NULLABLE
from tests.stock.breaking import breaking_changes
from tests.stock.tools import CONTRACT, ROOT, operations, read

RELEASED = sorted((ROOT / "tests/upgrades/contracts").glob("*.yaml.gz"))
# These components are both taken and sent. A card with rules text need not be given `effects`,
# and tests/decks/api/test_cards.py checks that they are still sent.
ACCEPTED = {
    f"Clamor{form}{kind.title()}: Properties of `{kind}` are no longer required: `effects`."
    for form in ("", "Exported")
    for kind in ("action", "behaviour", "reaction", "treasure")
}


@pytest.fixture(scope="module")
def document():
    return read(CONTRACT.read_text())


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.name)
def test_nothing_breaks_a_client_of_a_released_contract(document, file, tmp_path):
    released = read(gzip.decompress(file.read_bytes()))
    assert breaking_changes(released, document, tmp_path) - ACCEPTED == set()


def test_release_1_is_among_them():
    assert "1.0.0.yaml.gz" in [file.name for file in RELEASED]


def test_each_kind_of_break_is_found_and_no_addition_is(document, tmp_path):
    later = deepcopy(document)
    schemas, routes = later["components"]["schemas"], operations(later)
    del later["paths"]["/api/v1/clocks/"]
    del schemas["ClockPage"]
    routes["concede"]["operationId"] = "give_up"
    routes["list_decks"]["security"] = [{"bearer": ["staff"]}]
    del schemas["Prompt"]["properties"]["cancel"]
    del schemas["NewMatch"]["properties"]["title"]
    schemas["Seat"]["properties"]["name"]["type"] = "boolean"
    schemas["NewAccount"]["required"].append("bot")
    schemas["Answer"]["properties"]["picks"]["maxItems"] = 5
    schemas["ClamorCreature"]["properties"]["rarity"][KNOWN_VALUES].remove("rare")
    schemas["ChatMessage"]["properties"]["text"] = {"type": ["string", "null"]}
    schemas["Account"]["properties"]["email"]["anyOf"].append({"type": "integer"})

    schemas["Option"]["properties"]["omen"] = {"type": "string"}
    schemas["MatchStatus"][KNOWN_VALUES].append("adjourned")
    schemas["Credentials"]["properties"]["password"]["maxLength"] = 9_999
    schemas["Eclipse"] = {"type": "object", "properties": {"type": {"enum": ["eclipse"]}}}
    schemas["Event"]["anyOf"].insert(0, {"$ref": "#/components/schemas/Eclipse"})

    assert {line.partition(":")[0] for line in breaking_changes(document, later, tmp_path)} == {
        *("/api/v1/clocks/", "/api/v1/matches/{id}/concede/", "/api/v1/decks/", "ClockPage"),
        *("Prompt", "NewMatch", "Seat", "NewAccount", "Answer", "ClamorCreature"),
        *("ChatMessage", "Account"),
    }


def test_no_route_shares_a_tag_with_a_webhook(document):
    """openapi-generator would write the webhooks' file over that of the routes."""
    routes, webhooks = (
        {tag for operation in operations(document, part).values() for tag in operation["tags"]}
        for part in ("paths", "webhooks")
    )
    assert webhooks
    assert not routes & webhooks


@pytest.mark.parametrize(
    ("component", "value"),
    [
        ("Event", {"type": "eclipse", "seq": 7, "at": None, "text": "It grows dark."}),
        ("CardDefinition", {"kind": "riddle", "key": "sphinx", "name": "Sphinx"}),
        ("View", {"game": "whist", "turn": 1, "round": 1, "active": 0}),
        ("MatchStatus", "adjourned"),
    ],
)
def test_what_a_later_server_adds_fits_the_contract_but_not_its_closed_form(
    document, component, value
):
    def fits(contract):
        shape = {"$ref": f"#/components/schemas/{component}", "components": contract["components"]}
        return Draft202012Validator(shape).is_valid(value)

    assert (fits(document), fits(closed(document))) == (True, False)


def test_what_is_only_ever_sent_to_the_server_stays_closed(document):
    game = document["components"]["schemas"]["NewMatch"]["properties"]["game"]
    assert {"clamor", "clash"} <= set(game["enum"])


def test_java_is_told_which_unions_may_be_null_and_which_lists_may_be_left_out(document):
    schemas = document["components"]["schemas"]
    marked = (schemas["View"], schemas["Credentials"]["properties"]["scopes"])
    unmarked = (schemas["Event"], schemas["Answer"]["properties"]["picks"])
    assert [NULLABLE in shape for shape in (*marked, *unmarked)] == [True, True, False, False]


def test_no_field_of_a_patch_has_a_value_that_a_generated_client_would_fill_in(document):
    patches = [path["patch"] for path in document["paths"].values() if "patch" in path]
    assert patches
    for patch in patches:
        body = patch["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        fields = document["components"]["schemas"][body.rpartition("/")[2]]["properties"]
        for name, shape in fields.items():
            # These two are about the edit itself, and replace nothing.
            assert "default" not in shape or name in ("note", "merge"), (body, name)
            assert NULLABLE in shape or shape.get("type") not in ("array", "object"), (body, name)
