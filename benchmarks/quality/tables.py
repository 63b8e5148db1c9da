"""Markdown for the results."""

from collections.abc import Iterable, Sequence

from linker.evaluation.uncertainty import Interval, mean_interval


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return f"### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def figure(value: float, sign: str = "") -> str:
    return f"{value:{sign}.3f}".replace("0.", ".", 1) if abs(value) < 0.9995 else f"{value:{sign}.2f}"


def interval(found: Interval, sign: str = "") -> str:
    return f"{figure(found.mean, sign)} ({figure(found.low, sign)} to {figure(found.high, sign)})"


def mean(values: Sequence[float]) -> str:
    """With its 95% bootstrap interval."""
    return interval(mean_interval(values))
