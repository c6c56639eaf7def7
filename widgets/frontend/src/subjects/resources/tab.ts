import type { Tab } from "../../shell/tab";
import { Usage } from "./Usage";
import styles from "./usage.css";

export const tab: Tab = {
  title: "Usage",
  widget: "ResourceUsage",
  View: Usage,
  tables: ["resources", "nodes", "demands"],
  showsWholeCluster: true,
  styles,
};
