"""A loopback proxy in front of the real engine, which injects faults."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import orjson
from elastic_transport import Urllib3HttpNode

from linker.engine.hosts import parse_hosts


class Proxy(ThreadingHTTPServer):
    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), Handler)
        self.upstream = Urllib3HttpNode(parse_hosts(upstream, None, None)[0].replace(request_timeout=120))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.faults = []
        self.seen = []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def inject(self, path, fault, times=1):
        """`fault(forward, body)` answers the next requests whose path holds `path`; None drops the connection."""
        self.faults += [(path, fault)] * times

    def bodies(self, path):
        return [body for seen, body in self.seen if path in seen]

    def close(self):
        self.shutdown()
        self.server_close()
        self.upstream.close()


class Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.seen.append((self.path, body))
        fault = next((entry for entry in self.server.faults if entry[0] in self.path), None)
        if fault:
            self.server.faults.remove(fault)
        if answer := fault[1](self.forward, body) if fault else self.forward(body):
            status, content = answer
            self.send_response(status)
            self.send_header("content-type", "text/html" if isinstance(content, str) else "application/json")
            data = content.encode() if isinstance(content, str) else orjson.dumps(content)
            self.send_header("content-length", len(data))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(data)

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = handle_any

    def forward(self, body):
        headers = {"content-type": self.headers["content-type"]} if body else {}
        meta, data = self.server.upstream.perform_request(self.command, self.path, body, headers)
        return meta.status, orjson.loads(data or b"{}")

    def log_message(self, *_):
        pass


def drop(forward, body):
    return None


def lose_answer(forward, body):
    forward(body)


def answer(status, content):
    return lambda forward, body: (status, content)


def edit(change):
    """Lets `change` alter the engine's real answer in place."""

    def fault(forward, body):
        status, content = forward(body)
        change(content)
        return status, content

    return fault
