import { isOfShownJob, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import { Copy, usePage } from "../../ui/controls";
import { amounts, duration } from "../../ui/format";
import { Message } from "../../ui/Message";
import { Old } from "./Old";

export function Idles({ tables, now, old, jobs }: Scene) {
  const all = sortBy(
    tables.all("idles").filter((idle) => isOfShownJob({ jobs }, idle.job_id)),
    (idle) => idle.reason !== "possibly_leaked",
    (idle) => !idle.placement_group_id,
    (idle) => idle.since,
  );
  const [page, more] = usePage(all, 10);
  if (!all.length) return null;
  return (
    <div data-panel="idle">
      <div class="idler heads mute small">
        <h3>Held but idle</h3>
        <span>Amount</span>
        <span>Idle for</span>
        <span>Why</span>
        <Old old={old} />
      </div>
      {page.map(({ idle_id: key, name, amounts: held, since, message, fix }) => (
        <div key={key} class="idler">
          <b class="clip">{name}</b>
          <span>
            {amounts(Object.entries(held).map(([resource, amount]) => ({ resource, amount })))}
          </span>
          <span class={since === null ? "mute untimed" : "timed"}>
            {since === null ? "unknown" : duration(now - since)}
          </span>
          <div>
            <p class="mute">
              <Message text={message} />
            </p>
            {fix && (
              <p>
                <b class="fix-label">Fix</b> <Message text={fix.title} />
              </p>
            )}
          </div>
          {fix?.code && !old && <Copy text={fix.code}>Copy fix</Copy>}
        </div>
      ))}
      {more}
    </div>
  );
}
