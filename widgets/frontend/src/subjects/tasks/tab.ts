import type { Tab } from "../../shell/tab";

export const tab: Tab = {
  title: "Tasks",
  widget: "Tasks",
  View: () => null,
  tables: ["task_groups"],
};
