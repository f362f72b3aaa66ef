"""schemathesis over every route. `FUZZ_EXAMPLES=40 FUZZ_SEED=2` searches longer and elsewhere."""

import json
import os
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from core.api.extensible import closed
from tests.harness.processes import HOST
from tests.harness.server import SeededServer
from tests.harness.strict import StrictContract
from tests.live.fuzzing.world import World

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))
EVENT_STREAM = "text/event-stream"
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
]


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Session(requests.Session):
    """It follows no redirect, and hangs up on a stream after the first of it."""

    def send(self, request, **options):
        only_here = {"stream": True, "allow_redirects": False, "proxies": {}}
        response = super().send(request, **options | only_here)
        if response.headers.get("Content-Type", "").startswith(EVENT_STREAM):
            response._content = next(response.iter_content(None))
            response.close()
        return response


class Fuzzer:
    def __init__(self, world):
        self.world, self.session = world, Session()
        self.document = closed(world.ana.get("schema/"))
        self.contract = StrictContract(self.document)
        self.statuses, self.faults = defaultdict(list), {}

    def run(self):
        schema = schemathesis.openapi.from_dict(self.document)
        operations = [result.ok() for result in schema.get_all_operations()]
        # The studio comes last, since it changes the cards under everything else.
        for operation in sorted(operations, key=lambda o: "/studio/" in o.path):
            turns = count()
            self._explore(operation, GenerationMode.POSITIVE, EXAMPLES, turns)
            if operation.body or operation.query:
                self._explore(operation, GenerationMode.NEGATIVE, EXAMPLES // 2, turns)
            name = operation.definition.raw["operationId"]
            print(name, *self.statuses[name], self.faults.get(name, ""), flush=True)

    def _explore(self, operation, mode, examples, turns):
        cases = []

        @seed(SEED)
        @settings(
            max_examples=examples,
            phases=[Phase.generate],
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        collect()
        for case in cases:
            self._try(case, next(turns))

    def _try(self, case, turn):
        """Calls take turns at each game, and at how much of them is replaced by real values."""
        world, definition = self.world, case.operation.definition.raw
        name, path = definition["operationId"], case.path.removeprefix("/api/v1/")
        world.game = ("clamor", "clash")[turn % 2]
        if turn % 7 != 3:
            case.path_parameters = {
                p: world.path_value(p, name, path) for p in case.path_parameters
            }
        if turn % 3 == 0 and turn % 7 != 3 and turn < EXAMPLES:
            self._make_real(case, name, alone=turn == 0)
        elif turn % 3 == 1 and isinstance(case.body, dict):
            case.body |= world.body(name, case.body.keys() & {"deck", "password", "prompt", "game"})
        if (path.startswith("webhooks/") or name == "add_device") and case.operation.body:
            # No generated address may ever be stored, and so be looked up or called.
            address = "endpoint" if name == "add_device" else "url"
            fields = case.body if isinstance(case.body, dict) else {}
            case.body, case.media_type = fields | {address: world.webhook_url}, "application/json"
        case.query.pop("wait", None)
        case.cookies = {}
        case.headers["Authorization"] = world.caller(name, path).http.headers["Authorization"]
        if turn % 11 == 10:
            del case.headers["Authorization"]

        response = case.call(base_url=world.url, session=self.session, timeout=90)
        self.statuses[name].append(response.status_code)
        if fault := self._fault(case, response):
            self.faults.setdefault(name, f"{fault}\n{case.as_curl_command()[:1500]}")
        elif response.status_code < 300:
            is_json = response.headers.get("content-type") == ["application/json"]
            world.succeeded(name, response.json() if is_json else None)

    def _make_real(self, case, name, *, alone):
        if content := case.operation.definition.raw.get("requestBody", {}).get("content"):
            case.media_type, media = next(iter(content.items()))
            shape = self.document["components"]["schemas"][media["schema"]["$ref"].split("/")[-1]]
            generated = case.body if isinstance(case.body, dict) else {}
            if alone:
                generated = {k: v for k, v in generated.items() if k in shape.get("required", [])}
            case.body = generated | self.world.body(name, shape["properties"])

    def _fault(self, case, response):
        media_type = response.headers.get("content-type", [""])[0].partition(";")[0]
        # schemathesis takes a stream's schema to be that of a frame, and not of a frame's data.
        conforms = [] if media_type == EVENT_STREAM else [checks.response_schema_conformance]
        try:
            case.validate_response(response, checks=CHECKS + conforms)
        except FailureGroup as failures:
            return "\n".join(str(failure)[:600] for failure in failures.exceptions)
        texts = [response.content] if media_type == "application/json" else []
        if media_type == EVENT_STREAM:
            frames = response.content.split(b"\n\n")[:-1]
            texts = [frame.partition(b"data: ")[2] for frame in frames if b"data: " in frame]
        for text in texts:
            shape = self.contract.shape_of(case.method, case.path, response.status_code, media_type)
            if faults := self.contract.faults(shape, json.loads(text)):
                return faults[0]
        return None


def test_no_generated_call_fails_the_server_or_gets_a_reply_outside_the_schema(tmp_path):
    """On a server of its own, whose mail goes to its log and whose webhooks go to our receiver."""
    with (
        ThreadingHTTPServer((HOST, 0), Receiver) as receiver,
        SeededServer(tmp_path, BELLPOST_WEBHOOK_ALLOWED_NETWORKS=f"{HOST}/32") as server,
    ):
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        try:
            fuzzer = Fuzzer(World(server, f"http://{HOST}:{receiver.server_port}/"))
            fuzzer.run()
        finally:
            receiver.shutdown()

    calls = fuzzer.statuses
    refused = {name: sorted(set(seen)) for name, seen in calls.items() if min(seen) >= 300}
    print(f"{sum(map(len, calls.values()))} calls to {len(calls)} routes. Never done: {refused}")
    assert not fuzzer.faults, "\n\n".join(f"{name}: {why}" for name, why in fuzzer.faults.items())
    assert "Traceback" not in server.output()
    assert len(calls) == sum(map(len, fuzzer.document["paths"].values()))
    # Refusals alone would prove little, so nearly every route must also have done its work.
    assert len(refused) <= len(calls) // 10
