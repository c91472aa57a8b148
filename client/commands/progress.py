"""Progress bars for the terminal."""

import time

import click
lazy from rich.console import Console
lazy from rich.progress import Progress

lazy from ai.warmup import Warmup, hindrance, is_warm


def progress_bar() -> Progress:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def warm_up() -> None:
    """On first launch, compile the search behind a progress bar."""
    if notice := hindrance():
        click.echo(notice, err=True)
    if is_warm():
        return
    warmup = Warmup()
    try:
        with progress_bar() as bar:
            task = bar.add_task("Compiling the search. This happens once.", total=1)
            while not warmup.done:
                bar.update(task, completed=warmup.progress)
                time.sleep(0.1)
    finally:
        warmup.cancel()
