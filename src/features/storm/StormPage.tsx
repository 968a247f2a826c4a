export default function StormPage(): null {
  return null;
}
