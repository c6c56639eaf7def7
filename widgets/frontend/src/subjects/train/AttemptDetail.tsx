import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import { EXCEPTION_LINE } from "../../generated/constants";
import type { TrainAttempt, TrainRun } from "../../generated/tables";
import { Copy, Facts, Path, useFew, useReveal } from "../../ui/controls";
import { count, duration, moment } from "../../ui/format";
import { Message } from "../../ui/Message";
import { Old } from "../waiting/Old";
import { Reason } from "../waiting/reasons";
import { lossText } from "./Losses";
import { attemptsOf, phasesOf, runName, Status } from "./status";
import { Workers } from "./Workers";

type Props = Scene & { run: TrainRun; attempt: TrainAttempt };

const CONTEXT_LINES = 4;
const MAX_LINE_CHARS = 240;
const INFERRED =
  "Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";

export function AttemptDetail({
  attempt,
  ...props
}: Omit<Props, "attempt"> & { attempt?: TrainAttempt }) {
  const { run } = props;
  return attempt ? (
    <div class="attempt-detail halves">
      <AttemptSummary key={`${run.run_id} ${attempt.attempt}`} {...props} attempt={attempt} />
      <Workers key={run.run_id} {...props} attempt={attempt} />
    </div>
  ) : (
    <div class="attempt-detail">
      {run.detail ? (
        <ErrorText text={run.detail} />
      ) : (
        <p class="mute">{runName(run)} has not tried to start workers.</p>
      )}
    </div>
  );
}

function AttemptSummary({ tables, now, run, attempt, old, selection, select, open }: Props) {
  const phases = phasesOf(tables, attempt);
  const last = attempt.attempt === attemptsOf(tables, run).length;
  const error = attempt.detail ?? (last ? run.detail : null);
  const { run_id } = run;
  const groups =
    attempt.status === "PENDING"
      ? tables.where("placement_groups", { creator_actor_id: run_id })
      : [];
  const wait = tables.get("waits", groups[0]?.placement_group_id);
  const [lost, moreLost] = useFew(
    attempt.lost_node_ids.flatMap((id) => tables.get("lost_nodes", id) ?? []),
    3,
  );
  const workersOn = (node_id: string) =>
    tables.where("train_workers", { run_id, attempt: attempt.attempt, node_id }).length;
  const stopped = phases.find((p) => p.phase === "running")?.end_time;
  const later = tables
    .where("train_phases", { run_id, phase: "running" })
    .filter((p) => p.attempt > attempt.attempt);
  const recovery = stopped ? sortBy(later, (p) => p.attempt)[0] : undefined;
  const spent = phases.map((p) => `${p.phase} ${duration((p.end_time ?? now) - p.start_time)}`);
  const saved = sortBy(
    tables.where("train_checkpoints", { run_id, attempt: attempt.attempt }),
    (checkpoint) => checkpoint.time,
  ).at(-1);
  const isSelected = selection.run_id === run_id && selection.attempt === attempt.attempt;
  const ref = useReveal<HTMLDivElement>(isSelected);
  return (
    <div class="column" data-panel="attempt">
      <div ref={ref} class="row">
        <h3 class="clip">
          {runName(run)}, attempt {attempt.attempt}
        </h3>
        <Status status={attempt.status} />
        {error && (
          <span class="right">
            <Copy text={error}>Copy error</Copy>
          </span>
        )}
      </div>
      <Facts
        rows={[
          [
            "When",
            `${moment(attempt.start_time, now)} to ${attempt.end_time === null ? "now" : moment(attempt.end_time, now)}`,
          ],
          ["Phases", spent.join(" · ")],
          [
            "Given checkpoint",
            attempt.resumed_from && <Path key="from" text={attempt.resumed_from} />,
          ],
          ["Last checkpoint", saved && <Path key="last" text={saved.path} />],
          [
            "Then",
            recovery &&
              `running again ${duration(recovery.start_time - (stopped ?? now))} later, as attempt ${recovery.attempt}`,
          ],
        ]}
      />
      {wait && (
        <p data-panel="wait">
          <Reason wait={wait} /> <Old old={old} /> <Message text={`${wait.message} ${wait.note}`} />{" "}
          {open && (
            <button
              type="button"
              class="link"
              onClick={() => {
                select({ ...selection, placement_group_id: wait.wait_id });
                open("Waiting");
              }}
            >
              Show in Waiting
            </button>
          )}
        </p>
      )}
      {lost.map((node) => (
        <p key={node.node_id} class="t-fail">
          <b>{lossText(node, now)}</b>, with {count(workersOn(node.node_id), "worker")} of this
          attempt.
        </p>
      ))}
      {moreLost && <p class="t-fail">{moreLost}</p>}
      {error && <ErrorText text={error} />}
      {last && run.inferred && <p class="mute small">{INFERRED}</p>}
    </div>
  );
}

function ErrorText({ text }: { text: string }) {
  const [whole, setWhole] = useState(false);
  const all = text.trim().split("\n");
  const lines = whole
    ? all
    : all.map((x) => (x.length > MAX_LINE_CHARS ? `${x.slice(0, MAX_LINE_CHARS)}…` : x));
  // The line that names the exception. Its message may continue on the next lines.
  const exceptionLine = lines.findLastIndex((line) => new RegExp(EXCEPTION_LINE).test(line));
  const at = exceptionLine < 0 ? lines.length - 1 : exceptionLine;
  const [from, to] = whole
    ? [0, lines.length]
    : [Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1];
  return (
    <>
      <pre class="error">
        <span class="mute">{lines.slice(from, at).map((line) => `${line}\n`)}</span>
        <b class="t-fail">{lines[at]}</b>
        {lines.slice(at + 1, to).map((line) => `\n${line}`)}
      </pre>
      {(all.some((line) => line.length > MAX_LINE_CHARS) ||
        at > CONTEXT_LINES ||
        lines.length > at + CONTEXT_LINES + 1) && (
        <button type="button" class="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? "Less" : "Full traceback"}
        </button>
      )}
    </>
  );
}
