import os

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("BELLPOST_FAIL_ON_SKIP"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped here: {report.longrepr[2]}"
    return report
