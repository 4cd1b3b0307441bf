import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { useTitle } from '../../ui/parts.tsx';
import { extend } from '../actions/matches.tsx';
import { PageHeader, WhenLoaded } from '../common/layout.tsx';
import { REFRESH_SECONDS, useRecord } from '../common/records.ts';
import { client } from '../common/session.ts';
import { Attention } from './attention.tsx';
import { DailyFigures } from './figures.tsx';
import { checkRules } from './rules-check.tsx';
import './overview.css';

export function OverviewScreen(): VNode {
  const attention = useRecord('attention', () => client.get('/v1/service/attention'), REFRESH_SECONDS);
  useTitle('Overview');
  return (
    <>
      <PageHeader title="What needs attention">
        <Button onPress={() => extend()}>Extend all open turns</Button>
        <Button onPress={checkRules}>Check the rules</Button>
      </PageHeader>
      <WhenLoaded from={attention}>{(data) => <Attention attention={data} />}</WhenLoaded>
      <DailyFigures />
    </>
  );
}
