/** Every icon in use. */
declare module 'virtual:icon-names' {
  const names: string[];
  export default names;
}

/** The icons whose paths are in the page itself, as `#icon-NAME`. */
declare module 'virtual:icons-in-page' {
  const names: string[];
  export default names;
}

declare module 'virtual:icons-early' {
  const paths: Record<string, string>;
  export default paths;
}

declare module 'virtual:icons-late' {
  const paths: Record<string, string>;
  export default paths;
}
