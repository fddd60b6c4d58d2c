"""JupyterLab, set up for a newcomer: on loopback, behind a token, and quiet."""

import os
import secrets
from pathlib import Path
from typing import Any

FIRST_LESSON = "00-start-here.ipynb"
LOOPBACK = "127.0.0.1"
SETTINGS = Path(__file__).with_name("jupyter")
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def drop_widgets(notebook: dict[str, Any]) -> None:
    """Leave each widget's still picture: a saved view shows an error once its kernel is gone."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def before_saving(model: dict[str, Any], **_: Any) -> None:
    """Jupyter's `pre_save_hook`."""
    if model.get("type") == "notebook":
        drop_widgets(model["content"])


def open_lab(folder: Path, *, port: int | None = None, browser: bool = True) -> None:
    """Serve `folder` in JupyterLab until the learner stops it."""
    os.environ["JUPYTER_CONFIG_PATH"] = str(SETTINGS)
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    from jupyterlab.labapp import LabApp

    token = f"t{secrets.token_hex(24)}"
    page = f"/lab/tree/{FIRST_LESSON}"
    server = LabApp.initialize_server(
        [
            f"--ServerApp.ip={LOOPBACK}",
            f"--IdentityProvider.token={token}",
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.port={port or 8888}",
            f"--ServerApp.open_browser={browser}",
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            "--ServerApp.log_level=ERROR",
            f"--FileContentsManager.pre_save_hook={__name__}.before_saving",
            f"--LabApp.default_url={page}",
            "--LabApp.extension_manager=readonly",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
    )
    link = f"http://{LOOPBACK}:{server.port}{page}?token={token}"
    server.io_loop.add_callback(print, link, flush=True)
    server.start()
