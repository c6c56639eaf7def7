import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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

export function Copy({ text, children }: { text: string; children: string }) {
  const [outcome, setOutcome] = useState<string | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("This page may not copy");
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

/** A path or a command: one line, whose end stays in sight, and a button to copy it all. */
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

export function useWidth<T extends Element>() {
  const ref = useRef<T>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    // In a frame of its own: a change of layout inside the callback would be logged as an error.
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

/** Lets the arrow keys move the focus among the elements that match `selector`. */
export function moveFocus(event: KeyboardEvent, selector: string): HTMLElement | undefined {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const [at, step] = [items.indexOf(event.target as HTMLElement), arrowStep(event)];
  if (at < 0 || !step) return undefined;
  event.preventDefault();
  const next = items[(at + step + items.length) % items.length];
  next?.focus();
  return next;
}

/** A name or code that wraps between its words, where a browser would cut one in two. */
export function Words({ children, code }: { children: string; code?: boolean }) {
  const words = children.split(code ? /(?<=\()/ : /(?<=[a-z])(?=[A-Z])|(?<=\()/);
  return <>{words.flatMap((word, i) => (i ? [<wbr key={i} />, word] : [word]))}</>;
}
