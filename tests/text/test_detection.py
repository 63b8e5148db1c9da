import pytest

from linker.errors import LanguageError
from linker.text.detection import detect_language

INDEXED = ["en", "ja", "zh", "ko"]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Barley tea is a drink."),
        ("en", "He visited 東京タワー in Tokyo"),
        ("en", "Barley tea"),
        ("en", "Barley tea (麦茶, 보리차) is the drink of summer, and it is served with ice in the cities."),
        ("ja", "東京都は京都から遠い。"),
        ("en", "Sushi (寿司) and ramen (ラーメン) in Tokyo"),
        ("en", "İzmir 😀 𠮷 ... Paris"),
        ("ja", "ﾊﾟﾘ"),
        ("ja", "日本国憲法第九条"),
        ("ja", "(東京の地図)"),
        ("zh", "绿茶"),
        ("ja", "Array.prototype.map() と JavaScript の callback function について"),
        ("zh", "绿茶是一种常见的饮料。"),
        ("zh", "綠茶是一種常見的飲料。"),
        ("zh", "Python是一种语言"),
        ("ko", "서울은 대한민국의 수도이다."),
        ("ko", "大韓民國의 首都는 서울이다."),
        ("de", "Der Tee ist ein Getränk, das mit Wasser gemacht wird."),
        ("fr", "Le thé est une boisson qui se boit dans les salons."),
    ],
)
def test_languages(lang, text):
    assert detect_language(text, INDEXED) == lang


@pytest.mark.parametrize(
    ("text", "indexed", "choices"), [("東京", INDEXED, "ja, zh"), ("Paris", ["en", "de"], "de, en")]
)
def test_an_unsure_language_is_not_guessed(text, indexed, choices):
    with pytest.raises(LanguageError, match=rf"unsure \({choices}\).*--from"):
        detect_language(text, indexed)


def test_the_indexed_languages_settle_a_doubt():
    assert detect_language("東京", ["en", "ja"]) == "ja"


def test_chinese_is_not_taken_for_japanese_because_only_japanese_has_pages():
    with pytest.raises(LanguageError, match=r"unsure \(ja, zh\)"):
        detect_language("這是臺灣", INDEXED, written=["en", "ja"])


def test_another_alphabet_is_not_taken_for_english():
    assert detect_language("Москва", ["en", "ru"]) == "ru"
    with pytest.raises(LanguageError, match="unsure"):
        detect_language("Москва", INDEXED)
