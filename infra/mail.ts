import { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { ConfigurationSet, EmailSendingEvent, EventDestination } from 'aws-cdk-lib/aws-ses';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { SqsSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { acknowledge } from './exceptions.ts';

// Only the resolver sends anything out, so only it gets these grants.

export function grantMail(sender: LambdaFunction, from: string): void {
  const address = /<(.+)>$/.exec(from)?.[1] ?? from;
  // SES checks each verified identity that a message touches, a recipient's too, and their default configuration sets.
  const resources = ['identity', 'configuration-set'].map((resource) =>
    Stack.of(sender).formatArn({ service: 'ses', resource, resourceName: '*' }),
  );
  sender.addToRolePolicy(
    new PolicyStatement({
      actions: ['ses:SendEmail', 'ses:SendRawEmail'],
      resources,
      conditions: { StringEquals: { 'ses:FromAddress': address } },
    }),
  );
  acknowledge(sender.node.scope ?? sender, 'AwsSolutions-IAM5', 'Mail is limited by its one from address.');
}

/** Makes SES send bounces and complaints about the sender's mail to `queue`. */
export class MailFeedback extends Construct {
  constructor(scope: Construct, id: string, sender: LambdaFunction, queue: IQueue) {
    super(scope, id);
    const topic = new Topic(this, 'Topic', { enforceSSL: true });
    topic.addSubscription(new SqsSubscription(queue, { rawMessageDelivery: true }));
    const set = new ConfigurationSet(this, 'Set');
    set.addEventDestination('Feedback', {
      destination: EventDestination.snsTopic(topic),
      events: [EmailSendingEvent.BOUNCE, EmailSendingEvent.COMPLAINT],
    });
    sender.addEnvironment('MAIL_CONFIGURATION_SET', set.configurationSetName);
  }
}
