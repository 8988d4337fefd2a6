"""Writing a file so that nothing is lost: neither the input, nor an older output."""

import os
import secrets
import shutil
from pathlib import Path

from apriori_trace.errors import InputError


def write_file(name: str, text: str, source: str | None = None) -> None:
    """`source` is the file that was read, if any."""
    path, content = Path(name), text.encode()
    try:
        if source and path.exists() and are_one_file(name, source):
            raise InputError("cli.same_file", name=name)
        if path.exists() and not path.is_file():  # such as /dev/stdout, which cannot be replaced
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise InputError("cli.cannot_write", name=name, cause=error.strerror) from None


def are_one_file(name: str, other_name: str) -> bool:
    """The system is asked, since a link or another letter case gives one file two names."""
    one, other = Path(name), Path(other_name).expanduser()
    return (
        one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()
    )


def _replace(path: Path, content: bytes) -> None:
    """The new file takes the old one's place only once it is whole."""
    draft = path.with_name(f".apriori-trace-{secrets.token_hex(4)}")
    try:
        draft.write_bytes(content)
        if path.exists():
            path.open("ab").close()  # A file that may not be written may not be replaced either.
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
