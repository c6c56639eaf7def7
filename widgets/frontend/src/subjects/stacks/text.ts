import { runs } from "../../data/tables";
import { LOCAL_CLASS } from "../../generated/constants";
import { number } from "../../ui/format";
import type { Frame, Group } from "./useStacks";

/** Such as "0–4, 6, 7". After `limit` parts, the other ranks are counted. */
export function rankRanges(ranks: number[], limit = 6): string {
  const numbered = ranks.map((rank, index) => ({ rank, offset: rank - index }));
  const parts = runs(numbered, (one) => one.offset).flatMap((run) =>
    run.length > 2 ? [run] : run.map((one) => [one]),
  );
  const texts = parts.map((run) => `${run[0]?.rank}${run[1] ? `–${run.at(-1)?.rank}` : ""}`);
  const left = parts.slice(limit).flat().length;
  return texts.slice(0, limit).join(", ") + (left ? ` and ${number(left)} more` : "");
}

/** Without the functions that it was defined in. */
export function functionOf(frame: Frame): string {
  return frame.function.split(LOCAL_CLASS).at(-1) ?? "";
}

export function placeOf({ file, line }: Frame): string {
  return line === null ? file : `${file}:${line}`;
}

export function stacksText(groups: Group[]): string {
  const lines = groups.flatMap(({ ranks, threads }) => [
    ...(ranks.length ? [`Rank ${rankRanges(ranks, Infinity)}`] : []),
    ...threads.flatMap(({ name, frames }) => [
      `Thread ${name}, innermost call first`,
      ...frames.map((frame) => `    ${frame.function} (${placeOf(frame)})`),
    ]),
    "",
  ]);
  return lines.join("\n");
}
