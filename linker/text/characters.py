"""Text as an array of code points, and the script of each."""

import unicodedata
from collections.abc import Callable
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def encode(text: str) -> Codes:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def decode(codes: Codes) -> str:
    return codes.tobytes().decode("utf-32-le", "surrogatepass")


class CharacterTable:
    """A function of one character, applied to whole arrays. It is computed once for each character met."""

    def __init__(self, function: Callable[[str], int]) -> None:
        self._function = function
        self._values = np.zeros(0x110000, np.uint32)  # 0 means not met yet, so no function may return it

    def __call__(self, codes: Codes) -> Codes:
        values = self._values.take(codes)
        if values.all():
            return values
        for code in np.unique(codes[values == 0]).tolist():
            self._values[code] = self._function(chr(code))
        return self._values.take(codes)


class Script(IntEnum):
    """From HAN on, a script sets no spaces around its words. A run of WORD, HANGUL or KATAKANA is one token."""

    SPACE = 1
    MARK = 2
    WORD = 3
    HAN = 4
    HIRAGANA = 5
    KATAKANA = 6
    HANGUL = 7


_SCRIPT_NAMES = {
    "CJK": Script.HAN,
    "IDEOGRAPHIC": Script.HAN,
    "HIRAGANA": Script.HIRAGANA,
    "KATAKANA": Script.KATAKANA,
    "HANGUL": Script.HANGUL,
}


def script_of(character: str) -> Script:
    if character == " ":
        return Script.SPACE
    if unicodedata.category(character)[:2] in ("No", "Me") or not (
        character.isalnum() or character == "_" or unicodedata.category(character)[0] == "M"
    ):
        return Script.MARK
    name = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
    return _SCRIPT_NAMES.get(name, Script.WORD)


scripts = CharacterTable(script_of)
_cases = CharacterTable(lambda character: 1 + character.isupper())


def capitals(codes: Codes) -> Flags:
    return np.greater(_cases(codes), 1)
