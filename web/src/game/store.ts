import { decode, encode } from './format';
import { FRESH, type Series } from './series';

const KEY = 'samok.game';

export type StorageProblem = 'unavailable' | 'damaged' | 'newer';

/** The series, kept in step with local storage and other tabs. It works without storage too. */
export class SeriesStore {
  series: Series = FRESH;
  problem: StorageProblem | null = null;

  /** The stored text as last read or written. Any other text there is another tab's. */
  private seen: string | null = null;
  private unreadable: 'damaged' | 'newer' | null = null;

  /** Takes up whatever was stored since the last look. */
  refresh(): void {
    try {
      const text = localStorage.getItem(KEY);
      if (text === this.seen) return;
      this.seen = text;
      const stored = text === null ? FRESH : decode(text);
      this.unreadable = typeof stored === 'string' ? stored : null;
      this.problem = this.unreadable;
      if (typeof stored !== 'string') this.series = stored;
    } catch {
      this.problem = 'unavailable';
    }
  }

  update(change: (series: Series) => Series): void {
    this.refresh();
    this.series = change(this.series);
    if (this.unreadable === 'newer') return;
    try {
      if (this.unreadable && this.seen !== null) setAside(this.seen);
      this.unreadable = null;
      const text = encode(this.series);
      localStorage.setItem(KEY, text);
      this.seen = text;
      this.problem = null;
    } catch {
      this.problem = 'unavailable';
    }
  }
}

/** Copies damaged text to a free key. Throws if it cannot, so that the text is not overwritten. */
function setAside(text: string): void {
  let copy = 1;
  while (localStorage.getItem(`${KEY}.damaged.${copy}`) !== null) copy += 1;
  localStorage.setItem(`${KEY}.damaged.${copy}`, text);
}
