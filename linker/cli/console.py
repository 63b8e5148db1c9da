"""Progress and messages on standard error, and tables on standard output."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from linker.api import Linker

_SECONDS_BETWEEN_LINES = 15
_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


def say(line: str) -> None:
    print(line.translate(_CONTROLS), file=sys.stderr, flush=True)


def open_linker(url: str | None, index: str) -> "Linker":
    from linker.api import Linker

    return Linker(url, index, notify=say)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for each step on a terminal. In a log, a line when a step starts and now and then after that."""
    if not sys.stderr.isatty():
        said: dict[str, float] = {}

        def log(step: str, done: int, total: int) -> None:
            if step not in said or time.monotonic() - said[step] > _SECONDS_BETWEEN_LINES:
                say(f"{step}: {done / max(total, 1):.0%}" if step in said else f"{step}...")
                said[step] = time.monotonic()

        yield log
        return
    from rich.console import Console
    from rich.progress import Progress, TaskID

    steps: dict[str, TaskID] = {}
    with Progress(console=Console(stderr=True), redirect_stdout=False, transient=True) as bars:

        def draw(step: str, done: int, total: int) -> None:
            if step not in steps:
                steps[step] = bars.add_task(step, total=None)
            bars.update(steps[step], completed=done, total=total or None)

        yield draw


def table(header: Sequence[str], rows: Iterable[Sequence[object]], digits: int = 3) -> str:
    """Columns that line up in CJK too. Numbers are set right, and control characters in users' text are blanked."""
    from rich.cells import cell_len

    lines: list[Sequence[object]] = [header, *rows]
    cells = [[_text(value, digits) for value in line] for line in lines]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    right = [isinstance(value, int | float) for value in lines[-1]]

    def padded(cell: str, width: int, to_right: bool) -> str:
        padding = " " * (width - cell_len(cell))
        return padding + cell if to_right else cell + padding

    return "".join("  ".join(map(padded, line, widths, right)).rstrip() + "\n" for line in cells)


def _text(value: object, digits: int) -> str:
    if isinstance(value, int | float):
        return f"{value:,}" if isinstance(value, int) else f"{value:.{digits}f}"
    return str(value).translate(_CONTROLS)
