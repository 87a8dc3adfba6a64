"""A real Valkey on a free port, set up as docs/security.md says."""

import socket
import subprocess

from tests.support.wire import eventually


class Valkey:
    """It can be killed and started again, on the same port and with the same files."""

    def __init__(self, folder, password="pass word"):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.folder, self.password = folder, password
        self.url = f"redis://:{password.replace(' ', '%20')}@127.0.0.1:{self.port}/0"
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        log = self.folder / "valkey.log"
        log.write_text("")
        settings = {
            "bind": "127.0.0.1",
            "port": self.port,
            "dir": self.folder,
            "logfile": log,
            "requirepass": self.password,
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
        }
        flags = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
        self.process = subprocess.Popen(["valkey-server", *flags])
        eventually(lambda: "Ready to accept connections" in log.read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()
