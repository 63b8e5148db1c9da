"""How the local node is configured and launched. Java is run directly: the start script runs five more JVMs first."""

import json
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Mapping
from pathlib import Path

from linker.engine.install import JAVA, OPENSEARCH
from linker.errors import EngineError, InputError

SETTINGS = {
    "cluster.name": "linker",
    "node.name": "local",
    "discovery.type": "single-node",
    "network.host": "127.0.0.1",
    # The system picks free ports, and the node writes them down.
    "http.port": 0,
    "transport.port": 0,
    "node.portsfile": True,
    "script.allowed_types": "none",
    # The defaults are percentages, which would stop a 2 TB disk with 200 GB free.
    "cluster.routing.allocation.disk.watermark.low": "600mb",
    "cluster.routing.allocation.disk.watermark.high": "400mb",
    "cluster.routing.allocation.disk.watermark.flood_stage": "200mb",
    "indices.memory.index_buffer_size": "25%",
    # The parallel collector lets garbage pile up, which this breaker would take for a full heap.
    "indices.breaker.total.use_real_memory": False,
    "search.concurrent_segment_search.mode": "none",
}
LOGGING = """\
appender.console.type = Console
appender.console.name = console
appender.console.layout.type = PatternLayout
appender.console.layout.pattern = %d{ISO8601} %p %c{1} %m%n
rootLogger.level = warn
rootLogger.appenderRef.console.ref = console
"""
JAVA_OPTIONS = [
    "-XX:+UseParallelGC",  # no background threads to compete with Python for a few cores
    "-XX:+UseCompactObjectHeaders",
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:-UsePerfData",
    "-Xss1m",
    "-javaagent:agent/opensearch-agent.jar",
    "--add-modules=jdk.incubator.vector",  # Lucene decodes postings with it
    "--enable-native-access=ALL-UNNAMED",
    "-Djava.awt.headless=true",
    "-Djava.locale.providers=SPI,CLDR",
    "-Djna.nosys=true",
    "-Dio.netty.noUnsafe=true",
    "-Dio.netty.noKeySetOptimization=true",
    "-Dio.netty.recycler.maxCapacityPerThread=0",
    "-Dio.netty.allocator.numDirectArenas=0",
    "-Dlog4j.shutdownHookEnabled=false",
    "-Dlog4j2.disable.jmx=true",
    "-Dorg.apache.lucene.store.MMapDirectory.sharedArenaMaxPermits=1",
    "-Dopensearch.distribution.type=tar",
    "-Dopensearch.bundled_jdk=false",
]
# OpenSearch refuses to run as root. Both of these give it another user id that can still reach folders below /root.
# The second is for containers, which forbid the first.
WAYS_TO_LEAVE_ROOT = [
    "unshare --user --map-user=1000 --map-group=1000",
    "setpriv --reuid=65534 --regid=65534 --clear-groups --no-new-privs --securebits=+no_setuid_fixup"
    " --inh-caps=-all,+dac_override --ambient-caps=+dac_override",
]


def signature(folder: Path) -> str:
    """The argument by which the node of this folder is known among all processes."""
    return f"-Dopensearch.path.conf={folder / 'config'}"


def launch(prefix: Path, folder: Path, settings: Mapping[str, object]) -> int:
    """Start a node that outlives this process, and return its process id."""
    command = [*_other_user(), str(prefix / JAVA), *_heap(), *JAVA_OPTIONS, signature(folder)]
    command += [f"-Dopensearch.path.home={prefix / OPENSEARCH}", f"-Djava.io.tmpdir={folder / 'tmp'}"]
    command += [f"-XX:ErrorFile={folder / 'logs/crash.log'}", "-cp", "lib/*", "org.opensearch.bootstrap.OpenSearch"]
    _lay_out(folder, settings)
    with (folder / "logs/node.log").open("wb") as log:
        process = subprocess.Popen(
            command,
            cwd=prefix / OPENSEARCH,
            env={"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C.UTF-8"},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,  # Ctrl-C is for the command, not for the node
        )
    threading.Thread(target=process.wait, daemon=True).start()  # leaves no zombie in a service
    return process.pid


def _lay_out(folder: Path, settings: Mapping[str, object]) -> None:
    for name in ("config", "logs", "tmp"):
        shutil.rmtree(folder / name, ignore_errors=True)
        (folder / name).mkdir()
    settings = {**settings, "path.data": str(folder / "data"), "path.logs": str(folder / "logs")}
    # JSON is YAML too.
    (folder / "config/opensearch.yml").write_text(json.dumps(settings, indent=2, ensure_ascii=False), "utf-8")
    (folder / "config/log4j2.properties").write_text(LOGGING, "utf-8")


def _heap() -> list[str]:
    size = os.environ.get("LINKER_HEAP", "").strip().lower().removesuffix("b")
    if not size:  # Java knows a container's memory limit
        return ["-XX:InitialRAMPercentage=25", "-XX:MaxRAMPercentage=25", "-XX:ErgoHeapSizeLimit=4g"]
    if not re.fullmatch(r"[0-9]+[mg]", size):
        raise InputError(f"LINKER_HEAP must be a size such as 512m or 8g, not {size!r}")
    return [f"-Xms{size}", f"-Xmx{size}"]


def _other_user() -> list[str]:
    if os.geteuid() != 0:
        return []
    for way in map(str.split, WAYS_TO_LEAVE_ROOT):
        if shutil.which(way[0]) and subprocess.run([*way, "true"], capture_output=True).returncode == 0:
            return way
    raise EngineError(
        "the local engine cannot run as root, and neither unshare nor setpriv works here: use another user, or --url"
    )
