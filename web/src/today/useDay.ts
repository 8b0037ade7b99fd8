import { useLayoutEffect, useState } from 'preact/hooks';
import { dayOf } from '../library/learning';

/** A timer set for midnight would be late after the device has slept. */
const LOOK_MS = 10_000;

/** The learner's day, which changes at midnight also on a page that is left open. */
export function useDay(): number {
  const [day, setDay] = useState(() => dayOf(new Date()));
  useLayoutEffect(() => {
    const look = (): void => setDay(dayOf(new Date()));
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return day;
}
