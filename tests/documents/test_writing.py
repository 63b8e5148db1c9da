import tomllib
from pathlib import Path
from urllib.parse import unquote

import lxml.html
import mwparserfromhell
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from linker.documents import add_links, choose_links, parse
from linker.errors import InputError
from linker.links import Link, LinkedDocument, Target
from tests.documents.oracles import PIECES, check

FINDINGS = tomllib.loads(Path(__file__).with_name("findings.toml").read_text(encoding="utf-8"))
HOSTILE = [
    "<script>",
    "]]",
    "[[",
    "|",
    '"',
    "'",
    "''",
    "=",
    "}}",
    "{{",
    ")",
    "(",
    "&amp;",
    "\\",
    "`",
    "*",
    " ",
    "a",
    "\n",
]
hostile = st.lists(st.sampled_from(HOSTILE), min_size=1, max_size=5).map(lambda pieces: f"A{''.join(pieces)}z")


def link(text, anchor, title="T", *, score=0.9, concept=None, lang="en", url="https://x.org/T"):
    start = text.index(anchor)
    return Link(anchor, start, start + len(anchor), score, concept or title, Target(lang, title, None, url))


def written(text, format, anchor, title="T", *, read_as=None, source="en", **details):
    links = [link(text, anchor, title, **details)]
    return add_links(LinkedDocument(parse(text, read_as or format), source, links[0].target.lang, links), format)


@pytest.mark.parametrize("format", PIECES)
@given(data=st.data(), target=st.sampled_from(["en", "ja"]))
def test_links_are_the_only_change(format, data, target):
    check("".join(data.draw(st.lists(st.sampled_from(PIECES[format]), min_size=3, max_size=25))), format, target)


@pytest.mark.parametrize(("format", "text"), [(format, text) for format in FINDINGS for text in FINDINGS[format]])
def test_what_the_fuzzer_found(format, text):
    check(text, format)
    check(text, format, "ja")


@pytest.mark.parametrize("format", PIECES)
def test_the_checks_see_links(format):
    assert check("Paris and New York", format) == 3


@given(hostile)
def test_titles_and_urls_stay_text_in_html_and_markdown(title):
    url = f"https://x.org/{title}"
    page = written("a Paris b", "html", "Paris", title, url=url)
    rendered = MarkdownIt().render(written("a Paris b", "markdown", "Paris", title, url=url))
    for markup in (f"<p>{page}</p>", rendered):
        paragraph = lxml.html.fromstring(markup)
        (anchor,) = paragraph.iterdescendants()
        assert (paragraph.text_content(), anchor.text, unquote(anchor.get("href"))) == ("a Paris b", "Paris", url)


@given(hostile, st.sampled_from(["en", "zh", "ja", "ko", "de"]), st.sampled_from(["en", "ja"]))
def test_titles_stay_text_in_wikitext(title, source, lang):
    output = written("a Paris b", "wikitext", "Paris", title, source=source, lang=lang)
    before, node, after = mwparserfromhell.parse(output).nodes
    assert (before, after) == ("a ", " b")
    if isinstance(node, mwparserfromhell.nodes.Template):
        values = [parameter.value.strip_code() for parameter in node.params]
        assert sorted(values) == sorted([title, title, lang, "Paris"])
    elif isinstance(node, mwparserfromhell.nodes.Wikilink):
        assert (node.title.strip_code().removeprefix(f":{lang}:"), node.text) == (title, "Paris")
    else:
        assert (node.url, node.title) == ("https://x.org/T", "Paris")


@given(hostile)
def test_anchors_stay_text(anchor):
    page = lxml.html.fromstring(f"<p>{written(anchor, 'html', anchor, read_as='text')}</p>")
    assert [(element.tag, element.text) for element in page.iterdescendants()] == [("a", anchor)]
    output = written(anchor, "wikitext", anchor, read_as="text", lang="ja")
    assert output == anchor or mwparserfromhell.parse(output).nodes[0].get("lt").value == anchor
    output = written(anchor, "markdown", anchor, read_as="text")
    assert output == anchor or MarkdownIt().renderInline(output).startswith('<a href="https://x.org/T">')


@pytest.mark.parametrize("format", ["html", "markdown"])
@pytest.mark.parametrize("url", [None, "", "javascript:alert(1)", " https://x.org", "//x.org", "data:text/html,a"])
def test_only_web_urls_become_links(format, url):
    assert written("Paris", format, "Paris", url=url) == "Paris"


@pytest.mark.parametrize(
    ("text", "anchor", "expected"),
    [
        ("Wow!Paris", "Paris", "Wow!Paris"),
        ("**Paris** is", "Paris", "**[Paris](https://x.org/T)** is"),
        ("これは**東京**です", "東京", "これは[**東京**](https://x.org/T)です"),
        ("これは**東京の空**です", "東京", "これは**東京の空**です"),
    ],
)
def test_markdown(text, anchor, expected):
    assert written(text, "markdown", anchor) == expected


@pytest.mark.parametrize(
    ("text", "anchor", "title", "source", "lang", "expected"),
    [
        ("buses", "buses", "Bus", "en", "en", "[[bus]]es"),
        ("buses", "buses", "Bus", "zh", "zh", "[[Bus|buses]]"),
        ("Paris", "Paris", "Paris (city)", "en", "en", "[[Paris (city)|Paris]]"),
        ("東京tower", "東京", "東京", "ja", "ja", "[[東京]]<nowiki/>tower"),
        ("tea", "tea", "Category:Tea", "en", "en", "[[:Category:Tea|tea]]"),
        ("[Paris", "Paris", "Paris", "en", "en", "[Paris"),
        ("tea", "tea", "A|B", "en", "en", "[https://x.org/T tea]"),
        ("tea", "tea", "茶", "en", "ja", "{{ill|C|ja|茶|lt=tea}}"),
        ("C", "C", "E=mc²", "en", "ja", "{{ill|1=C|2=ja|3=E=mc²}}"),
        ("茶", "茶", "Tea", "ja", "en", "{{仮リンク|C|en|Tea|label=茶}}"),
        ("茶", "茶", "Tea", "zh", "en", "{{tsl|en|Tea|C|茶}}"),
        ("차", "차", "Tea", "ko", "en", "{{임시링크|C|en|Tea|label=차}}"),
        ("Tee", "Tee", "茶", "de", "ja", "[[:ja:茶|Tee]]"),
    ],
)
def test_wikitext(text, anchor, title, source, lang, expected):
    assert written(text, "wikitext", anchor, title, source=source, lang=lang, concept="C") == expected


def test_other_formats_are_not_converted():
    with pytest.raises(InputError, match="is html, and is not converted to markdown"):
        written("Paris", "markdown", "Paris", read_as="html")


def test_the_best_link_wins_its_place_its_concept_and_its_target():
    text = "Rome, New York, NYC, Gotham, Oslo"
    rome, new_york = link(text, "Rome", "Rome", score=0.5), link(text, "New York", "New York")
    losers = [
        link(text, "York", "York", score=0.8),
        link(text, "NYC", "Other", concept="New York", score=0.8),
        link(text, "Gotham", "New York", concept="Gotham", score=0.8),
        link(text, "Oslo", "Oslo", score=0.4),
    ]
    assert choose_links([*losers, new_york, rome], 0.5) == [rome, new_york]


def test_a_link_that_cannot_be_written_leaves_its_place_free():
    links = [link("New York", "New York", url=None), link("New York", "York", "York", score=0.6)]
    assert add_links(LinkedDocument(parse("New York"), "en", "en", links), "markdown") == "New [York](https://x.org/T)"
