import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** The text in pieces. Those at odd indices are marked. */
  pieces: string[];
  /** Which mark to show, counting back from the last. It is null while nothing is searched for. */
  back: number | null;
  search: string;
  label: string;
}

/** It stays at the end as lines arrive, unless the reader has scrolled away from there. */
export function LogText({ pieces, back, search, label }: Props) {
  const ref = useRef<HTMLPreElement>(null);
  const isAtEnd = useRef(true);
  const current = back === null ? -1 : pieces.length - 2 - 2 * back;
  const noteScroll = ({ scrollHeight, scrollTop, clientHeight }: Element) => {
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < 8;
  };
  useLayoutEffect(() => {
    if (ref.current && isAtEnd.current) ref.current.scrollTop = ref.current.scrollHeight;
  }, [pieces]);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const mark = box.querySelector<HTMLElement>("mark.current");
    // `scrollIntoView` would move the notebook too.
    if (mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
    else if (!search) box.scrollTop = box.scrollHeight;
    noteScroll(box);
  }, [back, search]);
  return (
    <pre
      ref={ref}
      class="log-text"
      role="log"
      aria-live="off"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has to scroll by keyboard
      tabIndex={0}
      onScroll={(event) => noteScroll(event.currentTarget)}
    >
      {pieces.map((piece, i) =>
        i % 2 ? (
          <mark key={i} class={i === current ? "current" : undefined}>
            {piece}
          </mark>
        ) : (
          piece
        ),
      )}
    </pre>
  );
}
