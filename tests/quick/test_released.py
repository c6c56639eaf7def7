"""What worked with the first release still works. tests/recordings/README.md explains the data."""

import json

import pytest

from tests.recordings import describe_api, program
from tests.support.recordings import KEPT

RELEASED_API = json.loads((KEPT / "released_api.json").read_text())
RELEASED_RESULTS = json.loads((KEPT / "released_results.json").read_text())


@pytest.fixture(scope="module")
def api():
    return describe_api.describe()


@pytest.fixture(scope="module")
def results():
    return program.run()


@pytest.mark.parametrize(("name", "released"), RELEASED_API["attributes"].items())
def test_a_class_keeps_its_attributes(api, name, released):
    assert set(released) <= set(api["attributes"][name])


@pytest.mark.parametrize(("name", "released"), RELEASED_API["signatures"].items())
def test_every_call_that_worked_is_still_accepted(api, name, released):
    current = api["signatures"][name]
    positional = [x for x in released if x[1].startswith("POSITIONAL")]
    assert current[: len(positional)] == positional
    assert [x for x in released if x not in current] == []
    added = [x for x in current if x not in released]
    assert all(default is not None or kind.startswith("VAR") for _, kind, default in added)


@pytest.mark.parametrize(("name", "released"), RELEASED_API["frames"].items())
def test_a_frame_keeps_its_columns_with_their_positions_and_dtypes(api, name, released):
    assert api["frames"][name][: len(released)] == released


@pytest.mark.parametrize(("name", "released"), RELEASED_API["commands"].items())
def test_a_command_keeps_its_flags_and_their_defaults(api, name, released):
    current = api["commands"][name]
    assert [x for x in current if x in released] == released
    assert not any(is_required for _, is_required, _ in (x for x in current if x not in released))


@pytest.mark.parametrize("name", RELEASED_RESULTS)
def test_a_program_gets_the_results_that_the_release_gave(results, name):
    released = RELEASED_RESULTS[name]
    assert {key: results[name][key] for key in released} == released
