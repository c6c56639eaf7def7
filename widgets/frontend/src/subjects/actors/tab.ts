import type { Tab } from "../../shell/tab";
import { Actors } from "./Actors";
import styles from "./actors.css";

export const tab: Tab = {
  title: "Actors",
  widget: "Actors",
  View: Actors,
  tables: ["actors"],
  styles,
};
