"""What the static site's worker calls. It is to the site what ui/routes.py is to the app."""

import json
from collections.abc import Callable
from typing import Any

from apriori_trace.answer import Reply, Wanted, answer, take_file
from apriori_trace.state.uploads import Uploads
from apriori_trace.text import say

UPLOADS = Uploads()  # A worker has one user.


def ask(wanted: Wanted, body: str, on_progress: Callable[[str, float], object]) -> Reply:
    """`on_progress` hears how far long work has got, in words and as a share."""
    asked = json.loads(body) | {"token": UPLOADS.token}
    lang = asked.get("lang", "en")
    return answer(
        wanted, json.dumps(asked).encode(), lambda it, share: on_progress(say(it, lang), share)
    )


def hold(name: str, content: Any) -> Reply:
    """The content is a JavaScript array of bytes."""
    return take_file(UPLOADS.token, name, content.to_bytes())
