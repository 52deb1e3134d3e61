"""Starting and ending child processes."""

import subprocess
from contextlib import suppress

import psutil

NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""The creation flag that keeps Windows from opening a console for a child."""


def kill_descendants(process: psutil.Process) -> None:
    """Any of them may have ended already, as may the process itself."""
    with suppress(psutil.Error):
        for child in process.children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
