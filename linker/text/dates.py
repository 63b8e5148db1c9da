"""Years, dates, bare numbers and units: Wikipedia links them, but readers seldom want that."""

from linker.languages import knowledge


def date_pattern(lang: str) -> str:
    """A regular expression that such a folded term matches in full."""
    forms = [r"[-+$€£¥]?N([-/:]N)*%?", *knowledge("words", lang)["dates"]]
    return "|".join(forms).replace("N", r"\d+(?:[.,]\d+)*")
