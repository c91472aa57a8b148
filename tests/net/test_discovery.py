"""Discovery, which is only ever switched on inside network namespaces that these tests make."""

import json
import shutil
import subprocess
import sys
from ipaddress import IPv4Interface

import pytest
from twisted.internet.task import Clock

from net import discovery
from net.addresses import Address
from net.discovery import FORGET_AFTER, Beacon, Search, Seeker
from net.messages import VERSION, Here, Seek
from net.wire import encode

ANN = Here(VERSION, "a" * 32, "Ann", 5000, neutral=False, locked=False)

# Looks until it has found two hosts and heard two more rounds of answers, then joins each by what it found.
GUEST = """
import json, time
from net.client.session import Session
from net.discovery import Search
from net.messages import Hello

search, deadline = Search(), time.monotonic() + 60
while len(search.found) < 2 and time.monotonic() < deadline:
    time.sleep(0.05)
time.sleep(2)
answers = []
for found in search.found:
    session = Session(found.address, Hello(1, "Bob", "CODE", "b" * 32))
    while not (session.welcome or session.ended):
        session.poll(wait=1)
    answers.append([found.address.port, found.here.locked, session.trouble and session.trouble.cause])
print(json.dumps(sorted(answers)))
"""


class Datagrams:
    """A UDP transport that sends nothing."""

    def __init__(self):
        self.sent = []

    def write(self, data, address):
        self.sent.append((data, address))

    def setBroadcastAllowed(self, allowed):
        pass


@pytest.fixture
def two_networks(monkeypatch):
    networks = [IPv4Interface("192.0.2.1/24"), IPv4Interface("198.51.100.1/24")]
    monkeypatch.setattr(discovery, "own_networks", lambda: networks)


def test_a_host_is_listed_once_and_follows_the_address_that_still_works(two_networks):
    clock, transport = Clock(), Datagrams()
    seeker = Seeker(clock)
    seeker.makeConnection(transport)
    assert {address[0] for _, address in transport.sent} == {"192.0.2.255", "198.51.100.255"}
    for host in ("192.0.2.7", "198.51.100.7"):
        seeker.datagramReceived(encode(ANN), (host, 1))
    seeker.datagramReceived(b"\xc1 noise", ("192.0.2.9", 1))
    assert [found.address for found in seeker.found] == [Address("192.0.2.7", 5000)]
    clock.advance(FORGET_AFTER)
    assert seeker.found == ()
    seeker.datagramReceived(encode(ANN), ("198.51.100.7", 1))
    assert [found.address.host for found in seeker.found] == ["198.51.100.7"]


def test_a_host_answers_only_seekers_on_the_network_that_it_serves_and_not_without_limit(two_networks):
    beacon, transport = Beacon(Clock(), ANN, bound_to="192.0.2.1"), Datagrams()
    beacon.makeConnection(transport)
    beacon.datagramReceived(encode(ANN), ("192.0.2.7", 1))
    for host in ("203.0.113.7", "198.51.100.7", "192.0.2.7"):
        beacon.datagramReceived(encode(Seek(VERSION)), (host, 1))
    assert transport.sent == [(encode(ANN), ("192.0.2.7", 1))]
    for _ in range(1000):
        beacon.datagramReceived(encode(Seek(VERSION)), ("192.0.2.7", 1))
    assert len(transport.sent) <= discovery.ANSWERS.burst


def test_when_confined_there_is_no_discovery():
    assert not Search().is_on
    assert not Beacon(Clock(), ANN, bound_to=None).start()


@pytest.fixture
def two_computers(processes):
    """Command prefixes for two namespaces, joined to each other by two cables and to nothing else."""
    if not all(map(shutil.which, ["unshare", "nsenter", "ip"])):
        pytest.skip("network namespaces need Linux, with util-linux and iproute2")

    def namespace(*unshare):
        holder = processes.start(*unshare, "sh", "-c", "echo ready; exec cat")
        if not holder.stdout.readline():
            pytest.skip(f"this user may not make network namespaces: {holder.stderr.read()}")
        return holder.pid, [
            "nsenter",
            "--target",
            str(holder.pid),
            "--user",
            "--net",
            "--preserve-credentials",
        ]

    def ip(computer, *lines):
        subprocess.run([*computer, "ip", "-batch", "-"], input="\n".join(lines), text=True, check=True)

    _, host = namespace("unshare", "--map-root-user", "--net")
    pid, guest = namespace(*host, "unshare", "--net")
    for number in (0, 1):
        ip(host, f"link add cable{number} type veth peer name cable{number} netns {pid}")
        for last, computer in enumerate((host, guest), 1):
            address = f"address add 10.7.{number}.{last}/24 broadcast + dev cable{number}"
            ip(computer, address, f"link set cable{number} up", "link set lo up")
    return [[*computer, "env", "-u", "CITADEL_NETWORK"] for computer in (host, guest)]


@pytest.mark.slow
def test_hosts_are_found_across_namespaces_once_each(processes, two_computers):
    host, guest = two_computers
    processes.serve("--port", 5001, within=host)
    processes.serve("--port", 5002, "--password", "sesame", within=host)
    processes.serve("--port", 5003, "--no-announce", within=host)
    out, errors = processes.start(*guest, sys.executable, "-P", "-c", GUEST).communicate()
    assert json.loads(out) == [[5001, False, None], [5002, True, "wrong_password"]], errors
