import os
import sys

import pytest

from client.worker import Worker
from tests.client.desktop import eventually


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups of this kind")
def test_a_signal_to_the_games_process_group_does_not_reach_the_child():
    groups, worker = [], Worker()
    try:
        worker.start(os.getpgrp, groups.append)
        eventually(worker.poll)
    finally:
        worker.stop()
    assert len(groups) == 1 and groups != [os.getpgrp()]
