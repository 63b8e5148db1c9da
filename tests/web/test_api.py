import json
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi import FastAPI
from pydantic import TypeAdapter

from linker.cli.demo import SAMPLE
from linker.documents import add_links
from linker.documents.parsing import MAX_LINES
from linker.web import app, schemas
from linker.web.guards import MAX_BODY_BYTES
from linker.web.view import View
from tests.engine.proxy import drop
from tests.web.service import ask, serving

TEXTS = {path.stem: path.read_text("utf-8") for path in sorted((SAMPLE / "documents").iterdir())}
TEA = {"text": "😀 We drank green tea in Seoul.", "target": "ja"}
JSON = {"content-type": "application/json"}


def test_one_document_gets_the_modules_links(service, sample):
    assert service.base_url.host == "127.0.0.1"
    answer = service.post("/link", json=TEA | {"id": 7}).json()
    assert (answer["id"], answer["source"], answer["target"]) == ("7", "en", "ja")
    assert answer["links"] == json.loads(json.dumps([link.to_dict() for link in sample.link(**TEA)])) != []
    assert all(TEA["text"][link["start"] : link["end"]] == link["anchor"] for link in answer["links"])


def test_a_bad_document_keeps_its_place_in_a_batch(service):
    documents = [{"id": str(number), "text": text} for number, text in enumerate([*TEXTS.values()] * 10)]
    documents[20]["text"], documents[33]["text"] = "茶", "\n" * (MAX_LINES + 1)
    answer = service.post("/batch", json={"documents": documents, "target": "ko"})
    results = answer.json()["results"]
    assert [result["id"] for result in results] == [document["id"] for document in documents]
    assert [number for number, result in enumerate(results) if not result.get("links")] == [20, 33]
    assert "language is unsure" in results[20]["error"]
    schemas.Batch.model_validate_json(answer.content)


@pytest.mark.parametrize("output", ["markdown", "html", "wikitext"])
def test_markup_comes_from_the_one_writer(service, sample, output):
    (linked,) = sample.link_many([TEXTS["en"]], target="ja")
    body = {"text": TEXTS["en"], "target": "ja", "output": output}
    assert service.post("/markup", json=body).json()["text"] == add_links(linked, output)
    assert service.post("/markup", json=body | {"count": 0}).json()["text"] == TEXTS["en"]


@pytest.mark.parametrize(
    ("path", "model"), [("/link", schemas.Linked), ("/explain", schemas.Explained), ("/view", View)]
)
def test_an_answer_is_as_documented(service, path, model):
    operation = service.get("/openapi.json").json()["paths"][path]["post"]
    assert operation["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].endswith(model.__name__)
    answer, adapter = service.post(path, json=TEA), TypeAdapter(model)
    assert adapter.dump_python(adapter.validate_json(answer.content, strict=True), mode="json") == answer.json()


def test_health_and_status(service, sample):
    assert service.get("/health").json() == {"status": "ok"}
    assert service.get("/status").json() == sample.status()


REFUSALS = {
    "bad JSON": ("/link", b'{"text": ', 400, "not valid JSON"),
    "not UTF-8": ("/link", b'{"text": "\xff", "target": "ja"}', 400, "UTF-8"),
    "a lone surrogate": ("/link", rb'{"text": "\ud800", "target": "ja"}', 400, "surrogate"),
    "endless nesting": ("/link", b"[" * 100_000, 400, "not valid JSON"),
    "no body": ("/link", b"", 422, "the body"),
    "a list": ("/link", [TEA], 422, "the body"),
    "no target": ("/link", {"text": "tea"}, 422, "target"),
    "a misspelt field": ("/link", TEA | {"tpo": 3}, 422, "tpo"),
    "an unknown target": ("/link", TEA | {"target": "xx"}, 422, "no language 'xx'"),
    "an unknown source": ("/batch", {"documents": [], "target": "ja", "source": "xx"}, 422, "no language 'xx'"),
    "an unknown method": ("/view", TEA | {"method": "magic"}, 422, "no method 'magic'"),
    "no room for links": ("/link", TEA | {"top": 0}, 422, "top"),
    "a conversion": ("/markup", TEA | {"format": "html", "output": "markdown"}, 422, "not converted"),
    "a long document": ("/link", TEA | {"text": "\n" * (MAX_LINES + 1)}, 413, "lines"),
    "a long batch": ("/batch", {"documents": [{"text": "tea"}] * 1001, "target": "ja"}, 413, "1000"),
    "no such route": ("/nowhere", TEA, 404, "Not Found"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refusal_names_its_cause(service, name):
    path, body, status, cause = REFUSALS[name]
    answer = service.post(path, content=body if isinstance(body, bytes) else json.dumps(body), headers=JSON)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit(service, chunked):
    body = b" " * (MAX_BODY_BYTES + 1)
    answer = service.post("/link", content=iter([body]) if chunked else body, headers=JSON)
    assert (answer.status_code, "16 MiB" in answer.json()["error"]) == (413, True)


def test_json_as_windows_saves_it_is_taken_and_a_form_is_not(service):
    headers = {"content-type": "Application/JSON; charset=utf-8"}
    assert service.post("/link", content=json.dumps(TEA).encode("utf-8-sig"), headers=headers).json()["links"]
    assert service.post("/link", data=TEA).status_code == 415


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("[::1]:1", 200), ("rebound.example", 403), ("127.0.0.1.example", 403), ("[", 403)],
)
def test_only_loopback_names_are_answered(service, host, status):
    assert service.get("/health", headers={"host": host}).status_code == status


def test_the_page_needs_nothing_from_outside(service):
    page = service.get("/")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    for address in re.findall(r'(?:src|href)="([^"]*)"', page.text):
        assert "//" not in address
        assert service.get(address).status_code == 200
    assert service.get("/docs").status_code == 404


def test_the_app_can_be_mounted_in_another(sample):
    outer = FastAPI()
    outer.mount("/linker", app.create_app(sample, local=False))
    assert ask(outer, "POST", "/linker/link", json=TEA).json()["links"]
    assert ask(outer, "GET", "/linker/static/page.js").status_code == 200


def test_an_engine_that_is_absent_at_the_start(closed_url):
    with serving(closed_url, "wiki") as client:
        for answer in (client.get("/health"), client.post("/link", json=TEA)):
            assert (answer.status_code, "no engine answers" in answer.json()["error"]) == (503, True)


def test_an_engine_that_goes_down_and_returns(proxy, sample_index):
    with serving(proxy.url, sample_index) as client:
        assert client.get("/health").status_code == 200
        proxy.inject("/", drop, times=1000)
        assert client.post("/link", json=TEA).status_code == 503  # the default patience would outlast the client's
        assert client.get("/health").status_code == 503
        proxy.faults.clear()
        assert client.post("/link", json=TEA).json()["links"]


def test_health_does_not_wait_for_a_silent_engine(sample, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(sample, "status", released.wait)
    monkeypatch.setattr(app, "_HEALTH_SECONDS", 0.05)
    try:
        answer = ask(app.create_app(sample), "GET", "/health")
    finally:
        released.set()
    assert (answer.status_code, "no answer" in answer.json()["error"]) == (503, True)


def test_sixteen_clients_get_the_same_answers_as_one(service, engine_url, sample_index):
    bodies = [{"text": text, "target": target} for text in TEXTS.values() for target in TEXTS]
    alone = [service.post("/link", json=body).json() for body in bodies]
    assert all(answer["links"] for answer in alone)
    with serving(engine_url, sample_index) as cold, ThreadPoolExecutor(16) as clients:  # they race to fill its caches
        together = list(clients.map(lambda body: cold.post("/link", json=body).json(), bodies * 12))
    assert together == alone * 12


def test_a_taken_port_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert result.returncode == 1
    assert re.fullmatch(r"linker: cannot listen on 127.0.0.1, port \d+: Address already in use; .*\n", result.stderr)


def test_a_missing_extra_is_named_and_the_html_view_does_without_it():
    hidden = "import sys; sys.modules.update(fastapi=None, uvicorn=None)"
    program = f"{hidden}; import linker.cli.output; linker.cli.main()"
    result = subprocess.run([sys.executable, "-c", program, "serve"], capture_output=True, encoding="utf-8")
    assert result.returncode == 1
    assert re.fullmatch(r"linker: .*\[serve\].*\n", result.stderr)
