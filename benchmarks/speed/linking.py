"""Throughput and latency of the default method."""

from statistics import median

import orjson

from benchmarks.speed.bench import Bench
from benchmarks.speed.processes import LINKER, run
from benchmarks.speed.report import Table, at_least, at_most, duration, percentile
from benchmarks.speed.service import serving
from benchmarks.speed.texts import LANGUAGES, sentences, tenfold, usual_articles, words_in
from benchmarks.speed.timing import Job, time_each

_STARTS = 5


def job_for(bench: Bench, lang: str = "en") -> Job:
    return Job(bench.uncached(), lang, "ja" if lang == "en" else "en", bench.texts[lang].warm_up)


def measure(bench: Bench, table: Table) -> None:
    usual = usual_articles(bench.texts["en"].articles)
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
        "The 1,700-word articles are the English texts, put end to end and cut up. Longer "
        "documents join them. The 99th percentile of 100 times or fewer is about the slowest."
        " Each row has a new process, which sees each document once, and the engine's query "
        f"caches are cleared before it. The module and the service warm up on {len(bench.texts['en'].warm_up)} other "
        "pages from MDN. Commands are timed with their start-up."
    )
    table.note(
        "Rows marked “titles in the index” are there for their size and as real Wikipedia text. No cache has seen "
        "those articles, but the index has a page of each title, so they are held to no target."
    )
    table.note(f"The index has {bench.total(bench.index, 'terms'):,} terms. Trained rankers: {trained}.")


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
    times = job_for(bench).each(usual)
    _report_latency(table, "module", times)
    long = job_for(bench).each(tenfold(usual))
    ratio = median(long) / median(times)
    measured = f"{ratio:.1f} times as long: {duration(median(long))}"
    table.add(f"Ten times the size, median of {len(long)}", measured, at_most(ratio, 12, "times"), seconds=long)


def _over_http(bench: Bench, table: Table, usual: list[str]) -> None:
    with serving(bench) as service, service.client() as link:
        _report_latency(table, "HTTP", time_each(lambda text: len(link(text)), usual))


def _report_latency(table: Table, way: str, times: list[float]) -> None:
    what = f"One 1,700-word article, {way}"
    middle, worst = median(times), percentile(times, 99)
    table.add(f"{what}, median of {len(times)}", duration(middle), at_most(middle * 1000, 60, "ms"), seconds=times)
    table.add(f"{what}, 99th percentile", duration(worst), at_most(worst * 1000, 250, "ms"), seconds=worst)


def _one_sentence(bench: Bench, table: Table, _: list[str]) -> None:
    times = job_for(bench).each(sentences(bench.texts["en"].articles))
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
