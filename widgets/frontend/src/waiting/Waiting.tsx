import type { Wait } from "../data/rows";
import type { Scene } from "../data/scene";
import { sortBy, type Tables } from "../data/tables";
import { Blank, usePage } from "../ui/controls";
import { Card } from "./Card";
import { Idles } from "./Idles";
import { severity } from "./reasons";

/** Seconds. An actor that starts within these is not waiting. */
const QUICK_START = 5;

export function waitsOf(tables: Tables): Wait[] {
  return sortBy(
    tables.all("waits"),
    severity,
    (wait) => wait.since,
    (wait) => wait.key,
  );
}

export function Waiting(scene: Scene) {
  const { tables, selection, now } = scene;
  const all = waitsOf(tables).filter(
    (x) => x.reason !== "starting" || now - (x.since ?? now) > QUICK_START,
  );
  const wanted = selection.placement_group_id;
  // The one that was asked for must not lie beyond the first page.
  const [page, more] = usePage(all.length > 10 ? sortBy(all, (x) => x.key !== wanted) : all, 10);
  return (
    <div class="column">
      {!all.length && (
        <Blank title="Nothing is waiting">
          A group, actor or task that cannot start appears here, with the reason. To ask beforehand,
          call <code>ipyray.will_fit()</code>.
        </Blank>
      )}
      {page.map((wait) => (
        <Card key={wait.key} {...scene} wait={wait} />
      ))}
      {more}
      <Idles {...scene} />
    </div>
  );
}
