import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInGames } from '../../../../core/games/index.ts';
import { words } from '../../../support/games.ts';
import { postalMatch, quoted, reply, replyingWorld } from '../../../support/replies.ts';
import { letters } from './games.ts';

// Replies as mail programs and people write them. Each goes through MIME to a real match, and quotes the real mail.

const WROTE = 'On Mon, 4 Jan 2027 at 12:00, Turnseal <play@example.com> wrote:';
const headerBlock = ({ subject }) =>
  `From: Turnseal <play@example.com>\nSent: Monday, 4 January 2027 12:00\nTo: Ada\nSubject: ${subject}`;
const above = (text) => (mail) => `${text}\n\n${WROTE}\n${quoted(mail.text)}`;
const rewrapped = (text) => quoted(text).replace(/(.{20,40}) /g, '$1\n');
const rawMail = (type, body) => (mail) => ({
  raw: Buffer.concat([Buffer.from(`From: ${mail.to}\r\nContent-Type: ${type}\r\n\r\n`), Buffer.from(body)]),
  envelope: { from: mail.to, to: mail.replyTo },
});

async function table(game, names = ['Ada', 'Bo', 'Cy']) {
  const world = await replyingWorld({ games: [...builtInGames, words, letters] });
  const { id, players, mails } = await postalMatch(world, { game, names });
  return async (write) => {
    world.clock.jump(1000);
    await players[0].delete(`/v1/matches/${id}/turns/1/move`);
    const receipt = await reply(world, mails[0], typeof write === 'function' ? write(mails[0]) : write);
    return { move: (await players[0].view(id)).you.move, receipt: receipt.text };
  };
}

function reads(game, move, cases, names) {
  test.each(Object.entries(cases))('%s is read', async (_name, write) => {
    expect(await (await table(game, names))(write)).toMatchObject({
      move,
      receipt: expect.stringMatching(/was taken/),
    });
  });
}

function refuses(game, reason, cases) {
  test.each(Object.entries(cases))('%s is refused', async (_name, write) => {
    expect(await (await table(game))(write)).toEqual({ move: null, receipt: expect.stringMatching(reason) });
  });
}

describe('with a notation', () => {
  reads(
    'battle-royale',
    { type: 'attack', target: 1 },
    {
      'an order alone': 'attack 2',
      'an order above a quote': above('attack 2'),
      'an order straight above the quote': (mail) => `attack 2\n${quoted(mail.text)}`,
      'an order after blank lines, with CRLF': '\r\n \r\nattack 2 \r\n\r\nAda\r\n',
      'an order above a quote with no marks': (mail) => `attack 2\n\n${headerBlock(mail)}\n\n${mail.text}`,
      'an order above a rule': (mail) => `attack 2\n-----Original Message-----\n${headerBlock(mail)}\n\n${mail.text}`,
      'an order above a rewrapped quote': (mail) => `attack 2\n\n${WROTE}\n${rewrapped(`${mail.text}`)}`,
      'an order above a quote that is cut short': (mail) => `attack 2\n\n${mail.text.slice(0, -10)}`,
      "a phone's capital, full stop and signature": above('Attack 2.\n\nSent from my iPhone 3'),
      'an order in curly quotes': above('“ATTACK 2”.'),
      'full-width and invisible characters': above('\ufeffａｔｔ\u00adａｃｋ\u00a0２\u200b'),
      'a signature that holds an order': above('attack 2\n-- \nMy motto:\ndefend'),
      'a signature below the quote': (mail) => `${above('attack 2')(mail)}\n-- \ndefend`,
      'a remark that repeats the order': above('attack 2\n\nI attack 2 because of last time.'),
      'a remark below a closed order': above('attack 2\nend\nBo had better defend!'),
      'HTML with no text': (mail) => ({
        html: `<style>p{}</style><div>attack&nbsp;<b>2</b></div><div><br></div><div>${WROTE.replace(/[<>]/g, '')}</div><blockquote>${mail.html}</blockquote>`,
      }),
      'HTML whose quote has no marks': (mail) => ({ html: `<p>attack 2</p><hr><div>${mail.html}</div>` }),
      'UTF-16': rawMail(
        'text/plain; charset=utf-16le\r\nContent-Transfer-Encoding: base64',
        Buffer.from('attack 2', 'utf16le').toString('base64'),
      ),
      'flowed text': rawMail('text/plain; format=flowed', 'attack \r\n2\r\n'),
      'an order with another one attached': {
        text: 'attack 2',
        attachments: [{ filename: 'a.txt', content: 'defend' }],
      },
    },
  );

  reads(
    'battle-royale',
    { type: 'defend' },
    {
      "an order above a subject that holds a rival's name": (mail) => `defend\n\n${headerBlock(mail)}\n\n${mail.text}`,
    },
    ['Ada', 'attack 2', '#~#'],
  );

  refuses('battle-royale', /no move above the quoted mail/, {
    'an empty reply': { text: ' ' },
    'only a quote': (mail) => quoted(mail.text),
    'only a quote with no marks': (mail) => mail.text,
    'an order below the quote': (mail) => `${quoted(mail.text)}\n\nattack 2`,
    'an order in an attachment': { attachments: [{ filename: 'move.txt', content: 'attack 2' }], text: '' },
    'an order in an attached mail': {
      text: '',
      attachments: [
        { contentType: 'message/rfc822', contentDisposition: 'inline', content: 'From: a@example.com\r\n\r\nattack 2' },
      ],
    },
  });

  refuses('battle-royale', /first paragraph must be a move/, {
    'a greeting first': above('Hello,\n\nattack 2'),
    'a condition on the next line': above('attack 2\nunless Bo has moved'),
    'a question': above('attack 2?'),
    'two orders in a paragraph': above('attack 2\ndefend'),
    'a negation': above("don't attack 2"),
    'a raised digit': above('attack ²'),
    'digits in two cells': { html: '<table><tr><td>attack 0</td><td>2</td></tr></table>' },
  });

  refuses('battle-royale', /later line looks like an order/, {
    'a second thought': above('attack 2\n\nNo, wait:\ndefend'),
    'a second thought in a sentence': above('attack 2\n\nActually, make that attack 3.'),
    'a second thought with a slip': above('attack 2\n\natack 3'),
    'a second thought that names a player': above('attack 2\n\nAttack Cy instead'),
    'a second order after the end': above('attack 2\nend\ndefend'),
    'a second order between quotes in HTML': { html: 'attack 2<blockquote>a</blockquote>defend<blockquote>b' },
    'a second order below a rule': above('attack 2\n_____\ndefend'),
    'a second order below the quote': (mail) => `${above('attack 2')(mail)}\ndefend`,
    'a second order below a quote with no marks': (mail) => `attack 2\n\n${mail.text}\nNo: defend`,
    'a second order inside the quote': (mail) => above('attack 2')(mail).replace('> No.', '\ndefend\n\n> No.'),
  });

  refuses('turn-royale', /later line looks like an order/, {
    'an order cut by a blank line': above('move up\n\nleft'),
  });
  refuses('battle-royale', /struck out/, {
    'a struck-out order': { text: 'attack 2', html: '<s>attack 2</s>' },
    'an order struck out by style': { html: '<span style="text-decoration:line-through">attack 2</span>' },
  });
  refuses('battle-royale', /You are player 1\. You can attack: 2, 3/, { 'an illegal order': 'attack 1' });
  refuses('battle-royale', /Too much text/, { 'an order above an essay': `attack 2\n\n${'and so on '.repeat(700)}` });
  refuses('battle-royale', /too large/, {
    'HTML with over 10,000 tags': { html: `attack 2${'<div>'.repeat(10_001)}` },
    'a paragraph of 200 KB': 'a'.repeat(200_000),
    'a mail of over 1 MB': { text: 'attack 2', attachments: [{ content: Buffer.alloc(1_000_000) }] },
  });
});

describe('with orders on many lines', () => {
  reads(
    'letters',
    { say: 'Bo two' },
    {
      'a paragraph': above('say Bo\nsay two\n\nSent from my phone'),
      "a phone's capital on each line, which leaves the other capitals,": above('Say Bo\nSay two.'),
      'paragraphs that close with "end"': above('say Bo\n\n\nsay two\nEnd.\nAda'),
      'HTML paragraphs that close with "end"': { html: '<p>say Bo</p><p>say two</p><p>end</p>' },
    },
  );
  refuses('letters', /later line looks like an order/, {
    'paragraphs with no "end"': above('say one\n\nsay two'),
    'the same order twice': above('say one\n\nsay one'),
    'a later order that does not parse': above('say one\n\nsay two please'),
    'a later order after a quoted line': 'say one\n> what else?\nsay two',
    'an "end" below the quote': (mail) => `${above('say one\n\nsay two')(mail)}\n\nend`,
  });
  refuses('letters', /Expected "say"/, { 'prose before the "end"': above('say one\n\nand also\nsay two\nend') });
  refuses('letters', /The game failed/, { 'an order on which the parser throws': 'throw' });
  refuses('letters', /do not allow that move[\s\S]*Say anything else/, { 'an illegal order': 'say taboo' });

  test('whatever surrounds them, the orders that are sealed are all of those above the quote, or none', async () => {
    const send = await table('letters');
    const line = fc.constantFrom('say a', 'say b', 'Say c', '', '', 'end', 'Thanks', '____', '> say q', 'sya d');
    const outcomes = [];
    for (const lines of fc.sample(fc.array(line, { minLength: 1, maxLength: 5, size: 'max' }), {
      seed: 26,
      numRuns: 120,
    })) {
      const { move } = await send(above(['say first', ...lines].join('\n')));
      const closed = lines.includes('end') ? lines.indexOf('end') : lines.length;
      const meant = lines.flatMap((each, at) =>
        /^say/i.test(each) || (each === 'sya d' && at < closed) ? each.at(-1) : [],
      );
      if (move) expect(move.say, lines.join('|')).toBe(['first', ...meant].join(' '));
      outcomes.push(move !== null);
    }
    expect(new Set(outcomes).size).toBe(2);
  });
});

describe('with a numbered list', () => {
  reads(
    'words',
    { say: 'no' },
    {
      'a number': above('2'),
      'a number with a full stop': above('2.'),
      "a number above a subject that ends in the turn's": (mail) => `2\n\n${headerBlock(mail)}\n\n${mail.text}`,
      'a number above a date with no time': (mail) => `2\n\nOn 1 Feb, Turnseal wrote:\n${quoted(mail.text)}`,
    },
  );
  refuses('words', /first paragraph must be a move/, { 'a number past the list': '3', zero: '0', 'a fraction': '1.2' });
  refuses('words', /later line looks like an order/, { 'a second number': above('2\n\nSorry, I meant 1.') });
});
