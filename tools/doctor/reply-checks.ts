import { NODATA, NOTFOUND } from 'node:dns';
import type { Resolver } from 'node:dns/promises';
import { DescribeActiveReceiptRuleSetCommand, type ReceiptRule, SESClient } from '@aws-sdk/client-ses';
import { verifiedIdentities } from './checks.ts';
import { type AwsSettings, type Diagnosis, ok, problem } from './diagnosis.ts';

/** The outputs of a stack that has `mail.replies`. */
export interface Replies {
  domain: string;
  mxTarget: string;
  ruleSet: string;
  rule: string;
}

export type Dns = Pick<Resolver, 'resolveMx'>;

export async function checkReplyRule(aws: AwsSettings, { domain, ruleSet, rule }: Replies): Promise<Diagnosis> {
  const { Metadata, Rules = [] } = await new SESClient(aws).send(new DescribeActiveReceiptRuleSetCommand());
  const activate = `aws ses set-active-receipt-rule-set --rule-set-name ${ruleSet}`;
  if (!Metadata?.Name) return problem(`No rule set is active, so SES refuses all mail. Run: ${activate}`);
  if (Metadata.Name !== ruleSet) {
    return problem(
      `The active rule set is ${Metadata.Name}, not ${ruleSet}. Deploy with that as mail.replies.ruleSet, or turn all its rules off with: ${activate}`,
    );
  }
  const at = Rules.findIndex(({ Name }) => Name === rule);
  if (at < 0)
    return problem(`${ruleSet} has lost the rule ${rule}. Deploy once without mail.replies, and then again with it.`);
  if (!Rules[at]?.Enabled)
    return problem(`The rule ${rule} is off. Enable it in SES's console, under Email receiving.`);
  const shadow = Rules.slice(0, at).find((earlier) => takesReplies(earlier, domain) && endsDelivery(earlier));
  if (!shadow) return ok(`${rule} is on, in the active set ${ruleSet}.`);
  return problem(
    `The earlier rule ${shadow.Name} stops or bounces mail for ${domain}. Put ours first: aws ses set-receipt-rule-position --rule-set-name ${ruleSet} --rule-name ${rule}`,
  );
}

/** A rule with no recipients takes all mail. `example.com` is that domain alone, and `.example.com` its subdomains. */
function takesReplies({ Enabled = false, Recipients = [] }: ReceiptRule, domain: string): boolean {
  const covers = (given: string): boolean => given === domain || (given.startsWith('.') && domain.endsWith(given));
  return Enabled && (Recipients.length === 0 || Recipients.some((given) => covers(given.toLowerCase())));
}

function endsDelivery({ Actions = [] }: ReceiptRule): boolean {
  return Actions.some(({ StopAction, BounceAction }) => StopAction ?? BounceAction);
}

export async function checkReplyDomain(aws: AwsSettings, { domain }: Replies): Promise<Diagnosis> {
  const [identity] = await verifiedIdentities(aws, domain);
  if (identity) return ok(`${identity.name} is verified.`);
  return problem(`SES receives mail only for verified domains. Verify ${domain}, or a domain above it, in SES.`);
}

export async function checkReplyMx(dns: Dns, { domain, mxTarget }: Replies): Promise<Diagnosis> {
  const records = await dns.resolveMx(domain).catch((error: unknown) => {
    if ([NODATA, NOTFOUND].includes(Object(error).code)) return [];
    throw error;
  });
  const wanted = `${domain}. MX 10 ${mxTarget}.`;
  if (records.length === 0) return problem(`${domain} has no MX record, so no reply arrives. Add: ${wanted}`);
  const other = records.find(({ exchange }) => exchange.toLowerCase() !== mxTarget);
  if (!other) return ok(`It is ${mxTarget}.`);
  return problem(
    `Mail for ${domain} can go to ${other.exchange || 'nowhere'}. If the domain has other mail, give replies a subdomain. Otherwise make this its only MX record: ${wanted}`,
  );
}
