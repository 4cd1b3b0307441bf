import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { type ISecret, Secret } from 'aws-cdk-lib/aws-secretsmanager';
import type { Construct } from 'constructs';
import { SECRET_VARIABLES } from '../functions/hosts/lambda/secrets.ts';
import { acknowledge } from './exceptions.ts';

export function createSecret(scope: Construct, id: string, description: string): ISecret {
  // Any 48 letters and digits are the base64 of 36 bytes.
  const secret = new Secret(scope, id, {
    description,
    generateSecretString: { passwordLength: 48, excludePunctuation: true },
  });
  acknowledge(
    secret,
    'AwsSolutions-SMG4',
    "The operator's own server holds this secret too, so only they can rotate it.",
  );
  return secret;
}

export function grantSecret(
  reader: LambdaFunction,
  name: keyof typeof SECRET_VARIABLES,
  secret: ISecret | undefined,
): void {
  if (!secret) return;
  secret.grantRead(reader);
  reader.addEnvironment(SECRET_VARIABLES[name], secret.secretArn);
}
