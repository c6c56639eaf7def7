"""What stands between users and their clusters, on loopback: port forwards and proxies."""

import base64
import contextlib
import http.client
import http.server
import select
import socket
import socketserver
import ssl
import threading
from concurrent import futures

import grpc
import httpx

ASIDE = "127.0.0.2"
"""A host on which Ray does not listen, so that only what is forwarded is there."""


def port_of(address):
    return int(address.rpartition(":")[2])


@contextlib.contextmanager
def forward(address, host=ASIDE, port=0):
    """As `kubectl port-forward`. Gives the host and port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    server, links = socket.create_server((host, port), family=family), []

    def end(*sockets):
        for one in sockets:
            with contextlib.suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def pump(source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(2**16):
                sink.sendall(data)
        end(source, sink)

    def accept():
        with contextlib.suppress(OSError):
            while True:
                near = server.accept()[0]
                try:
                    far = socket.create_connection(("127.0.0.1", port_of(address)))
                except OSError:
                    near.close()
                    continue
                links.extend([near, far])
                for pair in ((near, far), (far, near)):
                    pair[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=pump, args=pair, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    try:
        yield f"{f'[{host}]' if ':' in host else host}:{server.getsockname()[1]}"
    finally:
        end(server, *links)


class Proxy(http.server.ThreadingHTTPServer):
    """`answer(request)` may take a request for itself, by returning true."""

    def __init__(self, target, prefix="", certificate=None, takes=()):
        super().__init__((ASIDE, 0), _Request)
        self.prefix, self.takes, self.seen = prefix, takes, []
        self.answer = lambda request: False
        self.client = httpx.Client(base_url=target, trust_env=False, timeout=60)
        if certificate:
            certificate.configure_cert(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url = f"http{'s' * bool(certificate)}://{ASIDE}:{self.server_port}{prefix}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        """A watcher that hangs up is no fault."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        self.client.close()


class _Request(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append(dict(self.headers))
        if not self.path.startswith(self.server.prefix):
            self.reply(b"", 404)
        elif not self.server.answer(self):
            real = self.real()
            self.reply(real.content, real.status_code)

    def real(self):
        passed = {k: v for k, v in self.headers.items() if k not in ("Host", *self.server.takes)}
        return self.server.client.get(self.path.removeprefix(self.server.prefix), headers=passed)

    def reply(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)
        return True

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def altered_gcs(address, alter):
    """A GCS whose replies pass through `alter(method, reply)`. None stands for no such method."""
    channel = grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)])

    class Handler(grpc.GenericRpcHandler):
        def service(self, details):
            def call(request, context):
                passed = [x for x in details.invocation_metadata if x[0] != "user-agent"]
                try:
                    reply = channel.unary_unary(details.method)(request, 30, passed)
                except grpc.RpcError as error:
                    context.abort(error.code(), error.details())
                if (reply := alter(details.method.rpartition("/")[2], reply)) is None:
                    context.abort(grpc.StatusCode.UNIMPLEMENTED, "")
                return reply

            return grpc.unary_unary_rpc_method_handler(call)

    server = grpc.server(futures.ThreadPoolExecutor(12), [Handler()])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"127.0.0.1:{port}"
    finally:
        server.stop(0).wait()
        channel.close()


class OutwardProxy(socketserver.ThreadingTCPServer):
    """What `http_proxy` names. It speaks HTTP and SOCKS 5, and never leaves this machine.

    A host whose name starts with "aside", or an IPv6 address, is ASIDE. Any other is 127.0.0.1.
    """

    daemon_threads = True

    def __init__(self, login=None):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.login, self.asked = login, []
        self.place = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        """A refused connection closes the client's, as with `ssh -D`."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        first = self.rfile.read(1)
        self.socks() if first == b"\5" else self.http(first)

    def counted(self):
        return self.rfile.read(self.rfile.read(1)[0])

    def socks(self):
        self.counted()
        self.wfile.write(b"\5\0")
        self.rfile.read(4)  # a request to connect to a host name
        host, port = self.counted().decode(), int.from_bytes(self.rfile.read(2), "big")
        self.relay(f"{host}:{port}", answer=b"\5\0\0\1" + bytes(6))

    def http(self, first):
        method, target, _ = (first + self.rfile.readline()).decode().split()
        headers = http.client.parse_headers(self.rfile)
        login = self.server.login and f"Basic {base64.b64encode(self.server.login).decode()}"
        if headers["Proxy-Authorization"] != login:
            self.wfile.write(b"HTTP/1.1 407 Log in\r\nContent-Length: 0\r\n\r\n")
        elif method == "CONNECT":
            self.relay(target, answer=b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            place, _, path = target.removeprefix("http://").partition("/")
            lines = [f"{k}: {v}" for k, v in headers.items() if k != "Connection"]
            lines = [f"{method} /{path} HTTP/1.1", *lines, "Connection: close", "", ""]
            self.relay(place, request="\r\n".join(lines).encode())

    def relay(self, place, answer=b"", request=b""):
        self.server.asked.append(place)
        host = ASIDE if place.startswith(("aside", "[")) else "127.0.0.1"
        with socket.create_connection((host, port_of(place))) as far:
            self.wfile.write(answer)
            far.sendall(request)
            other = {self.connection: far, far: self.connection}
            while data := (ready := select.select(other, [], [])[0][0]).recv(2**16):
                other[ready].sendall(data)
