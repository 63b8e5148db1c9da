"""Everything that knows the engine: its HTTP, the generations of an index, and the local node."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder for the local node's data and for what a client derives from an index."""
    return Path(os.environ.get("LINKER_HOME") or platformdirs.user_data_path("linker")).expanduser().resolve()
