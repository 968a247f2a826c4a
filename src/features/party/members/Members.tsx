import type { ReactElement } from 'react';
import { Glyph } from '@/ui/Glyph';
import { Hint, Section } from '@/ui/Section';
import { Opens } from '../Opens';
import { useSitting } from '../sitting';
import { AddDialog } from './AddDialog';
import { MemberCard } from './MemberCard';
import { DEEDS, PlayDialog, type Deed } from './PlayDialog';

/** Every member's card, and what can be done to several of them at once. */
export function Members(): ReactElement {
  const { members, known, isMaster } = useSitting();
  const ownFirst = isMaster ? members : [...known, ...members.filter(({ sheet }) => !sheet)];
  const needsOne = known.length === 0;
  return (
    <Section title="Members">
      <div className="mb-3 flex flex-wrap gap-1.5">
        {isMaster &&
          !needsOne &&
          Object.entries(DEEDS).map(([deed, label]) => (
            <Opens key={deed} dialog={(close) => <PlayDialog deed={deed as Deed} onClose={close} />}>
              {label}
            </Opens>
          ))}
        <Opens look={needsOne ? 'primary' : 'quiet'} dialog={(close) => <AddDialog onClose={close} />}>
          <Glyph name="plus" /> {isMaster ? 'Add members' : 'Bring a character'}
        </Opens>
      </div>
      {members.length === 0 && (
        <Hint className="rounded-xl border border-dashed p-6 text-center">Nobody is in this party yet.</Hint>
      )}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(18.5rem,100%),1fr))] items-start gap-3">
        {ownFirst.map((member) => (
          <MemberCard key={member.id} member={member} />
        ))}
      </div>
    </Section>
  );
}
