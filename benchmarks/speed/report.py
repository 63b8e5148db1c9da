"""A section's results, as a Markdown table and in the JSON file."""

import json
import math
import platform
import re
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

import psutil

from linker.build.workers import cores


class Target(NamedTuple):
    text: str
    met: bool


def at_most(value: float, limit: float, unit: str) -> Target:
    return Target(f"at most {limit:,g} {unit}", value <= limit)


def at_least(value: float, limit: float, unit: str) -> Target:
    return Target(f"at least {limit:,g} {unit}", value >= limit)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so that it is a value that was measured."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:,.{2 if seconds < 10 else 0}f} s"


def size(count: float) -> str:
    return f"{count / 1e6:,.0f} MB" if count < 1e9 else f"{count / 1e9:,.2f} GB"


def describe_machine(engine: str) -> str:
    listing = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else None
    return (
        f"Measured on {date.today()}: {cores()} cores ({model[1] if model else platform.machine()}), "
        f"{psutil.virtual_memory().total / 1e9:.0f} GB of memory, {platform.system()}, "
        f"Python {platform.python_version()}, {engine}. Load average at the start: {psutil.getloadavg()[0]:.1f}."
    )


class Table:
    """Saved with every row, so an interrupted run keeps what it measured. The file's other sections stay."""

    def __init__(self, section: str, machine: str, file: Path) -> None:
        self.section, self.machine, self.file = section, machine, file
        self.rows: list[dict] = []
        self.notes: list[str] = []
        self.failed = False
        self._started = time.monotonic()

    def add(self, what: str, measured: str, target: Target | None = None, **figures: object) -> None:
        """`figures` are the unrounded values, in seconds and bytes."""
        text, met = target or ("", None)
        self.rows.append({"what": what, "measured": measured, "target": text, "met": met, "figures": figures})
        print(f"[{self.section} {time.monotonic() - self._started:.0f} s] {what}: {measured}", file=sys.stderr)
        self.save()

    def note(self, text: str) -> None:
        self.notes.append(text)

    @contextmanager
    def attempt(self, what: str) -> Iterator[None]:
        """A measurement that fails becomes a row, and the others go on."""
        try:
            yield
        except Exception as error:
            traceback.print_exc()
            self.failed = True
            self.add(what, "FAILED: " + " ".join(f"{type(error).__name__} {error}".replace("|", " ").split())[:300])

    def markdown(self) -> str:
        verdicts = {True: "yes", False: "**no**", None: ""}
        lines = [f"## {self.section.capitalize()}", "", "| What | Measured | Target | Met |", "|---|---|---|---|"]
        lines += [
            f"| {row['what']} | {row['measured']} | {row['target']} | {verdicts[row['met']]} |" for row in self.rows
        ]
        return "\n".join([*lines, "", *(f"- {note}" for note in self.notes)]).rstrip()

    def save(self) -> None:
        saved = json.loads(self.file.read_bytes()) if self.file.exists() else {}
        saved[self.section] = {
            "machine": self.machine,
            "seconds": time.monotonic() - self._started,
            "rows": self.rows,
            "markdown": self.markdown(),
        }
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_text(json.dumps(saved, indent=1))
