import tomllib
from pathlib import Path

import pytest

from linker import Linker
from tests.linking.corpora import page, redirect, write


@pytest.fixture(scope="session")
def atlas(engine_url, new_index_name, tmp_path_factory):
    """The index of atlas.toml."""
    data = tomllib.loads(Path(__file__).with_name("atlas.toml").read_text(encoding="utf-8"))
    pages = [page(*row[:2], langlinks=row[2]) for row in data["language_links"]]
    pages += [redirect(*row) for row in data["redirects"]]
    pages += [page(*row, disambiguation=True) for row in data["disambiguations"]]
    for lang, *titles in zip(*data["titles"], strict=True):
        pages += [page(lang, title) for title in titles]
        pages.append(page(lang, "Contents", ", ".join(f"[[{title}]]" for title in titles)))
    folder = tmp_path_factory.mktemp("atlas")
    sources = [write(folder / "pages.jsonl", pages), write(folder / "titles.tsv", data["titles"] + data["bare_titles"])]
    with Linker(engine_url, new_index_name()) as linker:
        linker.build(sources, dictionaries=[write(folder / "words.tsv", data["dictionary"])])
        yield linker
