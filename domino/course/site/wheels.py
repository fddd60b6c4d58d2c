"""Pack installed pure-Python packages as wheels for Pyodide.

Taking them from this environment needs no network, and gives each widget's Python the same
version as the JavaScript that JupyterLite copies from here.
"""

import hashlib
import zipfile
from importlib import metadata, util
from pathlib import Path

LEFT_OUT_FOLDERS = {"__pycache__", ".ipynb_checkpoints", "tests"}
LEFT_OUT_SUFFIXES = {".pyc", ".pyd", ".so", ".ipynb", ".pot"}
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
    paths = [path.relative_to(root) for path in origin.parent.rglob("*") if path.is_file()]
    return {
        path.as_posix(): (root / path).read_bytes()
        for path in paths
        if LEFT_OUT_FOLDERS.isdisjoint(path.parts) and path.suffix not in LEFT_OUT_SUFFIXES
    }


def pack(name: str, files: dict[str, bytes], folder: Path) -> Path:
    """Write `files` as a wheel of the distribution `name`, with its metadata and licences.

    The wheel goes in a subfolder named for its contents, so no browser can cache a stale one.
    """
    installed = metadata.distribution(name)
    stem = f"{name.replace('-', '_')}-{installed.version}"
    about = {
        path.name: path.read_binary()
        for path in installed.files or []
        if path.parts[0].endswith(".dist-info")
        and path.name.upper().startswith(("METADATA", "LICEN"))
    }
    about |= {"WHEEL": WHEEL, "RECORD": b""}
    files = files | {f"{stem}.dist-info/{file}": content for file, content in about.items()}
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
    wheel = folder / digest / f"{stem}-py3-none-any.whl"
    wheel.parent.mkdir(parents=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return wheel
