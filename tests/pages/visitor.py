"""What the player does, as far as the function that answers it can tell."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl, urlencode

from apriori_trace.answer import answer, take_file
from apriori_trace.state.uploads import Uploads


class Visitor:
    def __init__(self, settings="", place="page=data"):
        self.uploads, self.settings, self.place = Uploads(), settings, place
        self.source, self.tries = "", []
        self.send()

    def send(self, place=None, **change):
        """After a refusal, only `refusal` is new."""
        asked = {
            "settings": self.settings,
            "source": self.source,
            "change": urlencode(change),
            "place": place or self.place,
            "token": self.uploads.token,
            "tries": json.dumps(self.tries),
        }
        [slide] = json.loads(answer("slides", json.dumps(asked).encode()).content)
        self.refusal = slide["refusal"]
        if not self.refusal:
            self.slide, self.html = slide, unescape(slide["html"])
            self.settings, self.source, self.place = (
                slide["settings"],
                slide["source"],
                slide["place"],
            )
            self.tries += [json.loads(slide["tried"])] if slide["tried"] else []
        return self

    def digest(self, text):
        return json.loads(take_file(self.uploads.token, "any", text.encode()).content)

    def bring(self, text, name="pasted"):
        return self.send(file=name, digest=self.digest(text), typed="1" * (name == "pasted"))

    def retype(self, text):
        return self.send(text=self.digest(text))

    def marks(self):
        return re.findall(r'<div class="(\w+)" data-line="\d', self.html)

    def run(self):
        return {name: value for name, value in parse_qsl(self.settings) if name != "rows"}
