export function Builder(): null {
  return null;
}
