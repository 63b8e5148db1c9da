"""The plot of precision against recall."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path

from linker.errors import InputError
from linker.evaluation.metrics import RECALL_LEVELS, USES_ANSWERS


def plot_curves(curves: Mapping[str, Sequence[float]], path: Path, title: str = "") -> None:
    """Draw a line for each name, from its precision at `RECALL_LEVELS`. The file's suffix chooses the format."""
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise InputError("plots need the extra \"plot\": run pip install '.[plot]' in linker's folder") from None
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"{path}: a plot's name must end in .png, .svg or .pdf")
    figure = Figure(figsize=(7, 4.8 + 0.2 * len(curves)), layout="constrained")
    axes = figure.subplots()
    lines = [
        axes.plot(RECALL_LEVELS, curve, "--" if name.endswith(USES_ANSWERS) else "-", marker=marker, markersize=4)[0]
        for (name, curve), marker in zip(curves.items(), cycle("os^vDPX"))
    ]
    axes.set(xlabel="Recall", ylabel="Interpolated precision", xlim=(0, 1.02), ylim=(-0.02, 1.02))
    axes.set_title(title, parse_math=False)
    axes.grid(alpha=0.3)
    for label in figure.legend(lines, list(curves), loc="outside lower center", frameon=False).get_texts():
        label.set_parse_math(False)  # a dollar sign in a file's name stays text
    figure.savefig(path, dpi=150)
