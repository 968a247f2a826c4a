import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { capitalize, orNothing, own, pathText, withArticle, type Path } from '@/engine';
import { isRecord } from '@/files';
import { Button, IconButton } from '../Button';
import { Switch } from '../fields';
import { Glyph } from '../Glyph';
import { Hint } from '../Section';
import { AnyField, canShow, Misfit } from './AnyField';
import { appliesAt, BRINGS, FOLLOWS, RESETS, STARTS } from './behavior';
import { FormContext, hasFaultIn, useForm } from './context';
import { FieldGrid, Group, More } from './Group';
import { isEntrySpec, MISSING } from './needs';
import { Recipes } from './Recipes';
import { sentenceFor } from './sentences';
import { forPlace, listed, typed, type Draft, type EditorProps, type Spec } from './spec';
import { FIRST, HINTS, labelOf, ROW_NOUNS, WIDE } from './wording';

const nameIn = (place: string): string => place.slice(place.indexOf('.') + 1);

const CARD = 'min-w-0 rounded-lg border border-edge/40 p-2.5';

/** A list whose rows have fields of their own, such as effects. */
function Rows({ spec, place, path, label, hint, error, value, onChange }: EditorProps): ReactElement {
  const form = useForm();
  const name = nameIn(place);
  const noun = ROW_NOUNS[name] ?? label.toLowerCase().replace(/s$/, '');
  const rows = listed(value);
  const list = useRef<HTMLDivElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  // A row's controls have state of their own, which must not pass to the row that takes its place.
  const [removals, setRemovals] = useState(0);
  const [removed, setRemoved] = useState<{ at: number; row: unknown }>();
  const splice = (next: unknown[], gone?: typeof removed): void => {
    onChange(orNothing(next));
    setRemoved(gone);
    setRemovals(removals + 1);
    // The button that was pressed is gone.
    adder.current?.focus();
  };
  const add = (): void => {
    const last = rows.at(-1);
    onChange([...rows, FOLLOWS[name]?.(isRecord(last) ? last : {}) ?? STARTS[name] ?? {}]);
    requestAnimationFrame(() => list.current?.lastElementChild?.querySelector<HTMLElement>('input, select')?.focus());
  };
  return (
    <Group strong {...{ label, error }}>
      <div ref={list} className="mb-2 grid grid-cols-1 gap-2 empty:hidden">
        {rows.map((row, at) => {
          const called = `${noun} ${at + 1}`;
          const draft = isRecord(row) ? row : {};
          const title = sentenceFor(name, draft, form) ?? typed(draft.name);
          return (
            <div key={`${removals} ${at}`} role="group" aria-label={capitalize(called)} className={CARD}>
              <div className="-mt-1.5 -mr-1.5 flex items-center justify-between gap-2">
                <p className="min-w-0 py-1.5 font-medium text-accent">{capitalize(title || called)}</p>
                <IconButton
                  glyph="close"
                  label={`Remove ${called}`}
                  onClick={() => splice(rows.toSpliced(at, 1), { at, row })}
                />
              </div>
              <Fields
                spec={spec.items ?? {}}
                holder={name}
                path={[...path, at]}
                value={draft}
                onChange={(next) => onChange(rows.with(at, next))}
              />
            </div>
          );
        })}
      </div>
      <div className="flex flex-wrap items-center gap-x-2">
        <Button ref={adder} onClick={add}>
          <Glyph name="plus" /> Add {withArticle(noun)}
        </Button>
        {removed && (
          <Button look="link" onClick={() => splice(rows.toSpliced(removed.at, 0, removed.row))}>
            Bring back the {noun}
          </Button>
        )}
        {hint && <Hint>{hint}</Hint>}
      </div>
    </Group>
  );
}

/** A part that an entry has or has not, such as a weapon's numbers. Switching it off and on again loses nothing. */
function Block({ spec, place, path, label, hint, value, onChange }: EditorProps): ReactElement {
  const name = nameIn(place);
  const [last, setLast] = useState<unknown>(STARTS[name] ?? {});
  const draft = isRecord(value) ? value : undefined;
  const form = useForm();
  const sentence = draft && sentenceFor(name, draft, form);
  const fields = (change: (next: Draft) => void): ReactNode => (
    <div role="group" aria-label={label} className={CARD}>
      {sentence && <p className="mb-2 font-medium text-accent">{sentence}</p>}
      <Fields spec={spec} holder={name} path={path} value={draft ?? {}} onChange={change} />
    </div>
  );
  if (name === 'grants') {
    return (
      <Group strong label={label}>
        {fields((next) => onChange(Object.values(next).some((one) => one !== undefined) ? next : undefined))}
      </Group>
    );
  }
  const turn = (on: boolean): void => {
    if (!on) setLast(draft);
    onChange(on ? last : undefined);
  };
  return (
    <>
      <Switch on={Boolean(draft)} onChange={turn} className="font-semibold">
        {label}
      </Switch>
      {hint && <Hint>{hint}</Hint>}
      {draft && fields(onChange)}
    </>
  );
}

function widthOf({ type, editor }: Spec, place: string): string {
  const isTall = type === 'array' || type === 'object' || editor === 'longText';
  if (isTall || place === 'stats.formula') return 'col-span-full';
  return type === 'boolean' || WIDE.includes(place) || WIDE.includes(nameIn(place)) ? 'col-span-2' : '';
}

interface FieldsProps {
  spec: Spec;
  /** The name of the list or field that holds these fields. */
  holder: string;
  path?: Path;
  /** The fields that show at once, in this order. So does any that is needed, or was filled in to begin with. */
  first?: string[];
  /** The fields to leave out. */
  omit?: string[];
  value: Draft;
  onChange: (value: Draft) => void;
}

/** The fields of a schema: the few that matter first, and the rest folded away. */
export function Fields({ spec, holder, path = [], omit = [], value, onChange, ...given }: FieldsProps): ReactElement {
  const form = useForm();
  const { faults, tried, worksWhile } = form;
  const isEntry = isEntrySpec(spec);
  const entry = isEntry ? value : form.entry;
  const { properties = {}, required = [] } = spec;
  const first = given.first ?? FIRST[holder] ?? Object.keys(properties);
  const [filled, setFilled] = useState(() => Object.keys(value).filter((name) => value[name] !== undefined));
  const applies = (name: string, row = value): boolean => appliesAt(`${holder}.${name}`, row, entry);
  const isWrong = (name: string): boolean => hasFaultIn(faults, [...path, name]);
  const isOffered = (name: string): boolean => {
    if (!own(properties, name)) return false;
    // An id is made from the name, so only one that a file got wrong is shown.
    if (name === 'id' && !given.first?.includes(name)) return 'name' in properties ? isWrong(name) : true;
    const isAboutItem = name === 'while' && holder !== 'oneWeapon';
    const isIdle = omit.includes(name) || (isAboutItem && !worksWhile) || (!applies(name) && value[name] === undefined);
    return !isIdle || isWrong(name);
  };
  const shown = [...new Set([...first, ...required, ...filled])].filter(isOffered);
  const folded = Object.keys(properties).filter((name) => !shown.includes(name) && isOffered(name));
  const set = (name: string) => (next: unknown) => {
    const place = `${holder}.${name}`;
    const brought = next !== undefined && value[name] === undefined ? forPlace(BRINGS, place) : undefined;
    const row: Draft = { ...value, ...RESETS[place], ...brought, [name]: next };
    // Text is empty for a moment while it is retyped, so only a choice from a menu clears what depended on it.
    const stale = properties[name]?.enum || name === 'figure' ? Object.keys(row) : [];
    onChange({
      ...row,
      ...Object.fromEntries(stale.flatMap((other) => (applies(other, row) ? [] : [[other, undefined]]))),
    });
  };
  const apply = (changes: Draft): void => {
    setFilled([...filled, ...Object.keys(changes)]);
    onChange({ ...value, ...changes });
  };

  const field = (name: string): ReactElement => {
    const [one, place, at] = [properties[name] ?? {}, `${holder}.${name}`, [...path, name]];
    const label = labelOf(place, one, value);
    const fault = faults.get(pathText(at)) ?? (one.items?.properties || one.properties ? undefined : innerFault(at));
    const error = fault && (tried || fault !== MISSING) ? `${label} ${fault}.` : undefined;
    const hint = forPlace(HINTS, place) ?? one.description;
    const Editor = canShow(one, value[name])
      ? one.items?.properties
        ? Rows
        : one.properties
          ? Block
          : AnyField
      : Misfit;
    return (
      <div key={name} className={`min-w-0 ${widthOf(one, place)}`}>
        <Editor
          {...{ place, label, hint, error }}
          spec={one}
          path={at}
          required={required.includes(name)}
          value={value[name]}
          parent={value}
          onChange={set(name)}
        />
      </div>
    );
  };
  const innerFault = (at: Path): string | undefined => (hasFaultIn(faults, at) ? 'has one that is unknown' : undefined);
  const strays = Object.keys(value).filter((name) => !own(properties, name) && value[name] !== undefined);
  // The common cases stand between the fields that every such entry has and those that they fill in.
  const later = isEntry ? shown.filter((name) => !first.includes(name) && !required.includes(name)) : [];
  const grid = (
    <FieldGrid>
      {shown.filter((name) => !later.includes(name)).map(field)}
      {isEntry && <Recipes holder={holder} entry={value} onApply={apply} />}
      {later.map(field)}
      {strays.map((name) => (
        <div key={name} className="col-span-full min-w-0">
          <Misfit label={`"${name}", which Haversack does not know`} value={value[name]} onChange={set(name)} />
        </div>
      ))}
      {folded.length > 0 && (
        <More
          label={path.length === 0 ? 'More options' : `More for this ${ROW_NOUNS[holder] ?? holder.replace(/s$/, '')}`}
          forced={folded.some(isWrong)}
        >
          <FieldGrid>{folded.map(field)}</FieldGrid>
        </More>
      )}
    </FieldGrid>
  );
  return <FormContext value={{ ...form, entry, draft: form.draft ?? value }}>{grid}</FormContext>;
}
