"""As much of a Pyodide release as npm and PyPI hold, so that the site can be tried offline.

That is the runtime, the kernel's pure-Python packages, and NumPy. It is not Matplotlib.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION


def with_dependencies(names, packages):
    names = {name.lower().replace("_", "-") for name in names}
    return names.union(*(with_dependencies(packages[name]["depends"], packages) for name in names))


def small_pyodide(cache):
    """A folder laid out as a release, downloaded into `cache` on first use."""
    release = cache / PYODIDE_VERSION
    if release.is_dir():
        return release
    fetch = [shutil.which("npm"), "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"]
    subprocess.run(fetch, cwd=cache, check=True)
    draft = cache / "package"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    with tarfile.open(cache / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for member in archive:
            if member.isfile():
                name = member.name.rpartition("/")[2]
                (draft / name).write_bytes(archive.extractfile(member).read())
    lock = json.loads((draft / "pyodide-lock.json").read_bytes())
    packages = lock["packages"]
    pure = with_dependencies(["micropip", "ipython"], packages)
    wanted = [f"{name}=={packages[name]['version']}" for name in pure] + ["numpy"]
    platform = f"pyemscripten_{lock['info']['abi_version']}_wasm32"
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--pre"]
    target = [
        "--only-binary=:all:",
        "--platform",
        platform,
        "--python-version",
        PYODIDE_PYTHON_VERSION,
    ]
    subprocess.run([*download, *target, "--dest", draft, *wanted], check=True)
    lock["packages"] = {}
    for wheel in draft.glob("*.whl"):
        name, version = wheel.name.lower().split("-")[:2]
        name = name.replace("_", "-")
        sha256 = hashlib.sha256(wheel.read_bytes()).hexdigest()
        changes = {"file_name": wheel.name, "version": version, "sha256": sha256}
        lock["packages"][name] = packages[name] | changes
    (draft / "pyodide-lock.json").write_text(json.dumps(lock))
    return draft.rename(release)
