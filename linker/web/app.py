"""The service's routes. Each is a thin call to the module, which FastAPI runs in a worker thread."""

from collections.abc import Callable, Coroutine
from dataclasses import replace
from importlib.metadata import version
from typing import Any

import anyio
import orjson
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from linker.api import Linker
from linker.documents import add_links
from linker.errors import EngineError, InputError, LinkerError
from linker.web import schemas
from linker.web.guards import MAX_BODY_BYTES, Guard, json_response, on_error
from linker.web.view import STATIC, View, placed_links, service_page, view_of

_HEALTH_SECONDS = 5
_FIRST_SHOWN_SCORE = 0.5
_DOWN = {503: "The engine is down, or the index is missing."}
_REFUSED = {
    400: "The body is not JSON.",
    413: f"The body is larger than {MAX_BODY_BYTES >> 20} MiB, or a batch or document is past its limit.",
    415: "The Content-Type is not application/json.",
    422: "A field is missing or wrong, or the index lacks the language.",
}


def create_app(linker: Linker, *, local: bool = True) -> FastAPI:
    """The API and the page. `local` accepts only requests that name this machine's loopback as their Host."""
    # FastAPI's own documentation pages load their scripts from outside.
    app = FastAPI(
        title="linker",
        summary="Finds the phrases worth linking in a document, and links them to articles in another language.",
        version=version("linker"),
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(Guard, local=local)
    for error in (LinkerError, HTTPException, RequestValidationError):
        app.add_exception_handler(error, on_error)
    app.include_router(_linking_routes(linker))
    app.include_router(_state_routes(linker))
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return HTMLResponse(service_page())

    return app


def _linking_routes(linker: Linker) -> APIRouter:
    routes = _router(_REFUSED | _DOWN)

    @routes.post("/link", response_model=schemas.Linked)
    def link(body: schemas.LinkRequest) -> Response:
        """The links of one document, best first."""
        (linked,) = linker.link_many([body.document()], target=body.target, **body.options())
        return json_response(linked.to_dict())

    @routes.post("/batch", response_model=schemas.Batch)
    def batch(body: schemas.BatchRequest) -> Response:
        """The links of several documents. A bad one gets an error in its place, and the others are linked."""
        results: list[dict[str, Any]] = []

        def report(error: InputError) -> None:
            results.append({"id": body.documents[len(results)].id, "error": str(error)})

        documents = (text.document_or_error() for text in body.documents)
        for linked in linker.link_many(documents, target=body.target, on_error=report, **body.options()):
            results.append(linked.to_dict())
        return json_response({"results": results})

    @routes.post("/markup", response_model=schemas.Markup)
    def markup(body: schemas.MarkupRequest) -> Response:
        """The document with links added, as Markdown, HTML or wikitext."""
        (linked,) = linker.link_many([body.document()], target=body.target, **body.options())
        if body.count is not None:
            linked = replace(linked, links=placed_links(linked)[: body.count])
        return json_response({"text": add_links(linked, body.output, min_score=body.min_score)})

    @routes.post("/explain", response_model=schemas.Explained)
    def explain(body: schemas.ExplainRequest) -> Response:
        """The links, and why each phrase was linked or was not."""
        found = linker.explain(body.document(), target=body.target, anchor=body.anchor, **body.options())
        return json_response(found.to_full_dict())

    @routes.post("/view", response_model=View)
    def view(body: schemas.LinkRequest) -> Response:
        """What the page shows: the text in pieces, and for each link its first paragraph, other senses and signals."""
        (found,) = linker.explain_many([body.document()], target=body.target, leads=True, **body.options())
        return json_response(view_of(found, _FIRST_SHOWN_SCORE))

    return routes


def _state_routes(linker: Linker) -> APIRouter:
    routes = _router(_DOWN)

    async def ask() -> dict[str, Any]:
        with anyio.move_on_after(_HEALTH_SECONDS):
            # With a limiter of its own, so that it does not queue behind the documents.
            return await anyio.to_thread.run_sync(
                linker.status, abandon_on_cancel=True, limiter=anyio.CapacityLimiter(1)
            )
        raise EngineError(f"the engine gave no answer within {_HEALTH_SECONDS} s")

    @routes.get("/health", response_model=schemas.Health)
    async def health() -> Response:
        """Whether the engine answers and has the index."""
        await ask()
        return json_response({"status": "ok"})

    @routes.get("/status", response_model=dict[str, Any])
    async def status() -> Response:
        """The engine, and the index's languages, counts, analyzers, rankers and sources."""
        return json_response(await ask())

    return routes


def _router(failures: dict[int, str]) -> APIRouter:
    return APIRouter(
        route_class=_OrjsonRoute,
        responses={status: {"model": schemas.Failure, "description": text} for status, text in failures.items()},
        generate_unique_id_function=lambda route: route.name,
    )


class _OrjsonRequest(Request):
    async def json(self) -> Any:
        """orjson is quicker, and refuses lone surrogates and endless nesting."""
        return orjson.loads((await self.body()).removeprefix(b"\xef\xbb\xbf"))


class _OrjsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_with_orjson(request: Request) -> Response:
            return await handle(_OrjsonRequest(request.scope, request.receive))

        return handle_with_orjson
