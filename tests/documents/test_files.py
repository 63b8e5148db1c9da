import io
import sys

import pytest

from linker.documents import add_links, list_files, read_documents, read_never, write_atomically
from linker.errors import InputError, LimitError
from linker.links import LinkedDocument


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def test_a_folder_is_read_in_order_without_hidden_and_other_files(save, tmp_path):
    for name in ["b.MD", "a/c.html", "a.txt", ".d.txt", ".git/e.txt", "f.png"]:
        save(name, "Paris")
    documents = list(read_documents([tmp_path]))
    assert [(d.id, d.format) for d in documents] == [("a/c.html", "html"), ("a.txt", "text"), ("b.MD", "markdown")]
    assert [file.name for file in list_files([tmp_path])] == [document.id for document in documents]


@pytest.mark.parametrize(
    ("content", "format"),
    [("Paris", "text"), ("<!doctype html><p>a", "html"), ("<article><bdy>a</bdy>", "ntcir"), ('{"text": "a"}', "text")],
)
def test_standard_input_is_known_by_its_content(monkeypatch, content, format):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    (document,) = read_documents(["-"])
    assert document.format == format
    assert not document.text.startswith("{")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_moves_no_offset_and_comes_back(save, encoding):
    (document,) = read_documents([save("a.md", "# Tea\r\nParis\r\n".encode(encoding))])
    assert (document.title, document.prose.index("Paris")) == ("Tea", 7)
    assert add_links(LinkedDocument(document, "en", "en", []), "markdown") == "\ufeff# Tea\r\nParis\r\n"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", " \n", "empty"),
        ("a.txt", b"\x89PNG\0", "binary"),
        ("a.txt", b"a\ncaf\xe9", "not UTF-8 text (line 2)"),
        ("a.txt", b"\xff\xfea", "damaged UTF-16"),
        ("a.xml", "<bdy>a</bdy>".encode("utf-16"), "count UTF-8 bytes"),
        ("a.jsonl", "\n", "empty"),
        ("a.json", '[\n{"text": "a"}\n]', "not JSON Lines"),
    ],
)
def test_a_bad_file_is_reported_and_the_rest_are_read(save, name, content, cause):
    error, document = read_documents([save(name, content), save("b.txt", "Paris")])
    assert isinstance(error, InputError)
    assert name in str(error)
    assert cause in str(error)
    assert document.text == "Paris"


def test_a_file_name_that_is_not_utf_8_gives_an_id_that_is(tmp_path):
    (file,) = list_files([tmp_path / "caf\udce9.txt"])
    assert (file.path.name, file.name) == ("caf\udce9.txt", "caf\ufffd.txt")


def test_missing_files_and_empty_folders_are_reported(tmp_path):
    missing, empty = map(str, read_documents([tmp_path / "a.txt", tmp_path]))
    assert "a.txt: No such file" in missing
    assert "no documents" in empty


def test_a_batch_goes_on_after_bad_lines(save):
    lines = [
        b'\xef\xbb\xbf{"id": 0, "title": "Tea", "text": "*a*", "format": "markdown", "lang": "zh-Hant"}',
        b"",
        b'{"text": ',
        b'{"id": "x"}',
        b'{"text": "\xe9"}',
        b'{"Text": "b"}',
    ]
    first, *errors, last = read_documents([save("a.jsonl", b"\r\n".join(lines))])
    assert (first.id, first.title, first.format, first.language) == ("0", "Tea", "markdown", "zh")
    for error, cause in zip(errors, ["line 3: not valid JSON", "line 4: expected", "line 5: not UTF-8"], strict=True):
        assert cause in str(error)
    assert (last.id, last.text) == ("a.jsonl:6", "b")


def test_a_batch_streams(monkeypatch):
    batch = io.BytesIO(b'{"text": "Paris"}\n' * 100_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(batch))
    documents = read_documents(["-"])
    assert next(documents).text == "Paris"
    assert batch.tell() < 100_000


def test_a_line_past_the_limit_is_skipped_whole(save, monkeypatch):
    monkeypatch.setattr("linker.documents.files.MAX_LINE", 20)
    error, document = read_documents([save("a.jsonl", f'{{"text": "{"a " * 50}"}}\n{{"text": "b"}}')])
    assert isinstance(error, LimitError)
    assert (document.id, document.text) == ("a.jsonl:2", "b")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("never.txt", "Tea\nParis, Texas\n東京"),
        ("never.txt", "\ufeff# ours\r\n Tea \r\n\r\nParis,\u00a0Texas\t\r\n東京\r\nTea"),
        ("never.txt", 'Tea\tdull\r\n"Paris, Texas"\r\n東京'.encode("utf-16")),
        ("never.csv", 'Term,Why\nTea,dull\n"Paris, Texas",\n,,\n東京,'),
        ("never.csv", 'Our list\n\nwhy, TITLE\ndull, Tea\nfar,"Paris,\nTexas"\nbig, 東京'),
        ("never.csv", "term\nTea\nParis, Texas\n東京"),
        ("never.csv", "sep=;\n;Tea;dull\n;Paris, Texas;\n;東京;"),
    ],
)
def test_never_lists(save, name, content):
    assert read_never(save(name, content)) == ["Tea", "Paris, Texas", "東京"]


def test_a_never_list_that_is_not_text_is_refused(save):
    with pytest.raises(InputError, match=r"never\.xlsx: binary"):
        read_never(save("never.xlsx", b"PK\3\4\0"))


def test_output_appears_whole_or_not_at_all(save, tmp_path):
    path = save("out.md", "old")
    with pytest.raises(KeyboardInterrupt), write_atomically(path) as stream:
        stream.write("half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
    with write_atomically(path) as stream:
        stream.write("new\r\n")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new\r\n", [path])


def test_output_never_replaces_an_input_under_another_name(save, tmp_path):
    path = save("in.md", "mine")
    (tmp_path / "out.md").symlink_to(path)
    with pytest.raises(InputError, match="is an input"), write_atomically(tmp_path / "out.md", [path]):
        pass
    assert path.read_text() == "mine"
