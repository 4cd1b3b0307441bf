import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import {
  DomainName,
  HttpApi,
  HttpMethod,
  HttpRoute,
  HttpRouteKey,
  LogGroupLogDestination,
} from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { LogGroup } from 'aws-cdk-lib/aws-logs';
import { ARecord, RecordTarget } from 'aws-cdk-lib/aws-route53';
import { ApiGatewayv2DomainProperties } from 'aws-cdk-lib/aws-route53-targets';
import { Construct } from 'constructs';
import { acknowledge } from './exceptions.ts';
import { createLogGroup, permitBeforeRouting } from './function.ts';
import type { TurnsealProps } from './props.ts';

export const DEFAULT_THROTTLE = { rateLimit: 500, burstLimit: 1000 };

/** The path is not logged: it may hold a secret. `requestId` is the Request-Id header, also in the function's log. */
const ACCESS_LOG = {
  time: '$context.requestTime',
  requestId: '$context.requestId',
  address: '$context.identity.sourceIp',
  route: '$context.routeKey',
  status: '$context.status',
  milliseconds: '$context.responseLatency',
  error: '$context.error.message',
  integrationError: '$context.integrationErrorMessage',
};

/** The HTTP API. It sets no CORS of its own, which would override the app's. */
export class Gateway extends Construct {
  readonly api: HttpApi;
  /** The URL depends on no route or function, so passing it to the functions creates no dependency cycle. */
  readonly url: string;
  readonly domainName?: DomainName;
  readonly accessLog: LogGroup;

  constructor(scope: Construct, id: string, name: string, { domain, throttle }: TurnsealProps) {
    super(scope, id);
    this.api = new HttpApi(this, 'Api', { apiName: name, createDefaultStage: false });
    this.url = domain ? `https://${domain.name}` : this.api.apiEndpoint;
    this.domainName = domain && this.#createDomain(domain);
    this.accessLog = createLogGroup(this, 'AccessLogs');
    this.api.addStage('Stage', {
      stageName: '$default',
      autoDeploy: true,
      throttle: throttle ?? DEFAULT_THROTTLE,
      domainMapping: this.domainName && { domainName: this.domainName },
      accessLogSettings: {
        destination: new LogGroupLogDestination(this.accessLog),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    acknowledge(this, 'AwsSolutions-APIG4', 'The functions check tokens themselves, and some routes are public.');
  }

  /** Routes cannot match on the query, so `wait` gets every read of a match, and not only the long polls. */
  route({ api, site, wait }: { api: IFunction; site: IFunction; wait: IFunction | undefined }): void {
    const toApi = new HttpLambdaIntegration('Api', api);
    this.api.addRoutes({ path: '/v1/{proxy+}', integration: toApi });
    this.api.addRoutes({ path: '/health', integration: toApi });
    const toSite = new HttpLambdaIntegration('Site', site);
    new HttpRoute(this, 'SiteRoute', { httpApi: this.api, routeKey: HttpRouteKey.DEFAULT, integration: toSite });
    if (wait) {
      const toWait = new HttpLambdaIntegration('Wait', wait);
      this.api.addRoutes({ path: '/v1/matches/{id}', methods: [HttpMethod.GET], integration: toWait });
    }
    permitBeforeRouting(this);
  }

  #createDomain({ name, certificate, hostedZone }: NonNullable<TurnsealProps['domain']>): DomainName {
    const domain = new DomainName(this, 'Domain', { domainName: name, certificate });
    if (hostedZone) {
      const alias = new ApiGatewayv2DomainProperties(domain.regionalDomainName, domain.regionalHostedZoneId);
      new ARecord(this, 'Alias', { zone: hostedZone, recordName: `${name}.`, target: RecordTarget.fromAlias(alias) });
    }
    return domain;
  }
}
