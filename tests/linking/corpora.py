"""Model-written pages for the tests, and a seeded collection that is large enough to train on."""

import json
import random
import re
from itertools import product

from linker.cli.demo import SAMPLE

TEXTS = {file.stem: file.read_text(encoding="utf-8") for file in sorted((SAMPLE / "documents").iterdir())}
"""The sample's document in each language."""


def page(lang, title, marked="", **fields):
    """A page of a JSONL source, from text with [[target]] and [[target|anchor]]."""
    text, links = "", []
    for place, part in enumerate(re.split(r"\[\[(.*?)]]", marked or title)):
        anchor = part.rpartition("|")[2] if place % 2 else part
        if place % 2:
            links.append([len(text), len(text) + len(anchor), part.partition("|")[0]])
        text += anchor
    return {"lang": lang, "title": title, "text": text, "links": links, **fields}


def redirect(lang, title, target):
    return {"lang": lang, "title": title, "redirect": target}


def write(path, rows):
    """Records become JSONL, and other rows a table."""
    lines = (json.dumps(row) if isinstance(row, dict) else "\t".join(row) for row in rows)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def _names(syllables):
    names = ["".join(parts).capitalize() for parts in product(syllables, repeat=3)]
    return random.Random(0).sample(names, len(names))


SUBJECTS, TOPICS = range(160), 8
COMMONPLACES = range(160, 180)
NAMES = {
    "en": _names(["ba", "ko", "mi", "ru", "te", "vo"]),
    "ja": _names("バコミルテボ"),
    "ko": _names("바코미루테보"),
}
_SENTENCES = {"en": "It is near the {}. ", "ja": "それは{}に近い。", "ko": "그것은 {}에 가깝다. "}


def article(lang, subject, seed):
    """Marked text, and the concepts that it links.

    Editors link the subjects of the article's own topic. They pass over other subjects, and over all commonplaces.
    So counts alone tell a commonplace, but only the context tells which subjects to link.
    """
    dice = random.Random(f"{lang} {subject} {seed}")
    linked = dice.sample([n for n in SUBJECTS if n % TOPICS == subject % TOPICS and n != subject], 8)
    plain = dice.sample([n for n in SUBJECTS if n % TOPICS != subject % TOPICS], 5) + dice.sample(COMMONPLACES, 4)
    names = [f"[[{NAMES[lang][n]}]]" for n in linked] + [NAMES[lang][n] for n in plain]
    sentences = [_SENTENCES[lang].format(name) for name in [NAMES[lang][subject], *dice.sample(names, len(names))]]
    return "".join(sentences[:6]).strip() + "\n" + "".join(sentences[6:]).strip(), linked


def generated_pages(lang):
    return [page(lang, NAMES[lang][n], article(lang, n, "stored")[0]) for n in SUBJECTS]


def generated_sources(folder, pages_of=generated_pages):
    """English and Japanese have pages. Korean has only titles."""
    titles = [list(NAMES), *([names[n] for names in NAMES.values()] for n in [*SUBJECTS, *COMMONPLACES])]
    pages = [write(folder / f"{lang}.jsonl", pages_of(lang)) for lang in ("en", "ja")]
    return [*pages, write(folder / "titles.tsv", titles)]


def unseen_articles(lang, count=24):
    """Texts that are in no source, each with the concepts that its editors would link."""
    articles = (article(lang, subject, "unseen") for subject in range(count))
    return [(page(lang, "", marked)["text"], linked) for marked, linked in articles]


def unseen_links(linker, source, target):
    texts = [text for text, _ in unseen_articles(source)]
    return [linked.links for linked in linker.link_many(texts, source=source, target=target)]
