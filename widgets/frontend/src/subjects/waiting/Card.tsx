import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { most } from "../../data/tables";
import type { ShownFix, ShownWait } from "../../generated/tables";
import { Copy, useReveal, Words } from "../../ui/controls";
import { duration, label, libraryName, number, percent, unitOf } from "../../ui/format";
import { Message } from "../../ui/Message";
import { Blockers } from "./Blockers";
import { type Alike, isSelected } from "./cards";
import { Old } from "./Old";
import { Reason } from "./reasons";

export function Card({ alike, ...scene }: Scene & { alike: Alike }) {
  const { now, selection, old } = scene;
  const [wait] = alike;
  const chosen = isSelected(alike, selection);
  const ref = useReveal<HTMLDivElement>(chosen);
  const age = wait.since === null ? null : now - wait.since;
  const overdue = now > (wait.overdue_from ?? now);
  const nodeComing = wait.scaling === "launching" || (wait.scaling === "can_launch" && !overdue);
  const library = libraryName(wait.managed_by);
  return (
    <div ref={ref} class={`reason ${chosen ? "chosen" : ""}`} data-wait={wait.title}>
      <div class="why">
        <div class="row">
          <b class="clip" title={wait.title}>
            {wait.title}
          </b>
          {alike.length > 1 && <b class="nowrap">× {number(alike.length)}</b>}
          {library && <span class="library">{library}</span>}
          <Reason wait={wait} />
          <Old old={old} />
          {age !== null && (
            <span class="right mute small">
              {wait.kind === "group" ? "waited" : "seen for"} {duration(age)}
            </span>
          )}
        </div>
        <h3 class={wait.expected || wait.reason === "starting" ? "calm" : ""}>
          <Message text={wait.message} />
        </h3>
        <p class="mute small">{[wait.shape, wait.owner].filter(Boolean).join(" · ")}</p>
        {wait.blockers.length > 0 && <Blockers {...scene} blockers={wait.blockers} />}
        {wait.note && (
          <p class="small">
            <Message text={wait.note} />
            {wait.launched !== null && ` The launch began ${duration(now - wait.launched)} ago.`}
            {overdue && (
              <span class="t-fail">
                {" "}
                The autoscaler has launched nothing. Look in monitor.log on the head.
              </span>
            )}
          </p>
        )}
      </div>
      <ShortageBars wait={wait} />
      <div class="remedy small">
        {!old && (wait.expected || (nodeComing && !wait.fix)) && <b>No action needed.</b>}
        {wait.fix && <FixPanel fix={wait.fix} optional={wait.expected} copyable={!old} />}
        {wait.fix?.code && alike.some(({ fix }) => fix?.code !== wait.fix?.code) && (
          <p class="mute">
            This code is for the first of the {number(alike.length)}. <code>ipyray.explain()</code>{" "}
            has the fix for each.
          </p>
        )}
      </div>
    </div>
  );
}

function FixPanel({
  fix,
  optional,
  copyable,
}: {
  fix: ShownFix;
  optional: boolean;
  copyable: boolean;
}) {
  return (
    <>
      <div class="row">
        <p>
          {!optional && <b class="fix-label">Fix </b>}
          <Message text={fix.title} />
        </p>
        {fix.code && copyable && (
          <span class="right">
            <Copy text={fix.code}>Copy</Copy>
          </span>
        )}
      </div>
      {fix.code && <Code text={fix.code} />}
    </>
  );
}

/** Imports are greyed and kept to one line each, and open on a click. */
function Code({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const lines = text.split("\n").filter((line) => line.trim());
  const isFoldedImport = (i: number) =>
    !open && i < lines.length - 1 && /^(import|from) /.test(lines[i] ?? "");
  return (
    <pre class="fix">
      {lines.map((line, i) =>
        isFoldedImport(i) ? (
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

/** A bar for what is needed, above bars for the best places. Each begins with its free part. */
function ShortageBars({ wait }: { wait: ShownWait }) {
  const { resource, needed, bars, reason } = wait;
  if (resource === null || needed === null || !bars.length) return <div />;
  const top = most(bars, (bar) => bar.free + bar.reserved_idle + bar.used, needed);
  const unit = unitOf(resource, top);
  const crowded = reason === "busy" || reason === "fragmented" || wait.expected;
  const short = (free: number) => !crowded && free < needed;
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
        <span key={`${name} rest`} class={short(free) ? "t-fail" : "mute"}>
          {short(free) ? `${unit.text(needed - free)} short` : `${unit.text(free)} free`}
        </span>,
      ])}
    </div>
  );
}
