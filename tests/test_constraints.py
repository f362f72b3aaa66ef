"""`constraints.txt` pins everything that is installed. `make constraints` writes it."""

from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
LINUX = {"sys_platform": "linux", "platform_machine": "x86_64"}
APPLE_SILICON = {"sys_platform": "darwin", "platform_machine": "arm64"}
INTEL_MAC = {"sys_platform": "darwin", "platform_machine": "x86_64"}


def applying(lines, environment):
    requirements = (Requirement(line) for line in lines if not line.startswith(("#", "-r ")))
    return [one for one in requirements if not one.marker or one.marker.evaluate(environment)]


def read(name, environment):
    return applying((ROOT / name).read_text().splitlines(), environment)


def pins(environment):
    found = {}
    for pin in read("constraints.txt", environment):
        (specifier,) = pin.specifier
        assert specifier.operator == "=="
        found[canonicalize_name(pin.name)] = specifier.version
    return found


def test_every_requirement_is_pinned_and_so_is_all_that_it_requires():
    pinned, seen = pins({}), set()
    wanted = [one for file in ROOT.glob("requirements*.txt") for one in read(file.name, {})]
    while wanted:
        requirement = wanted.pop()
        name = canonicalize_name(requirement.name)
        assert name in pinned, f"{name} is not pinned. Run `make constraints`."
        assert requirement.specifier.contains(pinned[name], prereleases=True), requirement
        for extra in {"", *requirement.extras}:
            if (name, extra) not in seen:
                seen.add((name, extra))
                wanted += applying(metadata.requires(name) or [], {"extra": extra})


@pytest.mark.parametrize(
    ("machine", "is_held_back"), [(INTEL_MAC, True), (APPLE_SILICON, False), (LINUX, False)]
)
def test_only_an_intel_mac_keeps_the_last_cryptography_with_a_wheel_for_it(machine, is_held_back):
    assert (int(pins(machine)["cryptography"].split(".")[0]) < 49) == is_held_back
