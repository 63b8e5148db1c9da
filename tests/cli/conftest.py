from functools import partial

import pytest


@pytest.fixture
def run(cli, sample_index, tmp_path):
    """Runs the command on the sample index, in an empty folder."""
    return partial(cli, cwd=tmp_path, env={"LINKER_INDEX": sample_index})
