import type { Tab } from "../../shell/tab";
import styles from "./llm.css";
import { Processors } from "./Processors";

export const tab: Tab = {
  title: "Batch LLM",
  widget: "LLMProcessors",
  View: Processors,
  tables: ["llm_processors"],
  showsWholeCluster: true,
  styles,
};
