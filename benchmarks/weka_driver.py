"""Real Weka, as a command or through WekaDriver.java. The driver needs a JDK, 11 or later."""

import subprocess
from base64 import b64decode
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

DRIVER = Path(__file__).with_name("WekaDriver.java")
PATIENCE = 300  # seconds: with some options Weka never stops


class Answer(NamedTuple):
    refused: bool
    reading_seconds: float
    mining_seconds: float
    printed: str  # or the exception, if it refused


def java(jar: Path, *words: str | Path) -> list[str | Path]:
    return ["java", "-Xmx2g", "--add-opens", "java.base/java.lang=ALL-UNNAMED", "-cp", jar, *words]


def ask_weka(jar: Path, jobs: Iterable[tuple[Path, Sequence[str]]]) -> list[Answer]:
    """Mine each file with its flags, all in one new JVM."""
    lines = "".join("\t".join([str(file), *flags]) + "\n" for file, flags in jobs)
    done = subprocess.run(
        java(jar, DRIVER),
        input=lines.encode(),
        stdout=subprocess.PIPE,
        check=True,
        timeout=PATIENCE,
    )
    return [_answer(line) for line in done.stdout.decode().splitlines()]


def _answer(line: str) -> Answer:
    outcome, reading, mining, encoded = line.split("\t")
    printed = b64decode(encoded).decode().replace("\r\n", "\n")
    return Answer(outcome == "refused", float(reading), float(mining), printed)
