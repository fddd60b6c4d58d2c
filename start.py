#!/usr/bin/env python3
"""Install the course into .venv, once, and open it.

python3 start.py              open the lessons in JupyterLab
python3 start.py test         run every check; further words go to pytest
python3 start.py COMMAND ...  run a `domino` command, such as present or print
"""

import contextlib
import hashlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path
from typing import Iterator, List

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What pip is asked for, part by part. Only a command that needs a later part waits for it.
PARTS = {
    "course": ["-r", "requirements.txt", "-e", "."],
    "site": ["-c", "requirements.txt", "-c", "requirements-dev.txt", "-e", ".[site]"],
    "test": ["-r", "requirements-dev.txt"],
}
UNFINISHED = "unfinished"


def succeeds(*words: str) -> bool:
    """Run the environment's Python in the checkout."""
    return subprocess.call([str(PYTHON), *words], cwd=ROOT) == 0


def stamp(part: str) -> Path:
    """The file that says what was last installed for a part, or that its install was cut short."""
    return VENV / f"installed-{part}"


def stamped(part: str) -> str:
    """What a part's stamp says, if it has one."""
    return stamp(part).read_text(encoding="utf-8") if stamp(part).is_file() else ""


def wanted(part: str) -> str:
    """A digest of all that decides what a part installs."""
    files = ["requirements.txt"] + (["requirements-dev.txt"] if part != "course" else [])
    return hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in files)).hexdigest()


def environment_works() -> bool:
    """Whether .venv was finished, in this very folder, with a Python that is still there."""
    if stamped("place") != str(ROOT) or stamped("course") in ("", UNFINISHED):
        return False
    try:
        return succeeds("-c", "")
    except OSError:
        return False


def make_environment() -> None:
    """Start from an empty .venv, since nothing in a half-made one can be trusted."""
    print(f"Making a virtual environment in {VENV}", flush=True)
    if stamp("place").exists():
        stamp("place").unlink()
    # A Python inside .venv is about to be deleted; use the one that it was made from.
    maker = getattr(sys, "_base_executable", sys.executable)
    if subprocess.call([maker, "-m", "venv", "--clear", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(
            "The virtual environment could not be made. On Debian or Ubuntu, "
            "run `sudo apt install python3-venv` and start again."
        )
    stamp("place").write_text(str(ROOT), encoding="utf-8")


def install(part: str) -> None:
    """Install a part unless it is up to date, showing pip's progress."""
    if stamped(part) == wanted(part):
        return
    print(f"Installing the packages for the {part}. This needs the internet, once.", flush=True)
    # pip takes a package that it had half unpacked for a whole one.
    again = ["--force-reinstall"] if stamped(part) == UNFINISHED else []
    stamp(part).write_text(UNFINISHED, encoding="utf-8")
    if not succeeds("-m", "pip", "install", "--disable-pip-version-check", *again, *PARTS[part]):
        sys.exit(
            "\nThe install did not finish; the cause is above. Check the internet connection "
            "and the free disk space, then run the same command again."
        )
    stamp(part).write_text(wanted(part), encoding="utf-8")


@contextlib.contextmanager
def only_installer() -> Iterator[None]:
    """Wait for any other start. SQLite's lock works on every system and ends with its process."""
    with contextlib.closing(sqlite3.connect(str(ROOT / ".venv.lock"), timeout=0)) as lock:
        told = False
        while True:
            try:
                lock.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if "locked" not in str(error):
                    raise
            if not told:
                print("Waiting for the install in another window...", flush=True)
                told = True
            time.sleep(1)
        yield


def prepare(parts: List[str]) -> None:
    """Make sure of .venv and these parts. Once they are there, nothing is written or fetched."""
    if environment_works() and all(stamped(part) == wanted(part) for part in parts):
        return
    with only_installer():
        if not environment_works():
            make_environment()
        for part in parts:
            install(part)


def test(pytest_words: List[str]) -> int:
    """Run every check, even after one fails, and name those that did."""
    checks = {
        "ruff": ["ruff", "check", "."],
        "ruff format": ["ruff", "format", "--check", "."],
        "mypy": ["mypy"],
        "challenges": ["domino", "check"],
        "unit tests and doctests": ["pytest", "--ignore=tests/browser"],
        "lessons": ["pytest", "--nbval", "--nbval-current-env", "lessons"],
        "browser tests": ["pytest", "tests/browser"],
    }
    if pytest_words:
        checks = {"pytest": ["pytest", *pytest_words]}
    failed = []
    for name, words in checks.items():
        print(f"\n=== {name} ===", flush=True)
        if not succeeds("-m", *words):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nNo check failed.")
    return 1 if failed else 0


def domino(words: List[str]) -> int:
    """Hand over to the `domino` command."""
    command = [str(PYTHON), "-m", "domino", *words]
    os.environ["DOMINO_COMMAND"] = f"{'py' if os.name == 'nt' else 'python3'} start.py"
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the command to answer
    return subprocess.call(command)


def main(words: List[str]) -> int:
    """Install what the command needs, then run it."""
    if sys.version_info < (3, 11):
        sys.exit(
            f"The course needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            "Get a newer one from https://www.python.org/downloads/"
        )
    if words[:1] in (["-h"], ["--help"]):
        print(__doc__, flush=True)
        if not environment_works():
            return 0
    try:
        prepare(["course", *(part for part in words[:1] if part in ("site", "test"))])
        return test(words[1:]) if words[:1] == ["test"] else domino(words)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command to carry on.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"The course could not be set up in {ROOT}: {error}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
