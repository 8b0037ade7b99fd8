import { useLayoutEffect } from 'preact/hooks';

/** Does a task once `cause` has stayed the same for this long. Without a cause it does nothing. */
export function useDelay(cause: unknown, ms: number, task: () => void): void {
  useLayoutEffect(() => {
    if (!cause) return;
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  }, [cause]);
}
