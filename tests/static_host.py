"""The static site on a plain web server, under a sub-path, on the loopback interface."""

import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/~teacher/apriori/"


def build_site(folder):
    subprocess.run([sys.executable, "-m", "apriori_trace", "site", "-o", folder], check=True)
    return folder


class Handler(SimpleHTTPRequestHandler):
    """Like some university servers, it knows only the commonest types of file."""

    def guess_type(self, path):
        known = {"html": "text/html", "js": "text/javascript"}
        return known.get(path.rpartition(".")[2], "text/plain")

    def do_GET(self):
        host = self.server
        host.asked.append(f"{self.requestline} {self.headers.get('referer', '')}".strip())
        if not self.path.startswith(SUB_PATH) or self.path.endswith(host.lacks):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        with suppress(ConnectionError):
            return super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """Yields the server. It has its `url`, what it was `asked`, and the file endings it `lacks`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as host:
        host.url, host.asked, host.lacks = f"http://127.0.0.1:{host.server_port}{SUB_PATH}", [], ()
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
