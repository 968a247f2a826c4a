import { useState, type ReactElement } from 'react';
import { figure } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { runDeferred } from '@/ui/Deferred';
import { Dialog } from '@/ui/Dialog';
import { TextArea } from '@/ui/fields';
import { pickFiles } from '@/ui/pickFiles';
import { Sentence } from '@/ui/Sentence';
import { ImportHelp } from './ImportHelp';
import { importText } from './importing';
import { useImport, type Report } from './importState';
import { MoverReport } from './MoverReport';
import { TwinsDialog } from './TwinsDialog';

const MOST_LINES = 50;

function ReportDialog({ report: { summary, remarks, movers } }: { report: Report }): ReactElement {
  const app = useApp();
  const close = (): void => useImport.of(app).setState({ report: undefined });
  return (
    <Dialog
      title="About this import"
      width="medium"
      onClose={close}
      footer={
        <Button look="primary" data-autofocus onClick={close}>
          Done
        </Button>
      }
    >
      <p>
        <Sentence>{summary}</Sentence>
      </p>
      {movers.map((mover, index) => (
        <MoverReport key={index} {...mover} isNamed={movers.length > 1} />
      ))}
      {remarks.map(({ heading, lines }, index) => (
        <div key={index} className="mt-3">
          <h3 className="font-semibold">{heading}</h3>
          <ul className="mt-1 list-disc space-y-1 pl-5">
            {lines.slice(0, MOST_LINES).map((line, at) => (
              <li key={at}>
                <Sentence>{line}</Sentence>
              </li>
            ))}
            {lines.length > MOST_LINES && <li>And {figure(lines.length - MOST_LINES)} more.</li>}
          </ul>
        </div>
      ))}
    </Dialog>
  );
}

function PasteDialog(): ReactElement {
  const app = useApp();
  const [text, setText] = useState('');
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<string>();
  const close = (): void => useImport.of(app).setState({ isPasting: false });
  const submit = async (): Promise<void> => {
    setIsBusy(true);
    const refusal = await importText(app, text).finally(() => setIsBusy(false));
    if (refusal) setError(refusal);
    else close();
  };
  return (
    <Dialog
      title="Import"
      width="medium"
      onClose={close}
      footer={
        <Button disabled={isBusy || text.trim() === ''} onClick={() => runDeferred(app, submit)}>
          Import
        </Button>
      }
    >
      <p className="mb-3">A character from Haversack, D&amp;D Beyond or Foundry, a homebrew pack, or a backup.</p>
      <Button look="primary" className="mb-3" data-autofocus onClick={pickFiles}>
        Choose files
      </Button>
      <TextArea
        label="Or paste a share link, or the text of a file"
        rows={3}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        error={error}
        onChange={({ target }) => setText(target.value)}
      />
      <ImportHelp />
    </Dialog>
  );
}

/** Whatever an import needs to ask or tell. */
export default function ImportDialogs(): ReactElement | null {
  const { question, report, isPasting } = useImport();
  if (question) return <TwinsDialog key={`${question.twins.mine.id}/${question.others}`} question={question} />;
  if (report) return <ReportDialog report={report} />;
  return isPasting ? <PasteDialog /> : null;
}
