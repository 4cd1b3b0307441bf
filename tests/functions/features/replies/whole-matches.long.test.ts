import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import { builtInGames } from '../../../../core/games/index.ts';
import empire from '../../../../examples/empire/game.ts';
import werewolf from '../../../../examples/werewolf.ts';
import { smtpMailer } from '../../../../functions/hosts/local/mail.ts';
import { startReplyServer } from '../../../../functions/hosts/local/reply-server.ts';
import { HOUR, SECOND } from '../../../../functions/platform/clock.ts';
import { follow, smtpServer } from '../../../support/notifications.ts';
import { quoted, replyingWorld } from '../../../support/replies.ts';
import { ok } from '../../../support/world.ts';

// Mail goes out to a real SMTP server, and replies come in to the real listener. Once a match has started, its players
// make no request: each chooses its orders from what its mail says.

const GAMES = [...builtInGames, empire, werewolf];
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];

function buttonsIn({ html }) {
  return [...html.matchAll(/href="(mailto:[^"]*)"/g)].map(([, href]) =>
    new URL(href.replaceAll('&amp;', '&')).searchParams.get('body').trim(),
  );
}

function towardsTheMiddle({ text }) {
  const [, x, y] = /\((\d+),(\d+)\) +\w+ \(you\)/.exec(text).map(Number);
  const step = x === 5 ? (y > 5 ? 'up' : 'down') : x > 5 ? 'left' : 'right';
  return `move ${step}, attack any`;
}

/** Every ship is a fleet of its own, bound for one of the first stars that others hold. */
function allShips({ text }) {
  const stars = [...text.matchAll(/^ +\d+ +(\w+) +([\d?]+) +\d+ +(.+)$/gm)];
  const targets = stars.filter(([, , , owner]) => !owner.endsWith('(you)')).slice(0, 3);
  const orders = stars
    .filter(([, , , owner]) => owner.endsWith('(you)'))
    .flatMap(([, from, ships]) =>
      Array.from({ length: ships }, (_, n) => `send 1 from ${from} to ${targets[n % targets.length][1]}`),
    );
  return orders.slice(0, 500).join('\n') || 'no orders';
}

async function playByMail(settings, choose) {
  const smtp = await smtpServer();
  const world = await replyingWorld({ games: GAMES, mailer: smtpMailer(smtp.url), config: { limits: true } });
  const listener = await startReplyServer(world.services, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => listener.stop());
  const postbox = createTransport({ host: '127.0.0.1', port: listener.port });

  const players = [];
  for (const name of NAMES.slice(0, settings.seats - (settings.bots ?? 0))) {
    const player = await world.player(name);
    ok(await player.post('/v1/me/channels', { type: 'email', address: `${name}@example.com` }));
    await world.pass();
    await follow(world, smtp.inbox.pop());
    players.push(player);
  }
  const { id } = ok(await players[0].post('/v1/matches', { turnSeconds: 86_400, ...settings }));
  for (const player of players.slice(1)) ok(await player.post(`/v1/matches/${id}/join`));

  const [sent, receipts, ends] = [[], [], []];
  for (let hours = 0; ends.length < players.length; hours++) {
    expect(hours, 'the match should have ended').toBeLessThan(2000);
    await world.pass(HOUR);
    for (const mail of smtp.inbox.splice(0)) {
      if (/Final standings/.test(mail.text)) ends.push(mail);
      if (mail.headers.get('auto-submitted') === 'auto-replied') receipts.push(mail);
      if (!/your move in turn \d+$/.test(mail.subject)) continue;
      const order = choose(mail);
      sent.push(order);
      world.clock.jump(SECOND);
      const text = `${order}\n\nSent from my phone\n\nOn Monday at 12:00, ${mail.from.text} wrote:\n${quoted(mail.text)}`;
      await postbox.sendMail({
        from: mail.recipients[0],
        to: mail.replyTo.text,
        date: new Date(world.clock.now()),
        text,
      });
    }
  }

  const replay = ok(await players[0].get(`/v1/matches/${id}/replay`));
  const moves = replay.turns.flatMap((turn) => turn.moves).filter(({ source }) => source !== 'bot');
  expect(verifyReplay(replay, GAMES).valid).toBe(true);
  expect(moves.map(({ source }) => source)).toEqual(sent.map(() => 'player'));
  expect(receipts.map(({ subject }) => subject.endsWith('was received'))).toEqual(sent.map(() => true));
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
  const { notation } = GAMES.find((game) => game.id === settings.game);
  if (notation) {
    expect(moves.map(({ move }) => notation.print(move)).sort()).toEqual(sent.toSorted());
    expect(receipts.map(({ text }) => /Your move for turn \d+:\n(.*?)\n\n/s.exec(text)[1]).sort()).toEqual(
      sent.toSorted(),
    );
  }
  return sent;
}

const firstButton = (mail) => buttonsIn(mail)[0];
const attackIfAble = (mail) => buttonsIn(mail).find((order) => order.startsWith('attack')) ?? 'defend';

test.each([
  ['Battle Royale', { game: 'battle-royale', seats: 3 }, attackIfAble],
  ['an anonymous Battle Royale', { game: 'battle-royale', seats: 3, anonymous: true }, attackIfAble],
  ['Battle Royale against bots', { game: 'battle-royale', seats: 3, bots: 2 }, attackIfAble],
  ['Turn Royale', { game: 'turn-royale', seats: 3 }, towardsTheMiddle],
  ['Dice Combat', { game: 'dice-combat', seats: 2 }, firstButton],
  ['Werewolf, which has secret turns and no notation,', { game: 'werewolf', seats: 5 }, firstButton],
])('%s is played to its end by mail alone', async (_name, settings, choose) => {
  expect((await playByMail(settings, choose)).length).toBeGreaterThan(1);
});

test('Empire is played to its end by mail alone, with three hundred orders in a move', async () => {
  const sent = await playByMail({ game: 'empire', seats: 3, options: { turns: 6, ships: 300 } }, allShips);
  expect(sent[0].split('\n')).toHaveLength(300);
});
