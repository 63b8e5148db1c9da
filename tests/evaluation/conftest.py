"""Small runs and qrels from the notation that cases.toml explains."""

import pytest

from linker.links import Document, Link, LinkedDocument, Target

PREFIX = "茶🍵"  # 2 code points, 3 UTF-16 units, 7 bytes
LETTERS = "abcdefz"


class Files:
    def __init__(self, folder):
        self.folder = folder

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8", newline="")
        return self.folder / name

    def run(self, topics, name="run.xml"):
        body = ""
        for topic, anchors in topics.items():
            self.write(f"{topic.removesuffix('.xml')}.xml", PREFIX + LETTERS)
            body += f'<topic file="{topic}"><outgoing>'
            for letter, targets in (anchor.split(":") for anchor in anchors.split()):
                offset = 9999 if letter == "far" else 7 + LETTERS.index(letter)
                tofiles = "".join(f"<tofile>{target}</tofile>" for target in targets.split(","))
                body += f'<anchor offset="{offset}" length="1" name="{letter}">{tofiles}</anchor>'
            body += "</outgoing></topic>"
        return self.write(name, f'<crosslink-submission default_lang="zh">{body}</crosslink-submission>')

    def qrels(self, topics, name="qrels.xml", incoming=True):
        body = ""
        for topic, rows in topics.items():
            body += f'<ltw_Topic id="{topic}" name="Tea"><outgoingLinks>'
            for letter, _, target in (row.rpartition(":") for row in rows.split()):
                span = f' aoffset="{3 + LETTERS.index(letter)}" alength="1"' if letter else ""
                body += f"<outLink{span}>{target}</outLink>"
            body += f"</outgoingLinks>{'<incomingLinks/>' * incoming}</ltw_Topic>"
        return self.write(name, f"<ltwResultsetType>{body}</ltwResultsetType>")

    def linked(self, links, id="1", bom=False):
        """A document with a link for each (letter, page id, title)."""
        text = PREFIX + LETTERS
        self.write(f"{id}.xml", "\ufeff" * bom + text)
        made = [
            Link(letter, text.index(letter), text.index(letter) + 1, 0.5, title, Target("zh", title, page, None))
            for letter, page, title in links
        ]
        return LinkedDocument(Document(text, text, id, "Tea", bom=bom), "en", "zh", made)


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path)
