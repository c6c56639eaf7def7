import type { Tab } from "../../shell/tab";
import styles from "./data.css";
import { Pipelines } from "./Pipelines";

export const tab: Tab = {
  title: "Data",
  widget: "DataPipelines",
  View: Pipelines,
  tables: ["datasets"],
  styles,
};
