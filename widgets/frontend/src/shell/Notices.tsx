import type { Pulse } from "../data/rows";
import type { Tables } from "../data/tables";
import { duration, moment } from "../ui/format";
import { Icon, type IconName } from "../ui/marks";

interface Props {
  tables: Tables;
  /** The tables that the shown view draws. */
  of: string[];
  pulse: Pulse;
  silent: boolean;
}

const SILENT =
  "The kernel has stopped sending. If it was restarted, run this cell again. If one long call is holding it, updates will resume.";

const sentences = (text: string) => text.split(/(?<=\.) /);
const sharedStart = (a: string, b: string) => sentences(a)[0] === sentences(b)[0];
const merged = (a: string, b: string) => [...new Set([a, b].flatMap(sentences))].join(" ");

export function Notices({ tables, of, pulse, silent }: Props) {
  const notices = new Map<string, [IconName, string]>();
  const problem = tables.cluster?.problem;
  if (silent) notices.set(SILENT, ["clock", "wait"]);
  else if (pulse.problem && pulse.state !== "replay") notices.set(pulse.problem, ["clock", "wait"]);
  else if (problem && ["paused", "closed"].includes(pulse.state))
    notices.set(problem, ["info", "mute"]);
  else if (problem) {
    const last = pulse.as_of === null ? "" : ` Shown as of ${moment(pulse.as_of, pulse.now)}.`;
    notices.set(problem + last, ["cross", "fail"]);
  } else {
    const backlog = of.includes("demands") ? tables.all("backlog")[0] : undefined;
    if (backlog) {
      const stuck = backlog.scaling === "not_launching";
      notices.set(backlog.message, stuck ? ["cross", "fail"] : ["clock", "wait"]);
    }
    const shown = [...of, "recording", "clock"];
    for (const source of tables.all("sources").filter((source) => shown.includes(source.table))) {
      const old = source.as_of === null ? "" : `Partly ${duration(pulse.now - source.as_of)} old. `;
      // Those on reading through the dashboard alone share their start, and are told as one.
      const alike = [...notices.keys()].find((text) => !old && sharedStart(text, source.problem));
      if (alike) notices.delete(alike);
      const text = alike ? merged(alike, source.problem) : old + source.problem;
      notices.set(text, source.stale ? ["clock", "wait"] : ["info", "mute"]);
    }
  }
  return (
    <div class="notices" role="status">
      {[...notices].map(([text, [icon, tone]]) => (
        <p key={text} class={`notice ${tone === "fail" ? "alarm" : ""}`}>
          <span class={`t-${tone}`}>
            <Icon name={icon} />
          </span>
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}
