import { Validations } from 'aws-cdk-lib';
import type { Construct } from 'constructs';

/** Exempts `scope` from a rule of cdk-nag or of CDK's own validation, in any app that runs those checks. */
export function acknowledge(scope: Construct, id: string, reason: string): void {
  Validations.of(scope).acknowledge({ id, reason });
}
