"""What docs/testing.md says of where tests and their helpers go."""

import re
from pathlib import Path

TESTS = Path(__file__).parent
OF_A_TEST_FILE = re.compile(
    r"^ *(?:from|import) tests\b[\w.]*(?:\.| import (?:\([^)]*|.*)\b)test_\w+", re.MULTILINE
)


def test_nothing_imports_a_test_file():
    files = [*TESTS.rglob("*.py"), *TESTS.parent.glob("benchmarks/**/*.py")]
    assert [file for file in files if OF_A_TEST_FILE.search(file.read_text())] == []
