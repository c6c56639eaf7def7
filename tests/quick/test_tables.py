"""A table's declaration is checked, so that no column can escape masking or redaction."""

import pytest

from ipyray.backends.core.columns import Code, Name
from ipyray.backends.core.row import Row, table


@pytest.mark.parametrize("annotation", [str, tuple[str, ...], list[Name], dict[Code, Name]])
def test_a_column_that_could_not_be_redacted_is_refused(annotation):
    with pytest.raises(TypeError, match=r"Thing\.text"):
        table("things", key=())(type("Thing", (Row,), {"__annotations__": {"text": annotation}}))


def test_a_key_must_be_a_column():
    with pytest.raises(TypeError, match="'thing_id'"):
        table("things", key=("thing_id",))(type("Thing", (Row,), {"__annotations__": {"n": int}}))
