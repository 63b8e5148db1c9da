"""Years, dates, bare numbers and units: Wikipedia links them, but readers seldom want that."""

import re
from functools import cache

from linker.languages import knowledge


@cache
def _pattern(lang: str) -> re.Pattern[str]:
    forms = [r"[-+$€£¥]?N([-/:]N)*%?", *knowledge("words", lang)["dates"]]
    return re.compile("|".join(forms).replace("N", r"\d+(?:[.,]\d+)*"))


def is_date(term: str, lang: str) -> bool:
    return _pattern(lang).fullmatch(term) is not None
