"""Every failure that a user can cause or mend. Each message is one line that names the cause."""


class LinkerError(Exception):
    """The base of all of linker's errors."""


class InputError(LinkerError):
    """A file, document or argument that cannot be used as it is."""


class LanguageError(InputError):
    """A language that the index lacks, or that could not be told from the text."""


class LimitError(InputError):
    """Input past a stated limit of size or nesting."""


class EngineError(LinkerError):
    """The engine is down, refused a request or gave a partial answer."""


class IndexStateError(LinkerError):
    """The index is missing, in the way, being built, not linker's, or of an unknown format."""


class DownloadError(LinkerError):
    """A dump could not be found or fetched whole."""
