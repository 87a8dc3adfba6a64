"""An image, run with buildah as `docker run --read-only` would run it."""

import contextlib
import json
import re
import subprocess
from pathlib import Path

from tests.support.server import Server

# `buildah run` has no --read-only, so it gets a mount namespace in which the container's files are
# read-only. buildah itself writes to /run, which only root may do.
READ_ONLY = 'mount --bind -o ro "$0" "$0" && mount -t tmpfs -o mode=755 tmpfs "$0/run" && exec "$@"'


def buildah(*arguments):
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


class Image:
    """`config` is the image's own: its entry point, user, health check and so on."""

    def __init__(self, name):
        self.config = json.loads(buildah("inspect", "--type=image", name))["Docker"]["config"]
        self._container = buildah("from", "--pull-never", name)
        self.root = Path(buildah("mount", self._container))
        # A first run, while the files are writable, leaves the mount points that buildah needs.
        buildah("run", self._container, "true")

    def close(self):
        buildah("rm", self._container)

    def run(self, *arguments, folder=None, entrypoint=None, **variables):
        """`image.run("verify", "game.json", folder=tmp_path)` is
        `docker run --read-only -v FOLDER:/data IMAGE verify game.json`.
        """
        command = self._command(arguments, folder, entrypoint, variables)
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=300, check=False
        )

    def check_health(self, server):
        """The exit code of the image's health check, as if run in the server's container."""
        kind, *command = self.config["Healthcheck"]["Test"]
        assert kind == "CMD"
        return self.run(
            entrypoint=command,
            CARDRULES_HOST="127.0.0.1",
            CARDRULES_GRPC_PORT=server.grpc_address.rpartition(":")[2],
            CARDRULES_HTTP_PORT=server.url.rpartition(":")[2],
        ).returncode

    @contextlib.contextmanager
    def serving(self, log_path, **variables):
        """The default command, on free loopback ports. Its own process is `server.pid`."""
        ports = {"CARDRULES_HOST": "127.0.0.1", "CARDRULES_GRPC_PORT": 0, "CARDRULES_HTTP_PORT": 0}
        command = self._command((), None, None, ports | variables)
        with log_path.open("wb") as log:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=subprocess.STDOUT
            )
        try:
            server = Server(process, log_path)
            # buildah's chroot isolation shares this machine's process ids.
            server.pid = int(re.search(r"\[(\d+)\] cardrules is listening", server.log())[1])
            yield server
        finally:
            process.terminate()
            process.wait(30)

    def _command(self, arguments, folder, entrypoint, variables):
        flags = [f"--env={name}={value}" for name, value in variables.items()]
        if folder:
            # pytest's folders are closed to other users, and the image has a user of its own.
            folder.chmod(0o777)
            flags.append(f"--volume={folder}:{self.config['WorkingDir']}")
        if not entrypoint:
            entrypoint, arguments = self.config["Entrypoint"], arguments or self.config["Cmd"]
        run = ["buildah", "run", "--terminal=false", *flags, self._container, "--", *entrypoint]
        return ["unshare", "--mount", "sh", "-c", READ_ONLY, self.root, *run, *map(str, arguments)]
