import type { Scene } from "../../data/scene";
import { sortBy, sum } from "../../data/tables";
import type { TrainAttempt, TrainRun } from "../../generated/tables";
import { Brush, place, type Window } from "../../time/window";
import { clock, count, duration } from "../../ui/format";
import { Bar, Icon } from "../../ui/marks";
import { LossMark } from "./Losses";
import {
  attemptsOf,
  costsOf,
  groupUnstarted,
  PHASE_MARKS,
  runName,
  SETBACK_MARKS,
  Status,
  shortName,
  stretchesOf,
} from "./status";

interface Props extends Scene {
  run: TrainRun;
  window: Window;
  chosen: boolean;
  /** The attempt whose details are open. */
  shown: TrainAttempt | undefined;
}

export function RunRow(props: Props) {
  const { tables, now, run, window, chosen, select } = props;
  const { run_id } = run;
  const attempts = attemptsOf(tables, run);
  const costs = costsOf(tables, run);
  const spent = (...parts: string[]) =>
    sum(costs, (cost) => (parts.includes(cost.spent_on) ? cost.seconds : 0));
  const ran = spent("running", "saved");
  const [worst = ""] = sortBy(["failed", ...SETBACK_MARKS.keys()], (part) => -spent(part));
  const lost = attempts.flatMap((one) =>
    one.lost_node_ids.flatMap((id) => tables.get("lost_nodes", id) ?? []),
  );
  const total = run.start_time === null ? 0 : (run.end_time ?? now) - run.start_time;
  const whole = sum(costs, (cost) => cost.seconds);
  const known = run.status !== null && whole > 0;
  const remark = spent(worst)
    ? `${Math.round((100 * spent(worst)) / whole) || "<1"}% ${worst}`
    : ran
      ? `trained ${duration(ran)}`
      : "has not trained";
  const before =
    run.start_time !== null &&
    place(window, run.start_time, attempts[0]?.start_time ?? run.end_time);
  return (
    <div class={`run ${chosen ? "chosen" : ""}`} data-run={runName(run)}>
      <button type="button" class="about" aria-pressed={chosen} onClick={() => select({ run_id })}>
        <span class="row">
          <b class="clip" title={runName(run)}>
            {shortName(run)}
          </b>
          <span class="right">
            <Status status={run.stalled_since === null ? run.status : "STALLED"} />
          </span>
        </span>
        <span class="row mute small">
          <span class="clip">
            {count(attempts.length, "attempt")}
            {total > 0 && ` · ${duration(total)}`}
          </span>
          {run.inferred && <span class="right">inferred</span>}
        </span>
      </button>
      <Brush window={window} class="track middle">
        {before && <i class="block room" style={before} title="Before the first attempt" />}
        {groupUnstarted(tables, attempts).map(([attempt, ...others]) =>
          !attempt ? null : others.length ? (
            <Retries key={attempt.attempt} {...props} attempts={[attempt, ...others]} />
          ) : (
            <AttemptMarks
              key={attempt.attempt}
              {...props}
              attempt={attempt}
              next={attempts[attempt.attempt]}
            />
          ),
        )}
        {[...new Set(lost)].map((node) => (
          <LossMark key={node.node_id} node={node} window={window} />
        ))}
      </Brush>
      <div class="spent small">
        <div class="row">
          <b>{known ? `${Math.round((100 * ran) / whole)}%` : "unknown"}</b>
          <span class="right mute">{known && remark}</span>
        </div>
        <Bar
          parts={costs.map(({ mark, seconds }) => [mark, seconds / whole > 0.002 ? seconds : 0])}
        />
      </div>
    </div>
  );
}

/** Draws attempts that never started as one block. */
function Retries({ window, select, shown, attempts }: Props & { attempts: TrainAttempt[] }) {
  const [first, last] = [attempts[0], attempts.at(-1)];
  const whole = first && last && place(window, first.start_time, last.end_time);
  if (!whole) return null;
  const choose = () => select({ run_id: last.run_id, attempt: last.attempt });
  const text = `${count(attempts.length, "attempt")}, none started`;
  return (
    <div class="attempt" style={whole} data-attempt={last.attempt}>
      <button
        type="button"
        class="flag clip"
        aria-pressed={attempts.some((one) => one === shown)}
        onClick={choose}
      >
        <span>attempts </span>
        {first.attempt}–{last.attempt}
      </button>
      <div class="phases">
        <button type="button" tabIndex={-1} class="wait retries" title={text} onClick={choose}>
          <span class="clip">{text}</span>
        </button>
      </div>
    </div>
  );
}

function AttemptMarks({
  tables,
  now,
  window,
  select,
  shown,
  attempt,
  next,
}: Props & { attempt: TrainAttempt; next?: TrainAttempt }) {
  const { run_id, attempt: number, start_time: start, end_time: end, num_workers: size } = attempt;
  const whole = place(window, start, end);
  if (!whole) return null;
  const choose = () => select({ run_id, attempt: number });
  const phases = stretchesOf(tables, attempt);
  const resized =
    attempt.status === "FINISHED" && next && `${size ?? "?"}→${next.num_workers ?? "?"}`;
  const resumed = attempt.resumed_from_time;
  const ends = (end ?? now) <= window.to;
  return (
    <div class="attempt" style={whole} data-attempt={number}>
      <button type="button" class="flag clip" aria-pressed={attempt === shown} onClick={choose}>
        <span>attempt </span>
        {number}
        {resumed !== null && (
          <span class="resumed">, from the {clock(resumed, false)} checkpoint</span>
        )}
      </button>
      <div class="phases">
        {phases.map(({ phase, start_time, end_time }, i) => {
          const from = window.at(start_time);
          const gap = from - window.at(phases[i - 1]?.end_time ?? start);
          return (
            place(window, start_time, end_time) && [
              gap > 1e-3 && (
                <i key={`before ${start_time}`} class="room" style={{ flexGrow: 1000 * gap }} />
              ),
              <button
                key={`${phase} ${start_time}`}
                type="button"
                tabIndex={-1}
                class={PHASE_MARKS.get(phase) ?? SETBACK_MARKS.get(phase)}
                style={{ flexGrow: 1000 * (window.at(end_time ?? now) - from) + 0.01 }}
                title={`${phase} for ${duration((end_time ?? now) - start_time)}`}
                onClick={choose}
              >
                {phase === "running" && size !== null && <span>{count(size, "worker")}</span>}
                {phase === "stalled" && (
                  <span>stalled {duration((end_time ?? now) - start_time)}</span>
                )}
              </button>,
            ]
          );
        })}
        {phases.at(-1)?.end_time !== null && phases.at(-1)?.end_time !== end && (
          <i
            class="room"
            title="Ray does not report the phase"
            style={{
              flexGrow:
                1000 * (window.at(end ?? now) - window.at(phases.at(-1)?.end_time ?? start)) + 0.01,
            }}
          />
        )}
      </div>
      {ends && attempt.status === "ERRORED" && (
        <button
          type="button"
          class="pin"
          aria-pressed={attempt === shown}
          aria-label={`Error of attempt ${number}`}
          onClick={choose}
        >
          <Icon name="cross" />
        </button>
      )}
      {ends && resized && (
        <span class="resized" title="Resized">
          {resized}
        </span>
      )}
    </div>
  );
}
