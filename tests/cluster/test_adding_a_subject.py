"""Follows "Adding a subject" in docs/contributing.md, in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = """
import json, os, ray, ipyray
ray.init(num_cpus=1, include_dashboard=False, object_store_memory=2**27)
with ipyray.watch() as monitor:
    snap = monitor.snapshot()
    replayed = ipyray.replay(monitor.save("run.ipyray", redact=True)).snapshot()
print(json.dumps({
    "lists_this_driver": [os.getpid() in set(x.workers.pid) for x in (snap, replayed)],
    "is_complete": snap.sources.query("table == 'workers'").complete.tolist(),
}))
"""


def test_the_guide_gives_a_frame_that_is_recorded_and_documented(tmp_path):
    for name in ("backends", "widgets", "src", "scripts", "docs"):
        ignored = shutil.ignore_patterns("node_modules", "images")
        shutil.copytree(ROOT / name, tmp_path / name, symlinks=True, ignore=ignored)
    guide = (ROOT / "docs" / "contributing.md").read_text()
    for name, code in re.findall(r'```\w+ title="(.*?)"\n(.*?)```', guide, re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code)
    (tmp_path / "backends/subjects/workers/__init__.py").touch()
    registry = tmp_path / "backends/subjects/registry.py"
    registry.write_text(registry.read_text().replace("SUBJECTS = [", 'SUBJECTS = ["workers",'))

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "src")}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, check=False
        )

    assert python("scripts/generate.py", "--check").returncode == 1
    assert python("scripts/generate.py").returncode == 0
    assert "### `workers`" in (tmp_path / "docs/frames.md").read_text()
    generated = tmp_path / "widgets/frontend/src/generated/tables.ts"
    assert "workers: Worker;" in generated.read_text()
    found = json.loads(python("-c", PROGRAM).stdout.splitlines()[-1])
    assert found == {"lists_this_driver": [True, True], "is_complete": [True]}
