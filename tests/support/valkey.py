"""A real Valkey on a free port, set up as docs/operations.md says."""

import subprocess

import redis

from tests.support.cluster import free_ports
from tests.support.wire import eventually

PASSWORD = "pass word"
LOGIN = ":pass%20word"


class Valkey:
    """It can be killed and started again, on the same port and with the same files.

    Keyword arguments are further settings, with `_` for `-`.
    """

    def __init__(self, folder, **settings):
        self.port, bus_port = free_ports(2)
        self.address, self.password = f"127.0.0.1:{self.port}", PASSWORD
        self.url = f"redis://{LOGIN}@{self.address}/0"
        self.folder = folder / str(self.port)
        self.folder.mkdir()
        self._settings = {
            "bind": "127.0.0.1",
            "port": self.port,
            "cluster_port": bus_port,
            "dir": self.folder,
            "requirepass": PASSWORD,
            "primaryauth": PASSWORD,
            "repl_diskless_sync_delay": 0,
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory_policy": "noeviction",
        } | settings
        self.bus_port = bus_port
        self.client = redis.Redis("127.0.0.1", self.port, password=PASSWORD)
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        settings = {f"--{k.replace('_', '-')}": str(v) for k, v in self._settings.items()}
        self._run([word for pair in settings.items() for word in pair], "Ready to accept")

    def kill(self):
        self.client.close()
        self.process.kill()
        self.process.wait()

    def tell(self, *command):
        return self.client.execute_command(*command)

    def follow(self, primary):
        self.tell("REPLICAOF", "127.0.0.1", primary.port)
        self.wait_until_it_follows(primary)

    def wait_until_it_follows(self, primary):
        wanted = {"master_port": primary.port, "master_link_status": "up"}.items()
        eventually(lambda: wanted <= self.client.info("replication").items())
        eventually(lambda: "online" in str(primary.client.info("replication")))

    def _run(self, flags, when_ready):
        log = self.folder / "valkey.log"
        log.write_text("")
        self.process = subprocess.Popen(["valkey-server", *flags, "--logfile", log])
        eventually(lambda: when_ready in log.read_text())


class Sentinel(Valkey):
    """It watches the primary under the name `ledger`, and has a password of its own."""

    def __init__(self, folder, primary_port, **settings):
        super().__init__(folder)
        self.client = redis.Redis("127.0.0.1", self.port, password="watcher")
        (self.folder / "sentinel.conf").write_text(
            f"bind 127.0.0.1\nport {self.port}\nrequirepass watcher\n"
            f"sentinel monitor ledger 127.0.0.1 {primary_port} 1\n"
            f'sentinel auth-pass ledger "{PASSWORD}"\n'
            "sentinel down-after-milliseconds ledger 1500\n"
            "sentinel failover-timeout ledger 3000\n"
            + "".join(f"{name.replace('_', '-')} {value}\n" for name, value in settings.items())
        )

    def start(self):
        self._run([self.folder / "sentinel.conf", "--sentinel"], "+monitor")
