// Pages of the last release stay open while its server is replaced by this one.

import { PAST_GUARD_MS, pause } from './support/board';
import { binary, expect } from './support/fixture';
import { action, expectScore } from './support/game';
import {
  apiPath,
  test as base,
  expectEverywhere,
  expectNote,
  note,
  playInTurn,
  presence,
  startGame,
} from './support/room';
import { Upgrade } from './support/upgrade';

const released = process.env.SAMOK_RELEASED_BIN;

/** Longer than the longest wait between two attempts. */
const PATIENTLY = { timeout: 20_000 };

const test = base.extend<{ engine: 'SQLite' | 'PostgreSQL'; upgrade: Upgrade }>({
  engine: ['SQLite', { option: true }],
  upgrade: async ({ engine }, use) => {
    const upgrade = new Upgrade(engine);
    await use(upgrade);
    await upgrade.discard();
  },
});

test.skip(!released, 'SAMOK_RELEASED_BIN is not set');
test.use({ expectedErrors: /net::ERR_|WebSocket connection to/ });

for (const engine of ['SQLite', 'PostgreSQL'] as const) {
  test.describe(engine, () => {
    test.skip(
      engine === 'PostgreSQL' && !process.env.SAMOK_TEST_POSTGRES,
      'SAMOK_TEST_POSTGRES is not set',
    );
    test.use({ engine });

    test('open pages of the release finish their game and a rematch', async ({
      page: host,
      stranger,
      upgrade,
      request,
    }) => {
      await upgrade.start(released);
      const guest = await stranger();
      const pages = [host, guest];
      const link = await startGame(host, guest, `${upgrade.address}/en/`);
      await playInTurn(host, guest, '4455');
      // A page that loaded again would be of the new version, and prove nothing.
      let loads = 0;
      for (const page of pages) page.on('load', () => loads++);

      await upgrade.stop();
      for (const page of pages) await expectNote(page, 'offline');
      await upgrade.start(binary);
      for (const page of pages) await expect(note(page)).toBeEmpty(PATIENTLY);
      await expect(presence(host, 2)).toHaveAttribute('data-presence', 'present', PATIENTLY);

      await playInTurn(host, guest, '667');
      await expectEverywhere(pages, 'won-1');
      for (const page of pages) await expectScore(page, 1, 0, 0);

      await pause(PAST_GUARD_MS);
      await action(guest, 'new-game').click();
      await expectNote(host, 'rematch-offered');
      await action(host, 'new-game').click();
      await expectEverywhere(pages, 'turn-1');
      await playInTurn(guest, host, '1212121');
      await expectEverywhere(pages, 'won-1');
      for (const page of pages) await expectScore(page, 1, 1, 0);

      const first = await request.get(`${upgrade.address}${apiPath(link)}/games/1`);
      expect(await first.json()).toMatchObject({ moves: '4455667', status: 'won-1' });
      expect(loads).toBe(0);
    });
  });
}
