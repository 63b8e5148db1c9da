"""Reads requests in the syntax of Kibana's Dev Tools, and the code blocks of the docs."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / "docs" / page).read_text("utf-8"), re.M | re.S)


def console_requests(text):
    parts = re.split(r"^(GET|POST|PUT|DELETE) (/\S*)\n", text, flags=re.M)
    assert not parts[0]
    bodies = (body.strip().encode() + b"\n" if body.strip() else None for body in parts[3::3])
    return list(zip(parts[1::3], parts[2::3], bodies, strict=True))
