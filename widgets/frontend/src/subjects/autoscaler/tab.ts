import type { Tab } from "../../shell/tab";
import { Nodes } from "./Nodes";
import styles from "./nodes.css";

export const tab: Tab = {
  title: "Nodes",
  widget: "NodeTypes",
  View: Nodes,
  tables: ["node_types", "demands"],
  showsWholeCluster: true,
  styles,
};
