"""Helpers for tests of verdicts and fixes."""

import ast
import re

import ipyray
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import FitChecker
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.waiting.rows import ordered
from tests.support.worlds import NOW, Sketch

GPUS = {"CPU": 4, "GPU": 2}
ENDED = Job(job_id="09", state="FINISHED", start_time=0, end_time=1)


def own(nodes, types=None, **more):
    """Job 01 is the notebook's, job 09 has ended, and any other is running."""
    cluster = {"own_job": "01", **more.pop("cluster", {})}
    return Sketch(nodes, types, cluster=cluster, rows=[ENDED], **more)


def row(sketch, name=None, now=NOW):
    found = ipyray.explain(sketch.snapshot(now)).astype(object)
    found = found.where(found.notna(), None)
    return (found if name is None else found[found.name == name]).iloc[0]


def has_code(fix):
    return bool(ast.parse(fix or "").body)


def result(sketch, name=None):
    """The model's result behind `row`, with the values that its fix would change."""
    waits = ordered(sketch.snapshot()._tables)
    return next(wait.result for wait in waits if name in (None, wait.name))


def check(sketch, bundles, strategy="PACK"):
    """The model's result behind `will_fit`."""
    request = BundleRequest(tuple(map(ResourceRequest.of, bundles)), strategy)
    return FitChecker(ClusterCapacity(sketch.snapshot()._tables)).check((request,))


def new_request(fix):
    """The bundles and the strategy that a fix asks for instead."""
    (group,) = fix.request
    return [bundle.resources for bundle in group.bundles], group.strategy


def settings_in(text):
    """The names and the code that a sentence quotes in backticks."""
    return re.findall(r"`([^`]+)`", text)


def numbers_in(text):
    return [float(x) for x in re.findall(r"(?<![\w.])\d+(?:\.\d+)?\b", text)]
