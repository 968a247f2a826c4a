import { lazy, type ReactElement } from 'react';
import { useGift } from '@/store/giving';
import { useApp } from '@/store/hooks';
import { Deferred } from '@/ui/Deferred';

const GiveDialog = lazy(() => import('@/features/party/things/GiveDialog'));

/** "Give to", which any screen's item menu can open. */
export function Giving(): ReactElement | undefined {
  const app = useApp();
  const gift = useGift((state) => state.gift);
  return (
    gift && (
      <Deferred onMissing={() => useGift.of(app).setState({ gift: undefined })}>
        <GiveDialog gift={gift} />
      </Deferred>
    )
  );
}
