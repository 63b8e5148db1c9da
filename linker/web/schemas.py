"""The API's bodies. Requests are checked against these; answers are only documented by them, which saves a pass."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from linker.documents import parse
from linker.errors import InputError
from linker.linking.explanation import Phrase
from linker.links import Document, Link
from linker.request import Options

MAX_DOCUMENTS = 1000


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True)


class Text(_Body):
    text: str
    id: str = ""
    """Comes back in the answer."""
    title: str | None = None
    """Helps to choose senses, and gets no link."""
    format: Literal["text", "markdown", "html", "wikitext", "ntcir"] = "text"

    def document(self) -> Document:
        return parse(self.text, self.format, id=self.id, title=self.title)

    def document_or_error(self) -> Document | InputError:
        try:
            return self.document()
        except InputError as error:
            return error


class Settings(_Body):
    target: str
    """The language to link to."""
    source: str | None = None
    """The document's language. Default: detected."""
    method: str = "learned"
    parameters: dict[str, Any] | None = None
    """The method's own."""
    top: int = 250
    """The most anchors."""
    min_score: float = 0.0
    dates: bool = False
    """Link years, dates, numbers and units too."""
    never: list[str] = Field(default_factory=list)
    """Terms and concept titles never to link."""

    def options(self) -> Options:
        return Options(
            source=self.source,
            method=self.method,
            parameters=self.parameters,
            top=self.top,
            min_score=self.min_score,
            dates=self.dates,
            never=self.never,
        )


class LinkRequest(Settings, Text):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "We drank tea in Seoul.", "target": "ja"}]})


class BatchRequest(Settings):
    documents: Annotated[list[Text], Field(max_length=MAX_DOCUMENTS)]


class ExplainRequest(LinkRequest):
    anchor: str | None = None
    """Explain only this phrase."""


class MarkupRequest(LinkRequest):
    output: Literal["markdown", "html", "wikitext"]
    min_score: float = 0.5
    count: Annotated[int | None, Field(ge=0)] = None
    """Add only this many of the best links."""


class Linked(_Body):
    id: str
    title: str | None
    source: str
    target: str
    links: list[Link]
    """Best first. `start` and `end` count code points in the text as it was sent."""


class Explained(Linked):
    phrases: list[Phrase]


class Failure(_Body):
    error: str
    """The cause, in one line."""


class FailedDocument(Failure):
    id: str


class Batch(_Body):
    results: list[Linked | FailedDocument]
    """One for each document, in order."""


class Markup(_Body):
    text: str


class Health(_Body):
    status: Literal["ok"]
