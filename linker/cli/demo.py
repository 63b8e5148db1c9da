"""`linker demo`."""

from pathlib import Path

from linker.cli.console import open_linker, progress_bars, say
from linker.cli.options import Index, Replace, Url

SAMPLE = Path(__file__).parent.parent / "sample"
_INDEX = "demo"
_OTHERS = ("zh", "ja", "ko")


def demo(replace: Replace = False, url: Url = None, index: Index = _INDEX) -> None:
    """Build a small bundled wiki, by default as the index "demo", and link documents with it."""
    from linker.cli.output import links_table
    from linker.documents import parse

    replace = replace or index == _INDEX  # any other name, from LINKER_INDEX too, may be the user's real index
    with open_linker(url, index) as linker:
        with progress_bars() as progress:
            linker.build(
                [SAMPLE / "wiki"], dictionaries=[SAMPLE / "dictionary.tsv"], replace=replace, progress=progress
            )
        for source, target in [("en", lang) for lang in _OTHERS] + [(lang, "en") for lang in _OTHERS]:
            file = SAMPLE / "documents" / f"{source}.txt"
            document = parse(file.read_text(encoding="utf-8"), id=file.name)
            for linked in linker.link_many([document], target=target, top=8):
                print(links_table(linked))
    say(f'Try your own text:  echo "Barley tea in Seoul" | linker link --index {index} --to ja')
    say("Then real data:     linker fetch --help")
