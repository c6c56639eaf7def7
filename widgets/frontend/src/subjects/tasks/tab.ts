import type { Tab } from "../../shell/tab";
import { Tasks } from "./Tasks";
import styles from "./tasks.css";

export const tab: Tab = {
  title: "Tasks",
  widget: "Tasks",
  View: Tasks,
  tables: ["task_groups", "tasks"],
  styles,
};
