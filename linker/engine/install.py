"""OpenSearch and its Java, installed once for each user from conda-forge."""

import asyncio
import shutil
from collections.abc import Callable
from multiprocessing.pool import ThreadPool
from pathlib import Path

import platformdirs
from filelock import FileLock

from linker.errors import EngineError

PACKAGES = ["opensearch 3.5.*", "openjdk 25.*"]
JAVA = "lib/jvm/bin/java"
OPENSEARCH = "libexec/opensearch"
# analysis-common needs lang-painless. The other modules would only slow the start.
MODULES = {"analysis-common", "lang-painless", "transport-netty4"}


def installed(notify: Callable[[str], None]) -> Path:
    """The folder of a whole installation, made now if need be."""
    prefix = platformdirs.user_cache_path("linker") / "opensearch-3.5"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    finished = prefix / "finished"
    with FileLock(prefix.parent / "install.lock"):
        if not (finished.exists() and (prefix / JAVA).exists()):
            shutil.rmtree(prefix, ignore_errors=True)
            try:
                with ThreadPool(1) as thread:  # the caller's thread may be running an event loop of its own
                    thread.apply(asyncio.run, [_download(prefix, notify)])
            except Exception as error:  # rattler's errors share no base class
                cause = " ".join(str(error).split())
                raise EngineError(f"cannot install the local engine from conda-forge: {cause}") from error
            _trim(prefix / OPENSEARCH)
            finished.touch()
    return prefix


async def _download(prefix: Path, notify: Callable[[str], None]) -> None:
    import rattler

    notify("Looking up OpenSearch and Java on conda-forge")
    packages = await rattler.solve(["conda-forge"], PACKAGES, virtual_packages=rattler.VirtualPackage.detect())
    megabytes = sum(package.size or 0 for package in packages) // 10**6
    notify(f"Installing the local engine in {prefix} ({megabytes} MB to download, once)")
    await rattler.install(packages, prefix, show_progress=False)


def _trim(opensearch: Path) -> None:
    (opensearch / "plugins").mkdir(exist_ok=True)  # the package lacks it, and the node needs it
    for module in (opensearch / "modules").iterdir():
        if module.name not in MODULES:
            shutil.rmtree(module)
