import { useState } from "preact/hooks";
import type { Attempt, Run } from "../data/rows";
import type { Scene } from "../data/scene";
import { sortBy } from "../data/tables";
import { Copy, Facts, Segmented, usePage } from "../ui/controls";
import { bytes, duration, moment } from "../ui/format";
import { Tag } from "../ui/marks";
import { attemptsOf, phasesOf, runName, Status } from "./status";

type Props = Scene & { run: Run; attempt: Attempt };

const AROUND = 4;
const WORKER_STATES = new Map<string | null, string>([
  ["ALIVE", "Running"],
  ["DEAD", "Stopped"],
  [null, "unknown"],
]);
const INFERRED =
  "Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";

/** Train quotes the error of each rank that failed. */
function failedRanks(attempt: Attempt): number[] {
  return [...(attempt.detail ?? "").matchAll(/\[Ranks? ([\d, ]+)/g)].flatMap((match) =>
    (match[1]?.match(/\d+/g) ?? []).map(Number),
  );
}

export function AttemptDetail({
  attempt,
  ...props
}: Omit<Props, "attempt"> & { attempt?: Attempt }) {
  const { run } = props;
  if (!attempt) {
    return (
      <div class="attempt-detail">
        {run.detail ? (
          <ErrorText text={run.detail} />
        ) : (
          <p class="mute">{runName(run)} has not tried to start workers.</p>
        )}
      </div>
    );
  }
  return (
    <div class="attempt-detail halves">
      <Story {...props} attempt={attempt} />
      <Workers {...props} attempt={attempt} />
    </div>
  );
}

function Story({ tables, now, run, attempt }: Props) {
  const phases = phasesOf(tables, attempt);
  const last = attempt.attempt === attemptsOf(tables, run).length;
  const error = attempt.detail ?? (last ? run.detail : null);
  const spent = phases.map((p) => `${p.phase} ${duration((p.end_time ?? now) - p.start_time)}`);
  return (
    <div class="column" data-panel="attempt">
      <div class="row">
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
          ["Job", run.job_id],
        ]}
      />
      {error && <ErrorText key={`${run.run_id} ${attempt.attempt}`} text={error} />}
      {last && run.inferred && <p class="mute small">{INFERRED}</p>}
    </div>
  );
}

function ErrorText({ text }: { text: string }) {
  const [whole, setWhole] = useState(false);
  const lines = text.trim().split("\n");
  // The exception's line, whose message may go on for more lines.
  const named = lines.findLastIndex((line) =>
    /^[\w.]*(Error|Exception|Interrupt|Exit)\b/.test(line),
  );
  const at = named < 0 ? lines.length - 1 : named;
  const [from, to] = whole ? [0, lines.length] : [Math.max(0, at - AROUND), at + AROUND + 1];
  return (
    <>
      <pre class="error">
        <span class="mute">{lines.slice(from, at).map((line) => `${line}\n`)}</span>
        <b class="t-fail">{lines[at]}</b>
        {lines.slice(at + 1, to).map((line) => `\n${line}`)}
      </pre>
      {(at > AROUND || lines.length > at + AROUND + 1) && (
        <button type="button" class="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? "Less" : "Full traceback"}
        </button>
      )}
    </>
  );
}

function AttemptPicker({ tables, run, attempt, select }: Props) {
  const numbers = attemptsOf(tables, run).map((one) => one.attempt);
  // The first, the last, and those around the open one.
  const near = numbers.filter(
    (n) => n === 1 || n === numbers.length || Math.abs(n - attempt.attempt) <= 2,
  );
  return (
    <>
      <span class="right mute small">Attempt</span>
      <Segmented
        label="Attempt"
        options={near}
        value={attempt.attempt}
        choose={(n) => select({ run_id: run.run_id, attempt: n })}
      />
    </>
  );
}

function Workers(props: Props) {
  const { tables, run, attempt } = props;
  const failed = new Set(failedRanks(attempt));
  const all = tables.where("train_workers", { run_id: run.run_id, attempt: attempt.attempt });
  // In a large group, the rank that failed must not lie beyond the first page.
  const [workers, more] = usePage(
    sortBy(
      all,
      (w) => all.length > 16 && !failed.has(w.world_rank),
      (w) => w.world_rank,
    ),
    16,
  );
  return (
    <div class="column">
      <div class="row">
        <h3>Workers</h3>
        <AttemptPicker {...props} />
      </div>
      {!all.length ? (
        <p class="mute">
          {attempt.status === "PENDING"
            ? "Ranks are given out once all workers have started."
            : "No worker was given a rank, or Ray does not tell."}
        </p>
      ) : (
        <table class="workers">
          <thead>
            <tr>
              {["Rank", "Local", "Node rank", "Node", "GPU", "PID"].map((title) => (
                <th key={title}>{title}</th>
              ))}
              <th class="not-tiny">CPU, memory</th>
              <th>Status</th>
            </tr>
          </thead>
          <tbody>
            {workers.map((w) => (
              <tr key={w.world_rank} class={failed.has(w.world_rank) ? "failed" : ""}>
                <td>
                  <b>{w.world_rank}</b>
                </td>
                <td>{w.local_rank}</td>
                <td>{w.node_rank}</td>
                <td class="clip">{tables.get("nodes", w.node_id)?.name ?? w.node_ip}</td>
                <td>{w.gpu_ids ? w.gpu_ids.join(", ") || "none" : "?"}</td>
                <td class="mute">{w.pid}</td>
                <td class="not-tiny mute">
                  {w.cpu_percent === null || w.memory_used === null
                    ? w.status === "ALIVE"
                      ? "unknown"
                      : "–"
                    : `${Math.round(w.cpu_percent)}% · ${bytes(w.memory_used)}`}
                </td>
                <td class="mute">
                  {failed.has(w.world_rank) ? (
                    <Tag icon="cross" tone="fail">
                      Failed
                    </Tag>
                  ) : (
                    (WORKER_STATES.get(w.status) ?? w.status)
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </div>
  );
}
