/** Draws the alerts in one line, the most urgent first. Each alert is a link to its view. */

import { isOfShownJob, type Scene } from "../data/scene";
import { sortBy } from "../data/tables";
import type { Alert } from "../generated/tables";
import { Old } from "../subjects/waiting/Old";
import { useFew } from "../ui/controls";
import { count, duration } from "../ui/format";
import { Icon, type IconName } from "../ui/marks";

const SHOWN = 4;
/** By kind. Any other alert is marked by its severity. */
const MARKS = new Map<string, [icon: IconName, tone: string]>([
  ["never_fits", ["never", "fail"]],
  ["stalled", ["pause", "fail"]],
  ["waiting", ["clock", "wait"]],
  ["idle_gpu", ["pause", "used"]],
  ["possibly_leaked", ["pause", "used"]],
]);

export function Attention(scene: Scene) {
  const all = scene.tables.derived("alerts", "sorted", (rows) =>
    sortBy(
      rows,
      (alert) => alert.priority,
      (alert) => alert.since,
      (alert) => alert.alert_id,
    ),
  );
  const alerts = all.filter((alert) => isOfShownJob(scene, alert.job_id));
  const others = all.length - alerts.length;
  const [shown, more] = useFew(alerts, SHOWN);
  if (!all.length) return null;
  return (
    <div class="attention" data-panel="attention">
      <b class="mute small not-tiny">Needs attention</b>
      <Old old={scene.old} />
      {shown.map((alert) => (
        <Item key={alert.alert_id} {...scene} alert={alert} />
      ))}
      {more && <span class="small">{more}</span>}
      {others > 0 && <span class="mute small">{count(others, "alert")} of other jobs</span>}
    </div>
  );
}

function Item({ alert, now, select, open }: Scene & { alert: Alert }) {
  const { kind, severity, name, summary, since, tab } = alert;
  const [icon, usualTone] =
    MARKS.get(kind) ?? (severity === "error" ? ["cross", "fail"] : ["warning", "wait"]);
  const tone = usualTone === "fail" && severity !== "error" ? "wait" : usualTone;
  const content = (
    <>
      <span class={`t-${tone} nowrap`}>
        <Icon name={icon} />
      </span>
      <b class="clip">{name}</b>
      <span class="nowrap">
        {summary}
        {alert.shows_age && since !== null && ` for ${duration(now - since)}`}
      </span>
    </>
  );
  const shared = { class: "row", title: alert.message, "data-alert": kind };
  if (tab === null) return <span {...shared}>{content}</span>;
  const show = () => {
    select(alert.selection);
    open?.(tab);
  };
  return (
    <button type="button" {...shared} onClick={show}>
      {content}
    </button>
  );
}
