"""A user's files. They are held in memory, and only that user's session can reach them."""

import hashlib
import secrets
from dataclasses import replace
from weakref import WeakValueDictionary

from apriori_trace.data.dataset import Dataset
from apriori_trace.data.link import pack, unpack
from apriori_trace.data.load import bundled, read_bytes
from apriori_trace.data.write import to_arff
from apriori_trace.errors import InputError
from apriori_trace.pages.settings import Source
from apriori_trace.text import Name

MOST_FILES = 4
MOST_DATASETS = 4

_shelves: WeakValueDictionary[str, "Shelf"] = WeakValueDictionary()


class Shelf:
    def __init__(self) -> None:
        self.token = secrets.token_urlsafe()  # the browser's proof that the shelf is its own
        self.files: dict[str, bytes] = {}
        self.datasets: dict[Source, Dataset] = {}
        _shelves[self.token] = self

    def add(self, name: str, content: bytes, keep: Source | None = None) -> Source:
        """The oldest files make room, except the one in use."""
        digest = hashlib.sha256(content).hexdigest()[:16]
        self.files[digest] = content
        spare = [old for old in self.files if old not in (digest, keep and keep.sum)]
        for old in spare[: max(0, len(self.files) - MOST_FILES)]:
            del self.files[old]
        return Source(file=name, sum=digest)

    def add_typed(self, data: Dataset, keep: Source | None = None) -> Source:
        """Small data travels in the link. Larger data is a file like any other."""
        if packed := pack(data):
            return Source(rows=packed)
        return self.add(f"{data.name.removesuffix('.arff')}.arff", to_arff(data).encode(), keep)

    def has(self, source: Source) -> bool:
        return not source.file or source.sum in self.files or source.sum in COMMON.files

    def content(self, source: Source) -> bytes:
        content = self.files.get(source.sum, COMMON.files.get(source.sum))
        if content is None:
            raise InputError("app.needs_file", name=Name(source.file[:100]))
        return content

    def open(self, source: Source) -> Dataset:
        if self is not COMMON and source.sum in COMMON.files:
            return COMMON.open(source)  # One copy serves the whole room.
        data = self.datasets.get(source)
        if data is None:
            data = self._read(source)
            recent = list(self.datasets.items())[1 - MOST_DATASETS :]
            self.datasets = {**dict(recent), source: data}
        return data

    def _read(self, source: Source) -> Dataset:
        if source.repairs:
            data = self.open(replace(source, repairs=()))
            for repair in source.repairs:
                data = repair.apply(data)
            return data
        if not source.file:
            return unpack(source.rows) if source.rows else bundled(source.data)
        return read_bytes(
            self.content(source),
            source.file,
            layout=source.layout or None,
            encoding=source.encoding or None,
            separator=source.separator or None,
            sheet=source.sheet or None,
        )


COMMON = Shelf()  # holds the file that the app was started with, for everyone that it serves


def shelf_of(token: str) -> Shelf:
    return _shelves.get(token) or Shelf()
