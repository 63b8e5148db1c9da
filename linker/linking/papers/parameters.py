"""Checks of the methods' parameters."""

from collections.abc import Sequence

from linker.errors import InputError


def check_range(name: str, value: float, least: float = 0, most: float = 1) -> None:
    if not least <= value <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {value}")


def check_choice(name: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
