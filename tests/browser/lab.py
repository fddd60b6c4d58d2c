"""A real JupyterLab, started as the product starts it, for tests and screenshots.

with running_lab() as lab:
    notebook = lab.open_cells("import domino", "domino.Table(domino.MUGGINS)")
    notebook.screenshot("table.png", notebook.widget())
"""

import json
import shutil
import sys
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import nbformat
import requests
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from domino.challenges.syllabus import SHIPPED
from tests.browser.chromium import PATIENCE, SIZE, launch, new_page
from tests.browser.pages import WidgetPage
from tests.browser.servers import Server
from tests.browser.view import SCREENS, LessonView

PANEL = "window.jupyterapp?.shell.currentWidget"
KERNEL_READY = f"""() => {{
    const kernel = {PANEL}?.sessionContext?.session?.kernel;
    return kernel?.connectionStatus === 'connected' && kernel.status === 'idle';
}}"""
CLOSE_TABS = """() => {
    for (const tab of [...jupyterapp.shell.widgets('main')]) tab.context && tab.dispose();
    return !document.querySelector('.jp-Dialog');
}"""

AS_NOTEBOOK = """localStorage['domino-view:/'] ??= JSON.stringify(
    {version: 1, notebook: true, learner: '', places: []})"""


class Notebook(WidgetPage):
    """A notebook open in JupyterLab or JupyterLite."""

    def wait_for_kernel(self):
        """Wait until the kernel is connected and idle."""
        self.page.wait_for_function(KERNEL_READY, polling=100)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name, **args):
        """Execute one of JupyterLab's commands, and wait for it."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, args],
        )

    def press_run(self):
        """Press the button that the lessons tell a learner to press."""
        self.page.get_by_role("button", name="Run the lesson").first.click()

    def run_all(self):
        """Run every cell, and wait until the widgets are drawn."""
        self.command("domino:run-lesson")
        self.wait_for_widgets()

    def wait_for_widgets(self):
        """Wait until the lesson has run, every widget is live and the kernel is idle."""
        self.page.wait_for_function(
            "!document.querySelector('.domino-running, .domino-still')", polling=100
        )
        self.wait_for_kernel()

    def save(self):
        """Save the notebook, as Ctrl+S does."""
        self.page.evaluate(f"() => {PANEL}.context.save()")

    def cell(self, text):
        """The first cell that holds `text`, outputs and all."""
        return self.page.locator(".jp-Cell", has_text=text).first

    def evaluate(self, code):
        """Run `code` in the notebook's kernel, in no cell, and return what it printed."""
        printed, reply = self.page.evaluate(
            f"""async code => {{
                const kernel = {PANEL}.sessionContext.session.kernel;
                const future = kernel.requestExecute({{code, store_history: false}});
                let printed = '';
                future.onIOPub = message => {{ printed += message.content.text ?? '' }};
                const reply = await future.done;
                return [printed, reply.content];
            }}""",
            code,
        )
        assert reply["status"] == "ok", f"{reply.get('ename')}: {reply.get('evalue')}"
        return printed.strip()

    def screenshot_all(self, folder):
        """Save the whole notebook as 01.png, 02.png… in `folder`, one a windowful."""
        scroller = self.page.locator(".jp-Notebook .jp-WindowedPanel-outer")
        step = scroller.evaluate("view => view.clientHeight") - 60
        length = self.page.locator(".jp-Notebook .jp-WindowedPanel-viewport").bounding_box()
        paths = []
        for number, top in enumerate(range(0, int(length["height"]), step), start=1):
            scroller.evaluate("(view, top) => { view.scrollTop = top }", top)
            self.page.wait_for_timeout(200)
            paths.append(Path(folder, f"{number:02}.png"))
            scroller.screenshot(path=paths[-1])
        return paths


class Lab:
    """A JupyterLab serving `folder`, a copy of the lessons under `home`."""

    def __init__(self, browser, home):
        self.browser, self.home = browser, home
        self.folder = home / "lessons"
        self.progress = home / "domino-progress.json"
        self.pages = []  # to be closed with their notebooks
        self.kept = {}  # by theme and touch: loading JupyterLab takes longer than most tests
        self.folder.mkdir()
        settings = home / "config/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        (settings / "themes.jupyterlab-settings").write_text('{"adaptive-theme": true}')
        exposed = {"LabApp": {"expose_app_in_browser": True}}
        (home / "config/jupyter_lab_config.json").write_text(json.dumps(exposed))
        self.copy_lessons()
        self.start()

    def copy_lessons(self):
        """Make the served lessons and challenges equal to the course's own."""
        if SHIPPED.is_dir():
            private = shutil.ignore_patterns(".*", "domino-progress*")
            shutil.copytree(SHIPPED, self.folder, dirs_exist_ok=True, ignore=private)

    def start(self):
        """Start the server."""
        self.server = Server([sys.executable, "-m", "domino"], self.folder, self.home)

    def restart(self):
        """Close every notebook and start a new server; saved files and stars stay."""
        self.close_notebooks()
        while self.kept:
            self.kept.popitem()[1].context.close()
        self.server.stop()
        self.start()

    def page(self, **look):
        """A blank page, which is closed with the notebooks; `look` is as for `new_page`."""
        self.pages.append(new_page(self.browser, **look))
        return self.pages[-1]

    def address(self, name, step=None):
        """A link to a notebook, in a workspace of its own."""
        workspace = f"{self.server.url}/lab/workspaces/{uuid.uuid4().hex}"
        query = f"token={self.server.token}" + (f"&step={step}" if step else "")
        return f"{workspace}/tree/{name}.ipynb?{query}"

    def view(self, name, step=None, *, size=SCREENS["laptop"], **look):
        """One of the course's notebooks in the lesson view, live, on a page of its own."""
        page = self.page(size=size, **look)
        page.goto(self.address(name, step))
        return LessonView(page).wait(step)

    def view_cells(self, *cells, wide=True, size=SCREENS["laptop"], **look):
        """A new lesson, with a step for each of these code cells, after a press on Run."""
        name, steps = f"scratch-{uuid.uuid4().hex[:8]}", []
        for number, code in enumerate(cells, start=1):
            about = {"step": f"step-{number}", "tags": ["wide"] * wide}
            prose = f"## Step {number}\n\n" + "A lesson has a sentence or two here. " * 4
            steps += [new_markdown_cell(prose, metadata=about), new_code_cell(code)]
        self.write(name, steps)
        page = self.page(size=size, **look)
        page.goto(self.address(name))
        page.get_by_role("alert").get_by_role("button", name="Run the lesson").click()
        return LessonView(page).wait()

    def write(self, name, cells):
        """Put a notebook of these cells in the folder."""
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(new_notebook(cells=cells, metadata=metadata), self.folder / f"{name}.ipynb")

    def open(self, name, *, run=True, page=None, size=SIZE, reduced_motion="no-preference", **look):
        """Open and run "03-classic", say, as a notebook; `look` is a `theme` and `touch`.

        Later tests use the same page, so one that tampers with it brings its own `page`.
        """
        if page is None:
            key = (look.get("theme", "light"), look.get("touch", False))
            page = self.kept[key] = self.kept.get(key) or new_page(self.browser, **look)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion=reduced_motion)
        if page.url == "about:blank":
            page.add_init_script(AS_NOTEBOOK)
            page.goto(self.address(name))
        else:
            Notebook(page).command("docmanager:open", path=f"{name}.ipynb")
        page.wait_for_function(f"path => {PANEL}?.context?.path === path", arg=f"{name}.ipynb")
        notebook = Notebook(page)
        notebook.wait_for_kernel()
        page.evaluate("jupyterapp.shell.collapseLeft()")
        if run:
            notebook.run_all()
        return notebook

    def open_cells(self, *cells, **options):
        """Open and run a new notebook of these code cells."""
        name = f"scratch-{uuid.uuid4().hex[:8]}"
        self.write(name, [*map(new_code_cell, cells)])
        return self.open(name, **options)

    def close_notebooks(self):
        """Close every notebook and shut down every kernel."""
        for key, page in list(self.kept.items()):
            for other in page.context.pages[1:]:
                other.close()
            if not page.evaluate(CLOSE_TABS):
                self.pages.append(self.kept.pop(key))
        while self.pages:
            self.pages.pop().context.close()
        for session in self._ask("GET", "sessions").json():
            self._ask("DELETE", f"sessions/{session['id']}")

    def kernels(self):
        """The kernels that are running."""
        return self._ask("GET", "kernels").json()

    def _ask(self, method, path):
        with requests.Session() as api:
            api.trust_env = False
            api.headers["Authorization"] = f"token {self.server.token}"
            return api.request(method, f"{self.server.url}/api/{path}", timeout=PATIENCE)

    def start_afresh(self):
        """Close everything, forget the stars, rules and games, and undo saved changes."""
        self.close_notebooks()
        for file in [self.progress, *self.home.glob("my-rules-*")]:
            file.unlink(missing_ok=True)
        shutil.rmtree(self.home / ".domino-games", ignore_errors=True)
        self.copy_lessons()


@contextmanager
def lab_in(browser):
    """A `Lab` in a temporary folder."""
    with tempfile.TemporaryDirectory(prefix="domino-lab-", ignore_cleanup_errors=True) as home:
        lab = Lab(browser, Path(home).resolve())
        try:
            yield lab
        finally:
            lab.server.stop()


@contextmanager
def running_lab():
    """A `Lab` with a browser of its own, for scripts."""
    with launch() as browser, lab_in(browser) as lab:
        yield lab
