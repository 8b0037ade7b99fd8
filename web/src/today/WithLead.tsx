import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SidebarHead } from '../table/Table';

function hasRound(): boolean {
  try {
    return 'samok.round' in localStorage;
  } catch {
    return false;
  }
}

/** Lets a page lead on through the day's round. Whoever has never been dealt one fetches none of it. */
export function WithLead({ children }: { children: ComponentChildren }): JSX.Element {
  const [lead, setLead] = useState<ComponentType | null>(null);
  useLayoutEffect(() => {
    if (!hasRound()) return;
    import('./Lead').then(
      ({ Lead }) => setLead(() => Lead),
      () => {},
    );
  }, []);
  return <SidebarHead.Provider value={lead}>{children}</SidebarHead.Provider>;
}
