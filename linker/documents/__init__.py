"""Users' documents: finding their prose, and giving them back with links added."""

from linker.documents.files import InputFile, list_files, read_documents, read_file
from linker.documents.parsing import FORMATS, parse

__all__ = ["FORMATS", "InputFile", "list_files", "parse", "read_documents", "read_file"]
