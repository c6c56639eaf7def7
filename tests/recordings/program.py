"""A user's program, written for the first release. It must keep working without any edit.

It prints its results as JSON. See README.md here.
"""

import json
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

import ipyray

HERE = Path(__file__).parent
FRAMES = (  # noqa: SIM905
    "resources node_resources nodes devices node_types node_type_resources instances jobs "
    "placement_groups bundles bundle_resources actors actor_resources demands train_runs "
    "train_attempts train_workers train_gpus train_costs train_phases llm_processors sources"
).split()
VIEWS = "ResourceUsage", "NodeTypes", "BundleMap", "TrainTimeline", "LLMProcessors", "Waiting"
REQUESTS = {
    "one CPU": ([{"CPU": 1}], "PACK"),
    "four GPUs on a node": ([{"GPU": 1}] * 4, "STRICT_PACK"),
    "three nodes with a GPU": ([{"GPU": 1}] * 3, "STRICT_SPREAD"),
    "a hundred GPUs": ([{"GPU": 100}], "PACK"),
}


def by_column(frame):
    rows = json.loads(frame.to_json(orient="records", date_format="iso", date_unit="us"))
    return {name: [row[name] for row in rows] for name in frame.columns}


def verdicts(**where):
    answers = {name: ipyray.will_fit(*request, **where) for name, request in REQUESTS.items()}
    return {k: [bool(x), x.reason, x.scaling, x.resource, x.new_nodes] for k, x in answers.items()}


def look_at(path, folder):
    replay = ipyray.replay(path)
    seconds = (replay.end - replay.start).total_seconds()
    yield "replay", {"start": replay.start.isoformat(), "end": replay.end.isoformat()}
    for label, at in {"start": 0, "middle": seconds / 2, "end": None}.items():
        snap = pickle.loads(pickle.dumps(replay.snapshot(at=at)))
        yield f"snapshot at {label}", {"time": snap.time.isoformat(), "summary": snap.summary()}
        for question in (ipyray.explain, ipyray.unused):
            answer = question(snap).drop(columns=["message", "fix"])
            yield f"{question.__name__} at {label}", by_column(answer)
        yield f"will_fit at {label}", verdicts(cluster=snap)
    for name in FRAMES:
        yield name, by_column(getattr(ipyray.snapshot(path), name))
    for name in ("resources", "node_resources", "nodes", "devices", "node_types"):
        history = replay.history(name)
        totals = history.select_dtypes("float").sum().round(3).to_dict()
        yield (
            f"history of {name}",
            {"rows": len(history), "span": str(history.span.sum()), **totals},
        )
    for name in VIEWS:
        view = getattr(ipyray, name)(replay)
        figure = type(view.figure()).__name__
        yield name, {"rows": len(view.frame), "selection": view.selection, "figure": figure}
        view.close()
    for label, flags in {"copy": {}, "redacted copy": {"redact": True}}.items():
        copy = ipyray.replay(replay.save(folder / "copy.ipyray", overwrite=True, **flags))
        names = list(copy.snapshot().nodes.name)
        yield label, {"end": copy.end.isoformat(), "rows": len(copy.history()), "nodes": names}
    part = ipyray.replay(path, start=seconds / 4, end=-seconds / 4)
    yield "part", {"rows": len(part.history()), "summary": part.snapshot().summary()}
    page = ipyray.report(part, folder / "report.html", overwrite=True).read_text(encoding="utf-8")
    yield "report", {"title": page.partition("<title>")[2].partition("</title>")[0]}


def command(*arguments):
    code = "from ipyray._cli import main; main()"
    return json.loads(subprocess.check_output([sys.executable, "-c", code, *arguments]))


def run():
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in ("v1", "v1-constructed"):
            found = look_at(HERE / f"{name}.ipyray", Path(folder))
            results |= {f"{name}: {key}": values for key, values in found}
    results["read_spec"] = by_column(ipyray.read_spec(HERE / "cluster.yaml"))
    results["will_fit on a spec"] = verdicts(spec=HERE / "cluster.yaml")
    status = command("status", HERE / "v1.ipyray", "--json")
    results["status --json"] = {k: len(x) if isinstance(x, list) else x for k, x in status.items()}
    why = command("why", HERE / "v1.ipyray", "--json")
    results["why --json"] = {name: [row["reason"] for row in rows] for name, rows in why.items()}
    return results


if __name__ == "__main__":
    print("{\n" + ",\n".join(f'"{k}": {json.dumps(x)}' for k, x in run().items()) + "\n}")
