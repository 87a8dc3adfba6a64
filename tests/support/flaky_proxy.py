"""A TCP proxy that loses the calls that ask for it, by a mark anywhere in the request.

`[lose N]`  cuts the connection the first N times that it is sent.
`[outage]`  cuts it the first time, and every connection for half a second, like a restart.
"""

import collections
import contextlib
import re
import select
import socket
import socketserver
import threading
import time

MARK = re.compile(rb"\[(?:lose (\d)|outage)\]")
OUTAGE_SECONDS = 0.5


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        proxy, caller = self.server, self.request
        with contextlib.suppress(OSError), socket.create_connection(proxy.upstream) as service:
            for side in (caller, service):
                side.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while not proxy.is_down():
                source = select.select([caller, service], [], [])[0][0]
                data = source.recv(65536)
                if not data or proxy.is_down() or (source is caller and proxy.loses(data)):
                    return
                (service if source is caller else caller).sendall(data)


class FlakyProxy(socketserver.ThreadingTCPServer):
    """`address` is its `host:port`, and `seen` counts how often each mark arrived."""

    daemon_threads = True

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), Relay)
        host, port = upstream.rsplit(":", 1)
        self.upstream = host, int(port)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.seen = collections.Counter()
        self.down_until = 0

    def is_down(self):
        return time.monotonic() < self.down_until

    def loses(self, data):
        mark = MARK.search(data)
        if not mark:
            return False
        name = mark[0].decode()
        self.seen[name] += 1
        lost = self.seen[name] <= int(mark[1] or 1)
        if lost and name == "[outage]":
            self.down_until = time.monotonic() + OUTAGE_SECONDS
        return lost


@contextlib.contextmanager
def flaky_proxy(upstream):
    with FlakyProxy(upstream) as proxy:
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
