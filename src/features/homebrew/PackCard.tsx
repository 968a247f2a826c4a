import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { ALL_LISTS, displayName, figure, sum, type PackFile } from '@/engine';
import { useApp, useCharacter } from '@/store/hooks';
import { Button, buttonClasses } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Switch } from '@/ui/fields';
import { Hint } from '@/ui/Section';
import { Tag } from '@/ui/Tag';
import { copyIn, rowsOf } from '@/ui/packs/packs';
import { adopt, turnOff, turnOn } from './actions';
import { addressOf } from './addresses';
import { namesOf, useEveryone } from './everyone';
import { UpdateOffer } from './PackUsers';
import { playing } from './trial';

interface PackCardProps {
  pack: PackFile;
  /** Where this copy is: in the library, only with some characters, or among the examples. */
  home: 'library' | 'characters' | 'examples';
}

/** A pack in a list, with its switch for the open character. */
export function PackCard({ pack, home }: PackCardProps): ReactElement {
  const app = useApp();
  const character = useCharacter();
  const users = useEveryone().filter((one) => copyIn(one, pack.id));
  const count = sum(ALL_LISTS, (list) => rowsOf(pack, list).length);
  const isOn = Boolean(copyIn(character, pack.id));
  const rulebook = app.rulebookOf(copyIn(character, pack.id) === pack ? character : playing(character, pack));
  const problems = rulebook.problems.filter((problem) => problem.pack === pack.id).length;
  const turn = (on: boolean): void => {
    if (!on) return turnOff(app, pack, [character]);
    turnOn(app, pack, [character], home === 'examples');
  };
  const [holder] = users;
  return (
    <li className="rounded-xl border bg-panel px-3 py-2">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h3 className="min-w-0 font-semibold">
          {home === 'library' ? (
            <Link href={addressOf(pack)} className={cx(buttonClasses('link'), '-ml-1 text-base')}>
              {pack.name}
            </Link>
          ) : (
            pack.name
          )}{' '}
          <Tag tone="bad">{problems > 0 && `${figure(problems)} to mend`}</Tag>
        </h3>
        <Switch on={isOn} onChange={turn} data-focus={`pack ${pack.id}`} className="text-xs">
          <span>
            <span className="sr-only">{pack.name}: </span>On for {displayName(character)}
          </span>
        </Switch>
      </div>
      {pack.summary && <p className="line-clamp-3 text-[0.8125rem]">{pack.summary}</p>}
      {home !== 'examples' && (
        <Hint>
          {figure(count)} {count === 1 ? 'entry' : 'entries'} · {holder ? `used by ${namesOf(users)}` : 'not in use'}
        </Hint>
      )}
      {home === 'characters' && holder && (
        <Button look="link" className="-ml-1" onClick={() => adopt(app, pack, holder)}>
          Add to my library, to see and edit it
        </Button>
      )}
      {home === 'library' && users.map((one) => <UpdateOffer key={one.id} pack={pack} character={one} />)}
    </li>
  );
}
