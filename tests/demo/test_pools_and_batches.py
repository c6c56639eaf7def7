"""The demo's batch processors, and a pool that is made in a notebook."""

import ast
import re

from playwright.sync_api import expect


def test_batch_llm(lab, demo):
    with lab.notebook() as tab:
        view = tab.show(f"ipyray.dashboard({demo.address!r})")
        view.get_by_role("tab", name="Batch LLM").click()
        row = view.locator("[data-processor]")
        expect(row.filter(has_text="HTTP requests")).to_contain_text("8 replicas")
        expect(row.filter(has_text="Llama")).to_contain_text("Only 2 of 3 replicas fit")
        placed = re.compile(r"[1-4] of up to 4 replicas placed")
        expect(row.filter(has_text="Qwen")).to_contain_text(placed, timeout=300_000)
        view.get_by_role("tab", name="Bundles").click()
        expect(view.get_by_title("Show only vLLM batch")).to_be_visible(timeout=300_000)
        assert (tab.errors, tab.outside) == ([], [])


def test_a_pool_displays_as_its_map(lab, demo):
    setup = f"""
import os
del os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"]  # as in a user's kernel
os.environ["IPYRAY_DEMO"] = {demo.address!r}
import ipyray, psutil, ray
ipyray.demo().join()
ipyray.demo().join()
"""
    with lab.notebook(setup) as tab:
        view = tab.show("pool = ipyray.ResourcePool([1], name='mine <b>'); pool.create()")
        expect(view.locator(".chips button")).to_have_text(["mine <b>1"])
        expect(view.locator(".card")).to_have_count(1)
        cell = view.locator("button.cell:not(.dim)")
        expect(cell).to_have_text("0")
        assert f"GPU {tab.run('pool.visible_devices[0]')}." in cell.get_attribute("title")
        hosts = tab.run("{link.laddr.ip for link in psutil.Process().net_connections('inet')}")
        assert ast.literal_eval(hosts) <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}
        cell.click()
        tab.until(lambda: tab.run("pool.selection.get('bundle_index')") == "0")
        assert tab.run("pool.destroy(); pool.selection") == "{}"
        expect(view).to_contain_text("no longer exist")
