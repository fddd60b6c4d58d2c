"""The site's import hook, with a stand-in for the browser. tests/browser has the real one."""

import hashlib
import io
import sys
import zipfile
from importlib import import_module

import pytest

from domino.course.site import wheels
from domino.course.site.packages import Fetcher, NotFetched, Wheel, from_lock

CDN = "https://cdn.example/full/"
SOURCES = {"easel": "import canvas_cloth", "canvas-cloth": "", "brush": ""}
DEPENDS = {"easel": ["Canvas_Cloth"]}


def wheel_of(name):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(zipfile.ZipInfo(f"{name.replace('-', '_')}.py"), SOURCES[name])
    return stream.getvalue()


LOCK = {
    name: {
        "file_name": f"{name}.whl",
        "imports": [name.replace("-", "_")],
        "depends": DEPENDS.get(name, []),
        "sha256": hashlib.sha256(wheel_of(name)).hexdigest(),
    }
    for name in SOURCES
}


class Network:
    def __init__(self):
        self.asked, self.news, self.instead = [], [], {}

    def get(self, url):
        name = url.removeprefix(CDN).removesuffix(".whl")
        self.asked.append(name)
        return self.instead.get(name, wheel_of(name))

    async def get_in_spare_time(self, url):
        return self.get(url)

    def tell(self, **news):
        self.news.append(news)


@pytest.fixture
def fetcher(tmp_path, monkeypatch):
    found = from_lock(["easel", "unheard-of"], LOCK, CDN)
    fetcher = Fetcher(
        found | {"brush": Wheel(f"{CDN}brush.whl", ("brush",))}, str(tmp_path), Network()
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, fetcher])
    yield fetcher
    for name in SOURCES:
        sys.modules.pop(name.replace("-", "_"), None)


def fetch_rest(fetcher):
    """Playwright may have a loop running in this thread, and nothing here really waits."""
    work = fetcher.fetch_rest()
    with pytest.raises(StopIteration):
        work.send(None)


def test_an_import_fetches_its_package_and_what_that_needs_and_no_more(fetcher):
    with pytest.raises(ModuleNotFoundError):
        import_module("unheard_of")
    assert fetcher.browser.asked == []
    import_module("easel")
    assert fetcher.browser.asked == ["easel", "canvas-cloth"]
    assert fetcher.browser.news == [{"package": "easel", "host": "cdn.example"}, {}]


def test_what_came_in_spare_time_is_neither_unpacked_early_nor_fetched_twice(fetcher, tmp_path):
    fetch_rest(fetcher)
    assert list(tmp_path.iterdir()) == []
    import_module("easel"), import_module("brush")
    assert sorted(fetcher.browser.asked) == sorted(SOURCES)


@pytest.mark.parametrize("reply", [b"", b"<html>Blocked</html>", wheel_of("brush")[:-30]])
@pytest.mark.parametrize(("module", "file"), [("easel", "canvas-cloth"), ("brush", "brush")])
def test_a_refused_wheel_is_named_and_the_next_import_tries_again(fetcher, reply, module, file):
    fetcher.browser.instead[file] = reply
    fetch_rest(fetcher)
    assert fetcher.browser.news == []
    with pytest.raises(NotFetched, match=f"^This needs {file}.whl from cdn.example") as caught:
        import_module(module)
    assert fetcher.browser.news[-1] == {}
    assert caught.value._render_traceback_() == [str(caught.value)]
    fetcher.browser.instead.clear()
    import_module(module)


def test_slim_wheels_keep_what_the_kernel_imports():
    pygments, ours = wheels.module_files("pygments"), wheels.module_files("domino")
    assert "pygments/lexers/python.py" in pygments and "pygments/lexers/lisp.py" not in pygments
    assert {"domino/course/site/startup.ipy", "domino/course/jupyter/kernel.py"} <= ours.keys()
    assert "domino/course/commands/lab.py" not in ours
