import io
import threading

import pytest

from domino.chance import progress_bar as bar


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(("stream", "seen"), [(Terminal, True), (io.StringIO, False)])
def test_a_bar_shows_only_to_a_person(monkeypatch, stream, seen):
    monkeypatch.setattr("sys.stderr", screen := stream())
    monkeypatch.setattr(bar, "PATIENCE", 0)
    threads = threading.active_count()
    with bar.progress_bar(5, "hands") as progress:
        progress.update(5)
        assert threading.active_count() <= threads
    assert ("0/5" in screen.getvalue()) == seen
