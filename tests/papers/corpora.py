"""Corpora small enough to work out on paper, and a view of what a method makes of a document."""

from linker.linking.candidates import gather
from linker.linking.hiding import Hidden
from linker.linking.methods import choose_method
from linker.linking.records import Column, Page
from linker.linking.tasks import Task
from linker.links import Document
from tests.linking.corpora import page

# term   documents  as anchor  occurrences  as anchor  senses
# java   4          4          6            5          Java (island) 2, Java (coffee) 3
# milk   3          2          5            3          Milk 3
# cup    2          1          2            1          Cup 1
# cow    1          1          1            1          Cow 1
# pot    0          0          0            0          the title Pot
ENGLISH = {
    "Cup": "[[Tea|tea]] [[Milk|milk]] milk [[Java (island)|java]]",
    "Pot": "[[Tea|tea]] [[Java (island)|java]] milk",
    "Milk": "[[Cup|cup]] white",
    "Cow": "[[Milk|milk]] [[Milk|milk]] [[Java (coffee)|java]]",
    "Farm": "[[Cow|cow]] [[Java (coffee)|java]] [[Java (coffee)|java]] java cup [[Hay|hay]]",
}
# Every word is one bi-character term, and every page has two in its first paragraph and two after it.
KOREAN = {
    "자바": "자바 화산\n바다 열대",
    "커피": "커피 우유\n커피 음료",
    "우유": "흰색 음료\n암소 목장",
    "화산": "[[자바|자바]] 바다\n커피 우유",
    "카페": "[[커피|커피]] [[우유|우유]]\n의자 음료",
}
TITLES = [
    ("en", "ko", "de"),
    ("Milk", "우유", "Milch"),
    ("Cup", "찻잔", "Tasse"),
    ("Cow", "암소", "Kuh"),
    ("Pot", "냄비", "Topf"),
    ("Farm", "농장", "Hof"),
    ("Java (island)", "자바", "Java (Insel)"),
    ("Java (coffee)", "커피", ""),
    ("White (colour)", "흰색", ""),
]
DICTIONARY = [("en", "ko"), ("java", "자바"), ("java", "커피"), ("java", "없는말"), ("milk", "카페"), ("white", "흰색")]


def without_links(pages):
    return {title: page("", title, text)["text"] for title, text in pages.items()}


def hide(linker, *pages):
    """The layer that hides these (language, title) pairs."""

    def layer(collection):
        found = []
        for lang, title in pages:
            response = linker.engine.search(collection.pages_index(lang), {"query": {"term": {"title": title}}})
            found.append(Page.of(response["hits"]["hits"][0]["_source"]))
        return (Hidden.of(collection, found),)

    return linker.consult(layer)


def ranked(linker, method, text, *, source="en", target="ko", title=None, categories=(), hidden=(), **parameters):
    """The ranking, best first, as {(term, concept): its score, signals and shares}."""

    def rank(collection):
        document = Document(text, text, title=title, categories=categories)
        (candidates,) = gather(collection, [Task(document, source, target, explain=True, hidden=hidden)])
        (ranking,) = choose_method(method, parameters).rank(collection, [candidates])
        numbers = candidates[Column.CONCEPT][ranking.rows].tolist()
        concepts = collection.concepts(numbers)
        return {
            (candidates.mentions.terms[candidates.term[row]], concepts[numbers[at]].title): {
                "score": ranking.scores[at],
                "shares": {name: values[at] for name, values in ranking.shares.items()},
                **{name: values[at] for name, values in ranking.signals.items()},
            }
            for at, row in enumerate(ranking.rows)
        }

    return linker.consult(rank)


def signal(ranking, name):
    return {concept: values[name] for (_, concept), values in ranking.items()}


def pairs(links):
    return [(link.anchor, link.target.title) for link in links]
