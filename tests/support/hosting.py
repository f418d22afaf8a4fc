"""Serves a built site on this machine, under a sub-path."""

import socket
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SUB_PATH = "/some/sub-path/"


class UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/outside")

    def send_error(self, code, *why):
        """As GitHub Pages does, it answers any missing address with the folder's own 404 page."""
        page = Path(self.directory) / "404.html"
        if code != 404 or not page.exists():
            return super().send_error(code, *why)
        self.send_response(404)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.command == "HEAD" or self.wfile.write(page.read_bytes())

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    # A page asks for more files at once than the default queue of five holds.
    request_queue_size = 64


_RESERVED = []


def reserved_port():
    """Kept bound, but not listening, so that no other test is given it while its host is gone."""
    _RESERVED.append(held := socket.socket())
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind(("", 0))
    return held.getsockname()[1]


@contextmanager
def hosted(folder, again_at=""):
    """Give an earlier address to bring that host back."""
    place = ("127.0.0.1", urlsplit(again_at).port or reserved_port())
    with Host(place, partial(UnderSubPath, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
