"""`python -m hsdecode`."""

from hsdecode.cli import main

main()
