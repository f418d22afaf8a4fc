"""Serves a built site on this machine, under a sub-path."""

import socket
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from support import relay

SUB_PATH = "/some/sub-path/"
# An empty page at the site's origin, from which its storage can be reached.
BLANK_PAGE = "blank"
BLANK = '<link rel="icon" href="data:,">'
# Pages that are in no site, each made from its query. Unlike a route, they leave the cache on.
MADE_UP = {BLANK_PAGE: lambda query: BLANK}
# Such as a university might send. docs/manual/owner.md says that it suffices.
POLICY = (
    "default-src 'self' data:; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'"
)
REPORTS = "/violations"
# What any browser has reported, of a page, a Worker or the service worker.
violations = []
# A 404 counts as one too, for a browser that has this cookie.
WATCHED = {"name": "watched", "value": "yes", "url": "http://127.0.0.1/", "httpOnly": True}


class UnderSubPath(SimpleHTTPRequestHandler):
    def do_GET(self):
        name, _, query = self.path.removeprefix(SUB_PATH).partition("?")
        if name in MADE_UP:
            self.send(200, "text/html", MADE_UP[name](query))
        elif relay.is_wanted(self.path, self.headers):
            self.send(200, "text/javascript", relay.script())
        else:
            super().do_GET()

    def do_POST(self):
        violations.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.send(200, "text/plain", "")

    def end_headers(self):
        # A folder with no 404 page stands for someone else's site, which may frame ours.
        if (Path(self.directory) / "404.html").exists():
            policy = f"{POLICY}; report-uri {REPORTS}"
            if relay.is_wanted(self.path, self.headers):
                policy += f"; connect-src 'self' {relay.address()}"
            self.send_header("Content-Security-Policy", policy)
        super().end_headers()

    def send(self, code, kind, text):
        self.send_response(code)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body := text.encode())))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/outside")

    def send_error(self, code, *why):
        """As GitHub Pages does, it answers any missing address with the folder's own 404 page."""
        page = Path(self.directory) / "404.html"
        if code != 404 or not page.exists():
            return super().send_error(code, *why)
        return self.send(404, "text/html", page.read_text(encoding="utf-8"))

    def log_message(self, *_):
        pass


class Unchanging(UnderSubPath):
    """For a site that lasts the whole run: a browser keeps its connections and the assets."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def end_headers(self):
        if "/assets/" in self.path or "/runtime/" in self.path:
            kept = "no-store" if self.path.endswith(relay.WORKER) else "max-age=86400"
            self.send_header("Cache-Control", kept)
        super().end_headers()

    def send_error(self, code, *why):
        if f"{WATCHED['name']}=" in self.headers.get("Cookie", ""):
            violations.append(f"{code} {self.path}")
        super().send_error(code, *why)


class Host(ThreadingHTTPServer):
    # A page asks for more files at once than the default queue of five holds.
    request_queue_size = 64

    def handle_error(self, *request):
        """A page that is closed hangs up."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(*request)


_RESERVED = []


def reserved_port():
    """Kept bound, but not listening, so that no other test is given it while its host is gone."""
    _RESERVED.append(held := socket.socket())
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind(("", 0))
    return held.getsockname()[1]


@contextmanager
def hosted(folder, again_at="", handler=UnderSubPath):
    """Give an earlier address to bring that host back."""
    place = ("127.0.0.1", urlsplit(again_at).port or reserved_port())
    with Host(place, partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
