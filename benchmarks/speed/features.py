"""Every other feature, on a small and a large input."""

from typing import get_args

from benchmarks.speed.bench import Bench
from benchmarks.speed.linking import job_for
from benchmarks.speed.processes import LINKER, run
from benchmarks.speed.report import Table, duration
from benchmarks.speed.texts import tenfold, usual_articles
from linker.cli.link import Format
from linker.linking.methods import METHODS

_SIZES = "1,700 and 17,000 words"
_RUN_FORMATS = ("ntcir", "trec")
_BACKTEST_PAGES = (10, 100)


def measure(bench: Bench, table: Table) -> None:
    usual = usual_articles(bench.texts["en"].articles)
    texts = [usual[0], tenfold(usual[1:])[0]]
    for method in METHODS:
        with table.attempt(what := f"Method {method}, module, {_SIZES}"):
            job = job_for(bench)
            _report(table, what, job._replace(method=method, warm_up=job.warm_up[:2]).each(texts))
    for what, commands in _commands(bench, texts).items():
        with table.attempt(what):
            _report(table, what, [_time_command(bench, command) for command in commands])
    table.note("Rows with two times are single runs, on the small and on the large input.")


def _commands(bench: Bench, texts: list[str]) -> dict[str, list[tuple]]:
    """In order: `evaluate` scores the runs that `link` wrote."""
    files = [bench.scratch / name for name in ("small.txt", "large.txt")]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text, encoding="utf-8")
    ntcir = bench.data / "ntcir9"
    every_topic = sorted((ntcir / "topics" / "test").glob("*.xml"))
    topics = {"one": every_topic[:1], "all": every_topic}
    counted = f"1 and {len(every_topic)} topics"
    to = ("--from", "en", "--to", "ja", "--index", bench.index)
    commands = {}
    for format in get_args(Format):
        link = ("link", *to, "--format", format)
        if format in _RUN_FORMATS:
            commands[f"`link --format {format}`, {counted}"] = [
                (*link, *paths, "-o", bench.scratch / f"{name}.{format}") for name, paths in topics.items()
            ]
        else:
            commands[f"`link --format {format}`, {_SIZES}"] = [(*link, file) for file in files]
    qrels = (ntcir / "qrels/wikipedia/A2FWikiGroundTruthResultSet-E2J.xml", "--titles", ntcir / "qrels/titles.tsv")
    return commands | {
        f"`explain`, {_SIZES}": [("explain", file, *to) for file in files],
        f"`evaluate`, {counted}": [("evaluate", bench.scratch / f"{name}.ntcir", *qrels) for name in topics],
        "`backtest --pages` {} and {}".format(*_BACKTEST_PAGES): [
            ("backtest", "--pages", pages, *to) for pages in _BACKTEST_PAGES
        ],
    }


def _time_command(bench: Bench, command: tuple) -> float:
    bench.uncached()
    return run(*LINKER, *command).seconds


def _report(table: Table, what: str, times: list[float]) -> None:
    table.add(what, " and ".join(map(duration, times)), seconds=times)
