"""Antomata's entry point: opens the window, or hands over to a headless command."""

import gc
import multiprocessing
import os
import signal
import sys


def main() -> int:
    multiprocessing.freeze_support()
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))  # An import may swallow the exception.
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    if sys.argv[1:] == ["--serve-methods"]:  # The executable is its own host for users' methods.
        from antomata.models.core.own.host import serve

        serve()
    from antomata import cli

    if getattr(sys, "frozen", False):
        from antomata.models.core.storage import cache_folder

        # PyInstaller names a new folder at each start, where matplotlib lists all fonts again.
        os.environ["MPLCONFIGDIR"] = str(cache_folder() / "matplotlib")

    arguments = cli.parse(sys.argv[1:])
    if arguments.command:
        status = cli.execute(arguments)
        gc.freeze()  # Python would search every module for garbage on its way out.
        return status

    from antomata.gui.shell.application import run

    return run(arguments.file)
