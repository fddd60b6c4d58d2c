"""`domino`: the lesson view, in a JupyterLab that is set up for a newcomer."""

import argparse
import warnings
from pathlib import Path
from urllib.parse import quote

from domino.course.commands import update
from domino.course.folder import FIRST_LESSON
from domino.course.jupyter import server
from domino.text import _, language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of a command that starts a server."""
    update.add_arguments(parser)
    parser.add_argument("--no-browser", action="store_true", help=_("only print the link"))
    parser.add_argument("--port", type=int, metavar="N", help=_("default: the first one free"))


def run(args: argparse.Namespace) -> int:
    """Serve the learner's folder until they stop it."""
    port = server.choose_port(args.port, usual=8888)
    first = language().notebook(FIRST_LESSON)
    serve(server.ready_folder(args.folder), first, port, browser=not args.no_browser)
    return 0


def serve(
    folder: Path, first: str, port: int, *, browser: bool, projector: Path | None = None
) -> None:
    """Run JupyterLab on the `first` notebook. A `projector` has its own folder of settings."""
    token = server.prepare()
    from jupyterlab.labapp import LabApp

    from domino.course.jupyter import door

    page = f"/lab/tree/{quote(first)}"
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
        "MappingKernelManager.transport_encryption": server.KERNEL_ENCRYPTION,
        "LanguageServerManager.autodetect": False,
        "LabApp.log_level": "ERROR",
        "LabApp.default_url": page,
        "LabApp.extension_manager": "readonly",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    if projector:
        settings |= {"LabApp.user_settings_dir": projector, "LabApp.workspaces_dir": projector}
    with warnings.catch_warnings(record=True):  # Jupyter's parts warn about one another
        lab = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
    asked = f"lang={language().code}&" if server.is_language_asked() else ""
    link = f"http://{server.LOOPBACK}:{lab.port}{page}?{asked}token={token}"
    config = server.page_config() | {"dominoProjector": bool(projector)}
    lab.web_app.settings.setdefault("page_config_data", {}).update(config)
    door.make_ready(lab.web_app, folder, link, browser=browser)
    lab.start()
