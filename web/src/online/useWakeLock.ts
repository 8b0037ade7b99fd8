import { useLayoutEffect } from 'preact/hooks';
import { keepAwake } from './wakeLock';

/** Keeps the screen on while this is wanted, where the browser allows. */
export function useWakeLock(isWanted: boolean): void {
  useLayoutEffect(() => (isWanted ? keepAwake() : undefined), [isWanted]);
}
