from base64 import b64decode
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker.engine.hosts import parse_hosts, printable
from linker.errors import InputError


@pytest.fixture(autouse=True, scope="module")
def no_credentials():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("LINKER_API_KEY", "LINKER_USER", "LINKER_PASSWORD", "LINKER_CA_CERTS"):
            patch.delenv(name, raising=False)
        yield


def authorization(url, api_key=None):
    return parse_hosts(url, api_key, None)[-1].headers.get("authorization")


@pytest.mark.parametrize(
    ("url", "addresses"),
    [
        (" HTTP://Example.test:9200/ \n", ["http://example.test:9200"]),
        ("https://a.test/search", ["https://a.test:443/search"]),
        ("http://[::1]:9200", ["http://[::1]:9200"]),
        ("http://a.test:1, http://b.test:2,http://a.test:1,", ["http://a.test:1", "http://b.test:2"]),
        (["http://a.test:1", "http://me:x@b.test:2"], ["http://a.test:1", "http://b.test:2"]),
    ],
)
def test_urls_as_people_type_them(url, addresses):
    assert [printable(host) for host in parse_hosts(url, None, None)] == addresses


@pytest.mark.parametrize(
    "url", ["", "me:s3cret@a.test:9200", "ftp://me:s3cret@a.test", "http://me:s3cret", "http://me:s3cret@a.test,b.test"]
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(InputError, match="must look like") as caught:
        parse_hosts(url, None, None)
    assert "s3cret" not in str(caught.value)
    assert caught.value.__cause__ is None


@given(st.text("ab/#?@:,[]é ", min_size=1), st.booleans())
def test_any_password_is_sent_whole_and_never_printed(password, escaped):
    [host] = parse_hosts(f"https://me:{quote(password, safe='') if escaped else password}@a.test:9200", None, None)
    assert printable(host) == "https://a.test:9200"
    assert b64decode(host.headers["authorization"].removeprefix("Basic ")).decode() == f"me:{password}"


def test_arguments_come_before_the_environment(monkeypatch):
    assert authorization("http://a.test") is None
    monkeypatch.setenv("LINKER_USER", "a")
    monkeypatch.setenv("LINKER_PASSWORD", "b")
    assert authorization("http://a.test") == "Basic YTpi"
    monkeypatch.setenv("LINKER_API_KEY", "key\n")
    assert authorization("http://a.test") == "ApiKey key"
    assert authorization("http://c:d@a.test,http://b.test") == "Basic Yzpk"
    assert authorization("http://c:d@a.test", "a:b") == "ApiKey YTpi"


def test_a_broken_key_is_refused_without_being_quoted():
    with pytest.raises(InputError, match="API key") as caught:
        authorization("http://a.test", "s3cret\nmore")
    assert "s3cret" not in str(caught.value)


@pytest.mark.parametrize("exists", [True, False])
def test_a_bad_certificate_file_is_named(tmp_path, exists):
    if exists:
        (tmp_path / "ca.crt").write_text("no certificate")
    with pytest.raises(InputError, match=r"ca\.crt: cannot be read"):
        parse_hosts("https://a.test", None, str(tmp_path / "ca.crt"))
