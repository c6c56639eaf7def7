"""The view of actors."""

from ipyray.widgets.views.view import View


class Actors(View):
    """The cluster's actors."""

    _name = "Actors"
