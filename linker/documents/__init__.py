"""Users' documents: finding their prose, and giving them back with links added."""

from linker.documents.files import InputFile, list_files, read_documents, read_file
from linker.documents.markup import web_url
from linker.documents.never import read_never
from linker.documents.output import refuse_inputs, write_atomically
from linker.documents.parsing import FORMATS, parse
from linker.documents.writing import MARKUP_FORMATS, add_links, check_output_format, choose_links

__all__ = [
    "FORMATS",
    "MARKUP_FORMATS",
    "InputFile",
    "add_links",
    "check_output_format",
    "choose_links",
    "list_files",
    "parse",
    "read_documents",
    "read_file",
    "read_never",
    "refuse_inputs",
    "web_url",
    "write_atomically",
]
