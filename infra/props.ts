import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { IHostedZone } from 'aws-cdk-lib/aws-route53';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import type { LimitName } from '../functions/platform/limits.ts';

export interface TurnsealProps {
  /** The path of a module of your own games, hosted beside the built-in ones. */
  readonly games?: string;
  /** The path of a browser module of boards for your games, which the web app then shows. */
  readonly boards?: string;
  /** False hides the built-in games. Their running matches go on. */
  readonly builtIns?: boolean;
  /** The origins whose pages may call the API, such as `https://example.com`. By default, any. */
  readonly corsOrigins?: readonly string[];
  /** Your own host name. The certificate is in the stack's region. With `hostedZone`, the DNS record is made too. */
  readonly domain?: { readonly name: string; readonly certificate: ICertificate; readonly hostedZone?: IHostedZone };
  /** Whether anyone may make an account with a name alone. On by default; turning it off needs `oidc`. */
  readonly guests?: boolean;
  /** The provider whose ID tokens sign players in, and the client ids that those may be made out to. */
  readonly oidc?: { readonly issuer: string; readonly audience: string | readonly string[] };
  /** The limits for each address and player: `false` for none, or other numbers for those named. */
  readonly limits?: boolean | Readonly<Partial<Record<LimitName, number>>>;
  /** Turns mail on. `from` is an address that SES has verified in the stack's region: `Turnseal <play@example.com>`. */
  readonly mail?: { readonly from: string };
  /** A public HTTPS address that gets every player's notifications. `secret` holds base64; by default, a new one. */
  readonly webhook?: { readonly url: string; readonly secret?: ISecret };
  /** For all callers together: requests a second, and at once. By default, 500 and 1,000. */
  readonly throttle?: { readonly rateLimit: number; readonly burstLimit: number };
  /** Pushes matches to clients over a WebSocket API, so that they need not poll. Off by default. */
  readonly live?: boolean;
  /** Lets `?wait` hold requests, which Lambda charges for by the second. `true` holds up to 50 at once. Off by default. */
  readonly longPolling?: boolean | { readonly maxHeld: number };
  /** How long a match is kept after its end. By default, for ever. */
  readonly retentionDays?: number;
  /** Where alarms go. By default, a new topic with no subscriber. */
  readonly alarmTopic?: ITopic;
  /** An account's first three dashboards are free, and each other costs $3 a month. On by default. */
  readonly dashboard?: boolean;
  /** Partitions of the index of deadlines, each good for about 500 turns a second. By default, 8. */
  readonly dueShards?: number;
}
