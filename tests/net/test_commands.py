"""`citadel serve` and `citadel join --bot`, over loopback."""

import re
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner

from citadel.pieces import Side
from client.commands import main
from net.addresses import Address
from net.client.session import Session
from net.messages import Ready, Reply, Request, Terms
from net.server.service import Service
from tests.net.lan import OPENING, hello
from tests.net.processes import CITADEL


def until(condition, *sessions):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, [session.trouble for session in sessions]
        for session in sessions:
            session.poll(wait=0.02)


def refusal(*arguments):
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, result.stdout) == (2, ""), result.output
    return result.stderr


@pytest.mark.slow
def test_two_bots_finish_a_game_though_the_server_and_then_one_of_them_is_killed(processes, home):
    server, address = processes.serve("--port", 0, "--password", "sesame")
    join = (
        *CITADEL,
        "join",
        address,
        "--code",
        "duel",
        "--password",
        "sesame",
        "--bot",
        "--level",
        4,
        "--side",
    )
    good, evil = processes.start(*join, "good"), processes.start(*join, "evil")
    opening = [good.stdout.readline() for _ in range(3)]
    server.kill()
    evil.kill()
    server.wait()
    server, again = processes.serve("--port", 0, "--password", "sesame")
    assert again == address
    evil = processes.start(*join, "evil")
    good_lines, evil_lines = opening + good.stdout.readlines(), evil.stdout.readlines()
    assert (good.wait(), evil.wait()) == (0, 0)
    assert re.fullmatch(r"result (good|evil|draw) [a-z]+ -?\d+\n", good_lines[-1])
    assert (len(good_lines), good_lines[-1]) == (len(evil_lines), evil_lines[-1])
    assert "Reconnected." in good.stderr.read()
    server.terminate()
    assert server.wait() == 0
    assert not list((home / "lan").iterdir())


def test_a_killed_server_loses_no_move_that_it_acknowledged(processes):
    server, address = processes.serve("--port", 0)
    where = Address.parse(address)
    good = Session(where, hello("Ann"))
    until(lambda: good.table, good)
    sessions = good, Session(where, hello("Bob"))
    for session in sessions:
        processes.callback(session.close, leave=False)
        until(lambda: session.table, session)  # noqa: B023
        session.send(Ready(Terms()))
    for ply, move in enumerate(OPENING):
        mover = sessions[ply % 2]
        until(lambda: mover.may_move, *sessions)  # noqa: B023
        mover.play(move)
    until(lambda: good.view.ply == len(OPENING), good)
    server.kill()
    until(lambda: not good.online, good)
    processes.serve("--port", where.port)
    until(lambda: good.game.records, good)
    assert good.game.records == tuple(OPENING)


@pytest.mark.parametrize(("bind", "typed"), [("127.0.0.1", "localhost"), ("::1", "[::1]")])
def test_a_name_or_an_ipv6_address_reaches_the_server_and_a_refusal_is_explained(bind, typed):
    if bind == "::1" and not socket.has_dualstack_ipv6():
        pytest.skip("this system has no IPv6")
    service = Service(bind, 0, lambda _: None, neutral=False, announce_as="Ann")
    address = f"{typed}:{service.address.port}"
    try:
        assert not service.is_announced
        assert "No match there has that code" in refusal("join", address, "--code", "NOPE", "--bot")
    finally:
        service.stop()
    assert f"{address} refused the connection" in refusal("join", address, "--code", "NOPE", "--bot")


def test_a_port_in_use_is_explained(processes):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        server = processes.start(*CITADEL, "serve", "--port", port)
        assert server.wait() == 2
    assert server.stderr.read().startswith(f"Error: Port {port} is already in use. Close")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["join", "--bot"], "needs an address"),
        (["join", "a b", "--code", "X", "--bot"], "is not an address"),
        (["join", "localhost", "--code", "X" * 33, "--bot"], "32 characters at most"),
        (["join", "localhost", "--level", "3"], "are for a --bot"),
        (["serve", "--password", " "], "may not be blank"),
        (["serve", "--bind", "nowhere"], "--bind"),
    ],
)
def test_a_mistake_on_the_command_line_is_named(arguments, words):
    assert words in refusal(*arguments)


def test_the_other_commands_do_not_load_the_network():
    code = "import sys, client.commands; sys.exit('twisted' in sys.modules)"
    assert subprocess.run([sys.executable, "-P", "-c", code]).returncode == 0


def test_the_client_in_the_protocols_manual_works(processes):
    manual = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text()
    service = Service(None, 0, lambda _: None, neutral=True)
    processes.callback(service.stop)
    evil = Session(service.address, hello("Bob", side=Side.EVIL))
    processes.callback(evil.close, leave=True)
    until(lambda: evil.table, evil)
    evil.send(Ready(evil.table.terms))
    example = manual.partition("```python\n")[2].partition("```")[0]
    client = processes.start(
        sys.executable, "-c", example, service.address.host, service.address.port, "code"
    )
    assert "'winner': 1, 'reason': 'resignation'" in client.stdout.read(), client.stderr.read()
    for kind in get_args(Request | Reply):
        assert {kind.__name__.lower(), *kind.__struct_fields__} <= set(re.findall(r"`(\w+)`", manual))
