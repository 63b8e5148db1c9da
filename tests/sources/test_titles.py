from linker.sources.titles import plain_title


def test_a_no_break_space_copied_from_a_web_page_is_a_space():
    assert plain_title("Green\xa0tea\xa0") == "Green tea"
