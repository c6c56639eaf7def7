import type { Scene } from "../../data/scene";
import { least, most } from "../../data/tables";
import { useWindow } from "../../time/window";
import { Blank, moveFocus, usePage } from "../../ui/controls";
import { clock, day, number } from "../../ui/format";
import { Events } from "./Events";
import { FailureRow } from "./FailureRow";
import { failuresOf, headline, isInWindow, newestFirst } from "./list";

const FIRST_ROWS = 6;
const DAY = 86400;

export function Failures(scene: Scene) {
  const { tables, selection } = scene;
  const all = failuresOf(scene);
  // Failures are read at other times than the totals, so they may be newer than the scene.
  const now = most(all, (failure) => failure.last_time ?? 0, scene.now);
  const first = least(all, (failure) => failure.first_time ?? failure.last_time ?? now, now);
  // What led up to the first failure is shown too.
  const window = useWindow(now, { from: first - Math.max(30, (now - first) / 8), to: now }, "All");
  const inWindow = newestFirst(
    all.filter((failure) => isInWindow(failure, window)),
    now,
  );
  const [page, more] = usePage(inWindow, FIRST_ROWS);
  const chosen = tables.get("failures", selection.failure_id);
  if (!all.length && !chosen) return <NoFailures {...scene} />;
  const rows = chosen && !page.includes(chosen) ? [...page, chosen] : page;
  const [main, rest] = all.length
    ? headline(inWindow, window.preset)
    : ["No failures in this job.", "The open one is another job's."];
  const hidden = all.length - inWindow.length;
  const time = (at: number) =>
    now - at < DAY ? clock(at, window.to - window.from < 600) : day(at);
  return (
    <div class="column">
      <div class="row tools">
        <p class="lead" data-panel="lead">
          <b>{main}</b> {rest}{" "}
          {hidden > 0 && (
            <button type="button" class="link" onClick={() => window.choose("All")}>
              Show {number(hidden)} from other times
            </button>
          )}
        </p>
        {window.picker}
      </div>
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keys move among its buttons
        <div class="failure-list" onKeyDown={(event) => moveFocus(event, ".failure-line")}>
          <div class="failure-heads mute small">
            <span />
            <span>Cause, newest first</span>
            <span class="figure not-tiny">Count</span>
            <span class="figure wide-only">First</span>
            <span class="figure">Last</span>
            <span class="row wide-only">
              {time(window.from)}
              <span class="right">{window.to >= now ? "now" : time(window.to)}</span>
            </span>
            <span>Recovered?</span>
          </div>
          {rows.map((failure) => (
            <FailureRow key={failure.failure_id} {...scene} failure={failure} window={window} />
          ))}
          {more}
        </div>
      )}
      <Events {...scene} failures={all} window={window} />
    </div>
  );
}

function NoFailures({ tables }: Scene) {
  if (tables.all("failures").length)
    return (
      <Blank title="No failures in this job">Choose All jobs to see those of other jobs.</Blank>
    );
  return (
    <Blank title="No failures are known">
      A task, actor, job, node or Train run that fails appears here with its cause, also if a retry
      hid the failure. No setting is needed.
    </Blank>
  );
}
