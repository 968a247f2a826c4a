import type { ReactElement, ReactNode } from 'react';
import { Page, Section } from '@/ui/Section';
import { version } from '../../package.json';

function Outside({ href, children = href }: { href: string; children?: ReactNode }): ReactElement {
  return (
    <a href={href} rel="noreferrer" className="text-accent underline">
      {children}
    </a>
  );
}

const KEYS = {
  Space: 'Pick up what has the focus, and drop it',
  'Up, Down': 'While holding something: step through every place',
  'Left, Right': 'While holding something: step through the places that take it',
  Escape: 'Put it back, or close a dialog',
  Enter: 'Open what has the focus',
  'Alt+Enter': 'Take the remedy that a refusal offers',
  'Ctrl+Z, Ctrl+Shift+Z': 'Undo and redo',
};

/** What Haversack is, its keys, and whose work it rests on. */
export default function AboutPage(): ReactElement {
  return (
    <Page title="About Haversack" className="max-w-2xl">
      <div className="grid gap-4 leading-relaxed">
        <p>
          Haversack {version} builds characters by the 2024 rules (SRD 5.2.1) or the 2014 rules (SRD 5.1). It needs no
          server and no account: your characters stay in this browser until you export them, share them or bring them to
          a live party. It is free software under the MIT license.
        </p>
        <Section framed title="Keys">
          <dl className="grid grid-cols-[fit-content(35%)_1fr] gap-x-4 gap-y-1">
            {Object.entries(KEYS).map(([keys, does]) => (
              <div key={keys} className="contents">
                <dt className="font-semibold">{keys}</dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Section>
        <Section framed title="Credits" className="space-y-2">
          <p>
            This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast
            LLC, available at <Outside href="https://www.dndbeyond.com/srd" />. The SRD 5.2.1 is licensed under the
            Creative Commons Attribution 4.0 International License, available at{' '}
            <Outside href="https://creativecommons.org/licenses/by/4.0/legalcode" />. Its rules are restated here as
            data and in our own words.
          </p>
          <p>
            This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast
            LLC and available at <Outside href="https://dnd.wizards.com/resources/systems-reference-document" />. The
            SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at{' '}
            <Outside href="https://creativecommons.org/licenses/by/4.0/legalcode" />. Its rules are restated in the same
            way.
          </p>
          <p>
            The icons are by Lorc, Delapouite and the other artists of{' '}
            <Outside href="https://game-icons.net">game-icons.net</Outside>, under{' '}
            <Outside href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Outside>.
          </p>
          <p>
            The display typeface is Cinzel, by Natanael Gama and the Cinzel Project Authors, under the{' '}
            <Outside href="https://openfontlicense.org">SIL Open Font License 1.1</Outside>.
          </p>
          <p>
            The artists by name, and the libraries’ notices, are in <Outside href="licenses.txt" />.
          </p>
        </Section>
      </div>
    </Page>
  );
}
