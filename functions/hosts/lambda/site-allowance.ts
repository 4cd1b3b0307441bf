import { problemResponse } from '../../http/errors.ts';
import { Allowances } from '../../platform/allowances.ts';
import { rateLimitError } from '../../platform/limits.ts';
import { strangerAt } from '../../platform/network.ts';
import { PRICES } from '../../platform/prices.ts';
import type { Needs } from '../../platform/services.ts';
import { Tab } from '../../platform/tab.ts';

/** A smaller reply costs little more than a refusal. So a browser that has the app cached is never refused. */
const WORTH_REFUSING = 8192;

/**
 * Charges an address for the files that it downloads, since AWS bills for each byte. The returned function gives the
 * response, or a refusal if the address has no allowance left.
 */
export function siteAllowance({
  table,
  clock,
  config,
}: Needs<'table' | 'clock' | 'config'>): (
  ip: string,
  respond: () => Response | Promise<Response>,
) => Promise<Response> {
  const allowances = new Allowances({ table, clock, config });

  return async (ip, respond) => {
    const tab = new Tab({ allowances, clock, config });
    tab.billTo('pushWorkPerHour', [strangerAt(ip)]);
    const response = await respond();
    const body = await response.arrayBuffer();
    if (body.byteLength > WORTH_REFUSING) {
      tab.add(PRICES.request + body.byteLength * PRICES.byteSent);
      if (!tab.isSpent()) await tab.settle();
      if (tab.isSpent()) return problemResponse(rateLimitError(config, 'pushWorkPerHour', clock.now()));
    }
    return new Response(response.body && body, response);
  };
}
