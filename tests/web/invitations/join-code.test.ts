import jsQR from 'jsqr';
import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { giveName } from '../support/campaign.ts';
import { openedId, startFriends } from '../support/invitations.ts';
import { dockOf, press, waitForText } from '../support/page.ts';

const grouped = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** Reads the QR code from a screenshot, as a camera would. The browser only unpacks the PNG. */
async function scan(page) {
  const png = await page.getByRole('img', { name: /^QR code/ }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height, { inversionAttempts: 'dontInvert' })?.data;
}

async function typeCode(page, typed) {
  await page.getByLabel('Join with a code').fill(typed);
  await press(page, 'Join');
}

test('the QR code holds the link in both themes and with a brand, and both codes change with a kick', async () => {
  const { ada, grace, open, host } = await startFriends({ host: 'process', brand: { name: 'Moon', color: '#ffff00' } });
  const { id, path, address, inviteCode, joinCode, joinUrl } = await host({ seats: 3 });
  ok(await grace.post(`${path}/join`, { inviteCode }));
  const page = await open(ada, address);
  await waitForText(page, grouped(joinCode));
  for (const media of [{ colorScheme: 'light' }, { colorScheme: 'dark' }, { forcedColors: 'active' }]) {
    await page.emulateMedia(media);
    expect(await scan(page)).toBe(joinUrl);
  }

  ok(await ada.post(`${path}/kick`, { playerId: grace.id }));
  const after = await ada.view(id);
  expect(after.joinUrl).not.toBe(joinUrl);
  await waitForText(page, grouped(after.joinCode));
  expect(await scan(page)).toBe(after.joinUrl);
});

test('a match that started with an empty seat shows its codes until the seat is taken', async () => {
  const { ada, grace, open, host } = await startFriends();
  const { path, address, inviteCode, joinCode, joinUrl } = await host({ startNow: true });
  const page = await open(ada, address);
  await waitForText(page, grouped(joinCode));
  expect(await scan(page)).toBe(joinUrl);
  ok(await grace.post(`${path}/join`, { inviteCode }));
  await page.getByText('Join code').waitFor({ state: 'detached' });
});

test('the widest code stays inside its panel on a phone', async () => {
  const { ada, open, host } = await startFriends();
  const { address, joinCode } = await host();
  const page = await open(ada, address);
  const overflow = await page.getByText(grouped(joinCode)).evaluate(async (code) => {
    await document.fonts.ready;
    code.textContent = 'WWW WWWW';
    return code.scrollWidth - code.clientWidth;
  });
  expect(overflow).toBe(0);
});

test('a newcomer joins by a code however it is typed, or by a pasted link', async () => {
  const { open, host } = await startFriends();
  const { id, joinCode, joinUrl } = await host();
  const page = await open(undefined);
  await auditScreen(page, 'home-friends');
  const [start, end] = grouped(joinCode.toLowerCase()).split(' ');
  for (const typed of [` ${start} ${end} `, `${start}-${end}`, `${start}/${end}.`, `Come and play: ${joinUrl}.`]) {
    await page.goto('/#/');
    await typeCode(page, typed);
    expect(await openedId(page)).toBe(id);
    expect(page.url()).toBe(joinUrl);
  }
  await press(page, 'Take a seat');
  await giveName(page, 'Joan');
  await waitForText(dockOf(page), 'Attack, defend');
});

test('a code that leads nowhere says why', async () => {
  const { ada, open, host } = await startFriends();
  const { path, joinCode } = await host();
  ok(await ada.post(`${path}/cancel`));
  const page = await open(undefined);
  for (const [typed, answer] of [
    ['BCD', 'A join code has 7 letters and digits'],
    [joinCode, 'No match is waiting under that code'],
    ['../', 'A join code has 7 letters and digits'],
    ['https://example.com/', 'That link does not lead to a match'],
    ['B'.repeat(200), 'A join code has 7 letters and digits'],
  ]) {
    await typeCode(page, typed);
    await waitForText(page.getByRole('alert'), answer);
  }
});
