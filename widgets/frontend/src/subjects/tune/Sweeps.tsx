import { useState } from "preact/hooks";
import { isOfShownJob, jobName, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { Sweep } from "../../generated/tables";
import { Blank, Facts, moveFocus, usePage } from "../../ui/controls";
import { amountsOf, count, duration, moment, number } from "../../ui/format";
import { Message } from "../../ui/Message";
import { Icon, Tag } from "../../ui/marks";
import { timesText } from "../actors/status";
import { isInWindow } from "../failures/list";
import { MARKS, TrialCharts } from "./TrialCharts";

export function Sweeps(scene: Scene) {
  const sweeps = sortBy(
    scene.tables.all("sweeps").filter((sweep) => isOfShownJob(scene, sweep.job_id)),
    (sweep) => sweep.end_time !== null,
    (sweep) => -(sweep.start_time ?? scene.now),
  );
  const [page, more] = usePage(sweeps, 10);
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  if (!sweeps.length)
    return (
      <Blank title={`No Tune sweeps ${scene.jobs ? "in this job" : "on this cluster"}`}>
        A sweep appears here when <code>Tuner.fit()</code> starts it. No setting is needed.
      </Blank>
    );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the arrows move among its buttons
    <div onKeyDown={(event) => moveFocus(event, ".sweep-name")}>
      {page.map((sweep, index) => {
        const id = sweep.sweep_id;
        const isOpen = toggled.get(id) ?? (!index || sweep.end_time === null);
        return (
          <section key={id} class="sweep column" data-sweep={id}>
            <Heading
              {...scene}
              sweep={sweep}
              isOpen={isOpen}
              toggle={() => setToggled(new Map(toggled).set(id, !isOpen))}
            />
            {isOpen && <Answer {...scene} sweep={sweep} />}
            {isOpen && <TrialCharts {...scene} sweep={sweep} />}
            {isOpen && <p class="mute small">{notesOn(sweep)}</p>}
          </section>
        );
      })}
      {more}
    </div>
  );
}

const STATES = ["finished", "failed", "unknown", "running", "queued"] as const;
type Props = Scene & { sweep: Sweep };

function Heading(props: Props & { isOpen: boolean; toggle(): void }) {
  const { tables, now, sweep, isOpen, toggle } = props;
  const { name, job_id, start_time, end_time, running, queued } = sweep;
  const when =
    end_time === null
      ? start_time !== null && `started ${duration(now - start_time)} ago`
      : `ended at ${moment(end_time, now)}`;
  const [icon, tone, state] =
    end_time !== null
      ? (["stop", "mute", "Ended"] as const)
      : !running && queued !== 0
        ? (["clock", "wait", "Waiting"] as const)
        : (["play", "used", "Running"] as const);
  const shown = STATES.filter((x) => sweep[x] !== 0 || x === "finished");
  const isAtLeast = (x: string) =>
    x === "queued" || (sweep.is_lower_bound && (x === "finished" || x === "failed"));
  return (
    <div class="row tools">
      <button type="button" class="row sweep-name" aria-expanded={isOpen} onClick={toggle}>
        <Icon name={isOpen ? "down" : "right"} />
        <b class="clip" title={name ?? undefined}>
          {name ?? "Tune sweep"}
        </b>
      </button>
      <Tag icon={icon} tone={tone}>
        {state}
      </Tag>
      <span class="mute clip about">
        {[job_id && jobName(tables, job_id), when].filter(Boolean).join(" · ")}
      </span>
      <div class="legend">
        {shown.map((x) => (
          <span key={x} data-count={x}>
            <i class={`swatch ${MARKS[x]}`} />
            <b>{sweep[x] === null ? "?" : `${isAtLeast(x) ? "≥ " : ""}${number(sweep[x])}`}</b> {x}
          </span>
        ))}
      </div>
    </div>
  );
}

/** What limits the sweep, what one trial takes, and the tabs that tell more. */
function Answer({ tables, select, open, sweep }: Props) {
  const { sweep_id, job_id, name, resources, limited_by, end_time, peak_running } = sweep;
  const limit = tables.get("sweep_limits", sweep_id);
  const failure = sortBy(
    tables.where("failures", { kind: "trial", job_id, name }),
    (one) => -(one.last_time ?? 0),
  ).find((one) => isInWindow(one, { from: sweep.start_time ?? 0, to: end_time ?? Infinity }));
  const link = (tab: string, text: string, selection = {}) =>
    open && (
      <button
        type="button"
        class="link"
        onClick={() => {
          select(selection);
          open(tab);
        }}
      >
        {text}
      </button>
    );
  const isHeldUp = limited_by === "other_work" || (sweep.max_concurrent === 0 && end_time === null);
  return (
    <div class="panel" data-panel="sweep">
      {limit?.message && (
        <p>
          <b>{limit.message}</b> <Message text={limit.detail} />{" "}
          {isHeldUp && link("Waiting", "See why trials wait")}
        </p>
      )}
      <Facts
        rows={[
          [
            "One trial",
            resources
              ? amountsOf(resources)
              : "The trials differ, or Ray does not tell their size.",
          ],
          ["Most at once", peak_running > 0 && count(peak_running, "trial")],
          [
            "Latest error",
            sweep.failed > 0 && failure && (
              <>
                <Message text={failure.title} />{" "}
                {link("Failures", "See failure", { failure_id: failure.failure_id })}
              </>
            ),
          ],
        ]}
      />
    </div>
  );
}

function notesOn({ end_time, queued, failed, resumed, unknown }: Sweep): string {
  return [
    end_time === null && "Tune queues only some trials at a time, so the total is unknown.",
    queued === null && "Its queue cannot be told from that of another sweep of its job.",
    "A trial that is stopped early counts as finished.",
    failed && "A retried trial counts once for each attempt.",
    resumed && `Trials went on from a checkpoint ${timesText(resumed)}, and are counted again.`,
    unknown && "Unknown trials ended with their job, or Ray does not tell how.",
  ]
    .filter(Boolean)
    .join(" ");
}
