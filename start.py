#!/usr/bin/env python3
"""Install the course into .venv, once, and open it.

python3 start.py              open the lessons in JupyterLab
python3 start.py test         run every check; further words go to pytest
python3 start.py COMMAND ...  run a `domino` command, such as present or print
python3 start.py --lang ru    open them in Russian; a COMMAND takes --lang too
"""

import ast
import contextlib
import errno
import hashlib
import io
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Dict, Iterator, List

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
LONGEST_PATH = 170  # in characters, from ".venv" on: what the packages need, and a little more
# Stands in .venv for the checkout's package.
SIGNPOST = '''"""Written by start.py: the real package is in the folder that holds .venv."""
import os
import sys
from importlib import util

path = os.path.join(os.path.dirname(__file__), {way!r}, "domino", "__init__.py")
spec = util.spec_from_file_location(__name__, os.path.abspath(path))
sys.modules[__name__] = util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
'''


def _(message: str, **gaps: object) -> str:
    """A sentence in the language that was asked for. Babel is not installed yet to read it."""
    asked = re.findall(r"--lang[ =]([a-z]+)", " ".join(sys.argv).lower())
    code = (asked or [os.environ.get("DOMINO_LANG", "")])[-1][:2].lower()
    with contextlib.suppress(OSError, ValueError):
        text = (ROOT / f"domino/locale/{code}/LC_MESSAGES/domino.po").read_text(encoding="utf-8")
        entry = r'#: .*start\.py.*\n(?:#:.*\n)*msgid ((?:".*"\n)+)msgstr ((?:".*"\n)+)'
        ours = dict(ast.literal_eval("({}, {})".format(*pair)) for pair in re.findall(entry, text))
        message = ours.get(message) or message
    return message.format(**gaps)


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


def links_to_mend() -> Dict[Path, bytes]:
    """The files that lead from .venv to the checkout, if they are not yet as they should be.

    pip leaves only a .pth file with the checkout's full path. On Windows, Python 3.11 misreads
    that unless it is ASCII, so it is made relative. In iCloud, macOS hides the file and Python
    skips it, so there is a signpost too.
    """
    links = {}
    for packages in VENV.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"):
        way = os.path.relpath(ROOT, packages)
        links.update(dict.fromkeys(packages.glob("*domino_course.pth"), way.encode()))
        signpost = SIGNPOST.format(way=os.path.join(os.pardir, way))
        links[packages / "domino/__init__.py"] = signpost.encode()
    return {
        file: text for file, text in links.items() if not file.exists() or file.read_bytes() != text
    }


def mend_links() -> None:
    """Do this before .venv's Python next runs: with a misread .pth it may not even start."""
    for file, text in links_to_mend().items():
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(text)


def check_path_length() -> None:
    """Try the longest path now. Windows stops at 260 characters, unless it is told otherwise."""
    with tempfile.TemporaryDirectory(dir=ROOT) as scratch:
        half = "x" * ((LONGEST_PATH - len(Path(scratch).name)) // 2 - 1)
        try:
            Path(scratch, half).mkdir()
            Path(scratch, half, half).touch()
        except OSError as error:
            if error.errno not in (errno.ENAMETOOLONG, errno.ENOENT):  # Windows gives the second
                raise
            shorter = "C:\\domino" if os.name == "nt" else "~/domino"
            sys.exit(
                _(
                    "The path of {folder} is too long for this computer to install the course in "
                    "it. Move the folder to a shorter one, such as {shorter}, and start again.",
                    folder=ROOT,
                    shorter=shorter,
                )
            )


def make_environment() -> None:
    """Start from an empty .venv, since nothing in a half-made one can be trusted."""
    check_path_length()
    print(_("Making a virtual environment in {folder}", folder=VENV), flush=True)
    if stamp("place").exists():
        stamp("place").unlink()
    # A Python inside .venv is about to be deleted; use the one that it was made from.
    maker = getattr(sys, "_base_executable", sys.executable)
    if subprocess.call([maker, "-m", "venv", "--clear", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(
            _(
                "The virtual environment could not be made. On Debian or Ubuntu, "
                "run `sudo apt install python3-venv` and start again."
            )
        )
    stamp("place").write_text(str(ROOT), encoding="utf-8")


def install(part: str) -> None:
    """Install a part unless it is up to date, showing pip's progress."""
    if stamped(part) == wanted(part):
        return
    print(_("Installing packages. This needs the internet, once."), flush=True)
    # pip takes a package that it had half unpacked for a whole one.
    again = ["--force-reinstall"] if stamped(part) == UNFINISHED else []
    stamp(part).write_text(UNFINISHED, encoding="utf-8")
    done = succeeds("-m", "pip", "install", "--disable-pip-version-check", *again, *PARTS[part])
    mend_links()
    if not done:
        sys.exit(
            "\n"
            + _(
                "The install did not finish; the cause is above. Check the internet connection "
                "and the free disk space, then run the same command again."
            )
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
                print(_("Waiting for the install in another window..."), flush=True)
                told = True
            time.sleep(1)
        yield


def prepare(parts: List[str]) -> None:
    """Make sure of .venv and these parts. Once they are there, nothing is written or fetched."""
    installed = all(stamped(part) == wanted(part) for part in parts)
    if installed and not links_to_mend() and environment_works():
        return
    with only_installer():
        mend_links()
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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a log file's encoding may lack some letters
    if sys.version_info < (3, 11):
        sys.exit(
            _(
                "The course needs Python 3.11 or later, and this is {version}. "
                "Get a newer one from https://www.python.org/downloads/",
                version=sys.version.split()[0],
            )
        )
    if words[:1] in (["-h"], ["--help"]):
        print(__doc__, flush=True)
        if not environment_works():
            return 0
    try:
        command = re.sub(r"^--lang[ =]\S+", "", " ".join(words)).split()[:1]
        prepare(["course", *(part for part in command if part in ("site", "test"))])
        return test(words[1:]) if words[:1] == ["test"] else domino(words)
    except KeyboardInterrupt:
        sys.exit("\n" + _("Stopped. Run the same command to carry on."))
    except (OSError, sqlite3.Error) as error:
        sys.exit(_("The course could not be set up in {folder}: {error}", folder=ROOT, error=error))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
