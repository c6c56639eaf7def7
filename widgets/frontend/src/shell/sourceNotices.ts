import type { Source } from "../generated/tables";
import { duration } from "../ui/format";

/** Sources whose first problem has the same code share a notice, with each sentence given once. */
export function sourceNotices(sources: Source[], now: number): { text: string; stale: boolean }[] {
  const groups = new Map<string, { sentences: Set<string>; stale: boolean }>();
  for (const { as_of, problem, problem_codes, problem_parts, stale } of sources) {
    if (!problem) continue;
    const age = as_of === null ? [] : [`Some of this data is ${duration(now - as_of)} old.`];
    const code = problem_codes[0] ?? "other";
    const key = `${age} ${code === "other" ? problem : code}`;
    const earlier = groups.get(key)?.sentences ?? [];
    const parts = problem_parts.length ? problem_parts : [problem];
    groups.set(key, { sentences: new Set([...earlier, ...age, ...parts]), stale });
  }
  return [...groups.values()].map(({ sentences, stale }) => ({
    text: [...sentences].join(" "),
    stale,
  }));
}
