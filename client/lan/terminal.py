"""LAN play with no window: the neutral server, and the AI in a seat."""

import logging
import signal
import time
from contextlib import suppress
from functools import partial

import click

from ai.levels import Level
from citadel.narration import explain
from citadel.pieces import Side
from client.commands.progress import warm_up
from client.lan import keeping
from client.lan.preferences import computer_name
from client.lan.visit import Visit
from net.addresses import Address
from net.client.bot import Bot
from net.failures import NetworkError
lazy from ai.player import Computer
lazy from net.server.service import Service, prepare_to_serve_many

note = partial(click.echo, err=True)


def serve(bind: str | None, port: int, password: str, *, announce: bool) -> None:
    """Serve until interrupted or terminated."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("net").setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    service = _listen(bind, port, password, computer_name() if announce else None)
    try:
        with suppress(KeyboardInterrupt):
            prepare_to_serve_many()
            click.echo(f"listening on {service.address}")
            while True:
                time.sleep(60)
    finally:
        service.stop()


def _listen(bind: str | None, port: int, password: str, name: str | None) -> Service:
    store_at = partial(keeping.journal, "server", bind)
    listen = partial(Service, bind, store_at=store_at, neutral=True, password=password, announce_as=name)
    # Any free port will do, so take one whose players are still trying to get back in.
    for old_port in keeping.ports_with_matches("server", bind) if port == 0 else ():
        with suppress(NetworkError):
            return listen(old_port)
    return listen(port)


def play_as_bot(
    address: Address,
    code: str,
    name: str,
    password: str,
    side: Side | None,
    level: Level,
    movetime: int | None,
) -> None:
    visit = Visit.join(address, code, name, password, side)
    try:
        _play(visit, level, movetime)
    finally:
        visit.suspend()


def _play(visit: Visit, level: Level, movetime: int | None) -> None:
    session = visit.session
    while not session.table:  # A refusal should not have to wait for the search to be compiled.
        visit.poll(note, wait=1)
        if session.ended and session.trouble:
            raise session.trouble
    if session.seat is None or session.welcome is None:
        raise click.UsageError("That code is for watching. A bot needs the code for playing.")
    note(f"Playing {session.seat.label}. The code for watching is {session.welcome.watch_code}.")
    warm_up()
    bot, told, online = Bot(session, Computer(level, movetime=movetime)), 0, True
    while not (outcome := bot.act()):
        visit.poll(note, wait=1)
        if session.online is not online and not session.ended:
            online = session.online
            note(f"{session.trouble.problem} Reconnecting." if session.trouble else "Reconnected.")
        if view := session.view:
            for index, turn in enumerate(view.turns[told:], told):
                click.echo(f"{turn.before.turn:3} {turn.side.label} {view.narration(index)}")
            told = view.ply
    visit.leave()
    click.echo(explain(outcome))
    click.echo(f"result {outcome}")
