import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { number } from "./format";
import { Icon } from "./marks";

interface Choice<T> {
  label: string;
  options: readonly T[];
  value: T | null;
  choose(option: T): void;
}

export function Segmented<T extends string | number>({ label, options, value, choose }: Choice<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => choose(option)}
        >
          {option}
        </button>
      ))}
    </fieldset>
  );
}

/** The older way to copy. A page that is served over plain HTTP, or is in a frame, has no other. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  return isCopied;
}

export function Copy({ text, children }: { text: string; children: string }) {
  const [outcome, setOutcome] = useState<string | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome(copyByCommand(text) ? "Copied" : "This page is not allowed to copy");
    }
    setTimeout(() => setOutcome(null), 1500);
  };
  return (
    <button type="button" class="button" onClick={copy}>
      <Icon name="copy" />
      {outcome ?? children}
    </button>
  );
}

/** A path or a command on one line, with a Copy button. A long one is cut at its start. */
export function Path({ text }: { text: string | null }) {
  if (text === null) return <span class="mute">unknown</span>;
  return (
    <span class="row path">
      <code class="clip" title={text}>
        <bdi>{text}</bdi>
      </code>
      <Copy text={text}>Copy</Copy>
    </span>
  );
}

export function Blank({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="blank">
      <h3>{title}</h3>
      <p class="mute">{children}</p>
    </div>
  );
}

export function Facts({ rows }: { rows: [term: string, value: ComponentChildren][] }) {
  return (
    <dl class="facts">
      {rows.flatMap(([term, value], i) =>
        value ? [<dt key={`t${i}`}>{term}</dt>, <dd key={`d${i}`}>{value}</dd>] : [],
      )}
    </dl>
  );
}

/** The first items of a long list, and a button for more. */
export function usePage<T>(items: T[], size: number): [T[], ComponentChildren] {
  const [limit, setLimit] = useState(size);
  const more = items.length > limit && (
    <button type="button" class="button more" onClick={() => setLimit(limit + 4 * size)}>
      Show more ({number(items.length - limit)} left)
    </button>
  );
  return [items.slice(0, limit), more];
}

/** The first items of a list within a sentence, and a link that shows the rest or hides it. */
export function useFew<T>(items: T[], size: number): [T[], ComponentChildren] {
  const [all, setAll] = useState(false);
  const toggle = items.length > size && (
    <button type="button" class="link" aria-expanded={all} onClick={() => setAll(!all)}>
      {all ? "show fewer" : `and ${number(items.length - size)} more`}
    </button>
  );
  return [all ? items : items.slice(0, size), toggle];
}

/** Draws the component again every second. */
export function useTick(): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((n) => n + 1), 1000);
    return () => clearInterval(timer);
  }, []);
}

/** When `wanted` turns true, scrolls the tab's body to the element. The notebook does not scroll. */
export function useReveal<T extends Element>(wanted: boolean) {
  const ref = useRef<T>(null);
  useEffect(() => {
    const body = ref.current?.closest(".body");
    if (!wanted || !ref.current || !body) return;
    const [inner, outer] = [ref.current.getBoundingClientRect(), body.getBoundingClientRect()];
    if (inner.height && (inner.top < outer.top || inner.bottom > outer.bottom))
      body.scrollTop += inner.top - outer.top - 10;
  }, [wanted]);
  return ref;
}

export function useWidth<T extends Element>() {
  const ref = useRef<T>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    // Wait for the next frame, since a change of layout inside this callback logs an error.
    const observer = new ResizeObserver(([entry]) =>
      requestAnimationFrame(() => entry?.contentRect.width && setWidth(entry.contentRect.width)),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

/** How far an arrow key moves along a list that is shown `across` wide; 0 for other keys. */
export function arrowStep(event: KeyboardEvent, across = 1): number {
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
  return steps[event.key as keyof typeof steps] ?? 0;
}

/** Lets the arrow keys, Home and End move the focus among the elements that match `selector`. */
export function moveFocus(event: KeyboardEvent, selector: string): HTMLElement | undefined {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const [at, step] = [items.indexOf(event.target as HTMLElement), arrowStep(event)];
  const end = { Home: items[0], End: items.at(-1) }[event.key];
  if (at < 0 || !(step || end)) return undefined;
  event.preventDefault();
  const next = end ?? items[(at + step + items.length) % items.length];
  next?.focus();
  return next;
}

/** Lets a long name or line of code wrap between its words, and not in the middle of one. */
export function Words({ children, code }: { children: string; code?: boolean }) {
  const words = children.split(code ? /(?<=\()/ : /(?<=[a-z])(?=[A-Z])|(?<=\()/);
  return <>{words.flatMap((word, i) => (i ? [<wbr key={i} />, word] : [word]))}</>;
}
