"""A site's own copy of Pyodide, in files that any web server sends and a school's filter passes."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from domino.errors import DominoError
from domino.text import N_, _

FOLDER = "static/pyodide"
LOCK = "pyodide-lock.json"
AT_START = ("micropip", "ipython")
# The kernel would fetch these for itself, by their own names, unless Pyodide has loaded them.
KERNEL_PACKAGES = ("piplite", "ipykernel", "pyodide-kernel")


def copy(release: Path, target: Path, wanted: tuple[str, ...]) -> list[str]:
    """Copy the runtime and the `wanted` packages. Returns those that it lacks."""
    try:
        lock = json.loads((release / LOCK).read_bytes())["packages"]
    except (OSError, ValueError, LookupError, TypeError):
        said = N_("{path} is not an unpacked Pyodide release: it has no usable pyodide-lock.json.")
        raise DominoError(said, path=release) from None
    present = {name for name, entry in lock.items() if (release / entry["file_name"]).is_file()}
    needed = [*AT_START]
    if not present.issuperset(needed):
        said = _("{path} is only Pyodide's core. The site needs the full release.", path=release)
        raise DominoError(said)
    needed += present.intersection(wanted)
    for name in needed:  # grows as dependencies are found
        needed += {each.lower().replace("_", "-") for each in lock[name]["depends"]} - {*needed}
    files = [*release.glob("pyodide[.-]*"), release / "python_stdlib.zip"]
    target.mkdir(parents=True)
    for file in files + [release / lock[name]["file_name"] for name in needed]:
        shutil.copyfile(file, target / file.name)
    return [name for name in wanted if name not in present]


def use_plain_endings(site: Path, kernel: dict[str, Any]) -> None:
    """Leave the site no need of .mjs or .whl files, and change the `kernel`'s settings to match.

    nginx has no type for the first, so browsers refuse them, and filters often block the second.
    """
    folder = site / FOLDER
    for module in list(folder.glob("*.mjs")):
        script = module.read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
        module.with_suffix(".js").write_bytes(script)
        module.unlink()
    kernel["pyodideUrl"] = f"./{FOLDER}/pyodide.js"

    lock = json.loads((folder / LOCK).read_bytes())
    for name in KERNEL_PACKAGES:
        wheel = next(site.glob(f"extensions/**/pypi/{name.replace('-', '_')}-*.whl"))
        shutil.copyfile(wheel, folder / wheel.name)
        lock["packages"][name] = {
            "name": name,
            "version": wheel.name.split("-")[1],
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "package_type": "package",
            "install_dir": "site",
            "imports": [],
            "depends": [],
        }
    for entry in lock["packages"].values():
        entry["file_name"] = plain_address(entry["file_name"])
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")

    options = kernel["loadPyodideOptions"]
    options["packages"] = [*KERNEL_PACKAGES, *options["packages"]]
    for wheel in [*folder.glob("*.whl"), *site.glob("wheels/*/*.whl")]:
        wheel.rename(wheel.with_suffix(".data"))


def plain_address(address: str) -> str:
    """Pyodide reads a wheel's name from the end of its address. What follows # is never sent."""
    if not address.endswith(".whl"):
        return address
    return f"{address.removesuffix('.whl')}.data#/{address.rpartition('/')[2]}"
