"""In the site's kernel: a heavy package is fetched at its first import, or earlier in spare time.

The import waits for the download, so it works the same in a cell and in a widget's press, and
nobody has to know beforehand what a lesson needs.
"""

import asyncio
import hashlib
import io
import json
import os
import sys
import sysconfig
import zipfile
from collections.abc import Mapping
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from domino.errors import DominoError
from domino.text import N_

LATER = "DOMINO_LATER"  # in the environment: each package, with its address unless it is Pyodide's
NEWS = "domino-packages"  # the id of the messages that packages.js listens for
PATIENCE = 300  # seconds for one wheel


class Wheel(NamedTuple):
    """A package's file, the modules that are in it, and the other packages that it needs."""

    url: str
    imports: tuple[str, ...]
    depends: tuple[str, ...] = ()
    sha256: str | None = None

    def is_whole(self, content: bytes) -> bool:
        """Whether this is the wheel, and not part of it or a filter's page."""
        if self.sha256:
            return hashlib.sha256(content).hexdigest() == self.sha256
        return zipfile.is_zipfile(io.BytesIO(content))


class NotFetched(DominoError, ImportError):
    """A package whose wheel did not arrive. The next import tries again."""


class Browser:
    """The network and the page, as a kernel reaches them. A download that fails is empty."""

    def __init__(self) -> None:
        self.js, self.ffi = import_module("js"), import_module("pyodide.ffi")
        self.spare_time = self.js.AbortController.new()
        self.page = import_module("comm").create_comm(comm_id=NEWS, primary=False)

    def get(self, url: str) -> bytes:
        """Download at once, with the whole line: a download in spare time is given up."""
        self.spare_time.abort()
        request = self.js.XMLHttpRequest.new()
        request.open("GET", url, False)
        request.responseType, request.timeout = "arraybuffer", PATIENCE * 1000
        try:
            request.send()
        except self.ffi.JsException:
            return b""
        return bytes(request.response.to_bytes()) if request.response else b""

    async def get_in_spare_time(self, url: str) -> bytes:
        """Download while the kernel goes on answering."""
        self.spare_time = self.js.AbortController.new()
        try:
            reply = await self.js.fetch(url, signal=self.spare_time.signal, priority="low")
            return bytes((await reply.arrayBuffer()).to_bytes())
        except self.ffi.JsException:
            return b""

    def tell(self, **news: object) -> None:
        """Tell the page what is being waited for, if anything is."""
        self.page.send(news)


class Fetcher:
    """An import hook, which unpacks `wheels` into `folder` as they are needed."""

    def __init__(self, wheels: Mapping[str, Wheel], folder: str, browser: Browser) -> None:
        self.waiting, self.folder, self.browser = dict(wheels), folder, browser
        self.fetched: dict[str, bytes] = {}
        self.task: asyncio.Future[None] | None = None

    def find_spec(self, module: str, *_where: object) -> ModuleSpec | None:
        """Python asks this about a module that it has found nowhere else."""
        name = next((name for name, wheel in self.waiting.items() if module in wheel.imports), None)
        if name is None:
            return None
        self._install(name)
        invalidate_caches()
        return PathFinder.find_spec(module, [self.folder])

    async def fetch_rest(self) -> None:
        """Download what is left, one wheel at a time. Unpacking would hold up a game."""
        for name, wheel in [*self.waiting.items()] * 2:  # an import may cut one short
            if name in self.waiting and name not in self.fetched:
                content = await self.browser.get_in_spare_time(wheel.url)
                if name in self.waiting and wheel.is_whole(content):
                    self.fetched[name] = content

    def _install(self, package: str) -> None:
        names = [package]
        for name in names:  # grows as dependencies are found
            names += sorted(self.waiting.keys() & set(self.waiting[name].depends) - {*names})
        self.browser.tell(package=package, host=urlsplit(self.waiting[package].url).netloc)
        try:
            for name in names:
                self.fetched[name] = self.fetched.get(name) or self._download(name)
            for name in names:
                zipfile.ZipFile(io.BytesIO(self.fetched.pop(name))).extractall(self.folder)
                del self.waiting[name]
        finally:
            self.browser.tell()

    def _download(self, name: str) -> bytes:
        wheel = self.waiting[name]
        if wheel.is_whole(content := self.browser.get(wheel.url)):
            return content
        said = N_(
            "This needs {file} from {host}, which is blocked, or the network is down. Try again. "
            "If it goes on, show this to your teacher: the school's filter must allow "
            ".{ending} files from {host}, however large."
        )
        address = urlsplit(wheel.url)
        file = address.path.rpartition("/")[2]
        raise NotFetched(said, file=file, host=address.netloc, ending=file.rpartition(".")[2])


def from_lock(names: list[str], lock: Mapping[str, Any], base: str) -> dict[str, Wheel]:
    """Those of `names` that Pyodide's lock file lists, and all that they depend on."""
    wheels: dict[str, Wheel] = {}
    for name in names:
        if entry := lock.get(name):
            depends = [each.lower().replace("_", "-") for each in entry["depends"]]
            wheels |= from_lock(depends, lock, base)
            url, imports = urljoin(base, entry["file_name"]), tuple(entry["imports"])
            wheels[name] = Wheel(url, imports, tuple(depends), entry["sha256"])
    return wheels


def install() -> None:
    """Put the hook in place. startup.ipy calls this before a kernel's first cell."""
    pyodide, browser = import_module("pyodide_js"), Browser()
    later, loaded = json.loads(os.environ[LATER]), pyodide.loadedPackages
    lock = json.loads(browser.js.JSON.stringify(pyodide.lockfile.packages))
    wheels: dict[str, Wheel] = {}
    for name, address in later.items():
        if address:
            wheels[name] = Wheel(urljoin(browser.js.location.href, address), (name,))
        else:
            wheels |= from_lock([name], lock, pyodide.lockfileBaseUrl)
    wheels = {name: wheel for name, wheel in wheels.items() if not hasattr(loaded, name)}
    for name in wheels:  # or Pyodide would fetch it as well, for a cell that names it
        setattr(loaded, name, "default channel")
    sys.meta_path.append(Fetcher(wheels, sysconfig.get_path("purelib"), browser))


def fetch_rest() -> bool:
    """Begin to download the remaining wheels, once. Returns whether that is over."""
    fetcher = next(finder for finder in sys.meta_path if isinstance(finder, Fetcher))
    fetcher.task = fetcher.task or asyncio.ensure_future(fetcher.fetch_rest())
    return fetcher.task.done()
