"""`linker fetch`."""

import shlex
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from linker.cli.console import say

if TYPE_CHECKING:
    from linker.sources.downloads_http import Mirror
    from linker.sources.downloads_listing import RemoteFile


def fetch(
    languages: Annotated[list[str] | None, typer.Argument(metavar="LANG...", help="Wikipedias, such as en ko.")] = None,
    date: Annotated[str | None, typer.Option(help="As 20270101. Default: the newest complete dump.")] = None,
    folder: Annotated[Path, typer.Option("--dir", help="Where the files go.")] = Path("dumps"),
    titles_only: Annotated[
        list[str] | None, typer.Option(metavar="LANG", help="A language to link to, without its articles. Repeatable.")
    ] = None,
    first_part: Annotated[bool, typer.Option("--first-part", help="Only the first file of the articles.")] = False,
    product: Annotated[
        Literal["any", "classic", "export"],
        typer.Option(help="Take the articles from a classic run or from a Content File Export."),
    ] = "any",
    mirror: Annotated[
        str, typer.Option(envvar="LINKER_MIRROR", help="The dump site, or a mirror of it.")
    ] = "https://dumps.wikimedia.org",
    contact: Annotated[
        str | None, typer.Option(envvar="LINKER_CONTACT", help="Your e-mail address or URL, which Wikimedia asks for.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the files and their sizes, and stop.")] = False,
) -> None:
    """Download what `linker build` needs of Wikipedia's dumps."""
    from rich.filesize import decimal

    from linker.sources.downloads import Wanted, check_space, missing_bytes, plan
    from linker.sources.downloads_http import Mirror

    folder = folder.expanduser()
    with closing(Mirror(mirror, contact, say)) as site:
        files = plan(site, Wanted(languages or (), titles_only or (), date, first_part, product), folder)
        lines = [f"{decimal(file.size):>10}  {file.name}" for file in files]
        total, missing = sum(file.size for file in files), missing_bytes(files, folder)
        lines.append(f"{decimal(total):>10}  in {len(files)} files; {decimal(missing)} to download into {folder}")
        typer.echo("\n".join(lines), err=not dry_run)
        check_space(files, folder)
        if dry_run:
            return
        if not contact:
            say("Wikimedia asks who is downloading: give your e-mail address or URL with --contact or LINKER_CONTACT.")
        _download_with_bar(site, files, folder)
    say("Next, run:")
    typer.echo(shlex.join(["linker", "build", f"./{folder}" if str(folder).startswith("-") else str(folder)]))


def _download_with_bar(site: "Mirror", files: "list[RemoteFile]", folder: Path) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

    from linker.sources.downloads import download

    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=sum(file.size for file in files))
        starts = dict(zip(files, accumulate((file.size for file in files), initial=0), strict=False))
        labels = {file: f"File {number} of {len(files)}" for number, file in enumerate(files, 1)}

        def passed(file: "RemoteFile", count: int) -> None:
            bar.update(task, completed=starts[file] + count, description=labels[file])

        download(site, files, folder, passed)
