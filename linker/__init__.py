"""Cross-lingual link discovery."""

from typing import TYPE_CHECKING, Any

from linker.errors import (
    DownloadError,
    EngineError,
    IndexStateError,
    InputError,
    LanguageError,
    LimitError,
    LinkerError,
)
from linker.links import Document, Link, LinkedDocument, Target

if TYPE_CHECKING:
    from linker.api import Linker
    from linker.linking.explanation import Explanation

__all__ = [
    "Document",
    "DownloadError",
    "EngineError",
    "Explanation",
    "IndexStateError",
    "InputError",
    "LanguageError",
    "LimitError",
    "Link",
    "LinkedDocument",
    "Linker",
    "LinkerError",
    "Target",
]


def __getattr__(name: str) -> Any:
    """`Linker` loads numpy, which `linker --help` and the build's workers should not wait for."""
    if name == "Linker":
        from linker.api import Linker

        return Linker
    if name == "Explanation":
        from linker.linking.explanation import Explanation

        return Explanation
    raise AttributeError(f"module 'linker' has no attribute {name!r}")
