"""The host's half of a native table: a Worker that passes each request to this Python.

A browser asks for it by a cookie. Playwright's routes would do, but they turn off its cache.
The requests go by WebSocket, which costs the browser a third of what fetching does.
"""

import json
import threading
import traceback
from contextlib import contextmanager, suppress
from functools import cache

from websockets import ConnectionClosed
from websockets.sync.server import serve

from playable.browser.handler import RequestHandler

WORKER = "/worker/worker.js"
COOKIE = {"name": "native", "value": "yes", "url": "http://127.0.0.1/"}
SCRIPT = """
const socket = new WebSocket("ADDRESS");
const opened = new Promise((resolve) => socket.onopen = resolve);
socket.onmessage = ({ data }) => self.postMessage(JSON.parse(data));
socket.onclose = () => self.postMessage({ failure: "The tests' relay has closed." });
self.onmessage = async ({ data }) => {
  await opened;
  data.runtime ? self.postMessage({ reply: "{}" }) : socket.send(JSON.stringify(data));
};
"""
_answering = threading.Lock()
# Test after test plays the same seed, and the gamester would think out each move again.
_moves = {}


def is_wanted(path, headers):
    return path.endswith(WORKER) and "native=" in headers.get("Cookie", "")


def script():
    return SCRIPT.replace("ADDRESS", address())


@cache
def address():
    server = serve(_attend, "127.0.0.1", 0, compression=None, max_size=None, ping_interval=None)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


@contextmanager
def held():
    """No request is answered meanwhile."""
    with _answering:
        yield


def _attend(worker):
    handler = RequestHandler()
    # A page that is closed hangs up.
    with suppress(ConnectionClosed):
        for request in worker:
            worker.send(json.dumps(_message(handler, request)))


def _message(handler, request):
    """What the real Worker would post."""
    with _answering:
        try:
            reply = _moves.get(request) or handler.answer(request)
        except Exception:
            return {"failure": traceback.format_exc()}
    asked = json.loads(request)
    if asked["do"] == "hint" or (asked["do"] == "move" and asked["move"] is None):
        _moves[request] = reply
    return {"reply": reply}
