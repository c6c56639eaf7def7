/** The dashboard's tabs, in their order. A subject with a view has one line here. */

import type { Tab } from "../shell/tab";
import { tab as actors } from "./actors/tab";
import { tab as autoscaler } from "./autoscaler/tab";
import { tab as data } from "./data/tab";
import { tab as failures } from "./failures/tab";
import { tab as llm } from "./llm/tab";
import { tab as placement } from "./placement/tab";
import { tab as resources } from "./resources/tab";
import { tab as tasks } from "./tasks/tab";
import { tab as train } from "./train/tab";
import { tab as tune } from "./tune/tab";
import { tab as waiting } from "./waiting/tab";

/** The tabs of Ray's libraries. Each appears once the first of its `tables` has a row. */
export const LIBRARY_TABS: Tab[] = [train, data, llm, tune];

export const TABS: Tab[] = [
  resources,
  autoscaler,
  placement,
  tasks,
  actors,
  waiting,
  failures,
  ...LIBRARY_TABS,
];
