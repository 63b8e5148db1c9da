from itertools import pairwise

import pytest

from linker.text.sentences import count_sentences, sentence_ends


@pytest.mark.parametrize(
    "sentences",
    [
        ["Tea is a drink.", " Is it hot?", " Yes!"],
        ["J. S. Bach drank 3.5 cups at example.org."],
        ['He said "Stop."', " Then he left"],
        ["A heading\n", "Its text."],
        ["茶は飲み物だ。", "「熱いか？」", "はい！"],
        ["차는 음료이다.", " 뜨겁다."],
    ],
)
def test_sentences(sentences):
    text = "".join(sentences)
    assert [text[start:end] for start, end in pairwise([0, *sentence_ends(text)])] == sentences
    assert count_sentences(text) == len(sentences)


def test_blank_text_has_an_end_but_no_sentence():
    assert sentence_ends("") == [0]
    assert count_sentences(" \n\n") == 0
