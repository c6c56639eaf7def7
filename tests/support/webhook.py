"""A local HTTP server for Apprise's json:// scheme."""

import contextlib
import http.server
import json
import threading

SECRET = "w3bh00kpath"


@contextlib.contextmanager
def webhook(status=200):
    """With the status None, it never answers."""
    ended = threading.Event()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            if status is None:
                ended.wait()
            else:
                self.send_response(status)
                self.end_headers()

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.url = [], f"json://127.0.0.1:{server.server_port}/{SECRET}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            ended.set()
            server.shutdown()
