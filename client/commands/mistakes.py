"""How a command tells its user that something they gave it cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from client.mishaps import is_closed_pipe


class Mistake(click.ClickException):
    """One plain message on standard error, and exit status 2."""

    exit_code = 2


@contextmanager
def refusing(*errors: type[Exception]) -> Iterator[None]:
    """Report these errors, and files that cannot be read or written, as mistakes."""
    try:
        yield
    except errors as error:
        raise Mistake(str(error)) from error
    except OSError as error:
        if is_closed_pipe(error):
            raise  # The command ends quietly when its reader has gone.
        raise Mistake(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from error
