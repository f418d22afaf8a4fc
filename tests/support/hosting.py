"""Serves a built site on this machine, under a sub-path."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/sub-path/"


class UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/outside")

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    # A page asks for more files at once than the default queue of five holds.
    request_queue_size = 64


@contextmanager
def hosted(folder):
    with Host(("127.0.0.1", 0), partial(UnderSubPath, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
