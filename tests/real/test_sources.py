import bz2
from collections import Counter

import mwparserfromhell
import pytest
from lxml import etree

from linker.errors import InputError
from linker.sources.titles import Wiki
from linker.sources.topics import read_topic_ids
from linker.sources.wikitext import parse
from tests.sources.oracle import oracle_links
from tests.sources.staged import staged


def test_every_sample_of_a_format_is_read_or_refused_with_its_cause(shared_data, tmp_path):
    formats = shared_data / "formats"
    result = staged(tmp_path, [formats])
    refused = {
        "aawiki-20260101-categorylinks.sql.gz": "not needed",
        "metawiki-20240401-sites.sql.gz": "not needed",
        "loginwiki-20240501-page_props.sql.gz": "not a Wikipedia",
    }
    dumps = {file.name for file in [*formats.glob("xml/*"), *formats.glob("sql/*")]}
    assert {source.name for source in result.sources} == dumps - refused.keys()
    for source in result.sources:
        assert source.counts
        assert source.languages == (source.name[:2],) or source.name.startswith("wikidatawiki")
    assert ("ko", "베를린") in result.rows("pages", "lang title")
    assert ("Q72", "rm", None, "799", False) in result.rows("sitelinks")
    for name, cause in refused.items():
        with pytest.raises(InputError, match=cause):
            staged(tmp_path, [formats / "sql" / name])


def test_page_jsonl_and_tables_lose_nothing(shared_data, tmp_path):
    sources = [shared_data / "mdn/ko.jsonl.xz", shared_data / "wikipedia/titles-wikidata.tsv.xz"]
    dictionary, pages, titles = staged(tmp_path, sources, [shared_data / "dictionaries/en-ko.tsv"]).sources
    assert dictionary.counts == {"translations": 12_542}
    assert (pages.counts["pages"], pages.counts["links"]) == (2_289, 18_747)
    assert titles.counts["concepts"] == 295_783
    assert dictionary.skipped == pages.skipped == titles.skipped == {}


@pytest.mark.parametrize(
    ("lang", "name"),
    [
        ("en", "wikipedia/enwiki-wikitext.xml.bz2"),
        ("ja", "wikipedia/jawiki-wikitext.xml.bz2"),
        ("zh", "formats/xml/zhwiki-2018-test-pages.xml.bz2"),
    ],
)
def test_links_agree_with_mwparserfromhell(shared_data, lang, name):
    with bz2.open(shared_data / name) as stream:
        texts = [text.text for text in etree.parse(stream).iter("{*}text") if len(text.text or "") > 1000]
    ours, theirs = Counter(), Counter()
    for number, text in enumerate(texts[:: len(texts) // 30 or 1]):
        code = mwparserfromhell.parse(text.replace("\n:{|", "\n{|"), skip_style_tags=True)
        theirs.update((number, target) for _, target in oracle_links(code, lang))
        ours.update((number, target) for _, _, target in parse(text, Wiki(lang)).links)
    shared = (ours & theirs).total()
    assert shared > 0.999 * theirs.total()
    assert shared > 0.95 * ours.total()  # We also read the links that templates carry.


def test_ntcir_topics(shared_data, tmp_path):
    topics = shared_data / "ntcir9/topics"
    assert staged(tmp_path, [topics / "training"]).source.counts["pages"] == 3
    excluded = read_topic_ids([topics / "test", topics / "counterparts"])
    assert ("en", "5615", "Cretaceous") in excluded
    assert sum(lang == "ko" for lang, _, _ in excluded) == 25
