import type { Tab } from "../../shell/tab";
import { Bundles } from "./Bundles";
import styles from "./bundles.css";

export const tab: Tab = {
  title: "Bundles",
  widget: "BundleMap",
  View: Bundles,
  tables: ["bundles", "actors", "resources", "bundle_resources"],
  styles,
};
