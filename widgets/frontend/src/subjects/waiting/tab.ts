import type { Tab } from "../../shell/tab";
import { cardsOf } from "./cards";
import { Waiting } from "./Waiting";
import styles from "./waiting.css";

export const tab: Tab = {
  title: "Waiting",
  widget: "Waiting",
  View: Waiting,
  tables: ["placement_groups"],
  styles,
  badge(scene) {
    const cards = cardsOf(scene);
    return { count: cards.length, urgent: cards.some(([wait]) => wait.is_held_up) };
  },
};
