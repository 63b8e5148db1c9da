"""What the engine's failures mean: which pass by themselves, and how to put each in one line."""

import re
from collections.abc import Iterator
from typing import Any

from linker.errors import EngineError

FULL_DISK = re.compile(r"flood.stage|read-only.*allow.delete|No space left|create-index blocked|disk usage", re.I)
# Some of these come with a status of 5xx, though asking again cannot help.
TOO_BIG = {"too_many_buckets_exception", "too_many_clauses", "too_many_nested_clauses"}
# A search can meet these, under a status of 4xx, while its index is being deleted or its shard is moving.
SHARD_IN_FLUX = {
    "already_closed_exception",
    "illegal_index_shard_state_exception",
    "index_closed_exception",
    "index_shard_closed_exception",
    "search_context_missing_exception",
    "shard_not_found_exception",
    "task_cancelled_exception",
}


class Refused(EngineError):
    """The engine answered no. `kind` is its name for the error."""

    def __init__(self, message: str, status: int = 0, kind: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.kind = kind


class MissingIndex(Refused):
    """The index does not exist, or no longer does."""


class Glitch(EngineError):
    """A failure that is worth a few quick tries more."""


class Busy(Glitch):
    """The engine is overloaded or recovering, which is worth waiting for."""


class Unreachable(Busy):
    """No answer came."""


def failure(status: int, error: Any) -> EngineError:
    """The exception for the error of a request, or of one item in it."""
    causes = list(_causes(error))
    kinds = {cause["type"] for cause in causes}
    kind = causes[0]["type"] if causes else ""
    reasons = dict.fromkeys(str(cause.get("reason") or cause["type"]) for cause in causes)
    detail = " ".join(("; ".join(reasons) or f"HTTP status {status}").split())[:500]
    if status == 401:  # the engine's own words may quote the credentials
        advice = "check LINKER_API_KEY, or LINKER_USER and LINKER_PASSWORD"
        return Refused(f"the engine wants credentials and got none that it accepts: {advice}", status, kind)
    if "index_not_found_exception" in kinds:
        return MissingIndex(f"the engine lacks an index: {detail}", status, kind)
    if FULL_DISK.search(detail):
        return Refused(f"the engine's disk is full; free some space and try again: {detail}", status, kind)
    if status == 413:
        return Refused("the request is larger than the engine, or a proxy before it, accepts", status, kind)
    if not kinds & TOO_BIG:
        if status in (429, 502, 503, 504):
            return Busy(f"the engine is overloaded or not ready: {detail}")
        if status >= 500 or kinds & SHARD_IN_FLUX:
            return Glitch(f"the engine failed: {detail}")
    return Refused(f"the engine refused a request: {detail}", status, kind)


def search_failure(response: dict[str, Any]) -> EngineError | None:
    """Why the answer to a search is not a whole result, if it is not."""
    if "error" in response:
        return failure(response.get("status", 500), response["error"])
    if response["timed_out"]:
        return Glitch("a search timed out in the engine")
    shards = response["_shards"]
    if shards["failed"] or shards["successful"] < shards["total"]:
        return Glitch(f"the engine gave a partial result, from {shards['successful']} of {shards['total']} shards")
    return None


def _causes(error: Any) -> Iterator[dict[str, Any]]:
    if isinstance(error, list):
        for item in error:
            yield from _causes(item)
    elif isinstance(error, dict):
        if "type" in error:
            yield error
        yield from _causes(list(error.values()))
