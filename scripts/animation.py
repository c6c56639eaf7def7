"""Remake the README's animation, from the report of the recording that comes with ipyray."""

import io
import tempfile
from pathlib import Path

from PIL import Image

import ipyray
from scripts.screenshots import IMAGES
from tests.support.lab import chromium

SCENES = [
    ("Usage", 0.02, 0.20),
    ("Tasks", 0.06, 0.24),
    ("Train", 0.24, 0.62),
    ("Data", 0.70, 0.90),
    ("Bundles", 0.90, 1.00),
    ("Failures", 1.00, 1.00),
    ("Waiting", 1.00, 1.00),
]
"""Each tab, and the part of the recording that is played on it."""
STEPS, STEP_MS, HOLD_MS = 10, 160, 1600


def main() -> None:
    frames, durations = [], []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        page = browser.new_page(viewport={"width": 1040, "height": 640}, timezone_id="UTC")
        page.goto(ipyray.report(ipyray.replay(), Path(folder, "run.html")).as_uri())
        page.add_style_tag(content="body { --jp-ui-font-family: Inter, sans-serif }")
        page.add_style_tag(content=".summary { display: none }")
        slider = page.get_by_role("slider")
        for title, first, last in SCENES:
            page.get_by_role("tab", name=title).click()
            box = slider.bounding_box()
            assert box is not None
            for step in range(STEPS + 1):
                share = first + (last - first) * step / STEPS
                page.mouse.move(box["x"] + 2, box["y"] + 9)
                page.mouse.down()
                page.mouse.move(box["x"] + share * box["width"], box["y"] + 9)
                page.mouse.up()
                page.wait_for_timeout(100)
                frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
                durations.append(HOLD_MS if step == STEPS else STEP_MS)
    path = IMAGES / "tour.webp"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, quality=80)


if __name__ == "__main__":
    main()
