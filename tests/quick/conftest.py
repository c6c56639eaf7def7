import pytest

import ipyray


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """Opens the bytes of a file as a recording."""

    def run(data):
        (path := tmp_path_factory.mktemp("file") / "run.ipyray").write_bytes(data)
        return ipyray.replay(path)

    return run
