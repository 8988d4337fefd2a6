"""The files that a user's browser has sent lately. Only that user's session can reach them.

They are held in memory, and the browser has the originals, so any of them may be dropped.
"""

import hashlib
import secrets
import threading
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from apriori_trace.data import limits
from apriori_trace.data.dataset import Dataset
from apriori_trace.data.formats.packed import pack, unpack
from apriori_trace.data.formats.write import to_arff
from apriori_trace.data.load import bundled, read_bytes
from apriori_trace.errors import InputError
from apriori_trace.state import released
from apriori_trace.state.settings import Source
from apriori_trace.text import Name

MOST_READINGS = 4

_by_token: WeakValueDictionary[str, "Uploads"] = WeakValueDictionary()


class Opened(NamedTuple):
    # A refusal is kept too, since it may have taken seconds to reach.
    outcome: Dataset | InputError
    linked: Source  # as a link gives it to someone else


class Uploads:
    def __init__(self) -> None:
        self.token = secrets.token_urlsafe()  # the browser's proof that these are its own
        self.files = LRUCache[str, bytes](limits.MAX_BYTES, len)
        self.readings = LRUCache[Source, Opened](MOST_READINGS)
        self.lock = threading.RLock()  # Those who come while a file is being read wait for that.
        _by_token[self.token] = self

    def add(self, name: str, content: bytes, typed: str = "") -> Source:
        limits.check_bytes(len(content))
        digest = hashlib.sha256(content).hexdigest()[:16]
        with self.lock:
            self.files[digest] = content
        return Source.of_file(name, digest, typed)

    def add_edited(self, data: Dataset) -> Source:
        """Small data travels in the link. Larger data is like a paste of its ARFF text."""
        if packed := pack(data):
            return Source(rows=packed)
        return self.add(data.name, to_arff(data).encode(), typed="1")

    def clear(self) -> None:
        with self.lock:
            self.files.clear()
            self.readings.clear()

    def has(self, source: Source) -> bool:
        return not source.file or source.digest in self.files or source.digest in COMMON.files

    def content(self, source: Source) -> bytes:
        holder = self.owner_of(source)
        with holder.lock:
            content = holder.files.get(source.digest)
        if content is None:
            key = "own.needs_paste" if source.typed else "app.needs_file"
            raise InputError(key, name=Name(source.file[:100]))
        return content

    def owner_of(self, source: Source) -> "Uploads":
        """Who may use a run of this data: this user for an upload, and otherwise everyone."""
        return self if source.file and source.digest not in COMMON.files else COMMON

    def open(self, source: Source) -> Dataset:
        outcome = self._opened(source).outcome
        if isinstance(outcome, InputError):
            raise outcome.with_traceback(None)
        return outcome

    def data(self, source: Source) -> Dataset | None:
        outcome = self._opened(source).outcome
        return None if isinstance(outcome, InputError) else outcome

    def linked(self, source: Source) -> Source:
        """A small paste travels in the link. A file's link says how it was read."""
        return self._opened(source).linked if source.file else source

    def keep(self, source: Source, data: Dataset) -> Opened:
        """Remember data that has been read, so that a large file is not read again."""
        linked = source
        if packed := source.typed and pack(data):
            linked = Source(rows=packed)
        elif source.file and not released.is_older(source):
            linked = source.as_read_in(data)
        opened = self.readings[source] = Opened(data, linked)
        return opened

    def _opened(self, source: Source) -> Opened:
        if self is not COMMON and source.digest in COMMON.files:
            return COMMON._opened(source)
        with self.lock:
            if opened := self.readings.get(source):
                return opened
            try:
                return self.keep(source, self._read(source))
            except InputError as error:
                error.__context__ = None  # Its frames, like the traceback's, hold the text.
                opened = Opened(error.with_traceback(None), source)
            if self.has(source):
                self.readings[source] = opened
            return opened

    def _read(self, source: Source) -> Dataset:
        if source.repairs:
            data = self.open(replace(source, repairs=()))
            for repair in source.repairs:
                data = repair.apply(data)
            return data
        if not source.file:
            return unpack(source.rows) if source.rows else bundled(source.data)
        if released.is_older(source):
            return released.read_as_then(self.content(source), source)
        return read_bytes(self.content(source), source.file, source.choices)


COMMON = Uploads()  # holds the file that the app was started with, for everyone that it serves


def uploads_of(token: str) -> Uploads:
    """For a token that is not known, as after a restart, uploads with nothing in them."""
    return _by_token.get(token) or Uploads()
