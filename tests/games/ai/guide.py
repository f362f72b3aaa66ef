import re
from pathlib import Path

GUIDE = (Path(__file__).parents[3] / "docs/ai.md").read_text()
BOT, *EXAMPLES = re.findall(r"^```python\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)
ONLINE = [example for example in EXAMPLES if "BELLPOST_SERVER" in example]
OFFLINE = [example for example in EXAMPLES if example not in ONLINE]


def promised(example):
    lines = re.findall(r" Prints: (.*)", example)
    assert lines
    return lines
