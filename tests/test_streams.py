from concurrent.futures import ThreadPoolExecutor

from hypothesis import given
from hypothesis import strategies as st

from linker.streams import chunks, map_ahead


@given(st.lists(st.integers()), st.integers(1, 5))
def test_chunks_are_full_but_for_the_last_and_lose_nothing(items, size):
    found = list(chunks(items, size))
    assert [item for chunk in found for item in chunk] == items
    assert all(len(chunk) == size for chunk in found[:-1])
    assert [] not in found


@given(st.integers(0, 30), st.integers(0, 5))
def test_results_keep_their_order_and_items_are_taken_only_so_far_ahead(count, ahead):
    taken = []
    with ThreadPoolExecutor(3) as pool:
        items = (taken.append(number) or number for number in range(count))
        found = [(result, len(taken)) for result in map_ahead(pool, str, items, ahead)]
    assert [result for result, _ in found] == list(map(str, range(count)))
    assert all(seen <= answered + ahead for answered, (_, seen) in enumerate(found, 1))
