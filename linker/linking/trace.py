"""The trace: a record for each decision."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from datetime import UTC, datetime

from linker.engine.trace_index import TraceIndex
from linker.engine.transport import Engine, Json
from linker.linking.explanation import Explanation, Phrase, Sense
from linker.streams import chunks

_RECORDS_A_REQUEST = 2000


class Trace:
    """One run's records."""

    def __init__(self, engine: Engine, index: str, method: str) -> None:
        self.index, self.method = TraceIndex(engine, index), method.lower()
        self.run = secrets.token_hex(6)
        self.count = 0

    def store(self, explanations: Iterable[Explanation]) -> Iterator[Explanation]:
        """Pass each explanation on, once its decisions are stored."""
        for explanation in explanations:
            for records in chunks(self._records(explanation), _RECORDS_A_REQUEST):
                self.index.add({f"{self.run}-{number}": record for number, record in enumerate(records, self.count)})
                self.count += len(records)
            yield explanation
        self.index.refresh()

    def _records(self, explanation: Explanation) -> Iterator[Json]:
        shared = {
            "@timestamp": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "run": self.run,
            "method": self.method,
            "document": explanation.document.id,
            "title": explanation.document.title,
            "source": explanation.source,
            "target": explanation.target,
        }
        for phrase in explanation.phrases:
            record = shared | _of_phrase(phrase)
            yield from [record | _of_sense(sense) for sense in phrase.senses] or [record]


def _of_phrase(phrase: Phrase) -> Json:
    return {
        "anchor": phrase.text,
        "start": phrase.start,
        "end": phrase.end,
        "term": phrase.term,
        "verdict": phrase.verdict,
        "reason": phrase.reason,
        "counts": asdict(phrase.counts) if phrase.counts else None,
    }


def _of_sense(sense: Sense) -> Json:
    return {
        "concept": sense.concept,
        "sense_links": sense.links,
        "verdict": sense.verdict,
        "reason": sense.reason,
        "score": sense.score,
        "path": [f"{lang}:{title}" for lang, title in sense.path],
        "equivalent": sense.path[-1][1] if sense.path else None,
        "signals": {signal.name: signal.value for signal in sense.signals if signal.value is not None},
        "shares": {signal.name: signal.share for signal in sense.signals if signal.share is not None},
    }
