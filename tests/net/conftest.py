import pytest

from tests.net.lan import Lan
from tests.net.processes import Processes


@pytest.fixture
def lan():
    return Lan()


@pytest.fixture
def processes():
    with Processes() as processes:
        yield processes
