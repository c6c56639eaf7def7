"""The view of tasks."""

from ipyray.widgets.views.view import View


class Tasks(View):
    """The cluster's tasks."""

    _name = "Tasks"
