"""The trace: a record for each decision, in an index of its own that no build touches."""

import json
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

from linker.engine import catalog
from linker.engine.failures import MissingIndex, Refused
from linker.engine.transport import Engine, Json, encode
from linker.errors import EngineError, IndexStateError
from linker.linking.collection import chunks
from linker.linking.explanation import Explanation, Phrase, Sense

_TEMPLATE = Path(__file__).parent.parent / "index_templates" / "trace.json"
_STAMP = "linker_trace"  # not a generation's stamp, so that a rebuild leaves the index alone
_RECORDS_A_REQUEST = 2000


class Trace:
    """One run's records. Making one creates the index, or checks that it is linker's own."""

    def __init__(self, engine: Engine, index: str, method: str) -> None:
        catalog.check_name(index)
        self.engine, self.method = engine, method.lower()
        self.name = f"{index}-trace"
        self.run = secrets.token_hex(6)
        self.count = 0
        with self._writing():
            self._open({"format": catalog.FORMAT, "index": index})

    def store(self, explanations: Iterable[Explanation]) -> Iterator[Explanation]:
        """Pass each explanation on, once its decisions are stored."""
        for explanation in explanations:
            for records in chunks(self._records(explanation), _RECORDS_A_REQUEST):
                lines = (
                    b"%b\n%b\n" % (encode({"create": {"_id": f"{self.run}-{number}"}}), encode(record))
                    for number, record in enumerate(records, self.count)
                )
                with self._writing():
                    self.engine.bulk(self.name, b"".join(lines))
                self.count += len(records)
            yield explanation
        with suppress(Refused):  # a key may lack the right, and the engine then refreshes by itself
            self.engine.request("POST", f"/{self.name}/_refresh")

    def _open(self, stamp: Json) -> None:
        try:
            found = self.engine.request("GET", f"/{self.name}/_mapping")
        except MissingIndex:
            body = json.loads(_TEMPLATE.read_bytes())
            body["mappings"]["_meta"] = {_STAMP: stamp}
            try:
                self.engine.request("PUT", f"/{self.name}", body)
            except Refused as error:
                if error.kind != "resource_already_exists_exception":  # another run came first
                    raise
            found = self.engine.request("GET", f"/{self.name}/_mapping")
        if found.get(self.name, {}).get("mappings", {}).get("_meta", {}).get(_STAMP) != stamp:
            raise IndexStateError(
                f"{self.name!r} exists and is not this linker's trace, so nothing is written to it:"
                " move it away, or link without --trace"
            )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except Refused as error:
            if error.status != 403 or error.kind != "security_exception":
                raise
            raise EngineError(
                f"these credentials may not write the trace: it needs create_index, view_index_metadata and write"
                f" on {self.name!r}; grant them, or link without --trace"
            ) from error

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
