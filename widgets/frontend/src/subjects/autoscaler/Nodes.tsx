import type { Scene } from "../../data/scene";
import { least } from "../../data/tables";
import { useWindow } from "../../time/window";
import { Legend } from "../../ui/marks";
import { Lanes } from "./Lanes";
import { Panels } from "./Panels";
import { COUNTS, TypeTable, typeName } from "./TypeTable";

export function Nodes(scene: Scene) {
  const { tables, now, selection, select } = scene;
  const from = least(tables.all("instance_phases"), (phase) => phase.start_time, now);
  const window = useWindow(now, { from, to: now }, "1 h");
  const only = selection.instance_id ? undefined : selection.node_type;
  return (
    <div class="column">
      <div class="tiny-only">
        <Legend
          entries={COUNTS.flatMap(([, title, mark]): [string, string][] =>
            mark ? [[mark, title]] : [],
          )}
        />
      </div>
      <TypeTable {...scene} window={window} />
      <div class="split">
        <div class="column">
          <div class="row tools">
            <h3 class="clip">Instances{only !== undefined && ` of ${typeName(only)}`}</h3>
            {only !== undefined && (
              <button type="button" class="button" onClick={() => select({})}>
                Show all
              </button>
            )}
            <Legend
              entries={[
                ["wait", "Pending"],
                ["used", "Running"],
                ["free", "Idle now"],
              ]}
            />
            {window.picker}
          </div>
          <Lanes {...scene} window={window} />
        </div>
        <Panels {...scene} />
      </div>
    </div>
  );
}
