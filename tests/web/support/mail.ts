import { expect } from 'vitest';
import { press } from './page.ts';

/** Waits for a mail to this address, and returns the sign-in link in the latest one. */
export async function linkMailedTo(world, address) {
  const link = () => /http\S+emailCode\S+/.exec(world.mail.findLast(({ to }) => to === address)?.text)?.[0];
  await expect.poll(() => world.pass().then(link), { timeout: 60_000 }).toBeDefined();
  return link();
}

/** Adds an address to the player's account and confirms it, through the API. Returns the link that confirmed it. */
export async function addConfirmedAddress(world, player, address) {
  await player.post('/v1/me/channels', { type: 'email', address });
  const link = await linkMailedTo(world, address);
  await world.anyone.post('/v1/sessions', { emailCode: link.split('=')[1] });
  world.mail.length = 0;
  return link;
}

/** Asks for a link with the form on this page, and returns the link that comes. */
export async function askForLink(world, page, address, action = 'Send a link') {
  await world.pass();
  world.mail.length = 0;
  await page.getByLabel('Email address').fill(address);
  await press(page, action);
  return linkMailedTo(world, address);
}
