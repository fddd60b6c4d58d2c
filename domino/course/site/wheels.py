"""Pack installed pure-Python packages as wheels for Pyodide.

Taking them from this environment needs no network, and gives each widget's Python the same
version as the JavaScript that JupyterLite copies from here.
"""

import hashlib
import re
import zipfile
from importlib import metadata, util
from pathlib import Path

LEFT_OUT = re.compile(
    r"""
    .*/(__pycache__|\.ipynb_checkpoints|tests)/
    | .*\.(pyc|pyd|pyi|so|ipynb|po)$
    | anywidget/(lab|nb)extension/                            # the page has its own copy
    | domino/course/(commands|jupyter/\w+|sheets)/            # for the `domino` command
    | pygments/lexers/(?!(__init__|_mapping|python|special)\.py)  # a traceback needs only these
    """,
    re.VERBOSE,
)
WHEEL = b"Wheel-Version: 1.0\nGenerator: domino\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def module_files(module: str) -> dict[str, bytes]:
    """An installed module's files, by their paths in a wheel."""
    spec = util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(module)
    origin = Path(spec.origin)
    if spec.submodule_search_locations is None:
        return {origin.name: origin.read_bytes()}
    root = origin.parent.parent
    paths = {path.relative_to(root).as_posix(): path for path in origin.parent.rglob("*")}
    kept = {name: path for name, path in paths.items() if not LEFT_OUT.match(name)}
    return {name: path.read_bytes() for name, path in kept.items() if path.is_file()}


def pack(name: str, files: dict[str, bytes], folder: Path) -> Path:
    """Write `files` as a wheel of the distribution `name`, with its metadata and licences."""
    installed = metadata.distribution(name)
    about = {
        path.name: path.read_binary()
        for path in installed.files or []
        if path.parts[0].endswith(".dist-info")
        and path.name.upper().startswith(("METADATA", "LICEN"))
    }
    return _write(f"{name.replace('-', '_')}-{installed.version}", files, about, folder)


def pack_empty(name: str, folder: Path) -> Path:
    """Write a wheel with nothing in it, which makes `name` count as installed."""
    about = {"METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 0\n".encode()}
    return _write(f"{name}-0", {}, about, folder)


def _write(stem: str, files: dict[str, bytes], about: dict[str, bytes], folder: Path) -> Path:
    """The wheel goes in a subfolder named for its contents, so no browser can cache a stale one."""
    about = about | {"WHEEL": WHEEL, "RECORD": b""}
    files = files | {f"{stem}.dist-info/{file}": content for file, content in about.items()}
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
    wheel = folder / digest / f"{stem}-py3-none-any.whl"
    wheel.parent.mkdir(parents=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return wheel
