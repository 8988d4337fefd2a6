"""Files as large as those that courses use are read and mined; files past a limit are refused.

python -m benchmarks.large_files [--only WORD]

The files are made up from a seed, in a temporary folder. It needs Linux or macOS.
"""

import argparse
import csv
import io
import string
import time
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import apriori_trace as at
from benchmarks.measuring import print_heading, print_row, process_megabytes

AT_TWO_PERCENT = "-M 0.02 -C 0.5 -N 1000"
INVOICE_HEADER = "InvoiceNo,StockCode,Description,Quantity,InvoiceDate,UnitPrice,CustomerID,Country"


class LargeFile(NamedTuple):
    name: str
    content: Callable[[], bytes]
    reading: dict[str, Any] | None = None


def baskets(items: int, mean_size: int, skew: float) -> Iterator[list[int]]:
    """A few items are common and most are rare, and every item is in some basket."""
    rng = Random(0)
    weights = list(accumulate(1 / rank**skew for rank in range(1, items + 1)))
    for number in range(10**9):
        size = int(rng.expovariate(1 / mean_size))
        drawn = rng.choices(range(items), cum_weights=weights, k=size)
        yield sorted({number % items, *drawn})


def as_csv(rows: Iterator[list[Any]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def invoice_lines(lines: int = 540_000) -> bytes:
    """The shape of Online Retail: 4,000 items on invoices of about 21 lines."""

    def rows() -> Iterator[list[Any]]:
        yield INVOICE_HEADER.split(",")
        for number, basket in enumerate(baskets(4_000, 21, skew=0.6)):
            day = f"2011-{number % 12 + 1:02}-{number % 28 + 1:02} {number % 24:02}:00:00"
            for item in basket:
                name = f"HANGING HEART{',' * (item % 50 == 0)} LANTERN NO {item}"
                cells = 20_000 + item, name, item % 12 + 1, day, item % 900 / 100
                yield [536_365 + number, *cells, 12_000 + number % 4_000, "United Kingdom"]

    return as_csv(islice(rows(), lines + 1))


def item_numbers(rows: int = 88_000, items: int = 16_500, mean_size: int = 10) -> bytes:
    """The shape of FIMI's retail.dat."""
    lines = (" ".join(map(str, basket)) for basket in baskets(items, mean_size, skew=0.95))
    return " \n".join(islice(lines, rows)).encode()


def most_invoice_lines() -> bytes:
    return invoice_lines(1_000_000)


def most_item_numbers() -> bytes:
    return item_numbers(1_000_000, 20_000, 22)


def one_item_too_many() -> bytes:
    return item_numbers(999_999, 20_000, 22) + b" 20001"


def one_line_too_many() -> bytes:
    return invoice_lines(1_000_001)


def words(rows: int = 200_000, columns: int = 24, letters: int = 4) -> bytes:
    rng = Random(0)
    cells = ("".join(rng.choices(string.ascii_letters, k=letters)) for _ in range(rows * columns))
    header = [f"h{letter}" for letter in string.ascii_letters[:columns]]
    return as_csv(iter([header, *map(list, zip(*[cells] * columns, strict=True))]))


def fewer_words() -> bytes:
    return words(columns=19)


def most_words() -> bytes:
    return words(1_000_000, 11, 8)


def table_with_ids() -> bytes:
    """An id is a label like any other, so this is read whole before it is refused."""
    rng, header = Random(0), ",".join(f"q{letter}" for letter in string.ascii_letters[:45])
    answers = [",".join(rng.choices("abc", k=44)) for _ in range(1_000)]
    rows = (f"r{row},{answers[row % 1_000]}" for row in range(1_000_000))
    return "\n".join([header, *rows]).encode()


def workbook(cell: str, rows: int, columns: int) -> bytes:
    import openpyxl

    openpyxl.Workbook().save(empty := io.BytesIO())
    filled = "<sheetData>" + f"<row>{cell * columns}</row>" * rows + "</sheetData>"
    with (
        zipfile.ZipFile(empty) as old,
        zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            text = old.read(name).decode().replace("<sheetData></sheetData>", "<sheetData />")
            new.writestr(name, text.replace("<sheetData />", filled))
    return content.getvalue()


def endless_row() -> bytes:
    return workbook("<c/>", 1, 6_000_000)


def wide_sheet() -> bytes:
    return workbook("<c><v>1</v></c>", 850, 2_001)


INVOICES = {"basket": "InvoiceNo", "item": "Description"}
FILES = [
    LargeFile("like Online Retail", invoice_lines, INVOICES),
    LargeFile("like retail.dat", item_numbers),
    LargeFile("most invoice lines", most_invoice_lines, INVOICES),
    LargeFile("most baskets and items", most_item_numbers),
    LargeFile("like Online Retail, no columns named", invoice_lines),
    LargeFile("one line too many", one_line_too_many, INVOICES),
    LargeFile("one item too many, at the end", one_item_too_many),
    LargeFile("200,000 × 24 words", words),
    LargeFile("200,000 × 19 words", fewer_words),
    LargeFile("1,000,000 × 11 words", most_words),
    LargeFile("1,000,000 × 45 cells, with ids", table_with_ids),
    LargeFile("xlsx, a row of 6,000,000 cells", endless_row),
    LargeFile("xlsx, 850 × 2,001 cells", wide_sheet),
]


def write(file: LargeFile, path: Path) -> None:
    path.write_bytes(file.content())


def measure(file: LargeFile, path: Path) -> list[str]:
    start, read = time.perf_counter(), ""
    try:
        data = at.load(path, **(file.reading or {}))
        read = f"{time.perf_counter() - start:.1f}"
        run = at.mine(data, AT_TWO_PERCENT)
        run.report()
        outcome = f"{data.row_count:,} baskets, {len(data.columns):,} items, {run!r}"
    except at.InputError as error:
        outcome = "refused: " + str(error).partition(". ")[0]
    total = f"{time.perf_counter() - start:.1f}"
    return [read, total, f"{process_megabytes():.0f}", outcome]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the reading and refusing of large files.")
    parser.add_argument("--only", default="", metavar="WORD", help="the files so named")
    only = parser.parse_args().only

    title = f"Reading and mining with `{AT_TWO_PERCENT}`, each in a process of its own"
    print_heading(title, "file", "file MB", "seconds to read", "seconds in all", "MB", "outcome")
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as processes,
    ):
        for file in (file for file in FILES if only in file.name):
            processes.submit(write, file, path := Path(folder, "data")).result()
            cells = processes.submit(measure, file, path).result()
            print_row([file.name, f"{path.stat().st_size / 2**20:.0f}", *cells])


if __name__ == "__main__":
    main()
