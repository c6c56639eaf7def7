"""The help of the command line."""

from ipyray._cli import status


def test_the_help_of_status_names_what_it_prints():
    subjects = "bundles", "tasks", "waiting", "failures", "Train", "Data", "Tune", "Serve", "LLM"
    assert [x for x in subjects if x not in status.__doc__] == []
