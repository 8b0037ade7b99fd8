import { useLayoutEffect, useState } from 'preact/hooks';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Opens the browser's dialog for installing the app; null while the browser offers none. */
export function useInstall(): (() => void) | null {
  const [offer, setOffer] = useState<InstallOffer | null>(null);

  useLayoutEffect(() => {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      setOffer(event as InstallOffer);
    });
    addEventListener('appinstalled', () => setOffer(null));
  }, []);

  if (!offer) return null;
  return () => {
    // An offer can be taken only once. If it is turned down, the browser makes another.
    setOffer(null);
    offer.prompt().catch(() => {});
  };
}
