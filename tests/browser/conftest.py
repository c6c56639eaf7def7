from pathlib import Path

import pytest

SETUP = f"""
import sys; sys.path.append({str(Path(__file__).parents[2])!r})
import ipyray, ipywidgets
from tests.support import staged
"""


@pytest.fixture
def tab(lab):
    """A new notebook, in which no error may be logged and no outside host asked."""
    with lab.notebook(SETUP) as opened:
        yield opened
        assert (opened.errors, opened.outside) == ([], [])
