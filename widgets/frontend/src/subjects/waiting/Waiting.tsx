import type { Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import { Blank, usePage } from "../../ui/controls";
import { Card } from "./Card";
import { cardsOf, isSelected } from "./cards";
import { Idles } from "./Idles";
import { Old } from "./Old";

const PAGE = 20;

export function Waiting(scene: Scene) {
  const { selection, old } = scene;
  const cards = cardsOf(scene);
  // The selected card has to be on the first page.
  const [page, more] = usePage(
    cards.length > PAGE ? sortBy(cards, (alike) => !isSelected(alike, selection)) : cards,
    PAGE,
  );
  const groups = scene.tables.get("sources", "placement_groups");
  if (!cards.length && groups?.problem_codes.includes("still_reading"))
    return <Blank title="Reading…">The cluster's work follows in a moment.</Blank>;
  return (
    <div class="column">
      {!cards.length &&
        (old ? (
          <Blank title="Nothing was waiting at the last reading">
            <Old old={old} />
          </Blank>
        ) : (
          <Blank title={scene.jobs ? "Nothing of this job is waiting" : "Nothing is waiting"}>
            A group, actor or task that cannot start appears here, with the reason. To check a
            request before making it, call <code>ipyray.will_fit()</code>.
          </Blank>
        ))}
      {page.map((alike) => (
        <Card key={alike[0].wait_id} {...scene} alike={alike} />
      ))}
      {more}
      {scene.jobs && cards.some(([wait]) => wait.job_id === null) && (
        <p class="mute small">Work whose job Ray does not tell is shown for every job.</p>
      )}
      <Idles {...scene} />
    </div>
  );
}
