"""What stands between a request and the linker: the Host check, the body's limit, and errors as statuses."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from linker.errors import InputError, LimitError

MAX_BODY_BYTES = 16 << 20
_MOST_COMPLAINTS = 5
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self';"
    b" base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


def json_response(content: Any, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


class Guard:
    """Middleware. With `local`, it turns away a site whose name was pointed at this machine (DNS rebinding)."""

    def __init__(self, app: ASGIApp, local: bool) -> None:
        self.app, self.local = app, local

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        received = 0

        async def limited_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            self._check(scope["method"], Headers(scope=scope))
        except HTTPException as error:
            return await _failure(error)(scope, receive, send_with_headers)
        return await self.app(scope, limited_receive, send_with_headers)

    def _check(self, method: str, headers: Headers) -> None:
        if self.local and not is_loopback(_host_name(headers.get("host", ""))):
            raise HTTPException(403, "the Host header must be localhost or a loopback address (see --host)")
        if (length := headers.get("content-length", "")).isdecimal():
            _check_size(int(length))
        if method == "POST" and headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise HTTPException(415, "the body must be JSON, sent with Content-Type: application/json")


async def on_error(_: Request, error: Exception) -> Response:
    return _failure(error)


def _failure(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = json_response({"error": error.detail}, error.status_code)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            cause = f"the body is not valid JSON: {first['ctx']['error']} at character {first['loc'][-1]}"
            return json_response({"error": cause}, 400)
        status = 413 if first["type"] == "too_long" else 422
        return json_response({"error": "; ".join(map(_complaint, error.errors()[:_MOST_COMPLAINTS]))}, status)
    # What is not the input's fault is the engine's or the index's.
    status = 413 if isinstance(error, LimitError) else 422 if isinstance(error, InputError) else 503
    return json_response({"error": str(error)}, status)


def _complaint(error: dict[str, Any]) -> str:
    return f"{'.'.join(map(str, error['loc'][1:])) or 'the body'}: {error['msg']}"


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(413, f"the body is larger than the limit of {MAX_BODY_BYTES >> 20} MiB: send less at once")


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
