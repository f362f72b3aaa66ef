"""Clients that stock generators write from the contract, with no option set."""

import json
import re
import shutil

import pytest

from tests.live.clients.proxy import LossyProxy
from tests.stock.later_server import LATER, later_server
from tests.stock.tools import CONTRACT, HERE, NODE_BIN, PYTHON_BIN, operations, read, run


@pytest.fixture(scope="module")
def document():
    return read(CONTRACT.read_text())


@pytest.fixture(scope="module")
def stock_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stock-python")
    # Its only hook formats the code.
    (folder / "config.json").write_text('{"post_hooks": []}')
    options = ("--path", CONTRACT, "--output-path", "stock", "--meta", "none")
    generator = PYTHON_BIN / "openapi-python-client"
    said = run(generator, "generate", *options, "--config", "config.json", folder=folder)
    shutil.copy(HERE / "play.py", folder)
    return folder, (PYTHON_BIN / "python", "play.py"), said


@pytest.fixture(scope="module")
def stock_typescript(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stock-typescript")
    (folder / "package.json").write_text('{"type": "module"}')
    compiler = {"strict": True, "module": "nodenext", "moduleResolution": "nodenext"}
    compiler |= {"target": "es2022", "types": ["node"], "skipLibCheck": True}
    compiler["typeRoots"] = [str(HERE / "node_modules/@types")]
    (folder / "tsconfig.json").write_text(json.dumps({"compilerOptions": compiler}))
    settings = {"path": "stock", "tsConfigPath": str(folder / "tsconfig.json")}
    settings = {"input": str(CONTRACT), "output": settings}
    (folder / "openapi-ts.config.mjs").write_text(f"export default {json.dumps(settings)};")
    said = run(NODE_BIN / "openapi-ts", folder=folder)
    shutil.copy(HERE / "play.ts", folder)
    run(NODE_BIN / "tsc", folder=folder)
    return folder, ("node", "play.js"), said


def test_openapi_python_client_writes_every_operation_and_model(stock_python, document):
    folder, _, said = stock_python
    written = {file.stem for file in folder.glob("stock/api/*/*.py")} - {"__init__"}
    assert written == operations(document).keys()
    # It reads neither pictures nor JSON Lines, and leaves those replies as bytes.
    raw = len(re.findall("Unsupported content_type (?:image/|application/x-ndjson)", said))
    assert len(re.findall("^(?:WARNING|ERROR|Unable)", said, re.MULTILINE)) == raw, said


def test_hey_api_writes_every_operation(stock_typescript, document):
    source = (stock_typescript[0] / "stock/sdk.gen.ts").read_text()
    written = {name.lower() for name in re.findall(r"^export const (\w+)", source, re.MULTILINE)}
    assert written == {name.replace("_", "") for name in operations(document)}


@pytest.mark.parametrize("game", [("clamor",), ("clash", "hero_battle")], ids=lambda game: game[0])
@pytest.mark.parametrize("client", ["stock_python", "stock_typescript"])
def test_a_stock_client_finishes_a_match_on_a_later_server(
    request, embedded, document, client, game
):
    folder, command, _ = request.getfixturevalue(client)
    with LossyProxy(embedded.url, rewrite=later_server(document)) as proxy:
        saw = json.loads(run(*command, proxy.url, *game, folder=folder))

    assert saw["reason"] == LATER
    assert len(saw["winners"]) == 1
    assert any(kind == LATER and text.startswith("Round 1") for kind, text in saw["events"])
    assert {LATER} < set(saw["kinds"])
