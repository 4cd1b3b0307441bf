import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { HostedZone } from 'aws-cdk-lib/aws-route53';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';

const CERTIFICATE = 'arn:aws:acm:us-east-1:111122223333:certificate/12345678-1234-1234-1234-123456789012';

/** The props of the templates that release 0.2 synthesized for its fixtures, as `Turnseal` in the stack `Test`. */
export const STACKS = {
  default: () => ({}),
  // Each prop that adds a resource or a permission.
  full: (stack) => ({
    corsOrigins: ['https://example.com'],
    domain: {
      name: 'play.example.com',
      certificate: Certificate.fromCertificateArn(stack, 'Certificate', CERTIFICATE),
      hostedZone: HostedZone.fromHostedZoneAttributes(stack, 'Zone', { hostedZoneId: 'Z1', zoneName: 'example.com' }),
    },
    guests: false,
    oidc: { issuer: 'https://id.example.com', audience: 'web' },
    serviceKey: true,
    fcm: { serviceAccount: Secret.fromSecretNameV2(stack, 'Firebase', 'firebase') },
    apns: { key: Secret.fromSecretNameV2(stack, 'Apple', 'apple'), keyId: 'KEY', teamId: 'TEAM', topic: 'com.example' },
    mail: { from: 'play@example.com', perSecond: 20 },
    webhook: { url: 'https://relay.example.com' },
    throttle: { rateLimit: 20, burstLimit: 40 },
    live: true,
    longPolling: true,
    retentionDays: 90,
    dueShards: 16,
  }),
};
