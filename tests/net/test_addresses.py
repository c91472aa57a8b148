import pytest

from net.addresses import DEFAULT_PORT, Address
from net.failures import NetworkError


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.0.2.7", "192.0.2.7", DEFAULT_PORT),
        (" 192.0.2.7:80\n", "192.0.2.7", 80),
        ("Attic.local", "attic.local", DEFAULT_PORT),
        ("::1", "::1", DEFAULT_PORT),
        ("[::1]", "::1", DEFAULT_PORT),
        ("[fd00::20]:9", "fd00::20", 9),
        ("fe80::1%eth0", "fe80::1%eth0", DEFAULT_PORT),
        ("[fe80::1%eth0]:9", "fe80::1%eth0", 9),
    ],
)
def test_an_address_is_read_as_typed_and_reads_back(typed, host, port):
    address = Address.parse(typed)
    assert address == Address(host, port) == Address.parse(str(address))


@pytest.mark.parametrize(
    "typed", ["", ":80", "a:0", "a:99999", "a:b", "a b", "http://a", "a@b", "[::1", "a..b"]
)
def test_what_is_no_address_is_refused_with_examples(typed):
    with pytest.raises(NetworkError, match=r"is not an address\. Give a name"):
        Address.parse(typed)
