import type { Tab } from "../../shell/tab";

export const tab: Tab = { title: "Actors", widget: "Actors", View: () => null, tables: ["actors"] };
