import type { Tab } from "../../shell/tab";
import { Sweeps } from "./Sweeps";
import styles from "./tune.css";

export const tab: Tab = {
  title: "Tune",
  widget: "Sweeps",
  View: Sweeps,
  tables: ["sweeps"],
  styles,
};
