"""The `apriori-trace` command. Whatever is the user's to fix is one message, and exit code 2."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from apriori_trace.errors import InputError


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    lang = "en"
    try:
        # Imported here, so that Ctrl+C is quiet from the first moment.
        from apriori_trace.cli.arguments import parse
        from apriori_trace.cli.commands import COMMANDS

        try:
            command, arguments = parse(sys.argv[1:] if words is None else words)
            lang = arguments.lang
            COMMANDS[command](arguments)
        finally:
            sys.stdout.flush()
    except InputError as error:
        return _refuse(error, lang)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        _drop_output()
    except OSError as error:
        if error.filename:  # The user's files have their own messages, so this is one of ours.
            raise
        _drop_output()
        return _refuse(InputError("cli.cannot_print", cause=error.strerror), lang)
    except KeyboardInterrupt:
        return 130
    return 0


def _refuse(error: InputError, lang: str) -> int:
    with suppress(OSError):  # Standard error may be on the full disk too.
        print(f"apriori-trace: {error.explain(lang)}", file=sys.stderr)
    return 2


def _drop_output() -> None:
    """Python would try once more to write what is left, as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
