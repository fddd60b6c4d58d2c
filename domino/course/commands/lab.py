"""`domino`: the lessons in JupyterLab, set up for a newcomer."""

import argparse
import warnings
from typing import Any

from domino.course.folder import FIRST_LESSON
from domino.course.jupyter import server

add_arguments = server.add_arguments


def before_saving(model: dict[str, Any], **_: Any) -> None:
    """Jupyter's `pre_save_hook`."""
    if model.get("type") == "notebook":
        server.drop_widgets(model["content"])


def run(args: argparse.Namespace) -> int:
    """Serve the learner's folder until they stop it."""
    port = server.choose_port(args.port, usual=8888)
    folder = server.ready_folder(args.folder)
    server.use_our_jupyter_files()
    from jupyterlab.labapp import LabApp

    token = server.new_token()
    page = f"/lab/tree/{FIRST_LESSON}"
    # On the command line these outrank the user's own Jupyter configuration.
    settings = {
        "IdentityProvider.token": token,
        "ServerApp.ip": server.LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.base_url": "/",
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": False,
        "ServerApp.allow_root": True,  # as in a container
        "ServerApp.answer_yes": True,  # one Ctrl+C stops it
        "ServerApp.log_level": "ERROR",
        "MappingKernelManager.transport_encryption": server.kernel_encryption(),
        "FileContentsManager.pre_save_hook": f"{__name__}.before_saving",
        "LanguageServerManager.autodetect": False,
        "LabApp.log_level": "ERROR",
        "LabApp.default_url": page,
        "LabApp.extension_manager": "readonly",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    with warnings.catch_warnings(record=True):  # Jupyter's parts warn about one another
        lab = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
    link = f"http://{server.LOOPBACK}:{lab.port}{page}?token={token}"
    server.make_ready(lab.web_app, folder, link, browser=not args.no_browser)
    lab.start()
    return 0
