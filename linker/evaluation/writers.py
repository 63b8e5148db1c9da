"""Writing linked documents as a run, a piece at a time."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from urllib.parse import quote
from xml.sax.saxutils import escape, quoteattr

from linker.errors import InputError
from linker.evaluation.offsets import byte_offsets
from linker.evaluation.runs import anchors_of, group_by_span
from linker.links import LinkedDocument

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_TREC = re.compile(r"[\s%\0-\x1f]")


def write_ntcir(documents: Iterable[LinkedDocument], run_id: str = "linker") -> Iterator[str]:
    """An NTCIR CrossLink submission, to be saved as UTF-8."""
    topics = _topics(documents)
    first = next(topics, None)
    if first is None:
        raise InputError("an NTCIR submission needs at least one document")
    languages = _attributes(default_lang=first.target, source_lang=first.source)
    yield (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<crosslink-submission participant-id="linker" run-id={_quoted(run_id)} task="A2F" format="FOL" {languages}>\n'
        f"  <details><machine><cpu/><speed/><cores>{os.cpu_count() or ''}</cores><hyperthreads/><memory/></machine>"
        "<time/></details>\n"
        "  <description>Links found by linker.</description>\n"
        f"  <collections><collection>{_text(first.target)}</collection></collections>\n"
    )
    for linked in chain([first], topics):
        if linked.target != first.target:
            raise InputError(f"a submission has one target language, not both {first.target} and {linked.target}")
        yield "".join(_ntcir_topic(linked))
    yield "</crosslink-submission>\n"


def write_trec(documents: Iterable[LinkedDocument], run_id: str = "linker") -> Iterator[str]:
    """A TREC run of each document's distinct targets.

    The score is a countdown, since trec_eval ignores ranks and would reorder links whose scores tie.
    """
    for linked in _topics(documents):
        targets = dict.fromkeys(anchor.pages[0].key for anchor in anchors_of(linked))
        topic, run = _word(linked.document.id), _word(run_id)
        yield "".join(
            f"{topic} Q0 {_word(target)} {rank} {len(targets) + 1 - rank} {run}\n"
            for rank, target in enumerate(targets, 1)
        )


def _topics(documents: Iterable[LinkedDocument]) -> Iterator[LinkedDocument]:
    seen = set()
    for linked in documents:
        topic = linked.document.id.strip()
        if not topic:
            raise InputError("a document has no id, and a run names each topic by its id")
        if topic in seen:
            raise InputError(f"two documents have the id {topic!r}, and an evaluator would keep only one")
        seen.add(topic)
        yield linked


def _ntcir_topic(linked: LinkedDocument) -> Iterator[str]:
    document = linked.document
    anchors = [(anchor.span, anchor.pages) for anchor in group_by_span(anchors_of(linked)) if anchor.span]
    at = byte_offsets(document.text, (offset for span, _ in anchors for offset in span))
    mark = len(codecs.BOM_UTF8) if document.bom else 0
    yield f"  <topic {_attributes(file=document.id, name=document.title or '')}>\n    <outgoing>\n"
    for (start, end), pages in anchors:
        # The name is the raw span, entities and all, which the official checker always accepts.
        place = _attributes(
            offset=str(mark + at[start]), length=str(at[end] - at[start]), name=document.text[start:end]
        )
        yield f"      <anchor {place}>\n"
        for page in pages:
            about = _attributes(bep_offset="0", lang=linked.target, title=page.title)
            yield f"        <tofile {about}>{_text(page.key)}</tofile>\n"
        yield "      </anchor>\n"
    yield "    </outgoing>\n  </topic>\n"


def _attributes(**values: str) -> str:
    return " ".join(f"{name}={_quoted(value)}" for name, value in values.items())


def _quoted(value: str) -> str:
    return quoteattr(_NOT_XML.sub(" ", value))


def _text(value: str) -> str:
    return escape(_NOT_XML.sub(" ", value))


def _word(value: str) -> str:
    return _NOT_TREC.sub(lambda found: quote(found[0]), value)
