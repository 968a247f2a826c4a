import type { ReactElement } from 'react';
import { displayName, type Character, type PackFile } from '@/engine';
import { useApp } from '@/store/hooks';
import { lostEntriesText } from '@/store/lostEntries';
import { Button } from '@/ui/Button';
import { Switch } from '@/ui/fields';
import { Section } from '@/ui/Section';
import { copyIn, standingOf } from '@/ui/packs/packs';
import { adopt, turnOff, turnOn } from './actions';
import { useEveryone } from './everyone';

const COPIES = { older: 'an older revision', newer: 'a newer revision', different: 'a different copy' };

/** Where a character's copy of a pack is not the library's, offers to make them agree. Nothing changes unasked. */
export function UpdateOffer({ pack, character }: { pack: PackFile; character: Character }): ReactElement | null {
  const app = useApp();
  const copy = copyIn(character, pack.id);
  const standing = copy && standingOf(copy, pack);
  if (!copy || !standing || standing === 'same') return null;
  const name = displayName(character);
  const [onlyTheirs, onlyMine] = [lostEntriesText(copy, pack), standing !== 'older' && lostEntriesText(pack, copy)];
  return (
    <div className="my-1 flex flex-wrap items-center gap-x-2 gap-y-1 rounded-lg bg-magic-wash px-2.5 py-1.5">
      <p className="min-w-0 flex-1 basis-44">
        {name} has {COPIES[standing]} of this pack.
        {onlyTheirs && ` Your library’s lacks ${onlyTheirs}.`}
        {onlyMine && ` Theirs lacks ${onlyMine}.`}
      </p>
      {standing !== 'older' && <Button onClick={() => adopt(app, copy, character)}>Update my library</Button>}
      <Button onClick={() => turnOn(app, pack, [character])}>
        <span className="min-w-0">{standing === 'older' ? `Update ${name}` : `Give ${name} mine`}</span>
      </Button>
    </div>
  );
}

/** Turns a pack on and off for each character. */
export function PackUsers({ pack }: { pack: PackFile }): ReactElement {
  const app = useApp();
  const characters = useEveryone();
  const without = characters.filter((one) => !copyIn(one, pack.id));
  const older = characters.filter((one) => standingOf(copyIn(one, pack.id) ?? pack, pack) === 'older');
  return (
    <Section title="On for" framed>
      <ul>
        {characters.map((character) => (
          <li key={character.id}>
            <Switch
              className="w-full"
              on={!without.includes(character)}
              onChange={(on) => (on ? turnOn(app, pack, [character]) : turnOff(app, pack, [character]))}
            >
              <span className="min-w-0">{displayName(character)}</span>
            </Switch>
            <UpdateOffer pack={pack} character={character} />
          </li>
        ))}
      </ul>
      {characters.length > 1 && (
        <div className="mt-2 flex flex-wrap gap-2">
          <Button onClick={() => (without.length > 0 ? turnOn(app, pack, without) : turnOff(app, pack, characters))}>
            {without.length > 0 ? 'On for everyone' : 'Off for everyone'}
          </Button>
          {older.length > 1 && <Button onClick={() => turnOn(app, pack, older)}>Update all {older.length}</Button>}
        </div>
      )}
    </Section>
  );
}
