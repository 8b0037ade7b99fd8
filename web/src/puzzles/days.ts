import { useLayoutEffect, useState } from 'preact/hooks';
import { dayName, dayOf } from '../library/learning';

/** A timer set for midnight would be late after the device has slept, so this one looks often. */
const LOOK_MS = 1000;

/** The learner's day, which changes under a page that is left open. */
export function useToday(): number {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useLayoutEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

/** A day as it is said, such as "June 4". */
export function dayInWords(day: number): string {
  const language = document.documentElement.lang;
  return new Date(dayName(day)).toLocaleDateString(language, {
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });
}
