import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Files that a host may edit after the build. They come from the network, or from the build's copy when offline. */
const EDITABLE = ['configuration.json', 'shapes.json'];

/** The parts of Workbox that the settings below put into the service worker, which is bundled apart from the app. */
export const WORKER_PACKAGES = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

const keptAs = (file: string): string => `${file}?offline`;

/** Writes the web app manifest, and the service worker that `store/offline.ts` registers. */
export const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name: 'Haversack',
      short_name: 'Haversack',
      description: 'Drag a fifth edition character together, and see every number explained.',
      theme_color: '#171614',
      background_color: '#171614',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png,woff2,json,txt}'],
      globIgnores: ['schema/**', 'files.json'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Routes are in the fragment, so only the folder's own address is the app, whatever a link has added to it.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) =>
            EDITABLE.includes(entry.url) ? { ...entry, url: keptAs(entry.url) } : entry,
          ),
        }),
      ],
      runtimeCaching: EDITABLE.map((file) => ({
        urlPattern: new RegExp(`/${file.replace('.', '\\.')}$`),
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: keptAs(file) } },
      })),
    },
  });
