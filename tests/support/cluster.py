"""Two real replicas behind real nginx, which finds them by DNS as it does when deployed."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import time

import httpx

from tests.support.server import running_server
from tests.support.shared_data import ROOT

TEMPLATE = ROOT / "deploy/proxy/nginx.conf.template"
NAME = "replicas.test"
HOSTS = ("127.0.0.2", "127.0.0.3")
# nginx asks DNS again within 2 s.
DRAIN_SECONDS = 3


def free_ports(count):
    with contextlib.ExitStack() as stack:
        sockets = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [each.getsockname()[1] for each in sockets]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.05)


def nginx_command(folder, grpc_port, http_port, dns_port):
    """Writes the shipped configuration to FOLDER/nginx.conf. Only its ports and /tmp differ."""
    variables = {"REPLICAS_NAME": NAME, "NGINX_LOCAL_RESOLVERS": f"127.0.0.1:{dns_port}"}
    ports = {"50051": grpc_port, "8080": http_port}
    text = re.sub(r"\b(50051|8080)\b", lambda found: str(ports[found[0]]), TEMPLATE.read_text())
    text = re.sub(r"\$\{(\w+)\}", lambda found: variables[found[1]], text)
    text = text.replace("listen ", "listen 127.0.0.1:").replace("/tmp/", f"{folder}/")
    (folder / "nginx.conf").write_text(text)
    # Started by root, nginx would hand its work to a user who cannot enter the folder.
    directives = "daemon off; user root;" if os.geteuid() == 0 else "daemon off;"
    return ["nginx", "-e", "stderr", "-c", folder / "nginx.conf", "-g", directives]


class Replica:
    def __init__(self, host, grpc_port, http_port, flags):
        self.host = host
        self._flags = "--host", host, "--grpc-port", grpc_port, "--http-port", http_port, *flags
        self._running = contextlib.ExitStack()

    def start(self, keys):
        flags = *self._flags, "--drain-seconds", DRAIN_SECONDS
        started = running_server(*flags, CARDRULES_KEYS=",".join(keys))
        self.server = self._running.enter_context(started)

    def drain(self):
        self._running.close()

    def stop(self):
        """Ctrl-C skips the drain."""
        self.server.process.send_signal(signal.SIGINT)
        self._running.close()

    def kill(self):
        """Freezes it first, so that it dies with calls that it took and never answered."""
        self.server.process.send_signal(signal.SIGSTOP)
        time.sleep(0.5)
        self.server.process.kill()
        self.stop()


class Cluster:
    """`grpc_address` and `url` are the proxy's."""

    def __init__(self, folder, keys, *flags):
        grpc_port, self.http_port, self._dns_port = free_ports(3)
        self.grpc_address, self.url = f"127.0.0.1:{grpc_port}", f"http://127.0.0.1:{self.http_port}"
        self.replicas = [Replica(host, grpc_port, self.http_port, flags) for host in HOSTS]
        self._folder = folder
        with contextlib.ExitStack() as self._stack:
            for replica in self.replicas:
                replica.start(keys)
                self._stack.callback(replica.stop)
            (folder / "hosts").write_text("".join(f"{host} {NAME}\n" for host in HOSTS))
            self._dns = self._start("dns", self._dns_command())
            self._start("proxy", nginx_command(folder, grpc_port, self.http_port, self._dns_port))
            wait_until(self._is_healthy, f"the proxy answers; see {folder}")
            self._stack = self._stack.pop_all()

    def close(self):
        self._stack.close()

    def announce(self, hosts):
        """Changes what DNS says, as when replicas come and go."""
        (self._folder / "hosts").write_text("".join(f"{host} {NAME}\n" for host in hosts))
        self._dns.send_signal(signal.SIGHUP)

    def restart_in_turn(self, keys):
        """As Kubernetes does it: a replica leaves DNS as it is told to stop, and drains."""
        for replica in self.replicas:
            self.announce([host for host in HOSTS if host != replica.host])
            replica.drain()
            replica.start(keys)
        self.announce(HOSTS)

    def calls(self):
        """The proxy's log of every call so far, with `replicas` as the hosts tried, in order."""
        marker = f"/metrics/end-of-log/{time.monotonic_ns()}"
        httpx.get(self.url + marker, trust_env=False)
        log = self._folder / "proxy.out"
        wait_until(lambda: marker in log.read_text(), "the proxy writes its log")
        calls = [json.loads(line) for line in log.read_text().split("\n")[:-1]]
        return [call | {"replicas": re.findall(r"([\d.]+):", call["replicas"])} for call in calls]

    def _dns_command(self):
        return [
            *("dnsmasq", "--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts"),
            *("--listen-address=127.0.0.1", "--bind-interfaces", f"--port={self._dns_port}"),
            *(f"--addn-hosts={self._folder / 'hosts'}", "--local=/test/"),
        ]

    def _start(self, name, command):
        with (self._folder / f"{name}.out").open("wb") as out:
            errors = self._stack.enter_context((self._folder / f"{name}.err").open("wb"))
            process = subprocess.Popen(command, stdout=out, stderr=errors)
        self._stack.callback(process.wait, 30)
        self._stack.callback(process.terminate)
        return process

    def _is_healthy(self):
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        return False
