"""`linker evaluate`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from linker.cli.console import say, table
from linker.evaluation.metrics import DEFAULT_RULES, Rules


def evaluate(
    run: Annotated[Path, typer.Argument(help="An NTCIR submission, or the JSONL of `linker link`.")],
    qrels: Annotated[list[Path], typer.Argument(help="An NTCIR result set. Several are joined.")],
    topics: Annotated[Path | None, typer.Option(help="The folder of topic files, for a2f and to check a run.")] = None,
    titles: Annotated[Path | None, typer.Option(help="Match by title, through this table of lang, id, title.")] = None,
    level: Annotated[Literal["f2f", "a2f"], typer.Option(help="File-to-file or anchor-to-file.")] = "f2f",
    rules: Annotated[Rules, typer.Option(help="As at NTCIR-9, as at NTCIR-10, or without faults.")] = DEFAULT_RULES,
    format: Annotated[Literal["table", "json"], typer.Option(help="How to print the scores.")] = "table",
    against: Annotated[list[Path] | None, typer.Option(help="Another run to compare with. Repeatable.")] = None,
    rank_by: Annotated[
        Literal["anchor", "target"] | None,
        typer.Option(help="What takes a rank. Default: a target at f2f, an anchor at a2f."),
    ] = None,
    graded: Annotated[bool, typer.Option("--graded", help="Add nDCG and Q. A link's grade is its rows.")] = False,
    oracle: Annotated[bool, typer.Option("--oracle", help="Add the run's best order. Uses the answers.")] = False,
    boundary: Annotated[bool, typer.Option("--boundary", help="Add its right links alone. Uses the answers.")] = False,
    submitted_only: Annotated[bool, typer.Option("--submitted-only", help="Average over the run's topics.")] = False,
    plot: Annotated[Path | None, typer.Option(help="Draw precision against recall: .png, .svg or .pdf.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="For the intervals and the paired test.")] = 0,
) -> None:
    """Score a run against judgements, as NTCIR CrossLink did."""
    import orjson

    from linker.evaluation.plot import plot_curves
    from linker.evaluation.qrels import read_qrels
    from linker.evaluation.report import build_report
    from linker.evaluation.runs import read_run
    from linker.evaluation.scoring import Ceiling, Settings
    from linker.evaluation.titles import read_titles

    ceilings: dict[Ceiling, bool] = {"oracle": oracle, "boundary": boundary}
    report = build_report(
        [read_run(path) for path in (run, *(against or ()))],
        read_qrels(*qrels),
        read_titles(titles) if titles else None,
        Settings(level, rules, topics, rank_by, graded, submitted_only),
        [ceiling for ceiling, wanted in ceilings.items() if wanted],
        seed,
    )
    results = [report, *report["against"], *report["using_answers"]]
    heading = f"{level.upper()}, {rules} rules, matched by {report['matched_by']}"
    if plot:
        plot_curves({result["run"]: result["mean"]["curve"] for result in results}, plot, heading)
    if format == "json":
        print(orjson.dumps(report, option=orjson.OPT_INDENT_2).decode())
    else:
        print(heading + "\n", *_tables(report, results), sep="\n", end="")
    for note in report["notes"]:
        say(f"note: {note}")


def _tables(report: dict[str, Any], results: list[dict[str, Any]]) -> Iterable[str]:
    measures = list(report["intervals"])

    def row(label: str, scores: dict[str, Any]) -> list[object]:
        return [label, *(scores[measure] for measure in measures)]

    lows, highs = ({name: ends[side] for name, ends in report["intervals"].items()} for side in (0, 1))
    topics = [row(f"{topic} {scores['name']}", scores) for topic, scores in report["topics"].items()]
    yield table(
        ["topic", *measures], [*topics, row("mean", report["mean"]), row("95% from", lows), row("to", highs)], digits=4
    )
    if len(results) > 1:
        yield table(["run", *measures], [row(result["run"], result["mean"]) for result in results], digits=4)
    for other in report["against"]:
        tests = [
            [measure, *(f"{value:+.4f}" for value in test["difference"].values()), test["p"]]
            for measure, test in other["tests"].items()
        ]
        yield table([f"{report['run']} minus {other['run']}", "difference", "95% from", "to", "p"], tests, digits=4)
    curves = zip(report["recall_levels"], *(result["mean"]["curve"] for result in results), strict=True)
    yield table(
        ["recall", *(result["run"] for result in results)] if len(results) > 1 else ["recall", "precision"],
        [[f"{level:.2f}", *values] for level, *values in curves],
        digits=4,
    )
