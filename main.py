"""Starts Antomata from a checkout, and in the standalone executable."""

import sys

from antomata.main import main

if __name__ == "__main__":
    sys.exit(main())
