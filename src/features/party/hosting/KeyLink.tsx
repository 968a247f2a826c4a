import { useRef, useState, type ReactElement } from 'react';
import { encode } from 'uqr';
import { linkTo } from '@/live/protocol';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Select, TextField } from '@/ui/fields';
import { isLoopback } from '@/ui/isLoopback';
import { Hint } from '@/ui/Section';
import { copyText } from '@/ui/useCopy';
import { useSitting } from '../sitting';

/** Dark on light in both themes, since that is what cameras read. */
function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto w-52 max-w-full rounded-lg bg-[#fff]"
    >
      <path d={squares} fill="#000" />
    </svg>
  );
}

/** A key as a link and as a QR code, at the address that other devices can reach. */
export function KeyLink({ secret, label }: { secret: string; label: string }): ReactElement {
  const app = useApp();
  const field = useRef<HTMLInputElement>(null);
  const outward = useSitting().presence?.view?.addresses ?? [];
  const addresses = isLoopback() && outward.length > 0 ? outward : [location.origin + location.pathname];
  const [chosen, setChosen] = useState(0);
  const link = linkTo(addresses[chosen] ?? addresses[0] ?? '', secret);
  async function copy(): Promise<void> {
    field.current?.select();
    if (await copyText(link)) app.notify({ tone: 'done', message: 'The link is copied.' });
    else app.notify({ tone: 'info', message: 'The browser would not copy the link. It is selected, for you to copy.' });
  }
  return (
    <div className="grid gap-2">
      <QrCode text={link} label={`QR code: ${label}`} />
      {addresses.length > 1 && (
        <Select label="Network" value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
          {addresses.map((address, at) => (
            <option key={address} value={at}>
              {address}
            </option>
          ))}
        </Select>
      )}
      <div className="flex items-end gap-2">
        <TextField
          ref={field}
          label={label}
          readOnly
          value={link}
          className="flex-1"
          onFocus={({ target }) => target.select()}
        />
        <Button onClick={() => void copy()}>Copy</Button>
      </div>
      {isLoopback() && outward.length === 0 && (
        <Hint>
          Only this computer can open that link. To open the host to the room, start it with{' '}
          <code>--listen 0.0.0.0</code>.
        </Hint>
      )}
    </div>
  );
}
