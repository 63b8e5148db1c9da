"""Putting a run's topics, targets and spans in the terms of the qrels."""

from dataclasses import replace
from pathlib import Path

from linker.errors import InputError
from linker.evaluation.files import read_topic
from linker.evaluation.offsets import qrels_span
from linker.evaluation.qrels import Qrels
from linker.evaluation.runs import NO_ID, Anchor, Page, Run
from linker.evaluation.titles import Titles, title_keys


def match_topics(run: Run, qrels: Qrels, allow_suffix: bool) -> Run:
    topics = {}
    for topic, anchors in run.topics.items():
        known = topic if topic in qrels.topics else topic.removesuffix(".xml")
        if known not in qrels.topics:
            raise InputError(f"{run.name}: unknown topic {topic!r}, which {qrels.name} does not have")
        if known != topic and not allow_suffix:
            raise InputError(f"{run.name}: unknown topic {topic!r}; the official rules want the bare id, {known}")
        topics[known] = anchors
    return replace(run, topics=topics)


def match_titles(run: Run, qrels: Qrels, titles: Titles) -> Run:
    """Give each target the id that its title has in the test collection.

    The run's own id is dropped, as it may be another collection's and equal a relevant id by chance.
    """
    ids = titles.ids_by_key(run.lang)
    names = list({page.title for page in pages_of(run) if page.title})
    keys = dict(zip(names, title_keys(names, run.lang), strict=True))

    def matched(page: Page, relevant: set[str]) -> Page:
        if not page.title:
            return page
        key = keys[page.title]
        return Page(max(ids.get(key, [NO_ID + key]), key=relevant.__contains__), key, page.entry)

    topics = {}
    for topic, anchors in run.topics.items():
        relevant = set(qrels.topics[topic].targets)
        topics[topic] = [replace(one, pages=tuple(matched(page, relevant) for page in one.pages)) for one in anchors]
    return replace(run, topics=topics)


def match_spans(run: Run, topic: str, anchors: list[Anchor], folder: Path | None) -> list[Anchor]:
    """The anchors that have a target and lie inside the topic, with spans in UTF-16 units."""
    usable = [(anchor, anchor.span) for anchor in anchors if anchor.span and anchor.pages]
    if folder is None and run.format == "ntcir":
        raise InputError(f"{run.name}: anchor-to-file scoring needs --topics, to convert the run's byte offsets")
    if folder is None or not usable:
        return [anchor for anchor, _ in usable]
    text = read_topic(folder, topic)
    counted = text.encode() if run.format == "ntcir" else text
    mark = run.format == "jsonl" and text.startswith("\ufeff")  # linker's offsets leave a byte order mark out
    spans = [(anchor, qrels_span(counted, (start + mark, end + mark))) for anchor, (start, end) in usable]
    return [replace(anchor, span=span) for anchor, span in spans if span]


def pages_of(run: Run) -> list[Page]:
    return [page for anchors in run.topics.values() for anchor in anchors for page in anchor.pages]
