import type { Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { Table } from 'aws-cdk-lib/aws-dynamodb';
import { HostedZone } from 'aws-cdk-lib/aws-route53';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { Topic } from 'aws-cdk-lib/aws-sns';
import type { TurnsealProps } from '../infra/index.ts';

/** A value for each of the construct's props. A new prop fails the type check, and a test, until it is here. */
export function everyProp(stack: Stack): Required<TurnsealProps> {
  const certificateArn = 'arn:aws:acm:us-east-1:111122223333:certificate/12345678-1234-1234-1234-123456789012';
  return {
    games: 'examples/high-card.ts',
    boards: 'examples/starter/boards.ts',
    messages: 'scripts/every-prop.messages.json',
    builtIns: false,
    brand: { name: 'Acme Games', color: '#1f4e9c', logo: 'https://example.com/logo.png' },
    appLinks: {
      apple: ['ABCDE12345.com.example.game'],
      android: [{ package: 'com.example.game', fingerprints: ['0123456789abcdef'.repeat(4)] }],
    },
    corsOrigins: ['https://example.com', 'capacitor://localhost'],
    domain: {
      name: 'play.example.com',
      certificate: Certificate.fromCertificateArn(stack, 'Certificate', certificateArn),
      hostedZone: HostedZone.fromHostedZoneAttributes(stack, 'Zone', { hostedZoneId: 'Z1', zoneName: 'example.com' }),
    },
    cdn: { requestsPerAddressPerMinute: 600 },
    guests: false,
    oidc: [{ issuer: 'https://id.example.com', audience: 'web' }],
    serviceKey: true,
    fcm: { serviceAccount: Secret.fromSecretNameV2(stack, 'Firebase', 'firebase') },
    apns: { key: Secret.fromSecretNameV2(stack, 'Apple', 'apple'), keyId: 'KEY', teamId: 'TEAM', topic: 'com.example' },
    limits: false,
    mail: { from: 'play@example.com', replies: { domain: 'reply.example.com', ruleSet: 'inbound' } },
    webhook: { url: 'https://relay.example.com' },
    throttle: { rateLimit: 20, burstLimit: 40 },
    live: true,
    longPolling: true,
    retentionDays: 90,
    unattendedSeconds: 30,
    alarmTopic: Topic.fromTopicArn(stack, 'Pager', stack.formatArn({ service: 'sns', resource: 'pager' })),
    monthlyBudget: 50,
    dashboard: false,
    bulkConcurrency: 200,
    dueShards: 64,
    table: Table.fromTableName(stack, 'Restored', 'turnseal-restored'),
  };
}
