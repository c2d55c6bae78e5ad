from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def served(qtbot):
    """Makes a phone's requests on a thread, while the window runs."""
    with ThreadPoolExecutor(1) as thread:

        def served(function, *arguments):
            answer = thread.submit(function, *arguments)
            qtbot.waitUntil(answer.done, timeout=60_000)
            return answer.result()

        yield served
