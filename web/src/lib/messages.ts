import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';

function loadBundle(): FluentBundle {
  const source: unknown = JSON.parse(document.getElementById('messages')?.textContent ?? 'null');
  if (typeof source !== 'string') throw new Error('The page carries no messages');
  const loaded = new FluentBundle(document.documentElement.lang, { useIsolating: false });
  const [error] = loaded.addResource(new FluentResource(source));
  if (error) throw error;
  return loaded;
}

const bundle = loadBundle();

/** A message in the page's language. A missing message or argument is logged as an error. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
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
