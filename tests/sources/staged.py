"""Stages sources and reads the tables back."""

import pyarrow.parquet as pq

from linker.build.staging import stage


class Result:
    def __init__(self, result):
        self.sources, self.ignored, self.tables = result.sources, result.ignored, result.tables

    @property
    def source(self):
        (source,) = self.sources
        return source

    def rows(self, table, columns=None):
        """Tuples of the columns named, or of all."""
        parts = [pq.ParquetFile(file).read(columns and columns.split()) for file in self.tables[table]]
        return [tuple(row.values()) for part in parts for row in part.to_pylist()]


def staged(folder, sources, dictionaries=(), progress=lambda *_: None):
    return Result(stage(sources, dictionaries, folder, progress))
