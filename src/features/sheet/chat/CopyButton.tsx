import { lazy, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Deferred } from '@/ui/Deferred';
import { Menu, type MenuItem } from '@/ui/Menu';
import { copyText } from '@/ui/useCopy';
import { actText } from '../acts/performing';
import type { Act } from '../acts/table';
import { webhookOf } from './posting';
import { roll20Macro } from './roll20';

const DiscordDialog = lazy(() => import('./DiscordDialog'));

/** The ways to take a roll to a chat. */
export function CopyButton({ act, className }: { act: Act; className?: string }): ReactElement {
  const app = useApp();
  const [isSettingUp, setSettingUp] = useState(false);
  const close = (): void => setSettingUp(false);
  async function copy(text: string): Promise<void> {
    if (await copyText(text)) app.notify({ tone: 'done', message: 'Copied the roll.' });
    else app.notify({ tone: 'refused', message: 'The browser would not let Haversack copy it.', detail: text });
  }
  const items = (): MenuItem[] => {
    const { title, detail } = actText(act);
    return [
      { label: 'As plain text', run: () => void copy(`${title}. ${detail}`) },
      { label: 'As a Roll20 macro', run: () => void copy(roll20Macro(title, act.rolled)) },
      { label: webhookOf(app) ? 'Posting to Discord…' : 'Post rolls to Discord…', run: () => setSettingUp(true) },
    ];
  };
  return (
    <>
      <Menu label="Copy the roll" items={items}>
        {(trigger) => (
          <Button className={className} {...trigger}>
            Copy
          </Button>
        )}
      </Menu>
      {isSettingUp &&
        createPortal(
          <Deferred onMissing={close}>
            <DiscordDialog onClose={close} />
          </Deferred>,
          document.body,
        )}
    </>
  );
}
