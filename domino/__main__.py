"""`python -m domino` is the `domino` command."""

import sys

from domino.course.cli import main

if __name__ == "__main__":
    sys.exit(main())
