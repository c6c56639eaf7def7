/** Searches a log. What the user types is plain text, and its case does not matter. */

/** No more than this many matches are marked: the last ones, which are on screen first. */
export const MAX_MARKED = 1000;

export interface Matches {
  /** The text in pieces. Those at odd indices are matches. */
  pieces: string[];
  total: number;
}

export function findMatches(text: string, search: string): Matches {
  if (!search) return { pieces: [text], total: 0 };
  const pieces = text.split(new RegExp(`(${search.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i"));
  const total = (pieces.length - 1) / 2;
  const unmarked = 2 * Math.max(0, total - MAX_MARKED) + 1;
  return { pieces: [pieces.slice(0, unmarked).join(""), ...pieces.slice(unmarked)], total };
}
