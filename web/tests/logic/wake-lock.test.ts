import { beforeEach, expect, test, vi } from 'vitest';
import { keepAwake } from '../../src/online/wakeLock';
import { newNetwork, pass } from './support/network';

beforeEach(newNetwork);

/** Gives the browser wake locks, and returns those that are held. */
function allowLocks(): Set<object> {
  const held = new Set<object>();
  async function request(): Promise<object> {
    const lock = { release: async () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  vi.stubGlobal('navigator', { wakeLock: { request } });
  return held;
}

function setHidden(hidden: boolean): Promise<unknown> {
  Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
  return pass();
}

test('the lock is taken again whenever the page is shown, until it is given up', async () => {
  const held = allowLocks();
  const stop = keepAwake();
  expect(held.size).toBe(1);
  await setHidden(true);
  expect(held.size).toBe(0);
  await setHidden(false);
  expect(held.size).toBe(1);
  stop();
  await setHidden(false);
  expect(held.size).toBe(0);
});

test('a lock that is granted after it was given up is released', async () => {
  const held = allowLocks();
  keepAwake()();
  await pass();
  expect(held.size).toBe(0);
});

test('a browser that has no locks, or refuses one, is no error', async () => {
  keepAwake()();
  const request = vi.fn().mockRejectedValue(new Error('NotAllowedError'));
  vi.stubGlobal('navigator', { wakeLock: { request } });
  keepAwake()();
  await pass();
  expect(request).toHaveBeenCalledOnce();
});
