"""The command line with a fault: `python -m tests.build.faulty FAULT MOMENT ARGUMENTS...`.

A moment is the start of a step's name, or one of three places where DuckDB has control.
"""

import os
import resource
import signal
import sys
import threading

import pyarrow as pa

from linker.build import functions, tables
from linker.cli import console, main

FAULTS = {
    "kill": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "ctrl-c": lambda: os.kill(os.getpid(), signal.SIGINT),
    "full-disk": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),  # no file can grow
}


def run(fault, moment):
    say, fold_terms = console.say, functions.fold_terms

    def say_then_fail(line):
        say(line)
        if line.startswith(moment):
            fault()

    def fail_then_fold(texts, lang):
        fault()
        return fold_terms(texts, lang)

    def fail_in_a_long_query(self):
        threading.Timer(0.05, fault).start()
        self.rows("SELECT count(*) FROM range(500_000_000) WHERE hash(range) = 0")

    def fail_in_an_arrow_source(self):
        def batches():
            fault()
            yield pa.record_batch({"n": [1]})

        source = pa.RecordBatchReader.from_batches(pa.schema({"n": pa.int64()}), batches())
        self.database.execute("SET threads = 1")  # so that the signal meets the thread that reads the source
        self.store("interrupted", source)

    console.say = say_then_fail
    if moment == "an Arrow source":
        tables.Tables.join_languages = fail_in_an_arrow_source
    if moment == "a function in a query":
        functions.fold_terms = fail_then_fold
    if moment == "a long query":
        tables.Tables.join_languages = fail_in_a_long_query
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts with it ignored
    main()


if __name__ == "__main__":
    run(FAULTS[sys.argv.pop(1)], sys.argv.pop(1))
