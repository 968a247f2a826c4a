// @vitest-environment jsdom
import { act, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import CharactersPage from '@/features/characters/CharactersPage';
import FileBar from '@/features/characters/FileBar';
import { importText } from '@/features/characters/importing';
import { backupPieces } from '@/files';
import { everything } from '@/store/everything';
import { updateOf } from '@/store/records';
import { restorePointsOf } from '@/store/storage/restorePoints';
import * as downloads from '@/ui/download';
import { HEADER, v1 } from '../../files/support';
import { hero } from '../../support/engine';
import { show } from '../../support/show';
import { expectEventually, newBrowser } from '../../support/tabs';

const named = (name: string, fields = {}) => hero('fighter', 1, [], { id: name, name, ...fields });
const PACK = { format: 'haversack-pack', version: 1, id: 'ours', name: 'Ours', revision: 1 } as const;

async function showRoster(kept: object[] = [], binned: object[] = [], browser = newBrowser()) {
  const tab = await browser.openTab();
  tab.put([...kept.map((one) => updateOf(one)), ...binned.map((one) => updateOf(one, tab.now().toISOString()))]);
  const shown = show(
    tab,
    <>
      <FileBar sift={async (_, files) => files} />
      <CharactersPage />
    </>,
  );
  const download = vi.spyOn(downloads, 'download').mockImplementation(() => {});
  return {
    ...shown,
    browser,
    cards: () => [...shown.container.querySelectorAll('ul[aria-label=Characters] h2')].map((one) => one.textContent),
    bin: () => everything(tab.app).bin.map(({ name }) => name),
    /** Starts an import. It ends when its questions are answered. */
    paste: (file: object | string) =>
      act(async () => void importText(tab.app, typeof file === 'string' ? file : JSON.stringify(file))),
    told: (text: string) => waitFor(() => expect(shown.notice()).toHaveTextContent(text)),
    more: async (name: string, line: string) => {
      await shown.press(`More for ${name}`);
      await shown.press(line, 'menuitem');
    },
    downloaded: async (button: string) => {
      download.mockClear();
      await shown.press(button);
      await waitFor(() => expect(download).toHaveBeenCalled());
      return JSON.parse([download.mock.lastCall![1]].flat().join(''));
    },
  };
}

test('"Delete for good" asks first, and double clicks delete one', async () => {
  const { user, find, bin } = await showRoster(
    [],
    ['Ada', 'Bo', 'Cy'].map((name) => named(name)),
  );
  await user.dblClick(await find('button', 'Delete for good: Bo'));
  expect(bin()).toHaveLength(3);
  await user.dblClick(await find('button', 'Delete for good'));
  expect(bin()).toEqual(['Cy', 'Ada']);
});

test('Ctrl+Z takes back the roster’s last step, and never a level on a character out of view', async () => {
  const { tab, user, more, cards } = await showRoster([named('Ada'), named('Bo')]);
  await more('Bo', 'Move to the bin');
  act(() => {
    tab.switchTo('Ada');
    tab.dispatch({ type: 'levelUp', class: 'fighter' });
  });
  await user.keyboard('{Control>}zz{/Control}');
  expect([cards(), tab.character().classes[0]?.level]).toEqual([['Ada', 'Bo'], 2]);
});

test('a search does not hide a character who has just been added', async () => {
  const { type, paste, cards } = await showRoster([named('Ada'), named('Bo')]);
  await type('Search characters', 'bo');
  await paste({ format: 'haversack-backup', version: 1, characters: [named('Cy'), named('Di')] });
  await waitFor(() => expect(cards()).toEqual(['Ada', 'Bo', 'Cy', 'Di']));
});

test('"Print several" is over once the sheets are on their way', async () => {
  const { press, inView } = await showRoster([named('Ada'), named('Bo')]);
  await press('Print several');
  await press('Ada', 'checkbox');
  await press('Print 1 sheet');
  expect(inView().queryByRole('checkbox')).toBeNull();
});

test('a name cannot turn the rest of a notice backwards', async () => {
  const { more, notice } = await showRoster([named('Ada\u202E'), named('שרה לוי')]);
  await more('\u2068Ada\u202E\u2069', 'Move to the bin');
  expect(notice()).toHaveTextContent(/^Ada is in the bin\./);
  await more('שרה לוי', 'Move to the bin');
  expect(notice()!.querySelector('bdi')).toHaveTextContent(/^שרה לוי$/);
});

test('Export has nobody to hand over in an empty browser, and a restored character after a backup', async () => {
  const { press, paste, told, downloaded } = await showRoster();
  await press('Export');
  await told('There is nobody to export yet.');
  await paste(v1('backup.json'));
  await told('Imported 3 characters');
  expect((await downloaded('Export')).name).toBe('Łucja Żelazna');
});

test('"Update mine" keeps the file’s date, keeps mine in the history, and can be undone', async () => {
  const mine = named('Ada', { editedAt: '2026-02-01T00:00:00Z', notes: 'Mine' });
  const { tab, paste, press } = await showRoster([mine]);
  await paste({ ...mine, editedAt: '2026-01-01T00:00:00Z', notes: 'Older' });
  await press('Update mine');
  expect(tab.roster()).toMatchObject([{ editedAt: '2026-01-01T00:00:00Z', notes: 'Older' }]);
  await expectEventually(() => restorePointsOf(tab.app).read('Ada')).toMatchObject([
    { reason: 'import', character: mine },
  ]);
  await act(async () => tab.notice()!.action!.run());
  expect(tab.roster()).toEqual([mine]);
});

test('a file of someone in the bin brings them back, and makes no duplicate', async () => {
  const { paste, told, cards, bin } = await showRoster([], [named('Ada')]);
  await paste(named('Ada'));
  await told('Ada was in the bin, and is back.');
  expect([cards(), bin()]).toEqual([['Ada'], []]);
});

test('a file with no id is known when it comes again', async () => {
  const { paste, told, press, dialog, cards } = await showRoster();
  await paste({ ...HEADER, name: 'Ada' });
  await told('Imported Ada.');
  for (const expected of [2, 3]) {
    await paste({ name: 'Ada', ...HEADER });
    await waitFor(() => expect(dialog()).toHaveTextContent('Ada is already here'));
    await press('Keep both');
    expect(cards()).toHaveLength(expected);
  }
  expect(cards().toSorted()).toEqual(['Ada', 'Ada (copy 2)', 'Ada (copy)']);
});

test('an older backup asks about a newer pack by itself, and what it replaces goes to the bin', async () => {
  const { tab, paste, press, dialog, told } = await showRoster([
    named('Ada'),
    named('Bo'),
    { ...PACK, revision: 2, summary: 'Newer' },
  ]);
  const characters = ['Ada', 'Bo'].map((name) => named(name, { notes: 'From the backup' }));
  await paste({ format: 'haversack-backup', version: 1, characters, packs: [PACK] });
  await waitFor(() =>
    expect(within(dialog()!).getByRole('group', { name: 'Mine' })).toHaveTextContent(/Newer.*Revision 2/),
  );
  expect(within(dialog()!).queryByRole('switch')).toBeNull();
  await press('Update mine');
  await press('Do the same for the other character', 'switch');
  await press('Skip');
  await told('What it replaced is in the workshop’s bin.');
  expect(everything(tab.app)).toMatchObject({
    packs: [PACK],
    packBin: [{ name: 'Ours (replaced)', summary: 'Newer' }],
  });
  expect(tab.roster().map(({ notes }) => notes)).toEqual([undefined, undefined]);
});

test('a backup is offered when all are in the bin, and brings games, scores and history to another browser', async () => {
  const { tab, downloaded, unmount } = await showRoster([named('Ada')]);
  const score = (points: number) => ({ name: 'Ada', score: points, wave: 1, at: 0, ownSetup: false });
  act(() => {
    tab.switchTo('Ada');
    tab.dispatch({ type: 'levelUp', class: 'fighter' });
    tab.put([updateOf(tab.character(), tab.now().toISOString())]);
  });
  tab.notes.writeText('haversack-adventure', v1('adventure.json'));
  tab.notes.write('storm', { version: 1, scores: [score(10)] });
  const backup = await downloaded('Back up everything');
  unmount();

  const other = await showRoster();
  other.tab.notes.write('storm', { version: 1, scores: [score(20)] });
  await other.paste(backup);
  await other.told('Imported 1 character, the adventure in progress, and Shape Storm’s scores.');
  expect(other.tab.notes.readText('haversack-adventure')).toBe(v1('adventure.json'));
  expect(other.tab.notes.read('storm')).toMatchObject({ scores: [score(20), score(10)] });
  await expectEventually(() => restorePointsOf(other.tab.app).read('Ada')).toMatchObject([{ reason: 'level' }]);
  await other.paste(backup);
  await other.told('All of that is here already.');
});

test('a backup’s adventure never replaces the one that is under way', async () => {
  const { tab, paste, dialog } = await showRoster([named('Ada'), named('Bo')]);
  tab.notes.writeText('haversack-adventure', 'theirs');
  const backup = backupPieces(everything(tab.app), tab.now()).join('');
  tab.notes.writeText('haversack-adventure', 'mine');
  await paste(backup);
  await waitFor(() => expect(dialog()).toHaveTextContent('since one is under way here'));
  expect(tab.notes.readText('haversack-adventure')).toBe('mine');
});

test('a restore point comes back as a copy, beside the character of today', async () => {
  const { tab, more, press, cards } = await showRoster([named('Ada')]);
  act(() => {
    tab.switchTo('Ada');
    tab.dispatch({ type: 'levelUp', class: 'fighter' });
  });
  await more('Ada', 'History');
  await press(/^Restore as a copy: At level 1/);
  expect(cards()).toEqual(['Ada (level 1)', 'Ada']);
  expect(tab.roster().map(({ classes }) => classes[0]?.level)).toEqual([1, 2]);
});

test('an iPhone’s characters go from Safari to the Home Screen app by the clipboard', async () => {
  const device = (standalone: boolean) =>
    Object.defineProperties(navigator, {
      standalone: { value: standalone, configurable: true },
      maxTouchPoints: { value: 5, configurable: true },
    });
  onTestFinished(() => ['standalone', 'maxTouchPoints'].forEach((key) => Reflect.deleteProperty(navigator, key)));
  device(false);
  const safari = await showRoster([named('Ada'), named('Bo')]);
  await safari.press('File');
  await safari.press('Saving and backups', 'menuitem');
  await safari.press('Copy everything');
  await safari.find('button', 'Copied');
  safari.unmount();

  device(true);
  const installed = await showRoster();
  await installed.press('Paste my characters');
  await waitFor(() => expect([installed.cards(), installed.dialog()]).toEqual([['Ada', 'Bo'], undefined]));
});

test('a character is renamed, copied, binned and restored from their card', async () => {
  const { more, type, press, cards, bin } = await showRoster([named('Ada')]);
  await more('Ada', 'Rename');
  await type('Name', 'Bo');
  await press('Rename');
  await more('Bo', 'Duplicate');
  await more('Bo', 'Move to the bin');
  expect([cards(), bin()]).toEqual([['Bo (copy)'], ['Bo']]);
  await press(/^Restore/);
  expect([cards().sort(), bin()]).toEqual([['Bo', 'Bo (copy)'], []]);
});

test('the roster sorts by name, and its search forgives accents, plurals and a slip', async () => {
  const wizard = { classes: [{ class: 'wizard', level: 1 }] };
  const { type, press, cards } = await showRoster([named('Zoë'), named('Hero 10', wizard), named('Hero 9', wizard)]);
  await press('By name');
  expect(cards()).toEqual(['Hero 9', 'Hero 10', 'Zoë']);
  const found = { zoe: ['Zoë'], wizards: ['Hero 9', 'Hero 10'], fihgter: ['Zoë'], druid: [] };
  for (const [search, names] of Object.entries(found)) {
    await type('Search characters', search);
    expect(cards()).toEqual(names);
  }
});

test('a card’s other formats hand over an actor and a PDF, and copy Avrae’s message', async () => {
  const { more, press, told, downloaded, inView } = await showRoster([named('Bo')]);
  const saved = vi.spyOn(downloads, 'downloadBlob').mockImplementation(() => {});
  await more('Bo', 'PDF and other formats');
  expect(await downloaded('Download a Foundry actor')).toMatchObject({ name: 'Bo', type: 'character' });
  await told('Exported Bo as bo.foundry.json.');
  await press('Download an A4 PDF');
  await waitFor(() => expect(saved).toHaveBeenCalled(), { timeout: 50_000 });
  expect([saved.mock.lastCall![0], saved.mock.lastCall![1].type]).toEqual(['bo.pdf', 'application/pdf']);
  await press('Show the attacks for Avrae');
  await press('Copy Message 1 of 1');
  expect(await inView().findByText('Copied')).toBeInTheDocument();
  expect(await navigator.clipboard.readText()).toMatch(/^!a import \[\{"name":"Unarmed Strike"/);
});

test('a large backup says that it is being read, and then how many are left to save', async () => {
  const { paste, container } = await showRoster();
  const characters = Array.from({ length: 60 }, (_, at) => named(`Hero ${at}`, { notes: 'x'.repeat(20_000) }));
  const seen = new Set<string>();
  new MutationObserver(() => {
    for (const [text] of container.textContent.matchAll(/Reading the pasted text…|Saving… 60 left/g)) seen.add(text);
  }).observe(container, { subtree: true, childList: true, characterData: true });
  await paste({ format: 'haversack-backup', version: 1, characters });
  await expectEventually(() => [...seen]).toEqual(['Reading the pasted text…', 'Saving… 60 left']);
});

test('a search ends with the last character, and so does not hide the bin', async () => {
  const { type, more, container } = await showRoster([named('Mira')]);
  await type('Search characters', 'fighter');
  await more('Mira', 'Move to the bin');
  expect(within(container).getByRole('button', { name: /^Restore.*Mira/, hidden: true })).toBeInTheDocument();
});
