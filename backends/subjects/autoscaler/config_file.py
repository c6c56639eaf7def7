"""Reads the autoscaler's configuration file, if the file is on this machine.

Both versions of the autoscaler read the file again in every round, but log the configuration only
when they start. So only the file shows later changes.
"""

import os
from pathlib import Path

import yaml

from ipyray.backends.core.changes import UNREADABLE
from ipyray.backends.core.limits import MAX_CONFIG_BYTES
from ipyray.backends.subjects.autoscaler.monitor_log import AutoscalerConfig, parse_config


def config_path(argument: str | None, logs_dir: Path) -> Path | None:
    """The file named on the autoscaler's command line, or None if it cannot be located."""
    if argument is None or not os.access(logs_dir, os.F_OK):
        return None
    # A relative path depends on where the autoscaler was started, and "~" on who started it.
    if argument.startswith("~/") and logs_dir.stat().st_uid == os.getuid():
        return Path(argument).expanduser()
    return Path(argument) if Path(argument).is_absolute() else None


class ConfigFile:
    def __init__(self, path: Path, logged: AutoscalerConfig) -> None:
        self.path, self.logged = path, logged
        self.config = logged
        """The latest valid configuration."""
        self._text: bytes | None = None
        self._valid = False

    def refresh(self) -> bool:
        """Read the file again. Return whether `config` now matches the file."""
        try:
            if not self.path.is_file():
                return False
            with self.path.open("rb") as file:
                text, modified_at = (
                    file.read(MAX_CONFIG_BYTES + 1),
                    os.fstat(file.fileno()).st_mtime,
                )
        except OSError:
            return False
        if text != self._text:
            self._text, config = text, self._parse(text)
            self._valid = config is not None
            if config is not None:
                self.config = config.with_resize_times(self.config, modified_at)
        return self._valid

    def _parse(self, text: bytes) -> AutoscalerConfig | None:
        if len(text) > MAX_CONFIG_BYTES:
            return None
        # Ray fills these in where the file leaves them out.
        defaults = {
            "cluster_name": self.logged.cluster_name,
            "max_workers": self.logged.max_workers,
        }
        try:
            config = parse_config(defaults | yaml.safe_load(text))
        except (yaml.YAMLError, *UNREADABLE):
            return None
        same_cluster = config.cluster_name == self.logged.cluster_name
        return config if same_cluster and config.provider == self.logged.provider else None
