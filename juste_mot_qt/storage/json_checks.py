"""Checks the shape of decoded JSON. Each function returns its value, or raises ValueError."""

from collections.abc import Mapping


def integer(value: object, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(f"expected a whole number from {lowest} to {highest}")
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("expected true or false")
    return value


def text(value: object, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(f"expected a text of at most {longest} characters")
    value.encode()  # A lone surrogate could be neither shown nor saved again.
    return value


def items(value: object, most: int, fewest: int = 0) -> list[object]:
    if not isinstance(value, list) or not fewest <= len(value) <= most:
        raise ValueError(f"expected a list of {fewest} to {most} items")
    return value


def fields(value: object) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise ValueError("expected an object")
    return value
