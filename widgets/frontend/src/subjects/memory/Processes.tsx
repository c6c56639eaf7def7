/** The processes that use the most memory: on one node, or in the whole cluster. */

import { jobTitle, type Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { Process } from "../../generated/tables";
import { usePage } from "../../ui/controls";
import { bytes } from "../../ui/format";
import { Gauge } from "../../ui/marks";

const KINDS = new Map([
  ["idle", "idle worker"],
  ["ray", "Ray's own"],
]);

function largestFirst(rows: readonly Process[]): Process[] {
  return sortBy(
    rows,
    (process) => -process.memory_used,
    (process) => process.pid,
  );
}

function Name({ process, select, open }: Scene & { process: Process }) {
  const { name, kind, actor_id, pid } = process;
  const text = (
    <>
      {name ?? `process ${pid}`} <span class="mute small">{KINDS.get(kind ?? "") ?? kind}</span>
    </>
  );
  if (!actor_id || !open) return text;
  const show = () => {
    select({ actor_ids: [actor_id] });
    open("Actors");
  };
  return (
    <button type="button" class="clip" onClick={show}>
      {text}
    </button>
  );
}

export function Processes({ node_id, ...scene }: Scene & { node_id?: string }) {
  const { tables } = scene;
  const all = node_id
    ? largestFirst(tables.where("processes", { node_id }))
    : tables.derived("processes", "largest first", largestFirst);
  const [page, more] = usePage(all, 5);
  const source = tables.get("sources", "processes");
  // The notice above the view already says why physical use is unknown.
  const problem = source?.problem_codes.includes("physical_use_unknown") ? null : source?.problem;
  const note = problem && (!node_id || !all.length) && <p class="mute small">{problem}</p>;
  if (!all.length) return note || null;
  return (
    <div class="memory-list" data-panel={node_id ? "node-processes" : "processes"}>
      <div class="row">
        <h3>Largest processes</h3>
        {!node_id && <span class="mute small">in the whole cluster</span>}
      </div>
      <table>
        <thead>
          <tr>
            <th class="process">Process</th>
            <th>{node_id ? "Process id" : "Node"}</th>
            <th class="not-tiny">Job</th>
            <th class="share">Memory</th>
          </tr>
        </thead>
        <tbody>
          {page.map((process) => {
            const { pid, job_id, memory_used, name } = process;
            const node = tables.get("nodes", process.node_id);
            const share = memory_used / (node?.memory_total ?? Infinity);
            return (
              <tr key={`${process.node_id} ${pid}`}>
                <td class="clip" title={[name, `process ${pid}`].filter(Boolean).join(", ")}>
                  <Name {...scene} process={process} />
                </td>
                <td class="clip">{node_id ? pid : node?.name}</td>
                <td class="not-tiny clip mute">{job_id && jobTitle(tables, job_id)}</td>
                <td>
                  <Gauge share={share} text={bytes(memory_used)} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
      {note}
    </div>
  );
}
