import { jobTitle, type Scene } from "../../data/scene";
import type { Actor } from "../../generated/tables";
import { Copy, Facts } from "../../ui/controls";
import { amounts, bytes, duration, libraryName, moment, number } from "../../ui/format";
import { Message } from "../../ui/Message";
import { LogPanel } from "../logs/LogPanel";
import { className, poolName } from "../placement/layout";
import { StacksOf } from "../stacks/StackPanel";
import { actorTitle, callText, endingText, failureOf, isTraced, State, timesText } from "./status";

function headline(actor: Actor, now: number): string | null {
  if (actor.state === "DEAD") return `${endingText(actor, now)}.`;
  return actor.num_restarts ? `Restarted ${timesText(actor.num_restarts)}.` : null;
}

function callsText({ tables, now }: Scene, actor: Actor): string | null {
  const calls = tables.get("actor_calls", actor.actor_id);
  if (!calls) return actor.state !== "ALIVE" ? null : isTraced(tables, actor) ? "none" : "unknown";
  const since = calls.start_time === null ? "" : `, for ${duration(now - calls.start_time)}`;
  const queued = `${calls.is_lower_bound ? "at least " : ""}${number(calls.queued)} queued`;
  return [calls.running && callText(actor, calls) + since, calls.queued && queued]
    .filter(Boolean)
    .join(" · ");
}

export function ActorDetail({ actor, ...scene }: Scene & { actor: Actor }) {
  const { tables, now, select, open } = scene;
  const { actor_id, pid, gpu_ids, memory_used, cpu_percent, job_id, since } = actor;
  const [failure, wait] = [failureOf(tables, actor), tables.get("waits", actor_id)];
  const group = tables.get("placement_groups", actor.placement_group_id);
  const where = [
    tables.get("nodes", actor.node_id)?.name,
    gpu_ids.length && `GPU ${gpu_ids.join(", ")}`,
    pid && `process ${pid}`,
  ];
  const use = [
    memory_used !== null && bytes(memory_used),
    cpu_percent !== null && `${number(cpu_percent, 0)}% CPU`,
  ];
  const held = amounts(tables.where("actor_resources", { actor_id })) || "no resources";
  const title = headline(actor, now);
  const showFailure = () => {
    select({ failure_id: failure?.failure_id });
    open?.("Failures");
  };
  return (
    <div class="panel actor-detail" data-panel="actor">
      <div class="row">
        <h3 class="clip" title={actor.name ?? actor_id}>
          {actorTitle(actor)}
        </h3>
        <span class="mute clip" title={actor.class_name}>
          {className(actor)}
        </span>
        <span class="right">
          <State actor={actor} />
        </span>
      </div>
      {title && <b class="headline-text">{title}</b>}
      {failure && (
        <p>
          <Message text={failure.title} />.{" "}
          {open && (
            <button type="button" class="link" onClick={showFailure}>
              See failure
            </button>
          )}
        </p>
      )}
      {wait && (
        <p>
          <Message text={wait.message} />
        </p>
      )}
      <Facts
        rows={[
          ["Calls", callsText(scene, actor)],
          ["Where", where.filter(Boolean).join(" · ")],
          [actor.node_id ? "Holds" : "Asks for", actor.state !== "DEAD" && held],
          ["Uses", actor.state === "ALIVE" && (use.filter(Boolean).join(" · ") || "unknown")],
          ["Job", job_id && jobTitle(tables, job_id) + (actor.is_detached ? " · detached" : "")],
          ["Group", group && poolName(group)],
          ["Managed by", libraryName(actor.managed_by)],
          ["Started", pid && since && moment(since, now)],
          ["Id", <Copy key="id" text={actor_id}>{`${actor_id.slice(0, 12)}…`}</Copy>],
        ]}
      />
      <StacksOf kind="actor" name={actor_id} isRunning={actor.state !== "DEAD" && !!pid} />
      <LogPanel
        tables={tables}
        of={{ actor_id }}
        failureId={
          actor.state !== "ALIVE" && failure?.actor_id === actor_id ? failure.failure_id : null
        }
      />
    </div>
  );
}
