"""The examples of the service page, with the tests' build of the sample in the place of "demo"."""

import shlex

import pytest

from tests.explain.replay import code_blocks
from tests.web.service import ask


@pytest.fixture
def run_example(proxy, sample_index, monkeypatch):
    monkeypatch.setenv("LINKER_URL", proxy.url)
    monkeypatch.delenv("LINKER_CA_CERTS", raising=False)  # the proxy has done the TLS

    def run(number):
        examples, names = code_blocks("service.md", "python"), {}
        assert len(examples) == 3
        exec(examples[number].replace('"demo"', repr(sample_index)), names)
        return names

    return run


def test_the_module(run_example, capsys):
    assert run_example(0)["failures"] == []
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("green tea 9 18", "緑茶", "녹차", "no_equivalent"))


def test_a_services_own_client(run_example, capsys):
    run_example(1)
    assert capsys.readouterr().out.strip() in ("韩国泡菜", "稻米")


def test_the_async_service(run_example):
    app = run_example(2)["app"]
    assert ask(app, "GET", "/links", params={"text": "The rice", "to": "ja"}).json()[0]["target"]["title"] == "米"
    assert ask(app, "GET", "/links", params={"text": "The rice", "to": "xx"}).status_code == 422


def test_the_request(service):
    _, _, url, _, header, _, body = shlex.split(code_blocks("service.md", "sh")[1])
    path = url.removeprefix("http://127.0.0.1:8000")
    assert service.post(path, content=body, headers=dict([header.split(": ")])).json()["links"]
