// What all the opponents' replies share.

/** Long enough for a learner to see their own stone before the reply to it. */
const BEAT_MS = 450;

/** The seed of one game's replies. */
export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** A reply that comes no sooner than a beat, so that the eye sees two moves and not one. */
export async function replyOf<T>(reply: T | Promise<T>, beatMs = BEAT_MS): Promise<T> {
  const beat = new Promise((resolve) => setTimeout(resolve, beatMs));
  return (await Promise.all([reply, beat]))[0];
}
