"""Prints the table of docs/benchmarks.md, and fails if a goal is missed."""

import sys

import ipyray
from benchmarks import agreement, binder, explaining, measures, recognition, recording
from tests.support.lab import Server, chromium


def main() -> int:
    results = [measures.import_cost(), recognition.measure(), explaining.measure()]
    results.append(agreement.measure())
    with chromium() as browser, Server(browser) as lab, ipyray.demo(quiet=True) as demo:  # noqa: SIM117
        with lab.notebook() as tab:
            view = tab.show(f"ipyray.dashboard({demo.address!r})")
            results += measures.running_costs(tab)
            results.append(measures.latency(tab, view, demo))
    return measures.show([*results, *recording.measure(), *binder.measure()])


if __name__ == "__main__":
    sys.exit(main())
