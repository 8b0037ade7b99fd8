import { useLayoutEffect, useState } from 'preact/hooks';

/** Whether something has held for this long without a break. */
export function useLasting(holds: boolean, ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useLayoutEffect(() => {
    setHasLasted(false);
    if (!holds) return;
    const timer = setTimeout(() => setHasLasted(true), ms);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && hasLasted;
}
