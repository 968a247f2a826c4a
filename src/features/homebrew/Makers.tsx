import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { PackFile } from '@/engine';
import { Button } from '@/ui/Button';
import { More } from '@/ui/forms/Group';
import { Icon } from '@/ui/Icon';
import { Section } from '@/ui/Section';
import { addressOf } from './addresses';
import { CopyDialog } from './CopyDialog';
import { KINDS, type KindName } from './kinds';

const NAMES = Object.keys(KINDS) as KindName[];
const [RULES_FROM, RARE_FROM] = [NAMES.indexOf('formulas'), NAMES.indexOf('modifiers')];

function Tiles({ names, pack }: { names: KindName[]; pack?: PackFile }): ReactElement {
  return (
    <ul className="grid w-full grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] md:grid-cols-[repeat(auto-fill,minmax(11.5rem,1fr))] gap-2">
      {names.map((name) => (
        <li key={name}>
          <Link
            href={`${addressOf(pack)}/new/${name}`}
            className="flex h-full min-h-12 items-center gap-2 rounded-xl border bg-panel px-2.5 py-1.5 hover:border-edge hover:bg-hover"
          >
            <Icon icon={KINDS[name].icon} className="size-6 text-accent" />
            <span className="min-w-0 leading-tight font-medium">
              {KINDS[name].title} <span className="block text-xs font-normal text-muted">{KINDS[name].gist}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** The ways to a new entry, in a pack or in the default one. */
export function Makers({ pack }: { pack?: PackFile }): ReactElement {
  const [isCopying, setCopying] = useState(false);
  const copy = (
    <Button look="link" className="text-sm" onClick={() => setCopying(true)}>
      Copy a built-in entry
    </Button>
  );
  return (
    <>
      <Section title="Make something" aside={copy}>
        <Tiles names={NAMES.slice(0, RULES_FROM)} pack={pack} />
        <div className="mt-2">
          <More label="Classes, enchantments, conditions and more">
            <Tiles names={NAMES.slice(RARE_FROM)} pack={pack} />
          </More>
        </div>
      </Section>
      <Section title="Change a rule">
        <Tiles names={NAMES.slice(RULES_FROM, RARE_FROM)} pack={pack} />
      </Section>
      {isCopying && <CopyDialog pack={pack} onClose={() => setCopying(false)} />}
    </>
  );
}
