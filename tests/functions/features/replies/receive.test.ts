import { describe, expect, test } from 'vitest';
import { builtInGames } from '../../../../core/games/index.ts';
import { receiveReply } from '../../../../functions/features/replies/receive.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { say, words } from '../../../support/games.ts';
import { channelsOf, newMail, subscribe, unsubscribePath } from '../../../support/notifications.ts';
import {
  compose,
  handOver,
  mailTo,
  postalMatch,
  REPLY_DOMAIN,
  reply,
  replyingWorld,
} from '../../../support/replies.ts';
import { ok, outcome } from '../../../support/world.ts';
import { letters } from './games.ts';

async function table({ config, games = [words, letters], ...settings } = {}) {
  const world = await replyingWorld({ games, config });
  const match = await postalMatch(world, { game: 'letters', ...settings });
  const [ada, bo] = match.players;
  const sealed = async (player = ada) => (await player.view(match.id)).you.move?.say;
  const said = async () => (await ada.view(match.id)).state.said;
  return { world, ...match, ada, bo, mail: match.mails[0], sealed, said };
}

describe("a turn's mail", () => {
  test('has a key of its own, the help, and a button for each of a few moves', async () => {
    const { world, mails, sealed } = await table();
    for (const { replyTo } of mails) expect(replyTo).toMatch(/^move-[\da-f]{32}@reply\.example\.com$/);
    expect(mails[0].replyTo).not.toBe(mails[1].replyTo);
    expect(mails[0].text).toContain('say WORD    <one a line>');
    expect(mails[0].html).toMatch(/<pre[^>]*monospace[^>]*>say WORD {4}&lt;one a line&gt;<\/pre>/);
    expect(JSON.stringify(await world.dump())).not.toContain(mails[0].replyTo.slice(5, 37));

    const buttons = [...mails[0].html.matchAll(/href="(mailto:[^"]*)"/g)].map(([, href]) =>
      href.replaceAll('&amp;', '&'),
    );
    expect(buttons.map((href) => href.split('body=')[1])).toEqual(['say%20yes%0D%0A%0D%0A', 'say%20no%0D%0A%0D%0A']);
    const { pathname: to, searchParams } = new URL(buttons[1]);
    await reply(world, mails[0], { to, text: `${searchParams.get('body')}Sent from my phone` });
    expect(await sealed()).toBe('no');
  });

  test('has the whole report, as text', async () => {
    const report = (_view, _events, seat, nameOf) => `<b>${nameOf(seat)}</b>\n${'a  line\n'.repeat(3000)}the last`;
    const { mail } = await table({ games: [{ ...letters, report }] });
    expect(mail.text).toContain(report(0, 0, 0, () => 'Ada'));
    expect(mail.html).toContain(`&lt;b&gt;Ada&lt;/b&gt;\n${'a  line\n'.repeat(3000)}the last</pre>`);
  });

  test('asks for no reply where replies are off', async () => {
    const { mail } = await table({ config: { replyDomain: undefined } });
    expect(mail.replyTo).toBeUndefined();
    expect(mail.text + mail.html).not.toMatch(/#~#|mailto:|say WORD/);
  });

  test('of a game with no notation and many moves offers only its link, and a reply is told so', async () => {
    const legalMoves = () => Array.from({ length: 101 }, (_, index) => say(`word${index}`));
    const { world, mail, sealed } = await table({ game: 'words', games: [{ ...words, legalMoves }] });
    expect(mail.text).not.toContain('#~#');
    expect((await reply(world, mail, '1')).text).toContain('takes no move by mail');
    expect(await sealed()).toBeUndefined();
  });

  test("numbers its list so that a number in a move's label is never another move's", async () => {
    const legalMoves = () => ['0', '1', '2'].map(say);
    const describeMove = ({ say }) => `Bid ${say}`;
    const { world, mail, sealed } = await table({ game: 'words', games: [{ ...words, legalMoves, describeMove }] });
    expect(mail.text).toContain('101. Bid 0\n102. Bid 1\n103. Bid 2');
    expect((await reply(world, mail, '2')).text).toContain('not taken');
    expect((await reply(world, mail, '103')).text).toContain('Your move for turn 1:\nBid 2');
    expect(await sealed()).toBe('2');
  });

  test('goes to a person alone with bots who moved by mail, and not to one who moved in the app', async () => {
    const { world, id, ada, mail } = await table({ names: ['Ada'], seats: 2, bots: 1 });
    await reply(world, mail, 'say one');
    expect((await newMail(world)).map(({ subject }) => subject)).toEqual([expect.stringContaining('turn 2')]);
    ok(await ada.move(id, 2, say('two')));
    expect(await newMail(world)).toEqual([]);
  });
});

describe('a receipt', () => {
  test('has the move as it was understood, and the deadline', async () => {
    const { world, mail, ada, id } = await table();
    const receipt = await reply(world, mail, '"Say hello."');
    expect(receipt).toMatchObject({ to: 'seat0@example.com', references: mail.references });
    expect(receipt.text).toContain('Your move for turn 1:\nsay hello\n');
    expect(receipt.text).toContain('Tuesday 5 January 2027 at 12:00 (UTC)');
    expect(receipt.subject).not.toContain('hello');
    expect((await ada.view(id)).you).toMatchObject({ move: say('hello'), ready: true });
  });

  test('and a button name whom a number stands for', async () => {
    const { world, mail } = await table({
      game: 'battle-royale',
      games: builtInGames,
      names: ['Ada'],
      seats: 3,
      bots: 2,
    });
    expect(mail.html).toMatch(/body=attack%202%0D[^>]*>Attack Bot 1</);
    expect((await reply(world, mail, 'attack 2')).text).toContain('attack 2\n\n(Attack Bot 1)');
  });

  test('for a refusal has the reason, the help and the move that stands, and takes a better reply', async () => {
    const { world, mail, sealed } = await table();
    await reply(world, mail, 'say first');
    const receipt = await reply(world, mail, '<script>shout</script>');
    expect(receipt.text).toMatch(/Expected "say"[\s\S]*<script>shout[\s\S]*still stands:\nsay first\n[\s\S]*say WORD/);
    expect(receipt.html).not.toContain('<script>');
    expect(await sealed()).toBe('first');
    await reply(world, receipt, `say second\n\n${receipt.text}`);
    expect(await sealed()).toBe('second');
  });

  test('that is sent late says that the move has been replaced', async () => {
    const { world, mail, ada, id } = await table();
    await receiveReply(world.services, await compose(world, mail, 'say first'));
    ok(await ada.move(id, 1, say('second')));
    expect((await newMail(world))[0].text).toMatch(/say first\n\nA later move has replaced it:\nsay second/);
  });

  test('goes to an address that has unsubscribed, since it asked', async () => {
    const { world, mail } = await table();
    ok(await world.anyone.post(unsubscribePath(mail)));
    expect((await reply(world, mail, 'say still')).text).toContain('say still');
  });

  test('ends a loop with a program that answers everything', async () => {
    const { world, mail } = await table();
    const receipts = [];
    for (let last = mail; last.replyTo && receipts.length < 20; receipts.push(last))
      last = await reply(world, last, 'Thank you. Your ticket is open.');
    expect(receipts).toHaveLength(5);
    expect(receipts.at(-1).text).toContain('A reply to this mail is not read');
  });
});

describe('who may reply', () => {
  test.each([
    ['a friend who was forwarded the mail', { from: 'friend@example.com' }],
    ['a rival', { from: 'seat1@example.com' }],
    ["a stranger with the player's address as their name", { from: '"seat0@example.com" <friend@example.com>' }],
    ['a key that was never issued', { to: `move-${'0'.repeat(32)}@${REPLY_DOMAIN}` }],
    ['Auto-Submitted', { headers: { 'Auto-Submitted': 'auto-replied' } }],
    ['X-Autoreply', { headers: { 'X-Autoreply': 'yes' } }],
    ['Precedence', { headers: { Precedence: 'Bulk' } }],
    ['a mailing list', { headers: { 'List-Id': '<games.example.com>' } }],
  ])('%s gets no answer, and moves nothing', async (_name, fields) => {
    const { world, mail, bo, sealed } = await table();
    expect(await reply(world, mail, { text: 'say hello', ...fields })).toBeUndefined();
    expect([await sealed(), await sealed(bo), world.mail]).toEqual([undefined, undefined, []]);
  });

  test.each([
    ['a bounce', { sender: '' }],
    [
      'a report',
      { raw: 'From: seat0@example.com\nContent-Type: multipart/report; boundary=x\n\n--x\n\nsay hello\n--x--' },
    ],
    ['a mail with two senders', { raw: 'From: seat0@example.com\nFrom: friend@example.com\n\nsay hello' }],
    ['a mail with no sender', { raw: 'say hello' }],
    [
      'parts nested without end',
      {
        raw: `From: seat0@example.com\n${Array.from({ length: 500 }, (_, n) => `Content-Type: multipart/mixed; boundary=b${n}\n\n--b${n}\n`).join('')}\nsay hello`,
      },
    ],
  ])('%s gets no answer, and moves nothing', async (_name, { raw, ...fields }) => {
    const { world, mail, sealed } = await table();
    const incoming = { ...(await compose(world, mail, 'say hello')), ...fields, ...(raw && { raw: Buffer.from(raw) }) };
    expect([await handOver(world, incoming), await sealed()]).toEqual([undefined, undefined]);
  });

  test('the case of the addresses does not count, and Auto-Submitted may say no', async () => {
    const { world, mail, sealed } = await table();
    const fields = {
      from: 'Ada <SEAT0@Example.com>',
      to: mail.replyTo.toUpperCase(),
      headers: { 'Auto-Submitted': 'no' },
    };
    await reply(world, mail, { ...fields, text: 'say hello' });
    expect(await sealed()).toBe('hello');
  });

  test("another of the player's addresses counts once it is confirmed, and gets the receipt", async () => {
    const { world, mail, ada } = await table();
    const send = () => reply(world, mail, { from: 'work@example.com', text: 'say hello' });
    ok(await ada.post('/v1/me/channels', { type: 'email', address: 'work@example.com' }));
    expect(await send()).toBeUndefined();
    await subscribe(world, ada, 'work@example.com');
    expect(await send()).toMatchObject({ to: 'work@example.com', text: expect.stringContaining('say hello') });
  });

  test('a forged sender moves nothing, and the player is told', async () => {
    const { world, mail, sealed } = await table();
    const receipt = await handOver(world, { ...(await compose(world, mail, 'say forged')), isForged: true });
    expect(receipt.text).toContain('did not confirm that it came from you');
    expect([await sealed(), receipt.text.includes('forged')]).toEqual([undefined, false]);
  });

  test('signing out everywhere voids a key, and the receipt has a new one', async () => {
    const { world, mail, ada, sealed } = await table();
    ok(await ada.delete('/v1/me/sessions'));
    const receipt = await reply(world, mail, 'say hello');
    expect([receipt.text, await sealed()]).toEqual([expect.stringContaining('no longer works'), undefined]);
    await reply(world, receipt, 'say hello');
    expect(await sealed()).toBe('hello');
  });

  test('removing an address voids its keys, even if it is added again', async () => {
    const { world, mail, ada, sealed } = await table();
    ok(await ada.delete(`/v1/me/channels/${(await channelsOf(ada))[0].id}`));
    expect(await reply(world, mail, 'say hello')).toBeUndefined();
    await subscribe(world, ada, mail.to);
    expect((await reply(world, mail, 'say hello')).text).toContain('no longer works');
    expect(await sealed()).toBeUndefined();
  });

  test("a player who was replaced cannot move, and learns nothing of the substitute's move", async () => {
    const { world, mail, ada, id, path, sealed } = await table();
    const { inviteCode } = ok(await ada.put(`${path}/vacancy`));
    const cy = await world.player('Cy');
    ok(await cy.post(`${path}/join`, { inviteCode }));
    ok(await cy.move(id, 1, say('secret')));
    const receipt = await reply(world, mail, 'say mine');
    expect(receipt.text).toContain('A substitute has taken your seat');
    expect([receipt.text.includes('secret'), await sealed(cy)]).toEqual([false, 'secret']);
  });

  test('a reply keeps a seat that was on offer', async () => {
    const { world, mail, ada, id, path } = await table({ names: ['Ada', 'Bo', 'Cy'] });
    ok(await ada.put(`${path}/vacancy`));
    await reply(world, mail, 'say back');
    expect((await ada.view(id)).players[0].vacant).toBeFalsy();
  });

  test('a player who has resigned has no move, and a banned or deleted one gets no answer', async () => {
    const serviceKeys = async () => 'k'.repeat(40);
    const world = await replyingWorld({ games: [letters], serviceKeys });
    const { path, players, mails } = await postalMatch(world, { game: 'letters', names: ['A', 'B', 'C', 'D', 'E'] });
    ok(await players[0].post(`${path}/resign`));
    ok(await world.caller(await serviceKeys()).put(`/v1/service/players/${players[1].id}/ban`, { reason: 'Spam' }));
    ok(await players[2].delete('/v1/me'));
    expect((await reply(world, mails[0], 'say hello')).text).toContain('no move to make');
    for (const mail of mails.slice(1, 3)) expect(await reply(world, mail, 'say hello')).toBeUndefined();
    expect(JSON.stringify(await world.dump())).not.toContain('hello');
  });

  test('past the limit, one receipt says so and the rest get none, until the next hour', async () => {
    const { world, mail, sealed } = await table({ config: { limits: { repliesPerHour: 2 } } });
    await reply(world, mail, { from: 'friend@example.com', text: 'say no' });
    for (const _ of [1, 2, 3]) await handOver(world, { ...(await compose(world, mail, 'say no')), isForged: true });
    const receipts = [];
    for (const word of ['a', 'b', 'c', 'd']) receipts.push((await reply(world, mail, `say ${word}`))?.text);
    expect(receipts.slice(2)).toEqual([expect.stringMatching(/too many replies[\s\S]*stands:\nsay b/), undefined]);
    await world.pass(HOUR);
    await reply(world, mail, 'say e');
    expect(await sealed()).toBe('e');
  });
});

describe('which reply counts', () => {
  test('a second copy of an earlier reply changes nothing, and gets no second receipt', async () => {
    const { world, mail, sealed } = await table();
    const first = await compose(world, mail, 'say first');
    await handOver(world, first);
    await reply(world, mail, 'say second');
    expect(await handOver(world, { ...first, arrivedAt: world.clock.now() })).toBeUndefined();
    expect(await sealed()).toBe('second');
    await reply(world, mail, 'say first');
    expect(await sealed()).toBe('first');
  });

  test.each([
    ['was handled late', 5, () => ({})],
    ['was held up on its way', MINUTE, (world) => ({ arrivedAt: world.clock.now() + 1 })],
  ])('an earlier reply that %s replaces neither a later reply nor a later move', async (_name, gap, late) => {
    const { world, mail, ada, id, sealed } = await table();
    for (const later of [() => reply(world, mail, 'say later'), () => ada.move(id, 1, say('later'))]) {
      const earlier = await compose(world, mail, 'say earlier');
      world.clock.jump(gap);
      await later();
      const receipt = await handOver(world, { ...earlier, ...late(world) });
      expect([await sealed(), receipt.text]).toEqual(['later', expect.stringContaining('made a later move')]);
    }
  });

  test('a reply replaces a move from the app, and the app a reply, whatever their revisions and dates', async () => {
    const { world, mail, ada, id, sealed } = await table();
    ok(await ada.move(id, 1, say('app'), { revision: 9e15, ready: false }));
    await reply(world, mail, { text: 'say mail', date: new Date('2099-01-01') });
    await world.pass(SECOND);
    await reply(world, mail, 'say again');
    expect(await sealed()).toBe('again');
    ok(await ada.move(id, 1, say('last'), { revision: (await ada.view(id)).you.revision + 1 }));
    expect(await sealed()).toBe('last');
  });

  test("a reply to an old turn's mail, or to its receipt, is never taken for the open turn", async () => {
    const { world, mails, sealed, said } = await table();
    await reply(world, mails[0], 'say one');
    expect((await reply(world, mails[1], 'say two')).text).toMatch(/was taken[\s\S]*Turn 1 has closed/);
    const receipt = await reply(world, mails[0], 'say one');
    expect(receipt.text).toMatch(/not taken[\s\S]*To move in turn 2, reply to its own mail/);
    expect((await reply(world, receipt, 'say three')).text).toContain('not taken');
    expect([await said(), await sealed()]).toEqual([[['one', 'two']], undefined]);
    await reply(world, mailTo(await newMail(world), 0), 'say four');
    expect(await sealed()).toBe('four');
  });

  test('an answer to a chat message or a vote is no move', async () => {
    const { world, bo, path, sealed } = await table({ game: 'words' });
    for (const act of [() => bo.post(`${path}/chat`, { text: 'How many?' }), () => bo.put(`${path}/votes/draw`, {})]) {
      ok(await act());
      expect((await reply(world, mailTo(await newMail(world), 0), '1')).text).toContain('asked for no move');
    }
    expect(await sealed()).toBeUndefined();
  });

  test('a number is refused if a deploy has changed the list, and the receipt has the new one', async () => {
    const { world, mail, sealed } = await table({ game: 'words' });
    expect(mail.text).toContain('  1. {"say":"yes"}\n  2. {"say":"no"}');
    world.restart({ ...world.settings, games: [{ ...words, legalMoves: () => [say('no'), say('yes')] }] });
    const receipt = await reply(world, mail, '1');
    expect([receipt.text, await sealed()]).toEqual([
      expect.stringMatching(/has changed[\s\S]*1\. {"say":"no"}/),
      undefined,
    ]);
    await reply(world, receipt, '2');
    expect(await sealed()).toBe('yes');
  });

  test('a reply is handed over again while the rules are missing, and then counts', async () => {
    const { world, mail, sealed } = await table();
    const incoming = await compose(world, mail, 'say hello');
    await expect(
      receiveReply(world.instance({ ...world.settings, games: [words] }).services, incoming),
    ).rejects.toThrow(/lacks/);
    await handOver(world, incoming);
    expect(await sealed()).toBe('hello');
  });
});

describe('at the deadline', () => {
  async function straddling(settings) {
    const match = await table(settings);
    const { world, mails, ada, id } = match;
    await world.pass(Date.parse((await ada.view(id)).deadline) - world.clock.now() - 1);
    const inTime = await compose(world, mails[0], 'say early');
    await world.pass(1);
    return { ...match, inTime, late: await compose(world, mails[1], 'say late') };
  }

  test('a reply counts by its arrival for a minute, in which nothing else does', async () => {
    const { world, ada, bo, id, path, inTime, late, said } = await straddling();
    await world.pass(MINUTE - SECOND);
    expect(outcome(await bo.move(id, 1, say('app')))).toBe('409 turn-closed');
    expect(outcome(await bo.post(`${path}/resign`))).toBe('409 turn-held');
    expect((await handOver(world, inTime)).text).toContain('was taken');
    expect((await handOver(world, late)).text).toContain('a turn that has closed');
    await world.pass(SECOND);
    expect(await said()).toEqual([['early', 'nothing']]);
    expect((await ada.view(id)).players.map(({ missedTurns }) => missedTurns)).toEqual([0, 1]);
  });

  test('a reply that is handled after that minute is refused', async () => {
    const { world, inTime, said } = await straddling();
    await world.pass(MINUTE);
    expect((await handOver(world, inTime)).text).toMatch(/a turn that has closed[\s\S]*no move standing/);
    expect(await said()).toEqual([['nothing', 'nothing']]);
  });

  test('a bank pays only until the reply arrived', async () => {
    const timeBank = { seconds: 7200, incrementSeconds: 0, maxSeconds: 7200 };
    const { world, mail, ada, id } = await table({ timeBank });
    await world.pass(DAY + HOUR);
    const incoming = await compose(world, mail, 'say hello');
    await world.pass(30 * MINUTE);
    await handOver(world, incoming);
    expect((await ada.view(id)).players[0].clock.bankSeconds).toBe(3600);
  });

  test.each([
    ['a live turn', { turnSeconds: 30 }, 30 * SECOND],
    ['a turn where replies are off', { config: { replyDomain: undefined } }, DAY],
  ])('%s is not held', async (_name, settings, length) => {
    const { world, said } = await table(settings);
    await world.pass(length);
    expect(await said()).toHaveLength(1);
  });
});
