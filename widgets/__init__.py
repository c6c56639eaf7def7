"""The views. Python decides what is true; the browser, in `frontend/`, decides what is shown."""
