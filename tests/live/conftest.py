"""Servers and a browser for the tests in this folder. Each test process starts its own."""

import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.harness.arranger import MatchArranger
from tests.harness.processes import NotInstalled
from tests.harness.server import SeededServer
from tests.harness.stores import Postgres, Redis
from tests.live.tapping import PATIENCE_MS, STILL_PHONE, settle, until

expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests stay in one process, because they share a browser and other fixtures."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.fixture(scope="package")
def production(tmp_path_factory):
    """On PostgreSQL and Redis, which are its `postgres` and `redis`."""
    with ExitStack() as running:
        try:
            postgres, redis = running.enter_context(Postgres()), running.enter_context(Redis())
        except NotInstalled as missing:
            pytest.skip(str(missing))
        folder = tmp_path_factory.mktemp("production")
        server = SeededServer(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url)
        server.postgres, server.redis = postgres, redis
        yield running.enter_context(server)


@pytest.fixture(scope="package")
def embedded(tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("embedded")) as server:
        yield server


@pytest.fixture(params=["embedded", "production"])
def server(request):
    """Each way to run, in turn. A traceback in its log fails the test."""
    server = request.getfixturevalue(request.param)
    before = len(server.output())
    yield server
    assert "Traceback" not in server.output()[before:]


@pytest.fixture(scope="module")
def browser():
    """Not kept past the module: Django's ORM refuses to work under Playwright's event loop."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("There is no chromium on PATH.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as it:
        yield it


@pytest.fixture
def console_errors():
    """What pages logged as errors, failed requests included. A test that expects some clears it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, console_errors):
    """Opens a page with cookies of its own. It takes the options of `Browser.new_context`.

    It has no service worker, which would hide requests from `route`.
    """

    def logged(message):
        # Chromium asks for this icon by itself.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            console_errors.append(f"{message.text} ({message.location['url']})")

    with ExitStack() as contexts:

        def open_page(**options):
            context = contexts.enter_context(
                browser.new_context(service_workers="block", **options)
            )
            context.set_default_timeout(PATIENCE_MS)
            context.on("console", logged)
            context.on("weberror", lambda thrown: console_errors.append(str(thrown.error)))
            return context.new_page()

        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def stage(embedded):
    before = len(embedded.output())
    with MatchArranger(embedded) as arranger:
        yield arranger
    assert "Traceback" not in embedded.output()[before:]


@pytest.fixture
def duel(stage, new_page, duellists):
    """Opens the first player's page of a position. A file names its own two `duellists`."""

    def sit(game, position, **options):
        match = stage.table(game, duellists, position)
        page = stage.show(new_page(**options or STILL_PHONE), duellists[0], match)
        settle(page)
        return page, match

    return sit


@pytest.fixture(scope="session")
def barriers():
    """`barriers(page)` lists axe-core's serious and critical findings once the page is at rest."""
    axe = Axe()

    def find(page):
        page.wait_for_load_state()
        # Text that is dimmed or fading for a moment would be found too faint.
        until(page, "!document.querySelector('#table.busy') && !document.getAnimations().length")
        return [
            f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
            for violation in axe.run(page).response["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    return find
