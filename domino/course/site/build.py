"""Builds the whole course as a static JupyterLite site."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import util
from pathlib import Path
from typing import Any

import nbformat

from domino.challenges.syllabus import SHIPPED
from domino.course.folder import CHALLENGES, FIRST_LESSON, course_files, fingerprint
from domino.course.jupyter.outline import INSTALL_CHECK
from domino.course.jupyter.server import JUPYTER_FILES, page_config
from domino.course.site import packages, runtime, wheels
from domino.drawing import render
from domino.errors import DominoError
from domino.language import VARIABLE
from domino.locale import catalogues
from domino.locale.languages import FOLDER as LOCALE
from domino.text import N_, _, language

BUILD_TOOLS = ("jupyterlite_core", "jupyterlite_pyodide_kernel")
# A kernel starts with these, packed from this computer's own.
AT_START = (
    "anywidget",
    "comm",
    "ipywidgets",
    "jinja2",
    "markupsafe",
    "psygnal",
    "pygments",
    "typing_extensions",
)
# packages.py fetches these later, in this order unless one is imported first.
LATER = ("numpy", "tqdm", "networkx", "pillow", "matplotlib", "pandas")
COMPILED = ("numpy", "pillow", "matplotlib", "pandas")  # so they are Pyodide's own
EXTENSIONS = {
    "domino-course",
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
}
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
# Pyodide looks for a wheel from the kernel's script, in extensions/@jupyterlite/NAME/static/.
SITE_FROM_KERNEL = "../../../.."
MARK = "domino-site.json"
HISTORY_PICTURES = SHIPPED.parent / "images/history"


def build(site: Path, *, pyodide: Path | None = None) -> list[str]:
    """Build the site, replacing an earlier one only once all went well. Returns any warnings."""
    if not all(map(util.find_spec, BUILD_TOOLS)):
        said = N_('Building a site needs the extra "site" of domino-course. Install it with: {pip}')
        pip = f'"{sys.executable}" -m pip install jupyterlite-core jupyterlite-pyodide-kernel'
        raise DominoError(said, pip=pip)
    earlier = _earlier_site(site)
    print(_("Building the site..."), flush=True)
    with tempfile.TemporaryDirectory(prefix="domino-site-") as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        missing = runtime.copy(pyodide, source / runtime.FOLDER, COMPILED) if pyodide else []
        editions = _copy_lessons(SHIPPED, source / "files")
        addresses = {}
        for name, wheel in _pack_wheels(SHIPPED, Path(scratch, "wheels")).items():
            address = f"{SITE_FROM_KERNEL}/{wheel.relative_to(scratch).as_posix()}"
            addresses[name] = runtime.plain_address(address) if pyodide else address
        _configure(source, editions, addresses, [name for name in LATER if name not in missing])
        _run_jupyterlite(source, built)
        shutil.move(Path(scratch, "wheels"), built)
        if pyodide:
            settings = json.loads((built / "jupyter-lite.json").read_bytes())
            kernel = settings["jupyter-config-data"]["litePluginSettings"][KERNEL]
            runtime.use_plain_endings(built, kernel)
            _write_json(built / "jupyter-lite.json", settings)
        _finish(built)
        _publish(built, site, earlier)
    warning = N_("That Pyodide has no {package}: lessons that need it will not run.")
    return [_(warning, package=name) for name in missing]


def _earlier_site(site: Path) -> list[Path]:
    """What an earlier build put in `site`. Anything else there, such as .git, is never touched."""
    if os.path.lexists(site) and not site.is_dir():
        raise DominoError("{path} is a file. The site needs a folder.", path=site)
    there = list(site.iterdir()) if site.exists() else []
    if all(path.name.startswith(".") for path in there):
        return []
    try:
        ours = json.loads((site / MARK).read_bytes())["built"]
        return [path for path in there if path.name in ours]
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        said = N_("{path} already holds other files. Name a new or empty folder for the site.")
        raise DominoError(said, path=site) from None


def _copy_lessons(course: Path, target: Path) -> dict[str, str]:
    """Copy the course, stamping each lesson with its edition. Returns the editions."""
    editions = {}
    for name in course_files(course):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if not name.endswith(".ipynb"):
            shutil.copyfile(course / name, target / name)
            continue
        # This joins each output's lines, where JupyterLite would put commas between them.
        notebook = nbformat.read(course / name, 4)  # type: ignore[no-untyped-call]
        notebook["metadata"]["domino_edition"] = editions[name] = fingerprint(course / name)
        notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python"}
        notebook["cells"] = [  # Its advice is of no use in a browser.
            cell
            for cell in notebook["cells"]
            if INSTALL_CHECK not in cell["metadata"].get("tags", [])
        ]
        _write_json(target / name, notebook)
    return editions


def _pack_wheels(course: Path, target: Path) -> dict[str, Path]:
    files = wheels.module_files("domino")
    for path in (*course.glob("*.toml"), *course.glob(CHALLENGES)):
        files[f"domino/lessons/{path.relative_to(course).as_posix()}"] = path.read_bytes()
    for path in HISTORY_PICTURES.glob("*.svg"):
        files[f"domino/images/history/{path.name}"] = path.read_bytes()
    for po in LOCALE.rglob("*.po"):  # in a checkout
        inside = po.relative_to(LOCALE).with_suffix(".mo").as_posix()
        files[f"domino/locale/{inside}"] = catalogues.compiled(po)
    libraries = [name for name in (*AT_START, *LATER) if name not in COMPILED]
    packed = {name: wheels.pack(name, wheels.module_files(name), target) for name in libraries}
    # The kernel insists on jedi, which is large. IPython completes names well enough without it.
    packed["jedi"] = wheels.pack_empty("jedi", target)
    return packed | {"domino-course": wheels.pack("domino-course", files, target)}


def _configure(
    source: Path, editions: dict[str, str], addresses: dict[str, str], later: list[str]
) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_PYTHON_VERSION

    ours = [address for name, address in addresses.items() if name not in later]
    installed = f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages"
    environment = {
        "PYTHONSTARTUP": f"{installed}/domino/course/site/startup.ipy",
        packages.LATER: json.dumps({name: addresses.get(name) for name in later}),
        VARIABLE: language().code,
    }
    # The usual address is spelt out for our extension to check. A Pyodide in the site replaces it.
    kernel = {
        "pyodideUrl": f"{PYODIDE_CDN_URL}/pyodide.mjs",
        # Ours come first, so that IPython takes our Pygments.
        "loadPyodideOptions": {"packages": [*ours, *runtime.AT_START], "env": environment},
    }
    settings = {
        "appName": _("Domino"),
        "dominoEditions": editions,
        "exposeAppInBrowser": True,
        "litePluginSettings": {KERNEL: kernel},
    }
    _write_json(
        source / "jupyter-lite.json",
        {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings},
    )
    overrides = JUPYTER_FILES / "labconfig/default_setting_overrides.json"
    shutil.copyfile(overrides, source / "overrides.json")


def _run_jupyterlite(source: Path, built: Path) -> None:
    from jupyter_core.paths import jupyter_path

    folders = [JUPYTER_FILES / "labextensions", *map(Path, jupyter_path("labextensions"))]
    extensions = [
        next(str(folder / name) for folder in folders if (folder / name).is_dir())
        for name in sorted(EXTENSIONS)
    ]
    build_settings = {
        "apps": ["lab"],
        "federated_extensions": extensions,
        "ignore_sys_prefix": ["federated_extensions", "icons"],  # but not its language packs
        "no_sourcemaps": True,
        "output_dir": str(built),
    }
    _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": build_settings})
    finished = subprocess.run(
        [sys.executable, "-m", "jupyterlite_core", "build"],
        cwd=source,
        env={**os.environ, "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if finished.returncode:
        log = finished.stdout[-2000:]
        raise DominoError("JupyterLite could not build the site:\n{log}", log=log)


def _finish(built: Path) -> None:
    """Send the site's address to the first lesson, and note which files are ours."""
    front_page = render("course/site/site.html", lesson=FIRST_LESSON, config=page_config())
    (built / "index.html").write_text(front_page, encoding="utf-8")
    (built / ".nojekyll").touch()  # or GitHub Pages leaves out names that begin with "_"
    _write_json(built / MARK, {"format": 1, "built": sorted(path.name for path in built.iterdir())})


def _publish(built: Path, site: Path, earlier: list[Path]) -> None:
    site.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(built / MARK, site / MARK)  # first, so that an interrupted copy can be redone
    for path in earlier:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    shutil.copytree(built, site, dirs_exist_ok=True)


def _write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, indent=1), encoding="utf-8")
