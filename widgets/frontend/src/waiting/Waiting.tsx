import type { Wait } from "../data/rows";
import type { Scene } from "../data/scene";
import { groupBy, sortBy, type Tables } from "../data/tables";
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
  const cards = [
    ...groupBy(all, (x) =>
      x.kind === "actor" ? [x.name, x.shape, x.owner, x.message].join() : x.key,
    ).values(),
  ] as [Wait, ...Wait[]][];
  const wanted = selection.placement_group_id;
  // The one that was asked for must not lie beyond the first page.
  const [page, more] = usePage(
    cards.length > 10 ? sortBy(cards, ([x]) => x.key !== wanted) : cards,
    10,
  );
  return (
    <div class="column">
      {!all.length && (
        <Blank title="Nothing is waiting">
          A group, actor or task that cannot start appears here, with the reason. To ask beforehand,
          call <code>ipyray.will_fit()</code>.
        </Blank>
      )}
      {page.map((alike) => (
        <Card key={alike[0].key} {...scene} wait={alike[0]} alike={alike.length} />
      ))}
      {more}
      <Idles {...scene} />
    </div>
  );
}
