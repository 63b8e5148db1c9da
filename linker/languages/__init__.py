"""What linker knows of each language, as data: a TOML file for each topic, a table for each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def tables(topic: str) -> dict[str, dict[str, Any]]:
    """All the tables of `topic`.toml, by language."""
    return tomllib.loads(Path(__file__).with_name(f"{topic}.toml").read_text(encoding="utf-8"))


@cache
def knowledge(topic: str, lang: str) -> dict[str, Any]:
    """The language's table over the neutral one, which is all that an unlisted language gets."""
    return tables(topic)["neutral"] | tables(topic).get(lang, {})
