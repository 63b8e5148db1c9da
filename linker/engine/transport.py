"""Requests to Elasticsearch or OpenSearch. Each gives a whole answer or raises."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

import orjson

from linker.engine.failures import Glitch, Refused, failure, search_failure
from linker.engine.failures import MissingIndex as MissingIndex
from linker.errors import EngineError, InputError

if TYPE_CHECKING:
    from linker.engine.connection import Client

Json = dict[str, Any]

# Far below the engine's 100 MB a request and 1,000 queued searches.
MAX_REQUEST_BYTES = 16 << 20
MAX_SEARCHES = 256
TIMEOUT_SECONDS = 120.0
CHECKED_FIELDS = ("timed_out", "_shards.total", "_shards.successful", "_shards.failed")


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    path: str
    body: bytes | None

    @property
    def is_ndjson(self) -> bool:
        return self.path.partition("?")[0].endswith(("/_msearch", "/_bulk"))

    def console(self) -> str:
        """The request as Kibana's Dev Tools take it."""
        body = self.body or b""
        if body and not self.is_ndjson:
            body = orjson.dumps(orjson.loads(body), option=orjson.OPT_INDENT_2)
        # Dev Tools would take ${name} in a user's text for one of its variables.
        return f"{self.method} {self.path}\n" + body.decode().replace("${", "\\u0024{").rstrip("\n")


class Engine:
    """A cluster, or with no `url` the local node. Safe across threads.

    `patience` is how many seconds to wait for an engine that was up and is now restarting or overloaded.
    """

    def __init__(
        self,
        url: "str | Sequence[str] | Client | None" = None,
        *,
        api_key: str | None = None,
        ca_certs: str | None = None,
        notify: Callable[[str], None] | None = None,
        patience: float = 90.0,
    ) -> None:
        from linker.engine.connection import Connection  # the HTTP libraries are slow to import

        self._connection = Connection(url, api_key, ca_certs, notify, patience)
        self._recordings: ContextVar[tuple[list[Request], ...]] = ContextVar("recordings", default=())

    def __repr__(self) -> str:
        return f"Engine({self.address!r})"

    @property
    def address(self) -> str:
        """The hosts, without credentials."""
        return self._connection.address

    @property
    def identity(self) -> str:
        """The same for as long as it is the same cluster. The local node's address changes with each start."""
        return "local" if self._connection.is_local else self.address

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def recording(self) -> Iterator[list[Request]]:
        """Collects the requests that this thread or task sends and the engine answers."""
        requests: list[Request] = []
        token = self._recordings.set((*self._recordings.get(), requests))
        try:
            yield requests
        finally:
            self._recordings.reset(token)

    def request(
        self,
        method: str,
        path: str,
        body: Json | bytes | None = None,
        params: Mapping[str, Any] | None = None,
        *,
        timeout: float = TIMEOUT_SECONDS,
    ) -> Json:
        """Any request. It is sent again if its answer is lost, so it must be safe to repeat."""
        request = Request(method, _target(path, params), encode(body) if isinstance(body, dict) else body)
        return self._connection.persist(lambda: self._send(request, timeout))

    def search(self, index: str, body: Json, **params: Any) -> Json:
        params = _keeping(params, CHECKED_FIELDS) | {"allow_partial_search_results": False}
        request = Request("POST", _target(f"/{index}/_search", params), encode(body))

        def attempt() -> Json:
            response = self._send(request)
            if error := search_failure(response):
                raise error
            return response

        return self._connection.persist(attempt)

    def msearch(self, searches: Sequence[tuple[str, Json]], *, scored: bool = True, **params: Any) -> list[Json]:
        """One response for each search. `scored` makes BM25 use the statistics of all shards."""
        params = _keeping(params, [f"responses.{field}" for field in (*CHECKED_FIELDS, "status", "error")])
        if scored:
            params["search_type"] = "dfs_query_then_fetch"
        items = [
            b"%b\n%b\n" % (encode({"index": index, "allow_partial_search_results": False}), encode(body))
            for index, body in searches
        ]
        return self._send_items(_target("/_msearch", params), items, MAX_SEARCHES, "responses", search_failure)

    def bulk(self, index: str, ndjson: bytes) -> None:
        """Store `index` or `create` items, which must have an `_id` so that sending one twice does no harm."""
        lines = ndjson.rstrip(b"\n").split(b"\n") if ndjson else []
        items = [b"%b\n%b\n" % pair for pair in zip(lines[::2], lines[1::2], strict=True)]
        target = _target(f"/{index}/_bulk", {"filter_path": "items.*.status,items.*.error"})
        self._send_items(target, items, len(items), "items", _bulk_failure)

    def describe(self) -> str:
        try:
            product, version = self._product()
        except Refused as error:
            if error.status != 403:
                raise
            return "Elasticsearch or OpenSearch (these credentials may not ask which)"
        return f"{product} {version}"

    def has_analyzer(self, name: str) -> bool:
        try:
            self.request("POST", "/_analyze", {"analyzer": name, "text": "a"})
        except Refused as error:
            if error.status != 400:
                raise
            return False
        return True

    def bm25_scale(self) -> float:
        """What to divide BM25 scores by. Only OpenSearch 3 and later leave out the constant factor k1 + 1."""
        product, version = self._product()
        return 1.0 if product == "OpenSearch" and int(version.partition(".")[0]) >= 3 else 2.2

    def _product(self) -> tuple[str, str]:
        match self.request("GET", "/"):
            case {"version": {"number": str(number), **rest}}:
                product = "OpenSearch" if rest.get("distribution") == "opensearch" else "Elasticsearch"
                return product, number.removesuffix("-SNAPSHOT")
        raise self._connection.stranger()

    def _send(self, request: Request, timeout: float = TIMEOUT_SECONDS) -> Json:
        media_type = "application/x-ndjson" if request.is_ndjson else "application/json"
        response: Json = self._connection.exchange(request.method, request.path, request.body, media_type, timeout)
        for recording in self._recordings.get():
            recording.append(request)
        return response

    def _send_items(
        self, target: str, items: list[bytes], most: int, key: str, check: Callable[[Json], EngineError | None]
    ) -> list[Json]:
        """Send the items in batches, and then again those that failed for a passing reason."""
        answers: dict[int, Json] = {}

        def attempt(batch: range) -> None:
            pending = [number for number in batch if number not in answers]
            response = self._send(Request("POST", target, b"".join([items[number] for number in pending])))
            glitch = None
            for number, answer in zip(pending, response[key], strict=True):
                if (error := check(answer)) is None:
                    answers[number] = answer
                elif isinstance(error, Glitch):
                    glitch = error
                else:
                    raise error
            if glitch:
                raise glitch

        for batch in _batches(items, most):
            self._connection.persist(partial(attempt, batch))
        return [answers[number] for number in range(len(items))]


def bulk_lines(id: str, record: Json) -> bytes:
    return b"%b\n%b\n" % (encode({"create": {"_id": id}}), encode(record))


def _bulk_failure(item: Json) -> EngineError | None:
    [(action, result)] = item.items()
    if "error" not in result or (action == "create" and result["status"] == 409):  # stored by an earlier try
        return None
    return failure(result["status"], result["error"])


def _batches(items: list[bytes], most: int) -> Iterator[range]:
    start = size = 0
    for end, item in enumerate(items):
        if end > start and (end - start == most or size + len(item) > MAX_REQUEST_BYTES):
            yield range(start, end)
            start, size = end, 0
        size += len(item)
    if items:
        yield range(start, len(items))


def _keeping(params: Json, fields: Sequence[str]) -> Json:
    """Widen the caller's `filter_path`, if it picks fields, to those that show a failure."""
    wanted = _text(params.get("filter_path", ""))
    if all(path.startswith("-") for path in wanted.split(",") if path):
        return params
    return params | {"filter_path": [wanted, *fields]}


def _target(path: str, params: Mapping[str, Any] | None) -> str:
    path = "/" + path.lstrip("/")
    if not params:
        return path
    return f"{path}?{urlencode({name: _text(value) for name, value in params.items()}, safe=',*')}"


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ",".join(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def encode(body: Json) -> bytes:
    try:
        return orjson.dumps(body, option=orjson.OPT_SERIALIZE_NUMPY)
    except orjson.JSONEncodeError as error:
        raise InputError(f"a request cannot be written as JSON: {error}") from error
