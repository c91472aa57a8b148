"""Commands for LAN play."""

from collections.abc import Callable
from ipaddress import ip_address

import click

from ai.levels import DEFAULT_LEVEL, LEVELS, TOP_LEVEL
from citadel.pieces import Side
from client.commands.mistakes import refusing
from client.commands.window import open_title
from net.addresses import DEFAULT_PORT, LOOPBACK, Address
from net.failures import NetworkError
from net.text import LONGEST_CODE, LONGEST_NAME, LONGEST_PASSWORD, plain
lazy from client.lan import terminal
lazy from client.lan.entering import host_or_resume
lazy from client.lan.screens.menu import LanMenu
lazy from client.lan.terminal import play_as_bot
lazy from client.storage import StorageError
lazy from client.ui.app import App


def _words(longest: int) -> Callable[[str], str]:
    def text(typed: str) -> str:
        if len(words := plain(typed)) > longest:
            raise ValueError(f"it may have {longest} characters at most.")
        if not words:  # Most likely an unset shell variable, which must not leave a server open.
            raise ValueError("it may not be blank.")
        return words

    return text


def _interface(typed: str) -> str:
    return LOOPBACK if typed == "localhost" else str(ip_address(typed.strip("[]")))


PORT = click.IntRange(0, 65535)
name_option = click.option("--name", type=_words(LONGEST_NAME), help="What the others call you.")


@click.command()
@click.option("--bind", type=_interface, metavar="ADDRESS", help="Listen on this address only, not on all.")
@click.option("--port", type=PORT, default=DEFAULT_PORT, show_default=True, help="0 picks a free one.")
@click.option("--password", type=_words(LONGEST_PASSWORD), metavar="WORD", help="Keep out all who lack it.")
@click.option("--no-announce", is_flag=True, help="Stay out of the list on the join screen.")
def serve(bind: str | None, port: int, password: str | None, no_announce: bool) -> None:
    """Referee many matches, with no window.

    A code names a match, which is made by the first player to give it.
    """
    with refusing(NetworkError, StorageError):
        terminal.serve(bind, port, password or "", announce=not no_announce)


@click.command()
@click.option(
    "--port", type=PORT, help=f"0 picks a free one. Otherwise as in the settings: at first {DEFAULT_PORT}."
)
@name_option
def host(port: int | None, name: str | None) -> None:
    """Open a match to the LAN, or resume the one that was left unfinished."""

    def open_lobby(app: App) -> None:
        host_or_resume(app, name or "", port)

    open_title(open_lobby)


@click.command()
@click.argument("address", metavar="[ADDRESS[:PORT]]", required=False)
@click.option("--code", type=_words(LONGEST_CODE), metavar="CODE", help="From the host's screen.")
@click.option("--watch", is_flag=True, help="Be a spectator. That takes the code for watching.")
@click.option("--password", type=_words(LONGEST_PASSWORD), metavar="WORD", help="If the server has one.")
@name_option
@click.option("--side", type=click.Choice(Side, case_sensitive=False), help="Play this side or not at all.")
@click.option("--bot", is_flag=True, help="Seat the AI, with no window, for one game.")
@click.option("--level", type=click.IntRange(1, len(LEVELS)), help="How well the bot plays.")
@click.option("--movetime", type=click.IntRange(1), metavar="MS", help="The bot's time for a move.")
def join(
    address: str | None,
    code: str | None,
    watch: bool,
    password: str | None,
    name: str | None,
    side: Side | None,
    bot: bool,
    level: int | None,
    movetime: int | None,
) -> None:
    """Join a match on the LAN. With no address, choose from those that are found."""
    with refusing(NetworkError):
        where = Address.parse(address) if address else None
        if bot:
            if not (where and code) or watch:
                raise click.UsageError("--bot needs an address and a --code, and cannot --watch.")
            strength = LEVELS[level - 1] if level else TOP_LEVEL if movetime else DEFAULT_LEVEL
            play_as_bot(
                where, code, name or f"{strength.name} (AI)", password or "", side, strength, movetime
            )
            return
    if level or movetime:
        raise click.UsageError("--level and --movetime are for a --bot.")

    def open_menu(app: App) -> None:
        menu = LanMenu(app, name or "", str(where or ""), code or "", password or "", side=side, watch=watch)
        app.push(menu)
        if where and code:
            menu.join()

    open_title(open_menu)


COMMANDS: list[click.Command] = [host, join, serve]
