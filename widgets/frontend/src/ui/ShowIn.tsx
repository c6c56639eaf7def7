import type { Scene } from "../data/scene";
import type { Selection } from "../data/types";

interface Props {
  scene: Pick<Scene, "select" | "open">;
  tab: string;
  selection: Selection;
}

/** A button that opens another tab with something selected. A view with no tabs has none. */
export function ShowIn({ scene: { select, open }, tab, selection }: Props) {
  if (!open) return null;
  const show = () => {
    select(selection);
    open(tab);
  };
  return (
    <button type="button" class="button nowrap" onClick={show}>
      Show in {tab}
    </button>
  );
}
