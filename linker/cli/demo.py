"""`linker demo`."""

from pathlib import Path

from linker.cli.console import open_linker, progress_bars, say
from linker.cli.options import Url

SAMPLE = Path(__file__).parent.parent / "sample"
_INDEX = "demo"
_OTHERS = ("zh", "ja", "ko")


def demo(url: Url = None) -> None:
    """Build a small bundled wiki, as the index "demo", and link documents with it."""
    from linker.cli.output import links_table
    from linker.documents import parse

    with open_linker(url, _INDEX) as linker:
        with progress_bars() as progress:
            linker.build([SAMPLE / "wiki"], dictionaries=[SAMPLE / "dictionary.tsv"], replace=True, progress=progress)
        for source, target in [("en", lang) for lang in _OTHERS] + [(lang, "en") for lang in _OTHERS]:
            file = SAMPLE / "documents" / f"{source}.txt"
            document = parse(file.read_text(encoding="utf-8"), id=file.name)
            for linked in linker.link_many([document], target=target, top=8):
                print(links_table(linked))
    say('Try your own text:  echo "Barley tea in Seoul" | linker link --index demo --to ja')
    say("Then real data:     linker fetch --help")
