import type { ComponentType } from "preact";
import type { Scene } from "../data/scene";

/** What a subject's `tab.ts` declares. */
export interface Tab {
  title: string;
  /** The name of the Python widget that shows this view alone, if there is one. */
  widget?: string;
  View: ComponentType<Scene>;
  /** The frames whose problems in `sources` are shown above the view. */
  tables: string[];
  styles?: string;
  /** Whether the job filter has no meaning for its figures. */
  showsWholeCluster?: boolean;
  /** A count beside the title. It is drawn in grey unless it is urgent. */
  badge?(scene: Scene): { count: number; urgent: boolean };
}
