"""Slides, packed small enough to travel inside one HTML file. player/pack.js unpacks them."""

import base64
import gzip
import json
import re
from typing import Any

from apriori_trace.view.slide import Picture, Slide

# Steps share most of their rows, their nodes and what stands around them.
PIECE_STARTS = re.compile(r'(?=<(?:tr|section|div|footer|dialog|nav|span><a class="node))')


class Pack:
    """Each piece of HTML and each figure is stored once, and a slide has only their numbers."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.slides: dict[str, list[str]] = {}  # in lists, by name
        self.size = 0  # in characters
        self.has_figures = False

    def add(self, slide: Slide, list_name: str) -> None:
        question = slide["question"] and self._numbered(slide["question"])
        packed = _json({**slide, **self._numbered(slide), "question": question})
        self.slides.setdefault(list_name, []).append(packed)
        self.size += len(packed)

    def text(self) -> str:
        lists = [f'"{name}":[{",".join(slides)}]' for name, slides in self.slides.items()]
        return packed(
            f'{{"pieces":{_json(list(self.numbers))},"lists":{{{",".join(lists)}}}}}'.encode()
        )

    def _numbered(self, picture: Picture) -> dict[str, list[int]]:
        self.has_figures |= bool(picture["figures"])
        return {
            "html": list(map(self._number, PIECE_STARTS.split(picture["html"]))),
            "figures": [self._number(_json(figure)) for figure in picture["figures"]],
        }

    def _number(self, piece: str) -> int:
        if piece not in self.numbers:
            self.numbers[piece] = len(self.numbers)
            self.size += len(piece)
        return self.numbers[piece]


def packed(content: bytes) -> str:
    """Base64 has no `<`, so no label can end the script element that holds it."""
    return base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
