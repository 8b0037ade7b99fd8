/** Keeps the screen on, where the browser allows. Returns the way to stop that. */
export function keepAwake(): () => void {
  // Older browsers lack it, and so does any page that came over plain HTTP.
  if (!('wakeLock' in navigator)) return () => undefined;
  let held: Promise<WakeLockSentinel | null> | null = null;

  function release(): void {
    void held?.then((lock) => lock?.release());
    held = null;
  }

  /** The browser ends the lock of a hidden page, and may refuse one to save its battery. */
  function renew(): void {
    release();
    if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => null);
  }

  renew();
  document.addEventListener('visibilitychange', renew);
  return () => {
    document.removeEventListener('visibilitychange', renew);
    release();
  };
}
