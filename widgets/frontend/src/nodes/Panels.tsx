import type { Instance } from "../data/rows";
import type { Scene } from "../data/scene";
import { sortBy } from "../data/tables";
import { Copy, Facts } from "../ui/controls";
import { amounts, capitalised, count, duration, moment } from "../ui/format";
import { Icon } from "../ui/marks";
import { lifeOf, STATE_MARKS } from "./Lanes";
import { sizeOf, typeName } from "./TypeTable";

export function Panels(scene: Scene) {
  const { tables, selection } = scene;
  const chosen =
    tables.get("instances", selection.instance_id) ??
    (selection.node_id ? tables.where("instances", { node_id: selection.node_id })[0] : undefined);
  const failed = tables
    .where("instances", { state: "failed" })
    .filter(
      (one) => selection.instance_id || (selection.node_type ?? one.node_type) === one.node_type,
    );
  const failure = chosen?.state === "failed" ? chosen : sortBy(failed, (one) => one.since).at(-1);
  const kind = tables.cluster?.autoscaler;
  return (
    <aside class="column">
      {chosen && chosen !== failure && <InstancePanel {...scene} instance={chosen} />}
      {failure && <FailurePanel {...scene} failure={failure} last={failure !== chosen} />}
      {!chosen && (
        <p class="mute small">
          {kind === "none"
            ? "No autoscaler runs on this cluster, so no node is launched for waiting work."
            : `Autoscaler ${kind}.`}{" "}
          Select an instance for its details.
        </p>
      )}
    </aside>
  );
}

function InstancePanel({ tables, now, instance }: Scene & { instance: Instance }) {
  const { instance_id, node_id } = instance;
  const node = tables.get("nodes", node_id);
  const phases = lifeOf(tables, instance);
  const steps = phases.map(({ state, start_time: start, end_time: end }): [string, string] => [
    capitalised(state),
    moment(start, now) + (state === "terminated" ? "" : `, for ${duration((end ?? now) - start)}`),
  ]);
  return (
    <div class="panel">
      <div class="row">
        <i class={`swatch ${STATE_MARKS.get(instance.state)}`} />
        <h3 class="clip">{instance.name}</h3>
        <span class="right mute small">{node?.ip}</span>
      </div>
      <Facts
        rows={[
          ["Size", amounts(sizeOf(tables, instance.node_type))],
          ...steps,
          ["Idle", node?.idle_since != null && `for ${duration(now - node.idle_since)}`],
          ["Cause", instance.detail],
        ]}
      />
      <Copy text={JSON.stringify({ instance_id, node_id })}>Copy ids</Copy>
    </div>
  );
}

function FailurePanel({
  tables,
  now,
  failure,
  last,
}: Scene & { failure: Instance; last: boolean }) {
  const type = tables.where("node_types", { node_type: failure.node_type })[0];
  return (
    <div class="panel" data-panel="failure">
      <div class="row">
        <span class="t-fail">
          <Icon name="cross" />
        </span>
        <h3 class="nowrap">{last ? "Last launch failure" : "Launch failure"}</h3>
        <span class="right mute small clip">
          {typeName(failure.node_type)} · {moment(failure.since, now)}
        </span>
      </div>
      <pre>{failure.detail ?? "Ray gives no reason. Look in monitor.log on the head."}</pre>
      {type && (
        <p class="mute small">
          {count(type.failed_launches, "launch", "launches")} of this type failed.{" "}
          {type.pending ? "Another is under way." : "None is under way now."}
        </p>
      )}
    </div>
  );
}
