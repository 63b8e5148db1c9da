"""One exchange with the engine, and the rule for trying again."""

import os
import random
import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

import orjson
from elastic_transport import (
    AsyncTransport,
    ConnectionTimeout,
    JsonSerializer,
    NodeConfig,
    SerializationError,
    TlsError,
    Transport,
    TransportError,
)
from elastic_transport.client_utils import url_to_node_config

from linker.engine.failures import Busy, Glitch, Unreachable, failure
from linker.engine.hosts import parse_hosts, printable
from linker.engine.local import LocalNode
from linker.errors import EngineError, InputError

CONNECTIONS_PER_HOST = 64
GREETING_SECONDS = 3.0
GLITCH_SECONDS = 2.0

T = TypeVar("T")


class Client(Protocol):
    """A service's own `elasticsearch.Elasticsearch`."""

    @property
    def transport(self) -> Transport: ...


class _Orjson(JsonSerializer):
    def json_loads(self, data: bytes) -> Any:
        return orjson.loads(data)


class Connection:
    def __init__(
        self,
        url: str | Sequence[str] | Client | None,
        api_key: str | None,
        ca_certs: str | None,
        notify: Callable[[str], None] | None,
        patience: float,
    ) -> None:
        self._patience = patience
        self._local = LocalNode(notify) if url is None else None
        self._headers = {"accept": "application/json"}
        self._borrowed = False
        self._seen_up = url is None
        if url is None:
            self._hosts: list[NodeConfig] = []
            self._follow_local_node()
        elif isinstance(url, str | Sequence):
            self._open(parse_hosts(url, api_key, ca_certs))
        else:
            self._borrow(url)

    @property
    def address(self) -> str:
        return ",".join(map(printable, self._hosts))

    @property
    def is_local(self) -> bool:
        return self._local is not None

    def close(self) -> None:
        if not self._borrowed:
            self._transport.close()
            self._pid = 0  # a later request opens new connections

    def persist(self, attempt: Callable[[], T]) -> T:
        """Call `attempt` until it succeeds, fails for good, or has failed for too long."""
        failing_since, pause = None, 0.02
        while True:
            try:
                return attempt()
            except Glitch as error:
                now = time.monotonic()
                failing_since = failing_since or now
                # An engine that we have never seen up is more likely absent than restarting.
                limit = self._patience if isinstance(error, Busy) and self._seen_up else GLITCH_SECONDS
                if now - failing_since > limit:
                    if isinstance(error, Unreachable):
                        self._seen_up = False  # later requests need not wait as long
                    raise
                time.sleep(pause * random.uniform(0.5, 1))
                pause = min(2 * pause, 1.0)
                if isinstance(error, Unreachable):
                    self._follow_local_node()

    def exchange(self, method: str, target: str, body: bytes | None, media_type: str, timeout: float) -> Any:
        """Send a request once, to the first host that answers."""
        if not self._borrowed and self._pid != os.getpid():  # a forked worker must not share its parent's sockets
            self._open(self._hosts)
        if not self._seen_up:
            self._perform("HEAD", "/", None, self._headers, GREETING_SECONDS)
            self._seen_up = True
        headers = self._headers if body is None else {**self._headers, "content-type": media_type}
        status, answer = self._perform(method, target, body, headers, timeout)
        if status >= 300:
            raise failure(status, answer)
        if not isinstance(answer, dict | list):
            raise self.stranger()
        return answer

    def _perform(
        self, method: str, target: str, body: bytes | None, headers: dict[str, str], timeout: float
    ) -> tuple[int, Any]:
        try:
            meta, answer = self._transport.perform_request(
                method,
                target,
                body=body,
                headers=headers,
                max_retries=len(self._hosts) - 1,
                retry_on_status=(),
                retry_on_timeout=True,
                request_timeout=timeout,
            )
        except SerializationError:
            raise self.stranger() from None
        except TransportError as error:
            cause = _root_cause(error)
            if isinstance(error, TlsError) and not self._seen_up:
                advice = "for a private authority, set LINKER_CA_CERTS; for an engine without TLS, use http://"
                raise EngineError(f"no trusted TLS connection to {self.address}: {cause} ({advice})") from None
            waited_in_vain = isinstance(error, ConnectionTimeout) and not self._seen_up
            kind = EngineError if waited_in_vain else Unreachable
            raise kind(f"no engine answers at {self.address}: {cause}") from None
        return meta.status, answer

    def stranger(self) -> EngineError:
        return EngineError(f"{self.address} does not answer like Elasticsearch or OpenSearch")

    def _open(self, hosts: list[NodeConfig]) -> None:
        self._transport = Transport(
            [host.replace(connections_per_node=CONNECTIONS_PER_HOST) for host in hosts],
            node_class="urllib3",
            serializers={"application/json": _Orjson()},
            meta_header=False,
        )
        self._hosts, self._pid = hosts, os.getpid()

    def _borrow(self, client: Client) -> None:
        transport = getattr(client, "transport", None)
        if not isinstance(transport, Transport) or isinstance(transport, AsyncTransport):
            raise InputError(f"expected a URL or a synchronous Elasticsearch client, not {type(client).__name__}")
        self._transport, self._borrowed = transport, True
        self._hosts = [node.config for node in transport.node_pool.all()]
        # The client keeps its credentials here, and has no public way to ask for them.
        self._headers = {name.lower(): value for name, value in getattr(client, "_headers", {}).items()} | self._headers

    def _follow_local_node(self) -> None:
        """Start the local node if it is down. It comes back on another port."""
        if self._local and (url := self._local.start()) != self.address:
            self._open([url_to_node_config(url)])


def _root_cause(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    if error.args and isinstance(error.args[-1], OSError):  # urllib3 wraps some errors without chaining them
        error = error.args[-1]
    return getattr(error, "strerror", None) or str(error)
