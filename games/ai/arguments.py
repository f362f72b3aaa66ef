"""Checking what a program passes in, so that a mistake is named where it is made."""

from typing import Any

import msgspec


def check(value: object, expected: Any, advice: str) -> None:
    try:
        msgspec.convert(value, expected)
    except msgspec.ValidationError as error:
        raise ValueError(f"{advice}. {error}.") from None


def check_picks(picks: object) -> None:
    if isinstance(picks, str):
        raise TypeError(f"Picks are a list of option ids, such as [{picks!r}].")
    check(picks, list, "Picks are a list of option ids")
