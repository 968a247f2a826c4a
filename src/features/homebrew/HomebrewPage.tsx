export default function HomebrewPage(): null {
  return null;
}
