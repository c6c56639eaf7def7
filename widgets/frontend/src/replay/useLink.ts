/** Keeps a report's address and what the report shows the same, whichever of them changes. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TABS } from "../subjects/registry";
import { fragmentOf, type Place, placeOf } from "./link";
import type { Player } from "./player";

/** Browsers refuse a page that changes its address more than about three times a second. */
const WRITE_MILLISECONDS = 400;
const TITLES = TABS.map((tab) => tab.title);

export interface Link {
  url: string;
  /** What was wrong with the link that was followed. It is gone once the user moves on. */
  problem: string;
}

/** `player` is missing in a notebook, whose address is not ours. */
export function useLink(player: Player | undefined, shown: Place, show: (place: Place) => void) {
  const ref = useRef<HTMLElement>(null);
  const [followed, setFollowed] = useState({ fragment: "", problem: "" });
  const fragment = player ? fragmentOf(shown) : "";
  const state = useRef({ fragment, written: fragment, timer: 0 }).current;
  state.fragment = fragment;

  useLayoutEffect(() => {
    if (!player) return;
    const follow = (url: string, byUser: boolean) => {
      const { hash } = new URL(url);
      const [place, problems] = placeOf(hash, player, TITLES) ?? [];
      if (!place) return;
      clearTimeout(state.timer);
      Object.assign(state, { written: fragmentOf(place), timer: 0 });
      setFollowed({ fragment: state.written, problem: problems?.join(" ") ?? "" });
      show(place);
      if (!hash) return;
      // The page has its new height only in the next frame.
      requestAnimationFrame(() => {
        ref.current?.scrollIntoView();
        const tab = ref.current?.querySelector<HTMLElement>("[role=tab][aria-selected=true]");
        if (byUser) tab?.focus({ preventScroll: true });
      });
    };
    const onHashChange = (event: HashChangeEvent) => follow(event.newURL, true);
    // A link to the address that the page has already is no change, so the browser does not report it.
    const onClick = ({ target, ctrlKey, metaKey, shiftKey }: MouseEvent) => {
      const isSame = target instanceof Element && target.closest("a")?.href === location.href;
      if (isSame && !(ctrlKey || metaKey || shiftKey)) follow(location.href, true);
    };
    queueMicrotask(() => follow(location.href, false)); // following draws, and this is within a drawing
    addEventListener("hashchange", onHashChange);
    addEventListener("click", onClick);
    return () => {
      removeEventListener("hashchange", onHashChange);
      removeEventListener("click", onClick);
    };
  }, [player]);

  useLayoutEffect(() => {
    if (!player || state.timer) return;
    state.timer = setTimeout(() => {
      state.timer = 0;
      if (state.fragment === state.written) return;
      state.written = state.fragment;
      try {
        history.replaceState(null, "", urlWith(state.fragment));
      } catch {
        // A sandboxed frame may not change its address. "Copy link" works all the same.
      }
    }, WRITE_MILLISECONDS);
  }, [fragment]);

  const problem = followed.fragment === fragment ? followed.problem : "";
  const link: Link | undefined = player && { url: urlWith(fragment), problem };
  return [ref, link] as const;
}

function urlWith(fragment: string): string {
  return location.href.split("#")[0] + fragment;
}
