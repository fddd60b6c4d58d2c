"""What the server gives to somebody who has no token, on every route that it registers."""

import itertools
import json
import re
import sys

import nbformat
import psutil
import pytest
import requests

from tests.browser.chromium import PATIENCE
from tests.browser.servers import Server

# `domino`, on a computer with wrong file types. It notes its routes, and the link that it opens.
WATCHED = """
import gc, json, mimetypes, pathlib, sys, webbrowser
from tornado.routing import PathMatches
from domino.course import cli
from domino.course.jupyter import door

def note_routes(*words, announce=door.announce):
    routes = {each.regex.pattern for each in gc.get_objects() if type(each) is PathMatches}
    pathlib.Path("routes.json").write_text(json.dumps(sorted(routes)))
    announce(*words)

class Browser(webbrowser.BaseBrowser):
    def open(self, link, *_, **__):
        print(f"Opened {link}.")
        return True

door.announce = note_routes
webbrowser.register("ours", None, Browser(), preferred=True)
for ending in (".js", ".css", ".svg"):
    mimetypes.add_type("text/plain", ending)
sys.exit(cli.main([word for word in sys.argv[1:] if word != "--no-browser"]))
"""
PRIVATE = "Only for this learner."
PICTURES = ["masha.jpg", "masha.png", "masha.gif", "masha.svg", "masha/masha.png"]
FILES = [*PICTURES, "masha.json", "masha.ipynb"]
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("server")
    folder = home / "lessons"
    (folder / "masha").mkdir(parents=True)
    for name in FILES:
        (folder / name).write_text(PRIVATE)
    cell = nbformat.v4.new_code_cell(f"open('ran', 'a').write({PRIVATE!r})")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), folder / "masha.ipynb")
    server = Server([sys.executable, "-c", WATCHED], folder, home)
    server.home, server.folder = home, folder
    yield server
    server.stop()


def visitor():
    web = requests.Session()
    web.trust_env = False
    return web


def paths_of(route, names):
    """Paths that a route's pattern accepts, with a name or a word of its own in each group."""
    words = names + re.findall(r"[(|>]([a-z][\w.-]*)(?=[|)])", route.replace("\\.", "."))
    shape = re.sub(r"\[[^]]*\]", "", route.strip("^$"))
    while "(" in shape:
        shape = re.sub(r"\([^()]*\)[?*+]?", "@", shape)
    shape = re.sub(r"\.[*+]", "@", shape).replace("/?", "/").replace("\\", "").rstrip("$")
    choices = [*words, *(f"/{word}" for word in words), ""]
    fillings = itertools.product(choices, repeat=shape.count("@"))
    paths = {shape.replace("@", "{}").format(*filling) for filling in fillings}
    return {path for path in paths if path.startswith("/") and re.match(route, path)}


def test_no_route_gives_files_or_names_or_runs_code_without_the_token(server):
    with visitor() as learner:  # whose lesson is running
        session = {"path": "masha.ipynb", "type": "notebook", "kernel": {"name": "python3"}}
        started = learner.post(f"{server.url}/api/sessions?token={server.token}", json=session)
    kernel = started.json()["kernel"]["id"]

    def state():
        files = {path: path.read_bytes() for path in server.folder.rglob("*") if path.is_file()}
        return files, psutil.Process(server.process.pid).children(recursive=True)

    def ask(method, path, headers=None):
        answer = stranger.request(
            method, server.url + path, headers=headers, allow_redirects=False, timeout=PATIENCE
        )
        said = f"{answer.headers} {answer.text}"
        assert PRIVATE not in said and server.token not in said, (method, path)
        assert all(name in path for name in ("masha", kernel) if name in said), (method, path)
        return answer.status_code

    before = state()
    routes = json.loads((server.home / "routes.json").read_text())
    assert any("/files/" in route for route in routes)
    names = ["masha", "masha.png", "masha.json", "masha.ipynb", "tree/masha.ipynb", kernel]
    with visitor() as stranger:
        # Anybody can get past the check for forged forms, so it must not be what refuses.
        stranger.cookies["_xsrf"] = stranger.headers["X-XSRFToken"] = "00"
        for route in (route for route in routes if "/welcome/" not in route):  # itself a secret
            paths = paths_of(route, names)
            assert paths, f"No path was found for {route}"
            for path in paths:
                assert ask("GET", path, WEBSOCKET) != 101, path
                for method in METHODS:
                    status = ask(method, path)
                    if "masha" in path and method in ("GET", "HEAD"):
                        assert status == ask(method, path.replace("masha", "nobody")), path
    assert state() == before


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_only_for_the_learner(server, name):
    picture = f"{server.url}/files/{name}"
    with visitor() as web:
        web.headers["Referer"] = f"{server.url}/lab"
        assert PRIVATE not in web.get(picture).text
        assert PRIVATE not in web.get(picture, params={"token": "wrong"}).text
        web.get(f"{server.url}/lab?token={server.token}")
        assert web.get(picture).text == PRIVATE  # as an <img> asks, with only the cookie


def test_the_browser_is_sent_to_a_web_address_that_works_once(server):
    opened = server.wait_for(r"Opened (\S+)\.\s")[1]
    assert opened.startswith(f"{server.url}/")
    assert server.token not in opened  # Other accounts can read a browser's command line.
    with visitor() as web:
        first, second = (web.get(opened, allow_redirects=False) for _ in range(2))
    assert first.headers["Location"] == server.link
    assert second.headers["Location"] == server.link.partition("?")[0]


def test_files_have_their_true_types_whatever_the_computer_says(server):
    with visitor() as web:
        web.params = {"token": server.token}
        script = web.get(f"{server.url}/lab/extensions/domino-course/static/run.js")
        picture = web.get(f"{server.url}/files/masha.svg")
    assert script.headers["Content-Type"].endswith("/javascript")
    assert picture.headers["Content-Type"] == "image/svg+xml"
