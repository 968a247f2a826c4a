declare module 'virtual:icon-names' {
  const names: string[];
  /** Those whose symbols are in the page itself, as `#icon-NAME`. */
  export const inPage: string[];
  export default names;
}
