// What a player is told of a reply is its receipt.

export const VERDICTS = {
  received: /was taken as your move/,
  late: /a turn that has closed/,
  overtaken: /You have made a later move/,
  illegal: /do not allow that move/,
  replaced: /substitute has taken your seat/,
  out: /no move to make in that turn/,
};

export function receiptsFor({ receiptIds }, mail) {
  return mail.filter(({ messageId }) => receiptIds.some((id) => messageId.startsWith(`<${id}@`)));
}

export function verdictIn({ text }) {
  return Object.keys(VERDICTS).find((verdict) => VERDICTS[verdict].test(text)) ?? text;
}

/** The replies, each with the verdict of its receipt. */
export function judged({ mailed }, { mail }) {
  return mailed.map((reply) => ({ ...reply, verdict: receiptsFor(reply, mail).map(verdictIn)[0] }));
}
