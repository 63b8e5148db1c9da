"""The view of a linked text: the data that the page shows, and the same view as one self-contained file."""

import html
from base64 import b64encode
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

import orjson

from linker.documents import add_links, choose_links, web_url
from linker.errors import InputError
from linker.linking.explanation import Counts, Explanation, Lead, Phrase, Sense, Signal
from linker.links import Link, LinkedDocument

STATIC = Path(__file__).parent / "static"
_MOST_SIGNALS, _MOST_SENSES, _LONGEST_LEAD = 6, 5, 600


@dataclass(frozen=True, slots=True)
class OtherSense:
    concept: str
    lang: str
    score: float | None
    reason: str
    url: str | None


@dataclass(frozen=True, slots=True)
class Card:
    """A link in its place. `rank` counts from 0, and the slider shows the ranks below its value."""

    text: str
    rank: int
    score: float
    title: str
    url: str | None
    lead: Lead | None
    path: tuple[tuple[str, str], ...]
    counts: Counts | None
    sense_links: int
    signals: list[Signal]
    others: list[OtherSense]


@dataclass(frozen=True, slots=True)
class View:
    """The text comes cut into pieces, as JavaScript would count offsets in UTF-16 units."""

    source: str
    target: str
    pieces: list[str | Card]
    shown: int


def placed_links(linked: LinkedDocument) -> list[Link]:
    """The links that fit in the text together, best first."""
    chosen = set(choose_links(linked.links, 0))
    return sorted((link for link in linked.links if link in chosen), key=lambda link: -link.score)


def view_of(found: Explanation, min_score: float) -> View:
    links, text = placed_links(found), found.document.text
    senses = {sense.link: (phrase, sense) for phrase in found.phrases for sense in phrase.senses if sense.link}
    pieces: list[str | Card] = []
    at = 0
    for rank, link in sorted(enumerate(links), key=lambda pair: pair[1].start):
        pieces += [text[at : link.start], _card(link, rank, *senses[link])]
        at = link.end
    return View(found.source, found.target, [*pieces, text[at:]], sum(link.score >= min_score for link in links))


def standalone_page(found: Explanation, min_score: float) -> str:
    """The links from `min_score` up are in the markup, so they need no JavaScript. The slider reaches the others."""
    if not 0 <= min_score <= 1:
        raise InputError(f"the minimum score must be from 0 to 1, not {min_score}")
    style, script = _asset("page.css"), _asset("view.js") + _asset("file.js")
    view = _view_markup(found.source, add_links(replace(found, links=placed_links(found)), "html", min_score=min_score))
    return Template(_asset("file.html")).substitute(
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; base-uri 'none'",
        title=html.escape(found.document.title or found.document.id or "Linked text"),
        style=style,
        view=view,
        data=orjson.dumps(view_of(found, min_score)).decode().replace("<", "\\u003c"),
        script=script,
    )


def service_page() -> str:
    return Template(_asset("page.html")).substitute(view=_view_markup("en", ""))


def _view_markup(lang: str, text: str) -> str:
    return Template(_asset("view.html")).substitute(lang=html.escape(lang), text=text)


def _card(link: Link, rank: int, phrase: Phrase, sense: Sense) -> Card:
    lead = sense.lead
    if lead and len(lead.text) > _LONGEST_LEAD:
        lead = replace(lead, text=lead.text[:_LONGEST_LEAD] + "…")
    others = [
        OtherSense(other.concept, other.lang, other.score, other.reason, _url(other.link))
        for other in phrase.senses
        if other is not sense
    ]
    # A share with no value, such as a model's base rate, says nothing of this link.
    signals = [signal for signal in sense.signals if signal.value is not None]
    return Card(
        link.anchor,
        rank,
        link.score,
        link.target.title,
        _url(link),
        lead,
        link.path,
        phrase.counts,
        sense.links,
        signals[:_MOST_SIGNALS],
        others[:_MOST_SENSES],
    )


def _url(link: Link | None) -> str | None:
    return web_url(link.target.url) if link else None


@cache
def _asset(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _digest(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
