import { isOfShownJob } from "../../data/scene";
import type { Tab } from "../../shell/tab";
import { Failures } from "./Failures";
import styles from "./failures.css";
import { failuresOf } from "./list";

export const tab: Tab = {
  title: "Failures",
  widget: "Failures",
  View: Failures,
  tables: ["failures"],
  styles,
  badge(scene) {
    const alerts = scene.tables.where("alerts", { tab: "Failures" });
    const urgent = alerts.some((alert) => isOfShownJob(scene, alert.job_id));
    return { count: failuresOf(scene).length, urgent };
  },
};
