import { useState } from "preact/hooks";
import type { Blocker, Wait } from "../data/rows";
import type { Scene } from "../data/scene";
import { most } from "../data/tables";
import { Copy, Words } from "../ui/controls";
import { duration, label, number, percent, unitOf } from "../ui/format";
import { Reason, waitName } from "./reasons";

const NAMED = 3;
/** Seconds that work may wait with no launch before that is worth a warning. */
const PATIENCE = 30;

export function Card({ wait, alike, ...scene }: Scene & { wait: Wait; alike: number }) {
  const { now, selection } = scene;
  const age = wait.since === null ? null : now - wait.since;
  const overdue = wait.scaling === "can_launch" && (age ?? 0) > PATIENCE;
  return (
    <div
      class={`reason ${selection.placement_group_id === wait.key ? "chosen" : ""}`}
      data-wait={waitName(wait)}
    >
      <div class="why">
        <div class="row">
          <b class="clip">{waitName(wait)}</b>
          {alike > 1 && <b class="nowrap">× {number(alike)}</b>}
          <Reason wait={wait} />
          {age !== null && (
            <span class="right mute small">
              {wait.kind === "group" ? "waited" : "seen for"} {duration(age)}
            </span>
          )}
        </div>
        <h3>{wait.message}</h3>
        <p class="mute small">{[wait.shape, wait.owner].filter(Boolean).join(" · ")}</p>
        {wait.blockers.length > 0 && (
          <p class="small">
            In the way:{" "}
            {wait.blockers.slice(0, NAMED).map((blocker, i) => (
              <span key={blocker.id}>
                {i > 0 && ", "}
                <Culprit {...scene} blocker={blocker} />
              </span>
            ))}
            {wait.blockers.length > NAMED && ", and more"}.
          </p>
        )}
        {wait.note && (
          <p class="small">
            {wait.note}
            {wait.launched !== null && ` That began ${duration(now - wait.launched)} ago.`}
            {overdue && (
              <span class="t-fail"> It has launched nothing: see the head's monitor.log.</span>
            )}
          </p>
        )}
      </div>
      <Arithmetic wait={wait} />
      {wait.fix ? (
        <div class="remedy small">
          <div class="row">
            <span>
              <b>Fix</b> {wait.fix.title}
            </span>
            <span class="right">
              <Copy text={wait.fix.code}>Copy</Copy>
            </span>
          </div>
          <Code text={wait.fix.code} />
        </div>
      ) : (
        (wait.scaling === "launching" || (wait.scaling === "can_launch" && !overdue)) && (
          <b class="small">No action needed.</b>
        )
      )}
    </div>
  );
}

/** The last line is the point. Those that lead up to it stand back, and open on a click. */
function Code({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const lines = text.split("\n");
  const leading = (i: number) =>
    !open && i < lines.length - 1 && /^(from |ray\.util\.remove_)/.test(lines[i] ?? "");
  return (
    <pre class="fix">
      {lines.map((line, i) =>
        leading(i) ? (
          <button
            key={i}
            type="button"
            class="clip mute"
            title={line}
            onClick={() => setOpen(true)}
          >
            {line}
          </button>
        ) : (
          <span key={i}>
            <Words code>{line}</Words>
          </span>
        ),
      )}
    </pre>
  );
}

function Culprit({ blocker, now, select, open }: Scene & { blocker: Blocker }) {
  const { id, name, is_actor, idle, owner, since } = blocker;
  const facts = [idle && "empty", owner, since && `${duration(now - since)} old`];
  const show = () => {
    select(is_actor ? { actor_ids: [id] } : { placement_group_id: id });
    open?.("Bundles");
  };
  return (
    <>
      <button type="button" class="link" onClick={show}>
        {name}
      </button>
      <span class="mute"> ({facts.filter(Boolean).join(", ")})</span>
    </>
  );
}

/** What is needed, over what the best places have. Free room comes first, to be held against it. */
function Arithmetic({ wait: { resource, needed, bars, reason } }: { wait: Wait }) {
  if (resource === null || needed === null || !bars.length) return <div />;
  const top = most(bars, (bar) => bar.free + bar.reserved_idle + bar.used, needed);
  const unit = unitOf(resource, top);
  const crowded = reason === "busy" || reason === "fragmented";
  const line = (parts: [string, number][]) => (
    <div class="boxes">
      {parts.map(
        ([mark, amount]) =>
          amount > 0 && (
            <span key={mark} style={{ width: percent(amount / top) }}>
              <i class={mark} />
            </span>
          ),
      )}
      <u style={{ left: percent(needed / top) }} />
    </div>
  );
  return (
    <div class="arithmetic small">
      <b>Needs</b>
      {line([["wait", needed]])}
      <b class="clip">
        {unit.text(needed)} {unit.name || label(resource)}
      </b>
      {bars.flatMap(({ label: name, free, reserved_idle, used }) => [
        <span key={name} class="mute clip">
          {name}
        </span>,
        line([
          ["free", free],
          ["idle", reserved_idle],
          ["used", used],
        ]),
        <span key={`${name} rest`} class={crowded ? "mute" : "t-fail"}>
          {crowded ? `${unit.text(free)} free` : `${unit.text(needed - free)} short`}
        </span>,
      ])}
    </div>
  );
}
