import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { useLayoutEffect } from 'preact/hooks';

function loadBundle(): FluentBundle {
  const source: unknown = JSON.parse(document.getElementById('messages')?.textContent ?? 'null');
  if (typeof source !== 'string') throw new Error('The page carries no messages');
  const loaded = new FluentBundle(document.documentElement.lang, { useIsolating: false });
  const [error] = loaded.addResource(new FluentResource(source));
  if (error) throw error;
  return loaded;
}

/** Loaded on first use, since pages without messages share this script. */
let bundle: FluentBundle | undefined;

/** A message in the page's language. A missing message or argument is logged as an error. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  bundle ??= loadBundle();
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) {
    console.error(`Missing message: ${id}`);
    return id;
  }
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, args, errors);
  for (const error of errors) console.error(`Message ${id}: ${error.message}`);
  return text;
}

/** Shows a message in the tab's title for as long as it is given. */
export function useTitle(id: string | null): void {
  useLayoutEffect(() => {
    if (!id) return;
    const usual = document.title;
    document.title = t(id);
    return () => {
      document.title = usual;
    };
  }, [id]);
}
