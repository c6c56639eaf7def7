"""Where the built front end is."""

from pathlib import Path

BUNDLE = Path(__file__).parent / "static" / "views.js"
