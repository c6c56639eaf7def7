"""The view of failures."""

from ipyray.widgets.views.view import View


class Failures(View):
    """The cluster's failures."""

    _name = "Failures"
