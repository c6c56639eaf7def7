import type { Job } from "../../generated/tables";
import { amounts } from "../../ui/format";
import { type IconName, Tag } from "../../ui/marks";

const OUTCOMES = new Map<string | null, [icon: IconName, tone: string, text: string]>([
  [null, ["play", "used", "Running"]],
  ["succeeded", ["check", "ink", "Succeeded"]],
  ["failed", ["cross", "fail", "Failed"]],
  ["stopped", ["stop", "mute", "Stopped"]],
]);

const PENDING = ["clock", "wait", "Pending"] as const;

export function Outcome({ job }: { job: Job }) {
  // Older recordings have no outcomes, and a submitted job gets its own after its driver has ended.
  const outcome = job.outcome ?? (job.state === "RUNNING" ? null : "unknown");
  const [icon, tone, text] = job.is_pending
    ? PENDING
    : (OUTCOMES.get(outcome) ?? ["info", "mute", "Ended"]);
  const note = "Ray does not tell whether this job succeeded.";
  return (
    <span title={OUTCOMES.has(outcome) ? undefined : note} data-outcome={outcome ?? "running"}>
      <Tag icon={icon} tone={tone}>
        <span>
          {text}
          {!OUTCOMES.has(outcome) && <span class="not-tiny">, outcome unknown</span>}
        </span>
      </Tag>
    </span>
  );
}

/** Such as "2 GPU · 8 CPU". No line breaks between an amount and its unit. */
export function heldText({ resources }: Job): string {
  if (!resources) return "unknown";
  const rows = Object.entries(resources).map(([resource, amount]) => ({ resource, amount }));
  return amounts(rows).replaceAll(/(?<=\d) (?=[^·])/g, "\u00a0") || "nothing";
}
