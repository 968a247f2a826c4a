import { useMemo, useState, type ReactElement } from 'react';
import { RULESETS } from '@/content/rulesets';
import { DEFAULT_RULESET, displayName, type PackFile } from '@/engine';
import { useApp, useRecords, useRulesets } from '@/store/hooks';
import { send } from '@/store/party/sending';
import type { Update } from '@/store/records';
import { packsOf } from '@/store/roster';
import { Select, Switch } from '@/ui/fields';
import { standingOf } from '@/ui/packs/packs';
import { Heading, Hint } from '@/ui/Section';
import { Tag } from '@/ui/Tag';
import { AskDialog, type Outcome } from '../AskDialog';
import { useSitting } from '../sitting';
import { changesUnder, rulesOf, takingUp, underRules } from './tableRules';

/** The table's packs, each as the library has it unless that is older, and then the rest of the library. */
function packsOnOffer(onTable: readonly PackFile[], shelved: PackFile[]): PackFile[] {
  const latest = onTable.map(
    (pack) => shelved.find((one) => one.id === pack.id && standingOf(pack, one) !== 'newer') ?? pack,
  );
  return [...latest, ...shelved.filter(({ id }) => !onTable.some((pack) => pack.id === id))];
}

/** Chooses the ruleset and the packs that every member plays by, and shows what that would change for each. */
export function RulesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const app = useApp();
  const { party, known } = useSitting();
  const present = rulesOf(party);
  const [ruleset, setRuleset] = useState(present.ruleset);
  const [chosen, setChosen] = useState(present.packs.map(({ id }) => id));
  const shelved = useRecords(packsOf);
  const offered = useMemo(() => packsOnOffer(party.stash.packs ?? [], shelved), [party.stash.packs, shelved]);
  const packs = useMemo(() => offered.filter(({ id }) => chosen.includes(id)), [offered, chosen]);
  const isReady = useRulesets((ruleset ?? DEFAULT_RULESET) !== DEFAULT_RULESET);
  const outcomes = useMemo(
    () =>
      (isReady ? known : []).map(({ id, name, sheet: { character } }) => {
        const ruled = underRules(app, character, { ruleset, packs });
        return { id, name, changes: changesUnder(app, character, ruled) };
      }),
    [app, isReady, known, ruleset, packs],
  );
  async function set(): Promise<Outcome> {
    if (!isReady) return { ok: false, message: 'Those rules have not arrived yet.' };
    const edits = (): Update[] =>
      takingUp(
        app,
        known.map(({ sheet }) => sheet.character.id),
        { ruleset, packs },
      );
    return send(app, party.id, { type: 'setRules', ruleset, packs }, { inForm: true, edits });
  }
  return (
    <AskDialog title="The table’s rules" width="medium" submit="Set for everybody" onSubmit={set} onClose={onClose}>
      <Select label="Ruleset" value={ruleset ?? ''} onChange={({ target }) => setRuleset(target.value || undefined)}>
        <option value="">Each member keeps their own</option>
        {RULESETS.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <div className="grid">
        <Heading as="h3">Homebrew packs</Heading>
        {offered.map((pack) => {
          const onTable = present.packs.find(({ id }) => id === pack.id);
          return (
            <Switch
              key={pack.id}
              on={chosen.includes(pack.id)}
              onChange={(on) => setChosen(on ? [...chosen, pack.id] : chosen.filter((id) => id !== pack.id))}
            >
              <span className="min-w-0">{displayName(pack)}</span>
              <Tag tone="magic">{onTable && standingOf(onTable, pack) !== 'same' && 'Changed since'}</Tag>
            </Switch>
          );
        })}
        <Hint>
          {offered.length > 0
            ? 'A member keeps a pack that you switch off here, and their card then says so.'
            : 'Your library has none. Make or import one on the Homebrew page.'}
        </Hint>
      </div>
      {outcomes.length > 0 && (
        <div>
          <Heading as="h3">What would change</Heading>
          <dl className="mt-1 grid gap-1">
            {outcomes.map(({ id, name, changes }) => (
              <div key={id}>
                <dt className="inline font-semibold">{name}: </dt>
                <dd className="inline text-muted">{changes.join(' · ') || 'Nothing'}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
    </AskDialog>
  );
}
