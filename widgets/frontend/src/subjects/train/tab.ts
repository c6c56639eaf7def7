import type { Tab } from "../../shell/tab";
import { Train } from "./Train";
import styles from "./train.css";

export const tab: Tab = {
  title: "Train",
  widget: "TrainTimeline",
  View: Train,
  tables: ["train_runs"],
  styles,
};
