import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { IHostedZone } from 'aws-cdk-lib/aws-route53';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import type { LimitName } from '../functions/platform/limits.ts';

interface OidcProvider {
  readonly issuer: string;
  /** The client ids that its tokens may be made out to. */
  readonly audience: string | readonly string[];
  /** Where its keys are. By default, where its discovery document says. */
  readonly jwksUrl?: string;
  /** A public client that may return to `URL/oidc/`. It gives the web app a sign-in button. */
  readonly webClientId?: string;
  /** For that button. By default, the issuer's host. */
  readonly name?: string;
}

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
  /** Whether anyone may make an account with a name alone. On by default; turning it off needs `oidc` or `serviceKey`. */
  readonly guests?: boolean;
  /** The providers whose ID tokens sign players in. */
  readonly oidc?: OidcProvider | readonly OidcProvider[];
  /** Turns on `/v1/service`, for your own backend. `true` makes a key. A secret of your own may hold several, to rotate. */
  readonly serviceKey?: boolean | ISecret;
  /** Turns on pushes through Firebase. The secret holds a service account's JSON file. */
  readonly fcm?: { readonly serviceAccount: ISecret };
  /** Turns on pushes through Apple. `key` holds the text of the .p8 file, and `topic` is the app's bundle id. */
  readonly apns?: {
    readonly key: ISecret;
    readonly keyId: string;
    readonly teamId: string;
    readonly topic: string;
    readonly sandbox?: boolean;
  };
  /** The limits for each address and player: `false` for none, or other numbers for those named. */
  readonly limits?: boolean | Readonly<Partial<Record<LimitName, number>>>;
  /**
   * Turns mail on. `from` is an address that SES has verified in the stack's region: `Turnseal <play@example.com>`.
   * `perSecond` is the account's sending rate; by default, 14.
   */
  readonly mail?: { readonly from: string; readonly perSecond?: number };
  /** Lets a link in a mail about a match play, and not change its account. Off by default. */
  readonly playOnlyLinks?: boolean;
  /** A public HTTPS address that gets every player's notifications. `secret` holds base64, or two with a comma; by default, a new one. */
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
