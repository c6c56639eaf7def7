/** The end of a log, with search and follow. */

import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { ChannelContext } from "../../data/channel";
import type { Tables } from "../../data/tables";
import type { FailureLog } from "../../generated/tables";
import { Copy, Segmented } from "../../ui/controls";
import { clock, count, number } from "../../ui/format";
import { Icon, Tag } from "../../ui/marks";
import { LogText } from "./LogText";
import { findMatches, MAX_MARKED } from "./matches";
import { isOwnedBy, keptLog, type LogOwner, requestFor, type Stream } from "./owner";
import { type LogState, useIsVisible, useLog } from "./useLog";

export type { LogOwner };

interface Props {
  tables: Tables;
  /** Whose log to show. It is null for a failure that has no log of its own. */
  of: LogOwner | null;
  /**
   * The lines that were kept with this failure are shown if the log itself cannot be read. For an
   * actor that has been restarted since, the panel opens with them.
   */
  failureId?: string | null;
}

const STREAMS = ["stdout", "stderr"] as const;
const TIMES = ["At the failure", "Now"] as const;
type Time = (typeof TIMES)[number];
const WAITING =
  "The kernel is not answering. In this host, a log cannot be fetched while a cell is running. It will be fetched when the cell ends.";
const NOT_RECORDED =
  "A recording has only the last lines of each failure's log, and none of this one.";

const NO_KERNEL = "The kernel that watched this cluster is gone. Run the cell again.";
const NEW_PROCESS = "This is the log of the actor's new process, not of the one that failed.";

export function LogPanel(props: Props) {
  return <Panel key={JSON.stringify(props.of)} {...props} />;
}

function Panel({ tables, of, failureId }: Props) {
  const channel = useContext(ChannelContext);
  const ref = useRef<HTMLElement>(null);
  const [chosenStream, setStream] = useState<Stream | null>(null);
  const [search, setSearch] = useState({ text: "", back: 0 });
  const [isPaused, setPaused] = useState(false);
  const [time, setTime] = useState<Time | null>(null);

  const kept = keptLog(tables, of, failureId);
  const stream = chosenStream ?? (kept?.stderr && !kept.stdout ? "stderr" : "stdout");
  const isLive = Boolean(channel?.connected && channel.heartbeat.state !== "replay");
  // A restarted actor has a new log, and only the kept lines are those of the process that died.
  const actor = of && "actor_id" in of ? tables.get("actors", of.actor_id) : undefined;
  const wasRestarted =
    isLive && !!actor && kept?.actor_id === actor.actor_id && kept.pid !== actor.pid;
  const chosenTime = time ?? (failureId ? "At the failure" : "Now");
  const isAsking = isLive && of && !(wasRestarted && chosenTime === "At the failure");
  const request = isAsking ? { ...requestFor(of), stream } : null;
  const state = useLog(channel, request, useIsVisible(ref), isPaused);

  const isUnreadable = !isAsking || Boolean(state.problem || state.isWaiting);
  const shownKept = isUnreadable && !state.log ? kept : undefined;
  const text = shownKept?.[stream] ?? state.log?.text;
  const { pieces, total } = useMemo(
    () => findMatches(text ?? "", search.text),
    [text, search.text],
  );
  const marked = Math.min(total, MAX_MARKED);

  const trouble = state.isWaiting ? WAITING : state.problem;
  const notes = shownKept ? keptNotes(shownKept, of, tables) : [...(state.log?.notes ?? [])];
  if (failureId && actor?.num_restarts && actor.state !== "DEAD" && !wasRestarted && state.log)
    notes.push(NEW_PROCESS);
  const isFollowing = Boolean(state.log && !state.isFinal);
  let blank = trouble ?? "Reading the log…";
  if (text === "") blank = `Nothing was written to ${stream}${isFollowing ? " yet" : ""}.`;
  else if (!of) blank = "This failure has no log of its own.";
  else if (!isLive) blank = channel?.heartbeat.state === "replay" ? NOT_RECORDED : NO_KERNEL;

  return (
    <section ref={ref} class="log" aria-label="Log">
      <div class="row log-head">
        <h3>Log</h3>
        {(text !== undefined || isAsking) && (
          <Segmented<Stream> label="Stream" options={STREAMS} value={stream} choose={setStream} />
        )}
        <span class="right log-status">
          <Status state={state} isKept={Boolean(shownKept)} isPaused={isPaused} />
        </span>
      </div>
      {wasRestarted && (
        <div class="log-time">
          <Segmented<Time> label="Process" options={TIMES} value={chosenTime} choose={setTime} />
        </div>
      )}
      {text !== undefined && (
        <label class="row log-search">
          <input
            type="search"
            placeholder="Search the log"
            aria-label="Search the log"
            title="Enter goes to the match before, and Shift+Enter to the next one"
            value={search.text}
            onInput={(event) => setSearch({ text: event.currentTarget.value, back: 0 })}
            onKeyDown={({ key, shiftKey }) => {
              if (key !== "Enter" || !marked) return;
              setSearch({ ...search, back: (search.back + (shiftKey ? marked - 1 : 1)) % marked });
            }}
          />
          {search.text && (
            <output class="mute nowrap">
              {search.back && search.back < total
                ? `${number(total - search.back)} of ${number(total)}`
                : count(total, "match", "matches")}
            </output>
          )}
        </label>
      )}
      {text ? (
        <LogText
          key={stream}
          pieces={pieces}
          back={total ? Math.min(search.back, marked - 1) : null}
          search={search.text}
          label={`The end of ${stream}`}
        />
      ) : (
        <p class="log-blank mute">{blank}</p>
      )}
      {text !== undefined && (
        <div class="row log-foot">
          {isFollowing && (
            <button type="button" class="button" onClick={() => setPaused(!isPaused)}>
              <Icon name={isPaused ? "play" : "pause"} />
              {isPaused ? "Follow" : "Pause"}
            </button>
          )}
          {text && <Copy text={text}>Copy log</Copy>}
          {state.log?.is_tail && (
            <span class="mute right">Last {number(text.split("\n").length - 1)} lines</span>
          )}
        </div>
      )}
      {text !== undefined && (trouble || notes.length > 0) && (
        <p class="log-notes mute">
          {trouble && <span class="t-wait">{trouble} </span>}
          {notes.join(" ")}
        </p>
      )}
    </section>
  );
}

function Status(props: { state: LogState; isKept: boolean; isPaused: boolean }) {
  const { state, isKept, isPaused } = props;
  if (isKept) return <span class="mute">Kept lines</span>;
  if (!state.log) return null;
  if (state.log.has_ended) return <span class="mute">Ended</span>;
  const [icon, tone, word] = isPaused
    ? (["pause", "mute", "Paused"] as const)
    : state.problem || state.isWaiting
      ? (["clock", "wait", "Not current"] as const)
      : (["play", "used", "Following"] as const);
  return (
    <Tag icon={icon} tone={tone}>
      {word}
    </Tag>
  );
}

function keptNotes(kept: FailureLog, of: LogOwner | null, tables: Tables): string[] {
  const node = tables.get("nodes", kept.node_id)?.name;
  const place = `${node ? ` on ${node}` : ""}${kept.pid ? `, in process ${kept.pid}` : ""}`;
  const which = !of || isOwnedBy(kept, of) ? "the failure" : "another failure of the same kind,";
  return [`The last lines of ${which} at ${clock(kept.time)}${place}.`, ...kept.notes];
}
