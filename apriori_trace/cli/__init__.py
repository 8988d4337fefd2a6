"""The `apriori-trace` command. Whatever is the user's to fix is one message, and exit code 2."""

import io
import os
import sys
from collections.abc import Sequence

from apriori_trace.cli.arguments import parse
from apriori_trace.cli.commands import COMMANDS
from apriori_trace.errors import InputError


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    command, arguments = parse(sys.argv[1:] if words is None else words)
    try:
        COMMANDS[command](arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"apriori-trace: {error.explain(arguments.lang)}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
