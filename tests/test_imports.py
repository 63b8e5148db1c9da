"""Imports go one way, in the order of docs/architecture.md."""

import ast
from pathlib import Path

import linker

LAYERS = [
    *("errors", "links", "streams", "languages", "text", "sources", "documents", "engine", "linking", "build"),
    *("evaluation", "request", "batches", "api", "__init__", "web", "cli", "__main__"),
]


def test_no_package_imports_from_a_later_one():
    root = Path(linker.__file__).parent
    backwards = [
        (str(file.relative_to(root)), node.module)
        for file in root.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("linker.")
        if LAYERS.index(node.module.split(".")[1]) > LAYERS.index(file.relative_to(root).parts[0].removesuffix(".py"))
    ]
    assert backwards == []
