/** Characters, packs, parties, backups, share links and stored records, in and out. */
export * from './anyFile';
export * from './arrival';
export * from './backup';
export * from './backupText';
export * from './character';
export * from './fileName';
export * from './header';
export * from './highScores';
export * from './isRecord';
export * from './json';
export * from './pack';
export * from './party';
export * from './record';
export * from './shareLink';
export * from './sharePacks';
