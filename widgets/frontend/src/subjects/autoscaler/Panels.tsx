import { livingNodes, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { Instance } from "../../generated/tables";
import { Copy, Facts, useFew } from "../../ui/controls";
import { amounts, capitalised, count, duration, moment } from "../../ui/format";
import { Icon } from "../../ui/marks";
import { phasesOf, STATE_MARKS, selectionOf } from "./Lanes";
import { sizeOf, typeName } from "./TypeTable";

const NO_REASON = "Ray gives no reason";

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
      {!chosen && <Draining {...scene} />}
      {!chosen && <Launches {...scene} />}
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

/** Whether a node type is selected, or no type is. */
function isShown({ selection }: Scene, node_type: string | null): boolean {
  return selection.node_type === undefined || selection.node_type === node_type;
}

function Draining(scene: Scene) {
  const all = livingNodes(scene.tables).filter(
    (node) => node.state === "DRAINING" && isShown(scene, node.node_type),
  );
  const [nodes, more] = useFew(all, 3);
  if (!nodes.length) return null;
  return (
    <div class="panel" data-panel="draining">
      <div class="row">
        <i class="swatch ending" />
        <h3>Draining</h3>
        <span class="right mute small">takes no new work</span>
      </div>
      <Facts rows={nodes.map((node) => [node.name, node.drain_reason ?? NO_REASON])} />
      {more && <p class="small">{more}</p>}
    </div>
  );
}

/** The latest launches whose reason is known. */
function Launches(scene: Scene) {
  const { tables, now, select } = scene;
  const began = (one: Instance) => phasesOf(tables, one)[0]?.start_time ?? one.since;
  const known = tables
    .all("instances")
    .filter((one) => one.launched_for && one.state !== "failed" && isShown(scene, one.node_type));
  const [launches, more] = useFew(
    sortBy(known, (one) => -began(one)),
    3,
  );
  if (!launches.length) return null;
  return (
    <div class="panel launches" data-panel="launches">
      <h3>Why nodes were launched</h3>
      {launches.map((one) => (
        <p key={one.instance_id} class="small">
          <button type="button" class="link" onClick={() => select(selectionOf(one))}>
            {one.name ?? typeName(one.node_type)}
          </button>{" "}
          <span class="mute">at {moment(began(one), now)}</span> for {one.launched_for}
        </p>
      ))}
      {more && <p class="small">{more}</p>}
    </div>
  );
}

function InstancePanel({ tables, now, instance }: Scene & { instance: Instance }) {
  const { instance_id, node_id } = instance;
  const node = tables.get("nodes", node_id);
  const phases = phasesOf(tables, instance);
  const steps = phases.map(({ state, start_time: start, end_time: end }): [string, string] => [
    capitalised(state),
    moment(start, now) + (state === "terminated" ? "" : `, for ${duration((end ?? now) - start)}`),
  ]);
  const launched = !node?.is_head && phases.some((phase) => phase.state === "pending");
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
          ["Launched for", instance.launched_for ?? (launched && "unknown")],
          ...steps,
          ["Draining", node?.state === "DRAINING" && (node.drain_reason ?? NO_REASON)],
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
      {failure.launched_for && <p class="small">The launch was for {failure.launched_for}.</p>}
      {type && (
        <p class="mute small">
          {count(type.failed_launches, "launch", "launches")} of this type failed.{" "}
          {type.pending ? "Another launch is in progress." : "No launch is in progress."}
        </p>
      )}
    </div>
  );
}
