import { CLOSING_WORD, type OrderForm, orderFormOf } from '../../../../core/engine/notation.ts';
import { turnDeadline } from '../../../match/ballot/deadline.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { askForWords } from '../../../match/views/words.ts';
import type { Services } from '../../../platform/services.ts';
import type { EmailChannel } from '../channels/channels.ts';
import { formIdOf, issueReplyKey } from '../channels/reply-keys.ts';
import type { Reader } from '../wording/reader.ts';
import type { ReplyOffer } from './content.ts';

/** More buttons than this would not fit on a screen or two. */
const MAX_BUTTONS = 24;

/** How the reader may write a move in the open turn. Undefined if they have none, or the game gives no way. */
export function openFormOf(
  services: Services,
  { match, ballot, last }: StartedSnapshot,
  { seat, nameOf }: Reader,
): OrderForm | undefined {
  if (ballot.phase !== 'open' || seat === null || !(seat in ballot.moves)) return undefined;
  return askForWords(services, match, `form ${seat}`, (game) => orderFormOf(game, last?.state, seat, nameOf));
}

/** A mail with no `form` gets a key too, so that a move which is sent in reply to it is refused, and not lost. */
export async function offerReply(
  services: Services,
  channel: EmailChannel,
  { match, ballot }: StartedSnapshot,
  { say }: Reader,
  { form, turn = ballot.turn, receipts = 0 }: { form: OrderForm | undefined; turn?: number; receipts?: number },
): Promise<ReplyOffer> {
  const grant = { matchId: match.id, turn, form: form && formIdOf(form), receipts };
  const address = await issueReplyKey(services, channel, grant, turnDeadline(ballot));
  if (!form) return { address };
  const { help, choices } = form;
  return {
    address,
    form: {
      prompt: say('reply.prompt', { turn }),
      title: say('reply.title'),
      paragraphs: [
        help === undefined
          ? say('reply.withNumber', { address: channel.address })
          : say('reply.withNotation', { address: channel.address, end: CLOSING_WORD }),
        say('reply.expectReceipt'),
      ],
      help: help ?? choices.map(({ order, label }) => `${order.padStart(3)}. ${label.replace(/\s+/g, ' ')}`).join('\n'),
      buttons: choices.length <= MAX_BUTTONS ? choices : [],
    },
  };
}
