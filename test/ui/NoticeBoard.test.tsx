// @vitest-environment jsdom
import { act, render, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { AppContext } from '@/store/hooks';
import { NoticeBoard } from '@/ui/NoticeBoard';
import { newBrowser } from '../support/tabs';

test('what is announced as a dialog closes is spoken by the next board, and by no later one', async () => {
  const { app, announce } = newBrowser().startTab();
  const wrapper = ({ children }) => <AppContext value={app}>{children}</AppContext>;
  const { rerender } = render(<NoticeBoard key="dialog" inDialog />, { wrapper });
  act(() => {
    announce('Took the Sack.');
    rerender(<NoticeBoard key="page" />);
  });
  await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('Took the Sack.'));

  vi.useFakeTimers();
  rerender(<NoticeBoard key="another dialog" inDialog />);
  act(() => void vi.runAllTimers());
  vi.useRealTimers();
  expect(screen.getByRole('status')).toBeEmptyDOMElement();
});

test('a key that is pressed as soon as a notice is announced acts on that notice, drawn or not', () => {
  const { app } = newBrowser().startTab();
  render(<NoticeBoard />, { wrapper: ({ children }) => <AppContext value={app}>{children}</AppContext> });
  const done = [];
  const refuse = (label) =>
    app.notify({ tone: 'refused', message: 'No.', action: { label, run: () => done.push(label) } });
  const press = (key, altKey) => dispatchEvent(new KeyboardEvent('keydown', { key, altKey }));
  act(() => void (refuse('first'), press('Enter', true)));
  act(() => void refuse('older'));
  act(() => void (refuse('newer'), press('Enter', true)));
  act(() => void (refuse('dismissed'), press('Escape', false), press('Enter', true)));
  expect(done).toEqual(['first', 'newer']);
});
