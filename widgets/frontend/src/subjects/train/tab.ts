import type { Tab } from "../../shell/tab";
import stackStyles from "../stacks/stacks.css";
import progressStyles from "./progress.css";
import { runsOf } from "./status";
import { Train } from "./Train";
import styles from "./train.css";

export const tab: Tab = {
  title: "Train",
  widget: "TrainTimeline",
  View: Train,
  tables: ["train_runs", "train_metrics"],
  styles: styles + progressStyles + stackStyles,
  badge(scene) {
    const runs = runsOf(scene);
    const troubled = runs.filter((run) => run.stalled_since !== null || run.status === "ERRORED");
    // Stalled runs are listed first, and an error is urgent until a later run has begun.
    return { count: troubled.length, urgent: troubled[0] === runs[0] };
  },
};
