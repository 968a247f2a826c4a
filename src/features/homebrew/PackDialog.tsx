import type { ReactElement } from 'react';
import { PACK_VERSION, packHeaderSchema, type PackFile } from '@/engine';
import { useApp } from '@/store/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { newPack } from '@/ui/packs/packs';

const FIELDS = {
  holder: 'pack',
  first: ['name', 'summary'],
  omit: ['format', 'version', 'revision', 'rulesets', 'retired'],
};

interface PackDialogProps {
  /** The pack to rename. With none, it makes one. */
  pack?: PackFile;
  onSave: (pack: PackFile) => void;
  onClose: () => void;
}

/** A pack's name and description. */
export function PackDialog({ pack, onSave, onClose }: PackDialogProps): ReactElement {
  const { newId } = useApp();
  return (
    <FormDialog
      title={pack ? 'Rename the pack' : 'New pack'}
      schema={packHeaderSchema}
      fields={FIELDS}
      name={`pack ${pack?.id ?? ''}`}
      start={{ name: pack?.name, summary: pack?.summary }}
      unasked={{ format: 'haversack-pack', version: PACK_VERSION, id: 'new' }}
      submit={pack ? 'Save' : 'Create pack'}
      onSave={({ name, summary }) => onSave({ ...(pack ?? newPack(name, newId)), name, summary })}
      onClose={onClose}
    />
  );
}
