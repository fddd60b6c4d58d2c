import mimetypes
import os
import re
import socket
import subprocess
import sys
import threading

import pytest
import requests

from domino.course.cli import COMMANDS, main
from domino.course.folder import FIRST_LESSON, RECORD
from domino.course.jupyter import server
from domino.course.site import build as site


def python(*words, **environment):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, capture_output=True, env={**os.environ, **environment})


def refusal(capsys, *words):
    assert main([str(word) for word in words]) == 1
    (sentence,) = capsys.readouterr().err.splitlines()
    return sentence


def test_help_lists_every_command_and_loads_nothing_heavy():
    shown = python("-X", "importtime", "-m", "domino", "--help")
    assert shown.returncode == 0
    assert all(f"    {name} ".encode() in shown.stdout for name in COMMANDS)
    assert not any(name in shown.stderr for name in (b"numpy", b"jupyter", b"tornado"))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"usage: domino {name}" in capsys.readouterr().out


def test_a_mistyped_command_gets_a_suggestion(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["presnet"])
    assert "Did you mean present?" in capsys.readouterr().err


def test_a_console_that_cannot_show_a_name_still_gets_the_sentence(tmp_path):
    (tmp_path / "Маша").touch()
    shown = python("-m", "domino", "--folder", tmp_path / "Маша", PYTHONIOENCODING="cp1252")
    assert shown.returncode == 1
    assert shown.stderr.strip().endswith(b"???? is a file. The lessons need a folder.")


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "notes.txt").touch()
    assert "notes.txt" in refusal(capsys, "update", "--folder", tmp_path / "notes.txt" / "inside")


def test_one_wrong_name_resets_nothing(tmp_path, capsys):
    assert "no lesson '99'" in refusal(capsys, "reset", "0", "99", "--folder", tmp_path)
    assert not any(tmp_path.iterdir())


def test_a_mistyped_folder_is_not_reset_into_being(tmp_path, capsys):
    assert "no lessons in" in refusal(capsys, "reset", "3", "--folder", tmp_path / "typo")
    assert not (tmp_path / "typo").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Links and ~name are POSIX's.")
def test_odd_paths_get_no_traceback(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").symlink_to("loop")
    for words in (["update", "--folder"], ["reset", "3", "--folder"], ["site"]):
        assert "loop is a file" in refusal(capsys, *words, "loop")
    assert "not an unpacked" in refusal(capsys, "site", "www", "--pyodide", "~nobody-here/a")
    assert main(["update", "--folder", "~nobody-here/a"]) == 0
    assert (tmp_path / "~nobody-here/a" / FIRST_LESSON).is_file()  # as a shell reads it


@pytest.mark.parametrize("command", ["open", "present"])
def test_a_busy_or_impossible_port_is_refused(command, tmp_path, capsys):
    with socket.create_server((server.LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        said = refusal(capsys, command, "--folder", tmp_path, "--port", port)
        assert f"Port {port} is in use" in said
    assert "no port 70000" in refusal(capsys, command, "--folder", tmp_path, "--port", 70000)


def test_lessons_that_cannot_be_updated_still_open(tmp_path, capsys):
    (tmp_path / FIRST_LESSON).write_text("{}")
    (tmp_path / RECORD).mkdir()
    assert server.ready_folder(tmp_path) == tmp_path.resolve()
    assert "were not updated" in capsys.readouterr().out


def test_without_its_tools_site_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, site.BUILD_TOOLS[1], None)
    said = refusal(capsys, "site", tmp_path)
    assert "pip install jupyterlite-core jupyterlite-pyodide-kernel" in said


def test_a_site_is_tried_with_true_file_types_whatever_the_computer_says(
    tmp_path, capsys, monkeypatch
):
    types = {"a.js": "text/javascript", "a.mjs": "text/javascript", "a.wasm": "application/wasm"}
    mimetypes.init()
    for file in types:
        monkeypatch.setitem(mimetypes.types_map, file[1:], "text/plain")
        (tmp_path / file).touch()
    assert mimetypes.guess_type("a.js")[0] == "text/plain"
    sent = {}

    def visit_then_stop(web):
        link = re.search(r"Try it at (http://127.0.0.1:\d+/) ", capsys.readouterr().out)[1]
        with requests.Session() as browser:
            browser.trust_env = False
            for file in types:
                threading.Thread(target=web.handle_request).start()
                sent[file] = browser.get(link + file).headers
        raise KeyboardInterrupt

    monkeypatch.setattr("domino.course.commands.site.build", lambda *_, **__: [])
    monkeypatch.setattr("http.server.ThreadingHTTPServer.serve_forever", visit_then_stop)
    main(["site", str(tmp_path), "--serve"])
    assert {file: headers["Content-Type"] for file, headers in sent.items()} == types
    assert sent["a.js"]["Cache-Control"] == "no-cache"


def test_a_site_is_not_built_over_other_files(tmp_path, capsys):
    (tmp_path / "index.html").write_text("the school's page")
    assert "already holds other files" in refusal(capsys, "site", tmp_path)
    assert "is a file" in refusal(capsys, "site", tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "the school's page"


def test_a_folder_that_is_not_a_whole_pyodide_is_refused(tmp_path, capsys):
    words = ["site", tmp_path / "site", "--pyodide", tmp_path]
    assert "not an unpacked Pyodide release" in refusal(capsys, *words)
    (tmp_path / "pyodide-lock.json").write_text('{"packages": {"jedi": {"file_name": "j.whl"}}}')
    assert "needs the full release" in refusal(capsys, *words)
    assert not (tmp_path / "site").exists()
