import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '@/ui/theme.css';
import { App } from './App';
import { keepFocus } from './keepFocus';
import { start } from './start';

const root = document.getElementById('root');
if (root) {
  void start();
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  keepFocus();
}
