import type { Tab } from "../../shell/tab";

export const tab: Tab = {
  title: "Failures",
  widget: "Failures",
  View: () => null,
  tables: ["failures"],
};
