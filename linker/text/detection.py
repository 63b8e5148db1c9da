"""Tell a document's language from its scripts and its commonest words."""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np

from linker.errors import LanguageError
from linker.languages import tables
from linker.text.characters import Script, decode, scripts
from linker.text.folding import fold

_SAMPLE = 20_000
_SURE_OF_CHINESE = 6  # characters; Japanese seldom runs longer without kana


def detect_language(text: str, indexed: Collection[str]) -> str:
    """The language of the text. Raises LanguageError where that is unsure."""
    codes = fold(text[:_SAMPLE], "").codes
    counts = np.bincount(scripts(codes), minlength=len(Script) + 1)
    kana = counts[Script.HIRAGANA] + counts[Script.KATAKANA]
    han, hangul = counts[Script.HAN], counts[Script.HANGUL]
    words = Counter(re.findall(r"[^\W\d_]+", decode(codes)))
    votes = {lang: sum(words[word] for word in table.get("common", ())) for lang, table in tables("words").items()}
    # Prose with many Latin names and code still has more CJK characters than common Latin words.
    if han + kana + hangul > 3 * max(votes.values()) and (han + kana + hangul) * 20 > counts[Script.WORD]:
        if hangul > kana and hangul * 4 > han:
            return "ko"
        if kana * 10 > han:
            return "ja"
        sure = han >= _SURE_OF_CHINESE or any(map(_simplified_only, decode(codes)))
        return "zh" if sure else _only(["ja", "zh"], indexed)
    best = max(votes.values())
    if best and best * 50 > words.total():
        return _only([lang for lang, count in votes.items() if count * 3 > best * 2], indexed)
    return _only([lang for lang in indexed if lang not in ("zh", "ja", "ko")] or indexed, indexed)


def _simplified_only(character: str) -> bool:
    """Whether mainland China's character set has it and Japan's does not."""
    return character >= "一" and bool(character.encode("gb2312", "ignore")) and not character.encode("cp932", "ignore")


def _only(likely: Collection[str], indexed: Collection[str]) -> str:
    choices = sorted(set(likely) & set(indexed) or likely)
    if len(choices) != 1:
        raise LanguageError(f"the language is unsure ({', '.join(choices)}): name it with --from, or source=")
    return choices[0]
