import { Stack } from 'aws-cdk-lib';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { ReceiptRuleSet } from 'aws-cdk-lib/aws-ses';
import { EmailEncoding, Sns, Stop } from 'aws-cdk-lib/aws-ses-actions';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { SqsSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';

interface MailRepliesProps {
  domain: string;
  ruleSet: string;
  queue: IQueue;
  resolver: LambdaFunction;
}

/** Makes SES put the mail for `domain` on `queue`. */
export class MailReplies extends Construct {
  /** For the operator's DNS record, and for `turnseal doctor`. */
  readonly outputs: Record<string, string>;

  constructor(scope: Construct, id: string, { domain, ruleSet, queue, resolver }: MailRepliesProps) {
    super(scope, id);
    const { account, region } = Stack.of(this);
    const topic = new Topic(this, 'Topic', { enforceSSL: true });
    topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('ses.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': account } },
      }),
    );
    const subscription = topic.addSubscription(new SqsSubscription(queue, { rawMessageDelivery: true }));
    // A new rule goes first, so none of the operator's can shadow it. It then stops the set, because a later rule for
    // all mail would bounce each reply, or pass its key and its move on.
    const rule = ReceiptRuleSet.fromReceiptRuleSetName(this, 'Set', ruleSet).addRule('Rule', {
      recipients: [domain],
      scanEnabled: true,
      actions: [new Sns({ topic, encoding: EmailEncoding.BASE64 }), new Stop()],
    });
    // SES refuses a rule that cannot publish, and SNS drops what it is sent while it has no subscriber.
    rule.node.addDependency(topic, subscription);
    resolver.addEnvironment('REPLY_QUEUE_URL', queue.queueUrl);
    this.outputs = {
      ReplyDomain: domain,
      ReplyMxTarget: `inbound-smtp.${region}.amazonaws.com`,
      ReplyRuleSet: ruleSet,
      ReplyRule: rule.receiptRuleName,
    };
  }
}
