/** The id of the page's one file input. */
export const PICKER_ID = 'import-files';

/** Opens the browser's file picker. */
export const pickFiles = (): void => document.getElementById(PICKER_ID)?.click();
