import { useMemo, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { addedProblems, ALL_LISTS, derive, figure, nounOf, type PackFile, type Rulebook } from '@/engine';
import { useApp, useCharacter, useRules } from '@/store/hooks';
import { Button, buttonClasses } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Glyph } from '@/ui/Glyph';
import { bestMatches } from '@/ui/search';
import { Hint, Page, Section } from '@/ui/Section';
import { usePaged } from '@/ui/usePaged';
import { nameOf, rowsOf } from '@/ui/packs/packs';
import { exportPack } from './actions';
import { HOME } from './addresses';
import { Columns } from './Columns';
import { removePack } from './deleting';
import { EntryRow, type Row } from './EntryRow';
import { inTheBin, useEveryone } from './everyone';
import { Makers } from './Makers';
import { PackBin } from './PackBin';
import { PackDialog } from './PackDialog';
import { PackRulesets } from './PackRulesets';
import { PackUsers } from './PackUsers';
import { Problems } from './Problems';
import { reachText, revise } from './revising';

const PAGE = 50;

function Entries({ pack, rulebook, builtIn }: { pack: PackFile; rulebook: Rulebook; builtIn: Rulebook }): ReactElement {
  const characters = [...useEveryone(), ...inTheBin(useApp())];
  const [search, setSearch] = useState('');
  const rows = ALL_LISTS.flatMap((list) =>
    rowsOf(pack, list).map((row, index): Row => ({ list, row, number: index + 1, name: nameOf(list, row, rulebook) })),
  );
  const [found, more] = usePaged(
    bestMatches(rows, search, ({ list, name }) => [name, nounOf(list)]),
    PAGE,
  );
  return (
    <Section title="In this pack" framed aside={rows.length > 0 && `Revision ${figure(pack.revision ?? 0)}`}>
      {(rows.length > 10 || search !== '') && (
        <TextField
          label="Search this pack"
          hideLabel
          placeholder="Search this pack"
          type="search"
          className="mb-1"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul>
        {found.map((row) => (
          <EntryRow key={`${row.list} ${row.number}`} {...row} {...{ pack, rulebook, builtIn, characters }} />
        ))}
      </ul>
      {found.length === 0 && (
        <Hint>{rows.length === 0 ? 'Nothing yet. Choose something to make, below.' : 'Nothing matches.'}</Hint>
      )}
      {more}
    </Section>
  );
}

/** One pack: its entries, what is wrong with them, and who has it on. */
export function PackPage({ pack }: { pack: PackFile }): ReactElement {
  const app = useApp();
  const [, navigate] = useLocation();
  const character = useCharacter();
  const library = useRules((rules) => rules.library);
  const [isRenaming, setRenaming] = useState(false);
  // Among the open character's other packs, since one pack may build on another.
  const { rulebook, problems } = useMemo(() => {
    const sheetWith = (packs: PackFile[]): ReturnType<typeof derive> =>
      derive({ ...character, packs }, library({ ...character, packs }));
    const others = character.packs?.filter(({ id }) => id !== pack.id) ?? [];
    const sheet = sheetWith([...others, pack]);
    const added = new Set(addedProblems(sheetWith(others).problems, sheet.problems));
    const own = sheet.problems.filter(
      (one) =>
        (one.pack === pack.id && one.code !== 'other-ruleset') || (one.code === 'division-by-zero' && added.has(one)),
    );
    return { rulebook: sheet.rulebook, problems: own };
  }, [character, library, pack]);
  const rename = (next: PackFile): void => {
    const message = `Saved ${next.name}.`;
    const reach = revise(app, next, message);
    if (reach.step) app.notify({ tone: 'done', message, detail: reachText(reach), action: app.undoing(reach.step) });
  };
  const remove = (): void => {
    navigate(HOME, { replace: true });
    removePack(app, pack);
  };
  const tools = (
    <>
      <Link href={HOME} className={buttonClasses('quiet')}>
        <Glyph name="left" /> All packs
      </Link>
      <Button onClick={() => setRenaming(true)}>Rename</Button>
      <Button onClick={() => exportPack(pack)}>Export pack</Button>
      <Button onClick={remove}>Delete pack</Button>
    </>
  );
  return (
    <Page title={pack.name} aside={tools} className="max-w-6xl wrap-anywhere">
      {pack.summary && (
        <p className="-mt-2 mb-4 line-clamp-6 max-w-prose whitespace-pre-line text-muted">{pack.summary}</p>
      )}
      <Columns
        side={
          <>
            <PackUsers pack={pack} />
            <PackRulesets pack={pack} onSave={rename} />
            <PackBin pack={pack} />
          </>
        }
      >
        {problems.length > 0 && (
          <Section title="To mend" framed>
            <Problems problems={problems} pack={pack.id} />
            <Hint className="mt-2">The rest of the pack works. Open an entry to mend it.</Hint>
          </Section>
        )}
        <Entries pack={pack} rulebook={rulebook} builtIn={library({ ruleset: character.ruleset })} />
        <Makers pack={pack} />
      </Columns>
      {isRenaming && <PackDialog pack={pack} onSave={rename} onClose={() => setRenaming(false)} />}
    </Page>
  );
}
