import { expect } from 'vitest';
import { toDeadline, village } from '../../support/hosted-games.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';
import { CHOOSE_MOVE, playToEnd } from '../support/play.ts';

test.for(Object.keys(CHOOSE_MOVE))('a desktop and a phone play %s to its end, and open its replay', async (game) => {
  const { startMatch } = await startApp();
  const table = await startMatch(['Ada', 'Grace'], { game });
  const [ada] = table.pages;
  const { result, turn } = await playToEnd(table, (n) => n <= 2 && auditScreen(ada, `${game}-${n}`));

  for (const [seat, page] of table.pages.entries()) {
    const verdict = result.draw ? 'A draw' : result.winners.includes(seat) ? 'You win!' : /(Ada|Grace) wins/;
    await waitForText(page.getByRole('region', { name: 'Result' }), verdict);
  }
  await auditScreen(ada, `${game}-result`);

  await ada.getByRole('link', { name: 'Watch the replay' }).click();
  await waitForText(ada, game === 'high-card' ? 'turnseal verify' : 'Verified in this browser');
  for (let n = 1; n <= turn; n++) {
    await press(ada, 'Next turn');
    await waitForText(ada, `Turn ${n} of ${turn}`);
  }
  await press(ada, 'Previous turn');
  await auditScreen(ada, `${game}-replay`);
});

test('Werewolf is played to its end, with a secret night, a private room and the dead silenced', async () => {
  const { world, visit } = await startApp({ games: 'examples/werewolf.ts' });
  const { id, wolves, seer, villagers } = await village(world, { turnSeconds: 2400 });
  const [wolf, victim, villager] = await Promise.all(
    [wolves[0], ...villagers.slice(0, 2)].map((as) => visit(`/#/matches/${id}`, { as })),
  );
  const write = (page, text) => page.getByLabel('Message', { exact: true }).fill(text);

  await waitForText(villager, 'Who moves is a secret');
  await waitForText(villager, 'The rules do not let you speak now.');
  expect(await villager.locator('.roster [data-state=hidden]').count()).toBe(6);
  expect(await wolf.getByRole('button', { name: 'Offer a draw' }).count()).toBe(0);
  await write(wolf, 'The first one');
  await press(wolf, 'Send');
  await waitForText(wolf, ', in Wolves');
  await press(wolf, `Hunt ${villagers[0].name}`);
  await press(wolf, 'Seal move');
  await waitForText(wolf, 'You can still change it.');
  await auditScreen(wolf, 'werewolf-night');

  // The night ends while the wolf is typing, so the message's room closes before it is sent.
  await write(wolf, 'And then the seer');
  await toDeadline(world, id);
  await waitForText(victim, 'You are out');
  await waitForText(victim, 'The rules do not let you speak now.');
  await waitForText(wolf, 'Turn 2');
  await press(wolf, 'Send');
  await waitForText(wolf, 'You cannot write there now.');
  ok(await villagers[0].patch('/v1/me', { name: 'Seat 3 is the wolf' }));
  await write(villager, 'Good morning');
  await press(villager, 'Send');
  await waitForText(victim, 'Good morning');
  expect(await villager.getByRole('log', { name: 'Messages' }).textContent()).not.toMatch(/first one|seer/);
  await villager.reload();
  await waitForText(villager.locator('.roster'), villagers[0].name);
  expect(await villager.content()).not.toContain('is the wolf');

  async function banish(turn, accused, voters) {
    await waitForText(villager, `Turn ${turn}`);
    await press(villager, `Banish ${accused.name}`);
    await press(villager, 'Seal move');
    await waitForText(villager, 'You can still change it.');
    for (const voter of voters) ok(await voter.move(id, turn, { seat: accused.seat }));
    await toDeadline(world, id);
  }
  await banish(2, wolves[0], [seer]);
  ok(await wolves[1].move(id, 3, { seat: seer.seat }));
  await toDeadline(world, id);
  await banish(4, wolves[1], []);
  await waitForText(victim, 'Your team wins!');
  await waitForText(villager, 'Seat 3 is the wolf');
  await write(victim, 'I knew it');
  await press(victim, 'Send');
  await waitForText(wolf, 'I knew it');
});

test('a match that the server cancels says why', async () => {
  const { world, startMatch } = await startApp({ unattendedSeconds: 0.001 });
  const { pages } = await startMatch(['Ada'], { game: 'battle-royale', bots: 1, turnSeconds: 60 });
  await waitForText(pages[0], 'Turn 1');
  await world.pass(61_000);
  await pages[0].reload();
  await waitForText(pages[0], 'It ran for too long with no move by a person.');
});

test('a player whose allowance is spent can still open their match and seal a move', async () => {
  const { startMatch } = await startApp({ limits: { workPerHour: 200 } });
  const { id, players, pages } = await startMatch(['Ada'], { game: 'battle-royale', bots: 1 });
  while ((await players[0].get('/v1/me/blocks')).status === 200);
  await pages[0].reload();
  await press(pages[0], 'Defend');
  await press(pages[0], 'Seal move');
  await waitForText(pages[0], 'Turn 2');
  expect((await players[0].view(id)).lastTurn.moves[0]).toMatchObject({ source: 'player' });
});
