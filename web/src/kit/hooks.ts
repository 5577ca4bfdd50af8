import {
  type Context,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";

/** The value of a context that has no default. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (value === undefined) throw new Error("This part is outside the table or room that it belongs to.");
  return value;
}

export function useMedia(query: string): boolean {
  return useSyncExternalStore(
    (changed) => {
      const media = matchMedia(query);
      media.addEventListener("change", changed);
      return () => media.removeEventListener("change", changed);
    },
    () => matchMedia(query).matches,
  );
}

/** Whether there is room for panels side by side. The style sheets use the same width. */
export const useWide = () => useMedia("(min-width: 1000px)");

/** Gives the whole document a class, for a theme that must also reach the room's bar and its dialogs. */
export function useRootClass(name = "") {
  useLayoutEffect(() => {
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}

/** Calls back with the items added to a growing list, but not with those it held at first. */
export function useArrivals<Item>(items: readonly Item[], arrived: (items: Item[]) => void) {
  const known = useRef(items.length);
  const tell = useEffectEvent(arrived);
  useEffect(() => {
    if (items.length > known.current) tell(items.slice(known.current));
    known.current = items.length;
  }, [items]);
}

export type Loaded<Value> = { value?: Value; error?: string };

/**
 * Loads again whenever the key changes, and keeps the last value meanwhile. The signal is aborted once the
 * value is no longer wanted.
 */
export function useLoaded<Value>(
  key: string,
  load: (key: string, signal: AbortSignal) => Promise<Value>,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const start = useEffectEvent(load);
  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    start(key, signal).then(
      (value) => signal.aborted || setLoaded({ value }),
      (error: Error) => signal.aborted || setLoaded(({ value }) => ({ value, error: error.message })),
    );
    return () => request.abort();
  }, [key]);
  return loaded;
}
