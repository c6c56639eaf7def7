import pandas as pd


def rows(frame, *columns, **where):
    """Tuples of plain values, with None for null, from the rows that match."""
    for column, value in where.items():
        frame = frame[frame[column].isna() if value is None else frame[column] == value]

    def plain(value):
        return None if pd.api.types.is_scalar(value) and pd.isna(value) else value

    found = [tuple(plain(row[c]) for c in columns) for row in frame.to_dict("records")]
    return [row[0] for row in found] if len(columns) == 1 else found


def one(frame, *columns, **where):
    found = rows(frame, *columns, **where)
    assert len(found) == 1, f"{len(found)} rows match {where}:\n{frame}"
    return found[0]
