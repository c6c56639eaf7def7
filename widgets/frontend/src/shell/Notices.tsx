import type { Tables } from "../data/tables";
import type { Heartbeat } from "../data/types";
import { REDACTED } from "../generated/constants";
import { moment } from "../ui/format";
import { Message } from "../ui/Message";
import { Icon, type IconName } from "../ui/marks";
import { sourceNotices } from "./sourceNotices";

interface Props {
  tables: Tables;
  /** The tables that the shown view draws. */
  of: string[];
  heartbeat: Heartbeat;
  silent: boolean;
}

const SILENT =
  "The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";
/** Voila shows no cells, and `ipyray app` ends the kernel of a page that was away. */
const SILENT_PAGE = "The server has stopped sending. If updates do not resume, reload this page.";

export function Notices({ tables, of, heartbeat, silent }: Props) {
  const notices = new Map<string, [IconName, string]>();
  const problem = tables.cluster?.problem;
  if (tables.cluster?.is_redacted) notices.set(REDACTED, ["info", "mute"]);
  if (silent) notices.set(document.body.dataset.voila ? SILENT_PAGE : SILENT, ["clock", "wait"]);
  else if (problem && ["paused", "closed"].includes(heartbeat.state))
    notices.set(problem, ["info", "mute"]);
  else if (problem) {
    const last =
      heartbeat.as_of === null ? "" : ` Shown as of ${moment(heartbeat.as_of, heartbeat.now)}.`;
    notices.set(problem + last, ["cross", "fail"]);
  } else {
    const backlog = of.includes("demands") ? tables.all("backlog")[0] : undefined;
    if (backlog) {
      const stuck = backlog.scaling === "not_launching";
      notices.set(backlog.message, stuck ? ["cross", "fail"] : ["clock", "wait"]);
    }
    if (of.includes("node_types"))
      for (const { message } of tables.all("unneeded_launches"))
        notices.set(message, ["info", "mute"]);
    const shown = [...of, "recording", "notifications", "clock", "internal"];
    const sources = tables.all("sources").filter(({ table }) => shown.includes(table));
    for (const { text, stale } of sourceNotices(sources, heartbeat.now))
      notices.set(text, stale ? ["clock", "wait"] : ["info", "mute"]);
  }
  return (
    <div class="notices" role="status">
      {[...notices].map(([text, [icon, tone]]) => (
        <p key={text} class={`notice ${tone === "fail" ? "alarm" : ""}`}>
          <span class={`t-${tone}`}>
            <Icon name={icon} />
          </span>
          <span>
            <Message text={text} />
          </span>
        </p>
      ))}
    </div>
  );
}
