import { useEffect, useState, type ReactElement } from 'react';
import type { App } from '@/store/app';
import { useApp } from '@/store/hooks';
import { runDeferred } from '@/ui/Deferred';
import { PICKER_ID } from '@/ui/pickFiles';

/** Takes the files that are for some other part of the app, and gives back the rest. */
export type Sift = (app: App, files: File[]) => Promise<File[]>;

function take(app: App, sift: Sift, list: FileList | null | undefined): void {
  const all = [...(list ?? [])];
  if (all.length === 0) return;
  runDeferred(app, async () => {
    const [{ importFiles }, files] = await Promise.all([import('./importing'), sift(app, all)]);
    if (files.length > 0) await importFiles(app, files);
  });
}

function onPaste(app: App, sift: Sift, { target, clipboardData }: ClipboardEvent): void {
  if (target instanceof Element && target.closest('input, textarea, [contenteditable]')) return;
  const text = clipboardData?.getData('text/plain') ?? '';
  if (clipboardData?.files.length) return take(app, sift, clipboardData.files);
  // A stray paste of anything else is no attempt to import.
  if (!/^\s*\{|#\/share\//.test(text)) return;
  runDeferred(app, async () => {
    const refusal = await (await import('./importing')).importText(app, text);
    if (refusal) app.notify({ tone: 'refused', message: 'Cannot import the pasted text.', detail: refusal });
  });
}

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

/** The ways in for a file: the picker, a drop anywhere on the page, and a paste outside any field. */
export function FileCatcher({ sift }: { sift: Sift }): ReactElement {
  const app = useApp();
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    const onFiles = (type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => hasFiles(event) && handle(event), stop);
    onFiles('dragenter', () => setDepth((count) => count + 1));
    onFiles('dragleave', () => setDepth((count) => Math.max(0, count - 1)));
    onFiles('dragover', (event) => event.preventDefault());
    onFiles('drop', (event) => {
      setDepth(0);
      if (!event.defaultPrevented) take(app, sift, event.dataTransfer?.files);
      event.preventDefault();
    });
    addEventListener('paste', (event) => onPaste(app, sift, event), stop);
    return () => stop.abort();
  }, [app, sift]);
  return (
    <>
      <input
        id={PICKER_ID}
        type="file"
        hidden
        multiple
        accept=".json,.txt,.pdf,application/json,application/pdf"
        aria-label="Files to import"
        onChange={({ target }) => {
          take(app, sift, target.files);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
      {depth > 0 && (
        <div className="pointer-events-none fixed inset-3 z-50 grid place-content-center rounded-2xl border-2 border-dashed border-good bg-page/90 p-6 text-center">
          <p className="font-display text-2xl font-bold">Drop to import</p>
          <p className="text-muted">
            Characters from here, D&amp;D Beyond or Foundry, homebrew packs, backups and Shape Storm’s set-up files
          </p>
        </div>
      )}
    </>
  );
}
