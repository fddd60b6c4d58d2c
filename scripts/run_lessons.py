"""Execute lessons in place and clean them for commit: `python scripts/run_lessons.py [NAME...]`."""

import argparse
import hashlib
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from domino.challenges.syllabus import NOTEBOOKS, SHIPPED
from domino.language import as_language
from domino.locale.languages import ENGLISH, edition, languages
from scripts.editions import translate

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "file_extension": ".py", "mimetype": "text/x-python"},
}
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CELL_METADATA = ("jupyter", "readings", "step", "tags", "teaches")


def find_lessons(names, language=ENGLISH):
    """The notebooks named by a path or by the start of a lesson's name; all of them by default."""
    lessons = [SHIPPED / language.notebook(name) for name in NOTEBOOKS]
    found = []
    for name in names:
        matches = [path for path in lessons if path.name.startswith(name)]
        if not matches and not Path(name).is_file():
            sys.exit(f"There is no lesson called {name}.")
        found += matches or [Path(name)]
    return found if names else lessons


def written(path):
    """The notebook at `path`; or for a translated one, what it should be."""
    english, language = edition(path.name)
    notebook = nbformat.read(path.with_name(english), as_version=4)
    return notebook if language is ENGLISH else translate(notebook, english, language)


def execute(path):
    """That notebook, run from the top by a learner who has no stars yet."""
    notebook = written(path)
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=300,
        record_timing=False,
        coalesce_streams=True,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
    )
    with tempfile.TemporaryDirectory() as scratch:
        own = {"DOMINO_PROGRESS": str(Path(scratch, "domino-progress.json")), "DOMINO_LANG": ""}
        client.execute(cwd=str(path.parent), env=os.environ | own)
    return notebook


def clean(notebook):
    """Leave only what is the same on every run and every machine."""
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    seen = Counter()
    for cell in notebook.cells:
        if "outputs" in cell:
            for output in cell.outputs:
                output.get("data", {}).pop(WIDGET_VIEW, None)
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = nbformat.from_dict(
            {key: cell.metadata[key] for key in CELL_METADATA if cell.metadata.get(key)}
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="03, 03-classic, home or a path")
    parser.add_argument("--lang", type=as_language, help="only this edition; by default, each")
    args, failed = parser.parse_args(), False
    wanted = [args.lang] if args.lang else languages().values()
    for path in dict.fromkeys(path for each in wanted for path in find_lessons(args.names, each)):
        started = time.perf_counter()
        try:
            notebook = execute(path)
        except CellExecutionError as error:
            print(f"{path.name} failed, and is left as it was.\n{error}", file=sys.stderr)
            failed = True
            continue
        clean(notebook)
        path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
        seconds = time.perf_counter() - started
        print(f"{path.name}: {seconds:.1f} s, {path.stat().st_size / 1000:.0f} KB")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
