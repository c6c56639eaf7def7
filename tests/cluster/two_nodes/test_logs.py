"""A notebook reads logs from disk, on a cluster that has no dashboard."""

import pytest


def test_the_logs_of_work_that_has_only_just_run(cluster):
    assert cluster.run("""
        @ray.remote(num_cpus=0)
        class Greeter:
            def greet(self):
                print("hello")

        greeter = Greeter.options(name="greeter").remote()
        ray.get(greeter.greet.remote())
        of_actor = watching.logs(actor="greeter")
        ray.get(ref := ray.remote(lambda: print("from a task")).remote())
        by_handle = watching.logs(actor=greeter)
        ray.kill(greeter)
        of_actor, by_handle, watching.logs(task=ref)
    """) == ("hello\n", "hello\n", "from a task\n")
    with pytest.raises(RuntimeError, match=cluster.run("ray.get_runtime_context().get_job_id()")):
        cluster.run("watching.logs(job='mine')")
