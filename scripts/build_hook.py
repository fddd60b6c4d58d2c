"""A wheel carries each language's catalogues compiled, since it may be installed read-only."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from domino.locale.catalogues import compiled

        for number, po in enumerate(sorted(Path(self.root, "domino/locale").rglob("*.po"))):
            mo = Path(self.scratch.name, f"{number}.mo")
            mo.write_bytes(compiled(po))
            inside = po.relative_to(self.root).with_suffix(".mo").as_posix()
            build_data["force_include"][str(mo)] = inside

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
