"""A user's files. They are held in memory, and only that user's session can reach them."""

import hashlib
import secrets
import threading
from dataclasses import replace
from itertools import count
from weakref import WeakValueDictionary

from apriori_trace.data.choices import Choices
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.formats.packed import pack, unpack
from apriori_trace.data.formats.write import to_arff
from apriori_trace.data.layouts.offers import UnclearLayoutError
from apriori_trace.data.load import bundled, read_bytes
from apriori_trace.errors import InputError
from apriori_trace.state.settings import Source
from apriori_trace.text import Name

MOST_MEGABYTES = 300  # of the files in one user's list
MOST_DATASETS = 4

_by_token: WeakValueDictionary[str, "Uploads"] = WeakValueDictionary()


class MissingFileError(InputError):
    """The browser may still have the file, and can send it again."""

    def __init__(self, source: Source) -> None:
        super().__init__("app.needs_file", name=Name(source.file[:100]))
        self.digest = source.sum


class Uploads:
    def __init__(self) -> None:
        self.token = secrets.token_urlsafe()  # the browser's proof that these are its own
        self.own: dict[Source, str] = {}  # the user's list of data, each with its name
        self.files: dict[str, bytes] = {}
        self.datasets: dict[Source, Dataset] = {}
        self.reading = threading.RLock()
        _by_token[self.token] = self

    def add(self, name: str, content: bytes) -> Source:
        """Store a file. Earlier files are dropped, unless they are in the user's list."""
        digest = hashlib.sha256(content).hexdigest()[:16]
        files = {**self._listed_files(), digest: content}
        if sum(map(len, files.values())) > MOST_MEGABYTES * 2**20:
            raise InputError("app.list_full", limit=MOST_MEGABYTES)
        self.files = files
        return Source.of_file(name, digest)

    def add_typed(self, data: Dataset) -> Source:
        """Small data travels in the link. Larger data is a file like any other."""
        if packed := pack(data):
            return Source(rows=packed)
        return self.add(f"{data.name.removesuffix('.arff')}.arff", to_arff(data).encode())

    def enlist(self, source: Source, instead_of: Source | None = None) -> None:
        """Put data in the user's list, under a name that no other has."""
        if source in self.own:
            return
        stem = name = self.open(source).name
        if instead_of:
            self.own.pop(instead_of, None)
        for number in count(2):
            if name not in self.own.values():
                break
            name = f"{stem} {number}"
        self.own[source] = name

    def remove(self, source: Source) -> None:
        self.own.pop(source, None)
        self.files = self._listed_files()
        self.datasets = {}

    def clear(self) -> None:
        self.own, self.files, self.datasets = {}, {}, {}

    def _listed_files(self) -> dict[str, bytes]:
        listed = {source.sum for source in self.own}
        return {digest: content for digest, content in self.files.items() if digest in listed}

    def has(self, source: Source) -> bool:
        return not source.file or source.sum in self.files or source.sum in COMMON.files

    def needs_repair(self, source: Source) -> bool:
        try:
            return any(column.kind != "nominal" for column in self.open(source).columns)
        except InputError:
            return False

    def content(self, source: Source) -> bytes:
        content = self.files.get(source.sum, COMMON.files.get(source.sum))
        if content is None:
            raise MissingFileError(source)
        return content

    def owner_of(self, source: Source) -> "Uploads":
        """Who may use a run of this data: this user for an upload, and otherwise everyone."""
        return self if source.file and source.sum not in COMMON.files else COMMON

    def open(self, source: Source) -> Dataset:
        if self is not COMMON and source.sum in COMMON.files:
            return COMMON.open(source)
        if (data := self.datasets.get(source)) is None:
            with self.reading:  # Those who come while a file is being read wait for that reading.
                data = self.datasets.get(source) or self._read(source)
                self.keep(source, data)
        return data

    def keep(self, source: Source, data: Dataset) -> None:
        """Remember data that has been read, so that a large file is not read again."""
        recent = list(self.datasets.items())[1 - MOST_DATASETS :]
        self.datasets = {**dict(recent), source: data}

    def as_linked(self, source: Source) -> Source:
        """Add the reading that a released link did not record.

        Where we would now ask, that release took the first line as a table's header if it could,
        and otherwise every line as a basket.
        """
        try:
            self.open(replace(source, repairs=()))
        except UnclearLayoutError as unclear:
            table = Choices("table", header=True)
            taken = table if table in unclear.offers else Choices("baskets", header=False)
            return replace(source, choices=source.choices.arranged_as(taken))
        except InputError:
            pass  # The data page shows it.
        return source

    def _read(self, source: Source) -> Dataset:
        if source.repairs:
            data = self.open(replace(source, repairs=()))
            for repair in source.repairs:
                data = repair.apply(data)
            return data
        if not source.file:
            return unpack(source.rows) if source.rows else bundled(source.data)
        return read_bytes(self.content(source), source.file, source.choices_meant)


COMMON = Uploads()  # holds the file that the app was started with, for everyone that it serves


def uploads_of(token: str) -> Uploads:
    """For a token that is not known, as after a restart, uploads with nothing in them."""
    return _by_token.get(token) or Uploads()
