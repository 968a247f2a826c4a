/** Characters and packs as text, in and out. */
export * from './character';
export * from './fileName';
export * from './header';
export * from './json';
export * from './pack';
export * from './record';
