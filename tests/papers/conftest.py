import json
from contextlib import ExitStack

import pytest

from linker import Linker
from tests.linking.corpora import page
from tests.papers.corpora import DICTIONARY, ENGLISH, KOREAN, TITLES


@pytest.fixture(scope="session")
def build(engine_url, new_index_name, tmp_path_factory):
    """Builds an index of {language: {title: text with [[target|anchor]]}}, tables of rows, and a dump's XML."""

    def built(pages, titles=(), dictionary=(), dump=""):
        folder = tmp_path_factory.mktemp("papers")
        lines = {
            "pages.jsonl": [json.dumps(page(lang, *entry)) for lang, texts in pages.items() for entry in texts.items()],
            "titles.tsv": list(map("\t".join, titles)),
            "enwiki-20270101-pages-articles.xml": dump.splitlines(),
            "dictionary.tsv": list(map("\t".join, dictionary)),
        }
        for name in filter(lines.get, lines):
            (folder / name).write_text("\n".join(lines[name]) + "\n", encoding="utf-8")
        linker = stack.enter_context(Linker(engine_url, new_index_name()))
        dictionaries = list(folder.glob("dictionary.tsv"))
        linker.build(sorted(set(folder.iterdir()) - set(dictionaries)), dictionaries=dictionaries, train=False)
        return linker

    with ExitStack() as stack:
        yield built


@pytest.fixture(scope="session")
def farm(build):
    return build({"en": ENGLISH, "ko": KOREAN}, TITLES, DICTIONARY)
