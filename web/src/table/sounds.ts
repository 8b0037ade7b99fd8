// The table's sounds, made on the spot, each with its vibration.

/** Pitches in hertz, the seconds that each note rings, and the vibration's pattern in ms. */
const SOUNDS = {
  1: [[330], 0.09, [10]],
  2: [[392], 0.09, [10]],
  win: [[523, 659, 784, 1047], 0.5, [30, 60, 30, 60, 70]],
  loss: [[392, 330, 262], 0.5, [90]],
  draw: [[440, 440], 0.35, [30, 90, 30]],
} satisfies Record<string, [number[], number, number[]]>;

/** A stone of Player 1 or 2, or the end of a game. */
export type Sound = keyof typeof SOUNDS;

const STEP_SECONDS = 0.12;
const VOLUME = 0.16;
/** How long the audio may take to start after a gesture. */
const WAKING_MS = 1000;

let audio: AudioContext | undefined;
let wokenAt: number | undefined;

/** Starting the audio can take several frames, and the stone must not wait for that. */
function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

function start(): void {
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  } catch {
    // A browser without audio may still vibrate.
  }
}

/** Call it within a gesture: a browser allows neither sound nor vibration before one, and warns. */
export function wake(): void {
  // Not every key counts as a gesture. Older browsers cannot tell.
  if (navigator.userActivation?.isActive === false) return;
  wokenAt = performance.now();
  // Older Safari resumes only within the gesture itself.
  if (audio) start();
  else afterPaint(start);
}

function ring(context: AudioContext, pitch: number, delay: number, seconds: number): void {
  const at = context.currentTime + delay;
  const [tone, loudness] = [context.createOscillator(), context.createGain()];
  tone.type = 'triangle';
  tone.frequency.value = pitch;
  // A note that began or ended at full strength would crackle.
  loudness.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(VOLUME, at + 0.005)
    .exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(loudness).connect(context.destination);
  tone.start(at);
  tone.stop(at + seconds);
}

/** Plays these one after another, and vibrates for the last. */
export function play(sounds: Sound[]): void {
  const last = sounds[sounds.length - 1];
  // A tab in the background would echo the one that is being played in.
  if (!last || wokenAt === undefined || document.hidden) return;
  navigator.vibrate?.(SOUNDS[last][2]);
  const isWaking = performance.now() - wokenAt < WAKING_MS;
  afterPaint(() => {
    // Audio that the system has paused would save its notes up, and play them all at once later.
    if (!audio || (audio.state !== 'running' && !isWaking)) return;
    let step = 0;
    for (const sound of sounds) {
      const [pitches, seconds] = SOUNDS[sound];
      for (const pitch of pitches) ring(audio, pitch, STEP_SECONDS * step++, seconds);
    }
  });
}
