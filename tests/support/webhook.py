"""A local HTTP server for Apprise's json:// scheme."""

import contextlib
import http.server
import json
import threading

SECRET = "w3bh00kpath"


@contextlib.contextmanager
def webhook(*statuses):
    """It answers with these statuses, and then keeps to the last. None never answers."""
    ended = threading.Event()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            status = statuses[min(len(server.posts), len(statuses)) - 1] if statuses else 200
            if status is None:
                ended.wait()
            else:
                self.send_response(status)
                self.end_headers()

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.url = [], f"json://127.0.0.1:{server.server_port}/{SECRET}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            ended.set()
            server.shutdown()
