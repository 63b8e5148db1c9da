"""KMI's equations. The counts of the corpus are in corpora.py."""

from pytest import approx

from tests.papers.corpora import hide, pairs, ranked, signal

TEXT = "cup milk pot java"


def link(linker, text=TEXT, *, target="ko", title=None, **parameters):
    return linker.link(text, source="en", target=target, title=title, method="kmi-lis", parameters=parameters)


def test_equation_1_counts_documents(farm):
    # "pot" is a title that no page has as an anchor, so it falls under the threshold.
    expected = {"Java (coffee)": 4 / 4, "Java (island)": 4 / 4, "Milk": 2 / 3, "Cup": 1 / 2}
    assert signal(ranked(farm, "kmi-lis", TEXT), "anchor_probability") == approx(expected)


def test_an_anchor_must_be_above_the_threshold(farm):
    assert [found.anchor for found in link(farm, threshold=0.5, top_up=False)] == ["java", "milk"]


def test_equation_5_counts_occurrences(farm):
    expected = {"Java (coffee)": 3 / 5, "Java (island)": 2 / 5, "Milk": 1, "Cup": 1}
    assert signal(ranked(farm, "kmi-lis", TEXT), "sense_probability") == approx(expected)


def test_equation_6(farm):
    # Cup and Pot have the anchor "tea". The island is linked by Cup and Pot, the coffee by Cow and Farm,
    # Milk by Cup and Cow, and Cup by Milk.
    expected = {"Java (island)": 2 / 2, "Java (coffee)": 0 / 4, "Milk": 1 / 3, "Cup": 0 / 3}
    assert signal(ranked(farm, "kmi-lis", TEXT, title="Tea"), "similarity") == approx(expected)


def test_a_sample_of_the_titles_pages_is_scaled_up(farm):
    # The one page drawn is Cup, and stands for two. So both pages that link Milk are taken to have "tea".
    found = signal(ranked(farm, "kmi-lis", TEXT, title="Tea", sample=1), "similarity")
    assert (found["Java (island)"], found["Milk"]) == (1, 1)


def test_equation_2_lets_the_context_overrule_the_commonest_sense(farm):
    scores = signal(ranked(farm, "kmi-lis", "java", title="Tea"), "sense_score")
    assert scores == approx({"Java (island)": 0.5 * 2 / 5 + 0.5 * 1, "Java (coffee)": 0.5 * 3 / 5 + 0.5 * 0})
    assert pairs(link(farm, "java", title="Tea")) == [("java", "자바"), ("java", "커피")]
    # With these weights the island has 1 * 2/5 + 0.1 * 1 = 0.5, and the coffee 0.6.
    assert pairs(link(farm, "java", title="Tea", alpha=1, beta=0.1)) == [("java", "커피"), ("java", "자바")]


def test_second_senses_top_the_list_up_after_all_first_ones(farm):
    firsts = [("java", "커피"), ("milk", "우유"), ("cup", "찻잔")]
    assert pairs(link(farm)) == [*firsts, ("java", "자바")]
    assert [found.score for found in link(farm)] == [1, 0.6667, 0.5, 0]
    assert pairs(link(farm, top_up="off")) == firsts


def test_a_best_sense_without_an_equivalent_is_discarded_not_replaced(farm):
    firsts = [("milk", "Milch"), ("cup", "Tasse")]
    assert pairs(link(farm, target="de", top_up=False)) == firsts
    assert pairs(link(farm, target="de")) == [*firsts, ("java", "Java (Insel)")]


def test_hidden_pages_are_in_no_count_and_no_query(farm):
    # Without Cup, only Pot has "tea" and links the island, and only Cow links Milk.
    found = ranked(farm, "kmi-lis", TEXT, title="Tea", hidden=hide(farm, ("en", "Cup")))
    assert signal(found, "similarity") == approx({"Java (island)": 1, "Java (coffee)": 0, "Milk": 0, "Cup": 0})
    assert signal(found, "anchor_probability")["Milk"] == approx(1 / 2)


def test_a_language_of_titles_borrows_its_concepts_probabilities(farm):
    # In English, three pages name Milk and two link it; two name Cup and one links it; none links Pot.
    found = ranked(farm, "kmi-lis", "Tasse Milch Topf", source="de")
    assert signal(found, "score") == approx({"Milch": 2 / 3, "Tasse": 1 / 2})
