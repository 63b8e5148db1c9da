"""Readers of what an index is built from: dumps, page files, title tables and dictionaries."""
