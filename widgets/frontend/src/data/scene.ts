import type { Node, Selection } from "./rows";
import { sortBy, type Tables } from "./tables";

/** What every view is given. */
export interface Scene {
  tables: Tables;
  /** When the cluster was last read. Charts end here, so nothing is drawn that was not seen. */
  now: number;
  dark: boolean;
  /** Of pools, by name. */
  colors: Map<string, number>;
  /** The ids of the groups that a pool's own map shows; empty for all. */
  only: string[];
  selection: Selection;
  select(selection: Selection): void;
  /** Shows a tab, where there are tabs. */
  open?(title: string): void;
}

export function livingNodes(tables: Tables): Node[] {
  const order = (nodes: Node[]) =>
    sortBy(
      nodes.filter((node) => node.state !== "DEAD"),
      (node) => node.is_head,
      (node) => node.name,
    );
  return [...tables.derived("nodes", "living", order)];
}
