"""Tell a document's language from its scripts and its commonest words."""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np

from linker.errors import LanguageError
from linker.languages import tables
from linker.text.characters import Script, decode, encode, scripts
from linker.text.folding import fold

_SAMPLE = 20_000
_SURE_OF_CHINESE = 6  # characters; Japanese seldom runs longer without kana
_CJK = ("zh", "ja", "ko")
_GLOSS = re.compile(r"(?<=\w) ?\([^()]{1,40}\)")  # often in another language: "ramen (ラーメン)"


def detect_language(text: str, indexed: Collection[str], written: Collection[str] = ()) -> str:
    """The language of the text. Raises LanguageError where that is unsure.

    Among languages that use an alphabet, those that the collection's pages are `written` in settle a doubt.
    """
    sample = _GLOSS.sub(" ", decode(fold(text[:_SAMPLE], "").codes))
    codes = encode(sample)
    counts = np.bincount(scripts(codes), minlength=len(Script) + 1)
    kana = counts[Script.HIRAGANA] + counts[Script.KATAKANA]
    han, hangul = counts[Script.HAN], counts[Script.HANGUL]
    words = Counter(re.findall(r"[^\W\d_]+", sample))
    votes = {lang: sum(words[word] for word in table.get("common", ())) for lang, table in tables("words").items()}
    # Prose with many Latin names and code still has more CJK characters than common Latin words.
    cjk, letters, best = han + kana + hangul, counts[Script.WORD], max(votes.values())
    if cjk > 3 * best and cjk * 20 > letters and (cjk > 1 or not letters):
        if hangul > kana and hangul * 4 > han:
            return "ko"
        return "ja" if kana * 10 > han else _of_han(decode(codes[scripts(codes) == Script.HAN]), indexed)
    likely = written or indexed
    if best and best * 50 > words.total():
        return _only([lang for lang, count in votes.items() if count * 3 > best * 2], likely)
    others = [lang for lang in likely if lang not in _CJK]
    if words and not re.search("[a-z]", sample):  # the languages with common words are all in Latin letters
        others = [lang for lang in others if not tables("words").get(lang, {}).get("common")]
    return _only(others or likely, likely)


def _of_han(han: str, indexed: Collection[str]) -> str:
    """Chinese or Japanese, by the national character sets that hold all of the characters."""
    japanese, *chinese = (b"?" not in han.encode(charset, "replace") for charset in ("cp932", "gb2312", "big5"))
    if japanese and not any(chinese):
        return "ja"
    sure = len(han) >= _SURE_OF_CHINESE or (any(chinese) and not japanese)
    return "zh" if sure else _only(["ja", "zh"], indexed)


def _only(likely: Collection[str], indexed: Collection[str]) -> str:
    choices = sorted(set(likely) & set(indexed) or likely)
    if len(choices) != 1:
        raise LanguageError(f"the language is unsure ({', '.join(choices)}): name it with --from, or source=")
    return choices[0]
