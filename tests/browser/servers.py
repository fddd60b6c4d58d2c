"""Run one of the product's servers in a process of its own, away from the user's files."""

import os
import re
import socket
import subprocess
import time

import psutil

from tests.browser.chromium import PATIENCE


def free_port():
    """A loopback port that nothing listens on."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def private_environment(home):
    """An environment in which Jupyter's files, and the progress file, are under `home`."""
    return {
        **os.environ,
        "DOMINO_PROGRESS": str(home / "domino-progress.json"),
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "PYTHONUNBUFFERED": "1",
        "PYTHONUTF8": "1",
    }


class Server:
    """A command serving `folder`. It is at `url`; `link` is what it printed, with the token."""

    def __init__(self, command, folder, home):
        command = [*command, "--folder", folder, "--no-browser", "--port", free_port()]
        self.log = home / "server.log"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [str(word) for word in command],
                cwd=home,
                env=private_environment(home),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            address = self.wait_for(r"((http://127.0.0.1:\d+)\S*token=(\w+))\s")
            self.link, self.url, self.token = address.groups()
        except BaseException:
            self.stop()
            raise

    @property
    def output(self):
        """All that the command has printed."""
        return self.log.read_text(encoding="utf-8", errors="replace")

    def wait_for(self, pattern):
        """The match, once the command has printed something like `pattern`."""
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            if found := re.search(pattern, self.output):
                return found
            time.sleep(0.1)
        raise RuntimeError(f"The server did not print {pattern}:\n{self.output}")

    def listens_on(self):
        """The addresses on which the command's processes accept connections."""
        process = psutil.Process(self.process.pid)
        family = [process, *process.children(recursive=True)]
        sockets = (each for member in family for each in member.net_connections("tcp"))
        return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}

    def stop(self):
        """End the command and every process that it started."""
        if self.process.poll() is not None:
            return
        children = psutil.Process(self.process.pid).children(recursive=True)
        self.process.kill()
        self.process.wait()
        for child in children:
            try:
                child.kill()
            except psutil.NoSuchProcess:
                continue
        psutil.wait_procs(children, timeout=2)
