import bz2
from itertools import islice

from lxml import etree

from linker.documents import read_documents
from linker.links import MASK, Document
from tests.documents.oracles import check


def test_ntcir_topics(shared_data):
    folders = [shared_data / "ntcir9/topics" / name for name in ("test", "training", "zh-pilot")]
    documents = list(read_documents(folders))
    assert [type(document) for document in documents] == [Document] * 64
    files = {path.stem: path for folder in folders for path in folder.glob("*.xml")}
    for document in documents:
        assert document.text.encode() == files[document.id].read_bytes()
        assert document.title
        assert not document.linked
        assert "xlink" not in document.prose
        assert len(document.prose.replace(MASK, "").strip()) > 100


def test_links_are_the_only_change_to_real_wikitext(shared_data):
    for name in ("enwiki", "jawiki"):
        with bz2.open(shared_data / f"wikipedia/{name}-wikitext.xml.bz2") as dump:
            texts = [element.text for _, element in islice(etree.iterparse(dump, tag="{*}text"), 8)]
        assert sum(check(text, "wikitext", "ja", every=5) for text in texts) > 1000
