"""Where the program starts. It imports little, so that Ctrl-C and errors are handled from the first moment."""

import io
import os
import sys

from client import mishaps


def main() -> None:
    mishaps.take_charge()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A file's name need not be valid text.
    # The game does no large matrix work, so numpy's pool of threads would only cost time and memory to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Not lazily: if Ctrl-C cut that import short, the `except` clauses would begin it again.
    import click

    from client import commands

    try:
        sys.exit(commands.main(prog_name="citadel", standalone_mode=False))
    except click.ClickException as mistake:
        mistake.show()
        sys.exit(mistake.exit_code)
    except click.Abort as abort:  # Click's wrapping for both Ctrl-C and a stray EOFError.
        raise abort.__cause__ or KeyboardInterrupt from None


if __name__ == "__main__":
    main()
