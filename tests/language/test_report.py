"""The class report, of pupils who write in Russian."""

from domino.course.cli import main
from tests.course.report.making import ANYA, SAMPLES, pupil, zipped
from tests.language.pseudo import english


def test_the_terminal_the_sheets_and_the_page(tmp_path, capsys, monkeypatch):
    looked = (SAMPLES / "progress-1-how.json").read_text(encoding="utf-8")
    texts = [ANYA, ANYA, pupil("Аня", "2"), ANYA.replace("Аня", "Боря"), "", "[]", ANYA[:99]]
    files = {str(name): text for name, text in enumerate(texts)} | {"7.zip": ""}
    files |= {"Вера/1": looked.replace("Ada", "Звезда").replace("Sums", "Суммы"), "Гоша/1": ""}
    monkeypatch.chdir(tmp_path)
    (tmp_path / "1.zip").write_bytes(zipped(files))
    (tmp_path / "2").write_text("Аня\nВера\nГоша\nДаша\n", encoding="utf-8")
    for options in ([], ["--names", "2"]):
        assert main(["report", "1.zip", *options]) == 0
        written = [file.read_text(encoding="utf-8") for file in tmp_path.glob("1-*")]
        told = " ".join([capsys.readouterr().out, *written])
        allowed = "domino-report-ideas.csv html zip 03-classic 07-muggins own"
        assert (len(written), english(told, allowed)) == (3, [])
