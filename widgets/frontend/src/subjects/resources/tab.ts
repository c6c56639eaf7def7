import type { Tab } from "../../shell/tab";
import costs from "../costs/costs.css";
import memory from "../memory/memory.css";
import { Usage } from "./Usage";
import styles from "./usage.css";

export const tab: Tab = {
  title: "Usage",
  widget: "ResourceUsage",
  View: Usage,
  tables: ["resources", "nodes", "demands"],
  showsWholeCluster: true,
  styles: styles + memory + costs,
};
