import { CfnResource, Stack, Token } from 'aws-cdk-lib';
import type { CfnFunction, Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';

/** Lambda measures the variables as one JSON object, with its quotes and escapes. */
const MAX_BYTES = 4096;

/** The longest values of these references. */
const PSEUDO_PARAMETERS: Record<string, number> = {
  'AWS::AccountId': 12,
  'AWS::Partition': 10,
  'AWS::Region': 14,
  'AWS::URLSuffix': 16,
};

/** Assumed for any other value that only the deploy knows, such as a parameter or the URL of an API. */
const OTHER_BYTES = 64;

/** Reports an environment that Lambda would refuse in the middle of a deploy. */
export function environmentFaults(handler: LambdaFunction): string[] {
  const stack = Stack.of(handler);
  const { variables = {} } = stack.resolve((handler.node.defaultChild as CfnFunction).environment) ?? {};
  const values = Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, standIn(stack, value)]));
  const bytes = bytesOf(values);
  if (bytes <= MAX_BYTES) return [];
  const [name, value] = Object.entries(values).reduce((a, b) => (bytesOf(a) > bytesOf(b) ? a : b));
  const advice =
    name === 'TURNSEAL_CONFIG'
      ? " It holds Turnseal's props: shorten `corsOrigins` or `oidc`, or for the site `appLinks`."
      : '';
  return [
    `The environment would take about ${bytes} bytes, and Lambda allows ${MAX_BYTES}. ${name} takes ${bytesOf(value)}.${advice}`,
  ];
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** Text as long as a value of the template will be once it is deployed. */
function standIn(stack: Stack, value: unknown): string {
  if (typeof value !== 'object') return String(value);
  const { Ref: id, 'Fn::Join': [separator, parts] = [] } = Object(value);
  if (Array.isArray(parts)) return parts.map((part) => standIn(stack, part)).join(separator);
  return 'x'.repeat(id ? (PSEUDO_PARAMETERS[id] ?? referenceBytes(stack, id)) : OTHER_BYTES);
}

/** CloudFormation makes a name from the stack's name, the logical id and 13 random characters. */
function referenceBytes(stack: Stack, id: string): number {
  const resource = stack.node
    .findAll()
    .filter(CfnResource.isCfnResource)
    .find(({ logicalId }) => stack.resolve(logicalId) === id);
  const name = (Token.isUnresolved(stack.stackName) ? OTHER_BYTES : stack.stackName.length) + id.length + 15;
  const byType: Record<string, number> = {
    'AWS::ApiGatewayV2::Api': 10,
    'AWS::DynamoDB::Table': name,
    'AWS::SQS::Queue': 'https://sqs.ap-southeast-1.amazonaws.com/111122223333/'.length + Math.min(name, 80),
    'AWS::SecretsManager::Secret': 'arn:aws:secretsmanager:ap-southeast-1:111122223333:secret:-AbCdEf'.length + name,
  };
  return byType[resource?.cfnResourceType ?? ''] ?? OTHER_BYTES;
}
