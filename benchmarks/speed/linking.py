"""Throughput and latency of the default method."""

from collections.abc import Callable
from functools import partial
from statistics import median

import orjson

from benchmarks.speed.bench import Bench
from benchmarks.speed.processes import LINKER, run
from benchmarks.speed.report import Table, at_least, at_most, duration, percentile
from benchmarks.speed.service import serving
from benchmarks.speed.texts import LANGUAGES, mdn_pages, sentences, tenfold, usual_articles, words_in
from benchmarks.speed.timing import Job, time_each

_STARTS = 5


def job_for(bench: Bench, lang: str = "en") -> Job:
    return Job(bench.uncached(), lang, "ja" if lang == "en" else "en", bench.texts[lang].warm_up)


def measure(bench: Bench, table: Table) -> None:
    usual = usual_articles(bench.texts["en"].articles)
    _warm_engine(bench)
    for lang in LANGUAGES:
        with table.attempt(f"Batch, {lang}"):
            _batches(bench, table, lang)
    for step in (_through_module, _over_http, _one_sentence, _commands, _book):
        with table.attempt(step.__name__.strip("_").replace("_", " ")):
            step(bench, table, usual)
    origins = "; ".join(f"{lang}, {unseen.origin}" for lang, unseen in bench.texts.items())
    trained = ", ".join(bench.collection(bench.index).manifest["rankers"]) or "NONE, so the smoothed prior was timed"
    table.note(f"Texts whose titles have no page in the index: {origins}. English goes to ja, the others to en.")
    table.note(
        "The 1,700-word articles are the English texts, put end to end and cut up. Longer documents join them. The "
        "percentiles add such cuts of the articles whose titles are in the index. Each row has a new process, which "
        "sees each document once, and the engine's query caches are cleared before it. The engine first warms up on "
        f"English pages from MDN, and the module and the service on {len(bench.texts['en'].warm_up)} of those. "
        "Commands are timed with their start-up."
    )
    table.note(
        "Rows marked “titles in the index” are there for their size and as real Wikipedia text. No cache has seen "
        "those articles, but the index has a page of each title, so they are held to no target."
    )
    table.note(f"The index has {bench.total(bench.index, 'terms'):,} terms. Trained rankers: {trained}.")


def _warm_engine(bench: Bench) -> None:
    """Java compiles its searches over the first few thousand, which an engine in service has long behind it."""
    pages = [page.text for page in mdn_pages(bench.data, "en")]
    job_for(bench).each([*pages, *sentences(pages, 3)])


def _batches(bench: Bench, table: Table, lang: str) -> None:
    unseen = bench.texts[lang]

    def report(texts: list[str], way: str, seconds: float) -> None:
        amount, unit = (words_in(texts), "words") if lang == "en" else (sum(map(len, texts)), "characters")
        target = at_least(amount / seconds, 46_000, "words/s") if lang == "en" and texts is unseen.articles else None
        what = f"Batch of {len(texts)}, {lang}, {amount:,} {unit}, {way}"
        table.add(what, f"{amount / seconds:,.0f} {unit}/s", target, seconds=seconds, amount=amount)

    report(unseen.articles, "module", job_for(bench, lang).batch(unseen.articles))
    report(unseen.articles, "command", _time_command(bench, lang, unseen.articles))
    if unseen.indexed:
        report(unseen.indexed, "titles in the index, module", job_for(bench, lang).batch(unseen.indexed))
        report(unseen.indexed, "titles in the index, command", _time_command(bench, lang, unseen.indexed))


def _time_command(bench: Bench, lang: str, texts: list[str]) -> float:
    file = bench.scratch / "batch.jsonl"
    file.write_bytes(b"\n".join(orjson.dumps({"text": text}) for text in texts))
    job = job_for(bench, lang)
    options = ("--from", lang, "--to", job.target, "--format", "jsonl", "--index", job.index)
    return run(*LINKER, "link", file, *options).seconds


def _through_module(bench: Bench, table: Table, usual: list[str]) -> None:
    times = _report_latency(bench, table, "module", usual, job_for(bench).each)
    long = job_for(bench).each(tenfold(usual))
    ratio = median(long) / median(times)
    measured = f"{ratio:.1f} times as long: {duration(median(long))}"
    table.add(f"Ten times the size, median of {len(long)}", measured, at_most(ratio, 12, "times"), seconds=long)


def _over_http(bench: Bench, table: Table, usual: list[str]) -> None:
    with serving(bench) as service, service.client() as link:
        _report_latency(bench, table, "HTTP", usual, partial(time_each, lambda text: len(link(text))))


def _report_latency(
    bench: Bench, table: Table, way: str, usual: list[str], each: Callable[[list[str]], list[float]]
) -> list[float]:
    """Returns the times of the usual articles. A percentile needs more, so the indexed ones follow them."""
    every = each(usual + usual_articles(bench.texts["en"].indexed))
    what, times = f"One 1,700-word article, {way}", every[: len(usual)]
    middle, worst = median(times), percentile(every, 99)
    table.add(f"{what}, median of {len(times)}", duration(middle), at_most(middle * 1000, 60, "ms"), seconds=times)
    table.add(
        f"{what}, 99th percentile of {len(every)}", duration(worst), at_most(worst * 1000, 250, "ms"), seconds=every
    )
    return times


def _one_sentence(bench: Bench, table: Table, _: list[str]) -> None:
    times = job_for(bench).each(sentences(bench.texts["en"].articles, 20))
    middle = median(times)
    table.add(
        f"One sentence, median of {len(times)}", duration(middle), at_most(middle * 1000, 10, "ms"), seconds=times
    )


def _commands(bench: Bench, table: Table, usual: list[str]) -> None:
    file = bench.scratch / "article.txt"
    helping, linking = [], []
    for text in usual[:_STARTS]:
        file.write_text(text, encoding="utf-8")
        helping.append(run(*LINKER, "--help").seconds)
        linking.append(run(*LINKER, "link", file, "--to", "ja", "--index", bench.uncached()).seconds)
    for what, times, limit in (("`linker --help`", helping, 0.3), ("`linker link` of one article", linking, 1.5)):
        middle = median(times)
        table.add(f"{what}, median of {len(times)}", duration(middle), at_most(middle, limit, "s"), seconds=times)


def _book(bench: Bench, table: Table, usual: list[str]) -> None:
    book = ["\n".join(usual)]
    (seconds,) = job_for(bench).each(book)
    table.add(f"A book of {words_in(book):,} words", duration(seconds), seconds=seconds)
