"""Users' URLs and credentials, turned into hosts. No message here quotes its input, which may hold a secret."""

import os
import re
import ssl
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from elastic_transport import NodeConfig
from elastic_transport.client_utils import url_to_node_config

from linker.errors import InputError

# Everything up to the last @ is the login, so that a password's own / # or @ cannot push it into the printed address.
URL = re.compile(r"(?P<scheme>https?://)(?:(?P<login>.*)@)?(?P<place>[^@,\s]+)", re.I)
BAD_URL = "the URL must look like http://host:9200 or https://user:password@host:9200 (commas between several)"


def parse_hosts(url: str | Sequence[str], api_key: str | None, ca_certs: str | None) -> list[NodeConfig]:
    urls = re.split(r",\s*(?=https?://)", url.strip(", \t\r\n"), flags=re.I) if isinstance(url, str) else url
    matches = [match for one in urls if (match := URL.fullmatch(one.strip()))]
    if not matches or len(matches) < len(urls):
        raise InputError(BAD_URL)
    try:
        hosts = [url_to_node_config(m["scheme"] + m["place"], use_default_ports_for_scheme=True) for m in matches]
    except ValueError:
        raise InputError(BAD_URL) from None
    headers = _authorization(api_key, next((match["login"] for match in matches if match["login"]), None))
    ca_certs = ca_certs or os.environ.get("LINKER_CA_CERTS")
    return [
        host.replace(headers=headers, ca_certs=_checked(ca_certs) if ca_certs and host.scheme == "https" else None)
        for host in dict.fromkeys(hosts)
    ]


def printable(host: NodeConfig) -> str:
    name = f"[{host.host}]" if ":" in host.host else host.host
    return f"{host.scheme}://{name}:{host.port}{host.path_prefix}"


def _authorization(api_key: str | None, login: str | None) -> dict[str, str]:
    """What the caller passed comes before the environment, and a key before a password."""
    if not api_key and login:
        return {"authorization": f"Basic {_base64(unquote(login))}"}
    if key := (api_key or os.environ.get("LINKER_API_KEY", "")).strip():
        if not re.fullmatch(r"[!-~]+", key):
            raise InputError("the API key holds a space or another character that no key has")
        return {"authorization": f"ApiKey {_base64(key) if ':' in key else key}"}
    if user := os.environ.get("LINKER_USER"):
        return {"authorization": "Basic " + _base64(f"{user}:{os.environ.get('LINKER_PASSWORD', '')}")}
    return {}


def _base64(text: str) -> str:
    return b64encode(text.encode()).decode()


def _checked(ca_certs: str) -> str:
    path = str(Path(ca_certs).expanduser())
    try:
        ssl.create_default_context(cafile=path)
    except OSError as error:
        raise InputError(f"{path}: cannot be read as PEM certificates: {error.strerror}") from None
    return path
