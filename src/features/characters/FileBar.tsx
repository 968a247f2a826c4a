export default function FileBar(): null {
  return null;
}
