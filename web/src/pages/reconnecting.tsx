// Stands in for a room or a tournament that was opened without a network, and goes in once the server answers.

const EVERY_MS = 2000;
const GIVE_UP_MS = 10_000;

async function tryAgain(): Promise<void> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), GIVE_UP_MS);
  const reply = await fetch(location.href, { cache: 'no-store', signal: patience.signal }).catch(
    () => null,
  );
  // A proxy answers for a server that is down, with a status from 500.
  if (reply && reply.status < 500) location.reload();
  else setTimeout(tryAgain, EVERY_MS);
}

// At the notice's own address there is no room to go back to.
if (/\/[rc]\//.test(location.pathname)) setTimeout(tryAgain, EVERY_MS);
