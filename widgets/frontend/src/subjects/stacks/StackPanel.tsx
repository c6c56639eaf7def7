/** Where processes are now. Those at the same place share a card, and Ray's frames are folded. */

import { runs } from "../../data/tables";
import { Copy, usePage } from "../../ui/controls";
import { clock, count } from "../../ui/format";
import { Message } from "../../ui/Message";
import { functionOf, placeOf, rankRanges, stacksText } from "./text";
import {
  type Frame,
  type Group,
  type StackOwner,
  type StackReader,
  type Thread,
  useStacks,
} from "./useStacks";

export const PAUSES = "Reading pauses each process briefly.";
const WAITING =
  "The kernel is not answering. In this host, stacks cannot be read while a cell is running. They will be read when the cell ends.";

/** For the panel of an actor or a task. Stacks that were read stay after it has ended. */
export function StacksOf({ isRunning, ...owner }: StackOwner & { isRunning: boolean }) {
  const reader = useStacks(owner);
  return reader.stacks || (isRunning && reader.read) ? <StackPanel reader={reader} /> : null;
}

export function StackPanel({ reader, hint }: { reader: StackReader; hint?: string }) {
  const { stacks, problem, isReading, isWaiting, read } = reader;
  const [groups, more] = usePage(stacks?.groups ?? [], 4);
  const status = stacks ? `Read at ${clock(stacks.time)}` : hint;
  const trouble = isWaiting ? WAITING : (problem ?? stacks?.note);
  return (
    <section class="column stacks" aria-label="Stacks">
      <div class="row">
        <h3 class="nowrap">Stacks</h3>
        <span class="mute small" role="status">
          {isReading ? "Reading…" : status}
        </span>
        {read && (
          <button
            type="button"
            class="button right"
            title={PAUSES}
            aria-disabled={isReading}
            onClick={read}
          >
            {stacks ? "Read again" : "Read stacks"}
          </button>
        )}
      </div>
      {trouble && (
        <p class="diagnosis small" role="alert">
          <Message text={trouble} />
        </p>
      )}
      {stacks && (
        <div class="stack-groups" key={stacks.time}>
          {groups.map((group, i) => (
            <GroupCard key={i} group={group} />
          ))}
        </div>
      )}
      {more}
      {!more && !!stacks?.groups_left_out && (
        <p class="mute small">
          <code>cluster.stacks()</code> has {count(stacks.groups_left_out, "more group")}.
        </p>
      )}
      {stacks && (
        <div class="row">
          <span class="mute small clip">Innermost call first</span>
          <span class="right">
            <Copy text={stacksText(stacks.groups)}>Copy</Copy>
          </span>
        </div>
      )}
    </section>
  );
}

function GroupCard({ group: { ranks, is_late, threads, threads_left_out } }: { group: Group }) {
  const isOne = ranks.length === 1;
  return (
    <div class={is_late ? "awaited" : undefined} data-ranks={rankRanges(ranks)}>
      {threads.map((thread, i) => {
        const [innermost] = thread.frames;
        const own = thread.frames.some((frame) => !frame.is_rays);
        const inRay = own && thread.ray_call ? `Ray's ${thread.ray_call}` : "Ray";
        return (
          <div key={thread.name}>
            <p class="small">
              {i === 0 && ranks.length > 0 && (
                <b class={is_late ? "t-fail" : undefined}>
                  {isOne ? "Rank" : "Ranks"} {rankRanges(ranks)}
                  {threads.length > 1 && ": "}
                </b>
              )}
              {(!ranks.length || threads.length > 1) && <b>{thread.name}</b>}{" "}
              {ranks.length > 1 && threads.length === 1 ? "are" : "is"} in{" "}
              {innermost && !innermost.is_rays ? functionOf(innermost) : inRay}
            </p>
            <Frames thread={thread} />
          </div>
        );
      })}
      {threads_left_out > 0 && (
        <p class="mute small">and {count(threads_left_out, "more thread")}</p>
      )}
    </div>
  );
}

function Frames({ thread: { frames, frames_left_out } }: { thread: Thread }) {
  const lines = (own: Frame[]) =>
    own.map((frame, i) => (
      <div key={i} class={`row call ${frame.is_rays ? "mute" : "own"}`}>
        <code class="clip" title={frame.function}>
          {functionOf(frame)}
        </code>
        <code class="right mute clip" title={placeOf(frame)}>
          {placeOf(frame).split("/").at(-1)}
        </code>
      </div>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="calls" tabIndex={0}>
      {runs(frames, (frame) => frame.is_rays).map((own, i) =>
        own[0]?.is_rays ? (
          <details key={i}>
            <summary class="mute small">{count(own.length, "frame")} inside Ray</summary>
            {lines(own)}
          </details>
        ) : (
          lines(own)
        ),
      )}
      {frames_left_out > 0 && (
        <p class="call mute small">and {count(frames_left_out, "more frame")}</p>
      )}
    </div>
  );
}
