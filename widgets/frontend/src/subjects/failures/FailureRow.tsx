import { jobName, type Scene } from "../../data/scene";
import { most } from "../../data/tables";
import type { Failure } from "../../generated/tables";
import type { Span } from "../../time/window";
import { useReveal } from "../../ui/controls";
import { capitalised, clock, count, day, percent } from "../../ui/format";
import { Message } from "../../ui/Message";
import { Icon, type IconName, Tag } from "../../ui/marks";
import { FailureDetail } from "./FailureDetail";
import { histogram, jobsOf } from "./list";

const BINS = 26;
const RECOVERIES: Record<Failure["recovery"], [IconName, tone: string, text: string]> = {
  yes: ["check", "mute", "Yes"],
  retrying: ["again", "wait", "Retrying"],
  partly: ["warning", "wait", "Partly"],
  no: ["cross", "fail", "No"],
  unknown: ["info", "mute", "Unknown"],
};

export function FailureRow(props: Scene & { failure: Failure; window: Span }) {
  const { tables, now, selection, select, failure, window } = props;
  const { failure_id, title, note, recovery_note } = failure;
  const isOpen = selection.failure_id === failure_id;
  const ref = useReveal<HTMLDivElement>(isOpen);
  const [icon, tone, recovery] = RECOVERIES[failure.recovery];
  const jobs = jobsOf(failure);
  const owners =
    jobs.length > 2 ? [count(jobs.length, "job")] : jobs.map((id) => jobName(tables, id));
  const about = capitalised([...owners, note].filter(Boolean).join(" · "));
  return (
    <div ref={ref} class={`failure ${isOpen ? "chosen" : ""}`} data-failure={failure.name ?? ""}>
      <button
        type="button"
        class="failure-line"
        aria-expanded={isOpen}
        onClick={() => select(isOpen ? {} : { failure_id })}
      >
        <Icon name={isOpen ? "down" : "right"} />
        <span class="cause">
          <b title={title}>{title}</b>
          <span class="mute small clip" title={about}>
            {about}
          </span>
        </span>
        <span class="figure not-tiny">{failure.count_text}</span>
        <span class="figure wide-only">
          <Time time={failure.first_time} now={now} />
        </span>
        <span class="figure">
          <Time time={failure.last_time} now={now} />
        </span>
        <Histogram failure={failure} window={window} />
        <span class="recovery" data-recovery={failure.recovery}>
          <Tag icon={icon} tone={tone}>
            {recovery}
          </Tag>
          <span class="mute small clip" title={recovery_note ?? undefined}>
            <Message text={recovery_note} />
          </span>
        </span>
      </button>
      {isOpen && <FailureDetail {...props} />}
    </div>
  );
}

function Time({ time, now }: { time: number | null; now: number }) {
  if (time === null) return <span class="mute">unknown</span>;
  return (
    <>
      {day(time) !== day(now) && <span class="mute small date">{day(time)} </span>}
      {clock(time)}
    </>
  );
}

/** Only the latest times are known. The stretch that has the earlier ones is a dashed line. */
function Histogram({ failure, window }: { failure: Failure; window: Span }) {
  const { times, first_time } = failure;
  const counts = histogram(times, window, BINS);
  const top = most(counts, (n) => n, 3);
  const [from, to] = [window.at(first_time ?? Infinity), window.at(times[0] ?? -Infinity)];
  const isCut = times.length > 0 && failure.count > times.length;
  return (
    <span
      class="failure-times wide-only"
      title={isCut ? `The bars show only the latest ${times.length}.` : undefined}
    >
      {isCut && to > from && <u style={{ left: percent(from), width: percent(to - from) }} />}
      {counts.map(
        (n, i) =>
          n > 0 && <i key={i} style={{ left: percent(i / BINS), height: percent(n / top) }} />,
      )}
    </span>
  );
}
