declare module 'virtual:icon-names' {
  const names: string[];
  export default names;
}
