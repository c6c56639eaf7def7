"""The time in a replay's header names the reading on screen, wherever that text is passed."""

import itertools
from datetime import datetime, timezone

import pytest
from playwright.sync_api import expect

import ipyray
from tests.support import staged
from tests.support.recordings import stepped

CLOCKS_GO_BACK = datetime(2026, 11, 1, 4, 30, tzinfo=timezone.utc).timestamp()
"""In Newfoundland."""
STEPS = [0.25, 0.001, 0.0999, 1.3, 0.1234567, 0.5, 0.002, 7]
AT_EACH_STOP = """view => {
    const [slider, field] = view.querySelectorAll("[role=slider], .go-to input");
    const press = (on, key) => on.dispatchEvent(new KeyboardEvent("keydown", {key}));
    const text = selector => view.querySelector(selector).innerText;
    const shown = () => [Number(text("[data-figure=CPU] .big")), view.matches(".stale")];
    const stops = [];
    for (press(slider, "Home"); text("time") !== stops.at(-1)?.time; press(slider, "ArrowRight"))
        stops.push({time: text("time"), header: text(".age"), cursor: text(".cursor"),
            shown: shown(), iso: view.querySelector("time").dateTime});
    for (const stop of stops) {
        stop.typed = [stop.time, stop.header, stop.cursor, stop.iso].map(typed => {
            press(slider, "Home");
            field.value = typed.replaceAll("\\n", " ");
            press(field, "Enter");
            return shown();
        });
    }
    return stops;
}"""


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    """Two joined recordings. Each has an outage, and a gap lies between them."""
    folder, turns = tmp_path_factory.mktemp("times"), itertools.count()
    for name, time in [("a", CLOCKS_GO_BACK - 9.0000003), ("b", CLOCKS_GO_BACK + 200.999)]:
        with stepped(folder / name) as (_, show):
            for step in 2 * STEPS:
                turn = next(turns)
                problem = "No answer." if turn % 16 == 5 else None
                show([staged.resource("CPU", 99, turn)], time, problem=problem)
                time += step
    (path := folder / "run.ipyray").write_bytes(b"".join((folder / x).read_bytes() for x in "ab"))
    return path


def state(snapshot):
    return [snapshot.resources.used[0], snapshot.sources.stale.all()]


@pytest.mark.parametrize(
    ("zone", "locale", "start", "count"),
    [
        ("UTC", "en-US", None, 33),
        ("America/St_Johns", "fr-CA", None, 33),
        ("Asia/Kathmandu", "ne-NP", None, 33),
        ("Pacific/Kiritimati", "ar-EG", 6, 26),  # this part starts long after its first reading
    ],
)
def test_every_stop_gives_itself_back(browser, recording, tmp_path, zone, locale, start, count):
    replay = ipyray.replay(recording, start=start)
    with browser.new_page(timezone_id=zone, locale=locale) as page:
        page.goto(ipyray.report(replay, tmp_path / "run.html").as_uri())
        expect(page.get_by_role("slider")).to_be_visible()
        view = page.locator(".ipyray .widget")
        stops = view.evaluate(AT_EACH_STOP)
        assert len({tuple(stop["shown"]) for stop in stops}) == len(stops) == count
        for stop in stops:
            page.evaluate("time => { location.hash = `at=${time}` }", stop["iso"])
            expect(view.locator("time")).to_have_text(stop["time"])
    for stop in stops:
        given = [replay.snapshot(at=stop[form]) for form in ("time", "header", "iso")]
        given.append(ipyray.replay(recording, start=stop["time"]).snapshot(at=0))
        given.append(ipyray.replay(recording, end=stop["time"]).snapshot())
        assert [*map(state, given), *stop["typed"]] == 9 * [stop["shown"]], stop
