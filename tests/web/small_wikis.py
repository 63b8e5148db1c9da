"""Two small collections: one whose stored text looks like markup, and one just large enough to train on."""

import json
import random

import pytest

from linker import Linker

SCRIPT = "</script><script>window.hacked=1</script><img src=x onerror=window.hacked=1>"
ODD_TITLE = f'茶 "a" ]] | $text {SCRIPT}'
ODD_TEXT = f'😀𠮷 {SCRIPT} <!-- ${{view}} &amp; ]] | "quoted" AND (title:*) the oolong and the sencha of the matcha.'
ODD_URLS = {
    "oolong": 'https://wiki.example/"><script>window.hacked=1</script>',
    "sencha": "javascript:window.hacked=1",
    "matcha": "https://wiki.example/matcha",
}


def build(engine_url, name, folder, pages, **options):
    file = folder / "pages.jsonl"
    file.write_text("".join(json.dumps(page) + "\n" for page in pages), "utf-8")
    with Linker(engine_url, name) as linker:
        linker.build([file], **options)
        yield linker


def linking_page(title, words, linked):
    text = " ".join(words)
    links = [[text.index(word), text.index(word) + len(word), word] for word in linked]
    return {"lang": "en", "title": title, "text": text, "links": links}


@pytest.fixture(scope="session")
def odd(engine_url, new_index_name, tmp_path_factory):
    pages = [linking_page(f"Shop {number}", ODD_URLS, ODD_URLS) for number in range(9)]
    for word, url in ODD_URLS.items():
        pages.append({"lang": "en", "title": word, "text": "A drink.", "langlinks": {"ja": f"{word} {ODD_TITLE}"}})
        pages.append({"lang": "ja", "title": f"{word} {ODD_TITLE}", "text": f"お茶です。{SCRIPT}", "url": url})
    yield from build(engine_url, new_index_name(), tmp_path_factory.mktemp("odd"), pages, train=False)


@pytest.fixture(scope="session")
def trained(engine_url, new_index_name, tmp_path_factory):
    draw = random.Random(1)
    words = [f"Topic{number:03}" for number in range(120)]
    pages = []
    for title in words:
        used = draw.sample(words, 25)
        pages.append(linking_page(title, used, [word for word in used if draw.random() < words.index(word) / 120]))
    yield from build(engine_url, new_index_name(), tmp_path_factory.mktemp("trained"), pages)
