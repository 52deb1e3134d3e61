"""At the executable's start: keep its libraries from the browsers and commands that it opens."""

import os

# The loader has read this variable already. A second copy of the program sets it up afresh.
os.environ.pop("LD_LIBRARY_PATH", None)
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
